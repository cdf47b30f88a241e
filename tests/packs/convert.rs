//! `convert` and `export`.

use crate::{Desk, corridor, corridors};

#[test]
fn every_format_reads_back() {
    let desk = Desk::new();
    desk.put(
        "a",
        format!("; <一>&\n{}Author: Ann\nSolution: 2r\n\n; Two\n{}", corridor(2), corridor(3)),
    );
    let original = desk.run("check a --json");
    for format in ["xsb", "sok", "rle", "slc", "maps", "letters", "array"] {
        let outcome = desk.run(&format!("convert a --to {format} -o b")).exits(0);
        let copy = desk.run("check b --json").exits(0);
        assert_eq!(copy.each("rows"), original.each("rows"), "{format}");
        assert_eq!(copy.each("title"), original.each("title"), "{format}");
        let has_solution = copy.each("solutions")[0][0]["solved"] == true;
        assert_eq!(has_solution, ["xsb", "sok", "rle"].contains(&format), "{format}");
        assert_eq!(outcome.err.contains("holds no solutions"), !has_solution, "{format}");
        assert_eq!(desk.run(&format!("convert a --to {format}")).out, desk.text("b"));
    }
}

#[test]
fn a_range_picks_levels() {
    let desk = Desk::new();
    desk.put("a", corridors(&[1, 2, 3, 4]));
    let picked = desk.run("convert a --to sok --level 4,1-2,2").exits(0).out;
    assert_eq!(desk.feed("check - --json", picked).each("title"), ["4", "1", "2"]);
    desk.run("convert a --to sok --level 3-5").exits(2).says("5");
    desk.run("convert a --to sok --level 0").exits(2).says("--level");
}

#[test]
fn a_refusal_names_the_level_and_leaves_the_file() {
    let desk = Desk::new();
    desk.put("a", corridors(&[1, 2]) + "\n; Starry\n######\n#@$.*#\n######").put("b", "old");
    let outcome = desk.run("convert a --to maps --level 2-3 -o b").exits(2);
    assert_eq!(outcome.says("Level 3: Starry").says("box on a goal").out, "");
    assert_eq!(desk.text("b"), "old");
    desk.run("convert a --to xsb -o missing/b").exits(2).says("cannot write");
}

#[test]
fn export_has_the_players_best_and_nobody_elses() {
    let desk = Desk::new();
    desk.put("a", format!("{}Solution: R\n\n{}\n300#|#@$.#|5#", corridor(1), corridor(2)));
    desk.feed("a --level 2 --plain", "dadd\n").exits(0);
    desk.feed("a --level 2 --plain", "dd\n").exits(0);
    desk.run("export a -o mine.sok").exits(0).says("1 of 3");
    assert!(desk.text("mine.sok").contains("Solution (2/2)\nRR\n"));
    let solutions = desk.run("check mine.sok --json").each("solutions");
    assert_eq!(
        solutions.iter().map(|it| it.as_array().unwrap().len()).collect::<Vec<_>>(),
        [0, 1, 0]
    );

    let elsewhere = Desk::new();
    elsewhere.put("mine.sok", desk.text("mine.sok")).run("import mine.sok --solutions").exits(0);
    assert_eq!(elsewhere.packs(), ["mine imported 1/3"]);
}

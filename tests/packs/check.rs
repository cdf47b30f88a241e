//! `check`, and what a PACK may be.

use serde_json::json;

use crate::{Desk, corridor, corridors, zip};

#[test]
fn every_level_is_reported_and_a_broken_one_is_a_no() {
    let desk = Desk::new();
    desk.put(
        "a.sok",
        format!("; Good\n{}Solution: rr\n\n; Bad\n######\n#@$$.#\n######", corridor(2)),
    );
    let lines = desk.run("check a.sok --json").exits(1).json();
    let good = json!({
        "pack": "a.sok", "level": 1, "title": "Good", "author": null, "boxes": 1, "playable": true,
        "rows": ["######", "#@$ .#", "######"], "problems": [],
        "solutions": [{"title": null, "solved": true, "moves": 2, "pushes": 2, "illegal_move": null}],
    });
    assert_eq!(lines[0], good);
    assert_eq!((&lines[1]["playable"], &lines[1]["boxes"]), (&json!(false), &json!(2)));
    let problem = &lines[1]["problems"][0];
    assert_eq!((&problem["severity"], &problem["line"]), (&json!("error"), &json!(8)));

    desk.run("check a.sok").prints("a.sok:8: error: Level 2: Bad:").prints("2 levels, 1 playable");
    desk.run("check a.sok --lang zh").prints("有 2 个箱子").prints("1 关可玩");
}

#[test]
fn a_wrong_solution_is_a_no_but_a_saved_game_and_a_warning_are_not() {
    let desk = Desk::new();
    let check = |rest: &str| desk.feed("check -", corridor(2) + rest);
    check("Solution: R").exits(1).prints("does not solve");
    check("Solution: RRR").exits(1).prints("-:4: error: Level 1: move 3");
    check("\nSaveGame\nR").exits(0).prints("0 of 1");
    check("\n#####\n @$.#\n#####").exits(0).prints("warning: Level 2: the border is open");
}

#[test]
fn a_pack_that_does_not_open_costs_no_other() {
    let desk = Desk::new();
    desk.put("empty", "").put("maps.txt", "a\n3 5 1\n11111\n1923\n11111\n").put("a", corridor(1));
    let outcome = desk.run("check missing empty maps.txt a").exits(2).prints("a: 1 level");
    outcome.says("missing").says("empty: no level").says("maps.txt: line 4:");
}

#[test]
fn a_limit_is_named() {
    let desk = Desk::new();
    desk.feed("check -", "300#|#@$.#|300#").exits(2).says("256 cells a side");
    desk.feed("check -", corridor(1) + "Solution: 10000001r").exits(2).says("10 million moves");
    std::fs::File::create(desk.path("huge")).unwrap().set_len((64 << 20) + 1).unwrap();
    desk.run("check huge").exits(2).says("64 MiB");
}

#[test]
fn a_folder_or_an_archive_is_one_pack_in_natural_order() {
    let desk = Desk::new();
    let files = [
        ("set/level10.xsb", corridor(3)),
        ("set/level1.xsb", corridor(1)),
        ("set/level1.sol", "r".to_owned()),
        ("set/more/a.txt", format!("Author: Ann\n\n; A\n{}", corridor(4))),
        ("set/level2.xsb", "######\n#@$$.#\n######".to_owned()),
        ("set/README", "Have fun.".to_owned()),
        ("set/.hidden", corridor(9)),
    ];
    for (name, text) in &files {
        desk.put(name, text);
    }
    desk.put("set.zip", zip(&files.each_ref().map(|(name, text)| (*name, text.as_bytes()))));
    for pack in ["set", "set.zip"] {
        let outcome = desk.run(&format!("check {pack} --json")).exits(1);
        assert_eq!(outcome.each("title"), ["1", "2", "level10", "A"]);
        assert_eq!(outcome.each("author")[3], "Ann");
        assert_eq!(outcome.each("solutions")[0][0]["solved"], true);
        desk.run(&format!("check {pack}")).prints("level2.xsb:1: error");
        desk.run(&format!("replay {pack} --level 3 --moves 3r")).exits(0);
    }
    desk.put("set/odd.txt", "WWWWW\nWuvwW\nWWWWW").run("check set").exits(2).says("odd.txt");
}

#[test]
fn a_guessed_legend_is_said_and_an_unknown_one_asked_for() {
    let desk = Desk::new();
    desk.feed("check -", "11111\n19231\n11111").exits(0).says("--legend floor=0,wall=1,player=9");
    desk.put("odd", "WWWWWWW\nWMCC TW\nWWWWWWW").run("check odd").exits(2).says("unknown legend");
    desk.put("odd", "WWWWW\nWMCTW\nWWWWW");
    assert_eq!(desk.run("check odd --legend _WMCT").exits(0).err, "");
    desk.run("replay odd --legend _WMCT --moves r").exits(0);
    desk.run("check odd --legend _WMCC").exits(2).says("'C' stands for two");
}

#[test]
fn overrides_reach_the_reader_and_are_remembered() {
    let desk = Desk::new();
    desk.put("a", format!("; é\n{}", corridors(&[1, 2])));
    assert_eq!(desk.run("check a --encoding latin1 --json").each("title")[0], "Ã©");
    desk.run("check a --encoding klingon").exits(2).says("--encoding");
    desk.run("check a --format slc").exits(2).says("no level");

    desk.put("odd", "WWWWWW\nWMC TW\nWWWWWW").feed("odd --legend _WMCT --json", "d\n").exits(0);
    assert_eq!(desk.run("--json").each("rows")[0][1], "# @$.#");
}

#[test]
fn no_title_or_file_name_steers_the_terminal() {
    let desk = Desk::new();
    let name = if cfg!(unix) { "set/\x1b[2J.txt" } else { "set/a.txt" };
    desk.put(name, "Collection: \x1b]0;x\x07\n\n; \x1b[31m\u{9b}\n#####\n @$.#\n#####");
    for command in ["check set", "import set", "list", "convert set --to xsb", "check set --json"] {
        let outcome = desk.run(command).exits(0);
        let shown = outcome.out + &outcome.err;
        assert!(!shown.contains(|it: char| it.is_control() && it != '\n'), "{command}: {shown:?}");
    }
}

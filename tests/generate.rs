//! `sokoban generate`, and generated levels in line mode, through the real binary.

#[path = "support/run.rs"]
mod run;

use run::{home, run};

const SMALL: &str = "sokoban generate --size 7x7 --boxes 2 --difficulty easy --seed test";

#[test]
fn the_pack_reads_back_with_a_winning_solution_for_each_level() {
    let home = home();
    let made = run(&home, &format!("{SMALL} --count 5"), "");
    assert_eq!((made.status, made.err.as_str()), (0, ""));
    assert!(made.out.contains("seed \"test\", difficulty easy, size 7x7, boxes 2"), "{}", made.out);
    let checked = run(&home, "sokoban check - --json", made.out.clone()).json();
    let reported = run(&home, &format!("{SMALL} --count 5 --json -o new.xsb"), "").json();
    assert_eq!((checked.len(), reported.len()), (5, 5));
    for (checked, reported) in checked.iter().zip(&reported) {
        assert_eq!(checked["problems"], serde_json::json!([]));
        assert_eq!((&checked["rows"], &checked["title"]), (&reported["rows"], &reported["title"]));
        assert_eq!(checked["solutions"][0]["solved"], true);
        assert_eq!(checked["solutions"][0]["pushes"], reported["pushes"]);
        assert_eq!((&checked["boxes"], &reported["difficulty"]), (&2.into(), &"easy".into()));
    }
    assert_eq!(std::fs::read_to_string(home.path().join("new.xsb")).unwrap(), made.out);
}

#[test]
fn threads_and_language_make_no_difference_and_a_longer_pack_begins_the_same() {
    let out = |more: &str| run(&home(), &format!("{SMALL} {more}"), "").out;
    let pack = out("--count 6 --threads 1");
    assert_eq!(out("--count 6 --threads 5 --lang zh"), pack);
    assert!(pack.starts_with(&out("--count 2")));
}

#[test]
fn an_impossible_request_is_refused_with_its_reason() {
    for (options, reason) in [
        ("--size 5x5 --boxes 30", "at most 3 in 5x5"),
        ("--size 200x200", "5 to 32 a side"),
        ("--size big", "such as 10x8"),
        ("--count 0", "--count"),
        ("-o missing/new.xsb", "missing/new.xsb"),
    ] {
        let refused = run(&home(), &format!("sokoban generate {options}"), "");
        assert_eq!((refused.status, refused.out.as_str()), (2, ""));
        assert!(refused.err.contains(reason), "{}", refused.err);
    }
}

#[test]
fn a_board_too_small_gives_what_it_has_and_says_so() {
    let options = "--size 5x5 --boxes 1 --difficulty hard --count 500 --time-limit 0.005 --json";
    let made = run(&home(), &format!("sokoban generate {options}"), "");
    assert_eq!(made.status, 1);
    assert!(made.err.contains("did not come out hard") && made.err.contains("repeats"));
    assert_eq!(made.last()["difficulty"], "easy");
}

#[test]
fn endless_levels_play_in_line_mode_and_become_a_pack() {
    let home = home();
    assert!(run(&home, "sokoban check endless-easy", "").err.contains("no levels yet"));
    let played = run(&home, "sokoban --endless easy --json", "n\n").json();
    assert_ne!(played[0]["rows"], played[1]["rows"]);
    let solution = run(&home, "sokoban solve endless-easy --level 2 --json", "").last();
    let keys = solution["solution"].as_str().unwrap().to_lowercase();
    let words = keys
        .chars()
        .map(|letter| ["left ", "up ", "right ", "down "]["lurd".find(letter).unwrap()]);
    assert_eq!(run(&home, "sokoban --json", words.collect::<String>()).last()["solved"], true);
    let listed = run(&home, "sokoban list --json", "").json();
    let endless = listed.iter().find(|pack| pack["name"] == "endless-easy").unwrap();
    assert_eq!((&endless["levels"], &endless["solved"]), (&2.into(), &1.into()));
}

//! Text as people type it, and as it reaches their terminal.

#[path = "support/run.rs"]
mod run;

use std::fs;

use run::{home, run, tuibox};

#[test]
fn a_board_is_the_same_however_it_is_typed() {
    let home = home();
    let analyze = |board: &str| {
        let output = tuibox(&home).args(["2048", "analyze", "--depth=1", "--json", board]).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let clean = "2,0,0,4/0,8,0,0/16,0,0,0/0,0,2,2";
    let wanted = analyze(clean);
    assert!(run(&home, "2048 analyze --depth 1 --json", clean).last()["best"].is_string());
    for board in [
        "2 0 0 4/0 8 0 0/16 0 0 0/0 0 2 2",
        "2\t0\t0\t4\r\n0\t8\t0\t0\r\n16\t0\t0\t0\r\n0\t0\t2\t2\r\n",
        "2，0，0，4；0，8，0，0；１６，0，0，0；0，0，2，2",
        " 2  0  0  4\n 0  8  0  0\n16  0  0  0\n 0  0  2  2",
        "2, 0, 0, 4; 0, 8, 0, 0; 16, 0, 0, 0; 0, 0, 2, 2;",
        "[[2,0,0,4],[0,8,0,0],[16,0,0,0],[0,0,2,2]]",
        "[\n  [2, 0, 0, 4],\n  [0, 8, 0, 0],\n  [16, 0, 0, 0],\n  [0, 0, 2, 2]\n]",
        "[[\n2,\n0,\n0,\n4\n],\n[\n0,\n8,\n0,\n0\n],\n[16,0,0,0],\n[0,0,2,2]]",
        "[2,0,0,4,0,8,0,0,16,0,0,0,0,0,2,2]",
    ] {
        assert_eq!(analyze(board), wanted, "{board:?}");
        let input = format!("{board}\n\n{board}\n{clean}\n");
        assert_eq!(run(&home, "2048 analyze --depth 1 --json", input).out, wanted.repeat(3));
    }
    let blank_cell = run(&home, "2048 analyze", "2\t\t4\n2\t\t4\n2\t\t4\n");
    assert_eq!(blank_cell.status, 2);
    assert!(blank_cell.err.contains("row 1, column 2"), "{}", blank_cell.err);
}

#[test]
fn a_game_file_may_have_any_line_ends() {
    let home = home();
    run(&home, "2048 --seed a", "asd");
    let game = run(&home, "2048 export", "").out;
    for end in ["\r", "\r\n"] {
        assert_eq!(run(&home, "2048 export -", game.replace('\n', end)).out, game);
    }
}

#[test]
fn chinese_is_chosen_only_where_it_can_be_shown() {
    let home = home();
    let is_chinese = |locale: &str, term: &str| {
        let mut command = tuibox(&home);
        let output = command.env_remove("LC_ALL").env("LANG", locale).env("TERM", term).arg("-h");
        !output.output().unwrap().stdout.is_ascii()
    };
    assert!(is_chinese("zh_CN.UTF-8", "xterm"));
    assert!(!is_chinese("zh_CN.GBK", "xterm"));
    assert!(!is_chinese("zh_CN", "xterm"));
    assert!(!is_chinese("zh_CN.UTF-8", "linux"));
}

#[test]
fn no_name_or_seed_reorders_the_terminal() {
    let (home, name) = (home(), "a\u{202e}b\u{2067}");
    fs::write(home.path().join(format!("{name}.xsb")), "#####\n#@$.#\n#####\n").unwrap();
    for command in [
        "sokoban NAME.xsb",
        "sokoban check NAME.xsb",
        "sokoban solve NAME.xsb",
        "sokoban import NAME.xsb --json",
        "sokoban list",
        "sokoban check NAME",
        "sokoban check NAME.gone",
        "2048 --seed NAME",
        "2048 export",
        "2048 autoplay --seed NAME --moves 3 --depth 1",
        "2048 autoplay --seed NAME --moves 3 --depth 1 --json",
    ] {
        let outcome = run(&home, &command.replace("NAME", name), "asd");
        let shown = outcome.out + &outcome.err;
        assert!(
            !shown.is_empty() && !shown.contains(['\u{202e}', '\u{2067}']),
            "{command}: {shown}"
        );
    }
    let json = run(&home, &format!("2048 autoplay --seed {name} --moves 3 --depth 1 --json"), "");
    assert!(json.json()[0]["seed"].as_str().unwrap().contains(name));
}

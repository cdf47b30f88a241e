//! Line mode, `replay`, help and complaints, through the real binary.

#[path = "support/run.rs"]
mod run;

use std::process::Stdio;

use run::{Outcome, home, run, tuibox};
use serde_json::{Value, json};

#[test]
fn the_line_sokoban_is_played_with_its_own_keys_and_letters() {
    let outcome = run(
        &home(),
        "sokoban classic --level 1 --keys aswz --theme letters",
        "azz\nAW za\nw\nsss\n",
    );
    assert!(
        outcome.out.starts_with("Level 1: Line Sokoban\n########\n# .. p #\n# oo   #\n"),
        "{}",
        outcome.out
    );
    assert!(
        outcome
            .out
            .ends_with("# OO   #\n# p    #\n#      #\n########\nSolved! Moves 8, pushes 2\n"),
        "{}",
        outcome.out
    );
    assert_eq!((outcome.status, outcome.out.contains('\x1b')), (0, false));
}

#[test]
fn line_mode_answers_each_line_and_ends_with_its_input() {
    let outcome = run(
        &home(),
        "sokoban tutorial --level 1 --plain --json",
        b"right\r\n\nhello \xff\nRIGHT undo y\nrestart u".as_slice(),
    );
    let moves: Vec<_> = outcome.json().iter().map(|line| line["moves"].as_u64().unwrap()).collect();
    assert_eq!(moves, [0, 1, 1, 1, 2, 2]);
    assert_eq!(
        outcome.last(),
        json!({"solved": false, "moves": 2, "pushes": 1, "rows": ["#######", "#  @$.#", "#######"]})
    );
    assert!(outcome.err.contains("'hello' is not a command"));
    assert_eq!(outcome.status, 0);
}

#[test]
fn line_mode_resumes_and_records_but_scripts_repeat() {
    let home = home();
    run(&home, "sokoban", "右 q d\n");
    assert_eq!(run(&home, "sokoban --json", "").last()["moves"], 1);
    let script = || run(&home, "sokoban --level 1 --json", "u\nd\n").out;
    assert_eq!(script(), script());
    assert_eq!(run(&home, "sokoban --json", "dd\n").last()["solved"], true);
    assert!(run(&home, "", "").out.starts_with("Level 2"));
}

#[test]
fn a_seed_repeats_whatever_was_played_before() {
    let home = home();
    let script = || run(&home, "2048 --seed s --size 5x3 --four-chance 50", "u\nasdw\nr\nu\n").out;
    let boards = |out: String| out.lines().filter(|line| line.starts_with('|')).collect::<String>();
    assert_eq!(boards(script()), boards(script()));
    let daily = |home| run(home, "2048 --daily --json", "").last()["board"].clone();
    assert_eq!(daily(&home), daily(&self::home()));
}

#[test]
fn json_of_2048() {
    let lines = run(
        &home(),
        "2048 --board 8,4,2,2/0,0,0,0/0,0,0,0 --four-chance 100 --plain --json",
        "w\nd\nu\ny\n",
    )
    .json();
    assert_eq!((&lines[0], &lines[0]["spawned"]), (&lines[1], &Value::Null));
    let (moved, spawned) = (&lines[2], &lines[2]["spawned"]);
    assert_eq!(
        [&moved["score"], &moved["moves"], &moved["over"]],
        [&json!(4), &json!(1), &json!(false)]
    );
    let place = |key| spawned[key].as_u64().unwrap() as usize;
    assert_eq!([&spawned["value"], &moved["board"][place("row")][place("column")]], [4, 4]);
    assert_eq!((&lines[3]["board"], &lines[4]), (&lines[0]["board"], moved));
}

#[test]
fn large_tiles_keep_the_grid_straight() {
    let out = run(&home(), "2048 --board 131072,131072,2/0,16384,0/0,0,0", "a\n").out;
    let grid: Vec<&str> = out.lines().filter(|line| line.starts_with(['|', '='])).collect();
    assert!(
        grid.len() == 14 && grid.iter().all(|line| line.len() == 28) && out.contains("| 262144 |"),
        "{out}"
    );
}

#[test]
fn the_three_classic_notations_play() {
    let home = home();
    let files = [
        ("maps.txt", "first\n3 5 1\n11111\n19231\n11111\n\n"),
        ("letters.txt", "#####\n#po.#\n#####\n"),
        ("array.c", "int map[3][5] = {{1,1,1,1,1},\n{1,2,3,4,1},\n{1,1,1,1,1}};\n"),
    ];
    for (name, content) in files {
        std::fs::write(home.path().join(name), content).unwrap();
        assert_eq!(
            run(&home, &format!("sokoban replay {name} --level 1 --moves R"), "").status,
            0,
            "{name}"
        );
        assert!(
            run(&home, &format!("sokoban {name} --level 2"), "")
                .err
                .contains("its levels are 1 to 1"),
            "{name}"
        );
    }
    std::fs::write(home.path().join("maps.txt"), "first\n3 5 1\n11111\n1923\n11111\n").unwrap();
    let outcome = run(&home, "sokoban maps.txt", "");
    assert!(
        outcome.status == 2 && outcome.err.contains("maps.txt") && outcome.err.contains("line 4"),
        "{}",
        outcome.err
    );
}

#[test]
fn replay_tells_solutions_from_other_moves() {
    let replay = |moves| {
        run(
            &home(),
            &format!("sokoban replay - --level 1 --json --moves {moves}"),
            "######\n#@ $.#\n######",
        )
    };
    assert_eq!(["RR", "2r", "r", "rrr", "rx"].map(|moves| replay(moves).status), [0, 0, 1, 1, 2]);
    assert_eq!(
        (&replay("RR").last()["moves"], &replay("RR").last()["pushes"]),
        (&json!(2), &json!(1))
    );
    assert_eq!(
        (&replay("rur").last()["illegal_move"], replay("rur").err.trim()),
        (&json!(2), "tuibox: move 2 (u) is blocked")
    );
}

#[test]
fn bad_arguments_get_one_line_and_status_2_in_both_languages() {
    let cases = [
        ("--frobnicate", "--frobnicate"),
        ("sokobam", "'sokoban'"),
        ("sokoban missing.xsb", "missing.xsb"),
        ("sokoban classic --level 3", "2"),
        ("sokoban classic --level 0", "--level"),
        ("sokoban classic --level -1", "--level"),
        ("sokoban classic --level", "--level"),
        ("sokoban classic extra", "extra"),
        ("sokoban --level 1 replay classic --moves r", "replay"),
        ("sokoban replay classic", "--moves"),
        ("sokoban --theme neon", "diamonds"),
        ("2048 --size 9", "--size"),
        ("2048 --size 4 --size 5", "--size"),
        ("2048 --four-chance 101", "100"),
        ("2048 --daily --seed x", "--seed"),
        ("2048 --board 2,3,0/0,0,0/0,0,0", "'3'"),
        ("2048 --board 0,0,0/0,0,0/0,0,0", "--board"),
        ("2048 --board 2,0,0/0,0,0/0,0,0 --size 4", "--size"),
    ];
    for ((arguments, named), lang) in
        cases.into_iter().flat_map(|case| [(case, "en"), (case, "zh")])
    {
        let Outcome { status, out, err } = run(&home(), &format!("--lang {lang} {arguments}"), "");
        assert_eq!((status, out.as_str(), err.lines().count()), (2, "", 1), "{arguments}: {err}");
        assert!(err.contains(named) && err.is_ascii() == (lang == "en"), "{arguments}: {err}");
    }
}

#[test]
fn help_follows_the_option_then_the_settings_then_the_locale() {
    let home = home();
    for command in ["", "sokoban", "sokoban play", "sokoban replay", "2048", "2048 play"] {
        let english = run(&home, &format!("{command} --help"), "");
        assert!(english.status == 0 && english.out.contains("Usage:") && english.out.is_ascii());
        let chinese = run(&home, &format!("{command} -h --lang=zh"), "").out;
        assert!(
            chinese.contains("用法：")
                && !["Usage", "Options", "Print", "default"]
                    .iter()
                    .any(|word| chinese.contains(word)),
            "{chinese}"
        );
    }
    let speaks_english = |locale| {
        tuibox(&home).env("LANG", locale).arg("--help").output().unwrap().stdout.is_ascii()
    };
    assert_eq!(["zh_CN.UTF-8", "de_DE.UTF-8"].map(speaks_english), [false, true]);
    std::fs::create_dir(home.path().join("home")).unwrap();
    std::fs::write(home.path().join("home/settings.toml"), "language = 'zh'").unwrap();
    assert!(!speaks_english("en_US.UTF-8") && run(&home, "--help --lang en", "").out.is_ascii());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (home, (reader, writer)) = (home(), std::io::pipe().unwrap());
    drop(reader);
    let output = tuibox(&home).arg("2048").stdin(Stdio::null()).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn line_mode_says_once_that_it_cannot_save() {
    let home = home();
    std::fs::write(home.path().join("home"), "").unwrap();
    let outcome = run(&home, "sokoban --json", "d\nd\nd\n");
    assert_eq!(
        (&outcome.last()["solved"], outcome.err.matches("Cannot save").count()),
        (&json!(true), 1)
    );
}

#[test]
#[ignore = "needs TUIBOX_CORPUS"]
fn every_reference_solution_wins() {
    let (home, corpus) = (home(), std::env::var("TUIBOX_CORPUS").unwrap());
    let table = std::fs::read_to_string(format!("{corpus}/solver/reference.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    let solved: Vec<_> =
        rows.filter(|row| row.get(6).is_some_and(|moves| !moves.is_empty())).collect();
    assert_eq!(solved.len(), 271);
    for row in solved {
        let outcome = run(
            &home,
            &format!(
                "sokoban replay {corpus}/solver/{}.xsb --level {} --moves {} --json",
                row[0], row[1], row[6]
            ),
            "",
        );
        assert_eq!(
            (outcome.status, outcome.last()["pushes"].to_string().as_str()),
            (0, row[5]),
            "{} {}",
            row[0],
            row[1]
        );
    }
}

#[test]
#[ignore = "needs TUIBOX_CORPUS"]
fn all_of_microban_opens_with_its_titles() {
    let corpus = std::env::var("TUIBOX_CORPUS").unwrap();
    let out = run(
        &home(),
        &format!("sokoban {corpus}/level-files/microban.txt --level 1"),
        "n\n".repeat(154),
    )
    .out;
    let titles: Vec<&str> = out.lines().filter(|line| line.starts_with("Level ")).collect();
    assert_eq!(
        (titles.len(), titles[0], titles[43], titles[154]),
        (155, "Level 1", "Level 44: 'Duh!'", "Level 155: 'The Dungeon'")
    );
}

#[test]
fn line_mode_takes_and_lists_rebound_letters() {
    let home = home();
    std::fs::create_dir(home.path().join("home")).unwrap();
    let settings = "bind.right = ';'\nbind.undo = ['F5', 'z']\nbind.help = []\nbind.next = 'Hyper'";
    std::fs::write(home.path().join("home/settings.toml"), settings).unwrap();
    let outcome = run(&home, "sokoban tutorial --level 1 --json", ";;z\nd\nhelp\n");
    assert_eq!(outcome.last()["moves"], 1);
    for said in ["line 4: 'Hyper'", "'d' is not a command; type help", "; right, z undo", "n next"]
    {
        assert!(outcome.err.contains(said), "{said}: {}", outcome.err);
    }
}

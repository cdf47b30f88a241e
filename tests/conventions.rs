//! What all commands do alike: `-o`, names of packs, and exit statuses.

#[path = "support/run.rs"]
mod run;

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use run::{home, run, tuibox};

const TWO_LEVELS: &str = "#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n";

#[test]
fn writing_over_the_pack_keeps_all_its_levels_however_it_was_named() {
    for (pack, file) in [
        ("a.sok", "./a.sok"),
        ("a.sok --encoding utf-8", "a.sok"),
        ("-", "a.sok"),
        ("a", "home/sokoban/library/a.sok"),
    ] {
        let home = home();
        fs::write(home.path().join("a.sok"), TWO_LEVELS).unwrap();
        run(&home, "sokoban import a.sok", "");
        let mut solve = tuibox(&home);
        solve.args(format!("sokoban solve {pack} --level 1 -o {file}").split(' '));
        let input = File::open(home.path().join("a.sok")).unwrap();
        assert!(solve.stdin(input).output().unwrap().status.success());
        let levels = run(&home, &format!("sokoban check {file} --json"), "").json();
        let solutions = levels.iter().map(|level| level["solutions"].as_array().unwrap().len());
        assert_eq!(Vec::from_iter(solutions), [1, 0], "{pack}");
    }
}

#[test]
fn a_dash_is_standard_output_and_never_a_file() {
    let home = home();
    run(&home, "2048 --seed a", "asd");
    for command in ["2048 export -o -", "2048 autoplay --depth 1 --moves 9 -o -"] {
        let game = run(&home, command, "").out;
        assert_eq!(run(&home, "2048 review - --depth 1", game).status, 0, "{command}");
    }
    for command in ["2048 train -o -", "2048 autoplay --json -o -"] {
        assert_eq!(run(&home, command, "").status, 2, "{command}");
    }
    assert!(!home.path().join("-").exists());
}

#[test]
fn the_best_game_is_written_after_a_closed_pipe_or_an_interruption() {
    for interrupts in [false, cfg!(unix)] {
        let home = home();
        let mut command = tuibox(&home);
        command.args("2048 autoplay --games 1000000 --depth 1 --json -o best.txt".split(' '));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut out = BufReader::new(child.stdout.take().unwrap()).lines();
        out.next().unwrap().unwrap();
        if interrupts {
            #[cfg(unix)]
            {
                use rustix::process::{Pid, Signal, kill_process};
                kill_process(Pid::from_child(&child), Signal::INT).unwrap();
            }
            out.by_ref().for_each(drop);
        }
        drop(out);
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(interrupts.into()));
        assert_eq!(String::from_utf8(output.stderr).unwrap().contains("interrupted"), interrupts);
        assert_eq!(run(&home, "2048 export best.txt", "").status, 0);
    }
}

#[test]
fn a_built_in_name_wins_over_a_file_with_any_options() {
    let home = home();
    fs::write(home.path().join("tutorial"), TWO_LEVELS).unwrap();
    let check = |pack| run(&home, &format!("sokoban check {pack} --encoding gbk --json"), "");
    assert_eq!(check("tutorial").last()["level"], 15);
    assert_eq!(check("./tutorial").last()["level"], 2);
}

#[test]
fn an_unplayable_level_is_a_no() {
    for command in ["play --level 1", "hint", "replay --moves r", "solve", "check"] {
        let home = home();
        fs::write(home.path().join("a.xsb"), "######\n#@$$.#\n######\n").unwrap();
        assert_eq!(run(&home, &format!("sokoban {command} a.xsb"), "").status, 1, "{command}");
    }
}

#[test]
fn a_file_left_out_of_a_folder_is_a_failure_but_the_rest_is_done() {
    let home = home();
    fs::create_dir(home.path().join("pack")).unwrap();
    fs::write(home.path().join("pack/a.xsb"), TWO_LEVELS).unwrap();
    fs::write(home.path().join("pack/b.zip"), b"PK\x03\x04 and no more").unwrap();
    for command in ["check", "solve", "optimize", "convert --to xsb", "export"] {
        let outcome = run(&home, &format!("sokoban {command} pack"), "");
        assert_eq!(outcome.status, 2, "{command}");
        assert!(outcome.err.contains("b.zip") && !outcome.out.is_empty(), "{command}");
    }
}

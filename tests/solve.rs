//! `sokoban solve`, through the real binary.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const EASY: &str = "######\n#    #\n#@$  #\n#   .#\n######\n\n";
const UNSOLVABLE: &str = "#####\n#$@.#\n#####\n\n";
const UNBALANCED: &str = "######\n#@$$.#\n######\n\n";

/// A maze of pillars, with far more boxes than any search can bring home.
fn hopeless(side: usize) -> String {
    let row = |row: usize| -> String {
        let cell = |column: usize| match (row % 2, column % 2) {
            _ if row.is_multiple_of(side) || column.is_multiple_of(side) => '#',
            _ if (row, column) == (1, 1) => '@',
            (0, 0) => '#',
            (0, _) if row.min(side - row) < 4 || column.min(side - column) < 3 => ' ',
            (0, _) if row < side / 2 => '$',
            (0, _) if row > side / 2 => '.',
            _ => ' ',
        };
        (0..=side).map(cell).chain(['\n']).collect()
    };
    (0..=side).map(row).chain(["\n".into()]).collect()
}

/// A home with `levels` in the file `pack.xsb`.
struct Home(TempDir);

impl Home {
    fn with(levels: &[&str]) -> Self {
        let home = Self(TempDir::new().unwrap());
        fs::write(home.0.path().join("pack.xsb"), levels.concat()).unwrap();
        home
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tuibox"));
        command
            .env_clear()
            .env("LANG", "C.UTF-8")
            .env("TUIBOX_HOME", self.0.path())
            .current_dir(self.0.path());
        command.arg("sokoban").args(arguments.split_whitespace());
        command
    }

    /// The exit status, standard output and standard error.
    fn run(&self, arguments: &str) -> (i32, String, String) {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }

    /// The exit status, and `field` of each line of JSON.
    fn field(&self, arguments: &str, field: &str) -> (i32, Value) {
        let (status, out, _) = self.run(&format!("{arguments} --json"));
        (status, lines(&out).iter().map(|line| line[field].clone()).collect())
    }
}

fn lines(out: &str) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_level_gets_a_status_in_order() {
    let home = Home::with(&[&hopeless(40), EASY, UNSOLVABLE, UNBALANCED]);
    let (status, out, err) = home.run("solve pack.xsb --time-limit 1 --threads 3 --json");
    let lines = lines(&out);
    let fields = |field: &str| lines.iter().map(|line| line[field].clone()).collect::<Value>();
    assert_eq!(status, 1);
    assert_eq!(fields("level"), json!([1, 2, 3, 4]));
    assert_eq!(fields("status"), json!(["limit", "solved", "unsolvable", "invalid"]));
    assert_eq!(fields("limit"), json!(["time", null, null, null]));
    assert_eq!(fields("optimal"), json!([null, null, null, null]));
    assert!(lines[0]["solution"].is_null() && lines[0]["seconds"].as_f64().unwrap() >= 1.0);
    assert!(err.contains("Level 4 - unplayable"), "{err}");

    let replay =
        format!("replay pack.xsb --level 2 --moves {}", lines[1]["solution"].as_str().unwrap());
    assert_eq!(home.field(&replay, "pushes"), (0, json!([lines[1]["pushes"]])));
}

#[test]
fn an_optimum_is_named_only_when_it_is_proved() {
    let home = Home::with(&[EASY, UNSOLVABLE]);
    assert_eq!(
        home.field("solve pack.xsb --optimal moves --level 1", "solution"),
        (0, json!(["RRurD"]))
    );
    assert_eq!(
        home.field("solve pack.xsb --optimal moves", "optimal"),
        (1, json!(["moves", null]))
    );
    assert_eq!(
        home.field("solve pack.xsb --optimal PUSHES", "optimal"),
        (1, json!(["pushes", null]))
    );
}

#[test]
fn the_built_in_packs_are_solvable() {
    for pack in ["tutorial", "classic"] {
        assert_eq!(Home::with(&[]).run(&format!("solve {pack}")).0, 0, "{pack}");
    }
}

#[test]
fn text_ends_with_a_table_in_either_language() {
    let home = Home::with(&[EASY, UNSOLVABLE, EASY]);
    let (_, out, err) = home.run("solve pack.xsb --optimal moves");
    assert!(out.starts_with("Level 1 - solved in the fewest moves."), "{out}");
    assert!(out.contains("\nRRurD\nLevel 2 - proved unsolvable"), "{out}");
    assert!(
        out.contains(
            "\n\nStatus      Levels  Moves  Pushes  Seconds\nsolved           2     10       6  "
        ),
        "{out}"
    );
    assert_eq!(err, "");
    let (_, out, _) = home.run("solve pack.xsb --optimal moves --lang zh");
    assert!(out.contains("\n\n状态    关卡数  步数  推动  "), "{out}");
}

#[test]
fn solutions_are_written_with_their_levels() {
    let home = Home::with(&[EASY, UNSOLVABLE, EASY]);
    let solved = json!([{ "solved": true, "moves": 5, "pushes": 3 }]);
    let counts = |file: &str| -> Value {
        let (_, solutions) = home.field(&format!("check {file}"), "solutions");
        let count = |found: &Value| json!({ "solved": found["solved"], "moves": found["moves"], "pushes": found["pushes"] });
        let of_level =
            |level: &Value| level.as_array().unwrap().iter().map(count).collect::<Value>();
        solutions.as_array().unwrap().iter().map(of_level).collect()
    };
    assert_eq!(home.run("solve pack.xsb --optimal moves --level 2-3 -o out.sok").0, 1);
    assert_eq!(counts("out.sok"), json!([[], solved]));

    // Written over its source, a pack keeps its other levels, and no solution comes twice.
    for _ in 0..2 {
        assert_eq!(home.run("solve pack.xsb --optimal moves --level 3 -o pack.xsb").0, 0);
        assert_eq!(counts("pack.xsb"), json!([[], [], solved]));
    }
    let (_, out, _) = home.run("solve out.sok --optimal moves -o -");
    assert_eq!(out, fs::read_to_string(home.0.path().join("out.sok")).unwrap());
}

#[test]
fn bad_arguments_are_refused_before_any_search() {
    let home = Home::with(&[&hopeless(40)]);
    for (arguments, complaint) in [
        ("--time-limit 0", "--time-limit"),
        ("--time-limit NaN", "--time-limit"),
        ("--memory-limit 0", "--memory-limit"),
        ("--threads 0", "--threads"),
        ("--optimal boxes", "pushes"),
        ("--level 2", "pack.xsb"),
        ("-o nowhere/out.sok", "nowhere"),
        ("-o - --json", "--json"),
    ] {
        let (status, out, err) = home.run(&format!("solve pack.xsb {arguments}"));
        assert_eq!((status, out.as_str()), (2, ""), "{arguments}");
        assert!(err.contains(complaint), "{arguments}: {err}");
    }
}

#[test]
fn a_huge_level_ends_at_either_limit() {
    let home = Home::with(&[&hopeless(200)]);
    for mode in ["", "--optimal pushes", "--optimal moves"] {
        let limit = |limit: &str| home.field(&format!("solve pack.xsb {mode} {limit}"), "limit");
        assert_eq!(limit("--time-limit 0.2"), (1, json!(["time"])));
        assert_eq!(limit("--memory-limit 8"), (1, json!(["memory"])));
    }
}

#[cfg(unix)]
#[test]
fn an_interruption_keeps_the_results_so_far() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process};

    let home = Home::with(&[EASY, &hopeless(40), EASY]);
    let mut command = home.command("solve pack.xsb --threads 1 --optimal moves --json -o out.sok");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut out = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines(&out.next().unwrap())[0]["status"], "solved");
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();

    assert!(out.all(|line| lines(&line)[0]["limit"] == "interrupted"));
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("interrupted"));
    let written = fs::read_to_string(home.0.path().join("out.sok")).unwrap();
    assert_eq!(written.matches("RRurD").count(), 1, "{written}");
}

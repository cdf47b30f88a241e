//! The real binary when it is killed, when it runs twice at once, and when the disk is full.

mod copies;
#[cfg(target_os = "linux")]
mod full_disk;
mod kills;
#[cfg(unix)]
#[path = "../support/pty.rs"]
mod pty;
#[path = "../support/run.rs"]
mod run;
#[path = "../support/stress.rs"]
mod stress;

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};

use run::{home, run, tuibox};
use serde_json::Value;
use tempfile::TempDir;

/// A level that no walking solves.
const ROOM: &str = "#######\n#$    #\n#  @  #\n#    .#\n#######\n";

/// A running command that answers in lines of JSON.
struct Session {
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

/// What a session left unread when it ended.
struct Remains {
    answers: Vec<Value>,
    complaints: String,
    was_killed: bool,
}

impl Session {
    fn start(home: &TempDir, arguments: &str) -> Self {
        Self::of(tuibox(home), arguments)
    }

    fn of(mut command: Command, arguments: &str) -> Self {
        command.args(arguments.split_whitespace()).arg("--json");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Self { answers: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    fn send(&mut self, line: &str) -> &mut Self {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        self
    }

    fn answer(&mut self) -> Value {
        serde_json::from_str(&self.answers.next().expect("no answer came").unwrap()).unwrap()
    }

    fn kill(mut self) -> Remains {
        self.child.kill().unwrap();
        self.finish()
    }

    fn finish(mut self) -> Remains {
        drop(self.child.stdin.take());
        let answers = self.answers.map(|line| serde_json::from_str(&line.unwrap()).unwrap());
        let (answers, output) = (answers.collect(), self.child.wait_with_output().unwrap());
        let complaints = String::from_utf8(output.stderr).unwrap();
        Remains { answers, complaints, was_killed: is_from_kill(output.status) }
    }
}

fn is_from_kill(status: ExitStatus) -> bool {
    #[cfg(unix)]
    return std::os::unix::process::ExitStatusExt::signal(&status) == Some(9);
    #[cfg(windows)]
    return status.code() == Some(1);
}

/// The answers of a command that must find nothing wrong with what is stored.
#[track_caller]
fn ask(home: &TempDir, arguments: &str) -> Vec<Value> {
    let outcome = run(home, &format!("{arguments} --json"), "");
    let is_remark = outcome.out.is_empty() && outcome.err.lines().count() == 1;
    assert!(outcome.status == 0 && (outcome.err.is_empty() || is_remark), "{}", outcome.err);
    outcome.json()
}

fn number(value: &Value, field: &str) -> usize {
    value[field].as_u64().unwrap() as usize
}

/// The score and the moves of every game of 2048, sorted.
fn history(home: &TempDir) -> Vec<(usize, usize)> {
    let mut games: Vec<_> = ask(home, "2048 history").iter().map(score_and_moves).collect();
    games.sort();
    games
}

fn score_and_moves(game: &Value) -> (usize, usize) {
    (number(game, "score"), number(game, "moves"))
}

/// How many levels each imported pack has, and how many of them are solved.
fn library(home: &TempDir) -> BTreeMap<String, (usize, usize)> {
    let packs = ask(home, "sokoban list").into_iter().filter(|pack| pack["source"] == "imported");
    let counts = |pack: &Value| (number(pack, "levels"), number(pack, "solved"));
    packs.map(|pack| (pack["name"].as_str().unwrap().to_owned(), counts(&pack))).collect()
}

/// Writes a pack with a different level for each of `numbers`. One step right solves each.
fn write_pack(home: &TempDir, name: &str, numbers: std::ops::Range<usize>) {
    let level = |number: usize| {
        let boxes = format!("{number:016b}").replace('0', " ").replace('1', "*");
        let wall = "#".repeat(21);
        format!("{wall}\n#@$.{boxes}#\n#{:19}#\n{wall}\nSolution: R\n\n", "")
    };
    let path = home.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, numbers.map(level).collect::<String>()).unwrap();
}

/// How many stored files have `part` in their names.
fn count_files(home: &TempDir, part: &str) -> usize {
    let files = walkdir::WalkDir::new(home.path().join("home")).into_iter().flatten();
    files.filter(|file| file.file_name().to_string_lossy().contains(part)).count()
}

//! The 2048 engine in the real binary: first hint, review, speed and strength.
//!
//! Name some of `hint`, `review`, `speed` and `strength` to run only those. `TUIBOX_TDL` may name
//! a build of TDL2048+ (moporgic/TDL2048), which is then timed in turn with ours.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;
use tempfile::TempDir;

fn main() {
    let parts = [
        ("hint", first_hint as fn(&Path)),
        ("review", review),
        ("speed", speed),
        ("strength", strength),
    ];
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            part(TempDir::new().unwrap().path());
        }
    }
}

fn tuibox(home: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tuibox"));
    command.args(["--lang", "en", "2048"]).args(arguments.split(' '));
    command.env("TUIBOX_HOME", home).current_dir(home);
    command
}

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// One field of each line of JSON.
fn column(lines: &str, field: &str) -> Vec<f64> {
    lines
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()[field].as_f64().unwrap())
        .collect()
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// From starting the process to its answer, with the same search as Space makes.
fn first_hint(home: &Path) {
    for (stage, board) in [
        ("opening", "2,0,0,0/0,0,0,0/0,0,2,0/0,0,0,0"),
        ("middle", "1024,256,64,16/4,32,8,2/2,4,0,0/0,2,0,0"),
        ("late", "16384,8192,4096,2048/32,64,128,512/16,8,4,0/2,0,0,2"),
    ] {
        let (mut times, mut peak) = (Vec::new(), None);
        for _ in 0..9 {
            let started = Instant::now();
            let mut child = tuibox(home, "analyze")
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
                .unwrap();
            writeln!(child.stdin.as_ref().unwrap(), "{board}").unwrap();
            let answer = BufReader::new(child.stdout.take().unwrap()).lines().next();
            times.push(started.elapsed().as_secs_f64() * 1e3);
            assert!(answer.unwrap().unwrap().contains("best"));
            peak = peak.max(peak_kibibytes(child.id()));
            child.wait().unwrap();
        }
        let slowest = times.iter().copied().fold(0.0, f64::max);
        let memory =
            peak.map_or("unknown".to_owned(), |peak| format!("{} MB", peak * 1024 / 1_000_000));
        println!(
            "first hint, {stage}: median {:.0} ms, slowest {slowest:.0} ms, peak memory {memory}",
            median(times)
        );
    }
}

/// Known on Linux only.
fn peak_kibibytes(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}

fn review(home: &Path) {
    let games = output(&mut tuibox(
        home,
        "autoplay --seed review --games 3 --depth 1 --moves 2000 -o game.txt --json",
    ));
    assert!(column(&games, "moves").contains(&2000.0));
    let time = |_| {
        let started = Instant::now();
        output(&mut tuibox(home, "review game.txt"));
        started.elapsed().as_secs_f64()
    };
    println!(
        "review of 2000 moves, start-up included: {:.2} s",
        median((0..5).map(time).collect())
    );
}

/// Each program trains from nothing for about ten million moves on one thread, then plays greedily
/// with what it learned. They take turns, three times over.
fn speed(home: &Path) {
    let ours =
        |arguments: &str| output(&mut tuibox(home, &format!("{arguments} --threads 1 --json")));
    let greedy = |more: &str| {
        let games = ours(&format!("autoplay --depth 1 --seed speed {more}"));
        column(&games, "moves").iter().sum::<f64>() / column(&games, "seconds").iter().sum::<f64>()
    };
    let peer = |arguments: &str| {
        let mut command = Command::new(std::env::var_os("TUIBOX_TDL")?);
        Some(peer_speed(&output(
            command.args(["-n", "4x6patt"]).args(arguments.split(' ')).current_dir(home),
        )))
    };
    let round = |number: u32| {
        let training = ours(&format!("train --moves 10000000 -o {number}.net"));
        [
            ("training, tuibox, TC(0.5)", column(&training, "moves_per_second").pop()),
            ("training, TDL2048+, TC(0.5)", peer("-t 6 -a 1.0 -l 0.5 -o peer.w")),
            ("training, TDL2048+, TD(0)", peer("-t 10")),
            (
                "depth 1, tuibox, that network",
                Some(greedy(&format!("--games 1000 --network {number}.net"))),
            ),
            ("depth 1, TDL2048+, that network", peer("-i peer.w -e 1")),
            ("depth 1, tuibox, built-in network", Some(greedy("--games 200"))),
        ]
    };
    let rounds = [1, 2, 3].map(round);
    for (row, (name, _)) in rounds[0].iter().enumerate() {
        match rounds.iter().map(|round| round[row].1).collect() {
            Some(speeds) => println!("{name}: {:.2} million moves a second", median(speeds) / 1e6),
            None => println!("{name}: not run, as TUIBOX_TDL is not set"),
        }
    }
}

/// The peer reports each thousand games as `002/010 175ms 6940114.29ops`.
fn peer_speed(report: &str) -> f64 {
    let block = |line: &str| -> Option<(f64, f64)> {
        let (time, speed) =
            line.split_once(' ').filter(|(count, _)| count.contains('/'))?.1.split_once("ms ")?;
        Some((time.parse().ok()?, speed.strip_suffix("ops")?.parse().ok()?))
    };
    let blocks: Vec<_> = report.lines().filter_map(block).collect();
    assert!(!blocks.is_empty(), "{report}");
    blocks.iter().map(|(time, speed)| time * speed).sum::<f64>()
        / blocks.iter().map(|block| block.0).sum::<f64>()
}

/// A game on each core. Training draws its tiles from another generator than seeds do.
fn strength(home: &Path) {
    assert!(
        tuibox(home, "autoplay --games 200 --move-time 1 --seed strength")
            .status()
            .unwrap()
            .success()
    );
}

//! What a running process has used, from `/proc`, and keys for a game of 2048 of any length.

use std::fs;
use std::time::Duration;

use tuibox_2048::{Direction, Game, Setup};

use super::pty::Process;

pub fn proc_field(process: &Process, file: &str, field: &str) -> u64 {
    let text = fs::read_to_string(format!("/proc/{}/{file}", process.pid())).unwrap();
    let line = text.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    line.split_whitespace().next().unwrap().parse().unwrap()
}

pub fn cpu_time(process: &Process) -> Duration {
    let tasks = fs::read_dir(format!("/proc/{}/task", process.pid())).unwrap();
    let on_cpu = |task: fs::DirEntry| {
        proc_field(process, &format!("task/{}/schedstat", task.file_name().display()), "")
    };
    Duration::from_nanos(tasks.map(|task| on_cpu(task.unwrap())).sum())
}

/// An 8×8 game that is won already, so that nothing asks whether to keep going.
pub const BOARD: &str = "2048,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/\
                         0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0";

/// Keys that each move something, from [`BOARD`] with the seed `bench`.
pub fn keys_of_2048(count: usize) -> String {
    let mut game = Game::new(Setup::new("bench").with_board(BOARD.parse().unwrap()));
    // Keeping the tiles at the bottom makes the game last.
    let (left, right) = ((Direction::Left, 'a'), (Direction::Right, 'd'));
    let (up, down) = ((Direction::Up, 'w'), (Direction::Down, 's'));
    let next = |turn: usize| {
        let ways = [[left, down, right, down][turn % 4], down, left, right, up];
        ways.into_iter().find(|&(way, _)| game.play(way)).unwrap().1
    };
    (0..count).map(next).collect()
}

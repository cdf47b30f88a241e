//! The levels to pick from.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::sync::Mutex;
use std::thread;

use tuibox_sokoban::{Difficulty, Generator, Level, Limits, Pack, ReadOptions};

use crate::Result;

const COUNTS: [(Difficulty, u64); 4] = [
    (Difficulty::Easy, 600),
    (Difficulty::Medium, 700),
    (Difficulty::Hard, 600),
    (Difficulty::Expert, 300),
];

/// Generates the levels that the file lacks, on all cores, and returns them all in a fixed order.
pub fn fill(seed: &str, path: &Path) -> Result<Vec<Level>> {
    let file = Mutex::new(File::options().append(true).create(true).open(path)?);
    let title = |difficulty: Difficulty, number: u64| format!("{seed} {difficulty} {number:04}");
    let known: HashSet<String> = read(path)?.into_iter().map(|(title, _)| title).collect();
    let wanted = COUNTS.iter().flat_map(|&(kind, count)| (0..count).map(move |it| (kind, it)));
    let missing = Mutex::new(wanted.filter(|&(kind, it)| !known.contains(&title(kind, it))));
    let work = || -> Result<()> {
        while let Some((difficulty, number)) = missing.lock().ok().and_then(|mut it| it.next()) {
            let made = Generator::new(difficulty, seed).level(number, &Limits::new());
            let board = made.ok_or("the generator stopped")?.level().draft().to_string();
            let text = format!("{board}\nTitle: {}\n\n", title(difficulty, number));
            file.lock().map_err(|_| "a thread failed")?.write_all(text.as_bytes())?;
            eprint!("\r{} ", title(difficulty, number));
        }
        Ok(())
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().map_err(|_| "a thread failed")?)
    })?;
    let mut levels = read(path)?;
    levels.sort_by(|one, other| one.0.cmp(&other.0));
    Ok(levels.into_iter().map(|(_, level)| level).collect())
}

fn read(path: &Path) -> Result<Vec<(String, Level)>> {
    let bytes = fs::read(path)?;
    if bytes.is_empty() {
        return Ok(Vec::new());
    }
    let entries = Pack::read(&bytes, &ReadOptions::default())?.into_entries();
    Ok(entries.iter().filter_map(|it| Some((it.title().to_owned(), it.level()?))).collect())
}

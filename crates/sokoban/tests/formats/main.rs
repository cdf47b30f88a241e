//! Reading and writing level files, through the public interface.

mod corpus;

use tuibox_sokoban::{Entry, Pack, ReadError, ReadOptions};

fn try_read(text: impl AsRef<[u8]>) -> Result<Pack, ReadError> {
    Pack::read(text.as_ref(), &ReadOptions::default())
}

#[track_caller]
fn read(text: impl AsRef<[u8]>) -> Pack {
    try_read(text).unwrap()
}

fn titles(pack: &Pack) -> Vec<&str> {
    pack.entries().iter().map(Entry::title).collect()
}

fn boards(pack: &Pack) -> Vec<String> {
    pack.entries().iter().map(|entry| entry.draft().to_string()).collect()
}

/// The stored move lists of an entry that solve it, in plain LURD.
fn wins(entry: &Entry) -> Vec<String> {
    let level = entry.level();
    let replays = entry.solutions().iter();
    let replays = replays.filter_map(|it| level.as_ref()?.replay(it.directions()).ok());
    replays.filter(|replay| replay.is_solved()).map(|replay| replay.moves().to_string()).collect()
}

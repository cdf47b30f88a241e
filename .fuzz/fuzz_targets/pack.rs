//! Any bytes give a pack or an error, and what a pack writes is read back.
#![no_main]

use libfuzzer_sys::fuzz_target;
use tuibox_sokoban::{Entry, Format, LevelKey, Pack, ReadOptions, Solution};

fuzz_target!(|bytes: &[u8]| {
    // The last byte may force a reader, so that none hides behind the detection.
    let mut options = ReadOptions::default();
    options.format = bytes.last().and_then(|&byte| Format::ALL.get(usize::from(byte))).copied();
    match Pack::read(bytes, &options) {
        Ok(pack) => check(&pack, bytes.len()),
        Err(error) => assert_plain(&error.to_string()),
    }
});

fn assert_plain(text: &str) {
    assert!(!text.contains(|symbol: char| symbol.is_control() && symbol != '\n'), "{text:?}");
}

fn keys(pack: &Pack) -> Vec<Option<LevelKey>> {
    pack.entries().iter().map(|entry| entry.level().map(|level| level.key())).collect()
}

fn check(pack: &Pack, choice: usize) {
    assert!(!pack.entries().is_empty());
    assert_plain(pack.notes());
    for entry in pack.entries() {
        assert_plain(&format!("{}{}{:?}", entry.title(), entry.notes(), entry.author()));
        entry.problems().iter().for_each(|problem| assert_plain(&problem.to_string()));
    }

    let format = Format::ALL[choice % Format::ALL.len()];
    let Ok(text) = pack.write(format) else { return };
    if !pack.entries().iter().any(Entry::is_playable) {
        return;
    }
    let copy = Pack::read(text.as_bytes(), &ReadOptions::default());
    let copy = copy.unwrap_or_else(|error| panic!("{error}:\n{text}"));
    assert_eq!(copy.entries().len(), pack.entries().len(), "\n{text}");
    for (old, new) in keys(pack).into_iter().zip(keys(&copy)) {
        assert!(old.is_none() || old == new, "\n{text}");
    }
    if matches!(format, Format::Xsb | Format::Sok | Format::Rle) {
        let parts = |entry: &Entry| {
            let moves: Vec<_> = entry.solutions().iter().map(Solution::directions).collect();
            (entry.title().to_owned(), entry.author().map(str::to_owned), moves)
        };
        for (old, new) in pack.entries().iter().zip(copy.entries()) {
            assert_eq!((parts(old), old.notes()), (parts(new), new.notes()), "\n{text}");
        }
    }
}

//! The readers of stored files. The input replaces the file of the sample home that it starts most
//! like, so that home is the seed corpus.
#![no_main]

/// The binary has no library target, so its lower layers are compiled here once more.
#[allow(dead_code, unused_imports, reason = "the layers above them are left out")]
#[path = "../../src"]
mod binary {
    pub mod keymap;
    pub mod play;
    pub mod store;
    pub mod text;
}

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use binary::{keymap, play, store, text};
use libfuzzer_sys::fuzz_target;
use play::twenty48::history::{PastGame, results, statistics};
use play::twenty48::round;
use play::{editor, sokoban, twenty48};
use store::sokoban::packs;
use store::{Notice, Setting, Store};
use text::Lang;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/home-0.1.0");

static FILES: LazyLock<Vec<(PathBuf, Vec<u8>)>> = LazyLock::new(|| {
    let entries = walkdir::WalkDir::new(SAMPLE).sort_by_file_name().into_iter().flatten();
    let read = |path: &Path| Some((path.strip_prefix(SAMPLE).ok()?.into(), fs::read(path).ok()?));
    entries.filter_map(|entry| read(entry.path())).collect()
});

static HOME: LazyLock<PathBuf> =
    LazyLock::new(|| std::env::temp_dir().join(format!("tuibox-fuzz-{}", std::process::id())));

fn play_sokoban(store: &mut Store) {
    let mut game = sokoban::Sokoban::load(store);
    // A place may name any path, which is for the `pack` target to read.
    if game.place().is_some_and(|place| {
        matches!(place.pack, packs::PackId::File(_) | packs::PackId::FileAs(..))
    }) {
        return;
    }
    for start in [sokoban::Start::Resume, sokoban::Start::OtherWay] {
        game.open(store, start, Lang::En).unwrap();
        game.hints().unwrap().ask();
        let mut play = game.controls().unwrap();
        play.go_to_next_bookmark();
        play.apply(sokoban::Input::Undo);
        drop(game.save(store));
    }
    packs::list(store, Lang::En);
    game.series.solved(store, &mut game.progress);
    for path in editor::other_unsaved_files(store, Lang::En) {
        // As for a place, only the sample's own path is followed.
        if path == Path::new("/levels/a.xsb") {
            let source = editor::Source::File(path, Default::default());
            drop(editor::Opening { source, index: None }.open(&mut None, store, Lang::En));
        }
    }
}

fn play_2048(store: &mut Store) {
    let mut game = twenty48::Twenty48::default();
    game.open(store, twenty48::Start::Resume(twenty48::GameOptions::default()));
    game.apply(round::Input::Undo);
    let results = results(&game);
    for result in results.iter().take(8) {
        statistics(&results, result, Lang::En);
        PastGame::stored(store, &game, &result.id).map(|past| past.record.to_string());
    }
    drop(game.close(store));
}

/// Returns the files that were set aside.
fn use_file(name: &Path) -> Vec<PathBuf> {
    let mut store = Store::at(&HOME);
    if name.starts_with("sokoban") {
        play_sokoban(&mut store);
    } else if name.starts_with("2048") {
        play_2048(&mut store);
    } else {
        store.load_settings();
        if store.save_settings(&[(Setting::Margin, "3")], Lang::En).is_ok() {
            assert_eq!(store.load_settings().margin, 3);
        }
    }
    let copy = |notice| match notice {
        Notice::Damaged { copy, .. } => copy,
        _ => None,
    };
    store.take_notices().into_iter().filter_map(copy).collect()
}

fuzz_target!(|input: &[u8]| {
    let likeness = |sample: &[u8]| sample.iter().zip(input).take_while(|(a, b)| a == b).count();
    let (name, _) = FILES.iter().max_by_key(|(_, sample)| likeness(sample)).unwrap();
    for (other, sample) in
        FILES.iter().filter(|(other, _)| other.iter().next() == name.iter().next())
    {
        let path = HOME.join(other);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, if other == name { input } else { sample }).unwrap();
    }
    for copy in use_file(name) {
        assert_eq!(fs::read(copy).unwrap(), input);
        assert_eq!(use_file(name), [Path::new(""); 0]);
    }
    fs::remove_dir_all(&*HOME).unwrap();
});

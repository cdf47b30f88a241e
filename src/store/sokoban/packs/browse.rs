//! Levels that come to the full-screen interface from outside: a folder to look through, a paste.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, anyhow, ensure};
use tuibox_sokoban::{Pack, parse_moves};

use super::library::{self, Library, Twin, keys_of};
use super::source::{is_vast, natural_order};
use super::{OpenPack, Overrides, PackId, readings};
use crate::store::{Store, dropped_file};
use crate::text::Lang;

pub struct Folder {
    pub path: PathBuf,
    /// Folders first, and nothing hidden.
    pub entries: Vec<FolderEntry>,
}

pub struct FolderEntry {
    pub name: OsString,
    is_folder: bool,
}

impl FolderEntry {
    pub fn label(&self) -> String {
        format!("{}{}", self.name.display(), if self.is_folder { "/" } else { "" })
    }
}

impl Folder {
    pub fn read(path: &Path, lang: Lang) -> Result<Self> {
        let unreadable = |error| anyhow!(lang.cannot_read(path.display(), &lang.io_reason(&error)));
        let listed = fs::read_dir(path).map_err(unreadable)?.flatten();
        let mut entries: Vec<FolderEntry> = listed
            .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
            .map(|entry| FolderEntry { name: entry.file_name(), is_folder: entry.path().is_dir() })
            .collect();
        entries.sort_by(|one, other| {
            other.is_folder.cmp(&one.is_folder).then_with(|| {
                natural_order(&one.name.to_string_lossy(), &other.name.to_string_lossy())
            })
        });
        Ok(Self { path: dunce::canonicalize(path).map_err(unreadable)?, entries })
    }
}

/// Opens a file or folder, but no pipe, device or vast folder: reading one could hang the screen.
pub fn open_path(path: &Path, overrides: &Overrides, lang: Lang) -> Result<Rc<OpenPack>> {
    if path.exists() && !path.is_file() && !path.is_dir() {
        return Err(anyhow!(lang.in_file(&path.display().to_string(), lang.read_no_levels())));
    }
    ensure!(!(path.is_dir() && is_vast(path)), lang.folder_too_large(path.display()));
    OpenPack::from_path(path, overrides, lang)
}

/// Opens pasted levels, or the file that the text names. Levels go into the library, so that they
/// are there tomorrow; if they are there already, the index is that of the first.
pub fn open_pasted(
    store: &mut Store,
    text: &str,
    overrides: &Overrides,
    lang: Lang,
) -> Result<(Rc<OpenPack>, Option<usize>)> {
    if let Some(dropped) = dropped_file(text) {
        return Ok((open_path(&dropped, overrides, lang)?, None));
    }
    ensure!(!parse_moves(text).is_ok_and(|moves| !moves.is_empty()), lang.moves_need_a_level());
    let (bytes, options) = (text.as_bytes(), overrides.options(lang));
    let pack = Pack::read(bytes, &options)
        .map_err(|error| readings::explain(&error, lang.pasted_text(), bytes, &options, lang))?;
    library::require_memory(&pack, lang.pasted_text(), lang)?;
    let (mut library, keys) = (Library::load(store, lang), keys_of(&pack));
    let twins = library.twins(&keys);
    let is_news = keys.iter().zip(&twins).any(|(key, twin)| key.is_some() && twin.is_none());
    let home = match twins.into_iter().flatten().next() {
        _ if is_news => library
            .add(store, pack.title().unwrap_or("pasted"), &pack, &keys, lang)
            .ok()
            .zip(Some(None)),
        Some(Twin { pack, index }) => pack.zip(Some(Some(index))),
        None => None,
    };
    library.save(store);
    match home {
        Some((name, index)) => Ok((OpenPack::open(store, &PackId::Imported(name), lang)?, index)),
        // It cannot be stored, or has no playable level; opening it says why.
        None => {
            Ok((OpenPack::new(PackId::Stream, lang.pasted_text().to_owned(), pack.into()), None))
        }
    }
}

//! Finding the file to edit.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use super::recovery::unsaved_files;
use super::work::{self, Original};
use super::{Editor, Sheet, Work};
use crate::store::Store;
use crate::store::sokoban::packs::{OpenPack, Overrides, edited, library};
use crate::text::Lang;

/// What to edit.
pub enum Source {
    /// The player's own pack in the library.
    Own,
    /// A file, which need not exist.
    File(PathBuf, Overrides),
    /// A level to put in the player's own pack, since its own cannot be written.
    Copy(Sheet),
}

/// A source, and the level to show if one was asked for.
pub struct Opening {
    pub source: Source,
    pub index: Option<usize>,
}

impl Opening {
    /// The file of `pack` if it has one that can be edited, and else a copy of the level.
    pub fn of_pack(
        store: &Store,
        pack: &OpenPack,
        index: Option<usize>,
        lang: Lang,
    ) -> Result<Self> {
        let entry = pack.entry(index.unwrap_or(0), lang)?;
        let file = pack.id.file(store);
        if let Some((path, overrides)) = file.filter(|(path, _)| edited::is_single_file(path)) {
            return Ok(Self { source: Source::File(path, overrides), index });
        }
        let index = index.unwrap_or(0);
        ensure!(work::obstacle(entry).is_none(), pack.why_unplayable(index, lang));
        let sheet = Sheet {
            title: pack.level_title(index, lang).unwrap_or_default().to_owned(),
            author: entry.author().or(pack.pack.author()).unwrap_or_default().to_owned(),
            ..Sheet::of_board(entry.draft().clone())
        };
        Ok(Self { source: Source::Copy(sheet), index: None })
    }

    /// Puts the editor for this in `slot`, and returns whether it took up unsaved work from an
    /// earlier run. On an error the editor that is there stays.
    pub fn open(self, slot: &mut Option<Editor>, store: &mut Store, lang: Lang) -> Result<bool> {
        let (path, overrides) = match &self.source {
            Source::File(path, overrides) => (edited::locate(path), overrides.clone()),
            _ => (own_path(store, lang)?, Overrides::default()),
        };
        let mut is_recovered = false;
        let mut fresh = None;
        let editor = match slot.as_mut().filter(|open| open.path == path && open.is_worth_keeping())
        {
            Some(open) => open,
            None => {
                let (mut work, trouble) = match read(&path, overrides, lang) {
                    Ok(original) => (Work::of(original), None),
                    Err(error) => (Work::of(Original::default()), Some(error)),
                };
                if work.original.bytes.is_empty() && !matches!(self.source, Source::File(..)) {
                    work.title = lang.own_pack().to_owned();
                }
                let editor = fresh.insert(Editor::new(path, work));
                // Unsaved work opens whatever has become of its file.
                is_recovered = editor.recover(store, lang);
                trouble.filter(|_| !is_recovered).map_or(Ok(()), Err)?;
                editor
            }
        };
        match (self.source, self.index) {
            (Source::Copy(sheet), _) => editor.take_copy(sheet),
            (_, Some(index)) if !editor.show(index) && !editor.is_unsaved() => {
                let (name, count) = (editor.path.display().to_string(), editor.work.sheets.len());
                return Err(anyhow!(lang.no_such_level(index.saturating_add(1), &name, count)));
            }
            _ => {}
        }
        if fresh.is_some() {
            let kept = slot.as_mut().map_or(Ok(()), |left| left.keep(store));
            kept.map_err(|error| anyhow!(error.message(lang)))?;
            *slot = fresh;
        }
        Ok(is_recovered)
    }
}

/// The files that have unsaved work, apart from the player's own pack.
pub fn other_unsaved_files(store: &mut Store, lang: Lang) -> Vec<PathBuf> {
    let (mut paths, own) = (unsaved_files(store), own_path(store, lang).ok());
    paths.retain(|path| Some(path) != own.as_ref());
    paths
}

fn own_path(store: &Store, lang: Lang) -> Result<PathBuf> {
    let path = library::path_of(store, library::OWN_PACK);
    Ok(edited::locate(&path.map_err(|error| anyhow!(error.message(lang)))?))
}

fn read(path: &Path, overrides: Overrides, lang: Lang) -> Result<Original> {
    let Some(bytes) = edited::read(path, lang)? else { return Ok(Original::default()) };
    Original::read(bytes, overrides, &path.display().to_string(), lang)
}

impl Editor {
    /// What messages call the pack: the player's own goes by its title.
    pub fn name(&self) -> String {
        let is_own = self.path.file_stem().is_some_and(|stem| stem == library::OWN_PACK);
        match self.path.file_name() {
            Some(name) if !is_own || self.work.title.is_empty() => name.display().to_string(),
            _ => self.work.title.clone(),
        }
    }

    /// Goes back to the file as it is now. This can be undone.
    pub fn reload(&mut self, lang: Lang) -> Result<()> {
        let original = &self.work.original;
        let is_theirs = original.rewritten_as.get().is_none();
        let overrides = if is_theirs { original.overrides.clone() } else { Overrides::default() };
        self.go_back_to(read(&self.path, overrides, lang)?);
        Ok(())
    }

    /// Drops the work that was recovered, whatever has become of its file, but not the `copy` that
    /// the editor was opened for. This can be undone.
    pub fn discard(&mut self, copy: Option<Sheet>, lang: Lang) {
        if self.reload(lang).is_err() {
            self.go_back_to(Original::default());
        }
        copy.into_iter().for_each(|copy| self.take_copy(copy));
    }

    fn go_back_to(&mut self, original: Original) {
        let mut work = Work::of(original);
        if work.original.bytes.is_empty() {
            work.title.clone_from(&self.saved.title);
        }
        self.saved = work.clone();
        self.commit(work, self.place.index);
    }

    /// Whether closing it would lose anything: unsaved work, or an undo history.
    fn is_worth_keeping(&self) -> bool {
        let is_current = || {
            let on_disk = edited::read(&self.path, Lang::En).ok().flatten();
            on_disk.map(|bytes| work::fingerprint(&bytes)) == self.work.original.seen.get()
        };
        self.is_unsaved() || self.done.len() + self.undone.len() > 0 && is_current()
    }

    /// Shows `copy`, which goes to the end of the pack unless its board is there.
    fn take_copy(&mut self, copy: Sheet) {
        let (sheets, board) = (&self.work.sheets, copy.drawing.board());
        if let Some(index) = sheets.iter().position(|sheet| sheet.drawing.board() == board) {
            self.show(index);
            return;
        }
        let is_untouched = self.done.is_empty() && self.undone.is_empty();
        self.show(sheets.len() - 1);
        self.insert(vec![copy]);
        // Looking at a level is no work that could be lost.
        if is_untouched {
            self.saved = self.work.clone();
            self.done.clear();
        }
    }
}

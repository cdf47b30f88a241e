//! Finding and opening level packs.

use std::cell::OnceCell;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use tuibox_sokoban::{Entry, Level, LevelKey, MAX_INPUT, Pack, ReadOptions, Severity};

use super::Store;
use crate::text::{Lang, printable};

/// Where the classic menu Sokoban keeps its levels.
const CLASSIC_MAPS: &str = "data/maps.txt";

/// How to find a pack again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PackId {
    BuiltIn(String),
    /// An absolute path.
    File(PathBuf),
    /// Standard input or a pipe, which cannot be read twice.
    Stream,
}

impl PackId {
    /// The pack that a newcomer starts with.
    pub fn first() -> Self {
        Self::BuiltIn(Pack::BUILT_IN[0].to_owned())
    }

    /// The pack to go on to after this one.
    pub fn sequel(&self) -> Option<Self> {
        let Self::BuiltIn(name) = self else { return None };
        let next = Pack::BUILT_IN.iter().skip_while(|built_in| *built_in != name).nth(1)?;
        Some(Self::BuiltIn((*next).to_owned()))
    }

    /// Whether this can be stored, and will mean the same another day.
    pub fn is_lasting(&self) -> bool {
        match self {
            Self::BuiltIn(_) => true,
            Self::File(path) => path.to_str().is_some(),
            Self::Stream => false,
        }
    }

    /// A name that takes no reading of the pack.
    pub fn short_name(&self, lang: Lang) -> String {
        match self {
            Self::BuiltIn(name) => lang.built_in_pack(name).to_owned(),
            Self::File(path) => printable(&path.file_stem().unwrap_or_default().to_string_lossy()),
            Self::Stream => "-".to_owned(),
        }
    }
}

pub struct OpenPack {
    pub id: PackId,
    pub pack: Pack,
    /// What messages call it: the name or path that it was asked for by.
    name: String,
    /// Worked out when first needed, so that a huge pack opens at once.
    keys: Vec<OnceCell<Option<LevelKey>>>,
}

impl OpenPack {
    /// Opens a PACK of the command line. A pack's name wins over a file called the same.
    pub fn from_argument(store: &mut Store, argument: &Path, lang: Lang) -> Result<Rc<Self>> {
        match argument.to_str() {
            Some("-") => Self::read(PackId::Stream, argument, Ok(io::stdin().lock()), lang),
            Some(name) if Pack::BUILT_IN.contains(&name) => {
                Self::open(store, &PackId::BuiltIn(name.to_owned()), lang)
            }
            _ => {
                let path = fs::canonicalize(argument).ok().filter(|path| path.is_file());
                Self::read(
                    path.map_or(PackId::Stream, PackId::File),
                    argument,
                    File::open(argument),
                    lang,
                )
            }
        }
    }

    pub fn open(_store: &mut Store, id: &PackId, lang: Lang) -> Result<Rc<Self>> {
        match id {
            PackId::BuiltIn(name) => {
                let pack = Pack::built_in(name).ok_or_else(|| anyhow!(lang.no_such_pack(name)))?;
                Ok(Self::new(id.clone(), name.clone(), pack))
            }
            PackId::File(path) => Self::read(id.clone(), path, File::open(path), lang),
            PackId::Stream => Err(anyhow!(lang.no_such_pack("-"))),
        }
    }

    fn read(
        id: PackId,
        path: &Path,
        source: io::Result<impl Read>,
        lang: Lang,
    ) -> Result<Rc<Self>> {
        let mut bytes = Vec::new();
        source
            .and_then(|source| source.take(MAX_INPUT as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| anyhow!(lang.cannot_read(path.display(), &lang.io_reason(&error))))?;
        let name = path.display().to_string();
        let pack = Pack::read(&bytes, &ReadOptions::default())
            .map_err(|error| anyhow!(lang.in_file(&name, &lang.read_error(&error))))?;
        Ok(Self::new(id, name, pack))
    }

    fn new(id: PackId, name: String, pack: Pack) -> Rc<Self> {
        Rc::new(Self { id, name, keys: vec![OnceCell::new(); pack.entries().len()], pack })
    }

    /// The number of levels, broken ones included.
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    /// `None` for a level that cannot be played.
    pub fn key(&self, index: usize) -> Option<LevelKey> {
        *self
            .keys
            .get(index)?
            .get_or_init(|| self.pack.entries()[index].level().map(|level| level.key()))
    }

    pub fn entry(&self, index: usize, lang: Lang) -> Result<&Entry> {
        ensure!(
            index < self.len(),
            lang.no_such_level(index.saturating_add(1), &self.name, self.len())
        );
        Ok(&self.pack.entries()[index])
    }

    pub fn level(&self, index: usize, lang: Lang) -> Result<Level> {
        let unplayable = || {
            anyhow!(lang.level_unplayable(&self.name, index + 1, &self.why_unplayable(index, lang)))
        };
        self.entry(index, lang)?.level().ok_or_else(unplayable)
    }

    pub fn why_unplayable(&self, index: usize, lang: Lang) -> String {
        let problems = self.pack.entries().get(index).map_or(&[][..], Entry::problems);
        let errors = problems.iter().filter(|problem| problem.severity() == Severity::Error);
        errors.map(|problem| lang.problem_at_line(problem)).collect::<Vec<_>>().join("; ")
    }

    pub fn title(&self, lang: Lang) -> String {
        match (&self.id, self.pack.title()) {
            (PackId::BuiltIn(_), _) | (_, None) => self.id.short_name(lang),
            (_, Some(title)) => title.to_owned(),
        }
    }

    /// A level's title, less its own number, which is shown anyway.
    pub fn level_title(&self, index: usize, lang: Lang) -> Option<&str> {
        let entry = self.pack.entries().get(index)?;
        let translated = lang.level_note_keys().0.and_then(|key| entry.note(key));
        let title = translated.unwrap_or(entry.title());
        let numbered = title.strip_prefix("Level ").unwrap_or(title);
        match numbered.strip_prefix(&(index + 1).to_string()) {
            Some("") => None,
            Some(rest) if rest.starts_with(' ') => Some(rest.trim_start()),
            _ => Some(title),
        }
    }

    /// The level's number and title, as it starts.
    pub fn announcement(&self, index: usize, lang: Lang) -> String {
        match self.level_title(index, lang) {
            Some(title) => lang.level_titled(index + 1, title),
            None => lang.level_number(index + 1),
        }
    }

    /// The sentence that a teaching level comes with.
    pub fn tip(&self, index: usize, lang: Lang) -> Option<&str> {
        let entry = self.pack.entries().get(index)?;
        entry.note(lang.level_note_keys().1).or_else(|| entry.note(Lang::En.level_note_keys().1))
    }

    pub fn summary(&self, lang: Lang) -> PackSummary {
        let credit = match &self.id {
            PackId::BuiltIn(name) => lang.built_in_pack_about(name).to_owned(),
            _ => self.pack.author().unwrap_or(&self.name).to_owned(),
        };
        let keys = (0..self.len()).filter_map(|index| self.key(index)).collect();
        PackSummary {
            id: self.id.clone(),
            title: self.title(lang),
            credit,
            levels: self.len(),
            keys,
        }
    }
}

/// A pack as the browser lists it.
pub struct PackSummary {
    pub id: PackId,
    pub title: String,
    /// Who made it, or where it is from.
    pub credit: String,
    pub levels: usize,
    /// Those of the playable levels.
    pub keys: Vec<LevelKey>,
}

/// Every pack on offer. One that does not open is listed too, so that choosing it says why.
pub fn list(store: &mut Store, lang: Lang) -> Vec<PackSummary> {
    let built_in = Pack::BUILT_IN.iter().map(|&name| PackId::BuiltIn(name.to_owned()));
    let classic_maps = fs::canonicalize(CLASSIC_MAPS).ok().map(PackId::File);
    let summarize = |id: PackId| match OpenPack::open(store, &id, lang) {
        Ok(pack) => pack.summary(lang),
        Err(error) => {
            let (title, credit) = (id.short_name(lang), error.to_string());
            PackSummary { id, title, credit, levels: 0, keys: Vec::new() }
        }
    };
    built_in.chain(classic_maps).map(summarize).collect()
}

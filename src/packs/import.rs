//! Taking packs into the library.

mod mend;

use std::path::Path;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use tuibox_play::sokoban::packs::library::{self, Duplicate, Library};
use tuibox_play::sokoban::packs::{OpenPack, Overrides, PackId};
use tuibox_play::sokoban::{Progress, is_same_solution};
use tuibox_play::store::{Patience, Store};
use tuibox_play::text::Lang;
use tuibox_sokoban::{Pack, Solution};

use super::unpack::{self, Candidate};
use super::{browse, system};
use crate::packs::Sources;

/// Adds packs to the library, which it locks once there is one to add.
pub struct Importer {
    overrides: Overrides,
    patience: Patience,
    held: Option<(Library, Sources)>,
}

/// What became of one pack.
pub struct Intake {
    /// `None` if it has no playable level that is new, and so was not added.
    pub name: Option<String>,
    /// The pack of the library whose text it has put right.
    pub mended: Option<String>,
    /// For each level, where it was already.
    pub duplicates: Vec<Option<Duplicate>>,
    /// Numbered from 1.
    pub unplayable: Vec<usize>,
}

impl Importer {
    pub fn new(overrides: Overrides, patience: Patience) -> Self {
        Self { overrides, patience, held: None }
    }

    pub fn take(&mut self, candidate: &Candidate, store: &mut Store, lang: Lang) -> Result<Intake> {
        let (library, sources) = match &mut self.held {
            Some(held) => held,
            none => {
                let library = Library::lock(store, self.patience, lang)?.reserving(system::names());
                none.insert((with_all_packs(library, store, lang), Sources::load(store)))
            }
        };
        let keys = library::identify(&candidate.pack);
        let duplicates = library.duplicates(&keys);
        let unplayable: Vec<usize> = (1..=keys.len()).filter(|n| keys[n - 1].is_none()).collect();
        let is_news = unplayable.len() + duplicates.iter().flatten().count() < keys.len();
        let mended = match library.pack_with(&keys).filter(|_| self.overrides.encoding.is_some()) {
            Some(name) => {
                mend::text_of(store, name, &candidate.pack, lang)?.then(|| name.to_owned())
            }
            None => None,
        };
        let name =
            is_news.then(|| library.add(store, &candidate.name, &candidate.pack, &keys, lang));
        let name = name.transpose()?;
        // No pack takes these moves in, so they are kept by their level, unless they are there already.
        if name.is_none() && mended.is_none() {
            keep_new_moves(&candidate.pack, &duplicates, store, lang)?;
        }
        candidate.files.iter().for_each(|file| sources.add(file, &self.overrides));
        Ok(Intake { name, mended, duplicates, unplayable })
    }

    pub fn finish(self, store: &mut Store, lang: Lang) -> Result<()> {
        let Some((mut library, mut sources)) = self.held else { return Ok(()) };
        library.save(store);
        sources.save(store).map_err(|error| anyhow!(error.message(lang)))
    }
}

fn with_all_packs(mut library: Library, store: &mut Store, lang: Lang) -> Library {
    super::not_imported(store, lang).iter().for_each(|pack| library.count_in(pack));
    library
}

/// Keeps the solutions and saved positions of `pack` that the packs of its `duplicates` lack.
fn keep_new_moves(
    pack: &Pack,
    duplicates: &[Option<Duplicate>],
    store: &mut Store,
    lang: Lang,
) -> Result<()> {
    let (mut news, mut home) = (Vec::new(), None::<Rc<OpenPack>>);
    for (entry, duplicate) in pack.entries().iter().zip(duplicates) {
        let Some(Duplicate { pack: Some(id), index, .. }) = duplicate else { continue };
        if !entry.solutions().is_empty() && home.as_ref().is_none_or(|home| home.id != *id) {
            home = super::open(store, id, lang).ok();
        }
        let there = home.as_ref().and_then(|home| home.pack.entries().get(*index));
        let is_there = |new: &Solution| {
            let is_same = |old: &Solution| is_same_solution(old, new);
            there.is_some_and(|there| there.solutions().iter().any(is_same))
        };
        news.extend((!entry.solutions().iter().all(is_there)).then(|| entry.clone()));
    }
    if news.is_empty() {
        return Ok(());
    }
    let mut progress = Progress::default();
    progress.titled.refresh(store);
    progress.keep_moves(&Pack::new(news), false);
    progress.save(store).map_err(|error| anyhow!(error.message(lang)))
}

impl Intake {
    /// The pack that has its levels, or the first of them.
    fn home(&self) -> Option<PackId> {
        let known = || self.duplicates.iter().flatten().find_map(|it| it.pack.clone());
        self.name.clone().map(PackId::Imported).or_else(known)
    }
}

/// An import as the full screen tells it.
pub struct Summary {
    /// The first pack that has the levels.
    pub home: PackId,
    pub news: String,
    pub troubles: Vec<String>,
    /// How many levels came with moves.
    pub with_solutions: usize,
}

/// Imports every pack behind `path`. It is an error if the library has none of the levels afterwards.
pub fn all(store: &mut Store, path: &Path, overrides: &Overrides, lang: Lang) -> Result<Summary> {
    browse::require_quick(path, lang)?;
    let mut importer = Importer::new(overrides.clone(), Patience::Brief);
    let (mut added, mut known, mut troubles, mut with_solutions) =
        (Vec::new(), None, Vec::new(), 0);
    let mut duplicates = 0;
    let mut take = |candidate: Candidate, troubles: &mut Vec<String>| {
        let origin = candidate.origin.display().to_string();
        let intake = importer.take(&candidate, store, lang)?;
        if !intake.unplayable.is_empty() {
            let levels = lang.count_levels(intake.unplayable.len());
            troubles.push(lang.in_file(&origin, &lang.imported_unplayable(&levels)));
        }
        let (entries, title) = (candidate.pack.entries(), candidate.pack.title());
        with_solutions += entries.iter().filter(|entry| !entry.solutions().is_empty()).count();
        duplicates += intake.duplicates.iter().flatten().count();
        known = known.take().or(intake.home());
        added.extend(
            intake.name.map(|name| (title.unwrap_or(&name).to_owned(), name, entries.len())),
        );
        troubles.extend(candidate.remarks);
        Ok::<(), anyhow::Error>(())
    };
    unpack::each_pack(path, &overrides.options(lang), lang, &mut |candidate| {
        let candidate = candidate.map_err(|failure| anyhow!(failure.message(lang)));
        if let Err(error) = candidate.and_then(|candidate| take(candidate, &mut troubles)) {
            troubles.push(error.to_string());
        }
        Ok(())
    })?;
    troubles.extend(importer.finish(store, lang).err().map(|error| error.to_string()));

    let levels = lang.count_levels(added.iter().map(|(.., levels)| levels).sum());
    let (home, news) = match (&added[..], known) {
        ([(title, name, _)], _) => {
            (PackId::Imported(name.clone()), lang.imported_one(&levels, title))
        }
        ([(_, name, _), ..], _) => {
            (PackId::Imported(name.clone()), lang.imported_many(added.len(), &levels))
        }
        ([], Some(id)) => (id.clone(), lang.imported_already(&id.short_name(lang))),
        ([], None) => {
            // Opening it says more, such as that it can be read in two ways.
            browse::open_path(path, overrides, lang)?;
            return Err(anyhow!(troubles.into_iter().next().unwrap_or_default()));
        }
    };
    let known = (duplicates > 0 && !added.is_empty())
        .then(|| lang.imported_known(&lang.count_levels(duplicates)));
    let news = lang.sentences([news].into_iter().chain(known));
    Ok(Summary { home, news, troubles, with_solutions })
}

/// Takes the solutions behind `path` as the player's. Returns how many levels got a new best, and
/// the first pack that has one of the levels.
pub fn adopt(
    store: &mut Store,
    progress: &mut Progress,
    path: &Path,
    overrides: &Overrides,
    lang: Lang,
) -> Result<(usize, Option<PackId>)> {
    let mut library = with_all_packs(Library::load(store, lang), store, lang);
    let (mut improved, mut home) = (0, None);
    unpack::each_pack(path, &overrides.options(lang), lang, &mut |candidate| {
        // What cannot be read was reported by the import.
        let Ok(Candidate { pack, .. }) = candidate else { return Ok(()) };
        improved += progress.adopt(&pack);
        home = home.take().or_else(|| {
            library
                .duplicates(&library::identify(&pack))
                .into_iter()
                .flatten()
                .find_map(|duplicate| duplicate.pack)
        });
        Ok(())
    })?;
    Ok((improved, home))
}

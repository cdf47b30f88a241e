//! Runs a search on many levels at once, and delivers the results: what `solve` and `optimize` share.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use anyhow::{Result, anyhow, ensure};
use clap::ArgMatches;
use tuibox_sokoban::{Entry, Format, Level, Limits, Metric, Moves, Solution};

use super::long_run::{catch_interruption, progress_bar};
use super::output::note;
use super::solve_report::{Finding, Printer, Style, Verdict};
use super::{Answer, limits, pack_args};
use crate::store::check_writable;
use crate::store::packs::{OpenPack, PackId};
use crate::text::Lang;

const REFRESH: Duration = Duration::from_millis(100);

/// The search on one playable level, given its index in the pack.
pub type Search<'a> = &'a (dyn Fn(usize, &Level, Limits) -> Finding + Sync);

pub fn run(
    matches: &ArgMatches,
    pack: &OpenPack,
    indices: &[usize],
    search: Search,
    lang: Lang,
) -> Result<Answer> {
    let output = matches.get_one::<PathBuf>("output");
    let to_stdout = output.is_some_and(|path| path == Path::new("-"));
    ensure!(!(to_stdout && matches.get_flag("json")), lang.conflicting_arguments("-o -", "--json"));
    let written = output.map(|path| levels_to_write(path, pack, indices, lang)).transpose()?;
    let style = match output {
        _ if matches.get_flag("json") => Style::Json,
        _ if to_stdout => Style::Silent,
        Some(_) => Style::Counts,
        None => Style::Solutions,
    };

    let batch = Batch {
        entries: indices.iter().map(|&index| (index, &pack.pack.entries()[index])).collect(),
        search,
        begun: AtomicUsize::new(0),
        stop: catch_interruption()?,
    };
    let mut printer = Printer::new(pack, style, lang);
    let mut solutions = BTreeMap::new();
    let printed = batch.run(limits::share(matches, indices.len()), lang, |place, report| {
        let verdict = Verdict { index: indices[place], report };
        solutions.extend(
            verdict.solution().map(|moves| (verdict.index, (moves.clone(), verdict.optimal()))),
        );
        printer.level(&verdict)
    });

    // Even if nobody reads the results any more, the solutions are kept.
    if let Some(written) = written {
        let text = with_solutions(pack, &written, &solutions, lang)?;
        pack_args::deliver(&text, matches, lang)?;
    }
    printed?;
    printer.totals()?;
    if batch.stop.load(Relaxed) {
        note(&lang.solving_interrupted(batch.begun().min(indices.len()), indices.len()));
    }
    Ok((solutions.len() == indices.len()).into())
}

/// The levels that go in the file `path`. What would go wrong at the end goes wrong here instead.
fn levels_to_write(
    path: &Path,
    pack: &OpenPack,
    asked: &[usize],
    lang: Lang,
) -> Result<Vec<usize>> {
    if path != Path::new("-") {
        check_writable(path)
            .map_err(|error| anyhow!(lang.cannot_write(path.display(), &lang.io_reason(&error))))?;
    }
    let is_source = matches!(&pack.id,
        PackId::File(source) if same_file::is_same_file(source, path).unwrap_or(false));
    let indices = if is_source { (0..pack.len()).collect() } else { asked.to_vec() };
    with_solutions(pack, &indices, &BTreeMap::new(), lang)?;
    Ok(indices)
}

/// The levels at `indices` as a .sok, with the solutions that they had and the new ones.
fn with_solutions(
    pack: &OpenPack,
    indices: &[usize],
    solutions: &BTreeMap<usize, (Moves, Option<Metric>)>,
    lang: Lang,
) -> Result<String> {
    let title = |optimal| match optimal {
        None => "Solution",
        Some(Metric::Moves) => "Solution (fewest moves)",
        Some(_) => "Solution (fewest pushes)",
    };
    let mut selection = pack.pack.select(indices.iter().copied());
    for (entry, index) in selection.entries_mut().iter_mut().zip(indices) {
        let Some((moves, optimal)) = solutions.get(index) else { continue };
        let is_same = |old: &Solution| old.directions().into_iter().eq(moves.directions());
        if !entry.solutions().iter().any(is_same) {
            entry.add_solution(Solution::new(moves).with_title(title(*optimal)));
        }
    }
    pack_args::render(&selection, indices, Format::Sok, lang)
}

/// What the solving threads share.
struct Batch<'a> {
    entries: Vec<(usize, &'a Entry)>,
    search: Search<'a>,
    begun: AtomicUsize,
    stop: Arc<AtomicBool>,
}

impl Batch<'_> {
    fn begun(&self) -> usize {
        self.begun.load(Relaxed)
    }

    /// The next level's place among the entries, and its report unless it is unplayable.
    fn solve_next(&self, limits: &Limits) -> Option<(usize, Option<Finding>)> {
        let place = (!self.stop.load(Relaxed)).then(|| self.begun.fetch_add(1, Relaxed))?;
        let (index, entry) = self.entries.get(place)?;
        let report = entry.level().map(|level| {
            (self.search)(*index, &level, limits.clone().stop_flag(Arc::clone(&self.stop)))
        });
        Some((place, report))
    }

    /// Runs a thread for each of `shares`, and passes on each result once those before it are in.
    /// If that fails it stops the searches, but still passes on what they have found.
    fn run(
        &self,
        shares: Vec<Limits>,
        lang: Lang,
        mut on_result: impl FnMut(usize, Option<Finding>) -> io::Result<()>,
    ) -> io::Result<()> {
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            let mut spawned = Err(io::ErrorKind::Other.into());
            for limits in shares {
                let sender = sender.clone();
                let work = move || {
                    std::iter::from_fn(|| self.solve_next(&limits))
                        .try_for_each(|result| sender.send(result).ok())
                };
                // One thread is enough to get through all the levels.
                spawned = spawned.or(thread::Builder::new().spawn_scoped(scope, work).map(drop));
            }
            drop(sender);
            spawned?;

            let bar = progress_bar(self.entries.len() as u64);
            let (mut waiting, mut next, mut solved, mut passed_on) =
                (BTreeMap::new(), 0, 0, Ok(()));
            loop {
                match results.recv_timeout(REFRESH) {
                    Ok((place, report)) => {
                        let verdict = Verdict { index: place, report };
                        solved += usize::from(verdict.solution().is_some());
                        waiting.insert(place, verdict.report);
                        bar.inc(1);
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return passed_on,
                }
                bar.set_message(lang.solving_progress(bar.position(), self.entries.len(), solved));
                while let Some(report) = waiting.remove(&next) {
                    passed_on = passed_on.and(bar.suspend(|| on_result(next, report)));
                    self.stop.fetch_or(passed_on.is_err(), Relaxed);
                    next += 1;
                }
            }
        })
    }
}

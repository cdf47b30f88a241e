//! Runs a search on many levels at once, and delivers the results: what `solve` and `optimize` share.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use clap::ArgMatches;
use tuibox_sokoban::{Format, Level, Limits, Metric, Moves, Solution};

use super::crew::Crew;
use super::long_run::progress_bar;
use super::output::note;
use super::solve_report::{Finding, Printer, Style, Verdict};
use super::{Answer, limits, pack_args};
use crate::store::packs::{OpenPack, PackId};
use crate::text::Lang;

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
    let to_file = pack_args::check_output(matches, lang)?;
    let written = output.map(|path| levels_to_write(path, pack, indices, lang)).transpose()?;
    let style = match output {
        _ if matches.get_flag("json") => Style::Json,
        _ if to_file => Style::Counts,
        Some(_) => Style::Silent,
        None => Style::Solutions,
    };

    let (crew, bar) = (Crew::new(indices.len())?, progress_bar(indices.len() as u64));
    let (entries, solved) = (pack.pack.entries(), AtomicUsize::new(0));
    let show_progress = || {
        bar.set_message(lang.solving_progress(bar.position(), indices.len(), solved.load(Relaxed)))
    };
    let job = |place: usize, limits| {
        let index = indices[place];
        let report = entries[index].level().map(|level| search(index, &level, limits));
        let verdict = Verdict { index, report };
        solved.fetch_add(verdict.solution().is_some().into(), Relaxed);
        bar.inc(1);
        show_progress();
        verdict
    };
    show_progress();
    let mut printer = Printer::new(pack, style, lang);
    let mut solutions = BTreeMap::new();
    let printed = crew.run(limits::share(matches, indices.len()), &bar, job, |_, verdict| {
        solutions.extend(
            verdict.solution().map(|moves| (verdict.index, (moves.clone(), verdict.optimal()))),
        );
        bar.suspend(|| printer.level(&verdict))
    });

    // Even if nobody reads the results any more, the solutions are kept.
    if let Some(written) = written {
        let text = with_solutions(pack, &written, &solutions, lang)?;
        pack_args::deliver(&text, matches, lang)?;
    }
    printed?;
    printer.totals()?;
    if crew.is_stopped() {
        note(&lang.solving_interrupted(crew.begun(), indices.len()));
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
    let mut selection = pack.pack.select(indices.iter().copied());
    for (entry, index) in selection.entries_mut().iter_mut().zip(indices) {
        let Some((moves, optimal)) = solutions.get(index) else { continue };
        let is_same = |old: &Solution| old.directions().into_iter().eq(moves.directions());
        if !entry.solutions().iter().any(is_same) {
            entry.add_solution(Solution::found(moves, *optimal));
        }
    }
    pack_args::render(&selection, indices, Format::Sok, lang)
}

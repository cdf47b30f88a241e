//! Runs a search on many levels at once, and delivers the results: what `solve` and `optimize` share.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use clap::ArgMatches;
use tuibox_sokoban::{Format, Level, Limits, Metric, Moves, Solution};

use super::solve_report::{Finding, LevelResult, Printer, Style};
use super::{limits, pack_args};
use crate::cli::long_run::progress_bar;
use crate::cli::output::note;
use crate::cli::thread_pool::ThreadPool;
use crate::cli::{Answer, Context, out_file};
use crate::store::sokoban::packs::OpenPack;
use crate::text::Lang;

/// The search on one playable level, given its index in the pack.
pub type Search<'a> = &'a (dyn Fn(usize, &Level, Limits) -> Finding + Sync);

pub fn run(
    matches: &ArgMatches,
    pack: &OpenPack,
    indices: &[usize],
    search: Search,
    context: &Context,
) -> Result<Answer> {
    let lang = context.lang();
    let to_file = out_file::check(matches, lang)?;
    let replaces_source =
        out_file::path(matches).is_some_and(|path| pack.is_read_from(path, &context.store));
    let written: Vec<usize> =
        if replaces_source { (0..pack.len()).collect() } else { indices.into() };
    if out_file::is_given(matches) {
        // What would go wrong at the end goes wrong here instead.
        with_solutions(pack, &written, &BTreeMap::new(), lang)?;
    }
    let style = match out_file::is_given(matches) {
        _ if matches.get_flag("json") => Style::Json,
        _ if to_file => Style::Counts,
        true => Style::Silent,
        false => Style::Solutions,
    };

    let (pool, bar) = (ThreadPool::new(indices.len())?, progress_bar(indices.len() as u64));
    let (entries, solved) = (pack.pack.entries(), AtomicUsize::new(0));
    let show_progress = || {
        bar.set_message(lang.solving_progress(bar.position(), indices.len(), solved.load(Relaxed)))
    };
    let job = |place: usize, limits: &mut Limits| {
        let index = indices[place];
        let report = entries[index].level().map(|level| search(index, &level, limits.clone()));
        let result = LevelResult { index, report };
        solved.fetch_add(result.solution().is_some().into(), Relaxed);
        bar.inc(1);
        show_progress();
        result
    };
    show_progress();
    let mut printer = Printer::new(pack, style, lang);
    let mut solutions = BTreeMap::new();
    let shares = limits::share_in(&pool, matches, indices.len());
    let printed = pool.run(shares, &bar, job, |_, result| {
        solutions.extend(
            result.solution().map(|moves| (result.index, (moves.clone(), result.optimal()))),
        );
        bar.suspend(|| printer.level(&result))
    });

    // Even if nobody reads the results any more, the solutions are kept.
    if out_file::is_given(matches) {
        let text = with_solutions(pack, &written, &solutions, lang)?;
        out_file::deliver(&text, matches, lang)?;
    }
    printed?;
    printer.totals()?;
    if pool.is_stopped() {
        note(&lang.solving_interrupted(pool.begun(), indices.len()));
    }
    Ok(pack_args::best_answer(pack).max((solutions.len() == indices.len()).into()))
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

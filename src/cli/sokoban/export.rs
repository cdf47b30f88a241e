//! `tuibox sokoban export`

use anyhow::Result;
use clap::{ArgMatches, Command};
use tuibox_sokoban::{Entry, Solution, parse_moves};

use super::level_args;
use super::pack_args;
use super::solution_file::SolutionFile;
use crate::cli::output::note;
use crate::cli::{Answer, Context, out_file};
use crate::store::sokoban::Progress;
use crate::store::sokoban::packs::library;
use crate::text::Lang;

pub fn declare(command: Command, lang: Lang) -> Command {
    command
        .about(lang.about_sokoban_export())
        .args([level_args::pack(lang).required(true), out_file::declare(lang.about_output(), lang)])
        .args(pack_args::reading(lang))
}

pub fn run(matches: &ArgMatches, mut context: Context) -> Result<Answer> {
    let lang = context.lang();
    let opened = pack_args::open_pack(matches, &mut context)?;
    let file = SolutionFile::of(matches, &opened, &context)?;
    let mut progress = Progress::default();
    progress.refresh(&mut context.store);
    context.print_notices();

    let own = |entry: &Entry| own_solutions(entry, &progress).unwrap_or_default();
    match file {
        SolutionFile::Own(file) => out_file::deliver(file.with_solutions(own)?, matches, lang)?,
        SolutionFile::New(format) => {
            opened.require_memory(1, 0, lang)?;
            // Unsolved levels stay, so that every level keeps its number.
            let mut pack = opened.pack.clone();
            for entry in pack.entries_mut() {
                entry.clear_solutions();
                own(entry).into_iter().for_each(|solution| entry.add_solution(solution));
            }
            out_file::deliver(library::as_text(&pack, format, lang)?, matches, lang)?;
        }
    }
    note(&lang.exported(progress.solved_count(&opened), &lang.count_levels(opened.len())));
    Ok(pack_args::best_answer(&opened))
}

/// The best by moves, and the best by pushes if that is another, titled as .sok programs do.
fn own_solutions(entry: &Entry, progress: &Progress) -> Option<Vec<Solution>> {
    let level = entry.level()?;
    let best = progress.best(level.key())?;
    let titled = match best.by_moves.lurd == best.by_pushes.lurd {
        true => vec![("Solution", &best.by_moves)],
        false => vec![("Solution/Moves", &best.by_moves), ("Solution/Pushes", &best.by_pushes)],
    };
    let solutions = titled.into_iter().filter_map(|(title, solution)| {
        let replay = level.replay(parse_moves(&solution.lurd).ok()?).ok()?;
        let title = format!("{title} {}/{}", replay.moves().len(), replay.moves().pushes());
        replay.is_solved().then(|| Solution::new(replay.moves()).with_title(&title))
    });
    Some(solutions.collect())
}

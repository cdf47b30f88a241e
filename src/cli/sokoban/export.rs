//! `tuibox sokoban export`

use anyhow::Result;
use clap::{ArgMatches, Command};
use tuibox_sokoban::{Entry, Solution, parse_moves};

use super::level_args;
use super::pack_args;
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
    let mut pack = opened.pack.clone();
    let mut progress = Progress::default();
    progress.refresh(&mut context.store);
    context.print_notices();

    // Unsolved levels stay, so that every level keeps its number.
    let mut solved = 0;
    for entry in pack.entries_mut() {
        let own = own_solutions(entry, &progress).unwrap_or_default();
        solved += usize::from(!own.is_empty());
        entry.clear_solutions();
        own.into_iter().for_each(|solution| entry.add_solution(solution));
    }
    out_file::deliver(&library::as_sok(&pack, lang)?, matches, lang)?;
    note(&lang.exported(solved, &lang.count_levels(pack.entries().len())));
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

//! `tuibox sokoban optimize`

use std::collections::HashMap;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::{ArgMatches, Command};
use tuibox_play::sokoban::{Progress, shortest};
use tuibox_play::text::Lang;
use tuibox_sokoban::{Level, Limits, Objective, Optimizer, Outcome, Solution};

use super::solve::solve;
use super::solve_report::Finding;
use super::{batch, limits};
use crate::cli::sokoban::{level_args, pack_args};
use crate::cli::{Answer, Context, args, out_file};

const OBJECTIVES: [(&str, Objective); 4] = [
    ("pushes", Objective::Pushes),
    ("moves", Objective::Moves),
    ("box-lines", Objective::BoxLines),
    ("box-changes", Objective::BoxChanges),
];

pub fn declare(command: Command, lang: Lang) -> Command {
    command
        .about(lang.about_sokoban_optimize())
        .args([
            level_args::pack(lang).required(true),
            pack_args::levels(lang),
            args::option("moves", "LURD", lang.about_moves_to_shorten(), lang),
            args::option("by", "METRIC", lang.about_by(), lang)
                .value_parser(OBJECTIVES.map(|it| it.0))
                .ignore_case(true),
            out_file::declare(lang.about_solve_output(), lang),
        ])
        .args(limits::declare(lang))
        .arg(args::json(lang))
        .args(pack_args::reading(lang))
}

pub fn run(matches: &ArgMatches, mut context: Context) -> Result<Answer> {
    let (lang, time) = (context.lang(), limits::time(matches));
    let is_asked = |name: &str| {
        matches.get_one::<String>("by").is_some_and(|it| it.eq_ignore_ascii_case(name))
    };
    let objective =
        OBJECTIVES.iter().find(|it| is_asked(it.0)).map_or(Objective::Pushes, |it| it.1);
    let pack = pack_args::open_pack(matches, &mut context)?;
    let indices = pack_args::level_indices(matches, &pack, lang)?;
    ensure!(indices.len() == 1 || !matches.contains_id("moves"), lang.moves_need_one_level());
    let level = pack.pack.entries()[indices[0]].level().filter(|_| matches.contains_id("moves"));
    let given =
        level.map(|level| pack_args::legal_moves(matches, &pack, &level, lang)).transpose()?;

    let mut progress = Progress::default();
    progress.refresh(&mut context.store);
    context.print_notices();
    let entries = pack.pack.entries();
    let own = |&index: &usize| (index, progress.exported(&entries[index]));
    let own: HashMap<usize, Vec<Solution>> =
        indices.iter().map(own).filter(|it| !it.1.is_empty()).collect();

    let search = |index: usize, level: &Level, limits: Limits| {
        let began = Instant::now();
        // The optimizer would take moves that win and then undo the win, which `replay` does not.
        if given.as_ref().is_some_and(|replay| !replay.is_solved()) {
            return Finding { outcome: None, optimal: None, elapsed: began.elapsed(), nodes: 0 };
        }
        let stored = entries[index].solutions().iter().chain(own.get(&index).into_iter().flatten());
        let known = || shortest(level, stored.map(Solution::directions), objective);
        let (moves, nodes) =
            match given.as_ref().map(|replay| replay.moves().clone()).or_else(known) {
                Some(moves) => (moves, 0),
                None => match solve(level, None, limits.clone(), time) {
                    Finding { outcome: Some(Outcome::Solved(moves)), nodes, .. } => (moves, nodes),
                    unsolved => return unsolved,
                },
            };
        let limits = limits.time(time.saturating_sub(began.elapsed()));
        let optimized = Optimizer::new(level, &moves)
            .map(|optimizer| optimizer.by(objective).limits(limits).optimize());
        Finding {
            optimal: optimized
                .as_ref()
                .filter(|optimized| optimized.is_optimal())
                .and(objective.metric()),
            outcome: optimized.map(|optimized| Outcome::Solved(optimized.moves().clone())),
            elapsed: began.elapsed(),
            nodes,
        }
    };
    batch::run(matches, &pack, &indices, &search, &mut context)
}

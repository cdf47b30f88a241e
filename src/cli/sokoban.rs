//! `tuibox sokoban`: a file for each command, and what they share.

mod batch;
mod check;
mod convert;
mod edit;
mod export;
mod generate;
mod hint;
mod import;
mod level_args;
mod limits;
pub mod line_mode;
mod list;
mod narration;
mod optimize;
mod pack_args;
mod picture;
mod play;
mod position_report;
mod rate;
mod remove;
mod rename;
mod replay;
mod solution_file;
mod solve;
mod solve_report;

use super::Subcommand;

/// The first is the one that runs when none is named.
pub const COMMANDS: &[Subcommand] = &[
    ("play", play::declare, play::run),
    ("replay", replay::declare, replay::run),
    ("check", check::declare, check::run),
    ("convert", convert::declare, convert::run),
    ("import", import::declare, import::run),
    ("list", list::declare, list::run),
    ("rename", rename::declare, rename::run),
    ("remove", remove::declare, remove::run),
    ("export", export::declare, export::run),
    ("picture", picture::declare, picture::run),
    ("solve", solve::declare, solve::run),
    ("hint", hint::declare, hint::run),
    ("optimize", optimize::declare, optimize::run),
    ("rate", rate::declare, rate::run),
    ("generate", generate::declare, generate::run),
    ("edit", edit::declare, edit::run),
];

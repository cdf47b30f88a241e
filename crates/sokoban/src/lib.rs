//! Sokoban: the rules, the level formats, a solver, an optimizer, a coach and a generator.
//!
//! A [`Draft`] is any grid of cells. One that passes validation becomes a [`Level`], and a
//! [`Game`] plays it.
//!
//! ```
//! use tuibox_sokoban::{Direction, Game, Level};
//!
//! let level: Level = "#####\n#@$.#\n#####".parse()?;
//! let mut game = Game::new(level);
//! game.step(Direction::Right);
//! assert!(game.is_solved());
//! assert_eq!(game.moves().to_string(), "R");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Pack`] is the levels of a file in any [`Format`]. The [`Solver`] searches within [`Limits`],
//! and the [`Optimizer`] shortens what it finds.
//!
//! ```
//! use tuibox_sokoban::{Format, Limits, Optimizer, Outcome, Pack, ReadOptions, Solver};
//!
//! let pack = Pack::read(b"; First\n######\n#@$ .#\n######", &ReadOptions::default())?;
//! let level = pack.entries()[0].level().ok_or("it cannot be played")?;
//! let report = Solver::new(&level).limits(Limits::new().nodes(1000)).solve();
//! let Outcome::Solved(moves) = report.outcome() else { panic!() };
//! assert_eq!(Optimizer::new(&level, moves).unwrap().optimize().moves().pushes(), 2);
//! assert!(pack.write(Format::Slc)?.contains("First"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Level::advise`] gives [`Advice`] on a position. A [`Generator`] makes levels from a seed, each
//! with its [`Rating`].
//!
//! ```
//! use tuibox_sokoban::{Advice, Difficulty, Generator, Limits};
//!
//! let made = Generator::new(Difficulty::Easy, "any text").level(1, &Limits::new()).unwrap();
//! assert!(matches!(made.level().advise([], &Limits::new()), Ok(Advice::Solvable(_))));
//! ```
//!
//! With one thread, which is the default, it all runs on `wasm32-unknown-unknown`.

mod analysis;
mod built_in;
mod coach;
mod counts;
mod dice;
mod draft;
mod format;
mod game;
mod generator;
mod grid;
mod level;
mod moves;
mod optimizer;
mod orientation;
mod pack;
mod path;
mod position;
mod rating;
mod recover;
mod rules;
mod solve;
mod solver;
mod variant;

pub use analysis::{Cutoff, Deadlock, DeadlockKind};
pub use coach::{Advice, Hint, Loss, Plan};
pub use counts::{Counts, Objective};
pub use draft::{Cell, Draft, DraftError, MAX_SIDE};
pub use format::{MovesError, ReadError, ReadOptions, Unfit, WriteError, WriteReason, parse_moves};
pub use game::{Action, Game};
pub use generator::{Generated, Generator, Impossible};
pub use grid::{Direction, Square};
pub use level::{Fault, InvalidLevel, Level, LevelKey, Oddity, ParseLevelError};
pub use moves::{Metric, Move, Moves};
pub use optimizer::{Optimized, Optimizer};
pub use orientation::Orientation;
pub use pack::{
    Doubt, Encoding, Entry, Format, InputLimit, Legend, LegendError, MAX_DEPTH, MAX_INPUT,
    MAX_LEVELS, MAX_LINES, MAX_MOVES, MAX_OUTPUT, Pack, Problem, ProblemKind, Severity, Solution,
    UnknownName,
};
pub use path::Trips;
pub use position::Position;
pub use rating::{Difficulty, Rating, Unrated};
pub use recover::Reading;
pub use rules::{IllegalMove, Replay};
#[cfg(feature = "train")]
pub use solver::SolverTrainer;
pub use solver::{Limits, Outcome, Report, Solver};
pub use variant::Variant;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

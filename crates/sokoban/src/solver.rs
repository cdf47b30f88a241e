//! Solving levels: any solution as fast as possible, or a shortest one.

mod agenda;
mod aim;
mod arena;
mod ceiling;
mod cell;
mod configs;
mod crowding;
mod cues;
mod ends;
mod features;
mod fewest_pushes;
mod guide;
mod history;
mod limits;
mod listing;
mod model;
mod observer;
mod optimal;
mod packing;
mod perimeter;
mod portfolio;
mod puzzle;
mod shares;
#[cfg(test)]
mod soundness;
mod steps;
mod strategy;
#[cfg(feature = "train")]
mod train;
mod tree;
mod unpacking;

use web_time::Instant;

use self::fewest_pushes::Found;
pub(crate) use self::fewest_pushes::Rival;
pub use self::limits::Limits;
use self::puzzle::Puzzle;
#[cfg(feature = "train")]
pub use self::train::SolverTrainer;
use crate::analysis::{Allowance, Cutoff, Frame, Meter, with_width};
use crate::grid::Direction;
use crate::level::Level;
use crate::moves::{Metric, Moves};
use crate::position::Position;

/// The answer of a [`Solver`].
///
/// ```
/// use tuibox_sokoban::{Level, Outcome, Solver};
///
/// let level: Level = "#####\n#$@.#\n#####".parse()?;
/// assert_eq!(Solver::new(&level).solve().outcome(), &Outcome::Unsolvable);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// These moves solve it. They are proved shortest if [`Solver::optimal`] asked for that.
    Solved(Moves),
    /// It is proved that nothing solves it.
    Unsolvable,
    /// The search ended without an answer.
    Limit(Cutoff),
}

/// An [`Outcome`], and what it took.
///
/// ```
/// use tuibox_sokoban::{Level, Limits, Outcome, Solver};
///
/// let level: Level = "######\n#@ $.#\n######".parse()?;
/// let report = Solver::new(&level).limits(Limits::new().nodes(100)).solve();
/// assert!(matches!(report.outcome(), Outcome::Solved(_)) && report.nodes() <= 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    outcome: Outcome,
    nodes: u64,
    work: u64,
}

impl Report {
    /// The answer.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// How many positions were expanded.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Of the first thread, in the units of its meter.
    pub(crate) fn work(&self) -> u64 {
        self.work
    }
}

/// Searches for a solution to a level.
///
/// Which solution it finds may change between versions. Each one is replayed by the plain rules
/// before it is returned.
///
/// ```
/// use tuibox_sokoban::{Level, Metric, Outcome, Solver};
///
/// let level: Level = "######\n#    #\n#@$  #\n#   .#\n######".parse()?;
/// let report = Solver::new(&level).optimal(Metric::Moves).solve();
/// let Outcome::Solved(moves) = report.outcome() else { panic!("it has a solution") };
/// assert_eq!(moves.to_string(), "RRurD");
/// # Ok::<(), tuibox_sokoban::ParseLevelError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Solver<'a> {
    pub(crate) level: &'a Level,
    pub(crate) start: &'a Position,
    optimal: Option<Metric>,
    limits: Limits,
    seed: usize,
}

impl<'a> Solver<'a> {
    /// A search for any solution from the level's start, within the default [`Limits`].
    pub fn new(level: &'a Level) -> Self {
        Self { level, start: level.start(), optimal: None, limits: Limits::new(), seed: 0 }
    }

    /// A search from `position`, or `None` if that is not a position of `level`.
    ///
    /// A finished position needs no moves, except in a level that starts with every box on a goal:
    /// there a solution always has a push.
    pub fn from_position(level: &'a Level, position: &'a Position) -> Option<Self> {
        position.is_of(level).then(|| Self { start: position, ..Self::new(level) })
    }

    /// Accepts only a solution that is proved shortest in `metric`. That takes far longer.
    pub fn optimal(self, metric: Metric) -> Self {
        Self { optimal: Some(metric), ..self }
    }

    /// Sets the limits.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// A search for any solution is likely to find another with another `seed`.
    pub(crate) fn seed(self, seed: usize) -> Self {
        Self { seed, ..self }
    }

    /// Runs the search. One for the fewest pushes gives some of its work to a `rival`.
    pub(crate) fn search(&self, rival: Option<&mut dyn Rival>) -> Report {
        let allowance = Allowance {
            deadline: self.limits.time.and_then(|time| Instant::now().checked_add(time)),
            node_limit: self.limits.nodes,
            stop: self.limits.stop.as_deref(),
            ..Allowance::default()
        };
        let meter = &mut Meter::new(&allowance);
        let frame = Frame::new(self.level);
        let found = if self.start.has_box(self.start.player()) {
            // Only the level of a reverse game can start so.
            Ok(None)
        } else if self.start.misplaced() == 0 && !self.needs_push() {
            Ok(Some(Vec::new()))
        } else {
            with_width!(frame.words(), |N| self.directions::<N>(&frame, rival, meter))
                .unwrap_or(Err(Cutoff::Memory))
        };
        let outcome = match found {
            Ok(Some(directions)) => Outcome::Solved(self.replay(directions)),
            Ok(None) => Outcome::Unsolvable,
            Err(limit) => Outcome::Limit(limit),
        };
        Report { outcome, work: meter.work(), nodes: allowance.nodes.into_inner() }
    }

    fn needs_push(&self) -> bool {
        self.level.start().misplaced() == 0
    }

    // Inlined, all sizes would share one stack frame, as large as the largest needs.
    #[inline(never)]
    fn directions<const N: usize>(
        &self,
        frame: &Frame,
        rival: Option<&mut dyn Rival>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Direction>>, Cutoff> {
        let puzzle = Puzzle::<N>::new(self.level, self.start, frame);
        if puzzle.table_bytes() > self.limits.memory {
            return Err(Cutoff::Memory);
        }
        let trips = match self.optimal {
            Some(Metric::Moves) => {
                optimal::solve(&puzzle, Metric::Moves, self.limits.memory, meter)?
            }
            Some(Metric::Pushes) => {
                match fewest_pushes::solve(&puzzle, &self.limits, rival, meter)? {
                    Found::Own(trips) => trips,
                    Found::Rivals(moves) => return Ok(Some(moves.directions().collect())),
                }
            }
            None => portfolio::solve(&puzzle, &self.limits, self.seed, meter)?,
        };
        trips
            .map(|trips| steps::directions(self.level, self.start, frame, &puzzle, &trips, meter))
            .transpose()
    }

    /// The plain rules have the last word. Only a bug in the search can fail them.
    fn replay(&self, directions: Vec<Direction>) -> Moves {
        let mut position = self.start.clone();
        let moves: Option<Moves> =
            directions.into_iter().map(|direction| position.step(self.level, direction)).collect();
        moves
            .filter(|moves| position.misplaced() == 0 && (moves.pushes() > 0 || !self.needs_push()))
            .expect("the solver's moves solve the level")
    }
}

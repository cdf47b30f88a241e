//! What to tell a player who asks: whether the position can be solved, and how.

mod plan;
mod rejoin;

use web_time::Instant;

pub use self::plan::{Hint, Plan};
use self::rejoin::rejoin;
use crate::analysis::Deadlock;
use crate::grid::Direction;
use crate::level::Level;
use crate::moves::{Metric, Moves};
use crate::optimizer::Optimizer;
use crate::position::Position;
use crate::rules::IllegalMove;
use crate::solver::{Limits, Outcome, Solver};

/// A shortest solution makes the best hints, so it gets a first try of this many positions.
const SHORTEST_NODES: u64 = 1500;

/// The share of the time for finding a way onto a known solution, and then for shortening it.
const REJOIN_SHARE: f64 = 0.15;

/// The answer of [`Level::advise`].
///
/// ```
/// use tuibox_sokoban::{Advice, Direction::Right, Level, Limits};
///
/// let level: Level = "#####\n#@$.#\n#####".parse()?;
/// assert!(matches!(level.advise([], &Limits::new())?, Advice::Solvable(_)));
/// assert_eq!(level.advise([Right], &Limits::new())?, Advice::Solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Advice {
    /// The moves have solved the level.
    Solved,
    /// It can be solved from here.
    Solvable(Plan),
    /// It is proved that it cannot.
    Lost(Loss),
    /// The limits ended the search first.
    Unknown,
}

/// What is known about a lost position.
///
/// ```
/// use tuibox_sokoban::{Advice, Level, Limits, parse_moves};
///
/// let level: Level = "######\n#    #\n#@$  #\n#   .#\n######".parse()?;
/// let moves = parse_moves("RdrU")?;
/// let Advice::Lost(loss) = level.advise(moves, &Limits::new())? else { panic!() };
/// assert!(loss.deadlock().is_some());
/// assert_eq!(loss.rewind_to(), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Loss {
    deadlock: Option<Deadlock>,
    rewind: Option<Plan>,
    exact: bool,
}

impl Loss {
    /// What is wrong, if a quick test can tell.
    pub fn deadlock(&self) -> Option<&Deadlock> {
        self.deadlock.as_ref()
    }

    /// How many of the moves can stand: the most that are proved to leave the level solvable.
    /// `None` if not even the start is proved solvable.
    pub fn rewind_to(&self) -> Option<usize> {
        self.rewind.as_ref().map(|plan| plan.played)
    }

    /// Whether the move after [`rewind_to`](Self::rewind_to) is proved fatal.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// How to go on after rewinding.
    pub fn plan(&self) -> Option<&Plan> {
        self.rewind.as_ref()
    }
}

impl Level {
    /// Judges the position after `directions`. A time limit covers the whole call.
    ///
    /// ```
    /// use tuibox_sokoban::{Advice, Level, Limits, parse_moves};
    ///
    /// let level: Level = "######\n#    #\n#.$@ #\n#    #\n######".parse()?;
    /// let Advice::Lost(loss) = level.advise(parse_moves("dlUr")?, &Limits::new())? else { panic!() };
    /// assert_eq!((loss.rewind_to(), loss.is_exact()), (Some(2), true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advise(
        &self,
        directions: impl IntoIterator<Item = Direction>,
        limits: &Limits,
    ) -> Result<Advice, IllegalMove> {
        self.advise_with(directions, &[], limits)
    }

    /// Like [`advise`](Self::advise), with solutions that are `known` already. A position on one
    /// of them, or a few boxes off it, is answered even where the solver would fail.
    ///
    /// ```
    /// use tuibox_sokoban::{Advice, Level, Limits, Plan, parse_moves};
    ///
    /// let level: Level = "######\n#@ $.#\n######".parse()?;
    /// let known = Plan::new(&level, parse_moves("rR")?, 0).unwrap();
    /// let advice = level.advise_with([], &[known], &Limits::new().nodes(0))?;
    /// assert!(matches!(advice, Advice::Solvable(_)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advise_with(
        &self,
        directions: impl IntoIterator<Item = Direction>,
        known: &[Plan],
        limits: &Limits,
    ) -> Result<Advice, IllegalMove> {
        let replay = self.replay(directions)?;
        if replay.is_solved() {
            return Ok(Advice::Solved);
        }
        let coach =
            Coach { level: self, moves: replay.moves(), known, limits, began: Instant::now() };
        Ok(match coach.judge(coach.moves.len(), 1.0) {
            Solvability::Solvable(plan) => Advice::Solvable(plan),
            Solvability::Unknown => Advice::Unknown,
            Solvability::Lost => {
                Advice::Lost(coach.trace_loss(Deadlock::find(self, replay.position())))
            }
        })
    }
}

enum Solvability {
    Solvable(Plan),
    Lost,
    Unknown,
}

struct Coach<'a> {
    level: &'a Level,
    moves: &'a Moves,
    known: &'a [Plan],
    limits: &'a Limits,
    began: Instant,
}

impl Coach<'_> {
    /// Judges the position after the first `played` moves, in `share` of the time that is left.
    fn judge(&self, played: usize, share: f64) -> Solvability {
        let limits = |share| self.limits.rest(self.began, share);
        let own = || self.moves.directions().take(played);
        let Ok(replay) = self.level.replay(own()) else { return Solvability::Unknown };
        let position = replay.position();
        if Deadlock::find(self.level, position).is_some() {
            return Solvability::Lost;
        }
        let Some(solver) = Solver::from_position(self.level, position) else {
            return Solvability::Unknown;
        };
        let first_try =
            limits(share / 8.0).nodes(SHORTEST_NODES.min(self.limits.nodes.unwrap_or(u64::MAX)));
        let mut report = solver.clone().optimal(Metric::Pushes).limits(first_try).solve();
        if matches!(report.outcome(), Outcome::Limit(_)) {
            let (began, quick) = (Instant::now(), limits(share * REJOIN_SHARE));
            if let Some(rest) = rejoin(self.level, position, self.known, || quick.is_spent(began))
                && let Ok(whole) = self.level.replay(own().chain(rest))
            {
                let rest = whole.moves().iter().skip(played).collect();
                return self.plan(played, position, &rest, share * REJOIN_SHARE);
            }
            report = solver.limits(limits(share)).solve();
        }
        let rest = match report.outcome() {
            Outcome::Solved(rest) => rest,
            // Moves that go on after a win have passed through a position that needs none.
            Outcome::Unsolvable if position.misplaced() == 0 && replay.moves().pushes() > 0 => {
                return Solvability::Unknown;
            }
            Outcome::Unsolvable => return Solvability::Lost,
            Outcome::Limit(_) => return Solvability::Unknown,
        };
        self.plan(played, position, rest, share)
    }

    /// The first `played` moves, and then `rest` as short as `share` of the time can make it.
    fn plan(&self, played: usize, position: &Position, rest: &Moves, share: f64) -> Solvability {
        let tidied = Optimizer::from_position(self.level, position, rest)
            .map(|optimizer| optimizer.limits(self.limits.rest(self.began, share)).tidy());
        let own = self.moves.directions().take(played);
        let solution = self.level.replay(own.chain(tidied.as_ref().unwrap_or(rest).directions()));
        solution.map_or(Solvability::Unknown, |solution| {
            Solvability::Solvable(Plan { solution: solution.moves().clone(), played })
        })
    }

    /// Whatever leads to a solvable position is solvable, so the fatal push can be bracketed.
    fn trace_loss(&self, deadlock: Option<Deadlock>) -> Loss {
        // Walking changes nothing, so only the positions just before a push are candidates.
        let pushes = self.moves.iter().enumerate().filter(|(_, step)| step.is_push());
        let candidates: Vec<usize> = pushes.map(|(index, _)| index).collect();
        // Candidates below `low` are solvable, those from `lost` are not; `high` bounds the search.
        let (mut low, mut high, mut lost) = (0, candidates.len(), candidates.len());
        let (mut rewind, mut stride) = (None, 1);
        while low < high && !self.limits.is_spent(self.began) {
            // The mistake is usually recent, so the first looks are near the end.
            let probe = if rewind.is_none() {
                high.saturating_sub(stride).max(low)
            } else {
                (low + high) / 2
            };
            stride *= 2;
            match self.judge(candidates[probe], if high - low == 1 { 1.0 } else { 0.5 }) {
                Solvability::Solvable(plan) => (low, rewind) = (probe + 1, Some(plan)),
                Solvability::Lost => (high, lost) = (probe, probe),
                Solvability::Unknown => high = probe,
            }
        }
        Loss { deadlock, exact: rewind.is_some() && low == lost, rewind }
    }
}

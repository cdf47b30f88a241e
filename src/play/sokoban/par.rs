//! The pushes to beat.

use std::collections::HashMap;
use std::time::Duration;

use tuibox_sokoban::{Direction, Level, LevelKey, Limits, Metric, Optimizer, Outcome, Solver};

use super::LevelPlay;

/// Opening a level must stay light, so each of the two searches gets only this much.
const TIME: Duration = Duration::from_millis(100);
const MEMORY: usize = 4 << 20;
/// On a larger board they would not get past setting up.
const MOST_SQUARES: usize = 2500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub pushes: usize,
    /// Proved optimal, and not just the best known.
    pub proved: bool,
}

/// What it takes to work a level's par out.
#[derive(Debug)]
pub struct ParRequest {
    level: Level,
    stored: Vec<Vec<Direction>>,
    /// Whether one of them is known to have the fewest pushes.
    is_proved: bool,
}

impl ParRequest {
    pub fn new(play: &LevelPlay) -> Self {
        let solutions = play.pack.pack.entries()[play.index].solutions();
        let is_proved = play.pack.id.is_our_own()
            && solutions.iter().any(|solution| solution.claims_fewest(Metric::Pushes));
        let stored = solutions.iter().map(|solution| solution.directions()).collect();
        Self { level: play.level.clone(), stored, is_proved }
    }

    pub fn answer(&self, limits: Limits) -> Option<Par> {
        let (level, limits) = (&self.level, limits.time(TIME).memory(MEMORY));
        let replays =
            self.stored.iter().filter_map(|moves| level.replay(moves.iter().copied()).ok());
        let mut known =
            replays.filter(|replay| replay.is_solved()).map(|replay| replay.moves().pushes()).min();
        if !self.is_proved && level.width() * level.height() <= MOST_SQUARES {
            let solver = Solver::new(level).limits(limits.clone());
            if let Outcome::Solved(moves) = solver.clone().optimal(Metric::Pushes).solve().outcome()
            {
                return Some(Par { pushes: moves.pushes(), proved: true });
            }
            if let Outcome::Solved(moves) = solver.solve().outcome() {
                let found = Optimizer::new(level, moves)
                    .map(|optimizer| optimizer.limits(limits).tidy().pushes());
                known = known.into_iter().chain(found).min();
            }
        }
        known.map(|pushes| Par { pushes, proved: self.is_proved })
    }
}

/// What was found for each level that was opened in this run.
#[derive(Default)]
pub struct Pars(HashMap<LevelKey, Option<Par>>);

impl Pars {
    /// Whether the level has had its par worked out, or tried.
    pub fn was_tried(&self, level: LevelKey) -> bool {
        self.0.contains_key(&level)
    }

    pub fn set(&mut self, level: LevelKey, par: Option<Par>) {
        self.0.insert(level, par);
    }

    /// The par, given the pushes of `other` solutions that are known.
    pub(super) fn get(&self, level: LevelKey, other: impl Iterator<Item = usize>) -> Option<Par> {
        let found = self.0.get(&level).copied().flatten();
        let pushes = other.chain(found.map(|par| par.pushes)).min()?;
        Some(Par { pushes, proved: found.is_some_and(|par| par.proved) })
    }
}

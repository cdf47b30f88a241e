//! The pushes to beat.

use std::time::Duration;

use tuibox_sokoban::{Direction, Level, Limits, Metric, Optimizer, Outcome, Solver};

use super::{LevelPlay, Sokoban};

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
pub struct ParQuestion {
    level: Level,
    stored: Vec<Vec<Direction>>,
    /// Whether one of them is known to have the fewest pushes.
    is_proved: bool,
}

impl ParQuestion {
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

impl Sokoban {
    /// Whether the level in play has had its par worked out, or tried.
    pub fn has_tried_par(&self) -> bool {
        self.current.as_ref().is_none_or(|play| self.pars.contains_key(&play.key))
    }

    pub fn take_par(&mut self, par: Option<Par>) {
        if let Some(play) = &self.current {
            self.pars.insert(play.key, par);
        }
    }

    /// The par of the level in play. The player's own solutions and the hints' plan are known too.
    pub fn par(&self) -> Option<Par> {
        let play = self.current.as_ref()?;
        let found = self.pars.get(&play.key).copied().flatten();
        let own = self.progress.best(play.key).map(|best| best.by_pushes.pushes);
        let planned = self.plans.get(play.key).map(|plan| plan.solution().pushes());
        let pushes = found.map(|par| par.pushes).into_iter().chain(own).chain(planned).min()?;
        Some(Par { pushes, proved: found.is_some_and(|par| par.proved) })
    }
}

//! Looks for ever shorter solutions while the solver raises its bound on the fewest pushes. Where the
//! two meet is the optimum.

use super::cost::Cost;
use super::{BRIEF_PATIENCE, FRESH_NODES, Optimization, Optimizer};
use crate::counts::Objective;
use crate::dice::Dice;
use crate::level::Level;
use crate::moves::{Metric, Moves};
use crate::position::Position;
use crate::solver::{Limits, Outcome, Rival, Solver};

/// One turn in this many goes on shortening the best solution. The others try another.
const DEEPEN_EVERY: u64 = 4;

pub(crate) struct Challenger<'a> {
    level: &'a Level,
    start: &'a Position,
    best: Option<Moves>,
    turns: u64,
}

impl<'a> Challenger<'a> {
    pub fn new(level: &'a Level, start: &'a Position) -> Self {
        Self { level, start, best: None, turns: 0 }
    }
}

impl Rival for Challenger<'_> {
    fn take_turn(&mut self, limits: &Limits) -> u64 {
        let (turn, mut work) = (self.turns, 0);
        self.turns += 1;
        let is_first = self.best.is_none();
        if let Some(solver) = Solver::from_position(self.level, self.start).filter(|_| is_first) {
            let limits = limits.clone().nodes(FRESH_NODES * self.turns);
            let report = solver.seed(turn as usize).limits(limits).search(None);
            if let Outcome::Solved(moves) = report.outcome() {
                self.best = Some(moves.clone());
            }
            work = report.work();
        }
        let best = self.best.as_ref();
        let Some(job) = best.and_then(|it| Optimizer::from_position(self.level, self.start, it))
        else {
            return work;
        };
        let mut run =
            Optimization { dice: Dice::new(turn), work, ..Optimization::new(&job, limits) };
        if is_first || turn % DEEPEN_EVERY == 0 {
            let cost = Cost::steps(Objective::Pushes, Metric::Pushes);
            run.shorten_from(
                &job.solution,
                cost,
                1.0,
                BRIEF_PATIENCE * (1 + turn / DEEPEN_EVERY),
                &mut |_| {},
            );
        } else {
            run.try_another(turn as usize, &mut |_| {});
        }
        self.best = Some(run.best);
        run.work
    }

    fn best(&self) -> Option<&Moves> {
        self.best.as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Pack;

    #[test]
    fn each_turn_keeps_a_solution_that_is_no_longer() {
        let level = Pack::built_in("warehouses").unwrap().entries()[10].level().unwrap();
        let first = Solver::new(&level).solve();
        let Outcome::Solved(first) = first.outcome() else { panic!("it has a solution") };
        let (mut challenger, mut pushes) = (Challenger::new(&level, level.start()), first.pushes());
        for _ in 0..=DEEPEN_EVERY {
            assert!(challenger.take_turn(&Limits::new()) > 0);
            let best = challenger.best().unwrap();
            assert!(
                level.replay(best.directions()).unwrap().is_solved() && best.pushes() <= pushes
            );
            pushes = best.pushes();
        }
        assert!(pushes < first.pushes());
    }
}

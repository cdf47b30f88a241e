//! The fewest pushes. A ceiling starts at a lower bound, and goes up by two whenever it is proved that
//! no solution is that short. So the first solution under it is a shortest one.
//!
//! Three searches share the work. A* is best where the bound is far too low and the board is small.
//! The search for detours raises the ceiling, and the portfolio looks for a solution under it.

use super::configs::{Config, under_a_ceiling};
use super::features::Status;
use super::optimal::{self, AStar};
use super::portfolio::Portfolio;
use super::puzzle::{Puzzle, Trip};
use super::strategy::Shared;
use crate::analysis::{Cutoff, Meter};
use crate::moves::Metric;

/// A* has this much work to itself, which is enough for most small levels.
const HEAD_START: u64 = 1_000_000;
const TURN: u64 = 100_000;
/// The positions that the first search for detours under a ceiling may look at.
const FIRST_BUDGET: usize = 256;
/// Past this many pushes only A* runs, since the others count them in 16 bits.
const HIGHEST_CEILING: u32 = 20_000;

pub(super) fn solve<const N: usize>(
    puzzle: &Puzzle<N>,
    memory: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<Trip>>, Cutoff> {
    let suits = puzzle.trip_cap().is_none() && puzzle.start.boxes != puzzle.goals;
    match suits.then(|| raise_ceiling(puzzle, memory, meter)).transpose()? {
        Some(Finding::Answer(answer)) => Ok(answer),
        _ => optimal::solve(puzzle, Metric::Pushes, memory, meter),
    }
}

/// It stops short of an answer where the level is past what a ceiling can count.
fn raise_ceiling<const N: usize>(
    puzzle: &Puzzle<N>,
    memory: usize,
    meter: &mut Meter,
) -> Result<Finding, Cutoff> {
    let mut shared = Shared::new(puzzle, memory);
    let mut a_star = AStar::new(puzzle, Metric::Pushes, memory, meter)?;
    match a_star.run(&mut shared.pushing, HEAD_START, memory, meter)? {
        Status::Solved(trips) => return Ok(Finding::Answer(Some(trips))),
        Status::Exhausted => return Ok(Finding::Answer(None)),
        Status::Paused => {}
    }
    let Some(mut pushes) = shared.add_ceilings(meter)? else { return Ok(Finding::AtLeast(0)) };
    // The rest is for the search for detours, whose open positions are counted nowhere.
    let memory = memory - memory / 8;
    let mut race = Race { puzzle, memory, shared, a_star, leader: Leader::Detours };
    while pushes < HIGHEST_CEILING {
        match race.under(pushes, meter)? {
            Finding::AtLeast(more) => pushes = more,
            answer => return Ok(answer),
        }
    }
    Ok(Finding::AtLeast(pushes))
}

enum Finding {
    /// A shortest solution, or `None` if there is no solution.
    Answer(Option<Vec<Trip>>),
    /// No solution has fewer pushes.
    AtLeast(u32),
}

/// The search that raised the ceiling last. It is likely to do so again, and gets most of the work.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Leader {
    Detours,
    AStar,
    /// The portfolio's config with this number.
    Config(usize),
}

impl Leader {
    /// The shares of A*, of the search for detours, and of the portfolio.
    fn shares(self) -> [u64; 3] {
        match self {
            Self::Detours => [1, 2, 3],
            Self::AStar => [14, 2, 3],
            Self::Config(_) => [2, 2, 16],
        }
    }
}

struct Race<'a, const N: usize> {
    puzzle: &'a Puzzle<N>,
    memory: usize,
    shared: Shared<'a, N>,
    a_star: AStar<'a, N>,
    leader: Leader,
}

impl<const N: usize> Race<'_, N> {
    /// Finds a solution of so many `pushes`, or proves that there is none.
    fn under(&mut self, pushes: u32, meter: &mut Meter) -> Result<Finding, Cutoff> {
        let Self { puzzle, memory, shared, a_star, leader } = self;
        shared.set_ceilings(pushes);
        let configs = under_a_ceiling().enumerate().map(|(number, mut config)| {
            if *leader == Leader::Config(number) {
                config.most_cost = Config::FAVOURED;
            }
            (number, config)
        });
        let mut portfolio = Portfolio::new(configs, puzzle, true);
        let (shares, mut work, mut budget) = (leader.shares(), [0; 3], FIRST_BUDGET);
        loop {
            let before = meter.work();
            let [a_star_had, detours_had, portfolio_had] =
                [0, 1, 2].map(|it| work[it] / shares[it]);
            if a_star_had <= detours_had.min(portfolio_had) {
                let held = portfolio.bytes() + shared.bytes() - shared.pushing.bytes();
                match a_star.run(&mut shared.pushing, TURN, memory.saturating_sub(held), meter)? {
                    Status::Solved(trips) => return Ok(Finding::Answer(Some(trips))),
                    Status::Exhausted => return Ok(Finding::Answer(None)),
                    Status::Paused => work[0] += meter.work() - before,
                }
                if a_star.bound() > pushes as usize {
                    // Its first bounds come cheaply on any level.
                    *leader = if before > 2 * HEAD_START { Leader::AStar } else { Leader::Detours };
                    return Ok(Finding::AtLeast(a_star.bound() as u32));
                }
            } else if detours_had <= portfolio_had {
                for ceiling in shared.ceilings.iter_mut().flatten() {
                    if ceiling.is_too_low(budget, meter)? {
                        *leader = Leader::Detours;
                        return Ok(Finding::AtLeast(pushes + 2));
                    }
                }
                budget = budget.saturating_mul(2);
                // A search that found a way through is over at once, and need not be repeated soon.
                work[1] += (meter.work() - before).max(work[1]).max(TURN);
            } else {
                match portfolio.take_turn(shared, memory.saturating_sub(a_star.bytes()), meter)? {
                    Status::Solved(trips) => return Ok(Finding::Answer(Some(trips))),
                    Status::Exhausted => {
                        *leader = Leader::Config(portfolio.last);
                        return Ok(Finding::AtLeast(pushes + 2));
                    }
                    Status::Paused => work[2] += meter.work() - before,
                }
            }
        }
    }
}

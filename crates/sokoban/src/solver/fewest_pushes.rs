//! The fewest pushes. A ceiling starts at a lower bound, and goes up by two whenever it is proved that
//! no solution is that short. So the first solution under it is a shortest one.
//!
//! Three searches share the work. A* is best where the bound is far too low and the board is small.
//! The search for detours raises the ceiling, and the portfolio looks for a solution under it.
//! So may a rival, which proves nothing itself.

use web_time::Instant;

use super::configs::{Config, under_a_ceiling};
use super::features::Status;
use super::limits::Limits;
use super::optimal::{self, AStar};
use super::portfolio::Portfolio;
use super::puzzle::{Puzzle, Trip};
use super::strategy::Shared;
use crate::analysis::{Cutoff, Meter};
use crate::moves::{Metric, Moves};

/// A* has this much work to itself, which is enough for most small levels.
const HEAD_START: u64 = 1_000_000;
const TURN: u64 = 100_000;
/// The positions that the first search for detours under a ceiling may look at.
const FIRST_BUDGET: usize = 256;
/// Past this many pushes only A* runs, since the others count them in 16 bits.
const HIGHEST_CEILING: u32 = 20_000;

/// The work before a rival has its first turn, which is long.
const RIVALS_WAIT: u64 = 15_000_000;
/// A rival gets the work divided by this, and less for each push that it has too many and for each
/// turn that has not shortened its solution.
const RIVALS_SHARE: u64 = 2;
/// The memory is divided by this for what is counted nowhere: the open positions of the search for
/// detours, or a rival's turn.
const SCRATCH_SHARE: usize = 8;

/// Finds ever shorter solutions.
pub(crate) trait Rival {
    /// Returns the work that it took.
    fn take_turn(&mut self, limits: &Limits) -> u64;

    fn best(&self) -> Option<&Moves>;
}

pub(super) enum Found {
    /// A shortest solution, or `None` if there is no solution.
    Own(Option<Vec<Trip>>),
    Rivals(Moves),
}

pub(super) fn solve<const N: usize>(
    puzzle: &Puzzle<N>,
    limits: &Limits,
    rival: Option<&mut dyn Rival>,
    meter: &mut Meter,
) -> Result<Found, Cutoff> {
    let suits = puzzle.trip_cap().is_none() && puzzle.start.boxes != puzzle.goals;
    match suits.then(|| raise_ceiling(puzzle, limits, rival, meter)).transpose()? {
        Some(Finding::Answer(answer)) => Ok(answer),
        _ => optimal::solve(puzzle, Metric::Pushes, limits.memory, meter).map(Found::Own),
    }
}

/// It stops short of an answer where the level is past what a ceiling can count.
fn raise_ceiling<const N: usize>(
    puzzle: &Puzzle<N>,
    limits: &Limits,
    rival: Option<&mut dyn Rival>,
    meter: &mut Meter,
) -> Result<Finding, Cutoff> {
    let memory = limits.memory;
    let mut shared = Shared::new(puzzle, memory);
    let mut a_star = AStar::new(puzzle, Metric::Pushes, memory, meter)?;
    match a_star.run(&mut shared.pushing, HEAD_START, memory, meter)? {
        Status::Solved(trips) => return Ok(Finding::own(Some(trips))),
        Status::Exhausted => return Ok(Finding::own(None)),
        Status::Paused => {}
    }
    let Some(mut pushes) = shared.add_ceilings(meter)? else { return Ok(Finding::AtLeast(0)) };
    let limits = limits.clone().threads(1).memory(memory / SCRATCH_SHARE);
    let (memory, leader) = (memory - limits.memory, Leader::Detours);
    let mut race = Race { puzzle, memory, shared, a_star, leader };
    let mut rival = rival.map(|rival| Rivalry { rival, limits, paid: 0, idle_turns: 0 });
    while pushes < HIGHEST_CEILING {
        match race.under(pushes, &mut rival, meter)? {
            Finding::AtLeast(more) => pushes = more,
            answer => return Ok(answer),
        }
    }
    Ok(Finding::AtLeast(pushes))
}

enum Finding {
    Answer(Found),
    /// No solution has fewer pushes.
    AtLeast(u32),
}

impl Finding {
    fn own(trips: Option<Vec<Trip>>) -> Self {
        Self::Answer(Found::Own(trips))
    }
}

struct Rivalry<'r> {
    rival: &'r mut dyn Rival,
    limits: Limits,
    /// What its work has counted for.
    paid: u64,
    idle_turns: u64,
}

impl Rivalry<'_> {
    /// Gives the rival a turn if it is due, and returns its solution if that has only so many `pushes`.
    fn meets(&mut self, pushes: u32, meter: &mut Meter) -> Result<Option<&Moves>, Cutoff> {
        let extra = |rival: &dyn Rival| {
            rival.best().map(|it| it.pushes().saturating_sub(pushes as usize) as u64)
        };
        let before = extra(self.rival);
        if before != Some(0) && RIVALS_WAIT + self.paid < meter.work() {
            let time =
                meter.allowance.deadline.map(|it| it.saturating_duration_since(Instant::now()));
            let work = self.rival.take_turn(&Limits { time, nodes: None, ..self.limits.clone() });
            let after = extra(self.rival);
            self.idle_turns = if after == before { self.idle_turns + 1 } else { 0 };
            self.paid += work.max(TURN)
                * (RIVALS_SHARE + (self.idle_turns + after.unwrap_or(0).min(32)) / 6);
            meter.spend(work as usize)?;
        }
        Ok(self.rival.best().filter(|best| best.pushes() == pushes as usize))
    }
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
    fn under(
        &mut self,
        pushes: u32,
        rival: &mut Option<Rivalry>,
        meter: &mut Meter,
    ) -> Result<Finding, Cutoff> {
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
            if let Some(rival) = rival
                && let Some(moves) = rival.meets(pushes, meter)?
            {
                return Ok(Finding::Answer(Found::Rivals(moves.clone())));
            }
            let before = meter.work();
            let [a_star_had, detours_had, portfolio_had] =
                [0, 1, 2].map(|it| work[it] / shares[it]);
            if a_star_had <= detours_had.min(portfolio_had) {
                let held = portfolio.bytes() + shared.bytes() - shared.pushing.bytes();
                match a_star.run(&mut shared.pushing, TURN, memory.saturating_sub(held), meter)? {
                    Status::Solved(trips) => return Ok(Finding::own(Some(trips))),
                    Status::Exhausted => return Ok(Finding::own(None)),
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
                    Status::Solved(trips) => return Ok(Finding::own(Some(trips))),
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

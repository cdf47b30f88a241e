//! Any solution, fast: several strategies side by side, each starting afresh now and then.
//!
//! Which strategy suits a level is hard to tell, and how long one takes varies wildly with how it
//! breaks ties. So all of them get turns, and each attempt is followed by a longer one.

use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::aim::Priority;
use super::features::Status;
use super::limits::Limits;
use super::packing::Style;
use super::puzzle::{Puzzle, Trip};
use super::strategy::{Attempt, Shared, Strategy, Turn};
use super::tree::discard;
use super::unpacking::Exits;
use crate::analysis::{Cutoff, Meter, Way};

/// A strategy and how it is scheduled.
#[derive(Clone, Copy)]
pub(super) struct Config {
    strategy: Strategy,
    /// Its share of the work.
    pub weight: u64,
    /// How many times longer each attempt is than the last.
    growth: u64,
    /// Whether its searches keep near their last moves. Such a search proves nothing.
    is_local: bool,
}

impl Config {
    const fn new(strategy: Strategy, weight: u64, growth: u64) -> Self {
        Self { strategy, weight, growth, is_local: false }
    }

    const fn local(strategy: Strategy, weight: u64) -> Self {
        Self { strategy, weight, growth: 2, is_local: true }
    }
}

const CAREFUL: Style = Style { foresight: usize::MAX, fine_cells: false, keeps_clear: true };
const THOROUGH: Style = Style { foresight: usize::MAX, fine_cells: true, keeps_clear: false };
const HASTY: Style = Style { foresight: 4, fine_cells: true, keeps_clear: true };
const BLIND: Style = Style { foresight: 0, fine_cells: false, keeps_clear: false };

pub(super) const CONFIGS: [Config; 14] = [
    // Narrow levels need a nearly exhaustive search, so this one is hardly ever restarted.
    Config::new(Strategy::BothEnds(Priority::Distance), 2, 1000),
    Config::new(Strategy::Plan(Exits::Store, THOROUGH), 3, 3),
    Config::new(Strategy::Rendezvous(Way::Push, Priority::Open), 2, 3),
    Config::new(Strategy::Rendezvous(Way::Pull, Priority::Placed), 2, 3),
    Config::new(Strategy::Plan(Exits::Any, HASTY), 2, 3),
    Config::new(Strategy::Plan(Exits::Store, CAREFUL), 2, 2),
    Config::new(Strategy::BothEnds(Priority::Placed), 1, 4),
    Config::new(Strategy::Plan(Exits::Far, HASTY), 2, 2),
    Config::new(Strategy::Rendezvous(Way::Pull, Priority::Distance), 1, 2),
    Config::new(Strategy::Rendezvous(Way::Push, Priority::Placed), 1, 2),
    Config::new(Strategy::Plan(Exits::Store, HASTY), 2, 2),
    Config::new(Strategy::Rendezvous(Way::Pull, Priority::Open), 1, 2),
    Config::new(Strategy::BothEnds(Priority::Open), 1, 4),
    Config::new(Strategy::Plan(Exits::Any, BLIND), 1, 3),
];

/// Added on a large board, where listing every box's trips is slow and most levels are roomy.
const SWEEP: Config = Config::new(Strategy::Sweep, 24, 3);

/// Added from [`MANY_BOXES`] on, where moves in distant places multiply each other.
const LOCAL: [Config; 4] = [
    Config::local(Strategy::Plan(Exits::Store, THOROUGH), 3),
    Config::local(Strategy::Rendezvous(Way::Push, Priority::Open), 3),
    Config::local(Strategy::Rendezvous(Way::Pull, Priority::Placed), 3),
    Config::local(Strategy::Plan(Exits::Any, HASTY), 3),
];
const MANY_BOXES: usize = 20;
/// Up to this many boxes, the search that is hardly restarted gets [`EXHAUSTIVE_WEIGHT`].
const FEW_BOXES: usize = 16;
const EXHAUSTIVE_WEIGHT: u64 = 10;

/// The work of a turn for each unit of weight. Turns start short, for the sake of easy levels.
const FIRST_TURN: u64 = 10_000;
const LONGEST_TURN: u64 = 250_000;
/// A turn is this fraction of all the work so far.
const TURNS_SO_FAR: u64 = 200;
const FIRST_LIFETIME: u64 = 500_000;
/// A thread needs this much memory to be of any use.
const THREAD_BYTES: usize = 16 << 20;
/// The search ends once this many attempts have run out of memory without progress.
const MAX_EVICTIONS: usize = 32;
/// An attempt that expanded this many positions before memory ran out counts as progress.
const PROMISING_NODES: u32 = 1000;

type Answer = Result<Option<Vec<Trip>>, Cutoff>;

/// A solution, or `None` if there is none.
pub(super) fn solve<const N: usize>(
    puzzle: &Puzzle<N>,
    limits: &Limits,
    meter: &mut Meter,
) -> Answer {
    let affordable = limits.memory / (THREAD_BYTES + 2 * puzzle.table_bytes());
    let threads = limits.threads.min(affordable).max(1);
    let allowance = meter.allowance;
    let work = |thread: usize, meter: &mut Meter| {
        let answer = work_through(puzzle, thread, threads, limits.memory / threads, meter);
        allowance.finished.fetch_or(answer.is_ok(), Relaxed);
        answer
    };
    let answer = thread::scope(|scope| {
        let spawn = |thread| {
            let job = move || work(thread, &mut Meter::new(allowance));
            thread::Builder::new().spawn_scoped(scope, job).ok()
        };
        let others: Vec<_> = (1..threads).filter_map(spawn).collect();
        let own = work(0, meter);
        others.into_iter().fold(own, |answer, other| {
            let other = other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            if answer.is_ok() { answer } else { other }
        })
    });
    allowance.finished.store(false, Relaxed);
    answer
}

/// A config and its current attempt.
struct Lane<'a, const N: usize> {
    config: Config,
    number: usize,
    seed: u64,
    lifetime: u64,
    attempt: Attempt<'a, N>,
    work: u64,
}

impl<const N: usize> Lane<'_, N> {
    fn new(config: Config, number: usize, puzzle: &Puzzle<N>) -> Self {
        let lifetime = FIRST_LIFETIME.max(puzzle.least_work());
        let seed = (number as u64) << 16;
        let attempt = Attempt::new(config.strategy, config.is_local, seed, lifetime);
        Self { config, number, seed, lifetime, attempt, work: 0 }
    }

    fn restart(&mut self, growth: u64) {
        self.seed += 1;
        self.lifetime = self.lifetime.saturating_mul(growth);
        self.attempt =
            Attempt::new(self.config.strategy, self.config.is_local, self.seed, self.lifetime);
    }
}

fn configs<const N: usize>(puzzle: &Puzzle<N>) -> Vec<Config> {
    let (boxes, mut usual) = (puzzle.goals.len(), CONFIGS);
    if boxes <= FEW_BOXES {
        usual[0].weight = EXHAUSTIVE_WEIGHT;
    }
    let sweep = puzzle.trip_cap().map(|_| SWEEP);
    let local = LOCAL.into_iter().filter(|_| boxes >= MANY_BOXES);
    sweep.into_iter().chain(usual).chain(local).collect()
}

/// Runs one thread's share of the configs. Threads beyond those repeat them with other seeds.
fn work_through<const N: usize>(
    puzzle: &Puzzle<N>,
    thread: usize,
    threads: usize,
    memory: usize,
    meter: &mut Meter,
) -> Answer {
    let configs = configs(puzzle);
    let numbers = (thread..configs.len().max(threads)).step_by(threads);
    let mut portfolio = Portfolio::new(numbers.map(|it| (it, configs[it % configs.len()])), puzzle);
    let mut shared = Shared::new(puzzle, memory);
    loop {
        match portfolio.take_turn(&mut shared, memory, meter)? {
            Status::Solved(trips) => return Ok(Some(trips)),
            Status::Exhausted => return Ok(None),
            Status::Paused => {}
        }
    }
}

/// The attempts that share a thread.
pub(super) struct Portfolio<'a, const N: usize> {
    lanes: Vec<Lane<'a, N>>,
    evictions: usize,
    /// The number of the config that had the last turn.
    pub last: usize,
}

impl<'a, const N: usize> Portfolio<'a, N> {
    /// Each config comes with the number that its seeds are made of.
    pub fn new(configs: impl Iterator<Item = (usize, Config)>, puzzle: &Puzzle<N>) -> Self {
        let lanes = configs.map(|(number, config)| Lane::new(config, number, puzzle)).collect();
        Self { lanes, evictions: 0, last: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.lanes.iter().map(|lane| lane.attempt.bytes()).sum()
    }

    /// Gives a turn to the attempt that is furthest behind its share.
    pub fn take_turn(
        &mut self,
        shared: &mut Shared<'a, N>,
        memory: usize,
        meter: &mut Meter,
    ) -> Result<Status, Cutoff> {
        // The rest is for the allocator's slack, and for tables that are made during a turn.
        let free = (memory - memory / 8).saturating_sub(shared.bytes() + self.bytes());
        let (is_full, lanes) = (free < memory / 8, self.lanes.iter_mut());
        let lane = match is_full {
            true => lanes.max_by_key(|lane| lane.attempt.bytes()),
            false => lanes.min_by_key(|lane| lane.work / lane.config.weight),
        };
        let Some(lane) = lane.filter(|_| self.evictions < MAX_EVICTIONS) else {
            return Err(Cutoff::Memory);
        };

        let before = meter.work();
        let work = (before / TURNS_SO_FAR).clamp(FIRST_TURN, LONGEST_TURN) * lane.config.weight;
        let status = match is_full {
            true => Err(Cutoff::Memory),
            false => lane.attempt.advance(shared, Turn { work, more_bytes: free }, meter),
        };
        lane.work += meter.work() - before;
        self.last = lane.number;
        match status {
            Ok(Status::Paused) if lane.attempt.is_spent() => lane.restart(lane.config.growth),
            Err(Cutoff::Memory) => {
                // With a deadline to end the search, attempts that get some way are restarted freely.
                let hopeful =
                    meter.allowance.deadline.is_some() && lane.attempt.nodes() > PROMISING_NODES;
                self.evictions += usize::from(!hopeful);
                lane.restart(1);
            }
            status => return status,
        }
        Ok(Status::Paused)
    }
}

impl<const N: usize> Drop for Portfolio<'_, N> {
    fn drop(&mut self) {
        let bytes = self.bytes();
        let searches = self.lanes.drain(..).flat_map(|lane| lane.attempt.into_searches());
        discard(searches.collect::<Vec<_>>(), bytes);
    }
}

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
struct Config {
    strategy: Strategy,
    /// Its share of the work.
    weight: u64,
    /// How many times longer each attempt is than the last.
    growth: u64,
}

const CAREFUL: Style = Style { foresight: usize::MAX, fine_cells: false, keeps_clear: true };
const THOROUGH: Style = Style { foresight: usize::MAX, fine_cells: true, keeps_clear: false };
const HASTY: Style = Style { foresight: 4, fine_cells: true, keeps_clear: true };
const BLIND: Style = Style { foresight: 0, fine_cells: false, keeps_clear: false };

const CONFIGS: [Config; 14] = [
    // Narrow levels need a nearly exhaustive search, so this one is hardly ever restarted.
    Config { strategy: Strategy::BothEnds(Priority::Distance), weight: 2, growth: 1000 },
    Config { strategy: Strategy::Plan(Exits::Store, THOROUGH), weight: 3, growth: 3 },
    Config { strategy: Strategy::Rendezvous(Way::Push, Priority::Open), weight: 2, growth: 3 },
    Config { strategy: Strategy::Rendezvous(Way::Pull, Priority::Placed), weight: 2, growth: 3 },
    Config { strategy: Strategy::Plan(Exits::Any, HASTY), weight: 2, growth: 3 },
    Config { strategy: Strategy::Plan(Exits::Store, CAREFUL), weight: 2, growth: 2 },
    Config { strategy: Strategy::BothEnds(Priority::Placed), weight: 1, growth: 4 },
    Config { strategy: Strategy::Plan(Exits::Far, HASTY), weight: 2, growth: 2 },
    Config { strategy: Strategy::Rendezvous(Way::Pull, Priority::Distance), weight: 1, growth: 2 },
    Config { strategy: Strategy::Rendezvous(Way::Push, Priority::Placed), weight: 1, growth: 2 },
    Config { strategy: Strategy::Plan(Exits::Store, HASTY), weight: 2, growth: 2 },
    Config { strategy: Strategy::Rendezvous(Way::Pull, Priority::Open), weight: 1, growth: 2 },
    Config { strategy: Strategy::BothEnds(Priority::Open), weight: 1, growth: 4 },
    Config { strategy: Strategy::Plan(Exits::Any, BLIND), weight: 1, growth: 3 },
];

/// Added on a large board, where listing every box's trips is slow and most levels are roomy.
const SWEEP: Config = Config { strategy: Strategy::Sweep, weight: 24, growth: 3 };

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
    seed: u64,
    lifetime: u64,
    attempt: Attempt<'a, N>,
}

impl<const N: usize> Lane<'_, N> {
    fn new(config: Config, number: usize, puzzle: &Puzzle<N>) -> Self {
        let lifetime = FIRST_LIFETIME.max(puzzle.least_work());
        let seed = (number as u64) << 16;
        let attempt = Attempt::new(config.strategy, seed, lifetime);
        Self { config, seed, lifetime, attempt }
    }

    fn restart(&mut self, growth: u64) {
        self.seed += 1;
        self.lifetime = self.lifetime.saturating_mul(growth);
        self.attempt = Attempt::new(self.config.strategy, self.seed, self.lifetime);
    }
}

/// Runs one thread's share of the configs. Threads beyond those repeat them with other seeds.
fn work_through<const N: usize>(
    puzzle: &Puzzle<N>,
    thread: usize,
    threads: usize,
    memory: usize,
    meter: &mut Meter,
) -> Answer {
    let sweep = puzzle.trip_cap().map(|_| SWEEP);
    let configs: Vec<Config> = sweep.into_iter().chain(CONFIGS).collect();
    let numbers = (thread..configs.len().max(threads)).step_by(threads);
    let lane = |number| Lane::new(configs[number % configs.len()], number, puzzle);
    let mut lanes: Vec<Lane<N>> = numbers.map(lane).collect();
    let answer = take_turns(&mut lanes, &mut Shared::new(puzzle, memory), memory, meter);
    let bytes = lanes.iter().map(|lane| lane.attempt.bytes()).sum();
    let searches = lanes.into_iter().flat_map(|lane| lane.attempt.into_searches());
    discard(searches.collect::<Vec<_>>(), bytes);
    answer
}

fn take_turns<'a, const N: usize>(
    lanes: &mut [Lane<'a, N>],
    shared: &mut Shared<'a, N>,
    memory: usize,
    meter: &mut Meter,
) -> Answer {
    let mut evictions = 0;
    let mut work_done = vec![0; lanes.len()];
    while evictions < MAX_EVICTIONS {
        let used = shared.bytes() + lanes.iter().map(|lane| lane.attempt.bytes()).sum::<usize>();
        // The rest is for the allocator's slack, and for tables that are made during a turn.
        let free = (memory - memory / 8).saturating_sub(used);
        let behind = |&index: &usize| work_done[index] / lanes[index].config.weight;
        let mut index = (0..lanes.len()).min_by_key(behind).unwrap_or(0);

        let before = meter.work();
        let status = if free < memory / 8 {
            index = (0..lanes.len()).max_by_key(|&i| lanes[i].attempt.bytes()).unwrap_or(0);
            Err(Cutoff::Memory)
        } else {
            let work = (before / TURNS_SO_FAR).clamp(FIRST_TURN, LONGEST_TURN)
                * lanes[index].config.weight;
            lanes[index].attempt.advance(shared, Turn { work, more_bytes: free }, meter)
        };
        work_done[index] += meter.work() - before;
        let lane = &mut lanes[index];
        match status {
            Ok(Status::Solved(trips)) => return Ok(Some(trips)),
            Ok(Status::Exhausted) => return Ok(None),
            Ok(Status::Paused) if lane.attempt.is_spent() => lane.restart(lane.config.growth),
            Ok(Status::Paused) => {}
            Err(Cutoff::Memory) => {
                // With a deadline to end the search, attempts that get some way are restarted freely.
                let hopeful =
                    meter.allowance.deadline.is_some() && lane.attempt.nodes() > PROMISING_NODES;
                evictions += usize::from(!hopeful);
                lane.restart(1);
            }
            Err(limit) => return Err(limit),
        }
    }
    Err(Cutoff::Memory)
}

//! Any solution, fast: several strategies side by side, each starting afresh now and then.
//!
//! Which strategy suits a level can only be guessed, and how long one takes varies wildly with how it
//! breaks ties. So all of them get turns, and each attempt is followed by a longer one.

use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::configs::{Config, for_any_solution};
use super::features::Status;
use super::limits::Limits;
use super::observer::Event;
use super::puzzle::{Puzzle, Trip};
use super::shares::{self, AttemptCues, LevelCues};
use super::strategy::{Attempt, Shared, Turn};
use super::tree::discard;
use crate::analysis::{Cutoff, Meter};

/// The work of a turn. Turns start short, for the sake of easy levels.
const FIRST_TURN: u64 = 25_000;
const LONGEST_TURN: u64 = 600_000;
/// A turn is this fraction of all the work so far.
const TURNS_SO_FAR: u64 = 100;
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
    seed: usize,
    meter: &mut Meter,
) -> Answer {
    let affordable = limits.memory / (THREAD_BYTES + 2 * puzzle.table_bytes());
    let threads = limits.threads.min(affordable).max(1);
    let (allowance, configs) = (meter.allowance, for_any_solution(puzzle));
    let work = |thread: usize, meter: &mut Meter| {
        // Threads beyond the configs repeat them with other seeds.
        let numbers = (seed + thread..seed + configs.len().max(threads)).step_by(threads);
        let own = numbers.map(|number| (number, configs[number % configs.len()]));
        let answer =
            work_through(Portfolio::new(own, puzzle, false), limits.memory / threads, meter);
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
    /// The fewest boxes that an earlier attempt had left at its end.
    fewest_left: Option<usize>,
    cues: AttemptCues,
    /// What a unit of its work counts for now, and what all its work has counted for.
    price: u64,
    paid: u64,
}

impl<const N: usize> Lane<'_, N> {
    fn new(config: Config, number: usize, puzzle: &Puzzle<N>) -> Self {
        let lifetime = FIRST_LIFETIME.max(puzzle.least_work());
        let seed = (number as u64) << 16;
        let attempt = Attempt::new(config.strategy, config.is_local, seed, lifetime);
        let cues = AttemptCues::default();
        Self { config, number, seed, lifetime, attempt, fewest_left: None, cues, price: 0, paid: 0 }
    }

    /// Sets its price, after all lanes have had so many `turns`.
    fn appraise(&mut self, puzzle: &Puzzle<N>, level: &LevelCues, turns: usize) {
        let (progress, boxes) = (self.attempt.progress(puzzle), puzzle.goals.len());
        self.cues = shares::of_attempt(self.config, progress, self.fewest_left, boxes, turns);
        let network = &puzzle.model.attempts;
        let sum = network.add(&network.sum(level), &self.cues);
        let cost = network.cost(&sum, self.config.strategy.kind());
        self.price = shares::price(self.config, cost, puzzle.observer.is_some());
    }

    fn restart(&mut self, growth: u64) {
        self.seed += 1;
        self.lifetime = self.lifetime.saturating_mul(growth);
        self.attempt =
            Attempt::new(self.config.strategy, self.config.is_local, self.seed, self.lifetime);
    }
}

fn work_through<const N: usize>(
    mut portfolio: Portfolio<N>,
    memory: usize,
    meter: &mut Meter,
) -> Answer {
    let mut shared = Shared::new(portfolio.puzzle, memory);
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
    puzzle: &'a Puzzle<N>,
    level: LevelCues,
    lanes: Vec<Lane<'a, N>>,
    turns: usize,
    evictions: usize,
    /// The number of the config that had the last turn.
    pub last: usize,
}

impl<'a, const N: usize> Portfolio<'a, N> {
    /// Each config comes with the number that its seeds are made of.
    pub fn new(
        configs: impl Iterator<Item = (usize, Config)>,
        puzzle: &'a Puzzle<N>,
        has_ceiling: bool,
    ) -> Self {
        let level = shares::of_level(puzzle, has_ceiling);
        let mut lanes: Vec<_> =
            configs.map(|(number, config)| Lane::new(config, number, puzzle)).collect();
        lanes.iter_mut().for_each(|lane| lane.appraise(puzzle, &level, 0));
        puzzle.observe(|| Event::Began);
        Self { puzzle, level, lanes, turns: 0, evictions: 0, last: 0 }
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
        let (puzzle, before) = (self.puzzle, meter.work());
        let work = (before / TURNS_SO_FAR).clamp(FIRST_TURN, LONGEST_TURN);
        let (is_full, lanes) = (free < memory / 8, self.lanes.iter_mut());
        let lane = match is_full {
            true => lanes.max_by_key(|lane| lane.attempt.bytes()),
            false => lanes.min_by_key(|lane| lane.paid + work * lane.price),
        };
        let Some(lane) = lane.filter(|_| self.evictions < MAX_EVICTIONS) else {
            return Err(Cutoff::Memory);
        };

        let (head, cues) = (lane.config.strategy.kind(), [&self.level[..], &lane.cues]);
        puzzle.observe(|| Event::Turn { lane: lane.number, head, cues });
        let status = match is_full {
            true => Err(Cutoff::Memory),
            false => lane.attempt.advance(shared, Turn { work, more_bytes: free }, meter),
        };
        lane.paid += (meter.work() - before) * lane.price;
        self.turns += 1;
        self.last = lane.number;
        match status {
            Ok(Status::Paused) if lane.attempt.is_spent() => {
                let left = lane.attempt.progress(puzzle).left;
                lane.fewest_left = lane.fewest_left.into_iter().chain(left).min();
                lane.restart(lane.config.growth);
            }
            Ok(Status::Paused) => {}
            Err(Cutoff::Memory) => {
                // With a deadline to end the search, attempts that get some way are restarted freely.
                let hopeful =
                    meter.allowance.deadline.is_some() && lane.attempt.nodes() > PROMISING_NODES;
                self.evictions += usize::from(!hopeful);
                lane.restart(1);
            }
            status => return status.inspect(|_| puzzle.observe(|| Event::Answered)),
        }
        lane.appraise(puzzle, &self.level, self.turns);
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

//! Which strategies a level gets.

use super::model::{EVEN_ODDS, HALVING};
use super::puzzle::Puzzle;
use super::strategy::Strategy;

/// A strategy and how it is scheduled.
#[derive(Clone, Copy)]
pub(super) struct Config {
    pub strategy: Strategy,
    /// Its turns never cost more than this, whatever the model says.
    pub most_cost: i32,
    /// How many times longer each attempt is than the last.
    pub growth: u64,
    /// Whether its searches keep near their last moves. Such a search proves nothing.
    pub is_local: bool,
}

impl Config {
    /// The cost at which a config gets most of the work.
    pub const FAVOURED: i32 = EVEN_ODDS - 3 * HALVING;

    const fn new(strategy: Strategy) -> Self {
        Self { strategy, most_cost: EVEN_ODDS + 8 * HALVING, growth: 3, is_local: false }
    }
}

/// Narrow levels need a nearly exhaustive search, so this one is hardly ever restarted. It also proves
/// most lost positions lost, and the model has learned from none of those.
const EXHAUSTIVE: Config =
    Config { most_cost: EVEN_ODDS + 4 * HALVING, growth: 1000, ..Config::new(Strategy::ALL[0]) };

/// Added on a large board, where listing every box's trips is slow and most levels are roomy.
const SWEEP: Config = Config { most_cost: Config::FAVOURED, ..Config::new(Strategy::Sweep) };

/// Local searches run from this many boxes on, where moves in distant places multiply each other.
const MANY_BOXES: usize = 18;

fn complete() -> impl Iterator<Item = Config> {
    [EXHAUSTIVE].into_iter().chain(Strategy::ALL[1..].iter().copied().map(Config::new))
}

pub(super) fn for_any_solution<const N: usize>(puzzle: &Puzzle<N>) -> Vec<Config> {
    let local = Strategy::LOCAL.iter().filter(|_| puzzle.goals.len() >= MANY_BOXES);
    let local = local.map(|&it| Config { is_local: true, growth: 2, ..Config::new(it) });
    puzzle.trip_cap().map(|_| SWEEP).into_iter().chain(complete()).chain(local).collect()
}

/// A ceiling leaves no room to dive.
pub(super) fn under_a_ceiling() -> impl Iterator<Item = Config> {
    complete().filter(|config| !matches!(config.strategy, Strategy::Dive(..)))
}

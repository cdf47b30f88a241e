//! Which strategies a level gets, and how they share the work.

use super::aim::Priority::{Distance, Open, Placed};
use super::packing::Style;
use super::puzzle::Puzzle;
use super::strategy::Strategy::{self, BothEnds, Dive, Plan, Rendezvous, Sweep};
use super::unpacking::Exits;
use crate::analysis::Way::{Pull, Push};

/// A strategy and how it is scheduled.
#[derive(Clone, Copy)]
pub(super) struct Config {
    pub strategy: Strategy,
    /// Its share of the work.
    pub weight: u64,
    /// How many times longer each attempt is than the last.
    pub growth: u64,
    /// Whether its searches keep near their last moves. Such a search proves nothing.
    pub is_local: bool,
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

/// Narrow levels need a nearly exhaustive search, so this one is hardly ever restarted.
const EXHAUSTIVE: Config = Config::new(BothEnds(Distance), 2, 1000);
/// Up to this many boxes, it gets this weight.
const FEW_BOXES: usize = 14;
const EXHAUSTIVE_WEIGHT: u64 = 7;

/// For a level in which most boxes start away from the goals, as when those have a room.
const APART: &[Config] = &[
    Config::new(Plan(Exits::Store, THOROUGH), 3, 3),
    Config::new(Dive(Pull, Open), 3, 3),
    Config::new(Plan(Exits::Any, HASTY), 2, 3),
    Config::new(Dive(Push, Open), 2, 3),
    Config::new(Plan(Exits::Store, CAREFUL), 2, 2),
    Config::new(Dive(Pull, Placed), 2, 2),
    Config::new(Plan(Exits::Far, HASTY), 1, 2),
    Config::local(Plan(Exits::Store, THOROUGH), 2),
    Config::local(Plan(Exits::Any, HASTY), 2),
    Config::local(Dive(Pull, Open), 1),
];

/// For one in which they start among them.
const MIXED: &[Config] = &[
    Config::new(Dive(Push, Open), 5, 3),
    Config::new(Dive(Pull, Open), 3, 3),
    Config::new(Dive(Push, Distance), 2, 2),
    Config::new(Plan(Exits::Store, THOROUGH), 1, 3),
    Config::new(Dive(Pull, Placed), 1, 2),
    Config::new(Plan(Exits::Any, HASTY), 1, 3),
    Config::new(Rendezvous(Push, Open), 1, 3),
    Config::local(Dive(Push, Open), 3),
    Config::local(Rendezvous(Push, Open), 2),
    Config::local(Plan(Exits::Any, HASTY), 1),
];

/// Local searches run from this many boxes on, where moves in distant places multiply each other.
const MANY_BOXES: usize = 18;

/// Added on a large board, where listing every box's trips is slow and most levels are roomy.
const SWEEP: Config = Config::new(Sweep, 24, 3);

pub(super) fn for_any_solution<const N: usize>(puzzle: &Puzzle<N>) -> Vec<Config> {
    let boxes = puzzle.goals.len();
    let near_goals = (puzzle.start.boxes & puzzle.board.surround(&puzzle.goals)).len();
    let usual = if 2 * near_goals <= boxes { APART } else { MIXED };
    let usual = usual.iter().copied().filter(|config| !config.is_local || boxes >= MANY_BOXES);
    let weight = if boxes <= FEW_BOXES { EXHAUSTIVE_WEIGHT } else { EXHAUSTIVE.weight };
    let sweep = puzzle.trip_cap().map(|_| SWEEP);
    sweep.into_iter().chain([Config { weight, ..EXHAUSTIVE }]).chain(usual).collect()
}

/// A ceiling leaves no room to dive.
pub(super) const UNDER_A_CEILING: [Config; 14] = [
    EXHAUSTIVE,
    Config::new(Plan(Exits::Store, THOROUGH), 3, 3),
    Config::new(Rendezvous(Push, Open), 2, 3),
    Config::new(Rendezvous(Pull, Placed), 2, 3),
    Config::new(Plan(Exits::Any, HASTY), 2, 3),
    Config::new(Plan(Exits::Store, CAREFUL), 2, 2),
    Config::new(BothEnds(Placed), 1, 4),
    Config::new(Plan(Exits::Far, HASTY), 2, 2),
    Config::new(Rendezvous(Pull, Distance), 1, 2),
    Config::new(Rendezvous(Push, Placed), 1, 2),
    Config::new(Plan(Exits::Store, HASTY), 2, 2),
    Config::new(Rendezvous(Pull, Open), 1, 2),
    Config::new(BothEnds(Open), 1, 4),
    Config::new(Plan(Exits::Any, BLIND), 1, 3),
];

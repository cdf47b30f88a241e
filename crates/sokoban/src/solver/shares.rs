//! How attempts share the work: each by its odds of being the one that gives the answer.
//!
//! The odds are learned, from what the level is like and how far the attempt has got.

use super::configs::Config;
use super::model::{EVEN_ODDS, HALVING, rows, scale};
use super::puzzle::Puzzle;
use super::strategy::{Progress, Strategy};

const LEVEL_ROWS: usize = 57;
pub(super) const ATTEMPT_ROWS: usize = LEVEL_ROWS + Strategy::KINDS + 121;

/// No attempt is trusted more than this, so that a wrong guess wastes only part of the work.
const LEAST_COST: i32 = EVEN_ODDS - HALVING;

pub(super) type LevelCues = [u16; 7];
pub(super) type AttemptCues = [u16; 12];

pub(super) fn of_level<const N: usize>(puzzle: &Puzzle<N>, has_ceiling: bool) -> LevelCues {
    let Puzzle { board, start, goals, .. } = puzzle;
    let boxes = goals.len();
    let areas = |boxes| scale(board.areas(board.floor - boxes).take(32).count());
    let cues = [
        ((boxes * boxes).ilog2() as usize, 15),
        (5 * (start.boxes & board.surround(goals)).len() / boxes, 6),
        (5 * (start.boxes & *goals).len() / boxes, 6),
        (board.floor.len() / boxes, 14),
        (areas(start.boxes), 7),
        (areas(*goals), 7),
        (has_ceiling.into(), 2),
    ];
    rows(0, LEVEL_ROWS, cues)
}

/// Of an attempt at a level with so many `boxes`, after all attempts have had `turns`. Earlier ones
/// of its config got to within `fewest_left` boxes.
pub(super) fn of_attempt(
    config: Config,
    progress: Progress,
    fewest_left: Option<usize>,
    boxes: usize,
    turns: usize,
) -> AttemptCues {
    let Progress { phase, lived, left, areas, nodes, stalled, pending } = progress;
    let eighths = |left: Option<usize>| left.map_or(0, |left| 1 + (8 * left).div_ceil(boxes));
    let cues = [
        (config.strategy.kind(), Strategy::KINDS),
        (config.is_local.into(), 2),
        (phase, Progress::PHASES),
        (lived, 8),
        (eighths(left), 10),
        (left.map_or(0, scale), 9),
        (eighths(fewest_left), 10),
        (scale(areas), 7),
        (scale(nodes), 18),
        (scale(stalled), 18),
        (scale(2 * pending / nodes.max(1)), 12),
        (scale(turns), 18),
    ];
    rows(LEVEL_ROWS, ATTEMPT_ROWS, cues)
}

/// What a unit of work counts for, for an attempt at `config` that has this `cost`. It doubles as the
/// odds halve. In training it rises more slowly, so that every strategy gets to show what it can do.
pub(super) fn price(config: Config, cost: i32, is_training: bool) -> u64 {
    let extra = cost.max(LEAST_COST).min(config.most_cost) - Config::FAVOURED;
    let extra = if is_training { 2 * extra / 3 } else { extra };
    ((HALVING + extra % HALVING) as u64) << (extra / HALVING)
}

//! The solution with the fewest trips, where the level is small enough to know it.

use std::time::Instant;

use super::traits::{Shove, shoves};
use crate::analysis::{Bits, Board, Frame, Retreat, State, with_width};
use crate::level::Level;
use crate::solver::Limits;

/// The most positions that are looked at: some tens of milliseconds.
const POSITIONS: usize = 300_000;

pub(super) fn solution(level: &Level, limits: &Limits, began: Instant) -> Option<Vec<Shove>> {
    let frame = Frame::new(level);
    with_width!(frame.words(), [2, 8], |N| search::<N>(level, &frame, limits, began))?
}

fn search<const N: usize>(
    level: &Level,
    frame: &Frame,
    limits: &Limits,
    began: Instant,
) -> Option<Vec<Shove>> {
    let board = Board::<N>::new(level, frame);
    let goals: Bits<N> = frame.goals(level);
    let start: State<N> = frame.state(level.start());
    let positions = POSITIONS.min(limits.memory / Retreat::<N>::NODE_BYTES);
    let mut retreat = Retreat::new(board.clone());
    retreat.begin(board.floor, goals);
    // A level that starts solved would be found at once, with no push.
    while start.boxes != goals && !retreat.frontier.is_empty() && !limits.is_spent(began) {
        let is_whole = retreat.deepen(positions);
        if let Some(index) = retreat.find(&start) {
            return Some(shoves(retreat.solution(index), &board, frame));
        } else if !is_whole {
            break;
        }
    }
    None
}

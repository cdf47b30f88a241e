//! The solution with the fewest trips, where the level is small enough to know it.

use std::time::Instant;

use super::traits::{Shove, shoves};
use crate::analysis::{Bits, Board, Frame, Retreat, State};
use crate::level::Level;
use crate::solver::Limits;

/// The most positions that are looked at: some tens of milliseconds.
const POSITIONS: usize = 300_000;

pub(super) fn solution(level: &Level, limits: &Limits, began: Instant) -> Option<Vec<Shove>> {
    let frame = Frame::new(level);
    match frame.words() {
        0..=2 => search::<2>(level, &frame, limits, began),
        3..=8 => search::<8>(level, &frame, limits, began),
        _ => None,
    }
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

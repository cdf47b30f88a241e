//! Boxes that can never move again.

use super::bits::Bits;
use super::board::{Board, Way};

/// The boxes that walls and each other hold in place, or that could move only off `live` squares.
///
/// It lifts off every box that has room to move until none has. What is left is frozen.
#[inline]
pub(crate) fn frozen<const N: usize>(
    board: &Board<N>,
    way: Way,
    boxes: &Bits<N>,
    live: &Bits<N>,
) -> Bits<N> {
    let mut held = *boxes;
    loop {
        let free = board.floor - held;
        let loose = |side| board.movable(way, &held, &free, live, side);
        let loose = loose(0) | loose(1) | loose(2) | loose(3);
        held -= loose;
        if loose.is_empty() || held.is_empty() {
            return held;
        }
    }
}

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
        let loose = board.movable_any_way(way, &held, &free, live);
        held -= loose;
        if loose.is_empty() || held.is_empty() {
            return held;
        }
    }
}

/// Whether the box on `square` has room to move, so that it holds no others in place.
#[inline(always)]
pub(super) fn is_loose<const N: usize>(
    board: &Board<N>,
    way: Way,
    square: usize,
    free: &Bits<N>,
    live: &Bits<N>,
) -> bool {
    (0..4).any(|side| {
        let to = board.next(square, way.heading(side));
        let player = board.next(if way == Way::Push { square } else { to }, side);
        free.has(to) & live.has(to) & free.has(player)
    })
}

//! The eight ways to turn and mirror a 4×4 board.

use crate::rules::Direction;

/// A bit each for flipping the columns, flipping the rows and then swapping the two.
#[derive(Clone, Copy)]
pub(crate) struct View(usize);

impl View {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// The cell of the real board that is seen at `cell`.
    pub fn real_cell(self, cell: usize) -> usize {
        let flipped = cell ^ (3 * (self.0 & 1)) ^ (6 * (self.0 & 2));
        if self.0 & 4 == 0 { flipped } else { flipped % 4 * 4 + flipped / 4 }
    }

    /// The way that the real move `direction` is seen to go, as its place in `Direction::ALL`.
    pub fn seen(self, direction: Direction) -> usize {
        // Directions are numbered up, down, left, right.
        let swapped = direction as usize ^ (self.0 >> 1 & 2);
        swapped ^ (if swapped < 2 { self.0 >> 1 } else { self.0 } & 1)
    }
}

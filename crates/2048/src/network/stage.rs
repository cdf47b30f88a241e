//! What training and search need to know of the boards that a network values.

use super::tuples;
use crate::bitboard::{Bitboard, Slid, Slider};

/// A part of the game that has a network of its own.
pub(crate) trait Stage: Copy + Send {
    /// Where one board's weights are.
    type Slots: AsRef<[u32]> + Copy + Default + Send;

    fn slots(self, board: Bitboard) -> Self::Slots;

    /// The four slides, in the order of `Direction::ALL`.
    fn slides(self, board: Bitboard) -> [Slid; 4];

    /// One form for the boards that slides may leave in several.
    fn canonical(self, board: Bitboard) -> Bitboard;

    /// A board to begin training from, awaiting its new tile.
    fn opening(self, random: u64) -> Bitboard;
}

/// Any board, downgraded until no tile is above 8192.
#[derive(Clone, Copy)]
pub(crate) struct WholeGame(Slider);

impl WholeGame {
    pub fn new() -> Self {
        Self(Slider::new())
    }
}

impl Stage for WholeGame {
    type Slots = tuples::Slots;

    #[inline(always)]
    fn slots(self, board: Bitboard) -> Self::Slots {
        tuples::slots(board)
    }

    #[inline(always)]
    fn slides(self, board: Bitboard) -> [Slid; 4] {
        self.0.slides(board)
    }

    #[inline(always)]
    fn canonical(self, board: Bitboard) -> Bitboard {
        Bitboard(board.0.min(board.transposed().0))
    }

    fn opening(self, random: u64) -> Bitboard {
        Bitboard(0).with_random_tile(random)
    }
}

//! The tile that a player is trying to make.

use std::fmt;

use crate::board::{Board, tile_of_rank};
use crate::game::Game;
use crate::model::Side;

const SMALLEST: u64 = 8;
/// On 3×3 perfect play makes this in three games of four, and the next tile in one of a hundred.
const FIRST_ON_3X3: u64 = 512;

/// The tile that a player is trying to make.
///
/// ```
/// use tuibox_2048::Goal;
///
/// let won = "2048,64,8,2/0,0,0,0/0,0,0,0/0,0,0,0".parse()?;
/// assert_eq!(Goal::for_board(&won).tile(), 4096);
/// assert_eq!(Goal::new(512).unwrap().or_next(&won).tile(), 4096);
/// assert_eq!(Goal::new(1000), None);
/// # Ok::<(), tuibox_2048::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Goal(u8);

impl Goal {
    /// Returns `None` unless `tile` is a power of two, and at least 8.
    pub fn new(tile: u64) -> Option<Self> {
        (tile >= SMALLEST && tile.is_power_of_two()).then(|| Self(tile.ilog2() as u8))
    }

    /// The usual goal: 2048, or 512 on 3×3, and after that the next tile.
    pub fn for_board(board: &Board) -> Self {
        let first = match Side::of(board.size()) {
            Some(Side::Three) => FIRST_ON_3X3,
            _ => Game::WINNING_TILE,
        };
        Self(first.ilog2() as u8).or_next(board)
    }

    /// This goal, or twice the top tile if `board` has already made it.
    pub fn or_next(self, board: &Board) -> Self {
        Self(board.ranks().iter().fold(self.0, |goal, rank| goal.max(rank + 1)))
    }

    /// The tile's value.
    pub fn tile(self) -> u64 {
        tile_of_rank(self.0)
    }

    pub(super) fn rank(self) -> u8 {
        self.0
    }

    pub(super) fn is_made(self, board: &Board) -> bool {
        board.max_tile() >= self.tile()
    }
}

/// Prints the tile's value.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tile().fmt(f)
    }
}

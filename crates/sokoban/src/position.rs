//! Where the pieces stand.

use crate::grid::{Grid, Square};

/// Where the player and the boxes stand in a [`Level`](crate::Level).
///
/// ```
/// use tuibox_sokoban::{Level, Square};
///
/// let level: Level = "#####\n#@$.#\n#####".parse()?;
/// assert_eq!(level.start().player(), Square::new(1, 1));
/// assert!(level.start().boxes().eq([Square::new(1, 2)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    pub(crate) player: Square,
    pub(crate) has_box: Grid<bool>,
    /// Kept up to date so that a move costs the same with 11,000 boxes as with one.
    pub(crate) misplaced: usize,
}

impl Position {
    pub(crate) fn new(player: Square, has_box: Grid<bool>, misplaced: usize) -> Self {
        Self { player, has_box, misplaced }
    }

    /// The player's square.
    pub fn player(&self) -> Square {
        self.player
    }

    /// Whether a box that counts (not a decoration) is on `square`.
    pub fn has_box(&self, square: Square) -> bool {
        self.has_box.get(square) == Some(true)
    }

    /// The squares of the boxes that count, in reading order.
    pub fn boxes(&self) -> impl Iterator<Item = Square> + '_ {
        self.has_box.squares().filter(|&square| self.has_box[square])
    }

    /// How many boxes are not on a goal.
    pub(crate) fn misplaced(&self) -> usize {
        self.misplaced
    }
}

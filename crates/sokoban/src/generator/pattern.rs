//! How a room repeats itself, or the rooms of a warehouse repeat round its store.

use super::ground::{Ground, Spot};
use crate::analysis::Bits;
use crate::dice::Dice;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pattern {
    Free,
    Mirror,
    Flip,
    HalfTurn,
    Pinwheel,
}

impl Pattern {
    /// One whose copies can share these boxes.
    pub fn pick(boxes: usize, dice: &mut Dice) -> Self {
        use Pattern::*;
        let all = [Free, Mirror, Mirror, Mirror, Flip, HalfTurn, HalfTurn, Pinwheel, Pinwheel];
        dice.among(all.into_iter().filter(|it| boxes.is_multiple_of(it.copies()))).unwrap_or(Free)
    }

    pub fn copies(self) -> usize {
        match self {
            Self::Free => 1,
            Self::Mirror | Self::Flip | Self::HalfTurn => 2,
            Self::Pinwheel => 4,
        }
    }

    /// `squares` and their copies. `twice` is the centre doubled, since it may lie between squares.
    /// `None` if a copy is off the ground.
    pub fn spread<const N: usize>(
        self,
        ground: &Ground<N>,
        twice: Spot,
        squares: Bits<N>,
    ) -> Option<Bits<N>> {
        if self == Self::Free {
            return Some(squares);
        } else if self == Self::Pinwheel && (twice.0 + twice.1) % 2 != 0 {
            return None;
        }
        let next = |(row, column): Spot| match self {
            Self::Free => (row, column),
            Self::Mirror => (row, twice.1 - column),
            Self::Flip => (twice.0 - row, column),
            Self::HalfTurn => (twice.0 - row, twice.1 - column),
            Self::Pinwheel => (column + (twice.0 - twice.1) / 2, (twice.0 + twice.1) / 2 - row),
        };
        let copies = |square| {
            std::iter::successors(Some(ground.spot(square)), move |&it| Some(next(it)))
                .take(self.copies())
        };
        ground.spots(squares.iter().flat_map(copies))
    }
}

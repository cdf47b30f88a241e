//! The floor of a level, numbered for bit sets.

use super::bits::{Bits, NARROW_WORDS};
use crate::grid::Square;
use crate::level::Level;
use crate::position::Position;

/// How boxes move. Pulling plays the game backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Push,
    Pull,
}

impl Way {
    pub fn reversed(self) -> Self {
        match self {
            Self::Push => Self::Pull,
            Self::Pull => Self::Push,
        }
    }

    /// Where a box goes when the player stands on its `side`.
    #[inline]
    pub fn heading(self, side: usize) -> usize {
        match self {
            Self::Push => opposite(side),
            Self::Pull => side,
        }
    }
}

/// Sides and headings are indices into [`Direction::ALL`](crate::Direction::ALL).
#[inline]
pub(crate) fn opposite(side: usize) -> usize {
    side ^ 2
}

/// The boxes, and a square of the area that the player can walk in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State<const N: usize> {
    pub boxes: Bits<N>,
    pub player: usize,
}

/// Numbers the squares of the rectangle round the floor, row by row.
///
/// Each row ends in one extra square, a wall, so that no step wraps to the next row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    origin: Square,
    stride: usize,
    squares: usize,
}

impl Frame {
    pub fn new(level: &Level) -> Self {
        let (origin, last) = level.corners();
        Self::spanning(origin, last)
    }

    /// The frame of the rectangle with these corners.
    pub fn spanning(origin: Square, last: Square) -> Self {
        let stride = last.column - origin.column + 2;
        Self { origin, stride, squares: stride * (last.row - origin.row + 1) }
    }

    /// The least `N` for which a [`Board<N>`] holds this frame.
    pub fn words(&self) -> usize {
        self.squares.div_ceil(64).max(if self.stride < 64 { 1 } else { NARROW_WORDS + 1 })
    }

    pub fn square(&self, number: usize) -> Square {
        Square::new(
            self.origin.row + number / self.stride,
            self.origin.column + number % self.stride,
        )
    }

    pub fn number(&self, square: Square) -> usize {
        (square.row - self.origin.row) * self.stride + square.column - self.origin.column
    }

    pub fn goals<const N: usize>(&self, level: &Level) -> Bits<N> {
        let goals = level.inside_squares().filter(|&square| level.is_goal(square));
        goals.map(|square| self.number(square)).collect()
    }

    pub fn state<const N: usize>(&self, position: &Position) -> State<N> {
        let boxes = position.boxes().map(|square| self.number(square)).collect();
        State { boxes, player: self.number(position.player()) }
    }
}

/// The walls and the floor.
#[derive(Clone, Debug)]
pub(crate) struct Board<const N: usize> {
    pub floor: Bits<N>,
    /// Every square's number is below this.
    pub squares: usize,
    pub(super) stride: usize,
    offsets: [usize; 4],
}

impl<const N: usize> Board<N> {
    pub fn new(level: &Level, frame: &Frame) -> Self {
        Self::with_floor(level.inside_squares(), frame)
    }

    pub fn with_floor(floor: impl Iterator<Item = Square>, frame: &Frame) -> Self {
        debug_assert!(frame.words() <= N);
        let Frame { stride, squares, .. } = *frame;
        let floor = floor.map(|square| frame.number(square)).collect();
        Self { floor, squares, stride, offsets: [usize::MAX, stride.wrapping_neg(), 1, stride] }
    }

    /// The next square, which may be a wall or out of range.
    #[inline]
    pub fn next(&self, square: usize, heading: usize) -> usize {
        square.wrapping_add(self.offsets[heading % 4])
    }

    /// The steps between two squares if nothing is in the way.
    pub fn span(&self, one: usize, other: usize) -> usize {
        (one / self.stride).abs_diff(other / self.stride)
            + (one % self.stride).abs_diff(other % self.stride)
    }

    /// Every square moved one step.
    #[inline(always)]
    pub fn shift(&self, set: &Bits<N>, heading: usize) -> Bits<N> {
        match heading {
            0 => set.lowered(1),
            1 => set.lowered(self.stride),
            2 => set.raised(1),
            _ => set.raised(self.stride),
        }
    }

    /// `set` and the squares beside it, walls included.
    #[inline(always)]
    pub fn grow(&self, set: &Bits<N>) -> Bits<N> {
        *set | self.shift(set, 0) | self.shift(set, 1) | self.shift(set, 2) | self.shift(set, 3)
    }

    /// `set` and the floor beside it or diagonally next to it.
    #[inline]
    pub fn surround(&self, set: &Bits<N>) -> Bits<N> {
        let row = *set | self.shift(set, 0) | self.shift(set, 2);
        (row | self.shift(&row, 1) | self.shift(&row, 3)) & self.floor
    }

    /// The part of `set` within two rows and columns of `square`, in 25 bits.
    #[inline]
    pub fn window(&self, set: &Bits<N>, square: usize) -> u64 {
        let first = square.wrapping_sub(2 * self.stride + 2);
        (0..5).fold(0, |rows, row| rows << 5 | set.run(first.wrapping_add(row * self.stride)) & 31)
    }

    /// The squares of `open` that are connected to `seeds`, which lie in `open`.
    #[inline]
    pub fn flood(&self, seeds: Bits<N>, open: &Bits<N>) -> Bits<N> {
        if N > NARROW_WORDS {
            return self.flood_by_square(seeds, open);
        }
        let mut reached = seeds;
        loop {
            let grown = (self.grow(&reached) & *open).carried_through(open);
            if grown.is_within(&reached) {
                return reached;
            }
            reached = grown;
        }
    }

    /// On a large board, a pass over all words for each step of a long corridor would be slower.
    fn flood_by_square(&self, seeds: Bits<N>, open: &Bits<N>) -> Bits<N> {
        let mut left = *open - seeds;
        let mut pending: Vec<usize> = seeds.iter().collect();
        while let Some(square) = pending.pop() {
            for heading in 0..4 {
                let next = self.next(square, heading);
                if left.has(next) {
                    left.remove(next);
                    pending.push(next);
                }
            }
        }
        *open - left
    }

    /// Where the player can walk.
    #[inline]
    pub fn reach(&self, state: &State<N>) -> Bits<N> {
        self.flood(Bits::single(state.player), &(self.floor - state.boxes))
    }

    /// The same, given the `old` reach from before one box moved to `to`. That is quicker, as the
    /// flood need only get round the box.
    #[inline]
    pub fn reach_after(&self, old: &Bits<N>, to: usize, state: &State<N>) -> Bits<N> {
        let (open, mut reached) = (self.floor - state.boxes, Bits::single(state.player));
        // Each part that the box may cut the old reach into lies beside it.
        let beside = self.grow(&Bits::single(to)) & *old & open;
        let has_all_parts = |reached: &Bits<N>| beside.is_within(reached) && old.meets(reached);
        if N > NARROW_WORDS {
            return self.flood(reached, &open);
        }
        while !has_all_parts(&reached) {
            let grown = (self.grow(&reached) & open).carried_through(&open);
            if grown.is_within(&reached) {
                return reached;
            }
            reached = grown;
        }
        self.flood(reached | (*old & open), &open)
    }

    /// The connected parts of `open`.
    pub fn areas(&self, mut open: Bits<N>) -> impl Iterator<Item = Bits<N>> {
        std::iter::from_fn(move || {
            let area = self.flood(Bits::single(open.first()?), &open);
            open -= area;
            Some(area)
        })
    }

    /// The boxes that a player within `reach` can move one step from their `side`, onto `allowed`.
    #[inline(always)]
    pub fn movable(
        &self,
        way: Way,
        boxes: &Bits<N>,
        reach: &Bits<N>,
        allowed: &Bits<N>,
        side: usize,
    ) -> Bits<N> {
        let back = opposite(side);
        match way {
            Way::Push => *boxes & self.shift(reach, back) & self.shift(&(*allowed - *boxes), side),
            Way::Pull => *boxes & self.shift(&(*reach & *allowed & self.shift(reach, back)), back),
        }
    }

    /// The same from any side.
    #[inline(always)]
    pub fn movable_any_way(
        &self,
        way: Way,
        boxes: &Bits<N>,
        reach: &Bits<N>,
        allowed: &Bits<N>,
    ) -> Bits<N> {
        self.movable(way, boxes, reach, allowed, 0)
            | self.movable(way, boxes, reach, allowed, 1)
            | self.movable(way, boxes, reach, allowed, 2)
            | self.movable(way, boxes, reach, allowed, 3)
    }

    /// The work of one flood, in the units of [`Meter`](super::Meter).
    #[inline]
    pub fn flood_work(&self) -> usize {
        if N > NARROW_WORDS { self.squares / 2 + N } else { 4 * N }
    }
}

//! How far a lone box is from a set of targets.

use super::bits::Bits;
use super::board::{Board, Way};
use super::obstacles::Sides;

/// The distance of a box that cannot get there.
pub(super) const UNREACHED: u32 = 1 << 24;

/// The fewest steps that take a box to a target, by its square and the side the player is on.
pub(crate) struct Distances(Vec<[u32; 4]>);

impl Distances {
    /// The distances to the nearest of `targets`, wherever the player ends.
    pub fn new<const N: usize>(
        board: &Board<N>,
        sides: &Sides<N>,
        way: Way,
        targets: &Bits<N>,
    ) -> Self {
        Self::to_sides(board, sides, way, targets.iter().map(|target| (target, 0b1111)))
    }

    /// The distances to the nearest of `ends`: squares, each with the sides the player may end on.
    pub fn to_sides<const N: usize>(
        board: &Board<N>,
        sides: &Sides<N>,
        way: Way,
        ends: impl Iterator<Item = (usize, u8)>,
    ) -> Self {
        let mut steps = vec![[UNREACHED; 4]; board.squares];
        let mut queue = Vec::with_capacity(board.squares);
        let set = |steps: &mut [u32; 4], linked: u8, distance: u32| {
            (0..4).filter(|side| linked >> side & 1 == 1).for_each(|side| steps[side] = distance);
        };
        for (square, linked) in ends {
            set(&mut steps[square], linked, 0);
            queue.push((square, linked, 0));
        }
        let mut done = 0;
        while let Some(&(square, linked, distance)) = queue.get(done) {
            done += 1;
            for side in (0..4).filter(|side| linked >> side & 1 == 1) {
                if let Some(before) = sides.step(board, way.reversed(), square, side)
                    && steps[before][side] == UNREACHED
                {
                    let linked = sides.linked(before, side);
                    set(&mut steps[before], linked, distance + 1);
                    queue.push((before, linked, distance + 1));
                }
            }
        }
        Self(steps)
    }

    #[inline]
    pub fn at_side(&self, square: usize, side: usize) -> u32 {
        self.0[square][side]
    }

    /// The distance when the player may start on any side.
    #[inline]
    pub fn at(&self, square: usize) -> u32 {
        self.0[square].into_iter().fold(UNREACHED, u32::min)
    }

    /// The squares from which a box can get there. All others are dead squares.
    pub fn live<const N: usize>(&self) -> Bits<N> {
        (0..self.0.len()).filter(|&square| self.at(square) < UNREACHED).collect()
    }
}

impl<const N: usize> Sides<N> {
    /// Where a box on `square` goes in one step with the player on its `side`, if it can.
    #[inline]
    pub(crate) fn step(
        &self,
        board: &Board<N>,
        way: Way,
        square: usize,
        side: usize,
    ) -> Option<usize> {
        let next = board.next(square, way.heading(side));
        let has_room = |square: usize| self.linked[square][side] != 0;
        (has_room(square) && self.open.has(next) && has_room(next)).then_some(next)
    }
}

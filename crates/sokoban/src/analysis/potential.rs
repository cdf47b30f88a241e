//! The matching bound, split up among the boxes.
//!
//! Give each target a price, and each square a height: the least, over the targets, of its distance
//! less the price. A step lowers a box by one at most. So a solution takes the heights of its boxes
//! and all the prices, and two more for each *detour*: a step that raises a box instead. That holds
//! for any prices, and with those of the cheapest matching the sum is that matching's cost.

use super::bits::Bits;

pub(crate) struct Potential<const N: usize> {
    /// By square, and by the side that the player is on.
    heights: Vec<[i32; 4]>,
    /// The targets on which a box loses nothing by staying, by the player's side.
    ends: [Bits<N>; 4],
    prices: i64,
}

impl<const N: usize> Potential<N> {
    pub(super) fn new(heights: Vec<[i32; 4]>, priced: impl Iterator<Item = (usize, i32)>) -> Self {
        let (mut ends, mut prices) = ([Bits::EMPTY; 4], 0);
        for (target, price) in priced {
            prices += i64::from(price);
            for side in (0..4).filter(|&side| heights[target][side] == -price) {
                ends[side].insert(target);
            }
        }
        Self { heights, ends, prices }
    }

    #[inline]
    pub fn height(&self, square: usize, side: usize) -> i32 {
        self.heights[square][side]
    }

    /// The steps of a solution without a detour, for boxes on these squares and sides.
    pub fn least_steps(&self, boxes: impl Iterator<Item = (usize, usize)>) -> i64 {
        self.prices + boxes.map(|(square, side)| i64::from(self.height(square, side))).sum::<i64>()
    }

    /// The detours of a trip of `steps` steps from the height `start`.
    #[inline]
    pub fn detours(&self, start: i32, square: usize, side: usize, steps: u32) -> u32 {
        (steps as i32 + self.height(square, side) - start) as u32 / 2
    }

    pub(super) fn is_end(&self, square: usize, side: usize) -> bool {
        self.ends[side].has(square)
    }
}

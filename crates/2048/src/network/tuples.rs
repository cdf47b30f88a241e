//! Which weights a board selects.
//!
//! Four shapes of six cells are each laid on the board in all eight orientations, and every way to
//! fill a shape with tiles has a weight:
//!
//! ```text
//! ####    ....    ###.    ....
//! ##..    ####    ###.    ###.
//! ....    ##..    ....    ###.
//! ....    ....    ....    ....
//! ```

use crate::bitboard::Bitboard;

/// The weights that one board selects.
pub(super) const LOOKUPS: usize = 32;
/// The weights in all.
pub(super) const WEIGHTS: usize = 4 << 24;

/// Where one board's weights are, each below [`WEIGHTS`].
pub(crate) type Slots = [u32; LOOKUPS];

/// Written for the compiler to vectorise, with an orientation in each lane.
#[inline(always)]
pub(super) fn slots(board: Bitboard) -> Slots {
    let transposed = board.transposed();
    let views = [board.0, board.mirrored().0, transposed.0, transposed.mirrored().0];
    // Two neighbouring rows, the one nearer the edge in the low half.
    let (mut outer, mut inner) = ([0_u32; 8], [0_u32; 8]);
    for (lane, view) in views.into_iter().enumerate() {
        outer[lane] = view as u32;
        outer[lane + 4] = ((view >> 32) as u32).rotate_left(16);
        inner[lane] = (view >> 16) as u32;
        inner[lane + 4] = ((view >> 16) as u32).rotate_left(16);
    }
    let mut slots = [0; LOOKUPS];
    for lane in 0..8 {
        slots[lane] = arrange(line(outer[lane]));
        slots[lane + 8] = arrange(line(inner[lane])) | 1 << 24;
        slots[lane + 16] = arrange(rectangle(outer[lane])) | 2 << 24;
        slots[lane + 24] = arrange(rectangle(inner[lane])) | 3 << 24;
    }
    slots
}

#[inline(always)]
fn line(rows: u32) -> u32 {
    (rows & 0xffff) << 8 | rows >> 16 & 0xff
}

#[inline(always)]
fn rectangle(rows: u32) -> u32 {
    rows & 0xff_0000 | (rows & 0xff) << 8 | rows >> 4 & 0xf0 | rows >> 24 & 0xf
}

/// Small tiles are the common ones, so the low two bits of each rank move to the low end. That
/// fills cache lines and pages with weights that are in use.
#[inline(always)]
fn arrange(ranks: u32) -> u32 {
    swap_bits(swap_bits(ranks, 0x0c_0c0c, 2), 0xf0, 12)
}

#[inline(always)]
fn swap_bits(bits: u32, mask: u32, distance: u32) -> u32 {
    let differing = (bits ^ bits >> distance) & mask;
    bits ^ differing ^ differing << distance
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_board_and_its_reflections_select_the_same_weights() {
        let sorted = |board| {
            let mut slots = slots(board);
            slots.sort_unstable();
            slots
        };
        let board = Bitboard(0xfedc_ba98_7654_3210);
        assert_eq!(sorted(board), sorted(board.mirrored()));
        assert_eq!(sorted(board), sorted(board.transposed()));
        assert_eq!(HashSet::from(slots(board)).len(), LOOKUPS);
    }

    /// Network files hold weights by slot, so this may never change within a format version.
    #[test]
    fn each_bit_of_a_shape_has_its_own_fixed_bit_of_the_slot() {
        let bits = |shape: usize, cells: [u32; 6]| {
            let board_bits = cells.into_iter().flat_map(|cell| 4 * cell..4 * cell + 4);
            let slot = |bit: u32| slots(Bitboard(1 << bit))[8 * shape] ^ (shape as u32) << 24;
            board_bits.map(|bit| slot(bit).ilog2()).collect::<Vec<_>>()
        };
        let expected =
            [0, 1, 16, 17, 2, 3, 18, 19, 8, 9, 12, 13, 10, 11, 14, 15, 4, 5, 20, 21, 6, 7, 22, 23];
        assert_eq!(bits(0, [4, 5, 0, 1, 2, 3]), expected);
        assert_eq!(bits(1, [8, 9, 4, 5, 6, 7]), expected);
        assert_eq!(bits(2, [6, 2, 0, 1, 4, 5]), expected);
        assert_eq!(bits(3, [10, 6, 4, 5, 8, 9]), expected);
    }
}

//! What the late network sees of a board.
//!
//! Tiles of 1024 and more are *walls*. Only the smallest wall is told from the others, and the board
//! is turned so that they lie towards the top left. So what is learned on the way to 16384 serves
//! on the way to 65536 too.

use std::hint::select_unpredictable;

use crate::bitboard::{Bitboard, LOW_BITS};

/// Four rows, four columns, nine squares of four cells, and two ways to say how far the game is.
pub(super) const INPUTS: usize = 19;
/// Each input has 16 bits.
pub(super) const SLOTS: usize = INPUTS << 16;
/// The first slot of the inputs that say how far the game is.
pub(super) const PROGRESS_SLOTS: usize = 17 << 16;
/// Passages with up to three large tiles share a head, as do those with seven or more.
pub(super) const HEADS: usize = 5;

/// The rank of 512, the smallest *large* tile.
pub(crate) const LARGE: u8 = 9;
/// A passage ends this long after its 512 could first have been made.
const SLACK: u32 = 96;

/// The stretch of play in which one more 512 is built. Its number has a bit for each large tile.
#[inline(always)]
pub(super) fn passage(board: Bitboard) -> u32 {
    board.tile_sum().saturating_sub(SLACK) >> LARGE
}

#[derive(Clone, Copy, Default)]
pub(super) struct Inputs {
    /// Each is below [`SLOTS`].
    pub slots: [u32; INPUTS],
    /// Below [`HEADS`].
    pub head: u8,
    /// How many of the four largest walls are out of the block in the corner.
    pub strays: u8,
}

/// What follows from the large tiles alone.
#[derive(Clone, Copy, Default)]
struct Layout {
    large: u64,
    /// The same, with the walls renumbered.
    seen: u64,
    turn: u8,
    strays: u8,
}

impl Layout {
    #[cold]
    fn of(large: Bitboard) -> Self {
        /// The cells, ranked as places for a large tile.
        const PLACES: [u64; 16] = [15, 14, 11, 6, 13, 12, 9, 4, 10, 8, 7, 2, 5, 3, 1, 0];
        let fit = |&turn: &u8| {
            let board = turned(large, turn);
            let tiles = board.ranks().into_iter().zip(PLACES).filter(|&(rank, _)| rank > 0);
            (tiles.map(|(rank, place)| place << (4 * (rank - LARGE))).sum::<u64>(), board.0)
        };
        let turn = (0..8).max_by_key(fit).unwrap_or(0);
        let ranks = turned(large, turn).ranks();
        let mut sorted = ranks;
        sorted.sort_unstable_by(|a, b| b.cmp(a));
        let walls = &sorted[..sorted.partition_point(|&rank| rank > LARGE)];
        let strays = walls.iter().zip([0, 1, 4, 5]).filter(|&(&rank, cell)| ranks[cell] != rank);
        let renumbered = |rank: u8| match walls.last() {
            Some(&least) if rank > LARGE => LARGE + 1 + u8::from(rank > least),
            _ => rank,
        };
        let seen = Bitboard::from_ranks(large.ranks().map(renumbered)).0;
        Self { large: large.0, seen, turn, strays: strays.count() as u8 }
    }
}

#[inline(always)]
fn turned(board: Bitboard, turn: u8) -> Bitboard {
    let board = select_unpredictable(turn & 1 > 0, board.transposed(), board);
    let board = select_unpredictable(turn & 2 > 0, board.mirrored(), board);
    select_unpredictable(turn & 4 > 0, board.half_turned(), board)
}

const LAYOUT_BITS: u32 = 9;

/// Recent layouts. Large tiles seldom move, so one is seldom worked out.
pub(crate) struct Layouts(Box<[Layout; 1 << LAYOUT_BITS]>);

impl Layouts {
    pub fn new() -> Self {
        Self(Box::new([Layout::default(); 1 << LAYOUT_BITS]))
    }

    /// `board`, turned and with its walls renumbered.
    #[inline(always)]
    pub fn seen(&mut self, board: Bitboard) -> Bitboard {
        self.seen_with_strays(board).0
    }

    #[inline(always)]
    fn seen_with_strays(&mut self, board: Bitboard) -> (Bitboard, u8) {
        const _: () = assert!(LARGE == 0b1001);
        let bits = board.0;
        let large = bits & ((bits >> 3 & (bits | bits >> 1 | bits >> 2) & LOW_BITS) * 0xf);
        let layout = &mut self.0[Bitboard(large).hash(LAYOUT_BITS)];
        if layout.large != large {
            *layout = Layout::of(Bitboard(large));
        }
        (turned(Bitboard(bits ^ large | layout.seen), layout.turn), layout.strays)
    }

    #[inline(always)]
    pub(super) fn inputs(&mut self, board: Bitboard) -> Inputs {
        let (seen, strays) = self.seen_with_strays(board);
        let (rows, columns) = (seen.0, seen.transposed().0);

        let mut slots = [0; INPUTS];
        for line in 0..4 {
            slots[line] = (rows >> (16 * line)) as u32 & 0xffff;
            slots[4 + line] = (columns >> (16 * line)) as u32 & 0xffff;
        }
        for square in 0..9 {
            let cells = (rows >> (16 * (square / 3) + 4 * (square % 3))) as u32;
            slots[8 + square] = cells & 0xff | cells >> 8 & 0xff00;
        }
        // These go by the sum of the tiles, so all the moves of a board share them.
        let sum = board.tile_sum().saturating_sub(SLACK);
        let passage = sum >> LARGE;
        let count = passage.count_ones();
        slots[17] = count << 6 | (passage & 1) << 5 | sum >> 4 & 31;
        slots[18] = count << 6 | passage.trailing_ones() << 2 | sum >> 7 & 3;
        for (input, slot) in (0..).zip(&mut slots) {
            // Spreads the common values over the processor's cache. No two are merged.
            *slot = (*slot ^ ((*slot >> 8) * 157 + input * 59) & 0xff) | input << 16;
        }
        Inputs { slots, head: count.clamp(3, 7) as u8 - 3, strays }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inputs(board: &str) -> Inputs {
        Layouts::new().inputs(Bitboard::exactly(&board.parse().unwrap()).unwrap())
    }

    #[test]
    fn a_board_looks_the_same_however_it_is_turned() {
        let board = Bitboard(0x0012_3450_69bc_7ade);
        let mut layouts = Layouts::new();
        let views: Vec<_> = (0..8).map(|turn| turned(board, turn)).collect();
        for (turn, &view) in views.iter().enumerate() {
            assert!(!views[..turn].contains(&view));
            assert_eq!(layouts.inputs(view).slots, layouts.inputs(board).slots);
        }
    }

    #[test]
    fn larger_walls_change_only_how_far_the_game_is() {
        let earlier = inputs("16384,8192,512,2/4096,2048,128,4/0,0,8,2/0,0,0,0");
        let later = inputs("32768,8192,512,2/2048,1024,128,4/0,0,8,2/0,0,0,0");
        assert_eq!(earlier.slots[..17], later.slots[..17]);
        assert_ne!(earlier.slots[17..], later.slots[17..]);
    }

    #[test]
    fn walls_out_of_the_block_are_strays() {
        assert_eq!(inputs("16384,8192,1024,0/4096,2048,512,0/0,0,0,0/0,0,0,0").strays, 0);
        assert_eq!(inputs("16384,8192,4096,2048/0,0,0,0/0,0,0,0/0,0,0,0").strays, 2);
    }
}

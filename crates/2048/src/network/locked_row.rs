//! The stage in which four large tiles fill an edge and stay there, while the other twelve cells
//! build a 2048 beside the smallest of them.
//!
//! A downgraded board promises that one more merge clears it. Before 32768 that is false for a
//! thousand moves, so these get a network of their own, which sees the twelve cells as they are.

use std::sync::LazyLock;

use super::stage::Stage;
use crate::bitboard::{Bitboard, Slid, Slider};
use crate::view::View;

/// The top row, as tiles that never merge.
const ROW: u64 = 0xffff;
/// The rank of the tile to build, 2048. It belongs in the corner, under the first locked tile.
const TARGET: u8 = 11;
/// The rank of 512.
const LARGE: u8 = 9;
/// The board once the target is made. No move can follow.
const WON: Bitboard = Bitboard(u64::MAX >> 4);
/// Points count this many times, as a network's file is too coarse for so short a game.
const SCALE: u32 = 16;

/// While strict, a tile of this rank may not leave the corner, and a larger one must be made there.
const ANCHORED: u8 = 8;
/// Training games begin with one of these under the row, and a few new tiles.
const OPENINGS: [u64; 5] = [0, 0, 0x9, 0xa, 0x9a];
const OPENING_TILES: u32 = 3;

/// The free cells that each weight depends on, in reading order from 0.
const SHAPES: [&[usize]; 16] = [
    &[0, 1, 2, 4, 5, 6],
    &[1, 2, 3, 5, 6, 7],
    &[4, 5, 6, 8, 9, 10],
    &[5, 6, 7, 9, 10, 11],
    &[0, 1, 4, 5, 8, 9],
    &[1, 2, 5, 6, 9, 10],
    &[2, 3, 6, 7, 10, 11],
    &[0, 1, 2, 3, 4, 5],
    &[0, 1, 2, 3, 6, 7],
    &[0, 1, 4, 5, 6, 7],
    &[2, 3, 4, 5, 6, 7],
    &[4, 5, 6, 7, 8, 9],
    &[4, 5, 6, 7, 10, 11],
    &[4, 5, 8, 9, 10, 11],
    &[0, 1, 4, 8, 9, 10],
    &[4, 5, 6, 7, 8, 9, 10, 11],
];
/// The ranks that are told apart in each free cell, and in any cell of the one larger shape.
const RANKS: [u32; 12] = [11, 11, 11, 11, 8, 9, 9, 9, 7, 7, 7, 7];
const FEW_RANKS: u32 = 7;

/// Which set of weights serves each 128 of the free tiles' sum, as room runs out: with no tile of
/// 512 or more, with one, with two, and for the last 128. No move changes the sum, so no move gains
/// by a change of weights.
const PHASES: [u32; 16] = [0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3];
/// The small tiles that are usually left over when a large one is made.
const LEFT_OVER: u32 = 24;

type Slots = [u32; SHAPES.len()];

/// The slots of a board are a sum of these.
struct Terms {
    by_phase: [Slots; PHASES.len()],
    /// For each pair of free cells, by its byte.
    by_pair: [[Slots; 256]; 6],
    tile_sums: [u32; 256],
}

impl Terms {
    fn new() -> Box<Self> {
        let tile = |rank: usize| 1 << rank & !1;
        let mut terms = Box::new(Self {
            by_phase: Default::default(),
            by_pair: [[Slots::default(); 256]; 6],
            tile_sums: std::array::from_fn(|pair| tile(pair % 16) + tile(pair / 16)),
        });
        let mut first = 0;
        for (shape, cells) in SHAPES.into_iter().enumerate() {
            let mut stride = 1;
            for &cell in cells.iter().rev() {
                let ranks = if cells.len() > 6 { FEW_RANKS } else { RANKS[cell] };
                for (pair, slots) in (0_u32..).zip(&mut terms.by_pair[cell / 2]) {
                    slots[shape] += stride * (pair >> (4 * (cell % 2)) & 0xf).min(ranks - 1);
                }
                stride *= ranks;
            }
            for (slots, phase) in terms.by_phase.iter_mut().zip(PHASES) {
                slots[shape] = first + phase * stride;
            }
            first += (PHASES[PHASES.len() - 1] + 1) * stride;
        }
        terms
    }
}

#[derive(Clone, Copy)]
pub(crate) struct LockedRow {
    slider: Slider,
    terms: &'static Terms,
    is_strict: bool,
}

impl LockedRow {
    pub fn new() -> Self {
        static TERMS: LazyLock<Box<Terms>> = LazyLock::new(Terms::new);
        Self { slider: Slider::new(), terms: &TERMS, is_strict: false }
    }

    /// Keeps the largest free tile in the corner. Training that begins without this settles for
    /// some other cell.
    pub(super) fn strict() -> Self {
        Self { is_strict: true, ..Self::new() }
    }

    /// The board as this stage has it, and the view that shows it so.
    ///
    /// The stage begins with a fifth tile of 512 or more. A row that ends in 1024 counts too, unless
    /// that tile will merge on into an 8192: after that there is room and time to put all right.
    #[inline]
    pub fn locate(ranks: &[u8; 16]) -> Option<(Bitboard, View)> {
        (ranks.iter().filter(|&&rank| rank >= LARGE).count() > 4).then_some(())?;
        View::all().find_map(|view| {
            let mut seen: [u8; 16] = std::array::from_fn(|cell| ranks[view.real_cell(cell)]);
            let (row, free) = seen.split_at_mut(4);
            let fits = row.is_sorted_by(|a, b| a < b)
                && (row[0] >= TARGET || row[0] + 1 == TARGET && row[2] > TARGET + 1)
                && free.iter().all(|&rank| rank < row[0].min(TARGET));
            row.fill(0xf);
            fits.then(|| (Bitboard::from_ranks(seen), view))
        })
    }
}

fn corner(board: Bitboard) -> u8 {
    (board.0 >> 16) as u8 & 0xf
}

fn largest_free(board: Bitboard) -> u8 {
    Bitboard(board.0 & !ROW).top_rank()
}

impl Stage for LockedRow {
    type Slots = Slots;

    #[inline(always)]
    fn slots(self, board: Bitboard) -> Slots {
        let [_, _, pairs @ ..] = board.0.to_le_bytes().map(usize::from);
        let mut sum = 0;
        for pair in pairs {
            sum += self.terms.tile_sums[pair];
        }
        let step = sum.saturating_sub(LEFT_OVER) as usize / 128;
        let mut slots = self.terms.by_phase[step.min(PHASES.len() - 1)];
        for (pair, terms) in pairs.into_iter().zip(&self.terms.by_pair) {
            for (slot, term) in slots.iter_mut().zip(&terms[pair]) {
                *slot += term;
            }
        }
        slots
    }

    /// A move that shifts the row, or makes the target outside the corner, is not legal here.
    #[inline(always)]
    fn slides(self, board: Bitboard) -> [Slid; 4] {
        let [mut up, mut down] = self.slider.slide_rows(board.transposed());
        let [left, right] = self.slider.slide_rows(board);
        (up.board, down.board) = (up.board.transposed(), down.board.transposed());
        down.legal &= down.board.0 & ROW == ROW;
        let mut slides = [up, down, left, right];
        for slid in &mut slides {
            if self.is_strict {
                slid.legal &= (corner(board) < ANCHORED || corner(slid.board) >= corner(board))
                    && largest_free(slid.board) <= corner(slid.board).max(ANCHORED);
            }
            if slid.points >> TARGET > 0 && largest_free(slid.board) == TARGET {
                slid.legal &= corner(slid.board) == TARGET;
                slid.board = WON;
            }
            slid.points *= SCALE;
        }
        slides
    }

    #[inline(always)]
    fn canonical(self, board: Bitboard) -> Bitboard {
        board
    }

    fn opening(self, random: u64) -> Bitboard {
        let with_tile =
            |board: Bitboard, tile| board.with_random_tile(random.rotate_left(8 * tile));
        let large = OPENINGS[usize::from(random as u16) % OPENINGS.len()];
        (0..OPENING_TILES).fold(Bitboard(ROW | large << 16), with_tile)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;

    fn ranks(board: &str) -> [u8; 16] {
        *board.parse::<Board>().unwrap().ranks().first_chunk().unwrap()
    }

    #[test]
    fn a_row_is_found_on_every_edge_and_seen_the_same() {
        let board = ranks("2048,4096,8192,16384/512,64,8,2/4,0,0,0/0,0,0,2");
        for view in View::all() {
            let turned = std::array::from_fn(|cell| board[view.real_cell(cell)]);
            let (seen, _) = LockedRow::locate(&turned).unwrap();
            assert_eq!(seen.ranks()[4..], board[4..]);
        }
    }

    #[test]
    fn only_a_sorted_row_that_will_last_is_locked() {
        for (rows, is_locked) in [
            ("1024,4096,8192,16384/512,0,0,0", true),
            ("1024,2048,8192,16384/512,0,0,0", true),
            ("2048,4096,8192,65536/1024,0,0,0", true),
            ("1024,2048,4096,16384/512,0,0,0", false),
            ("2048,4096,8192,16384/256,0,0,0", false),
            ("4096,2048,8192,16384/512,0,0,0", false),
            ("2048,4096,8192,16384/2048,0,0,0", false),
        ] {
            let found = LockedRow::locate(&ranks(&format!("{rows}/0,0,0,0/0,0,0,2")));
            assert_eq!(found.is_some(), is_locked, "{rows}");
        }
    }
}

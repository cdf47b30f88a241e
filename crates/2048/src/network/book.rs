//! The book: solved risks of the boards that good play most often meets beside five to seven large
//! tiles. Most games end there, and the late network has settled for a poor way through.
//!
//! Large tiles play alike whatever their values, so the book has only a few sets of them, which
//! [stand in](stand_in) for the rest.

#[cfg(all(feature = "train", feature = "networks"))]
mod build;
mod file;
#[cfg(all(feature = "train", feature = "networks"))]
mod solve;

use std::io::Read;

#[cfg(all(feature = "train", feature = "networks"))]
pub use build::write_book;
use file::{Contents, SIGNATURE};

use super::NetworkError;
use super::file::{read_body, trusted_body};
use super::late::{LARGE, Layouts};
use crate::bitboard::Bitboard;

/// The book's passages, whose numbers have a bit for each large tile. Five and six tiles each have
/// one that ends in a chain of merges, and one after which the board stays as full.
const FIVE: [u32; 2] = [0b10_1111, 0b11_1110];
const SIX: [u32; 2] = [0b11_1111, 0b111_1110];
const SEVEN: u32 = 0b111_1111;
/// The sum of the small tiles from which it matters how the passage ends.
const ENDING: u32 = 288;

pub(crate) struct Book(Contents);

impl Book {
    pub(super) fn read(input: impl Read) -> Result<Self, NetworkError> {
        Contents::checked(read_body(input, SIGNATURE)?.into()).map(Self)
    }

    pub(super) fn trusted(file: &'static [u8]) -> Result<Self, NetworkError> {
        Ok(Self(Contents::lazy(trusted_body(file, SIGNATURE)?.into())))
    }

    /// Of a board that awaits its new tile, at the usual odds and on the late network's scale.
    #[inline(always)]
    pub fn risk(&self, board: Bitboard, layouts: &mut Layouts) -> Option<f32> {
        self.0.risk(layouts.seen(board))
    }
}

/// A bit for each large tile, unless two are equal.
fn large_tiles(board: Bitboard) -> Option<u32> {
    let mut places = board.ranks().into_iter().filter_map(|rank| rank.checked_sub(LARGE));
    places.try_fold(0, |bits, place| (bits >> place & 1 == 0).then_some(bits | 1 << place))
}

/// Whether the four largest tiles fill an edge, as people lay them. The book is about blocks.
fn has_locked_row(board: Bitboard) -> bool {
    [board, board.transposed()].into_iter().map(Bitboard::ranks).any(|ranks| {
        [&ranks[..4], &ranks[12..]].into_iter().any(|edge| {
            ranks.iter().filter(|&rank| Some(rank) >= edge.iter().min()).count() == edge.len()
        })
    })
}

/// `board` with the book's large tiles in place of its own, if the book may help. The same moves
/// are legal.
pub(crate) fn stand_in(board: Bitboard) -> Option<Bitboard> {
    let own = large_tiles(board)?;
    let is_ending = board.tile_sum() - (own << LARGE) >= ENDING;
    let next = (own + 1).count_ones();
    let theirs = match own.count_ones() {
        5 => FIVE[usize::from(is_ending && next >= 5)],
        6 => SIX[usize::from(is_ending && next == 7)],
        7 => SEVEN,
        _ => return None,
    };
    (!has_locked_row(board)).then(|| with_large_tiles(board, own, theirs))
}

/// `board` with `theirs` for its `own` large tiles, in the same order.
fn with_large_tiles(board: Bitboard, own: u32, theirs: u32) -> Bitboard {
    let ranks = |bits: u32| (LARGE..16).filter(move |rank| bits >> (rank - LARGE) & 1 == 1);
    let replaced = |rank| ranks(own).zip(ranks(theirs)).find(|it| it.0 == rank);
    Bitboard::from_ranks(board.ranks().map(|rank| replaced(rank).map_or(rank, |it| it.1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn five_to_seven_different_large_tiles_have_a_stand_in() {
        let packed = |rows| Bitboard::exactly(&format!("{rows}/0,4,2,0/0,0,0,0").parse().unwrap());
        for (rows, expected) in [
            ("8192,4096,512,2/2048,1024,256,8", Some("16384,4096,512,2/2048,1024,256,8")),
            ("8192,16384,1024,2/4096,2048,256,8", Some("4096,16384,512,2/2048,1024,256,8")),
            ("16384,8192,512,64/4096,2048,256,8", Some("16384,8192,1024,64/4096,2048,256,8")),
            ("32768,8192,1024,128/4096,2048,256,64", Some("16384,8192,1024,128/4096,2048,256,64")),
            ("32768,16384,2048,2/8192,4096,512,8", Some("16384,8192,1024,2/4096,2048,512,8")),
            (
                "32768,16384,2048,512/8192,4096,1024,8",
                Some("32768,16384,2048,512/8192,4096,1024,8"),
            ),
            ("16384,8192,4096,2048/2,8,256,1024", None),
            ("16384,8192,256,2/4096,2048,128,8", None),
            ("16384,4096,512,2/2048,1024,512,8", None),
        ] {
            assert_eq!(stand_in(packed(rows).unwrap()), expected.and_then(packed), "{rows}");
        }
    }
}

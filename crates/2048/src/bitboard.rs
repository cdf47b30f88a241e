//! The 4×4 board in one word, for search and training.

use std::hint::select_unpredictable;
use std::sync::LazyLock;

use crate::board::{Board, Size};
use crate::rules::Direction;

/// The rank of 8192, the largest tile that the network knows. Play with larger ones is much like
/// play with these, and is seen too seldom in training to be learned as well.
const TOP_RANK: u8 = 13;

pub(crate) const LOW_BITS: u64 = 0x1111_1111_1111_1111;

/// Four bits of rank a cell, in reading order from the low end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bitboard(pub u64);

impl Bitboard {
    /// Packs a 4×4 board, downgraded to one that the network knows. Returns `None` for another
    /// size, or if there are too many different tiles for that.
    pub fn downgraded_from(board: &Board) -> Option<Self> {
        if board.size() != Size::CLASSIC {
            return None;
        }
        downgrade(board.ranks().try_into().ok()?, is_known)
    }

    /// Packs a 4×4 board, downgraded only as far as it must be for every merge to have a rank.
    pub fn fitted_from(board: &Board) -> Option<Self> {
        (board.size() == Size::CLASSIC).then_some(())?;
        downgrade(board.ranks().try_into().ok()?, has_room_to_merge)
    }

    /// The same for a packed board.
    pub fn with_room_to_merge(self) -> Option<Self> {
        downgrade(self.ranks(), has_room_to_merge)
    }

    /// Packs a 4×4 board as it is, if every tile has a rank here.
    pub fn exactly(board: &Board) -> Option<Self> {
        let fits = board.size() == Size::CLASSIC && board.ranks().iter().all(|&rank| rank <= 0xf);
        fits.then_some(Self::from_ranks(*board.ranks().first_chunk()?))
    }

    /// The board as the network knows it: see [`downgraded_from`](Self::downgraded_from).
    #[inline(always)]
    pub fn known(self) -> Option<Self> {
        const _: () = assert!(TOP_RANK == 0b1101);
        let above_top = self.0 >> 3 & self.0 >> 2 & self.0 >> 1 & LOW_BITS;
        if above_top == 0 { Some(self) } else { downgrade(self.ranks(), is_known) }
    }

    #[inline(always)]
    pub fn from_ranks(ranks: [u8; 16]) -> Self {
        Self(ranks.iter().rev().fold(0, |bits, &rank| bits << 4 | u64::from(rank)))
    }

    #[inline(always)]
    pub fn ranks(self) -> [u8; 16] {
        std::array::from_fn(|cell| (self.0 >> (4 * cell)) as u8 & 0xf)
    }

    #[inline(always)]
    pub fn top_rank(self) -> u8 {
        self.ranks().into_iter().max().unwrap_or(0)
    }

    #[inline(always)]
    pub fn tile_sum(self) -> u32 {
        const PAIRS: [u32; 256] = {
            let (mut sums, mut pair) = ([0; 256], 0);
            while pair < 256 {
                sums[pair] = (1 << (pair % 16) & !1) + (1 << (pair / 16) & !1);
                pair += 1;
            }
            sums
        };
        let mut sum = 0;
        for pair in self.0.to_le_bytes() {
            sum += PAIRS[usize::from(pair)];
        }
        sum
    }

    /// Whether a top tile is at the top left.
    #[inline(always)]
    pub fn is_cornered(self) -> bool {
        self.0 as u8 & 0xf == self.top_rank()
    }

    /// How many tiles of `rank` the tiles that large are worth. It rises when one more is made. Two
    /// 32768s cannot merge here, so they count as the 65536 that they would make.
    #[inline(always)]
    pub fn count_from(self, rank: u8) -> u32 {
        let large = self.ranks().into_iter().map(|it| u32::from(it >= rank.min(0xf)) << it);
        large.sum::<u32>() >> rank.min(31)
    }

    /// A place in a table of `1 << bits` entries.
    #[inline(always)]
    pub fn hash(self, bits: u32) -> usize {
        ((self.0 ^ self.0 >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as usize
    }

    #[cold]
    fn downgraded(self) -> Self {
        downgrade(self.ranks(), is_known).unwrap_or(self)
    }

    #[inline(always)]
    pub fn transposed(self) -> Self {
        let swap = |bits: u64, mask: u64, distance: u32| {
            let differing = (bits ^ bits >> distance) & mask;
            bits ^ differing ^ differing << distance
        };
        Self(swap(swap(self.0, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24))
    }

    /// Each row reversed.
    #[inline(always)]
    pub fn mirrored(self) -> Self {
        let pairs = (self.0 & 0x0f0f_0f0f_0f0f_0f0f) << 4 | self.0 >> 4 & 0x0f0f_0f0f_0f0f_0f0f;
        Self((pairs & 0x00ff_00ff_00ff_00ff) << 8 | pairs >> 8 & 0x00ff_00ff_00ff_00ff)
    }

    #[inline(always)]
    pub fn half_turned(self) -> Self {
        let bits = self.0.swap_bytes();
        Self((bits & 0x0f0f_0f0f_0f0f_0f0f) << 4 | bits >> 4 & 0x0f0f_0f0f_0f0f_0f0f)
    }

    /// The lowest bit of each empty cell. Adding such a bit puts a 2 there; twice it, a 4.
    #[inline(always)]
    pub fn empty_cells(self) -> u64 {
        let halves = self.0 | self.0 >> 2;
        !(halves | halves >> 1) & LOW_BITS
    }

    /// Adds a tile by the usual odds, drawn from `random`. There must be an empty cell.
    #[inline(always)]
    pub fn with_random_tile(self, random: u64) -> Self {
        let place = ((random >> 32) * u64::from(self.empty_cells().count_ones())) >> 32;
        Self(self.0 | self.empty_cell(place) << u32::from((random as u32) < u32::MAX / 10))
    }

    /// The lowest bit of the empty cell that has `place` others before it.
    #[inline(always)]
    pub fn empty_cell(self, place: u64) -> u64 {
        let empty = self.empty_cells();
        // Each cell counts the empty cells before it.
        let before = (empty << 4).wrapping_mul(LOW_BITS);
        Self(before ^ (place * LOW_BITS)).empty_cells() & empty
    }
}

#[inline(always)]
fn is_known(ranks: &[u8; 16]) -> bool {
    ranks.iter().all(|&rank| rank <= TOP_RANK)
}

fn has_room_to_merge(ranks: &[u8; 16]) -> bool {
    ranks.iter().map(|rank| usize::from(rank.saturating_sub(0xe))).sum::<usize>() <= 1
}

/// Halves every tile above the highest missing rank, until the board `fits`. Equal tiles stay equal
/// and others stay apart, so the same moves are legal.
#[inline(always)]
fn downgrade(mut ranks: [u8; 16], fits: impl Fn(&[u8; 16]) -> bool) -> Option<Bitboard> {
    loop {
        if fits(&ranks) {
            return Some(Bitboard::from_ranks(ranks));
        }
        let present = ranks.iter().fold(1_u64, |set, rank| set | 1 << rank);
        let gap = (1..present.ilog2() as u8).rev().find(|rank| present >> rank & 1 == 0)?;
        ranks = ranks.map(|rank| rank - u8::from(rank > gap));
    }
}

/// The outcome of a slide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Slid {
    pub board: Bitboard,
    pub points: u32,
    pub legal: bool,
}

/// One row slid both ways. Either way makes the same points.
#[derive(Clone, Copy)]
struct SlidRow {
    left: u16,
    right: u16,
    points: u32,
}

/// Slides boards by looking their rows up.
#[derive(Clone, Copy)]
pub(crate) struct Slider(&'static [SlidRow; 1 << 16]);

impl Slider {
    pub fn new() -> Self {
        static ROWS: LazyLock<Vec<SlidRow>> = LazyLock::new(|| {
            let reversed = |row: u16| Bitboard(row.into()).mirrored().0 as u16;
            let both_ways = |row| {
                let (left, points) = slide_left(row);
                SlidRow { left, right: reversed(slide_left(reversed(row)).0), points }
            };
            (0..=u16::MAX).map(both_ways).collect()
        });
        Self(ROWS.first_chunk().expect("there is an entry for every row"))
    }

    /// Left and right, before any downgrading.
    #[inline(always)]
    pub fn slide_rows(self, board: Bitboard) -> [Slid; 2] {
        let (mut left, mut right, mut points) = (0, 0, 0);
        for shift in [0, 16, 32, 48] {
            let row = self.0[usize::from((board.0 >> shift) as u16)];
            left |= u64::from(row.left) << shift;
            right |= u64::from(row.right) << shift;
            points += row.points;
        }
        [
            Slid { board: Bitboard(left), points, legal: left != board.0 },
            Slid { board: Bitboard(right), points, legal: right != board.0 },
        ]
    }

    /// One slide just as the plain rules make it. `None` if it is not legal, or might make a tile
    /// that has no rank here.
    #[inline(always)]
    pub fn slide(self, board: Bitboard, direction: Direction) -> Option<Slid> {
        let upright = matches!(direction, Direction::Up | Direction::Down);
        let turned = |board: Bitboard| select_unpredictable(upright, board.transposed(), board);
        let [towards_start, towards_end] = self.slide_rows(turned(board));
        let backwards = matches!(direction, Direction::Up | Direction::Left);
        let slid = select_unpredictable(backwards, towards_start, towards_end);
        let largest = Bitboard(!board.0).empty_cells();
        (slid.legal && largest.count_ones() < 2).then(|| Slid { board: turned(slid.board), ..slid })
    }

    /// The four slides, in the order of `Direction::ALL`. Up and down are left transposed, which
    /// changes nothing about their worth.
    #[inline(always)]
    pub fn exact_slides(self, board: Bitboard) -> [Slid; 4] {
        let [up, down] = self.slide_rows(board.transposed());
        let [left, right] = self.slide_rows(board);
        [up, down, left, right]
    }

    /// The same, downgraded after a large merge.
    #[inline(always)]
    pub fn slides(self, board: Bitboard) -> [Slid; 4] {
        let mut slides = self.exact_slides(board);
        if (slides[0].points | slides[2].points) >> TOP_RANK > 1 {
            for slid in &mut slides {
                slid.board = slid.board.downgraded();
            }
        }
        slides
    }
}

/// Two 32768s stay apart, as their sum has no rank here. Downgrading keeps them off the board.
fn slide_left(row: u16) -> (u16, u32) {
    let (mut slid, mut filled, mut points, mut mergeable) = (0, 0, 0, 0);
    for rank in [0, 4, 8, 12].map(|shift| row >> shift & 0xf).into_iter().filter(|&rank| rank != 0)
    {
        if rank == mergeable && rank < 0xf {
            slid += 1 << (filled - 4);
            points += 2 << rank;
            mergeable = 0;
        } else {
            slid |= rank << filled;
            filled += 4;
            mergeable = rank;
        }
    }
    (slid, points)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(board: Bitboard) -> Board {
        let mut plain = Board::empty(Size::CLASSIC);
        plain.ranks_mut().copy_from_slice(&board.ranks());
        plain
    }

    fn downgraded(text: &str) -> Option<String> {
        Bitboard::downgraded_from(&text.parse().unwrap()).map(|board| plain(board).to_string())
    }

    #[test]
    fn all_rows_slide_by_the_plain_rules() {
        let slider = Slider::new();
        for row in 0..=0xffff_u64 {
            let board = Bitboard(row << (row % 4 * 16));
            let lines = [
                (board, [Direction::Left, Direction::Right], false),
                (board.transposed(), [Direction::Up, Direction::Down], true),
            ];
            for (start, directions, transposed) in lines {
                for (slid, direction) in slider.slide_rows(board).into_iter().zip(directions) {
                    let expected = plain(start).slide(direction);
                    if expected.is_some_and(|slide| slide.board.max_tile() > 32768) {
                        // Downgrading keeps such a pair away; even so it must not wrap round.
                        assert_eq!(plain(slid.board).max_tile(), 32768);
                        continue;
                    }
                    let end = if transposed { slid.board.transposed() } else { slid.board };
                    assert_eq!(
                        slid.legal.then(|| (plain(end), u64::from(slid.points))),
                        expected.map(|slide| (slide.board, slide.points)),
                        "{row:04x} {direction}"
                    );
                }
            }
        }
    }

    #[test]
    fn downgrading_closes_the_highest_gaps() {
        let rest = "/4,2,0,0/0,0,0,0/0,0,0,2";
        for (top_row, expected) in [
            ("8192,4096,2048,8", "8192,4096,2048,8"),
            ("16384,8192,4096,8", "8192,4096,2048,8"),
            ("16384,8192,1024,8", "8192,4096,1024,8"),
            ("32768,32768,256,8", "8192,8192,256,8"),
            ("131072,65536,32768,8", "8192,4096,2048,8"),
            ("1099511627776,32768,16384,8", "8192,4096,2048,8"),
        ] {
            assert_eq!(downgraded(&format!("{top_row}{rest}")), Some(format!("{expected}{rest}")));
        }
        assert_eq!(
            downgraded("32768,16384,8192,4096/256,512,1024,2048/128,64,32,16/0,2,4,8"),
            None
        );
        assert_eq!(downgraded("2,0,0/0,0,0/0,0,0"), None);
    }

    #[test]
    fn a_merge_past_the_known_tiles_scores_and_is_downgraded() {
        let [_, _, left, _] = Slider::new().slides(Bitboard(0x0bcd_000d_00dd));
        assert_eq!((left.points, left.board), (16384, Bitboard(0x0abc_000c_000d)));
    }

    #[test]
    fn training_tiles_follow_the_usual_odds() {
        for board in [Bitboard(0), Bitboard(0x0123_4056_7809_abc0)] {
            let mut counts = [[0; 2]; 16];
            let empty = u64::from(board.empty_cells().count_ones());
            // The middle of every equal share of both halves of the random word.
            for (place, kind) in (0..empty).flat_map(|place| (0..10).map(move |kind| (place, kind)))
            {
                let random =
                    (((2 * place + 1) << 31) / empty) << 32 | (((2 * kind + 1) << 31) / 10);
                let added = board.with_random_tile(random).0 - board.0;
                counts[added.ilog2() as usize / 4][added.ilog2() as usize % 4] += 1;
            }
            assert_eq!(counts, board.ranks().map(|rank| if rank == 0 { [9, 1] } else { [0, 0] }));
        }
    }
}

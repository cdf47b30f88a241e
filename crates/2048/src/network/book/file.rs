//! The book's file, which is unpacked one sum of tiles at a time.
//!
//! A board is a top half and a bottom half, and a bottom half is two rows. The same few come again
//! and again, and once the sum and the first of a pair are known, few can be the second. So after
//! the header that every network has, Exp-Golomb codes list the rows, the top halves, the bottom
//! halves of each sum, and the length in bits of each sum's boards. Then come those boards, each
//! sum's followed by their risks.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::bitboard::Bitboard;
use crate::bits::BitReader;
use crate::network::NetworkError;

pub(super) const SIGNATURE: &[u8; 16] = b"tuibox 2048 book";

/// The steps in which the square root of a risk is kept.
const STEPS: f32 = 1600.0;
/// The orders of the codes of counts and of rows.
const COUNT_ORDER: u32 = 1;
const ROW_ORDER: u32 = 12;

/// Rows or halves by the sum of their tiles, each list in order.
type BySum = BTreeMap<u32, Vec<u32>>;

fn sum_of(part: u32) -> u32 {
    Bitboard(part.into()).tile_sum()
}

fn by_sum(parts: &[u32]) -> BySum {
    let mut lists = BySum::new();
    parts.iter().for_each(|&part| lists.entry(sum_of(part)).or_default().push(part));
    lists
}

/// The order that suits the gaps between `count` places out of `all`.
fn gap_order(count: usize, all: usize) -> u32 {
    (all / count / 4).max(1).ilog2()
}

/// Reads a count, and so many rising places, each after a gap. All are below `all`.
fn read_places(bits: &mut BitReader, all: usize) -> Option<Vec<usize>> {
    let count = bits.read(COUNT_ORDER)? as usize + 1;
    let mut next = 0;
    let place = |_| {
        next += bits.read(gap_order(count, all))? as usize + 1;
        (next <= all).then_some(next - 1)
    };
    (0..count).map(place).collect()
}

/// Reads some of the pairs whose tiles add up to `sum`, in order.
fn read_pairs(
    bits: &mut BitReader,
    firsts: &[u32],
    seconds: &BySum,
    sum: u32,
) -> Option<Vec<[u32; 2]>> {
    let mut pairs = Vec::new();
    for first in read_places(bits, firsts.len())?.into_iter().map(|place| firsts[place]) {
        let seconds = seconds.get(&sum.checked_sub(sum_of(first))?)?;
        let places = read_places(bits, seconds.len())?;
        pairs.extend(places.into_iter().map(|place| [first, seconds[place]]));
    }
    Some(pairs)
}

/// More than any sum of tiles here, as the large ones are renumbered.
const SUMS: usize = 1 << 14;

/// The boards of one sum.
struct Layer {
    /// Each a top half and a bottom half, in order.
    boards: Vec<[u32; 2]>,
    risks: Vec<f32>,
}

struct Index {
    tops: Vec<u32>,
    bottoms: BySum,
    /// By its sum, the bit at which a layer starts.
    layers: BTreeMap<u32, (usize, OnceLock<Option<Layer>>)>,
}

impl Index {
    fn of(body: &[u8]) -> Option<Self> {
        let bits = &mut BitReader::new(body, 0);
        let numbers = |places: Vec<usize>| Vec::from_iter(places.into_iter().map(|it| it as u32));
        let rows = numbers(read_places(bits, 1 << 16)?);
        let count = bits.read(COUNT_ORDER)?;
        let top = |_| Some(half([bits.read(ROW_ORDER)?, bits.read(ROW_ORDER)?]));
        let tops = (0..count).map(top).collect::<Option<_>>()?;
        let (last_rows, mut bottoms) = (by_sum(&rows), BySum::new());
        for sum in numbers(read_places(bits, SUMS)?) {
            let pairs = read_pairs(bits, &rows, &last_rows, sum)?;
            bottoms.insert(sum, pairs.into_iter().map(half).collect());
        }
        let sums = numbers(read_places(bits, SUMS)?);
        let lengths: Vec<_> = sums.iter().map(|_| bits.read(ROW_ORDER)).collect::<Option<_>>()?;
        let (mut start, mut layers) = (bits.position().next_multiple_of(8), BTreeMap::new());
        for (sum, length) in sums.into_iter().zip(lengths) {
            layers.insert(sum, (start, OnceLock::new()));
            start = start.checked_add(length as usize)?;
        }
        Some(Self { tops, bottoms, layers })
    }

    #[cold]
    fn unpack(&self, body: &[u8], sum: u32, start: usize) -> Option<Layer> {
        let bits = &mut BitReader::new(body, start);
        let boards = read_pairs(bits, &self.tops, &self.bottoms, sum)?;
        let (order, mut steps) = (bits.read(COUNT_ORDER)?.min(20), 0_u32);
        let risk = |_| {
            let change = bits.read(order)?;
            steps = steps.wrapping_add(change >> 1 ^ (change & 1).wrapping_neg());
            Some((steps as f32 / STEPS).powi(2)).filter(|&risk| risk <= 1.0)
        };
        let risks = boards.iter().map(risk).collect::<Option<_>>()?;
        Some(Layer { boards, risks })
    }
}

/// The first row is the more significant, so halves are in the order of their pairs.
fn half([first, second]: [u32; 2]) -> u32 {
    first << 16 | second
}

fn halves(board: Bitboard) -> [u32; 2] {
    [board.0 as u32, (board.0 >> 32) as u32].map(|half| half.rotate_left(16))
}

pub(super) struct Contents {
    body: Cow<'static, [u8]>,
    index: OnceLock<Option<Index>>,
}

impl Contents {
    pub fn lazy(body: Cow<'static, [u8]>) -> Self {
        Self { body, index: OnceLock::new() }
    }

    pub fn checked(body: Cow<'static, [u8]>) -> Result<Self, NetworkError> {
        let contents = Self::lazy(body);
        let is_sound = contents
            .index()
            .is_some_and(|index| index.layers.keys().all(|&sum| contents.layer(sum).is_some()));
        is_sound.then_some(contents).ok_or(NetworkError::Damaged)
    }

    fn index(&self) -> Option<&Index> {
        self.index.get_or_init(|| Index::of(&self.body)).as_ref()
    }

    fn layer(&self, sum: u32) -> Option<&Layer> {
        let index = self.index()?;
        let (start, layer) = index.layers.get(&sum)?;
        layer.get_or_init(|| index.unpack(&self.body, sum, *start)).as_ref()
    }

    /// Of a board as the late network sees it.
    pub fn risk(&self, seen: Bitboard) -> Option<f32> {
        let layer = self.layer(seen.tile_sum())?;
        Some(layer.risks[layer.boards.binary_search(&halves(seen)).ok()?])
    }
}

#[cfg(feature = "train")]
pub(super) use write::write;

#[cfg(feature = "train")]
mod write;

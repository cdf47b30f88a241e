//! A network's weights in memory, unpacked a page at a time as they are needed.
//!
//! A first hint needs few of the pages, so it comes quickly and takes little memory.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use super::file::{NetworkError, PAGE, PAGES, Packed};
use super::tuples::{self, Slots, WEIGHTS};
use crate::bitboard::Bitboard;
use crate::machine::{LargeArray, prefetch};

/// What 1 in a packed weight stands for.
pub(super) const POINTS_PER_UNIT: f32 = 8.0;
/// The largest size of a packed weight.
pub(super) const MAX_WEIGHT: i32 = (1 << 14) - 1;

/// A weight `w` is held as `ZERO + 2 * w`. That is odd, and untouched memory is even, so each
/// entry tells whether it is unpacked. Threads that unpack the same page write the same values.
const ZERO: u16 = 0x8001;

pub(super) struct Table {
    entries: LargeArray<AtomicU16, WEIGHTS>,
    packed: Packed,
}

impl Table {
    pub fn lazy(packed: Packed) -> Result<Self, NetworkError> {
        Ok(Self { entries: LargeArray::new().ok_or(NetworkError::Memory)?, packed })
    }

    /// Unpacks and so checks every page now, which also allows faster memory.
    pub fn whole(packed: Packed) -> Result<Self, NetworkError> {
        let entries = LargeArray::on_huge_pages().ok_or(NetworkError::Memory)?;
        let table = Self { entries, packed };
        (0..PAGES).try_for_each(|page| table.unpack(page)).ok_or(NetworkError::Damaged)?;
        Ok(table)
    }

    pub fn packed(&self) -> &Packed {
        &self.packed
    }

    pub fn weights(&self) -> Weights<'_> {
        Weights { entries: &self.entries, table: self }
    }

    /// Fills the page even if it is damaged, and then returns `None`.
    fn unpack(&self, page: usize) -> Option<()> {
        let mut entries = [ZERO; PAGE];
        let sound = self.packed.read_page(page, |place, weight| {
            entries[place] = ZERO.wrapping_add_signed(2 * weight);
        });
        for (shared, entry) in self.entries[page * PAGE..].iter().zip(entries) {
            shared.store(entry, Relaxed);
        }
        sound
    }

    #[cold]
    fn unpack_and_sum(&self, slots: &[u32]) -> u32 {
        let entry = |&slot: &u32| {
            let entry = &self.entries[slot as usize];
            if entry.load(Relaxed) == 0 {
                self.unpack(slot as usize / PAGE);
            }
            u32::from(entry.load(Relaxed))
        };
        slots.iter().map(entry).sum()
    }
}

/// A network's weights, one pointer away.
#[derive(Clone, Copy)]
pub(crate) struct Weights<'a> {
    entries: &'a [AtomicU16; WEIGHTS],
    table: &'a Table,
}

impl Weights<'_> {
    /// The points still to come from a board that awaits its new tile. Always above 0, which is
    /// the value of a lost game.
    #[inline(always)]
    pub fn value(self, board: Bitboard) -> f32 {
        // Without this the compiler unpicks the vectors lane by lane, which is slower.
        self.sum(std::hint::black_box(&tuples::slots(board)))
    }

    /// The first half of [`value`](Self::value), which starts fetching the weights.
    #[inline(always)]
    pub fn select(self, board: Bitboard) -> Slots {
        let slots = tuples::slots(board);
        for &slot in std::hint::black_box(&slots) {
            prefetch(&self.entries[slot as usize % WEIGHTS]);
        }
        slots
    }

    /// The second half.
    #[inline(always)]
    pub fn sum(self, slots: &Slots) -> f32 {
        let (mut sum, mut all_odd) = (0, 1);
        for &slot in slots {
            let entry = u32::from(self.entries[slot as usize % WEIGHTS].load(Relaxed));
            sum += entry;
            all_odd &= entry;
        }
        if all_odd == 0 {
            sum = self.table.unpack_and_sum(slots);
        }
        (sum as i32 - slots.len() as i32 * i32::from(ZERO)).max(1) as f32 * (POINTS_PER_UNIT / 2.0)
    }
}

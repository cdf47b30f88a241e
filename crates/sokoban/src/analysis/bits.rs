//! Sets of squares, one bit a square.

use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// Sets of up to this many words are used only on boards whose rows are shorter than a word.
pub(crate) const NARROW_WORDS: usize = 8;

/// A set of squares numbered below `64 * N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bits<const N: usize>([u64; N]);

/// `Some($body)` with the constant `$N` as the first of the widths that has `$words` words, or
/// `None` if none has. Each width listed is one more copy of the body's code.
macro_rules! with_width {
    ($words:expr, |$N:ident| $body:expr) => {
        // Squares are stored in 16 bits. Every level with a wall round it fits.
        $crate::analysis::with_width!($words, [2, 4, 8, 48, 1023], |$N| $body)
    };
    ($words:expr, [$($width:literal),+], |$N:ident| $body:expr) => {
        match $words {
            $(words if words <= $width => {
                const $N: usize = $width;
                Some($body)
            })+
            _ => None,
        }
    };
}
pub(crate) use with_width;

/// A hash map for keys that are already well mixed, such as [`Bits`].
pub(crate) type QuickMap<K, V> = std::collections::HashMap<K, V, BuildHasherDefault<QuickHasher>>;
pub(crate) type QuickSet<K> = std::collections::HashSet<K, BuildHasherDefault<QuickHasher>>;

/// Scrambles `value` into `seed`.
#[inline(always)]
pub(crate) fn mix(seed: u64, value: u64) -> u64 {
    let product = u128::from(seed ^ value ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);
    pub const FULL: Self = Self([u64::MAX; N]);

    /// Unlike `array::from_fn` this is sure to be inlined, which makes searches three times faster.
    #[inline(always)]
    fn from_fn(word: impl Fn(usize) -> u64) -> Self {
        let (mut words, mut index) = ([0; N], 0);
        while index < N {
            words[index] = word(index);
            index += 1;
        }
        Self(words)
    }

    #[inline(always)]
    pub fn single(square: usize) -> Self {
        Self::EMPTY.with(square)
    }

    /// Squares out of range, such as those that wrap above the first row, are in no set.
    #[inline(always)]
    pub fn has(&self, square: usize) -> bool {
        self.0.get(square / 64).is_some_and(|word| word >> (square % 64) & 1 == 1)
    }

    #[inline(always)]
    pub fn insert(&mut self, square: usize) {
        self.0[square / 64] |= 1 << (square % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, square: usize) {
        self.0[square / 64] &= !(1 << (square % 64));
    }

    #[inline(always)]
    pub fn with(mut self, square: usize) -> Self {
        self.insert(square);
        self
    }

    #[inline(always)]
    pub fn without(mut self, square: usize) -> Self {
        self.remove(square);
        self
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.folded() == 0
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    #[inline(always)]
    pub fn is_within(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    #[inline(always)]
    pub fn first(&self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(index * 64 + self.0[index].trailing_zeros() as usize)
    }

    #[inline(always)]
    pub fn iter(&self) -> Squares<'_, N> {
        Squares { words: &self.0, index: 0, word: self.0[0] }
    }

    /// The 64 squares from `first` on, which may have wrapped below 0.
    #[inline(always)]
    pub(super) fn run(&self, first: usize) -> u64 {
        let word = |at: usize| self.0.get(at / 64).copied().unwrap_or(0);
        word(first) >> (first % 64) | word(first.wrapping_add(64)) << 1 << (63 - first % 64)
    }

    /// All the words in one. A subset's fold is a subset of the fold.
    #[inline(always)]
    pub fn folded(&self) -> u64 {
        self.0.iter().fold(0, |all, word| all | word)
    }

    #[inline(always)]
    pub fn digest(&self, seed: u64) -> u64 {
        self.0.iter().fold(mix(0, seed), |hash, &word| mix(hash, word))
    }

    /// Adds `by`, which is not 0, to every square.
    #[inline(always)]
    pub(super) fn raised(&self, by: usize) -> Self {
        let (words, bits) = if N <= NARROW_WORDS { (0, by % 64) } else { (by / 64, by % 64) };
        let word = |index: usize| self.0.get(index.wrapping_sub(words)).copied().unwrap_or(0);
        Self::from_fn(|i| word(i) << bits | word(i.wrapping_sub(1)) >> 1 >> (63 - bits))
    }

    /// Takes `by`, which is not 0, from every square.
    #[inline(always)]
    pub(super) fn lowered(&self, by: usize) -> Self {
        let (words, bits) = if N <= NARROW_WORDS { (0, by % 64) } else { (by / 64, by % 64) };
        let word = |index: usize| self.0.get(index + words).copied().unwrap_or(0);
        Self::from_fn(|i| word(i) >> bits | word(i + 1) << 1 << (63 - bits))
    }

    /// Extends each square upwards through its run of `open`, by the carry of an addition.
    #[inline(always)]
    pub(super) fn carried_through(&self, open: &Self) -> Self {
        Self::from_fn(|i| (open.0[i].wrapping_add(self.0[i]) ^ open.0[i]) & open.0[i] | self.0[i])
    }
}

/// The squares of a set, in order.
pub(crate) struct Squares<'a, const N: usize> {
    words: &'a [u64; N],
    index: usize,
    word: u64,
}

impl<const N: usize> Iterator for Squares<'_, N> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.word == 0 {
            self.index += 1;
            self.word = *self.words.get(self.index)?;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(self.index * 64 + bit)
    }
}

impl<const N: usize> FromIterator<usize> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(squares: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(squares);
        set
    }
}

impl<const N: usize> Extend<usize> for Bits<N> {
    fn extend<I: IntoIterator<Item = usize>>(&mut self, squares: I) {
        squares.into_iter().for_each(|square| self.insert(square));
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $combine:expr) => {
        impl<const N: usize> $Op for Bits<N> {
            type Output = Self;

            #[inline(always)]
            fn $op(self, other: Self) -> Self {
                Self::from_fn(|i| $combine(self.0[i], other.0[i]))
            }
        }

        impl<const N: usize> $Assign for Bits<N> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a: u64, b: u64| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a: u64, b: u64| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a: u64, b: u64| a & !b);

impl<const N: usize> Hash for Bits<N> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.digest(0));
    }
}

/// The hasher of a [`QuickMap`].
#[derive(Default)]
pub(crate) struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, value: u64) {
        self.0 = mix(self.0, value);
    }

    fn write_usize(&mut self, value: usize) {
        self.write_u64(value as u64);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check_shifts<const N: usize>(steps: &[usize]) {
        let squares = [0, 1, 62, 63, 64, 100, 64 * N - 1];
        let set: Bits<N> = squares.into_iter().collect();
        for &by in steps {
            let raised = squares.iter().map(|square| square + by).filter(|&to| to < 64 * N);
            assert_eq!(set.raised(by), raised.collect());
            let lowered = squares.iter().filter_map(|square| square.checked_sub(by));
            assert_eq!(set.lowered(by), lowered.collect());
        }
    }

    #[test]
    fn shifts_cross_words() {
        check_shifts::<2>(&[1, 19, 63]);
        check_shifts::<48>(&[1, 63, 64, 65, 128, 201]);
    }
}

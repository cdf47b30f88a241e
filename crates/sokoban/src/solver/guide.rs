//! What tells a feature search how good a position is.

use crate::analysis::{Bits, Cutoff, Meter, State, Stop, Way};

/// The features of a position, in order of importance. Lower is better in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score(pub u64);

impl Score {
    pub const WORST: Self = Self(u64::MAX);

    /// Puts each value in its feature's bits. A value stops at the most that they can hold.
    #[inline(always)]
    pub fn new<const K: usize>(values: [(Feature, usize); K]) -> Self {
        let mut bits = 0;
        for (feature, value) in values {
            let shift = feature.trailing_zeros();
            bits |= (value as u64).min(feature >> shift) << shift;
        }
        Self(bits)
    }

    /// Whether it is better in some feature, and not only by a tie-break.
    pub fn beats(self, other: Self) -> bool {
        self.0 & ALL < other.0 & ALL
    }

    /// Fills the bits below all features, which break ties.
    #[inline]
    pub fn with_noise(self, noise: u64) -> Self {
        Self(self.0 | noise & !ALL)
    }
}

/// The bits of a [`Score`] that hold a feature, or several.
pub(super) type Feature = u64;

// The slots of a score, the most important first. Each guide names the ones that it uses.
pub(super) const LEAD: Feature = 0xf_ffff << 44;
/// In every guide: into how many areas the boxes cut the floor.
pub(super) const AREAS: Feature = 127 << 37;
pub(super) const THIRD: Feature = 127 << 30;
pub(super) const FOURTH: Feature = 127 << 23;
pub(super) const FIFTH: Feature = 127 << 16;
pub(super) const TAIL: Feature = 0x3fff << 2;
const ALL: Feature = !3;

/// What a search does with the features.
#[derive(Clone, Copy)]
pub(super) struct Policy {
    /// Each guide that gives the features another meaning has its own number.
    pub guide: usize,
    /// Positions that agree in these features are in one cell.
    pub cell: Feature,
}

impl Policy {
    /// The numbers below these are those of the [`Priority`](super::aim::Priority)s.
    pub const PACKING: usize = 5;
    pub const UNPACKING: usize = 6;
    pub const GUIDES: usize = 7;

    /// The head of a network that is for this guide and `way`.
    pub fn head(self, way: Way) -> usize {
        2 * self.guide + way as usize
    }
}

/// Rates the positions that one trip leads to. It is told to load, to lift, then to rate.
pub(super) trait Guide<const N: usize> {
    fn policy(&self) -> Policy;

    /// The memory that it holds.
    fn bytes(&self) -> usize;

    /// Looks at a position, from which boxes were taken off on the squares `taken`.
    /// Returns whether it is worth going on.
    fn load(
        &mut self,
        state: &State<N>,
        taken: &Bits<N>,
        meter: &mut Meter,
    ) -> Result<bool, Cutoff>;

    /// Picks up the box on `from`, which leaves `rest`.
    fn lift(&mut self, from: usize, rest: &Bits<N>, meter: &mut Meter) -> Result<(), Cutoff>;

    /// Rates putting it down at `stop`, which leaves `areas` areas of free floor; `None` if dead.
    fn rate(&self, stop: &Stop, areas: usize) -> Option<Score>;

    /// Whether the box is taken off the board if it is put down on `square`.
    fn takes_off(&self, _square: usize) -> bool {
        false
    }
}

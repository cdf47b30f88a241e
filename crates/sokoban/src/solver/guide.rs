//! What tells a feature search how good a position is.

use crate::analysis::{Bits, Cutoff, Meter, State, Stop};

/// The features of a position, in order of importance. Lower is better in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score(pub u64);

impl Score {
    pub const WORST: Self = Self(u64::MAX);

    /// Four small counts between two larger numbers. Each stops at the most that it can hold.
    #[inline]
    pub fn new(lead: usize, counts: [usize; 4], tail: usize) -> Self {
        let counts = counts.iter().fold(0, |all, &count| all << 7 | count.min(127) as u64);
        Self((lead as u64).min(0xf_ffff) << 44 | counts << 16 | (tail.min(0x3fff) << 2) as u64)
    }

    /// Fills the bits below all features, which break ties.
    #[inline]
    pub fn with_noise(self, noise: u64) -> Self {
        Self(self.0 | noise & !ALL)
    }
}

/// The bits of a [`Score`] that hold each feature.
pub(super) const LEAD: u64 = 0xf_ffff << 44;
pub(super) const COUNTS: [u64; 4] = [127 << 37, 127 << 30, 127 << 23, 127 << 16];
pub(super) const TAIL: u64 = 0x3fff << 2;
pub(super) const ALL: u64 = !3;

/// What a search does with the features.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    /// Positions that agree in these share a queue, and the queues share the effort.
    pub cell: u64,
    /// For each of these, the best move that improves it is tried early...
    pub advisors: &'static [u64],
    /// ...unless it makes these worse.
    pub guarded: u64,
}

/// Rates the positions that one trip leads to. It is told to load, to lift, then to rate.
pub(super) trait Guide<const N: usize> {
    fn outlook(&self) -> Outlook;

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

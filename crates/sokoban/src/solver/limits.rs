//! What a search may spend.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

const MAX_THREADS: usize = 1024;

/// Bounds on a search. By default it has one thread, 1 GiB, and as long as it takes.
///
/// ```
/// use std::time::Duration;
/// use tuibox_sokoban::{Level, Cutoff, Limits, Outcome, Solver};
///
/// let level: Level = "#######\n#@ $ .#\n#######".parse()?;
/// let limits = Limits::new().time(Duration::from_secs(10)).nodes(0);
/// let report = Solver::new(&level).limits(limits).solve();
/// assert_eq!(report.outcome(), &Outcome::Limit(Cutoff::Nodes));
/// # Ok::<(), tuibox_sokoban::ParseLevelError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Limits {
    pub(crate) time: Option<Duration>,
    pub(crate) memory: usize,
    pub(crate) nodes: Option<u64>,
    pub(crate) threads: usize,
    pub(crate) stop: Option<Arc<AtomicBool>>,
}

impl Limits {
    /// The default limits.
    pub fn new() -> Self {
        Self { time: None, memory: 1 << 30, nodes: None, threads: 1, stop: None }
    }

    /// Ends the search after this long, its set-up included.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Keeps the search within about this many bytes, all threads together.
    ///
    /// Memory is taken only as it is needed.
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Ends the search once it has expanded this many positions. A long one for the fewest pushes
    /// also gives up to half its work to the optimizer, whose positions do not count.
    ///
    /// On one thread and without a time limit, a search then gives the same result every time.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Tries up to this many strategies at once, but at least 1 and at most 1024. An optimal
    /// search uses one thread.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, MAX_THREADS), ..self }
    }

    /// Ends the search within a few milliseconds of `flag` being set.
    pub fn stop_flag(self, flag: Arc<AtomicBool>) -> Self {
        Self { stop: Some(flag), ..self }
    }

    /// The same limits with a `share` of the time that is left to work that `began` then.
    pub(crate) fn rest(&self, began: Instant, share: f64) -> Self {
        let left =
            |time: Duration| time.min(Duration::from_secs(1 << 32)).saturating_sub(began.elapsed());
        Self { time: self.time.map(|time| left(time).mul_f64(share)), ..self.clone() }
    }

    /// Whether work that `began` then must end, for the time or the flag.
    pub(crate) fn is_spent(&self, began: Instant) -> bool {
        self.time.is_some_and(|time| began.elapsed() >= time) || self.is_stopped()
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop.load(Relaxed))
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new()
    }
}

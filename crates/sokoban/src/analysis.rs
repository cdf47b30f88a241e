//! What can be known about a board without solving it: reach, distances and deadlocks.
//!
//! Everything here is sound: a position is called dead only if it has no solution. Everything
//! also works both ways, for pushing towards the goals and for pulling towards the start.

mod backward;
mod bits;
mod board;
mod conflicts;
mod corral;
mod deadlock;
mod detours;
mod diagnosis;
mod distances;
mod exchanges;
mod freeze;
mod idle;
mod matching;
mod meter;
mod obstacles;
mod patterns;
mod potential;
mod proof;
mod routes;
mod symmetry;
#[cfg(test)]
mod tests;
mod tolls;
mod trips;

pub(crate) use backward::BackwardSearch;
pub(crate) use bits::{Bits, NARROW_WORDS, QuickMap, QuickSet, mix, with_width};
pub(crate) use board::{Board, Frame, State, Way, opposite};
pub(crate) use conflicts::{Group, total};
pub(crate) use corral::View;
pub(crate) use deadlock::Deadlocks;
pub(crate) use detours::Detours;
pub use diagnosis::{Deadlock, DeadlockKind};
pub(crate) use distances::Distances;
pub(crate) use freeze::frozen;
pub(crate) use matching::Matching;
pub use meter::Cutoff;
pub(crate) use meter::{Allowance, Meter};
pub(crate) use obstacles::{Obstacles, Sides};
pub(crate) use potential::Potential;
pub(crate) use routes::Routes;
pub(crate) use symmetry::{Symmetries, Symmetry};
pub(crate) use tolls::Tolls;
pub(crate) use trips::{Stop, Trips};

//! Adds the detours that the order of packing forces to those that set the boxes free.
//!
//! A search for detours sees only those near its own end of the level, as it takes off each box that
//! gets away. So the floor is split. Pushes near the goals are counted by pulling from the end, and
//! all others by pushing. No push is counted twice, so the two bounds add up.

use super::agenda::Move;
use super::puzzle::Puzzle;
use crate::analysis::{Bits, Cutoff, Detours, Meter, Potential, State, Tolls, Trips, Way};

/// The floor is split at each of these distances from the goals.
const RADII: [usize; 4] = [0, 1, 3, 8];

/// Of the tables of a split.
const BYTES_A_SQUARE: usize = 80;

/// For each split, the detours near the goals on some way to a position.
pub(super) type NearDetours = [u8; RADII.len()];

pub(super) struct Ends<'a, const N: usize> {
    puzzle: &'a Puzzle<N>,
    live: Bits<N>,
    splits: Vec<Split<'a, N>>,
    /// The split that has proved most, if pulling has proved anything.
    best: Option<usize>,
}

struct Split<'a, const N: usize> {
    near: Tolls,
    pushing: End<'a, N>,
    pulling: End<'a, N>,
}

struct End<'a, const N: usize> {
    way: Way,
    detours: Detours<'a, N>,
    /// What every solution needs in its part of the floor.
    proved: u32,
}

impl<'a, const N: usize> Ends<'a, N> {
    /// By the `potential` for pushing. Boxes keep to the squares that are `live`.
    pub fn new(
        puzzle: &'a Puzzle<N>,
        potential: &Potential<N>,
        live: Bits<N>,
        memory: usize,
    ) -> Self {
        let Puzzle { board, start, goals, .. } = puzzle;
        let live = live & puzzle.distances(Way::Pull, &start.boxes).live();
        let tolls = |counted| Tolls::new(board, Way::Push, potential, &counted);
        let end = |way, tolls| {
            let (task, trips) =
                ((way, puzzle.targets(way), live), Trips::new(board, puzzle.obstacles.clone()));
            End {
                way,
                detours: Detours::new(board, task, tolls, trips, memory / RADII.len()),
                proved: 0,
            }
        };
        let splits = RADII.iter().map(|&radius| {
            let squares = (0..radius).fold(*goals, |near, _| board.grow(&near) & board.floor);
            let near = tolls(squares);
            let pulling = end(Way::Pull, near.for_pulls(board, &start.boxes));
            Split { near, pushing: end(Way::Push, tolls(board.floor - squares)), pulling }
        });
        Self { puzzle, live, splits: splits.collect(), best: None }
    }

    pub fn bytes(&self) -> usize {
        let tables = BYTES_A_SQUARE * self.puzzle.board.squares;
        self.splits
            .iter()
            .map(|it| tables + it.pushing.detours.bytes() + it.pulling.detours.bytes())
            .sum()
    }

    /// The detours that searches of `budget` positions prove needed. They end past `allowed`.
    pub fn prove(&mut self, allowed: u32, budget: usize, meter: &mut Meter) -> Result<u32, Cutoff> {
        let (mut nearer, mut most) = (0, 0);
        for (index, Split { pushing, pulling, .. }) in self.splits.iter_mut().enumerate() {
            pulling.prove(self.puzzle, allowed, budget, meter)?;
            // A wider split leaves less to pushing, so it is only worth it if pulling finds more.
            if pulling.proved > nearer {
                nearer = pulling.proved;
                pushing.prove(self.puzzle, allowed.saturating_sub(nearer), budget, meter)?;
                if pushing.proved + nearer >= most {
                    (self.best, most) = (Some(index), pushing.proved + nearer);
                }
            }
        }
        Ok(most)
    }

    /// Adds to `near` what the trip `step` from `state` makes.
    pub fn count(
        &self,
        near: &mut NearDetours,
        state: &State<N>,
        step: &Move,
        trips: &mut Trips,
        meter: &mut Meter,
    ) -> Result<(), Cutoff> {
        if self.best.is_none() {
            // Not counted, so it may have made any number.
            near.fill(u8::MAX);
            return Ok(());
        }
        let (board, is_live) = (&self.puzzle.board, |square, _, _| self.live.has(square));
        trips.load(&state.boxes);
        trips.of_box(board, Way::Push, step.from.into(), &board.reach(state), is_live, usize::MAX);
        let Some(pushes) = trips.pushes_to(board, step.to.into(), step.end.side()) else {
            near.fill(u8::MAX);
            return Ok(());
        };
        for (near, split) in near.iter_mut().zip(&self.splits) {
            let made: u32 = pushes.iter().map(|&(to, side)| split.near.step(to, side)).sum();
            *near = (u32::from(*near) + made).min(u8::MAX.into()) as u8;
        }
        meter.spend(board.flood_work() + 4 * state.boxes.len() + 2 * trips.work())
    }

    /// Whether `allowed` detours may be enough for `state`. Those near the goals that have not been
    /// made on the way to it are still to come.
    pub fn admits(
        &mut self,
        state: &State<N>,
        allowed: u32,
        near: NearDetours,
        meter: &mut Meter,
    ) -> Result<bool, Cutoff> {
        let Some(best) = self.best else { return Ok(true) };
        let Split { pushing, pulling, .. } = &mut self.splits[best];
        let to_come = pulling.proved.saturating_sub(near[best].into());
        Ok(to_come == 0
            || to_come <= allowed
                && pushing.detours.within(state, allowed - to_come, 0, meter)?.is_some())
    }
}

impl<const N: usize> End<'_, N> {
    /// Proves as many detours as it can, up to one more than are `allowed`.
    fn prove(
        &mut self,
        puzzle: &Puzzle<N>,
        allowed: u32,
        budget: usize,
        meter: &mut Meter,
    ) -> Result<(), Cutoff> {
        while self.proved <= allowed.min(u32::from(u8::MAX) - 1) {
            for root in puzzle.roots(self.way) {
                if self.detours.within(&root, self.proved, budget, meter)?.is_some() {
                    return Ok(());
                }
            }
            self.proved += 1;
        }
        Ok(())
    }
}

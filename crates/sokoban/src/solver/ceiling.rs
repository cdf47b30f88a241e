//! Holds a search to solutions of at most so many pushes.

use super::ends::{Ends, NearDetours};
use super::puzzle::Puzzle;
use crate::analysis::{
    Cutoff, Deadlocks, Detours, Group, Matching, Meter, Potential, State, Tolls, Trips, Way, total,
};

/// For one way of moving boxes.
pub(super) struct Ceiling<'a, const N: usize> {
    /// No solution has fewer pushes than this, and none with more is wanted.
    pub pushes: u32,
    /// What the roots take without a detour, and the detours that they are proved to need.
    least_pushes: u32,
    least_detours: u32,
    roots: Vec<State<N>>,
    matching: Matching<'a, N>,
    pub potential: Potential<N>,
    detours: Detours<'a, N>,
    /// Only for pushing.
    pub ends: Option<Ends<'a, N>>,
    /// Of the position that was admitted last: its groups, and the detours that it has to spare.
    groups: Vec<Group<N>>,
    spare: u32,
}

impl<'a, const N: usize> Ceiling<'a, N> {
    /// `None` if the level is lost from the start, or has too many boxes.
    pub fn new(
        puzzle: &'a Puzzle<N>,
        way: Way,
        deadlocks: &Deadlocks<N>,
        memory: usize,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Cutoff> {
        let (board, targets) = (&puzzle.board, puzzle.targets(way));
        let fresh = |meter: &mut Meter| {
            Matching::new(board, &puzzle.sides, way, &targets, memory / 4, meter)
        };
        let mut matching = fresh(meter)?;
        let (roots, mut costs) = (Vec::from_iter(puzzle.roots(way)), Vec::new());
        for &root in &roots {
            costs.extend(matching.load(&root, meter)?.map(|cost| (cost, root)));
        }
        let Some((pushes, root)) = costs.into_iter().min_by_key(|it| it.0) else { return Ok(None) };
        let Some(potential) = fresh(meter)?.potential(&root, &targets, meter)? else {
            return Ok(None);
        };
        let trips = Trips::new(board, puzzle.obstacles.clone());
        let tolls = Tolls::new(board, way, &potential, &board.floor);
        let live = *deadlocks.live();
        let detours = Detours::new(board, (way, targets, live), tolls, trips, memory / 2);
        let ends = (way == Way::Push).then(|| Ends::new(puzzle, &potential, live, memory / 2));
        Ok(Some(Self {
            pushes,
            least_pushes: pushes,
            least_detours: 0,
            roots,
            matching,
            potential,
            detours,
            ends,
            groups: Vec::new(),
            spare: 0,
        }))
    }

    pub fn bytes(&self) -> usize {
        self.matching.bytes() + self.detours.bytes() + self.ends.as_ref().map_or(0, Ends::bytes)
    }

    /// Whether a search of `budget` positions proves that no solution is under the ceiling.
    pub fn is_too_low(&mut self, budget: usize, meter: &mut Meter) -> Result<bool, Cutoff> {
        let mut is_open = false;
        for root in self.roots.clone() {
            is_open |= self.admits(&root, 0, NearDetours::default(), budget, meter)?;
        }
        let allowed = self.allowed_detours();
        if let Some(ends) = self.ends.as_mut().filter(|_| is_open) {
            is_open = ends.prove(allowed, budget, meter)? <= allowed;
        }
        if !is_open {
            self.least_detours = self.allowed_detours() + 1;
        }
        Ok(!is_open)
    }

    /// The detours that a whole solution may have.
    fn allowed_detours(&self) -> u32 {
        (self.pushes - self.least_pushes) / 2
    }

    /// Whether a solution may go on from `state`, which took `pushes` and made some detours `near` the
    /// goals. With a `budget`, it looks at that many positions for a proof that none does.
    pub fn admits(
        &mut self,
        state: &State<N>,
        pushes: u32,
        near: NearDetours,
        budget: usize,
        meter: &mut Meter,
    ) -> Result<bool, Cutoff> {
        if self.matching.load(state, meter)?.is_none_or(|left| pushes + left > self.pushes) {
            return Ok(false);
        }
        let sides = state
            .boxes
            .iter()
            .map(|square| (square, self.matching.player_side(square, state.player)));
        let slack = i64::from(self.pushes - pushes) - self.potential.least_steps(sides);
        let allowed = (slack / 2).clamp(0, u16::MAX.into()) as u32;
        let Some(groups) = self.detours.within(state, allowed, budget, meter)? else {
            return Ok(false);
        };
        if let Some(ends) = &mut self.ends
            && !ends.admits(state, allowed, near, meter)?
        {
            return Ok(false);
        }
        (self.spare, self.groups) = (allowed - total(&groups), groups);
        Ok(true)
    }

    /// The detours that a plan may have. It gets up to two more than are proved needed, by `seed`.
    pub fn spare_for_plan(&self, seed: u64) -> u32 {
        let extra = (seed as u32 % 4).saturating_sub(1);
        (self.least_detours + extra).min(self.allowed_detours())
    }

    /// The detours that a trip of the box on `square` may take, in the position admitted last.
    pub fn spare_for(&self, square: usize) -> u32 {
        self.spare + self.needed_by(square)
    }

    /// Those of them that the box's group is proved to need.
    pub fn needed_by(&self, square: usize) -> u32 {
        self.groups.iter().find(|it| it.boxes.has(square)).map_or(0, |it| it.detours)
    }
}

//! The guide that follows a packing plan.

use super::crowding::Crowding;
use super::guide::{self, AREAS, Feature, Guide, Policy, Score};
use super::puzzle::Puzzle;
use crate::analysis::{Bits, Cutoff, Distances, Meter, State, Stop, Way};

const STAGES_TO_GO: Feature = guide::LEAD;
/// Ways round a wall that the boxes block.
const CUTS: Feature = guide::THIRD;
/// Boxes that the next stages would shut out.
const AT_RISK: Feature = guide::FOURTH;
const CONFLICTS: Feature = guide::FIFTH;
const BURDEN: Feature = guide::TAIL;

/// How a plan is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Style {
    /// How many stages ahead to clear the squares that the plan will cut off. With 0, boxes may
    /// even be left behind.
    pub foresight: usize,
    /// Whether progress in any feature opens a new cell, or only in the main ones.
    pub fine_cells: bool,
    /// Whether waiting boxes keep their distance from the goals.
    pub keeps_clear: bool,
}

impl Style {
    pub const CAREFUL: Self = Self { foresight: usize::MAX, fine_cells: false, keeps_clear: true };
    pub const THOROUGH: Self = Self { foresight: usize::MAX, fine_cells: true, keeps_clear: false };
    pub const HASTY: Self = Self { foresight: 4, fine_cells: true, keeps_clear: true };
    pub const BLIND: Self = Self { foresight: 0, fine_cells: false, keeps_clear: false };
}

/// A moment in a plan.
struct Stage<const N: usize> {
    /// The squares that have a box by now.
    filled: Bits<N>,
    /// The squares from which a box can still reach a goal, past the boxes that are packed for good.
    allowed: Bits<N>,
    /// The allowed squares that stay allowed for the next few stages.
    safe: Bits<N>,
}

/// Putting the lifted box on one of `squares` leaves `to_go` stages.
struct Opening<const N: usize> {
    squares: Bits<N>,
    to_go: usize,
    safe: Bits<N>,
    /// The other boxes that are not safe at that stage.
    at_risk: usize,
}

/// Ranks by stages to go, areas of floor, blocked ways round, boxes at risk, and conflicts.
pub(super) struct Packing<const N: usize> {
    /// From the solved board back to the first stage, so an index is a count of stages to go.
    stages: Vec<Stage<N>>,
    crowding: Crowding<N>,
    fine_cells: bool,
    /// The stages that the loaded position is within one trip of.
    near: Vec<usize>,
    /// The stages that a trip of the lifted box can reach, the best first.
    openings: Vec<Opening<N>>,
}

impl<const N: usize> Packing<N> {
    /// Follows `plan`: the filled squares at each stage, from the first to the solved board.
    pub fn new(
        puzzle: &Puzzle<N>,
        mut plan: Vec<Bits<N>>,
        crowding: Crowding<N>,
        Style { foresight, fine_cells, .. }: Style,
        meter: &mut Meter,
    ) -> Result<Self, Cutoff> {
        let Puzzle { board, goals, .. } = puzzle;
        if plan.is_empty() {
            plan.push(*goals);
        }
        // The first stage of an unfinished plan has boxes off the goals. Do not require those.
        let mut strays = plan[0] - *goals;
        for filled in &mut plan {
            strays &= *filled;
            *filled -= strays;
        }

        let mut obstacles = puzzle.obstacles.clone();
        let mut stages: Vec<Stage<N>> = Vec::with_capacity(plan.len());
        let mut settled = *goals;
        for &filled in plan.iter().rev() {
            meter.spend(3 * board.squares + stages.len() * N / 8)?;
            settled &= filled;
            let sides = obstacles.sides(board, &settled);
            let live = Distances::new(board, &sides, Way::Push, &(*goals - settled)).live();
            let allowed = if foresight == 0 { board.floor } else { live | filled };
            // A square that is filled soon is no place to wait either.
            let soon = stages.iter().skip(1).rev().take(foresight);
            let safe = soon.fold(allowed, |safe, stage| safe & (stage.allowed - stage.filled));
            stages.push(Stage { filled, allowed, safe: safe | filled });
        }
        Ok(Self { stages, crowding, fine_cells, near: Vec::new(), openings: Vec::new() })
    }
}

impl<const N: usize> Guide<N> for Packing<N> {
    fn policy(&self) -> Policy {
        let fine = if self.fine_cells { CUTS | CONFLICTS } else { 0 };
        Policy { guide: Policy::PACKING, cell: STAGES_TO_GO | AREAS | AT_RISK | fine }
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.stages.len() * size_of::<Stage<N>>()
            + self.openings.capacity() * size_of::<Opening<N>>()
    }

    fn load(&mut self, state: &State<N>, _: &Bits<N>, meter: &mut Meter) -> Result<bool, Cutoff> {
        let is_near = |stage: &Stage<N>| {
            (stage.filled - state.boxes).len() <= 1 && (state.boxes - stage.allowed).len() <= 1
        };
        self.near.clear();
        self.near.extend((0..self.stages.len()).filter(|&index| is_near(&self.stages[index])));
        self.crowding.load(&state.boxes);
        meter.spend(self.stages.len() * N / 2).map(|()| true)
    }

    fn lift(&mut self, from: usize, rest: &Bits<N>, meter: &mut Meter) -> Result<(), Cutoff> {
        self.crowding.lift(from, rest);
        self.openings.clear();
        let mut offer = |squares: Bits<N>, to_go: usize, stage: &Stage<N>| {
            let at_risk = (*rest - stage.safe).len();
            self.openings.push(Opening { squares, to_go, safe: stage.safe, at_risk });
        };
        for &to_go in &self.near {
            let stage = &self.stages[to_go];
            let missing = stage.filled - *rest;
            if rest.is_within(&stage.allowed) {
                if missing.is_empty() {
                    offer(stage.allowed, to_go, stage);
                } else if missing.len() == 1 {
                    offer(missing, to_go, stage);
                }
            }
        }
        // Short of the first stage, each of its squares that is filled is a step.
        if let Some(first) = self.stages.last() {
            let missing = first.filled - *rest;
            let to_go = self.stages.len() + missing.len();
            offer(missing, to_go - 1, first);
            offer(Bits::FULL, to_go, first);
        }
        meter.spend(self.near.len() * N / 2)
    }

    fn rate(&self, stop: &Stop, areas: usize) -> Option<Score> {
        let opening = self.openings.iter().find(|opening| opening.squares.has(stop.square))?;
        let at_risk = opening.at_risk + usize::from(!opening.safe.has(stop.square));
        let crowding = self.crowding.with(stop.square);
        Some(Score::new([
            (STAGES_TO_GO, opening.to_go),
            (AREAS, areas),
            (CUTS, stop.cuts),
            (AT_RISK, at_risk),
            (CONFLICTS, crowding.conflicts),
            (BURDEN, crowding.burden),
        ]))
    }
}

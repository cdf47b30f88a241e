//! The guide that goes by the matching distance: the fewest steps that take the boxes to a board.

use super::guide::{AREAS, Guide, Policy, Score};
use crate::analysis::{Bits, Cutoff, Matching, Meter, State, Stop};

/// What an [`Aim`] wants most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Priority {
    /// Few steps left to the targets.
    Distance,
    /// Many boxes on targets.
    Placed,
    /// An open board, and then many boxes on targets.
    Open,
    /// An open board with the boxes clear of where they began, and far along.
    Spread,
    /// An open board with the boxes far from the targets, which are where they began.
    Far,
}

// The features in each priority's order. `CUTS` counts the ways round a wall that boxes block.
mod by_distance {
    pub(super) use crate::solver::guide::{FOURTH as CUTS, LEAD as DISTANCE, THIRD as OFF_TARGET};
}
mod by_placed {
    pub(super) use crate::solver::guide::{LEAD as OFF_TARGET, TAIL as DISTANCE, THIRD as CUTS};
}
mod by_areas {
    // `MISPLACED` counts boxes off the targets or, for `Spread`, still where they began.
    pub(super) use crate::solver::guide::{FOURTH as CUTS, TAIL as DISTANCE, THIRD as MISPLACED};
}

/// Distances past this are all alike to [`Priority::Far`].
const FARTHEST: usize = 10_000;

pub(super) struct Aim<'a, const N: usize> {
    matching: Matching<'a, N>,
    targets: Bits<N>,
    origin: Bits<N>,
    priority: Priority,
    /// Of the boxes that are not lifted.
    off_target: usize,
    on_origin: usize,
}

impl<'a, const N: usize> Aim<'a, N> {
    /// Aims at `targets`, which `matching` measures the distance to, coming from `origin`.
    pub fn new(
        matching: Matching<'a, N>,
        origin: Bits<N>,
        targets: Bits<N>,
        priority: Priority,
    ) -> Self {
        Self { matching, targets, origin, priority, off_target: 0, on_origin: 0 }
    }
}

impl<const N: usize> Guide<N> for Aim<'_, N> {
    fn policy(&self) -> Policy {
        let cell = match self.priority {
            Priority::Distance => by_distance::DISTANCE | AREAS,
            Priority::Placed => by_placed::OFF_TARGET | AREAS,
            Priority::Open | Priority::Spread => AREAS | by_areas::MISPLACED | by_areas::CUTS,
            Priority::Far => AREAS | by_areas::DISTANCE,
        };
        Policy { guide: self.priority as usize, cell }
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.matching.bytes()
    }

    fn load(&mut self, state: &State<N>, _: &Bits<N>, meter: &mut Meter) -> Result<bool, Cutoff> {
        Ok(self.matching.load(state, meter)?.is_some())
    }

    fn lift(&mut self, from: usize, rest: &Bits<N>, meter: &mut Meter) -> Result<(), Cutoff> {
        self.off_target = (*rest - self.targets).len();
        self.on_origin = (*rest & self.origin).len();
        self.matching.lift(from, meter)
    }

    fn rate(&self, stop: &Stop, areas: usize) -> Option<Score> {
        let distance = self.matching.cost_at(stop.square, stop.side)? as usize;
        let off_target = self.off_target + usize::from(!self.targets.has(stop.square));
        let open_board = |misplaced| {
            use by_areas::{CUTS, DISTANCE, MISPLACED};
            Score::new([
                (AREAS, areas),
                (MISPLACED, misplaced),
                (CUTS, stop.cuts),
                (DISTANCE, distance),
            ])
        };
        Some(match self.priority {
            Priority::Distance => {
                use by_distance::{CUTS, DISTANCE, OFF_TARGET};
                Score::new([
                    (DISTANCE, distance),
                    (AREAS, areas),
                    (OFF_TARGET, off_target),
                    (CUTS, stop.cuts),
                ])
            }
            Priority::Placed => {
                use by_placed::{CUTS, DISTANCE, OFF_TARGET};
                Score::new([
                    (OFF_TARGET, off_target),
                    (AREAS, areas),
                    (CUTS, stop.cuts),
                    (DISTANCE, distance),
                ])
            }
            Priority::Far => {
                use by_areas::{CUTS, DISTANCE};
                let nearness = FARTHEST.saturating_sub(distance);
                Score::new([(AREAS, areas), (CUTS, stop.cuts), (DISTANCE, nearness)])
            }
            Priority::Open => open_board(off_target),
            Priority::Spread => {
                open_board(self.on_origin + usize::from(self.origin.has(stop.square)))
            }
        })
    }
}

//! The guide that goes by the matching distance: the fewest steps that take the boxes to a board.

use super::guide::{ALL, COUNTS, Guide, LEAD, Outlook, Score, TAIL};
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
}

pub(super) struct Aim<'a, const N: usize> {
    matching: Matching<'a, N>,
    targets: Bits<N>,
    origin: Bits<N>,
    priority: Priority,
    /// Of the boxes that are not lifted.
    astray: usize,
    lingering: usize,
}

impl<'a, const N: usize> Aim<'a, N> {
    /// Aims at `targets`, which `matching` measures the distance to, coming from `origin`.
    pub fn new(
        matching: Matching<'a, N>,
        origin: Bits<N>,
        targets: Bits<N>,
        priority: Priority,
    ) -> Self {
        Self { matching, targets, origin, priority, astray: 0, lingering: 0 }
    }
}

impl<const N: usize> Guide<N> for Aim<'_, N> {
    fn outlook(&self) -> Outlook {
        let [first, second, third, _] = COUNTS;
        match self.priority {
            Priority::Distance => {
                Outlook { cell: LEAD | first, advisors: &[LEAD, COUNTS[0]], guarded: 0 }
            }
            Priority::Placed => Outlook {
                cell: LEAD | first,
                advisors: &[LEAD, COUNTS[0], COUNTS[1], TAIL],
                guarded: LEAD,
            },
            Priority::Open => Outlook {
                cell: first | second | third,
                advisors: &[ALL, COUNTS[1], TAIL],
                guarded: 0,
            },
            Priority::Spread => {
                Outlook { cell: first | second | third, advisors: &[ALL, COUNTS[1]], guarded: 0 }
            }
        }
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.matching.bytes()
    }

    fn load(&mut self, state: &State<N>, _: &Bits<N>, meter: &mut Meter) -> Result<bool, Cutoff> {
        Ok(self.matching.load(state, meter)?.is_some())
    }

    fn lift(&mut self, from: usize, rest: &Bits<N>, meter: &mut Meter) -> Result<(), Cutoff> {
        self.astray = (*rest - self.targets).len();
        self.lingering = (*rest & self.origin).len();
        self.matching.lift(from, meter)
    }

    fn rate(&self, stop: &Stop, areas: usize) -> Option<Score> {
        let distance = self.matching.cost_at(stop.square, stop.side)? as usize;
        let astray = self.astray + usize::from(!self.targets.has(stop.square));
        Some(match self.priority {
            Priority::Distance => Score::new(distance, [areas, astray, stop.cuts, 0], 0),
            Priority::Placed => Score::new(astray, [areas, stop.cuts, 0, 0], distance),
            Priority::Open => Score::new(0, [areas, astray, stop.cuts, 0], distance),
            Priority::Spread => {
                let lingering = self.lingering + usize::from(self.origin.has(stop.square));
                Score::new(0, [areas, lingering, stop.cuts, 0], distance)
            }
        })
    }
}

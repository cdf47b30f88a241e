//! Proves a few boxes dead by trying everything that can be done with them.
//!
//! Taking a box off the board never makes a position harder. So the other boxes are left out, and
//! a box that gets clear of the trouble is taken off too. If the rest still cannot all reach
//! targets, the real position is dead.

use super::bits::{Bits, QuickMap};
use super::board::{Board, State, Way};
use super::freeze::{frozen, is_loose};
use super::meter::{Cutoff, Meter};
use super::patterns::{Pattern, Patterns};

/// How the search for a proof of deadlock ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Proof {
    Dead,
    /// These boxes can get clear, so a larger budget would prove nothing.
    Clear,
    OutOfBudget,
}

/// Some boxes of a position, to be proved dead.
#[derive(Clone, Copy)]
pub(super) struct Subproblem<const N: usize> {
    pub state: State<N>,
    /// A box that leaves these squares is taken off.
    pub zone: Bits<N>,
    /// Empty targets. Unless the player gets to one, only the boxes of the subproblem can fill them.
    pub vacant: Bits<N>,
    /// Whether to search on after the player can walk everywhere, when a proof has become unlikely.
    pub thorough: bool,
}

pub(super) struct Prover<'a, const N: usize> {
    board: &'a Board<N>,
    way: Way,
    targets: Bits<N>,
    live: Bits<N>,
    pub patterns: Patterns<N>,
    seen: QuickMap<State<N>, ()>,
    /// States to expand with their reach, by how many boxes were taken off.
    pending: Vec<Vec<(Bits<N>, Bits<N>)>>,
}

impl<'a, const N: usize> Prover<'a, N> {
    /// The memory that a proof needs for each state of its budget.
    pub const STATE_BYTES: usize = 8 * size_of::<State<N>>();

    pub fn new(board: &'a Board<N>, way: Way, targets: Bits<N>, live: Bits<N>) -> Self {
        let (seen, pending) = (QuickMap::default(), Vec::new());
        Self { board, way, targets, live, patterns: Patterns::new(), seen, pending }
    }

    pub fn bytes(&self) -> usize {
        self.patterns.bytes() + self.seen.capacity() * Self::STATE_BYTES / 2
    }

    /// Drops from a proved subproblem all that the proof can do without, and remembers the rest.
    pub fn learn(
        &mut self,
        mut subproblem: Subproblem<N>,
        budget: usize,
        meter: &mut Meter,
    ) -> Result<(), Cutoff> {
        let general = Subproblem { vacant: Bits::EMPTY, ..subproblem };
        if !subproblem.vacant.is_empty() && self.prove(&general, budget, meter)? == Proof::Dead {
            subproblem = general;
        }
        let boxes = subproblem.state.boxes;
        for square in boxes.iter() {
            let mut smaller = subproblem;
            smaller.state.boxes.remove(square);
            if self.prove(&smaller, budget, meter)? == Proof::Dead {
                subproblem = smaller;
            }
        }
        let reach = self.board.reach(&subproblem.state);
        self.patterns.insert(Pattern {
            boxes: subproblem.state.boxes,
            vacant: subproblem.vacant,
            reach,
        });
        Ok(())
    }

    /// Searches up to `budget` states.
    pub fn prove(
        &mut self,
        subproblem: &Subproblem<N>,
        budget: usize,
        meter: &mut Meter,
    ) -> Result<Proof, Cutoff> {
        let Self { board, way, targets, live, .. } = *self;
        if self.seen.capacity() > 8 * budget {
            self.seen = QuickMap::default();
        }
        self.seen.clear();
        self.pending.iter_mut().for_each(Vec::clear);
        self.enqueue(subproblem.state.boxes, board.reach(&subproblem.state), 0);

        let (mut finished, mut opened) = (false, false);
        while let Some(taken) = self.pending.iter().rposition(|states| !states.is_empty()) {
            let Some((boxes, reach)) = self.pending[taken].pop() else { break };
            let on_targets = boxes.is_within(&targets);
            finished |= on_targets;
            opened |= reach.meets(&subproblem.vacant);
            if (on_targets && subproblem.vacant.is_within(&boxes))
                || (finished && opened)
                || (!subproblem.thorough && board.floor.is_within(&(reach | boxes)))
            {
                return Ok(Proof::Clear);
            }
            if self.seen.len() > budget {
                return Ok(Proof::OutOfBudget);
            }
            meter.spend(board.flood_work())?;

            let leaving = board.movable_any_way(way, &boxes, &reach, &(live - subproblem.zone));
            if !leaving.is_empty() {
                let boxes = boxes - leaving;
                let reach = board.flood(reach, &(board.floor - boxes));
                self.enqueue(boxes, reach, taken + leaving.len());
                continue;
            }
            for side in 0..4 {
                for from in board.movable(way, &boxes, &reach, &live, side).iter() {
                    let to = board.next(from, way.heading(side));
                    let boxes = boxes.without(from).with(to);
                    let state = State { boxes, player: board.next(to, side) };
                    let mut work = board.flood_work() + 4;
                    if (is_loose(board, way, to, &(board.floor - boxes), &live)
                        || frozen(board, way, &boxes, &live).is_within(&targets))
                        && !self.patterns.matches_at(&state, to, &mut work)
                    {
                        self.enqueue(boxes, board.reach_after(&reach, to, &state), taken);
                    }
                    meter.spend(work)?;
                }
            }
        }
        Ok(Proof::Dead)
    }

    fn enqueue(&mut self, boxes: Bits<N>, reach: Bits<N>, taken: usize) {
        if self.seen.insert(State { boxes, player: reach.first().unwrap_or(0) }, ()).is_none() {
            if self.pending.len() <= taken {
                self.pending.resize_with(taken + 1, Vec::new);
            }
            self.pending[taken].push((boxes, reach));
        }
    }
}

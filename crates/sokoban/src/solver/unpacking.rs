//! The guide of the search for a packing plan.
//!
//! It starts from the solved board and pulls. A box that gets to where some box started is taken
//! off the board, so only the goal area is hard. Played forwards, the result is an order in which
//! the goals can be filled, with any parking that they need.

use super::crowding::FAR;
use super::guide::{self, AREAS, Feature, Guide, Policy, Score};
use super::puzzle::Puzzle;
use crate::analysis::{Bits, Cutoff, Meter, Routes, State, Stop, Way, mix};

const BOXES_LEFT: Feature = guide::LEAD;
const ON_GOALS: Feature = guide::THIRD;
/// Ways round a wall that the boxes block.
const CUTS: Feature = guide::FOURTH;
const BURDEN: Feature = guide::TAIL;

/// Which of the starting squares take boxes off first. When they are used up, all others do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exits {
    /// The largest group between which a box can go to and fro: most likely the main store.
    Store,
    /// The half that is farthest from the goals.
    Far,
    /// All of them.
    Any,
}

pub(super) struct Unpacking<'a, const N: usize> {
    puzzle: &'a Puzzle<N>,
    routes: Routes,
    first_exits: Bits<N>,
    /// How much a box on each square is in the way.
    burden: Vec<usize>,
    /// Of the loaded position: the starting squares that are used up, as bits of `routes`, and
    /// those that take a box off now.
    used: u64,
    exits: Bits<N>,
    /// Of the boxes that are not lifted.
    rest: Bits<N>,
    left: usize,
    on_goals: usize,
    rest_burden: usize,
}

impl<'a, const N: usize> Unpacking<'a, N> {
    pub fn new(puzzle: &'a Puzzle<N>, exits: Exits, seed: u64) -> Self {
        let Puzzle { board, goals, .. } = puzzle;
        let starts = puzzle.start.boxes;
        let routes = Routes::new(board, &puzzle.sides, Way::Pull, &starts);
        let to_goals = puzzle.distances(Way::Push, goals);
        let mut outside: Vec<usize> = (starts - *goals).iter().collect();
        let first_exits = match exits {
            Exits::Store => {
                // Squares lead to each other exactly if they lead to the same squares.
                outside.sort_by_key(|&square| routes.leads_to(square));
                let groups = outside.chunk_by(|&a, &b| routes.leads_to(a) == routes.leads_to(b));
                groups.max_by_key(|group| group.len()).unwrap_or(&[]).iter().copied().collect()
            }
            Exits::Far => {
                outside.sort_by_key(|&square| to_goals.at(square));
                outside[outside.len() / 2..].iter().copied().collect()
            }
            Exits::Any => starts,
        };
        let to_exits = puzzle.distances(Way::Pull, &first_exits);
        let burden = (0..board.squares).map(|square| {
            let distance = if goals.has(square) { &to_exits } else { &to_goals }.at(square);
            // Seeds differ in how much noise they add, so some plans are tidy and some are odd.
            let noise = mix(seed, square as u64) as usize % (1 + seed as usize % 4 * 4);
            FAR.saturating_sub(distance as usize) + noise
        });
        Self {
            puzzle,
            routes,
            first_exits,
            burden: burden.collect(),
            used: 0,
            exits: Bits::EMPTY,
            rest: Bits::EMPTY,
            left: 0,
            on_goals: 0,
            rest_burden: 0,
        }
    }

    fn bits(&self, starts: &Bits<N>) -> u64 {
        let indexed = self.puzzle.start.boxes.iter().take(64).enumerate();
        indexed.map(|(index, square)| u64::from(starts.has(square)) << index).sum()
    }
}

impl<const N: usize> Guide<N> for Unpacking<'_, N> {
    fn policy(&self) -> Policy {
        Policy { guide: Policy::UNPACKING, cell: BOXES_LEFT | AREAS | ON_GOALS | CUTS }
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + 16 * self.burden.len()
    }

    fn load(&mut self, state: &State<N>, taken: &Bits<N>, _: &mut Meter) -> Result<bool, Cutoff> {
        self.used = self.bits(taken);
        self.exits = self.first_exits - *taken;
        if self.exits.is_empty() {
            self.exits = self.puzzle.start.boxes - *taken;
        }
        Ok(self.routes.can_match(&state.boxes, self.used))
    }

    fn lift(&mut self, _: usize, rest: &Bits<N>, meter: &mut Meter) -> Result<(), Cutoff> {
        self.rest = *rest;
        self.left = rest.len();
        self.on_goals = (*rest & self.puzzle.goals).len();
        self.rest_burden = rest.iter().map(|square| self.burden[square]).sum();
        meter.spend(self.left)
    }

    fn rate(&self, stop: &Stop, areas: usize) -> Option<Score> {
        let Self { left, on_goals, rest_burden, .. } = *self;
        if self.takes_off(stop.square) {
            let used = self.used | self.bits(&Bits::single(stop.square));
            let areas = areas.saturating_add_signed(-stop.own_splits).max(1);
            let cuts = stop.cuts - stop.own_cuts;
            let can_finish = !self.routes.is_exact() || self.routes.can_match(&self.rest, used);
            return can_finish.then(|| {
                Score::new([
                    (BOXES_LEFT, left),
                    (AREAS, areas),
                    (ON_GOALS, on_goals),
                    (CUTS, cuts),
                    (BURDEN, rest_burden),
                ])
            });
        }
        let on_goals = on_goals + usize::from(self.puzzle.goals.has(stop.square));
        let burden = rest_burden + self.burden[stop.square];
        Some(Score::new([
            (BOXES_LEFT, left + 1),
            (AREAS, areas),
            (ON_GOALS, on_goals),
            (CUTS, stop.cuts),
            (BURDEN, burden),
        ]))
    }

    fn takes_off(&self, square: usize) -> bool {
        self.exits.has(square)
    }
}

//! How much the boxes are in each other's way.

use std::rc::Rc;

use super::puzzle::Puzzle;
use crate::analysis::{Bits, Cutoff, Meter, Routes, Way};

/// Finding hotspots takes time by the square of the floor, so larger boards go without.
const MAX_HOTSPOT_SQUARES: usize = 640;
/// A box this many pushes from the goals is no longer in their way at all.
pub(super) const FAR: usize = 60;

/// For each square, those that it is at odds with: a box on one keeps a box on the other from
/// some goal.
pub(super) struct Hotspots<const N: usize>(Vec<Bits<N>>);

impl<const N: usize> Hotspots<N> {
    pub fn new(puzzle: &Puzzle<N>, live: &Bits<N>, meter: &mut Meter) -> Result<Self, Cutoff> {
        let Puzzle { board, goals, .. } = puzzle;
        if board.squares > MAX_HOTSPOT_SQUARES {
            return Ok(Self(Vec::new()));
        }
        let mut at_odds = vec![Bits::EMPTY; board.squares];
        let mut obstacles = puzzle.obstacles.clone();
        let unblocked = Routes::new(board, &puzzle.sides, Way::Push, goals);
        let squares = *live - *goals;
        for blocker in squares.iter() {
            meter.spend(6 * board.squares)?;
            let sides = obstacles.sides(board, &Bits::single(blocker));
            let routes = Routes::new(board, &sides, Way::Push, goals);
            for square in squares.without(blocker).iter() {
                if routes.leads_to(square) != unblocked.leads_to(square) {
                    at_odds[blocker].insert(square);
                    at_odds[square].insert(blocker);
                }
            }
        }
        Ok(Self(at_odds))
    }

    #[inline]
    fn count(&self, square: usize, boxes: &Bits<N>) -> usize {
        self.0.get(square).map_or(0, |at_odds| (*at_odds & *boxes).len())
    }
}

/// Two features of a position, kept up to date as one box moves.
pub(super) struct Crowding<const N: usize> {
    hotspots: Rc<Hotspots<N>>,
    /// How much a box on each square is in the way of the goals.
    burdens: Vec<u8>,
    loaded: Congestion,
    /// The boxes that are not lifted.
    rest: Bits<N>,
    of_rest: Congestion,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Congestion {
    /// Pairs of boxes that are at odds.
    pub conflicts: usize,
    pub burden: usize,
}

impl<const N: usize> Crowding<N> {
    /// With `keeps_clear`, a box is more of a burden the nearer it waits to the goals.
    pub fn new(puzzle: &Puzzle<N>, hotspots: Rc<Hotspots<N>>, keeps_clear: bool) -> Self {
        let to_goals = puzzle.distances(Way::Push, &puzzle.goals);
        let burden = |square| FAR.saturating_sub(to_goals.at(square) as usize) as u8;
        let burdens = (0..puzzle.board.squares).map(|at| if keeps_clear { burden(at) } else { 0 });
        let (loaded, of_rest) = Default::default();
        Self { hotspots, burdens: burdens.collect(), loaded, rest: Bits::EMPTY, of_rest }
    }

    pub fn load(&mut self, boxes: &Bits<N>) {
        let twice: usize = boxes.iter().map(|square| self.hotspots.count(square, boxes)).sum();
        let burden = boxes.iter().map(|square| usize::from(self.burdens[square])).sum();
        self.loaded = Congestion { conflicts: twice / 2, burden };
    }

    pub fn lift(&mut self, from: usize, rest: &Bits<N>) {
        self.rest = *rest;
        self.of_rest = Congestion {
            conflicts: self.loaded.conflicts - self.hotspots.count(from, rest),
            burden: self.loaded.burden - usize::from(self.burdens[from]),
        };
    }

    /// The congestion with the lifted box on `square`.
    #[inline]
    pub fn with(&self, square: usize) -> Congestion {
        Congestion {
            conflicts: self.of_rest.conflicts + self.hotspots.count(square, &self.rest),
            burden: self.of_rest.burden + usize::from(self.burdens[square]),
        }
    }
}

//! Corrals: areas that boxes fence off from the player.

use super::bits::Bits;
use super::board::{Board, State, Way, opposite};
use super::meter::{Cutoff, Meter};

/// Corrals past this many are not looked at, so that a position costs little on a huge board.
const MAX_CORRALS: usize = 32;

/// A position with its free floor divided into areas.
pub(crate) struct View<const N: usize> {
    /// The player is on the first square of `reach`, so equal positions have equal states.
    pub state: State<N>,
    pub reach: Bits<N>,
    pub(super) corrals: Vec<Bits<N>>,
}

impl<const N: usize> View<N> {
    pub fn new() -> Self {
        let state = State { boxes: Bits::EMPTY, player: 0 };
        Self { state, reach: Bits::EMPTY, corrals: Vec::new() }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.corrals.capacity() * size_of::<Bits<N>>()
    }

    /// Looks at `state`, without finding its corrals yet.
    #[inline]
    pub fn set(&mut self, board: &Board<N>, state: &State<N>) {
        self.reach = board.reach(state);
        self.state = State { boxes: state.boxes, player: self.reach.first().unwrap_or(0) };
        self.corrals.clear();
    }

    pub(super) fn find_corrals(&mut self, board: &Board<N>) {
        self.corrals.clear();
        let fenced = board.floor - self.state.boxes - self.reach;
        self.corrals.extend(board.areas(fenced).take(MAX_CORRALS));
    }

    /// How many areas of free floor there are, once [`Deadlocks`](super::Deadlocks) has passed it.
    pub fn areas(&self) -> usize {
        1 + self.corrals.len()
    }

    /// A side of the box on `square` that the player can walk to, if there is one.
    #[inline]
    pub fn side_of(&self, board: &Board<N>, square: usize) -> usize {
        (0..4).find(|&side| self.reach.has(board.next(square, side))).unwrap_or(0)
    }

    /// The boxes that can move now, by the side they are moved from.
    pub fn movable(&self, board: &Board<N>, way: Way, live: &Bits<N>) -> [Bits<N>; 4] {
        [0, 1, 2, 3].map(|side| board.movable(way, &self.state.boxes, &self.reach, live, side))
    }

    /// Boxes of which one can be pushed first in a solution with the fewest pushes, if there is any.
    ///
    /// That is all of them, unless there is a PI-corral: one with work left in it, whose fence can
    /// only be pushed inwards, by pushes that the player can all make now. One of those pushes must
    /// come some time, and making it first is in the way of nothing.
    pub fn urgent_boxes(
        &self,
        board: &Board<N>,
        goals: &Bits<N>,
        live: &Bits<N>,
        meter: &mut Meter,
    ) -> Result<Bits<N>, Cutoff> {
        let mut best = (usize::MAX, self.state.boxes);
        for corral in &self.corrals {
            if let Some((inside, fence)) = self.close_fence(board, *corral, live, meter)?
                && (inside.meets(goals) || !fence.is_within(goals))
            {
                let pushable = (fence & board.grow(&self.reach)).len();
                if pushable < best.0 {
                    best = (pushable, fence);
                }
            }
        }
        Ok(best.1)
    }

    /// Adds neighbouring boxes and corrals to `inside` until it is a PI-corral, or cannot be one.
    fn close_fence(
        &self,
        board: &Board<N>,
        mut inside: Bits<N>,
        live: &Bits<N>,
        meter: &mut Meter,
    ) -> Result<Option<(Bits<N>, Bits<N>)>, Cutoff> {
        let boxes = self.state.boxes;
        let mut fence = board.grow(&inside) & boxes;
        loop {
            meter.spend(2 * N)?;
            let outside = board.floor - inside - fence;
            let mut missing = Bits::EMPTY;
            for side in 0..4 {
                let pushable = board.movable(Way::Push, &fence, &outside, live, side);
                let stands = board.shift(&pushable, side);
                let ready = board.shift(&(stands & self.reach), opposite(side));
                let lands = board.shift(&ready, opposite(side)) - inside;
                if lands.meets(&self.reach) {
                    return Ok(None);
                }
                missing |= (stands - self.reach) | lands;
            }
            if missing.is_empty() {
                return Ok(Some((inside, fence)));
            }
            if !missing.is_within(&boxes) {
                meter.spend(board.flood_work())?;
                inside |= board.flood(missing - boxes, &(board.floor - boxes));
            }
            fence |= (missing | board.grow(&inside)) & boxes;
        }
    }
}

//! Everywhere that one box can be taken while the others stand still.

use super::bits::Bits;
use super::board::{Board, Way};
use super::obstacles::Obstacles;

/// The end of a trip.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop {
    pub square: usize,
    /// The side of the box on which the player ends.
    pub side: usize,
    /// The fewest steps that take the box there.
    pub steps: u32,
    /// How many more areas of free floor there are than before the trip.
    pub splits: isize,
    /// How many ways round a wall the boxes then block.
    pub cuts: usize,
    /// How much of each is the doing of this box, where it now stands.
    pub own_splits: isize,
    pub own_cuts: usize,
    /// Which of the eight squares round it hold an obstacle.
    pub ring: u8,
    /// The sides of the box that are free, and those of them that the player can walk to.
    free_sides: u8,
    linked: u8,
}

/// Lists trips, and keeps its buffers between calls.
pub(crate) struct Trips {
    obstacles: Obstacles,
    seen_sides: Vec<u8>,
    stops: Vec<Stop>,
}

impl Trips {
    pub fn new<const N: usize>(board: &Board<N>, obstacles: Obstacles) -> Self {
        Self { obstacles, seen_sides: vec![0; board.squares], stops: Vec::new() }
    }

    /// Sets the position that [`Self::of_box`] works on.
    pub fn load<const N: usize>(&mut self, boxes: &Bits<N>) {
        self.obstacles.load(boxes);
    }

    /// The work of the last [`Self::of_box`].
    pub fn work(&self) -> usize {
        self.obstacles.lift_work() + 2 * self.stops.len()
    }

    /// The trips of the box on `from`, shortest first. The very first is to stay put. A trip only
    /// passes where `admits` says so, given the square, the player's side and the steps so far.
    ///
    /// A square comes up once for each area that the player can end in. So a box may end where it
    /// began, with the player on its far side. The list ends once it has `enough` trips.
    #[inline]
    pub fn of_box<const N: usize>(
        &mut self,
        board: &Board<N>,
        way: Way,
        from: usize,
        reach: &Bits<N>,
        admits: impl Fn(usize, usize, u32) -> bool,
        enough: usize,
    ) -> &[Stop] {
        let Self { obstacles, seen_sides, stops } = self;
        for stop in stops.drain(..) {
            seen_sides[stop.square] = 0;
        }
        obstacles.lift(Some(from));
        let splits_before = obstacles.around(from).splits;
        let stop = |square: usize, side: usize, steps: u32| {
            let around = obstacles.around(square);
            Stop {
                square,
                side,
                steps,
                splits: isize::from(around.splits - splits_before),
                cuts: obstacles.cuts() + usize::from(around.cuts),
                own_splits: around.splits.into(),
                own_cuts: around.cuts.into(),
                ring: obstacles.ring(square),
                free_sides: obstacles.free_sides(square),
                linked: around.linked[side],
            }
        };
        let side = (0..4).find(|&side| reach.has(board.next(from, side))).unwrap_or(0);
        stops.push(stop(from, side, 0));
        seen_sides[from] = stops[0].linked;

        let mut done = 0;
        while let Some(&Stop { square, steps, free_sides, linked, .. }) = stops.get(done)
            && stops.len() < enough
        {
            done += 1;
            let mut sides = match way {
                Way::Push => linked & (free_sides << 2 | free_sides >> 2),
                Way::Pull => linked,
            };
            while sides != 0 {
                let side = sides.trailing_zeros() as usize % 4;
                sides &= sides - 1;
                let next = board.next(square, way.heading(side));
                if seen_sides[next] >> side & 1 == 0
                    && admits(next, side, steps + 1)
                    && obstacles.free_sides(next) >> side & 1 == 1
                {
                    let stop = stop(next, side, steps + 1);
                    seen_sides[next] |= stop.linked;
                    stops.push(stop);
                }
            }
        }
        stops
    }

    /// The pushes of a trip that [`Self::of_box`] has just listed, from the last: the square that each
    /// takes the box to, and the player's side.
    pub fn pushes_to<const N: usize>(
        &self,
        board: &Board<N>,
        mut square: usize,
        mut side: usize,
    ) -> Option<Vec<(usize, usize)>> {
        let mut pushes = Vec::new();
        // Each stop is listed after the one that it was reached from.
        for stop in self.stops.iter().rev() {
            if stop.square == square && stop.linked >> side & 1 == 1 {
                if stop.steps == 0 {
                    return Some(pushes);
                }
                pushes.push((square, stop.side));
                (square, side) = (board.next(square, stop.side), stop.side);
            }
        }
        None
    }
}

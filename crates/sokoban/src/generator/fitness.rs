//! Judges a room by the best start that a search backwards from its goals finds.

use super::room::{Room, Site};
use crate::analysis::{BackwardSearch, Bits, Cutoff, Meter};
use crate::grid::Square;
use crate::rating::{POINT, Traits, box_steps, log_points};

/// Judging a room costs as much as this many positions, besides those that it searches.
const OVERHEAD: u64 = 60;
/// With this many boxes, only a room too cramped to be fun can be searched in full.
pub(super) const CROWD: usize = 9;
/// More boxes than this add to a score only by getting in each other's way.
const TELLING_BOXES: usize = 6;
/// Added to the distance of every square but a goal: leaving the goals at all counts for most.
const OFF_GOAL: i32 = 4;

/// What a start gives up if its boxes lie anyhow.
const SCATTER: i32 = 9 * POINT;

/// A room with its best start.
#[derive(Clone, Debug)]
pub(super) struct Design<const N: usize> {
    pub room: Room<N>,
    pub boxes: Bits<N>,
    /// Where the player may start.
    pub reach: Bits<N>,
    /// The solution: each push's box and heading.
    pub pushes: Vec<(usize, usize)>,
    /// How many positions were searched to find it.
    pub positions: usize,
    /// An estimate of the rating's score, in [`POINT`]s.
    pub score: i32,
    /// How near the score is to the aim, less what is ugly, idle or long-winded.
    pub fitness: i32,
}

pub(super) struct Fitness<const N: usize> {
    /// The score to reach and not to pass, in [`POINT`]s.
    pub aim: i32,
    /// The positions that have been searched.
    pub work: u64,
    /// How much looks count against the score, in percent.
    pub looks: i32,
    /// The most positions of one room that are searched in full.
    positions: usize,
    backward: BackwardSearch<N>,
    /// How far each square of the room is from a goal.
    distances: Vec<i32>,
}

impl<const N: usize> Fitness<N> {
    pub fn new(site: &Site<N>, aim: i32, looks: i32, positions: usize) -> Self {
        let (backward, distances) =
            (BackwardSearch::new(site.ground.board.clone()), vec![0; site.ground.board.squares]);
        Self { aim, work: 0, looks, positions, backward, distances }
    }

    /// The best start in `room`, if a box can move in it at all. A room is given a few times the
    /// positions of its `parent`: one that needs more is roomier, not harder.
    pub fn best_start(
        &mut self,
        site: &Site<N>,
        room: Room<N>,
        parent: Option<&Design<N>>,
        meter: &mut Meter,
    ) -> Result<Option<Design<N>>, Cutoff> {
        self.backward.begin(room.floor, room.goals);
        self.measure_distances(site, &room);
        self.work += OVERHEAD;
        let (boxes, clutter) = (room.goals.len(), site.clutter(&room));
        let limit =
            parent.map_or(usize::MAX, |parent| 500 + 3 * parent.positions).min(self.positions);
        let mut best: Option<Design<N>> = None;
        // The layers that are known to be the fewest trips, once there are too many positions.
        let mut proved = (boxes >= CROWD).then_some(0);
        for depth in 1.. {
            let known = self.backward.positions();
            let is_whole = self.backward.deepen(if proved.is_none() { limit } else { usize::MAX });
            let found = self.backward.positions() - known;
            self.work += (found + depth) as u64;
            meter.spend(10 * (found + depth))?;

            if !is_whole && limit < self.positions {
                return Ok(None);
            }
            let width = if is_whole && proved.is_none() { usize::MAX } else { 1 + 24 / boxes };
            let (farthest, fitting) = self.starts(site, &room);
            if self.backward.frontier.is_empty() {
                break;
            }
            self.thin_frontier(&room, width);
            let mut is_past_aim = false;
            for start in [farthest.filter(|_| farthest != fitting), fitting].into_iter().flatten() {
                let mut design = self.design(site, room, start, proved.unwrap_or(depth));
                let scatter = if Some(start) == fitting { 0 } else { SCATTER };
                design.fitness -= (clutter + scatter) * self.looks / 100;
                is_past_aim |= design.score > self.aim + SCATTER / 2 && depth > boxes;
                best = best.into_iter().chain([design]).max_by_key(|design| design.fitness);
            }
            proved = proved.or((!is_whole).then_some(depth));
            // Past the proved layers, the search only goes on to get each box away from the goals.
            if is_past_aim || (proved.is_some() && depth > boxes + boxes / 2) {
                break;
            }
        }
        // Rooms that are quick to judge get to evolve further.
        let positions = self.backward.positions();
        let toll = if boxes < CROWD { 3 * log_points(positions / 2048) / 2 } else { 0 };
        Ok(best.map(|best| Design { positions, fitness: best.fitness - toll, ..best }))
    }

    /// Of the last layer, the start that is farthest from the goals, and the farthest that suits the site.
    fn starts(&self, site: &Site<N>, room: &Room<N>) -> (Option<usize>, Option<usize>) {
        let (mut farthest, mut fitting) = (None, None);
        for &index in &self.backward.frontier {
            let rank = self.rank(room, index);
            if fitting.is_none_or(|it| rank < it) && site.admits(self.backward.reach(index)) {
                farthest = farthest.into_iter().chain([rank]).min();
                if site.suits(self.backward.boxes(index), &room.goals) {
                    fitting = Some(rank);
                }
            }
        }
        (farthest.map(|(_, index)| index), fitting.map(|(_, index)| index))
    }

    fn measure_distances(&mut self, site: &Site<N>, room: &Room<N>) {
        let (mut near, mut ring, mut distance) = (room.goals, room.goals, 0);
        while !ring.is_empty() {
            ring.iter()
                .for_each(|square| self.distances[square] = distance + OFF_GOAL * distance.min(1));
            ring = (site.ground.board.grow(&near) & room.floor) - near;
            (near, distance) = (near | ring, distance + 1);
        }
    }

    /// Less for a position whose boxes are farther from the goals. Ties go by index, so that the
    /// result does not depend on how the standard library sorts.
    fn rank(&self, room: &Room<N>, index: usize) -> (i32, usize) {
        let boxes = *self.backward.boxes(index) - room.goals;
        (-boxes.iter().map(|square| self.distances[square]).sum::<i32>(), index)
    }

    /// Keeps the `width` positions whose boxes are farthest from the goals.
    fn thin_frontier(&mut self, room: &Room<N>, width: usize) {
        let mut frontier = std::mem::take(&mut self.backward.frontier);
        let rank = |&index: &usize| self.rank(room, index);
        if frontier.len() > width {
            frontier.sort_by_cached_key(rank);
            frontier.truncate(width);
        }
        self.backward.frontier = frontier;
    }

    /// The design that starts from the position `start`, which needs at least `trips` trips.
    fn design(&self, site: &Site<N>, room: Room<N>, start: usize, trips: usize) -> Design<N> {
        let pushes: Vec<(usize, usize)> = self.backward.solution(start).collect();
        let box_steps = box_steps(pushes.iter().copied(), &site.ground.board, &site.ground.frame);
        let mut traits =
            Traits::of(&box_steps, |square| room.goals.has(site.ground.frame.number(square)));
        let boxes = *self.backward.boxes(start);
        if traits.trips > trips {
            // Count only what every solution needs, or evolution would exploit the slack.
            let pushes =
                (boxes - room.goals).iter().map(|at| self.distances[at] - OFF_GOAL).sum::<i32>()
                    as usize;
            // With many boxes, long trips do get in each other's way, so they count too.
            let tangles = if boxes.len() >= CROWD { pushes / 12 } else { 0 };
            let trips = trips.max(traits.boxes + tangles);
            traits = Traits { pushes, trips, detours: tangles, evictions: 0, ..traits };
        }
        let positions = self.backward.positions().min(self.positions);
        let score = estimate(&traits);

        let extent = |along: fn(Square) -> usize| {
            let places = || box_steps.iter().flat_map(|&(from, to)| [along(from), along(to)]);
            places().max().unwrap_or(0) - places().min().unwrap_or(0) + 1
        };
        let unused = site.ground.width.saturating_sub(extent(|square| square.column) + 2)
            + site.ground.height.saturating_sub(extent(|square| square.row) + 2);
        let idle = room.goals.len() - traits.boxes;
        let placed = (boxes & room.goals).len();
        let cramp = (4 * boxes.len()).saturating_sub(traits.pushes);
        let flaws = (16 * idle + cramp) as i32 * POINT / 2 + log_points(unused);
        let fitness = site.relish(&traits, placed) - (score - self.aim).abs() - flaws;
        Design {
            room,
            boxes,
            reach: *self.backward.reach(start),
            pushes,
            positions,
            score,
            fitness,
        }
    }
}

/// A guess at the score of a level with this solution, in [`POINT`]s, fitted to the ratings of
/// generated levels. The rating itself is far too slow to judge every room by.
fn estimate(traits: &Traits) -> i32 {
    5 * log_points(traits.returns())
        + 3 * log_points(traits.detours)
        + log_points(traits.evictions)
        + 2 * log_points(traits.pushes)
        + 18 * log_points(traits.boxes.min(TELLING_BOXES))
        - 27 * POINT
}

//! What the networks are told of a position, a box and a trip.
//!
//! No cue names a square or a level. A change to any of them needs a new model.

use super::agenda::Move;
use super::guide::{AREAS, FIFTH, FOURTH, Feature, LEAD, Policy, Score, TAIL, THIRD};
use super::history::{CHEAP, DEAD, History, KNOWN, Keys, LISTED, PROSPECT, TRIED, USEFUL, end};
use super::model::{rows, scale};
use super::puzzle::{Puzzle, Trip};
use super::tree::{NO_NODE, Tree};
use crate::analysis::{Bits, Stop, View, Way};

/// Each guide, pushing or pulling, has its own head.
pub(super) const SEARCH_KINDS: usize = 2 * Policy::GUIDES;

// Where each group's rows end. The network for boxes knows only the first two.
const POSITION_ROWS: usize = SEARCH_KINDS + Policy::GUIDES * SETBACKS + 106;
pub(super) const BOX_ROWS: usize = POSITION_ROWS + 101;
const LIFT_ROWS: usize = BOX_ROWS + 80;
pub(super) const TRIP_ROWS: usize = LIFT_ROWS + FEATURES.len() * Policy::GUIDES * CHANGES + 212;

pub(super) type PositionCues = [u16; 12];
pub(super) type BoxCues = [u16; 8];
pub(super) type LiftCues = [u16; 3];
pub(super) type TripCues = [u16; 18];

const FEATURES: [Feature; 6] = [LEAD, AREAS, THIRD, FOURTH, FIFTH, TAIL];
/// A feature goes up or down by 0, 1, 2, up to 4, 8, 16 or more.
const CHANGES: usize = 13;
/// A position is behind the record in one of the features, by 0, 1, 2 or more.
const SETBACKS: usize = 4 * FEATURES.len();
const RING_SHAPES: usize = 51;
/// So many of the last moves count as recent.
const RECENT_MOVES: usize = 8;

/// How a node was reached.
#[derive(Clone, Copy)]
pub(super) struct Trail {
    pub score: Score,
    /// The best score on the way.
    pub record: Score,
    /// The moves since the last new cell; those of them that gained nothing; and those that were
    /// far from the one before.
    pub depth: u8,
    idle: u8,
    jumps: u8,
    /// Of the last move.
    cost: u8,
    pub side: u8,
}

impl Trail {
    pub fn root(score: Score) -> Self {
        Self { score, record: score, depth: 0, idle: 0, jumps: 0, cost: 0, side: 0 }
    }

    pub fn after(self, step: &Move, cell: Feature) -> Self {
        let (record, side) = (self.record.min(step.score), step.end.side() as u8);
        let next = Self { record, side, cost: step.cost, ..Self::root(step.score) };
        if step.score.0 & cell < self.record.0 & cell {
            return next;
        }
        Self {
            depth: self.depth.saturating_add(1),
            idle: self.idle.saturating_add((!step.score.beats(self.score)).into()),
            jumps: self.jumps.saturating_add(step.end.is_far().into()),
            ..next
        }
    }
}

/// A position, and what the last moves changed in it.
pub(super) struct Scene<'a, const N: usize> {
    puzzle: &'a Puzzle<N>,
    view: &'a View<N>,
    way: Way,
    policy: Policy,
    trail: Trail,
    last: Trip,
    /// The player's floor before the last move.
    reach_before: Bits<N>,
    /// The boxes that could move then, and those that can now move in a new direction.
    was_movable: Bits<N>,
    freed: Bits<N>,
    /// The squares round the floor that the last move opened, and round that which is shut off.
    opened: Bits<N>,
    fence: Bits<N>,
    recent: Bits<N>,
    /// The squares within one and two of where the last move began, of where it ended, and of the
    /// move before.
    near: [[Bits<N>; 2]; 3],
}

impl<'a, const N: usize> Scene<'a, N> {
    /// The node `id` of `tree`, which is in `view`.
    pub fn new(
        puzzle: &'a Puzzle<N>,
        view: &'a View<N>,
        (tree, id): (&Tree<N>, u32),
        (way, live): (Way, &Bits<N>),
        policy: Policy,
        trail: Trail,
    ) -> Self {
        let (board, node) = (&puzzle.board, &tree.nodes[id]);
        let parent = if node.parent == NO_NODE { node } else { &tree.nodes[node.parent] };
        let reach_before = board.reach(&parent.state());
        let (mut was_movable, mut freed) = (Bits::EMPTY, Bits::EMPTY);
        for (side, movable) in view.movable(board, way, live).into_iter().enumerate() {
            let was = board.movable(way, &parent.boxes, &reach_before, live, side);
            was_movable |= was;
            freed |= movable - was;
        }
        let (last, earlier) = (node.trip(), parent.trip());
        let ends = [[last.from; 2], [last.to; 2], [earlier.from, earlier.to]];
        let recent = tree.ancestry(id).take(RECENT_MOVES).filter(|node| node.parent != NO_NODE);
        Self {
            puzzle,
            view,
            way,
            policy,
            trail,
            last,
            reach_before,
            was_movable,
            freed,
            opened: board.surround(&(view.reach - reach_before)),
            fence: board.grow(&(board.floor - view.reach - view.state.boxes)),
            recent: recent.map(|node| node.trip().to).collect(),
            near: ends.map(|ends| {
                let next_to = board.surround(&ends.into_iter().collect());
                [next_to, board.surround(&next_to)]
            }),
        }
    }

    /// The head for this kind of search.
    pub fn head(&self) -> usize {
        self.policy.head(self.way)
    }

    /// Whether the last move had nothing to do with the box on `square`.
    pub fn is_far(&self, square: usize) -> bool {
        let [[_, left], [_, reached], _] = &self.near;
        ![left, reached, &self.opened, &self.freed].iter().any(|set| set.has(square))
    }

    /// Of its boxes that can move, so many were `listed` and so many are `waiting`.
    pub fn of_position(&self, listed: usize, waiting: usize, mode: usize) -> PositionCues {
        let Trail { score, record, depth, idle, jumps, cost, .. } = self.trail;
        let behind = first_difference(record, score);
        let by = difference(FEATURES[behind], record, score).clamp(0, 3) as usize;
        let (reach, before) = (self.view.reach, self.reach_before);
        let cues = [
            (self.head(), SEARCH_KINDS),
            (SETBACKS * self.policy.guide + 4 * behind + by, Policy::GUIDES * SETBACKS),
            (if depth < 5 { depth.into() } else { scale(depth) + 1 }, 10),
            (scale(idle), 8),
            (jumps.into(), 8),
            (usize::from(cost.saturating_sub(32)) / 4, 28),
            (scale((reach - before).len().saturating_sub(1)), 10),
            (scale((before - reach).len().saturating_sub(1)), 10),
            (self.freed.len(), 8),
            (scale(listed), 10),
            (scale(listed + waiting), 10),
            (mode, 4),
        ];
        rows(0, POSITION_ROWS, cues)
    }

    /// The sides of the box on `square` that the player can walk to, as bits.
    pub fn open_sides(&self, square: usize) -> usize {
        let is_open = |side| self.view.reach.has(self.puzzle.board.next(square, side));
        (0..4).map(|side| usize::from(is_open(side)) << side).sum()
    }

    /// All that is known of the box on `from` without listing its trips.
    #[inline]
    pub fn of_box(&self, from: usize, keys: &Keys, history: &mut History) -> BoxCues {
        let is_in = |set: &Bits<N>| usize::from(set.has(from));
        let [left, reached, earlier] =
            self.near.each_ref().map(|[one, two]| is_in(one) + is_in(two));
        let news = match (self.was_movable.has(from), self.freed.has(from)) {
            (false, _) => 3,
            (true, true) => 2,
            (true, false) => is_in(&self.opened),
        };
        let sides = self.open_sides(from);
        let lifts = *history.at(keys.lifts, sides);
        let cues = [
            (3 * left + reached + 9 * usize::from(from == self.last.to), 18),
            (earlier, 3),
            (news + 4 * is_in(&self.fence), 8),
            (self.place(from), 4),
            (is_in(&self.recent), 2),
            (history.at(keys.last_lift, sides)[PROSPECT].into(), 42),
            (scale(lifts[CHEAP]), 10),
            (scale(lifts[LISTED]), 14),
        ];
        rows(POSITION_ROWS, BOX_ROWS, cues)
    }

    /// What [`Self::of_box`] is told next time of a box with so many `trips`, of which this is the `best`.
    pub fn prospect(&self, best: Option<Score>, trips: usize) -> u16 {
        let Some(best) = best else { return 1 };
        let feature = [0, 1, 2, 3, 3, 4][first_difference(self.trail.score, best)];
        let gain = feature + 5 * usize::from(best < self.trail.score);
        (2 + 4 * gain + (scale(trips) / 2).min(3)) as u16
    }

    /// Of a box that stands at `start` and has so many `trips`.
    pub fn of_lift(&self, start: &Stop, trips: usize) -> LiftCues {
        rows(BOX_ROWS, LIFT_ROWS, [ring(start), splits(start), (scale(trips), 9)])
    }

    /// Of the trip to `stop`, which it counts as listed. Its `rank` is 1 if it has the best `score`
    /// of its box, and 2 if also of the boxes before. Under a ceiling it makes `detours`, and its
    /// box's group needs some.
    #[inline]
    pub fn of_trip(
        &self,
        (stop, score): (&Stop, Score),
        rank: usize,
        detours: Option<(u32, u32)>,
        keys: &Keys,
        history: &mut History,
    ) -> TripCues {
        let Self { policy, trail, .. } = self;
        let change = |feature| {
            let by = difference(feature, trail.score, score).clamp(-32, 32);
            let size = usize::from(CHANGE_SIZES[(by + 32) as usize]);
            (CHANGES * policy.guide + size, Policy::GUIDES * CHANGES)
        };
        let is_new_cell = score.0 & policy.cell < trail.record.0 & policy.cell;
        let (to, end) = (stop.square, end(stop.square, stop.side));
        let whereabouts =
            2 * usize::from(to == self.last.from) + usize::from(self.view.reach.has(to));
        let any_box = history.add(keys.any_box, end, LISTED);
        let this_box = history.add(keys.this_box, end, LISTED);
        let pattern = *history.at(keys.pattern, end);
        let outcomes = history.at(keys.outcomes, end).map(|it| scale(it).div_ceil(2).min(3));
        let cues = [
            change(LEAD),
            change(AREAS),
            change(THIRD),
            change(FOURTH),
            change(FIFTH),
            change(TAIL),
            (2 * rank + usize::from(is_new_cell), 6),
            (scale(stop.steps as usize), 10),
            ring(stop),
            splits(stop),
            (4 * whereabouts + self.place(to), 16),
            (scale(any_box[LISTED]), 15),
            (scale(any_box[TRIED]), 10),
            (scale(this_box[LISTED]), 15),
            (scale(this_box[TRIED]), 8),
            (8 * scale(pattern[USEFUL]).min(3) + scale(pattern[TRIED]).min(7), 32),
            (4 * outcomes[DEAD] + outcomes[KNOWN], 16),
            (detours.map_or(0, |(made, needed)| 1 + made.min(3) + 4 * needed.min(2)) as usize, 13),
        ];
        rows(LIFT_ROWS, TRIP_ROWS, cues)
    }

    /// Whether boxes begin on `square`, and whether they are to end there.
    #[inline]
    fn place(&self, square: usize) -> usize {
        let [start, goal] = [&self.puzzle.start.boxes, &self.puzzle.goals].map(|it| it.has(square));
        let (begin, end) = if self.way == Way::Push { (start, goal) } else { (goal, start) };
        usize::from(begin) + 2 * usize::from(end)
    }
}

#[inline(always)]
pub(super) fn difference(feature: Feature, from: Score, to: Score) -> i32 {
    let value = |score: Score| ((score.0 & feature) >> feature.trailing_zeros()) as i32;
    value(to) - value(from)
}

/// The number of the first feature in which two scores differ, or of the last.
fn first_difference(one: Score, other: Score) -> usize {
    let differs = |feature: &Feature| (one.0 ^ other.0) & feature != 0;
    FEATURES.iter().position(differs).unwrap_or(FEATURES.len() - 1)
}

#[inline(always)]
fn ring(stop: &Stop) -> (usize, usize) {
    (SHAPES[usize::from(stop.ring)].into(), RING_SHAPES)
}

/// The areas that a box makes or fills, and the ways round a wall that it blocks.
#[inline(always)]
fn splits(stop: &Stop) -> (usize, usize) {
    (4 * (stop.own_splits + 1) as usize + stop.own_cuts.min(3), 20)
}

/// For each change from -32 to 32.
static CHANGE_SIZES: [u8; 65] = {
    let (mut sizes, mut by) = ([6; 65], 1_usize);
    while by <= 32 {
        let size = (2 * by - 1).ilog2() as u8 + 1;
        (sizes[32 - by], sizes[32 + by]) = (6 - size, 6 + size);
        by += 1;
    }
    sizes
};

/// Rings that are turns or mirror images of each other share a number.
static SHAPES: [u8; 256] = {
    let (mut shapes, mut ring, mut count) = ([0; 256], 0, 0);
    while ring < 256 {
        let (mut least, mut turn) = (ring as u8, 0);
        while turn < 8 {
            let mirrored = (ring as u8).reverse_bits().rotate_left(1);
            let image = if turn < 4 { ring as u8 } else { mirrored }.rotate_left(2 * turn);
            least = if image < least { image } else { least };
            turn += 1;
        }
        shapes[ring] = if least as usize == ring { count } else { shapes[least as usize] };
        count += (least as usize == ring) as u8;
        ring += 1;
    }
    assert!(count as usize == RING_SHAPES);
    shapes
};

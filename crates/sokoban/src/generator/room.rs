//! Walls and goals: how a room is first laid out, and the small changes that evolve it.

use super::figures::{self, Figure};
use super::fitness::CROWD;
use super::ground::Ground;
use super::pattern::Pattern;
use crate::analysis::{Bits, QuickSet, mix};
use crate::dice::Dice;
use crate::grid::Square;
use crate::rating::{POINT, Traits, log_points};

/// How many places are compared for a figure of goals.
const PLACINGS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Room<const N: usize> {
    pub floor: Bits<N>,
    pub goals: Bits<N>,
}

/// What a level is to be rich in. Without one, evolution would keep finding the same few tricks.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Emphasis {
    Brevity,
    Journeys,
    Detours,
    Evictions,
    /// It looks one push from solved.
    Illusion,
}

/// The ground that rooms are built on, and the style that they keep to while they evolve.
pub(super) struct Site<const N: usize> {
    pub ground: Ground<N>,
    symmetry: Pattern,
    emphasis: Emphasis,
    /// By their number of squares. A crowd has none.
    figures: Vec<Vec<Figure>>,
    /// The [`shape`] of each.
    shapes: QuickSet<u64>,
    /// In a knot, the corridor that the boxes leave by. It holds the goals, and never changes.
    exit: Bits<N>,
}

/// The same wherever `squares` lie.
fn shape<const N: usize>(squares: &Bits<N>) -> u64 {
    let first = squares.first().unwrap_or(0);
    squares.iter().fold(0, |hash, square| mix(hash, (square - first) as u64))
}

impl<const N: usize> Site<N> {
    /// A site for up to this many boxes, in a style chosen by `dice`.
    pub fn new(ground: Ground<N>, boxes: usize, dice: &mut Dice) -> Self {
        let symmetry = match dice.below(6) {
            0 => Pattern::Mirror,
            1 => Pattern::HalfTurn,
            _ => Pattern::Free,
        };
        let emphasis = match dice.below(9) {
            0 if (3..CROWD).contains(&boxes) => Emphasis::Illusion,
            0..=2 => Emphasis::Brevity,
            3..=5 => Emphasis::Journeys,
            6 | 7 => Emphasis::Detours,
            _ => Emphasis::Evictions,
        };
        let mut figures: Vec<_> = (0..=boxes.min(CROWD - 1)).map(figures::of_size).collect();
        figures.iter_mut().for_each(|all| all.retain(|it| ground.figure(it, (0, 0)).is_some()));
        let placed = figures.iter().flatten().filter_map(|it| ground.figure(it, (0, 0)));
        let shapes = placed.map(|squares| shape(&squares)).collect();
        Self { ground, symmetry, emphasis, figures, shapes, exit: Bits::EMPTY }
    }

    /// A site for a room that `boxes` boxes must leave by one door in its left wall.
    pub fn of_knot(width: usize, height: usize, boxes: usize, dice: &mut Dice) -> Option<Self> {
        let mut ground = Ground::new(boxes + 1 + width, height);
        let exit = ground.rectangle((1 + dice.below(height - 2) as isize, 0), 1, boxes + 1)?;
        ground.board.floor = exit | ground.rectangle((0, boxes as isize + 1), height, width)?;
        let (symmetry, emphasis) = (Pattern::Free, Emphasis::Detours);
        Some(Self { symmetry, emphasis, exit, ..Self::new(ground, boxes, dice) })
    }

    pub fn exit(&self) -> Bits<N> {
        self.exit
    }

    /// Whether a level may start with the player in `reach`. A knot is entered from outside.
    pub fn admits(&self, reach: &Bits<N>) -> bool {
        self.exit.is_within(reach)
    }

    /// `squares` and their counterparts under the symmetry. Walls come and go in such pairs.
    pub fn paired(&self, squares: Bits<N>) -> Bits<N> {
        let twice = (self.ground.height as isize - 1, self.ground.width as isize - 1);
        self.symmetry.spread(&self.ground, twice, squares).unwrap_or(squares)
    }

    fn is_figure(&self, squares: &Bits<N>) -> bool {
        let has_none = self.figures.get(squares.len()).is_none_or(Vec::is_empty);
        has_none || self.shapes.contains(&shape(squares))
    }

    /// Whether a start with these boxes looks laid out on purpose.
    pub fn suits(&self, boxes: &Bits<N>, goals: &Bits<N>) -> bool {
        if self.emphasis == Emphasis::Illusion {
            let astray = *boxes - *goals;
            return astray.len() == 1 && self.ground.board.grow(&astray).meets(&(*goals - *boxes));
        }
        self.is_figure(boxes)
    }

    /// A room of at least `area` squares, or the whole site, made of overlapping rectangles.
    pub fn lay_out(&self, area: usize, goals: usize, dice: &mut Dice) -> Room<N> {
        let Ground { frame, board, width, height } = &self.ground;
        let middle = [height / 2, (height - 1) / 2].map(|row| Square::new(row, width / 2));
        let mut floor = self.paired(middle.map(|it| frame.number(it)).into_iter().collect());
        if !self.exit.is_empty() {
            floor = self.exit;
        }
        while floor.len() < (area + self.exit.len()).min(board.floor.len()) {
            let (rows, columns) =
                dice.pick(&[(2, 3), (3, 2), (3, 3), (3, 4), (2, 4), (1, 4), (4, 1)]);
            let (rows, columns) = (rows.min(*height), columns.min(*width));
            let corner =
                (dice.below(height - rows + 1) as isize, dice.below(width - columns + 1) as isize);
            let patch = self.paired(self.ground.rectangle(corner, rows, columns).unwrap_or(floor))
                & board.floor;
            // Patches that only just touch make rooms and doors rather than one hall.
            let overlap = (patch & floor).len();
            if board.grow(&patch).meets(&floor) && dice.below(1 + overlap * overlap) == 0 {
                floor |= patch;
            }
        }
        self.with_goals(Room { floor, goals: Bits::EMPTY }, goals, dice)
    }

    /// `room` with `count` goals, as a figure near those that it has if one fits.
    pub fn with_goals(&self, room: Room<N>, count: usize, dice: &mut Dice) -> Room<N> {
        if !self.exit.is_empty() {
            return Room { goals: self.exit.iter().take(count).collect(), ..room };
        }
        let figures = self.figures.get(count).map_or(&[][..], Vec::as_slice);
        let figure = figures.get(dice.below(figures.len().max(1)));
        let near = if room.goals.is_empty() { room.floor } else { room.goals };
        let mut placing = |figure: &Figure| {
            let (at, (row, column)) =
                (self.ground.spot(dice.among(near.iter())?), dice.pick(figure));
            self.ground.figure(figure, (at.0 - row as isize, at.1 - column as isize))
        };
        let placings = (0..PLACINGS).filter_map(|_| placing(figure?));
        let flaws = |goals: &Bits<N>| {
            2 * (*goals - room.floor).len()
                + (self.paired(*goals) - *goals).len()
                + (*goals - room.goals).len()
        };
        let placed = placings.min_by_key(flaws).filter(|_| room.floor.len() > 2 * count + 2);
        placed
            .and_then(|goals| self.trimmed(Room { floor: room.floor | self.paired(goals), goals }))
            .unwrap_or_else(|| {
                (room.goals.len()..count).fold(room, |room, _| self.with_goal(room, dice))
            })
    }

    /// `room` with one more goal beside the others, where its box can be pulled off if it can anywhere.
    fn with_goal(&self, mut room: Room<N>, dice: &mut Dice) -> Room<N> {
        let board = &self.ground.board;
        // The player needs a square too.
        if room.floor.len() < 2 * room.goals.len() + 3 {
            room.floor = board.grow(&room.floor) & board.floor;
        }
        let free = room.floor - room.goals;
        let sides = (0..4).map(|side| board.shift(&(board.shift(&free, side) & free), side));
        let usable = sides.fold(Bits::EMPTY, |all, side| all | side) & free;
        let near = board.grow(&room.goals) & usable;
        let square = [near, usable, free].iter().find_map(|squares| dice.among(squares.iter()));
        room.goals.extend(square);
        room
    }

    /// A room that differs from `room` in a wall or two, or in where its goals are.
    pub fn vary(&self, room: &Room<N>, dice: &mut Dice) -> Option<Room<N>> {
        let (board, mut next) = (&self.ground.board, *room);
        for _ in 0..dice.pick(&[1, 1, 1, 2, 2, 3]) {
            let Room { floor, goals } = next;
            let walls = (board.grow(&floor) & board.floor) - floor;
            match dice.below(if self.exit.is_empty() { 10 } else { 7 }) {
                0..=2 => next.floor |= self.patch(&walls, dice)?,
                3..=5 => next.floor -= self.patch(&(floor - goals), dice)?,
                6 => {
                    let dug = self.paired(Bits::single(dice.among(walls.iter())?));
                    next.floor = (floor | dug)
                        - self.patch(&((board.surround(&dug) & floor) - goals), dice)?;
                }
                7 => {
                    let moved = board.shift(&goals, dice.below(4)) & board.floor;
                    next = Room { floor: floor | self.paired(moved), goals: moved };
                }
                _ => {
                    next.goals.remove(dice.among(goals.iter())?);
                    next = self.with_goals(next, goals.len(), dice);
                }
            }
        }
        self.trimmed(next).filter(|next| next != room && next.goals.len() == room.goals.len())
    }

    /// One of `squares`, or a straight run of them, so that a wall can move as a whole.
    fn patch(&self, squares: &Bits<N>, dice: &mut Dice) -> Option<Bits<N>> {
        let (board, side) = (&self.ground.board, dice.below(2));
        let mut patch = Bits::single(dice.among(squares.iter())?);
        for _ in 0..dice.pick(&[0, 0, 0, 1, 3]) {
            patch |= board.shift(&patch, side + 2 * dice.below(2)) & *squares;
        }
        Some(self.paired(patch))
    }

    /// `room` without floor that is cut off, or `None` if goals are, or it is out of style.
    pub fn trimmed(&self, room: Room<N>) -> Option<Room<N>> {
        let goal = Bits::single(room.goals.first()?) & room.floor;
        let floor = self.ground.board.flood(goal, &room.floor);
        ((room.goals | self.exit).is_within(&floor)
            && (floor == room.floor || self.paired(floor) == floor))
            .then_some(Room { floor, ..room })
    }

    /// How untidy `room` looks, in [`POINT`]s.
    pub fn clutter(&self, Room { floor, goals }: &Room<N>) -> i32 {
        let strays = if self.is_figure(goals) { 0 } else { 24 };
        let unpaired = (self.paired(*goals) - *goals).len();
        (self.ground.clutter(floor, goals) + strays + 3 * unpaired) as i32 * POINT / 3
    }

    /// How well a solution suits the emphasis, in [`POINT`]s.
    pub fn relish(&self, traits: &Traits, placed: usize) -> i32 {
        let placed = placed as i32 * POINT;
        match self.emphasis {
            Emphasis::Brevity => -(traits.pushes as i32) * POINT / 64 - placed,
            Emphasis::Journeys => {
                4 * log_points(traits.pushes) - 2 * log_points(traits.detours) - placed
            }
            Emphasis::Detours => 2 * log_points(traits.detours) - placed,
            Emphasis::Evictions => 2 * log_points(traits.evictions) - placed / 2,
            Emphasis::Illusion => 0,
        }
    }
}

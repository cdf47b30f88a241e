//! Walls and goals: how a room is first laid out, and the small changes that evolve it.

use crate::analysis::{Bits, Board, Frame};
use crate::dice::Dice;
use crate::grid::Square;
use crate::rating::{POINT, Traits, log_points};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Room<const N: usize> {
    pub floor: Bits<N>,
    pub goals: Bits<N>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Symmetry {
    None,
    Mirror,
    HalfTurn,
}

/// What a level is to be rich in. Without one, evolution would keep finding the same few tricks.
#[derive(Clone, Copy)]
enum Emphasis {
    Brevity,
    Journeys,
    Detours,
    Evictions,
}

/// The ground that rooms are built on, and the style that they keep to while they evolve.
pub(super) struct Site<const N: usize> {
    pub frame: Frame,
    /// Its floor is the whole site.
    pub board: Board<N>,
    pub width: usize,
    pub height: usize,
    symmetry: Symmetry,
    emphasis: Emphasis,
    /// Whether the goals stay in one piece, as in a warehouse.
    gathered: bool,
}

/// The frame of a site with this much room inside its outer walls.
pub(super) fn frame(width: usize, height: usize) -> Frame {
    Frame::spanning(Square::new(0, 0), Square::new(height - 1, width - 1))
}

impl<const N: usize> Site<N> {
    /// A site with this much room inside its outer walls, in a style chosen by `dice`.
    pub fn new(width: usize, height: usize, dice: &mut Dice) -> Self {
        let frame = frame(width, height);
        let squares = (0..height).flat_map(|row| (0..width).map(move |at| Square::new(row, at)));
        let board = Board::with_floor(squares, &frame);
        let symmetry = match dice.below(6) {
            0 => Symmetry::Mirror,
            1 => Symmetry::HalfTurn,
            _ => Symmetry::None,
        };
        let emphasis = dice.pick(&[
            Emphasis::Brevity,
            Emphasis::Journeys,
            Emphasis::Detours,
            Emphasis::Evictions,
        ]);
        Self { frame, board, width, height, symmetry, emphasis, gathered: dice.below(2) == 0 }
    }

    /// `square` and its counterpart under the symmetry. Walls come and go in such pairs.
    pub fn twins(&self, square: usize) -> Bits<N> {
        let Square { row, column } = self.frame.square(square);
        let twin = match self.symmetry {
            Symmetry::None => Square::new(row, column),
            Symmetry::Mirror => Square::new(row, self.width - 1 - column),
            Symmetry::HalfTurn => Square::new(self.height - 1 - row, self.width - 1 - column),
        };
        Bits::single(square).with(self.frame.number(twin))
    }

    /// A room of at least `area` squares, or the whole site, made of overlapping rectangles.
    pub fn lay_out(&self, area: usize, goals: usize, dice: &mut Dice) -> Room<N> {
        let middle = self.frame.number(Square::new(self.height / 2, self.width / 2));
        let mut floor = self.twins(middle);
        floor |= self.twins(self.frame.number(Square::new((self.height - 1) / 2, self.width / 2)));
        while floor.len() < area.min(self.board.floor.len()) {
            let (rows, columns) = dice.pick(&[(2, 2), (2, 3), (3, 2), (3, 3), (1, 4), (4, 1)]);
            let (rows, columns) = (self.height.min(rows), self.width.min(columns));
            let top = dice.below(self.height - rows + 1);
            let left = dice.below(self.width - columns + 1);
            let squares = (0..rows * columns)
                .map(|index| Square::new(top + index / columns, left + index % columns));
            let patch =
                squares.fold(Bits::EMPTY, |all, at| all | self.twins(self.frame.number(at)));
            // Patches that only just touch make rooms and doors rather than one hall.
            let overlap = (patch & floor).len();
            if self.board.grow(&patch).meets(&floor) && dice.below(1 + overlap * overlap) == 0 {
                floor |= patch;
            }
        }
        self.with_goals(Room { floor, goals: Bits::EMPTY }, goals, dice)
    }

    /// `room` with more goals, to make `goals` in all.
    pub fn with_goals(&self, room: Room<N>, goals: usize, dice: &mut Dice) -> Room<N> {
        (room.goals.len()..goals).fold(room, |room, _| self.with_goal(room, dice))
    }

    /// `room` with one more goal, where its box can be pulled off if there is such a place.
    fn with_goal(&self, mut room: Room<N>, dice: &mut Dice) -> Room<N> {
        // The player needs a square too.
        if room.floor.len() < 2 * room.goals.len() + 3 {
            room.floor = self.board.grow(&room.floor) & self.board.floor;
        }
        let free = room.floor - room.goals;
        let sides =
            (0..4).map(|side| self.board.shift(&(self.board.shift(&free, side) & free), side));
        let usable = sides.fold(Bits::EMPTY, |all, side| all | side) & free;
        let near = if self.gathered { self.board.grow(&room.goals) & usable } else { usable };
        let square = [near, usable, free].iter().find_map(|squares| dice.among(squares.iter()));
        room.goals.extend(square);
        room
    }

    /// A room that differs from `room` in a wall or a goal or two.
    pub fn vary(&self, room: &Room<N>, dice: &mut Dice) -> Option<Room<N>> {
        let mut next = *room;
        for _ in 0..dice.pick(&[1, 1, 1, 2, 2, 3]) {
            match dice.below(7) {
                0 | 1 => self.dig(&mut next, dice),
                2 | 3 => self.build(&mut next, dice),
                4 => self.nudge_goal(&mut next, dice),
                5 => self.slide(&mut next, dice),
                _ => {
                    next.goals.remove(dice.among(next.goals.iter())?);
                    next = self.with_goal(next, dice);
                }
            }
        }
        self.trimmed(next).filter(|next| next != room)
    }

    fn dig(&self, room: &mut Room<N>, dice: &mut Dice) {
        let walls = (self.board.grow(&room.floor) & self.board.floor) - room.floor;
        room.floor |= dice.among(walls.iter()).map_or(Bits::EMPTY, |square| self.twins(square));
    }

    fn build(&self, room: &mut Room<N>, dice: &mut Dice) {
        let floor = room.floor - room.goals;
        room.floor -= dice.among(floor.iter()).map_or(Bits::EMPTY, |square| self.twins(square));
    }

    fn nudge_goal(&self, room: &mut Room<N>, dice: &mut Dice) {
        let Some(goal) = dice.among(room.goals.iter()) else { return };
        let near = self.board.surround(&Bits::single(goal)) & (room.floor - room.goals);
        if let Some(square) = dice.among(near.iter()) {
            room.goals = room.goals.without(goal).with(square);
        }
    }

    /// Moves a wall one square.
    fn slide(&self, room: &mut Room<N>, dice: &mut Dice) {
        let before = room.floor;
        self.dig(room, dice);
        let near = self.board.surround(&(room.floor - before)) & (before - room.goals);
        room.floor -= dice.among(near.iter()).map_or(Bits::EMPTY, |square| self.twins(square));
    }

    /// `room` without floor that is cut off, or `None` if goals are, or it is out of style.
    pub fn trimmed(&self, room: Room<N>) -> Option<Room<N>> {
        let goal = Bits::single(room.goals.first()?) & room.floor;
        let floor = self.board.flood(goal, &room.floor);
        let is_symmetric = || floor.iter().all(|square| self.twins(square).is_within(&floor));
        (room.goals.is_within(&floor) && (floor == room.floor || is_symmetric()))
            .then_some(Room { floor, ..room })
    }

    /// How untidy `room` looks: the corners of its walls, and goals astray.
    pub fn clutter(&self, room: &Room<N>) -> usize {
        let Room { floor, goals } = room;
        let walled = |side| *floor - self.board.shift(floor, side);
        // A straight stretch of wall has one first square.
        let stretches = |side: usize| walled(side) - self.board.shift(&walled(side), 3 - side % 2);
        let corners: usize = (0..4).map(|side| stretches(side).len()).sum();
        let strays = if self.gathered { self.board.areas(*goals).count() - 1 } else { 0 };
        let unpaired = goals.iter().filter(|&goal| !self.twins(goal).is_within(goals)).count();
        corners + 24 * strays + 6 * unpaired
    }

    /// How well a solution suits the emphasis, in [`POINT`]s.
    pub fn relish(&self, traits: &Traits) -> i32 {
        match self.emphasis {
            Emphasis::Brevity => -(traits.pushes as i32) * POINT / 64,
            Emphasis::Journeys => 4 * log_points(traits.pushes) - 2 * log_points(traits.detours),
            Emphasis::Detours => 2 * log_points(traits.detours),
            Emphasis::Evictions => 2 * log_points(traits.evictions),
        }
    }
}

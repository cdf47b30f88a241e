//! The plain rules. Every faster path is judged by them.

use crate::grid::{Direction, Square};
use crate::level::Level;
use crate::moves::{Move, Moves};
use crate::position::Position;

impl Position {
    /// Whether this could be a position of `level`.
    pub(crate) fn is_of(&self, level: &Level) -> bool {
        let on_floor = self.boxes().chain([self.player]).all(|square| level.is_inside(square));
        let misplaced = self.boxes().filter(|&square| !level.is_goal(square)).count();
        on_floor
            && misplaced == self.misplaced
            && !self.has_box(self.player)
            && self.boxes().count() == level.start().boxes().count()
            && level.inside_squares().all(|square| self.has_box.contains(square))
    }

    /// Steps in `direction` in a reverse game, and drags the box behind along if `pull`. With
    /// `roam` the player may walk over boxes.
    pub(crate) fn step_back(&mut self, level: &Level, step: Move, roam: bool) -> Option<Move> {
        let (here, direction) = (self.player, step.direction());
        let next = level.neighbour(here, direction)?;
        if step.is_push() {
            let clear = !self.has_box[here] && !self.has_box[next];
            let behind =
                here.step(direction.opposite()).filter(|&behind| clear && self.has_box(behind))?;
            self.move_box(level, behind, here);
        } else if self.has_box[next] && !roam {
            return None;
        }
        self.player = next;
        Some(step)
    }

    /// Takes back `last`, which must be the move of a reverse game that led here.
    pub(crate) fn unstep_back(&mut self, level: &Level, last: Move) {
        let back = last.direction().opposite();
        self.player = self.player.step(back).unwrap_or(self.player);
        if let Some(pulled_from) = self.player.step(back).filter(|_| last.is_push()) {
            self.move_box(level, self.player, pulled_from);
        }
    }

    /// Steps in `direction`, or changes nothing and returns `None` if the way is blocked.
    pub(crate) fn step(&mut self, level: &Level, direction: Direction) -> Option<Move> {
        let next = level.neighbour(self.player, direction)?;
        let push = self.has_box[next];
        if push {
            let beyond =
                level.neighbour(next, direction).filter(|&square| !self.has_box[square])?;
            self.move_box(level, next, beyond);
        }
        self.player = next;
        Some(Move::new(direction, push))
    }

    /// Takes back `last`, which must be the move that led here.
    pub(crate) fn unstep(&mut self, level: &Level, last: Move) {
        let here = self.player;
        if let Some(pushed_to) = here.step(last.direction()).filter(|_| last.is_push()) {
            self.move_box(level, pushed_to, here);
        }
        self.player = here.step(last.direction().opposite()).unwrap_or(here);
    }

    fn move_box(&mut self, level: &Level, from: Square, to: Square) {
        self.has_box[from] = false;
        self.has_box[to] = true;
        self.misplaced += usize::from(level.is_goal(from));
        self.misplaced -= usize::from(level.is_goal(to));
    }
}

/// A move that a wall or a stuck box did not allow.
///
/// ```
/// use tuibox_sokoban::{Direction, Level};
///
/// let level: Level = "######\n#@ $.#\n######".parse()?;
/// let error = level.replay([Direction::Right, Direction::Up]).unwrap_err();
/// assert_eq!((error.index, error.direction), (1, Direction::Up));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {} ({}) is blocked", .index + 1, .direction.letter())]
#[non_exhaustive]
pub struct IllegalMove {
    /// How many legal moves came before it.
    pub index: usize,
    /// The way it tried to go.
    pub direction: Direction,
}

/// What came of [`Level::replay`].
///
/// ```
/// use tuibox_sokoban::{Direction::Right, Level, Square};
///
/// let level: Level = "######\n#@ $.#\n######".parse()?;
/// let replay = level.replay([Right, Right])?;
/// assert!(replay.is_solved() && replay.position().has_box(Square::new(1, 4)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    position: Position,
    moves: Moves,
}

impl Replay {
    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves, with their pushes marked.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// Whether the moves end with every box on a goal, after at least one push.
    pub fn is_solved(&self) -> bool {
        self.position.misplaced == 0 && self.moves.iter().any(Move::is_push)
    }
}

impl Level {
    /// Plays `directions` from the start. The board decides which of them are pushes.
    ///
    /// ```
    /// use tuibox_sokoban::{Direction::Right, Level};
    ///
    /// let level: Level = "######\n#@ $.#\n######".parse()?;
    /// let replay = level.replay([Right, Right])?;
    /// assert!(replay.is_solved());
    /// assert_eq!(replay.moves().to_string(), "rR");
    /// assert_eq!(level.replay([Right; 3]).unwrap_err().index, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(
        &self,
        directions: impl IntoIterator<Item = Direction>,
    ) -> Result<Replay, IllegalMove> {
        let mut position = self.start().clone();
        let moves = directions
            .into_iter()
            .enumerate()
            .map(|(index, direction)| {
                position.step(self, direction).ok_or(IllegalMove { index, direction })
            })
            .collect::<Result<_, _>>()?;
        Ok(Replay { position, moves })
    }
}

//! A level in play, with undo and redo.

use crate::grid::Direction;
use crate::level::Level;
use crate::moves::{Move, Moves};
use crate::position::Position;

/// One entry of a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A step or a push.
    Move(Move),
    /// A return to the start, which can be undone like a move.
    Restart,
}

/// A level in play. History is unlimited, and no move costs more for coming late.
///
/// ```
/// use tuibox_sokoban::{Direction, Game};
///
/// let mut game = Game::new("######\n#@$ .#\n######".parse()?);
/// game.step(Direction::Right);
/// game.restart();
/// assert_eq!(game.push_count(), 0);
/// game.undo();
/// assert_eq!(game.push_count(), 1);
/// # Ok::<(), tuibox_sokoban::ParseLevelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    level: Level,
    position: Position,
    history: Vec<Action>,
    /// How much of the history is played; the rest can be redone.
    played: usize,
    /// Moves since the last restart.
    move_count: usize,
    push_count: usize,
}

impl Game {
    /// Starts `level`.
    pub fn new(level: Level) -> Self {
        let position = level.start().clone();
        Self { level, position, history: Vec::new(), played: 0, move_count: 0, push_count: 0 }
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Moves since the last restart, pushes included.
    pub fn move_count(&self) -> usize {
        self.move_count
    }

    /// Pushes since the last restart.
    pub fn push_count(&self) -> usize {
        self.push_count
    }

    /// Whether every box is on a goal, after at least one push.
    pub fn is_solved(&self) -> bool {
        self.position.misplaced() == 0 && self.push_count > 0
    }

    /// The moves that lead from the start to the current position.
    pub fn moves(&self) -> Moves {
        let attempt = &self.history[self.played - self.move_count..self.played];
        attempt
            .iter()
            .filter_map(|action| match action {
                Action::Move(step) => Some(*step),
                Action::Restart => None,
            })
            .collect()
    }

    /// What has been played, oldest first.
    pub fn played(&self) -> &[Action] {
        &self.history[..self.played]
    }

    /// What [`redo`](Self::redo) would play, next first.
    pub fn undone(&self) -> &[Action] {
        &self.history[self.played..]
    }

    /// Steps in `direction`. A blocked step returns `None` and leaves no trace.
    pub fn step(&mut self, direction: Direction) -> Option<Move> {
        let step = self.advance(direction)?;
        self.record(Action::Move(step));
        Some(step)
    }

    /// Returns to the start. Returns `false`, and does nothing, if no move has been made.
    pub fn restart(&mut self) -> bool {
        if self.move_count == 0 {
            return false;
        }
        self.reset();
        self.record(Action::Restart);
        true
    }

    /// Takes back the last action and returns it.
    pub fn undo(&mut self) -> Option<Action> {
        let action = *self.played().last()?;
        self.played -= 1;
        match action {
            Action::Move(step) => {
                self.position.unstep(&self.level, step);
                self.move_count -= 1;
                self.push_count -= usize::from(step.is_push());
            }
            Action::Restart => {
                let before = self.played().iter().rposition(|&action| action == Action::Restart);
                for index in before.map_or(0, |restart| restart + 1)..self.played {
                    self.apply(self.history[index]);
                }
            }
        }
        Some(action)
    }

    /// Plays the last undone action again and returns it.
    pub fn redo(&mut self) -> Option<Action> {
        let action = *self.undone().first()?;
        self.apply(action);
        self.played += 1;
        Some(action)
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Move(step) => drop(self.advance(step.direction())),
            Action::Restart => self.reset(),
        }
    }

    fn advance(&mut self, direction: Direction) -> Option<Move> {
        let step = self.position.step(&self.level, direction)?;
        self.move_count += 1;
        self.push_count += usize::from(step.is_push());
        Some(step)
    }

    fn reset(&mut self) {
        self.position.clone_from(self.level.start());
        (self.move_count, self.push_count) = (0, 0);
    }

    fn record(&mut self, action: Action) {
        // Repeating the undone action by hand keeps the rest of the redo line.
        if self.undone().first() != Some(&action) {
            self.history.truncate(self.played);
            self.history.push(action);
        }
        self.played += 1;
    }
}

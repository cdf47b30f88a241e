//! A level in play, with undo and redo.

use crate::grid::{Direction, Square};
use crate::level::Level;
use crate::moves::{Move, Moves};
use crate::path::{Trips, Walker};
use crate::position::Position;

/// One entry of a game's history.
///
/// ```
/// use tuibox_sokoban::{Action, Direction, Game};
///
/// let mut game = Game::new("######\n#@ $.#\n######".parse()?);
/// let step = game.step(Direction::Right).unwrap();
/// game.restart();
/// assert_eq!(game.played(), [Action::Move(step), Action::Restart]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// Set in a reverse game: the level that `level` was swapped from.
    forward: Option<Level>,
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
        Self {
            level,
            forward: None,
            position,
            history: Vec::new(),
            played: 0,
            move_count: 0,
            push_count: 0,
        }
    }

    /// Starts `level` from its end: the boxes are on the goals, and are to be pulled to where they
    /// began. Until the first pull the player may walk over boxes, to start anywhere.
    ///
    /// ```
    /// use tuibox_sokoban::{Direction, Game};
    ///
    /// let mut game = Game::reversed("#####\n#@$.#\n#####".parse()?);
    /// game.step(Direction::Right);
    /// game.pull(Direction::Left);
    /// assert_eq!(game.solution().unwrap().to_string(), "R");
    /// # Ok::<(), tuibox_sokoban::ParseLevelError>(())
    /// ```
    pub fn reversed(level: Level) -> Self {
        let swapped = level.swapped();
        Self { forward: Some(level), ..Self::new(swapped) }
    }

    /// Whether boxes are pulled. Pulls then count as pushes.
    pub fn is_reversed(&self) -> bool {
        self.forward.is_some()
    }

    /// The level being played; in a reverse game, with its boxes and goals swapped. The player
    /// may then start on a box, and every search takes such a level for unsolvable.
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

    /// Whether every box is on a goal, after at least one push. In a reverse game the player
    /// must also be able to walk to the start.
    pub fn is_solved(&self) -> bool {
        self.position.misplaced() == 0
            && self.push_count > 0
            && (!self.is_reversed() || self.walk_to(self.level.start().player()).is_some())
    }

    /// If the game is solved, the moves that solve the level forwards.
    pub fn solution(&self) -> Option<Moves> {
        let moves = self.is_solved().then(|| self.moves())?;
        let Some(forward) = &self.forward else { return Some(moves) };
        let pulls: Vec<Move> = moves.iter().skip_while(|step| !step.is_push()).collect();
        let home = self.walk_to(forward.start().player())?;
        let backwards = pulls.into_iter().chain(home.iter()).rev();
        let replay = forward.replay(backwards.map(|step| step.direction().opposite())).ok()?;
        replay.is_solved().then(|| replay.moves().clone())
    }

    /// If this game and `other`, which plays the same level the other way, have reached the same
    /// position: the moves that finish this one, by going back through those of `other`.
    ///
    /// ```
    /// use tuibox_sokoban::{Direction::{Left, Right}, Game, Level};
    ///
    /// let level: Level = "######\n#@$ .#\n######".parse()?;
    /// let (mut forward, mut reverse) = (Game::new(level.clone()), Game::reversed(level));
    /// forward.step(Right);
    /// [Right, Right].into_iter().for_each(|direction| _ = reverse.step(direction));
    /// assert_eq!(forward.join(&reverse), None);
    /// reverse.pull(Left);
    /// assert_eq!(forward.join(&reverse).unwrap().to_string(), "R");
    /// assert_eq!(reverse.join(&forward).unwrap().to_string(), "L");
    /// # Ok::<(), tuibox_sokoban::ParseLevelError>(())
    /// ```
    pub fn join(&self, other: &Self) -> Option<Moves> {
        let is_counterpart = match (&self.forward, &other.forward) {
            (Some(forward), None) => *forward == other.level,
            (None, Some(forward)) => *forward == self.level,
            _ => false,
        };
        let have_begun = self.push_count() > 0 && other.push_count() > 0;
        if !(have_begun && is_counterpart && self.position.boxes().eq(other.position.boxes())) {
            return None;
        }
        let moves: Vec<Move> = other.moves().iter().skip_while(|step| !step.is_push()).collect();
        let back = moves.iter().rev().map(|it| Move::new(it.direction().opposite(), it.is_push()));
        Some(self.walk_to(other.position.player())?.iter().chain(back).collect())
    }

    /// The position that stepping in `directions` would lead to, or `None` if one is blocked.
    pub fn position_after(
        &self,
        directions: impl IntoIterator<Item = Direction>,
    ) -> Option<Position> {
        let mut position = self.position.clone();
        for direction in directions {
            match self.forward {
                Some(_) => {
                    position.step_back(&self.level, Move::new(direction, false), self.is_roaming())
                }
                None => position.step(&self.level, direction),
            }?;
        }
        Some(position)
    }

    /// A shortest walk to `square` that moves no box.
    pub fn walk_to(&self, square: Square) -> Option<Moves> {
        let blocked = |square| !self.is_roaming() && self.position.has_box(square);
        let walk = Walker::new(&self.level).walk(self.position.player(), square, blocked)?;
        Some(walk.into_iter().map(|direction| Move::new(direction, false)).collect())
    }

    /// Where the box on `square` can be taken, or `None` if there is no box.
    pub fn trips(&self, square: Square) -> Option<Trips> {
        let trips = || {
            Trips::new(&self.level, &self.position, square, self.is_reversed(), self.is_roaming())
        };
        self.position.has_box(square).then(trips)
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
        self.play(Move::new(direction, false))
    }

    /// In a reverse game, steps in `direction` and drags the box behind along. `None` if that
    /// cannot be done.
    pub fn pull(&mut self, direction: Direction) -> Option<Move> {
        self.is_reversed().then(|| self.play(Move::new(direction, true)))?
    }

    /// Makes a move from [`walk_to`](Self::walk_to), [`trips`](Self::trips) or a history.
    pub fn play(&mut self, step: Move) -> Option<Move> {
        let step = self.advance(step)?;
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
                match self.forward {
                    Some(_) => self.position.unstep_back(&self.level, step),
                    None => self.position.unstep(&self.level, step),
                }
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
            Action::Move(step) => drop(self.advance(step)),
            Action::Restart => self.reset(),
        }
    }

    fn is_roaming(&self) -> bool {
        self.is_reversed() && self.push_count == 0
    }

    fn advance(&mut self, step: Move) -> Option<Move> {
        let roam = self.is_roaming();
        let step = match self.forward {
            Some(_) => self.position.step_back(&self.level, step, roam),
            None => self.position.step(&self.level, step.direction()),
        }?;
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

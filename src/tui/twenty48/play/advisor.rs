//! The engine's part in a game in play: hints and autoplay.

use std::time::Instant;

use tuibox_2048::{Analysis, Board, Direction, Effort, Game};

use crate::tui::pace::Pace;
use crate::tui::task::Snapshot;
use crate::tui::twenty48::{Twenty48Report, Twenty48Task};

/// Autoplay spends at most this many positions a second, so that it keeps up at any speed.
const POSITIONS_A_SECOND: u64 = 3_000_000;
const MOST_POSITIONS: u64 = 100_000;

#[derive(Default)]
pub struct Advisor {
    pub pace: Pace,
    /// The position in which the player asked for a hint.
    asked: Option<Board>,
    /// The last advice, and the position that it is for.
    advice: Option<(Board, Analysis)>,
    /// Autoplay's next moves, once they are found.
    plan: Option<Vec<Direction>>,
    task: Option<Twenty48Task>,
}

impl Advisor {
    /// Asks for a hint, or puts it away.
    pub fn toggle_hint(&mut self, board: &Board) {
        self.asked = (self.asked != Some(*board)).then_some(*board);
    }

    pub fn was_asked(&self) -> bool {
        self.asked.is_some()
    }

    pub fn advice(&self) -> Option<&Analysis> {
        self.advice.as_ref().map(|(_, analysis)| analysis)
    }

    pub fn task(&self) -> Option<Twenty48Task> {
        self.task.clone()
    }

    pub fn stop_autoplay(&mut self) {
        self.pace.pause();
        self.plan = None;
    }

    /// When autoplay's next moves are due, if they are known.
    pub fn due(&self) -> Option<Instant> {
        self.plan.as_ref().and(self.pace.due())
    }

    pub fn take_due_moves(&mut self, now: Instant) -> Vec<Direction> {
        if self.due().is_none_or(|due| now < due) {
            return Vec::new();
        }
        self.pace.run_from(now);
        self.plan.take().unwrap_or_default()
    }

    /// Takes the answer to its task.
    pub fn hear(&mut self, report: Twenty48Report) {
        match (self.task.take(), report) {
            (Some(Twenty48Task::Advise(board, _)), Twenty48Report::Advice(analysis)) => {
                self.advice = Some((board, analysis))
            }
            (Some(Twenty48Task::Play(..)), Twenty48Report::Moves(moves)) => self.plan = Some(moves),
            _ => {}
        }
    }

    /// Forgets what was for another position, and works out what to ask the engine.
    pub fn settle(&mut self, game: &Game, always_hint: bool) {
        let board = *game.board();
        if self.pace.is_running() && board.is_over() {
            self.stop_autoplay();
        }
        self.asked.take_if(|asked| *asked != board || self.pace.is_running());
        let hinting =
            (always_hint || self.was_asked()) && !self.pace.is_running() && !board.is_over();
        self.advice.take_if(|(advised, _)| *advised != board || !hinting);
        self.task = match self.task.take() {
            _ if !self.pace.is_running() => (hinting && self.advice.is_none())
                .then(|| Twenty48Task::Advise(board, game.setup().four_chance())),
            _ if self.plan.is_some() => None,
            Some(task @ Twenty48Task::Play(..)) => Some(task),
            _ => {
                let positions = (POSITIONS_A_SECOND / u64::from(self.pace.moves_a_second()))
                    .min(MOST_POSITIONS);
                Some(Twenty48Task::Play(
                    Snapshot::new(game.clone()),
                    self.pace.moves_a_step(),
                    Effort::Positions(positions),
                ))
            }
        };
    }
}

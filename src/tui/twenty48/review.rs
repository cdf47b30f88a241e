//! Reviewing and replaying a game of 2048.

mod view;

use std::time::Instant;

use ratatui::layout::Rect;
use tuibox_2048::{Game, Review};

use super::Subject;
use super::Twenty48Route;
use super::{Twenty48Report, Twenty48Task};
use crate::keymap::Scope;
use crate::keymap::{Action, Key};
use crate::play::twenty48::Start;
use crate::play::twenty48::history::PastGame;
use crate::tui::canvas::Canvas;
use crate::tui::pace::Pace;
use crate::tui::screen::{Context, KeyHint, Model, Screen};
use crate::tui::task::{Report, Snapshot, Task};
use crate::tui::widgets::footer::{LEFT_RIGHT, SPEED, UP_DOWN};
use crate::tui::widgets::list::Marker;

/// Page keys cross a game in this many jumps.
const JUMPS: usize = 20;

/// A review, and what is drawn from it on every frame.
struct Findings {
    review: Review,
    accuracy: f64,
    /// Where the mistakes are among the moves, worst first.
    worst: Vec<usize>,
    /// The value of each move played, and 0 after them if the game was lost.
    outlook: Vec<f64>,
}

pub struct ReviewScreen {
    past: PastGame,
    game: Snapshot<Game>,
    /// Moves reviewed so far.
    progress: usize,
    findings: Option<Findings>,
    /// The moves made before the position on show.
    cursor: usize,
    /// Among the worst moves.
    marker: Marker,
    pace: Pace,
}

impl ReviewScreen {
    pub fn new(past: PastGame) -> Self {
        let game = Snapshot::new(past.record.game().clone());
        Self {
            past,
            game,
            progress: 0,
            findings: None,
            cursor: 0,
            marker: Marker(0),
            pace: Pace::default(),
        }
    }

    fn length(&self) -> usize {
        self.game.played().len()
    }

    fn worst(&self) -> &[usize] {
        self.findings.as_ref().map_or(&[], |findings| &findings.worst)
    }

    fn go_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.length());
        if let Some(place) = self.worst().iter().position(|&index| index == self.cursor) {
            self.marker = Marker(place);
        }
    }

    fn step_by(&mut self, moves: isize) {
        self.pace.pause();
        self.go_to(self.cursor.saturating_add_signed(moves));
    }

    /// After stepping away from the marked mistake, the first press goes back to it.
    fn browse_worst(&mut self, action: Action) {
        self.pace.pause();
        if self.worst().get(self.marker.0) == Some(&self.cursor) {
            self.marker.act(action, self.worst().len());
        }
        self.cursor = self.worst().get(self.marker.0).copied().unwrap_or(self.cursor);
    }

    fn toggle_replay(&mut self, now: Instant) {
        if self.pace.is_running() {
            return self.pace.pause();
        }
        if self.cursor == self.length() {
            self.go_to(0);
        }
        self.pace.run_from(now);
    }

    fn can_play_on(&self) -> bool {
        self.cursor < self.length() || !self.game.board().is_over()
    }
}

impl Screen for ReviewScreen {
    fn key(&mut self, key: Key, _: &mut Context) -> bool {
        match key {
            Key::Home => self.step_by(isize::MIN),
            Key::End => self.step_by(isize::MAX),
            _ => return false,
        }
        true
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let jump = self.length().div_ceil(JUMPS) as isize;
        match action {
            Action::Back | Action::Review => context.back(),
            Action::Export => {
                context.go(Twenty48Route::Export(Subject::Given(Box::new(self.past.clone()))))
            }
            _ if self.findings.is_none() => {}
            Action::Left | Action::Undo => self.step_by(-1),
            Action::Right | Action::Redo => self.step_by(1),
            Action::Previous => self.step_by(-jump),
            Action::Next => self.step_by(jump),
            Action::Up | Action::Down => self.browse_worst(action),
            Action::Hint | Action::Autoplay => self.toggle_replay(context.now),
            Action::Choose if self.can_play_on() => {
                let moves = self.game.played()[..self.cursor].to_vec();
                context.go(Twenty48Route::Play(Start::Branch(self.game.setup().clone(), moves)));
            }
            _ => drop(self.pace.act(action)),
        }
    }

    fn task(&self) -> Option<Task> {
        self.findings.is_none().then(|| Task::Twenty48(Twenty48Task::Review(self.game.clone())))
    }

    fn report(&mut self, report: Report, _: &mut Context) {
        let Report::Twenty48(report) = report else { return };
        match report {
            Twenty48Report::Reviewing(done) => self.progress = done,
            Twenty48Report::Reviewed(review) => {
                let worst: Vec<_> = review.mistakes().iter().map(|turn| turn.number - 1).collect();
                let values =
                    review.moves().iter().filter_map(|turn| turn.analysis.value(turn.played));
                let outlook = values.chain(self.game.board().is_over().then_some(0.0)).collect();
                self.cursor = worst.first().copied().unwrap_or(0);
                self.findings =
                    Some(Findings { accuracy: review.accuracy(), review, worst, outlook });
            }
            _ => {}
        }
    }

    fn settle(&mut self, _: &Model, _: Rect, now: Instant) {
        if self.pace.due().is_some_and(|due| due <= now) {
            self.go_to(self.cursor + self.pace.moves_a_step());
            if self.cursor < self.length() { self.pace.run_from(now) } else { self.pace.pause() }
        }
    }

    fn wake_at(&self) -> Option<Instant> {
        self.pace.due()
    }

    fn scope(&self) -> Scope {
        Scope::Twenty48
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        let mut hints: Vec<KeyHint> = Vec::new();
        if self.pace.is_running() {
            hints.extend([(&[Action::Hint][..], lang.do_pause()), (SPEED, lang.do_speed())]);
        } else if self.findings.is_some() {
            hints.push((LEFT_RIGHT, lang.do_step()));
            hints.extend((!self.worst().is_empty()).then_some((UP_DOWN, lang.do_worst())));
            hints.extend(
                self.can_play_on().then_some::<KeyHint>((&[Action::Choose], lang.do_play_on())),
            );
            hints.extend::<[KeyHint; 2]>([
                (&[Action::Hint], lang.do_replay()),
                (&[Action::Export], lang.do_export()),
            ]);
        }
        hints.push((&[Action::Back], lang.do_back()));
        hints
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        match &self.findings {
            Some(findings) => {
                view::View { screen: self, findings, lang: model.lang() }.draw(canvas, area)
            }
            None => view::draw_progress(canvas, area, self.progress, self.length(), model.lang()),
        }
    }
}

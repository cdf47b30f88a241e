//! The wait for a level that is being made.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use tuibox_sokoban::{Cell, Direction};

use crate::keymap::Action;
use crate::play::sokoban::Order;
use crate::tui::canvas::{Canvas, centered, take_left, wrap};
use crate::tui::screen::{Context, Hint, Model, Route, Screen};
use crate::tui::task::{Report, Task};
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::sprites::Sprite;

const STEP: Duration = Duration::from_millis(250);
/// The squares of the corridor that a box is pushed along meanwhile.
const CORRIDOR: usize = 8;

pub struct MakingScreen {
    order: Order,
    steps: usize,
    next_step: Instant,
}

impl MakingScreen {
    pub fn new(order: Order, now: Instant) -> Self {
        Self { order, steps: 0, next_step: now + STEP }
    }
}

impl Screen for MakingScreen {
    fn act(&mut self, action: Action, context: &mut Context) {
        if action == Action::Back {
            context.back();
        }
    }

    fn tick(&mut self, context: &mut Context) {
        (self.steps, self.next_step) = (self.steps + 1, context.now + STEP);
    }

    fn wake_at(&self) -> Option<Instant> {
        Some(self.next_step)
    }

    fn task(&self) -> Option<Task> {
        Some(Task::Make(self.order.clone()))
    }

    fn report(&mut self, report: Report, context: &mut Context) {
        if let Report::Made(made) = report {
            context.model.sokoban.take_made(*made);
            context.back();
            context.go(Route::InSeries { series: self.order.series, onward: true });
        }
    }

    fn footer(&self, model: &Model) -> Vec<Hint> {
        vec![(&[Action::Back], model.lang().do_cancel())]
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let (lang, look) = (model.lang(), canvas.look);
        let panel = Panel::new(self.order.series.title(lang));
        let notes = wrap(lang.making_a_level(), panel.body_width(&look, area), look.quiet());
        let body = panel.notes(notes).draw(canvas, area, 1);
        let mut row = centered(body, 2 * CORRIDOR as u16, 1);
        let player = self.steps % (CORRIDOR - 1);
        for square in 0..CORRIDOR {
            let cell = match (square.checked_sub(player), square + 1 == CORRIDOR) {
                (Some(0), _) => Cell::Player,
                (Some(1), true) => Cell::BoxOnGoal,
                (Some(1), false) => Cell::Box,
                (_, true) => Cell::Goal,
                (_, false) => Cell::Floor,
            };
            let place = take_left(&mut row, 2);
            Sprite::new(cell, Direction::Right, 1, &look).draw(canvas, place, place.x, place.y);
        }
    }
}

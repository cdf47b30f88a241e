//! A question, with answers that each lead somewhere. Esc leads nowhere.

use ratatui::layout::Rect;
use ratatui::style::Style;
use tuibox_play::keymap::{Action, Scope};

use crate::tui::canvas::{Canvas, centered, take_bottom, wrap};
use crate::tui::screen::{Context, Effect, KeyHint, Model, Route, Screen};
use crate::tui::widgets::footer::list_hints;
use crate::tui::widgets::list::{self, Marker, Row};
use crate::tui::widgets::panel::Panel;

pub struct QuestionScreen {
    title: &'static str,
    text: String,
    choices: Vec<(String, Option<Route>)>,
    marker: Marker,
}

impl QuestionScreen {
    pub fn new(title: &'static str, text: String) -> Self {
        Self { title, text, choices: Vec::new(), marker: Marker::default() }
    }

    pub fn choice(mut self, label: &str, route: Option<Route>) -> Self {
        self.choices.push((label.to_owned(), route));
        self
    }
}

impl Screen for QuestionScreen {
    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Choose => {
                context.back();
                context.effects.extend(self.choices[self.marker.0].1.take().map(Effect::Go));
            }
            Action::Back => context.back(),
            _ => drop(self.marker.act(action, self.choices.len())),
        }
    }

    fn paste(&mut self, _: &str, _: &mut Context) -> bool {
        true
    }

    fn scope(&self) -> Scope {
        Scope::Menus
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        list_hints(lang.do_choose(), lang)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Model) {
        let (panel, look) = (Panel::new(self.title), canvas.look);
        let lines = wrap(&self.text, panel.body_width(&look, area), Style::new());
        let rows = self.choices.len() as u16;
        let mut body = panel.draw(canvas, area, lines.len() as u16 + 1 + rows);
        let list_rows =
            rows.min(body.height.saturating_sub(lines.len() as u16).max(body.height.div_ceil(2)));
        let widest = self.choices.iter().map(|(label, _)| look.width(label)).max().unwrap_or(0);
        let width = list::width(widest.min(body.width.into()) as u16);
        let list_area = centered(take_bottom(&mut body, list_rows), width, list_rows);
        canvas.lines(body, &lines);
        list::draw(canvas, list_area, self.marker, self.choices.len(), |index| {
            Row::new(self.choices[index].0.as_str(), "")
        });
    }
}

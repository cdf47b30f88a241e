//! Copying the game in play out, as its result or as a link.

use anyhow::Result;
use ratatui::layout::Rect;
use tuibox_play::keymap::{Action, Scope};
use tuibox_play::twenty48::history::PastGame;

use crate::tui::canvas::{Canvas, centered, wrap};
use crate::tui::screen::{Context, Effect, KeyHint, Model, Screen};
use crate::tui::widgets::chart;
use crate::tui::widgets::footer::list_hints;
use crate::tui::widgets::list::{self, Marker, Row};
use crate::tui::widgets::panel::Panel;

const SPARKLINE_WIDTH: usize = 24;

pub struct CopyScreen {
    choices: Vec<(&'static str, Result<String>)>,
    marker: Marker,
}

impl CopyScreen {
    pub fn new(model: &Model) -> Self {
        let (lang, page) = (model.lang(), model.settings.page.as_deref());
        let chart = |course: &[f64]| chart::sparkline(course, 1.0, SPARKLINE_WIDTH);
        let result = model
            .twenty48
            .share(&model.settings, lang, chart)
            .map(|it| (lang.copy_result(), Ok(it)));
        let links = model
            .twenty48
            .current
            .iter()
            .flat_map(|round| PastGame::of(round).links(*round.game().board(), lang));
        let links = links.map(|(name, link)| (name, link.at(page, lang)));
        Self { choices: result.into_iter().chain(links).collect(), marker: Marker::default() }
    }
}

impl Screen for CopyScreen {
    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.choices.get(self.marker.0)) {
            (Action::Choose, Some((_, Ok(text)))) => {
                context.effects.extend([Effect::Back, Effect::Copy(text.clone())])
            }
            (Action::Back | Action::Export, _) => context.back(),
            _ => drop(self.marker.act(action, self.choices.len())),
        }
    }

    fn scope(&self) -> Scope {
        Scope::Twenty48
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        list_hints(lang.do_copy(), lang)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let (panel, look) = (Panel::new(model.lang().copy_title()), canvas.look);
        let refusal = self.choices.get(self.marker.0).and_then(|(_, text)| text.as_ref().err());
        let notes = refusal
            .map(|why| wrap(&why.to_string(), panel.body_width(&look, area), look.warning()));
        let rows = self.choices.len() as u16;
        let body = panel.notes(notes.unwrap_or_default()).draw(canvas, area, rows);
        list::draw(canvas, centered(body, 36, rows), self.marker, self.choices.len(), |index| {
            Row::new(self.choices[index].0, "")
        });
    }
}

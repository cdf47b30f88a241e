//! The choice of the daily level or an endless series.

use ratatui::layout::Rect;
use ratatui::text::Line;
use tuibox_play::keymap::{Action, Scope};
use tuibox_play::sokoban::Series;
use tuibox_play::sokoban::packs::PackId;

use super::SokobanRoute;
use crate::tui::canvas::{Canvas, centered, wrap};
use crate::tui::screen::{Context, KeyHint, Model, Screen};
use crate::tui::widgets::footer::list_hints;
use crate::tui::widgets::list::{self, Marker, Row};
use crate::tui::widgets::panel::Panel;

const LIST_WIDTH: u16 = 44;

pub struct SeriesScreen {
    /// Each with the number of its levels that are solved.
    series: Vec<(Series, usize)>,
    is_today_solved: bool,
    marker: Marker,
}

impl SeriesScreen {
    pub fn new((series, is_today_solved): (Vec<(Series, usize)>, bool), model: &Model) -> Self {
        let last = model.sokoban.place().map(|place| place.pack);
        let marked = series.iter().position(|&(series, _)| last == Some(PackId::Generated(series)));
        Self { series, is_today_solved, marker: Marker(marked.unwrap_or(0)) }
    }
}

impl Screen for SeriesScreen {
    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Choose => context
                .go(SokobanRoute::InSeries { series: self.series[self.marker.0].0, onward: false }),
            Action::Back => context.back(),
            _ => drop(self.marker.act(action, self.series.len())),
        }
    }

    fn scope(&self) -> Scope {
        Scope::Sokoban
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        list_hints(lang.do_play(), lang)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let (lang, look) = (model.lang(), canvas.look);
        let panel = Panel::new(lang.menu_series());
        let about = match self.series[self.marker.0].0 {
            Series::Daily => lang.daily_about(),
            Series::Endless(difficulty) => lang.difficulty_about(difficulty),
        };
        let notes = wrap(about, panel.body_width(&look, area), look.quiet());
        let rows = self.series.len() as u16;
        let body = panel.notes(notes).draw(canvas, area, rows);
        list::draw(canvas, centered(body, LIST_WIDTH, rows), self.marker, rows.into(), |index| {
            let (series, solved) = self.series[index];
            let note = match series {
                Series::Daily if self.is_today_solved => {
                    Line::styled(lang.today_solved(), look.good())
                }
                _ if solved == 0 => Line::default(),
                _ => Line::styled(lang.levels_solved(solved), look.quiet()),
            };
            let label = if series == Series::Daily {
                lang.todays_level().to_owned()
            } else {
                series.title(lang)
            };
            Row::new(label, note)
        });
    }
}

//! Past games of 2048, with statistics. Any of them, or a game file, can be reviewed.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Subject;
use super::Twenty48Route;
use crate::keymap::Scope;
use crate::keymap::{Action, Key};
use crate::play::twenty48::history::{remarks, results, statistics};
use crate::play::twenty48::round::date_of;
use crate::store::twenty48::GameResult;
use crate::tui::canvas::{Canvas, centered, wrap};
use crate::tui::screen::{Context, KeyHint, Model, Screen};
use crate::tui::widgets::footer::UP_DOWN;
use crate::tui::widgets::list::{self, Marker, Row};
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::prompt::{Prompt, Typed};

const LIST_WIDTH: u16 = 58;
const TALLEST_BODY: usize = 20;
const NOTE_ROWS: usize = 3;

/// The first row opens a file, and the games follow.
pub struct HistoryScreen {
    results: Vec<GameResult>,
    marker: Marker,
    /// Set while a path is being typed.
    prompt: Option<Prompt>,
}

impl HistoryScreen {
    pub fn new(model: &Model) -> Self {
        let results = results(&model.twenty48);
        Self { marker: Marker(results.len().min(1)), results, prompt: None }
    }

    fn game_in_row(&self, row: usize) -> Option<&GameResult> {
        self.results.get(row.checked_sub(1)?)
    }

    fn rows(&self) -> usize {
        self.results.len() + 1
    }

    fn notes(&self, model: &Model, width: u16) -> Vec<Line<'static>> {
        let (lang, look) = (model.lang(), model.look());
        let mut notes = match (&self.prompt, self.game_in_row(self.marker.0.max(1))) {
            (Some(prompt), _) => vec![prompt.line(lang.history_file_prompt(), width, &look)],
            (None, None) => wrap(lang.history_is_empty(), width, look.quiet()),
            (None, Some(game)) => {
                let styles = [look.quiet(), Style::new(), Style::new()];
                let lines = statistics(&self.results, game, lang).into_iter().zip(styles);
                lines.flat_map(|(text, style)| wrap(&text, width, style)).collect()
            }
        };
        // The box keeps its height as the marker moves.
        notes.resize(notes.len().max(NOTE_ROWS), Line::default());
        notes
    }
}

impl Screen for HistoryScreen {
    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        let Some(prompt) = &mut self.prompt else { return self.marker.key(key, self.rows()) };
        match prompt.key(key) {
            Typed::Entered if !prompt.text().trim().is_empty() => {
                // Terminals put quotes round a file that is dropped on them.
                let path = prompt.text().trim().trim_matches(['\'', '"']);
                let in_home =
                    path.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
                context.go(Twenty48Route::Review(Subject::File(
                    in_home.unwrap_or_else(|| path.into()),
                )));
            }
            Typed::Entered | Typed::Cancelled => self.prompt = None,
            Typed::Edited | Typed::Other => {}
        }
        true
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let subject = self.game_in_row(self.marker.0).map(|game| Subject::Stored(game.id.clone()));
        match (action, subject) {
            (Action::Choose, None) => self.prompt = Some(Prompt::default()),
            (Action::Choose | Action::Review, Some(subject)) => {
                context.go(Twenty48Route::Review(subject))
            }
            (Action::Export, Some(subject)) => context.go(Twenty48Route::Export(subject)),
            (Action::Back, _) => context.back(),
            _ => drop(self.marker.act(action, self.rows())),
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> bool {
        self.prompt.get_or_insert_default().insert(text);
        self.marker = Marker(0);
        true
    }

    fn scope(&self) -> Scope {
        Scope::Twenty48
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        let mut hints: Vec<KeyHint> = Vec::new();
        hints.extend(self.prompt.is_none().then_some((UP_DOWN, lang.do_select())));
        match self.game_in_row(self.marker.0) {
            Some(_) => hints.extend::<[KeyHint; 2]>([
                (&[Action::Choose], lang.do_review()),
                (&[Action::Export], lang.do_export()),
            ]),
            None => hints.push((&[Action::Choose], lang.do_open())),
        }
        hints.push((&[Action::Back], lang.do_back()));
        hints
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let (lang, look) = (model.lang(), canvas.look);
        let panel = Panel::new(lang.history_title());
        let notes = self.notes(model, panel.body_width(&look, area));
        let rows = self.rows().min(TALLEST_BODY) as u16;
        let body = panel.notes(notes).draw(canvas, area, rows);
        list::draw(canvas, centered(body, LIST_WIDTH, rows), self.marker, self.rows(), |row| {
            let Some(game) = self.game_in_row(row) else {
                return Row::new(lang.history_open_file(), "");
            };
            Row::new(
                Line::from_iter([
                    Span::raw(format!("{}  {}x{}  ", date_of(&game.id), game.width, game.height)),
                    Span::styled(remarks(game, lang), look.quiet().not_bold()),
                ]),
                Line::from_iter([
                    Span::styled(format!("[{}]", game.max_tile), look.quiet()),
                    Span::styled(format!("{:>8}", game.score), Style::new().bold()),
                ]),
            )
        });
    }
}

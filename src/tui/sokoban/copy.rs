//! Copying a level or moves out.

use ratatui::layout::Rect;
use ratatui::text::Line;
use tuibox_sokoban::{Entry, Format, Pack};

use crate::keymap::Action;
use crate::keymap::Scope;
use crate::play::sokoban::LevelPlay;
use crate::text::Lang;
use crate::tui::canvas::{Canvas, centered, wrap};
use crate::tui::screen::{Context, Effect, KeyHint, Model, Screen};
use crate::tui::widgets::footer::UP_DOWN;
use crate::tui::widgets::list::{self, Marker, Row};
use crate::tui::widgets::panel::Panel;

type Label = fn(Lang) -> &'static str;

pub struct CopyScreen {
    choices: Vec<(Label, String)>,
    marker: Marker,
}

impl CopyScreen {
    pub fn new(play: &LevelPlay, model: &Model) -> Self {
        let mut entry = play.pack.pack.entries()[play.index].clone();
        entry.clear_solutions();
        entry.set_notes("");
        let board = |entry: Entry| Pack::new([entry]).write(Format::Xsb).ok();
        let moved = Some(play.game()).filter(|game| game.move_count() > 0 && !game.is_reversed());
        let best = model.sokoban.progress.best(play.key);
        let choices: [(Label, _); 5] = [
            (Lang::copy_level, board(entry)),
            (
                Lang::copy_position,
                moved.and_then(|game| board(Entry::new(play.level.draw(game.position())))),
            ),
            (Lang::copy_moves, moved.map(|game| game.moves().to_string())),
            (Lang::replay_by_moves, best.map(|best| best.by_moves.lurd.clone())),
            (Lang::replay_by_pushes, best.map(|best| best.by_pushes.lurd.clone())),
        ];
        Self {
            choices: choices.into_iter().filter_map(|(label, text)| Some((label, text?))).collect(),
            marker: Marker::default(),
        }
    }
}

impl Screen for CopyScreen {
    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.choices.get(self.marker.0)) {
            (Action::Choose, Some((_, text))) => {
                context.effects.extend([Effect::Back, Effect::Copy(text.clone())])
            }
            (Action::Back | Action::Export, _) => context.back(),
            _ => drop(self.marker.act(action, self.choices.len())),
        }
    }

    fn scope(&self) -> Scope {
        Scope::Sokoban
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        vec![
            (UP_DOWN, lang.do_select()),
            (&[Action::Choose], lang.do_copy()),
            (&[Action::Back], lang.do_back()),
        ]
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let (lang, look) = (model.lang(), canvas.look);
        let panel = Panel::new(lang.copy_title());
        let notes = wrap(lang.copy_about(), panel.body_width(&look, area), look.quiet());
        let rows = self.choices.len() as u16;
        let body = panel.notes(notes).draw(canvas, area, rows);
        list::draw(canvas, centered(body, 36, rows), self.marker, self.choices.len(), |index| {
            Row::new(self.choices[index].0(lang), Line::default())
        });
    }
}

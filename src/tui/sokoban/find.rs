//! Levels of all packs beside a preview, which typing narrows down.

use ratatui::layout::Rect;
use ratatui::text::Line;
use tuibox_play::keymap::{Action, Key, Scope};
use tuibox_sokoban::Level;

use super::SokobanRoute;
use super::widgets::board::{PICKER_SIZE, draw_preview};
use crate::packs::finder::Finder;
use crate::tui::canvas::{Canvas, take_left};
use crate::tui::screen::{Context, KeyHint, Model, Screen};
use crate::tui::widgets::footer::list_hints;
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::search::Search;

/// The columns that the list has before the preview gets any.
const LIST_WIDTH: u16 = 48;

pub struct FindScreen {
    finder: Finder,
    search: Search,
    is_by_board: bool,
}

impl FindScreen {
    pub fn new(mut finder: Finder, like: Option<&Level>) -> Self {
        like.inspect(|level| finder.like(level));
        let mut search = Search::new(finder.found.iter().map(|it| it.card.words()), 0);
        search.begin();
        Self { finder, search, is_by_board: like.is_some() }
    }
}

impl Screen for FindScreen {
    fn key(&mut self, key: Key, _: &mut Context) -> bool {
        key != Key::Esc && self.search.key(key)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.search.marked().map(|it| &self.finder.found[it])) {
            (Action::Choose, Some(found)) => {
                context.go(SokobanRoute::Found(self.finder.packs[found.pack].clone(), found.index))
            }
            (Action::Back, _) => context.back(),
            _ => self.search.act(action),
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> bool {
        self.search.paste(text)
    }

    fn scope(&self) -> Scope {
        Scope::Lists
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        list_hints(lang.do_play(), lang)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let (lang, look, shown) = (model.lang(), canvas.look, self.search.shown());
        let title = if self.is_by_board { lang.find_like_title() } else { lang.find_title() };
        let panel = Panel::new(title).up_to(PICKER_SIZE.0).tight(true);
        let prompt = self.search.line(lang.search_prompt(), panel.body_width(&look, area), &look);
        let mut body = panel.notes(Vec::from_iter(prompt)).draw(canvas, area, PICKER_SIZE.1);
        let Some(marked) = self.search.marked() else {
            return canvas.line(body, &Line::styled(lang.nothing_found(), look.quiet()).centered());
        };
        let width = LIST_WIDTH.max(body.width / 2);
        list::draw(canvas, take_left(&mut body, width), self.search.marker, shown.len(), |row| {
            let found = &self.finder.found[shown[row]];
            let share = found.similarity.map(|it| format!(" {:>3}%", (100.0 * it).floor()));
            let pack = self.finder.packs[found.pack].short_name(lang);
            let place = format!("{pack} {}{}", found.index + 1, share.unwrap_or_default());
            Row::new(found.card.title(lang), Line::styled(place, look.quiet()))
        });
        take_left(&mut body, 2);
        if let Some(board) = self.finder.found[marked].card.board() {
            draw_preview(canvas, body, &board, Level::new(&board).ok().as_ref());
        }
    }
}

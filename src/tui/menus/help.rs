//! The rules and all the keys of a game.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tuibox_sokoban::Cell;

use crate::keymap::{
    Action, Command, DRAWING_COMMANDS, Key, PACK_COMMANDS, SOKOBAN_COMMANDS, SOKOBAN_TOOLS, Scope,
    TWENTY48_COMMANDS,
};
use crate::text::Lang;
use crate::tui::canvas::{Canvas, wrap};
use crate::tui::screen::{Context, KeyHint, Model, Screen};
use crate::tui::sokoban::widgets::sprites::Sprite;
use crate::tui::widgets::footer::{LEFT_RIGHT, UP_DOWN, key_table};
use crate::tui::widgets::panel::Panel;

/// A title, a few words and the keys.
type Page = (fn(Lang) -> &'static str, fn(Lang) -> &'static str, &'static [Command]);

const PAGES: [Page; 5] = [
    (Lang::sokoban, Lang::sokoban_rules, SOKOBAN_COMMANDS),
    (Lang::sokoban_tools, Lang::sokoban_tools_about, SOKOBAN_TOOLS),
    (Lang::twenty48, Lang::twenty48_rules, TWENTY48_COMMANDS),
    (Lang::editor_drawing, Lang::editor_drawing_about, DRAWING_COMMANDS),
    (Lang::editor_pack, Lang::editor_pack_about, PACK_COMMANDS),
];

pub struct HelpScreen {
    page: usize,
    scrolled: usize,
    /// Lines that the window has no room for.
    hidden: usize,
}

impl HelpScreen {
    pub fn new(scope: Scope) -> Self {
        Self::at(match scope {
            Scope::Sokoban | Scope::Menus => 0,
            Scope::Twenty48 => 2,
            Scope::Editor => 3,
        })
    }

    fn at(page: usize) -> Self {
        Self { page: page % PAGES.len(), scrolled: 0, hidden: 0 }
    }

    fn page(&self, model: &Model, area: Rect) -> (Panel<'static>, Vec<Line<'static>>) {
        let (lang, look) = (model.lang(), model.look());
        let (name, about, commands) = PAGES[self.page];
        let panel = Panel::new(format!(
            "{}  ({}/{})",
            lang.help_title(name(lang)),
            self.page + 1,
            PAGES.len()
        ));
        let mut lines = wrap(about(lang), panel.body_width(&look, area), Style::new());
        if self.page == 0 {
            let legend = [
                (Cell::Player, lang.legend_player()),
                (Cell::Box, lang.legend_box()),
                (Cell::Goal, lang.legend_goal()),
                (Cell::BoxOnGoal, lang.legend_box_on_goal()),
            ];
            let entry = |(cell, name)| {
                [Span::raw(" "), Sprite::span(cell, &look), Span::raw(format!(" {name} "))]
            };
            lines.push(Line::from_iter(legend.into_iter().flat_map(entry)).centered());
        }
        lines.push(Line::default());
        lines.extend(key_table(commands, model));
        (panel, lines)
    }
}

impl Screen for HelpScreen {
    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        let closes = context.model.settings.keymap().means(key, Action::Help);
        if closes {
            context.back();
        }
        closes
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Up => self.scrolled = self.scrolled.saturating_sub(1),
            Action::Down => self.scrolled += 1,
            Action::Previous => self.scrolled = 0,
            Action::Next => self.scrolled = self.hidden,
            Action::Left => *self = Self::at(self.page + PAGES.len() - 1),
            Action::Right | Action::Browse => *self = Self::at(self.page + 1),
            Action::Back | Action::Choose => context.back(),
            _ => {}
        }
    }

    fn settle(&mut self, model: &Model, area: Rect, _: std::time::Instant) {
        let (panel, lines) = self.page(model, area);
        self.hidden = lines.len().saturating_sub(panel.most_body_rows(area).into());
        self.scrolled = self.scrolled.min(self.hidden);
    }

    fn scope(&self) -> Scope {
        Scope::Menus
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        let scroll = (self.hidden > 0).then_some((UP_DOWN, lang.do_scroll()));
        let always: [KeyHint; 2] =
            [(LEFT_RIGHT, lang.do_other_page()), (&[Action::Back], lang.do_back())];
        scroll.into_iter().chain(always).collect()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let (panel, lines) = self.page(model, area);
        let body = panel.draw(canvas, area, lines.len() as u16);
        canvas.lines(body, lines.iter().skip(self.scrolled));
    }
}

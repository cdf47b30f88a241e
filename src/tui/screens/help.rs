//! The rules and all the keys of a game.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tuibox_sokoban::Cell;

use crate::keymap::{Action, Key, SOKOBAN_COMMANDS, TWENTY48_COMMANDS};
use crate::tui::canvas::{Canvas, wrap};
use crate::tui::screen::{Context, GameName, Hint, Model, Screen};
use crate::tui::widgets::footer::{LEFT_RIGHT, UP_DOWN, key_table};
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::sprites::Sprite;

pub struct HelpScreen {
    game: GameName,
    scrolled: usize,
    /// Lines that the window has no room for.
    hidden: usize,
}

impl HelpScreen {
    pub fn new(game: GameName) -> Self {
        Self { game, scrolled: 0, hidden: 0 }
    }

    fn page(&self, model: &Model, area: Rect) -> (Panel<'static>, Vec<Line<'static>>) {
        let (lang, look) = (model.lang(), model.look());
        let (name, rules, commands) = match self.game {
            GameName::Sokoban => (lang.sokoban(), lang.sokoban_rules(), SOKOBAN_COMMANDS),
            GameName::Twenty48 => (lang.twenty48(), lang.twenty48_rules(), TWENTY48_COMMANDS),
        };
        let panel = Panel::new(lang.help_title(name));
        let mut lines = wrap(rules, panel.body_width(&look, area), Style::new());
        if self.game == GameName::Sokoban {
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
        let closes = key.action(context.model.settings.keys) == Some(Action::Help);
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
            Action::Left | Action::Right | Action::Browse => {
                *self = Self::new(if self.game == GameName::Sokoban {
                    GameName::Twenty48
                } else {
                    GameName::Sokoban
                });
            }
            Action::Back | Action::Choose => context.back(),
            _ => {}
        }
    }

    fn settle(&mut self, model: &Model, area: Rect, _: std::time::Instant) {
        let (panel, lines) = self.page(model, area);
        self.hidden = lines.len().saturating_sub(panel.most_body_rows(area).into());
        self.scrolled = self.scrolled.min(self.hidden);
    }

    fn footer(&self, model: &Model) -> Vec<Hint> {
        let lang = model.lang();
        let scroll = (self.hidden > 0).then_some((UP_DOWN, lang.do_scroll()));
        let always: [Hint; 2] =
            [(LEFT_RIGHT, lang.do_other_game()), (&[Action::Back], lang.do_back())];
        scroll.into_iter().chain(always).collect()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let (panel, lines) = self.page(model, area);
        let body = panel.draw(canvas, area, lines.len() as u16);
        canvas.lines(body, lines.iter().skip(self.scrolled));
    }
}

//! All that a screen can do besides its few keys, in one list that typing narrows down.

use ratatui::layout::Rect;
use ratatui::text::Line;
use tuibox_play::keymap::{Action, Command, Key, Scope};
use tuibox_play::text::Lang;

use crate::tui::canvas::Canvas;
use crate::tui::screen::{Context, Effect, KeyHint, Model, Screen};
use crate::tui::widgets::footer::{key_label, list_hints};
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::search::Search;

pub struct ToolsScreen {
    tools: &'static [Command],
    search: Search,
}

impl ToolsScreen {
    pub fn new(tools: &'static [Command]) -> Self {
        // Latin letters find a tool in Chinese too, with no need for an input method.
        let words = |(actions, label): &Command| {
            format!("{} {} {}", actions[0].name(), label(Lang::En), label(Lang::Zh))
        };
        let mut search = Search::new(tools.iter().map(words), 0);
        search.begin();
        Self { tools, search }
    }
}

impl Screen for ToolsScreen {
    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        let closes = key == Key::Esc || context.model.settings.keymap().means(key, Action::Tools);
        if closes && (key == Key::Esc || self.search.query().is_empty()) {
            context.back();
            return true;
        }
        self.search.key(key)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.search.marked()) {
            (Action::Choose, Some(index)) => {
                context.effects.extend([Effect::Back, Effect::Act(self.tools[index].0[0])])
            }
            _ => self.search.act(action),
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> bool {
        self.search.paste(text);
        true
    }

    fn scope(&self) -> Scope {
        Scope::Menus
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        list_hints(lang.do_choose(), lang)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let (lang, look, shown) = (model.lang(), canvas.look, self.search.shown());
        let panel = Panel::new(lang.tools());
        let prompt = self.search.line(lang.search_prompt(), panel.body_width(&look, area), &look);
        let body = panel.notes(Vec::from_iter(prompt)).draw(canvas, area, self.tools.len() as u16);
        if shown.is_empty() {
            canvas.line(body, &Line::styled(lang.nothing_found(), look.quiet()).centered());
        }
        list::draw(canvas, body, self.search.marker, shown.len(), |row| {
            let (actions, label) = self.tools[shown[row]];
            Row::new(label(lang), Line::styled(key_label(actions, model), look.quiet()))
        });
    }
}

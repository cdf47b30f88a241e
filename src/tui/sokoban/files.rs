//! Finding a level file to open. Typing narrows the folder down, or gives a whole path.

use std::path::PathBuf;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::SokobanRoute;
use crate::keymap::Scope;
use crate::keymap::{Action, Key};
use crate::store::sokoban::packs::browse::Folder;
use crate::tui::canvas::Canvas;
use crate::tui::screen::{Context, KeyHint, Model, Screen};
use crate::tui::widgets::footer::UP_DOWN;
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::search::Search;

const BODY_ROWS: u16 = 20;
/// The rows ahead of the folder's own: its parent, and the folder as one pack.
const PARENT: usize = 0;
const WHOLE: usize = 1;

pub struct FilesScreen {
    folder: Folder,
    search: Search,
}

impl FilesScreen {
    pub fn new(folder: Folder) -> Self {
        let names = ["..", ""]
            .map(String::from)
            .into_iter()
            .chain(folder.entries.iter().map(|entry| entry.label()));
        let mut search =
            Search::new(names, if folder.entries.is_empty() { PARENT } else { WHOLE + 1 });
        search.begin();
        Self { folder, search }
    }

    fn chosen(&self) -> SokobanRoute {
        let typed = self.search.query().trim();
        let visit = |name: PathBuf| SokobanRoute::Visit(self.folder.path.clone(), name);
        match self.search.marked().filter(|_| !typed.contains(['/', '\\', '~'])) {
            None => visit(typed.into()),
            Some(PARENT) => visit("..".into()),
            Some(WHOLE) => SokobanRoute::OpenPath(self.folder.path.clone()),
            Some(index) => visit(self.folder.entries[index - WHOLE - 1].name.clone().into()),
        }
    }
}

impl Screen for FilesScreen {
    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        let is_taken = key != Key::Esc && self.search.key(key);
        // A path that is typed from here leads through its folders on the way.
        let typed = self.search.query();
        if is_taken
            && typed.ends_with('/')
            && (typed == "../" || self.folder.entries.iter().any(|entry| entry.label() == typed))
        {
            context.go(SokobanRoute::Visit(self.folder.path.clone(), typed.into()));
        }
        is_taken
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Choose => context.go(self.chosen()),
            Action::Back => context.back(),
            _ => self.search.act(action),
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> bool {
        self.search.paste(text)
    }

    fn scope(&self) -> Scope {
        Scope::Sokoban
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        vec![
            (UP_DOWN, lang.do_select()),
            (&[Action::Choose], lang.do_open()),
            (&[Action::Back], lang.do_back()),
        ]
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let (lang, look) = (model.lang(), canvas.look);
        let panel = Panel::new(self.folder.path.display().to_string());
        let prompt = self.search.line(lang.file_prompt(), panel.body_width(&look, area), &look);
        let body = panel.notes(prompt.into_iter().collect()).draw(canvas, area, BODY_ROWS);
        let shown = self.search.shown();
        list::draw(canvas, body, self.search.marker, shown.len(), |row| match shown[row] {
            PARENT => Row::new("../", ""),
            WHOLE => Row::new(Line::raw(lang.whole_folder()), ""),
            index => Row::new(self.folder.entries[index - WHOLE - 1].label(), ""),
        });
    }
}

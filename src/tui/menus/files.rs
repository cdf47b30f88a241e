//! Finding a file to open. Typing narrows the folder down, or gives a whole path.

use std::path::{PathBuf, is_separator};

use ratatui::layout::Rect;
use tuibox_play::keymap::{Action, Key, Scope};

use crate::files::{Folder, FolderEntry};
use crate::tui::canvas::Canvas;
use crate::tui::screen::{Context, GameName, KeyHint, Model, Route, Screen};
use crate::tui::widgets::footer::list_hints;
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::search::Search;

const BODY_ROWS: u16 = 20;
const PARENT: usize = 0;

/// What is done with the file that is chosen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Open(GameName),
    Import,
}

pub struct FilesScreen {
    purpose: Purpose,
    folder: Folder,
    search: Search,
}

impl FilesScreen {
    pub fn new(purpose: Purpose, folder: Folder) -> Self {
        let leading = Self::leading_rows(purpose);
        let names = ["..", ""].map(String::from).into_iter().take(leading);
        let names = names.chain(folder.entries.iter().map(|entry| entry.label()));
        let mut search =
            Search::new(names, if folder.entries.is_empty() { PARENT } else { leading });
        search.begin();
        Self { purpose, folder, search }
    }

    /// The rows ahead of the folder's own: its parent, and for Sokoban the folder as one pack.
    fn leading_rows(purpose: Purpose) -> usize {
        if purpose == Purpose::Open(GameName::Twenty48) { 1 } else { 2 }
    }

    fn entry(&self, index: usize) -> Option<&FolderEntry> {
        self.folder.entries.get(index.checked_sub(Self::leading_rows(self.purpose))?)
    }

    fn visit(&self, name: impl Into<PathBuf>) -> Route {
        Route::Visit {
            purpose: self.purpose,
            folder: self.folder.path.clone(),
            chosen: name.into(),
        }
    }

    fn chosen(&self) -> Route {
        let typed = self.search.query().trim();
        match self.search.marked().filter(|_| !typed.contains(['/', '\\', '~'])) {
            None => self.visit(typed),
            Some(PARENT) => self.visit(".."),
            Some(index) => match self.entry(index) {
                Some(entry) => self.visit(&entry.name),
                None => Route::Take(self.purpose, self.folder.path.clone()),
            },
        }
    }
}

impl Screen for FilesScreen {
    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        let is_taken = key != Key::Esc && self.search.key(key);
        // A path that is typed from here leads through its folders on the way.
        let typed = self.search.query().strip_suffix(is_separator).map(|name| format!("{name}/"));
        if let Some(typed) = typed.filter(|_| is_taken)
            && (typed == "../" || self.folder.entries.iter().any(|entry| entry.label() == typed))
        {
            context.go(self.visit(typed));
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
        match self.purpose {
            Purpose::Open(game) => game.scope(),
            Purpose::Import => Scope::Lists,
        }
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        let verb = if self.purpose == Purpose::Import { lang.do_import() } else { lang.do_open() };
        list_hints(verb, lang)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let (lang, look) = (model.lang(), canvas.look);
        let path = self.folder.path.display();
        let (title, whole_folder) = match self.purpose {
            Purpose::Open(_) => (path.to_string(), lang.whole_folder()),
            Purpose::Import => (lang.import_title(path), lang.import_whole_folder()),
        };
        let panel = Panel::new(title);
        let prompt = self.search.line(lang.file_prompt(), panel.body_width(&look, area), &look);
        let body = panel.notes(prompt.into_iter().collect()).draw(canvas, area, BODY_ROWS);
        let shown = self.search.shown();
        list::draw(canvas, body, self.search.marker, shown.len(), |row| match shown[row] {
            PARENT => Row::new("../", ""),
            index => {
                Row::new(self.entry(index).map_or(whole_folder.into(), FolderEntry::label), "")
            }
        });
    }
}

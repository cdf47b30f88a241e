//! What a screen is, what it can see, and what it can ask for.

use std::path::PathBuf;
use std::time::Instant;

use ratatui::layout::{Position, Rect};

use super::canvas::Canvas;
use super::orientation::Orientation;
use super::task::{Report, Task};
use super::theme::{Look, Surroundings};
use crate::keymap::{Action, Key, Scope};
use crate::play::editor::{Editor, Opening, SaveWish, Sheet};
use crate::play::history::PastGame;
use crate::play::sokoban::{self, Sokoban};
use crate::play::twenty48::{self, Twenty48};
use crate::store::packs::PackId;
use crate::store::{Series, Setting, Settings};
use crate::text::Lang;

/// State that outlives a screen.
pub struct Model {
    pub settings: Settings,
    pub surroundings: Surroundings,
    pub sokoban: Sokoban,
    /// Which way up Sokoban boards are shown.
    pub orientation: Orientation,
    pub twenty48: Twenty48,
    /// The pack that was edited last.
    pub editor: Option<Editor>,
}

impl Model {
    pub fn lang(&self) -> Lang {
        self.settings.lang(self.surroundings.lang)
    }

    pub fn look(&self) -> Look {
        Look::new(&self.settings, self.surroundings)
    }

    /// The key of `action`, as a sentence names it.
    pub fn mention(&self, action: Action) -> String {
        self.settings.keymap().mention(action, self.lang())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameName {
    Sokoban,
    Twenty48,
}

/// A way to a screen. The driver loads what the screen needs, and makes it.
pub enum Route {
    /// The menu, behind the welcome box on the first run.
    Home,
    Settings,
    Help(Scope),
    Sokoban(sokoban::Start),
    Packs,
    /// `over_packs` if the pack browser is the screen under it.
    Levels {
        id: PackId,
        over_packs: bool,
    },
    /// The choice of daily or endless levels.
    Series,
    /// The level to play in a series, once it is made; `onward` to leave the newest unsolved.
    InSeries {
        series: Series,
        onward: bool,
    },
    Ending,
    Replay,
    Optimize,
    Copy,
    /// The file browser, in the current folder.
    Files,
    /// From this folder to what was chosen or typed in it: another folder, or a file to open.
    Visit(PathBuf, PathBuf),
    /// The levels of a file or of a whole folder.
    OpenPath(PathBuf),
    Pasted(String),
    Twenty48(twenty48::Start),
    Games,
    History,
    Review(Subject),
    Editor(EditorRoute),
}

pub enum EditorRoute {
    /// The player's own pack, or a choice among the files with unsaved work.
    Start,
    Open(Opening),
    LevelInPlay,
    Trial,
    Levels,
    Names,
    SaveAs,
    Save(SaveWish),
    SaveTo {
        folder: PathBuf,
        typed: PathBuf,
    },
    /// Drop the recovered work, and go on with this copy of a level if there is one.
    Discard(Option<Sheet>),
    Reload,
    Leave,
}

/// A game of 2048 to review or export.
pub enum Subject {
    /// The game with this id.
    Stored(String),
    File(PathBuf),
    Given(Box<PastGame>),
}

pub enum Effect {
    Go(Route),
    /// Closes the screen on top.
    Back,
    /// Writes these settings. With none, it only makes sure that there is a settings file.
    SaveSettings(Vec<Setting>),
    Export(Subject),
    /// Puts text on the clipboard.
    Copy(String),
    Repaint,
    Suspend,
    Quit,
}

/// What a screen may touch while it handles an event.
pub struct Context<'a> {
    pub model: &'a mut Model,
    pub now: Instant,
    pub effects: Vec<Effect>,
}

impl Context<'_> {
    pub fn go(&mut self, route: Route) {
        self.effects.push(Effect::Go(route));
    }

    pub fn back(&mut self) {
        self.effects.push(Effect::Back);
    }
}

/// What the mouse did. Only a press tells the buttons apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Press(Position),
    RightPress(Position),
    Drag(Position),
    Release(Position),
    WheelUp,
    WheelDown,
}

/// An entry of the footer: some actions, and what they do here.
pub type Hint = (&'static [Action], &'static str);

pub trait Screen {
    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>().rsplit("::").next().unwrap_or_default()
    }

    /// Sees each key before the keymap does, and returns whether it took it.
    fn key(&mut self, _key: Key, _context: &mut Context) -> bool {
        false
    }

    fn act(&mut self, action: Action, context: &mut Context);

    /// Elsewhere the terminal keeps the mouse, so that text can be selected.
    fn wants_mouse(&self) -> bool {
        false
    }

    /// Whether the mouse is also followed while a button is down.
    fn wants_drags(&self) -> bool {
        false
    }

    fn mouse(&mut self, _mouse: Mouse, _context: &mut Context) {}

    /// Returns whether it took the text. What no screen takes is opened as levels.
    fn paste(&mut self, _text: &str, _context: &mut Context) -> bool {
        false
    }

    /// Called when the time that [`wake_at`](Self::wake_at) gave has come.
    fn tick(&mut self, _context: &mut Context) {}

    /// The slow work that it waits for. Work stops once it is not asked for, or the screen is
    /// covered.
    fn task(&self) -> Option<Task> {
        None
    }

    /// News from the current [`task`](Self::task).
    fn report(&mut self, _report: Report, _context: &mut Context) {}

    /// Called after every event, with the area that the screen will be drawn in.
    fn settle(&mut self, _model: &Model, _area: Rect, _now: Instant) {}

    /// When to be settled and drawn again though no event has come.
    fn wake_at(&self) -> Option<Instant> {
        None
    }

    /// The game that it belongs to.
    fn game(&self) -> GameName {
        GameName::Sokoban
    }

    /// Whose keys it has, and where help opens.
    fn scope(&self) -> Scope {
        if self.game() == GameName::Twenty48 { Scope::Twenty48 } else { Scope::Sokoban }
    }

    fn footer(&self, model: &Model) -> Vec<Hint>;

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model);
}

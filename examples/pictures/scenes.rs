//! What the pictures show: each game halfway, with a hint.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use tuibox_2048::{Coach, Effort, FourChance, Game, Goal, Setup};
use tuibox_sokoban::Pack;
use vt100::{Parser, Screen};

use super::{kitty, pty};

const PACK: &str = "campaign";
const LEVEL: usize = 149;
const SOKOBAN_MOVES: usize = 38;
const FILM_LEVEL: usize = 106;
const SEED: &str = "tuibox";
const TWENTY48_MOVES: usize = 905;

pub struct Shot {
    pub screen: Screen,
    /// A PNG of the whole window, in base64.
    pub picture: Option<String>,
}

/// Cargo puts examples one folder below the binary.
fn program() -> io::Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name("../tuibox"))
}

/// Has the program film a level being solved.
pub fn film(path: &Path) -> io::Result<()> {
    let (home, mut command) = (TempDir::new()?, Command::new(program()?));
    command.args([
        "sokoban",
        "picture",
        PACK,
        "--level",
        &FILM_LEVEL.to_string(),
        "--solution",
        "--square",
        "48",
    ]);
    let status = command.arg("-o").arg(path).env("TUIBOX_HOME", home.path()).status()?;
    status.success().then_some(()).ok_or_else(|| io::Error::other(status.to_string()))
}

/// A language, and the words that tell how far the program has come.
pub struct Language {
    pub code: &'static str,
    footer: &'static str,
    box_hint: &'static str,
    target_hint: &'static str,
}

pub const ENGLISH: Language =
    Language { code: "en", footer: "? help", box_hint: "marked box", target_hint: "marked square" };
pub const CHINESE: Language =
    Language {
        code: "zh", footer: "? 帮助", box_hint: "标出的箱子", target_hint: "标出的位置"
    };

impl Language {
    pub fn sokoban(&self, has_pictures: bool) -> io::Result<Shot> {
        let pack = Pack::built_in(PACK).expect("the pack is built in");
        let moves =
            pack.entries()[LEVEL - 1].solutions()[0].directions().into_iter().take(SOKOBAN_MOVES);
        let keys: String = moves.map(|way| ['a', 'w', 'd', 's'][way as usize]).collect();
        let arguments = ["sokoban", PACK, "--level", &LEVEL.to_string()];
        self.play(
            &arguments,
            has_pictures,
            &[(&(keys + " "), self.box_hint), (" ", self.target_hint)],
        )
    }

    pub fn twenty48(&self) -> io::Result<Shot> {
        let (mut game, mut coach) = (Game::new(Setup::new(SEED)), Coach::new());
        let next = || {
            let goal = Goal::for_board(game.board());
            let way =
                coach.advise(game.board(), FourChance::USUAL, goal, Effort::Depth(2)).best()?;
            game.play(way).then_some(['w', 's', 'a', 'd'][way as usize])
        };
        let keys: String = std::iter::from_fn(next).take(TWENTY48_MOVES).collect();
        self.play(&["2048", "--seed", SEED], false, &[(&(keys + " "), "%")])
    }

    /// Each step is some keys, and the text that shows when they have had their effect.
    fn play(
        &self,
        arguments: &[&str],
        has_pictures: bool,
        steps: &[(&str, &str)],
    ) -> io::Result<Shot> {
        let home = TempDir::new()?;
        let settings = format!("language = '{}'\nanimation = false\n", self.code);
        std::fs::write(home.path().join("settings.toml"), settings)?;
        let (mut window, _process) = pty::spawn(pty::command(program()?, arguments, home.path()));
        window.wait_for(self.footer);
        if has_pictures {
            window.answer_as("kitty", "");
        }
        for (keys, text) in steps {
            window.send(keys).wait_for(text);
        }
        // Only once the program has ended is its last frame sure to be whole.
        window.send("q");
        while window.read() {}
        let output = String::from_utf8_lossy(&window.output);
        let mut parser = Parser::default();
        // Leaving begins by deleting the pictures and clearing the screen.
        let shown = output.rsplit_once("\x1b[m\x1b[2J").map_or("", |(shown, _)| shown);
        parser.process(shown.as_bytes());
        let picture = has_pictures.then(|| kitty::compose(shown)).transpose()?;
        Ok(Shot { screen: parser.screen().clone(), picture })
    }
}

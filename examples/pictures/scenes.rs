//! What the pictures show: each game halfway, with a hint, and the five classics.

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

/// Columns and rows.
const FULL: (u16, u16) = (80, 24);
const SMALL: (u16, u16) = (40, 16);

pub struct Shot {
    /// The window is its top left corner.
    pub screen: Screen,
    pub size: (u16, u16),
    /// A PNG of the whole window, in base64.
    pub picture: Option<String>,
}

/// Cargo puts examples one folder below the binary.
fn program() -> io::Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name("../tuibox"))
}

/// Has the program draw a level, with these `options`.
pub fn draw(path: &Path, options: &[&str]) -> io::Result<()> {
    let (home, mut command) = (TempDir::new()?, Command::new(program()?));
    let level = FILM_LEVEL.to_string();
    command.args(["sokoban", "picture", PACK, "--level", &level, "--square", "48"]).args(options);
    let status = command.arg("-o").arg(path).env("TUIBOX_HOME", home.path()).status()?;
    status.success().then_some(()).ok_or_else(|| io::Error::other(status.to_string()))
}

/// A language, and the words that tell how far the program has come.
pub struct Language {
    pub code: &'static str,
    box_hint: &'static str,
    target_hint: &'static str,
    /// What the header says before the number of moves.
    moves: &'static str,
}

pub const ENGLISH: Language =
    Language { code: "en", box_hint: "marked box", target_hint: "marked square", moves: "Moves" };
pub const CHINESE: Language =
    Language {
        code: "zh", box_hint: "标出的箱子", target_hint: "标出的位置", moves: "步数"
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
            FULL,
            has_pictures,
            &[(&(keys + "  "), self.box_hint), (" ", self.target_hint)],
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
        self.play(&["2048", "--seed", SEED], FULL, false, &[(&(keys + " "), "%")])
    }

    /// Each with the command that starts it.
    pub fn classics(&self) -> io::Result<Vec<(String, Shot)>> {
        let moves = |count: usize| format!("{} {count}", self.moves);
        let play = |name, steps: &[_]| self.play(&["classic", name], SMALL, false, steps);
        // Some may move nothing, so all that is sure is twenty-odd moves.
        let slides = "asds".repeat(7);
        let shots = [
            ("arrows", play("arrows", &[("\r\rsd", &moves(2))])?),
            ("diamonds", play("diamonds", &[("wwwwddd", &moves(7))])?),
            ("letters", self.line_sokoban()?),
            ("stars", play("stars", &[("dsdd", &moves(4))])?),
            ("grid", play("grid", &[(&slides, &moves(2))])?),
        ];
        Ok(shots.map(|(name, shot)| (format!("tuibox classic {name}"), shot)).into())
    }

    fn line_sokoban(&self) -> io::Result<Shot> {
        let home = TempDir::new()?;
        let (mut window, _process) = self.start(&["classic", "letters"], SMALL, &home)?;
        window.wait_for(">").send("azzaw\r").wait_for_output(">", 2);
        Ok(Shot { screen: window.parser.screen().clone(), size: SMALL, picture: None })
    }

    fn start(
        &self,
        arguments: &[&str],
        (columns, rows): (u16, u16),
        home: &TempDir,
    ) -> io::Result<(pty::Window, pty::Process)> {
        let settings = format!("language = '{}'\nanimation = false\n", self.code);
        std::fs::write(home.path().join("settings.toml"), settings)?;
        let script = format!(r#"stty cols {columns} rows {rows}; exec "$0" "$@""#);
        let mut command = pty::command("sh", &["-c", &script], home.path());
        command.arg(program()?);
        command.args(arguments);
        Ok(pty::spawn(command))
    }

    /// Each step is some keys, and the text that shows when they have had their effect.
    fn play(
        &self,
        arguments: &[&str],
        size: (u16, u16),
        has_pictures: bool,
        steps: &[(&str, &str)],
    ) -> io::Result<Shot> {
        let home = TempDir::new()?;
        let (mut window, _process) = self.start(arguments, size, &home)?;
        window.wait_for_output("\x1b[c", 1);
        if has_pictures {
            window.answer_as("kitty", "");
        }
        for (keys, text) in steps {
            window.send(keys).wait_for(text);
        }
        // Only once the program has ended is its last frame sure to be whole.
        window.send("qq");
        while window.read() {}
        let output = String::from_utf8_lossy(&window.output);
        let mut parser = Parser::default();
        // Leaving begins by deleting the pictures and clearing the screen.
        let shown = output.rsplit_once("\x1b[m\x1b[2J").map_or("", |(shown, _)| shown);
        parser.process(shown.as_bytes());
        let picture = has_pictures.then(|| kitty::compose(shown)).transpose()?;
        Ok(Shot { screen: parser.screen().clone(), size, picture })
    }
}

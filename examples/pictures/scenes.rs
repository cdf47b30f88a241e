//! What the pictures show: each game halfway, with a hint.

use std::io;

use tempfile::TempDir;
use tuibox_2048::{Effort, Engine, FourChance, Game, Setup};
use tuibox_sokoban::Pack;
use vt100::{Parser, Screen};

use super::pty;

const PACK: &str = "tutorial";
const LEVEL: usize = 15;
const SOKOBAN_MOVES: usize = 20;
const SEED: &str = "tuibox";
const TWENTY48_MOVES: usize = 905;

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
    pub fn sokoban(&self) -> io::Result<Screen> {
        let pack = Pack::built_in(PACK).expect("the pack is built in");
        let moves =
            pack.entries()[LEVEL - 1].solutions()[0].directions().into_iter().take(SOKOBAN_MOVES);
        let keys: String = moves.map(|way| ['a', 'w', 'd', 's'][way as usize]).collect();
        let arguments = ["sokoban", PACK, "--level", &LEVEL.to_string()];
        self.play(&arguments, &[(&(keys + " "), self.box_hint), (" ", self.target_hint)])
    }

    pub fn twenty48(&self) -> io::Result<Screen> {
        let (mut game, mut engine) = (Game::new(Setup::new(SEED)), Engine::new());
        let next = || {
            let way = engine.analyze(game.board(), FourChance::USUAL, Effort::Depth(2)).best()?;
            game.play(way).then_some(['w', 's', 'a', 'd'][way as usize])
        };
        let keys: String = std::iter::from_fn(next).take(TWENTY48_MOVES).collect();
        self.play(&["2048", "--seed", SEED], &[(&(keys + " "), "%")])
    }

    /// Each step is some keys, and the text that shows when they have had their effect.
    fn play(&self, arguments: &[&str], steps: &[(&str, &str)]) -> io::Result<Screen> {
        let home = TempDir::new()?;
        let settings = format!("language = '{}'\nanimation = false\n", self.code);
        std::fs::write(home.path().join("settings.toml"), settings)?;
        // Cargo puts examples one folder below the binary.
        let program = std::env::current_exe()?.with_file_name("../tuibox");
        let (mut window, _process) = pty::spawn(pty::command(program, arguments, home.path()));
        window.wait_for(self.footer);
        for (keys, text) in steps {
            window.send(keys).wait_for(text);
        }
        // Only once the program has ended is its last frame sure to be whole.
        window.send("q");
        while window.read() {}
        let output = String::from_utf8_lossy(&window.output);
        let mut parser = Parser::default();
        parser.process(output.split("\x1b[?1049l").next().unwrap_or_default().as_bytes());
        Ok(parser.screen().clone())
    }
}

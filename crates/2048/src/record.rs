//! A game as a small text file, to keep or to send.

mod verse;

use std::fmt;
use std::str::FromStr;

use crate::board::{Board, BoardError, Size};
use crate::game::{Game, Setup};
use crate::rules::Direction;
use crate::spawn::FourChance;

const SIGNATURE: &str = "tuibox 2048 game";
const VERSION: u32 = 1;
const MOVES_PER_LINE: usize = 80;

/// Why text is not a [`Record`]. Lines and moves count from 1.
///
/// ```
/// use tuibox_2048::{Record, RecordError};
///
/// let result = "tuibox 2048 game 1\nmoves:\n".parse::<Record>();
/// assert!(matches!(result, Err(RecordError::Missing { field: "seed" })));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The first line is not a record's.
    #[error("this is not a 2048 game file")]
    Foreign,
    /// It was written by a later release.
    #[error("the file has format version {version}, which needs a newer tuibox")]
    Version {
        /// The file's version.
        version: u32,
    },
    /// A line that every record has is absent.
    #[error("the line \"{field}:\" is missing")]
    Missing {
        /// Its name.
        field: &'static str,
    },
    /// A line cannot be understood.
    #[error("line {line}: cannot read {text:?}")]
    Line {
        /// The line at fault.
        line: usize,
        /// The part of it that is wrong.
        text: String,
    },
    /// The starting position is not a board.
    #[error("line {line}: {error}")]
    Board {
        /// The line at fault.
        line: usize,
        /// What is wrong with it.
        error: BoardError,
    },
    /// A move would not move any tile.
    #[error("line {line}: move {number} is not possible")]
    Illegal {
        /// The line at fault.
        line: usize,
        /// The move's place in the game.
        number: usize,
    },
    /// A 2048verse replay has a character that none has.
    #[error("character {place}: {symbol:?} does not belong in a replay")]
    Symbol {
        /// Its place in the replay, from 1.
        place: usize,
        /// The character.
        symbol: char,
    },
    /// A 2048verse replay ends in the middle of a move.
    #[error("character {place}: the replay ends in the middle of a move")]
    CutShort {
        /// Where that move begins.
        place: usize,
    },
    /// A move of a 2048verse replay moves nothing, or its new tile cannot be.
    #[error("character {place}: move {number} is not possible")]
    Impossible {
        /// Where the move begins.
        place: usize,
        /// Its place in the game, or 0 for the opening tiles.
        number: usize,
    },
}

/// A game's setup and moves, from which every position follows. It prints and parses as text:
///
/// ```
/// let text = "tuibox 2048 game 1\nseed: \"x\"\nboard: 2,2,0/0,0,0/0,0,0\nmoves:\nl\n";
/// let record: tuibox_2048::Record = text.parse()?;
/// assert_eq!(record.game().score(), 4);
/// assert_eq!(record.to_string().parse::<tuibox_2048::Record>()?.game().score(), 4);
/// # Ok::<(), tuibox_2048::RecordError>(())
/// ```
///
/// It also parses the replays of 2048verse. Such a game has no seed, so it prints as a replay too.
#[derive(Clone, Debug)]
pub struct Record {
    game: Game,
    assisted: bool,
}

impl Record {
    /// The moves played so far in `game`. Undone moves are not written.
    pub fn new(game: Game) -> Self {
        Self { game, assisted: false }
    }

    /// Notes whether the player had the engine's help.
    pub fn with_assisted(self, assisted: bool) -> Self {
        Self { assisted, ..self }
    }

    /// The game, after its last move.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the player had the engine's help.
    pub fn assisted(&self) -> bool {
        self.assisted
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setup = self.game.setup();
        if setup.is_recorded() {
            return verse::write(&self.game, f);
        }
        writeln!(f, "{SIGNATURE} {VERSION}")?;
        writeln!(f, "seed: \"{}\"", escape(setup.seed()))?;
        match setup.board() {
            Some(board) => writeln!(f, "board: {board}")?,
            None => writeln!(f, "size: {}", setup.size())?,
        }
        writeln!(f, "four-chance: {}", setup.four_chance().percent())?;
        writeln!(f, "assisted: {}", self.assisted)?;
        writeln!(f, "moves:")?;
        for line in self.game.played().chunks(MOVES_PER_LINE) {
            writeln!(f, "{}", line.iter().map(|way| way.letter()).collect::<String>())?;
        }
        Ok(())
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        if let Some(game) = verse::read(text) {
            return game.map(Self::new);
        }
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        let numbered = (1..).zip(lines.map(str::trim));
        let mut lines = numbered.filter(|(_, text)| !text.is_empty());
        let version = lines.next().and_then(|(_, text)| text.strip_prefix(SIGNATURE));
        match version.and_then(|version| version.trim().parse().ok()) {
            Some(VERSION) => {}
            Some(version) => return Err(RecordError::Version { version }),
            None => return Err(RecordError::Foreign),
        }
        let (setup, assisted) = read_fields(&mut lines)?;
        let mut game = Game::new(setup);
        for (line, text) in lines {
            for letter in text.chars().filter(|letter| !letter.is_whitespace()) {
                let direction = Direction::from_letter(letter.to_ascii_lowercase())
                    .ok_or_else(|| RecordError::Line { line, text: letter.into() })?;
                if !game.play(direction) {
                    return Err(RecordError::Illegal { line, number: game.played().len() + 1 });
                }
            }
        }
        Ok(Self { game, assisted })
    }
}

/// Reads up to and including the line `moves:`.
fn read_fields<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<(Setup, bool), RecordError> {
    let (mut seed, mut board, mut assisted) = (None, None, false);
    let (mut size, mut four_chance) = (Size::CLASSIC, FourChance::USUAL);
    for (line, text) in lines {
        let unreadable = || RecordError::Line { line, text: text.chars().take(60).collect() };
        let (field, value) = text.split_once(':').ok_or_else(unreadable)?;
        let value = value.trim();
        match field {
            "seed" => seed = Some(unquote(value).ok_or_else(unreadable)?),
            "size" => size = read_size(value).ok_or_else(unreadable)?,
            "board" => {
                let read = value.parse::<Board>();
                board = Some(read.map_err(|error| RecordError::Board { line, error })?);
            }
            "four-chance" => {
                four_chance =
                    value.parse().ok().and_then(FourChance::new).ok_or_else(unreadable)?;
            }
            "assisted" => assisted = value.parse().map_err(|_| unreadable())?,
            "moves" if !value.is_empty() => return Err(unreadable()),
            "moves" => {
                let seed = seed.ok_or(RecordError::Missing { field: "seed" })?;
                let setup = Setup::new(seed).with_size(size).with_four_chance(four_chance);
                return Ok((board.into_iter().fold(setup, Setup::with_board), assisted));
            }
            // Later releases may add fields that do not change the game.
            _ => {}
        }
    }
    Err(RecordError::Missing { field: "moves" })
}

fn read_size(text: &str) -> Option<Size> {
    let (width, height) = text.split_once('x')?;
    Size::new(width.parse().ok()?, height.parse().ok()?)
}

/// Any seed fits on one line: `\` and whatever could steer a terminal become `\u{…}`.
fn escape(seed: &str) -> String {
    let escaped = |c: char| match c {
        _ if c == '\\' || c.is_control() || is_bidirectional(c) => c.escape_unicode().to_string(),
        _ => c.to_string(),
    };
    seed.chars().map(escaped).collect()
}

fn is_bidirectional(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    )
}

fn unquote(text: &str) -> Option<String> {
    let mut parts = text.strip_prefix('"')?.strip_suffix('"')?.split('\\');
    let mut seed = parts.next()?.to_owned();
    for part in parts {
        let (code, rest) = part.strip_prefix("u{")?.split_once('}')?;
        seed.push(char::from_u32(u32::from_str_radix(code, 16).ok()?)?);
        seed.push_str(rest);
    }
    Some(seed)
}

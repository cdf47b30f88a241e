//! What was read, as plain data.

pub(crate) mod rules;

use std::fmt;

use serde::{Deserialize, Serialize};
use tuibox_sokoban::{Cell, Draft};

/// The game that a picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Game {
    /// Sokoban.
    Sokoban,
    /// 2048.
    Twenty48,
}

/// A rectangle of a picture, in pixels from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Frame {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Frame {
    pub(crate) fn right(self) -> f32 {
        self.left + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.top + self.height
    }

    pub(crate) fn centre(self) -> (f32, f32) {
        (self.left + self.width / 2.0, self.top + self.height / 2.0)
    }

    pub(crate) fn scaled(self, by: f32) -> Self {
        let Self { left, top, width, height } = self;
        Self { left: left * by, top: top * by, width: width * by, height: height * by }
    }

    /// Larger on every side.
    pub(crate) fn grown(self, across: f32, down: f32) -> Self {
        let (width, height) = (self.width + 2.0 * across, self.height + 2.0 * down);
        Self { left: self.left - across, top: self.top - down, width, height }
    }

    /// The first square of a grid that fills it.
    pub(crate) fn divided(self, rows: usize, columns: usize) -> Self {
        Self { width: self.width / columns as f32, height: self.height / rows as f32, ..self }
    }

    /// A block of the grid whose first square this is.
    pub(crate) fn block(self, row: usize, column: usize, rows: usize, columns: usize) -> Self {
        Self {
            left: self.left + self.width * column as f32,
            top: self.top + self.height * row as f32,
            width: self.width * columns as f32,
            height: self.height * rows as f32,
        }
    }
}

/// What is on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Content {
    /// Sokoban's floor or outside, or an empty cell of 2048.
    Empty,
    /// A wall.
    Wall,
    /// A goal with nothing on it.
    Goal,
    /// A box.
    Box,
    /// A box on a goal.
    BoxOnGoal,
    /// The player.
    Player,
    /// The player on a goal.
    PlayerOnGoal,
    /// A tile of 2048, with its number.
    Tile(u32),
}

impl Content {
    const SOKOBAN: [(Self, Cell); 7] = [
        (Self::Empty, Cell::Floor),
        (Self::Wall, Cell::Wall),
        (Self::Goal, Cell::Goal),
        (Self::Box, Cell::Box),
        (Self::BoxOnGoal, Cell::BoxOnGoal),
        (Self::Player, Cell::Player),
        (Self::PlayerOnGoal, Cell::PlayerOnGoal),
    ];

    /// As Sokoban has it. A tile is floor.
    pub fn cell(self) -> Cell {
        Self::SOKOBAN.iter().find(|it| it.0 == self).map_or(Cell::Floor, |it| it.1)
    }

    /// A tile's number, and otherwise 0.
    pub fn number(self) -> u32 {
        if let Self::Tile(number) = self { number } else { 0 }
    }
}

impl From<Cell> for Content {
    fn from(cell: Cell) -> Self {
        Self::SOKOBAN.iter().find(|it| it.1 == cell).map_or(Self::Empty, |it| it.0)
    }
}

/// One square of a [`Reading`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Square {
    /// The best guess.
    pub content: Content,
    /// Squares that look alike have the same number here.
    pub look: usize,
    /// Whether it may well hold something else.
    pub is_doubtful: bool,
    /// Whether the player has said what it holds.
    pub is_corrected: bool,
}

impl Square {
    pub(crate) fn new(content: Content, look: usize, is_doubtful: bool) -> Self {
        Self { content, look, is_doubtful, is_corrected: false }
    }
}

/// Why a [`Reading`] is not sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// Some squares are [doubtful](Square::is_doubtful).
    Squares,
    /// The grid may lie elsewhere, or have another size.
    Grid,
    /// It is no position of the game: Sokoban's counts are off or its room is open, or 2048 has
    /// no tile.
    Rules,
}

/// A board as it was read from a picture.
///
/// It is displayed in the notation of its game: XSB rows, or 2048's as in `2,0,0/4,8,0/0,0,0`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub(crate) game: Game,
    pub(crate) frame: Frame,
    pub(crate) columns: usize,
    pub(crate) squares: Vec<Square>,
    pub(crate) is_grid_doubtful: bool,
    /// Other boards that the same squares may be, the likeliest first.
    pub(crate) rivals: Vec<Vec<Content>>,
}

impl Reading {
    /// The game whose board it is.
    pub fn game(&self) -> Game {
        self.game
    }

    /// Where the grid lies in the picture. Its rows and columns divide it evenly.
    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// The rows and the columns.
    pub fn size(&self) -> (usize, usize) {
        (self.squares.len() / self.columns, self.columns)
    }

    /// The squares, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Square]> {
        self.squares.chunks(self.columns)
    }

    /// The board as Sokoban has it.
    pub fn draft(&self) -> Draft {
        rules::draft(&self.contents(), self.columns)
    }

    /// The row and the column of each doubtful square, from 0.
    pub fn doubtful_squares(&self) -> impl Iterator<Item = (usize, usize)> {
        let doubtful = (0..self.squares.len()).filter(|&at| self.squares[at].is_doubtful);
        doubtful.map(|at| (at / self.columns, at % self.columns))
    }

    /// What speaks against it.
    pub fn doubts(&self) -> Vec<Doubt> {
        let doubts = [
            self.doubtful_squares().next().map(|_| Doubt::Squares),
            self.is_grid_doubtful.then_some(Doubt::Grid),
            (self.faults() > 0).then_some(Doubt::Rules),
        ];
        doubts.into_iter().flatten().collect()
    }

    /// Whether it can be used without asking.
    pub fn is_sure(&self) -> bool {
        self.doubts().is_empty()
    }

    pub(crate) fn contents(&self) -> Vec<Content> {
        self.squares.iter().map(|it| it.content).collect()
    }

    /// How far it is from a position of its game.
    pub(crate) fn faults(&self) -> usize {
        match self.game {
            Game::Sokoban => rules::faults(&self.contents(), self.columns),
            Game::Twenty48 => usize::from(self.squares.iter().all(|it| it.content.number() == 0)),
        }
    }

    pub(crate) fn scaled(self, by: f32) -> Self {
        Self { frame: self.frame.scaled(by), ..self }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = |row: &[Square]| {
            let row: String = row.iter().map(|it| it.content.cell().symbol()).collect();
            row.trim_end().to_owned()
        };
        let numbers = |row: &[Square]| {
            row.iter().map(|it| it.content.number().to_string()).collect::<Vec<_>>().join(",")
        };
        formatter.write_str(&match self.game {
            Game::Sokoban => self.rows().map(symbols).collect::<Vec<_>>().join("\n"),
            Game::Twenty48 => self.rows().map(numbers).collect::<Vec<_>>().join("/"),
        })
    }
}

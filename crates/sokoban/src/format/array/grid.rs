//! A grid of symbols whose meaning is not known yet.

use std::collections::HashMap;

use crate::draft::{Cell, MAX_SIDE};
use crate::format::ReadError;
use crate::format::board::{Board, MAX_ROW, narrow, shown};
use crate::format::budget::Budget;
use crate::grid::{Grid, Square};
use crate::pack::{Entry, InputLimit, Legend, ProblemKind, plain};

/// Cells that are spelled with several characters, such as `WALL` or `-1`. In a grid, each stands
/// as one character of a private-use plane.
#[derive(Default)]
pub(super) struct Names {
    words: Vec<String>,
    symbols: HashMap<String, char>,
}

impl Names {
    const FIRST: u32 = 0xf_0000;
    const MOST: usize = 10_000;
    const LONGEST: usize = 40;

    /// The symbol for a cell as it is written. Nothing at all is a blank.
    pub fn symbol(&mut self, word: &str) -> char {
        self.find(word).unwrap_or_else(|| {
            let symbol = char::from_u32(Self::FIRST + self.words.len() as u32);
            let fits = self.words.len() < Self::MOST && word.len() <= Self::LONGEST;
            let Some(symbol) = symbol.filter(|_| fits) else { return '?' };
            self.words.push(plain::line(word).replace([',', '=', '[', ']', ' '], "_"));
            self.symbols.insert(word.trim().to_owned(), symbol);
            symbol
        })
    }

    pub fn find(&self, word: &str) -> Option<char> {
        let mut symbols = word.trim().chars().filter_map(narrow);
        match (symbols.next(), symbols.next()) {
            (only, None) => Some(only.unwrap_or(' ')),
            _ => self.symbols.get(word.trim()).copied(),
        }
    }

    pub fn word(&self, symbol: char) -> Option<&str> {
        self.words.get(u32::from(symbol).checked_sub(Self::FIRST)? as usize).map(String::as_str)
    }

    /// A legend of the symbols that stand in the grids.
    pub fn resolve(&self, legend: &Legend) -> Legend {
        let symbols = (Self::FIRST..).filter_map(char::from_u32);
        let named = symbols.zip(&self.words).filter_map(|(symbol, word)| {
            legend.words.iter().find(|known| known.0 == *word).map(|known| (symbol, known.1))
        });
        Legend::of(legend.symbols.iter().copied().chain(named))
    }

    /// The reverse of [`resolve`](Self::resolve).
    pub fn spell(&self, mut legend: Legend) -> Legend {
        let named = legend.symbols.extract_if(.., |it| self.word(it.0).is_some());
        legend.words = named.filter_map(|it| Some((self.word(it.0)?.to_owned(), it.1))).collect();
        legend
    }
}

#[derive(Debug, Default)]
pub(super) struct RawGrid {
    pub line: usize,
    pub title: String,
    /// Each row ends in a line feed. Rows and columns past the limit are left out.
    pub symbols: String,
    pub height: usize,
    pub width: usize,
    /// Whether its cells touch, as in a drawing, rather than being the items of a list.
    pub is_drawn: bool,
    /// Where the file puts the player, apart from the grid.
    pub player: Option<Square>,
}

impl RawGrid {
    pub fn add_row(&mut self, line: usize, symbols: impl IntoIterator<Item = char>) {
        if self.height == 0 {
            self.line = line;
        }
        self.height += 1;
        if self.height <= MAX_ROW {
            let start = self.symbols.len();
            self.symbols.extend(symbols.into_iter().take(MAX_ROW));
            self.width = self.width.max(self.symbols[start..].chars().count());
            self.symbols.push('\n');
        }
    }

    /// Takes out the blanks of a drawing that has one between every two cells.
    pub fn squeeze(&mut self) {
        let is_blank = |first| {
            self.symbols.lines().all(|row| row.chars().skip(first).step_by(2).all(|it| it == ' '))
        };
        let Some(first) = (0..2).find(|&first| is_blank(1 - first)) else { return };
        let rows = self.symbols.lines().map(|row| row.chars().skip(first).step_by(2).chain(['\n']));
        (self.symbols, self.width) = (rows.flatten().collect(), (self.width + 1 - first) / 2);
    }

    /// Its different symbols but the blank, up to one more than `most`.
    pub fn kinds(&self, most: usize) -> Vec<char> {
        let mut kinds = Vec::new();
        for symbol in self.symbols.chars().filter(|it| !matches!(it, ' ' | '\n')) {
            if !kinds.contains(&symbol) {
                kinds.push(symbol);
                if kinds.len() > most {
                    break;
                }
            }
        }
        kinds
    }

    /// Whether most of its cells are `wanted`, blanks aside.
    pub fn is_mostly(&self, wanted: impl Fn(char) -> bool) -> bool {
        let cells = self.symbols.chars().filter(|it| !matches!(it, ' ' | '\n'));
        cells.map(|symbol| if wanted(symbol) { 1 } else { -1 }).sum::<isize>() > 0
    }

    pub fn is_numeric(&self) -> bool {
        self.is_mostly(|symbol| symbol.is_ascii_digit())
    }

    pub fn is_too_large(&self) -> bool {
        self.height.max(self.width) > MAX_SIDE
    }

    /// Short rows are filled up with blanks.
    pub fn table(&self) -> Grid<char> {
        let mut table = Grid::new(self.width, self.height, ' ');
        for (row, symbols) in self.symbols.lines().enumerate() {
            for (column, symbol) in symbols.chars().enumerate() {
                table[Square::new(row, column)] = symbol;
            }
        }
        table
    }

    /// Whether the grid lacks a player, and has room for the one that the file names.
    pub fn takes_player(&self, legend: &Legend) -> bool {
        let symbol = |at: Square| self.symbols.lines().nth(at.row)?.chars().nth(at.column);
        let cell = self.player.and_then(symbol).and_then(|symbol| legend.cell(symbol));
        matches!(cell, Some(Cell::Floor | Cell::Goal))
            && !self.symbols.chars().filter_map(|it| legend.cell(it)).any(Cell::has_player)
    }

    pub fn to_entry(&self, legend: &Legend, budget: &mut Budget) -> Result<Entry, ReadError> {
        let mut board = Board::new(self.line);
        if self.is_too_large() {
            board.fail(self.line, ProblemKind::BoardPastLimit(InputLimit::Side));
        }
        let mut row = 0;
        for symbol in self.symbols.chars() {
            let has_player = || self.player == Some(Square::new(row, board.column()));
            match legend.cell(symbol) {
                _ if board.has_failed() => break,
                _ if symbol == '\n' => {
                    board.end_row();
                    row += 1;
                }
                Some(Cell::Floor) if has_player() => board.push(Cell::Player),
                Some(Cell::Goal) if has_player() => board.push(Cell::PlayerOnGoal),
                Some(cell) => board.push(cell),
                None => {
                    let symbol = if u32::from(symbol) < Names::FIRST { shown(symbol) } else { '?' };
                    board.fail(self.line, ProblemKind::UnknownSymbol(symbol));
                }
            }
        }
        let mut entry = board.finish(true, budget)?;
        entry.set_title(&self.title);
        Ok(entry)
    }
}

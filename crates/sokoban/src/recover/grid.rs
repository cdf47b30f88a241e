//! A grid of symbols whose meaning is not known yet.

use std::collections::HashMap;

use super::customs::xsb;
use crate::draft::{Cell, MAX_SIDE};
use crate::format::ReadError;
use crate::format::board::{Board, MAX_ROW, is_closed, narrow, shown};
use crate::format::tally::Tally;
use crate::grid::{Grid, Square};
use crate::pack::{Entry, InputLimit, Legend, Problem, ProblemKind, plain};

/// A grid with more kinds of cell is a table of something else.
pub(super) const MOST_KINDS: usize = 12;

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
        let word = whole(word);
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

    /// The cell as it was written.
    pub fn text(&self, symbol: char) -> String {
        self.word(symbol).map_or(symbol.into(), str::to_owned)
    }

    fn word(&self, symbol: char) -> Option<&str> {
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

/// Programs that have only one type of number write `1.0` for `1`.
pub(super) fn whole(word: &str) -> &str {
    word.trim().strip_suffix(".0").filter(|it| it.parse::<i64>().is_ok()).unwrap_or(word)
}

#[derive(Debug, Default)]
pub(super) struct SymbolGrid {
    pub line: usize,
    pub title: String,
    /// Each row ends in a line feed. Rows and columns past the limit are left out.
    pub symbols: String,
    pub height: usize,
    pub width: usize,
    /// A line next to it that may be one of its rows, but could not be read.
    pub unread_row: Option<usize>,
    /// Where the file puts the player, apart from the grid. The two differ if it does not say
    /// which of its numbers is the row.
    pub player: Option<[Square; 2]>,
}

impl SymbolGrid {
    pub fn add_row(&mut self, line: usize, symbols: impl IntoIterator<Item = char>) {
        if self.height == 0 {
            self.line = line;
        }
        self.height += 1;
        if self.height <= MAX_ROW {
            let start = self.symbols.len();
            // Any symbol may be named in a message.
            let shown = |it| plain::harmless(it).map_or(char::REPLACEMENT_CHARACTER, |_| it);
            self.symbols.extend(symbols.into_iter().take(MAX_ROW).map(shown));
            self.width = self.width.max(self.symbols[start..].chars().count());
            self.symbols.push('\n');
        }
    }

    pub fn append(&mut self, other: &Self) {
        other.symbols.lines().for_each(|row| self.add_row(other.line, row.chars()));
    }

    /// Whether both are as wide, and one is mostly of the other's symbols.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_within = |one: &Self, kinds: Vec<char>| one.is_mostly(|it| kinds.contains(&it));
        self.width == other.width
            && (is_within(self, other.kinds()) || is_within(other, self.kinds()))
    }

    /// Takes out the blank or other sign that a drawing has between every two cells.
    pub fn squeeze(&mut self) {
        let column =
            |first| self.symbols.lines().flat_map(move |row| row.chars().skip(first).step_by(2));
        let is_separator = |first| {
            let sign = column(first).next().filter(|it| !it.is_alphanumeric());
            column(first).all(|it| Some(it) == sign)
        };
        let Some(first) = (0..2).find(|&first| is_separator(1 - first)) else { return };
        let rows = self.symbols.lines().map(|row| row.chars().skip(first).step_by(2).chain(['\n']));
        (self.symbols, self.width) = (rows.flatten().collect(), (self.width + 1 - first) / 2);
    }

    /// Takes out the indentation of a string whose first row stands right behind its opener.
    pub fn align(&mut self) {
        let indent = |row: &str| row.len() - row.trim_start().len();
        let mut rows = self.symbols.lines();
        let (Some(first), Some(second)) = (rows.next(), rows.next()) else { return };
        let is_shifted =
            |row: &str| indent(row) == indent(second) && row.trim().len() == first.len();
        if indent(second) > 0 && is_shifted(second) && rows.all(is_shifted) {
            self.width = first.chars().count();
            self.symbols = self.symbols.lines().flat_map(|row| [row.trim(), "\n"]).collect();
        }
    }

    /// Its different symbols but the blank.
    pub fn kinds(&self) -> Vec<char> {
        kinds(self.symbols.chars())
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

    /// Whether it is large and varied enough. A program has other tables too: steps, a work area.
    pub fn may_be_board(&self) -> bool {
        match self.is_too_large() {
            true => self.is_numeric() && self.height >= 3,
            false => self.height.min(self.width) >= 3 && self.kinds().len() > 1,
        }
    }

    /// Whether it has the looks of a board. Other text has drawings too, but seldom framed ones.
    pub fn looks_like_board(&self) -> bool {
        let is_solid = |row: &str| kinds(row.chars()).len() <= 2;
        let mut rows = self.symbols.lines();
        let is_framed = rows.next().is_some_and(is_solid) && rows.next_back().is_some_and(is_solid);
        let kinds = self.kinds().len();
        if self.is_numeric() { kinds <= MOST_KINDS } else { is_framed && (4..=8).contains(&kinds) }
    }

    /// Whether the grid lacks a player, and has room for one on `square`.
    pub fn takes_player(&self, square: Square, legend: &Legend) -> bool {
        let symbol =
            self.symbols.lines().nth(square.row).and_then(|it| it.chars().nth(square.column));
        matches!(symbol.and_then(|it| legend.cell(it)), Some(Cell::Floor | Cell::Goal))
            && !self.symbols.chars().filter_map(|it| legend.cell(it)).any(Cell::has_player)
    }

    /// In XSB a symbol that is no cell is a typo. In another legend it may be anything.
    pub fn to_entry(
        &self,
        legend: &Legend,
        player: Option<Square>,
        tally: &mut Tally,
    ) -> Result<Entry, ReadError> {
        let mut board = Board::new(self.line);
        if self.is_too_large() {
            board.fail(self.line, ProblemKind::BoardPastLimit(InputLimit::Side));
        }
        let is_xsb = legend == xsb();
        let is_misplaced =
            |symbol| is_xsb && matches!(symbol, 'o' | 'O') && self.symbols.contains('$');
        for (row, symbols) in self.symbols.lines().enumerate() {
            for (column, symbol) in symbols.chars().enumerate() {
                let has_player = player == Some(Square::new(row, column));
                let name = || if u32::from(symbol) < Names::FIRST { shown(symbol) } else { '?' };
                match legend.cell(symbol).filter(|_| !is_misplaced(symbol)) {
                    Some(Cell::Floor) if has_player => board.push(Cell::Player),
                    Some(Cell::Goal) if has_player => board.push(Cell::PlayerOnGoal),
                    Some(cell) => board.push(cell),
                    None if is_xsb => board.push_stray(self.line + row, name()),
                    None => board.fail(self.line, ProblemKind::UnknownSymbol(name())),
                }
            }
            board.end_row();
        }
        let mut entry = board.finish(true, tally)?;
        if let Some(line) = self.unread_row.filter(|_| !is_closed(entry.draft())) {
            entry.extras_mut().flaws.push(Problem::new(line, ProblemKind::UnreadRow));
        }
        entry.set_title(&self.title);
        Ok(entry)
    }
}

/// The different symbols but the blank, up to one more than a board can have.
pub(super) fn kinds(symbols: impl IntoIterator<Item = char>) -> Vec<char> {
    let mut kinds = Vec::new();
    for symbol in symbols {
        if !matches!(symbol, ' ' | '\n') && kinds.len() <= MOST_KINDS && !kinds.contains(&symbol) {
            kinds.push(symbol);
        }
    }
    kinds
}

//! Telling a row of a board from any other line, and reading its cells.

use crate::draft::{Cell, MAX_SIDE};
use crate::format::board::{Board, MAX_ROW, narrow};
use crate::format::lines::Line;
use crate::pack::rle::{self, Flaw};
use crate::pack::{InputLimit, Legend, ProblemKind, plain};

const TAB_STOP: usize = 8;

/// No board within the limits takes a longer line, even in run-length form.
pub(super) const LONGEST_LINE: usize = 1 << 20;

/// How surely a line belongs to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// It may be the first or last row.
    Firm,
    /// It is a row only between other rows: bare floor, or walls around other text.
    Inner,
    /// Nothing but stars in a run: a row, or else a rule drawn under a title.
    Stars,
}

/// What a line holds, if it may be a row.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Marks {
    pub wall: bool,
    pub player: bool,
    /// A box or a goal.
    pub piece: bool,
    /// A `$` or `*`, so that `o` and `O` are not boxes here.
    pub xsb_box: bool,
    pub letter_box: bool,
    pub stray: bool,
    pub run_length: bool,
    /// A `|`: the line holds several rows.
    pub bar: bool,
    /// Floor that is spelled out, rather than blank.
    pub drawn_floor: bool,
}

impl Marks {
    pub fn merge(self, other: Self) -> Self {
        Self {
            wall: self.wall || other.wall,
            player: self.player || other.player,
            piece: self.piece || other.piece,
            xsb_box: self.xsb_box || other.xsb_box,
            letter_box: self.letter_box || other.letter_box,
            stray: self.stray || other.stray,
            run_length: self.run_length || other.run_length,
            bar: self.bar || other.bar,
            drawn_floor: self.drawn_floor || other.drawn_floor,
        }
    }
}

/// A line that may be a row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub role: Role,
    pub marks: Marks,
}

/// The symbols that a file draws its boards with.
pub(super) struct Alphabet<'a> {
    /// `None` for XSB, with its run-length form and the `letters` symbols.
    legend: Option<&'a Legend>,
    ascii: [Option<Cell>; 128],
}

impl<'a> Alphabet<'a> {
    pub fn new(legend: Option<&'a Legend>) -> Self {
        let ascii = std::array::from_fn(|code| match (char::from(code as u8), legend) {
            ('\t', _) => Some(Cell::Floor),
            (symbol, Some(legend)) => legend.cell(symbol),
            ('o', None) => Some(Cell::Box),
            ('O', None) => Some(Cell::BoxOnGoal),
            (symbol, None) => Cell::from_symbol(symbol),
        });
        Self { legend, ascii }
    }

    fn cell(&self, symbol: char) -> Option<Cell> {
        match self.ascii.get(symbol as usize) {
            Some(&cell) => cell,
            None => self.legend?.cell(symbol),
        }
    }

    /// The symbols of a row. One of the legend's own is never narrowed.
    fn symbols<'b>(&'b self, row: &'b str) -> impl DoubleEndedIterator<Item = char> + 'b {
        row.chars().filter_map(|symbol| match symbol {
            _ if symbol.is_ascii() || self.cell(symbol).is_some() => Some(symbol),
            _ => narrow(symbol),
        })
    }

    pub fn classify(&self, line: &str) -> Option<Row> {
        let mut text = without_fence(line).trim_start();
        if text.len() > LONGEST_LINE {
            // Its start is enough to tell a row that is far too long from other text.
            let start = (0..=LONGEST_LINE).rev().find_map(|end| text.get(..end))?;
            text = start.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        }
        // One character is found faster than two, and most rows have no bar.
        if self.legend.is_none() && text.contains('|') && text.contains("W|") {
            return self.classify(&text.replace('W', "#")).filter(|row| row.marks.bar);
        }
        let first = self.symbols(text).next()?;
        let opens_count = self.legend.is_none() && matches!(first, '1'..='9' | '(');
        let starts_oddly = self.cell(first).is_none() && !opens_count;
        // A row may start with one stray symbol, unless that opens a comment or a string.
        let rest_is_cells = || self.symbols(text).skip(1).all(|it| self.cell(it).is_some());
        if starts_oddly && (";:'\"/".contains(first) || !rest_is_cells()) {
            return None;
        }

        let mut marks = Marks::default();
        let (mut walls, mut strays, mut letters, mut others) = (0, 0, 0, 0);
        let mut run_length_only = self.legend.is_none() && !starts_oddly && text.is_ascii();
        for symbol in self.symbols(text) {
            match self.cell(symbol) {
                Some(Cell::Wall) => walls += 1,
                Some(Cell::Floor) => marks.drawn_floor |= !symbol.is_whitespace(),
                Some(cell) => {
                    marks.player |= cell.has_player();
                    marks.piece |= cell != Cell::Player;
                    marks.xsb_box |= matches!(symbol, '$' | '*');
                    marks.letter_box |= matches!(symbol, 'o' | 'O') && self.legend.is_none();
                    letters += usize::from(symbol.is_alphabetic());
                    others += usize::from(cell != Cell::BoxOnGoal);
                }
                None => {
                    strays += 1;
                    marks.bar |= symbol == '|';
                    run_length_only &= matches!(symbol, '0'..='9' | '(' | ')' | '|');
                }
            }
        }
        marks.wall = walls > 0;
        if strays > 0 && run_length_only && self.is_run_length(text, marks) {
            (marks.run_length, strays) = (true, 0);
        }
        marks.bar &= marks.run_length;

        let role = if strays > 0 {
            marks.stray = true;
            let last = self.symbols(text).next_back().and_then(|symbol| self.cell(symbol));
            let opens_with_wall = self.cell(first) == Some(Cell::Wall);
            let walled = opens_with_wall && last == Some(Cell::Wall);
            // A top or bottom row, with a typo or the end of a string in it. No title is like that.
            let is_outer = walls >= 3
                && letters == 0
                && text
                    .split_whitespace()
                    .all(|word| self.symbols(word).any(|it| self.cell(it) == Some(Cell::Wall)))
                && (strays == 1
                    || opens_with_wall && strays < walls && !text.contains(char::is_alphanumeric));
            if is_outer {
                Role::Firm
            } else if walled || opens_with_wall && walls >= 2 || strays == 1 && walls > letters {
                Role::Inner
            } else {
                return None;
            }
        } else if marks.wall {
            Role::Firm
        } else if letters > 0 && self.legend.is_none() && !text.contains('O') {
            return None;
        } else if marks.piece && others == 0 {
            if text.len() >= 3 && text.bytes().all(|it| it == b'*') {
                Role::Stars
            } else {
                Role::Firm
            }
        } else if !marks.run_length && text.contains(['@', '$']) {
            Role::Firm
        } else if marks.run_length && !marks.bar && !marks.drawn_floor {
            // A numbered title, such as "12."
            return None;
        } else {
            Role::Inner
        };
        Some(Row { role, marks })
    }

    fn measure(&self, text: &str) -> Result<usize, Flaw> {
        let is_symbol =
            |byte| byte == b'|' || byte == b'W' || self.cell(char::from(byte)).is_some();
        rle::measure(text.as_bytes(), is_symbol, |_| false)
    }

    fn is_run_length(&self, text: &str, marks: Marks) -> bool {
        match self.measure(text) {
            // No encoder writes a count between blanks, as the title "### 12 ###" has it.
            Ok(_) => !text.split(' ').any(|word| word.parse::<u32>().is_ok()) || marks.bar,
            Err(Flaw::TooDeep(_)) => true,
            // A whole level with a slip in it should keep its number.
            Err(_) => marks.bar && marks.wall && marks.player,
        }
    }

    /// Adds the rows of a line to `board`, whose lines together hold `all`.
    pub fn read(&self, line: Line<'_>, row: Row, all: Marks, board: &mut Board) {
        let text = without_fence(line.text);
        if row.marks.run_length && all.run_length {
            return self.read_run_length(line.number, text, board);
        }
        for symbol in self.symbols(text) {
            let is_misplaced = matches!(symbol, 'o' | 'O') && all.letter_box && all.xsb_box;
            match self.cell(symbol).filter(|_| !is_misplaced) {
                _ if board.has_failed() => return,
                _ if symbol == '\t' => {
                    (board.column() % TAB_STOP..TAB_STOP).for_each(|_| board.push(Cell::Floor));
                }
                Some(cell) => board.push(cell),
                None => board.push_stray(line.number, symbol),
            }
        }
        board.end_row();
    }

    fn read_run_length(&self, line: usize, text: &str, board: &mut Board) {
        // Indentation belongs to the line, not to the first of its rows.
        let text = if text.trim_end_matches('|').contains('|') { text.trim_start() } else { text };
        let (indent, text) = text.split_at(text.len() - text.trim_start().len());
        match self.measure(text) {
            Ok(length) if length <= MAX_ROW * (MAX_SIDE + 1) => {}
            Ok(_) => return board.fail(line, ProblemKind::BoardPastLimit(InputLimit::Side)),
            Err(Flaw::TooDeep(_)) => {
                return board.fail(line, ProblemKind::BoardPastLimit(InputLimit::Depth));
            }
            Err(_) => return board.fail(line, ProblemKind::BadRunLength),
        }
        indent.chars().for_each(|_| board.push(Cell::Floor));
        let cells = rle::expand(text.as_bytes(), |byte| match byte {
            b'|' => Some(None),
            b'W' => Some(Some(Cell::Wall)),
            _ => self.cell(char::from(byte)).map(Some),
        });
        for row in cells.strip_suffix(&[None]).unwrap_or(&cells).split(Option::is_none) {
            board.extend(row.iter().flatten().copied());
            board.end_row();
        }
    }
}

/// Forums and chats let a fence share a line with the first or last row.
pub(super) fn without_fence(line: &str) -> &str {
    let mut text = line;
    if text.starts_with(['`', '[', '<']) {
        let tagged = ["[code]", "<pre>"].iter().find_map(|tag| plain::after_prefix(line, tag));
        text = tagged.unwrap_or(line).trim_start_matches('`');
    }
    if text.ends_with(['`', ']', '>']) {
        let tags = ["[/code]", "[/CODE]", "</pre>", "<br>", "<br/>", "<br />"];
        let tagged = tags.iter().find_map(|tag| text.strip_suffix(tag));
        text = tagged.unwrap_or(text).trim_end_matches('`').trim_end();
    }
    text
}

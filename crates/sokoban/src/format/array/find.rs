//! Finding the grids of a file: the arrays and strings of a program, or else bare lines.

use std::collections::HashMap;
use std::mem::take;

use super::grid::{Names, RawGrid};
use super::{rows, stated};
use crate::format::ReadError;
use crate::format::budget::{Budget, check_height};
use crate::format::lines::Lines;
use crate::format::source::{self, Token};
use crate::grid::Square;
use crate::pack::{Legend, plain};

/// The comment with which a file states its legend in the form of `--legend`.
pub(super) const LEGEND_KEY: &str = "Legend:";

#[derive(Default)]
pub(super) struct Found {
    pub grids: Vec<RawGrid>,
    pub names: Names,
    pub legend: Option<Legend>,
    budget: Budget,
}

pub(super) fn grids(text: &str) -> Result<Found, ReadError> {
    let mut finder = Finder::default();
    if ['{', '[', '(', '"', '\''].iter().any(|&mark| text.contains(mark)) {
        source::tokens(text).try_for_each(|(line, token)| finder.feed(line, token))?;
        finder.feed(usize::MAX, Token::Mark(';'))?;
    }
    let Finder { mut found, player_columns, player_rows, .. } = finder;
    let is_board = |grid: &RawGrid| grid.height.min(grid.width) >= 3 && grid.kinds(3).len() >= 3;
    if found.legend.is_none() && !found.grids.iter().any(is_board) {
        let in_source = take(&mut found.grids);
        found.add_bare(text)?;
        if found.grids.is_empty() {
            found.grids = in_source;
        }
    }
    if [player_rows.len(), player_columns.len()] == [found.grids.len(); 2] {
        let players = player_rows.into_iter().zip(player_columns);
        for (grid, (row, column)) in found.grids.iter_mut().zip(players) {
            grid.player = Some(Square::new(row, column));
        }
    }
    Ok(found)
}

impl Found {
    /// The line of text ahead of a grid is its title.
    fn add_bare(&mut self, text: &str) -> Result<(), ReadError> {
        let (mut grid, mut title) = (RawGrid::default(), "");
        for line in Lines::new(text) {
            if !self.add_line(&mut grid, line.number, line.text, &mut title)?
                && line.text.contains(char::is_alphanumeric)
                && !line.text.starts_with("```")
                && !is_size(line.text)
            {
                title = line.text.trim_start_matches([';', '/', '#', ' ']);
            }
        }
        self.end(&mut grid)
    }

    /// Whether the line is a row: of `grid`, or else of a new one, which takes the `title`.
    fn add_line(
        &mut self,
        grid: &mut RawGrid,
        number: usize,
        line: &str,
        title: &mut &str,
    ) -> Result<bool, ReadError> {
        if grid.height > 0 && rows::add(grid, number, line, &mut self.names) {
            if grid.symbols.starts_with(|first: char| first.is_ascii_digit()) {
                check_height(grid.height, grid.line)?;
            }
            if grid.height == 2 {
                grid.title = title_of(take(title));
            }
            return Ok(true);
        }
        self.end(grid)?;
        Ok(rows::add(grid, number, line, &mut self.names))
    }

    fn end(&mut self, grid: &mut RawGrid) -> Result<(), ReadError> {
        let mut grid = take(grid);
        if grid.height > usize::from(self.legend.is_none()) {
            if grid.is_drawn {
                grid.squeeze();
            }
            self.budget.hold(grid.symbols.capacity() + grid.title.len())?;
            self.budget.push(&mut self.grids, grid)?;
        }
        Ok(())
    }
}

/// Whether a line is two numbers, such as many files have above a grid.
fn is_size(line: &str) -> bool {
    line.split_once(' ')
        .is_some_and(|it| it.0.parse::<u16>().is_ok() && it.1.parse::<u16>().is_ok())
}

/// A long comment explains the program, and a legend explains the cells. Neither is a title.
fn title_of(comment: &str) -> String {
    let is_title = !comment.contains(['\n', '\r']) && !stated::is_legend(comment);
    if is_title { plain::line(comment) } else { String::new() }
}

/// The values of a bracketed list, each with its line.
type List = Vec<(usize, char)>;

/// Reads source code. A list of values is a row, or a whole grid if it is laid out as one, or a
/// single cell if it is as short as `['W']` and `{Box, true}`.
#[derive(Default)]
struct Finder<'a> {
    found: Found,
    /// The grid in progress that is made of lists.
    grid: RawGrid,
    /// The one that is made of strings, and the line of its last.
    strings: (RawGrid, usize),
    /// The innermost open list, while it holds nothing but values, and the list around it.
    list: Option<List>,
    outer: Option<List>,
    /// The last comment or `name`, which may be the title of the next grid.
    title: &'a str,
    /// How many sizes the statement in progress has, and the last: 2 and 6 in `int map[5][6]`.
    sizes: (usize, Option<usize>),
    /// The width of the open list if it holds several rows, as the source gives it.
    flat_width: Option<usize>,
    constants: HashMap<&'a str, usize>,
    player_rows: Vec<usize>,
    player_columns: Vec<usize>,
    /// The line of the last mention of the player, for `player: {x: 1, y: 2}`.
    player_line: Option<usize>,
    /// The last three tokens, the newest first.
    recent: [Option<Token<'a>>; 3],
}

impl<'a> Finder<'a> {
    fn feed(&mut self, line: usize, token: Token<'a>) -> Result<(), ReadError> {
        match token {
            Token::Comment(comment) => {
                self.note(comment.trim());
                return Ok(());
            }
            Token::Mark(bracket @ ('{' | '[' | '(')) => self.open(bracket, line),
            Token::Mark(bracket @ ('}' | ']' | ')')) => self.close(bracket)?,
            Token::Mark(',' | '-' | '+' | '!' | '\\') => {}
            // The last part of `Tile.WALL` or `Tile::Wall` is the name.
            Token::Mark('.') => drop(self.list.as_mut().and_then(Vec::pop)),
            Token::Word(word) => {
                self.remember(line, word);
                match self.recent[0] {
                    Some(Token::Mark('-')) => self.push(line, &format!("-{word}"))?,
                    _ => self.push(line, word)?,
                }
            }
            Token::Quoted(text) => self.string(line, text)?,
            Token::Mark(mark) => {
                self.list = None;
                self.found.end(&mut self.grid)?;
                if mark == ';' && self.strings.0.height == 0 {
                    self.title = "";
                }
                if mark == ';' {
                    self.sizes = (0, None);
                }
            }
        }
        if line > self.strings.1 + 2 && self.strings.0.height > 0 {
            self.found.end(&mut self.strings.0)?;
        }
        self.recent = [Some(token), self.recent[0], self.recent[1]];
        Ok(())
    }

    fn note(&mut self, comment: &'a str) {
        let stated = comment.strip_prefix(LEGEND_KEY).and_then(|text| text.trim().parse().ok());
        if stated.is_some() && self.found.legend.is_none() {
            self.found.legend = stated;
        } else if self.grid.height == 0 && self.strings.0.height == 0 {
            self.title = comment;
        }
    }

    /// The name that the next token is the value of: `#define WIDTH 8`, `WIDTH = 8`, `"width": 8`.
    fn key(&self) -> Option<&'a str> {
        match self.recent {
            [Some(Token::Word(name)), Some(Token::Word("define")), _]
            | [Some(Token::Mark('=' | ':')), Some(Token::Word(name) | Token::Quoted(name)), _] => {
                Some(name)
            }
            _ => None,
        }
    }

    fn remember(&mut self, line: usize, word: &str) {
        let Some((key, Ok(value))) = self.key().map(|key| (key, word.parse())) else { return };
        // Plenty for any program, and a bound on memory.
        if self.constants.len() < 10_000 {
            self.constants.insert(key, value);
        }
        let key = key.to_ascii_lowercase().replace('_', "");
        let is_near = self.player_line.is_some_and(|mention| line <= mention + 2);
        match key.strip_prefix("player").or(is_near.then_some(&key)) {
            Some("x" | "col" | "column") => self.player_columns.push(value),
            Some("y" | "row") => self.player_rows.push(value),
            _ => {}
        }
    }

    fn push(&mut self, line: usize, word: &str) -> Result<(), ReadError> {
        let Some(list) = &mut self.list else { return Ok(()) };
        list.push((line, self.found.names.symbol(word)));
        check_height(list.len(), list[0].0)
    }

    fn string(&mut self, line: usize, quoted: &'a str) -> Result<(), ReadError> {
        if matches!(self.key(), Some("name" | "title")) {
            self.title = quoted;
        }
        if quoted.len() < 3 {
            return self.push(line, quoted);
        }
        self.found.budget.hold(quoted.len())?;
        let text = source::unescape(quoted);
        let (grid, last_line) = &mut self.strings;
        if line > *last_line + 2 {
            self.found.end(grid)?;
        }
        let mut is_row = false;
        for row in text.lines() {
            is_row |= self.found.add_line(grid, line, row, &mut self.title)?;
        }
        *last_line = line;
        // A string that holds a whole level.
        if text.lines().nth(2).is_some() {
            self.found.end(grid)?;
        }
        if is_row {
            self.list = None;
        }
        self.push(line, &text)
    }

    fn open(&mut self, bracket: char, line: usize) {
        let constant = |name| self.constants.get(name).copied();
        self.flat_width = match self.sizes {
            // Elsewhere than in C, and with one size, this is an index: `levels[3] = [...]`.
            (2.., width) if bracket == '{' => width,
            _ => self.key().and_then(|_| constant("width").or(constant("cols"))),
        };
        if self.key().is_some_and(|key| key.to_ascii_lowercase().starts_with("player")) {
            self.player_line = Some(line);
        }
        self.outer = self.list.replace(Vec::new());
    }

    fn close(&mut self, bracket: char) -> Result<(), ReadError> {
        let list = self.list.take().unwrap_or_default();
        self.player_line = None;
        if bracket != ')' && matches!(self.recent[0], Some(Token::Quoted(_) | Token::Mark(','))) {
            self.found.end(&mut self.strings.0)?;
        }
        match (&list[..], self.recent) {
            (_, [Some(Token::Mark('[')), ..]) => {}
            (_, [Some(Token::Word(size)), Some(Token::Mark('[')), _]) => {
                let size = size.parse().ok().or_else(|| self.constants.get(size).copied());
                self.sizes = (self.sizes.0 + 1, size);
            }
            ([], _) => self.found.end(&mut self.grid)?,
            ([(line, _)] | [(line, _), _], _) => {
                let names = &self.found.names;
                let word = |it: &(_, char)| names.word(it.1).map_or(it.1.into(), str::to_owned);
                let cell = list.iter().map(word).collect::<Vec<String>>().join("_");
                self.list = self.outer.take();
                self.push(*line, &cell)?;
            }
            _ => self.add_list(&list)?,
        }
        Ok(())
    }

    fn add_list(&mut self, list: &[(usize, char)]) -> Result<(), ReadError> {
        let is_first = self.grid.height == 0;
        if is_first {
            self.grid.title = title_of(take(&mut self.title));
        }
        let width = self.width_of(list).filter(|_| is_first);
        for row in list.chunks(width.unwrap_or(list.len())) {
            self.grid.add_row(row[0].0, row.iter().map(|it| it.1));
        }
        check_height(self.grid.height, self.grid.line)?;
        if width.is_some() { self.found.end(&mut self.grid) } else { Ok(()) }
    }

    /// The width of a list that holds several rows: as declared, or else by its lines.
    fn width_of(&self, list: &[(usize, char)]) -> Option<usize> {
        let lines: Vec<usize> = list.chunk_by(|a, b| a.0 == b.0).map(<[_]>::len).collect();
        let is_even = lines.len() >= 3 && lines[0] >= 3 && lines.iter().all(|&it| it == lines[0]);
        let declared = self.flat_width.filter(|&width| width >= 3 && list.len() / 3 >= width);
        declared.or(is_even.then_some(lines[0]))
    }
}

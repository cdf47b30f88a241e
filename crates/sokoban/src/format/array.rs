//! `array`: grids of digits, bare or as the arrays of a program.

use std::collections::HashMap;
use std::fmt::Write;

use super::board::{MAX_ROW, full_rows, narrow};
use super::budget::{Budget, check_height};
use super::digits::{self, RawGrid, digit_row};
use super::lines::Lines;
use super::source::{self, Token};
use super::{ReadError, WriteError};

use crate::pack::{Format, Legend, Pack, plain};

/// The comment with which a file states its own legend.
const LEGEND_KEY: &str = "Legend:";

pub(super) fn read(text: &str, legend: Option<&Legend>) -> Result<Pack, ReadError> {
    let mut finder = Finder::default();
    if text.contains('{') || text.contains('[') {
        for (line, token) in source::tokens(text) {
            finder.feed(line, token);
            check_height(finder.grid.height, finder.grid.line)?;
            if let Some(list @ [(first, _), ..]) = finder.list.as_deref() {
                check_height(list.len(), *first)?;
            }
        }
        finder.end_grid();
    }
    let mut grids = finder.grids;
    if grids.is_empty() {
        grids = bare_grids(text)?;
    }
    let stated = legend.cloned().or(finder.legend);
    if stated.is_none() {
        // A program's other tables: steps, an empty work area, a font.
        grids.retain(|grid| grid.is_too_large() || grid.height.min(grid.width) >= 3);
        grids.retain(|grid| grid.is_too_large() || grid.variety() > 1);
    }
    let first = grids.first().ok_or(ReadError::NoLevels)?;

    let mut pack = Pack { format: Some(Format::Array), ..Pack::default() };
    let legend = match stated {
        Some(legend) => legend,
        None if first.is_numeric() => pack.legend.insert(digits::choose_legend(&grids)?).clone(),
        None => Legend::known(["-_", "#", "@p", "$o", ".", "*O", "+P"]),
    };
    let mut budget = Budget::default();
    for grid in &grids {
        pack.entries.push(grid.to_entry(&legend, &mut budget)?);
    }
    Ok(pack)
}

/// Runs of lines that hold only digits. The line of text ahead of one is its title.
fn bare_grids(text: &str) -> Result<Vec<RawGrid>, ReadError> {
    let mut grids = Vec::new();
    let mut grid = RawGrid::default();
    let mut title = "";
    let mut lines = Lines::new(text);
    while let Some(line) = lines.next() {
        // A row with a typo stays in its grid, which would otherwise pass for a smaller one.
        let belongs = |row: &Vec<char>| {
            let next_width =
                || lines.clone().next().and_then(|it| fields(it.text)).map(|it| it.len());
            let width = if grid.height > 0 { Some(grid.width) } else { next_width() };
            width == Some(row.len()) || !row.iter().any(is_typo)
        };
        if let Some(row) = fields(line.text).filter(belongs) {
            if grid.height == 0 {
                grid.title = plain::line(std::mem::take(&mut title));
            }
            grid.add_row(line.number, row.into_iter());
            check_height(grid.height, grid.line)?;
            continue;
        }
        if grid.height > 0 {
            grids.extend(Some(std::mem::take(&mut grid)).filter(|grid| grid.height > 1));
        }
        if line.text.contains(char::is_alphanumeric) && !line.text.starts_with("```") {
            title = line.text.trim_start_matches([';', '/', '#', ' ']);
        }
    }
    grids.extend((grid.height > 0).then_some(grid));
    Ok(grids)
}

fn is_typo(symbol: &char) -> bool {
    !symbol.is_ascii_digit() && *symbol != ' '
}

/// The cells of a line of digits with at most one typo. An empty field of a table is a space.
fn fields(line: &str) -> Option<Vec<char>> {
    // Rows cut out of a program keep their brackets, and spreadsheets add quotes.
    let is_wrapping = |symbol: char| symbol.is_whitespace() || "{}[]\"".contains(symbol);
    let row = line.trim_end_matches([',', ';']).trim_matches(is_wrapping);
    if !row.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let cell = |field: &str| {
        let mut symbols = field.trim_matches(is_wrapping).chars().filter_map(narrow);
        symbols.next().map_or(' ', |first| if symbols.next().is_none() { first } else { '?' })
    };
    let cells: Vec<char> = if row.contains([',', ';']) {
        row.split([',', ';']).take(MAX_ROW).map(cell).collect()
    } else {
        row.chars().filter_map(narrow).filter(|it| !it.is_whitespace()).take(MAX_ROW).collect()
    };
    (cells.len() >= 3 && cells.iter().filter(|it| is_typo(it)).count() <= 1).then_some(cells)
}

/// Finds bracketed lists of values: short ones are the rows of a grid, a long one is a whole grid.
#[derive(Default)]
struct Finder<'a> {
    grids: Vec<RawGrid>,
    legend: Option<Legend>,
    /// The rows so far of the grid in progress.
    grid: RawGrid,
    /// The innermost open list, with the line of each value, while it holds nothing but values.
    list: Option<Vec<(usize, char)>>,
    /// The last comment that may be the title of the next grid.
    comment: &'a str,
    /// The last size in square brackets, which is the width of a flat list.
    width: Option<usize>,
    constants: HashMap<&'a str, usize>,
    /// The last three tokens, the newest first.
    recent: [Option<Token<'a>>; 3],
}

impl<'a> Finder<'a> {
    fn feed(&mut self, line: usize, token: Token<'a>) {
        match token {
            Token::Comment(comment) => return self.note(comment),
            Token::Mark('{' | '[') => self.list = Some(Vec::new()),
            Token::Mark('}' | ']') => self.close(token),
            Token::Mark(',') => {}
            Token::Word(word) if word.starts_with(|first: char| first.is_ascii_digit()) => {
                self.remember_constant(word);
                self.push(line, word.parse().ok().and_then(|it| char::from_digit(it, 10)));
            }
            Token::Word(_) if self.list.is_some() && self.grid.height > 0 => self.push(line, None),
            Token::Mark('-') if self.list.is_some() => {}
            Token::Quoted(text) if text.chars().count() == 1 => {
                self.push(line, text.chars().next())
            }
            Token::Quoted(text) if text.len() > 2 && digit_row(text).is_some() => {
                self.list = None;
                self.add_row(line, digit_row(text).into_iter().flatten());
            }
            _ => {
                self.list = None;
                self.end_grid();
                if token == Token::Mark(';') {
                    self.comment = "";
                }
            }
        }
        self.recent.rotate_right(1);
        self.recent[0] = Some(token);
    }

    fn note(&mut self, comment: &'a str) {
        let comment = comment.trim();
        let stated = comment.strip_prefix(LEGEND_KEY).and_then(|text| text.trim().parse().ok());
        if stated.is_some() && self.legend.is_none() {
            self.legend = stated;
        } else if self.grid.height == 0 {
            self.comment = comment;
        }
    }

    /// Takes in `#define WIDTH 8` and `WIDTH = 8`.
    fn remember_constant(&mut self, number: &str) {
        if let [Some(Token::Word(name)), Some(Token::Word("define")), _]
        | [Some(Token::Mark('=')), Some(Token::Word(name)), _] = self.recent
            && let Ok(value) = number.parse()
        {
            self.constants.insert(name, value);
        }
    }

    fn push(&mut self, line: usize, symbol: Option<char>) {
        let negative = self.recent[0] == Some(Token::Mark('-'));
        if let Some(list) = &mut self.list {
            // A value that is not one digit is in no legend.
            list.push((line, symbol.filter(|_| !negative).unwrap_or('?')));
        }
    }

    fn close(&mut self, bracket: Token<'a>) {
        let list = self.list.take().unwrap_or_default();
        if bracket == Token::Mark(']')
            && let [Some(Token::Word(size)), Some(Token::Mark('[')), _] = self.recent
            && self.grid.height == 0
        {
            self.width = size.parse().ok().or_else(|| self.constants.get(size).copied());
            return;
        }
        let Some(&(line, _)) = list.first() else { return self.end_grid() };
        let symbols = |row: &[(usize, char)]| row.iter().map(|it| it.1).collect::<Vec<_>>();
        match self.flat_width(&list) {
            Some(width) => {
                list.chunks(width).for_each(|row| self.add_row(row[0].0, symbols(row).into_iter()));
                self.end_grid();
            }
            None => self.add_row(line, symbols(&list).into_iter()),
        }
    }

    /// The width of a list that holds several rows, by its lines or else by its declaration.
    fn flat_width(&self, list: &[(usize, char)]) -> Option<usize> {
        let lines: Vec<usize> = list.chunk_by(|a, b| a.0 == b.0).map(<[_]>::len).collect();
        let declared = self.width.filter(|&width| width >= 3 && list.len() >= 3 * width.min(999));
        let even = lines.len() >= 3 && lines[0] >= 3 && lines.iter().all(|&it| it == lines[0]);
        let is_row = self.grid.height > 0 || self.width == Some(list.len()) && !even;
        if is_row { None } else { declared.or(even.then_some(lines[0])) }
    }

    fn add_row(&mut self, line: usize, symbols: impl Iterator<Item = char>) {
        if self.grid.height == 0 {
            // A long comment explains the program; it is no title.
            let comment = std::mem::take(&mut self.comment);
            if !comment.contains(['\n', '\r']) {
                self.grid.title = plain::line(comment);
            }
        }
        self.grid.add_row(line, symbols);
    }

    fn end_grid(&mut self) {
        if self.grid.height > 0 {
            let grid = std::mem::take(&mut self.grid);
            if grid.height > 1 || self.legend.is_some() {
                self.grids.push(grid);
            }
        }
    }
}

pub(super) fn write(pack: &Pack) -> Result<String, WriteError> {
    let legend = Legend::known(["0", "1", "2", "3", "4", "7", "6"]);
    let mut file = format!("// {LEGEND_KEY} {legend}\n");
    for (index, entry) in pack.entries.iter().enumerate() {
        WriteError::check(index, entry, Format::Array)?;
        let (draft, title) = (entry.draft(), entry.title());
        // A last backslash, or its trigraph, would pull the next line into a `//` comment.
        let _ = if title.ends_with('\\') || title.ends_with("??/") {
            writeln!(file, "\n/* {} */", title.replace("*/", "* /"))
        } else {
            writeln!(file, "\n// {title}")
        };
        let _ =
            writeln!(file, "int level_{}[{}][{}] = {{", index + 1, draft.height(), draft.width());
        for row in full_rows(draft) {
            let digits: Vec<_> = row.filter_map(|it| legend.symbol(it)).map(String::from).collect();
            let _ = writeln!(file, "    {{{}}},", digits.join(", "));
        }
        file.push_str("};\n");
    }
    Ok(file)
}

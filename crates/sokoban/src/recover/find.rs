//! Finding the grids of a file, and what stands beside them: titles, and the player's place.
//!
//! Programs, JSON and XML all come down to scopes within scopes. A scope of values is a row, or a
//! whole grid if it is laid out as one, or a single cell if it is as short as `['W']`.

use std::mem::take;

use compact_str::CompactString;

use super::grid::{Names, SymbolGrid, whole};
use super::rows::{MOST_CELLS, Rows};
use super::{data, source, stated};
use crate::draft::Cell;
use crate::format::ReadError;
use crate::format::lines::Lines;
use crate::format::tally::check_count;
use crate::grid::Square;

/// Scopes that are nested deeper count as one.
const MOST_SCOPES: usize = 64;

/// What a file holds.
pub(super) struct Survey {
    pub grids: Vec<SymbolGrid>,
    pub names: Names,
    /// Whether the grids are lines of the file itself.
    pub is_bare: bool,
    /// The first line that gives a wall, a box or a goal as two numbers.
    pub coordinates: Option<usize>,
}

pub(super) fn survey(text: &str) -> Result<Survey, ReadError> {
    type Syntax = fn(&str, &mut Finder) -> Result<(), ReadError>;
    let start = text.trim_start();
    let syntaxes: [(bool, Syntax); 3] = [
        (start.starts_with(['{', '[']), data::read_json),
        (start.starts_with('<') && !text.contains("<script"), data::read_xml),
        (text.contains(['{', '[', '(', '"', '\'', '`']), source::read),
    ];
    let mut parsed = None;
    for (_, read) in syntaxes.into_iter().filter(|it| it.0) {
        let mut finder = Finder::default();
        match read(text, &mut finder) {
            Err(ReadError::NoLevels) => continue,
            result => result?,
        }
        parsed = Some(finder.finish()?);
        break;
    }
    let has_board = |it: &Survey| it.grids.iter().any(|grid| grid.kinds().len() >= 3);
    if let Some(survey) = parsed.take_if(|it| has_board(it)) {
        return Ok(survey);
    }
    let mut rows = Rows::default();
    // A string that was pasted without its quotes.
    let unescaped = text.contains("\\n").then(|| source::unescape(text));
    for line in Lines::new(unescaped.as_deref().unwrap_or(text)) {
        let setting = line.text.split_once('=').filter(|it| {
            it.0.starts_with(char::is_lowercase) && it.0.chars().all(char::is_alphanumeric)
        });
        rows.add_line(line.number, setting.map_or(line.text, |it| it.1), true)?;
    }
    rows.end()?;
    let coordinates = parsed.as_ref().and_then(|it| it.coordinates);
    let bare = Survey { grids: rows.grids, names: rows.names, is_bare: true, coordinates };
    Ok(parsed.filter(|it| !it.grids.is_empty() && !has_board(&bare)).unwrap_or(bare))
}

#[derive(Clone, Copy)]
pub(super) enum Event<'a> {
    Open,
    Close,
    /// The name of the value or scope that follows.
    Key(&'a str),
    /// The name of the scope that follows, which is an item like any other: `Row(`, `<row>`.
    Call(&'a str),
    /// A number or a name.
    Word(&'a str),
    /// A string, decoded.
    Text(&'a str),
    Comment(&'a str),
    /// Any other sign of a program.
    Break,
}

#[derive(Default)]
struct Scope {
    /// The cell that it, or else the scope around it, is named for.
    subject: Option<Cell>,
    /// Whether it is named as a title is.
    is_title: bool,
    /// Its values, each with its line.
    cells: Vec<(usize, char)>,
    /// Whether it holds anything but values, and whether some of those have names.
    is_mixed: bool,
    has_keys: bool,
    /// How many rows and grids had been found when it opened.
    rows: usize,
    grids: usize,
    /// Whether it gave a title that waits for its grid.
    has_title: bool,
}

#[derive(Default)]
pub(super) struct Finder {
    rows: Rows,
    scope: Scope,
    outer: Vec<Scope>,
    /// How many open scopes are past [`MOST_SCOPES`].
    ignored: usize,
    key: Option<CompactString>,
    /// Whether a statement or a named value has begun since the last row.
    is_interrupted: bool,
    /// The line of the last event that was no comment, and whether a grid had just closed there.
    last: (usize, bool),
    /// The rows and the columns that the player is given, each with the other if it may be that.
    places: [Vec<[usize; 2]>; 2],
    coordinates: Option<usize>,
}

impl Finder {
    pub fn feed(&mut self, line: usize, event: Event<'_>) -> Result<(), ReadError> {
        let (key, grids) = (self.key.take(), self.rows.grids.len());
        match event {
            Event::Comment(comment) => {
                self.key = key;
                self.comment(line, comment);
                return Ok(());
            }
            Event::Key(name) | Event::Call(name) => {
                self.is_interrupted |= matches!(event, Event::Key(_));
                // `boxes = listOf(` is about boxes.
                self.key = key.filter(|it| stated::cell_named(it).is_some()).or(Some(name.into()));
            }
            Event::Open if self.outer.len() == MOST_SCOPES => self.ignored += 1,
            Event::Open => {
                let scope = Scope {
                    subject: key.as_deref().and_then(stated::cell_named).or(self.scope.subject),
                    is_title: key.as_deref().is_some_and(is_title_key),
                    rows: self.rows.count,
                    grids,
                    ..Scope::default()
                };
                self.outer.push(std::mem::replace(&mut self.scope, scope));
            }
            Event::Close if self.ignored > 0 => self.ignored -= 1,
            Event::Close => self.close(line)?,
            Event::Word(word) => self.value(line, key.as_deref(), word),
            Event::Text(text) => self.text(line, key.as_deref(), text)?,
            Event::Break => (self.scope.is_mixed, self.is_interrupted) = (true, true),
        }
        self.places.iter().try_for_each(|places| check_count(places.len()))?;
        let is_closing = matches!(event, Event::Close | Event::Break) && self.last == (line, true);
        self.last = (line, is_closing || self.rows.grids.len() > grids && self.rows.is_idle());
        Ok(())
    }

    /// A comment is the title of the grid that ends on its line, or else of the next.
    fn comment(&mut self, line: usize, comment: &str) {
        // One behind a statement is about that.
        let is_aside = self.last.0 == line
            && (self.outer.is_empty() || self.scope.is_mixed && self.scope.rows == self.rows.count);
        let is_title = !comment.contains(['\n', '\r'])
            && !stated::is_legend(comment)
            && !comment.starts_with("include");
        let comment = if is_title { comment.trim_matches(['/', '*', '-', '=', ' ']) } else { "" };
        let is_idle = self.rows.height() <= usize::from(self.is_interrupted);
        match self.rows.grids.last_mut().filter(|_| self.last == (line, true)) {
            Some(grid) => grid.title = comment.to_owned(),
            None if is_idle && !is_aside && !self.scope.has_title => {
                self.rows.offer_title(line + 4, comment)
            }
            None => {}
        }
    }

    fn value(&mut self, line: usize, key: Option<&str>, word: &str) {
        self.scope.has_keys |= key.is_some();
        if let Some((key, number)) = key.zip(whole(word).parse().ok()) {
            self.coordinate(line, key, number);
        }
        self.scope.is_mixed |= self.scope.cells.len() > MOST_CELLS;
        if !self.scope.is_mixed && !self.outer.is_empty() {
            self.scope.cells.push((line, self.rows.names.symbol(word)));
        }
    }

    /// Notes `playerX = 1`, or the `x: 1` of a player or a box.
    fn coordinate(&mut self, line: usize, key: &str, number: usize) {
        let name = key.to_ascii_lowercase().replace(['_', '.'], "");
        let Some((owner, axis)) = [("x", 1), ("col", 1), ("column", 1), ("y", 0), ("row", 0)]
            .into_iter()
            .find_map(|(end, axis)| Some((name.strip_suffix(end)?, axis)))
        else {
            return;
        };
        match if owner.is_empty() { self.scope.subject } else { stated::cell_named(owner) } {
            Some(Cell::Player) => self.places[axis].push([number; 2]),
            Some(Cell::Box | Cell::Goal | Cell::Wall) => _ = self.coordinates.get_or_insert(line),
            _ => {}
        }
    }

    fn text(&mut self, line: usize, key: Option<&str>, text: &str) -> Result<(), ReadError> {
        if key.map_or(self.scope.is_title, is_title_key) {
            // In `<name>One</name>` it is the scope around that has the name.
            let is_inner = key.is_none();
            let scope = self.outer.last_mut().filter(|_| is_inner).unwrap_or(&mut self.scope);
            let is_after = scope.grids + 1 == self.rows.grids.len() && !scope.has_title;
            scope.has_title = true;
            match self.rows.grids.last_mut().filter(|_| is_after) {
                Some(grid) => grid.title = text.to_owned(),
                None => self.rows.offer_title(usize::MAX, text),
            }
            return Ok(());
        }
        if text.chars().nth(2).is_some()
            && self.rows.add_string(
                line,
                text,
                key.is_none()
                    && !self.scope.has_title
                    && !self.outer.is_empty()
                    && !text.contains(['/', '\n']),
            )?
        {
            self.scope.is_mixed = true;
        } else if text.is_empty() && self.scope.rows < self.rows.count {
            self.rows.end()?;
        }
        self.value(line, key, text);
        Ok(())
    }

    fn close(&mut self, line: usize) -> Result<(), ReadError> {
        let Some(outer) = self.outer.pop() else { return Ok(()) };
        let scope = std::mem::replace(&mut self.scope, outer);
        let rows = self.rows.count - scope.rows;
        if rows >= 2 {
            self.rows.end()?;
        }
        // A title goes no further than its scope.
        if scope.has_title {
            self.rows.offer_title(0, "");
        }
        match &scope.cells[..] {
            _ if rows > 0 || scope.is_mixed => self.scope.is_mixed = true,
            [] => {}
            [_] | [_, _] => {
                let words: Vec<String> =
                    scope.cells.iter().map(|it| self.rows.names.text(it.1)).collect();
                if let ([Ok(one), Ok(other)], false) =
                    (&words.iter().map(|it| it.parse()).collect::<Vec<_>>()[..], scope.has_keys)
                {
                    self.pair(line, scope.subject, [*one, *other]);
                }
                self.value(line, None, &words.join("_"));
            }
            _ if scope.has_keys => self.scope.is_mixed = true,
            cells => {
                let is_loose = take(&mut self.is_interrupted) || self.outer.is_empty();
                self.rows.add_list(cells, line, is_loose)?;
                self.scope.is_mixed = true;
            }
        }
        Ok(())
    }

    fn pair(&mut self, line: usize, subject: Option<Cell>, [one, other]: [usize; 2]) {
        match subject {
            Some(Cell::Player) => {
                self.places[0].push([one, other]);
                self.places[1].push([other, one]);
            }
            Some(Cell::Box | Cell::Goal | Cell::Wall) => _ = self.coordinates.get_or_insert(line),
            _ => {}
        }
    }

    fn finish(mut self) -> Result<Survey, ReadError> {
        self.rows.end()?;
        let (Rows { mut grids, names, .. }, [rows, columns]) = (self.rows, self.places);
        if [rows.len(), columns.len()] == [grids.len(); 2] {
            for (grid, (row, column)) in grids.iter_mut().zip(rows.into_iter().zip(columns)) {
                grid.player = Some([0, 1].map(|order| Square::new(row[order], column[order])));
            }
        }
        Ok(Survey { grids, names, is_bare: false, coordinates: self.coordinates })
    }
}

fn is_title_key(key: &str) -> bool {
    let key = key.to_lowercase().replace(['_', ' '], "");
    ["name", "title", "nom", "nombre", "名称", "标题"].contains(&key.trim_start_matches("level"))
}

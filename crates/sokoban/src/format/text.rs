//! Plain text: XSB, .sok, run-length boards, Boxoban and `letters` are all read here.
//!
//! `row` tells rows from other lines, `scan` finds the boards and move lists, and `label` shares
//! out the text between them, which `gap` has cut into paragraphs.

mod gap;
mod label;
mod row;
mod run;
mod scan;
mod write;

pub(super) use write::{Writer, write};

use super::board::Board;
use super::budget::Budget;
use super::lines::Lines;
use super::source::{self, Token};
use super::{ReadError, ReadOptions};
use crate::draft::MAX_SIDE;
use crate::pack::{Entry, Format, Legend, Pack};
use row::Alphabet;

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Pack, ReadError> {
    read_in(text, options.legend.as_ref())
}

pub(super) fn read_in(text: &str, legend: Option<&Legend>) -> Result<Pack, ReadError> {
    if !may_have_board(text, legend) {
        return Err(ReadError::NoLevels);
    }
    let scan = scan::scan(Lines::new(text), &Alphabet::new(legend))?;
    label::label(scan)
}

/// Every board has a wall, or a box in its place. This spares a pass over files of digits.
fn may_have_board(text: &str, legend: Option<&Legend>) -> bool {
    legend.is_some() || text.contains('#') || text.contains('*') || text.contains('＃')
}

/// Whether a line could be taken for part of a board.
pub(super) fn is_row(line: &str) -> bool {
    Alphabet::new(None).classify(line).is_some()
}

/// Reads boards that are string literals: one with `\n` escapes, or a list with one for each row.
pub(super) fn read_strings(text: &str, options: &ReadOptions) -> Result<Pack, ReadError> {
    let legend = options.legend.as_ref();
    let has_strings = text.contains('"') || text.contains('\'') || text.contains("\\n");
    if !has_strings || !may_have_board(text, legend) {
        return Err(ReadError::NoLevels);
    }
    let alphabet = Alphabet::new(legend);
    let mut budget = Budget::default();
    let mut pack = Pack { format: Some(Format::Xsb), ..Pack::default() };
    let mut flush = |(line, rows): &mut (usize, String)| {
        let mut lines = Lines::starting_at(rows, *line);
        while !lines.rest().is_empty() {
            let boards = run::read(&mut lines, &alphabet, &mut budget)?;
            boards.into_iter().try_for_each(|board| budget.push(&mut pack.entries, board.entry))?;
        }
        rows.clear();
        Ok(())
    };
    // The strings may be nearly all of the text, and are copied twice.
    Budget::default().hold(2 * text.len())?;
    let mut pending = (1, String::new());
    let mut has_escapes = false;
    for (line, token) in source::tokens(text) {
        match token {
            Token::Quoted(quoted) => {
                let literal = source::unescape(quoted);
                if pending.1.is_empty() {
                    pending.0 = line;
                    has_escapes = false;
                }
                pending.1.push_str(&literal);
                has_escapes |= literal.trim_end_matches('\n').contains('\n');
                if !literal.ends_with('\n') {
                    pending.1.push('\n');
                }
            }
            // A comma parts rows, or else levels if a string holds several rows.
            Token::Mark(',') if has_escapes => flush(&mut pending)?,
            Token::Mark(',' | '+' | '\\') | Token::Comment(_) => {}
            _ => flush(&mut pending)?,
        }
    }
    flush(&mut pending)?;
    if pack.entries.is_empty() && text.contains("\\n") {
        return read_in(&source::unescape(text), legend);
    }
    Ok(pack)
}

/// The last resort: a blank line after every row, or one lone row.
pub(super) fn read_loose(text: &str, options: &ReadOptions) -> Result<Pack, ReadError> {
    let alphabet = Alphabet::new(options.legend.as_ref());
    if !may_have_board(text, options.legend.as_ref())
        || !Lines::new(text).any(|line| alphabet.classify(line.text).is_some())
    {
        return Err(ReadError::NoLevels);
    }
    let pack = label::label(scan::scan(Lines::double_spaced(text), &alphabet)?)?;
    if pack.entries.iter().any(Entry::is_playable) { Ok(pack) } else { lone_row(text, &alphabet) }
}

/// Takes a lone row for a level if it is the whole text; else names a limit that a row is past.
fn lone_row(text: &str, alphabet: &Alphabet<'_>) -> Result<Pack, ReadError> {
    let is_alone = Lines::new(text).filter(|line| !line.text.is_empty()).nth(1).is_none();
    let mut budget = Budget::default();
    for line in Lines::new(text) {
        let Some(row) = alphabet.classify(line.text).filter(|row| row.marks.wall) else { continue };
        let is_level = is_alone && row.marks.player && row.marks.piece;
        if !row.marks.stray && (is_level || row.marks.run_length || line.text.len() > MAX_SIDE) {
            let mut board = Board::new(line.number);
            alphabet.read(line, row, row.marks, &mut board);
            let entry = board.finish(row.marks.drawn_floor, &mut budget)?;
            if is_level || entry.fatal_flaw().is_some() {
                return Ok(Pack { format: Some(Format::Xsb), ..Pack::new([entry]) });
            }
        }
    }
    Err(ReadError::NoLevels)
}

//! Plain text: XSB, .sok, run-length boards, Boxoban and `letters` are all read here.
//!
//! `row` tells rows from other lines, `scan` finds the boards and move lists, and `label` shares
//! out the text between them, which `gap` has cut into paragraphs.

mod diagnose;
mod gap;
mod label;
mod row;
mod run;
mod scan;
mod write;

pub(super) use write::{Writer, write};

use super::ReadError;
use super::budget::Budget;
use super::lines::Lines;
use super::source::{self, Token};
use crate::pack::{Entry, Format, Legend, Pack};
use row::Alphabet;

pub(super) fn read(text: &str, legend: Option<&Legend>) -> Result<Pack, ReadError> {
    // Every board has a wall or a box in its place. This spares a pass over files of digits.
    if legend.is_none() && !text.contains('#') && !text.contains('*') && !text.contains('＃') {
        return Err(ReadError::NoLevels);
    }
    let scan = scan::scan(Lines::new(text), &Alphabet::new(legend))?;
    Ok(label::label(scan))
}

/// Whether a line could be taken for part of a board.
pub(super) fn is_row(line: &str) -> bool {
    Alphabet::new(None).classify(line).is_some()
}

/// Reads boards that are string literals: one with `\n` escapes, or a list with one for each row.
pub(super) fn read_strings(text: &str, legend: Option<&Legend>) -> Result<Pack, ReadError> {
    if !text.contains('"') && !text.contains('\'') && !text.contains("\\n") {
        return Err(ReadError::NoLevels);
    }
    let alphabet = Alphabet::new(legend);
    let mut budget = Budget::default();
    let mut pack = Pack { format: Some(Format::Xsb), ..Pack::default() };
    let mut flush = |(line, rows): &mut (usize, String)| {
        let mut lines = Lines::starting_at(rows, *line);
        while !lines.rest().is_empty() {
            let boards = run::read(&mut lines, &alphabet, &mut budget)?;
            pack.entries.extend(boards.into_iter().map(|board| board.entry));
        }
        rows.clear();
        Ok(())
    };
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
        return read(&source::unescape(text), legend);
    }
    Ok(pack)
}

/// The last resort: another program's legend, a blank line after every row, or one lone row.
pub(super) fn read_loose(text: &str, legend: Option<&Legend>) -> Result<Pack, ReadError> {
    let has_level = |pack: &Pack| pack.entries.iter().any(Entry::is_playable);
    if legend.is_none() && text.contains("XXX") {
        // The legend of the maps that were taken out of the DOS game Pusher.
        let legend = Legend::known(["", "X", "@", "*", ".", "&", ""]);
        let pack = read(text, Some(&legend))?;
        if has_level(&pack) {
            return Ok(Pack { legend: Some(legend), ..pack });
        }
    }
    let alphabet = Alphabet::new(legend);
    if Lines::new(text).any(|line| alphabet.classify(line.text).is_some()) {
        let scan = scan::scan(Lines::double_spaced(text), &alphabet)?;
        let pack = label::label(scan);
        if has_level(&pack) {
            return Ok(pack);
        }
    }
    diagnose::explain(text, &alphabet)
}

//! Text in which no board was found: saying why, where that can be told.

use super::row::Alphabet;
use crate::draft::MAX_SIDE;
use crate::format::ReadError;
use crate::format::board::Board;
use crate::format::budget::Budget;
use crate::format::lines::Lines;
use crate::pack::{Format, Pack};

/// Takes a lone row for a level if it is the whole text; else names a limit or a foreign legend.
pub(super) fn explain(text: &str, alphabet: &Alphabet<'_>) -> Result<Pack, ReadError> {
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
    Err(find_frame(text).map_or(ReadError::NoLevels, |line| ReadError::UnknownLegend { line }))
}

/// The first line of a drawing that has one symbol all around it, and three others inside.
fn find_frame(text: &str) -> Option<usize> {
    // The symbol of the frame, its first line, and the other symbols met so far.
    let mut frame: Option<(char, usize, Vec<char>)> = None;
    for line in Lines::new(text) {
        let row = line.text.trim_start();
        let edge = row.chars().next().filter(|&first| row.len() >= 3 && row.ends_with(first));
        let is_solid = edge.is_some_and(|edge| row.chars().all(|it| it == edge || it == ' '));
        match &mut frame {
            Some((wall, start, inside)) if edge == Some(*wall) => {
                if is_solid && inside.len() >= 3 {
                    return Some(*start);
                }
                for symbol in row.chars().filter(|it| it != wall && !it.is_whitespace()) {
                    if inside.len() <= 7 && !inside.contains(&symbol) {
                        inside.push(symbol);
                    }
                }
                // More kinds than a board has are prose in a box.
                if inside.len() > 7 {
                    frame = None;
                }
            }
            _ => frame = edge.filter(|_| is_solid).map(|wall| (wall, line.number, Vec::new())),
        }
    }
    None
}

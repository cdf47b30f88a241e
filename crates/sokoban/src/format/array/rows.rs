//! Grids that are written a row to a line, bare or in the strings of a program.

use super::grid::{Names, RawGrid};
use crate::format::board::{MAX_ROW, narrow};

/// The most kinds of cell in the top row of a drawing: a frame, the outside and walls.
const TOP_KINDS: usize = 4;

/// The most numbers on a line that gives the size of the grid below it.
const HEADER_FIELDS: usize = 4;

/// Adds `line` to `grid` if it is its next row. For an empty grid, it must look like a top row.
pub(super) fn add(grid: &mut RawGrid, number: usize, line: &str, names: &mut Names) -> bool {
    let row = match grid.height {
        0 => {
            let listed = fields(line).filter(|fields| starts_list(fields, line));
            grid.is_drawn = listed.is_none();
            let listed = listed.map(|fields| fields.iter().map(|it| names.symbol(it)).collect());
            listed.or_else(|| Some(drawn(line)).filter(|row| starts_drawing(row)))
        }
        _ if grid.is_drawn => Some(drawn(line)).filter(|row| continues_drawing(grid, row)),
        _ => fields(line)
            .filter(|fields| fields.len() == grid.width || are_numbers(fields))
            .map(|fields| fields.iter().map(|it| names.symbol(it)).collect()),
    };
    let Some(row) = row else { return false };
    if grid.height == 1 && grid.width <= HEADER_FIELDS && row.len() > grid.width {
        // The first line gave the size, unless it has three walls in a row.
        if !has_three_alike(&grid.symbols.chars().collect::<Vec<_>>()) {
            (grid.symbols, grid.height) = (String::new(), 0);
        }
    }
    grid.add_row(number, row);
    true
}

/// The items of a line that parts them with commas, semicolons or blanks.
fn fields(line: &str) -> Option<Vec<&str>> {
    // Rows cut out of a program keep their brackets, and spreadsheets add quotes.
    let is_wrapping = |symbol: char| symbol.is_whitespace() || "{}[]\"".contains(symbol);
    let row = line.trim_end_matches([',', ';']).trim_matches(is_wrapping);
    let fields: Vec<&str> = match row.contains([',', ';', '，']) {
        true => row
            .split([',', ';', '，'])
            .take(MAX_ROW)
            .map(|it| it.trim_matches(is_wrapping))
            .collect(),
        false => row.split_whitespace().take(MAX_ROW).collect(),
    };
    (fields.len() >= 3).then_some(fields)
}

fn are_numbers(fields: &[&str]) -> bool {
    fields.iter().all(|field| field.trim_start_matches('-').chars().all(char::is_numeric))
}

fn starts_list(fields: &[&str], line: &str) -> bool {
    // Blanks alone may be floor, unless they stand between whole words.
    let is_word = |field: &&str| field.chars().any(|it| !field.starts_with(it));
    let is_parted = || line.trim().contains([',', ';', '\t']) || fields.iter().all(is_word);
    are_numbers(fields) || has_three_alike(fields) && is_parted()
}

fn drawn(line: &str) -> Vec<char> {
    let line = line.trim_start_matches(['\t', '{', '[']).trim_end_matches([',', ';', '}', ']']);
    line.chars().filter_map(narrow).filter(|it| !it.is_control()).take(MAX_ROW).collect()
}

fn has_three_alike<T: PartialEq>(cells: &[T]) -> bool {
    cells.windows(3).any(|three| three[0] == three[1] && three[1] == three[2])
}

fn is_digits(row: &[char]) -> bool {
    let digits = &row[row.iter().take_while(|&&it| it == ' ').count()..];
    digits.len() >= 3 && digits.iter().all(char::is_ascii_digit)
}

fn starts_drawing(row: &[char]) -> bool {
    let mut cells: Vec<char> = row.iter().copied().filter(|&it| it != ' ').collect();
    let has_wall = has_three_alike(&cells);
    cells.sort_unstable();
    cells.dedup();
    is_digits(row) || has_wall && cells.len() <= TOP_KINDS
}

/// A row starts and ends with walls, which the rows above have too. A title does not.
fn continues_drawing(grid: &RawGrid, row: &[char]) -> bool {
    let mut cells = row.iter().filter(|&&it| it != ' ');
    let (Some(first), Some(last)) = (cells.next(), cells.next_back()) else { return false };
    let is_known = |symbol: &char| grid.symbols.contains(*symbol);
    let is_size = row.len() < grid.width && first.is_ascii_digit() && row.len() <= 5;
    is_digits(row) && grid.symbols.trim_start().starts_with(|it: char| it.is_ascii_digit())
        || !is_size && is_known(first) && (is_known(last) || row.len() == grid.width)
}

//! Grids of digits, and the choice of their legend. Beginners' programs disagree on the digits.

use super::ReadError;
use super::board::{Board, MAX_ROW, shown};
use super::budget::Budget;
use crate::draft::Cell;
use crate::grid::Direction;
use crate::level::{Level, Oddity};
use crate::pack::{Entry, InputLimit, Legend, ProblemKind};

/// Floor, wall, player, box, goal, box on goal and player on goal, as real programs number them.
const LEGENDS: [[&str; 7]; 8] = [
    ["0", "1", "2", "3", "4", "75", "6"],
    ["0", "1", "9", "2", "3", "", ""],
    ["0", "1", "5", "4", "3", "7", "8"],
    ["0", "1", "4", "3", "2", "", ""],
    ["0", "1", "2", "4", "3", "5", ""],
    ["0", "1", "4", "2", "3", "5", "7"],
    ["02", "1", "6", "4", "3", "7", "9"],
    ["1", "0", "3", "4", "2", "5", ""],
];

/// The legend is chosen on the first grids that hold this many cells.
const SAMPLE_CELLS: usize = 50_000;

pub(super) fn array_legend() -> Legend {
    Legend::known(LEGENDS[0])
}

pub(super) fn maps_legend() -> Legend {
    Legend::known(LEGENDS[1])
}

/// The digits of a line that has nothing else but blanks and commas.
pub(super) fn digit_row(line: &str) -> Option<impl Iterator<Item = char> + '_> {
    let symbols = || line.chars().filter(|symbol| !symbol.is_whitespace() && *symbol != ',');
    (symbols().next().is_some() && symbols().all(|it| it.is_ascii_digit())).then(symbols)
}

/// Symbols whose meaning is not known yet.
#[derive(Debug, Default)]
pub(super) struct RawGrid {
    pub line: usize,
    pub title: String,
    /// Each row ends in a line feed. Rows and columns past the limit are left out.
    symbols: String,
    pub height: usize,
    pub width: usize,
}

impl RawGrid {
    pub fn add_row(&mut self, line: usize, symbols: impl Iterator<Item = char>) {
        if self.height == 0 {
            self.line = line;
        }
        self.height += 1;
        if self.height <= MAX_ROW {
            let start = self.symbols.len();
            self.symbols.extend(symbols.take(MAX_ROW));
            self.width = self.width.max(self.symbols[start..].chars().count());
            self.symbols.push('\n');
        }
    }

    /// How many different symbols it has, counting to four.
    pub fn variety(&self) -> usize {
        let mut seen = vec!['\n'];
        for symbol in self.symbols.chars() {
            if seen.len() <= 4 && !seen.contains(&symbol) {
                seen.push(symbol);
            }
        }
        seen.len() - 1
    }

    pub fn is_numeric(&self) -> bool {
        self.symbols.bytes().any(|byte| byte.is_ascii_digit())
    }

    pub fn is_too_large(&self) -> bool {
        self.height.max(self.width) > crate::MAX_SIDE
    }

    pub fn to_entry(&self, legend: &Legend, budget: &mut Budget) -> Result<Entry, ReadError> {
        let mut board = Board::new(self.line);
        if self.is_too_large() {
            board.fail(self.line, ProblemKind::BoardPastLimit(InputLimit::Side));
        }
        for symbol in self.symbols.chars() {
            match legend.cell(symbol) {
                _ if board.has_failed() => break,
                _ if symbol == '\n' => board.end_row(),
                Some(cell) => board.push(cell),
                None => board.fail(self.line, ProblemKind::UnknownSymbol(shown(symbol))),
            }
        }
        let mut entry = board.finish(true, budget)?;
        entry.set_title(&self.title);
        Ok(entry)
    }
}

/// How well a legend explains a grid, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    None,
    /// It has a player, boxes and goals inside walls, but cannot be played.
    Broken,
    /// It can be played, but not won.
    Hopeless,
    /// It has an open border, or pieces out of reach.
    Odd,
    Sound,
}

fn fit(entry: &Entry) -> Fit {
    let Some(level) = entry.level() else {
        let count = |wanted: fn(Cell) -> bool| {
            entry.draft().cells().filter(|&(_, cell)| wanted(cell)).count()
        };
        let has_pieces = count(Cell::has_box) > 0 && count(Cell::has_goal) > 0;
        return if has_pieces && count(Cell::has_player) == 1 { Fit::Broken } else { Fit::None };
    };
    if has_dead_box(&level) {
        Fit::Hopeless
    } else if level.oddities().iter().any(|oddity| *oddity != Oddity::StartsSolved) {
        Fit::Odd
    } else {
        Fit::Sound
    }
}

/// Swapping the digits of box and goal nearly always leaves a box that can reach no goal.
fn has_dead_box(level: &Level) -> bool {
    let mut alive = level.draft().cells.map(Cell::has_goal);
    let mut pending: Vec<_> = level.inside_squares().filter(|&square| alive[square]).collect();
    while let Some(square) = pending.pop() {
        for way in Direction::ALL {
            if let Some(from) = level.neighbour(square, way)
                && level.neighbour(from, way).is_some()
                && !alive[from]
            {
                alive[from] = true;
                pending.push(from);
            }
        }
    }
    level.start().boxes().any(|square| !alive[square])
}

/// The one legend for all of `grids`, which must not be empty. The usual one wins a tie.
pub(super) fn choose_legend(grids: &[RawGrid]) -> Result<Legend, ReadError> {
    let line = grids[0].line;
    let mut cells = 0;
    let sample: Vec<&RawGrid> = grids
        .iter()
        .filter(|grid| !grid.is_too_large())
        .take_while(|grid| {
            let has_room = cells < SAMPLE_CELLS;
            cells += grid.symbols.len();
            has_room
        })
        .collect();
    if sample.is_empty() {
        return Ok(array_legend());
    }

    let mut readings = Vec::new();
    for legend in LEGENDS.map(Legend::known) {
        let entries = sample.iter().map(|grid| grid.to_entry(&legend, &mut Budget::default()));
        let entries = entries.collect::<Result<Vec<_>, _>>()?;
        let fits: Vec<Fit> = entries.iter().map(fit).collect();
        let score = [Fit::Odd, Fit::Sound, Fit::Hopeless, Fit::Broken]
            .map(|least| fits.iter().filter(|&&fit| fit >= least).count());
        readings.push((legend, score, entries));
    }
    let best = readings.iter().map(|&(_, score, _)| score).max().unwrap_or_default();
    let [winnable, _, _, plausible] = best;
    // Only the usual legend gets the benefit of the doubt for a level that cannot be won.
    if readings[0].1 == best && plausible > 0 {
        return Ok(array_legend());
    }
    if winnable == 0 {
        let terrain = sample.iter().all(|grid| grid.variety() < 4);
        return Err(match terrain {
            true => ReadError::TerrainOnly { line },
            false => ReadError::UnknownLegend { line },
        });
    }
    readings.retain(|&(_, score, _)| score == best);
    let agree = |first: &[Entry], second: &[Entry]| {
        first.iter().map(Entry::draft).eq(second.iter().map(Entry::draft))
    };
    if readings.windows(2).all(|pair| agree(&pair[0].2, &pair[1].2)) {
        return Ok(readings.swap_remove(0).0);
    }
    let legends = readings.into_iter().map(|(legend, ..)| legend).collect();
    Err(ReadError::AmbiguousLegend { line, legends })
}

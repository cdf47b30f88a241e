//! Choosing the one legend of a file. Closed rooms and true counts come first, then what the file
//! states, then whether the levels can be won, and last what is customary.

use std::cmp::Reverse;

use super::grid::{Names, RawGrid};
use super::propose::{self, Table};
use super::stated;
use crate::draft::{Cell, Draft};
use crate::format::{ReadError, ReadOptions};
use crate::grid::{Direction, Square};
use crate::level::{Level, Oddity};
use crate::pack::Legend;
use crate::solver::{Limits, Outcome, Solver};

/// Floor, wall, player, box, goal, box on goal and player on goal, as real programs have them.
/// The first two are our own.
pub(super) const WELL_KNOWN: [[&str; 7]; 13] = [
    ["0", "1", "2", "3", "4", "75", "6"],
    ["-_", "#", "@p", "$o", ".", "*O", "+P"],
    ["0", "1", "9", "2", "3", "", ""],
    ["0", "1", "5", "4", "3", "7", "8"],
    ["0", "1", "4", "3", "2", "", ""],
    ["0", "1", "4", "3", "2", "5", ""],
    ["0", "1", "2", "4", "3", "5", ""],
    ["0", "1", "4", "2", "3", "", ""],
    ["0", "1", "4", "2", "3", "5", "7"],
    ["02", "1", "6", "4", "3", "7", "9"],
    ["20", "1", "5678", "3", "4", "9", ""],
    ["1", "0", "3", "4", "2", "5", ""],
    ["", "X", "@", "*", ".", "&", ""],
];

/// The letters and signs that people tend to pick for each cell, in the same order.
const CUSTOMARY: [&str; 7] =
    [".-_□", "#WwX█■▓", "@PpMmSsJ&♀", "$BbCcOo*●", ".GgTtXxDdEFO☆★◎", "*XQ&", "+"];

/// The legend is chosen on this many grids, and on later ones that bring a new symbol.
const SAMPLE: usize = 12;
const SAMPLE_CELLS: usize = 50_000;
/// A grid with more kinds of cell is a table of something else.
pub(super) const MOST_KINDS: usize = 12;
/// The most candidates times cells that are looked at: a fraction of a second.
const MOST_WORK: usize = 3_000_000;
/// Rival readings are searched on their smallest levels, for this many positions each.
const SEARCHED_LEVELS: usize = 3;
const SEARCHED_NODES: u64 = 200;
/// More equal readings than this are no choice to put to anyone.
const MOST_READINGS: usize = 24;

/// How well a legend explains a grid. The value is its weight in a sum over the grids.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    None = 0,
    /// It has a player, boxes and goals, but cannot be played.
    Broken = 1,
    /// It would be sound with a player.
    NoPlayer = 2,
    /// It has an open border, or pieces out of reach.
    Odd = 3,
    Sound = 4,
}

/// The sample as one legend has it.
struct Reading {
    legend: Legend,
    drafts: Vec<Option<Draft>>,
    fits: Vec<Fit>,
    /// The levels without a box on a dead square. One that lacked a player has been given one.
    alive: Vec<Level>,
}

struct Evidence {
    tables: Vec<Table>,
    /// The symbols of the tables, but the blank.
    used: Vec<char>,
    stated: Legend,
    /// That of the files around this one.
    likely: Legend,
    /// Whether no grid was passed over for having too few or too many kinds of cell.
    is_all_boards: bool,
}

pub(super) fn legend(
    text: &str,
    grids: &[RawGrid],
    names: &Names,
    options: &ReadOptions,
) -> Result<Option<Legend>, ReadError> {
    let (tables, used) = sample(grids);
    let likely = options.likely_legend.as_ref().map_or(Legend::of([]), |it| names.resolve(it));
    let is_all_boards = tables.len() >= grids.len().min(SAMPLE);
    let evidence = Evidence {
        is_all_boards,
        stated: stated::legend(text, names, &used),
        likely,
        tables,
        used,
    };
    let Evidence { tables, stated, likely, .. } = &evidence;
    let cells: usize = tables.iter().map(|it| it.symbols.width() * it.symbols.height()).sum();
    let cores = Some(propose::cores(tables)).filter(|cores| cores.len() * cells <= MOST_WORK);
    let proposed = cores.into_iter().flatten().filter_map(|core| core.complete(tables, stated));

    let mut readings: Vec<Reading> = Vec::new();
    for legend in WELL_KNOWN
        .map(Legend::known)
        .into_iter()
        .chain([stated.clone(), likely.clone()])
        .chain(proposed)
    {
        let drafts: Vec<_> = tables.iter().map(|table| draft(table, &legend)).collect();
        if drafts.iter().any(Option::is_some) && readings.iter().all(|it| it.drafts != drafts) {
            readings.push(Reading::new(legend, drafts));
        }
    }
    readings.retain(|reading| evidence.admits(reading));
    // A legend that the file states may leave a room open.
    keep_best(&mut readings, |it| it.total_fit(Fit::Odd));
    keep_best(&mut readings, |it| evidence.agreement(&it.legend, stated));
    keep_best(&mut readings, |it| it.total_fit(Fit::Sound));
    keep_best(&mut readings, |it| it.alive.len());
    if readings.len() > MOST_READINGS {
        keep_best(&mut readings, |it| it.count_customary());
    }
    if readings.len() > MOST_READINGS {
        return Ok(None);
    }
    let wall = |reading: &Reading| reading.legend.symbol(Cell::Wall);
    let walls_differ = readings.windows(2).any(|pair| wall(&pair[0]) != wall(&pair[1]));
    let custom = |it: &Reading| {
        let shape = (walls_differ && it.has_thin_walls()).then(|| it.count(Cell::Floor) > 0);
        let legend = &it.legend;
        Reverse((
            shape,
            evidence.agreement(legend, likely),
            evidence.renown(legend),
            it.count_customary(),
        ))
    };
    readings.sort_by_cached_key(custom);
    // Searching is slow, so it starts with the readings that would win, and stops if they hold.
    let mut equals = readings.chunk_by(|one, other| custom(one) == custom(other));
    let favourites = equals.clone().next().unwrap_or_default().iter().collect();
    let holding = equals.find_map(|equals| {
        let holding =
            Vec::from_iter(equals.iter().filter(|it| readings.len() == 1 || !it.is_unsolvable()));
        (!holding.is_empty()).then_some(holding)
    });

    let chosen: Vec<&Reading> = holding.unwrap_or(favourites);
    let mut legends: Vec<Legend> = chosen.into_iter().map(|it| it.legend.clone()).collect();
    if legends.len() <= 1 {
        return Ok(legends.pop());
    }
    let legends = legends.into_iter().map(|it| names.spell(it.filled())).collect();
    Err(ReadError::AmbiguousLegend { line: grids[0].line, legends })
}

fn keep_best<T: Ord + Copy>(readings: &mut Vec<Reading>, score: impl Fn(&Reading) -> T) {
    if readings.len() > 1 {
        let scores: Vec<T> = readings.iter().map(score).collect();
        let (best, mut scores) = (scores.iter().max(), scores.iter());
        readings.retain(|_| scores.next() == best);
    }
}

fn sample(grids: &[RawGrid]) -> (Vec<Table>, Vec<char>) {
    let (mut tables, mut used, mut cells) = (Vec::new(), Vec::new(), 0);
    for grid in grids.iter().filter(|grid| !grid.is_too_large()) {
        let mut kinds = grid.kinds(MOST_KINDS);
        let is_board = (3..=MOST_KINDS).contains(&kinds.len());
        kinds.retain(|symbol| !used.contains(symbol));
        let is_needed = !kinds.is_empty() && tables.len() < 3 * SAMPLE;
        if is_board && (is_needed || tables.len() < SAMPLE && cells < SAMPLE_CELLS) {
            cells += grid.width * grid.height;
            used.append(&mut kinds);
            tables.push(Table::new(grid.table()));
        }
    }
    (tables, used)
}

fn draft(table: &Table, legend: &Legend) -> Option<Draft> {
    let is_known = table.kinds().all(|symbol| legend.cell(symbol).is_some());
    is_known
        .then(|| Draft { cells: table.symbols.map(|it| legend.cell(it).unwrap_or(Cell::Floor)) })
}

impl Evidence {
    /// How many of the symbols in use mean the same in both.
    fn agreement(&self, one: &Legend, other: &Legend) -> usize {
        let agree = |&&it: &&char| one.cell(it).is_some() && one.cell(it) == other.cell(it);
        self.used.iter().filter(agree).count()
    }

    /// 3 for one of our own legends, 2 for all of another well-known one, 1 for a part of one.
    fn renown(&self, legend: &Legend) -> usize {
        let size = self.agreement(legend, legend);
        let known = WELL_KNOWN.map(Legend::known).into_iter().enumerate();
        let known = known.filter(|(_, known)| self.agreement(legend, known) == size);
        // Where a legend has one digit for the floor and one for the outside, the floor must be there.
        let known = known.filter(|(_, known)| {
            known.symbol(Cell::Floor) != Some('2') || self.used.contains(&'2')
        });
        let rank = |(index, known): (usize, Legend)| match index {
            0 | 1 => 3,
            _ => 1 + usize::from(known.symbols.len() == size),
        };
        known.map(rank).max().unwrap_or(0)
    }

    /// The less a legend has to vouch for it, the more is asked of its levels.
    fn admits(&self, reading: &Reading) -> bool {
        let Reading { legend, fits, alive, .. } = reading;
        let best = fits.iter().max().copied().unwrap_or(Fit::None);
        let renown = self.renown(legend);
        let pieces = [Cell::Player, Cell::Box, Cell::Goal].map(|cell| legend.symbol(cell));
        let is_stated = |it: &char| self.stated.cell(*it) == legend.cell(*it);
        let is_opened = |it: &(char, Cell)| it.1 == Cell::Wall && legend.cell(it.0) != Some(it.1);
        if self.stated.symbols.iter().any(is_opened) {
            return false;
        }
        if renown == 3
            || self.agreement(legend, &self.likely) == self.used.len()
            || pieces.iter().all(|it| it.as_ref().is_some_and(is_stated))
        {
            return best > Fit::None;
        }
        if alive.is_empty() || renown > 0 && best >= Fit::Odd {
            return !alive.is_empty();
        }
        let has_box = |table: &&Table| pieces[1].is_some_and(|it| table.count(it) > 0);
        let closed = if best == Fit::NoPlayer { best } else { Fit::Sound };
        let closed = fits.iter().filter(|&&fit| fit == closed).count();
        let floor = reading.count(Cell::Floor);
        // Pieces that stand close together on a floor look like a room without one.
        let is_cluster =
            floor == 0 && (legend.cell('0') == Some(Cell::Wall) || !reading.has_thin_walls());
        2 * closed >= self.tables.iter().filter(has_box).count().max(1)
            && floor.max(1) > reading.count(Cell::BoxOnGoal)
            && !is_cluster
            && !self.mends_xsb(legend)
    }

    /// Whether it makes a level of a faulty XSB board by giving new meanings to the symbols.
    fn mends_xsb(&self, legend: &Legend) -> bool {
        let means = |symbol, cell| legend.cell(symbol) == Some(cell);
        let count = |symbol| self.tables.iter().map(|table| table.count(symbol)).sum::<usize>();
        let is_pure = self.used.iter().all(|&symbol| "#@+$*.-_".contains(symbol));
        // These two are real legends, which no slip in XSB would give.
        let has_dots_for_floor =
            means('.', Cell::Floor) && count('.') > 2 * count('$').max(count('*'));
        let has_stars_for_boxes = means('*', Cell::Box) && count('$') == 0 && self.is_all_boards;
        let is_changed = |&it: &char| Cell::from_symbol(it) != legend.cell(it);
        match is_pure {
            true => !has_dots_for_floor && !has_stars_for_boxes && self.used.iter().any(is_changed),
            false if count('$') * count('.') == 0 => false,
            false => !means('$', Cell::Box) || !means('.', Cell::Goal) && !has_dots_for_floor,
        }
    }
}

impl Reading {
    fn new(legend: Legend, drafts: Vec<Option<Draft>>) -> Self {
        let judged = drafts.iter().map(|draft| draft.as_ref().map_or((Fit::None, None), judge));
        let (fits, levels): (Vec<_>, Vec<_>) = judged.unzip();
        let alive = levels.into_iter().flatten().filter(|level| !has_dead_box(level)).collect();
        Self { legend, drafts, fits, alive }
    }

    fn total_fit(&self, at_most: Fit) -> usize {
        self.fits.iter().map(|&fit| fit.min(at_most) as usize).sum()
    }

    /// How often `cell` is inside the rooms.
    fn count(&self, cell: Cell) -> usize {
        let inside =
            |it: &Level| it.inside_squares().filter(|&at| it.draft().cells[at] == cell).count();
        self.alive.iter().map(inside).sum()
    }

    fn count_customary(&self) -> usize {
        let customary = Legend::known(CUSTOMARY).symbols;
        self.legend.symbols.iter().filter(|it| customary.contains(it)).count()
    }

    fn is_unsolvable(&self) -> bool {
        let mut levels: Vec<&Level> = self.alive.iter().collect();
        levels.retain(|_| !self.fits.contains(&Fit::NoPlayer));
        levels.sort_by_key(|level| level.inside_squares().count());
        let limits = Limits::new().nodes(SEARCHED_NODES).memory(8 << 20).threads(1);
        let solve = |level: &&Level| Solver::new(level).limits(limits.clone()).solve();
        let mut reports = levels.iter().take(SEARCHED_LEVELS).map(solve);
        reports.any(|report| *report.outcome() == Outcome::Unsolvable)
    }

    /// Whether the walls just outline the rooms. If they do, that is no accident.
    fn has_thin_walls(&self) -> bool {
        self.alive.iter().all(|level| {
            level.draft().cells().filter(|it| it.1 == Cell::Wall).all(|(at, _)| {
                let near = |it: usize| it.saturating_sub(1)..=it + 1;
                near(at.row)
                    .any(|row| near(at.column).any(|it| level.is_inside(Square::new(row, it))))
            })
        })
    }
}

fn judge(draft: &Draft) -> (Fit, Option<Level>) {
    let count = |wanted: fn(Cell) -> bool| draft.cells().filter(|it| wanted(it.1)).count();
    let players = count(Cell::has_player);
    let level = match players {
        0 => with_player(draft).and_then(|draft| Level::new(&draft).ok()),
        _ => Level::new(draft).ok(),
    };
    let is_sound = |level: &Level| level.oddities().iter().all(|it| *it == Oddity::StartsSolved);
    match level {
        Some(level) if players == 1 => {
            (if is_sound(&level) { Fit::Sound } else { Fit::Odd }, Some(level))
        }
        Some(level) if is_sound(&level) => (Fit::NoPlayer, Some(level)),
        _ if players == 1 && count(Cell::has_box).min(count(Cell::has_goal)) > 0 => {
            (Fit::Broken, None)
        }
        _ => (Fit::None, None),
    }
}

/// The draft with a player on some floor that is joined to its first box.
fn with_player(draft: &Draft) -> Option<Draft> {
    let (start, _) = draft.cells().find(|it| it.1 == Cell::Box)?;
    let room = draft.cells.flood(start, |cell| cell != Cell::Wall);
    let (square, _) = draft.cells().find(|&(at, cell)| room[at] && cell == Cell::Floor)?;
    let mut draft = draft.clone();
    draft.set(square, Cell::Player);
    Some(draft)
}

/// Swapping the symbols of box and goal nearly always leaves a box that can reach no goal.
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

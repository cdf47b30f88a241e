//! Boards out of things that are in no notation: programs, data files, drawings in any symbols.
//!
//! `source` and `data` turn a file into events, and `find` and `rows` make grids of symbols of
//! those. `propose`, `stated` and `customs` offer legends, and `choose` ranks them.

mod choose;
mod customs;
mod data;
mod find;
mod grid;
mod propose;
mod reading;
mod rows;
mod source;
mod stated;

pub use reading::Reading;

use self::customs::xsb;
use self::find::Survey;
use self::grid::SymbolGrid;
use crate::draft::{Cell, Draft};
use crate::format::board::{is_closed, walled};
use crate::format::encoding::{self, Decoded};
use crate::format::lines::Lines;
use crate::format::tally::{Tally, check_count};
use crate::format::{self, LEGEND_KEY, ReadError, ReadOptions, link, text};
use crate::pack::{Doubt, Entry, Format, Legend, MAX_INPUT, Pack, ProblemKind};

/// A reading is judged on this many levels.
const JUDGED: usize = 200;

/// So many boards, with a playable one among them, are no accident.
const MOST_RECONSIDERED: usize = 2000;

/// A board with more stray symbols than this may have a legend of its own.
const MOST_TYPOS: u8 = 2;

impl Pack {
    /// Reads a level file in any known format and encoding, or finds the boards in another file.
    ///
    /// A bad level is no error: it keeps its place and says what is wrong in
    /// [`Entry::problems`]. The pack that is returned has at least one entry.
    pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Self, ReadError> {
        if bytes.len() > MAX_INPUT {
            return Err(ReadError::TooLarge);
        }
        let Decoded { text, encoding, is_guess } = encoding::decode(bytes, options);
        if text.len() > MAX_INPUT {
            return Err(ReadError::TooLarge);
        }
        // Old files are padded with zeros, and a damaged one may have a few.
        let content = text.trim_end_matches('\0').as_bytes();
        if memchr::memchr_iter(0, content).count() * 20 > content.len() {
            return Err(ReadError::NotText);
        }
        let mut pack = match format::parse(&text, options) {
            parsed if accounts_for_file(&parsed, &text, options) => parsed,
            parsed => better(parsed, recover(&text, options), &text, options),
        }?;
        check_count(pack.weight())?;
        (pack.encoding, pack.is_encoding_guessed) = (Some(encoding), is_guess);
        pack.number_entries();
        Ok(pack)
    }
}

fn accounts_for_file(parsed: &Result<Pack, ReadError>, text: &str, options: &ReadOptions) -> bool {
    let pack = match parsed {
        _ if matches!(options.format, Some(Format::Slc | Format::Maps)) => return true,
        Ok(pack) => pack,
        // The layout of `maps` is met with other digits.
        Err(ReadError::Malformed(problem)) => {
            return !matches!(
                problem.kind(),
                ProblemKind::UnknownSymbol('0'..='9') | ProblemKind::UnreadRow
            );
        }
        Err(error) => return error.limit().is_some(),
    };
    let entries = &pack.entries;
    let is_annotated =
        |it: &Entry| it.extras().game.is_some() || !it.solutions().is_empty() && is_sound(it);
    matches!(pack.format, Some(Format::Maps | Format::Array))
        // Only a program writes SOK's remarks, so an unfinished level there has no other legend.
        || text.starts_with("::")
        || pack.format == Some(Format::Slc) && entries.iter().any(Entry::is_playable)
        || entries.len() > MOST_RECONSIDERED && entries.iter().any(Entry::is_playable)
        || entries.iter().take(JUDGED).any(is_annotated)
        || !is_in_code(pack, text) && !may_be_cut(pack, options) && is_settled(entries)
}

/// In a legend that was given, a grid may have no outer wall. Plain text drops its rows of floor.
fn may_be_cut(pack: &Pack, options: &ReadOptions) -> bool {
    let is_open = |it: &Entry| !is_closed(it.draft());
    options.legend.is_some() && pack.entries.iter().take(JUDGED).all(is_open)
}

/// Whether the boards leave no cause to look for another legend, or for more rows.
fn is_settled(entries: &[Entry]) -> bool {
    let is_suspect = |it: &Entry| {
        it.extras().strays > 0 && !is_sound(it)
            || it.fatal_flaw().is_some_and(|it| *it.kind() == ProblemKind::UnreadRow)
    };
    let judged = &entries[..entries.len().min(JUDGED)];
    2 * judged.iter().filter(|it| is_sound(it)).count() >= judged.len().max(1)
        && !judged.iter().any(is_suspect)
}

/// Whether a level can be played, and has no more stray symbols than typing explains.
fn is_sound(entry: &Entry) -> bool {
    let (draft, strays) = (entry.draft(), entry.extras().strays);
    // As when blanks were typed between the cells.
    let is_spaced = || draft.cells().all(|(at, cell)| at.column % 2 == 0 || cell == Cell::Floor);
    let has_typos =
        || strays <= MOST_TYPOS && count(draft, Cell::Box).min(count(draft, Cell::Goal)) > 0;
    entry.is_playable() && !is_spaced() && (strays == 0 || has_typos())
}

fn count(draft: &Draft, wanted: Cell) -> usize {
    draft.cells().filter(|&(_, cell)| cell == wanted).count()
}

/// Whether the line right above the first board opens a string.
fn is_in_code(pack: &Pack, text: &str) -> bool {
    let first = pack.entries[0].line();
    let above = Lines::new(text).take_while(|line| line.number < first).last();
    let line = above.map_or("", |line| line.text);
    line.ends_with(['`', '[', '(']) && line.contains(['=', '[', '('])
        || line.ends_with("'''")
        || line.ends_with('"') && line.matches('"').count() % 2 == 1
}

/// What a parser made of a file stands, unless more was recovered from it.
fn better(
    parsed: Result<Pack, ReadError>,
    recovered: Result<Pack, ReadError>,
    text: &str,
    options: &ReadOptions,
) -> Result<Pack, ReadError> {
    let sound = |pack: &Pack| pack.entries.iter().take(JUDGED).filter(|it| is_sound(it)).count();
    let is_playable = |pack: &Pack| pack.entries.iter().any(Entry::is_playable);
    let is_foreign = |pack: &Pack| pack.entries.iter().all(seems_foreign);
    match (parsed, recovered) {
        (Ok(parsed), Ok(recovered)) => {
            let wins_ties = is_in_code(&parsed, text) || may_be_cut(&parsed, options);
            // Where every row was understood, there may be another legend, but no other boards.
            let is_understood = is_playable(&parsed)
                && parsed.entries.iter().all(|it| it.extras().flaws.is_empty());
            // Among unfinished levels in XSB, some may well be sound in another legend.
            let is_plain = |it: &Entry| it.extras().flaws.is_empty() && it.extras().strays == 0;
            let judged = parsed.entries.len().min(JUDGED);
            let most_by_luck = if sound(&parsed) > 0 { judged - 1 } else { judged / 2 };
            let is_luck = parsed.entries.iter().all(is_plain)
                && recovered.legend.is_some()
                && sound(&recovered) <= most_by_luck;
            let wins = match wins_ties {
                true => sound(&recovered) >= sound(&parsed),
                false if is_luck => false,
                false if is_understood && recovered.entries.len() != parsed.entries.len() => false,
                false => sound(&recovered) > sound(&parsed),
            };
            Ok(if wins || is_foreign(&parsed) { recovered } else { parsed })
        }
        (
            Ok(parsed),
            Err(error @ (ReadError::AmbiguousLegend { .. } | ReadError::Coordinates { .. })),
        ) if !is_playable(&parsed) => Err(error),
        (Ok(parsed), Err(_)) if is_foreign(&parsed) => {
            Err(ReadError::UnknownLegend { line: parsed.entries[0].line() })
        }
        (Err(_), recovered @ (Ok(_) | Err(ReadError::AmbiguousLegend { .. })))
        | (Err(ReadError::NoLevels), recovered) => recovered,
        (parsed, _) => parsed,
    }
}

/// Whether a board is unplayable because its symbols mean something else, not through a slip.
fn seems_foreign(entry: &Entry) -> bool {
    let [boxes, placed, goals, players, placed_players] =
        [Cell::Box, Cell::BoxOnGoal, Cell::Goal, Cell::Player, Cell::PlayerOnGoal]
            .map(|cell| count(entry.draft(), cell));
    match entry.extras().strays {
        _ if entry.is_playable() => false,
        // The symbol of a box on a goal is used for a plain box.
        0 => boxes == 0 && placed > 0 && placed == goals,
        _ => boxes == 0 || goals == 0 || players + placed_players == 0,
    }
}

fn recover(text: &str, options: &ReadOptions) -> Result<Pack, ReadError> {
    let mut survey = find::survey(text)?;
    if options.format.is_some_and(|format| format != Format::Array) {
        survey.grids.retain(|grid| !grid.is_numeric());
    }
    if survey.grids.is_empty() && link::is_link(text) {
        return Err(ReadError::LinkOnly);
    }
    let stated = || text.split_once(LEGEND_KEY)?.1.lines().next()?.trim().parse::<Legend>().ok();
    let given = options.legend.clone().or_else(stated).map(|it| survey.names.resolve(&it));
    let (legend, doubts) = match &given {
        Some(legend) => (legend.clone(), Vec::new()),
        None if is_xsb(&survey.grids) => (xsb().clone(), Vec::new()),
        None => guess(text, &survey, options)?,
    };
    let is_xsb = legend == *xsb();
    let mut pack = Pack {
        format: Some(if is_xsb { Format::Xsb } else { Format::Array }),
        legend: (given.is_none() && !is_xsb).then(|| survey.names.spell(legend.clone().filled())),
        doubts,
        ..Pack::default()
    };
    add_levels(&mut pack, survey.grids, &legend)?;

    // The parser of plain text knows more about titles, notes and moves.
    if survey.is_bare && !is_xsb {
        let drafts = pack.entries.iter().map(Entry::draft);
        let is_same = |it: &Pack| it.entries.iter().map(Entry::draft).eq(drafts.clone());
        if let Some(labelled) = text::read(text, Some(&legend)).ok().filter(is_same) {
            pack = Pack { legend: pack.legend, doubts: pack.doubts, ..labelled };
        }
    }
    format::usable(pack)
}

fn is_xsb(grids: &[SymbolGrid]) -> bool {
    let alike = grids.iter().filter(|grid| grid.is_mostly(|it| xsb().cell(it).is_some()));
    let entries = alike.take(JUDGED).map(|it| it.to_entry(xsb(), None, &mut Tally::default()));
    is_settled(&entries.flatten().collect::<Vec<_>>())
}

/// The one legend that fits best, with the doubts about it.
fn guess(
    text: &str,
    survey: &Survey,
    options: &ReadOptions,
) -> Result<(Legend, Vec<Doubt>), ReadError> {
    let Survey { grids, names, .. } = survey;
    if !grids.is_empty() && grids.iter().all(SymbolGrid::is_too_large) {
        return Ok((customs::CLASSIC[1].clone(), Vec::new()));
    }
    let likely = options.likely_legend.as_ref().map_or(Legend::of([]), |it| names.resolve(it));
    let mut ranked = choose::rank(grids, |used| stated::legend(text, names, used), likely);
    ranked.retain(|candidate| candidate.is_best);
    match &ranked[..] {
        [] => Err(why_no_legend(survey)),
        [only] => Ok((
            only.legend.clone(),
            Vec::from_iter(only.is_refuted().then_some(Doubt::Unwinnable)),
        )),
        _ => {
            let legends = ranked.into_iter().map(|it| names.spell(it.legend.filled())).collect();
            Err(ReadError::AmbiguousLegend { line: grids[0].line, legends })
        }
    }
}

fn add_levels(
    pack: &mut Pack,
    mut grids: Vec<SymbolGrid>,
    legend: &Legend,
) -> Result<(), ReadError> {
    let has_piece = |it| legend.cell(it).is_some_and(|it| it.has_box() || it.has_player());
    let is_level = |grid: &SymbolGrid| {
        grid.is_too_large()
            || grid.is_mostly(|it| legend.cell(it).is_some()) && grid.symbols.contains(has_piece)
    };
    // With none in the legend, reading them all names the first symbol that it lacks.
    if grids.iter().any(is_level) || !grids.iter().any(SymbolGrid::is_numeric) {
        let is_lost =
            |it: &&SymbolGrid| !is_level(it) && it.looks_like_board() && it.kinds().len() > 4;
        pack.doubts.extend(grids.iter().find(is_lost).map(|grid| Doubt::LeftOut(grid.line)));
        grids.retain(is_level);
    }
    // Numbers beside the grids are trusted if they fit every one, and in one order only.
    let fits = |order: usize| {
        grids.iter().all(|it| it.player.is_some_and(|at| it.takes_player(at[order], legend)))
    };
    let is_ordered = grids.iter().all(|it| it.player.is_some_and(|[one, other]| one == other));
    let order = (0..2).find(|&order| fits(order) && (is_ordered || !fits(1 - order)));
    pack.doubts.extend(order.map(|_| Doubt::PlayerPlaced));

    let (mut tally, is_alone) = (Tally::default(), grids.len() == 1);
    for grid in grids {
        let player = grid.player.zip(order).map(|(squares, order)| squares[order]);
        let mut entry = grid.to_entry(legend, player, &mut tally)?;
        if choose::lacks_outer_wall(entry.draft()) {
            if !entry.is_playable() && count(entry.draft(), Cell::Wall) < 8 && !is_alone {
                // One of the program's other tables.
                continue;
            }
            if let Some(draft) =
                walled(entry.draft()).filter(|_| entry.is_playable() && entry.extras().strays == 0)
            {
                entry.redraw(draft);
                if !pack.doubts.contains(&Doubt::WallAdded) {
                    pack.doubts.push(Doubt::WallAdded);
                }
            }
        }
        pack.entries.push(entry);
    }
    Ok(())
}

fn why_no_legend(survey: &Survey) -> ReadError {
    let boards: Vec<_> =
        survey.grids.iter().filter(|it| it.looks_like_board()).take(JUDGED).collect();
    // Layers have their walls on the same squares, and other things on the rest.
    let is_layer = |grid: &&&SymbolGrid| {
        let (first, other) = (&boards[0].symbols, &grid.symbols);
        let pairs = || first.chars().zip(other.chars());
        let is_shared = |it: char| {
            first.matches(it).count() >= 8 && pairs().all(|pair| (pair.0 == it) == (pair.1 == it))
        };
        let is_near =
            (1..=first.len() / 6).contains(&pairs().filter(|pair| pair.0 != pair.1).count());
        first.len() == other.len() && is_near && grid.kinds().into_iter().any(is_shared)
    };
    // A level has five kinds of cell.
    let is_terrain =
        |it: &&SymbolGrid| it.kinds().len() + usize::from(it.symbols.contains(' ')) < 5;
    match (survey.coordinates, boards.iter().find(is_layer), boards.first()) {
        (Some(line), ..) => ReadError::Coordinates { line },
        (_, Some(layer), _) => ReadError::Layers { line: layer.line },
        (.., Some(first)) if boards.iter().all(is_terrain) => {
            ReadError::TerrainOnly { line: first.line }
        }
        (.., Some(first)) => ReadError::UnknownLegend { line: first.line },
        _ => ReadError::NoLevels,
    }
}

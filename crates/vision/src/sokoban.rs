//! Sokoban, in a skin that was never seen.
//!
//! `lattice` proposes grids, `room` the closed rooms on each, and `roles` the parts that a room's
//! looks may play. Every such guess gets a score, and a board is sure if no other comes near it.

mod lattice;
mod roles;
mod room;

use std::collections::BTreeSet;

use self::lattice::{Lattice, Periods};
use self::room::Room;
use crate::look::{Look, SIDE, classes};
use crate::raster::{Raster, Sums};
use crate::reading::{Content, Frame, Game, Reading, Square, rules};

/// A guess with a lower score is no board.
const LEAST_SCORE: f32 = 4.0;
/// A guess with a lower score is never sure.
const SURE_SCORE: f32 = 6.0;
/// A rival that comes closer than this casts doubt on the squares that it disputes.
const SURE_MARGIN: f32 = 2.0;
/// The most squares that are looked at, over all grids. This bounds the time.
const MOST_SQUARES: usize = 60_000;
const ROOMS_A_GRID: usize = 8;
const CASTS_A_ROOM: usize = 14;
const SEARCHED_GUESSES: usize = 8;

/// A board, with its walls, and where it lies.
#[derive(Clone)]
struct Guess {
    lattice: Lattice,
    board: Vec<Content>,
    /// The same squares before they were named: a number for each kind.
    kinds: Vec<u8>,
    noise: f32,
    score: f32,
}

pub fn read(raster: &Raster) -> Option<Reading> {
    let sums = Sums::new(raster);
    let mut guesses = search(raster, &sums, raster.frame());
    // Without the rest of the picture, a grid is found more exactly.
    let mut places: Vec<Lattice> = Vec::new();
    for guess in &guesses {
        if places.len() < 3 && !places.iter().any(|&it| offset(it, guess.lattice).is_some()) {
            places.push(guess.lattice);
        }
    }
    for place in places {
        let Frame { width, height, .. } = place.first;
        let Some(area) = raster.clip(place.frame().grown(width / 2.0, height / 2.0)) else {
            continue;
        };
        let Some(part) = raster.crop(area) else { continue };
        let periods = Periods::new(&part);
        let pitch = periods.nearest((width, height));
        let around = raster.clip(area.grown(3.0 * width, 3.0 * height)).unwrap_or(area);
        let on_edges = periods
            .corners(pitch)
            .into_iter()
            .map(|it| (area.left.round() + it.0, area.top.round() + it.1));
        for corner in
            lattice::corners(&sums, area, pitch).into_iter().take(1).chain(on_edges.take(2))
        {
            guesses.extend(guesses_on(&sums, Lattice::covering(around, corner, pitch)));
        }
    }
    conclude(&sums, guesses).filter(|it| it.0 >= LEAST_SCORE).map(|it| it.1)
}

pub fn read_within(raster: &Raster, frame: Frame, size: Option<(usize, usize)>) -> Option<Reading> {
    let sums = Sums::new(raster);
    let mut sizes = Vec::from_iter(size);
    let mut guesses = Vec::new();
    if size.is_none() {
        guesses = search(raster, &sums, frame);
        let count = |length: f32, pitch: f32| (length / pitch).round() as usize;
        let pitches = Periods::new(&raster.crop(frame)?).pitches().into_iter().take(6);
        sizes.extend(
            pitches.map(|(width, height)| (count(frame.height, height), count(frame.width, width))),
        );
    }
    sizes.retain(|&(rows, columns)| rows.max(columns) <= tuibox_sokoban::MAX_SIDE);
    let lattice = |(rows, columns)| Lattice { first: frame.divided(rows, columns), rows, columns };
    guesses.extend(sizes.iter().flat_map(|&size| guesses_on(&sums, lattice(size))));
    // The frame says how large the board is.
    guesses.retain(|it| {
        let (own, square) = (it.lattice.frame(), it.lattice.first);
        size.is_some()
            || own.width + 4.5 * square.width > frame.width
                && own.height + 4.5 * square.height > frame.height
    });
    match conclude(&sums, guesses) {
        Some((score, reading)) if score >= LEAST_SCORE => Some(reading),
        _ => Some(unnamed(
            &sums,
            lattice(sizes.first().copied().or(size.is_none().then_some((3, 3)))?),
        )),
    }
}

/// The guesses on the grids that `area` suggests, the best first.
fn search(raster: &Raster, sums: &Sums, area: Frame) -> Vec<Guess> {
    let Some(periods) = raster.crop(area).as_ref().map(Periods::new) else { return Vec::new() };
    let mut pitches: Vec<_> = periods.pitches().into_iter().zip(1..).collect();
    // A coarse grid is quickly tried, so it need not be as likely.
    pitches.sort_by_key(|&((width, height), rank)| {
        (1e4 * rank as f32 / (width * height).sqrt()) as u32
    });
    let (mut guesses, mut budget) = (Vec::<Guess>::new(), MOST_SQUARES);
    for (pitch, rank) in pitches {
        let squares = (area.width / pitch.0 * area.height / pitch.1) as usize + 60;
        if budget < 3 * squares {
            continue;
        }
        let mut corners = lattice::corners(sums, area, pitch);
        let on_edges = periods.corners(pitch).into_iter().take(if rank <= 3 && squares < 1500 {
            4
        } else {
            1
        });
        for (x, y) in on_edges.map(|it| (area.left + it.0, area.top + it.1)) {
            let is_near = |steps: f32| (steps - steps.round()).abs() < 0.03;
            if !corners
                .iter()
                .any(|it| is_near((it.0 - x) / pitch.0) && is_near((it.1 - y) / pitch.1))
            {
                corners.push((x, y));
            }
        }
        budget = budget.saturating_sub(corners.len() * squares);
        guesses.extend(
            corners.into_iter().flat_map(|it| guesses_on(sums, Lattice::covering(area, it, pitch))),
        );
        if guesses.iter().any(|it| it.score > SURE_SCORE + 5.0) {
            budget = budget.min(MOST_SQUARES / 10);
        }
    }
    guesses.sort_by(|a, b| b.score.total_cmp(&a.score));
    guesses
}

/// The guesses on a grid, and on the same grid moved so that walls which are letters are centred.
fn guesses_on(sums: &Sums, lattice: Lattice) -> Vec<Guess> {
    let (mut guesses, shift) = guesses_at(sums, lattice);
    if let Some((across, down)) = shift {
        let Frame { left, top, width, height } = lattice.first;
        let first = Frame { left: left + across * width, top: top + down * height, width, height };
        guesses.extend(guesses_at(sums, Lattice { first, ..lattice }).0);
    }
    guesses
}

fn guesses_at(sums: &Sums, lattice: Lattice) -> (Vec<Guess>, Option<(f32, f32)>) {
    let Lattice { rows, columns, .. } = lattice;
    if rows < 3 || columns < 3 {
        return (Vec::new(), None);
    }
    let looks = lattice.looks(sums);
    let weighed = |room| (evidence(&room, &looks, lattice), room);
    let mut rooms: Vec<_> = room::rooms(&looks, columns).into_iter().map(weighed).collect();
    let promise =
        |(evidence, room): &(f32, Room)| evidence - 1.5 * room.kinds.len().saturating_sub(5) as f32;
    rooms.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
    rooms.retain(|it| it.0 > LEAST_SCORE - 1.0);
    rooms.truncate(ROOMS_A_GRID);
    let guesses: Vec<_> =
        rooms.iter().map(|(evidence, room)| guesses_in(room, *evidence, &looks, lattice)).collect();
    let mut all = Vec::new();
    for ((_, room), own) in rooms.iter().zip(&guesses) {
        // Walls with the outside around them make a room too, but the innermost is the level.
        let inner = rooms.iter().zip(&guesses).filter(|it| room.holds_walls_of(&it.0.1));
        let cost = inner.flat_map(|it| it.1).map(|it| it.score).fold(0.0, f32::max).min(7.0);
        all.extend(own.iter().map(|it| Guess { score: it.score - cost, ..it.clone() }));
    }
    (all, rooms.iter().filter(|it| it.0 > SURE_SCORE + 3.5).find_map(|it| it.1.wall_offset(&looks)))
}

fn guesses_in(room: &Room, evidence: f32, looks: &[Look], grid: Lattice) -> Vec<Guess> {
    let [left, top, right, bottom] = room.bounds;
    let (rows, columns) = (bottom - top, right - left);
    let lattice = Lattice { first: grid.first.block(top, left, 1, 1), rows, columns };
    let is_wall =
        |at: usize| room.is_wall[(top + at / columns) * grid.columns + left + at % columns];
    let bare: Vec<_> = (0..rows * columns)
        .map(|at| if is_wall(at) { Content::Wall } else { Content::Empty })
        .collect();
    let place = |at: usize| (at / grid.columns - top) * columns + at % grid.columns - left;
    let mut kinds: Vec<u8> = (0..rows * columns).map(|at| u8::from(is_wall(at))).collect();
    for (kind, number) in room.kinds.iter().zip(2..) {
        kind.squares.iter().for_each(|&at| kinds[place(at)] = number);
    }
    let mut guesses: Vec<Guess> = Vec::new();
    for cast in roles::casts(room, looks, grid.columns) {
        if guesses.len() == CASTS_A_ROOM || evidence - cast.cost < LEAST_SCORE - 6.0 {
            break;
        }
        let mut board = bare.clone();
        for (kind, role) in room.kinds.iter().zip(cast.roles) {
            kind.squares.iter().for_each(|&at| board[place(at)] = role);
        }
        if guesses.iter().all(|it| it.board != board) {
            let loss = loss(rules::stranded(&board, columns))
                + 4.0 * f32::from(rules::is_split(&board, columns));
            let score =
                evidence - cast.cost - loss - 3.0 * f32::from(rules::is_one_lump(&board, columns))
                    + 1.2 * rules::huddle(&board, columns);
            guesses.push(Guess { lattice, board, kinds: kinds.clone(), noise: room.noise, score });
        }
    }
    guesses
}

/// How unlikely it is that a room is an accident: it is large, and its looks repeat.
fn evidence(room: &Room, looks: &[Look], lattice: Lattice) -> f32 {
    let repeats = (room.size() - room.kinds.len()).min(90) as f32;
    let steps = room.ring_steps.iter().zip([1.0, 0.3, 0.1]);
    let unevenness: f32 = steps.map(|(&step, weight)| weight * roles::walling(step, room)).sum();
    let blur = 2.5 * (room.noise / 2.0).max(1.0).ln() + 0.25 * (room.noise - 8.0).max(0.0);
    let Frame { width, height, .. } = lattice.first;
    let unusual = 0.5 * (12.0 - height).max(0.0) + f32::from((width / height - 1.0).abs() > 0.04);
    // Anything on a plain ground has walls of that ground around it.
    let drawn = (room.wall_texture(looks) / 3.0).min(2.0);
    3.5 + 1.5 * repeats.ln_1p()
        + (room.ring.len().min(70) as f32).ln()
        + drawn
        + outline(room, lattice.columns)
        - unevenness
        - blur
        - unusual
        - 1.2 * room.kinds.len().saturating_sub(7) as f32 * f32::from(room.noise > 5.0)
}

/// What the shape of a room says. A level's has many corners, and if its walls all start on every
/// second or third line, the grid is too fine.
fn outline(room: &Room, columns: usize) -> f32 {
    let along = |step: usize, line: &dyn Fn(usize) -> usize| {
        let sides = room.squares().flat_map(|at| [(at - step, at), (at + step, at + step)]);
        let lines: BTreeSet<usize> =
            sides.filter(|it| room.is_wall[it.0]).map(|it| line(it.1)).collect();
        let first = lines.first().copied().unwrap_or(0);
        let is_period = |period: &usize| lines.iter().all(|it| (it - first) % period == 0);
        let turns = lines.len().saturating_sub(2) as f32;
        if (2..8).any(|it| is_period(&it)) { -1.2 * turns.min(5.0) } else { 0.35 * turns.min(4.0) }
    };
    along(1, &|at| at % columns) + along(columns, &|at| at / columns) - 1.0
}

/// The cost of a position that is lost, with so many boxes stranded. A player who is stuck has
/// stranded one or two, and a wrong reading many.
fn loss(stranded: usize) -> f32 {
    if stranded == 0 { 0.0 } else { 3.5 + 2.0 * (stranded as f32).ln() }
}

/// By how many rows and columns `other` starts after `one`, if they are parts of the same grid.
fn offset(one: Lattice, other: Lattice) -> Option<(isize, isize)> {
    let (a, b) = (one.first, other.first);
    let along = |start: f32, pitch: f32, other_start: f32, other_pitch: f32| {
        let squares = (other_start - start) / pitch;
        let is_same =
            (pitch / other_pitch - 1.0).abs() < 0.05 && (squares - squares.round()).abs() < 0.4;
        is_same.then_some(squares.round() as isize)
    };
    along(a.top, a.height, b.top, b.height).zip(along(a.left, a.width, b.left, b.width))
}

impl Guess {
    /// The other's board on this one's squares, if its room lies within them.
    fn align(&self, other: &Self) -> Option<Vec<Content>> {
        let (down, across) = offset(self.lattice, other.lattice)?;
        let (columns, width) = (self.lattice.columns, other.lattice.columns);
        let is_open = |&it: &Content| it != Content::Wall;
        let inside = |guess: &Self| {
            let areas = crate::raster::patches(
                guess.lattice.columns,
                guess.board.iter().map(is_open).collect(),
                |_, _| true,
            );
            let areas = areas
                .filter(|area| area.places.iter().any(|&at| guess.board[at] != Content::Empty));
            areas.flat_map(|area| area.places).collect::<Vec<_>>()
        };
        let mut board = self.board.clone();
        inside(self).into_iter().for_each(|at| board[at] = Content::Wall);
        for at in inside(other) {
            let row = (at / width).checked_add_signed(down).filter(|&it| it < self.lattice.rows)?;
            let column = (at % width).checked_add_signed(across).filter(|&it| it < columns)?;
            board[row * columns + column] = other.board[at];
        }
        Some(board)
    }
}

/// The best guess with its score, and the doubts that the others cast on it.
fn conclude(sums: &Sums, mut guesses: Vec<Guess>) -> Option<(f32, Reading)> {
    guesses.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut distinct: Vec<Guess> = Vec::new();
    for guess in guesses {
        let is_known =
            distinct.iter().any(|it| it.align(&guess).is_some_and(|board| board == it.board));
        if distinct.len() == 24 {
            break;
        } else if !is_known {
            distinct.push(guess);
        }
    }
    let leader = distinct.first()?.clone();
    let leading = leader.score;
    // The legend search sees no picture, so its word is a second opinion. What it finds beside the
    // guesses is there for a correction to choose.
    if leading > LEAST_SCORE - 2.0 {
        for board in rules::legends(&leader.kinds, leader.lattice.columns) {
            let named = Guess { board, score: leading - 2.0 * SURE_MARGIN, ..leader.clone() };
            match distinct
                .iter_mut()
                .find(|it| it.align(&named).is_some_and(|board| board == it.board))
            {
                Some(guess) => guess.score += 0.7,
                None => distinct.push(named),
            }
        }
    }
    for guess in distinct.iter_mut().take(SEARCHED_GUESSES).filter(|it| it.score > leading - 7.0) {
        if rules::stranded(&guess.board, guess.lattice.columns) == 0 {
            guess.score += match rules::is_winnable(&guess.board, guess.lattice.columns) {
                Some(true) => 0.7,
                Some(false) => -2.8,
                None => 0.0,
            };
        }
    }
    distinct.sort_by(|a, b| b.score.total_cmp(&a.score));
    let (best, others) = distinct.split_first()?;
    let looks = best.lattice.looks(sums);
    let mut reading = reading_of(&looks, best.lattice, &best.board, best.noise);
    for other in others {
        let is_close = other.score > best.score - SURE_MARGIN;
        match best.align(other) {
            Some(rival) => {
                for (square, &content) in reading.squares.iter_mut().zip(&rival) {
                    square.is_doubtful |= is_close && square.content != content;
                }
                reading.rivals.push(rival);
            }
            None => reading.is_grid_doubtful |= is_close,
        }
    }
    // Some games draw a box on a goal as any other box.
    let has = |content| best.board.contains(&content);
    let may_hide_goal = has(Content::PlayerOnGoal)
        && !has(Content::BoxOnGoal)
        && !shows_goal_under_player(&looks, &best.board, best.lattice.columns);
    let odd_walls = may_be_walls(&looks, &best.board, best.lattice.columns);
    let is_weak = best.score < SURE_SCORE || !has(Content::Box) || reading.faults() > 0;
    for square in &mut reading.squares {
        let is_piece = !matches!(square.content, Content::Empty | Content::Wall);
        square.is_doubtful |= odd_walls && square.content == Content::BoxOnGoal
            || is_weak && is_piece
            || may_hide_goal && square.content == Content::PlayerOnGoal;
    }
    Some((best.score, reading))
}

/// Whether the boxes on goals are all set into the wall, and more like it than like a box.
fn may_be_walls(looks: &[Look], board: &[Content], columns: usize) -> bool {
    let all = |content| (0..board.len()).filter(move |&at| board[at] == content);
    all(Content::BoxOnGoal).all(|at| {
        let nearest = |content| {
            all(content).map(|it| looks[it].tone_distance(&looks[at])).fold(f32::MAX, f32::min)
        };
        let beside =
            [at - 1, at + 1, at - columns, at + columns].map(|it| board[it] == Content::Wall);
        beside.iter().filter(|&&it| it).count() >= 3
            && nearest(Content::Wall) < nearest(Content::Box)
    })
}

/// Whether the colour of a goal shows on both sides of the player.
fn shows_goal_under_player(looks: &[Look], board: &[Content], columns: usize) -> bool {
    let find = |content| board.iter().position(|&it| it == content);
    let shows = || {
        let (player, goal) = (find(Content::PlayerOnGoal)?, find(Content::Goal)?);
        let beside = |at: usize| [at - 1, at + 1, at - columns, at + columns];
        let floor =
            [player, goal].into_iter().flat_map(beside).find(|&at| board[at] == Content::Empty)?;
        let tint = |square: usize, spot: usize| {
            [0, 1, 2].map(|it| {
                f32::from(looks[square].spots[spot][it]) - f32::from(looks[floor].spots[spot][it])
            })
        };
        let dot = |a: [f32; 3], b: [f32; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
        let mark = (0..SIDE * SIDE)
            .map(|spot| tint(goal, spot))
            .max_by(|&a, &b| dot(a, a).total_cmp(&dot(b, b)))?;
        let is_grey = mark.iter().sum::<f32>().powi(2) > 0.93 * 3.0 * dot(mark, mark);
        let is_marked = |column: usize| {
            let mut tints = (0..SIDE).map(|row| tint(player, row * SIDE + column));
            tints.any(|it| {
                dot(it, it) > 400.0 && dot(it, mark) > 0.98 * (dot(it, it) * dot(mark, mark)).sqrt()
            })
        };
        Some(!is_grey && is_marked(0) && is_marked(SIDE - 1))
    };
    shows() == Some(true)
}

fn reading_of(looks: &[Look], lattice: Lattice, board: &[Content], noise: f32) -> Reading {
    let distance = |a: usize, b: usize| {
        if board[a] == board[b] { looks[a].distance(&looks[b]) } else { f32::MAX }
    };
    let sorted = [1.0, 3.0, 9.0]
        .into_iter()
        .find_map(|it| classes(board.len(), it * (2.0 * noise).max(4.0), 200, distance));
    let classes = sorted.map_or_else(|| (0..board.len()).collect(), |it| it.0);
    Reading {
        game: Game::Sokoban,
        frame: lattice.frame(),
        columns: lattice.columns,
        squares: board
            .iter()
            .zip(classes)
            .map(|(&content, look)| Square::new(content, look, false))
            .collect(),
        is_grid_doubtful: false,
        rivals: Vec::new(),
    }
}

/// A grid on which no room was found: its looks, for the player to name.
fn unnamed(sums: &Sums, lattice: Lattice) -> Reading {
    let mut reading = reading_of(
        &lattice.looks(sums),
        lattice,
        &vec![Content::Empty; lattice.rows * lattice.columns],
        5.0,
    );
    reading.squares.iter_mut().for_each(|it| it.is_doubtful = true);
    reading
}

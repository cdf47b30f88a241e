//! How a game can end within the next few tiles, worked out by the plain rules.

use super::reason::Step;
use crate::board::{Board, tile_of_rank};
use crate::model::new_tiles;
use crate::rules::Direction;
use crate::spawn::{FourChance, Spawn};

/// The new tiles within which the end of the game is foreseen.
pub(super) const HORIZON: usize = 6;
/// A board with more empty cells than this counts as safe.
const CRAMPED: usize = 3;

/// One way that the next tile can come.
#[derive(Clone, Copy)]
pub(super) struct Deal {
    pub spawn: Spawn,
    pub board: Board,
    pub chance: f64,
}

impl Deal {
    /// As the outcome of a slide in `direction`.
    pub fn after(self, direction: Direction) -> Step {
        Step { direction, spawn: Some(self.spawn), board: self.board }
    }
}

/// Every way that a tile can come on `board`.
pub(super) fn deals(board: &Board, four_chance: FourChance) -> impl Iterator<Item = Deal> {
    let (width, room) = (board.size().width(), room(board) as f64);
    let four = f64::from(four_chance.percent()) / 100.0;
    new_tiles(four_chance.share()).flat_map(move |(rank, _)| {
        let cells = (0..board.ranks().len()).filter(|&cell| board.ranks()[cell] == 0);
        cells.map(move |cell| {
            let (mut board, value) = (*board, tile_of_rank(rank as u8));
            board.ranks_mut()[cell] = rank as u8;
            let spawn = Spawn { row: cell / width, column: cell % width, value };
            Deal { spawn, board, chance: if value == 4 { four } else { 1.0 - four } / room }
        })
    })
}

/// The number of empty cells.
pub(super) fn room(board: &Board) -> usize {
    board.ranks().iter().filter(|&&rank| rank == 0).count()
}

/// The chance that the game ends within `tiles` new tiles, however well it is played, without
/// the board ever being roomy. `board` awaits the first of them.
pub(super) fn risk(board: &Board, tiles: usize, four_chance: FourChance) -> f64 {
    if room(board) > tiles.min(CRAMPED) {
        return 0.0;
    }
    let risk_after = |deal: &Deal| safest(&deal.board, tiles - 1, four_chance).map_or(1.0, |m| m.2);
    deals(board, four_chance).map(|deal| deal.chance * risk_after(&deal)).sum()
}

/// The move with the least [`risk`], its outcome and that risk, unless the game is over.
fn safest(board: &Board, tiles: usize, four_chance: FourChance) -> Option<(Direction, Board, f64)> {
    let mut safest = None;
    for direction in Direction::ALL {
        let Some(slide) = board.slide(direction) else { continue };
        let risk = risk(&slide.board, tiles, four_chance);
        if safest.is_none_or(|(_, _, least)| risk < least) {
            safest = Some((direction, slide.board, risk));
        }
        if risk == 0.0 {
            break;
        }
    }
    safest
}

/// The likeliest way that the game ends within `tiles` new tiles in spite of the safest moves,
/// starting with the slide in `direction` that led to `board`. There must be such a [`risk`].
pub(super) fn fatal_line(
    direction: Direction,
    board: &Board,
    tiles: usize,
    four_chance: FourChance,
) -> Vec<Step> {
    let outcomes = deals(board, four_chance).map(|deal| {
        let reply = safest(&deal.board, tiles - 1, four_chance);
        (deal, reply, deal.chance * reply.map_or(1.0, |(_, _, risk)| risk))
    });
    let Some((deal, reply, _)) = outcomes.max_by(|a, b| a.2.total_cmp(&b.2)) else {
        return Vec::new();
    };
    let mut line = vec![deal.after(direction)];
    if let Some((direction, board, _)) = reply {
        line.extend(fatal_line(direction, &board, tiles - 1, four_chance));
    }
    line
}

//! Expectimax on the plain rules, for boards that the network does not cover.

use super::deepen::{PLY, Tree};
use crate::board::{Board, tile_of_rank};
use crate::effort::Budget;
use crate::rules::{Direction, Slide};
use crate::spawn::FourChance;

/// On a roomy board it hardly matters where a tile lands, so only this many cells are tried.
const CELLS_TRIED: usize = 6;

/// A position here takes about as long as this many of the network's.
const POSITION_COST: u32 = 8;

/// How much more a step against a line's direction costs than one along it.
const ZIGZAG_COST: i64 = 8;
const EMPTY_WORTH: i64 = 64;

pub(super) struct SimpleSearch {
    pub four_chance: FourChance,
}

impl SimpleSearch {
    fn expect(&self, board: &Board, depth: i32, budget: &mut Budget) -> Option<f64> {
        if depth <= 0 {
            return Some(tidiness(board));
        }
        let empty_cells = || (0..board.ranks().len()).filter(|&cell| board.ranks()[cell] == 0);
        let stride = empty_cells().count().div_ceil(CELLS_TRIED);
        let four = f64::from(self.four_chance.percent()) / 100.0;
        let (mut sum, mut tried) = (0.0, 0.0);
        for cell in empty_cells().step_by(stride) {
            for (rank, chance) in [(1, 1.0 - four), (2, four)].into_iter().filter(|t| t.1 > 0.0) {
                budget.spend(POSITION_COST)?;
                let mut dealt = *board;
                dealt.ranks_mut()[cell] = rank;
                let mut best = 0.0;
                for slide in Direction::ALL.into_iter().filter_map(|way| dealt.slide(way)) {
                    best = self.expect(&slide.board, depth - PLY, budget)?.max(best);
                }
                sum += chance * best;
            }
            tried += 1.0;
        }
        Some(sum / tried)
    }
}

impl Tree for SimpleSearch {
    type Move = Slide;

    fn estimate(&mut self, slide: &Slide) -> f64 {
        tidiness(&slide.board)
    }

    fn search(&mut self, slide: &Slide, depth: i32, budget: &mut Budget) -> Option<f64> {
        self.expect(&slide.board, depth, budget)
    }
}

/// Rates a board above 0: the better, the more its lines run one way in small steps, and the fewer
/// tiles it has.
fn tidiness(board: &Board) -> f64 {
    let (width, height) = (board.size().width(), board.size().height());
    let ranks = board.ranks();
    let tile = |cell: usize| tile_of_rank(ranks[cell]) as i64;
    let mut mess = 0;
    let rows = (0..height).map(|row| (row * width, 1, width));
    let columns = (0..width).map(|column| (column, width, height));
    for (start, stride, length) in rows.chain(columns) {
        let (mut rise, mut fall) = (0, 0);
        for cell in (1..length).map(|index| start + index * stride) {
            let step = tile(cell) - tile(cell - stride);
            rise += step.max(0);
            fall += (-step).max(0);
        }
        mess += rise + fall + ZIGZAG_COST * rise.min(fall);
    }
    let total: i64 = (0..ranks.len()).map(tile).sum();
    let empty = ranks.iter().filter(|&&rank| rank == 0).count() as i64;
    // No tile adds more than this many times itself to the mess.
    let bound = 4 + 2 * ZIGZAG_COST;
    (bound * total - mess + EMPTY_WORTH * (empty + 1)) as f64
}

//! Expectimax over the network's values.

use std::time::Duration;

use super::cache::{Cache, EvalCache};
use super::deepen::{PLY, Purpose, Tree, deepen};
use super::evaluator::Evaluator;
use crate::bitboard::{Bitboard, Slid};
use crate::effort::{Budget, Effort};
use crate::machine::Instructions;
use crate::spawn::FourChance;

/// The extra depth, in moves, that a new tile uses up each time that the empty cells double, and
/// each time that its value is half as likely. So crowded boards and 2s are searched further.
const ROOM_COST: f32 = 0.1;
const RARITY_COST: f32 = 0.18;

/// Which lines a search follows, and how far.
#[derive(Clone, Copy)]
struct Pruning {
    /// The chances of a 2 and a 4.
    odds: [f32; 2],
    /// The depth that a 2 and a 4 use up, by the number of empty cells.
    costs: [[i32; 2]; 17],
    /// Whether poor moves are skipped, and a value from a deeper search may stand in.
    selective: bool,
}

impl Pruning {
    /// Every line to the same depth.
    fn full_width(four_chance: FourChance) -> Self {
        let four = f32::from(four_chance.percent()) / 100.0;
        Self { odds: [1.0 - four, four], costs: [[PLY; 2]; 17], selective: false }
    }

    /// Likely tiles and promising moves further than the rest.
    fn selective(four_chance: FourChance) -> Self {
        let Self { odds, .. } = Self::full_width(four_chance);
        let likeliest = odds[0].max(odds[1]);
        let costs = std::array::from_fn(|empty| {
            odds.map(|chance| {
                let room = ROOM_COST * (empty.max(1) as f32 / 4.0).log2();
                let rarity = RARITY_COST * (likeliest / chance.max(0.01)).log2();
                (PLY as f32 * (1.0 + room + rarity)).round() as i32
            })
        });
        Self { odds, costs, selective: true }
    }
}

/// What is kept from one search with a network to the next.
pub(super) struct Searcher {
    pub instructions: Instructions,
    cache: Cache,
    evals: EvalCache,
    /// The last pruning used, and what it was made for.
    pruning: Option<((FourChance, bool), Pruning)>,
}

impl Searcher {
    pub fn new(instructions: Instructions) -> Self {
        Self { instructions, cache: Cache::default(), evals: EvalCache::new(), pruning: None }
    }

    pub fn search<E>(
        &mut self,
        evaluator: E,
        four_chance: FourChance,
        effort: Effort,
    ) -> Search<'_, E> {
        let Self { instructions, cache, evals, pruning } = self;
        let key = (four_chance, !matches!(effort, Effort::Depth(_)));
        pruning.take_if(|(made_for, _)| *made_for != key);
        let (_, pruning) = pruning.get_or_insert_with(|| {
            let pruning = if key.1 { Pruning::selective } else { Pruning::full_width };
            (key, pruning(four_chance))
        });
        cache.reset(cache_bits(effort));
        Search { evaluator, instructions: *instructions, pruning, evals, cache }
    }
}

/// A cache with about as many entries as the search will fill.
fn cache_bits(effort: Effort) -> u32 {
    let positions = match effort {
        Effort::Depth(moves) => 12_u64.saturating_pow(moves.into()),
        Effort::Time(time) => time.min(Duration::from_secs(1)).as_micros() as u64 * 16,
        Effort::Positions(positions) => positions,
    };
    (positions / 2).clamp(1 << 8, 1 << 20).ilog2()
}

pub(super) struct Search<'a, E> {
    evaluator: E,
    instructions: Instructions,
    pruning: &'a Pruning,
    evals: &'a mut EvalCache,
    cache: &'a mut Cache,
}

impl<E: Evaluator> Search<'_, E> {
    /// The values of the moves on `board`, as [`deepen`] gives them.
    pub fn moves(
        mut self,
        board: Bitboard,
        effort: Effort,
        purpose: Purpose,
        budget: &mut Budget,
    ) -> [Option<f64>; 4] {
        let moves = self.evaluator.slides(board).map(|slid| slid.legal.then_some(slid));
        deepen(&mut self, &moves, effort, purpose, budget)
    }

    /// The mean over new tiles of the best reply's value.
    fn expect(&mut self, board: Bitboard, depth: i32, budget: &mut Budget) -> Option<f32> {
        // Slides leave a board in either form.
        let board = Bitboard(board.0.min(board.transposed().0));
        if let Some((value, known)) = self.cache.get(board)
            && (known == depth || known > depth && self.pruning.selective)
        {
            return Some(value);
        }
        let value = self.instructions.run(
            #[inline(always)]
            || {
                if let Some(value) = self.evaluator.solved(board) {
                    return Some(value);
                }
                let mut cells = board.empty_cells();
                let empty = cells.count_ones();
                let costs = self.pruning.costs[empty as usize];
                budget.spend(2 * empty)?;
                let mut sum = 0.0;
                while cells != 0 {
                    let cell = cells & cells.wrapping_neg();
                    cells ^= cell;
                    for (tile, chance) in self.pruning.odds.into_iter().enumerate() {
                        if chance > 0.0 {
                            let dealt = Bitboard(board.0 | cell << tile);
                            sum += chance * self.best_reply(dealt, depth - costs[tile], budget)?;
                        }
                    }
                }
                Some(sum / empty as f32)
            },
        )?;
        self.cache.put(board, value, depth);
        Some(value)
    }

    #[inline(always)]
    fn best_reply(&mut self, board: Bitboard, depth: i32, budget: &mut Budget) -> Option<f32> {
        let slides = self.evaluator.slides(board);
        let mut estimates = [0.0_f32; 4];
        if depth <= 0 || self.pruning.selective {
            for (estimate, slid) in estimates.iter_mut().zip(&slides) {
                if slid.legal {
                    let value = self.evals.value(slid.board, &mut self.evaluator);
                    *estimate = slid.points as f32 + value;
                }
            }
        }
        let best_estimate = estimates.into_iter().fold(0.0, larger);
        if depth <= 0 {
            return Some(best_estimate);
        }
        let mut best = 0.0;
        for (estimate, slid) in estimates.into_iter().zip(&slides) {
            if slid.legal && estimate >= E::promising(best_estimate) {
                best = larger(best, slid.points as f32 + self.expect(slid.board, depth, budget)?);
            }
        }
        Some(best)
    }
}

/// One instruction, where `f32::max` takes several to handle NaN.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

impl<E: Evaluator> Tree for Search<'_, E> {
    type Move = Slid;

    fn contending(best: f64, plies: i32) -> f64 {
        E::contending(best, plies)
    }

    fn estimate(&mut self, slid: &Slid) -> f64 {
        let value = self.instructions.run(
            #[inline(always)]
            || self.evaluator.value(slid.board),
        );
        f64::from(slid.points as f32 + value)
    }

    fn search(&mut self, slid: &Slid, depth: i32, budget: &mut Budget) -> Option<f64> {
        Some(f64::from(slid.points as f32 + self.expect(slid.board, depth, budget)?))
    }
}

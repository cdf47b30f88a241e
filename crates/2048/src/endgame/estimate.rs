//! An endgame's chances without its table: a search over a forecaster that has learned the tables.

use super::{Endgame, Rules, slide, slides};
use crate::bitboard::Bitboard;
use crate::board::Board;
use crate::board_map::BoardMap;
use crate::effort::Budget;
use crate::machine::Instructions;
use crate::model::{Forecaster, Phase};
use crate::rules::Direction;

/// A reply is followed only if at first sight its chance is this close to the best one's.
const PROMISING: f32 = 0.08;
/// A forecast takes about as long as this many of the engine's positions.
const FORECAST_COST: u32 = 3;

pub(crate) struct Estimate {
    endgame: Endgame,
    rules: Rules,
    forecaster: &'static Forecaster,
    instructions: Instructions,
    /// The chance after a slide, and the depth that it was searched to.
    known: BoardMap<(f32, u8)>,
}

impl Estimate {
    pub fn new(endgame: Endgame) -> Self {
        let (rules, forecaster) = (Rules::new(endgame), Forecaster::built_in(Phase::Endgame));
        Self {
            endgame,
            rules,
            forecaster,
            instructions: Instructions::detect(),
            known: BoardMap::default(),
        }
    }

    /// The chance after each legal move, looking at up to `deepest` new tiles. There are none if the
    /// board is not in the endgame.
    pub fn chances(&mut self, board: &Board, deepest: u8, budget: &mut Budget) -> [Option<f32>; 4] {
        let mut chances = [None; 4];
        let Some((position, view)) = self.endgame.locate(board) else { return chances };
        for depth in 0..=deepest {
            let mut deeper = [None; 4];
            for way in Direction::ALL {
                if let Some(slid) = slide(position, view, way) {
                    let Some(chance) = self.after(slid, depth, budget) else { return chances };
                    deeper[way as usize] = Some(chance);
                }
            }
            chances = deeper;
        }
        chances
    }

    /// `None` if the budget runs out, which at a depth of 0 it never does.
    fn after(&mut self, slid: Bitboard, depth: u8, budget: &mut Budget) -> Option<f32> {
        if self.rules.ending(slid).is_some() {
            return Some(self.rules.chance_after(slid, |_| 0.0));
        }
        if let Some(&(chance, _)) = self.known.get(&slid.0).filter(|known| known.1 >= depth) {
            return Some(chance);
        }
        let chance = if depth == 0 {
            self.instructions.run(
                #[inline(always)]
                || self.forecaster.run(slid, Rules::FOUR_CHANCE).forecast,
            )[Phase::Endgame.output(self.endgame.target)]
        } else {
            let mut is_spent = false;
            let chance = Rules::mean(slid, |dealt, _| {
                let reply = (!is_spent).then(|| self.best(dealt, depth - 1, budget)).flatten();
                is_spent = reply.is_none();
                reply.unwrap_or(0.0)
            });
            (!is_spent).then_some(chance)?
        };
        self.known.insert(slid.0, (chance, depth));
        Some(chance)
    }

    fn best(&mut self, position: Bitboard, depth: u8, budget: &mut Budget) -> Option<f32> {
        budget.spend(FORECAST_COST)?;
        let replies = slides(self.rules.slider, position)
            .map(|slid| Some((slid, (slid != position).then(|| self.after(slid, 0, budget))??)));
        let first_sight = replies.iter().flatten().map(|reply| reply.1).fold(0.0, f32::max);
        let mut promising =
            replies.into_iter().flatten().filter(|it| it.1 >= first_sight - PROMISING);
        promising.try_fold(0.0, |best, (slid, _)| Some(self.after(slid, depth, budget)?.max(best)))
    }
}

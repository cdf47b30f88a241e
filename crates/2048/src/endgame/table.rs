//! Solving an endgame, and asking the solution.

use std::fmt;
use std::ops::ControlFlow;

use super::layers::{Layer, Layers, follows_a_slide};
use super::{Endgame, Rules, slide};
use crate::bitboard::Bitboard;
use crate::board::Board;
use crate::board_map::BoardMap;
use crate::game::{Game, Setup};
use crate::grade::Grade;
use crate::machine::Instructions;
use crate::rules::Direction;
use crate::spawn::{Dealer, FourChance};

/// No move skips two layers, so two neighbouring layers in this many are all that is kept. From a
/// board between them, every line is followed until it meets one.
const PERIOD: usize = 16;

/// What a certain success is kept as.
pub(super) const CERTAIN: f32 = u16::MAX as f32;
/// Chances this close may differ only by that rounding.
const ROUNDING: f64 = 1.0 / CERTAIN as f64;

/// A deal has this many new tiles in it, and at least this share of the chance of an empty formation.
const DEALT_TILES: u64 = 6;
const FAIR_DEAL: f64 = 0.9;

/// The chance of success with perfect play, for every position of an [`Endgame`] at the usual odds.
/// Nothing is pruned, and chances are right to 0.00002.
///
/// ```
/// use std::ops::ControlFlow;
/// use tuibox_2048::{Direction, Endgame, EndgameTable, Formation};
///
/// let board = "1024,2048,4096,8192/512,256,128,64/2,2,2,4/0,0,2,2".parse()?;
/// let endgame = Endgame::new(Formation::FourFour, 64).unwrap();
/// let table = EndgameTable::build(endgame, |_| ControlFlow::Continue(())).unwrap();
/// let chances = table.chances(&board).unwrap();
/// assert_eq!(chances.best(), Some(Direction::Right));
/// assert!(chances.chance(Direction::Right) > Some(0.97));
/// # Ok::<(), tuibox_2048::BoardError>(())
/// ```
pub struct EndgameTable {
    pub(super) endgame: Endgame,
    pub(super) layers: Layers,
    /// The chances after a slide, by layer. Those that are not kept are empty.
    pub(super) kept: Vec<Layer<u16>>,
}

pub(super) fn is_kept(layer: usize) -> bool {
    layer % PERIOD < 2
}

/// Room for the layers that are kept.
pub(super) fn reserve_kept(layers: &Layers, is_kept: fn(usize) -> bool) -> Option<Vec<Layer<u16>>> {
    let size = |number| if is_kept(number) { layers.size(number) } else { 0 };
    (0..layers.count()).map(|number| layers.reserve(size(number))).collect()
}

impl EndgameTable {
    /// Solves `endgame`, from the fullest boards back to the empty one.
    ///
    /// `progress` hears the share that is done, from 0 to 1. If it breaks, the result is `None`. So
    /// it is at once if the system refuses the memory, which is all taken at the start.
    pub fn build(endgame: Endgame, progress: impl FnMut(f64) -> ControlFlow<()>) -> Option<Self> {
        Self::build_keeping(endgame, is_kept, progress)
    }

    pub(super) fn build_keeping(
        endgame: Endgame,
        is_kept: fn(usize) -> bool,
        mut progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Option<Self> {
        let (rules, layers) = (Rules::new(endgame), Layers::new(endgame));
        let mut kept = reserve_kept(&layers, is_kept)?;
        let largest = (0..layers.count()).map(|number| layers.size(number)).max()?;
        let reserve = || layers.reserve::<f32>(largest);
        // The chances before a move in this layer and the two above, and after a slide in this one.
        let mut positions = [reserve()?, reserve()?, reserve()?];
        let (mut slid, mut done) = (reserve()?, 0);
        for number in (0..layers.count()).rev() {
            positions.rotate_right(1);
            Instructions::detect().run(
                #[inline(always)]
                || solve_layer(rules, &layers, number, &mut slid, &mut positions),
            );
            if is_kept(number) {
                // Only what is truly lost is kept as 0.
                kept[number].copy(&slid, |chance| {
                    ((chance * CERTAIN + 0.5) as u16).max(u16::from(chance > 0.0))
                });
            }
            done += slid.values.len();
            progress(done as f64 / layers.boards() as f64).continue_value()?;
        }
        Some(Self { endgame, layers, kept })
    }

    /// What it solves.
    pub fn endgame(&self) -> Endgame {
        self.endgame
    }

    /// The chance after each move, if `board` is in the endgame.
    pub fn chances(&self, board: &Board) -> Option<Chances> {
        let (position, view) = self.endgame.locate(board)?;
        let mut lookup = Lookup::new(self);
        let chance = |direction| Some(f64::from(lookup.after(slide(position, view, direction)?)));
        Some(Chances(Direction::ALL.map(chance)))
    }

    /// A game from a position early in the endgame with a fair chance. The same seed gives the same.
    pub fn deal(&self, seed: &str) -> Game {
        let (mut lookup, rules) = (Lookup::new(self), Rules::new(self.endgame));
        let fair = FAIR_DEAL as f32 * lookup.after(Bitboard(rules.locked));
        let dealer = Dealer::new(&format!("deal {seed}"), FourChance::USUAL);
        let mut first_tile = 0;
        loop {
            let mut position = Bitboard(rules.locked);
            for number in first_tile..first_tile + DEALT_TILES {
                dealer.deal_packed(number, &mut position);
            }
            if rules.best(position, |slid| lookup.after(slid)) >= fair {
                return Game::new(Setup::new(seed).with_board(self.endgame.board_with(position)));
            }
            first_tile += DEALT_TILES;
        }
    }
}

impl fmt::Debug for EndgameTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EndgameTable").field("endgame", &self.endgame).finish_non_exhaustive()
    }
}

#[inline(always)]
fn solve_layer(
    rules: Rules,
    layers: &Layers,
    number: usize,
    slid: &mut Layer<f32>,
    positions: &mut [Layer<f32>; 3],
) {
    layers.fill(
        number,
        slid,
        #[inline(always)]
        |board| match follows_a_slide(board) {
            true => Rules::mean(board, |dealt, rank| layers.get(&positions[rank], dealt)),
            false => 0.0,
        },
    );
    layers.fill(
        number,
        &mut positions[0],
        #[inline(always)]
        |board| rules.best(board, |board| layers.get(slid, board)),
    );
}

/// Finds chances in the kept layers, and works out those between.
struct Lookup<'a> {
    table: &'a EndgameTable,
    rules: Rules,
    known: BoardMap<f32>,
}

impl<'a> Lookup<'a> {
    fn new(table: &'a EndgameTable) -> Self {
        Self { table, rules: Rules::new(table.endgame), known: BoardMap::default() }
    }

    fn after(&mut self, slid: Bitboard) -> f32 {
        let rules = self.rules;
        rules.chance_after(slid, |slid| self.going_on(slid, Layers::layer_of(slid)))
    }

    fn going_on(&mut self, slid: Bitboard, layer: usize) -> f32 {
        let (rules, EndgameTable { layers, kept, .. }) = (self.rules, self.table);
        if is_kept(layer) {
            return f32::from(layers.get(&kept[layer], slid)) / CERTAIN;
        }
        if let Some(&chance) = self.known.get(&slid.0) {
            return chance;
        }
        let chance = Rules::mean(slid, |dealt, rank| {
            rules.best(dealt, |slid| self.going_on(slid, layer + rank))
        });
        self.known.insert(slid.0, chance);
        chance
    }
}

/// The exact chance of success after each move of one position, with perfect play from there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances([Option<f64>; 4]);

impl Chances {
    /// The chance after `direction`, from 0 to 1, if it is legal.
    pub fn chance(&self, direction: Direction) -> Option<f64> {
        self.0[direction as usize]
    }

    /// The legal moves with their chances, best first.
    pub fn options(&self) -> Vec<(Direction, f64)> {
        let legal = Direction::ALL.into_iter().filter_map(|way| Some((way, self.chance(way)?)));
        let mut options: Vec<_> = legal.collect();
        options.sort_by(|a, b| b.1.total_cmp(&a.1));
        options
    }

    /// The best move, unless none has any chance.
    pub fn best(&self) -> Option<Direction> {
        self.options().first().filter(|(_, chance)| *chance > 0.0).map(|&(way, _)| way)
    }

    /// The share of the best move's chance that `direction` keeps, if it is legal. Multiplied over
    /// the moves of a run, these give its *goodness of fit*.
    pub fn fit(&self, direction: Direction) -> Option<f64> {
        let (chance, best) =
            (self.chance(direction)?, self.0.into_iter().flatten().fold(0.0, f64::max));
        let is_best = best - chance <= ROUNDING && (chance > 0.0 || best == 0.0);
        Some(if is_best { 1.0 } else { chance / best })
    }

    /// The grade of `direction` by the share of the chance that it gives up, if it is legal.
    pub fn grade(&self, direction: Direction) -> Option<Grade> {
        Some(Grade::of_share_lost(1.0 - self.fit(direction)?))
    }
}

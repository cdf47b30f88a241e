//! The engine: it values moves from the board and the odds of a 4, and never sees the seed.

mod autoplay;
mod cache;
mod deepen;
mod review;
mod search;
mod simple;
mod small;
mod stakes;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use cache::{Cache, EvalCache};
use deepen::{Purpose, deepen};
pub use review::{Grade, Review, ReviewedMove};
use search::{Pruning, Search};
use simple::SimpleSearch;
use stakes::{stakes, tempered};

use crate::bitboard::{Bitboard, Slider};
use crate::board::Board;
use crate::effort::{Budget, Effort};
use crate::machine::Instructions;
use crate::model::{self, Grid, Model, SearchCache, Side};
use crate::network::Network;
use crate::rules::Direction;
use crate::spawn::FourChance;

/// How the legal moves on one board compare.
///
/// On 4×4 and 3×3 a value is the points that the engine expects to score from there on. Other sizes
/// get a rating of the board. Either way more is better and a certain loss is about 0.
///
/// ```
/// use tuibox_2048::{Direction, Effort, Engine, FourChance};
///
/// let board = "1024,512,256,128/8,16,32,64/4,2,0,0/0,0,0,0".parse()?;
/// let analysis = Engine::new().analyze(&board, FourChance::USUAL, Effort::Depth(2));
/// assert_eq!(analysis.options().len(), 2);
/// assert!(analysis.value(Direction::Right) > analysis.value(Direction::Down));
/// # Ok::<(), tuibox_2048::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Analysis {
    values: [Option<f64>; 4],
}

impl Analysis {
    /// The best move, unless the game is over.
    pub fn best(&self) -> Option<Direction> {
        let better = |a: (Direction, f64), b: (Direction, f64)| if b.1 > a.1 { b } else { a };
        self.legal().reduce(better).map(|(direction, _)| direction)
    }

    /// The value of a move, if it is legal.
    pub fn value(&self, direction: Direction) -> Option<f64> {
        self.values[direction as usize]
    }

    /// The legal moves with their values, best first.
    pub fn options(&self) -> Vec<(Direction, f64)> {
        let mut options: Vec<_> = self.legal().collect();
        options.sort_by(|a, b| b.1.total_cmp(&a.1));
        options
    }

    fn legal(&self) -> impl Iterator<Item = (Direction, f64)> {
        Direction::ALL.into_iter().filter_map(|way| Some((way, self.value(way)?)))
    }
}

/// Finds good moves on any board. Making one is cheap; all share the built-in network, which is
/// unpacked as far as their searches need.
///
/// ```
/// use tuibox_2048::{Direction, Effort, Engine, FourChance};
///
/// let board = "1024,512,256,128/8,16,32,64/4,2,0,0/0,0,0,0".parse()?;
/// let analysis = Engine::new().analyze(&board, FourChance::USUAL, Effort::Depth(2));
/// assert_eq!(analysis.best(), Some(Direction::Right));
/// assert_eq!(analysis.value(Direction::Up), None);
/// # Ok::<(), tuibox_2048::BoardError>(())
/// ```
pub struct Engine {
    network: Option<Network>,
    stop: Option<Arc<AtomicBool>>,
    instructions: Instructions,
    cache: Cache,
    evals: EvalCache,
    small_cache: SearchCache,
    /// The last pruning used, and what it was made for.
    pruning: Option<((FourChance, bool), Pruning)>,
}

impl Engine {
    /// An engine with the built-in network.
    pub fn new() -> Self {
        let instructions = Instructions::detect();
        Self {
            network: None,
            stop: None,
            instructions,
            cache: Cache::default(),
            evals: EvalCache::new(),
            small_cache: SearchCache::default(),
            pruning: None,
        }
    }

    /// Uses `network` in place of the built-in one.
    pub fn with_network(self, network: Network) -> Self {
        Self { network: Some(network), evals: EvalCache::new(), ..self }
    }

    /// While `stop` is set, searches end at once with the best answer they have.
    pub fn with_stop(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Values every legal move.
    pub fn analyze(&mut self, board: &Board, four_chance: FourChance, effort: Effort) -> Analysis {
        let mut analysis = self.think(board, four_chance, effort, Purpose::Compare);
        if let Some(packed) = Bitboard::exactly(board)
            && let stakes @ ..1.0 = stakes(packed)
            && let Some(network) = self.network()
        {
            for (value, slid) in analysis.values.iter_mut().zip(Slider::new().slides(packed)) {
                *value = value
                    .map(|value| tempered(value, slid, stakes, four_chance, network.weights()));
            }
        }
        analysis
    }

    /// The best move, unless the game is over. It spends the effort only on moves that may be
    /// best, so it plays better than [`analyze`](Self::analyze), and returns early when the choice
    /// is plain.
    pub fn choose(
        &mut self,
        board: &Board,
        four_chance: FourChance,
        effort: Effort,
    ) -> Option<Direction> {
        self.think(board, four_chance, effort, Purpose::Choose).best()
    }

    fn network(&self) -> Option<&Network> {
        self.network.as_ref().or_else(|| Network::on_demand())
    }

    fn think(
        &mut self,
        board: &Board,
        four_chance: FourChance,
        effort: Effort,
        purpose: Purpose,
    ) -> Analysis {
        let stop = self.stop.as_deref();
        if Side::of(board.size()) == Some(Side::Three)
            && let grid = Grid::new(Side::Three)
            && let Some(packed) = grid.pack(board)
        {
            let moves = grid.slides(packed).map(|slid| slid.legal.then_some(slid));
            let model = Model::built_in(Side::Three, four_chance);
            let search = &mut model::Search::for_health(model, &mut self.small_cache);
            let values = deepen(search, &moves, effort, purpose, &mut Budget::start(effort, stop));
            return Analysis { values };
        }
        let packed = Bitboard::downgraded_from(board).and_then(|packed| {
            Some((packed, self.network.as_ref().or_else(|| Network::on_demand())?))
        });
        let Some((packed, network)) = packed else {
            let moves = Direction::ALL.map(|direction| board.slide(direction));
            let (search, budget) =
                (&mut SimpleSearch { four_chance }, &mut Budget::start(effort, stop));
            return Analysis { values: deepen(search, &moves, effort, purpose, budget) };
        };
        let key = (four_chance, !matches!(effort, Effort::Depth(_)));
        self.pruning.take_if(|(made_for, _)| *made_for != key);
        let (_, pruning) = self.pruning.get_or_insert_with(|| {
            let pruning = if key.1 { Pruning::selective } else { Pruning::full_width };
            (key, pruning(four_chance))
        });
        self.cache.reset(cache_bits(effort));
        let slider = Slider::new();
        let moves = slider.slides(packed).map(|slid| slid.legal.then_some(slid));
        let (weights, instructions) = (network.weights(), self.instructions);
        let mut search = Search {
            weights,
            slider,
            instructions,
            pruning,
            cache: &mut self.cache,
            evals: &mut self.evals,
        };
        Analysis {
            values: deepen(&mut search, &moves, effort, purpose, &mut Budget::start(effort, stop)),
        }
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

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;

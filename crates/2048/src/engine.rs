//! The engine: it values moves from the board and the odds of a 4, and never sees the seed.

mod autoplay;
mod cache;
mod deepen;
mod evaluator;
mod judge;
mod search;
mod simple;
mod small;
mod stakes;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use deepen::{Purpose, deepen};
pub(crate) use evaluator::SAFE;
use evaluator::{ByBook, ByPoints, ByRisk, LATE_RANK};
use search::Searcher;
use simple::SimpleSearch;
use stakes::{stakes, tempered};

use crate::bitboard::{Bitboard, Slider};
use crate::board::Board;
use crate::effort::{Budget, Effort};
use crate::machine::Instructions;
use crate::model::{self, Grid, Model, Phase, SearchCache, Side};
use crate::network::{Layouts, Network, stand_in};
use crate::rules::Direction;
use crate::spawn::FourChance;

/// How the legal moves on one board compare.
///
/// On 4×4 and 3×3 a value is the points that the engine expects to score from there on, until
/// 8192 is made. Then, and on other sizes, it rates the board. Either way more is better and a
/// certain loss is about 0.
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

    /// The share of the best move's value that `direction` gives up, from 0 to 1, if it is legal.
    pub(crate) fn share_lost(&self, direction: Direction) -> Option<f64> {
        let best = self.values.into_iter().flatten().fold(0.0, f64::max);
        Some((best - self.value(direction)?) / best.max(f64::MIN_POSITIVE))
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
    searcher: Searcher,
    /// Made when the late network is first needed: a searcher without the book, and one with it.
    late: Option<([Searcher; 2], Layouts)>,
    small_cache: SearchCache,
}

impl Engine {
    /// An engine with the built-in network. Without the feature `networks` there is none, and on 4×4
    /// it plays as roughly as on other sizes until it is [handed one](Self::with_network).
    pub fn new() -> Self {
        Self { network: Network::on_demand(), ..Self::without_network() }
    }

    pub(crate) fn without_network() -> Self {
        let searcher = Searcher::new(Instructions::detect());
        let small_cache = SearchCache::default();
        Self { network: None, stop: None, searcher, late: None, small_cache }
    }

    /// Uses `network` in place of the built-in one.
    pub fn with_network(self, network: Network) -> Self {
        let searcher = Searcher::new(self.searcher.instructions);
        Self { network: Some(network), searcher, late: None, ..self }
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
        self.network.as_ref()
    }

    fn think(
        &mut self,
        board: &Board,
        four_chance: FourChance,
        effort: Effort,
        purpose: Purpose,
    ) -> Analysis {
        self.think_late(board, four_chance, effort, purpose)
            .unwrap_or_else(|| self.think_early(board, four_chance, effort, purpose))
    }

    /// The late network's values, if there is one and it knows such boards.
    pub(crate) fn analyze_late(
        &mut self,
        board: &Board,
        four_chance: FourChance,
        effort: Effort,
    ) -> Option<Analysis> {
        self.think_late(board, four_chance, effort, Purpose::Compare)
    }

    fn think_late(
        &mut self,
        board: &Board,
        four_chance: FourChance,
        effort: Effort,
        purpose: Purpose,
    ) -> Option<Analysis> {
        (board.max_tile() >> LATE_RANK > 0).then_some(())?;
        let ((network, book), packed) =
            (self.network.as_ref()?.late()?, Bitboard::fitted_from(board)?);
        let fresh = || ([self.searcher.instructions; 2].map(Searcher::new), Layouts::new());
        let ([plain, with_book], layouts) = self.late.get_or_insert_with(fresh);
        let by_risk = ByRisk { network, layouts, slider: Slider::new() };
        let budget = &mut Budget::start(effort, self.stop.as_deref());
        let values = match stand_in(packed).filter(|_| four_chance == FourChance::USUAL) {
            Some(stand_in) => with_book
                .search(ByBook(book, by_risk), four_chance, effort)
                .moves(stand_in, effort, purpose, budget),
            None => {
                plain.search(by_risk, four_chance, effort).moves(packed, effort, purpose, budget)
            }
        };
        Some(Analysis { values })
    }

    fn think_early(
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
            let model = Model::built_in(Phase::Small, four_chance);
            let search = &mut model::Search::for_health(model, &mut self.small_cache);
            let values = deepen(search, &moves, effort, purpose, &mut Budget::start(effort, stop));
            return Analysis { values };
        }
        let packed =
            Bitboard::downgraded_from(board).zip(self.network.as_ref().map(Network::weights));
        let Some((packed, weights)) = packed else {
            let moves = Direction::ALL.map(|direction| board.slide(direction));
            let (search, budget) =
                (&mut SimpleSearch { four_chance }, &mut Budget::start(effort, stop));
            return Analysis { values: deepen(search, &moves, effort, purpose, budget) };
        };
        let search = self.searcher.search(ByPoints(weights, Slider::new()), four_chance, effort);
        Analysis { values: search.moves(packed, effort, purpose, &mut Budget::start(effort, stop)) }
    }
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

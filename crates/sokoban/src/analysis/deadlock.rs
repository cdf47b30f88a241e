//! Every test for a dead position, cheapest first.

use super::bits::{Bits, QuickMap};
use super::board::{Board, State, Way};
use super::corral::View;
use super::distances::Distances;
use super::freeze::frozen;
use super::meter::{Cutoff, Meter};
use super::obstacles::Obstacles;
use super::proof::{Proof, Prover, Subproblem};
use super::routes::Routes;

/// A corral with more boxes round it than this is not worth a proof.
const MAX_CLAIM_BOXES: usize = 20;
/// A corral that has come up this often is worth a thorough proof, with more room for its boxes.
const THOROUGH_AT: u32 = 16;
/// The memory of an entry in a hash map, which doubles as it grows.
const DEMAND_BYTES: usize = 64;

/// How often a corral has come up, and when to try a proof again.
#[derive(Clone, Copy)]
struct Demand {
    queries: u32,
    retry_at: u32,
}

/// Finds dead positions, and gets better at it with use.
///
/// What it learns depends only on the walls and the targets, so it holds for any start.
pub(crate) struct Deadlocks<'a, const N: usize> {
    board: &'a Board<N>,
    way: Way,
    targets: Bits<N>,
    live: Bits<N>,
    obstacles: Obstacles,
    /// The routes that are left when some boxes are frozen on targets.
    routes: QuickMap<Bits<N>, Routes>,
    /// By a hash of the subproblem. A collision can only put a proof off.
    demand: QuickMap<u64, Demand>,
    prover: Prover<'a, N>,
    /// Each of the three caches, and a proof, may take this many bytes.
    cache_bytes: usize,
}

impl<'a, const N: usize> Deadlocks<'a, N> {
    /// Tests for moving boxes to `targets`, which keep no more than about `memory` bytes.
    pub fn new(
        board: &'a Board<N>,
        mut obstacles: Obstacles,
        way: Way,
        targets: Bits<N>,
        memory: usize,
    ) -> Self {
        let sides = obstacles.sides(board, &Bits::EMPTY);
        let live = Distances::new(board, &sides, way, &targets).live();
        Self {
            board,
            way,
            targets,
            live,
            obstacles,
            routes: QuickMap::default(),
            demand: QuickMap::default(),
            prover: Prover::new(board, way, targets, live),
            cache_bytes: (memory / 4).min(32 << 20),
        }
    }

    /// The memory that the caches and proofs take.
    pub fn bytes(&self) -> usize {
        self.routes.len() * self.route_bytes()
            + self.demand.len() * DEMAND_BYTES
            + self.prover.bytes()
    }

    fn route_bytes(&self) -> usize {
        8 * self.board.squares + 3 * size_of::<(Bits<N>, Routes)>()
    }

    /// The squares from which a lone box can get to a target.
    pub fn live(&self) -> &Bits<N> {
        &self.live
    }

    /// Whether a position is proved dead. If not, `view` has its corrals afterwards.
    pub fn is_dead(&mut self, view: &mut View<N>, meter: &mut Meter) -> Result<bool, Cutoff> {
        let boxes = view.state.boxes;
        let frozen = frozen(self.board, self.way, &boxes, &self.live);
        let mut work = 4 * N + boxes.len();
        let dead = !frozen.is_within(&self.targets)
            || self.prover.patterns.matches(&view.state, &mut work)
            || !self.routes(frozen, &mut work).can_match(&(boxes - frozen), 0);
        meter.spend(work)?;
        if dead {
            return Ok(true);
        }
        view.find_corrals(self.board);
        meter.spend(self.board.flood_work())?;
        self.has_dead_corral(view, meter)
    }

    /// Like [`Self::is_dead`], for a position from which boxes were taken off.
    pub fn is_part_dead(&self, view: &mut View<N>, meter: &mut Meter) -> Result<bool, Cutoff> {
        view.find_corrals(self.board);
        meter.spend(self.board.flood_work() + 4 * N)?;
        Ok(!frozen(self.board, self.way, &view.state.boxes, &self.live).is_within(&self.targets))
    }

    fn routes(&mut self, frozen: Bits<N>, work: &mut usize) -> &Routes {
        if self.routes.len() * self.route_bytes() > self.cache_bytes {
            self.routes.clear();
        }
        self.routes.entry(frozen).or_insert_with(|| {
            *work += 6 * self.board.squares;
            let sides = self.obstacles.sides(self.board, &frozen);
            Routes::new(self.board, &sides, self.way, &(self.targets - frozen))
        })
    }

    fn has_dead_corral(&mut self, view: &View<N>, meter: &mut Meter) -> Result<bool, Cutoff> {
        let board = self.board;
        let boxes = view.state.boxes;
        for corral in &view.corrals {
            let fence = board.grow(corral) & boxes;
            let fence = board.grow(&fence) & boxes;
            if self.is_dead_corral(view, corral, fence, 1, meter)? {
                return Ok(true);
            }
        }
        // Corrals that share boxes may be dead only together.
        let mut left = board.floor - boxes - view.reach;
        for corral in &view.corrals {
            if corral.meets(&left) {
                meter.spend(board.flood_work())?;
                let whole = board.flood(*corral, &(board.floor - view.reach));
                left -= whole;
                let fence = board.surround(&whole) & boxes;
                if self.is_dead_corral(view, &(whole - boxes), fence, 4, meter)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Tries a proof at the corral's `first_try`th query, and longer ones as it keeps coming up.
    fn is_dead_corral(
        &mut self,
        view: &View<N>,
        corral: &Bits<N>,
        fence: Bits<N>,
        first_try: u32,
        meter: &mut Meter,
    ) -> Result<bool, Cutoff> {
        meter.spend(4 + 2 * N)?;
        if self.demand.len() * DEMAND_BYTES > self.cache_bytes {
            self.demand.clear();
        }
        // Stands for the player's side of the fence, and seldom depends on the other boxes.
        let outside = self.board.grow(&fence) & view.reach;
        let key =
            fence.digest(corral.first().unwrap_or(0) as u64) ^ outside.first().unwrap_or(0) as u64;
        let demand = self.demand.entry(key).or_insert(Demand { queries: 0, retry_at: first_try });
        demand.queries = demand.queries.saturating_add(1);
        if demand.queries != demand.retry_at || fence.len() > MAX_CLAIM_BOXES {
            return Ok(false);
        }
        let budget =
            (16 + 2 * demand.queries as usize).min(self.cache_bytes / Prover::<N>::STATE_BYTES);
        let thorough = demand.queries >= THOROUGH_AT;
        let zone = self.board.grow(&(*corral | fence)) & self.board.floor;
        let subproblem = Subproblem {
            state: State { boxes: fence, player: view.state.player },
            zone: if thorough { self.board.grow(&zone) } else { zone },
            vacant: *corral & self.targets,
            thorough,
        };
        match self.prover.prove(&subproblem, budget, meter)? {
            Proof::Clear => {
                demand.retry_at = THOROUGH_AT;
                Ok(false)
            }
            Proof::OutOfBudget => {
                demand.retry_at = demand.queries.saturating_mul(4).max(THOROUGH_AT);
                Ok(false)
            }
            Proof::Dead => {
                demand.retry_at = demand.queries.saturating_add(1);
                if self.prover.patterns.bytes() < self.cache_bytes {
                    self.prover.learn(subproblem, budget, meter)?;
                }
                Ok(true)
            }
        }
    }
}

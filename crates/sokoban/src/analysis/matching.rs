//! A lower bound on the steps left: the cheapest way to give each box a target of its own.
//!
//! This is the Hungarian method, kept warm: only boxes that differ from the last position are
//! assigned again.

use super::bits::Bits;
use super::board::{Board, State, Way};
use super::distances::{Distances, UNREACHED};
use super::exchanges::{Exchanges, LANES};
use super::meter::{Cutoff, Meter};
use super::obstacles::Sides;
use super::potential::Potential;

const NONE: usize = usize::MAX;
/// With more boxes than this, each counts its nearest target, as matching would take too long.
const MAX_MATCHED: usize = 200;
/// True distances add up to less than this, so no rounding takes an unreachable target for one.
const LARGEST_SUM: u32 = UNREACHED / 2;

/// Tells on which side of a box the player is, on an otherwise empty board.
///
/// In a depth-first tree of the floor, the player is either below one of the box's children or
/// connected to its parent.
struct PlayerSides {
    /// The times at which the walk entered and left each square.
    spans: Vec<(u32, u32)>,
    parent_sides: Vec<u8>,
}

impl PlayerSides {
    fn new<const N: usize>(board: &Board<N>) -> Self {
        let mut spans = vec![(0, 0); board.squares];
        let mut parent_sides = vec![0; board.squares];
        let mut path: Vec<_> = board.floor.first().map(|root| (root, 0)).into_iter().collect();
        let mut time = 0;
        while let Some((square, side)) = path.pop() {
            time += 1;
            if side == 0 {
                spans[square].0 = time;
            }
            spans[square].1 = time;
            if side < 4 {
                path.push((square, side + 1));
                let next = board.next(square, side);
                if board.floor.has(next) && spans[next].0 == 0 {
                    parent_sides[next] = side as u8 ^ 2;
                    path.push((next, 0));
                }
            }
        }
        Self { spans, parent_sides }
    }

    fn side<const N: usize>(&self, board: &Board<N>, square: usize, player: usize) -> usize {
        let time = self.spans[player].0;
        let is_above_player = |side: &usize| {
            let next = board.next(square, *side);
            board.floor.has(next)
                && usize::from(self.parent_sides[next]) == side ^ 2
                && self.spans[next].0 > self.spans[square].0
                && (self.spans[next].0..=self.spans[next].1).contains(&time)
        };
        (0..4).find(is_above_player).unwrap_or(self.parent_sides[square].into())
    }
}

/// The cheapest assignment for one position, and its cost after any move of one box.
pub(crate) struct Matching<'a, const N: usize> {
    board: &'a Board<N>,
    player_sides: PlayerSides,
    /// For each square and side, its row of `costs`. Connected sides share one.
    rows: Vec<[u32; 4]>,
    /// A column for each target, or a single one for the nearest.
    costs: Vec<i32>,
    columns: usize,
    nearest_only: bool,
    /// For each target, the square and the row of the box that has it.
    holders: Vec<(usize, usize)>,
    /// The dual value of each target. No box would rather have another's target at these prices.
    prices: Vec<i32>,
    total: i64,
    /// The loaded position's row for each square with a box.
    loaded_rows: Vec<usize>,
    exchanges: Exchanges,
    /// What the boxes that are not lifted cost with the targets that they have.
    lifted_base: i64,
    slack: Vec<i32>,
    via: Vec<usize>,
    unsettled: Vec<usize>,
}

impl<'a, const N: usize> Matching<'a, N> {
    /// Builds the tables, in no more than about `memory` bytes if it can.
    pub fn new(
        board: &'a Board<N>,
        sides: &Sides<N>,
        way: Way,
        targets: &Bits<N>,
        memory: usize,
        meter: &mut Meter,
    ) -> Result<Self, Cutoff> {
        let mut rows = vec![[0; 4]; board.squares];
        let mut places = Vec::new();
        for square in board.floor.iter() {
            for side in (0..4).filter(|&side| sides.linked(square, side) != 0) {
                let first = sides.linked(square, side).trailing_zeros() as usize;
                if first == side {
                    rows[square][side] = places.len() as u32;
                    places.push((square, side));
                }
                rows[square][side] = rows[square][first];
            }
        }
        let count = targets.len();
        let nearest_only = count > MAX_MATCHED || 4 * count * places.len() > memory;
        let columns = if nearest_only { 1 } else { count };
        let longest = LARGEST_SUM / (count as u32 + 1);
        let mut costs = vec![0; columns * places.len() + LANES];
        for (column, target) in targets.iter().take(columns).enumerate() {
            meter.spend(2 * board.squares)?;
            let ends = if nearest_only { *targets } else { Bits::single(target) };
            let distances = Distances::new(board, sides, way, &ends);
            for (row, &(square, side)) in places.iter().enumerate() {
                let distance = distances.at_side(square, side);
                let cost = if distance < UNREACHED { distance.min(longest) } else { UNREACHED };
                costs[row * columns + column] = cost as i32;
            }
        }
        Ok(Self {
            board,
            player_sides: PlayerSides::new(board),
            rows,
            costs,
            columns,
            nearest_only,
            holders: vec![(NONE, NONE); columns],
            prices: vec![0; columns],
            total: 0,
            loaded_rows: vec![NONE; board.squares],
            exchanges: Exchanges::new(columns),
            lifted_base: 0,
            slack: vec![0; columns],
            via: vec![NONE; columns],
            unsettled: Vec::new(),
        })
    }

    pub fn bytes(&self) -> usize {
        4 * self.costs.len() + 40 * self.board.squares + self.exchanges.bytes()
    }

    #[inline]
    fn row(&self, row: usize) -> &[i32] {
        &self.costs[row * self.columns..][..self.columns]
    }

    /// Assigns the boxes of `state`. Returns the cost, or `None` if some box can have no target.
    pub fn load(&mut self, state: &State<N>, meter: &mut Meter) -> Result<Option<u32>, Cutoff> {
        for square in state.boxes.iter() {
            let side = self.player_sides.side(self.board, square, state.player);
            self.loaded_rows[square] = self.rows[square][side] as usize;
        }
        if self.nearest_only {
            meter.spend(2 * state.boxes.len())?;
            let costs = state.boxes.iter().map(|square| self.costs[self.loaded_rows[square]]);
            self.total = costs.map(i64::from).sum();
            return Ok(finite(self.total));
        }
        self.exchanges.forget();
        let mut unassigned = state.boxes;
        for holder in &mut self.holders {
            if state.boxes.has(holder.0) && self.loaded_rows[holder.0] == holder.1 {
                unassigned.remove(holder.0);
            } else {
                *holder = (NONE, NONE);
            }
        }
        for square in unassigned.iter() {
            meter.spend(4 + self.columns * self.columns / 16)?;
            self.assign((square, self.loaded_rows[square]));
        }
        // Only differences of prices matter, and left alone they would fall without end.
        let highest = self.prices.iter().copied().max().unwrap_or(0);
        self.prices.iter_mut().for_each(|price| *price -= highest);
        let costs = self.holders.iter().enumerate().map(|(target, box_)| self.row(box_.1)[target]);
        self.total = costs.map(i64::from).sum();
        Ok(finite(self.total))
    }

    /// Prices the targets for `state`, on a matching that has loaded no other. `None` if the
    /// position is dead, or has too many boxes to be matched.
    pub fn potential(
        &mut self,
        state: &State<N>,
        targets: &Bits<N>,
        meter: &mut Meter,
    ) -> Result<Option<Potential<N>>, Cutoff> {
        // Prices that start with the colour of their square keep it, which makes all detours even.
        for (price, target) in self.prices.iter_mut().zip(targets.iter()) {
            *price = (self.board.span(0, target) % 2) as i32;
        }
        if self.nearest_only || self.load(state, meter)?.is_none() {
            return Ok(None);
        }
        meter.spend(self.board.squares * self.columns)?;
        let height = |row: u32| {
            let priced = self.row(row as usize).iter().zip(&self.prices);
            priced.map(|(cost, price)| cost - price).fold(i32::MAX, i32::min)
        };
        let heights = self.rows.iter().map(|rows| rows.map(height)).collect();
        Ok(Some(Potential::new(heights, targets.iter().zip(self.prices.iter().copied()))))
    }

    /// On which side of the box on `square` the player is, the other boxes aside.
    pub fn player_side(&self, square: usize, player: usize) -> usize {
        self.player_sides.side(self.board, square, player)
    }

    /// Gives one more box a target, along the cheapest chain of boxes that change theirs.
    fn assign(&mut self, newcomer: (usize, usize)) {
        let Self { costs, columns, holders, prices, slack, via, unsettled, .. } = self;
        let row = |row: usize| &costs[row * *columns..][..*columns];
        slack.fill(i32::MAX);
        unsettled.clear();
        unsettled.extend(0..*columns);
        let (mut target, mut mover, mut offset, mut left) = (NONE, newcomer.1, 0, *columns);
        loop {
            let (costs, mut nearest) = (row(mover), (i32::MAX, 0));
            for (index, &other) in unsettled[..left].iter().enumerate() {
                let through = offset + costs[other] - prices[other];
                if through < slack[other] {
                    (slack[other], via[other]) = (through, target);
                }
                // Among equals a free target comes first, as it ends the chain.
                let key = 2 * slack[other] + i32::from(holders[other].0 != NONE);
                if key < nearest.0 {
                    nearest = (key, index);
                }
            }
            left -= 1;
            unsettled.swap(nearest.1, left);
            target = unsettled[left];
            mover = holders[target].1;
            if mover == NONE {
                break;
            }
            offset = slack[target] - (row(mover)[target] - prices[target]);
        }
        for &settled in &unsettled[left..] {
            prices[settled] += slack[settled] - slack[target];
        }
        while via[target] != NONE {
            holders[target] = holders[via[target]];
            target = via[target];
        }
        holders[target] = newcomer;
    }

    /// Prepares [`Self::cost_at`] for moves of the loaded position's box on `square`.
    pub fn lift(&mut self, square: usize, meter: &mut Meter) -> Result<(), Cutoff> {
        meter.spend(2 + self.columns * self.columns / 10)?;
        self.lifted_base = self.total;
        let Some(freed) = self.holders.iter().position(|holder| holder.0 == square) else {
            self.lifted_base -= i64::from(self.costs[self.loaded_rows[square]]);
            return Ok(());
        };
        self.lifted_base -= i64::from(self.row(self.holders[freed].1)[freed]);
        let Self { costs, columns, holders, exchanges, .. } = self;
        exchanges
            .free(freed, holders.iter().map(|holder| &costs[holder.1 * *columns..][..*columns]));
        Ok(())
    }

    /// The cost with the lifted box on `square` and the player on its `side`.
    #[inline]
    pub fn cost_at(&self, square: usize, side: usize) -> Option<u32> {
        let row = self.rows[square][side] as usize;
        finite(self.lifted_base + self.exchanges.cheapest(&self.costs[row * self.columns..]))
    }
}

fn finite(cost: i64) -> Option<u32> {
    (cost < i64::from(LARGEST_SUM)).then_some(cost as u32)
}

//! The moves that a feature search has yet to try, and whose turn it is.

use std::cmp::Reverse;
use std::collections::binary_heap::PeekMut;
use std::collections::{BTreeMap, BinaryHeap};

use super::arena::Arena;
use super::guide::Score;

/// Of a node's moves only this many are put in order. The others seldom get a turn.
const SORTED_MOVES: usize = 4096;

/// A box's trip.
#[derive(Clone, Copy)]
pub(super) struct Move {
    /// Of the position that it leads to.
    pub score: Score,
    pub from: u16,
    pub to: u16,
    /// What it adds to [`Node::spent`](super::tree::Node::spent).
    pub spends: u16,
    pub cost: u8,
    pub end: End,
}

impl Move {
    /// Stands for the trips of the boxes that are not listed yet, in a position with this `score`.
    pub fn more_boxes(score: Score, cost: u8) -> Self {
        Self { score, from: 0, to: 0, spends: 0, cost, end: End(End::MORE_BOXES) }
    }

    pub fn is_more_boxes(&self) -> bool {
        self.end.0 == End::MORE_BOXES
    }
}

/// The side of the box on which the player ends, and some flags. It is one byte, as moves take most
/// of a search's memory.
#[derive(Clone, Copy)]
pub(super) struct End(u8);

impl End {
    const MORE_BOXES: u8 = 16;

    pub fn new(side: usize, takes_off: bool, is_far: bool) -> Self {
        Self(side as u8 | u8::from(takes_off) << 2 | u8::from(is_far) << 3)
    }

    pub fn side(self) -> usize {
        usize::from(self.0 & 3)
    }

    /// Whether the box is then taken off the board.
    pub fn takes_off(self) -> bool {
        self.0 & 4 > 0
    }

    /// Whether the move before had nothing to do with this box.
    pub fn is_far(self) -> bool {
        self.0 & 8 > 0
    }
}

/// Some moves of a node that are left, in order.
struct Span {
    node: u32,
    next: u32,
    end: u32,
}

/// For each span with moves left, the cost and score of its next one.
type Cell = BinaryHeap<Reverse<(u8, Score, u32)>>;

pub(super) struct Agenda {
    moves: Arena<Move>,
    spans: Arena<Span>,
    /// Only cells with moves left, the best first.
    cells: BTreeMap<u64, Cell>,
    last_cell: u64,
    best_cells_turn: bool,
    taken: u32,
}

impl Agenda {
    pub fn new() -> Self {
        let (moves, spans) = (Arena::new(), Arena::new());
        Self {
            moves,
            spans,
            cells: BTreeMap::new(),
            last_cell: 0,
            best_cells_turn: false,
            taken: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        // A heap has room for up to twice its entries, which are a third larger than a span.
        self.moves.bytes() + 4 * self.spans.bytes() + 128 * self.cells.len()
    }

    /// How many moves are left.
    pub fn pending(&self) -> u32 {
        self.moves.len() - self.taken
    }

    /// What the next move of `cell` costs, if it has any.
    pub fn next_cost(&self, cell: u64) -> Option<u8> {
        self.cells.get(&cell)?.peek().map(|&Reverse((cost, ..))| cost)
    }

    /// Files moves of `node` under `cell`.
    pub fn add(&mut self, cell: u64, node: u32, moves: &mut [Move]) {
        let order = |step: &Move| u128::from(step.cost) << 64 | u128::from(step.score.0);
        if moves.len() > SORTED_MOVES {
            moves.select_nth_unstable_by_key(SORTED_MOVES, order).0.sort_unstable_by_key(order);
        } else {
            moves.sort_unstable_by_key(order);
        }
        let start = self.moves.len();
        for &step in moves.iter() {
            self.moves.push(step);
        }
        if let Some(first) = moves.first() {
            let span = self.spans.push(Span { node, next: start, end: self.moves.len() });
            self.cells.entry(cell).or_default().push(Reverse((first.cost, first.score, span)));
        }
    }

    /// The cheapest move of a cell, and its node. The best cell has every other turn.
    pub fn take(&mut self) -> Option<(u32, Move)> {
        let mut key = *self.cells.first_key_value()?.0;
        if !self.best_cells_turn {
            key = self.cells.range(self.last_cell + 1..).next().map_or(key, |(&key, _)| key);
            self.last_cell = key;
        }
        self.best_cells_turn = !self.best_cells_turn;

        let cell = self.cells.get_mut(&key)?;
        let mut top = cell.peek_mut()?;
        let Reverse((_, _, span)) = *top;
        let &mut Span { node, ref mut next, ref mut end } = &mut self.spans[span];
        let step = self.moves[*next];
        *next += 1;
        self.taken += 1;
        if next < end {
            *top = Reverse((self.moves[*next].cost, self.moves[*next].score, span));
        } else {
            PeekMut::pop(top);
            if cell.is_empty() {
                self.cells.remove(&key);
            }
        }
        Some((node, step))
    }
}

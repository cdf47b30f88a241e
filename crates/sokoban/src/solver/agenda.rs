//! The moves that a feature search has yet to try, and whose turn it is.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::collections::binary_heap::PeekMut;

use super::arena::Arena;
use super::cell::{Cell, CellCues, Leads, Next, Standing};
use super::guide::{Policy, Score};
use super::model::{Network, cost_of};
use crate::analysis::QuickMap;

/// Of a node's moves only this many are put in order. The others seldom get a turn.
const SORTED_MOVES: usize = 4096;
/// The cost of a cell that has changed, which puts it first in line to be priced.
const UNPRICED: i32 = i32::MIN;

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

/// The move whose turn it is, and what chose its cell.
pub(super) struct Choice {
    pub node: u32,
    pub step: Move,
    pub cues: CellCues,
    pub long_odds: u64,
}

/// Cells are known by their features.
#[derive(Default)]
pub(super) struct Agenda {
    moves: Arena<Move>,
    spans: Arena<Span>,
    cells: QuickMap<u64, Cell>,
    /// All cells, the best last.
    ranking: Vec<u64>,
    /// The cells with moves left, by what each cost when it was last priced.
    queue: BTreeSet<(i32, u64)>,
    nodes: u32,
    taken: u32,
}

impl Agenda {
    pub fn bytes(&self) -> usize {
        // A heap has room for up to twice its entries, which are a third larger than a span.
        self.moves.bytes() + 4 * self.spans.bytes() + 4 * size_of::<Cell>() * self.cells.len()
    }

    /// How many moves are left.
    pub fn pending(&self) -> u32 {
        self.moves.len() - self.taken
    }

    /// What the next move of `cell` costs, if it has any.
    pub fn next_cost(&self, cell: u64) -> Option<u8> {
        self.cells.get(&cell)?.spans.peek().map(|&Reverse((cost, ..))| cost)
    }

    /// Counts a new node of `cell`, whose parent is in the cell `from`. Returns whether it is the first.
    pub fn enter(&mut self, cell: u64, from: Option<u64>) -> bool {
        let (is_new, mut rarity) = (!self.cells.contains_key(&cell), 0);
        if let Some(left) = from.filter(|&it| it != cell).and_then(|it| self.cells.get_mut(&it)) {
            left.exits.add(left.turns);
            if is_new {
                left.discoveries.add(left.turns);
                rarity = left.turns;
            }
        }
        if is_new {
            self.ranking.insert(self.ranking.partition_point(|&it| it > cell), cell);
        }
        let entered = self.cells.entry(cell).or_insert_with(|| Cell { rarity, ..Cell::default() });
        if from != Some(cell) {
            entered.entries.add(entered.turns);
        }
        entered.nodes += 1;
        self.nodes += 1;
        is_new
    }

    /// Files moves of `node`, which has entered the cell `key`.
    pub fn add(&mut self, key: u64, node: u32, moves: &mut [Move]) {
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
        if let (Some(first), Some(cell)) = (moves.first(), self.cells.get_mut(&key)) {
            let span = self.spans.push(Span { node, next: start, end: self.moves.len() });
            cell.spans.push(Reverse((first.cost, first.score, span)));
            self.queue.remove(&(cell.cost, key));
            cell.cost = UNPRICED;
            self.queue.insert((UNPRICED, key));
        }
    }

    /// The cheapest move of the cheapest cell, by the `head` of `network`.
    pub fn take(&mut self, network: &Network, head: usize, policy: Policy) -> Option<Choice> {
        // Left alone, a cell mostly gets dearer. So only the first in line is priced again.
        let (key, cues, long_odds) = loop {
            let (_, key) = self.queue.pop_first()?;
            let (cell, standing) = (&self.cells[&key], self.standing(key, policy)?);
            let (cues, long_odds) = (cell.cues(head, &standing), cell.long_odds(&standing));
            let cost = cost_of(long_odds) + network.cost(&network.sum(&cues), head);
            if self.queue.first().is_none_or(|&(next, _)| cost <= next) {
                break (key, cues, long_odds);
            }
            self.cells.get_mut(&key)?.cost = cost;
            self.queue.insert((cost, key));
        };

        let cell = self.cells.get_mut(&key)?;
        let mut top = cell.spans.peek_mut()?;
        let Reverse((_, _, span)) = *top;
        let &mut Span { node, ref mut next, ref mut end } = &mut self.spans[span];
        let step = self.moves[*next];
        *next += 1;
        if next < end {
            *top = Reverse((self.moves[*next].cost, self.moves[*next].score, span));
            drop(top);
        } else {
            PeekMut::pop(top);
        }
        self.taken += 1;
        cell.turns += 1;
        if !cell.spans.is_empty() {
            cell.cost = UNPRICED;
            self.queue.insert((UNPRICED, key));
        }
        Some(Choice { node, step, cues, long_odds })
    }

    /// Of the cell `key`, if it has moves left.
    fn standing(&self, key: u64, policy: Policy) -> Option<Standing> {
        let Reverse((cost, score, span)) = *self.cells[&key].spans.peek()?;
        let Span { node, next, .. } = self.spans[span];
        let best = *self.ranking.last()?;
        let leads = match score.0 & policy.cell {
            _ if self.moves[next].is_more_boxes() => Leads::ToMoreBoxes,
            to if to >= key => Leads::Within,
            to if to < best => Leads::ToBestCell,
            to if self.cells.contains_key(&to) => Leads::ToKnownCell,
            _ => Leads::ToNewCell,
        };
        Some(Standing {
            features: Score(key),
            best: Score(best),
            rank: self.ranking.len() - self.ranking.partition_point(|&it| it >= key),
            next: Next { cost, age: self.nodes - 1 - node, leads },
        })
    }
}

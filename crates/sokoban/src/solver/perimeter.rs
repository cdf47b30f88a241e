//! Every position that any search has reached from one end of the level, with a way to it. A search
//! from the other end that comes upon one has found a solution.

use super::tree::{NO_NODE, Node, Tree};
use crate::analysis::{Bits, mix};

/// The filter has a word for this many positions.
const NODES_A_WORD: usize = 2;

pub(super) struct Perimeter<const N: usize> {
    pub tree: Tree<N>,
    /// Two bits for the boxes of each position, so that a move can be looked up without being made.
    filter: Vec<u64>,
    memory: usize,
}

/// A hash of the boxes that follows a move of one in two steps.
#[derive(Clone, Copy)]
pub(super) struct Key(u64);

impl Key {
    pub fn of<const N: usize>(boxes: &Bits<N>) -> Self {
        boxes.iter().fold(Self(0), Self::toggled)
    }

    #[inline]
    pub fn toggled(self, square: usize) -> Self {
        Self(self.0 ^ mix(1, square as u64))
    }

    /// Its word in a filter of `words`, a power of two, and its bits there.
    #[inline]
    fn place(self, words: usize) -> (usize, u64) {
        (self.0 as usize & (words - 1), 1 << (self.0 >> 58) | 1 << (self.0 >> 52 & 63))
    }
}

impl<const N: usize> Perimeter<N> {
    /// It takes no more positions once it holds `memory` bytes.
    pub fn new(memory: usize) -> Self {
        Self { tree: Tree::new(), filter: vec![0; 64], memory }
    }

    pub fn bytes(&self) -> usize {
        self.tree.bytes() + size_of_val(&self.filter[..])
    }

    /// Adds `node`, whose parent is one of these. Returns its id, or [`NO_NODE`] if there is no room.
    pub fn add(&mut self, node: Node<N>) -> u32 {
        if let Some(known) = self.tree.find(&node.state()) {
            return known;
        }
        if self.bytes() > self.memory {
            return NO_NODE;
        }
        let id = self.tree.insert(node);
        let is_full = id as usize >= NODES_A_WORD * self.filter.len();
        if is_full {
            self.filter = vec![0; 2 * self.filter.len()];
        }
        for id in if is_full { 0 } else { id }..=id {
            let (word, bits) = Key::of(&self.tree.nodes[id].boxes).place(self.filter.len());
            self.filter[word] |= bits;
        }
        id
    }

    /// False if no position has these boxes, and seldom true then.
    #[inline]
    pub fn may_have(&self, key: Key) -> bool {
        let (word, bits) = key.place(self.filter.len());
        self.filter[word] & bits == bits
    }
}

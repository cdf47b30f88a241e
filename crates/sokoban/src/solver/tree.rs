//! The positions that a search has seen, and how it came to each.

use std::sync::Arc;

use super::arena::Arena;
use super::puzzle::Trip;
use crate::analysis::{Bits, State, Symmetries, Symmetry};

/// The parent of a root.
pub(super) const NO_NODE: u32 = u32::MAX;
/// The table is split so that growing it never takes long, nor much memory at once.
const SHARDS: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Node<const N: usize> {
    pub boxes: Bits<N>,
    pub parent: u32,
    player: u16,
    from: u16,
    to: u16,
    /// Under a ceiling: the pushes that led here, or by relaxed rules their detours.
    pub spent: u16,
}

impl<const N: usize> Node<N> {
    /// The position `state`, reached from `parent` by moving a box `from` one square `to` another.
    pub fn new(state: &State<N>, parent: u32, from: usize, to: usize) -> Self {
        let State { boxes, player } = *state;
        Self { boxes, parent, player: player as u16, from: from as u16, to: to as u16, spent: 0 }
    }

    pub fn state(&self) -> State<N> {
        State { boxes: self.boxes, player: self.player.into() }
    }

    pub fn trip(&self) -> Trip {
        Trip { from: self.from.into(), to: self.to.into(), player: self.player.into() }
    }
}

/// An open-addressed table of (hash, node). A hash is odd, so 0 marks a free slot.
#[derive(Default)]
struct Shard {
    slots: Vec<(u32, u32)>,
    len: usize,
}

impl Shard {
    #[inline]
    fn probe(&self, hash: u32) -> impl Iterator<Item = usize> + use<> {
        let size = self.slots.len();
        let home = ((u64::from(hash) * size as u64) >> 32) as usize;
        (home..size).chain(0..home)
    }

    fn place(&mut self, entry: (u32, u32)) {
        if let Some(slot) = self.probe(entry.0).find(|&slot| self.slots[slot].0 == 0) {
            self.slots[slot] = entry;
        }
    }
}

/// Whole states are compared, never hashes alone, so running out of new ones is a proof.
pub(super) struct Tree<const N: usize> {
    pub nodes: Arena<Node<N>>,
    shards: [Shard; SHARDS],
    slots: usize,
    symmetries: Option<Arc<Symmetries<N>>>,
}

impl<const N: usize> Tree<N> {
    pub fn new() -> Self {
        Self::up_to(None)
    }

    /// A tree in which a position stands for all its images under `symmetries`.
    pub fn up_to(symmetries: Option<Arc<Symmetries<N>>>) -> Self {
        Self { nodes: Arena::default(), shards: Default::default(), slots: 0, symmetries }
    }

    pub fn bytes(&self) -> usize {
        self.nodes.bytes() + self.slots * size_of::<(u32, u32)>()
    }

    #[inline]
    fn address(&self, state: &State<N>) -> (usize, u32) {
        let hash = match &self.symmetries {
            None => state.boxes.digest(state.player as u64),
            Some(symmetries) => symmetries.digest(&state.boxes),
        };
        (hash as usize % SHARDS, (hash >> 32) as u32 | 1)
    }

    #[inline]
    pub fn find(&self, state: &State<N>) -> Option<u32> {
        let (shard, hash) = self.address(state);
        let shard = &self.shards[shard];
        let run = shard.probe(hash).map(|slot| shard.slots[slot]).take_while(|entry| entry.0 != 0);
        run.filter(|entry| entry.0 == hash).map(|entry| entry.1).find(|&node| {
            self.nodes[node].state() == *state || self.symmetry(node, state).is_some()
        })
    }

    /// The one that takes the node `id` to `state`.
    #[inline]
    fn symmetry(&self, id: u32, state: &State<N>) -> Option<Symmetry> {
        self.symmetries.as_ref()?.between(&self.nodes[id].state(), state)
    }

    /// `trips`, which lead to or from the node `id`, turned to suit the `state` that it was found for.
    pub fn turned(&self, mut trips: Vec<Trip>, id: u32, state: &State<N>) -> Vec<Trip> {
        if let Some(symmetry) = self.symmetry(id, state) {
            for Trip { from, to, player } in &mut trips {
                [*from, *to, *player] = [*from, *to, *player].map(|it| symmetry.square(it));
            }
        }
        trips
    }

    /// Adds a node whose state is not in the tree yet.
    pub fn insert(&mut self, node: Node<N>) -> u32 {
        let (shard, hash) = self.address(&node.state());
        let shard = &mut self.shards[shard];
        shard.len += 1;
        if 3 * shard.len > 2 * shard.slots.len() {
            let larger = vec![(0, 0); (2 * shard.slots.len()).max(16)];
            let old = std::mem::replace(&mut shard.slots, larger);
            self.slots += shard.slots.len() - old.len();
            old.into_iter().filter(|entry| entry.0 != 0).for_each(|entry| shard.place(entry));
        }
        let id = self.nodes.push(node);
        shard.place((hash, id));
        id
    }

    /// Adds a node that is found in place of `old`, whose state it has, or an image of it.
    pub fn supersede(&mut self, old: u32, node: Node<N>) -> u32 {
        let (shard, hash) = self.address(&node.state());
        let (shard, id) = (&mut self.shards[shard], self.nodes.push(node));
        if let Some(slot) = shard.probe(hash).find(|&slot| shard.slots[slot] == (hash, old)) {
            shard.slots[slot].1 = id;
        }
        id
    }

    /// The node `id`, its parent, and so on up to a root.
    pub fn ancestry(&self, id: u32) -> impl Iterator<Item = &Node<N>> {
        let node = |id: u32| (id != NO_NODE).then(|| &self.nodes[id]);
        std::iter::successors(node(id), move |child| node(child.parent))
    }

    /// The pushes from a root to the node `id` of a forward search.
    pub fn trips_to(&self, id: u32) -> Vec<Trip> {
        let moved = self.ancestry(id).filter(|node| node.parent != NO_NODE);
        let mut trips: Vec<Trip> = moved.map(Node::trip).collect();
        trips.reverse();
        trips
    }

    /// The pushes from the node `id` of a backward search to its root.
    pub fn trips_from(&self, id: u32) -> Vec<Trip> {
        let pulls = self.ancestry(id).map(Node::trip);
        let before = self.ancestry(id).skip(1).map(|node| node.player.into());
        pulls
            .zip(before)
            .map(|(pull, player)| Trip { from: pull.to, to: pull.from, player })
            .collect()
    }
}

/// Frees `bytes` of memory, on another thread if that would delay the answer.
pub(super) fn discard<T: Send + 'static>(garbage: T, bytes: usize) {
    if bytes > 64 << 20 {
        // If no thread can be had, the closure is dropped here, and the garbage with it.
        drop(std::thread::Builder::new().spawn(move || drop(garbage)));
    }
}

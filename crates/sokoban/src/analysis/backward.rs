//! A search backwards from the solved position, a layer of positions for each trip of a box.
//!
//! While the layers are whole, a position's layer is exactly the fewest trips that solve it. That
//! cannot be padded, as pushes can by a long corridor.

use super::bits::Bits;
use super::board::{Board, State, Way, opposite};

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Node<const N: usize> {
    boxes: Bits<N>,
    reach: Bits<N>,
    /// The boxes whose trip can end here within this node's layer.
    arrivals: Bits<N>,
    /// The first pull that led here.
    pull: u32,
}

/// A pull that left a box on `square`, in the position `node`.
#[derive(Clone, Copy)]
struct Pull {
    node: u32,
    before: u32,
    square: u16,
    side: u8,
}

/// Positions are known by their index. It keeps its memory from one search to the next.
pub(crate) struct BackwardSearch<const N: usize> {
    board: Board<N>,
    nodes: Vec<Node<N>>,
    pulls: Vec<Pull>,
    /// Open addressing by the boxes alone, so that a known position is found without a flood.
    slots: Vec<u32>,
    /// The positions that the next layer grows from: the last layer, unless the caller thins it.
    pub frontier: Vec<usize>,
}

impl<const N: usize> BackwardSearch<N> {
    /// Roughly the most memory for each position, growing vectors included.
    pub const NODE_BYTES: usize = 2 * (size_of::<Node<N>>() + 2 * size_of::<Pull>()) + 32;

    pub fn new(board: Board<N>) -> Self {
        Self { board, nodes: vec![], pulls: vec![], slots: vec![], frontier: vec![] }
    }

    /// Starts from the solved room, with the player in each of its areas.
    pub fn begin(&mut self, floor: Bits<N>, goals: Bits<N>) {
        let areas = self.board.areas(floor - goals).map(|reach| (goals, reach));
        self.begin_from(floor, &Vec::from_iter(areas));
    }

    /// Starts from `positions`, each of them boxes and the player's reach.
    pub fn begin_from(&mut self, floor: Bits<N>, positions: &[(Bits<N>, Bits<N>)]) {
        // Each room is a small change to the last, so the last table's size is a good guess.
        let slots = (3 * self.nodes.len()).next_power_of_two().max(256);
        self.slots.clear();
        self.slots.resize(slots, NONE);
        self.nodes.clear();
        self.pulls.clear();
        self.board.floor = floor;
        for &(boxes, reach) in positions {
            self.insert(Node { boxes, reach, arrivals: Bits::EMPTY, pull: NONE });
        }
        self.frontier = (0..self.nodes.len()).collect();
    }

    /// How many positions have been found.
    pub fn positions(&self) -> usize {
        self.nodes.len()
    }

    pub fn boxes(&self, index: usize) -> &Bits<N> {
        &self.nodes[index].boxes
    }

    /// Where the player can walk.
    pub fn reach(&self, index: usize) -> &Bits<N> {
        &self.nodes[index].reach
    }

    /// Adds a layer, and says whether it is whole: it ends at about `limit` positions in all.
    pub fn deepen(&mut self, limit: usize) -> bool {
        let (layer, mut done) = (self.nodes.len(), self.pulls.len());
        let mut frontier = std::mem::take(&mut self.frontier);
        for &index in &frontier {
            if self.nodes.len() < limit {
                let node = self.nodes[index];
                self.expand(&node, node.boxes - node.arrivals, node.pull, layer);
            }
        }
        while let Some(&pull) = self.pulls.get(done).filter(|_| self.nodes.len() < limit) {
            let node = self.nodes[pull.node as usize];
            self.expand(&node, Bits::single(pull.square.into()), done as u32, layer);
            done += 1;
        }
        frontier.clear();
        frontier.extend(layer..self.nodes.len());
        self.frontier = frontier;
        self.nodes.len() < limit
    }

    /// Pulls each of `boxes` one step. The layer being built begins at the index `layer`.
    #[inline]
    fn expand(&mut self, node: &Node<N>, boxes: Bits<N>, before: u32, layer: usize) {
        let floor = self.board.floor;
        for side in 0..4 {
            for from in self.board.movable(Way::Pull, &boxes, &node.reach, &floor, side).iter() {
                let to = self.board.next(from, side);
                let boxes = node.boxes.without(from).with(to);
                let player = self.board.next(to, side);
                let index = self.find(&State { boxes, player }).unwrap_or_else(|| {
                    let reach = self.board.reach_after(&node.reach, to, &State { boxes, player });
                    let pull = self.pulls.len() as u32;
                    self.insert(Node { boxes, reach, arrivals: Bits::EMPTY, pull })
                });
                if index >= layer && !self.nodes[index].arrivals.has(to) {
                    self.nodes[index].arrivals.insert(to);
                    let (node, square, side) = (index as u32, to as u16, side as u8);
                    self.pulls.push(Pull { node, before, square, side });
                }
            }
        }
    }

    /// The slots that may hold `boxes`, in the order to try them.
    #[inline]
    fn probes(&self, boxes: &Bits<N>) -> impl Iterator<Item = usize> + use<N> {
        let mask = self.slots.len() - 1;
        (boxes.digest(0) as usize & mask..).map(move |slot| slot & mask)
    }

    #[inline]
    pub fn find(&self, state: &State<N>) -> Option<usize> {
        let indices = self.probes(&state.boxes).map(|slot| self.slots[slot]);
        indices.take_while(|&index| index != NONE).map(|index| index as usize).find(|&index| {
            self.nodes[index].boxes == state.boxes && self.nodes[index].reach.has(state.player)
        })
    }

    fn insert(&mut self, node: Node<N>) -> usize {
        let last = self.nodes.len();
        self.nodes.push(node);
        let is_full = 2 * last >= self.slots.len();
        if is_full {
            self.slots = vec![NONE; 4 * self.slots.len()];
        }
        for index in if is_full { 0 } else { last }..=last {
            let mut probes = self.probes(&self.nodes[index].boxes);
            if let Some(slot) = probes.find(|&slot| self.slots[slot] == NONE) {
                self.slots[slot] = index as u32;
            }
        }
        last
    }

    /// The pushes that solve a position, each as a box's square and its heading.
    pub fn solution(&self, index: usize) -> impl Iterator<Item = (usize, usize)> + '_ {
        let pull = |index: u32| self.pulls.get(index as usize);
        std::iter::successors(pull(self.nodes[index].pull), move |last| pull(last.before))
            .map(|pull| (pull.square.into(), opposite(pull.side.into())))
    }
}

//! Shortest solutions: A* over single pushes, bounded by the cheapest matching of boxes to goals.

use std::collections::VecDeque;

use super::arena::Arena;
use super::puzzle::{Puzzle, Trip};
use super::tree::{NO_NODE, Node, Tree, discard};
use crate::analysis::{Board, Cutoff, Matching, Meter, State, View, Way, opposite};
use crate::moves::Metric;

/// A push that has not been made yet. Its position is worked out only if its turn comes.
#[derive(Clone, Copy)]
struct Push {
    parent: u32,
    /// The next push in the same list of the [`Queue`].
    next: u32,
    from: u16,
    side: u8,
}

/// Pushes by their lower bound on the whole solution; among equals the newest first, which dives.
struct Queue {
    pushes: Arena<Push>,
    /// The head of a list for each bound from `bound` up.
    lists: VecDeque<u32>,
    bound: usize,
    recycled: u32,
}

impl Queue {
    /// The bound never falls along a path, so it is at least that of the last push taken.
    fn add(&mut self, bound: usize, mut push: Push) {
        let list = bound - self.bound;
        if self.lists.len() <= list {
            self.lists.resize(list + 1, NO_NODE);
        }
        push.next = self.lists[list];
        self.lists[list] = match self.recycled {
            NO_NODE => self.pushes.push(push),
            slot => {
                self.recycled = std::mem::replace(&mut self.pushes[slot], push).next;
                slot
            }
        };
    }

    fn take(&mut self) -> Option<Push> {
        while *self.lists.front()? == NO_NODE {
            self.lists.pop_front();
            self.bound += 1;
        }
        let slot = self.lists[0];
        let push = self.pushes[slot];
        self.lists[0] = push.next;
        self.pushes[slot].next = std::mem::replace(&mut self.recycled, slot);
        Some(push)
    }
}

/// A solution that is shortest in `metric`, or `None` if there is no solution.
pub(super) fn solve<const N: usize>(
    puzzle: &Puzzle<N>,
    metric: Metric,
    memory: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<Trip>>, Cutoff> {
    let queue = Queue { pushes: Arena::new(), lists: VecDeque::new(), bound: 0, recycled: NO_NODE };
    let mut store = (Tree::new(), queue);
    let found = search(puzzle, metric, &mut store, memory, meter);
    let bytes = store.0.bytes() + store.1.pushes.bytes();
    discard(store, bytes);
    found
}

fn search<const N: usize>(
    puzzle: &Puzzle<N>,
    metric: Metric,
    (tree, queue): &mut (Tree<N>, Queue),
    memory: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<Trip>>, Cutoff> {
    let Puzzle { board, goals, .. } = puzzle;
    let mut deadlocks = puzzle.deadlocks(Way::Push, memory / 8);
    let mut matching = Matching::new(board, &puzzle.sides, Way::Push, goals, memory / 4, meter)?;
    let live = *deadlocks.live();
    let mut view = View::new();
    let mut walks = vec![0; board.squares];
    let mut node = Node::new(&puzzle.start, NO_NODE, 0, 0);
    loop {
        meter.spend(board.flood_work() + 10)?;
        let exact = node.state();
        view.set(board, &exact);
        // Where in its area the player stands matters only to the count of moves.
        let state = if metric == Metric::Moves { exact } else { view.state };
        if tree.find(&state).is_none()
            && !deadlocks.is_dead(&mut view, meter)?
            && let Some(pushes_left) = matching.load(&state, meter)?
        {
            meter.count_node()?;
            let tables = puzzle.table_bytes() + matching.bytes() + deadlocks.bytes();
            if tree.bytes() + queue.pushes.bytes() + tables > memory {
                return Err(Cutoff::Memory);
            }
            let Trip { from, to, .. } = node.trip();
            let parent = tree.insert(Node::new(&state, node.parent, from, to));
            if node.parent == NO_NODE {
                queue.bound = pushes_left as usize;
            }
            let spent = queue.bound - pushes_left as usize;

            let movable = view.movable(board, Way::Push, &live);
            let mut boxes = movable[0] | movable[1] | movable[2] | movable[3];
            match metric {
                Metric::Pushes => boxes &= view.urgent_boxes(board, goals, &live, meter)?,
                Metric::Moves => meter.spend(measure_walks(board, &state, &mut walks))?,
            }
            for from in boxes.iter() {
                matching.lift(from, meter)?;
                for side in (0..4).filter(|&side| movable[side].has(from)) {
                    let to = board.next(from, opposite(side));
                    if let Some(left) = matching.cost_at(to, side) {
                        let walk = walks[board.next(from, side)] as usize;
                        let push = Push { parent, next: 0, from: from as u16, side: side as u8 };
                        queue.add(spent + walk + 1 + left as usize, push);
                    }
                }
            }
        }

        let Some(push) = queue.take() else { return Ok(None) };
        let from = usize::from(push.from);
        let to = board.next(from, opposite(push.side.into()));
        let boxes = tree.nodes[push.parent].boxes.without(from).with(to);
        node = Node::new(&State { boxes, player: from }, push.parent, from, to);
        if boxes == *goals {
            let mut trips = tree.trips_to(push.parent);
            trips.push(node.trip());
            return Ok(Some(trips));
        }
    }
}

/// Writes the steps to each square within the player's reach into `walks`, and returns the work.
fn measure_walks<const N: usize>(board: &Board<N>, state: &State<N>, walks: &mut [u32]) -> usize {
    let mut unseen = (board.floor - state.boxes).without(state.player);
    let mut queue = Vec::with_capacity(64);
    queue.push(state.player);
    walks[state.player] = 0;
    let mut done = 0;
    while let Some(&square) = queue.get(done) {
        done += 1;
        for heading in 0..4 {
            let next = board.next(square, heading);
            if unseen.has(next) {
                unseen.remove(next);
                walks[next] = walks[square] + 1;
                queue.push(next);
            }
        }
    }
    done
}

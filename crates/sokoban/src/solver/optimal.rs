//! Shortest solutions: A* over single pushes, bounded by the cheapest matching of boxes to goals.

use std::collections::VecDeque;
use std::mem;

use super::arena::Arena;
use super::features::Status;
use super::puzzle::{Puzzle, Trip};
use super::tree::{NO_NODE, Node, Tree, discard};
use crate::analysis::{Board, Cutoff, Deadlocks, Matching, Meter, State, View, Way, opposite};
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
    fn new() -> Self {
        Self { pushes: Arena::default(), lists: VecDeque::new(), bound: 0, recycled: NO_NODE }
    }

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
    let mut deadlocks = puzzle.deadlocks(Way::Push, memory / 8);
    let mut search = AStar::new(puzzle, metric, memory, meter)?;
    match search.run(&mut deadlocks, u64::MAX, memory, meter)? {
        Status::Solved(trips) => Ok(Some(trips)),
        _ => Ok(None),
    }
}

pub(super) struct AStar<'a, const N: usize> {
    puzzle: &'a Puzzle<N>,
    metric: Metric,
    matching: Matching<'a, N>,
    tree: Tree<N>,
    queue: Queue,
    /// The position to expand next.
    node: Node<N>,
    view: View<N>,
    walks: Vec<u32>,
}

impl<'a, const N: usize> AStar<'a, N> {
    pub fn new(
        puzzle: &'a Puzzle<N>,
        metric: Metric,
        memory: usize,
        meter: &mut Meter,
    ) -> Result<Self, Cutoff> {
        let Puzzle { board, goals, sides, .. } = puzzle;
        Ok(Self {
            puzzle,
            metric,
            matching: Matching::new(board, sides, Way::Push, goals, memory / 4, meter)?,
            tree: Tree::up_to(puzzle.symmetries.clone().filter(|_| metric == Metric::Pushes)),
            queue: Queue::new(),
            node: Node::new(&puzzle.start, NO_NODE, 0, 0),
            view: View::new(),
            walks: vec![0; board.squares],
        })
    }

    pub fn bytes(&self) -> usize {
        self.tree.bytes() + self.queue.pushes.bytes() + self.matching.bytes()
    }

    /// No solution is shorter than this.
    pub fn bound(&self) -> usize {
        self.queue.bound
    }

    /// Searches on for `work`. After an error it cannot go on.
    pub fn run(
        &mut self,
        deadlocks: &mut Deadlocks<N>,
        work: u64,
        memory: usize,
        meter: &mut Meter,
    ) -> Result<Status, Cutoff> {
        let (board, until) = (&self.puzzle.board, meter.work().saturating_add(work));
        while meter.work() < until {
            self.expand(deadlocks, memory, meter)?;
            let Some(push) = self.queue.take() else { return Ok(Status::Exhausted) };
            let from = usize::from(push.from);
            let to = board.next(from, opposite(push.side.into()));
            let boxes = self.tree.nodes[push.parent].boxes.without(from).with(to);
            self.node = Node::new(&State { boxes, player: from }, push.parent, from, to);
            if boxes == self.puzzle.goals {
                let mut trips = self.tree.trips_to(push.parent);
                trips.push(self.node.trip());
                return Ok(Status::Solved(trips));
            }
        }
        Ok(Status::Paused)
    }

    fn expand(
        &mut self,
        deadlocks: &mut Deadlocks<N>,
        memory: usize,
        meter: &mut Meter,
    ) -> Result<(), Cutoff> {
        let held = self.bytes() + self.puzzle.table_bytes() + deadlocks.bytes();
        let Self {
            puzzle: Puzzle { board, goals, .. },
            metric,
            matching,
            tree,
            queue,
            node,
            view,
            walks,
        } = self;
        meter.spend(board.flood_work() + 10)?;
        let exact = node.state();
        view.set(board, &exact);
        // Where in its area the player stands matters only to the count of moves.
        let state = if *metric == Metric::Moves { exact } else { view.state };
        if tree.find(&state).is_some() || deadlocks.is_dead(view, meter)? {
            return Ok(());
        }
        let Some(pushes_left) = matching.load(&state, meter)? else { return Ok(()) };
        meter.count_node()?;
        if held > memory {
            return Err(Cutoff::Memory);
        }
        let Trip { from, to, .. } = node.trip();
        let parent = tree.insert(Node::new(&state, node.parent, from, to));
        if node.parent == NO_NODE {
            queue.bound = pushes_left as usize;
        }
        let spent = queue.bound - pushes_left as usize;

        let live = deadlocks.live();
        let movable = view.movable(board, Way::Push, live);
        let mut boxes = movable[0] | movable[1] | movable[2] | movable[3];
        match metric {
            Metric::Pushes => boxes &= view.urgent_boxes(board, goals, live, meter)?,
            Metric::Moves => meter.spend(measure_walks(board, &state, walks))?,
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
        Ok(())
    }
}

impl<const N: usize> Drop for AStar<'_, N> {
    fn drop(&mut self) {
        let bytes = self.bytes();
        discard(
            (
                mem::replace(&mut self.tree, Tree::new()),
                mem::replace(&mut self.queue, Queue::new()),
            ),
            bytes,
        );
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

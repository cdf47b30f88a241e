//! The search of one attempt: a cheaper way for the free boxes, between the pushes that are kept.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use super::attempt::{Attempt, MOST_FREE, Push};
use crate::analysis::{
    Bits, Board, Cutoff, Distances, Meter, Obstacles, QuickMap, State, Way, mix, opposite,
};
use crate::dice::Dice;
use crate::moves::Metric;

/// Setting an attempt up takes about as long as looking at this many positions.
const SET_UP_NODES: u64 = 40;
const FAR: u32 = 1 << 20;

/// Kept pushes of one box in one direction, which are made in one go.
struct Line<const N: usize> {
    pushes: std::ops::Range<usize>,
    /// The squares that the box passes.
    track: Bits<N>,
    /// The boxes that are not free, before this line.
    boxes: Bits<N>,
    /// The moves that this line and the later ones take at least, and their pushes.
    moves_left: u32,
    pushes_left: u32,
}

#[derive(Clone, Copy)]
struct Node {
    /// Sorted, since free boxes can stand in for each other.
    free: [u16; MOST_FREE],
    /// The next line.
    line: u16,
    parent: u32,
    /// The push that led here: the first of a line if `line` is greater than the parent's.
    push: Push,
    player: u16,
    free_pushes: u32,
    moves: u32,
    /// The pushes that the free boxes still need at least.
    need: u32,
}

/// New pushes for a stretch, and whether they are shorter or only different.
type Found = Option<(Vec<Push>, bool)>;

pub(super) struct Rerouter<'a, const N: usize> {
    board: &'a Board<N>,
    obstacles: Obstacles,
    metric: Metric,
    holds_pushes: bool,
    nodes: Vec<Node>,
    queue: BinaryHeap<Reverse<(u64, u32)>>,
    /// The least cost by a hash of the position. A collision can only lose a gain.
    seen: QuickMap<u64, u32>,
    walks: Vec<u32>,
}

impl<'a, const N: usize> Rerouter<'a, N> {
    /// With `holds_pushes`, fewer moves are not bought with more pushes.
    pub fn new(board: &'a Board<N>, metric: Metric, holds_pushes: bool) -> Self {
        let (nodes, queue, seen) = Default::default();
        Self {
            board,
            obstacles: Obstacles::new(board),
            metric,
            holds_pushes,
            nodes,
            queue,
            seen,
            walks: vec![0; board.squares],
        }
    }

    /// Returns what it found, and the positions that it took.
    pub fn reroute(
        &mut self,
        attempt: &Attempt<N>,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Result<(Found, u64), Cutoff> {
        let board = self.board;
        meter.spend(4 * board.squares + attempt.stretch.end)?;
        (0..SET_UP_NODES).try_for_each(|_| meter.count_node())?;
        let sides = self.obstacles.sides(board, &attempt.still);
        let mut distances = vec![[FAR; MOST_FREE]; board.squares];
        for (slot, &target) in attempt.targets.iter().enumerate() {
            let to_target = Distances::new(board, &sides, Way::Push, &Bits::single(target));
            board
                .floor
                .iter()
                .for_each(|square| distances[square][slot] = to_target.at(square).min(FAR));
        }
        let count = attempt.free.len();
        let need = |free: &[u16; MOST_FREE]| cheapest_assignment(&free[..count], &distances);

        let mut free = [u16::MAX; MOST_FREE];
        free.iter_mut().zip(&attempt.free).for_each(|(slot, &square)| *slot = square as u16);
        free.sort_unstable();
        let push = Push { from: 0, heading: 0, walk: 0 };
        let player = attempt.start.player as u16;
        let root = Node {
            free,
            line: 0,
            parent: 0,
            push,
            player,
            free_pushes: 0,
            moves: 0,
            need: need(&free),
        };

        let by_moves = self.metric == Metric::Moves;
        // Now and then a way that is only as good will do: it opens other gains.
        let slack = u32::from(dice.below(4) == 0);
        let (pushes_below, moves_below) = match by_moves {
            false => (attempt.free_pushes + slack, u32::MAX),
            true => (
                if self.holds_pushes { attempt.free_pushes + 1 } else { FAR },
                attempt.moves + slack,
            ),
        };
        // A level that starts solved must not lose all its pushes.
        if root.need >= pushes_below
            || (root.need == 0
                && attempt.kept.is_empty()
                && attempt.stretch.start == 0
                && attempt.next.is_none())
        {
            return Ok((None, SET_UP_NODES));
        }

        let lines = self.lines(attempt);
        // Pressing on finds a gain sooner if there is one; cheapest first finds the largest.
        let greedy = dice.below(2) == 0;
        self.nodes.clear();
        self.queue.clear();
        self.seen.clear();
        self.nodes.push(root);
        self.queue.push(Reverse((0, 0)));
        let mut expanded = 0;
        while let Some(Reverse((_, index))) =
            self.queue.pop().filter(|_| expanded < attempt.node_budget)
        {
            let node = self.nodes[index as usize];
            let line = &lines[usize::from(node.line)];
            let loose: Bits<N> =
                node.free[..count].iter().map(|&square| usize::from(square)).collect();
            let state = State { boxes: line.boxes | loose, player: node.player.into() };
            meter.spend(board.flood_work() + 20)?;
            let reach = if by_moves { self.measure_walks(&state) } else { board.reach(&state) };
            // Where in its area the player stands matters only to the count of moves.
            if !by_moves && !self.is_news(&node, reach.first().unwrap_or(0) | 1 << 16) {
                continue;
            }
            meter.count_node()?;
            expanded += 1;

            let is_last = line.pushes.is_empty();
            if is_last
                && node.need == 0
                && attempt.next.is_none_or(|next| reach.has(next.stand(board)))
            {
                let next =
                    attempt.next.map(|next| Push { walk: self.walks[next.stand(board)], ..next });
                let moves = node.moves + next.map_or(0, |next| next.walk);
                if moves < moves_below {
                    let is_gain = if by_moves {
                        moves < attempt.moves
                    } else {
                        node.free_pushes < attempt.free_pushes
                    };
                    let mut pushes = self.pushes_to(index, &lines, attempt);
                    pushes.extend(next);
                    return Ok((Some((pushes, is_gain)), SET_UP_NODES + expanded));
                }
            }

            let mut offer = |this: &mut Self, mut child: Node, pushes: u32| {
                child.parent = index;
                child.push.walk = this.walks[child.push.stand(board)];
                child.moves += child.push.walk + pushes;
                let ahead = &lines[usize::from(child.line)];
                let least_pushes = child.free_pushes + child.need;
                let least_moves =
                    child.moves + ahead.moves_left.max(ahead.pushes_left + child.need);
                if least_pushes < pushes_below
                    && least_moves < moves_below
                    && this.is_news(&child, child.player.into())
                {
                    let least = u64::from(if by_moves { least_moves } else { least_pushes });
                    let (lines_left, need) =
                        ((lines.len() - usize::from(child.line)) as u64, u64::from(child.need));
                    let rest = lines_left << 12 | need.min(4095);
                    let rank = if greedy {
                        (least * 2 + lines_left + need / 2) << 24 | rest
                    } else {
                        least << 24 | rest
                    };
                    this.queue.push(Reverse((
                        rank << 8 | dice.below(256) as u64,
                        this.nodes.len() as u32,
                    )));
                    this.nodes.push(child);
                }
            };
            if !is_last
                && !line.track.meets(&loose)
                && reach.has(attempt.kept[line.pushes.start].stand(board))
            {
                let (push, player) =
                    (attempt.kept[line.pushes.start], attempt.kept[line.pushes.end - 1].from);
                offer(
                    self,
                    Node { line: node.line + 1, push, player, ..node },
                    line.pushes.len() as u32,
                );
            }
            let open = board.floor - state.boxes;
            for (slot, heading) in
                (0..count).flat_map(|slot| (0..4).map(move |heading| (slot, heading)))
            {
                let from = usize::from(node.free[slot]);
                if open.has(board.next(from, heading))
                    && reach.has(board.next(from, opposite(heading)))
                {
                    let mut free = node.free;
                    free[slot] = board.next(from, heading) as u16;
                    free.sort_unstable();
                    let push = Push { from: from as u16, heading: heading as u8, walk: 0 };
                    let child = Node {
                        free,
                        push,
                        player: from as u16,
                        free_pushes: node.free_pushes + 1,
                        need: need(&free),
                        ..node
                    };
                    offer(self, child, 1);
                }
            }
        }
        Ok((None, SET_UP_NODES + expanded))
    }

    /// The kept pushes as lines, and an empty one to end them.
    fn lines(&self, attempt: &Attempt<N>) -> Vec<Line<N>> {
        let mut boxes = attempt.start.boxes - attempt.free.iter().copied().collect();
        let (mut lines, mut first) = (Vec::new(), 0);
        let goes_on = |one: &Push, next: &Push| {
            one.heading == next.heading && one.to(self.board) == next.from.into()
        };
        for pushes in attempt.kept.chunk_by(goes_on).chain([&[][..]]) {
            let track = pushes.iter().map(|push| push.to(self.board)).collect();
            let pushes_left = (attempt.kept.len() - first) as u32;
            lines.push(Line {
                pushes: first..first + pushes.len(),
                track,
                boxes,
                moves_left: pushes_left,
                pushes_left,
            });
            if let Some((start, end)) = pushes.first().zip(pushes.last()) {
                boxes = boxes.without(start.from.into()).with(end.to(self.board));
            }
            first += pushes.len();
        }
        if self.metric == Metric::Moves {
            let mut walking = 0;
            for line in lines.iter_mut().rev().skip(1) {
                let next = attempt.kept.get(line.pushes.end).copied().or(attempt.next);
                let here = attempt.kept[line.pushes.end - 1].from.into();
                walking += next.map_or(0, |next| self.board.span(here, next.stand(self.board)));
                line.moves_left += walking as u32;
            }
        }
        lines
    }

    /// Whether `node`, with the player at `place`, has not been met at so low a cost.
    fn is_news(&mut self, node: &Node, place: usize) -> bool {
        let packed =
            node.free.iter().fold(0_u128, |packed, &square| packed << 16 | u128::from(square));
        let key = mix(
            mix(packed as u64, (packed >> 64) as u64 | u64::from(node.line) << 32),
            place as u64,
        );
        let cost = if self.metric == Metric::Moves { node.moves } else { node.free_pushes };
        match self.seen.entry(key) {
            Entry::Occupied(known) if *known.get() <= cost => false,
            entry => {
                entry.insert_entry(cost);
                true
            }
        }
    }

    /// Fills in the steps to each square that the player can reach, and returns those squares.
    fn measure_walks(&mut self, state: &State<N>) -> Bits<N> {
        let open = self.board.floor - state.boxes;
        let (mut reach, mut front) = (Bits::EMPTY, Bits::single(state.player));
        for steps in 0.. {
            if front.is_empty() {
                break;
            }
            front.iter().for_each(|square| self.walks[square] = steps);
            reach |= front;
            front = self.board.grow(&front) & (open - reach);
        }
        reach
    }

    fn pushes_to(&self, mut index: u32, lines: &[Line<N>], attempt: &Attempt<N>) -> Vec<Push> {
        let mut pushes = Vec::new();
        while index != 0 {
            let node = self.nodes[index as usize];
            let before = self.nodes[node.parent as usize].line;
            if node.line > before {
                let rest =
                    attempt.kept[lines[usize::from(before)].pushes.clone()][1..].iter().rev();
                pushes.extend(rest.map(|&push| Push { walk: 0, ..push }));
            }
            pushes.push(node.push);
            index = node.parent;
        }
        pushes.reverse();
        pushes
    }
}

/// The fewest pushes that give each of `boxes` a target of its own.
fn cheapest_assignment(boxes: &[u16], distances: &[[u32; MOST_FREE]]) -> u32 {
    let all = (1_usize << boxes.len()) - 1;
    // By the set of targets that the first boxes take.
    let mut cheapest = [0; 1 << MOST_FREE];
    for taken in 1..=all {
        let row = &distances[usize::from(boxes[taken.count_ones() as usize - 1])];
        let (mut left, mut least) = (taken, FAR);
        while left != 0 {
            let target = left.trailing_zeros() as usize;
            least = least.min(cheapest[taken ^ 1 << target] + row[target]);
            left &= left - 1;
        }
        cheapest[taken] = least;
    }
    cheapest[all]
}

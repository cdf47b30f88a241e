//! Which targets each square leads to, and whether every box can have one of its own.

use super::bits::Bits;
use super::board::{Board, Way};
use super::obstacles::Sides;

/// For each square, the targets that a lone box there can get to, a bit each.
pub(crate) struct Routes {
    leads_to: Vec<u64>,
    /// With more than 64 targets, or on a huge board, they all share a bit, and only dead squares are known.
    exact: bool,
}

impl Routes {
    pub fn new<const N: usize>(
        board: &Board<N>,
        sides: &Sides<N>,
        way: Way,
        targets: &Bits<N>,
    ) -> Self {
        let exact = targets.len() <= 64 && board.squares <= 4096;
        let mut by_side = vec![[0_u64; 4]; board.squares];
        let mut queue = std::collections::VecDeque::new();
        let mut queued = *targets;
        for (index, target) in targets.iter().enumerate() {
            by_side[target] = [if exact { 1 << index } else { 1 }; 4];
            queue.push_back(target);
        }
        while let Some(square) = queue.pop_front() {
            queued.remove(square);
            for side in 0..4 {
                let reached = by_side[square][side];
                if let Some(before) = sides.step(board, way.reversed(), square, side)
                    && reached & !by_side[before][side] != 0
                {
                    let linked = sides.linked(before, side);
                    for other in (0..4).filter(|other| linked >> other & 1 == 1) {
                        by_side[before][other] |= reached;
                    }
                    if !queued.has(before) {
                        queued.insert(before);
                        queue.push_back(before);
                    }
                }
            }
        }
        let leads_to = by_side.iter().map(|[a, b, c, d]| a | b | c | d).collect();
        Self { leads_to, exact }
    }

    /// Whether the targets are told apart.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The targets that `square` leads to. Bit `n` is the target that comes `n`th in reading order.
    pub fn leads_to(&self, square: usize) -> u64 {
        self.leads_to[square]
    }

    /// Whether `boxes` can each go to a different target, other than those in `taken`.
    pub fn can_match<const N: usize>(&self, boxes: &Bits<N>, taken: u64) -> bool {
        if !self.exact {
            return boxes.iter().all(|square| self.leads_to[square] != 0);
        }
        let mut assignment = Assignment { choices: [0; 64], vacant: !taken };
        boxes.iter().all(|square| assignment.assign(self.leads_to[square] & !taken, &mut 0))
    }
}

/// A bipartite matching under construction.
struct Assignment {
    /// For each target, the choices of the box that holds it.
    choices: [u64; 64],
    vacant: u64,
}

impl Assignment {
    /// Finds a target among `choices`, moving other boxes on if need be.
    fn assign(&mut self, choices: u64, tried: &mut u64) -> bool {
        if choices & self.vacant != 0 {
            let target = (choices & self.vacant).trailing_zeros() as usize;
            self.vacant &= !(1 << target);
            self.choices[target] = choices;
            return true;
        }
        let mut untried = choices & !*tried;
        *tried |= choices;
        while untried != 0 {
            let target = untried.trailing_zeros() as usize;
            untried &= untried - 1;
            if self.assign(self.choices[target], tried) {
                self.choices[target] = choices;
                return true;
            }
        }
        false
    }
}

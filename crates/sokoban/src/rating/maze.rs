//! The positions near a solution, and the pushes between them. Of a small level, that is all.

use std::ops::Range;

use crate::analysis::{Bits, Board, Cutoff, Meter, QuickMap, State, Way, frozen};

/// The most positions that are explored: some tens of milliseconds.
const POSITIONS: usize = 30_000;
/// The most work, in the units of [`Meter`]. A position of a large level takes more.
const WORK: u64 = 6_000_000;
/// The most memory, whatever the limits allow.
const MEMORY: usize = 64 << 20;

#[derive(Clone, Copy)]
pub(super) struct Push {
    /// The position that it leads to.
    pub to: u32,
    /// The steps that the player walks first.
    pub walk: u32,
}

/// Positions are known by their index, and the start is 0. The player's own square is part of a
/// position. Pushes onto dead squares, and those that freeze a box off the goals, are left out.
pub(super) struct Maze<'a, const N: usize> {
    board: &'a Board<N>,
    goals: Bits<N>,
    live: Bits<N>,
    pub states: Vec<State<N>>,
    indices: QuickMap<State<N>, u32>,
    pub pushes: Vec<Push>,
    /// Where the pushes of each explored position begin, and where the last one's end.
    bounds: Vec<usize>,
}

impl<'a, const N: usize> Maze<'a, N> {
    pub fn new(board: &'a Board<N>, goals: Bits<N>, live: Bits<N>, start: State<N>) -> Self {
        // The start is not among the indices: a level that starts solved still needs a push.
        let (states, indices) = (vec![start], QuickMap::default());
        Self { board, goals, live, states, indices, pushes: vec![], bounds: vec![0] }
    }

    /// Explores outwards from the positions of a `solution`, in about `memory` bytes.
    pub fn explore(
        &mut self,
        mut solution: impl Iterator<Item = State<N>>,
        memory: usize,
        meter: &mut Meter,
    ) -> Result<(), Cutoff> {
        // Twice in tables that double as they grow, with a few pushes.
        let room = memory.min(MEMORY) / (4 * size_of::<State<N>>() + 64);
        solution.by_ref().take(room).for_each(|state| _ = self.index(state));
        let (until, mut walks) = (meter.work() + WORK, Vec::new());
        while self.explored() < self.states.len().min(POSITIONS)
            && self.states.len() < room
            && meter.work() < until
        {
            self.expand(&mut walks, meter)?;
        }
        Ok(())
    }

    /// How many positions have had their pushes found. They are the first.
    pub fn explored(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The indices of the pushes of an explored position.
    pub fn pushes_of(&self, position: usize) -> Range<usize> {
        self.bounds[position]..self.bounds[position + 1]
    }

    pub fn is_solved(&self, position: usize) -> bool {
        position > 0 && self.states[position].boxes == self.goals
    }

    /// The positions that are known to lead to a solved one, from the nearest.
    pub fn solvable(&self) -> Vec<usize> {
        let mut sources = vec![Vec::new(); self.states.len()];
        for from in 0..self.explored() {
            self.pushes[self.pushes_of(from)]
                .iter()
                .for_each(|it| sources[it.to as usize].push(from));
        }
        let mut is_found: Vec<bool> = (0..self.states.len()).map(|at| self.is_solved(at)).collect();
        let mut found: Vec<usize> = (0..self.states.len()).filter(|&at| is_found[at]).collect();
        let mut done = 0;
        while let Some(&position) = found.get(done) {
            let new = sources[position].iter().copied();
            found.extend(new.filter(|&from| !std::mem::replace(&mut is_found[from], true)));
            done += 1;
        }
        found
    }

    fn index(&mut self, state: State<N>) -> u32 {
        *self.indices.entry(state).or_insert_with(|| {
            self.states.push(state);
            self.states.len() as u32 - 1
        })
    }

    /// Finds the pushes of the next position. `walks` is scratch space: squares, and steps to them.
    fn expand(&mut self, walks: &mut Vec<(usize, u32)>, meter: &mut Meter) -> Result<(), Cutoff> {
        let (board, State { boxes, player }) = (self.board, self.states[self.explored()]);
        let mut unvisited = (board.floor - boxes).without(player);
        walks.clear();
        walks.extend((!self.is_solved(self.explored())).then_some((player, 0)));
        let mut done = 0;
        while let Some(&(square, walk)) = walks.get(done) {
            done += 1;
            for heading in 0..4 {
                let next = board.next(square, heading);
                let beyond = board.next(next, heading);
                if unvisited.has(next) {
                    unvisited.remove(next);
                    walks.push((next, walk + 1));
                } else if boxes.has(next) && self.live.has(beyond) && !boxes.has(beyond) {
                    meter.spend(4 + 2 * N)?;
                    let boxes = boxes.without(next).with(beyond);
                    if frozen(board, Way::Push, &boxes, &self.live).is_within(&self.goals) {
                        let to = self.index(State { boxes, player: next });
                        self.pushes.push(Push { to, walk });
                    }
                }
            }
        }
        self.bounds.push(self.pushes.len());
        meter.spend(done + N)
    }
}

//! A lower bound on the detours that boxes force on each other; see [`Potential`](super::Potential).
//!
//! Taking a box off the board never adds a detour. So the search here takes off every box that can
//! get to a target without one, and only has to try the pushes that set boxes free. Where it fails,
//! the fewest boxes that make it fail are remembered, and such groups add up if they share no box.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bits::{Bits, QuickMap};
use super::board::{Board, State, Way};
use super::conflicts::{Conflicts, Group, total};
use super::corral::View;
use super::freeze::frozen;
use super::meter::{Cutoff, Meter};
use super::tolls::Tolls;
use super::trips::Trips;

/// The positions that a search may look at when a position first comes up.
const FIRST_BUDGET: usize = 48;
/// The fewest and the most positions for finding one more group.
const GROUP_BUDGETS: (usize, usize) = (8, 400);
/// A proof of this few positions rests on known groups, and teaches nothing.
const OBVIOUS: usize = 2;
/// A group is searched for up to this many detours on its own.
const MOST_OWN_DETOURS: u32 = 4;
/// The detours of a group that can never finish.
const HOPELESS: u32 = 1 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Exceeds,
    /// So a larger budget would prove nothing.
    Fits,
    OutOfBudget,
}

/// What searches have shown of a position from which no box can be taken off.
#[derive(Clone, Copy)]
struct Finding {
    at_least: u32,
    /// The fewest detours that a search has finished with.
    fits: u32,
    /// How often it was asked for without an answer.
    queries: u32,
}

const NOTHING: Finding = Finding { at_least: 0, fits: u32::MAX, queries: 0 };

pub(crate) struct Detours<'a, const N: usize> {
    board: &'a Board<N>,
    way: Way,
    targets: Bits<N>,
    live: Bits<N>,
    tolls: Tolls,
    trips: Trips,
    conflicts: Conflicts<N>,
    findings: QuickMap<State<N>, Finding>,
    /// The conflicts and the findings may each take this many bytes.
    cache_bytes: usize,
}

impl<'a, const N: usize> Detours<'a, N> {
    const FINDING_BYTES: usize = 3 * size_of::<(State<N>, Finding)>();

    pub fn new(
        board: &'a Board<N>,
        (way, targets, live): (Way, Bits<N>, Bits<N>),
        tolls: Tolls,
        trips: Trips,
        memory: usize,
    ) -> Self {
        let (conflicts, findings) = (Conflicts::new(board.squares), QuickMap::default());
        let cache_bytes = memory / 3;
        Self { board, way, targets, live, tolls, trips, conflicts, findings, cache_bytes }
    }

    pub fn bytes(&self) -> usize {
        self.conflicts.bytes() + self.findings.len() * Self::FINDING_BYTES
    }

    /// Groups that share no box and need detours, or `None` if `state` needs more than `allowed`.
    /// It searches longer for a position that keeps coming up, and for at least `budget` positions.
    pub fn within(
        &mut self,
        state: &State<N>,
        allowed: u32,
        budget: usize,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Group<N>>>, Cutoff> {
        if total(&self.known(state, meter)?) > allowed {
            return Ok(None);
        }
        if self.findings.len() * Self::FINDING_BYTES > self.cache_bytes {
            self.findings.clear();
        }
        let core = self.strip(*state, meter)?;
        let finding = self.findings.entry(core.state).or_insert(NOTHING);
        if finding.at_least > allowed {
            return Ok(None);
        }
        if finding.fits > allowed {
            finding.queries += 1;
            let queries = finding.queries as usize;
            let earned = if queries.is_power_of_two() { FIRST_BUDGET * queries } else { 0 };
            let budget = budget.max(earned).min(self.cache_bytes / Self::FINDING_BYTES / 8);
            let mut left = budget;
            if budget > 0
                && self.search(core.state, allowed, &mut left, true, meter)? == Verdict::Exceeds
            {
                if budget - left > OBVIOUS {
                    self.learn(core.state, allowed, 2 * (budget - left), meter)?;
                }
                return Ok(None);
            }
        }
        Ok(Some(self.known(state, meter)?).filter(|groups| total(groups) <= allowed))
    }

    fn known(&mut self, state: &State<N>, meter: &mut Meter) -> Result<Vec<Group<N>>, Cutoff> {
        let mut work = 0;
        let groups = self.conflicts.heaviest(state, &mut work);
        meter.spend(work).map(|()| groups)
    }

    /// Takes off every box that can be taken to a target without a detour.
    fn strip(&mut self, mut state: State<N>, meter: &mut Meter) -> Result<View<N>, Cutoff> {
        let Self { board, way, live, tolls, trips, .. } = self;
        let mut view = View::new();
        loop {
            view.set(board, &state);
            meter.spend(board.flood_work() + 4 * state.boxes.len())?;
            let [left, up, right, down] = view.movable(board, *way, live);
            let (movable, mut gone) = (left | up | right | down, Bits::EMPTY);
            if !movable.is_empty() {
                trips.load(&state.boxes);
            }
            for from in movable.iter() {
                let is_direct = |square, side, _| live.has(square) && tolls.step(square, side) == 0;
                let stops = trips.of_box(board, *way, from, &view.reach, is_direct, usize::MAX);
                if stops[1..].iter().any(|stop| tolls.is_end(stop.square, stop.side)) {
                    gone.insert(from);
                }
                meter.spend(trips.work())?;
            }
            if gone.is_empty() {
                return Ok(view);
            }
            state.boxes -= gone;
        }
    }

    /// Whether `root` needs more than `allowed` detours. It takes the positions that it looks at
    /// off `budget`. If it `learns`, it looks for new groups in each.
    fn search(
        &mut self,
        root: State<N>,
        allowed: u32,
        budget: &mut usize,
        learns: bool,
        meter: &mut Meter,
    ) -> Result<Verdict, Cutoff> {
        let (board, way) = (self.board, self.way);
        // The fewest boxes first, then the fewest detours, then the oldest.
        let mut queue = BinaryHeap::from([Reverse((0, 0, 0))]);
        let mut states = vec![root];
        let mut seen: QuickMap<State<N>, u32> = QuickMap::default();
        let mut first = None;
        while let Some(Reverse((_, spent, index))) = queue.pop() {
            let (state, left) = (states[index], allowed - spent);
            meter.spend(20 + 4 * N)?;
            if !frozen(board, way, &state.boxes, &self.live).is_within(&self.targets)
                || total(&self.known(&state, meter)?) > left
            {
                continue;
            }
            let mut view = View::new();
            view.set(board, &state);
            if seen.get(&view.state).is_some_and(|&old| old <= spent) {
                continue;
            }
            seen.insert(view.state, spent);
            let mut view = self.strip(state, meter)?;
            let core = view.state;
            let root = *first.get_or_insert(core);
            let finding = self.findings.get(&core).copied().unwrap_or(NOTHING);
            if core.boxes.is_within(&self.targets) || finding.fits <= left {
                let fits = &mut self.findings.entry(root).or_insert(NOTHING).fits;
                *fits = (*fits).min(spent + if finding.fits <= left { finding.fits } else { 0 });
                return Ok(Verdict::Fits);
            }
            if finding.at_least > left
                || core.boxes != state.boxes && seen.get(&core).is_some_and(|&old| old <= spent)
            {
                continue;
            }
            seen.insert(core, spent);
            let Some(rest) = budget.checked_sub(1) else { return Ok(Verdict::OutOfBudget) };
            *budget = rest;
            let mut groups = self.known(&core, meter)?;
            if learns && left > 0 {
                self.add_groups(&core, &mut groups, left, budget, meter)?;
            }
            let Some(spare) = left.checked_sub(total(&groups)) else { continue };

            let movable = view.movable(board, way, &self.live);
            let mut boxes = movable[0] | movable[1] | movable[2] | movable[3];
            if way == Way::Push {
                // Here no target has to be filled, so only a box off the targets is work left.
                view.find_corrals(board);
                boxes &=
                    view.urgent_boxes(board, &(self.targets & core.boxes), &self.live, meter)?;
            }
            for from in boxes.iter() {
                let own =
                    groups.iter().find(|group| group.boxes.has(from)).map_or(0, |it| it.detours);
                for side in (0..4).filter(|&side| movable[side].has(from)) {
                    let to = board.next(from, way.heading(side));
                    let cost = self.tolls.step(to, side);
                    if cost <= spare + own {
                        queue.push(Reverse((core.boxes.len(), spent + cost, states.len())));
                        let boxes = core.boxes.without(from).with(to);
                        states.push(State { boxes, player: board.next(to, side) });
                    }
                }
            }
        }
        for (state, spent) in seen {
            let at_least = &mut self.findings.entry(state).or_insert(NOTHING).at_least;
            *at_least = (*at_least).max(allowed - spent + 1);
        }
        Ok(Verdict::Exceeds)
    }

    /// Looks for groups among the boxes that are in none of `groups`, until they exceed `allowed`.
    fn add_groups(
        &mut self,
        state: &State<N>,
        groups: &mut Vec<Group<N>>,
        allowed: u32,
        budget: &mut usize,
        meter: &mut Meter,
    ) -> Result<(), Cutoff> {
        while total(groups) <= allowed {
            let boxes = groups.iter().fold(state.boxes, |rest, group| rest - group.boxes);
            let (rest, given) =
                (State { boxes, ..*state }, (*budget / 4).clamp(GROUP_BUDGETS.0, GROUP_BUDGETS.1));
            let mut left = given;
            let verdict = self.search(rest, 0, &mut left, false, meter)?;
            *budget = budget.saturating_sub(given - left);
            if verdict != Verdict::Exceeds {
                break;
            }
            groups.push(self.learn(rest, 0, 2 * (given - left), meter)?);
        }
        Ok(())
    }

    /// Remembers the fewest boxes of `state` that also need more than `allowed` detours.
    fn learn(
        &mut self,
        mut state: State<N>,
        mut allowed: u32,
        budget: usize,
        meter: &mut Meter,
    ) -> Result<Group<N>, Cutoff> {
        let mut exceeds = |this: &mut Self, state, allowed, budget: usize| {
            Ok(this.search(state, allowed, &mut (budget + 16), false, meter)? == Verdict::Exceeds)
        };
        for square in state.boxes.clone().iter() {
            let smaller = State { boxes: state.boxes.without(square), ..state };
            if exceeds(self, smaller, allowed, budget)? {
                state = smaller;
            }
        }
        let is_frozen =
            !frozen(self.board, self.way, &state.boxes, &self.live).is_within(&self.targets);
        while !is_frozen
            && allowed + 1 < MOST_OWN_DETOURS
            && exceeds(self, state, allowed + 1, budget + FIRST_BUDGET)?
        {
            allowed += 1;
        }
        let group =
            Group { boxes: state.boxes, detours: if is_frozen { HOPELESS } else { allowed + 1 } };
        if self.conflicts.bytes() < self.cache_bytes {
            self.conflicts.insert(group, self.board.reach(&state));
        }
        Ok(group)
    }
}

//! Turns what happened in the searches of one level into examples.

use std::collections::BTreeMap;

use super::fit::{Cues, Example};
use crate::analysis::{QuickMap, mix};
use crate::solver::agenda::Move;
use crate::solver::listing::USUAL_COST;
use crate::solver::model::HALVING;
use crate::solver::observer::Event;

/// A move to a dead or known position takes about this fraction of the work of another.
const DEAD_END_SHARE: u64 = 5;
/// A search that arrived counts this much more than one that only got some way.
const ARRIVAL_WEIGHT: f32 = 3.0;
/// About so many turns of each answer are kept, so that long searches do not outweigh the others.
const TURNS_KEPT: usize = 96;

/// A move that was made.
struct Try {
    cues: Cues,
    parent: u32,
    cell: u64,
    child: Option<u32>,
}

#[derive(Default)]
struct Search {
    /// By node.
    listed: Vec<Vec<(Move, Cues)>>,
    tries: Vec<Try>,
    best: u32,
    has_arrived: bool,
}

#[derive(Default)]
pub(super) struct Lessons {
    searches: BTreeMap<u64, Search>,
    turns: Vec<(usize, Cues)>,
    boxes: Vec<Example>,
    attempts: Vec<Example>,
}

impl Lessons {
    pub fn observe(&mut self, event: Event) {
        match event {
            Event::Lifted { head, cues, cheapest } => {
                let odds = ((USUAL_COST - cheapest) as f32 / HALVING as f32).exp2();
                self.boxes.push(Example::new(Cues::new(head, &cues), odds / (1.0 + odds)));
            }
            Event::Listed { id: (search, node), step, head, cues } => {
                let listed = &mut self.searches.entry(search).or_default().listed;
                listed.resize_with(listed.len().max(node as usize + 1), Vec::new);
                listed[node as usize].push((step, Cues::new(head, &cues)));
            }
            Event::Tried { id: (search, parent), step, cell, child } => {
                let search = self.searches.entry(search).or_default();
                let trip = |step: &Move| (step.from, step.to, step.end.side());
                let mut listed = search.listed[parent as usize].iter();
                if let Some(&(_, cues)) = listed.find(|(it, _)| trip(it) == trip(&step)) {
                    search.tries.push(Try { cues, parent, cell, child });
                }
            }
            Event::Best { id: (search, node), has_arrived } => {
                let search = self.searches.entry(search).or_default();
                (search.best, search.has_arrived) = (node, has_arrived);
            }
            Event::Began => self.turns.clear(),
            Event::Turn { lane, head, cues } => self.turns.push((lane, Cues::new(head, &cues))),
            Event::Answered => {
                let Some(&(winner, _)) = self.turns.last() else { return };
                let count = self.turns.len();
                let turns = self.turns.drain(..).enumerate();
                let kept = turns
                    .filter(|&(turn, _)| dice(count, turn) % (count as u64) < TURNS_KEPT as u64);
                let label = |lane| f32::from(lane == winner);
                self.attempts.extend(kept.map(|(_, (lane, cues))| Example::new(cues, label(lane))));
            }
        }
    }

    pub fn add_to(self, [boxes, trips, attempts]: &mut [Vec<Example>; 3]) {
        boxes.extend(self.boxes);
        attempts.extend(self.attempts);
        self.searches.values().for_each(|search| search.add_to(trips));
    }
}

impl Search {
    /// A move is good if it is on the line to the best node. It is compared with the moves that its
    /// cell tried before that line left it, as those are what the search had to get through.
    fn add_to(&self, examples: &mut Vec<Example>) {
        let (mut node, mut is_good) = (self.best, vec![false; self.tries.len()]);
        let mut last_good = QuickMap::<u64, usize>::default();
        for (index, tried) in self.tries.iter().enumerate().rev() {
            if tried.child == Some(node) {
                (node, is_good[index]) = (tried.parent, true);
                last_good.entry(tried.cell).or_insert(index);
            }
        }
        let mut ages = QuickMap::<u64, u64>::default();
        for (index, tried) in self.tries.iter().enumerate() {
            if last_good.get(&tried.cell).is_none_or(|&last| index > last) {
                continue;
            }
            let age = ages.entry(tried.cell).or_default();
            *age += u64::from(tried.child.is_some() || *age == 0);
            // One in so many is kept: the first moves of a cell are mostly good, and later ones bad.
            let (good_every, bad_every) = (if *age < 3 { 4 } else { 1 }, 4 + *age / 24);
            let every = match (is_good[index], tried.child) {
                (true, _) => good_every,
                (false, Some(_)) => bad_every,
                (false, None) => bad_every * DEAD_END_SHARE,
            };
            if dice(self.tries.len(), index).is_multiple_of(every) {
                // A good move that was hard to find saves more.
                let hardness = ((*age).min(2000) as f32 / 8.0).powf(0.3);
                examples.push(Example {
                    weight: hardness * if self.has_arrived { ARRIVAL_WEIGHT } else { 1.0 },
                    offset: (bad_every as f32 / good_every as f32).ln(),
                    age: (*age * *age).ilog2() as u8,
                    ..Example::new(tried.cues, is_good[index].into())
                });
            }
        }
    }
}

fn dice(seed: usize, index: usize) -> u64 {
    mix(seed as u64, (index as u64) << 20)
}

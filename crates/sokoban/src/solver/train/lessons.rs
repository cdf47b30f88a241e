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
/// Of the cells' turns in a search that only got some way, one in this many is kept.
const UNARRIVED_EVERY: u64 = 4;
/// About so many turns of each answer are kept, so that long searches do not outweigh the others.
const TURNS_KEPT: usize = 96;

/// A move that was made.
struct Try {
    cues: Cues,
    parent: u32,
    /// Among the listed moves of its parent.
    place: usize,
    cell: u64,
    child: Option<u32>,
}

/// A turn that a cell got.
struct Choice {
    cues: Cues,
    long_odds: u64,
    purpose: Purpose,
    /// The turns since the search last got further.
    stalled: u64,
}

enum Purpose {
    /// The try with this index.
    Try(usize),
    /// To list more boxes of a node that had so many moves.
    MoreBoxes { node: u32, listed: usize },
}

#[derive(Default)]
struct Search {
    /// By node.
    listed: Vec<Vec<(Move, Cues)>>,
    tries: Vec<Try>,
    choices: Vec<Choice>,
    best: u32,
    /// The choices that it took to get to the best node.
    choices_to_best: usize,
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
            Event::Chosen { id: (search, node), step, head, cues, long_odds } => {
                let search = self.searches.entry(search).or_default();
                let listed = search.listed.get(node as usize).map_or(0, Vec::len);
                let purpose = match step.is_more_boxes() {
                    true => Purpose::MoreBoxes { node, listed },
                    false => Purpose::Try(search.tries.len()),
                };
                let (cues, stalled) = (
                    Cues::new(head, &[cues]),
                    (search.choices.len() - search.choices_to_best) as u64,
                );
                search.choices.push(Choice { cues, long_odds, purpose, stalled });
            }
            Event::Tried { id: (search, parent), step, cell, child } => {
                let search = self.searches.entry(search).or_default();
                let trip = |step: &Move| (step.from, step.to, step.end.side());
                let mut listed = search.listed[parent as usize].iter().enumerate();
                if let Some((place, &(_, cues))) = listed.find(|(_, it)| trip(&it.0) == trip(&step))
                {
                    search.tries.push(Try { cues, parent, place, cell, child });
                }
            }
            Event::Best { id: (search, node), has_arrived } => {
                let search = self.searches.entry(search).or_default();
                (search.best, search.has_arrived) = (node, has_arrived);
                search.choices_to_best = search.choices.len();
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

    pub fn add_to(self, [boxes, trips, attempts, cells]: &mut [Vec<Example>; 4]) {
        boxes.extend(self.boxes);
        attempts.extend(self.attempts);
        for search in self.searches.values() {
            let is_good = search.good_tries();
            search.add_trips(&is_good, trips);
            search.add_cells(&is_good, cells);
        }
    }
}

impl Search {
    /// For each try, whether it is on the line to the best node.
    fn good_tries(&self) -> Vec<bool> {
        let (mut node, mut is_good) = (self.best, vec![false; self.tries.len()]);
        for (index, tried) in self.tries.iter().enumerate().rev() {
            if tried.child == Some(node) {
                (node, is_good[index]) = (tried.parent, true);
            }
        }
        is_good
    }

    /// A cell's turn is good if the line to the best node needed it.
    fn add_cells(&self, is_good: &[bool], examples: &mut Vec<Example>) {
        let good = self.tries.iter().zip(is_good).filter(|(_, is_good)| **is_good);
        let places: QuickMap<u32, usize> = good.map(|(it, _)| (it.parent, it.place)).collect();
        for (index, choice) in self.choices[..self.choices_to_best].iter().enumerate() {
            let is_good = match choice.purpose {
                Purpose::Try(index) => is_good.get(index) == Some(&true),
                Purpose::MoreBoxes { node, listed } => {
                    places.get(&node).is_some_and(|&it| listed <= it)
                }
            };
            let rare = if self.has_arrived { 1 } else { UNARRIVED_EVERY };
            let (good_every, bad_every) =
                (if choice.stalled < 3 { 4 } else { 1 }, 4 + choice.stalled / 64);
            let every = rare * if is_good { good_every } else { bad_every };
            if dice(self.choices.len(), index).is_multiple_of(every) {
                examples.push(Example {
                    weight: hardness(choice.stalled / 4 + 1),
                    offset: (bad_every as f32 / good_every as f32 / choice.long_odds as f32).ln(),
                    age: (choice.stalled + 1).pow(2).ilog2() as u8,
                    ..Example::new(choice.cues, is_good.into())
                });
            }
        }
    }

    /// A good move is compared with the moves that its cell tried before the line left it, as those
    /// are what the search had to get through.
    fn add_trips(&self, is_good: &[bool], examples: &mut Vec<Example>) {
        let good = self.tries.iter().enumerate().filter(|&(index, _)| is_good[index]);
        let last_good: QuickMap<u64, usize> = good.map(|(index, it)| (it.cell, index)).collect();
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
                examples.push(Example {
                    weight: hardness(*age) * if self.has_arrived { ARRIVAL_WEIGHT } else { 1.0 },
                    offset: (bad_every as f32 / good_every as f32).ln(),
                    age: (*age * *age).ilog2() as u8,
                    ..Example::new(tried.cues, is_good[index].into())
                });
            }
        }
    }
}

/// The weight of a good move that came after so many `others`. One that was hard to find saves more.
fn hardness(others: u64) -> f32 {
    (others.min(2000) as f32 / 8.0).powf(0.3)
}

fn dice(seed: usize, index: usize) -> u64 {
    mix(seed as u64, (index as u64) << 20)
}

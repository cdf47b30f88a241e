//! Groups of boxes that were proved to need detours, wherever the other boxes are.

use super::bits::Bits;
use super::board::State;

/// How many choices [`Conflicts::heaviest`] looks at before it takes the best so far.
const MOST_CHOICES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Group<const N: usize> {
    pub boxes: Bits<N>,
    pub detours: u32,
}

struct Conflict<const N: usize> {
    /// Rules out most positions at a glance.
    folded: u64,
    group: Group<N>,
    /// It holds while the player is here.
    reach: Bits<N>,
}

pub(super) struct Conflicts<const N: usize> {
    by_first_box: Vec<Vec<Conflict<N>>>,
    count: usize,
    found: Vec<Group<N>>,
}

impl<const N: usize> Conflicts<N> {
    pub fn new(squares: usize) -> Self {
        let by_first_box = (0..squares).map(|_| Vec::new()).collect();
        Self { by_first_box, count: 0, found: Vec::new() }
    }

    pub fn bytes(&self) -> usize {
        2 * self.count * size_of::<Conflict<N>>()
    }

    pub fn insert(&mut self, group: Group<N>, reach: Bits<N>) {
        let Some(first) = group.boxes.first() else { return };
        let list = &mut self.by_first_box[first];
        match list.iter_mut().find(|old| old.group.boxes == group.boxes && old.reach == reach) {
            Some(old) => old.group.detours = old.group.detours.max(group.detours),
            None => {
                list.push(Conflict { folded: group.boxes.folded(), group, reach });
                self.count += 1;
            }
        }
    }

    /// Groups of `state` that share no box, so that their detours add up, to as many as it can find.
    pub fn heaviest(&mut self, state: &State<N>, work: &mut usize) -> Vec<Group<N>> {
        let absent = !state.boxes.folded();
        self.found.clear();
        for list in state.boxes.iter().map(|square| &self.by_first_box[square]) {
            *work += 1 + list.len() / 8;
            let holding = list.iter().filter(|conflict| {
                conflict.folded & absent == 0
                    && conflict.group.boxes.is_within(&state.boxes)
                    && conflict.reach.has(state.player)
            });
            self.found.extend(holding.map(|conflict| conflict.group));
        }
        self.found.sort_by_key(|group| 64 * group.boxes.len() / group.detours as usize);
        let (mut best, mut choices) = (Vec::new(), 0);
        choose(&self.found, Bits::EMPTY, &mut Vec::new(), &mut best, &mut choices);
        *work += choices * (1 + self.found.len() / 4);
        best
    }
}

pub(crate) fn total<const N: usize>(groups: &[Group<N>]) -> u32 {
    groups.iter().map(|group| group.detours).sum()
}

/// Extends `chosen`, which has the boxes `taken`, by some of `groups` in every way.
fn choose<const N: usize>(
    groups: &[Group<N>],
    taken: Bits<N>,
    chosen: &mut Vec<Group<N>>,
    best: &mut Vec<Group<N>>,
    choices: &mut usize,
) {
    if total(chosen) > total(best) {
        best.clone_from(chosen);
    }
    for (index, group) in groups.iter().enumerate() {
        if !group.boxes.meets(&taken) && *choices < MOST_CHOICES {
            *choices += 1;
            chosen.push(*group);
            choose(&groups[index + 1..], taken | group.boxes, chosen, best, choices);
            chosen.pop();
        }
    }
}

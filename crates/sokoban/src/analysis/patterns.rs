//! Groups of boxes that were proved dead, wherever the other boxes are.

use super::bits::Bits;
use super::board::State;

/// A position is dead if it has all of `boxes`, none on `vacant`, and the player within `reach`.
pub(super) struct Pattern<const N: usize> {
    pub boxes: Bits<N>,
    pub vacant: Bits<N>,
    pub reach: Bits<N>,
}

/// A pattern's folded boxes, which rule out most positions at a glance, and its index.
type Entry = (u64, usize);

pub(super) struct Patterns<const N: usize> {
    all: Vec<Pattern<N>>,
    by_first_box: Vec<Vec<Entry>>,
    /// Only patterns that need no vacant square, as these also hold for a part of a position.
    by_any_box: Vec<Vec<Entry>>,
    bytes: usize,
}

impl<const N: usize> Patterns<N> {
    pub fn new() -> Self {
        Self { all: Vec::new(), by_first_box: Vec::new(), by_any_box: Vec::new(), bytes: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn insert(&mut self, pattern: Pattern<N>) {
        let entry = (pattern.boxes.folded(), self.all.len());
        let mut file = |index: &mut Vec<Vec<Entry>>, square: usize| {
            if index.len() <= square {
                self.bytes += 2 * (square + 1 - index.len()) * size_of::<Vec<Entry>>();
                index.resize_with(square + 1, Vec::new);
            }
            index[square].push(entry);
            self.bytes += 2 * size_of::<Entry>();
        };
        file(&mut self.by_first_box, pattern.boxes.first().unwrap_or(0));
        if pattern.vacant.is_empty() {
            pattern.boxes.iter().for_each(|square| file(&mut self.by_any_box, square));
        }
        self.bytes += 2 * size_of::<Pattern<N>>();
        self.all.push(pattern);
    }

    /// Whether any pattern matches a whole position. Adds its work to `work`.
    pub fn matches(&self, state: &State<N>, work: &mut usize) -> bool {
        let absent = !state.boxes.folded();
        let mut lists = state.boxes.iter().filter_map(|square| self.by_first_box.get(square));
        lists.any(|entries| self.any_of(entries, state, absent, work))
    }

    /// Whether a pattern with the box on `moved` matches some of the boxes of a position.
    pub fn matches_at(&self, state: &State<N>, moved: usize, work: &mut usize) -> bool {
        let entries = self.by_any_box.get(moved);
        entries.is_some_and(|entries| self.any_of(entries, state, !state.boxes.folded(), work))
    }

    #[inline]
    fn any_of(&self, entries: &[Entry], state: &State<N>, absent: u64, work: &mut usize) -> bool {
        *work += entries.len() / 12;
        entries.iter().any(|&(folded, index)| {
            folded & absent == 0 && {
                let pattern = &self.all[index];
                pattern.boxes.is_within(&state.boxes)
                    && pattern.reach.has(state.player)
                    && !pattern.vacant.meets(&state.boxes)
            }
        })
    }
}

//! Random choices that are the same on every machine, so that a search repeats.

use crate::analysis::mix;

#[derive(Default)]
pub(crate) struct Dice {
    seed: u64,
    throws: u64,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { seed, throws: 0 }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.throws += 1;
        (mix(mix(self.seed, self.throws), 1) % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// One of `choices`, unless there are none.
    pub fn among<T>(&mut self, choices: impl Iterator<Item = T>) -> Option<T> {
        let mut choices: Vec<T> = choices.collect();
        (!choices.is_empty()).then(|| choices.swap_remove(self.below(choices.len())))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }
}

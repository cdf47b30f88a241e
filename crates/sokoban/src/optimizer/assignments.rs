//! The fewest pushes that give each of a few boxes a target of its own.

use super::neighbourhood::MOST_FREE;

/// The distance to a target that cannot be reached.
pub(super) const FAR: u32 = 1 << 20;
const SETS: usize = 1 << MOST_FREE;

/// The size of each set. A table, as `count_ones` is many instructions on baseline x86-64.
const SIZES: [usize; SETS] = {
    let (mut sizes, mut set) = ([0; SETS], 0);
    while set < SETS {
        sizes[set] = set.count_ones() as usize;
        set += 1;
    }
    sizes
};

/// Both tables are by a set of targets: the pushes if the first boxes take them, or the last.
pub(super) struct Assignments {
    count: usize,
    first: [u32; SETS],
    last: [u32; SETS],
}

impl Assignments {
    /// `distances` has the pushes from each square to each target.
    pub fn new(boxes: &[u16], distances: &[[u32; MOST_FREE]]) -> Self {
        let count = boxes.len();
        let (mut first, mut last) = ([0; SETS], [0; SETS]);
        for taken in 1..1_usize << count {
            let slots = [SIZES[taken] - 1, count - SIZES[taken]];
            let [early, late] = slots.map(|slot| &distances[usize::from(boxes[slot])]);
            let mut least = (FAR, FAR);
            for target in members(taken) {
                least.0 = least.0.min(first[taken ^ 1 << target] + early[target]);
                least.1 = least.1.min(last[taken ^ 1 << target] + late[target]);
            }
            (first[taken], last[taken]) = least;
        }
        Self { count, first, last }
    }

    pub fn cheapest(&self) -> u32 {
        self.first[(1 << self.count) - 1]
    }

    /// For each target, what the other boxes need if the box in `slot` takes it.
    pub fn without(&self, slot: usize) -> [u32; MOST_FREE] {
        let (all, mut others) = ((1_usize << self.count) - 1, [FAR; MOST_FREE]);
        for taken in (0..all).filter(|&taken| SIZES[taken] == slot) {
            for target in members(all ^ taken) {
                let pushes = self.first[taken] + self.last[all ^ taken ^ 1 << target];
                others[target] = others[target].min(pushes);
            }
        }
        others
    }
}

#[inline]
fn members(mut set: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_trying_all(rows: &[[u32; MOST_FREE]], targets: usize) -> u32 {
        let Some((row, rest)) = rows.split_first() else { return 0 };
        members(targets).map(|it| row[it] + by_trying_all(rest, targets ^ 1 << it)).min().unwrap()
    }

    #[test]
    fn agrees_with_trying_every_order() {
        let mut random = fastrand::Rng::with_seed(1);
        for count in (1..=MOST_FREE).cycle().take(120) {
            let rows: Vec<_> =
                (0..count).map(|_| [(); MOST_FREE].map(|()| random.u32(..30))).collect();
            let (boxes, all): (Vec<u16>, _) = ((0..count as u16).collect(), (1 << count) - 1);
            let assignments = Assignments::new(&boxes, &rows);
            assert_eq!(assignments.cheapest(), by_trying_all(&rows, all));

            let (slot, target) = (random.usize(..count), random.usize(..count));
            let others = [&rows[..slot], &rows[slot + 1..]].concat();
            assert_eq!(
                assignments.without(slot)[target],
                by_trying_all(&others, all ^ 1 << target)
            );
        }
    }
}

//! What a matching costs once one box is lifted: the others may exchange targets, to leave it any.
//!
//! Costs are floats, which hold them exactly, as every processor takes four minima of those at once.

/// The targets that are worked on together.
pub(super) const LANES: usize = 4;
type Lanes = [f32; LANES];

pub(super) struct Exchanges {
    targets: usize,
    /// A row for each target: what it adds if the box of each other target takes that one instead.
    switches: Vec<Lanes>,
    /// The targets that were freed in this position. Their rows now have the cheapest chains.
    chained: Vec<usize>,
    /// The least that it adds to leave each target to the lifted box.
    surcharges: Vec<Lanes>,
    /// The surcharges that have been passed on.
    passed: Vec<Lanes>,
}

impl Exchanges {
    /// Until a target is freed, the first is there for nothing.
    pub fn new(targets: usize) -> Self {
        let passed = vec![[f32::INFINITY; LANES]; targets.div_ceil(LANES)];
        let mut surcharges = passed.clone();
        surcharges.iter_mut().take(1).for_each(|first| first[0] = 0.0);
        Self { targets, switches: Vec::new(), chained: Vec::new(), surcharges, passed }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Lanes>() * self.surcharges.len() * (self.targets + 4)
    }

    /// Must be called when the matching changes.
    pub fn forget(&mut self) {
        self.chained.clear();
    }

    /// Lifts the box that has the target `freed`. `holders` gives each target's box, as its costs.
    pub fn free<'a>(&mut self, freed: usize, holders: impl Iterator<Item = &'a [i32]>) {
        let width = self.surcharges.len();
        if self.chained.is_empty() {
            self.switches.resize(self.targets * width, [f32::INFINITY; LANES]);
            for (own, costs) in holders.enumerate() {
                let rows = self.switches.as_flattened_mut().chunks_exact_mut(width * LANES);
                rows.zip(costs).for_each(|(row, cost)| row[own] = (cost - costs[own]) as f32);
            }
        }
        self.surcharges.copy_from_slice(&self.switches[freed * width..][..width]);
        if !self.chained.contains(&freed) {
            self.chain();
            self.switches[freed * width..][..width].copy_from_slice(&self.surcharges);
            self.chained.push(freed);
        }
    }

    /// Bellman and Ford's method. It ends, as no round of exchanges improves a cheapest matching.
    fn chain(&mut self) {
        let Self { targets, switches, chained, surcharges, passed } = self;
        let width = surcharges.len();
        // What comes by way of a finished row has been passed on already.
        passed.fill([f32::INFINITY; LANES]);
        for &target in chained.iter() {
            relax(passed, surcharges.as_flattened()[target], &switches[target * width..]);
        }
        relax(surcharges, 0.0, passed);
        let (mut target, mut unchanged) = (0, 0);
        while unchanged < *targets {
            let surcharge = surcharges.as_flattened()[target];
            if surcharge < passed.as_flattened()[target] {
                (passed.as_flattened_mut()[target], unchanged) = (surcharge, 0);
                relax(surcharges, surcharge, &switches[target * width..]);
            }
            unchanged += 1;
            target = if target + 1 == *targets { 0 } else { target + 1 };
        }
    }

    /// The least that the lifted box adds with these `costs`, which go on to a whole number of lanes.
    #[inline]
    pub fn cheapest(&self, costs: &[i32]) -> i64 {
        let mut least = [f32::MAX; LANES];
        for (surcharges, costs) in self.surcharges.iter().zip(costs.as_chunks::<LANES>().0) {
            least = lesser(
                least,
                sum(
                    *surcharges,
                    [costs[0] as f32, costs[1] as f32, costs[2] as f32, costs[3] as f32],
                ),
            );
        }
        let pairs = lesser(least, [least[2], least[3], least[0], least[1]]);
        i64::from(lesser(pairs, [pairs[1]; LANES])[0] as i32)
    }
}

/// Lowers each of `least` to `so_far` and its step `onwards`, if that is less.
#[inline(always)]
fn relax(least: &mut [Lanes], so_far: f32, onwards: &[Lanes]) {
    for (least, onwards) in least.iter_mut().zip(onwards) {
        *least = lesser(*least, sum(*onwards, [so_far; LANES]));
    }
}

#[inline(always)]
fn sum(a: Lanes, b: Lanes) -> Lanes {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]]
}

/// One instruction, where `f32::min` takes several to handle NaN.
#[inline(always)]
fn lesser(a: Lanes, b: Lanes) -> Lanes {
    let lane = |lane: usize| if a[lane] < b[lane] { a[lane] } else { b[lane] };
    [lane(0), lane(1), lane(2), lane(3)]
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;
    use crate::analysis::mix;

    #[test]
    fn surcharges_are_the_cheapest_chains_of_exchanges() {
        const TARGETS: usize = 6 * LANES + 1;
        // Each box is nearest to its own target, but for a price on each.
        let price = |target: usize| (mix(1, target as u64) % 50) as i32;
        let cost = |own: usize, target: usize| {
            let detour = mix(own as u64, (target << 8) as u64) % 40;
            price(target) + if own == target { 0 } else { detour as i32 }
        };
        let costs: [[i32; TARGETS]; TARGETS] = from_fn(|own| from_fn(|target| cost(own, target)));
        let mut chains: [[i32; TARGETS]; TARGETS] =
            from_fn(|freed| from_fn(|own| costs[own][freed] - costs[own][own]));
        for via in 0..TARGETS {
            let onwards = chains[via];
            chains = chains.map(|row| from_fn(|own| row[own].min(row[via] + onwards[own])));
        }
        let mut exchanges = Exchanges::new(TARGETS);
        for (freed, chains) in chains.into_iter().enumerate() {
            exchanges.free(freed, costs.iter().map(|costs| &costs[..]));
            assert_eq!(exchanges.surcharges.as_flattened()[..TARGETS], chains.map(|it| it as f32));
        }
    }
}

//! The ways to go about a level, each as an attempt that can be paused and resumed.

use std::rc::Rc;

use super::aim::{Aim, Priority};
use super::crowding::{Crowding, Hotspots};
use super::features::{Ending, FeatureSearch, Rules, Tools};
use super::guide::Guide;
use super::packing::{Packing, Style};
use super::puzzle::Puzzle;
use super::tree::Tree;
use super::unpacking::{Exits, Unpacking};
use crate::analysis::{Bits, Cutoff, Deadlocks, Matching, Meter, Trips, Way};

#[derive(Clone, Copy, Debug)]
pub(super) enum Strategy {
    /// Work out backwards in which order to fill the goals, then push by that plan.
    Plan(Exits, Style),
    /// Push from the start and pull from the end by turns, until one arrives or they meet.
    BothEnds(Priority),
    /// Push towards the goals, looking at only a few boxes at a time. It suits a large, easy board.
    Sweep,
    /// Open up the board from one end, moving boxes this way; then aim at that from the other end.
    Rendezvous(Way, Priority),
}

/// What all the attempts of a thread share. The deadlocks that one learns help the others.
pub(super) struct Workshop<'a, const N: usize> {
    puzzle: &'a Puzzle<N>,
    memory: usize,
    pub pushing: Deadlocks<'a, N>,
    pub pulling: Deadlocks<'a, N>,
    trips: Trips,
    hotspots: Option<Rc<Hotspots<N>>>,
}

impl<'a, const N: usize> Workshop<'a, N> {
    pub fn new(puzzle: &'a Puzzle<N>, memory: usize) -> Self {
        Self {
            puzzle,
            memory,
            pushing: puzzle.deadlocks(Way::Push, memory / 8),
            pulling: puzzle.deadlocks(Way::Pull, memory / 8),
            trips: Trips::new(&puzzle.board, puzzle.obstacles.clone()),
            hotspots: None,
        }
    }

    pub fn bytes(&self) -> usize {
        self.puzzle.table_bytes() + self.pushing.bytes() + self.pulling.bytes()
    }

    fn aim(
        &self,
        way: Way,
        targets: Bits<N>,
        priority: Priority,
        meter: &mut Meter,
    ) -> Result<Box<dyn Guide<N> + 'a>, Cutoff> {
        let Puzzle { board, sides, .. } = self.puzzle;
        let matching = Matching::new(board, sides, way, &targets, self.memory / 32, meter)?;
        Ok(Box::new(Aim::new(matching, self.puzzle.targets(way.reversed()), targets, priority)))
    }

    fn packing(
        &mut self,
        plan: Vec<Bits<N>>,
        style: Style,
        meter: &mut Meter,
    ) -> Result<Box<dyn Guide<N> + 'a>, Cutoff> {
        let hotspots = match &self.hotspots {
            Some(hotspots) => Rc::clone(hotspots),
            None => Rc::new(Hotspots::new(self.puzzle, self.pushing.live(), meter)?),
        };
        self.hotspots = Some(Rc::clone(&hotspots));
        let crowding = Crowding::new(self.puzzle, hotspots, style.keeps_clear);
        Ok(Box::new(Packing::new(self.puzzle, plan, crowding, style, meter)?))
    }
}

/// A search and its guide.
struct Guided<'a, const N: usize> {
    search: Box<FeatureSearch<N>>,
    guide: Box<dyn Guide<N> + 'a>,
}

impl<'a, const N: usize> Guided<'a, N> {
    fn run(
        &mut self,
        shop: &mut Workshop<'a, N>,
        oncoming: Option<&Tree<N>>,
        (work, more_bytes): (u64, usize),
        meter: &mut Meter,
    ) -> Result<Ending, Cutoff> {
        let deadlocks = match self.search.way() {
            Way::Push => &mut shop.pushing,
            Way::Pull => &mut shop.pulling,
        };
        let memory = self.search.bytes().saturating_add(more_bytes);
        let (puzzle, guide, trips) = (shop.puzzle, &mut *self.guide, &mut shop.trips);
        let mut tools = Tools { puzzle, guide, deadlocks, trips, meter, memory };
        self.search.run(&mut tools, oncoming, work)
    }
}

/// One try at a strategy, with one way of breaking ties. It has two searches.
pub(super) struct Attempt<'a, const N: usize> {
    strategy: Strategy,
    seed: u64,
    /// The work that it is meant to get in all, and that it has had.
    lifetime: u64,
    spent: u64,
    first: Option<Guided<'a, N>>,
    second: Option<Guided<'a, N>>,
}

impl<'a, const N: usize> Attempt<'a, N> {
    pub fn new(strategy: Strategy, seed: u64, lifetime: u64) -> Self {
        Self { strategy, seed, lifetime, spent: 0, first: None, second: None }
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.lifetime
    }

    fn searches(&self) -> impl Iterator<Item = &Guided<'a, N>> {
        self.first.iter().chain(&self.second)
    }

    pub fn bytes(&self) -> usize {
        self.searches().map(|guided| guided.search.bytes() + guided.guide.bytes()).sum()
    }

    pub fn nodes(&self) -> u32 {
        self.searches().map(|guided| guided.search.tree.nodes.len()).sum()
    }

    pub fn into_searches(self) -> impl Iterator<Item = Box<FeatureSearch<N>>> {
        self.first.into_iter().chain(self.second).map(|guided| guided.search)
    }

    /// Goes on for about `work`. It cannot be resumed after it took more than `more_bytes`.
    pub fn advance(
        &mut self,
        shop: &mut Workshop<'a, N>,
        work: u64,
        more_bytes: usize,
        meter: &mut Meter,
    ) -> Result<Ending, Cutoff> {
        let before = meter.work();
        let ending = match self.strategy {
            Strategy::Plan(exits, style) => {
                self.plan(shop, exits, style, (work, more_bytes), meter)
            }
            Strategy::BothEnds(priority) => {
                self.both_ends(shop, priority, (work, more_bytes), meter)
            }
            Strategy::Sweep => self.sweep(shop, (work, more_bytes), meter),
            Strategy::Rendezvous(way, priority) => {
                self.rendezvous(shop, way, priority, (work, more_bytes), meter)
            }
        };
        self.spent += meter.work() - before;
        ending
    }

    fn guided(&self, rules: Rules, guide: Box<dyn Guide<N> + 'a>, memory: usize) -> Guided<'a, N> {
        let counters = (self.lifetime / 16).min(memory as u64 / 256) as usize;
        Guided { search: Box::new(FeatureSearch::new(rules, self.seed, counters)), guide }
    }

    fn plan(
        &mut self,
        shop: &mut Workshop<'a, N>,
        exits: Exits,
        style: Style,
        slice: (u64, usize),
        meter: &mut Meter,
    ) -> Result<Ending, Cutoff> {
        if let Some(packer) = &mut self.second {
            return packer.run(shop, None, slice, meter);
        }
        let mut planner = self.first.take().unwrap_or_else(|| {
            let guide = Box::new(Unpacking::new(shop.puzzle, exits, self.seed));
            self.guided(Rules::Relaxed, guide, shop.memory)
        });
        if planner.run(shop, None, slice, meter)? == Ending::Paused
            && self.spent < self.lifetime / 4
        {
            self.first = Some(planner);
        } else {
            let plan = planner.search.best_line().collect();
            drop(planner);
            let guide = shop.packing(plan, style, meter)?;
            self.second = Some(self.guided(Rules::Real(Way::Push), guide, shop.memory));
        }
        Ok(Ending::Paused)
    }

    fn both_ends(
        &mut self,
        shop: &mut Workshop<'a, N>,
        priority: Priority,
        (work, more_bytes): (u64, usize),
        meter: &mut Meter,
    ) -> Result<Ending, Cutoff> {
        // The two searches change places after each turn.
        for way in [Way::Push, Way::Pull] {
            let mut guided = match self.first.take() {
                Some(guided) => guided,
                None => {
                    let guide = shop.aim(way, shop.puzzle.targets(way), priority, meter)?;
                    self.guided(Rules::Real(way), guide, shop.memory)
                }
            };
            let other = self.second.as_ref().map(|other| &other.search);
            // Often one direction has far fewer positions to get through. It gets most of the work.
            let is_wider = other.is_some_and(|other| other.pending() < guided.search.pending());
            let slice = (if is_wider { work / 8 } else { work - work / 8 }, more_bytes / 2);
            let ending = guided.run(shop, other.map(|other| &other.tree), slice, meter);
            self.first = self.second.replace(guided);
            if ending != Ok(Ending::Paused) {
                return ending;
            }
        }
        Ok(Ending::Paused)
    }

    fn sweep(
        &mut self,
        shop: &mut Workshop<'a, N>,
        slice: (u64, usize),
        meter: &mut Meter,
    ) -> Result<Ending, Cutoff> {
        let Some(sweeper) = &mut self.first else {
            let guide = shop.aim(Way::Push, shop.puzzle.goals, Priority::Distance, meter)?;
            self.first = Some(self.guided(Rules::Sampled, guide, shop.memory));
            return Ok(Ending::Paused);
        };
        let ending = sweeper.run(shop, None, slice, meter)?;
        Ok(self.without_proof(ending))
    }

    /// Ends the attempt if a search ran out of moves that was not free to make them all.
    fn without_proof(&mut self, ending: Ending) -> Ending {
        if ending != Ending::Exhausted {
            return ending;
        }
        self.spent = self.lifetime;
        Ending::Paused
    }

    fn rendezvous(
        &mut self,
        shop: &mut Workshop<'a, N>,
        way: Way,
        priority: Priority,
        slice: (u64, usize),
        meter: &mut Meter,
    ) -> Result<Ending, Cutoff> {
        if self.first.is_none() {
            let guide = shop.aim(way, shop.puzzle.targets(way), Priority::Spread, meter)?;
            self.first = Some(self.guided(Rules::Real(way), guide, shop.memory));
        }
        match (&mut self.first, &mut self.second) {
            (Some(opener), None) => {
                let ending = opener.run(shop, None, slice, meter)?;
                let middle = opener.search.best_line().next();
                if let Some(middle) = middle.filter(|_| self.spent >= self.lifetime / 4) {
                    let guide = shop.aim(way.reversed(), middle, priority, meter)?;
                    self.second =
                        Some(self.guided(Rules::Real(way.reversed()), guide, shop.memory));
                }
                Ok(ending)
            }
            (Some(opener), Some(closer)) => {
                // That the middle is out of reach says nothing of the level.
                let ending = closer.run(shop, Some(&opener.search.tree), slice, meter)?;
                Ok(self.without_proof(ending))
            }
            (None, _) => Ok(Ending::Paused),
        }
    }
}

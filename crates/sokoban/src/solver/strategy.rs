//! The ways to go about a level, each as an attempt that can be paused and resumed.

use std::mem;
use std::rc::Rc;

use super::aim::{Aim, Priority};
use super::ceiling::Ceiling;
use super::crowding::{Crowding, Hotspots};
use super::features::{Context, FeatureSearch, Rules, Status};
use super::guide::Guide;
use super::packing::{Packing, Style};
use super::perimeter::Perimeter;
use super::puzzle::Puzzle;
use super::tree::Tree;
use super::unpacking::{Exits, Unpacking};
use crate::analysis::{Bits, Cutoff, Deadlocks, Matching, Meter, Trips, Way};

// A thread's memory is divided by these, to give the most that each part may take.
const DEADLOCK_SHARE: usize = 8;
const CEILING_SHARE: usize = 8;
const PERIMETER_SHARE: usize = 10;
const MATCHING_SHARE: usize = 32;
const HISTORY_SHARE: u64 = 256;
/// A search gets one counter of its history for this much work in its lifetime.
const WORK_A_COUNTER: u64 = 16;
/// Planning, or opening the board, may take an attempt's lifetime divided by this.
const PREPARATION_SHARE: u64 = 4;
/// Aiming at one board may take an attempt's lifetime divided by this.
const LEG_SHARE: u64 = 5;
/// Of two searches that are to meet, the one with more moves waiting gets a turn divided by this.
const WIDER_SHARE: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strategy {
    /// Work out backwards in which order to fill the goals, then push by that plan.
    Plan(Exits, Style),
    /// Push from the start and pull from the end by turns, until one arrives or they meet.
    BothEnds(Priority),
    /// Push towards the goals, looking at only a few boxes at a time. It suits a large, easy board.
    Sweep,
    /// Open up the board from one end, moving boxes this way; then aim at that from the other end.
    Rendezvous(Way, Priority),
    /// The same, but open it up by taking the boxes far from where they are. It suits boxes that
    /// start on or near goals, and must first make way for each other.
    Dive(Way, Priority),
}

impl Strategy {
    /// All but the sweep, which only large boards get.
    pub const ALL: [Self; 18] = [
        Self::BothEnds(Priority::Distance),
        Self::Plan(Exits::Store, Style::THOROUGH),
        Self::Dive(Way::Push, Priority::Open),
        Self::Dive(Way::Pull, Priority::Open),
        Self::Plan(Exits::Any, Style::HASTY),
        Self::Rendezvous(Way::Push, Priority::Open),
        Self::Plan(Exits::Store, Style::CAREFUL),
        Self::Dive(Way::Pull, Priority::Placed),
        Self::Dive(Way::Push, Priority::Distance),
        Self::Plan(Exits::Far, Style::HASTY),
        Self::Rendezvous(Way::Pull, Priority::Placed),
        Self::BothEnds(Priority::Placed),
        Self::Rendezvous(Way::Pull, Priority::Distance),
        Self::Rendezvous(Way::Push, Priority::Placed),
        Self::Plan(Exits::Store, Style::HASTY),
        Self::Rendezvous(Way::Pull, Priority::Open),
        Self::BothEnds(Priority::Open),
        Self::Plan(Exits::Any, Style::BLIND),
    ];
    /// Those that also run with local searches.
    pub const LOCAL: &[Self] = Self::ALL.split_at(6).0.split_at(1).1;
    pub const KINDS: usize = Self::ALL.len() + 1;

    pub fn kind(self) -> usize {
        Self::ALL.iter().position(|&it| it == self).unwrap_or(Self::ALL.len())
    }
}

/// How far an attempt has got, by its latest search.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    pub phase: usize,
    /// In eighths of its lifetime.
    pub lived: usize,
    /// At the best node: the boxes that are not where the search is to take them, and the areas of floor.
    pub left: Option<usize>,
    pub areas: usize,
    /// All nodes, those since the best, and the moves that are waiting.
    pub nodes: usize,
    pub stalled: usize,
    pub pending: usize,
}

impl Progress {
    pub const PHASES: usize = 9;
}

/// What all the attempts of a thread share. The deadlocks that one learns help the others.
pub(super) struct Shared<'a, const N: usize> {
    puzzle: &'a Puzzle<N>,
    memory: usize,
    pub pushing: Deadlocks<'a, N>,
    pub pulling: Deadlocks<'a, N>,
    /// For pushing and for pulling, if only the shortest solutions are wanted.
    pub ceilings: Option<[Ceiling<'a, N>; 2]>,
    /// From the start, and from the end.
    perimeters: [Perimeter<N>; 2],
    trips: Trips,
    hotspots: Option<Rc<Hotspots<N>>>,
}

impl<'a, const N: usize> Shared<'a, N> {
    pub fn new(puzzle: &'a Puzzle<N>, memory: usize) -> Self {
        Self {
            puzzle,
            memory,
            pushing: puzzle.deadlocks(Way::Push, memory / DEADLOCK_SHARE),
            pulling: puzzle.deadlocks(Way::Pull, memory / DEADLOCK_SHARE),
            trips: Trips::new(&puzzle.board, puzzle.obstacles.clone()),
            hotspots: None,
            ceilings: None,
            perimeters: [(); 2].map(|()| Perimeter::new(memory / PERIMETER_SHARE)),
        }
    }

    /// From now on, searches keep under a ceiling. Returns where that starts, if the level allows one.
    pub fn add_ceilings(&mut self, meter: &mut Meter) -> Result<Option<u32>, Cutoff> {
        let (puzzle, memory) = (self.puzzle, self.memory / CEILING_SHARE);
        let pushing = Ceiling::new(puzzle, Way::Push, &self.pushing, memory, meter)?;
        let pulling = Ceiling::new(puzzle, Way::Pull, &self.pulling, memory, meter)?;
        self.ceilings = pushing.zip(pulling).map(<[_; 2]>::from);
        Ok(self.ceilings.iter().flatten().map(|ceiling| ceiling.pushes).max())
    }

    pub fn set_ceilings(&mut self, pushes: u32) {
        self.ceilings.iter_mut().flatten().for_each(|ceiling| ceiling.pushes = pushes);
    }

    pub fn bytes(&self) -> usize {
        let ceilings: usize = self.ceilings.iter().flatten().map(Ceiling::bytes).sum();
        self.puzzle.table_bytes()
            + self.pushing.bytes()
            + self.pulling.bytes()
            + ceilings
            + self.perimeters.iter().map(Perimeter::bytes).sum::<usize>()
    }

    fn aim(
        &self,
        way: Way,
        targets: Bits<N>,
        priority: Priority,
        meter: &mut Meter,
    ) -> Result<Box<dyn Guide<N> + 'a>, Cutoff> {
        let Puzzle { board, sides, .. } = self.puzzle;
        let matching =
            Matching::new(board, sides, way, &targets, self.memory / MATCHING_SHARE, meter)?;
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

/// What an attempt may spend before it pauses.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub work: u64,
    /// It cannot be resumed after it took more memory than this.
    pub more_bytes: usize,
}

/// A search and its guide.
struct Guided<'a, const N: usize> {
    search: Box<FeatureSearch<N>>,
    guide: Box<dyn Guide<N> + 'a>,
}

impl<'a, const N: usize> Guided<'a, N> {
    fn run(
        &mut self,
        shared: &mut Shared<'a, N>,
        oncoming: Option<&Tree<N>>,
        Turn { work, more_bytes }: Turn,
        meter: &mut Meter,
    ) -> Result<Status, Cutoff> {
        let deadlocks = match self.search.way() {
            Way::Push => &mut shared.pushing,
            Way::Pull => &mut shared.pulling,
        };
        let memory = self.search.bytes().saturating_add(more_bytes);
        let (puzzle, guide, trips) = (shared.puzzle, &mut *self.guide, &mut shared.trips);
        let ceiling = shared.ceilings.as_mut().map(|both| &mut both[self.search.way() as usize]);
        let [forwards, backwards] = &mut shared.perimeters;
        let perimeters = match self.search.rules {
            _ if ceiling.is_some() => None,
            Rules::Relaxed => None,
            Rules::Real(Way::Pull) => Some((backwards, &*forwards)),
            _ => Some((forwards, &*backwards)),
        };
        let mut context =
            Context { puzzle, guide, deadlocks, ceiling, perimeters, trips, meter, memory };
        self.search.run(&mut context, oncoming, work)
    }

    /// Takes its part of a turn that it shares with `other`, the search from the other end.
    fn run_towards(
        &mut self,
        shared: &mut Shared<'a, N>,
        other: Option<&Self>,
        turn: Turn,
        meter: &mut Meter,
    ) -> Result<Status, Cutoff> {
        // Often one direction has far fewer positions to get through. It gets most of the work.
        let is_wider = other.is_some_and(|other| other.search.pending() < self.search.pending());
        let lesser = turn.work / WIDER_SHARE;
        let work = if is_wider { lesser } else { turn.work - lesser };
        let part = Turn { work, more_bytes: turn.more_bytes / 2 };
        self.run(shared, other.map(|other| &other.search.tree), part, meter)
    }
}

/// Where an attempt has got to in its strategy.
enum Phase<'a, const N: usize> {
    /// Not begun.
    Fresh,
    /// Pulling boxes off the solved board, to find the plan.
    Planning(Guided<'a, N>, Style),
    /// Pushing by the plan.
    Packing {
        packer: Guided<'a, N>,
        is_plan_whole: bool,
    },
    /// The pulling search is set up after the other's first turn, which may be enough.
    BothEnds {
        pushing: Guided<'a, N>,
        pulling: Option<Guided<'a, N>>,
        priority: Priority,
    },
    Sweeping(Guided<'a, N>),
    /// Spreading the boxes out from one end.
    Opening(Guided<'a, N>, Priority),
    /// Aiming from the other end at the best board that the opener found. Once the attempt has had
    /// the work `until`, the closer is the opener for a new search from the first end.
    Closing {
        opener: Guided<'a, N>,
        closer: Guided<'a, N>,
        priority: Priority,
        until: u64,
    },
}

/// One try at a strategy, with one way of breaking ties.
pub(super) struct Attempt<'a, const N: usize> {
    strategy: Strategy,
    budget: Budget,
    phase: Phase<'a, N>,
}

#[derive(Clone, Copy)]
struct Budget {
    seed: u64,
    is_local: bool,
    /// The work that the attempt is meant to get in all, and that it has had.
    lifetime: u64,
    spent: u64,
}

impl Budget {
    fn is_preparation_over(self) -> bool {
        self.spent >= self.lifetime / PREPARATION_SHARE
    }

    /// A new search, with tables that suit the attempt's lifetime.
    fn search<'a, const N: usize>(
        self,
        rules: Rules,
        guide: Box<dyn Guide<N> + 'a>,
        memory: usize,
    ) -> Guided<'a, N> {
        let counters = (self.lifetime / WORK_A_COUNTER).min(memory as u64 / HISTORY_SHARE) as usize;
        Guided {
            search: Box::new(FeatureSearch::new(rules, self.is_local, self.seed, counters)),
            guide,
        }
    }

    /// A new search by the real rules, from one end of the level towards the other.
    fn search_across<'a, const N: usize>(
        self,
        shared: &Shared<'a, N>,
        way: Way,
        priority: Priority,
        meter: &mut Meter,
    ) -> Result<Guided<'a, N>, Cutoff> {
        let guide = shared.aim(way, shared.puzzle.targets(way), priority, meter)?;
        let mut across = self.search(Rules::Real(way), guide, shared.memory);
        // Its guide, unlike a plan or a board in the middle, rates all images of a position alike.
        across.search.tree = Tree::up_to(shared.puzzle.symmetries.clone());
        Ok(across)
    }

    /// Running out of moves proves nothing if not all were tried, so it only ends the attempt.
    fn without_proof(&mut self, status: Status) -> Status {
        if status != Status::Exhausted {
            return status;
        }
        self.spent = self.lifetime;
        Status::Paused
    }
}

impl<'a, const N: usize> Attempt<'a, N> {
    pub fn new(strategy: Strategy, is_local: bool, seed: u64, lifetime: u64) -> Self {
        Self {
            strategy,
            budget: Budget { seed, is_local, lifetime, spent: 0 },
            phase: Phase::Fresh,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.budget.spent >= self.budget.lifetime
    }

    fn searches(&self) -> impl Iterator<Item = &Guided<'a, N>> {
        let searches = match &self.phase {
            Phase::Fresh => [None, None],
            Phase::Planning(only, _)
            | Phase::Packing { packer: only, .. }
            | Phase::Sweeping(only)
            | Phase::Opening(only, _) => [Some(only), None],
            Phase::BothEnds { pushing, pulling, .. } => [Some(pushing), pulling.as_ref()],
            Phase::Closing { opener, closer, .. } => [Some(opener), Some(closer)],
        };
        searches.into_iter().flatten()
    }

    pub fn bytes(&self) -> usize {
        self.searches().map(|guided| guided.search.bytes() + guided.guide.bytes()).sum()
    }

    pub fn nodes(&self) -> u32 {
        self.searches().map(|guided| guided.search.tree.nodes.len()).sum()
    }

    pub fn progress(&self, puzzle: &Puzzle<N>) -> Progress {
        let Some(Guided { search, .. }) = self.searches().last() else {
            return Progress::default();
        };
        let end = Some(puzzle.targets(search.way()));
        let (phase, targets) = match &self.phase {
            Phase::Fresh => (0, None),
            Phase::Planning(..) => (1, end),
            Phase::Packing { is_plan_whole, .. } => (2 + usize::from(*is_plan_whole), end),
            Phase::BothEnds { .. } => (4, end),
            Phase::Sweeping(_) => (5, end),
            Phase::Opening(..) => (6, end),
            Phase::Closing { opener, .. } => {
                (7 + search.way() as usize, opener.search.best_line().next())
            }
        };
        let (nodes, best) = (search.tree.nodes.len(), search.best_line().next());
        Progress {
            phase,
            lived: (self.budget.spent / (self.budget.lifetime / 8).max(1)) as usize,
            left: best.zip(targets).map(|(boxes, targets)| (boxes - targets).len()),
            areas: search.best_areas,
            nodes: nodes as usize,
            stalled: nodes.saturating_sub(search.best_node) as usize,
            pending: search.pending() as usize,
        }
    }

    pub fn into_searches(self) -> impl Iterator<Item = Box<FeatureSearch<N>>> {
        let searches = match self.phase {
            Phase::Fresh => [None, None],
            Phase::Planning(only, _)
            | Phase::Packing { packer: only, .. }
            | Phase::Sweeping(only)
            | Phase::Opening(only, _) => [Some(only), None],
            Phase::BothEnds { pushing, pulling, .. } => [Some(pushing), pulling],
            Phase::Closing { opener, closer, .. } => [Some(opener), Some(closer)],
        };
        searches.into_iter().flatten().map(|guided| guided.search)
    }

    /// Goes on for one turn.
    pub fn advance(
        &mut self,
        shared: &mut Shared<'a, N>,
        turn: Turn,
        meter: &mut Meter,
    ) -> Result<Status, Cutoff> {
        let before = meter.work();
        let status = self.run_phase(shared, turn, meter);
        self.budget.spent += meter.work() - before;
        if self.budget.is_local { status.map(|it| self.budget.without_proof(it)) } else { status }
    }

    fn first_phase(
        &self,
        shared: &Shared<'a, N>,
        meter: &mut Meter,
    ) -> Result<Phase<'a, N>, Cutoff> {
        let budget = self.budget;
        Ok(match self.strategy {
            Strategy::Plan(exits, style) => {
                let guide = Box::new(Unpacking::new(shared.puzzle, exits, budget.seed));
                Phase::Planning(budget.search(Rules::Relaxed, guide, shared.memory), style)
            }
            Strategy::BothEnds(priority) => {
                let pushing = budget.search_across(shared, Way::Push, priority, meter)?;
                Phase::BothEnds { pushing, pulling: None, priority }
            }
            Strategy::Sweep => {
                let guide =
                    shared.aim(Way::Push, shared.puzzle.goals, Priority::Distance, meter)?;
                Phase::Sweeping(budget.search(Rules::Sampled, guide, shared.memory))
            }
            Strategy::Rendezvous(way, priority) => Phase::Opening(
                budget.search_across(shared, way, Priority::Spread, meter)?,
                priority,
            ),
            Strategy::Dive(way, priority) => {
                let back = way.reversed();
                let guide = shared.aim(back, shared.puzzle.targets(back), Priority::Far, meter)?;
                Phase::Opening(budget.search(Rules::Real(way), guide, shared.memory), priority)
            }
        })
    }

    fn run_phase(
        &mut self,
        shared: &mut Shared<'a, N>,
        turn: Turn,
        meter: &mut Meter,
    ) -> Result<Status, Cutoff> {
        let budget = self.budget;
        match &mut self.phase {
            Phase::Fresh => {
                self.phase = self.first_phase(shared, meter)?;
                match self.phase {
                    // On the large boards that are swept, setting up is a turn's work.
                    Phase::Sweeping(_) => Ok(Status::Paused),
                    _ => self.run_phase(shared, turn, meter),
                }
            }
            Phase::Planning(planner, style) => {
                let status = planner.run(shared, None, turn, meter)?;
                if status != Status::Paused || budget.is_preparation_over() {
                    let (plan, style) = (planner.search.best_line().collect(), *style);
                    // Frees the planner before the next search takes its memory.
                    self.phase = Phase::Fresh;
                    let guide = shared.packing(plan, style, meter)?;
                    let packer = budget.search(Rules::Real(Way::Push), guide, shared.memory);
                    let is_plan_whole = matches!(status, Status::Solved(_));
                    self.phase = Phase::Packing { packer, is_plan_whole };
                }
                Ok(Status::Paused)
            }
            Phase::Packing { packer, .. } => packer.run(shared, None, turn, meter),
            Phase::BothEnds { pushing, pulling, priority } => {
                let status = pushing.run_towards(shared, pulling.as_ref(), turn, meter)?;
                if status != Status::Paused {
                    return Ok(status);
                }
                let pulling = match pulling {
                    Some(pulling) => pulling,
                    None => {
                        pulling.insert(budget.search_across(shared, Way::Pull, *priority, meter)?)
                    }
                };
                pulling.run_towards(shared, Some(pushing), turn, meter)
            }
            Phase::Sweeping(sweeper) => {
                let status = sweeper.run(shared, None, turn, meter)?;
                Ok(self.budget.without_proof(status))
            }
            Phase::Opening(opener, _) => {
                let status = opener.run(shared, None, turn, meter)?;
                if status == Status::Paused && budget.is_preparation_over() {
                    self.turn_round(shared, meter)?;
                }
                Ok(status)
            }
            Phase::Closing { opener, closer, until, .. } => {
                let status = closer.run(shared, Some(&opener.search.tree), turn, meter)?;
                if status == Status::Paused && (*until..budget.lifetime).contains(&budget.spent) {
                    self.turn_round(shared, meter)?;
                }
                // That the middle is out of reach says nothing of the level.
                Ok(self.budget.without_proof(status))
            }
        }
    }

    /// Starts a search from the other end, aimed at the best board of the one that has just run.
    fn turn_round(&mut self, shared: &Shared<'a, N>, meter: &mut Meter) -> Result<(), Cutoff> {
        let (Phase::Opening(opener, priority) | Phase::Closing { closer: opener, priority, .. }) =
            mem::replace(&mut self.phase, Phase::Fresh)
        else {
            return Ok(());
        };
        let Some(middle) = opener.search.best_line().next() else { return Ok(()) };
        let (way, budget) = (opener.search.way().reversed(), self.budget);
        let guide = shared.aim(way, middle, priority, meter)?;
        let closer = budget.search(Rules::Real(way), guide, shared.memory);
        let until = budget.spent + budget.lifetime / LEG_SHARE;
        self.phase = Phase::Closing { opener, closer, priority, until };
        Ok(())
    }
}

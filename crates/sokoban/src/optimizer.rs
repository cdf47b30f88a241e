//! Shortening a solution, by large neighbourhood search.
//!
//! An attempt takes a stretch of the solution and sets a few of its boxes free. The other boxes
//! repeat their pushes in order, and a small best-first search finds the free ones a cheaper way
//! between them. Thousands of attempts a second find what one large search never would.

mod assignments;
mod challenger;
mod cost;
mod neighbourhood;
mod reroute;
mod straighten;

use std::time::Duration;

use web_time::Instant;

pub(crate) use self::challenger::Challenger;
use self::cost::Cost;
use self::neighbourhood::{Push, PushList, Run};
use self::reroute::{Rerouter, Route};
use crate::analysis::{Allowance, Board, Cutoff, Frame, Meter, with_width};
use crate::counts::Objective;
use crate::dice::Dice;
use crate::grid::Direction;
use crate::level::Level;
use crate::moves::{Metric, Move, Moves};
use crate::path::Walker;
use crate::position::Position;
use crate::solver::{Limits, Outcome, Solver};

/// Positions that a stage may look at without a gain, for each push of the solution.
const PATIENCE: u64 = 40_000;
/// The same while other solutions are being tried.
const BRIEF_PATIENCE: u64 = 250;
/// The same while ties are being broken.
const TIE_PATIENCE: u64 = 1_000;
/// The most other solutions that are tried in a row without a gain.
const FRESH_STARTS: usize = 60;
/// How many more of the solver's searches may fail than succeed.
const FRESH_FAILURES: usize = 3;
/// Positions that the solver may look at for one of them.
const FRESH_NODES: u64 = 30_000;
/// Positions that [`Optimizer::tidy`] looks at, for each push of the solution.
const TIDY_NODES: u64 = 60;
/// Positions that a proof may look at.
const PROOF_NODES: u64 = 500_000;

/// A solution that is no worse than the one it was made from.
///
/// ```
/// use tuibox_sokoban::{Level, Optimizer, parse_moves};
///
/// let level: Level = "######\n#@ $.#\n######".parse()?;
/// let long = level.replay(parse_moves("rlrR")?)?;
/// let short = Optimizer::new(&level, long.moves()).unwrap().optimize();
/// assert_eq!((short.moves().len(), short.is_optimal()), (2, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Optimized {
    moves: Moves,
    optimal: bool,
}

impl Optimized {
    /// The solution.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// Whether it is proved shortest in the metric asked for.
    pub fn is_optimal(&self) -> bool {
        self.optimal
    }
}

/// Shortens a solution. What it returns has been replayed by the plain rules.
///
/// ```
/// use tuibox_sokoban::{Level, Optimizer, parse_moves};
///
/// let level: Level = "########\n#      #\n#@$ .  #\n#      #\n########".parse()?;
/// let long = level.replay(parse_moves("udRlrR")?)?;
/// let short = Optimizer::new(&level, long.moves()).unwrap().optimize();
/// assert_eq!(short.moves().to_string(), "RR");
/// assert!(short.is_optimal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Optimizer<'a> {
    level: &'a Level,
    start: &'a Position,
    solution: Moves,
    objective: Objective,
    limits: Limits,
}

impl<'a> Optimizer<'a> {
    /// Shortens `solution` by pushes, and then by moves. `None` if it never solves `level`.
    pub fn new(level: &'a Level, solution: &Moves) -> Option<Self> {
        Self::from_position(level, level.start(), solution)
    }

    pub(crate) fn from_position(
        level: &'a Level,
        start: &'a Position,
        solution: &Moves,
    ) -> Option<Self> {
        let solution =
            up_to_the_win(level, start, solution.directions()).filter(|_| start.is_of(level))?;
        Some(Self { level, start, solution, objective: Objective::Pushes, limits: Limits::new() })
    }

    /// Sets what is shortened first: a [`Metric`], or another [`Objective`]. The other
    /// [`Counts`](crate::Counts) break ties, in their order.
    pub fn by(self, objective: impl Into<Objective>) -> Self {
        Self { objective: objective.into(), ..self }
    }

    /// Sets the limits. Without any, the search ends when it has long found nothing.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Only the cheap passes: a few milliseconds for fifty pushes, and the same result every time
    /// unless a time limit cuts in.
    pub fn tidy(&self) -> Moves {
        let nodes = TIDY_NODES * self.solution.pushes() as u64;
        let limits = self.limits.clone().nodes(nodes.min(self.limits.nodes.unwrap_or(u64::MAX)));
        let mut run = Optimization::new(self, &limits);
        run.shorten(Metric::Pushes, 0.5, &mut |_| {});
        // Saving pushes leaves the boxes' trips shuffled together, which costs long walks.
        let trips =
            Cost { runs: Some(Run::Trip), ..Cost::steps(Objective::Pushes, Metric::Pushes) };
        run.shorten_from(&run.best.clone(), trips, 0.6, PATIENCE, &mut |_| {});
        run.shorten(Metric::Moves, 1.0, &mut |_| {});
        run.best
    }

    /// The solution with as few trips as the limits allow, however long its walks.
    pub(crate) fn fewest_trips(self) -> Moves {
        let job = self.by(Objective::BoxChanges);
        let (mut run, cost) =
            (Optimization::new(&job, &job.limits), Cost::with_runs(job.objective, Metric::Pushes));
        run.shorten_from(&job.solution, cost, 1.0, TIE_PATIENCE, &mut |_| {});
        run.best
    }

    /// Runs the search. At a limit it returns the best so far.
    pub fn optimize(&self) -> Optimized {
        self.optimize_with_progress(|_| {})
    }

    /// Runs the search, and calls `on_better` with better solutions as it finds them.
    pub fn optimize_with_progress(&self, mut on_better: impl FnMut(&Moves)) -> Optimized {
        let (mut run, report) = (Optimization::new(self, &self.limits), &mut on_better);
        run.offer(self.tidy(), report);
        let (objective, mut optimal) = (self.objective, false);
        if let Some(metric) = objective.metric() {
            optimal = run.prove(metric, 0.1, report);
            if !optimal && metric == Metric::Pushes {
                run.start_afresh(0.7, report);
                run.shorten(Metric::Pushes, 0.9, report);
            } else if !optimal {
                run.shorten(Metric::Pushes, 0.3, report);
            }
            if !optimal || metric == Metric::Pushes {
                run.shorten(Metric::Moves, 0.85, report);
            }
        } else {
            let cost = Cost::with_runs(objective, Metric::Pushes);
            run.shorten_from(&run.best.clone(), cost, 0.8, PATIENCE, report);
        }
        let ties = Cost::with_runs(objective, Metric::Moves);
        run.shorten_from(&run.best.clone(), ties, 0.9, TIE_PATIENCE, report);
        if !self.limits.is_stopped()
            && let Some(moves) = straighten::straightened(self.level, self.start, &run.best)
        {
            run.offer(moves, report);
        }
        Optimized { moves: run.best, optimal }
    }
}

/// One optimization: the best solution so far, and what is left of the limits.
struct Optimization<'a> {
    job: &'a Optimizer<'a>,
    limits: &'a Limits,
    began: Instant,
    nodes: u64,
    work: u64,
    best: Moves,
    dice: Dice,
}

impl<'a> Optimization<'a> {
    fn new(job: &'a Optimizer<'a>, limits: &'a Limits) -> Self {
        Self {
            job,
            limits,
            began: Instant::now(),
            nodes: 0,
            work: 0,
            best: job.solution.clone(),
            dice: Dice::default(),
        }
    }

    /// This share of the time and of the positions that are left.
    fn share(&self, share: f64) -> (Option<Duration>, Option<u64>) {
        let time = self.limits.rest(self.began, share).time;
        (
            time,
            self.limits.nodes.map(|nodes| (nodes.saturating_sub(self.nodes) as f64 * share) as u64),
        )
    }

    fn offer(&mut self, moves: Moves, on_better: &mut dyn FnMut(&Moves)) {
        let rank = |moves: &Moves| moves.counts().rank(self.job.objective);
        if rank(&moves) < rank(&self.best) {
            on_better(&moves);
            self.best = moves;
        }
    }

    /// The first `kept` moves of the best solution, and what the solver finds from there within
    /// `share` and `most_nodes`.
    fn solve(
        &mut self,
        kept: usize,
        optimal: Option<Metric>,
        seed: usize,
        share: f64,
        most_nodes: u64,
    ) -> Option<Moves> {
        let (time, nodes) = self.share(share);
        let nodes = Some(nodes.unwrap_or(u64::MAX).min(most_nodes));
        let limits = Limits { time, nodes, ..self.limits.clone() };
        let (level, mut start) = (self.job.level, self.job.start.clone());
        let opening = self.best.directions().take(kept).map(|it| start.step(level, it));
        let opening: Vec<Move> = opening.collect::<Option<_>>()?;
        let solver = Solver::from_position(level, &start)?.seed(seed);
        let report = optimal.into_iter().fold(solver, Solver::optimal).limits(limits).search(None);
        (self.nodes, self.work) = (self.nodes + report.nodes(), self.work + report.work());
        let Outcome::Solved(moves) = report.outcome() else { return None };
        Some(opening.into_iter().chain(moves.iter()).collect())
    }

    /// Whether an exact search ends within `share`, after which the best is optimal.
    fn prove(&mut self, metric: Metric, share: f64, on_better: &mut dyn FnMut(&Moves)) -> bool {
        let shortest = self.solve(0, Some(metric), 0, share, PROOF_NODES);
        shortest.map(|moves| self.offer(moves, on_better)).is_some()
    }

    /// Shortens other solutions too, within `share`. No small change mends a bad order of packing.
    fn start_afresh(&mut self, share: f64, on_better: &mut dyn FnMut(&Moves)) {
        let (time, nodes) = self.share(share);
        let limits = Limits { time, nodes, ..self.limits.clone() };
        let mut run =
            Optimization { best: self.best.clone(), ..Optimization::new(self.job, &limits) };
        let cost = Cost::steps(self.job.objective, Metric::Pushes);
        run.shorten_from(&self.best, cost, 0.3, BRIEF_PATIENCE, on_better);
        let (mut found, mut failed, mut last_gain) = (0, 0, 0);
        while found < last_gain + FRESH_STARTS && failed <= found + FRESH_FAILURES {
            let before = run.best.pushes();
            match run.try_another(found + failed, on_better) {
                true => found += 1,
                false => failed += 1,
            }
            last_gain = if run.best.pushes() < before { found } else { last_gain };
        }
        self.best = run.best;
        (self.nodes, self.work) = (self.nodes + run.nodes, self.work + run.work);
    }

    /// Whether the solver finds another solution with this `seed`. If so, it is shortened briefly.
    fn try_another(&mut self, seed: usize, on_better: &mut dyn FnMut(&Moves)) -> bool {
        // From the start the solver mostly goes one way, so most tries keep part of the best.
        let is_whole = self.dice.below(3) == 0;
        let kept = if is_whole { 0 } else { self.dice.below(self.best.len() * 2 / 3 + 1) };
        let Some(moves) = self.solve(kept, None, seed, 0.08, FRESH_NODES) else { return false };
        let cost = Cost::steps(self.job.objective, Metric::Pushes);
        self.shorten_from(&moves, cost, 0.5, BRIEF_PATIENCE, on_better);
        true
    }

    fn shorten(&mut self, metric: Metric, share: f64, on_better: &mut dyn FnMut(&Moves)) {
        let cost = Cost::steps(self.job.objective, metric);
        self.shorten_from(&self.best.clone(), cost, share, PATIENCE, on_better);
    }

    fn shorten_from(
        &mut self,
        solution: &Moves,
        cost: Cost,
        share: f64,
        patience: u64,
        on_better: &mut dyn FnMut(&Moves),
    ) {
        let (time, node_limit) = self.share(share);
        let deadline = time.map(|time| Instant::now() + time);
        let allowance = Allowance {
            deadline,
            node_limit,
            stop: self.limits.stop.as_deref(),
            ..Allowance::default()
        };
        let (frame, meter) = (&Frame::new(self.job.level), &mut Meter::new(&allowance));
        // A limit is how a stage usually ends.
        with_width!(frame.words(), |N| self
            .stage::<N>(frame, solution, cost, patience, meter, on_better)
            .ok());
        self.work += meter.work();
        self.nodes += allowance.nodes.into_inner();
    }

    #[inline(never)]
    fn stage<const N: usize>(
        &mut self,
        frame: &Frame,
        solution: &Moves,
        cost: Cost,
        patience: u64,
        meter: &mut Meter,
        on_better: &mut dyn FnMut(&Moves),
    ) -> Result<(), Cutoff> {
        let Optimizer { level, start, .. } = *self.job;
        meter.spend(0)?;
        let board = Board::<N>::new(level, frame);
        let mut list = PushList::new(&board, frame.state(start), solution);
        let mut rerouter = Rerouter::new(&board, cost);
        let (mut idle, mut gained) = (0, true);
        let mut offered_at = Instant::now();
        let ended = loop {
            if idle > patience * list.pushes.len() as u64 {
                break Ok(());
            }
            let part = list.neighbourhood(&board, &mut self.dice, idle);
            match rerouter.reroute(&part, &mut self.dice, meter) {
                Err(cutoff) => break Err(cutoff),
                Ok((Some(Route { pushes, is_gain }), nodes)) => {
                    let is_gain = match cost.runs {
                        Some(_) => list.replace_unless_worse(&board, part.range, pushes, cost),
                        None => {
                            list.replace(part.range, pushes);
                            is_gain
                        }
                    };
                    (idle, gained) = if is_gain { (0, true) } else { (idle + nodes, gained) };
                }
                Ok((None, nodes)) => idle += nodes,
            }
            if gained && offered_at.elapsed() > Duration::from_millis(100) {
                self.offer_pushes(&list.pushes, frame, on_better);
                (gained, offered_at) = (false, Instant::now());
            }
        };
        self.offer_pushes(&list.pushes, frame, on_better);
        ended
    }

    /// Joins `pushes` with shortest walks, and lets the plain rules judge the result.
    fn offer_pushes(&mut self, pushes: &[Push], frame: &Frame, on_better: &mut dyn FnMut(&Moves)) {
        let Optimizer { level, start, .. } = *self.job;
        let (mut walker, mut position, mut directions) =
            (Walker::new(level), start.clone(), Vec::new());
        let played = pushes.iter().try_for_each(|push| {
            let (square, heading) = (frame.square(push.from.into()), usize::from(push.heading));
            let moves = walker.push(&mut position, square, Direction::ALL[heading])?;
            directions.extend(moves.into_iter().map(Move::direction));
            Some(())
        });
        debug_assert!(played.is_some(), "a rerouted solution is legal");
        if let Some(moves) = up_to_the_win(level, start, directions) {
            self.offer(moves, on_better);
        }
    }
}

/// The moves up to the first push that leaves every box on a goal.
fn up_to_the_win(
    level: &Level,
    start: &Position,
    directions: impl IntoIterator<Item = Direction>,
) -> Option<Moves> {
    let (mut position, mut moves) = (start.clone(), Vec::<Move>::new());
    for direction in directions {
        let step = position.step(level, direction)?;
        moves.push(step);
        if step.is_push() && position.misplaced() == 0 {
            return Some(moves.into_iter().collect());
        }
    }
    None
}

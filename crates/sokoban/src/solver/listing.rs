//! Lists and prices the trips of a position, the most promising boxes first.
//!
//! A box whose trips would not be tried soon is not looked at until they would. So the cost of a
//! position hardly grows with boxes that have nothing to do with what is going on.

use super::agenda::{End, Move};
use super::cues::{BoxCues, PositionCues, Scene};
use super::features::{Context, Rules};
use super::guide::Score;
use super::history::{CHEAP, History, Keys, LISTED, PROSPECT};
use super::model::{EVEN_ODDS, Units};
use super::observer::Event;
use crate::analysis::{Cutoff, Stop, View, mix};

/// So few boxes are listed at once, as coming back for some would take longer.
const FEW_BOXES: usize = 4;
/// A box is listed when its cheapest trip is expected to cost up to this much more than the next
/// move, since looking at a box takes less than trying a move.
const LISTING_MARGIN: i32 = 10;
/// The network for boxes gives even odds to a box whose cheapest trip costs this. It is about what the
/// next move of a cell costs, where a guess matters most.
pub(super) const USUAL_COST: i32 = EVEN_ODDS + 8;
/// Coming back to a position for more boxes costs this much extra.
const RETURN_COST: i32 = 4;
/// Costs get up to this much noise, so that attempts differ; in training, more.
const NOISE: [u64; 2] = [2, 6];
/// In training, one listing in this many is complete, to learn what is missed by waiting.
const COMPLETE_EVERY: u64 = 48;
/// A list of moves longer than this many bytes is checked against the memory limit as it grows.
const LONG_LIST_BYTES: usize = 1 << 16;

// What each part costs, in the units of the meter.
const SCENE_WORK: usize = 20;
const WORK_A_BOX: usize = 4;
const WORK_A_GUESS: usize = 6;
const WORK_A_LIFT: usize = 12;
const WORK_A_MOVE: usize = 7;

/// What to list.
pub(super) struct Request<'a, const N: usize> {
    pub scene: Scene<'a, N>,
    pub view: &'a View<N>,
    pub rules: Rules,
    pub is_local: bool,
    /// The search, as an observer knows it, and the node.
    pub id: (u64, u32),
    pub seed: u64,
    pub cell: u64,
    pub score: Score,
    pub spent: u16,
    /// How many of its boxes were listed before, and how many must be now.
    pub listed: usize,
    pub at_least: usize,
    /// What the next move of the cell costs.
    pub next_cost: Option<u8>,
    /// The most bytes that the moves may take.
    pub room: usize,
}

struct Candidate {
    from: usize,
    guess: i32,
    cues: BoxCues,
    keys: Keys,
}

pub(super) struct Lister {
    pub history: History,
    /// The squares of the boxes that are yet to be listed.
    pub waiting: Vec<u16>,
    pub moves: Vec<Move>,
    candidates: Vec<Candidate>,
    scores: Vec<(Stop, Score)>,
}

impl Lister {
    pub fn new(history: History) -> Self {
        let (waiting, moves, candidates, scores) = Default::default();
        Self { history, waiting, moves, candidates, scores }
    }

    pub fn bytes(&self) -> usize {
        self.history.bytes()
            + self.moves.capacity() * size_of::<Move>()
            + self.candidates.capacity() * size_of::<Candidate>()
            + self.scores.capacity() * size_of::<(Stop, Score)>()
    }

    /// Turns some of the waiting boxes into moves. If others go on waiting, returns the cost of
    /// coming back for them.
    pub fn list<const N: usize>(
        &mut self,
        context: &mut Context<N>,
        request: &Request<N>,
    ) -> Result<Option<u8>, Cutoff> {
        let Request { scene, view, .. } = request;
        let puzzle = context.puzzle;
        let mode = usize::from(context.ceiling.is_some()) + 2 * usize::from(request.is_local);
        let position = scene.of_position(request.listed, self.waiting.len(), mode);
        context.meter.spend(SCENE_WORK + 2 * puzzle.board.flood_work())?;
        context.meter.spend(WORK_A_GUESS * self.waiting.len())?;
        self.guess(context, request, &position);

        let dice = mix(request.seed, u64::from(request.id.1) << 16 | request.listed as u64);
        let is_complete = puzzle.observer.is_some() && dice.is_multiple_of(COMPLETE_EVERY);
        let at_least = if is_complete { usize::MAX } else { request.at_least };
        let mut next_cost = request.next_cost.map_or(i32::MAX, i32::from);
        let (mut count, mut best) = (0, request.score);
        let mut sum = Units::default();
        self.moves.clear();
        while let Some(candidate) =
            self.candidates.pop_if(|it| count < at_least || it.guess <= next_cost)
        {
            if count == 0 {
                context.meter.spend(WORK_A_BOX * view.state.boxes.len())?;
                context.trips.load(&view.state.boxes);
                sum = puzzle.model.trips.sum(&position);
            }
            count += 1;
            let cheapest = self.lift(context, request, (&position, &sum), &candidate, &mut best)?;
            let sides = scene.open_sides(candidate.from);
            self.history.add(candidate.keys.lifts, sides, LISTED);
            if cheapest <= next_cost {
                self.history.add(candidate.keys.lifts, sides, CHEAP);
                next_cost = cheapest;
            }
            if is_complete {
                let (head, cues) = (scene.head(), [&position[..], &candidate.cues]);
                puzzle.observe(|| Event::Lifted { head, cues, cheapest });
            }
            // On a huge open board, one position can have more moves than there is room for.
            if size_of_val(&self.moves[..]) > LONG_LIST_BYTES.max(request.room / 2) {
                return Err(Cutoff::Memory);
            }
        }
        self.waiting.clear();
        self.waiting.extend(self.candidates.iter().map(|it| it.from as u16));
        Ok(self.candidates.last().map(|it| (it.guess + RETURN_COST).clamp(0, 255) as u8))
    }

    /// Makes a candidate of each waiting box, the most promising last.
    fn guess<const N: usize>(
        &mut self,
        context: &Context<N>,
        request: &Request<N>,
        position: &PositionCues,
    ) {
        let Request { scene, view, seed, cell, .. } = request;
        let network = &context.puzzle.model.boxes;
        let sum = (self.waiting.len() > FEW_BOXES).then(|| network.sum(position));
        self.candidates.clear();
        for from in self.waiting.iter().map(|&from| usize::from(from)) {
            let keys = Keys::new(context.puzzle, &view.state.boxes, from, *seed, *cell);
            let cues = scene.of_box(from, &keys, &mut self.history);
            let cost = sum.map(|sum| network.cost(&network.add(&sum, &cues), scene.head()));
            let guess = cost.map_or(0, |cost| cost - EVEN_ODDS + USUAL_COST - LISTING_MARGIN);
            self.candidates.push(Candidate { from, guess, cues, keys });
        }
        self.candidates.sort_unstable_by_key(|it| (-it.guess, it.from));
    }

    /// Adds the moves of one box, and returns the least that one costs. `best` is the best score
    /// of the boxes before.
    fn lift<const N: usize>(
        &mut self,
        context: &mut Context<N>,
        request: &Request<N>,
        (position, position_sum): (&PositionCues, &Units),
        &Candidate { from, ref cues, ref keys, .. }: &Candidate,
        best: &mut Score,
    ) -> Result<i32, Cutoff> {
        let &Request { ref scene, view, rules, seed, id, .. } = request;
        let Context { puzzle, guide, deadlocks, ceiling, trips, meter, .. } = context;
        let (board, way, live) = (&puzzle.board, rules.way(), deadlocks.live());
        let enough = puzzle.trip_cap().unwrap_or(usize::MAX);
        guide.lift(from, &view.state.boxes.without(from), meter)?;
        let potential = ceiling.as_ref().map(|ceiling| &ceiling.potential);
        let height = potential.map_or(0, |it| it.height(from, view.side_of(board, from)));
        let stops = match ceiling.as_deref() {
            None => trips.of_box(board, way, from, &view.reach, |to, _, _| live.has(to), enough),
            Some(ceiling) => {
                let spare = match rules {
                    Rules::Relaxed => {
                        ceiling.spare_for_plan(seed).saturating_sub(request.spent.into())
                    }
                    _ => ceiling.spare_for(from),
                };
                let admits = |to, side, steps| {
                    live.has(to) && ceiling.potential.detours(height, to, side, steps) <= spare
                };
                trips.of_box(board, way, from, &view.reach, admits, enough)
            }
        };
        let (start, stops) = (&stops[0], &stops[1..]);
        meter.spend(2 * N + WORK_A_LIFT + WORK_A_MOVE * stops.len())?;

        self.scores.clear();
        self.scores.extend(stops.iter().filter_map(|stop| {
            let score = guide.rate(stop, view.areas().saturating_add_signed(stop.splits))?;
            Some((*stop, score.with_noise(mix(seed, (from << 16 | stop.square) as u64))))
        }));
        let own_best = self.scores.iter().map(|&(_, score)| score).min();
        let prospect = scene.prospect(own_best, stops.len());
        self.history.at(keys.last_lift, scene.open_sides(from))[PROSPECT] = prospect;

        let (network, head, is_far) = (&puzzle.model.trips, scene.head(), scene.is_far(from));
        let lift = scene.of_lift(start, stops.len());
        let sum = network.add(&network.add(position_sum, cues), &lift);
        let noise = NOISE[usize::from(puzzle.observer.is_some())];
        let needed =
            ceiling.as_ref().filter(|_| rules != Rules::Relaxed).map_or(0, |it| it.needed_by(from));
        let mut cheapest = u8::MAX.into();
        for &(ref stop, score) in &self.scores {
            let rank = if Some(score) == own_best { 1 + usize::from(score < *best) } else { 0 };
            let detours =
                potential.map(|it| it.detours(height, stop.square, stop.side, stop.steps));
            let trip = scene.of_trip(
                (stop, score),
                rank,
                detours.map(|it| (it, needed)),
                keys,
                &mut self.history,
            );
            let cost = network.cost(&network.add(&sum, &trip), head);
            cheapest = cost.min(cheapest);
            let dice = mix(seed, u64::from(id.1) << 32 | (from << 16 | stop.square) as u64);
            let noise = (((dice & 255) + (dice >> 8 & 255)) * noise) >> 9;
            let step = Move {
                score,
                from: from as u16,
                to: stop.square as u16,
                spends: detours
                    .map_or(0, |it| if rules == Rules::Relaxed { it } else { stop.steps })
                    as u16,
                cost: (cost + noise as i32).clamp(0, 255) as u8,
                end: End::new(stop.side, guide.takes_off(stop.square), is_far),
            };
            puzzle.observe(|| Event::Listed {
                id,
                step,
                head,
                cues: [position, cues, &lift, &trip],
            });
            self.moves.push(step);
        }
        *best = own_best.map_or(*best, |own| own.min(*best));
        meter.spend(trips.work() + N).map(|()| cheapest)
    }
}

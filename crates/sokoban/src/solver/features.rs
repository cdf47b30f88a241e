//! Search in feature space, after Shoham and Schaeffer's FESS, with a preference for novel moves.
//!
//! A move is a box's whole trip. Positions are filed in cells by the best features met on the way
//! to them, and the cells take turns, so no kind of progress starves another. Within a cell the
//! cheapest move goes first. A move that an advisor picks costs what the move before it did. Any
//! other costs more the more similar moves the cell has seen, so a move that only a rare position
//! allows is tried at once, and the same shuffle in a thousand positions is put off.
//!
//! Costs only order the moves. By the real rules none is dropped without a sound reason, so a
//! search that runs out of moves has proved that there is no solution.

use super::agenda::{Agenda, End, Move};
use super::arena::Arena;
use super::ceiling::Ceiling;
use super::guide::{Guide, Policy, Score};
use super::novelty::{Kinds, Novelty};
use super::perimeter::{Key, Perimeter};
use super::puzzle::{Puzzle, Trip};
use super::tree::{NO_NODE, Node, Tree};
use crate::analysis::{Bits, Cutoff, Deadlocks, Meter, State, Trips, View, Way, mix};

/// The least that a move costs if no advisor picks it.
const UNADVISED_COST: u8 = 8;
/// How many dead moves an advisor looks past.
const ADVISOR_TRIES: usize = 4;
/// How many boxes [`Rules::Sampled`] moves in a position: of those off the goals, and of all.
const SAMPLED_OFF_GOAL: usize = 4;
const SAMPLED_ANY: usize = 2;
/// Dividing the first sample's random number by this gives the second an unrelated one.
const RESAMPLE: usize = 7;
/// A local search stays near this many of its last moves.
const FOCUS_MOVES: usize = 2;
/// A list of moves longer than this many bytes is checked against the memory limit as it grows.
const LONG_LIST_BYTES: usize = 1 << 16;

// What each part of an expansion costs, in the units of [`Meter`].
const LOOK_WORK: usize = 20;
const FILING_WORK: usize = 30;
const SHARING_WORK: usize = 20;
const WORK_A_BOX: usize = 4;
const WORK_A_MOVE: usize = 4;
const ADVISED_MOVES_A_UNIT: usize = 8;

/// Which moves a search may make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rules {
    /// By the real rules.
    Real(Way),
    /// Pushing, and only a few boxes of each position. Running out of moves proves nothing.
    Sampled,
    /// Pulling, and the guide may take boxes off the board.
    Relaxed,
}

/// Why [`FeatureSearch::run`] returned.
#[derive(PartialEq, Eq)]
pub(super) enum Status {
    /// It got there, by these pushes. Under relaxed rules there are none; see the best line.
    Solved(Vec<Trip>),
    Exhausted,
    Paused,
}

/// What a search borrows while it runs.
pub(super) struct Context<'t, 'a, 'm, const N: usize> {
    pub puzzle: &'a Puzzle<N>,
    pub guide: &'t mut dyn Guide<N>,
    pub deadlocks: &'t mut Deadlocks<'a, N>,
    /// If only solutions of so many pushes are wanted.
    pub ceiling: Option<&'t mut Ceiling<'a, N>>,
    /// What all searches have reached from this one's end of the level, and from the other.
    pub perimeters: Option<(&'t mut Perimeter<N>, &'t Perimeter<N>)>,
    pub trips: &'t mut Trips,
    pub meter: &'t mut Meter<'m>,
    /// The most bytes that the search may hold.
    pub memory: usize,
}

impl<const N: usize> Context<'_, '_, '_, N> {
    /// Whether no solution that is wanted goes on from `view`, after so much was `spent`.
    fn is_dead(&mut self, rules: Rules, view: &mut View<N>, spent: u16) -> Result<bool, Cutoff> {
        if rules == Rules::Relaxed {
            return self.deadlocks.is_part_dead(view, self.meter);
        }
        Ok(self.deadlocks.is_dead(view, self.meter)?
            || match &mut self.ceiling {
                Some(ceiling) => !ceiling.admits(&view.state, spent.into(), 0, self.meter)?,
                None => false,
            })
    }

    /// Sets `view` to the position that `step` leads to from `boxes`.
    fn look(&mut self, view: &mut View<N>, boxes: &Bits<N>, step: &Move) -> Result<(), Cutoff> {
        let board = &self.puzzle.board;
        let rest = boxes.without(step.from.into());
        let boxes = if step.end.takes_off() { rest } else { rest.with(step.to.into()) };
        view.set(board, &State { boxes, player: board.next(step.to.into(), step.end.side()) });
        self.meter.spend(board.flood_work() + LOOK_WORK)
    }
}

pub(super) struct FeatureSearch<const N: usize> {
    pub rules: Rules,
    seed: u64,
    started: bool,
    pub tree: Tree<N>,
    /// For each node, the best score on the way to it.
    records: Arena<Score>,
    /// For each node, its id in the perimeter.
    shared_ids: Arena<u32>,
    /// A move that leads onto the perimeter of the other end.
    meeting: Option<(u32, Move)>,
    /// Whether, until it makes progress, it moves only boxes near the last ones.
    is_local: bool,
    agenda: Agenda,
    novelty: Novelty,
    /// The best score of any node, and that node.
    best_score: Score,
    best_node: u32,
    /// The position at hand, its moves, and a position that one of them leads to.
    view: View<N>,
    moves: Vec<Move>,
    trial: View<N>,
}

impl<const N: usize> FeatureSearch<N> {
    /// A search that breaks ties by `seed`, and tells about `counters` kinds of move apart.
    pub fn new(rules: Rules, is_local: bool, seed: u64, counters: usize) -> Self {
        Self {
            rules,
            seed,
            started: false,
            tree: Tree::new(),
            records: Arena::new(),
            shared_ids: Arena::new(),
            meeting: None,
            is_local,
            agenda: Agenda::new(),
            novelty: Novelty::new(counters),
            best_score: Score::WORST,
            best_node: NO_NODE,
            view: View::new(),
            moves: Vec::new(),
            trial: View::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        let at_hand =
            self.view.bytes() + self.trial.bytes() + self.moves.capacity() * size_of::<Move>();
        self.tree.bytes()
            + self.records.bytes()
            + self.shared_ids.bytes()
            + self.agenda.bytes()
            + self.novelty.bytes()
            + at_hand
    }

    /// The boxes of the best position so far, then of each position before it.
    pub fn best_line(&self) -> impl Iterator<Item = Bits<N>> {
        self.tree.ancestry(self.best_node).map(|node| node.boxes)
    }

    /// How many moves are waiting to be tried.
    pub fn pending(&self) -> u32 {
        self.agenda.pending()
    }

    pub fn way(&self) -> Way {
        match self.rules {
            Rules::Real(way) => way,
            Rules::Sampled => Way::Push,
            Rules::Relaxed => Way::Pull,
        }
    }

    /// Searches on for `work`, until it arrives or meets `oncoming`, the tree of a search in the
    /// other direction. After an error it cannot go on.
    pub fn run(
        &mut self,
        context: &mut Context<N>,
        oncoming: Option<&Tree<N>>,
        work: u64,
    ) -> Result<Status, Cutoff> {
        let puzzle = context.puzzle;
        let until = context.meter.work().saturating_add(work);
        if !std::mem::replace(&mut self.started, true) {
            for root in puzzle.roots(self.way()) {
                context.meter.spend(2 * puzzle.board.flood_work())?;
                self.view.set(&puzzle.board, &root);
                self.expand(context, NO_NODE, None, None)?;
            }
        }
        while let Some((parent, step)) = self.meeting.or_else(|| self.agenda.take()) {
            context.look(&mut self.view, &self.tree.nodes[parent].boxes, &step)?;
            let oncoming = match (self.meeting.take(), &context.perimeters) {
                (Some(_), Some((_, other))) => Some(&other.tree),
                _ => oncoming,
            };
            let spent = self.tree.nodes[parent].spent + step.spends;
            let most = context.ceiling.as_ref().map_or(0, |ceiling| ceiling.pushes);
            let left = most.checked_sub(spent.into());
            if let Some(trips) =
                left.and_then(|left| self.arrival(puzzle, oncoming, left, parent, &step))
            {
                return Ok(Status::Solved(trips));
            }
            let known = self.tree.find(&self.view.state);
            if known.is_none_or(|known| spent < self.tree.nodes[known].spent) {
                self.expand(context, parent, Some(step), known)?;
            }
            if context.meter.work() >= until {
                return Ok(Status::Paused);
            }
        }
        Ok(Status::Exhausted)
    }

    /// The solution, if the position in view, which `step` led to, completes one. The
    /// `oncoming` search may have spent what is `left`.
    fn arrival(
        &mut self,
        puzzle: &Puzzle<N>,
        oncoming: Option<&Tree<N>>,
        left: u32,
        parent: u32,
        step: &Move,
    ) -> Option<Vec<Trip>> {
        let state = self.view.state;
        let arrived = match self.rules {
            Rules::Real(Way::Push) | Rules::Sampled => state.boxes == puzzle.goals,
            Rules::Real(Way::Pull) => {
                state.boxes == puzzle.start.boxes && self.view.reach.has(puzzle.start.player)
            }
            Rules::Relaxed => state.boxes.is_within(&puzzle.start.boxes),
        };
        let met = oncoming.and_then(|tree| Some((tree, tree.find(&state)?)));
        let met = met.filter(|(tree, node)| u32::from(tree.nodes[*node].spent) <= left);
        if !arrived && met.is_none() {
            return None;
        }
        let last =
            self.tree.nodes.push(Node::new(&state, parent, step.from.into(), step.to.into()));
        self.best_node = last;
        let mut trips = Vec::new();
        match self.rules {
            Rules::Real(Way::Push) | Rules::Sampled => {
                trips = self.tree.trips_to(last);
                if let Some((tree, node)) = met {
                    trips.extend(tree.turned(tree.trips_from(node), node, &state));
                }
            }
            Rules::Real(Way::Pull) => {
                if let Some((tree, node)) = met {
                    trips = tree.turned(tree.trips_to(node), node, &state);
                }
                trips.extend(self.tree.trips_from(last));
            }
            Rules::Relaxed => {}
        }
        Some(trips)
    }

    /// Adds the position in view to the tree, with all its moves, unless it is dead. It may
    /// be `known` by a longer way.
    fn expand(
        &mut self,
        context: &mut Context<N>,
        parent: u32,
        step: Option<Move>,
        known: Option<u32>,
    ) -> Result<(), Cutoff> {
        let (from, to) = step.map_or((0, 0), |step| (step.from.into(), step.to.into()));
        let mut node = Node::new(&self.view.state, parent, from, to);
        node.spent = step.map_or(0, |step| self.tree.nodes[parent].spent + step.spends);
        if context.is_dead(self.rules, &mut self.view, node.spent)?
            || !context.guide.load(&self.view.state, &self.taken_off(&node), context.meter)?
        {
            return Ok(());
        }
        if self.bytes() > context.memory {
            return Err(Cutoff::Memory);
        }
        context.meter.count_node()?;
        let id = match known {
            Some(known) => self.tree.supersede(known, node),
            None => self.tree.insert(node),
        };

        // Two trips of one box in a row equal one trip, so the box that just moved is skipped.
        // Not after the first move: a level that starts solved is won by moving that box back.
        let just_moved =
            (parent != NO_NODE && self.tree.nodes[parent].parent != NO_NODE).then_some(to);
        let policy = context.guide.policy();
        let is_progress =
            |step: Move| step.score.0 & policy.cell < self.records[parent].0 & policy.cell;
        let focus = match self.is_local && step.is_some_and(|step| !is_progress(step)) {
            true => self.focus(context, id)?,
            false => Bits::FULL,
        };
        // Where trips are capped, a long one takes several moves.
        let skipped = just_moved.filter(|_| context.puzzle.trip_cap().is_none());
        let wanted = skipped.map_or(focus, |square| focus.without(square));
        let own_score = self.list_moves(context, wanted, node.spent)?;
        self.share(context, id)?;
        let (score, paid) = step.map_or((own_score, 0), |step| (step.score, step.cost));
        let record = if parent == NO_NODE { score } else { score.min(self.records[parent]) };
        self.records.push(record);
        if score < self.best_score || self.best_node == NO_NODE {
            (self.best_score, self.best_node) = (score, id);
        }

        let cell = record.0 & policy.cell;
        for moves in self.moves.chunk_by_mut(|one, other| one.from == other.from) {
            context.meter.spend(2 * N + WORK_A_MOVE * moves.len())?;
            let (board, boxes) = (&context.puzzle.board, &self.view.state.boxes);
            let kinds = Kinds::new(board, boxes, moves[0].from.into(), mix(self.seed, cell));
            for step in moves {
                let novelty = self.novelty.sight(&kinds, step.to.into(), step.end.side());
                step.cost = UNADVISED_COST + novelty;
            }
        }
        self.take_advice(context, &policy, score, paid, node.spent)?;
        self.agenda.add(cell, &mut self.moves);
        context.meter.spend(FILING_WORK)
    }

    /// The squares near the last moves, and round the floor that the last one has opened.
    fn focus(&self, context: &mut Context<N>, id: u32) -> Result<Bits<N>, Cutoff> {
        let board = &context.puzzle.board;
        context.meter.spend(2 * board.flood_work())?;
        let moved = self.tree.ancestry(id).take(FOCUS_MOVES).filter(|node| node.parent != NO_NODE);
        let ends: Bits<N> = moved.flat_map(|node| [node.trip().from, node.trip().to]).collect();
        let before = board.reach(&self.tree.nodes[self.tree.nodes[id].parent].state());
        Ok(board.surround(&(board.surround(&ends) | (self.view.reach - before))))
    }

    /// Adds the new node to its perimeter, and looks its moves up in the other.
    fn share(&mut self, context: &mut Context<N>, id: u32) -> Result<(), Cutoff> {
        let Some((own, other)) = &mut context.perimeters else { return Ok(()) };
        let (mut node, other) = (self.tree.nodes[id], *other);
        let is_root = node.parent == NO_NODE;
        node.parent = if is_root { NO_NODE } else { self.shared_ids[node.parent] };
        self.shared_ids.push(if is_root || node.parent != NO_NODE {
            own.add(node)
        } else {
            NO_NODE
        });
        context.meter.spend(SHARING_WORK + self.moves.len() / 2)?;
        let key = Key::of(&node.boxes);
        for step in &self.moves {
            if other.may_have(key.toggled(step.from.into()).toggled(step.to.into())) {
                context.look(&mut self.trial, &node.boxes, step)?;
                if other.tree.find(&self.trial.state).is_some() {
                    self.meeting = Some((id, *step));
                    break;
                }
            }
        }
        Ok(())
    }

    /// The squares on which boxes were taken off on the way to `node`.
    fn taken_off(&self, node: &Node<N>) -> Bits<N> {
        if self.rules != Rules::Relaxed {
            return Bits::EMPTY;
        }
        let line = std::iter::once(node).chain(self.tree.ancestry(node.parent));
        let gone = line.filter(|node| node.parent != NO_NODE && !node.boxes.has(node.trip().to));
        gone.map(|node| node.trip().to).collect()
    }

    /// Rates the moves of the position in view, and returns its own score.
    fn list_moves(
        &mut self,
        context: &mut Context<N>,
        wanted: Bits<N>,
        spent: u16,
    ) -> Result<Score, Cutoff> {
        let Context { puzzle, guide, deadlocks, ceiling, trips, meter, memory, .. } = context;
        let (board, way, view, live) = (&puzzle.board, self.way(), &self.view, deadlocks.live());
        let mut movable = board.movable_any_way(way, &view.state.boxes, &view.reach, live);
        if way == Way::Push {
            movable &= view.urgent_boxes(board, &puzzle.goals, live, meter)?;
        }
        if self.rules == Rules::Sampled {
            let random = view.state.boxes.digest(self.seed) as usize;
            movable = sample(&(movable - puzzle.goals), SAMPLED_OFF_GOAL, random)
                | sample(&movable, SAMPLED_ANY, random / RESAMPLE);
        }
        let cap = puzzle.trip_cap();
        let mut own_score = Score::WORST;
        self.moves.clear();
        meter.spend(WORK_A_BOX * view.state.boxes.len())?;
        trips.load(&view.state.boxes);
        for from in (movable & wanted).iter() {
            guide.lift(from, &view.state.boxes.without(from), meter)?;
            let enough = cap.unwrap_or(usize::MAX);
            let start = ceiling
                .as_ref()
                .map_or(0, |it| it.potential().height(from, view.side_of(board, from)));
            let stops = match ceiling.as_deref() {
                None => trips.of_box(
                    board,
                    way,
                    from,
                    &view.reach,
                    |square, _, _| live.has(square),
                    enough,
                ),
                Some(ceiling) => {
                    let spare = match self.rules {
                        Rules::Relaxed => {
                            ceiling.spare_for_plan(self.seed).saturating_sub(spent.into())
                        }
                        _ => ceiling.spare_for(from),
                    };
                    let admits = |square, side, steps| {
                        live.has(square)
                            && ceiling.potential().detours(start, square, side, steps) <= spare
                    };
                    trips.of_box(board, way, from, &view.reach, admits, enough)
                }
            };
            if own_score == Score::WORST && !guide.takes_off(from) {
                own_score = guide.rate(&stops[0], view.areas()).unwrap_or(Score::WORST);
            }
            for stop in &stops[1..] {
                let areas = view.areas().saturating_add_signed(stop.splits);
                let Some(score) = guide.rate(stop, areas) else { continue };
                self.moves.push(Move {
                    score: score.with_noise(mix(self.seed, (from << 16 | stop.square) as u64)),
                    cost: 0,
                    from: from as u16,
                    to: stop.square as u16,
                    spends: ceiling.as_ref().map_or(0, |ceiling| match self.rules {
                        Rules::Relaxed => {
                            ceiling.potential().detours(start, stop.square, stop.side, stop.steps)
                                as u16
                        }
                        _ => stop.steps as u16,
                    }),
                    end: End::new(stop.side, guide.takes_off(stop.square)),
                });
            }
            meter.spend(trips.work() + N)?;
            // On a huge open board, one position can have more moves than there is room for.
            let listed = size_of_val(&self.moves[..]);
            if listed > LONG_LIST_BYTES && self.bytes() + 2 * listed > *memory {
                return Err(Cutoff::Memory);
            }
        }
        Ok(own_score)
    }

    /// Lets each advisor pick the best live move that improves its feature, to cost just `paid`.
    fn take_advice(
        &mut self,
        context: &mut Context<N>,
        policy: &Policy,
        score: Score,
        paid: u8,
        spent: u16,
    ) -> Result<(), Cutoff> {
        for &feature in policy.advisors {
            for _ in 0..ADVISOR_TRIES {
                context.meter.spend(self.moves.len() / ADVISED_MOVES_A_UNIT)?;
                let improving = self.moves.iter().enumerate().filter(|(_, step)| {
                    step.score.0 & feature < score.0 & feature
                        && step.score.0 & policy.guarded <= score.0 & policy.guarded
                });
                let best = improving.min_by_key(|(_, step)| step.score);
                let Some((index, step)) = best.filter(|(_, step)| step.cost > paid) else { break };
                context.look(&mut self.trial, &self.view.state.boxes, step)?;
                if self.tree.find(&self.trial.state).is_some()
                    || !context.is_dead(self.rules, &mut self.trial, spent + step.spends)?
                {
                    self.moves[index].cost = paid;
                    break;
                }
                self.moves.swap_remove(index);
            }
        }
        Ok(())
    }
}

/// Up to `count` of `boxes`, in a row from a `random` one.
fn sample<const N: usize>(boxes: &Bits<N>, count: usize, random: usize) -> Bits<N> {
    boxes.iter().chain(boxes.iter()).skip(random % boxes.len().max(1)).take(count).collect()
}

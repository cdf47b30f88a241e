//! Search in feature space, after Shoham and Schaeffer's FESS, with learned costs for its advisors.
//!
//! A move is a box's whole trip. Positions are filed in cells by the best features met on the way
//! to them, and each cell gets turns by its odds, so no kind of progress starves another.
//! Within a cell the cheapest move goes first.
//!
//! Costs only order the moves. By the real rules none is dropped without a sound reason, so a
//! search that runs out of moves has proved that there is no solution.

use super::agenda::{Agenda, Choice, Move};
use super::arena::Arena;
use super::ceiling::Ceiling;
use super::cues::{Scene, Trail};
use super::ends::NearDetours;
use super::guide::{Guide, Score};
use super::history::{self, DEAD, History, KNOWN, Keys, TRIED, USEFUL};
use super::listing::{Lister, Request};
use super::observer::Event;
use super::perimeter::{Key, Perimeter};
use super::puzzle::{Puzzle, Trip};
use super::tree::{NO_NODE, Node, Tree};
use crate::analysis::{Bits, Cutoff, Deadlocks, Meter, State, Trips, View, Way};

/// How many boxes [`Rules::Sampled`] moves in a position: of those off the goals, and of all.
const SAMPLED_OFF_GOAL: usize = 4;
const SAMPLED_ANY: usize = 2;
/// Dividing the first sample's random number by this gives the second an unrelated one.
const RESAMPLE: usize = 7;
/// A local search stays near this many of its last moves.
const FOCUS_MOVES: usize = 2;
/// A search that comes back to a position lists at least this many boxes, or as many as before.
const MORE_BOXES: usize = 2;

// What each part of an expansion costs, in the units of [`Meter`].
const LOOK_WORK: usize = 20;
const FILING_WORK: usize = 30;
const SHARING_WORK: usize = 20;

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

impl Rules {
    pub fn way(self) -> Way {
        match self {
            Self::Real(way) => way,
            Self::Sampled => Way::Push,
            Self::Relaxed => Way::Pull,
        }
    }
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
    fn is_dead(
        &mut self,
        rules: Rules,
        view: &mut View<N>,
        spent: u16,
        near: NearDetours,
    ) -> Result<bool, Cutoff> {
        if rules == Rules::Relaxed {
            return self.deadlocks.is_part_dead(view, self.meter);
        }
        Ok(self.deadlocks.is_dead(view, self.meter)?
            || match &mut self.ceiling {
                Some(ceiling) => !ceiling.admits(&view.state, spent.into(), near, 0, self.meter)?,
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

/// What a search keeps of a node, besides its position.
#[derive(Clone, Copy)]
struct Notes {
    trail: Trail,
    near: NearDetours,
    /// Its id in the perimeter.
    shared_id: u32,
    /// Where its boxes are among those that can move; how many there are; and how many of them are
    /// yet to be listed, which come first.
    first_box: u32,
    boxes: u16,
    waiting: u16,
}

pub(super) struct FeatureSearch<const N: usize> {
    pub rules: Rules,
    seed: u64,
    /// The thread's work when it began, which tells it from other searches.
    began: Option<u64>,
    pub tree: Tree<N>,
    notes: Arena<Notes>,
    movable: Arena<u16>,
    /// A move that leads onto the perimeter of the other end.
    meeting: Option<(u32, Move)>,
    /// Whether, until it makes progress, it moves only boxes near the last ones.
    is_local: bool,
    agenda: Agenda,
    lister: Lister,
    /// The best score of any node, that node, and its areas of floor.
    best_score: Score,
    pub best_node: u32,
    pub best_areas: usize,
    /// The position at hand, and a position that one of its moves leads to.
    view: View<N>,
    trial: View<N>,
}

impl<const N: usize> FeatureSearch<N> {
    /// A search that breaks ties by `seed`, and tells about `counters` kinds of move apart.
    pub fn new(rules: Rules, is_local: bool, seed: u64, counters: usize) -> Self {
        Self {
            rules,
            seed,
            began: None,
            tree: Tree::new(),
            notes: Arena::default(),
            movable: Arena::default(),
            meeting: None,
            is_local,
            agenda: Agenda::default(),
            lister: Lister::new(History::new(counters)),
            best_score: Score::WORST,
            best_node: NO_NODE,
            best_areas: 0,
            view: View::new(),
            trial: View::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.tree.bytes()
            + self.notes.bytes()
            + self.movable.bytes()
            + self.agenda.bytes()
            + self.lister.bytes()
            + self.view.bytes()
            + self.trial.bytes()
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
        self.rules.way()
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
        if self.began.is_none() {
            self.began = Some(context.meter.work());
            for root in puzzle.roots(self.way()) {
                context.meter.spend(2 * puzzle.board.flood_work())?;
                self.view.set(&puzzle.board, &root);
                self.expand(context, NO_NODE, None, None)?;
            }
        }
        while let Some((parent, step)) = self.meeting.or_else(|| self.choose(context)) {
            if step.is_more_boxes() {
                self.come_back(context, parent)?;
            } else if let Some(trips) = self.try_move(context, oncoming, parent, step)? {
                return Ok(Status::Solved(trips));
            }
            if context.meter.work() >= until {
                return Ok(Status::Paused);
            }
        }
        Ok(Status::Exhausted)
    }

    /// The move whose turn it is, and its node.
    fn choose(&mut self, context: &Context<N>) -> Option<(u32, Move)> {
        let (puzzle, policy) = (context.puzzle, context.guide.policy());
        let head = policy.head(self.way());
        let Choice { node, step, cues, long_odds } =
            self.agenda.take(&puzzle.model.cells, head, policy)?;
        puzzle.observe(|| Event::Chosen { id: self.id(node), step, head, cues: &cues, long_odds });
        Some((node, step))
    }

    /// How an observer knows `node`.
    fn id(&self, node: u32) -> (u64, u32) {
        (self.began.unwrap_or(0), node)
    }

    fn cell(&self, context: &Context<N>, node: u32) -> u64 {
        self.notes[node].trail.record.0 & context.guide.policy().cell
    }

    /// Returns the solution, if that completes one.
    fn try_move(
        &mut self,
        context: &mut Context<N>,
        oncoming: Option<&Tree<N>>,
        parent: u32,
        step: Move,
    ) -> Result<Option<Vec<Trip>>, Cutoff> {
        let (puzzle, cell) = (context.puzzle, self.cell(context, parent));
        let (id, next) = (self.id(parent), self.tree.nodes.len());
        context.look(&mut self.view, &self.tree.nodes[parent].boxes, &step)?;
        let oncoming = match (self.meeting.take(), &context.perimeters) {
            (Some(_), Some((_, other))) => Some(&other.tree),
            _ => oncoming,
        };
        let spent = self.tree.nodes[parent].spent + step.spends;
        let most = context.ceiling.as_ref().map_or(0, |ceiling| ceiling.pushes);
        let left = most.checked_sub(spent.into());
        let solution = left.and_then(|left| self.arrival(puzzle, oncoming, left, parent, &step));
        if solution.is_some() {
            puzzle.observe(|| Event::Tried { id, step, cell, child: Some(next) });
            puzzle.observe(|| Event::Best { id: self.id(next), has_arrived: true });
            return Ok(solution);
        }

        let boxes = &self.tree.nodes[parent].boxes;
        let keys = Keys::new(puzzle, boxes, step.from.into(), self.seed, cell);
        let end = history::end(step.to.into(), step.end.side());
        for key in [keys.any_box, keys.this_box, keys.pattern] {
            self.lister.history.add(key, end, TRIED);
        }
        let known = self.tree.find(&self.view.state);
        if known.is_none_or(|known| spent < self.tree.nodes[known].spent) {
            self.expand(context, parent, Some(step), known)?;
        }
        let child = (self.tree.nodes.len() > next).then_some(next);
        if child.is_none() {
            self.lister.history.add(keys.outcomes, end, if known.is_some() { KNOWN } else { DEAD });
        }
        puzzle.observe(|| Event::Tried { id, step, cell, child });
        Ok(None)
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

    /// Whether `node`, which is in view, is worth going on from. If so, the guide has loaded it.
    fn load(
        &mut self,
        context: &mut Context<N>,
        node: &Node<N>,
        near: NearDetours,
    ) -> Result<bool, Cutoff> {
        Ok(!context.is_dead(self.rules, &mut self.view, node.spent, near)?
            && context.guide.load(&self.view.state, &self.taken_off(node), context.meter)?)
    }

    /// Adds the position in view to the tree, with its first moves, unless it is dead. It may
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
        let mut near = step.map_or_else(NearDetours::default, |_| self.notes[parent].near);
        if let (Some(step), Some(ceiling), Rules::Real(_)) = (step, &context.ceiling, self.rules)
            && let Some(ends) = &ceiling.ends
        {
            ends.count(
                &mut near,
                &self.tree.nodes[parent].state(),
                &step,
                context.trips,
                context.meter,
            )?;
        }
        if !self.load(context, &node, near)? {
            return Ok(());
        }
        context.meter.count_node()?;
        let id = match known {
            Some(known) => self.tree.supersede(known, node),
            None => self.tree.insert(node),
        };
        let trail = match step {
            Some(step) => self.notes[parent].trail.after(&step, context.guide.policy().cell),
            None => Trail::root(self.root_score(context)?),
        };
        if trail.score < self.best_score || self.best_node == NO_NODE {
            (self.best_score, self.best_node) = (trail.score, id);
            self.best_areas = self.view.areas();
            context.puzzle.observe(|| Event::Best { id: self.id(id), has_arrived: false });
        }

        let shared_parent = if step.is_some() { self.notes[parent].shared_id } else { NO_NODE };
        let shared_id = match &mut context.perimeters {
            Some((own, _)) if step.is_none() || shared_parent != NO_NODE => {
                context.meter.spend(SHARING_WORK)?;
                node.parent = shared_parent;
                own.add(node)
            }
            _ => NO_NODE,
        };
        let first_box = self.movable.len();
        for square in self.boxes_to_move(context, id, trail)?.iter() {
            self.movable.push(square as u16);
        }
        let boxes = (self.movable.len() - first_box) as u16;
        self.notes.push(Notes { trail, near, shared_id, first_box, boxes, waiting: boxes });
        if self.agenda.enter(self.cell(context, id), step.map(|_| self.cell(context, parent))) {
            self.credit(context.puzzle, id);
        }
        self.list(context, id, 0)
    }

    /// Lists more boxes of the node `id`, unless it has been proved dead since.
    fn come_back(&mut self, context: &mut Context<N>, id: u32) -> Result<(), Cutoff> {
        let (board, node) = (&context.puzzle.board, self.tree.nodes[id]);
        self.view.set(board, &node.state());
        context.meter.spend(board.flood_work() + LOOK_WORK)?;
        if !self.load(context, &node, self.notes[id].near)? {
            return Ok(());
        }
        let Notes { boxes, waiting, .. } = self.notes[id];
        self.list(context, id, MORE_BOXES.max((boxes - waiting).into()))
    }

    /// Files the moves of the waiting boxes of the node `id` that are due, and of `at_least` so many.
    fn list(&mut self, context: &mut Context<N>, id: u32, at_least: usize) -> Result<(), Cutoff> {
        let Notes { trail, first_box, boxes, waiting, .. } = self.notes[id];
        let (cell, policy) = (self.cell(context, id), context.guide.policy());
        let moves = (self.way(), context.deadlocks.live());
        let request = Request {
            scene: Scene::new(context.puzzle, &self.view, (&self.tree, id), moves, policy, trail),
            view: &self.view,
            rules: self.rules,
            is_local: self.is_local,
            id: self.id(id),
            seed: self.seed,
            cell,
            score: trail.score,
            spent: self.tree.nodes[id].spent,
            listed: (boxes - waiting).into(),
            at_least,
            next_cost: self.agenda.next_cost(cell),
            room: context.memory.checked_sub(self.bytes()).ok_or(Cutoff::Memory)?,
        };
        self.lister.waiting.clear();
        self.lister.waiting.extend((0..waiting.into()).map(|it: u32| self.movable[first_box + it]));
        let later = self.lister.list(context, &request)?;
        for (place, &square) in (first_box..).zip(&self.lister.waiting) {
            self.movable[place] = square;
        }
        self.notes[id].waiting = self.lister.waiting.len() as u16;

        self.look_for_meeting(context, id)?;
        self.lister.moves.extend(later.map(|cost| Move::more_boxes(trail.score, cost)));
        self.agenda.add(cell, id, &mut self.lister.moves);
        context.meter.spend(FILING_WORK)
    }

    /// The score of the position in view, which no move led to: that of a trip that stays put.
    fn root_score(&self, context: &mut Context<N>) -> Result<Score, Cutoff> {
        let (Context { puzzle, guide, trips, meter, .. }, view) = (context, &self.view);
        let stays = view.state.boxes.iter().find(|&from| !guide.takes_off(from));
        let Some(from) = stays else { return Ok(Score::WORST) };
        trips.load(&view.state.boxes);
        guide.lift(from, &view.state.boxes.without(from), meter)?;
        let stops = trips.of_box(&puzzle.board, self.way(), from, &view.reach, |_, _, _| false, 1);
        Ok(guide.rate(&stops[0], view.areas()).unwrap_or(Score::WORST))
    }

    /// Of the node `id`, which is in view.
    fn boxes_to_move(
        &self,
        context: &mut Context<N>,
        id: u32,
        trail: Trail,
    ) -> Result<Bits<N>, Cutoff> {
        let (puzzle, view, live) = (context.puzzle, &self.view, context.deadlocks.live());
        let mut boxes =
            puzzle.board.movable_any_way(self.way(), &view.state.boxes, &view.reach, live);
        if self.way() == Way::Push {
            boxes &= view.urgent_boxes(&puzzle.board, &puzzle.goals, live, context.meter)?;
        }
        if self.rules == Rules::Sampled {
            let random = view.state.boxes.digest(self.seed) as usize;
            boxes = sample(&(boxes - puzzle.goals), SAMPLED_OFF_GOAL, random)
                | sample(&boxes, SAMPLED_ANY, random / RESAMPLE);
        }
        if self.is_local && trail.depth > 0 {
            boxes &= self.focus(context, id)?;
        }
        // Two trips of one box in a row equal one trip, so the box that just moved is skipped.
        // Not after the first move: a level that starts solved is won by moving that box back.
        // Nor where trips are capped, as a long one then takes several moves.
        if self.tree.ancestry(id).nth(2).is_some() && puzzle.trip_cap().is_none() {
            boxes.remove(self.tree.nodes[id].trip().to);
        }
        Ok(boxes)
    }

    /// Counts the moves that led from the last new cell to the node `id` as useful, so that they are
    /// tried early wherever their patterns come again.
    fn credit(&mut self, puzzle: &Puzzle<N>, mut id: u32) {
        while let Node { parent, .. } = self.tree.nodes[id]
            && parent != NO_NODE
        {
            let Trip { from, to, .. } = self.tree.nodes[id].trip();
            let keys = Keys::new(puzzle, &self.tree.nodes[parent].boxes, from, self.seed, 0);
            let end = history::end(to, self.notes[id].trail.side.into());
            self.lister.history.add(keys.pattern, end, USEFUL);
            if self.notes[parent].trail.depth == 0 {
                break;
            }
            id = parent;
        }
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

    /// Looks the moves that were just listed up in the perimeter of the other end.
    fn look_for_meeting(&mut self, context: &mut Context<N>, id: u32) -> Result<(), Cutoff> {
        let moves = &self.lister.moves;
        let Some((_, other)) = context.perimeters.as_ref().filter(|_| !moves.is_empty()) else {
            return Ok(());
        };
        let (node, other) = (&self.tree.nodes[id], *other);
        context.meter.spend(node.boxes.len() + moves.len() / 2)?;
        let key = Key::of(&node.boxes);
        for step in moves {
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
}

/// Up to `count` of `boxes`, in a row from a `random` one.
fn sample<const N: usize>(boxes: &Bits<N>, count: usize, random: usize) -> Bits<N> {
    boxes.iter().chain(boxes.iter()).skip(random % boxes.len().max(1)).take(count).collect()
}

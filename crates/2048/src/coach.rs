//! The coach: advice for a person, from the best knowledge that there is for the board.

mod forecast;
mod locked_row;
mod model_player;
mod proof;

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use forecast::{Subject, deepest};
pub use model_player::ModelPlayer;

use crate::advice::{Advice, Basis, Worth, healthiest};
use crate::board::Board;
use crate::danger;
use crate::deal::deals;
use crate::effort::{Budget, Effort};
use crate::endgame::{Endgame, Ending, Estimate};
use crate::engine::{Engine, SAFE};
use crate::explain::Position;
use crate::game::Game;
use crate::goal::{Goal, is_late, is_link, last_endgame};
use crate::model::SearchCache;
use crate::network::Network;
use crate::review::{Judge, Review};
use crate::rules::Direction;
use crate::spawn::FourChance;

/// With less chance than this a locked row is all but lost, and moves that shift it may do better.
const HOPELESS: f64 = 0.03;
/// In rough advice, the share of the engine's value that is left if the top tile leaves its corner.
const OUT_OF_CORNER: f64 = 0.9;

/// Where the goal lies beyond an endgame, a move that gives up this much of its chance is not advised.
const ENDGAME_LOSS: f32 = 0.03;
/// An endgame is given up if its chance is slimmer than this, and a move that it bars is this many
/// times as healthy as any other.
const SLIM: f32 = 0.3;
const ESCAPE: f64 = 1.5;

type Worths = [Option<Worth>; 4];

/// Advises a person. Where an [`Engine`] says what *it* would make of a move, the coach gives the
/// chance that a good player, who keeps the corner and the snake that the board shows, goes on to
/// make a [`Goal`] tile. Making one is cheap.
///
/// ```
/// use tuibox_2048::{Coach, Direction, Effort, FourChance, Goal, ReasonKind};
///
/// let board = "2,0,0,0/2,0,0,2/2,8,0,0/1024,512,256,0".parse()?;
/// let goal = Goal::for_board(&board);
/// let advice = Coach::new().advise(&board, FourChance::USUAL, goal, Effort::Depth(2));
/// assert_eq!(goal.tile(), 2048);
/// assert!(advice.chance(Direction::Down) > advice.chance(Direction::Right));
/// assert_eq!(advice.why_not(Direction::Right).unwrap().kind(), ReasonKind::LeavesCorner);
/// # Ok::<(), tuibox_2048::BoardError>(())
/// ```
pub struct Coach {
    stop: Option<Arc<AtomicBool>>,
    cache: SearchCache,
    /// For rough advice and, if it is handed a network, for a locked row.
    engine: Engine,
}

impl Coach {
    /// A coach with its own small weights, which are unpacked when first needed.
    pub fn new() -> Self {
        Self { stop: None, cache: SearchCache::default(), engine: Engine::without_network() }
    }

    /// Also asks the engine's `network`, where that knows better: under a locked row of four large
    /// tiles.
    pub fn with_network(self, network: Network) -> Self {
        Self { engine: self.engine.with_network(network), ..self }
    }

    /// While `stop` is set, searches end at once with the best answer they have.
    pub fn with_stop(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop: Some(Arc::clone(&stop)), engine: self.engine.with_stop(stop), ..self }
    }

    /// Weighs every legal move. If `board` has a tile as large as `goal`, the goal is the next top
    /// tile or, from 8192 on, the next link.
    pub fn advise(
        &mut self,
        board: &Board,
        four_chance: FourChance,
        goal: Goal,
        effort: Effort,
    ) -> Advice {
        let mut position = Position::new(board, four_chance, goal.or_next(board));
        let wins = proof::wins(board, four_chance, position.goal);
        let is_open = wins == [None; 4];
        let wants_link = is_open && is_late(board) && position.goal != goal;
        let endgame = last_endgame(board).filter(|_| is_open && four_chance == FourChance::USUAL);
        let link = endgame.filter(|&endgame| wants_link && is_link(endgame));
        if let Some(advice) = link.and_then(|it| self.in_endgame(position, it, effort)) {
            return advice;
        }
        if wants_link {
            position.goal = Goal::link(board);
        }
        let Some((basis, mut worths)) = self.forecast(&position, effort) else {
            position.goal = goal.or_next(board);
            return Advice::new(position, Basis::Rough, self.rough(&position, effort));
        };
        if let Some(endgame) = endgame {
            self.bar_losses(&mut worths, endgame, board, effort);
        }
        for (worth, wins_in) in worths.iter_mut().zip(wins).filter(|(_, wins_in)| wins_in.is_some())
        {
            *worth = worth.map(|worth| Worth { chance: 1.0, is_exact: true, wins_in, ..worth });
        }
        Advice::new(position, basis, worths)
    }

    /// Judges the moves played in `game`, each with `effort`. Without one, every move gets a quick
    /// search and the worst a longer one, and the result repeats exactly. Without a `goal` it is
    /// [the usual one](Goal::for_board).
    ///
    /// `progress` hears how many moves are done. If it breaks, the result is `None`.
    pub fn review(
        &mut self,
        game: &Game,
        goal: Option<Goal>,
        effort: Option<Effort>,
        progress: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Option<Review> {
        let goal = goal.unwrap_or(Goal::first(game.board().size()));
        Review::of(game, goal, &mut *self, effort, progress)
    }

    /// By a model player, if there is one for the board.
    fn forecast(&mut self, position: &Position, effort: Effort) -> Option<(Basis, Worths)> {
        let subject = Subject::of(position)?;
        let budget = &mut Budget::start(effort, self.stop.as_deref());
        let mut worths = subject.worths(&mut self.cache, deepest(effort), budget);
        if !is_late(&position.board) {
            return Some((Basis::Person, worths));
        }
        self.rank_under_locked_row(position, effort, &mut worths);
        Some((Basis::Late, worths))
    }

    /// Lets the engine rank the moves that keep a locked row, while there is some hope of keeping it.
    fn rank_under_locked_row(
        &mut self,
        Position { board, four_chance, .. }: &Position,
        effort: Effort,
        worths: &mut Worths,
    ) -> Option<()> {
        let keeps = locked_row::keeping_moves(board)?;
        let analysis = self.engine.analyze_late(board, *four_chance, effort)?;
        let values = Direction::ALL.map(|way| analysis.value(way).filter(|_| keeps[way as usize]));
        let best = values.into_iter().flatten().fold(0.0, f64::max);
        (best > HOPELESS * f64::from(SAFE)).then_some(())?;
        let most = healthiest(&std::array::from_fn(|way| values[way].and(worths[way])));
        for (worth, value) in worths.iter_mut().zip(values) {
            if let (Some(worth), Some(value)) = (worth, value) {
                worth.health = most * value / best;
            }
        }
        Some(())
    }

    fn estimate(&self, endgame: Endgame, board: &Board, effort: Effort) -> [Option<f32>; 4] {
        let budget = &mut Budget::start(effort, self.stop.as_deref());
        Estimate::new(endgame).chances(board, deepest(effort), budget)
    }

    /// The chances of the endgame's own target, unless it is better given up.
    fn in_endgame(
        &mut self,
        position: Position,
        endgame: Endgame,
        effort: Effort,
    ) -> Option<Advice> {
        let (board, position) =
            (&position.board, Position { goal: Goal::of_endgame(endgame), ..position });
        let (_, mut worths) = self.forecast(&position, effort)?;
        let (estimates, mut staying) = (self.estimate(endgame, board, effort), [None; 4]);
        for way in Direction::ALL {
            let Some(worth) = &mut worths[way as usize] else { continue };
            let ending = endgame.ending(board, way);
            if matches!(ending, None | Some(Ending::Made)) {
                worth.chance = estimates[way as usize]?.into();
                worth.is_exact = ending.is_some();
                staying[way as usize] = Some(*worth);
            } else {
                worth.is_barred = true;
            }
        }
        is_worth_keeping(estimates, &staying, &worths)
            .then(|| Advice::new(position, Basis::Endgame(endgame), worths))
    }

    /// Bars the moves that throw away much of an endgame, where the goal lies beyond it.
    fn bar_losses(&self, worths: &mut Worths, endgame: Endgame, board: &Board, effort: Effort) {
        let chances = self.estimate(endgame, board, effort);
        let least = chances.into_iter().flatten().fold(0.0, f32::max) - ENDGAME_LOSS;
        let sound: Worths =
            std::array::from_fn(|way| worths[way].filter(|_| chances[way] >= Some(least)));
        if is_worth_keeping(chances, &sound, worths) {
            for (worth, sound) in worths.iter_mut().zip(sound) {
                *worth = worth.map(|worth| Worth { is_barred: sound.is_none(), ..worth });
            }
        }
    }

    /// The engine's view, bent towards keeping the corner, with the chance of outliving the next
    /// few tiles.
    fn rough(&mut self, position: &Position, effort: Effort) -> Worths {
        let Position { board, four_chance, snake, .. } = position;
        let analysis = self.engine.analyze(board, *four_chance, effort);
        Direction::ALL.map(|way| {
            let after = board.slide(way)?.board;
            let corner = if snake.holds_top(&after) { 1.0 } else { OUT_OF_CORNER };
            let chance = 1.0 - danger::risk(&after, *four_chance);
            let health = (1.0 - analysis.share_lost(way)?) * corner * chance;
            let wins_in = position.is_made(&after).then_some(1);
            Some(Worth { chance, health, wins_in, ..Worth::default() })
        })
    }
}

/// Whether to stay in an endgame with these `chances`, by the moves that do and by `all` of them.
fn is_worth_keeping(chances: [Option<f32>; 4], staying: &Worths, all: &Worths) -> bool {
    let best = chances.into_iter().flatten().fold(0.0, f32::max);
    best >= SLIM || best > 0.0 && healthiest(all) <= ESCAPE * healthiest(staying)
}

impl Judge for Coach {
    const FIRST_LOOK: Effort = Effort::Positions(2_000);

    fn judge(
        &mut self,
        board: &Board,
        four_chance: FourChance,
        goal: Goal,
        effort: Effort,
    ) -> Advice {
        self.advise(board, four_chance, goal, effort)
    }

    fn chances_of_deals(&mut self, advice: &Advice, after: &Board) -> Option<Vec<f64>> {
        let boards = deals(after, advice.position.four_chance).map(|deal| deal.board);
        match advice.endgame().filter(|endgame| !endgame.goal_cells(after).is_empty()) {
            Some(endgame) => {
                let (mut estimate, budget) =
                    (Estimate::new(endgame), &mut Budget::start(Effort::Depth(1), None));
                let chances = boards.map(|board| estimate.chances(&board, 0, budget));
                Some(
                    chances.map(|it| it.into_iter().flatten().fold(0.0, f32::max).into()).collect(),
                )
            }
            None => Subject::of(&advice.position)?.best_chances(&mut self.cache, boards),
        }
    }
}

impl Default for Coach {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Coach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Coach").finish_non_exhaustive()
    }
}

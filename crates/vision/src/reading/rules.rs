//! What the rules of Sokoban say of a board.

use tuibox_sokoban::{
    Cell, Doubt, Draft, Level, Limits, MAX_SIDE, Outcome, Reading, Solver, Square,
};

use super::Content;
use crate::raster::patches;

/// The search is counted in positions, so that it gives the same answer on every machine.
const SEARCHED_NODES: u64 = 400;

pub fn draft(board: &[Content], columns: usize) -> Draft {
    let [width, height] = [columns, board.len() / columns].map(|it| it.clamp(1, MAX_SIDE));
    let mut draft = Draft::new(width, height).expect("the size is within bounds");
    for (at, content) in board.iter().enumerate() {
        draft.set(Square::new(at / columns, at % columns), content.cell());
    }
    draft
}

/// How far a board is from a level: by its counts, and by whether the player is walled in.
pub fn faults(board: &[Content], columns: usize) -> usize {
    let count = |has: fn(Cell) -> bool| board.iter().filter(|it| has(it.cell())).count();
    let (boxes, goals) = (count(Cell::has_box), count(Cell::has_goal));
    let mut areas =
        patches(columns, board.iter().map(|&it| it != Content::Wall).collect(), |_, _| true);
    let is_open = areas.any(|area| {
        area.touches_edge(columns, board.len() / columns)
            && area.places.iter().any(|&at| board[at].cell().has_player())
    });
    count(Cell::has_player).abs_diff(1)
        + boxes.abs_diff(goals)
        + usize::from(boxes == 0)
        + usize::from(is_open)
}

/// The boxes that could reach no goal even alone, and the goals that no box could. The room must
/// be closed.
pub fn stranded(board: &[Content], columns: usize) -> usize {
    let is_open = |at: usize| board.get(at).is_some_and(|&it| it != Content::Wall);
    let unreached = |from: fn(Cell) -> bool, to: Content, is_pull: bool| {
        let mut reached: Vec<bool> = board.iter().map(|it| from(it.cell())).collect();
        let mut pending: Vec<usize> = (0..board.len()).filter(|&at| reached[at]).collect();
        while let Some(at) = pending.pop() {
            for step in [1, -1, columns as isize, -(columns as isize)] {
                let next = at.wrapping_add_signed(step);
                let player = at.wrapping_add_signed(if is_pull { 2 * step } else { -step });
                if is_open(next) && is_open(player) && !std::mem::replace(&mut reached[next], true)
                {
                    pending.push(next);
                }
            }
        }
        (0..board.len()).filter(|&at| board[at] == to && !reached[at]).count()
    };
    unreached(Cell::has_goal, Content::Box, true).max(unreached(
        Cell::has_box,
        Content::Goal,
        false,
    ))
}

/// Whether walls keep some box or goal from the others.
pub fn is_split(board: &[Content], columns: usize) -> bool {
    let areas =
        patches(columns, board.iter().map(|&it| it != Content::Wall).collect(), |_, _| true);
    areas.filter(|area| area.places.iter().any(|&at| board[at] != Content::Empty)).count() > 1
}

/// Whether its few pieces all touch, as the parts of one word or icon do.
pub fn is_one_lump(board: &[Content], columns: usize) -> bool {
    let is_piece = board.iter().map(|it| !matches!(it, Content::Empty | Content::Wall));
    let mut lumps = patches(columns, is_piece.collect(), |_, _| true);
    lumps.next().is_some_and(|it| it.places.len() <= 4) && lumps.next().is_none()
}

/// The share of the goals that have another beside them. Levels keep theirs together.
pub fn huddle(board: &[Content], columns: usize) -> f32 {
    let is_goal = |at: usize| board.get(at).is_some_and(|it| it.cell().has_goal());
    let goals = (columns..board.len()).filter(|&at| is_goal(at));
    let joined = goals
        .clone()
        .filter(|&at| [at - 1, at + 1, at - columns, at + columns].into_iter().any(is_goal));
    joined.count() as f32 / goals.count().max(1) as f32
}

/// The best boards that the legend search of level files makes of a grid of kinds.
pub fn legends(kinds: &[u8], columns: usize) -> Vec<Vec<Content>> {
    let readings = Reading::of_grid(&kinds.chunks(columns).collect::<Vec<_>>());
    let best =
        readings.iter().filter(|it| it.doubts().iter().all(|it| matches!(it, Doubt::Tied(_))));
    let boards = best.map(|it| it.board().cells().map(|it| it.1.into()).collect::<Vec<_>>());
    boards.filter(|board| board.len() == kinds.len()).collect()
}

/// Whether it can be won, if a short search tells.
pub fn is_winnable(board: &[Content], columns: usize) -> Option<bool> {
    let level = Level::new(&draft(board, columns)).ok()?;
    match Solver::new(&level).limits(Limits::new().nodes(SEARCHED_NODES)).solve().outcome() {
        Outcome::Solved(_) => Some(true),
        Outcome::Unsolvable => Some(false),
        Outcome::Limit(_) => None,
    }
}

//! The top of a search: the player's moves, valued ever more deeply until the effort is spent.

use crate::effort::{Budget, Effort};

/// The depth of one move and its new tile. Unlikely tiles may cost more, so depth has fractions.
pub(super) const PLY: i32 = 8;

/// Where deepening ends even with time in hand, as when every line is lost.
const MAX_PLIES: i32 = 40;

/// The least that a move must be worth after so many `plies` to stay in the running. The margin
/// narrows as the search deepens.
pub(super) fn contending(best: f64, plies: i32) -> f64 {
    best * (1.0 - 0.15 / f64::from(plies))
}

/// A way to value moves. A lost game is worth 0, and no value is less.
pub(super) trait Tree {
    type Move;

    /// The move's value at first sight.
    fn estimate(&mut self, slide: &Self::Move) -> f64;

    /// Its value when `depth` more is searched, or `None` if the budget runs out.
    fn search(&mut self, slide: &Self::Move, depth: i32, budget: &mut Budget) -> Option<f64>;

    /// See [`contending`].
    fn contending(best: f64, plies: i32) -> f64 {
        contending(best, plies)
    }
}

/// What the caller wants to know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// How all the moves compare.
    Compare,
    /// Only which is best. Moves that fall far behind are dropped.
    Choose,
}

/// The value of each of `moves`, from the deepest search that finished. Under [`Purpose::Choose`] a
/// dropped move has `None`, like an illegal one.
pub(super) fn deepen<T: Tree>(
    tree: &mut T,
    moves: &[Option<T::Move>; 4],
    effort: Effort,
    purpose: Purpose,
    budget: &mut Budget,
) -> [Option<f64>; 4] {
    let mut values = moves.each_ref().map(|slide| slide.as_ref().map(|slide| tree.estimate(slide)));
    let plies = match effort {
        Effort::Depth(0 | 1) => return values,
        Effort::Depth(moves) => i32::from(moves) - 1..=i32::from(moves) - 1,
        Effort::Time(_) | Effort::Positions(_) => 1..=MAX_PLIES,
    };
    for plies in plies {
        // The least that makes a search go this far; `Pruning` lets likely lines go further.
        let depth = (plies - 1) * PLY + 1;
        let contenders = values.iter().flatten().count();
        if contenders == 0 || contenders == 1 && purpose == Purpose::Choose {
            break;
        }
        let mut deeper = values;
        for (value, slide) in deeper.iter_mut().zip(moves) {
            if let (Some(value), Some(slide)) = (value, slide) {
                let Some(searched) = tree.search(slide, depth, budget) else { return values };
                *value = searched;
            }
        }
        values = deeper;
        if purpose == Purpose::Choose {
            let best = values.into_iter().flatten().fold(0.0, f64::max);
            let least = T::contending(best, plies);
            values = values.map(|value| value.filter(|&value| value >= least));
        }
    }
    values
}

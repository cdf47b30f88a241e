//! What a move really risks while the tiles are small.
//!
//! The network learns mostly from the long late stages, where room and order are everything. It
//! prizes them as highly in the opening, where play can put almost any board right. Played out, a
//! move there loses a tenth of what the network says or less, unless it may end the game at once.

use crate::bitboard::{Bitboard, Slid, Slider};
use crate::network::Weights;
use crate::spawn::FourChance;

/// From this sum of tiles on, the network's values stand as they are.
const FULL_STAKES: f64 = 4096.0;

/// `512,128,32,8/2,4,2,0/0,0,0,0/0,0,0,0`, which shows what a board in no danger is worth.
const SAFE_BOARD: Bitboard = Bitboard(0x0121_3579);

/// The new tiles within which the end of the game is foreseen exactly.
const TILES_AHEAD: u32 = 3;

/// How far the network's likes and dislikes count on `board`, from 0 to 1.
pub(super) fn stakes(board: Bitboard) -> f64 {
    (f64::from(board.tile_sum()) / FULL_STAKES).min(1.0)
}

/// Blends the searched `value` of a slide with its chance to survive, by the `stakes`.
pub(super) fn tempered(
    value: f64,
    slid: Slid,
    stakes: f64,
    four_chance: FourChance,
    weights: Weights,
) -> f64 {
    let four = f64::from(four_chance.percent()) / 100.0;
    let safe = f64::from(weights.value(SAFE_BOARD)) * survival(slid.board, TILES_AHEAD, four);
    // A small shortfall is soon made up, and a large one is real.
    let shortfall = if value < safe { 1.0 - value / safe } else { 0.0 };
    stakes * value + (1.0 - stakes) * safe * (1.0 - shortfall * shortfall)
}

/// The chance that the best play outlives the next `tiles` new tiles.
fn survival(board: Bitboard, tiles: u32, four: f64) -> f64 {
    let empty = board.empty_cells().count_ones();
    if empty > tiles {
        return 1.0;
    }
    let best_reply = |dealt: Bitboard| {
        let mut best = 0.0;
        for slid in Slider::new().slides(dealt) {
            if slid.legal && best < 1.0 {
                best = survival(slid.board, tiles - 1, four).max(best);
            }
        }
        best
    };
    let risk = |place: u32| {
        let with = |rank: u64| Bitboard(board.0 | (board.empty_cell(place.into()) * rank));
        (1.0 - four) * (1.0 - best_reply(with(1))) + four * (1.0 - best_reply(with(2)))
    };
    1.0 - (0..empty).map(risk).sum::<f64>() / f64::from(empty)
}

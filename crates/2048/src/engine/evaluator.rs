//! The two networks and the book, as a search needs them.

use crate::bitboard::{Bitboard, Slid, Slider};
use crate::network::{Book, Late, Layouts, Weights};

/// The late network takes over with a tile of this rank, 8192.
pub(super) const LATE_RANK: u8 = 13;
/// What a board with no risk is worth, about as much as the other network last said.
pub(crate) const SAFE: f32 = 250_000.0;

pub(super) trait Evaluator {
    /// The four slides, in the order of `Direction::ALL`.
    fn slides(&self, board: Bitboard) -> [Slid; 4];

    /// The worth of a board that awaits its new tile. Always above 0, which is that of a lost game.
    fn value(&mut self, board: Bitboard) -> f32;

    /// The same, if it is solved, so that a search would only make it worse.
    #[inline(always)]
    fn solved(&mut self, _board: Bitboard) -> Option<f32> {
        None
    }

    /// The least that a reply must be worth at first sight for a selective search to follow it.
    fn promising(best: f32) -> f32;

    /// The least that a move must be worth after so many `plies` to stay in the running.
    fn contending(best: f64, plies: i32) -> f64 {
        super::deepen::contending(best, plies)
    }
}

/// Values are the points still to come, on boards that are downgraded as they grow.
pub(super) struct ByPoints<'a>(pub Weights<'a>, pub Slider);

impl Evaluator for ByPoints<'_> {
    #[inline(always)]
    fn slides(&self, board: Bitboard) -> [Slid; 4] {
        self.1.slides(board)
    }

    #[inline(always)]
    fn value(&mut self, board: Bitboard) -> f32 {
        self.0.value(board)
    }

    #[inline(always)]
    fn promising(best: f32) -> f32 {
        0.975 * best
    }
}

/// Values are [`SAFE`] less the risk. Points count for nothing, as they all come to whoever survives.
pub(super) struct ByRisk<'a> {
    pub network: &'a Late,
    pub layouts: &'a mut Layouts,
    pub slider: Slider,
}

impl Evaluator for ByRisk<'_> {
    #[inline(always)]
    fn slides(&self, board: Bitboard) -> [Slid; 4] {
        let [up, down, left, right] = self.slider.exact_slides(board);
        let unscored = |slid| Slid { points: 0, ..slid };
        [unscored(up), unscored(down), unscored(left), unscored(right)]
    }

    #[inline(always)]
    fn value(&mut self, board: Bitboard) -> f32 {
        worth(self.network.risk(board, self.layouts))
    }

    #[inline(always)]
    fn promising(best: f32) -> f32 {
        best - 0.25 * doubt(best)
    }

    fn contending(best: f64, plies: i32) -> f64 {
        best - f64::from(0.5 * doubt(best as f32)) / f64::from(plies)
    }
}

#[inline(always)]
fn worth(risk: f32) -> f32 {
    (SAFE - SAFE * risk).max(1.0)
}

/// The same, with the book's risks where it has them. The network thinks too little of the boards
/// around those, so more moves are followed.
pub(super) struct ByBook<'a>(pub &'a Book, pub ByRisk<'a>);

impl Evaluator for ByBook<'_> {
    #[inline(always)]
    fn slides(&self, board: Bitboard) -> [Slid; 4] {
        self.1.slides(board)
    }

    #[inline(always)]
    fn value(&mut self, board: Bitboard) -> f32 {
        self.solved(board).unwrap_or_else(|| self.1.value(board))
    }

    #[inline(always)]
    fn solved(&mut self, board: Bitboard) -> Option<f32> {
        self.0.risk(board, self.1.layouts).map(worth)
    }

    #[inline(always)]
    fn promising(best: f32) -> f32 {
        ByRisk::promising(best) - 0.02 * best
    }

    fn contending(best: f64, plies: i32) -> f64 {
        ByRisk::contending(best, plies) - 0.04 * best / f64::from(plies)
    }
}

/// The network errs by a share of the risk while that is small, and of the hope once it is large.
#[inline(always)]
fn doubt(value: f32) -> f32 {
    value * (1.0 - value / SAFE).abs()
}

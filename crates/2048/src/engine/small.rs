//! Expectimax on 3×3, over the points that the forecasts expect.

use super::deepen::{PLY, Tree};
use crate::bitboard::Slid;
use crate::effort::Budget;
use crate::model::{FULL_POINTS, Outlook, Search};

fn points(outlook: Outlook) -> f64 {
    f64::from(outlook.health * FULL_POINTS)
}

impl Tree for Search<'_> {
    type Move = Slid;

    fn estimate(&mut self, slid: &Slid) -> f64 {
        points(self.at_first_sight(*slid))
    }

    fn search(&mut self, slid: &Slid, depth: i32, budget: &mut Budget) -> Option<f64> {
        let tiles = u8::try_from((depth + PLY - 1) / PLY).unwrap_or(u8::MAX);
        self.after(*slid, tiles, budget).map(points)
    }
}

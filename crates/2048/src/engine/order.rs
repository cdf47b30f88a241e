//! Keeps the three largest tiles in a row from a corner, once the game is past 16384.
//!
//! The network sees a downgraded board that one more merge will clear, so it hardly minds where
//! that merge lands. But 32768 needs a locked row, and large tiles that have strayed seldom return.

use crate::bitboard::Bitboard;

/// The rank of 16384.
const FROM_RANK: u8 = 14;
/// Tiles below this rank, that of 1024, are still quick to put right.
const LARGE: u8 = 10;
/// The share of its value that a board keeps with none, one or two of the three in place.
const SHARES: [f32; 3] = [0.6, 0.7, 0.8];

/// The default asks for nothing.
#[derive(Clone, Copy, Default)]
pub(super) struct Order {
    /// The least that an edge reads with one, two and three tiles in place, as four digits with
    /// the corner's first. So a merge along the edge also passes.
    leads: [u16; 3],
}

impl Order {
    /// For a search from a board with these `ranks`, which is `downgraded` for it.
    pub fn of(ranks: &[u8], downgraded: Bitboard) -> Self {
        let set_of = |ranks: &[u8]| ranks.iter().fold(0_u64, |set, rank| set | 1 << rank);
        let (real, mut seen) = (set_of(ranks), set_of(&downgraded.ranks()));
        let large = if real >> FROM_RANK > 0 { (real >> LARGE).count_ones() } else { 0 };
        let (mut order, mut lead) = (Self::default(), 0);
        for (place, least) in (0..large).zip(&mut order.leads) {
            let rank = seen.ilog2();
            seen ^= 1 << rank;
            lead |= (rank as u16) << (12 - 4 * place);
            *least = lead;
        }
        order
    }

    /// What the value of `board` is multiplied by.
    #[inline(always)]
    pub fn share(self, board: Bitboard) -> f32 {
        if self.leads[0] == 0 {
            return 1.0;
        }
        let (rows, columns) = (board.0, board.transposed().0);
        let edges =
            Bitboard(rows & 0xffff_0000_0000_ffff | (columns & 0xffff) << 16 | columns >> 48 << 32);
        let best =
            |edges: Bitboard| (0..4).fold(0, |best, i| best.max((edges.0 >> (16 * i)) as u16));
        let lead = best(edges).max(best(edges.mirrored()));
        self.leads.iter().position(|&least| lead < least).map_or(1.0, |place| SHARES[place])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;
    use crate::view::View;

    fn packed(board: &str) -> (Board, Bitboard) {
        let board: Board = format!("{board}/0,0,0,0/2,0,0,0").parse().unwrap();
        (board, Bitboard::downgraded_from(&board).unwrap())
    }

    #[test]
    fn each_tile_in_place_counts_on_every_edge() {
        let (board, downgraded) = packed("16384,8192,2048,0/2048,0,0,0");
        let order = Order::of(board.ranks(), downgraded);
        for (later, share) in [
            ("16384,8192,2048,0/2048,0,0,0", 1.0),
            ("16384,8192,2048,2048/0,0,0,0", 1.0),
            ("16384,8192,0,2048/2048,0,0,0", SHARES[2]),
            ("16384,2048,8192,0/2048,0,0,0", SHARES[1]),
            ("0,16384,8192,2048/2048,0,0,0", SHARES[0]),
        ] {
            let ranks = packed(later).1.ranks();
            for view in View::all() {
                let turned = std::array::from_fn(|cell| ranks[view.real_cell(cell)]);
                assert_eq!(order.share(Bitboard::from_ranks(turned)), share, "{later}");
            }
        }
    }

    #[test]
    fn smaller_games_and_small_tiles_are_left_alone() {
        for board in ["0,8192,4096,2048/0,0,0,0", "16384,0,0,0/0,512,256,0"] {
            let (board, downgraded) = packed(board);
            assert_eq!(Order::of(board.ranks(), downgraded).share(downgraded), 1.0);
        }
    }
}

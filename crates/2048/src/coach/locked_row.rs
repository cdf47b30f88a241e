//! Four large tiles that fill an edge, and stay there while the other twelve cells build the next.

use crate::board::{Board, Size};
use crate::rules::Direction;
use crate::view::View;

/// The rank of 2048, the least that the smallest of a lasting row has.
const LASTING: u8 = 11;
/// The rank of 512.
const LARGE: u8 = 9;

/// Which of `Direction::ALL` leave the row where it is, if `board` has one.
///
/// A row is locked once there is a fifth tile of 512 or more. One that ends in 1024 counts too, unless
/// that tile will merge on into an 8192: after that there is room and time to put all right.
pub(super) fn keeping_moves(board: &Board) -> Option<[bool; 4]> {
    let ranks = board.ranks();
    let large = ranks.iter().filter(|&&rank| rank >= LARGE).count();
    (board.size() == Size::CLASSIC && large > 4).then_some(())?;
    let view = View::all().find(|view| {
        let seen: [u8; 16] = std::array::from_fn(|cell| ranks[view.real_cell(cell)]);
        let (row, free) = seen.split_at(4);
        row.is_sorted_by(|a, b| a < b)
            && (row[0] >= LASTING || row[0] + 1 == LASTING && row[2] > LASTING + 1)
            && free.iter().all(|&rank| rank < row[0].min(LASTING))
    })?;
    let row = |board: &Board| [0, 1, 2, 3].map(|cell| board.ranks()[view.real_cell(cell)]);
    Some(Direction::ALL.map(|way| board.slide(way).is_some_and(|it| row(&it.board) == row(board))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_sorted_row_that_will_last_is_locked() {
        for (rows, is_locked) in [
            ("1024,4096,8192,16384/512,0,0,0", true),
            ("1024,2048,8192,16384/512,0,0,0", true),
            ("2048,4096,8192,65536/1024,0,0,0", true),
            ("1024,2048,4096,16384/512,0,0,0", false),
            ("2048,4096,8192,16384/256,0,0,0", false),
            ("4096,2048,8192,16384/512,0,0,0", false),
            ("2048,4096,8192,16384/2048,0,0,0", false),
        ] {
            let found = keeping_moves(&format!("{rows}/0,0,0,0/0,0,0,2").parse().unwrap());
            assert_eq!(found, is_locked.then_some([true, false, true, true]), "{rows}");
        }
    }

    #[test]
    fn a_row_is_found_on_a_side_too() {
        let board = "0,0,0,16384/2,0,0,8192/0,0,0,4096/0,0,512,2048".parse().unwrap();
        assert_eq!(keeping_moves(&board), Some([true, true, false, true]));
    }
}

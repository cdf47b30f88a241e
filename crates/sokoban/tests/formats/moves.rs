//! Moves as text.

use tuibox_sokoban::{MovesError, parse_moves};

fn letters(text: &str) -> String {
    parse_moves(text).unwrap().iter().map(|direction| direction.letter()).collect()
}

#[test]
fn case_counts_groups_and_blanks_are_read() {
    assert_eq!(letters(""), "");
    assert_eq!(letters(" lU\r\n\tr\u{a0}D "), "lurd");
    assert_eq!(letters("2(2(l)u)1\n0r"), "llullurrrrrrrrrr");
    assert_eq!(letters("Solution (moves 2, pushes 1):\nrR"), "rr");
}

#[test]
fn the_first_bad_character_is_named() {
    let unexpected = |position, symbol| Err(MovesError::Unexpected { position, symbol });
    assert_eq!(parse_moves("l\u{3000}左x"), unexpected(3, '左'));
    assert_eq!(parse_moves("lu)"), unexpected(3, ')'));
    assert_eq!(parse_moves("9()"), unexpected(3, ')'));
    assert_eq!(parse_moves("0l"), unexpected(1, '0'));
    assert_eq!(parse_moves("Solution: [l]"), unexpected(11, '['));
    assert_eq!(parse_moves("l12"), Err(MovesError::Unfinished { position: 2 }));
    assert_eq!(parse_moves("l2(u"), Err(MovesError::Unfinished { position: 3 }));
}

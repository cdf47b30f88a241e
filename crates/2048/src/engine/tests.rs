//! The fast search against the plain rules.

use super::*;
use crate::game::{Game, Setup};

/// Boards from all through one game.
fn boards() -> Vec<Board> {
    let (mut engine, mut game) = (Engine::new(), Game::new(Setup::new("boards")));
    let mut boards = Vec::new();
    while let Some(way) = engine.choose(game.board(), FourChance::USUAL, Effort::Depth(1))
        && game.board().max_tile() < 4096
    {
        boards.push(*game.board());
        game.play(way);
    }
    boards.into_iter().step_by(97).collect()
}

/// Expectimax by its definition, with no cache and no packed slides.
fn plain_value(board: &Board, direction: Direction, depth: u8, four: f64) -> Option<f64> {
    let slide = board.slide(direction)?;
    if depth == 1 {
        let value = Network::on_demand()?.weights().value(Bitboard::downgraded_from(&slide.board)?);
        return Some(slide.points as f64 + f64::from(value));
    }
    let empty: Vec<_> = (0..16).filter(|&cell| slide.board.ranks()[cell] == 0).collect();
    let mut sum = 0.0;
    for &cell in &empty {
        for (rank, chance) in [(1, 1.0 - four), (2, four)] {
            let mut dealt = slide.board;
            dealt.ranks_mut()[cell] = rank;
            let replies = Direction::ALL.map(|way| plain_value(&dealt, way, depth - 1, four));
            sum += chance * replies.into_iter().flatten().fold(0.0, f64::max);
        }
    }
    Some(slide.points as f64 + sum / empty.len() as f64)
}

#[test]
fn a_search_to_a_depth_is_plain_expectimax() {
    let mut engine = Engine::new();
    let boards = boards();
    assert!(boards.len() > 5);
    for (board, percent) in boards.iter().zip([10, 0, 10, 100, 35].into_iter().cycle()) {
        for depth in 1..=3 {
            let analysis =
                engine.analyze(board, FourChance::new(percent).unwrap(), Effort::Depth(depth));
            for way in Direction::ALL {
                let expected = plain_value(board, way, depth, f64::from(percent) / 100.0);
                assert_eq!(analysis.value(way).is_some(), expected.is_some(), "{board} {way}");
                let error = analysis.value(way).unwrap_or(0.0) - expected.unwrap_or(0.0);
                assert!(error.abs() < 1.0, "{board} {way} at depth {depth} is off by {error}");
            }
        }
    }
}

#[test]
fn the_portable_path_agrees_to_the_bit() {
    let mut fast = Engine::new();
    let mut portable = Engine { instructions: Instructions::PORTABLE, ..Engine::new() };
    for board in boards() {
        for effort in [Effort::Depth(1), Effort::Depth(3), Effort::Positions(5_000)] {
            assert_eq!(
                fast.analyze(&board, FourChance::USUAL, effort),
                portable.analyze(&board, FourChance::USUAL, effort)
            );
        }
    }
}

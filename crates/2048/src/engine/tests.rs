//! The fast search against the plain rules.

use super::*;
use crate::Size;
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
            let analysis = engine.think(
                board,
                FourChance::new(percent).unwrap(),
                Effort::Depth(depth),
                Purpose::Compare,
            );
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
    let mut portable = Engine { searcher: Searcher::new(Instructions::PORTABLE), ..Engine::new() };
    let late = "16384,8192,1024,8/4096,2048,512,64/4,2,16,0/2,0,0,0".parse().unwrap();
    for board in boards().into_iter().chain([late]) {
        for effort in [Effort::Depth(1), Effort::Depth(3), Effort::Positions(5_000)] {
            assert_eq!(
                fast.analyze(&board, FourChance::USUAL, effort),
                portable.analyze(&board, FourChance::USUAL, effort)
            );
        }
    }
}

#[test]
fn packed_play_is_the_game_that_the_plain_rules_give() {
    let from = |board: &str| Setup::new(board).with_board(board.parse().unwrap());
    let setups = [
        Setup::new("usual"),
        Setup::new("fours").with_four_chance(FourChance::new(60).unwrap()),
        Setup::new("small").with_size(Size::new(3, 4).unwrap()),
        from("0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0"),
        // Into downgrading, up to the largest tile that packs, past it, and with no gap to close.
        from("8192,4096,2048,1024/64,128,256,512/32,16,8,8/0,0,0,2"),
        from("16384,16384,64,2/0,0,0,0/0,0,0,0/0,0,0,0"),
        from("32768,16384,8192,8192/2,4,8,16/0,0,0,0/0,0,0,0"),
        from("65536,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"),
        from("16384,8192,4096,2048/128,256,512,1024/64,32,16,8/0,2,2,4"),
        // Into the late network's part of the game.
        from("4096,2048,1024,512/0,0,256,256/0,0,0,2/0,0,0,0"),
    ];
    let state = |game: &Game| (*game.board(), game.score(), game.spawned(), game.played().to_vec());
    for (setup, instructions) in setups
        .iter()
        .flat_map(|setup| [(setup, Instructions::detect()), (setup, Instructions::PORTABLE)])
    {
        let mut engine = Engine { searcher: Searcher::new(instructions), ..Engine::new() };
        let (mut packed, mut plain) = (Game::new(setup.clone()), Game::new(setup.clone()));
        for moves in [0, 1, 63, 64, 100, 3_000] {
            let played = engine.play(&mut packed, Effort::Depth(1), moves);
            let step = |_| {
                let way = engine.choose(plain.board(), setup.four_chance(), Effort::Depth(1))?;
                plain.play(way).then_some(())
            };
            assert_eq!(played, (0..moves).map_while(step).count(), "{setup:?}");
            assert_eq!(state(&packed), state(&plain), "{setup:?}");
            assert_eq!((packed.undo(), state(&packed)), (plain.undo(), state(&plain)));
        }
    }
}

#[test]
fn a_row_of_large_tiles_is_kept_and_every_legal_move_has_a_value() {
    let board: Board = "16384,8192,4096,2048/32,64,128,1024/0,8,4,0/0,0,0,0".parse().unwrap();
    let analysis = Engine::new().analyze(&board, FourChance::USUAL, Effort::Positions(2_000));
    let [up, down, left, right] = Direction::ALL.map(|direction| analysis.value(direction));
    assert_eq!(up, None);
    assert!(0.0 < down.unwrap() && down < left && down < right, "{analysis:?}");
}

/// In how many of 60 games from `board` the top tile doubles, looking two moves ahead.
fn doublings(board: &str) -> usize {
    let (board, mut engine): (Board, _) = (board.parse().unwrap(), Engine::new());
    let doubles = |seed: &u32| {
        let mut game = Game::new(Setup::new(format!("row {seed}")).with_board(board));
        engine.play(&mut game, Effort::Depth(2), 300);
        game.board().max_tile() > board.max_tile()
    };
    (0..60).filter(doubles).count()
}

#[test]
fn the_last_512_before_32768_is_mostly_made() {
    // The network of the whole game manages about one in four.
    assert!(doublings("2048,4096,8192,16384/1024,512,0,0/0,0,0,0/0,0,2,2") > 30);
    assert!(doublings("16384,8192,1024,0/4096,2048,512,0/0,0,0,0/0,0,2,2") > 40);
}

#[test]
fn the_books_risks_are_what_play_comes_to() {
    let board: Board = "16384,8192,1024,256/4096,2048,512,128/0,2,4,16/0,0,2,4".parse().unwrap();
    let mut engine = Engine::new();
    let stated = engine.analyze(&board, FourChance::USUAL, Effort::Depth(1)).options()[0].1;
    let loss = |seed: u32| {
        let mut game = Game::new(Setup::new(format!("book {seed}")).with_board(board));
        let moves = engine.play(&mut game, Effort::Depth(2), 100);
        if moves < 100 { 0.5_f64.powf(moves as f64 / 230.0) } else { 0.0 }
    };
    let played = (0..1000).map(loss).sum::<f64>() / 1000.0;
    let stated = 1.0 - stated / f64::from(SAFE);
    assert!(stated > 0.05 && (stated - played).abs() < 0.03, "{stated} against {played}");
}

#[test]
fn the_book_serves_every_view_and_stage_but_only_the_usual_odds() {
    let best = |rows: &str, percent| {
        let (board, odds) = (rows.parse().unwrap(), FourChance::new(percent).unwrap());
        Engine::new().analyze(&board, odds, Effort::Depth(1)).options()[0].1
    };
    let first = "16384,4096,512,2/2048,1024,128,4/64,4,2,0/2,8,4,2";
    for same in [
        "2,4,8,2/0,2,4,64/4,128,1024,2048/2,512,4096,16384",
        "8192,2048,64,2/4096,1024,4,8/512,128,2,4/2,4,0,2",
        "65536,16384,1024,2/8192,2048,128,4/64,4,2,0/2,8,4,2",
    ] {
        assert_eq!(best(same, 10), best(first, 10), "{same}");
    }
    // At first sight the network knows nothing of the odds, and takes this board for far riskier.
    let risk = |percent| f64::from(SAFE) - best(first, percent);
    assert!(risk(11) > 2.0 * risk(10), "{} against {}", risk(11), risk(10));
}

#[test]
fn the_largest_tiles_are_merged_too() {
    for top in [32768, 65536] {
        let (second, third) = (top / 2, top / 4);
        assert_eq!(
            doublings(&format!("{top},{second},{third},{third}/2,0,0,0/0,0,0,0/0,0,0,2")),
            60
        );
    }
}

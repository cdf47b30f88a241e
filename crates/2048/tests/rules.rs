//! The rules, the tiles that a seed gives, and the history.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tuibox_2048::{Board, BoardError, Direction, FourChance, Game, Setup, Size};

fn board() -> impl Strategy<Value = Board> {
    let tile = prop::sample::select(vec!["0", "0", "2", "2", "4", "8", "65536", "131072"]);
    (2..=8_usize, 2..=8_usize)
        .prop_flat_map(move |(width, height)| {
            prop::collection::vec(prop::collection::vec(tile.clone(), width), height)
        })
        .prop_map(|rows| {
            rows.iter().map(|row| row.join(",")).collect::<Vec<_>>().join("/").parse().unwrap()
        })
}

/// Slides one line towards its start.
fn model_line(line: &[u64]) -> (Vec<u64>, u64) {
    let mut tiles = line.iter().copied().filter(|&tile| tile > 0).peekable();
    let (mut slid, mut points) = (Vec::new(), 0);
    while let Some(tile) = tiles.next() {
        let merged = tiles.next_if_eq(&tile).map(|_| 2 * tile);
        points += merged.unwrap_or(0);
        slid.push(merged.unwrap_or(tile));
    }
    slid.resize(line.len(), 0);
    (slid, points)
}

/// The board's lines, each starting at the wall that `direction` slides to.
fn lines(board: &Board, direction: Direction) -> Vec<Vec<u64>> {
    let (rows, size) = (board.rows(), board.size());
    let columns = (0..size.width()).map(|column| rows.iter().map(|row| row[column]).collect());
    let mut lines = if matches!(direction, Direction::Up | Direction::Down) {
        columns.collect()
    } else {
        rows.clone()
    };
    if matches!(direction, Direction::Down | Direction::Right) {
        lines.iter_mut().for_each(|line: &mut Vec<u64>| line.reverse());
    }
    lines
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(2014), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_slide_follows_the_model(board in board()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        for direction in Direction::ALL {
            let (expected, points): (Vec<_>, Vec<_>) = lines(&board, direction).iter().map(|line| model_line(line)).unzip();
            let moved = expected != lines(&board, direction);
            let slid = board.slide(direction).map(|slide| (lines(&slide.board, direction), slide.points));
            prop_assert_eq!(slid, moved.then(|| (expected, points.iter().sum())));
        }
    }

    #[test]
    fn history_gives_what_playing_straight_gives(seed: String, inputs in "([udlr]{0,90}<{0,70}>{0,20}){4}") {
        let setup = Setup::new(seed).with_size(Size::new(6, 5).unwrap());
        let mut game = Game::new(setup.clone());
        for input in inputs.chars() {
            match Direction::from_letter(input) {
                Some(direction) => drop(game.play(direction)),
                None if input == '<' => drop(game.undo()),
                None => drop(game.redo()),
            }
        }
        let mut straight = Game::new(setup);
        prop_assert!(game.played().iter().all(|&direction| straight.play(direction)));
        prop_assert_eq!((game.board(), game.score(), game.spawned()), (straight.board(), straight.score(), straight.spawned()));
    }
}

/// These were worked out apart from this crate, from the method in the manual. They may never change.
#[test]
fn seeds_give_the_promised_tiles() {
    let after = |setup: Setup| {
        let mut game = Game::new(setup);
        for letter in "ldru".repeat(10).chars() {
            game.play(Direction::from_letter(letter).unwrap());
        }
        game.board().to_string()
    };
    assert_eq!(
        Game::new(Setup::new("daily-2027-01-01")).board().to_string(),
        "2,0,0,0/0,0,2,0/0,0,0,0/0,0,0,0"
    );
    assert_eq!(after(Setup::new("推箱子")), "0,2,32,2/0,16,16,8/0,4,0,4/0,0,2,2");
    let odd = Setup::new("")
        .with_size(Size::new(5, 3).unwrap())
        .with_four_chance(FourChance::new(50).unwrap());
    assert_eq!(after(odd), "0,4,8,4,4/0,32,0,64,16/0,0,2,2,0");
}

#[test]
fn new_tiles_keep_to_the_odds_and_spread_evenly() {
    for (percent, fours) in [(0, 0..1), (10, 700..900), (50, 3850..4150), (100, 8000..8001)] {
        let setup = |seed: u32| {
            Setup::new(seed.to_string()).with_four_chance(FourChance::new(percent).unwrap())
        };
        let openings: Vec<Vec<u64>> =
            (0..4000).map(|seed| Game::new(setup(seed)).board().rows().concat()).collect();
        assert!(
            fours.contains(&openings.concat().iter().filter(|&&tile| tile == 4).count()),
            "{percent}%"
        );
        for cell in 0..16 {
            assert!((420..580).contains(&openings.iter().filter(|tiles| tiles[cell] > 0).count()));
        }
    }
}

#[test]
fn a_board_is_read_as_games_and_engines_print_it() {
    let board = "2,0,0,8/0,0,0,0/32,64,2,0/2048,128,8,4";
    let ruled = "| 2 |  |  | 8 |\n|  |  |  |  |\n| 32 | 64 | 2 |  |\n| 2048 | 128 | 8 | 4 |\n";
    let framed = format!("=========\n{}", ruled.replace('\n', "\n=========\n"));
    let tall = ruled.lines().map(|row| format!("| | | | |\n{row}\n| | | | |\n+---+---+\n"));
    for text in [
        "100300005610b732",
        "0x100300005610B732\r\n",
        "2 __ __ 8\n__ __ __ __\n32 64 2 __\n2048 128 8 4",
        "2 . . 8\n-------\n- - - -\n32 64 2 .\n2048 128 8 4",
        "[[2,null,null,8],[null,null,null,null],[32,64,2,null],[2048,128,8,4]]",
        "[[2.0,0.0,0.0,8.0],[0,0,0,0],[32,64,2,0],[2048.0,128,8,4]]",
        "|2 . . 8|\n|. . . .|\n|32 64 2 .|\n|2048 128 8 4|",
        ruled,
        &ruled.replacen('\n', "\n| --- | --- | --- | --- |\n", 1),
        &framed.replace('|', "│").replace('=', "─").replace('\n', "\r\n"),
        &format!("Slide with w a s d.\n{framed}Score 20  Best 20  Moves 3\n"),
        &String::from_iter(tall),
    ] {
        assert_eq!(text.parse::<Board>().map(|it| it.to_string()).as_deref(), Ok(board), "{text}");
    }
    for between in ["", "Score 4\n"] {
        let two = format!("{framed}{between}{framed}").parse::<Board>();
        assert_eq!(two, Err(BoardError::Several { count: 2 }));
    }
    assert!(format!("{ruled}2 2 4 4\n").parse::<Board>().is_err());
}

#[test]
fn a_bad_board_is_refused_with_its_place() {
    let error = |text: &str| text.parse::<Board>().unwrap_err();
    assert_eq!(error("2,2,2,2"), BoardError::Size { width: 4, height: 1 });
    assert_eq!(error("0,0,0/0,0/0,0,0"), BoardError::Ragged { row: 2, cells: 2, width: 3 });
    for tile in ["1", "6", "-2", "", "two", "2199023255552"] {
        assert_eq!(
            error(&format!("0,0,0/0,0,{tile}/0,0,0")),
            BoardError::Tile { row: 2, column: 3, text: tile.to_owned() }
        );
    }
}

#[test]
#[ignore = "needs TUIBOX_CORPUS"]
fn slides_agree_with_the_original_game() {
    let table =
        std::fs::read_to_string(std::env::var("TUIBOX_CORPUS").unwrap() + "/2048/slides.tsv")
            .unwrap();
    let rows: Vec<Vec<&str>> =
        table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert_eq!(rows.len(), 3000);
    for row in rows {
        let [side, before, direction, after, score, moved] = row[..] else { panic!("{row:?}") };
        let board = |cells: &str| -> Board {
            let cells: Vec<&str> = cells.split(',').collect();
            cells
                .chunks(side.parse().unwrap())
                .map(|row| row.join(","))
                .collect::<Vec<_>>()
                .join("/")
                .parse()
                .unwrap()
        };
        let direction =
            Direction::ALL.into_iter().find(|way| way.to_string() == direction).unwrap();
        let slid = board(before).slide(direction).map(|slide| (slide.board, slide.points));
        assert_eq!(slid, (moved == "1").then(|| (board(after), score.parse().unwrap())), "{row:?}");
    }
}

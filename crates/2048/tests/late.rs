//! The coach late in a game: forced wins, links, endgames and long reviews.

use std::ops::ControlFlow;

use tuibox_2048::{
    Advice, Board, Coach, Direction, Effort, Endgame, EndgameTable, FourChance, Game, Goal, Grade,
    ModelPlayer, Network, ReasonKind, Record, Review, Setup,
};

use Direction::{Down, Left, Right, Up};

const USUAL: FourChance = FourChance::USUAL;
const HINT: Effort = Effort::Positions(50_000);

fn advise(board: &Board) -> Advice {
    Coach::new().advise(board, USUAL, Goal::for_board(board), HINT)
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn table(name: &str) -> EndgameTable {
    EndgameTable::build(Endgame::from_name(name).unwrap(), |_| ControlFlow::Continue(())).unwrap()
}

fn review(record: &str, effort: Option<Effort>) -> Review {
    let record: Record = record.parse().unwrap();
    Coach::new().review(record.game(), None, effort, |_| ControlFlow::Continue(())).unwrap()
}

#[test]
fn a_forced_win_is_sure_at_every_stage_and_the_hints_make_it() {
    for top in [2048, 4096, 8192, 16384, 32768, 65536_u64] {
        let [a, b, c, d] = [2, 4, 8, 16].map(|part| top / part);
        let start = board(&format!("{top},{a},{b},{c}/2,4,{d},{d}/0,0,0,2/0,0,0,0"));
        let advice = advise(&start);
        assert_eq!((advice.goal().tile(), advice.options()[0]), (2 * top, (Right, 1.0)));
        assert!(
            advice.is_exact(Right) && !advice.is_exact(Down) && advice.chance(Down) < Some(1.0)
        );
        assert_eq!(advice.why_not(Down).unwrap().kind(), ReasonKind::MissesWin);
        let mut game = Game::new(Setup::new(top.to_string()).with_board(start));
        (0..5).for_each(|_| _ = game.play(advise(game.board()).best().unwrap()));
        assert_eq!(game.board().max_tile(), 2 * top);
    }
}

#[test]
fn a_win_that_is_thrown_away_is_a_blunder() {
    let review = review(include_str!("games/win-thrown-away.txt"), None);
    let (turn, point) = (&review.moves()[0], &review.turning_points()[0]);
    assert_eq!((turn.grade(), turn.best()), (Grade::Blunder, Right));
    assert_eq!((point.number, point.before, point.reason.kind()), (1, 1.0, ReasonKind::MissesWin));
}

#[test]
fn the_goal_is_the_next_link() {
    for (rows, goal) in [
        ("4096,2048,1024,512/0,0,0,0", 8192),
        ("8192,0,0,0/0,0,0,0", 1024),
        ("16384,8192,4096,2048/0,0,0,1024", 512),
        ("16384,8192,4096,2048/0,0,512,1024", 256),
        ("16384,8192,4096,2048/0,256,512,1024", 256),
        ("16384,8192,4096,2048/256,256,512,1024", 32768),
        ("32768,16384,8192,4096/0,0,0,2048", 1024),
        ("65536,32768,4096,1024/0,0,0,0", 512),
    ] {
        let advice = advise(&board(&format!("{rows}/2,0,4,0/0,0,0,0")));
        assert_eq!((advice.goal().tile(), advice.is_link()), (goal, goal <= 1024), "{rows}");
        assert!(!advice.is_rough() && advice.options()[0].1 > 0.2, "{rows}: {advice:?}");
    }
}

#[test]
fn chances_of_links_and_of_set_goals_are_those_of_the_model_player() {
    for (start, goal) in [
        ("16384,8192,4096,2048/2,4,8,64/0,0,0,2/0,0,0,0", 1024),
        ("16384,8192,4096,2048/2,4,512,1024/0,0,0,2/0,0,0,0", 32768),
        ("8192,4096,512,16/2,4,8,2/0,0,0,2/0,0,0,0", 16384),
        ("32768,16384,8192,4096/8,512,1024,2048/0,0,4,2/0,0,0,0", 65536),
    ] {
        let start = board(start);
        let (way, stated) =
            Coach::new().advise(&start, USUAL, Goal::new(goal).unwrap(), HINT).options()[0];
        let held = |board: &Board| {
            board.rows().concat().into_iter().filter(|&tile| tile >= goal).sum::<u64>()
        };
        let makes_goal = |seed: &u32| {
            let (mut game, player) = (
                Game::new(Setup::new(seed.to_string()).with_board(start)),
                ModelPlayer::new(&start).unwrap(),
            );
            game.play(way);
            while held(game.board()) == held(&start)
                && player.choose(game.board(), USUAL).is_some_and(|way| game.play(way))
            {
            }
            held(game.board()) > held(&start)
        };
        let played = (0..300).filter(makes_goal).count() as f64 / 300.0;
        assert!((stated - played).abs() < 0.1, "{start}: {stated} against {played}");
    }
}

#[test]
fn an_endgame_has_the_tables_verdict_with_or_without_the_table() {
    let (table, start) =
        (table("4-3-256"), board("16384,8192,4096,2048/128,256,512,1024/64,32,4,2/2,8,4,0"));
    let (estimate, exact) = (advise(&start), advise(&start).with_table(&table));
    for (way, chance) in [(Up, 0.86), (Right, 0.55)] {
        assert!((estimate.chance(way).unwrap() - chance).abs() < 0.02 && !estimate.is_exact(way));
        assert!(
            exact.chance(way) == table.chances(&start).unwrap().chance(way) && exact.is_exact(way)
        );
    }
    assert_eq!((estimate.best(), exact.best(), exact.is_exact(Down)), (Some(Up), Some(Up), false));

    let (mut hints, mut poor) = (0, 0);
    for seed in ["a", "b", "c", "d"] {
        let mut game = table.deal(seed);
        while let Some(chances) = table.chances(game.board()).filter(|it| it.best().is_some()) {
            let way = advise(game.board()).best().unwrap();
            hints += 1;
            poor += usize::from(chances.options()[0].1 - chances.chance(way).unwrap() >= 0.05);
            game.play(way);
        }
    }
    assert!(hints > 300 && poor <= 1, "{poor} of {hints}");
}

#[test]
fn a_long_review_has_turning_points_in_every_stage_and_says_how_it_was_lost() {
    let review = review(include_str!("games/long.txt"), Some(Effort::Depth(2)));
    let stages = review.stages().iter().map(|stage| (stage.tile, stage.is_made));
    assert_eq!(
        Vec::from_iter(stages),
        [(2048, true), (4096, true), (8192, true), (16384, true), (32768, false)]
    );
    for stage in review.stages() {
        assert!(stage.accuracy.is_some());
        assert!(
            review.turning_points().iter().any(|point| stage.moves.contains(&(point.number - 1)))
        );
    }
    assert!(review.fatal().unwrap().number > 14_800);
    let late = &review.course()[4_000..14_000];
    assert!(late.iter().any(|&chance| chance > 0.95) && late.iter().any(|&chance| chance < 0.8));

    // A table has Left at 0% for shifting a 32 that only happens to stand in its formation.
    let advice = advise(&review.moves()[1776].board);
    assert_eq!((advice.best(), advice.endgame()), (Some(Left), None));
}

#[test]
fn a_locked_row_is_put_to_the_engines_network_if_that_is_handed_in() {
    let files = ["/weights/4x4.net", "/../2048-weights/late.net", "/../2048-weights/late.book"];
    let [whole_game, late, book] =
        files.map(|name| std::fs::read(env!("CARGO_MANIFEST_DIR").to_owned() + name).unwrap());
    let network = Network::read_all(&whole_game[..], &late[..], &book[..]).unwrap();
    let helped = |board: &Board| {
        Coach::new().with_network(network.clone()).advise(
            board,
            USUAL,
            Goal::for_board(board),
            HINT,
        )
    };
    let locked = board("16384,8192,4096,2048/2,8,64,512/0,2,4,16/0,2,0,0");
    assert!(
        helped(&locked) != advise(&locked)
            && matches!(helped(&locked).best(), Some(Up | Left | Right))
    );
    let free = board("8192,1024,64,8/2,8,4,2/0,2,0,0/0,0,0,0");
    assert_eq!(helped(&free), advise(&free));
    assert!(Network::read_all(&whole_game[..999], &late[..], &book[..]).is_err());
    assert!(Network::read_all(&whole_game[..], &late[..], &late[..]).is_err());
}

#[test]
fn endgames_answer_to_players_names() {
    for (theirs, ours) in
        [("L3-128", "3-3-128"), ("442-256", "4-2-256"), ("l3_64", "3-3-64"), ("441-256", "4-3-256")]
    {
        assert_eq!(Endgame::from_name(theirs).unwrap().to_string(), ours);
    }
    assert!(
        Endgame::all().all(|endgame| Endgame::from_name(&endgame.to_string()) == Some(endgame))
    );
    assert_eq!(["L3-512", "444-256", "L3", ""].map(Endgame::from_name), [None; 4]);
}

#[test]
fn a_formation_on_the_way_is_no_endgame_for_the_coach() {
    let passing = board("16384,8192,4096,2048/16,32,128,512/16,2,2,0/2,4,0,0");
    assert_eq!(Endgame::of(&passing), Endgame::from_name("4-2-128"));
    assert_eq!((advise(&passing).endgame(), advise(&passing).goal().tile()), (None, 1024));
}

//! Hints, autoplay, reviews and the history, with each task run to its end on the spot.

use std::sync::Arc;

use super::*;

/// Up is blocked, Right is sound, and Down tears the large tiles from their edge.
const TIDY: &str = "1024,512,256,128/8,16,32,64/4,2,0,0/0,0,0,0";
const NEARLY_OVER: &str = "0,8,16/32,64,128/256,512,1024";

impl Player {
    pub(super) fn think(&mut self) -> &mut Self {
        let mut reports = Vec::new();
        if let Some(task) = self.driver.app.task() {
            task.run(&Arc::default(), |report| reports.push(report));
        }
        for report in reports {
            self.send(Event::Report(report));
        }
        self
    }

    fn moves(&self) -> usize {
        self.game().played().len()
    }

    fn assisted(&self) -> bool {
        self.model().twenty48.current.as_ref().unwrap().standing.assisted
    }
}

#[test]
fn plain_play_asks_nothing_of_the_engine() {
    let mut player = Home::new().seed("plain");
    assert!(player.keys("←↓→").wait(500).driver.app.task().is_none());
    assert!(!player.assisted());
}

#[test]
fn a_hint_compares_all_four_moves_until_the_board_changes() {
    let mut player = Home::new().board(TIDY);
    player
        .keys(" ")
        .sees("Thinking")
        .think()
        .sees("→ Right best")
        .sees("Down -")
        .sees("Up blocked")
        .sees("▶");
    player.keys(" ").misses("Right best").keys(" ").think().keys("→").misses("blocked");
    assert!(player.keys("u").driver.app.task().is_none());
    Home::new().in_chinese().board(TIDY).keys("\u{3000}").think().sees("右 最佳");
}

#[test]
fn only_a_hint_that_was_shown_marks_the_game_and_the_mark_is_kept() {
    let home = Home::new();
    let mut player = home.seed("marks");
    assert!(!player.keys(" ←↓").think().assisted());
    assert!(player.keys(" ").think().assisted());
    assert!(home.twenty48(GameOptions::default()).assisted());
}

#[test]
fn the_setting_shows_a_hint_after_every_move() {
    let home = Home::new();
    home.write("settings.toml", "version = 1\nhints_2048 = true\n");
    let mut player = home.seed("always");
    player.think().sees("best").keys("←↓").misses("as good").think().sees("as good");
    assert!(player.assisted());
}

#[test]
fn autoplay_keeps_its_pace_and_any_key_takes_over() {
    let mut player = Home::new().seed("auto");
    assert_eq!(player.keys("o").sees("5 moves/s").think().wait(199).moves(), 0);
    assert_eq!(player.wait(1).moves(), 1);
    assert_eq!(player.wait(5000).moves(), 1, "a slow engine is waited for");
    assert_eq!(player.think().moves(), 2);
    assert_eq!(player.keys("+++").sees("150 moves/s").think().wait(34).think().wait(34).moves(), 8);
    assert_eq!(player.think().keys("←").misses("Autoplay").wait(5000).moves(), 8);
    assert!(player.assisted() && player.driver.app.task().is_none());
    assert!(player.driver.app.wake_at().is_none());
}

#[test]
fn autoplay_goes_past_2048_and_stops_at_the_end() {
    let mut player = Home::new().board("1024,1024,4/8,16,32/64,128,256");
    player.keys("o++++");
    for _ in 0..20 {
        player.think().wait(200).misses("You made");
    }
    player.sees("Game over").misses("take over");
    assert!(player.driver.app.task().is_none());
}

#[test]
fn a_review_opens_on_the_worst_move_and_play_goes_on_in_a_copy() {
    let home = Home::new();
    let mut player = home.board(TIDY);
    player.keys("v").sees("no move to review").keys("↓").keys("v").sees("Reviewing").think();
    player.sees("Accuracy").sees("Move 1 of 1").sees("Played ↓ Down").sees("Better → Right");
    player.keys("→").sees("Last position").keys("↓").sees("Move 1 of 1");
    player.keys("⏎").sees("Playing on in a copy");
    assert_eq!((player.moves(), player.game().board().to_string()), (0, TIDY.to_owned()));
    assert_eq!(player.keys("u").moves(), 1, "the original is kept");
}

#[test]
fn a_copy_deals_the_same_tiles_and_earns_no_unassisted_score() {
    let mut player = Home::new().seed("copy");
    let board = *player.keys(&"←↓→↓".repeat(5)).game().board();
    player.keys("v").think().press(Key::End).keys("⏎");
    assert_eq!(*player.game().board(), board);
    assert_eq!(player.model().twenty48.current.as_ref().unwrap().result().unassisted_score, 0);
}

#[test]
fn a_replay_runs_to_the_end() {
    let mut player = Home::new().board(NEARLY_OVER);
    player.keys("←v").think().keys(" ").sees("Replay").wait(200).sees("Game over");
    assert!(player.misses("play on").driver.app.wake_at().is_none());
}

#[test]
fn a_game_is_exported_from_the_history_and_reviewed_elsewhere() {
    let home = Home::new();
    let mut player = home.seed("travel");
    while !player.game().board().is_over() {
        player.keys("←↓→↑");
    }
    let score = player.game().score();
    player.keys("⏎⇥↓↓↓↓⏎").sees("4x4: 1 played, 1 finished unaided").sees(&format!("Best {score}"));
    player.keys("xx").sees("Exported to");
    let files: Vec<_> = std::fs::read_dir(home.path("2048/exports")).unwrap().collect();
    let [Ok(file)] = &files[..] else { panic!("{files:?}") };

    let mut friend = Home::new().seed("other");
    friend
        .keys("⇥↓↓↓↓⏎")
        .sees("No game has been played")
        .keys("⏎nowhere⏎")
        .sees("no such file")
        .keys("⎋");
    friend.send(Event::Paste(format!("'{}'", file.path().display()))).keys("⏎").think();
    friend.sees("Accuracy").sees(&format!("Score {score}"));
}

#[test]
fn the_screens_survive_every_window_and_board() {
    let large = ["2,4,8,16,32,64,128,0"; 8].join("/");
    for board in [TIDY, "2,2,0/0,0,0/0,0,4", &large] {
        let mut player = Home::new().in_chinese().board(board);
        for keys in ["→↓ ", "v", "→→", "⎋⇥↓↓↓↓⏎"] {
            player.keys(keys).think();
            for columns in [0, 1, 5, 17, 24, 26, 45, 59, 60, 79, 200] {
                for rows in (0..26).chain([60]) {
                    assert!(player.resize(columns, rows).screen().lines().count() <= rows.into());
                }
            }
        }
    }
}

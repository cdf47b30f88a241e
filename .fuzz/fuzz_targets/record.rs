//! Any text gives a game of 2048 or an error, and what a game writes is read back.
#![no_main]

use libfuzzer_sys::fuzz_target;
use tuibox_2048::{Effort, Engine, Record};

fuzz_target!(|text: &str| {
    check(text);
    check(&format!("tuibox 2048 game 1\nseed: \"x\"\n{text}"));
});

fn check(text: &str) {
    let record = match text.parse::<Record>() {
        Ok(record) => record,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    let (mut game, copy) = (record.game().clone(), record.to_string().parse::<Record>().unwrap());
    assert_eq!((copy.game().setup(), copy.game().played()), (game.setup(), game.played()));
    assert_eq!(copy.assisted(), record.assisted());

    // Whatever position a file holds, the engine plays on from it.
    let played = Engine::new().play(&mut game, Effort::Depth(1), 3);
    assert!(played == 3 || game.board().is_over());
}

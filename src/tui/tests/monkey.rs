use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::painting::Glass;
use super::*;
use crate::tui::screen::Mouse;

fn event() -> impl Strategy<Value = Event> {
    let named =
        [Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Enter, Key::Esc, Key::Tab];
    let rare = [Key::Home, Key::End, Key::PageUp, Key::PageDown, Key::Backspace, Key::F(1)];
    prop_oneof![
        20 => prop::sample::select(named.to_vec()).prop_map(Event::Key),
        3 => prop::sample::select(rare.to_vec()).prop_map(Event::Key),
        6 => "[uyrnpovxcmbtfgi,.<>?/ 0-9箱]".prop_map(|text| Event::Key(Key::Char(text.chars().next().unwrap()))),
        1 => "[#@$. lurd\r\n\u{1b}]{0,30}".prop_map(Event::Paste),
        2 => (2..100_u16, 2..40_u16).prop_map(|(columns, rows)| Event::Resize(columns, rows)),
        1 => Just(Event::Tick),
        4 => (0..80_u16, 0..24_u16, 0..4_usize).prop_map(|(x, y, kind)| {
            let point = (x, y).into();
            Event::Mouse([Mouse::Press(point), Mouse::Release(point), Mouse::WheelUp, Mouse::WheelDown][kind])
        }),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_input_leaves_the_terminal_showing_the_frame(events in prop::collection::vec(event(), 150), chinese: bool) {
        let home = if chinese { Home::new().in_chinese() } else { Home::new() };
        let (mut glass, mut player) = (Glass::new(), home.menu());
        for event in events {
            player.send(event).wait(30);
            // The emulator is not a wide terminal.
            if player.model().look().charset == Charset::Wide {
                glass = Glass::new();
                player.screen();
            } else {
                glass.show(&player);
            }
        }
    }
}

#[test]
fn every_screen_survives_every_small_window() {
    let mut player = Home::new().in_chinese().menu();
    for keys in
        ["", "⏎", "↓↓↓⏎", "↑1", "⎋⎋?", "⎋↑↑↑⏎", "⇥", "⇥", "↓⏎↓⏎→→↓→↓→↑↑↑↑→↑←⏎", "⎋↓↓⏎←↓", "⇥"]
    {
        let before = player.keys(keys).screen();
        for columns in [0, 1, 2, 3, 5, 12, 23, 24, 25, 45, 47] {
            for rows in 0..14 {
                let screen = player.resize(columns, rows).screen();
                assert!(screen.lines().count() <= rows.into());
            }
        }
        assert_eq!(player.resize(80, 24).screen(), before);
    }
}

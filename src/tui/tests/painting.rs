use super::*;
use crate::tui::terminal::painter::Painter;

/// A terminal emulator that is shown each frame through the painter.
pub struct Glass {
    painter: Painter,
    parser: vt100::Parser,
}

impl Glass {
    pub fn new() -> Self {
        Self { painter: Painter::default(), parser: vt100::Parser::default() }
    }

    /// Paints the player's frame, checks that the terminal then shows it, and returns what was sent.
    pub fn show(&mut self, player: &Player) -> String {
        let frame = player.driver.app.frame();
        let [rows, columns] =
            [frame.area.height, frame.area.width].map(|cells| cells.try_into().unwrap());
        if self.parser.screen().size() != (rows, columns) {
            self.parser = vt100::Parser::new(rows, columns, 0);
        }
        let output = self.painter.paint(player.driver.app.draw(), player.model().look());
        self.parser.process(output.as_bytes());
        for position in frame.area.positions() {
            let (wanted, shown) =
                (&frame[position], self.parser.screen().cell(position.y, position.x).unwrap());
            if shown.is_wide_continuation() {
                continue;
            }
            let reversed = wanted.modifier.contains(ratatui::style::Modifier::REVERSED);
            assert_eq!(
                (shown.contents().trim(), shown.inverse()),
                (wanted.symbol().trim(), reversed),
                "at {position}"
            );
            if let ratatui::style::Color::Rgb(red, green, blue) = wanted.bg {
                assert_eq!(shown.bgcolor(), vt100::Color::Rgb(red, green, blue));
            }
        }
        output
    }
}

#[test]
fn an_unchanged_frame_sends_nothing() {
    let (mut glass, player) = (Glass::new(), Home::new().menu());
    assert_ne!(glass.show(&player), "");
    assert_eq!(glass.show(&player), "");
}

#[test]
fn every_tutorial_step_takes_under_2_kb() {
    let tutorial = tuibox_sokoban::Pack::built_in("tutorial").unwrap();
    for home in [Home::new(), Home::new().in_chinese()] {
        let (mut glass, mut player) = (Glass::new(), home.resume_sokoban());
        for entry in tutorial.entries() {
            glass.show(player.think());
            for direction in entry.solutions()[0].directions() {
                let output = glass.show(player.lurd(&direction.letter().to_string()));
                assert!(output.len() < 2000, "{} in {output:?}", output.len());
            }
            player.keys("⏎");
        }
    }
}

#[test]
fn each_depth_keeps_to_its_codes() {
    let codes = |depth| {
        let mut home = Home::new();
        home.environment.depth = depth;
        let (mut glass, mut player) = (Glass::new(), home.menu());
        ["⏎", "⏎", "⎋«2048»"].map(|keys| glass.show(player.keys(keys))).concat()
    };
    let colours = |output: &str| {
        let sequences =
            output.split("\x1b[").filter_map(|sequence| Some(sequence.split_once('m')?.0));
        let numbers = sequences
            .filter(|codes| codes.chars().all(|symbol| symbol == ';' || symbol.is_ascii_digit()));
        numbers
            .flat_map(|codes| codes.split(';'))
            .filter_map(|code| code.parse::<u8>().ok())
            .filter(|code| *code >= 30)
            .collect::<Vec<u8>>()
    };
    assert!(codes(Depth::True).contains("48;2;"));
    assert!(codes(Depth::Ansi256).contains("48;5;") && !codes(Depth::Ansi256).contains("48;2;"));
    let basic = colours(&codes(Depth::Ansi16));
    assert!(basic.contains(&43) && !basic.contains(&38) && !basic.contains(&48));
    assert_eq!(colours(&codes(Depth::Mono)), [0; 0]);
}

#[test]
fn control_characters_in_a_name_never_reach_the_terminal() {
    let home = Home::new();
    let file = home.write(
        if cfg!(unix) { "a\x1b]0;x\x07.xsb" } else { "a.xsb" },
        "; \x1b[31mred\u{9b}\n#####\n#@$.#\n#####",
    );
    let (mut glass, mut player) = (Glass::new(), home.sokoban(file, 1));
    for keys in ["", "⇥", "⇥", "⎋"] {
        let output = glass.show(player.keys(keys));
        assert!(!output.contains(['\x07', '\u{9b}']) && !output.contains("\x1b[31m"), "{output:?}");
    }
}

#[test]
fn the_costliest_steps_take_under_2_kb() {
    // Large squares, a first step that clears the announcement, goals uncovered and covered, a win.
    for column in ["@$.", "+$ ", "+* $", "@* ", "@*.$"] {
        for (width, key) in [(1, "↓"), (column.len(), "→")] {
            let wall = "#".repeat(width + 2);
            let rows = column
                .as_bytes()
                .chunks(width)
                .map(|row| format!("#{}#\n", str::from_utf8(row).unwrap()));
            let level = format!(
                "; A level with rather a long name\n{wall}\n{}{wall}",
                rows.collect::<String>()
            );
            let (mut glass, mut player) = (Glass::new(), Home::new().in_chinese().level(&level));
            glass.show(player.think());
            let output = glass.show(player.keys(key));
            assert_eq!(player.level().game().push_count(), 1);
            assert!(output.len() < 2000, "{} in {output:?}", output.len());
        }
    }
}

//! Boards in programs and data files: what is found, what is refused, and what is doubted.

use tuibox_sokoban::{Doubt, Format, ProblemKind, ReadError, Reading, Square};

use crate::{RAGGED, SMALL, boards, malformed, read, titles, try_read};

fn each_row(change: impl Fn(&str) -> String) -> String {
    RAGGED.lines().map(change).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_board_is_whole_in_every_kind_of_string() {
    let forms = [
        format!("level = \"\"\"{RAGGED}\"\"\""),
        format!("level = '''\n{RAGGED}'''"),
        format!("const level = `{RAGGED}`;"),
        format!("auto level = R\"(\n{RAGGED})\";"),
        format!("let level = r#\"{RAGGED}\"#;"),
        format!("var level = @\"{RAGGED}\";"),
        format!("return {{ [[\n{RAGGED}]] }}"),
        format!("Level fromString: '{RAGGED}'."),
        format!("level = \"{}\"", RAGGED.replace('\n', "|")),
        format!("level = \"{}\"", RAGGED.replace('\n', ";").replace(' ', "-") + "-"),
        "{\"rle\": \"2-4#|3#-@#|#2-$-#|#-*2-#|3#.2#|2-3#\"}".to_owned(),
        format!("<map>{}</map>", each_row(|row| format!("<row n='1'>{row}</row>"))),
        format!("<map><![CDATA[\n{RAGGED}\n]]></map>"),
        each_row(|row| format!("rows.add(\"{row}\");")),
    ];
    for text in forms {
        let pack = try_read(&text).unwrap_or_else(|error| panic!("{error}:\n{text}"));
        assert_eq!((boards(&pack), titles(&pack)), (vec![RAGGED.to_owned()], vec!["1"]), "{text}");
        assert_eq!(pack.entries()[0].problems(), [], "{text}");
    }
}

#[test]
fn a_board_with_a_row_that_cannot_be_read_is_not_cut_short() {
    let text = "rows [of a room] ######\n#@$ .#\n#    #\n######";
    assert_eq!(malformed(text), (1, ProblemKind::UnreadRow));
    let text = "['######', '#@$ .#', '#    #',\n'#    # a long remark', '######']";
    assert_eq!(malformed(text), (2, ProblemKind::UnreadRow));
}

#[test]
fn a_grid_takes_in_the_like_rows_above_its_first_wall() {
    let pack = read(".P.B.G\n......\n..W...\n......");
    assert_eq!(boards(&pack)[0].lines().nth(1), Some("# @ $ .#"));
}

#[test]
fn cells_may_be_written_as_fractions() {
    for text in [
        "[[1.0,1.0,1.0,1.0,1.0],[1.0,2.0,3.0,4.0,1.0],[1.0,1.0,1.0,1.0,1.0]]",
        "1.0 1.0 1.0 1.0 1.0\n1.0 2.0 3.0 4.0 1.0\n1.0 1.0 1.0 1.0 1.0",
    ] {
        assert_eq!(boards(&read(text)), [SMALL]);
        assert_eq!(boards(&read(format!("m = \n{text}"))), [SMALL]);
    }
}

#[test]
fn w_is_a_wall_in_run_length_form() {
    let pack = read("5W|Wpb.W|5W");
    assert_eq!((boards(&pack), pack.guessed_legend()), (vec![SMALL.to_owned()], None));
}

#[test]
fn each_title_is_on_its_own_level() {
    assert_eq!(titles(&read(include_str!("titled/escapes.json"))), ["第一关", "Café"]);
    let files = [
        include_str!("titled/name-after.json"),
        include_str!("titled/string-rows.json"),
        include_str!("titled/trailing-comment.c"),
    ];
    for text in files {
        assert_eq!(titles(&read(text)), ["One", "Two", "Three"]);
    }
    let rows = r"'#####', '#@$.#', '#####'";
    let source = format!(r"l = [{{name: 'Caf\u00e9 \ud83d\ude42', m: [{rows}]}}, {{m: [{rows}]}}]");
    assert_eq!(titles(&read(source)), ["Café 🙂", "2"]);
    let level = |name| format!("<p><m>{SMALL}</m><name>{name}</name></p>");
    assert_eq!(
        titles(&read(format!("<all>{}{}</all>", level("A &amp; B"), level("C")))),
        ["A & B", "C"]
    );
}

#[test]
fn what_is_not_read_is_refused_with_its_cause() {
    let cases = [
        (include_str!("refused/coordinate-lists.js"), ReadError::Coordinates { line: 3 }),
        (include_str!("refused/goals-listed-apart.js"), ReadError::Coordinates { line: 11 }),
        (include_str!("refused/two-layers.xml"), ReadError::Layers { line: 13 }),
    ];
    for (text, error) in cases {
        assert_eq!(try_read(text).err(), Some(error));
    }
}

#[test]
fn what_was_assumed_or_left_out_is_a_doubt() {
    assert_eq!(
        read(include_str!("students/player-in-header.level")).doubts(),
        [Doubt::PlayerPlaced]
    );
    let mixed = read("11111\n12341\n11111\n\nWWWWWWWWWWWW\nWuuvvvxxxxyW\nWWWWWWWWWWWW");
    assert_eq!(
        (boards(&mixed), mixed.doubts()),
        (vec![SMALL.to_owned()], &[Doubt::LeftOut(5)][..])
    );
}

#[test]
fn a_plain_grid_gives_ranked_readings_with_their_doubts() {
    let grid =
        |board: &str| Reading::of_grid(&board.lines().map(str::as_bytes).collect::<Vec<_>>());
    let either = "#######\n#@    #\n# $.$ #\n#  .  #\n#     #\n#######";
    let readings = grid(either);
    let disputed = [(2, 2), (2, 3), (2, 4), (3, 3)].map(|(row, column)| Square::new(row, column));
    for reading in &readings[..2] {
        assert_eq!(reading.doubts(), [Doubt::Tied(disputed.to_vec())]);
    }
    assert!(readings[..2].iter().any(|it| it.board().to_string() == either));
    assert!(readings[2..].iter().all(|it| it.doubts().contains(&Doubt::Outranked)));
    assert_eq!(grid("######\n#    #\n# $$ #\n#.  .#\n######")[0].doubts(), [Doubt::Unsound]);
    assert_eq!((grid(""), grid("abc\ndef\nghi")), (vec![], vec![]));
}

#[test]
fn an_empty_line_cuts_no_row_off_a_grid() {
    let rows = ["1,1,1,1,1,1", "1,2,0,0,0,1", "1,0,3,3,0,1", "1,4,0,0,4,1", "1,1,1,1,1,1"];
    let whole = boards(&read(rows.join("\n")));
    for (at, empty) in [1, 2, 3, 4].into_iter().flat_map(|at| ["", " ", ",,,,,"].map(|it| (at, it)))
    {
        let text = [&rows[..at], &[empty], &rows[at..]].concat().join("\n");
        assert_eq!(boards(&read(&text)), whole, "{text}");
    }
}

#[test]
fn notes_that_look_like_a_program_change_nothing() {
    let mut pack = read(format!("; One\n{SMALL}"));
    pack.set_notes("rooms = \"\"\"");
    for format in [Format::Xsb, Format::Sok] {
        let copy = read(pack.write(format).unwrap());
        assert_eq!((copy.notes(), titles(&copy)), (pack.notes(), vec!["One"]));
    }
}

#[test]
fn open_boards_in_xsb_stay_as_they_are() {
    let levels = ["#    #\n  @$.\n#    #", "#  $ #\n# @  #\n######", "#  . #\n# @  #\n######"];
    assert_eq!(boards(&read(levels.join("\n\n"))), levels);
}

#[test]
fn an_unfinished_level_that_a_program_wrote_keeps_its_symbols() {
    let pack =
        tuibox_sokoban::Pack::read(b":: saved\n\n#####\n#@*.#\n#####\n", &Default::default())
            .unwrap();
    assert_eq!(pack.entries()[0].draft().rows()[1], "#@*.#");
}

#[test]
fn one_unfinished_level_among_others_chooses_no_legend() {
    let text = b"#####\n#@*.#\n#####\n\n###\n#@#\n###\n";
    let pack = tuibox_sokoban::Pack::read(text, &Default::default()).unwrap();
    assert_eq!(pack.entries()[0].draft().rows()[1], "#@*.#");
}

#[test]
fn a_pack_with_a_playable_level_is_not_read_in_a_legend_that_suits_its_unfinished_ones() {
    let rows = ["#@$.#", "#@*.#", "#.*@#"];
    let pack = read(rows.map(|row| format!("#####\n{row}\n#####\n")).join("\n"));
    assert_eq!(Vec::from_iter(pack.entries().iter().map(|it| it.draft().rows()[1].clone())), rows);
}

#[test]
fn a_legend_never_names_a_control_character() {
    for symbol in ['\u{1b}', '\u{13}', '\u{202e}'] {
        let text = format!(
            "[1,1,1,1,1,1,1],\n[1,0,0,0,0,0,1],\n[1,0,7,{symbol},0,8,1],\n[1,0,0,0,0,0,1],\n[1,1,1,1,1,1,1]"
        );
        let message = try_read(text).unwrap_err().to_string();
        assert!(message.contains('\u{fffd}') && !message.contains(symbol), "{message:?}");
    }
}

#[test]
fn a_player_beside_the_grid_may_be_written_with_a_point() {
    let text = include_str!("students/player-apart.json");
    let pointed = text.replace("\"playerX\": 1,", "\"playerX\": 1.0,");
    assert_ne!(pointed, text);
    assert_eq!(boards(&read(pointed)), boards(&read(text)));
}

//! Seeded properties: what is written is read back, whatever the board and the text around it.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tuibox_sokoban::{Cell, Direction, Draft, Entry, Format, Game, Level, Pack, Solution, Square};

use crate::{boards, read, titles, try_read};

/// Pieces of text that mean something in one format or another.
const TRICKY: &[&str] = &[
    "#####",
    "#@$.#",
    "5#|#@$.#|5#",
    "lurd",
    "R",
    "12",
    "3 5 1",
    "11111",
    ";",
    "::",
    ">",
    "```",
    "[code]",
    "Title:",
    "Author: X",
    "Collection: Y",
    "Comment:",
    "Comment-End:",
    "Solution: R",
    "Solution",
    "Game: Hexoban",
    "Copyright: Z",
    "Level 1",
    "<L>",
    "<SokobanLevels>",
    "&amp;",
    "]]>",
    "\"",
    "'",
    "*/",
    "//",
    "\\",
    "{1,2,3}",
    "Legend: 10234",
    "-",
    "*",
    " ",
    "\n",
    "\r",
    "\x1b",
    "推",
    "word",
    "(",
    ")",
    "：",
];

fn text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        9 => prop::sample::select(TRICKY).prop_map(str::to_owned),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..4).prop_map(|pieces| pieces.concat())
}

fn notes() -> impl Strategy<Value = String> {
    prop::collection::vec(text(), 0..4).prop_map(|lines| lines.join("\n"))
}

/// A playable board. One that is not `walled` may be open, and may have floor all along a side.
fn draft(walled: bool) -> impl Strategy<Value = Draft> {
    let cell =
        prop_oneof![5 => Just(Cell::Floor), 2 => Just(Cell::Wall), 1 => Just(Cell::BoxOnGoal)];
    (5..12_usize, 3..9_usize, prop::collection::vec(cell, 99), any::<bool>()).prop_map(
        move |(width, height, cells, on_goal)| {
            let mut draft = Draft::new(width, height).unwrap();
            for (index, &cell) in cells.iter().enumerate().take(width * height) {
                let (row, column) = (index / width, index % width);
                let is_edge = row % (height - 1) == 0 || column % (width - 1) == 0;
                draft.set(
                    Square::new(row, column),
                    if walled && is_edge { Cell::Wall } else { cell },
                );
            }
            let pieces = match on_goal {
                true => [Cell::PlayerOnGoal, Cell::Box, Cell::Floor],
                false => [Cell::Player, Cell::Box, Cell::Goal],
            };
            (1..).zip(pieces).for_each(|(column, cell)| draft.set(Square::new(1, column), cell));
            draft
        },
    )
}

fn entry(walled: bool) -> impl Strategy<Value = Entry> {
    let walk = prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..300);
    let walks = prop::collection::vec((text(), walk), 0..3);
    (draft(walled), text(), text(), notes(), walks).prop_map(
        |(draft, title, author, notes, walks)| {
            let mut entry = Entry::new(draft);
            entry.set_title(&title);
            entry.set_author(&author);
            entry.set_notes(&notes);
            for (title, walk) in walks {
                let mut game = Game::new(Level::new(entry.draft()).unwrap());
                for direction in walk {
                    game.step(direction);
                }
                entry.add_solution(Solution::new(&game.moves()).with_title(&title));
            }
            entry
        },
    )
}

fn pack(walled: bool) -> impl Strategy<Value = Pack> {
    let entries = prop::collection::vec(entry(walled), 1..4);
    (entries, text(), text(), notes()).prop_map(|(entries, title, author, notes)| {
        let mut pack = Pack::new(entries);
        pack.set_title(&title);
        pack.set_author(&author);
        pack.set_notes(&notes);
        pack
    })
}

fn each<'a, T>(pack: &'a Pack, part: impl Fn(&'a Entry) -> T) -> Vec<T> {
    pack.entries().iter().map(part).collect()
}

fn walks(entry: &Entry) -> Vec<Vec<Direction>> {
    entry.solutions().iter().map(Solution::directions).collect()
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(0x50c0ba),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn text_formats_hold_everything(pack in pack(true)) {
        for format in [Format::Xsb, Format::Sok, Format::Rle] {
            let text = pack.write(format).unwrap();
            let copy = read(&text);
            prop_assert_eq!(boards(&copy), boards(&pack), "\n{}", text);
            prop_assert_eq!(titles(&copy), titles(&pack), "\n{}", text);
            prop_assert_eq!(each(&copy, Entry::author), each(&pack, Entry::author), "\n{}", text);
            prop_assert_eq!(each(&copy, Entry::notes), each(&pack, Entry::notes), "\n{}", text);
            prop_assert_eq!(each(&copy, walks), each(&pack, walks), "\n{}", text);
            prop_assert_eq!((copy.title(), copy.author()), (pack.title(), pack.author()), "\n{}", text);
            prop_assert_eq!(copy.notes(), pack.notes(), "\n{}", text);
        }
    }

    #[test]
    fn slc_holds_titles_and_authors(pack in pack(true)) {
        let copy = read(pack.write(Format::Slc).unwrap());
        prop_assert_eq!(boards(&copy), boards(&pack));
        prop_assert_eq!(titles(&copy), titles(&pack));
        prop_assert_eq!(each(&copy, Entry::author), each(&pack, Entry::author));
        prop_assert_eq!((copy.title(), copy.author()), (pack.title(), pack.author()));
        prop_assert_eq!(copy.notes(), pack.notes());
    }

    #[test]
    fn letters_and_arrays_hold_titles(pack in pack(true)) {
        for format in [Format::Letters, Format::Array] {
            let text = pack.write(format).unwrap();
            let copy = read(&text);
            prop_assert_eq!(boards(&copy), boards(&pack), "\n{}", text);
            let spaced = |entry: &Entry| entry.title().replace("* /", "*/");
            prop_assert_eq!(each(&copy, spaced), each(&pack, spaced), "\n{}", text);
        }
    }

    #[test]
    fn maps_hold_any_board_with_bare_goals(mut pack in pack(true)) {
        for entry in pack.entries_mut() {
            let bare = entry.draft().to_string().replace('*', " ").replace("+$ ", "@$.");
            entry.clear_solutions();
            entry.redraw(bare.parse().unwrap());
        }
        let copy = read(pack.write(Format::Maps).unwrap());
        prop_assert_eq!(boards(&copy), boards(&pack));
        for (name, title) in titles(&copy).iter().zip(titles(&pack)) {
            prop_assert!(name.ends_with(&title.replace(char::is_whitespace, "_")));
        }
    }

    #[test]
    fn an_open_board_stays_the_same_puzzle(draft in draft(false)) {
        let key = Level::new(&draft).unwrap().key();
        let pack = Pack::new([Entry::new(draft.clone()), Entry::new(draft)]);
        for &format in Format::ALL.iter().filter(|&&format| format != Format::Maps) {
            let text = pack.write(format).unwrap();
            let keys = each(&read(&text), |entry| entry.level().map(|level| level.key()));
            prop_assert_eq!(keys, [Some(key); 2], "\n{}", text);
        }
    }

    #[test]
    fn any_text_gives_a_clean_pack_or_an_error(lines in prop::collection::vec(text(), 0..24)) {
        if let Ok(pack) = try_read(lines.join("\n")) {
            prop_assert!(!pack.entries().is_empty());
            let shown = each(&pack, |entry| format!("{}{}", entry.title(), entry.notes())).concat();
            prop_assert!(!shown.contains(|symbol: char| symbol.is_control() && symbol != '\n'));
        }
    }
}

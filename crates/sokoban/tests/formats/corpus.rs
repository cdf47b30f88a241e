//! Real files from other people, against their index. `TUIBOX_CORPUS` names the folder.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use tuibox_sokoban::{Entry, Format, Pack};

use crate::{boards, read, titles, wins};

type Row = HashMap<String, String>;

fn folder() -> PathBuf {
    let corpus = std::env::var_os("TUIBOX_CORPUS").expect("TUIBOX_CORPUS is set");
    PathBuf::from(corpus).join("level-files")
}

fn indexed_files() -> Vec<(Row, Pack)> {
    let folder = folder();
    let index = fs::read_to_string(folder.join("INDEX.tsv")).unwrap();
    let cells = |line: &str| -> Vec<String> {
        line.split('\t').map(|cell| cell.replace(" (UNSURE)", "")).collect()
    };
    let mut lines = index.lines();
    let names = cells(lines.next().unwrap());
    let rows = lines.map(|line| names.iter().cloned().zip(cells(line)).collect::<Row>());
    rows.map(|row| (row.clone(), read(fs::read(folder.join(&row["file"])).unwrap()))).collect()
}

#[test]
#[ignore = "needs TUIBOX_CORPUS"]
fn every_file_matches_its_row_of_the_index() {
    let files = indexed_files();
    assert!(files.len() >= 28);
    let mut differences = Vec::new();
    for (row, pack) in &files {
        let entries = pack.entries();
        let drafts = || entries.iter().map(Entry::draft);
        let boxes = drafts().flat_map(|it| it.cells()).filter(|(_, cell)| cell.has_box()).count();
        // The index dropped the quotes of one title.
        let title = |entry: &Entry| match entry.has_title() {
            true => entry.title().replace('"', ""),
            false => "(none)".to_owned(),
        };
        let width = drafts().map(|draft| draft.width()).max().unwrap();
        let height = drafts().map(|draft| draft.height()).max().unwrap();
        let found = [
            ("levels", entries.len().to_string()),
            ("total_boxes", boxes.to_string()),
            ("first_title", title(&entries[0])),
            ("last_title", title(&entries[entries.len() - 1])),
            ("stored_solutions", entries.iter().flat_map(wins).count().to_string()),
            ("max_width_x_max_height", format!("{width}x{height}")),
        ];
        for (column, value) in found {
            if value != row[column] {
                differences.push(format!("{} {column}: {value}, not {}", row["file"], row[column]));
            }
        }
    }
    let decided = [
        // The index counts the indentation of a board.
        "mixed_variants.sok max_width_x_max_height: 19x14, not 20x14",
        // So it does here, and it ends level 2 at rows of floor that have walls below them.
        "jsoko_empty_rows_rle.sok max_width_x_max_height: 7x12, not 8x9",
    ];
    assert_eq!(differences, decided);
}

#[test]
#[ignore = "needs TUIBOX_CORPUS"]
fn only_the_known_levels_are_unplayable() {
    for (row, pack) in indexed_files() {
        let numbered = (1..).zip(pack.entries());
        let broken: Vec<usize> =
            numbered.filter(|(_, entry)| !entry.is_playable()).map(|(number, _)| number).collect();
        let expected = match row["file"].as_str() {
            "mixed_variants.sok" => (4..=10).collect(),
            "jsoko_parsing.sok" => vec![10],
            "sharpen.slc" => vec![133],
            "unbalanced_original.xsb" => (1..=20).filter(|n| ![1, 2, 12, 14].contains(n)).collect(),
            _ => Vec::new(),
        };
        assert_eq!(broken, expected, "{}", row["file"]);
    }
}

#[test]
#[ignore = "needs TUIBOX_CORPUS"]
fn every_file_survives_conversion() {
    let each = |pack: &Pack, part: fn(&Entry) -> String| -> Vec<String> {
        pack.entries().iter().map(part).collect()
    };
    for (row, pack) in indexed_files() {
        for &format in Format::ALL {
            let place = format!("{} as {format}", row["file"]);
            let holds_all = matches!(format, Format::Xsb | Format::Sok | Format::Rle);
            let Ok(text) = pack.write(format) else {
                let is_mixed = row["file"] == "mixed_variants.sok";
                assert!(format == Format::Maps || is_mixed && !holds_all, "{place}");
                continue;
            };
            let copy = read(&text);
            assert_eq!(boards(&copy), boards(&pack), "{place}");
            if format != Format::Maps {
                assert_eq!(titles(&copy), titles(&pack), "{place}");
            }
            if holds_all {
                let rest = |it: &Entry| format!("{:?} {:?} {}", wins(it), it.author(), it.notes());
                assert_eq!(each(&copy, rest), each(&pack, rest), "{place}");
                assert_eq!((copy.title(), copy.notes()), (pack.title(), pack.notes()), "{place}");
                assert_eq!(copy.write(format).unwrap(), text, "{place}");
            }
        }
    }
}

#[test]
#[ignore = "needs TUIBOX_CORPUS"]
fn every_file_takes_changes_in_place() {
    type Change = fn(&mut Pack);
    let changes: [(&str, Change); 7] = [
        ("nothing", |_| {}),
        ("board", |pack| _ = pack.entries_mut()[0].redraw(crate::RAGGED.parse().unwrap())),
        ("title", |pack| pack.entries_mut()[0].set_title("New")),
        ("author", |pack| pack.entries_mut()[0].set_author("Ann")),
        ("pack", |pack| pack.set_title("New")),
        ("add", crate::revise::add),
        ("reverse", |pack| {
            let entries = std::mem::replace(pack, pack.select([])).into_entries();
            entries.into_iter().rev().for_each(|entry| pack.push(entry));
        }),
    ];
    let mut refused = Vec::new();
    for (row, pack) in indexed_files() {
        let file = fs::read(folder().join(&row["file"])).unwrap();
        for (name, change) in changes {
            let mut pack = pack.clone();
            change(&mut pack);
            match pack.write_over(&file, &Default::default()) {
                Some(same) if name == "nothing" => assert!(same == file, "{}", row["file"]),
                Some(_) => {}
                None => refused.push(format!("{} {name}", row["file"])),
            }
        }
    }
    // The first would be read differently in another order, and the second has its own legend.
    let expected =
        ["mixed_variants.sok reverse", "pusher_x_walls.txt board", "pusher_x_walls.txt add"];
    assert_eq!(refused, expected);
}

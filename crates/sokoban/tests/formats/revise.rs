//! Changing a file in place.

use tuibox_sokoban::{
    Entry, Format, Metric, Pack, ReadOptions, Solution, Unfit, WriteReason, parse_moves,
};

use crate::{RAGGED, SMALL, read, wins};

const LONGER: &str = "######\n#@ $.#\n######";

fn revised(file: impl AsRef<[u8]>, change: impl FnOnce(&mut Pack)) -> Option<Vec<u8>> {
    let mut pack = read(&file);
    change(&mut pack);
    pack.write_over(file.as_ref(), &ReadOptions::default())
}

#[track_caller]
fn text(file: &str, change: impl FnOnce(&mut Pack)) -> String {
    String::from_utf8(revised(file, change).unwrap()).unwrap()
}

fn lengthen(index: usize) -> impl FnOnce(&mut Pack) {
    move |pack| _ = pack.entries_mut()[index].redraw(LONGER.parse().unwrap())
}

pub fn add(pack: &mut Pack) {
    let mut entry = Entry::new(LONGER.parse().unwrap());
    entry.set_title("New");
    pack.push(entry);
}

#[test]
fn only_the_changed_board_changes() {
    let file = |board| {
        format!(
            ":: hidden\n;;; My  notes\n\n\n; One\n{RAGGED}\nsolution:  l2d\n\n\n\
             ; Broken\n5#|#@$.#|5(#\n\n; Three\n{board}\n   Author:Ann\n; the end"
        )
    };
    assert!(!read(file(SMALL)).entries()[1].is_playable());
    assert_eq!(text(&file(SMALL), |_| {}), file(SMALL));
    assert_eq!(text(&file(SMALL), lengthen(2)), file(LONGER));
}

#[test]
fn levels_move_with_their_text() {
    let (one, broken) = (format!("; One\n{SMALL}\nA note\n\n"), "; Broken\n5#|#@$.#|5(#");
    let swapped = text(&format!("{one}{broken}"), |pack| *pack = pack.select([1, 0, 0]));
    assert_eq!(swapped, format!("{broken}\n\n{one}{one}"));
}

#[test]
fn names_are_mended_where_they_stand() {
    let file = format!(":: stamp\nSet:  Old\n\n{SMALL}\nTITLE: One\nAuthor: Ann\n");
    let mended = text(&file, |pack| {
        pack.set_title("推箱子");
        pack.set_author("Bo");
        pack.entries_mut()[0].set_title("Uno");
        pack.entries_mut()[0].set_author("");
    });
    assert_eq!(mended, format!(":: stamp\nAuthor: Bo\nSet:  推箱子\n\n{SMALL}\nTITLE: Uno\n"));
}

#[test]
fn a_new_level_follows_the_manner_of_the_file() {
    let file = format!("{SMALL}\n; One\n\n{RAGGED}\n; Two\n");
    assert_eq!(text(&file, add), format!("{file}\n{LONGER}\n; New\n"));
    let file = format!("One\n\n{SMALL}");
    assert_eq!(text(&file, add), format!("{file}\n\nNew\n\n{LONGER}\n"));
}

#[test]
fn encodings_and_line_ends_stay() {
    let file = |title: &str, board| format!("; {title}\n{board}\n").replace('\n', "\r\n");
    let gbk = |text: String| encoding_rs::GBK.encode(&text).0.into_owned();
    let utf16 = |text: String| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect()
    };
    for encode in [gbk, utf16] as [fn(String) -> Vec<u8>; 2] {
        let changed = revised(encode(file("第一关", SMALL)), |pack| {
            pack.entries_mut()[0].set_title("推箱子");
            lengthen(0)(pack);
        });
        assert_eq!(changed, Some(encode(file("推箱子", LONGER))));
    }
    let latin = [b"; Caf\xe9\n", SMALL.as_bytes()].concat();
    assert_eq!(revised(latin, |pack| pack.set_title("推箱子")), None);
}

#[test]
fn xml_keeps_what_we_do_not_read() {
    let file = "<?xml version='1.0' encoding='ISO-8859-1'?>\n<SokobanLevels>\n<Title>Old</Title>\n\
                <Email>a@b</Email>\n<LevelCollection>\n<Level Id='One'>\n<L>#####</L>\n\
                <L>#@$.#</L>\n<L>#####</L>\n</Level>\n<!-- kept -->\n</LevelCollection>\n</SokobanLevels>";
    let changed = text(file, |pack| {
        pack.set_title("箱");
        add(pack);
    });
    for part in ["<Title>&#31665;</Title>\n<Email>", "<Level Id='One'>", "Id=\"New\"", "<!-- kept"]
    {
        assert!(changed.contains(part), "{part} is not in {changed}");
    }
}

#[test]
fn every_format_takes_a_change_and_a_program_is_left_alone() {
    for &format in Format::ALL {
        let file = read(format!("; One\n{SMALL}")).write(format).unwrap();
        let changed = read(text(&file, add));
        assert_eq!((changed.entries().len(), changed.format()), (2, read(&file).format()));
    }
    let program = "int a[3][5] = {{1,1,1,1,1},\n{1,2,3,4,1},\n{1,1,1,1,1}};\nint main() {}";
    assert_eq!(revised(program, add), None);
}

#[test]
fn what_a_format_would_lose_is_named() {
    let pack = read(format!("; Two words\n{SMALL}\nSolution: R"));
    assert_eq!(pack.write_whole(Format::Maps), Err(Unfit::Title(Some(0))));
    assert_eq!(pack.write_whole(Format::Slc), Err(Unfit::Notes(Some(0))));
    assert_eq!(pack.write_whole(Format::Sok).ok(), pack.write(Format::Sok).ok());
    let refusal = Unfit::Board(0, WriteReason::BoxOnGoal);
    assert_eq!(read(RAGGED).write_whole(Format::Maps), Err(refusal));
}

#[test]
fn solutions_turn_with_the_board() {
    let mut entry = read(format!("{SMALL}\nSolution: R")).entries()[0].clone();
    assert_eq!(entry.redraw("###\n#@#\n#$#\n#.#\n###".parse().unwrap()), 0);
    assert_eq!(wins(&entry), ["D"]);
}

#[test]
fn a_changed_board_takes_away_the_claim_to_be_shortest() {
    let round = "######\n#    #\n# @$ #\n#  #.#\n######";
    let mut entry = Entry::new(round.parse().unwrap());
    let replay = entry.level().unwrap().replay(parse_moves("RurD").unwrap()).unwrap();
    entry.add_solution(Solution::found(replay.moves(), Some(Metric::Moves)));
    entry.redraw(round.parse().unwrap());
    assert!(entry.solutions()[0].claims_fewest(Metric::Moves));
    assert_eq!(entry.redraw(round.replace("#  #.#", "#   .#").parse().unwrap()), 0);
    assert_eq!(wins(&entry), ["RurD"]);
    assert!(!entry.solutions()[0].claims_fewest(Metric::Moves));
}

#[test]
fn a_title_can_be_taken_away() {
    let file = format!("{SMALL}\nTitle: One\n\n{LONGER}\nTitle: Two\n");
    let changed = text(&file, |pack| {
        pack.entries_mut()[1].set_title("");
        assert_eq!(pack.entries()[1].title(), "2");
    });
    assert_eq!(changed, format!("{SMALL}\nTitle: One\n\n{LONGER}\nTitle: 2\n"));
}

#[test]
fn levels_without_titles_can_change_places() {
    let swapped = text(&format!("{SMALL}\n\n{LONGER}\n"), |pack| *pack = pack.select([1, 0]));
    assert_eq!(swapped.trim_end(), format!("{LONGER}\n\n{SMALL}"));
}

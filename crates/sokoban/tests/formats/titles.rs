//! The conventions for titles, authors and notes.

use tuibox_sokoban::{Entry, Format, Pack};

use crate::{SMALL, read, titles, wins};

/// Reads text in which each `%` is a board.
fn layout(text: &str) -> Pack {
    read(text.replace('%', SMALL))
}

#[test]
fn every_convention_gives_the_same_titles() {
    let layouts = [
        "; One\n\n%\n\n; Two\n\n%",
        "; One\n%\n; Two\n%",
        "; One\n%\n; Two\n%\n; The end",
        "; Set\n; about the set\n; One\n\n%\n\n; Two\n; Author: A\n%\n\n; The end",
        "One\n\n%\n\nTwo\n\n%",
        "One\n%\n~\nTwo\n%\n~",
        "One\n%\nTwo\n%",
        "One\nAuthor: A\n%\n\nTwo\nAuthor: B\n%",
        "%\n; One\n\n%\n; Two",
        "%\n\n; One\n\n%\n\n; Two\n",
        "; Set\n\n; about the set\n\n%\n; One\n; Copyright: A\n\n%\n; Two\n; Copyright: B",
        "Title: Set\n\n%\nTitle: One\n\n%\nAuthor: A\ntitle:Two",
        "Title: Set\n%\nTitle: One\n%\nTitle: Two",
        ";Level 1\n%\nTitle: One\n\n;Level 2\n%\n\nTITLE： Two",
        "Title: One\n%\n\nTitle: Two\n%",
        "Title: Set\n\nTitle: One\nAuthor: A\n\n%\n\nTitle: Two\nAuthor: B\n\n%",
        "; about\n\n;title: One\n;optimal: 1\n%\n\n;title: Two\n;optimal: 1\n%",
        "%\nComment:\nTitle: No\nComment-End:\nTitle: One\n\n%\nSolution: R\nTitle: Two",
        ":: header ::\n\n; -----\n; One\n; -----\n%\n\n; -----\n; Two\n; -----\n%",
    ];
    for text in layouts {
        assert_eq!(titles(&layout(text)), ["One", "Two"], "\n{text}");
    }
}

#[test]
fn numbers_are_labels() {
    assert_eq!(titles(&layout("; 0\n%\n\n; 1\n%\n\n%")), ["0", "1", "3"]);
    assert_eq!(titles(&layout("; Set\n\n%\n\n; 1\n\n%\n\n; 2")), ["1", "2"]);
    let pack = layout("Level 1\n'Duh!'\n%\n\nLevel 37a\n%");
    assert_eq!(titles(&pack), ["Level 1 'Duh!'", "Level 37a"]);
    assert_eq!(titles(&layout("; 7\n; a hard one\n%")), ["7"]);
}

#[test]
fn titles_may_look_like_rows_or_moves() {
    for title in ["#50 (3)", "### 12 ###", "Dull", "Bob", "3D", "12.", "#1", "# Level 2", "??"] {
        for gap in ["\n", "\n\n"] {
            let pack = layout(&format!("First\n%\n\n{title}{gap}%"));
            assert_eq!(titles(&pack), ["First", title]);
            assert_eq!(pack.entries()[1].draft().to_string(), SMALL, "{title}");
        }
    }
    assert_eq!(wins(&layout("%\n\nR\n\n%").entries()[0]), ["R"]);
}

#[test]
fn the_header_describes_the_pack() {
    let pack = layout("Collection: Set\nAuthor: A\nDate: today\n\nEnjoy.\n\n; 1\n%\nAuthor: B");
    assert_eq!((pack.title(), pack.author()), (Some("Set"), Some("A")));
    assert_eq!(pack.notes(), "Date: today\n\nEnjoy.");
    assert_eq!(pack.entries()[0].author(), Some("B"));
    let pack = layout("; Set\n\n; Copyright: A\n;\n; 1\n\n%");
    assert_eq!((pack.title(), pack.author()), (Some("Set"), Some("A")));
}

#[test]
fn notes_stay_with_their_level() {
    let pack =
        layout("%\nTitle: A\nTip: Push.\nSolution: R\nTip-zh: 推：右\n\n%\nTitle: B\nTip: Go.");
    let [first, second] = pack.entries() else { panic!("two levels") };
    assert_eq!((first.note("tip"), first.note("Tip-zh")), (Some("Push."), Some("推：右")));
    assert_eq!((second.notes(), second.note("Title")), ("Tip: Go.", Some("B")));
}

#[test]
fn control_characters_never_come_out() {
    let nasty = "a\x1b[2J\x07\u{9b}\u{202e}\tb";
    let pack =
        layout(&format!("Collection: {nasty}\n{nasty}\n\n%\nTitle: {nasty}\nAuthor: {nasty}"));
    let entry = &pack.entries()[0];
    let texts = [pack.title(), Some(entry.title()), entry.author(), Some(pack.notes())];
    assert_eq!(texts, [Some("a[2J b"); 4]);
}

#[test]
fn a_selection_keeps_its_titles() {
    let pack = layout("%\n\n%\n\n%").select([2, 9]);
    assert_eq!(titles(&read(pack.write(Format::Xsb).unwrap())), ["3"]);
    let mut pack = Pack::new(pack.into_entries());
    pack.push(Entry::new(SMALL.parse().unwrap()));
    assert_eq!(titles(&pack), ["1", "2"]);
}

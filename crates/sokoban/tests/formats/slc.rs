//! The XML format.

use tuibox_sokoban::{ProblemKind, ReadError};

use crate::{SMALL, boards, problems, read, titles, try_read};

fn level(id: &str) -> String {
    format!("<Level Id=\"{id}\" Width=\"99\">\n<L>#####</L><L>#@$.#</L><L>#####</L>\n</Level>\n")
}

fn document(head: &str, levels: &str) -> String {
    format!(
        "{head}<SokobanLevels><Title>A &amp; B</Title><Description>\nMail <a@b.example> & ask\n\
         </Description><Url>u</Url>\n<LevelCollection Copyright='Me'>\n{levels}\
         </LevelCollection></SokobanLevels>"
    )
}

#[test]
fn titles_authors_and_notes_are_read() {
    let pack = read(document("", &(level("&lt;1&#233;&gt;") + &level("Q & A"))));
    assert_eq!((pack.title(), pack.author()), (Some("A & B"), Some("Me")));
    assert_eq!(pack.notes(), "Mail <a@b.example> & ask\nUrl: u");
    assert_eq!(titles(&pack), ["<1é>", "Q & A"]);
    assert_eq!(boards(&pack), [SMALL; 2]);
    assert_eq!(pack.entries()[1].line(), 8);
}

#[test]
fn empty_rows_and_stray_symbols_are_floor() {
    let rows = "<Level><L>|#</L><L/><L>#####</L><L><![CDATA[#@$.#]]></L><L>#####</L></Level>";
    let pack = read(document("", rows));
    assert_eq!(boards(&pack), [format!(" #\n\n{SMALL}")]);
    assert_eq!(problems(&pack.entries()[0]), [(5, ProblemKind::StraySymbol('|'))]);
}

#[test]
fn no_entity_is_expanded() {
    let head = "<!DOCTYPE SokobanLevels SYSTEM \"levels.dtd\" [<!ENTITY a \"inside\">\
                <!ENTITY b \"&a;&a;\"><!ENTITY c SYSTEM \"other.txt\">]>";
    let pack = read(document(head, &level("&a;&b;&c;&#27;")));
    assert_eq!(titles(&pack), ["&a;&b;&c;"]);
}

#[test]
fn the_declaration_names_the_encoding() {
    let head = "<?xml version=\"1.0\" encoding=\"ISO-8859-2\"?>\n";
    let text = document(head, &level("Łódź"));
    assert_eq!(titles(&read(encoding_rs::ISO_8859_2.encode(&text).0)), ["Łódź"]);
    assert_eq!(titles(&read(text.replace("8859-2", "8859-1"))), ["Łódź"]);
}

#[test]
fn a_file_that_breaks_off_keeps_its_first_levels() {
    let text = document("", &(level("1") + &level("2")));
    for lost in ["</L>\n</Level>", "L>\n</Level>", "=\"99\""] {
        let pack = read(&text[..text.rfind(lost).unwrap()]);
        assert!(pack.entries()[0].is_playable());
        assert!(matches!(problems(&pack.entries()[1])[..], [(8 | 9, ProblemKind::CutShort)]));
    }
    assert_eq!(try_read("<SokobanLevels>\n<Tit").err(), Some(ReadError::Xml { line: 2 }));
}

#[test]
fn deep_nesting_needs_no_stack() {
    assert_eq!(boards(&read(document("", &("<a>".repeat(200_000) + &level("1"))))), [SMALL]);
}

#[test]
fn xml_may_stand_in_a_post_and_a_post_may_mention_xml() {
    let post = format!("Here it is:\n```xml\n{}\n```", document("", &level("1")));
    assert_eq!(boards(&read(post)), [SMALL]);
    assert_eq!(boards(&read(format!("<LevelCollection> was its old home\n\n{SMALL}"))), [SMALL]);
}

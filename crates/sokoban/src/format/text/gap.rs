//! The text between two boards or move lists, and what its lines can mean.

use std::ops::Range;

use super::row::without_fence;
use crate::format::lines::Lines;
use crate::pack::plain;

/// Keys whose lines are never titles.
const FIELDS: [&str; 24] = [
    "author",
    "authors",
    "作者",
    "boxes",
    "collection",
    "comment",
    "copyright",
    "date",
    "date created",
    "date of last change",
    "description",
    "difficulty",
    "e-mail",
    "email",
    "game",
    "homepage",
    "id",
    "optimal",
    "set",
    "solution",
    "source",
    "url",
    "view",
    "web site",
];

pub(super) const TITLE: &[&str] = &["title", "标题"];
pub(super) const AUTHOR: &[&str] = &["author", "authors", "作者"];

/// A line of a gap.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Note<'a> {
    /// Without its `;` and outer blanks.
    pub text: &'a str,
    pub semicolon: bool,
    /// Inside a comment block, where nothing has a meaning.
    pub in_comment: bool,
    /// Its number in the file; 0 if that does not matter.
    pub line: usize,
}

impl<'a> Note<'a> {
    pub fn new(line: &'a str) -> Self {
        let line = line.trim();
        let text = line.trim_start_matches(';').trim_start();
        Self { text, semicolon: line.starts_with(';'), in_comment: false, line: 0 }
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty() && !self.semicolon && !self.in_comment
    }

    /// The value, if the line has one of `keys`.
    pub fn value(&self, keys: &[&str]) -> Option<&'a str> {
        keys.iter().find_map(|key| plain::value_of(self.text, key)).filter(|_| !self.in_comment)
    }

    /// Whether the line could name a level or a move list.
    pub fn could_be_title(&self) -> bool {
        let is_rule = self.text.chars().all(|it| it.is_ascii_punctuation() || it == ' ');
        let is_rule = is_rule && !self.text.contains(['?', '!']);
        !self.in_comment && !is_rule && !self.is_field()
    }

    pub fn is_field(&self) -> bool {
        self.value(&FIELDS).or(self.value(TITLE)).is_some()
    }

    /// The number in `12`, `12 'Name'`, `Level 12b`, `Maze: 12` and their like.
    pub fn label_number(&self) -> Option<u32> {
        let words = ["level", "maze", "puzzle", "stage", "screen", "第"];
        let worded = words.iter().find_map(|word| plain::after_prefix(self.text, word));
        let text = worded.unwrap_or(self.text).trim_start_matches([' ', ':', '#']);
        let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
        let is_label = worded.is_some() || rest.is_empty() || rest.trim().starts_with(['\'', '"']);
        text[..text.len() - rest.len()].parse().ok().filter(|_| is_label && !self.in_comment)
    }
}

/// The lines of a gap, with no two blank ones in a row.
pub(super) fn notes(mut lines: Lines<'_>) -> Vec<Note<'_>> {
    let mut notes: Vec<Note<'_>> = Vec::new();
    while let Some(line) = lines.next() {
        let note = Note { line: line.number, ..Note::new(line.text) };
        let commented = |text| Note { text, semicolon: false, in_comment: true, ..note };
        let repeats_blank = note.is_blank() && notes.last().is_some_and(Note::is_blank);
        if let Some(text) = opened_comment(line.text) {
            notes.extend((!text.is_empty()).then(|| commented(text)));
            if let Some(end) = comment_end(line.text, &lines) {
                let inside = lines.until(&end).filter(|line| !closes_comment(line.text));
                notes.extend(inside.map(|line| {
                    let text = line.text.trim();
                    commented(text.strip_prefix(';').unwrap_or(text))
                }));
                lines = end;
            }
        } else if !is_hidden(line.text) && !repeats_blank {
            notes.push(note);
        }
    }
    notes
}

/// The last run of lines that are not blank.
pub(super) fn last_paragraph(notes: &[Note<'_>]) -> Range<usize> {
    let end = notes.iter().rposition(|note| !note.is_blank()).map_or(0, |last| last + 1);
    notes[..end].iter().rposition(Note::is_blank).map_or(0, |blank| blank + 1)..end
}

/// The .sok header, and the fences of forums and chats.
pub(super) fn is_hidden(line: &str) -> bool {
    let line = line.trim_start();
    let is_fence = line.starts_with("```") || line.starts_with("~~~");
    line.starts_with("::") || is_fence || !line.is_empty() && without_fence(line).is_empty()
}

/// The text behind `Comment:`.
pub(super) fn opened_comment(line: &str) -> Option<&str> {
    Some(plain::after_prefix(line.trim_start(), "comment:")?.trim())
}

pub(super) fn closes_comment(line: &str) -> bool {
    let rest = plain::after_prefix(line.trim_start(), "comment").unwrap_or_default();
    let rest = plain::after_prefix(rest.trim_start_matches(['-', '_', ' ']), "end");
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(':'))
}

/// The end of the block that `line` opens. With no closer ahead of the next opener, it is none.
pub(super) fn comment_end<'a>(line: &str, following: &Lines<'a>) -> Option<Lines<'a>> {
    opened_comment(line)?;
    let mut ahead = following.clone();
    let stop = ahead.find(|it| closes_comment(it.text) || opened_comment(it.text).is_some())?;
    closes_comment(stop.text).then_some(ahead)
}

/// Whether a line is the kind of title that programs give to moves.
pub(super) fn announces_moves(line: &str) -> bool {
    let words = ["solution", "best solution", "savegame", "saved game", "snapshot", "答案", "解法"];
    words.iter().any(|word| plain::after_prefix(Note::new(line).text, word).is_some())
}

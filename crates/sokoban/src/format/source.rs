//! Just enough of C and its relatives to find the levels in pasted source code.

use super::lines::LineCounter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A name or a number.
    Word(&'a str),
    /// What stands between quotes, escapes and all.
    Quoted(&'a str),
    /// What a comment says.
    Comment(&'a str),
    Mark(char),
}

/// The tokens of `text`, each with its line.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let mut lines = LineCounter::new(text);
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '>');
        let line = lines.line_at(text.len() - rest.len());
        let token;
        (token, rest) = split_token(rest)?;
        Some((line, token))
    })
}

fn split_token(text: &str) -> Option<(Token<'_>, &str)> {
    let is_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let first = text.chars().next()?;
    let after_first = &text[first.len_utf8()..];
    Some(if let Some(body) = text.strip_prefix("//") {
        let (comment, rest) = body.split_at(body.find(['\n', '\r']).unwrap_or(body.len()));
        (Token::Comment(comment), rest)
    } else if let Some(body) = text.strip_prefix("/*") {
        let (comment, rest) = body.split_once("*/").unwrap_or((body, ""));
        (Token::Comment(comment), rest)
    } else if first == '#' && after_first.starts_with(|it: char| it == ' ' || !it.is_ascii()) {
        let (comment, rest) =
            after_first.split_at(after_first.find(['\n', '\r']).unwrap_or(after_first.len()));
        (Token::Comment(comment), rest)
    } else if let Some(rest) = text.strip_prefix("::") {
        (Token::Mark('.'), rest)
    } else if first == '"' || first == '\'' {
        let (quoted, rest) = after_first.split_at(quoted_length(after_first, first));
        (Token::Quoted(quoted), rest.strip_prefix(first).unwrap_or(rest))
    } else if is_word(first) {
        let (word, rest) = text.split_at(text.find(|it| !is_word(it)).unwrap_or(text.len()));
        (Token::Word(word), rest)
    } else {
        (Token::Mark(first), after_first)
    })
}

/// A quote that is never closed, such as an apostrophe in prose, ends with its line.
fn quoted_length(text: &str, quote: char) -> usize {
    let mut symbols = text.char_indices().peekable();
    while let Some((offset, symbol)) = symbols.next() {
        if symbol == '\\' {
            if let Some((_, '\r')) = symbols.next() {
                symbols.next_if(|&(_, next)| next == '\n');
            }
        } else if symbol == quote || symbol == '\n' || symbol == '\r' {
            return offset;
        }
    }
    text.len()
}

/// The text that a string literal stands for, as far as boards need it.
pub(super) fn unescape(quoted: &str) -> String {
    let mut text = String::new();
    let mut symbols = quoted.chars().peekable();
    while let Some(symbol) = symbols.next() {
        match if symbol == '\\' { symbols.next().map(Err) } else { Some(Ok(symbol)) } {
            Some(Err('n')) => text.push('\n'),
            Some(Err('t')) => text.push('\t'),
            Some(Err('\r')) => drop(symbols.next_if_eq(&'\n')),
            Some(Err('r' | '0' | '\n')) | None => {}
            Some(Ok(other) | Err(other)) => text.push(other),
        }
    }
    text
}

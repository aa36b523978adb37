//! The grammar of a line: words, quotes and a comment. Every line parses, so that a half-typed one
//! can be completed and highlighted.

use std::borrow::Cow;
use std::ops::Range;

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take_while, take_while1};
use nom::character::complete::char;
use nom::combinator::{opt, value};
use nom::multi::{fold_many0, fold_many1};
use nom::{IResult, Parser};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Word {
    /// Without its quotes.
    pub text: String,
    /// Where it stands in the line, quotes included.
    pub span: Range<usize>,
    /// Whether a quote in it is never closed.
    pub unclosed: bool,
}

impl Word {
    pub fn is(&self, keyword: &str) -> bool {
        self.text.eq_ignore_ascii_case(keyword)
    }
}

#[derive(Clone, Debug)]
pub struct Line<'a> {
    pub source: &'a str,
    pub words: Vec<Word>,
    /// The offset of the `#`, or the line's length.
    pub comment_start: usize,
}

impl<'a> Line<'a> {
    pub fn parse(source: &'a str) -> Self {
        let offset = |rest: &str| source.len() - rest.len();
        let mut words = Vec::new();
        let mut rest = source;
        loop {
            rest = spaces(rest).map_or(rest, |(after, _)| after);
            let starts_comment =
                |after: &str| words.is_empty() || after.chars().next().is_none_or(char::is_whitespace);
            match word(rest) {
                Ok((after, (text, unclosed))) if !rest.strip_prefix('#').is_some_and(starts_comment) => {
                    words.push(Word { text, span: offset(rest)..offset(after), unclosed });
                    rest = after;
                }
                _ => return Self { source, words, comment_start: offset(rest) },
            }
        }
    }

    /// The line without its comment.
    pub fn command(&self) -> &'a str {
        self.source[..self.comment_start].trim_end()
    }

    /// The text after the `#`.
    pub fn comment(&self) -> Option<&'a str> {
        self.source[self.comment_start..].strip_prefix('#')
    }
}

/// `text` as one word of a line.
pub fn quote(text: &str) -> Cow<'_, str> {
    if text.is_empty()
        || text.starts_with('#')
        || text.contains(|sign: char| sign.is_whitespace() || sign == '"')
    {
        format!("\"{}\"", text.replace('"', "\"\"")).into()
    } else {
        text.into()
    }
}

fn spaces(input: &str) -> IResult<&str, &str> {
    take_while(char::is_whitespace)(input)
}

/// Bare and quoted pieces that touch: `title="Week 3"`. Also gives whether a quote stays open.
fn word(input: &str) -> IResult<&str, (String, bool)> {
    let bare = take_while1(|sign: char| !sign.is_whitespace() && sign != '"')
        .map(|text: &str| (text.to_owned(), false));
    fold_many1(alt((bare, quoted)), Default::default, |(text, _): (String, bool), (piece, unclosed)| {
        (text + &piece, unclosed)
    })
    .parse(input)
}

fn quoted(input: &str) -> IResult<&str, (String, bool)> {
    let content =
        fold_many0(alt((is_not("\""), value("\"", tag("\"\"")))), String::new, |text, piece| text + piece);
    (char('"'), content, opt(char('"'))).map(|(_, text, close)| (text, close.is_none())).parse(input)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(line: &str) -> Vec<String> {
        Line::parse(line).words.into_iter().map(|word| word.text).collect()
    }

    #[test]
    fn only_double_quotes_quote() {
        assert_eq!(
            words(r#"a "b c" t="d ""e""" l'été C:\x """#),
            ["a", "b c", "t=d \"e\"", "l'été", "C:\\x", ""]
        );
    }

    #[test]
    fn a_hash_starts_a_comment_at_the_start_or_alone() {
        assert!(words("  #!/usr/bin/env ludoteca").is_empty());
        assert_eq!(words("hop a#1 #2 \"#\" # why"), ["hop", "a#1", "#2", "#"]);
        assert_eq!(Line::parse("hop # why").comment(), Some(" why"));
    }

    #[test]
    fn an_open_quote_is_marked() {
        assert_eq!(
            Line::parse("hop \"a b").words[1],
            Word { text: "a b".into(), span: 4..8, unclosed: true }
        );
    }

    #[test]
    fn any_text_survives_quoting() {
        let signs = ['a', ' ', '"', '#', '=', '\\', 'é', '\t'];
        // Every text of up to four of these signs, beside a neighbour on each side.
        for (length, number) in
            (0..=4).flat_map(|length| (0..8_usize.pow(length)).map(move |number| (length, number)))
        {
            let text: String = (0..length).map(|place| signs[number / 8_usize.pow(place) % 8]).collect();
            assert_eq!(words(&format!("{0} {0} z", quote(&text))), [&text, &text, "z"]);
        }
    }
}

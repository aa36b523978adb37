//! The grammar of a command's words.
//!
//! ```text
//! word      = (bare | quoted) {bare | quoted}
//! bare      = any characters but spaces and "
//! quoted    = '"' {any character but " | '""'} '"'
//! reference = "$" NAME | "${" NAME "}"         (inside bare or quoted)
//! comment   = "#" at the start of the line, or alone between spaces, and all that follows
//! ```

use std::borrow::Cow;

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take_while, take_while1};
use nom::character::complete::{char, satisfy};
use nom::combinator::{consumed, eof, iterator, not, opt, recognize, value};
use nom::multi::{many0_count, many1_count};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use super::Grammar;
use crate::command::syntax::{Name, Quotes, Reference, Word};

impl<'a> Grammar<'a> {
    pub(super) fn words(&self, text: &'a str) -> Vec<Word> {
        iterator(text, preceded(spaces, raw_word)).map(|raw| self.word(raw)).collect()
    }

    fn word(&self, raw: &'a str) -> Word {
        let mut word = Word { span: self.span(raw), ..Word::default() };
        if !raw.contains(['"', '$']) {
            return Word { text: raw.to_owned(), ..word };
        }
        let bare = bare_piece.map(|text| (text, Quotes::None));
        for (content, quotes) in &mut iterator(raw, alt((bare, quoted_content))) {
            if quotes != Quotes::None {
                word.quotes = quotes;
            }
            self.add_content(&mut word, content);
        }
        word
    }

    fn add_content(&self, word: &mut Word, content: &'a str) {
        let text = alt((is_not("$\""), value("\"", tag("\"\"")), tag("$"))).map(|text| (text, None));
        let reference = consumed(reference).map(|(text, name)| (text, Some(name)));
        for (text, name) in &mut iterator(content, alt((reference, text))) {
            let in_text = word.text.len()..word.text.len() + text.len();
            let name = name.map(|name| Name { text: name.to_owned(), span: self.span(text) });
            word.references.extend(name.map(|name| Reference { name, in_text }));
            word.text += text;
        }
    }
}

/// The line up to its comment.
pub fn before_comment(line: &str) -> &str {
    if !line.contains('#') {
        return line;
    }
    if line.trim_start().starts_with('#') {
        return &line[..line.len() - line.trim_start().len()];
    }
    let comment_mark = (char('#'), alt((eof, recognize(satisfy(char::is_whitespace)))));
    let words = many0_count((spaces, not(comment_mark), raw_word));
    recognize((words, spaces)).parse(line).map_or(line, |(_, code)| code)
}

/// `text` as one word of a line.
pub fn quote(text: &str) -> Cow<'_, str> {
    let is_special = |character: char| character.is_whitespace() || character == '"';
    if text.is_empty() || text.starts_with('#') || text.contains(is_special) {
        always_quote(text).into()
    } else {
        text.into()
    }
}

pub fn always_quote(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

pub fn spaces(input: &str) -> IResult<&str, &str> {
    take_while(char::is_whitespace)(input)
}

/// Bare and quoted pieces that touch each other, such as `title="Week 3"`.
fn raw_word(input: &str) -> IResult<&str, &str> {
    recognize(many1_count(alt((bare_piece, quoted_piece)))).parse(input)
}

fn bare_piece(input: &str) -> IResult<&str, &str> {
    take_while1(|character: char| !character.is_whitespace() && character != '"')(input)
}

/// With its quotes.
pub fn quoted_piece(input: &str) -> IResult<&str, &str> {
    recognize(quoted_content).parse(input)
}

/// What stands between the quotes, with `""` not yet replaced.
pub fn quoted_content(input: &str) -> IResult<&str, (&str, Quotes)> {
    let content = recognize(many0_count(alt((is_not("\""), tag("\"\"")))));
    let end = opt(char('"')).map(|end| if end.is_some() { Quotes::Closed } else { Quotes::Open });
    preceded(char('"'), (content, end)).parse(input)
}

pub fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub fn identifier(input: &str) -> IResult<&str, &str> {
    let first = satisfy(|character| is_name_character(character) && !character.is_numeric());
    recognize(terminated(first, take_while(is_name_character))).parse(input)
}

/// Gives the name.
pub fn reference(input: &str) -> IResult<&str, &str> {
    preceded(char('$'), alt((identifier, delimited(char('{'), identifier, char('}'))))).parse(input)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::SyntaxTree;

    fn words(line: &str) -> Vec<String> {
        SyntaxTree::parse(line).words().iter().map(|word| word.text.clone()).collect()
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
        assert_eq!(SyntaxTree::parse("hop # why").comment(), Some(" why"));
    }

    #[test]
    fn an_open_quote_is_marked() {
        let expected = Word { text: "a b".into(), span: 4..8, quotes: Quotes::Open, references: Vec::new() };
        assert_eq!(SyntaxTree::parse("hop \"a b").words()[1], expected);
    }

    #[test]
    fn a_reference_ends_at_a_brace_or_a_quote() {
        let line = SyntaxTree::parse("x \"$a\"b${c}d$5${");
        let word = &line.words()[1];
        let found: Vec<&str> = word.references.iter().map(|one| &word.text[one.in_text.clone()]).collect();
        assert_eq!((found, word.text.as_str()), (vec!["$a", "${c}"], "$ab${c}d$5${"));
    }

    #[test]
    fn any_text_survives_quoting() {
        let characters = ['a', ' ', '"', '#', '$', '\\', 'é', '\t'];
        // Every text of up to four of these characters, with a word on each side.
        for (length, number) in
            (0..=4).flat_map(|length| (0..8_usize.pow(length)).map(move |number| (length, number)))
        {
            let text: String = (0..length).map(|place| characters[number / 8_usize.pow(place) % 8]).collect();
            assert_eq!(words(&format!("{0} {0} z", quote(&text))), [&text, &text, "z"]);
        }
    }
}

//! Finds the string literals and the comments in the source code of a student's program.
//!
//! It works on bytes, so a file may have any encoding.

use std::ops::Range;

/// How a family of languages writes its comments and string literals.
pub struct Syntax {
    /// What starts each kind of comment, and what ends it.
    comments: &'static [(&'static str, &'static str)],
    /// The longest quotation mark comes first.
    quotes: &'static [&'static str],
}

/// A string literal with its quotation marks, or a comment.
pub struct Token {
    pub range: Range<usize>,
    /// `None` for a comment.
    pub quote: Option<&'static str>,
}

impl Syntax {
    pub const C: Self = Self { comments: &[("//", "\n"), ("/*", "*/")], quotes: &["\"\"\"", "\""] };
    pub const JAVASCRIPT: Self = Self { quotes: &["\"", "'", "`"], ..Self::C };
    pub const PYTHON: Self = Self { comments: &[("#", "\n")], quotes: &["\"\"\"", "'''", "\"", "'"] };
    /// For a file whose language is not known.
    pub const ANY: Self = Self {
        comments: &[("#", "\n"), ("//", "\n"), ("/*", "*/")],
        quotes: &["\"\"\"", "'''", "\"", "'", "`"],
    };

    pub fn tokens(&self, source: &[u8]) -> Vec<Token> {
        let (mut tokens, mut at) = (Vec::new(), 0);
        while let Some(rest @ [_, ..]) = source.get(at..) {
            if let Some((length, quote)) = self.token_at(rest) {
                tokens.push(Token { range: at..at + length, quote });
                at += length;
            } else {
                // In C, `'"'` is a character and does not start a string.
                at += if rest.starts_with(b"'\"'") { 3 } else { 1 };
            }
        }
        tokens
    }

    /// The length and the quotation mark of the token with which `rest` starts.
    fn token_at(&self, rest: &[u8]) -> Option<(usize, Option<&'static str>)> {
        if let Some((start, end)) = self.comments.iter().find(|(start, _)| rest.starts_with(start.as_bytes()))
        {
            let inside = memchr::memmem::find(&rest[start.len()..], end.as_bytes());
            return Some((inside.map_or(rest.len(), |length| start.len() + length + end.len()), None));
        }
        let quote = self.quotes.iter().find(|quote| rest.starts_with(quote.as_bytes()))?;
        Some((content_length(&rest[quote.len()..], quote)? + 2 * quote.len(), Some(quote)))
    }
}

/// The number of bytes before the closing quotation mark, if there is one.
fn content_length(rest: &[u8], quote: &str) -> Option<usize> {
    let spans_lines = quote.len() > 1 || quote == "`";
    let mut at = 0;
    loop {
        match rest.get(at..)? {
            here if here.starts_with(quote.as_bytes()) => return Some(at),
            [b'\\', ..] => at += 2,
            [b'\n', ..] if !spans_lines => return None,
            _ => at += 1,
        }
    }
}

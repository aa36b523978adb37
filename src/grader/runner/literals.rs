//! Finds the string literals of a source file, which tell what files the program looks for.
//!
//! It works on bytes, so that a file can be changed in one place and keep its encoding.

use std::ops::Range;

use super::language::Language;
use crate::grader::engine::source_code::{Syntax, Token};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Literal {
    /// The bytes of the source between the quotation marks.
    pub range: Range<usize>,
    /// The length of the opening quotation mark, which is 3 in `"""text"""`.
    pub quote_length: usize,
    /// The content, in which each `\\` has become `\`. Other escapes are left as they are.
    pub text: String,
}

pub fn literals(source: &[u8], language: Option<Language>) -> Vec<Literal> {
    let syntax = match language {
        Some(Language::C | Language::Cpp | Language::Java | Language::Rust) => Syntax::C,
        Some(Language::JavaScript) => Syntax::JAVASCRIPT,
        _ => Syntax::PYTHON,
    };
    let literal = |Token { range, quote }| {
        let quote_length = quote?.len();
        let range = range.start + quote_length..range.end - quote_length;
        let text = String::from_utf8_lossy(&source[range.clone()]).replace("\\\\", "\\");
        Some(Literal { range, quote_length, text })
    };
    syntax.tokens(source).into_iter().filter_map(literal).collect()
}

/// The line of the source on which a literal starts.
pub fn line_of<'a>(literal: &Literal, source: &'a [u8]) -> &'a [u8] {
    let start = memchr::memrchr(b'\n', &source[..literal.range.start]).map_or(0, |newline| newline + 1);
    source[start..].split(|&byte| byte == b'\n').next().unwrap_or_default()
}

/// Whether the line of a literal opens a file for writing.
pub fn is_written_to(literal: &Literal, source: &[u8]) -> bool {
    const MODES: [&str; 6] = ["w", "wb", "wt", "w+", "a", "x"];
    const CALLS: [&str; 4] = ["ofstream", "Writer", "writeFile", "write_text"];
    let line = String::from_utf8_lossy(line_of(literal, source)).replace('\'', "\"").replace(' ', "");
    let has_mode =
        |mode| line.contains(&format!(",\"{mode}\"")) || line.contains(&format!("mode=\"{mode}\""));
    (line.contains("open(") && MODES.iter().any(has_mode))
        || CALLS.iter().any(|call| line.contains(call))
        || operator_before(literal, source) == Some(b'>')
}

/// The last character before a literal, not counting spaces and a prefix such as `r` or `f`.
pub fn operator_before(literal: &Literal, source: &[u8]) -> Option<u8> {
    let before = source[..literal.range.start - literal.quote_length].iter().rev();
    before.skip_while(|byte| b"rfRF".contains(byte)).find(|byte| !byte.is_ascii_whitespace()).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(source: &str, language: Language) -> Vec<String> {
        literals(source.as_bytes(), Some(language)).into_iter().map(|literal| literal.text).collect()
    }

    #[test]
    fn comments_and_escaped_quotes_do_not_confuse_it() {
        let python =
            "# l'uscita \"no\"\nopen('a#b.txt'), \"say \\\"hi\\\"\", '''x\n'y''', \"C:\\\\dati\\\\\"";
        assert_eq!(texts(python, Language::Python), ["a#b.txt", "say \\\"hi\\\"", "x\n'y", "C:\\dati\\"]);
        assert_eq!(texts("/*/ \"no\" */ c == '\"' ? \"a//b\" : \"\"; // \"no\"", Language::C), ["a//b", ""]);
    }

    proptest::proptest! {
        #[test]
        fn no_source_causes_a_panic(source in "[\"'`\\\\/*#a\n]{0,20}") {
            for language in [Language::Python, Language::C, Language::JavaScript] {
                for literal in literals(source.as_bytes(), Some(language)) {
                    assert!(line_of(&literal, source.as_bytes()).len() <= source.len());
                    operator_before(&literal, source.as_bytes());
                }
            }
        }
    }
}

//! Tells which file of a case is meant by a name, a question or a file's content.

use crate::grader::engine::InputKind;
use crate::input::text::words;
use crate::input::{mostly, only};

/// The one of `kinds` that `text` speaks of, if it speaks of exactly one.
pub fn mentioned_in(text: &str, kinds: &[InputKind]) -> Option<InputKind> {
    let text = text.to_lowercase();
    only(kinds.iter().copied().filter(|&kind| keywords(kind).iter().any(|word| text.contains(word))))
}

/// The one of `kinds` of which `content` is an example.
pub fn of_content(content: &str, kinds: &[InputKind]) -> Option<InputKind> {
    const MAX_LINES: usize = 50;
    let lines = || content.lines().filter(|line| !line.trim().is_empty()).take(MAX_LINES);
    let most_lines_have = |separator: char| mostly(lines(), |line| line.contains(separator));
    kinds.iter().copied().find(|kind| match kind {
        InputKind::Characters => most_lines_have(';'),
        InputKind::Questions => most_lines_have('='),
        InputKind::Words => most_lines_have('|'),
        // A table of the letters and their values is not a text to race over.
        InputKind::Text => {
            words(content).any(|word| word.chars().count() >= 3)
                && !content.to_lowercase().contains("abcdefg")
        }
    })
}

/// Parts of words, in lower case.
fn keywords(kind: InputKind) -> &'static [&'static str] {
    match kind {
        InputKind::Characters => &["person", "character", "people", "tabell"],
        InputKind::Questions => &["domand", "question", "moss", "partita", "quesit"],
        InputKind::Text => &["hopsen"],
        InputKind::Words => &["palabra"],
    }
}

//! Tells which file of a case is meant by a name, a question or a file's content.

use crate::grader::engine::InputKind;
use crate::input::only;

/// The one of `kinds` that `text` speaks of, if it speaks of exactly one.
pub fn mentioned_in(text: &str, kinds: &[InputKind]) -> Option<InputKind> {
    let text = text.to_lowercase();
    only(kinds.iter().copied().filter(|&kind| kind.keywords.iter().any(|word| text.contains(word))))
}

/// The one of `kinds` of which `content` is an example.
pub fn of_content(content: &str, kinds: &[InputKind]) -> Option<InputKind> {
    kinds.iter().copied().find(|kind| (kind.is_example)(content))
}

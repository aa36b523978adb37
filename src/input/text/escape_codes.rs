//! The escape codes (ECMA-48) with which a program colours its output or moves the cursor.

use std::borrow::Cow;

const ESCAPE: char = '\x1b';
const BELL: char = '\x07';

/// The text without its escape codes. No line break is removed.
pub fn without_escape_codes(text: &str) -> Cow<'_, str> {
    let Some((start, rest)) = text.split_once(ESCAPE) else { return text.into() };
    std::iter::once(start).chain(rest.split(ESCAPE).map(after_code)).collect()
}

/// The rest of a text that stood directly after an escape character.
fn after_code(text: &str) -> &str {
    if let Some(sequence) = text.strip_prefix('[') {
        // A control sequence, such as `ESC [1;32m`, has parameters and then one final character.
        let rest = sequence.trim_start_matches(|character| matches!(character, ' '..='?'));
        rest.strip_prefix(|character| matches!(character, '@'..='~')).unwrap_or(rest)
    } else if let Some(title) = text.strip_prefix(']') {
        // A window title ends with a bell or with the next escape code.
        let rest = title.trim_start_matches(|character| character != BELL && character != '\n');
        rest.strip_prefix(BELL).unwrap_or(rest)
    } else {
        // Every other code is short, such as `ESC =` or `ESC (B`.
        let rest = text.trim_start_matches(|character| matches!(character, ' '..='/'));
        rest.strip_prefix(|character| matches!(character, '0'..='~')).unwrap_or(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_code_is_removed() {
        for code in ["[1;32m", "[?25l", "]0;Room\x07", "]0;Room\x1b\\", "(B", "=", "7"] {
            assert_eq!(without_escape_codes(&format!("G\x1b{code}U")), "GU", "{code}");
        }
        assert_eq!(without_escape_codes("\x1b]0;cut\né\x1bé\x1b[1\n\x1b"), "\néé\n");
    }
}

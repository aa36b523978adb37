//! Removes from a text what is not part of its words: spacing, invisible characters, list markers and remarks.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::without_escape_codes;

/// The text in composed form (NFC), trimmed, with single spaces and without invisible characters.
pub fn tidy(text: &str) -> Cow<'_, str> {
    // Most cells of a table are one ASCII word, and need no further test.
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.into();
    }
    let text = text.trim();
    let mut previous = '\0';
    let is_tidy = |character| {
        (std::mem::replace(&mut previous, character), character) != (' ', ' ') && is_plain(character)
    };
    if text.chars().all(is_tidy) {
        return text.into();
    }
    let visible: String =
        without_escape_codes(text).chars().filter(|&character| !is_invisible(character)).nfc().collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ").into()
}

/// Whether the character is a space, or a visible Latin or Cyrillic character that Unicode's
/// normalisation never changes. Nearly all text is like this, and needs no more work.
pub(super) fn is_plain(character: char) -> bool {
    matches!(character, ' '..='~' | '\u{a1}'..='\u{ac}' | '\u{ae}'..='\u{2ff}' | '\u{400}'..='\u{482}')
}

/// Control characters, and the marks that word processors and web pages leave in copied text.
pub fn is_invisible(character: char) -> bool {
    (character.is_control() && !character.is_whitespace())
        || matches!(character, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// The item without the `1.`, `2)`, `a)` or bullet in front of it.
pub fn without_list_marker(item: &str) -> &str {
    if let Some(after_letter) = item.strip_prefix(char::is_alphabetic) {
        return after_letter.strip_prefix(") ").unwrap_or(item);
    }
    let after_number = item.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let markers: &[&str] = if after_number.len() < item.len() { &[".", ")"] } else { &["- ", "* ", "• "] };
    let rest = markers.iter().find_map(|marker| after_number.strip_prefix(marker)).map(str::trim_start);
    let starts_a_word = |first: char| first.is_alphabetic() || "(*¿¡\"".contains(first);
    rest.filter(|rest| rest.starts_with(starts_a_word)).unwrap_or(item)
}

/// The text without its remarks in brackets: `rosa (f.)` becomes `rosa`.
pub fn without_remarks(text: &str) -> Cow<'_, str> {
    const OPENING: [char; 5] = ['(', '[', '{', '（', '【'];
    const CLOSING: [char; 5] = [')', ']', '}', '）', '】'];
    let may_open = |byte: u8| matches!(byte, b'(' | b'[' | b'{' | 0xe0..);
    if !text.bytes().any(may_open) || !text.contains(OPENING) {
        return text.into();
    }
    let (mut kept, mut depth) = (String::new(), 0_usize);
    for character in text.chars() {
        match character {
            _ if OPENING.contains(&character) => depth += 1,
            _ if depth > 0 => depth -= usize::from(CLOSING.contains(&character)),
            _ => kept.push(character),
        }
    }
    tidy(&kept).into_owned().into()
}

/// The text between the quotes, if it starts and ends with the same `"` or `'`.
pub fn unquoted(text: &str) -> Option<&str> {
    ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_marker_may_be_a_number_a_letter_or_a_bullet() {
        assert_eq!(["12. cat", "a) cat", "б) cat", "- cat", "cat"].map(without_list_marker), ["cat"; 5]);
    }

    #[test]
    fn remarks_are_removed_wherever_they_stand() {
        assert_eq!(without_remarks("(to) look [v. (irr.)] up {sth"), "look up");
    }

    #[test]
    fn tidy_text_has_nothing_invisible() {
        assert_eq!(tidy(" a\u{a0}\tb\x1b\u{200b}e\u{301}\n"), "a bé");
        assert_eq!(tidy("a \x1b[1;32mgreen\x1b[0m word"), "a green word");
    }
}

//! When two spellings count as one.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

/// Text fit to keep and show: composed, trimmed, with single spaces and nothing invisible.
pub fn tidy(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) && !text.contains("  ") {
        return text.into();
    }
    let visible: String = text.chars().filter(|&letter| !is_invisible(letter)).nfc().collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ").into()
}

/// Control characters, and the marks that word processors and web pages leave in copied text.
pub fn is_invisible(letter: char) -> bool {
    (letter.is_control() && !letter.is_whitespace())
        || matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Lower case without accents, keeping only the characters that pass `keep`.
pub fn folded(text: &str, keep: impl Fn(char) -> bool) -> String {
    if text.is_ascii() {
        return text
            .chars()
            .filter(|&letter| keep(letter))
            .map(|letter| letter.to_ascii_lowercase())
            .collect();
    }
    let mut folded = String::with_capacity(text.len());
    for letter in text.nfc().flat_map(char::to_lowercase).map(without_accent).filter(|&letter| keep(letter)) {
        match letter {
            'ß' => folded.push_str("ss"),
            '\u{300}'..='\u{36f}' => {}
            _ => folded.push(letter),
        }
    }
    folded
}

/// The key of a name, heading or value: case, accents, spacing and quotes do not count.
pub fn name_key(text: &str) -> String {
    let counts =
        |letter: char| !letter.is_whitespace() && !is_invisible(letter) && !matches!(letter, '_' | '"');
    folded(text, counts).replace('’', "'")
}

/// The key of a word: only its letters and digits count.
pub fn word_key(text: &str) -> String {
    folded(text, char::is_alphanumeric)
}

/// Latin and Greek accents go. In other scripts a mark makes another letter (`й`), except in `ё`.
fn without_accent(letter: char) -> char {
    match letter {
        'ё' => 'е',
        'ς' => 'σ',
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        'ı' => 'i',
        '\u{c0}'..='\u{3ff}' | '\u{1e00}'..='\u{1fff}' => {
            let mut base = letter;
            decompose_canonical(letter, |part| base = if is_combining_mark(part) { base } else { part });
            base
        }
        _ => letter,
    }
}

/// Without the `1.`, `2)` or bullet of a list that was pasted from a page.
pub fn without_list_marker(item: &str) -> &str {
    if item.starts_with(char::is_alphabetic) {
        return item;
    }
    let after_number = item.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let markers: &[&str] = if after_number.len() < item.len() { &[".", ")"] } else { &["- ", "* ", "• "] };
    let rest = markers.iter().find_map(|marker| after_number.strip_prefix(marker)).map(str::trim_start);
    rest.filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(item)
}

/// Whether it holds both Latin and Cyrillic letters.
pub fn mixes_alphabets(text: &str) -> bool {
    !text.is_ascii()
        && text.contains(|letter: char| letter.is_ascii_alphabetic())
        && text.contains(|letter| ('\u{400}'..='\u{4ff}').contains(&letter))
}

/// The candidate that `typed` most likely meant, if any is close.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_COMPARED: usize = 100;
    let typed = name_key(typed);
    let length = typed.chars().count();
    let allowed = (length + 1) / 3;
    let distance = |candidate: &str| {
        let key = name_key(candidate);
        let comparable = length <= LONGEST_COMPARED && key.chars().count().abs_diff(length) <= allowed;
        let edits = comparable.then(|| strsim::osa_distance(&typed, &key)).filter(|&edits| edits <= allowed);
        edits.or_else(|| (length >= 3 && key.contains(&typed)).then_some(allowed + 1))
    };
    let close = candidates.into_iter().filter_map(|candidate| Some((distance(candidate)?, candidate)));
    close.min_by_key(|&(distance, _)| distance).map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_ignore_case_accents_and_spacing() {
        assert_eq!(name_key(" Età  del_Capo "), "etadelcapo");
        assert_eq!(word_key("Орёл-Йошка\u{301}р 8"), "орелйошкар8");
        assert_eq!(word_key("И\u{306}"), "й");
        assert_eq!([word_key("Łódź"), word_key("STRAẞE"), word_key("İzmir")], ["lodz", "strasse", "izmir"]);
        assert_ne!(name_key("A+"), name_key("A-"));
    }

    #[test]
    fn tidy_text_has_nothing_invisible() {
        assert_eq!(tidy(" a\u{a0}\tb\x1b\u{200b}e\u{301}\n"), "a bé");
    }

    #[test]
    fn only_a_close_candidate_is_suggested() {
        let headings = ["Baffi", "Barba", "Colore Capelli"];
        assert_eq!(nearest("brba", headings), Some("Barba"));
        assert_eq!(nearest("colore", headings), Some("Colore Capelli"));
        assert_eq!(nearest("altezza", headings), None);
    }
}

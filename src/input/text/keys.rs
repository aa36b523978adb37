//! The keys under which two spellings count as the same.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::tidy::is_plain;
use super::{Casing, is_invisible, is_word_character};

/// Lower case without accents, keeping only the characters that pass `keep`.
pub fn folded(text: &str, keep: impl Fn(char) -> bool) -> String {
    let mut folded = String::with_capacity(text.len());
    if text.is_ascii() {
        let kept = text.bytes().map(char::from).filter(|&character| keep(character));
        folded.extend(kept.map(|character| character.to_ascii_lowercase()));
        return folded;
    }
    let composed: Cow<str> = if text.chars().all(is_plain) { text.into() } else { text.nfc().collect() };
    for character in composed.chars().flat_map(char::to_lowercase).map(without_accent) {
        match character {
            _ if !keep(character) || is_optional_mark(character) => {}
            'ß' => folded.push_str("ss"),
            _ => folded.push(character),
        }
    }
    folded
}

/// The key of a name, heading or value. It ignores case, accents, spacing and double quotes.
pub fn name_key(text: &str) -> String {
    let counts = |character: char| {
        !character.is_whitespace() && !is_invisible(character) && !matches!(character, '_' | '"')
    };
    let key = folded(text, counts);
    if key.is_ascii() { key } else { key.replace('’', "'") }
}

/// The key of a word. It ignores case, accents, and everything that is not part of the spelling.
pub fn word_key(text: &str) -> String {
    folded(text, is_word_character)
}

/// As [`word_key`], but letters with different accents stay different.
pub fn strict_word_key(text: &str, casing: Casing) -> String {
    let small =
        text.nfc().filter(|&character| is_word_character(character)).map(|letter| casing.lower(letter));
    // `Σ` has two small forms, and the one at the end of a word is the same letter.
    small.map(|letter| if letter == 'ς' { 'σ' } else { letter }).collect()
}

/// The text as German is typed without umlauts: `ä` becomes `ae`, and `Ü` becomes `Ue`.
pub fn umlauts_written_out(text: &str) -> String {
    let mut written = String::with_capacity(text.len());
    for character in text.nfc() {
        if "äöüÄÖÜ".contains(character) {
            written.extend([without_accent(character), 'e']);
        } else {
            written.push(character);
        }
    }
    written
}

/// Marks that writers may leave out: stress accents, and the vowel points of Hebrew and Arabic.
fn is_optional_mark(character: char) -> bool {
    match character {
        '\u{300}'..='\u{36f}' | '\u{64b}'..='\u{652}' | '\u{640}' | '\u{670}' => true,
        '\u{591}'..='\u{5c7}' => is_combining_mark(character),
        _ => false,
    }
}

/// Removes a Latin or Greek accent. In other scripts a mark makes a different letter (`й`), except in `ё`.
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

/// The candidate that `typed` most likely meant, if any is close.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const MAX_COMPARED_CHARACTERS: usize = 100;
    let typed = name_key(typed);
    let length = typed.chars().count();
    let allowed = (length + 1) / 3;
    let distance = |candidate: &str| {
        let key = name_key(candidate);
        let comparable = length <= MAX_COMPARED_CHARACTERS && key.chars().count().abs_diff(length) <= allowed;
        let edits = comparable.then(|| strsim::osa_distance(&typed, &key)).filter(|&edits| edits <= allowed);
        edits.or_else(|| (length >= 3 && key.contains(&typed)).then_some(allowed + 1))
    };
    let close = candidates.into_iter().filter_map(|candidate| Some((distance(candidate)?, candidate)));
    close.min_by_key(|&(distance, _)| distance).map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::text::letters;

    #[test]
    fn keys_ignore_case_accents_and_spacing() {
        assert_eq!(name_key(" Età  del_Capo "), "etadelcapo");
        assert_eq!(word_key("Орёл-Йошка\u{301}р 8"), "орелйошкар8");
        assert_eq!(word_key("И\u{306}"), "й");
        assert_eq!([word_key("Łódź"), word_key("STRAẞE"), word_key("İzmir")], ["lodz", "strasse", "izmir"]);
        assert_eq!(umlauts_written_out("Übergro\u{308}ße é"), "Uebergroeße é");
        assert_ne!(name_key("A+"), name_key("A-"));
    }

    #[test]
    fn a_mark_that_spells_a_word_stays_in_its_key_and_with_its_letter() {
        for word in ["บ้าน", "नमस्ते", "தமிழ்"] {
            assert_eq!(word_key(word), word);
        }
        assert_eq!(letters("บ้าน").collect::<Vec<_>>(), ["บ้", "า", "น"]);
        assert_eq!([word_key("שָׁלוֹם"), word_key("كِتَاب")], ["שלום", "كتاب"]);
    }

    #[test]
    fn a_strict_key_keeps_accents() {
        assert_eq!(strict_word_key("CAN\u{303}A-2", Casing::Standard), "caña2");
        assert_eq!(strict_word_key("IRMAK İzmir", Casing::Turkish), "ırmakizmir");
        assert_eq!(strict_word_key("ΟΔΟΣ", Casing::Standard), strict_word_key("οδος", Casing::Standard));
    }

    #[test]
    fn only_a_close_candidate_is_suggested() {
        let headings = ["Baffi", "Barba", "Colore Capelli"];
        assert_eq!(nearest("brba", headings), Some("Barba"));
        assert_eq!(nearest("colore", headings), Some("Colore Capelli"));
        assert_eq!(nearest("altezza", headings), None);
    }
}

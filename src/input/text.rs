//! Functions on letters, words and lines that all readers and games share.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use unicode_normalization::char::{decompose_canonical, is_combining_mark};
use unicode_normalization::{UnicodeNormalization, is_nfc};
use unicode_segmentation::UnicodeSegmentation;

/// The letters as a reader sees them (grapheme clusters): a base character with all its marks.
pub fn letters(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.graphemes(true)
}

/// The runs of letters in a text.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether `word` is in a list of words with spaces between them.
pub fn has_word(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Whether the text is one or more of the digits 0 to 9.
pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the text is a number such as `900`, `1,200`, `3.5%` or `2.1e-05`.
pub fn is_number(text: &str) -> bool {
    text.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit())
        && text.ends_with(|last: char| last.is_ascii_digit() || last == '%')
        && text.bytes().all(|byte| byte.is_ascii_digit() || b".,%e+-".contains(&byte))
}

/// Whether the character is part of a word's spelling: a letter, a digit, or a mark such as a Thai
/// tone mark or the Devanagari virama. A stress accent that composes with no letter is not.
pub fn is_word_character(character: char) -> bool {
    let is_decoration = matches!(character, '\u{300}'..='\u{36f}' | '\u{20d0}'..='\u{20ff}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..);
    !is_decoration && (character.is_alphanumeric() || (!character.is_ascii() && is_combining_mark(character)))
}

/// Whether the text has both Latin and Cyrillic letters.
pub fn mixes_alphabets(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_alphabetic())
        && text.contains(|letter| ('\u{400}'..='\u{4ff}').contains(&letter))
}

/// The text in composed form (NFC), trimmed, with single spaces and without invisible characters.
pub fn tidy(text: &str) -> Cow<'_, str> {
    // Most cells of a large table are one such word.
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.into();
    }
    let is_odd = |character: char| character != ' ' && (character.is_whitespace() || is_invisible(character));
    let has_extra_spaces = text.starts_with(' ') || text.ends_with(' ') || text.contains("  ");
    if !has_extra_spaces && !text.contains(is_odd) {
        return composed(text);
    }
    let visible: String =
        without_escape_codes(text).chars().filter(|&character| !is_invisible(character)).nfc().collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ").into()
}

/// Joins each letter with its accents (Unicode's form NFC), so that an `a` with a diaeresis becomes `ä`.
pub fn composed(text: &str) -> Cow<'_, str> {
    if is_nfc(text) { text.into() } else { text.nfc().collect() }
}

/// Invisible characters do not count: DOS editors end a file with Ctrl-Z, and files that were joined
/// keep their byte-order marks.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|letter| letter.is_whitespace() || is_invisible(letter))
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
    if !text.contains(OPENING) {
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

/// It starts a code (ECMA-48) with which a program colours its output or moves the cursor.
pub(super) const ESCAPE: char = '\x1b';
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

/// The rules that pair capital letters with small ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Casing {
    #[default]
    Standard,
    /// The capital of `i` is `İ`, and the capital of `ı` is `I`.
    Turkish,
}

impl Casing {
    /// Turkish if more than a tenth of the words have a letter that is typical of Turkish.
    pub fn of<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let (mut turkish, mut all) = (0_usize, 0);
        for word in words {
            turkish += usize::from(composed(word).contains(['ı', 'İ', 'ğ', 'Ğ']));
            all += 1;
        }
        if turkish * 10 > all { Self::Turkish } else { Self::Standard }
    }

    /// A letter whose capital is written with two letters, such as `ß`, stays as it is.
    pub fn upper(self, character: char) -> char {
        let mut capitals = character.to_uppercase();
        match (capitals.next(), capitals.next()) {
            _ if self == Self::Turkish && character == 'i' => 'İ',
            (Some('ẞ'), _) => 'ß',
            (Some(capital), None) => capital,
            _ => character,
        }
    }

    pub fn lower(self, character: char) -> char {
        match (self, character) {
            (Self::Turkish, 'I') => 'ı',
            _ => character.to_lowercase().next().unwrap_or(character),
        }
    }
}

/// Lower case without accents, keeping only the characters that pass `keep`.
pub fn folded(text: &str, keep: impl Fn(char) -> bool) -> String {
    if text.is_ascii() {
        let mut folded = text.to_ascii_lowercase();
        folded.retain(keep);
        return folded;
    }
    let mut folded = String::with_capacity(text.len());
    for character in composed(text).chars().flat_map(char::to_lowercase).map(without_accent) {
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

    #[test]
    fn every_kind_of_code_is_removed() {
        for code in ["[1;32m", "[?25l", "]0;Room\x07", "]0;Room\x1b\\", "(B", "=", "7"] {
            assert_eq!(without_escape_codes(&format!("G\x1b{code}U")), "GU", "{code}");
        }
        assert_eq!(without_escape_codes("\x1b]0;cut\né\x1bé\x1b[1\n\x1b"), "\néé\n");
    }

    #[test]
    fn a_list_is_turkish_when_over_a_tenth_of_its_words_show_it() {
        let casing = |others| Casing::of(std::iter::repeat_n("kedi", others).chain(["dag\u{306}"]));
        assert_eq!([casing(8), casing(9)], [Casing::Turkish, Casing::Standard]);
        assert_eq!(['i', 'ı', 'ß'].map(|letter| Casing::Turkish.upper(letter)), ['İ', 'I', 'ß']);
        assert_eq!(Casing::Standard.upper('i'), 'I');
    }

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

//! Which spellings are the same word, and which letters a word starts and ends with.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};
use unicode_normalization::UnicodeNormalization;

use crate::input::text::{self, Casing, strict_word_key, word_key};

/// No Russian word starts with one of these letters.
pub const DEFAULT_SKIP: &str = "ьъы";

/// The Japanese mark that makes the vowel before it long.
const LONG_VOWEL_MARK: char = 'ー';
/// In Unicode, each katakana letter comes this far after the same letter in hiragana.
const KATAKANA_OFFSET: u32 = 0x60;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray, VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Accents {
    #[default]
    Ignore,
    Strict,
}

/// The Japanese script in which keys and letters are written. A word may be typed in either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kana {
    #[default]
    Hiragana,
    Katakana,
    /// The two scripts are not converted, so they are different letters.
    Both,
}

impl Kana {
    fn of(character: char) -> Option<Self> {
        match character {
            'ぁ'..='ゖ' => Some(Self::Hiragana),
            'ァ'..='ヶ' => Some(Self::Katakana),
            _ => None,
        }
    }

    fn convert(self, character: char) -> char {
        let code = match (Self::of(character), self) {
            (Some(Self::Hiragana), Self::Katakana) => u32::from(character) + KATAKANA_OFFSET,
            (Some(Self::Katakana), Self::Hiragana) => u32::from(character) - KATAKANA_OFFSET,
            _ => return character,
        };
        char::from_u32(code).unwrap_or(character)
    }
}

/// The rules by which one list compares spellings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpellingRules {
    pub accents: Accents,
    casing: Casing,
    kana: Kana,
}

impl SpellingRules {
    /// The rules of a list in a save of format 1, under which all its words are different.
    pub const FORMAT_1: Self = Self { accents: Accents::Ignore, casing: Casing::Standard, kana: Kana::Both };

    /// The rules that suit a list of these words.
    pub fn of<'a>(words: impl Iterator<Item = &'a str> + Clone, accents: Accents) -> Self {
        let kana = words.clone().find_map(|word| Kana::of(word.chars().next()?)).unwrap_or_default();
        Self { accents, casing: Casing::of(words), kana }
    }

    pub fn strict(self) -> Self {
        Self { accents: Accents::Strict, ..self }
    }

    /// Whether a player may type `i` for `ı` and `I` for `İ`, as one must on most keyboards.
    pub fn allows_either_i(self) -> bool {
        (self.accents, self.casing) == (Accents::Ignore, Casing::Turkish)
    }

    /// Two spellings are the same word if their keys are equal. A `(remark)` at the end is ignored.
    pub fn key(self, spelling: &str) -> String {
        let word = with_standard_forms(without_final_remark(spelling));
        let key = match (self.accents, self.casing) {
            (Accents::Ignore, Casing::Standard) => word_key(&word),
            // In Turkish, `ı` is a letter of its own and not an `i` with an accent.
            (Accents::Ignore, Casing::Turkish) => {
                strict_word_key(&word, self.casing).split('ı').map(word_key).collect::<Vec<_>>().join("ı")
            }
            (Accents::Strict, _) => strict_word_key(&word, self.casing),
        };
        let convert = |character| self.kana.convert(without_final_form(character));
        if key.is_ascii() || key.chars().all(|character| convert(character) == character) {
            key
        } else {
            key.chars().map(convert).collect()
        }
    }

    pub fn capital(self, letter: &str) -> String {
        letter.chars().map(|character| self.casing.upper(character)).collect()
    }
}

/// One way to say a word, with text that is borrowed from a list or a theme.
#[derive(Clone, Copy)]
pub struct FormRef<'a> {
    pub spelling: &'a str,
    pub key: &'a str,
    /// The key of the word that this form uses up.
    pub headword: &'a str,
}

/// The letters of a key by which words link. Digits and `ー` are left out, and small kana count as large.
pub fn letters(key: &str) -> impl DoubleEndedIterator<Item = &str> {
    // In a key of Latin, Greek or basic Cyrillic letters each character is a letter, which is faster to find.
    const FIRST_BYTE_AFTER_CYRILLIC: u8 = 0xd2;
    let is_simple = key.bytes().all(|byte| byte < FIRST_BYTE_AFTER_CYRILLIC);
    let (simple, with_marks) = if is_simple { (key, "") } else { ("", key) };
    let all = simple.split_inclusive(|_| true).chain(text::letters(with_marks));
    all.filter(|letter| letter.starts_with(starts_letter)).map(large_kana)
}

pub fn has_letter(key: &str) -> bool {
    key.starts_with(starts_letter) || letters(key).next().is_some()
}

fn starts_letter(character: char) -> bool {
    character.is_alphabetic() && character != LONG_VOWEL_MARK
}

/// The first letter of a key, or an empty text if the key has no letter.
pub fn first_letter(key: &str) -> &str {
    letters(key).next().unwrap_or_default()
}

/// Which letters at the end of a word are passed over.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Endings {
    /// These letters are always passed over.
    pub skip: String,
    /// Whether a letter with which no word of the list starts is passed over too.
    pub lenient: bool,
}

impl Endings {
    /// The letter that is due after the word with this key. `skip` must be a key too.
    pub fn last_letter<'a>(&self, key: &'a str, starts_a_word: impl Fn(&str) -> bool) -> &'a str {
        let is_skipped =
            |letter: &str| self.skip.contains(letter) && letters(&self.skip).any(|skipped| skipped == letter);
        let kept = || letters(key).rev().filter(|letter| !is_skipped(letter));
        let playable = self.lenient.then(|| kept().find(|letter| starts_a_word(letter))).flatten();
        playable.or_else(|| kept().next()).or_else(|| letters(key).next_back()).unwrap_or_default()
    }
}

fn without_final_remark(spelling: &str) -> &str {
    let before_remark = spelling.trim_end().strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    before_remark.map(|(word, _)| word).filter(|word| word.contains(char::is_alphabetic)).unwrap_or(spelling)
}

/// Replaces half-width kana, full-width Latin letters and the positional forms of Arabic letters.
fn with_standard_forms(word: &str) -> Cow<'_, str> {
    let is_variant = |character| matches!(character, '\u{fb00}'..='\u{ffef}');
    if !word.is_ascii() && word.contains(is_variant) { word.nfkc().collect() } else { word.into() }
}

/// Five Hebrew letters have a different form at the end of a word.
fn without_final_form(character: char) -> char {
    match character {
        'ך' => 'כ',
        'ם' => 'מ',
        'ן' => 'נ',
        'ף' => 'פ',
        'ץ' => 'צ',
        _ => character,
    }
}

fn large_kana(letter: &str) -> &str {
    const SMALL: &str = "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ";
    const LARGE: &str = "あいうえおつやゆよわかけアイウエオツヤユヨワカケ";
    let is_kana = letter.starts_with(|character| Kana::of(character).is_some());
    let start = if is_kana { SMALL.find(letter) } else { None };
    start.map_or(letter, |start| &LARGE[start..start + letter.len()])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ends(word: &str, skip: &str) -> [String; 2] {
        let spelling = SpellingRules::default();
        let (key, endings) = (spelling.key(word), Endings { skip: spelling.key(skip), lenient: false });
        [first_letter(&key), endings.last_letter(&key, |_| true)].map(String::from)
    }

    #[test]
    fn a_word_links_by_its_letters_without_accents() {
        assert_eq!(ends("Казань", DEFAULT_SKIP), ["к", "н"]);
        assert_eq!([ends("Грозный", DEFAULT_SKIP), ends("Грозный", "ЬЪЫЙ")], [["г", "й"], ["г", "н"]]);
        assert_eq!([ends("Акко (порт)", ""), ends("Кашира-8", "")], [["а", "о"], ["к", "а"]]);
        assert_eq!(ends("Émile Zolà", ""), ["e", "a"]);
        assert_eq!(ends("ыь", DEFAULT_SKIP), ["ы", "ь"]);
    }

    #[test]
    fn a_letter_keeps_its_marks() {
        assert_eq!([ends("บ้าน", ""), ends("पानी", "")], [["บ้", "น"], ["पा", "नी"]]);
    }

    #[test]
    fn final_forms_equal_their_letters() {
        assert_eq!([ends("שלום", ""), ends("Λαγός", "")], [["ש", "מ"], ["λ", "σ"]]);
    }

    #[test]
    fn kana_link_by_their_sound() {
        assert_eq!([ends("コーヒー", ""), ends("ジテンシャ", "")], [["こ", "ひ"], ["じ", "や"]]);
        assert_eq!(ends("ｺﾞﾘﾗ", ""), ["ご", "ら"]);
        let katakana = SpellingRules::of(["イルカ"].into_iter(), Accents::Ignore);
        assert_eq!(katakana.key("いるか"), "イルカ");
        assert_ne!(katakana.key("ビール"), katakana.key("ビル"));
        assert_ne!(katakana.key("びょういん"), katakana.key("びよういん"));
    }

    #[test]
    fn a_turkish_list_has_two_letters_i() {
        let turkish = SpellingRules::of(["ırmak", "inek"].into_iter(), Accents::Ignore);
        assert_eq!(
            [turkish.key("IŞIK"), turkish.strict().key("IŞIK"), turkish.key("İNEK")],
            ["ısık", "ışık", "inek"]
        );
        assert_eq!([turkish.capital("ı"), turkish.capital("i")], ["I", "İ"]);
    }

    #[test]
    fn lenient_passes_over_letters_that_start_no_word() {
        let endings = Endings { skip: "е".to_owned(), lenient: true };
        assert_eq!(endings.last_letter("муравей", |letter| letter != "й"), "в");
        assert_eq!(endings.last_letter("муравей", |_| false), "й");
    }
}

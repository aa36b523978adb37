//! Capital and small letters, which Turkish pairs in another way than other languages.

use serde::{Deserialize, Serialize};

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
    const TURKISH_LETTERS: [&str; 4] = ["ı", "İ", "ğ", "Ğ"];

    /// Turkish if more than a tenth of the words have a letter that is typical of Turkish.
    pub fn of<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let (mut turkish, mut all) = (0_usize, 0);
        for word in words {
            turkish += usize::from(!word.is_ascii() && Self::may_be_turkish(word));
            all += 1;
        }
        if turkish * 10 > all { Self::Turkish } else { Self::Standard }
    }

    /// Whether the text has any letter that is typical of Turkish. This is fast on a whole file.
    pub fn may_be_turkish(text: &str) -> bool {
        // In UTF-8 all the composed letters start with the first byte, and the marks of their
        // decomposed forms start with the second.
        memchr::memchr2(0xc4, 0xcc, text.as_bytes()).is_some()
            && Self::TURKISH_LETTERS
                .iter()
                .chain(&["I\u{307}", "g\u{306}", "G\u{306}"])
                .any(|letter| text.contains(letter))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_turkish_when_over_a_tenth_of_its_words_show_it() {
        let casing = |others| Casing::of(std::iter::repeat_n("kedi", others).chain(["dag\u{306}"]));
        assert_eq!([casing(8), casing(9)], [Casing::Turkish, Casing::Standard]);
        assert_eq!(['i', 'ı', 'ß'].map(|letter| Casing::Turkish.upper(letter)), ['İ', 'I', 'ß']);
        assert_eq!(Casing::Standard.upper('i'), 'I');
    }
}

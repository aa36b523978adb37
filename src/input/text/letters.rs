//! The letters and words of a text, and the alphabets that they belong to.

use unicode_normalization::char::is_combining_mark;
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
    // `contains` is much faster than splitting, and it rejects nearly every word.
    !word.is_empty()
        && list.contains(word)
        && list.as_bytes().split(|byte| *byte == b' ').any(|listed| listed == word.as_bytes())
}

/// Whether the text is one or more of the digits 0 to 9.
pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the character is part of a word's spelling: a letter, a digit, or a mark such as a Thai
/// tone mark or the Devanagari virama. A stress accent that composes with no letter is not.
pub fn is_word_character(character: char) -> bool {
    let is_decoration = matches!(character, '\u{300}'..='\u{36f}' | '\u{20d0}'..='\u{20ff}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..);
    !is_decoration && (character.is_alphanumeric() || (!character.is_ascii() && is_combining_mark(character)))
}

/// Whether the text has a letter of Hebrew, Arabic or another script that is written from right to left.
pub fn is_right_to_left(text: &str) -> bool {
    text.contains(
        |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'),
    )
}

/// Whether the text has both Latin and Cyrillic letters.
pub fn mixes_alphabets(text: &str) -> bool {
    !text.is_ascii()
        && text.contains(|letter: char| letter.is_ascii_alphabetic())
        && text.contains(|letter| ('\u{400}'..='\u{4ff}').contains(&letter))
}

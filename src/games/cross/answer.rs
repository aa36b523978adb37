//! How a word of a list becomes the answer in a grid. Each cell holds one letter with all its marks.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use crate::input::text::{Casing, is_word_character, letters, tidy};

pub const MAX_ANSWER_LETTERS: usize = 30;

/// These characters get no cell. They only divide an answer into parts.
const GAPS: [char; 4] = [' ', '-', '\'', '.'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadAnswer {
    NoLetters,
    TooLong,
    /// It is neither a letter nor a digit.
    Character(char),
}

/// The word as the grid holds it: in capitals, without spaces, hyphens, apostrophes and full stops.
pub fn answer(written: &str, casing: Casing) -> Result<Cow<'_, str>, BadAnswer> {
    let is_capital = |letter| matches!(letter, 'A'..='Z' | 'À'..='Ö' | 'Ø'..='Þ' | 'Ё' | 'А'..='Я');
    let is_in_capitals =
        written.bytes().all(|byte| byte.is_ascii_uppercase()) || written.chars().all(is_capital);
    if (1..=MAX_ANSWER_LETTERS).contains(&written.len()) && is_in_capitals {
        return Ok(written.into());
    }
    if written.len() <= MAX_ANSWER_LETTERS && casing == Casing::Standard && is_ascii_word(written) {
        return Ok(written.to_ascii_uppercase().into());
    }
    let answer = without_gaps(&spelling(written, casing));
    let bad_character =
        letters(&answer).flat_map(|letter| letter.chars().next()).find(|base| !base.is_alphanumeric());
    match bad_character {
        Some(character) => Err(BadAnswer::Character(character)),
        None if !answer.contains(char::is_alphabetic) => Err(BadAnswer::NoLetters),
        None if letter_count(&answer) > MAX_ANSWER_LETTERS => Err(BadAnswer::TooLong),
        None => Ok(answer.into()),
    }
}

fn is_ascii_word(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// The word as a word bank prints it: in capitals, with its spaces, hyphens and apostrophes.
pub fn spelling(written: &str, casing: Casing) -> String {
    let mut spelling = String::with_capacity(written.len());
    for character in tidy(written).chars() {
        match character {
            '\u{2010}'..='\u{2014}' => spelling.push('-'),
            '’' | 'ʼ' | '´' | '`' => spelling.push('\''),
            // Russian dictionaries mark the stress, but it is not part of the spelling.
            '\u{300}' | '\u{301}'
                if spelling.trim_end_matches(GAPS).ends_with(|last| matches!(last, 'Ѐ'..='ӿ')) => {}
            // A variation selector only chooses how a character is drawn.
            '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' => {}
            _ => spelling.push(casing.upper(character)),
        }
    }
    spelling
}

/// The lengths of the parts of a spelling: `[1, 5]` for `T-SHIRT`. They add up to the answer's length.
pub fn part_lengths(spelling: &str) -> Vec<usize> {
    // Two letters may join when the gap between them is removed, so the parts are not counted one by one.
    let part_ends = spelling.match_indices(GAPS).map(|(index, _)| index).chain([spelling.len()]);
    let mut counted = 0;
    let length = |end: usize| {
        let before = std::mem::replace(&mut counted, letter_count(&without_gaps(&spelling[..end])));
        counted.saturating_sub(before)
    };
    part_ends.map(length).filter(|&length| length > 0).collect()
}

pub fn without_gaps(spelling: &str) -> String {
    spelling.chars().filter(|character| !GAPS.contains(character)).nfc().collect()
}

/// The number of cells that an answer fills.
pub fn letter_count(answer: &str) -> usize {
    // No Latin or Cyrillic letter joins its neighbour, and counting characters is much faster.
    let mut count = 0;
    for character in answer.chars() {
        if !matches!(character, '\0'..'\u{300}' | 'Ѐ'..='ѿ') {
            return letters(answer).count();
        }
        count += 1;
    }
    count
}

/// Whether `text` fits into one square.
pub fn is_one_letter(text: &str) -> bool {
    const MAX_BYTES: usize = 32;
    text.len() <= MAX_BYTES && letter_count(text) == 1 && text.starts_with(is_word_character)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(written: &str, casing: Casing) -> String {
        letters(&answer(written, casing).unwrap()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn an_answer_has_one_cell_for_each_letter() {
        for (written, expected) in [
            ("n\u{303}andu\u{301}", "Ñ A N D Ú"),
            (" Straße", "S T R A ß E"),
            ("l’an neuf", "L A N N E U F"),
            ("за\u{301}мок", "З А М О К"),
            ("บ้าน", "บ้ า น"),
            ("नमस्ते", "न म स्ते"),
            ("ẹ\u{301}ja", "Ẹ\u{301} J A"),
        ] {
            assert_eq!(cells(written, Casing::Standard), expected);
        }
    }

    #[test]
    fn turkish_has_two_capital_i() {
        assert_eq!(
            [Casing::Turkish, Casing::Standard].map(|casing| cells("ikı", casing)),
            ["İ K I", "I K I"]
        );
        assert_eq!(cells("kedi", Casing::Turkish), "K E D İ");
    }

    #[test]
    fn a_word_that_no_grid_can_hold_is_refused() {
        assert_eq!(
            ["a+b", "12", &"A".repeat(31), ""].map(|word| answer(word, Casing::Standard).unwrap_err()),
            [BadAnswer::Character('+'), BadAnswer::NoLetters, BadAnswer::TooLong, BadAnswer::NoLetters]
        );
    }

    #[test]
    fn an_answer_stays_the_same_when_it_is_read_again_and_its_parts_add_up() {
        let words = ('\0'..='\u{2fff}').flat_map(|other| [format!("a{other}"), format!("я-{other}")]);
        for word in words.chain(["\u{1100}-\u{1161}".into(), "सम् राट".into()]) {
            let Ok(once) = answer(&word, Casing::Standard) else { continue };
            assert_eq!(answer(&once, Casing::Standard).as_deref(), Ok(&*once), "{word:?}");
            let parts = part_lengths(&spelling(&word, Casing::Standard));
            assert_eq!(parts.iter().sum::<usize>(), letters(&once).count(), "{word:?}");
        }
    }

    #[test]
    fn a_spelling_keeps_hyphens_and_apostrophes() {
        let spellings = ["t\u{2011}shirt", "o’clock"].map(|word| spelling(word, Casing::Standard));
        assert_eq!(spellings, ["T-SHIRT", "O'CLOCK"]);
        assert_eq!(part_lengths("ROCK 'N' ROLL"), [4, 1, 4]);
    }
}

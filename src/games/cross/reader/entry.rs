//! The parts of one entry: what belongs to the answer, and what is no entry at all.

use std::borrow::Cow;

use crate::games::cross::answer::answer;
use crate::input::text::{
    Casing, has_word, is_word_character, without_list_marker, without_remarks, word_key,
};

/// Abbreviations that stand beside a word in a vocabulary list, each followed by a full stop.
const GRAMMAR_NOTES: &str =
    "m f n v vt vi adj adv pl sg sing prep conj pron num art sth sb etw jdn jdm qc qn";
const PARTS_OF_SPEECH: &str = "noun verb adjective adverb preposition pronoun conjunction phrase nomen substantiv \
    adjektiv sustantivo verbo adjetivo adverbio sostantivo aggettivo avverbio verbe adjectif";
const ARTICLES: &str =
    "the a an to der die das ein eine sich el la los las il lo le les un une una o os de het";
const LESSON_WORDS: &str = "lesson unit chapter week day part level page list topic section module lektion kapitel \
    woche seite teil thema leccion unidad capitulo tema semana lezione unita capitolo lecon unite chapitre \
    lectio caput урок глава тема раздел";

/// Whether the text is a word of one of the lists.
fn is_among(lists: &[&str], text: &str) -> bool {
    const MAX_WORD_BYTES: usize = 30;
    text.len() <= MAX_WORD_BYTES && {
        let key = word_key(text);
        lists.iter().any(|list| has_word(list, &key))
    }
}

/// The answer in a word's cell: without list number and remarks, and the first of several synonyms.
pub fn answer_in(cell: &str) -> Cow<'_, str> {
    // Most cells are one word. Testing its bytes is much faster than looking up its letters in Unicode's tables.
    if cell.bytes().all(|byte| byte.is_ascii_alphabetic()) || cell.chars().all(is_letter) {
        return cell.into();
    }
    let plain = without_remarks(without_list_marker(cell));
    let synonyms = plain.split([',', ';', '/', '，', '；', '、', '،']);
    // In `der/die Angestellte` the slash is between two articles, and not between two words.
    let is_lone_article = |synonym: &str| is_article(synonym) && plain.contains('/') && plain.contains(' ');
    let is_word = |synonym: &&str| !synonym.trim().is_empty() && !is_lone_article(synonym);
    let first = synonyms.clone().find(is_word).unwrap_or(&plain);
    let is_note = |word: &str| {
        word.strip_suffix('.')
            .is_some_and(|note| note.chars().all(char::is_lowercase) && is_among(&[GRAMMAR_NOTES], note))
    };
    let words: Vec<&str> = first.split_whitespace().filter(|word| !is_note(word)).collect();
    let around = |character: char| " \"“”„«»*_`!?¡¿…！？:".contains(character);
    words.join(" ").trim_matches(around).to_owned().into()
}

/// The same as `char::is_alphabetic`, but faster for accented Latin letters.
fn is_letter(character: char) -> bool {
    matches!(character, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ') || character.is_alphabetic()
}

/// Whether more than a list marker and punctuation is missing from the answer.
pub fn has_lost_letters(cell: &str, answer: &str) -> bool {
    let letters = |text: &str| text.chars().filter(|character| character.is_alphabetic()).count();
    letters(answer) < letters(without_list_marker(cell))
}

/// Whether the cell gives an answer of at most three words that fits in a grid.
pub fn is_answer(cell: &str) -> bool {
    let word = answer_in(cell);
    word.split(' ').count() <= 3 && answer(&word, Casing::Standard).is_ok()
}

pub fn is_article(word: &str) -> bool {
    is_among(&[ARTICLES], word)
}

pub fn is_part_of_speech(cell: &str) -> bool {
    is_among(&[PARTS_OF_SPEECH], cell)
}

/// Whether the cell only classifies a word, as `noun`, `f.`, `der` and `across` do.
pub fn is_label(cell: &str) -> bool {
    let is_code =
        cell.len() <= 3 && cell.is_ascii() && cell.bytes().filter(u8::is_ascii_alphabetic).count() == 1;
    is_code || is_among(&[PARTS_OF_SPEECH, GRAMMAR_NOTES, ARTICLES, "across down horizontal vertical"], cell)
}

/// Whether the cell is a pronunciation between slashes or brackets, a link or the name of a media file.
pub fn is_attachment(cell: &str) -> bool {
    let is_between = |opening, closing| cell.starts_with(opening) && cell.ends_with(closing);
    is_between('/', '/')
        || is_between('[', ']')
        || cell.contains("://")
        || [".mp3", ".wav", ".jpg", ".png", ".gif", ".svg"].iter().any(|ending| cell.ends_with(ending))
}

/// Whether the line starts like `Lesson 2` or `Unit IV:`.
pub fn is_lesson_heading(line: &str) -> bool {
    let mut words =
        line.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_number = |word: &str| {
        word.starts_with(|digit: char| digit.is_ascii_digit())
            || (word.len() > 1 && word.bytes().all(|byte| b"IVX".contains(&byte)))
    };
    let (name, number) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let between =
        line.split_once(name).and_then(|(_, rest)| rest.split_once(number)).map(|(between, _)| between);
    is_number(number) && between == Some(" ") && is_among(&[LESSON_WORDS], name)
}

/// Whether the cell is the same word again, cut into syllables or with another ending.
pub fn is_form_of(cell: &str, answer: &str) -> bool {
    const STEM: usize = 3;
    let stem = |text: &str| word_key(text).chars().take(STEM).collect::<String>();
    cell.split(' ').count() <= 3 && stem(cell) == stem(answer)
}

/// Whether the answer stands in the clue as a whole word, in any case.
pub fn gives_away(clue: &str, answer: &str) -> bool {
    const MIN_ANSWER_LETTERS: usize = 3;
    // Most clues are ruled out here, without the cost of changing their case.
    let has_letters_of_answer = |bytes: &[u8]| {
        bytes
            .iter()
            .zip(answer.bytes())
            .all(|(byte, letter)| byte.eq_ignore_ascii_case(&letter) || !letter.is_ascii())
    };
    if !clue.as_bytes().windows(answer.len().max(1)).any(has_letters_of_answer) {
        return false;
    }
    let is_boundary = |neighbour: Option<char>| !neighbour.is_some_and(is_word_character);
    let (clue, answer) = (clue.to_lowercase(), answer.to_lowercase());
    answer.chars().count() >= MIN_ANSWER_LETTERS
        && clue.contains(&answer)
        && clue.match_indices(&answer).any(|(start, _)| {
            is_boundary(clue[..start].chars().next_back())
                && is_boundary(clue[start + answer.len()..].chars().next())
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_synonym_without_its_remarks_is_the_answer() {
        for (cell, answer) in [
            ("rosa (f., pl. rosae)", "rosa"),
            ("3. (the) cinema / movies", "cinema"),
            ("amicus, amici m.", "amicus"),
            ("abandon vt.", "abandon"),
            ("der/die Angestellte", "die Angestellte"),
            ("**¿Qué tal?**", "Qué tal"),
            ("Apollo 11", "Apollo 11"),
            ("St. Louis", "St. Louis"),
        ] {
            assert_eq!(answer_in(cell), answer);
        }
    }

    #[test]
    fn a_list_marker_is_not_reported_as_a_lost_part_of_the_word() {
        assert_eq!(
            ["a) cat", "2. cat", "cat (f.)"].map(|cell| has_lost_letters(cell, "cat")),
            [false, false, true]
        );
    }

    #[test]
    fn a_clue_gives_its_answer_away_only_as_a_whole_word() {
        assert!(gives_away("Un ÁTICO, arriba", "ático") && gives_away("An ice cream van", "Ice Cream"));
        assert!(!gives_away("Part of a category", "cat") && !gives_away("A letter", "a"));
    }
}

//! Vocabulary lists: which column has the words, and which part of a cell is the word.

use std::borrow::Cow;

use strum::{VariantArray, VariantNames};

use super::text::{has_word, tidy, without_list_marker, without_remarks};
use super::{ColumnRole, Records, mostly, split_article};

/// Abbreviations that stand beside a word, each followed by a full stop.
const GRAMMAR_NOTES: &str =
    "m f n v vt vi adj adv pl sg sing prep conj pron num art sth sb etw jdn jdm qc qn";
const COMMAS: [char; 6] = [',', ';', '，', '；', '、', '،'];
/// These stand between alternatives, but also inside names and verbs: `AC/DC`, `auf|räumen`.
const SLASHES: [char; 2] = ['/', '|'];

/// What to read of a cell such as `km/h` or `red, white and blue`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Alternatives {
    First,
    Join,
}

/// What to do with the article in `der Tisch`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Articles {
    Keep,
    Drop,
}

/// How the words of one list have their articles.
#[derive(Clone, Copy)]
pub struct ArticleUse {
    /// Whether more than a quarter of the words have an article in small letters.
    pub is_frequent: bool,
    /// Where most articles are in small letters, one with a capital belongs to a name such as `La Paz`.
    has_capitals: bool,
}

impl ArticleUse {
    pub fn of<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let (mut all, mut small, mut capital) = (0, 0, 0);
        for word in words {
            all += 1;
            match split_article(without_list_marker(word)) {
                Some((article, _)) if article.starts_with(char::is_uppercase) => capital += 1,
                Some(_) => small += 1,
                None => {}
            }
        }
        Self { is_frequent: small > 1 && small * 4 > all, has_capitals: capital > small }
    }

    /// The article and the rest of the cell.
    pub fn split(self, cell: &str) -> Option<(&str, &str)> {
        split_article(without_list_marker(cell))
            .filter(|(article, _)| self.has_capitals || !article.starts_with(char::is_uppercase))
    }
}

/// The word in a cell: without its list number, remarks and endings, and the first of several synonyms.
/// `None` if the cell has parts that may or may not be alternatives, and the user has not said which.
pub fn word_in(cell: &str, alternatives: Option<Alternatives>) -> Option<Cow<'_, str>> {
    if cell.chars().all(char::is_alphabetic) {
        return Some(cell.into());
    }
    let cell = tidy(cell);
    let plain = without_remarks(without_list_marker(&cell));
    let is_note = |word: &&str| word.strip_suffix('.').is_some_and(|note| has_word(GRAMMAR_NOTES, note));
    let without_notes =
        |part: &str| part.split_whitespace().filter(|word| !is_note(word)).collect::<Vec<_>>().join(" ");
    let mut parts: Vec<String> =
        plain.split(COMMAS).map(without_notes).filter(|part| !part.is_empty()).collect();
    // The endings of a dictionary entry, as in `der Stuhl, ¨-e`.
    while parts.len() > 1 && parts.pop_if(|part| part.starts_with(['-', '–', '¨', '"', '~', '⸚'])).is_some()
    {
    }
    let is_one_word = |part: &String| {
        let word = part
            .strip_prefix("to ")
            .or(part.strip_prefix("sich "))
            .or(split_article(part).map(|(_, noun)| noun))
            .unwrap_or(part);
        word.starts_with(char::is_alphabetic) && !word.contains([' ', '.', '!', '?'])
    };
    let first = parts.first().map_or("", String::as_str);
    let is_clear = !first.contains(SLASHES) && (parts.len() <= 1 || parts.iter().all(is_one_word));
    let word = match alternatives {
        Some(Alternatives::Join) => parts.join(" ").replace(SLASHES, ""),
        Some(Alternatives::First) => first_alternative(first),
        None => is_clear.then(|| first.to_owned())?,
    };
    let word = word.trim_matches(|character: char| " \"“”„«»*_`!?¡¿…！？:".contains(character));
    Some(word.strip_suffix('.').filter(|word| !word.contains('.')).unwrap_or(word).to_owned().into())
}

/// `der/die Nachbar/in` gives `der Nachbar`.
fn first_alternative(text: &str) -> String {
    let before_slash = |text: &str| text.split(SLASHES).next().unwrap_or_default().trim().to_owned();
    match split_article(text) {
        Some((articles, noun)) if articles.contains('/') => {
            format!("{} {}", before_slash(articles), before_slash(noun))
        }
        _ => before_slash(text),
    }
}

impl Records<'_> {
    /// The columns that may hold words or their meanings. These have text in most rows, and are not
    /// known as something else by their heading, or as a category by their few values.
    pub fn vocabulary_columns(&self) -> Vec<usize> {
        let is_filled = |column| mostly(self.cells(column), |cell| !cell.is_empty());
        let is_candidate = |&column: &usize| {
            self.is_text(column) && is_filled(column) && !self.role(column).is_some_and(ColumnRole::is_extra)
        };
        let is_category =
            |column| self.sample.len() > 2 && self.distinct(column) <= (self.sample.len() / 8).max(1);
        let candidates: Vec<usize> = self.columns().filter(is_candidate).collect();
        let varied: Vec<usize> = candidates.iter().copied().filter(|&column| !is_category(column)).collect();
        if varied.len() >= 2 { varied } else { candidates }
    }

    /// The column that is headed as the words, or else the first language, or the first of `columns`.
    /// Of two columns it is the second, if the first clearly holds clues.
    pub fn word_column(&self, columns: &[usize]) -> Option<usize> {
        let headed = |role| self.headed(role).find(|column| columns.contains(column));
        headed(ColumnRole::Word).or_else(|| match *columns {
            [first, second, ..] if self.role(first) == Some(ColumnRole::Clue) => Some(second),
            [first, second]
                if self.role(second) != Some(ColumnRole::Clue) && self.has_clues_for(first, second) =>
            {
                Some(second)
            }
            _ => headed(ColumnRole::Language).or(columns.first().copied()),
        })
    }

    /// Whether most rows have a question or a sentence in one column, and a short answer in the other.
    fn has_clues_for(&self, clues: usize, answers: usize) -> bool {
        // Of several synonyms only the longest counts, so that they are not taken for a sentence.
        let words = |text: &str| {
            let synonyms = without_remarks(without_list_marker(text));
            synonyms.split([',', ';', '/']).map(|part| part.split_whitespace().count()).max().unwrap_or(0)
        };
        let is_in_capitals =
            |text: &str| text.contains(char::is_uppercase) && !text.contains(char::is_lowercase);
        mostly(&self.sample, |row| {
            let clue = row.cell(clues);
            let answer =
                row.cell(if answers + 1 == self.width { row.extent().max(self.width) - 1 } else { answers });
            let is_marked = (clue.ends_with('?') && !answer.ends_with('?'))
                || (is_in_capitals(answer) && !is_in_capitals(clue) && words(clue) > 1);
            let is_longer = words(clue) >= words(answer) + 2 && !clue.starts_with("to ");
            words(answer) <= 3 && (is_marked || is_longer)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn remarks_endings_and_synonyms_are_no_part_of_the_word() {
        for (cell, word) in [
            ("rosa (f., pl. rosae)", "rosa"),
            ("3. (the) cinema, movies", "cinema"),
            ("amicus, amici m.", "amicus"),
            ("der Stuhl, ¨-e", "der Stuhl"),
            ("das Haus, die Häuser", "das Haus"),
            ("to go, to walk", "to go"),
            ("**¿Qué tal?**", "Qué tal"),
            ("Apollo 11", "Apollo 11"),
            ("St. Louis", "St. Louis"),
        ] {
            assert_eq!(word_in(cell, None).as_deref(), Some(word));
        }
    }

    #[test]
    fn an_unclear_cell_gives_a_word_only_when_the_user_has_chosen() {
        for (cell, first, joined) in [
            ("AC/DC", "AC", "ACDC"),
            ("ab/schalten", "ab", "abschalten"),
            ("auf|räumen", "auf", "aufräumen"),
            ("der/die Nachbar/in", "der Nachbar", "derdie Nachbarin"),
            ("gelato/ice cream", "gelato", "gelatoice cream"),
            ("red, white and blue", "red", "red white and blue"),
            ("Ja, bitte!", "Ja", "Ja bitte"),
            ("Washington, D.C.", "Washington", "Washington D.C."),
        ] {
            let read = [None, Some(Alternatives::First), Some(Alternatives::Join)]
                .map(|choice| word_in(cell, choice));
            assert_eq!(read, [None, Some(first.into()), Some(joined.into())]);
        }
    }
}

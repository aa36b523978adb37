//! Telling running text from lists, tables and program code.

use rustc_hash::FxHashSet;

use super::table::changes_case_after_first_word;
use super::text::{is_word_character, without_list_marker};
use super::{Document, Separator, TextTable, mostly, nearly_all};

impl Document {
    /// Whether the lines are made of words, as sentences and the lines of a poem are.
    pub fn has_sentences(&self) -> bool {
        let lines = self.spread_lines();
        let is_sentence = |line: &&str| {
            let end = line.trim_end_matches(|character: char| {
                character.is_whitespace() || "\"'»«”“)".contains(character)
            });
            line.split_whitespace().nth(3).is_some() || end.ends_with(['.', '!', '?', '…', '。'])
        };
        // Short headings and the names of speakers count little beside long paragraphs.
        let in_sentences: usize = lines.iter().copied().filter(is_sentence).map(str::len).sum();
        let characters =
            || lines.iter().flat_map(|line| line.trim().chars()).filter(|character| *character != ' ');
        let letters =
            characters().filter(|&character| is_word_character(character) && !character.is_numeric()).count();
        let symbols = characters().filter(|character| "{}[]<>=_|\\\t".contains(*character)).count();
        !self.has_cells()
            && in_sentences * 2 > lines.iter().map(|line| line.len()).sum::<usize>()
            && letters * 10 > characters().count() * 7
            && symbols * 50 <= letters
    }

    /// Whether the lines start as the entries of a list do: with a term and a separator, or each
    /// with a different long word.
    pub fn has_entries(&self) -> bool {
        let lines = self.spread_lines();
        let separator = TextTable::guess_pairs(self).map(|table| table.separator());
        let terms = |separator: Separator| {
            let terms =
                lines.iter().filter_map(|line| separator.split_once(without_list_marker(line.trim())));
            terms.filter(|(_, rest)| !rest.is_empty()).map(|(term, _)| term.trim()).collect::<Vec<_>>()
        };
        // The speakers of a play come again and again, and so do the first words of sentences.
        let differ = |terms: &[&str]| terms.iter().collect::<FxHashSet<_>>().len() * 4 > terms.len() * 3;
        match separator {
            None => false,
            _ if lines.len() < 2 => false,
            Some(Separator::Space) => {
                let words = terms(Separator::Space);
                let are_headwords =
                    words.len() > 3 && differ(&words) && nearly_all(&words, |word| word.chars().count() > 3);
                mostly(&lines, |line| changes_case_after_first_word(line))
                    || (are_headwords && !has_sentence_starts(&lines))
            }
            Some(separator) => {
                let terms = terms(separator);
                let is_short = |term: &&str| term.split_whitespace().count() <= 2;
                let ends_in_a_word = |line: &&str| {
                    separator
                        .split(line)
                        .skip(1)
                        .last()
                        .is_some_and(|last| is_short(&last) && last.ends_with(char::is_alphanumeric))
                };
                (terms.iter().copied().filter(is_short).count() * 10 > lines.len() * 6 && differ(&terms))
                    || nearly_all(&lines, ends_in_a_word)
            }
        }
    }
}

/// Whether the lines start as those of a text do. Either they are wrapped at one width, or many
/// start a sentence, with a capital letter in the first word but not in the second.
fn has_sentence_starts(lines: &[&str]) -> bool {
    const MIN_PAGE_WIDTH: usize = 55;
    let width = |line: &str| line.chars().count();
    let widest = lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let starts_a_sentence = |line: &&str| {
        let mut capitals = line.split_whitespace().map(|word| word.contains(char::is_uppercase));
        capitals.next() == Some(true) && capitals.next() == Some(false)
    };
    (widest >= MIN_PAGE_WIDTH && mostly(lines, |line| width(line) * 5 >= widest * 4))
        || !nearly_all(lines, |line| !starts_a_sentence(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sentences_are_told_from_entries_and_from_code() {
        for (text, has_sentences, has_entries) in [
            ("Chapter 1\n\nIt was late, and the house was dark.\nNobody came.\n", true, false),
            (
                "Wczoraj padał zimny deszcz\nDzisiaj świeci ciepłe słońce\nJutro pewnie spadnie śnieg\nPotem znowu będzie wiosna\n",
                true,
                false,
            ),
            (
                "harbour a place for ships\nlantern it gives us light\nmeadow a field of grass\npebble a small round stone\n",
                true,
                true,
            ),
            ("cat, it sleeps all day long\ndog, it barks at the door\n", true, true),
            ("let x = f(a, b) + 1;\nif x > 2 { return x; }\n", false, false),
        ] {
            let document = Document::new("t", text);
            assert_eq!(document.has_sentences(), has_sentences, "{text}");
            assert_eq!(has_sentences && document.has_entries(), has_entries, "{text}");
        }
    }
}

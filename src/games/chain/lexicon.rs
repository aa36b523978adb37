//! A word list, and the letters by which its words link.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use super::solver::Link;
use crate::input::fold::word_key;

/// The final letters with which no Russian word starts.
pub const DEFAULT_SKIP: &str = "ьъы";

/// Distinct words in list order: each one's folded form, and its spelling.
#[derive(Clone, Debug, Default)]
pub struct Words(IndexMap<String, String, FxBuildHasher>);

impl Words {
    /// Gives false for a word without a letter, which cannot be played. A repeated word keeps its first spelling.
    pub fn add(&mut self, spelling: &str) -> bool {
        let key = key(spelling);
        let has_letters = key.contains(char::is_alphabetic);
        if has_letters {
            self.0.entry(key).or_insert_with(|| spelling.to_owned());
        }
        has_letters
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<'a> FromIterator<&'a str> for Words {
    fn from_iter<I: IntoIterator<Item = &'a str>>(spellings: I) -> Self {
        let mut words = Self::default();
        for spelling in spellings {
            words.add(spelling);
        }
        words
    }
}

/// Two spellings are one word if their keys agree. A trailing `(remark)` is no part of a word.
fn key(spelling: &str) -> String {
    let before_remark =
        spelling.trim_end().strip_suffix(')').and_then(|rest| rest.rsplit_once('(')).map(|(word, _)| word);
    word_key(before_remark.filter(|word| word.contains(char::is_alphabetic)).unwrap_or(spelling))
}

#[derive(Debug)]
pub struct Lexicon {
    /// The theme's name, or the file's.
    pub title: String,
    pub skip: String,
    /// Each word's first and last letter, as indices for `letter`.
    pub links: Vec<Link>,
    words: Words,
    letters: IndexSet<char, FxBuildHasher>,
}

impl Lexicon {
    pub fn new(title: &str, words: Words, skip: &str) -> Self {
        let skip = word_key(skip);
        let mut letters = IndexSet::default();
        let link = |key: &String| {
            let spelt = || key.chars().filter(|letter| letter.is_alphabetic());
            let last = spelt().rfind(|&letter| !skip.contains(letter)).or_else(|| spelt().next_back());
            let [first, last] =
                [spelt().next(), last].map(|letter| letters.insert_full(letter.unwrap_or_default()).0);
            Link { first, last }
        };
        let links = words.0.keys().map(link).collect();
        Self { title: title.to_owned(), skip, links, words, letters }
    }

    pub fn skipping(&self, skip: &str) -> Self {
        Self::new(&self.title, self.words.clone(), skip)
    }

    pub fn len(&self) -> usize {
        self.links.len()
    }

    pub fn find(&self, spelling: &str) -> Option<usize> {
        self.words.0.get_index_of(&key(spelling))
    }

    pub fn spelling(&self, word: usize) -> &str {
        &self.words.0[word]
    }

    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        self.words.0.values().map(String::as_str)
    }

    pub fn spell(&self, words: &[usize]) -> Vec<&str> {
        words.iter().map(|&word| self.spelling(word)).collect()
    }

    pub fn letter(&self, index: usize) -> char {
        self.letters[index]
    }

    pub fn alphabet_size(&self) -> usize {
        self.letters.len()
    }

    pub fn weight(&self) -> usize {
        self.words.0.iter().map(|(key, spelling)| key.len() + spelling.len() + 120).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ends(spelling: &str, skip: &str) -> [char; 2] {
        let lexicon = Lexicon::new("", [spelling].into_iter().collect(), skip);
        [lexicon.links[0].first, lexicon.links[0].last].map(|letter| lexicon.letter(letter))
    }

    #[test]
    fn a_word_links_by_its_folded_letters() {
        assert_eq!(ends("Казань", DEFAULT_SKIP), ['к', 'н']);
        assert_eq!([ends("Грозный", DEFAULT_SKIP), ends("Грозный", "ЬЪЫЙ")], [['г', 'й'], ['г', 'н']]);
        assert_eq!(
            [ends("Акко (порт)", ""), ends("Кашира-8", ""), ends("Émile Zolà", "")],
            [['а', 'о'], ['к', 'а'], ['e', 'a']]
        );
        assert_eq!(ends("ыь", DEFAULT_SKIP), ['ы', 'ь']);
    }

    #[test]
    fn spellings_of_one_word_count_once() {
        let lexicon =
            Lexicon::new("", ["Орёл", "ОРЕЛ (город)", "Йод", "иод", "123"].into_iter().collect(), "");
        assert_eq!(lexicon.spellings().collect::<Vec<_>>(), ["Орёл", "Йод", "иод"]);
        assert_eq!(lexicon.find("о-рел"), Some(0));
    }
}

//! A word list, and the letters by which its words link.

use std::sync::{Arc, OnceLock};

use indexmap::map::Entry;
use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::solver::Link;
use super::solver::cache::SearchCache;
use super::spelling::{DEFAULT_SKIP, Endings, SpellingRules, first_letter, has_letter};
use super::themes::{self, Theme};

pub const MAX_WORD_CHARACTERS: usize = 100;

/// Whether the text has a letter and is not too long.
pub fn can_be_word(text: &str) -> bool {
    text.chars().count() <= MAX_WORD_CHARACTERS && has_letter(&SpellingRules::default().key(text))
}

/// Distinct words in list order.
#[derive(Clone, Debug)]
pub struct Words {
    rules: SpellingRules,
    /// The spelling of each word, by its key.
    by_key: IndexMap<String, String, FxBuildHasher>,
}

/// What happened to a word that was offered to [`Words::add`].
#[derive(Debug, PartialEq, Eq)]
pub enum Addition<'a> {
    Added,
    NoLetters(String),
    /// The list has the word already, and keeps its first spelling.
    Repeated {
        kept: &'a str,
        dropped: String,
    },
}

impl Words {
    pub fn with_capacity(rules: SpellingRules, capacity: usize) -> Self {
        Self { rules, by_key: IndexMap::with_capacity_and_hasher(capacity, FxBuildHasher) }
    }

    /// Repeated words and words without letters are left out.
    pub fn new(rules: SpellingRules, spellings: impl Iterator<Item: Into<String>>) -> Self {
        let mut words = Self::with_capacity(rules, spellings.size_hint().0);
        for word in spellings {
            words.add(word.into());
        }
        words
    }

    pub fn add(&mut self, word: String) -> Addition<'_> {
        let key = self.rules.key(&word);
        if !has_letter(&key) {
            return Addition::NoLetters(word);
        }
        match self.by_key.entry(key) {
            Entry::Occupied(kept) => Addition::Repeated { kept: kept.into_mut(), dropped: word },
            Entry::Vacant(place) => {
                place.insert(word);
                Addition::Added
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.by_key.is_empty()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Theme(&'static Theme),
    /// The name of the file.
    File(String),
}

/// A change to a list.
pub enum Edit {
    /// The spelling of a word that has letters.
    Add(String),
    /// The key of a word.
    Remove(String),
}

/// A list that games are played on. Words and letters are identified by their indices in it.
#[derive(Debug)]
pub struct WordList {
    pub source: Source,
    pub endings: Endings,
    /// The first and last letter of each word.
    pub links: Vec<Link>,
    /// For each letter, the words that start with it, in list order.
    pub words_by_letter: Vec<Vec<usize>>,
    /// The keys of the words that `chain remove` took out. The theme no longer accepts any name of them.
    pub removed: Vec<String>,
    pub cache: SearchCache,
    words: Words,
    alphabet: IndexSet<Box<str>, FxBuildHasher>,
}

impl WordList {
    pub fn new(source: Source, words: Words, endings: Endings, removed: Vec<String>) -> Self {
        let endings = Endings { skip: words.rules.key(&endings.skip), ..endings };
        let keys = || words.by_key.keys().map(String::as_str);
        let first_letters: FxHashSet<&str> =
            if endings.lenient { keys().map(first_letter).collect() } else { FxHashSet::default() };
        let mut letters = IndexSet::<&str, FxBuildHasher>::default();
        let link = |key| Link {
            first: letters.insert_full(first_letter(key)).0,
            last: letters.insert_full(endings.last_letter(key, |letter| first_letters.contains(letter))).0,
        };
        let links: Vec<Link> = keys().map(link).collect();
        let mut words_by_letter = vec![Vec::new(); letters.len()];
        for (word, link) in links.iter().enumerate() {
            words_by_letter[link.first].push(word);
        }
        let alphabet = letters.into_iter().map(Box::from).collect();
        let cache = SearchCache::default();
        Self { source, endings, links, words_by_letter, removed, cache, words, alphabet }
    }

    pub fn with_endings(&self, endings: Endings) -> Self {
        Self::new(self.source.clone(), self.words.clone(), endings, self.removed.clone())
    }

    pub fn edited(&self, edit: &Edit) -> Self {
        let (mut words, mut removed) = (self.words.clone(), self.removed.clone());
        match edit {
            Edit::Add(word) => {
                let key = self.rules().key(word);
                removed.retain(|removed| *removed != key);
                words.add(word.clone());
            }
            Edit::Remove(key) => {
                words.by_key.shift_remove(key);
                removed.push(key.clone());
            }
        }
        Self::new(self.source.clone(), words, self.endings.clone(), removed)
    }

    /// The name of the theme or the file.
    pub fn name(&self) -> &str {
        match &self.source {
            Source::Theme(theme) => theme.name,
            Source::File(name) => name,
        }
    }

    pub fn theme(&self) -> Option<&'static Theme> {
        match self.source {
            Source::Theme(theme) => Some(theme),
            Source::File(_) => None,
        }
    }

    pub fn rules(&self) -> SpellingRules {
        self.words.rules
    }

    pub fn len(&self) -> usize {
        self.links.len()
    }

    pub fn find(&self, spelling: &str) -> Option<usize> {
        self.find_key(&self.rules().key(spelling))
    }

    pub fn find_key(&self, key: &str) -> Option<usize> {
        self.words.by_key.get_index_of(key)
    }

    pub fn key(&self, word: usize) -> &str {
        self.words.by_key.get_index(word).map_or("", |(key, _)| key)
    }

    pub fn spelling(&self, word: usize) -> &str {
        &self.words.by_key[word]
    }

    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        self.words.by_key.values().map(String::as_str)
    }

    pub fn spell(&self, words: &[usize]) -> Vec<&str> {
        words.iter().map(|&word| self.spelling(word)).collect()
    }

    pub fn letter(&self, index: usize) -> Option<&str> {
        self.alphabet.get_index(index).map(AsRef::as_ref)
    }

    pub fn find_letter(&self, letter: &str) -> Option<usize> {
        self.alphabet.get_index_of(letter)
    }

    pub fn words_starting_with(&self, letter: &str) -> &[usize] {
        self.find_letter(letter).map_or(&[], |index| &self.words_by_letter[index])
    }

    /// The letter that is due after a word with this key, which need not be in the list.
    pub fn last_letter<'a>(&self, key: &'a str) -> &'a str {
        self.endings.last_letter(key, |letter| !self.words_starting_with(letter).is_empty())
    }

    /// The approximate size in bytes.
    pub fn memory_bytes(&self) -> usize {
        const BYTES_PER_WORD: usize = 128;
        self.words.by_key.iter().map(|(key, spelling)| key.len() + spelling.len() + BYTES_PER_WORD).sum()
    }

    /// A list of the words that `text` separates by commas.
    #[cfg(test)]
    pub fn of(text: &str) -> Arc<Self> {
        let words = Words::new(SpellingRules::default(), text.split(", "));
        Self::new(Source::File("test".to_owned()), words, Endings::default(), Vec::new()).into()
    }
}

impl Theme {
    /// The list with its default endings. It is built once, and all games share it.
    pub fn list(&'static self) -> Arc<WordList> {
        static LISTS: [OnceLock<Arc<WordList>>; themes::COUNT] = [const { OnceLock::new() }; _];
        let index = themes::ALL.iter().take_while(|&other| other != self).count();
        Arc::clone(LISTS[index].get_or_init(|| {
            let words = Words::new(SpellingRules::default(), self.words());
            let endings = Endings { skip: DEFAULT_SKIP.to_owned(), lenient: self.lenient };
            Arc::new(WordList::new(Source::Theme(self), words, endings, Vec::new()))
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_word_count_once() {
        let list = WordList::of("Орёл, ОРЕЛ (город), Йод, иод, 123");
        assert_eq!(list.spellings().collect::<Vec<_>>(), ["Орёл", "Йод", "иод"]);
        assert_eq!(list.find("о-рел"), Some(0));
    }

    #[test]
    fn an_edit_changes_which_letters_a_lenient_list_passes_over() {
        let list = WordList::of("fox, owl").with_endings(Endings { skip: String::new(), lenient: true });
        assert_eq!(list.letter(list.links[0].last), Some("o"));
        let list = list.edited(&Edit::Add("xerus".to_owned()));
        assert_eq!(list.letter(list.links[0].last), Some("x"));
    }
}

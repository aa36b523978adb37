//! A word list, and the letters by which its words link.

use std::collections::BTreeSet;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use indexmap::map::Entry;
use indexmap::{IndexMap, IndexSet};
use rpds::RedBlackTreeMapSync;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::solver::Link;
use super::solver::cache::SearchCache;
use super::spelling::{DEFAULT_SKIP, Endings, SpellingRules, first_letter, has_letter};
use super::themes::{self, Theme};
use crate::games::bytes_unless_shared;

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
    /// The spellings that were offered after the list already had the word.
    repeated: Vec<String>,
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
        Self {
            rules,
            by_key: IndexMap::with_capacity_and_hasher(capacity, FxBuildHasher),
            repeated: Vec::new(),
        }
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
            Entry::Occupied(kept) => {
                self.repeated.push(word.clone());
                Addition::Repeated { kept: kept.into_mut(), dropped: word }
            }
            Entry::Vacant(place) => {
                place.insert(word);
                Addition::Added
            }
        }
    }

    /// All the words, and then the repeated ones once more.
    pub fn into_entries(self) -> Vec<String> {
        self.by_key.into_values().chain(self.repeated).collect()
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

/// A list that games are played on.
///
/// An edit only notes what has changed, so it takes the same time on a list of any length. The edited
/// list's [`IndexedWords`] are built when a game or a solver first needs them.
#[derive(Debug)]
pub struct WordList {
    pub source: Source,
    pub endings: Endings,
    before_edits: Arc<IndexedWords>,
    edits: Edits,
    after_edits: OnceLock<Arc<IndexedWords>>,
}

/// The edits since a list was last indexed. A copy shares nearly all of its memory.
#[derive(Clone, Debug, Default)]
struct Edits {
    /// The last edit of each key: its number and the spelling if the word was added, or `None` if removed.
    by_key: RedBlackTreeMapSync<String, Option<(usize, String)>>,
    count: usize,
    /// How many words the list has gained, in all and for each first letter.
    growth: isize,
    growth_by_letter: RedBlackTreeMapSync<String, isize>,
}

/// The words of a list and their letters. Both are identified by their indices here.
#[derive(Debug)]
pub struct IndexedWords {
    /// The first and last letter of each word.
    pub links: Vec<Link>,
    /// For each letter, the words that start with it, in list order.
    pub words_by_letter: Vec<Vec<usize>>,
    /// The keys of the words that `chain remove` took out. The theme no longer accepts any name of them.
    pub removed: BTreeSet<String>,
    pub cache: SearchCache,
    words: Words,
    alphabet: IndexSet<Box<str>, FxBuildHasher>,
    /// The approximate size in bytes.
    memory_bytes: usize,
}

impl Deref for WordList {
    type Target = IndexedWords;

    fn deref(&self) -> &IndexedWords {
        if self.edits.count == 0 {
            &self.before_edits
        } else {
            self.after_edits.get_or_init(|| self.apply_edits())
        }
    }
}

impl WordList {
    pub fn new(source: Source, words: Words, endings: Endings, removed: Vec<String>) -> Self {
        let endings = Endings { skip: words.rules.key(&endings.skip), ..endings };
        let before_edits = Arc::new(IndexedWords::new(words, &endings, removed.into_iter().collect()));
        Self { source, endings, before_edits, edits: Edits::default(), after_edits: OnceLock::new() }
    }

    pub fn with_endings(&self, endings: Endings) -> Self {
        Self::new(self.source.clone(), self.words.clone(), endings, self.removed.iter().cloned().collect())
    }

    pub fn edited(&self, edit: &Edit) -> Self {
        let (before_edits, mut edits) = match self.after_edits.get() {
            Some(indexed) => (Arc::clone(indexed), Edits::default()),
            None => (Arc::clone(&self.before_edits), self.edits.clone()),
        };
        let (key, added) = match edit {
            Edit::Add(word) => (self.rules().key(word), Some((edits.count, word.clone()))),
            Edit::Remove(key) => (key.clone(), None),
        };
        let was_listed = self.listed(&key).is_some();
        if !(was_listed && added.is_some()) {
            let (growth, letter) =
                (isize::from(added.is_some()) - isize::from(was_listed), first_letter(&key));
            let letter_growth = edits.growth_by_letter.get(letter).unwrap_or(&0) + growth;
            edits.growth_by_letter.insert_mut(letter.to_owned(), letter_growth);
            edits.by_key.insert_mut(key, added);
            edits.growth += growth;
            edits.count += 1;
        }
        let (source, endings) = (self.source.clone(), self.endings.clone());
        Self { source, endings, before_edits, edits, after_edits: OnceLock::new() }
    }

    fn apply_edits(&self) -> Arc<IndexedWords> {
        let (mut words, mut removed) = (self.before_edits.words.clone(), self.before_edits.removed.clone());
        words.by_key.retain(|key, _| !self.edits.by_key.contains_key(key));
        let mut added = Vec::new();
        for (key, edit) in &self.edits.by_key {
            if let Some((number, spelling)) = edit {
                added.push((number, key, spelling));
                removed.remove(key);
            } else {
                removed.insert(key.clone());
            }
        }
        added.sort_unstable();
        words.by_key.extend(added.into_iter().map(|(_, key, spelling)| (key.clone(), spelling.clone())));
        Arc::new(IndexedWords::new(words, &self.endings, removed))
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
        self.before_edits.words.rules
    }

    pub fn len(&self) -> usize {
        self.before_edits.links.len().saturating_add_signed(self.edits.growth)
    }

    /// The spelling of the word that has this key, if it is in the list.
    pub fn listed(&self, key: &str) -> Option<&str> {
        match self.edits.by_key.get(key) {
            Some(edit) => edit.as_ref().map(|(_, spelling)| spelling.as_str()),
            None => self.before_edits.words.by_key.get(key).map(String::as_str),
        }
    }

    pub fn is_removed(&self, key: &str) -> bool {
        self.edits.by_key.get(key).map_or_else(|| self.before_edits.removed.contains(key), Option::is_none)
    }

    pub fn count_starting_with(&self, letter: &str) -> usize {
        let growth = self.edits.growth_by_letter.get(letter).copied().unwrap_or(0);
        self.before_edits.words_starting_with(letter).len().saturating_add_signed(growth)
    }

    /// The letter that is due after a word with this key, which need not be in the list.
    pub fn last_letter<'a>(&self, key: &'a str) -> &'a str {
        self.endings.last_letter(key, |letter| self.count_starting_with(letter) > 0)
    }

    /// About how many bytes this list holds and does not share with `next`.
    pub fn bytes_not_in(&self, next: Option<&Self>) -> usize {
        const BYTES_PER_EDIT: usize = 2000;
        if next.is_some_and(|next| std::ptr::eq(self, next)) {
            return 0;
        }
        let own = |indexed| {
            bytes_unless_shared(indexed, next.map(|next| &next.before_edits), |words| words.memory_bytes)
        };
        own(Some(&self.before_edits)) + own(self.after_edits.get()) + BYTES_PER_EDIT
    }

    /// A list of the words that `text` separates by commas.
    #[cfg(test)]
    pub fn of(text: &str) -> Arc<Self> {
        let words = Words::new(SpellingRules::default(), text.split(", "));
        Self::new(Source::File("test".to_owned()), words, Endings::default(), Vec::new()).into()
    }
}

impl IndexedWords {
    fn new(words: Words, endings: &Endings, removed: BTreeSet<String>) -> Self {
        const BYTES_PER_WORD: usize = 128;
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
        let memory_bytes =
            words.by_key.iter().map(|(key, word)| key.len() + word.len() + BYTES_PER_WORD).sum();
        Self { links, words_by_letter, removed, cache: SearchCache::default(), words, alphabet, memory_bytes }
    }

    pub fn find(&self, spelling: &str) -> Option<usize> {
        self.find_key(&self.words.rules.key(spelling))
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
}

impl Theme {
    /// The list with its default endings. It is built once, and all games share it.
    pub fn list(&'static self) -> Arc<WordList> {
        static LISTS: [OnceLock<Arc<WordList>>; themes::COUNT] = [const { OnceLock::new() }; _];
        let index = themes::ALL.iter().take_while(|&other| other != self).count();
        Arc::clone(LISTS[index].get_or_init(|| {
            let words = Words::new(SpellingRules::default(), self.words());
            let endings = Endings { skip: DEFAULT_SKIP.to_owned(), lenient: !self.is_original() };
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
    fn edits_are_answered_without_indexing_and_then_indexed_in_their_order() {
        let mut random = crate::games::random::Random::new(1, "edits");
        let (mut list, mut expected) = (WordList::of("ab, ba"), vec!["ab", "ba"]);
        for _ in 0..500 {
            let word = *random.pick(&["ab", "ac", "ba", "bc", "ca", "cb"]).unwrap();
            let adds = random.below(2) == 0;
            list = list
                .edited(&if adds { Edit::Add(word.to_owned()) } else { Edit::Remove(word.to_owned()) })
                .into();
            expected.retain(|&other| adds || other != word);
            expected.extend((adds && !expected.contains(&word)).then_some(word));
            let with_a = expected.iter().filter(|word| word.starts_with('a')).count();
            assert_eq!((list.len(), list.count_starting_with("a")), (expected.len(), with_a));
            assert_eq!((list.listed(word).is_some(), list.is_removed(word)), (adds, !adds));
            assert!(list.after_edits.get().is_none());
            if random.below(5) == 0 {
                assert_eq!(list.spellings().collect::<Vec<_>>(), expected);
            }
        }
    }

    #[test]
    fn an_edit_changes_which_letters_a_lenient_list_passes_over() {
        let list = WordList::of("fox, owl").with_endings(Endings { skip: String::new(), lenient: true });
        assert_eq!(list.letter(list.links[0].last), Some("o"));
        let list = list.edited(&Edit::Add("xerus".to_owned()));
        assert_eq!(list.letter(list.links[0].last), Some("x"));
    }
}

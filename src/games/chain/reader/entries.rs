//! Collects the words that a file gives, and warns about everything that is left out.

use crate::command::quote;
use crate::games::chain::list::{Addition, MAX_WORD_CHARACTERS, Words};
use crate::games::chain::spelling::{Accents, SpellingRules};
use crate::input::Document;
use crate::input::text::{has_word, name_key, unquoted, without_list_marker};
use crate::output::{Failure, Message, Notes, all_of, msg, quoted};

/// Headings of a column of words, in the form that `name_key` gives.
const HEADINGS: &str = "word words name names city cities country countries animal animals \
    слово слова название город города животные растения \
    parola parole nome palabra palabras nombre wort worter";

pub struct Entries<'a> {
    document: &'a Document,
    pub notes: &'a mut Notes,
    /// Each word with the number of its line.
    words: Vec<(usize, String)>,
}

impl<'a> Entries<'a> {
    pub fn new(document: &'a Document, notes: &'a mut Notes) -> Self {
        Self { document, notes, words: Vec::new() }
    }

    pub fn warn(&mut self, line: usize, warning: Message) {
        self.notes.warn_at(self.document.place(line), warning);
    }

    /// Warns that the text may be a title, unless [`Self::add`] gives it a warning of its own.
    pub fn warn_of_title(&mut self, line: usize, text: &str) {
        if !is_heading(text) && !is_comment(text) {
            self.warn(line, perhaps_a_heading(text));
        }
    }

    /// Adds a tidy text without its list number, and without the brackets and quotes of a program's list.
    pub fn add(&mut self, line: usize, text: &str) {
        let text = if self.words.is_empty() { without_assignment(text) } else { text };
        let word = without_list_marker(text.trim_matches(['[', ']']));
        let word = unquoted(word).unwrap_or(word);
        if self.words.is_empty() && is_heading(word) {
            self.warn(line, perhaps_a_heading(word));
        }
        if is_comment(word) {
            self.warn(line, msg!("chain-file-comment-skipped", word = quoted(word)));
        } else {
            self.add_exactly(line, word);
        }
    }

    /// Adds a word as it is, for a format in which every entry is a word.
    pub fn add_exactly(&mut self, line: usize, word: &str) {
        self.document.check_alphabets(line, word, self.notes);
        if word.len() > MAX_WORD_CHARACTERS && word.chars().count() > MAX_WORD_CHARACTERS {
            self.warn(line, msg!("chain-file-too-long", word = quoted(word), most = MAX_WORD_CHARACTERS));
        } else if !word.is_empty() {
            self.words.push((line, word.to_owned()));
        }
    }

    pub fn into_words(mut self, accents: Accents) -> Result<Words, Failure> {
        let entries = std::mem::take(&mut self.words);
        let rules = SpellingRules::of(entries.iter().map(|(_, word)| word.as_str()), accents);
        let mut words = Words::with_capacity(rules, entries.len());
        let (mut by_accents, mut by_punctuation) = (Merges::default(), Merges::default());
        for (line, word) in entries {
            match words.add(word) {
                Addition::Added => {}
                Addition::NoLetters(word) => {
                    self.warn(line, msg!("chain-file-no-letters", word = quoted(&word)))
                }
                Addition::Repeated { kept, dropped } if kept.to_lowercase() == dropped.to_lowercase() => {}
                Addition::Repeated { kept, dropped } => {
                    let is_accent = rules.strict().key(kept) != rules.strict().key(&dropped);
                    if is_accent { &mut by_accents } else { &mut by_punctuation }.record(kept, &dropped);
                }
            }
        }
        if let Some((count, pairs)) = by_accents.summary() {
            self.notes.warn(msg!("chain-file-merged-accents", count = count, pairs = pairs));
        }
        if let Some((count, pairs)) = by_punctuation.summary() {
            self.notes.warn(msg!("chain-file-merged", count = count, pairs = pairs));
        }
        if words.is_empty() {
            return Err(no_words(self.document));
        }
        Ok(words)
    }
}

/// Different spellings that count as one word.
#[derive(Default)]
struct Merges {
    count: usize,
    /// Only the first few are kept.
    pairs: Vec<String>,
}

impl Merges {
    const PAIRS_SHOWN: usize = 8;

    fn record(&mut self, kept: &str, dropped: &str) {
        self.count += 1;
        if self.pairs.len() < Self::PAIRS_SHOWN {
            self.pairs.push(format!("{dropped} = {kept}"));
        }
    }

    /// The number of merges and a list of the first few, unless there are none.
    fn summary(&self) -> Option<(usize, Message)> {
        // `all_of` only counts the items that it does not show, so empty texts can stand for them.
        let pairs = self.pairs.iter().map(String::as_str).chain(std::iter::repeat(""));
        (self.count > 0).then(|| (self.count, all_of(pairs.take(self.count), Self::PAIRS_SHOWN)))
    }
}

/// The first item of a file without the variable before it, as in `words = ["cat"` or in Excel's `sep=`.
fn without_assignment(item: &str) -> &str {
    match item.split_once('=') {
        Some((name, "")) if name.eq_ignore_ascii_case("sep") => "",
        Some((_, value)) => value.trim_start().strip_prefix(['[', '{', '(']).map_or(item, str::trim_start),
        None => item,
    }
}

pub fn no_words(document: &Document) -> Failure {
    document.lacks(msg!("chain-file-no-words")).fix(msg!("chain-file-no-words-fix"))
}

pub fn perhaps_a_heading(word: &str) -> Message {
    msg!("chain-file-perhaps-heading", word = quoted(word), column = quote(word))
}

pub fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.ends_with(':')
}

pub fn is_heading(cell: &str) -> bool {
    has_word(HEADINGS, &name_key(cell))
}

//! Collects the words that a file gives, and warns about everything that is left out.

use crate::command::quote;
use crate::games::chain::list::{Addition, MAX_WORD_LENGTH, Words};
use crate::games::chain::spelling::{Accents, SpellingRules};
use crate::input::Document;
use crate::input::text::{name_key, unquoted, without_list_marker};
use crate::output::{Failure, Message, Notes, all_of, msg, quoted};

/// Headings of a column of words, in the form that `name_key` gives.
const HEADINGS: &str = "word words name names city cities country countries animal animals слово слова название город \
    города животные растения parola parole nome palabra palabras nombre wort worter";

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

    /// `text` must be tidy. List numbers, and the brackets and quotes of a list copied from a program, are removed.
    pub fn add(&mut self, line: usize, text: &str) {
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

    /// For a format in which every entry is a word.
    pub fn add_exactly(&mut self, line: usize, word: &str) {
        self.document.check_alphabets(line, word, self.notes);
        if word.len() > MAX_WORD_LENGTH && word.chars().count() > MAX_WORD_LENGTH {
            self.warn(line, msg!("chain-file-too-long", word = quoted(word), most = MAX_WORD_LENGTH));
        } else if !word.is_empty() {
            self.words.push((line, word.to_owned()));
        }
    }

    pub fn into_words(mut self, accents: Accents) -> Result<Words, Failure> {
        let entries = std::mem::take(&mut self.words);
        let spelling = SpellingRules::of(entries.iter().map(|(_, word)| word.as_str()), accents);
        let mut words = Words::with_capacity(spelling, entries.len());
        let (mut by_accents, mut by_punctuation) = (Merges::default(), Merges::default());
        for (line, word) in entries {
            match words.add(word) {
                Addition::Added => {}
                Addition::NoLetters(word) => {
                    self.warn(line, msg!("chain-file-no-letters", word = quoted(&word)))
                }
                Addition::Repeated { kept, dropped } if kept.to_lowercase() == dropped.to_lowercase() => {}
                Addition::Repeated { kept, dropped } => {
                    let is_accent = spelling.strict().key(kept) != spelling.strict().key(&dropped);
                    if is_accent { &mut by_accents } else { &mut by_punctuation }.record(kept, &dropped);
                }
            }
        }
        if by_accents.count > 0 {
            self.notes.warn(msg!(
                "chain-file-merged-accents",
                count = by_accents.count,
                pairs = by_accents.list()
            ));
        }
        if by_punctuation.count > 0 {
            self.notes.warn(msg!(
                "chain-file-merged",
                count = by_punctuation.count,
                pairs = by_punctuation.list()
            ));
        }
        if words.is_empty() {
            return Err(self
                .document
                .lacks(msg!("chain-file-no-words"))
                .fix(msg!("chain-file-no-words-fix")));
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

    fn list(&self) -> Message {
        let pairs = self.pairs.iter().map(String::as_str).chain(std::iter::repeat(""));
        all_of(pairs.take(self.count), Self::PAIRS_SHOWN)
    }
}

pub fn perhaps_a_heading(word: &str) -> Message {
    msg!("chain-file-perhaps-heading", word = quoted(word), column = quote(word))
}

pub fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.ends_with(':')
}

pub fn is_heading(cell: &str) -> bool {
    let key = name_key(cell);
    HEADINGS.split(' ').any(|heading| heading == key)
}

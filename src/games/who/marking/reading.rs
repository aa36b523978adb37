//! Reading an output in any layout: which names each line has, and what else it says.

use rustc_hash::{FxHashMap, FxHashSet};

use super::solution::Vocabulary;
use super::verdict_words::{Statement, is_prompt, rules_out, says_left, statement};
use crate::input::{Document, mostly};

pub struct Reading {
    pub lines: Vec<Line>,
    /// Every name in the output, in order, except those that are listed as ruled out. A name counts
    /// once in each line.
    pub mentions: Vec<Mention>,
}

pub struct Line {
    pub number: usize,
    /// The one attribute that stands before any name, as in the heading of a question.
    pub attribute: Option<usize>,
    pub statement: Option<Statement>,
    /// The words that are the program's own, and not from the table.
    pub own_words: String,
    pub is_prompt: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Mention {
    /// An index into the lines of the reading.
    pub line: usize,
    pub character: usize,
}

impl Reading {
    pub fn new(output: &Document, vocabulary: &Vocabulary) -> Self {
        let (names, attributes) = (Phrases::new(&vocabulary.names), Phrases::new(&vocabulary.attributes));
        let table_words: FxHashSet<String> = [&vocabulary.names, &vocabulary.attributes, &vocabulary.values]
            .into_iter()
            .flatten()
            .flat_map(|text| words(text).map(str::to_lowercase))
            .collect();
        let (mut lines, mut mentions) = (Vec::new(), Vec::new());
        let is_case_free = has_lower_case_names(output, &vocabulary.names);
        let mut is_below_ruled_out = false;
        for (number, text) in output.lines() {
            let written: Vec<&str> = words(text).collect();
            let lower: Vec<String> = written.iter().map(|word| word.to_lowercase()).collect();
            let is_name = |&(place, character): &(usize, usize)| {
                is_case_free
                    || written[place] != lower[place]
                    || vocabulary.names[character].contains(written[place])
            };
            let found: Vec<(usize, usize)> = names.find_in(&lower).into_iter().filter(is_name).collect();
            let is_own = |word: &&str| !table_words.contains(*word) && word.contains(char::is_alphabetic);
            let own_words = lower.iter().map(String::as_str).filter(is_own).collect::<Vec<_>>().join(" ");
            if found.is_empty() {
                // A heading with a number, such as "Eliminati: 5", may stand above those who are left.
                is_below_ruled_out = rules_out(&own_words)
                    && text.trim_end().ends_with(':')
                    && !text.contains(char::is_numeric);
            } else if is_below_ruled_out && says_left(&own_words) {
                is_below_ruled_out = false;
            }
            if !is_below_ruled_out && !rules_out(&own_words) {
                let mut seen = FxHashSet::default();
                let characters =
                    found.iter().map(|&(_, character)| character).filter(|&character| seen.insert(character));
                mentions.extend(characters.map(|character| Mention { line: lines.len(), character }));
            }

            let before_names = &lower[..found.first().map_or(lower.len(), |&(place, _)| place)];
            let mut asked = attributes.find_in(before_names).into_iter().map(|(_, attribute)| attribute);
            lines.push(Line {
                number,
                attribute: asked.next().filter(|first| asked.all(|other| other == *first)),
                statement: statement(text, &table_words),
                own_words,
                is_prompt: is_prompt(text),
            });
        }
        Self { lines, mentions }
    }

    /// The line of the mention with this index, or the end of the lines if there is no such mention.
    pub fn line_of(&self, mention: usize) -> usize {
        self.mentions.get(mention).map_or(self.lines.len(), |mention| mention.line)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether the output writes most names in lower case. If it does not, "max" is an ordinary word.
fn has_lower_case_names(output: &Document, names: &[String]) -> bool {
    let written: FxHashSet<&str> = words(&output.text).collect();
    mostly(names, |name| words(&name.to_lowercase()).next().is_some_and(|word| written.contains(word)))
}

/// Names or attributes, each of which may have several words.
struct Phrases {
    /// By its first word, each phrase's words and index. The longest phrase comes first.
    by_first_word: FxHashMap<String, Vec<(Vec<String>, usize)>>,
    /// A program that uses the wrong encoding damages the `ò` of `Niccolò`, but not the start.
    by_ascii_start: FxHashMap<String, usize>,
}

impl Phrases {
    fn new(phrases: &[String]) -> Self {
        const SHORTEST_START: usize = 3;
        let mut known = Self { by_first_word: FxHashMap::default(), by_ascii_start: FxHashMap::default() };
        for (index, phrase) in phrases.iter().enumerate() {
            let words: Vec<String> = words(phrase).map(str::to_lowercase).collect();
            let Some(first) = words.first() else { continue };
            if words.len() == 1 && !first.is_ascii() && ascii_start(first).len() >= SHORTEST_START {
                known.by_ascii_start.insert(ascii_start(first).to_owned(), index);
            }
            known.by_first_word.entry(first.clone()).or_default().push((words, index));
        }
        known
            .by_first_word
            .values_mut()
            .for_each(|same| same.sort_by_key(|(words, _)| std::cmp::Reverse(words.len())));
        known
    }

    /// The place in `words` and the index of each phrase that is found.
    fn find_in(&self, words: &[String]) -> Vec<(usize, usize)> {
        let (mut found, mut place) = (Vec::new(), 0);
        while let Some(word) = words.get(place) {
            let mut candidates = self.by_first_word.get(word).into_iter().flatten();
            let whole = candidates.find(|(phrase, _)| words[place..].starts_with(phrase));
            let phrase = whole.map(|(phrase, index)| (phrase.len(), *index));
            let phrase = phrase.or_else(|| Some((1, *self.by_ascii_start.get(ascii_start(word))?)));
            found.extend(phrase.map(|(_, index)| (place, index)));
            place += phrase.map_or(1, |(length, _)| length);
        }
        found
    }
}

fn ascii_start(word: &str) -> &str {
    word.split(|character: char| !character.is_ascii()).next().unwrap_or(word)
}

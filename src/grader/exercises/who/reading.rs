//! Reading an output in any layout: which names each line has, and what else it says.

use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::case::Vocabulary;
use crate::grader::engine::phrases::{Certainty, Statement, Topic, Words, statements, words_and_numbers};
use crate::input::{Document, mostly};

pub struct Reading {
    pub vocabulary: Vocabulary,
    pub lines: Vec<OutputLine>,
    /// Every name in the output, in order, except those that are listed as ruled out. A name counts
    /// once in each line.
    pub mentions: Vec<Mention>,
}

pub struct OutputLine {
    pub number: usize,
    /// The one attribute that stands before any name, as in the heading of a question.
    pub attribute: Option<usize>,
    pub statement: Option<Statement>,
    /// The words that are the program's own, and not from the table.
    pub own_words: String,
    /// Whether the line asks for input or says goodbye.
    pub is_prompt: bool,
}

impl OutputLine {
    /// Whether the player has won, if the line says so with more than praise or regret.
    pub fn verdict(&self) -> Option<bool> {
        self.statement.filter(|said| said.certainty > Certainty::Hint).map(|said| said.is_won)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Mention {
    /// An index into the lines of the reading.
    pub line: usize,
    pub character: usize,
}

impl Reading {
    pub fn new(output: &Document, vocabulary: Vocabulary) -> Self {
        let reader = LineReader::new(output, &vocabulary);
        let (mut lines, mut mentions) = (Vec::new(), Vec::new());
        let mut is_in_ruled_out_list = false;
        for (number, text) in output.lines() {
            let (line, characters) = reader.read(number, text);
            let own_words = Words::of(&line.own_words);
            let says_left = own_words.mention(Topic::Left);
            let is_ruled_out = !says_left && own_words.mention(Topic::RuledOut);
            if characters.is_empty() {
                // A heading with a number, such as "Eliminati: 5", may stand above those who are left.
                is_in_ruled_out_list =
                    is_ruled_out && text.trim_end().ends_with(':') && !text.contains(char::is_numeric);
            } else if is_in_ruled_out_list && says_left {
                is_in_ruled_out_list = false;
            }
            if !is_in_ruled_out_list && !is_ruled_out {
                mentions
                    .extend(characters.into_iter().map(|character| Mention { line: lines.len(), character }));
            }
            lines.push(line);
        }
        Self { vocabulary, lines, mentions }
    }

    /// The line of the mention with this index, or the end of the lines if there is no such mention.
    pub fn line_of(&self, mention: usize) -> usize {
        self.mentions.get(mention).map_or(self.lines.len(), |mention| mention.line)
    }

    /// The line after that of the previous mention. For the first mention, it is the first line.
    pub fn line_after_previous(&self, mention: usize) -> usize {
        mention.checked_sub(1).map_or(0, |previous| self.line_of(previous) + 1)
    }

    /// The index of the first line from `start` on that is wanted.
    pub fn find_line(&self, start: usize, is_wanted: impl Fn(&OutputLine) -> bool) -> Option<usize> {
        (start..self.lines.len()).find(|&index| is_wanted(&self.lines[index]))
    }

    pub fn mentions_in(&self, lines: Range<usize>) -> &[Mention] {
        let first_from = |line| self.mentions.partition_point(|mention| mention.line < line);
        &self.mentions[first_from(lines.start)..first_from(lines.end)]
    }
}

/// Finds the words of a table in the lines of one output.
struct LineReader<'a> {
    vocabulary: &'a Vocabulary,
    names: Phrases,
    attributes: Phrases,
    /// Every word of the table, in lower case.
    table_words: FxHashSet<String>,
    has_lower_case_names: bool,
}

impl<'a> LineReader<'a> {
    fn new(output: &Document, vocabulary: &'a Vocabulary) -> Self {
        let Vocabulary { names, attributes, values } = vocabulary;
        let table_texts = names.iter().chain(attributes).chain(values);
        Self {
            vocabulary,
            names: Phrases::new(names),
            attributes: Phrases::new(attributes),
            table_words: table_texts
                .flat_map(|text| words_and_numbers(text).map(str::to_lowercase))
                .collect(),
            has_lower_case_names: has_lower_case_names(output, names),
        }
    }

    /// The line, and the different characters that it names.
    fn read(&self, number: usize, text: &str) -> (OutputLine, IndexSet<usize, FxBuildHasher>) {
        let written: Vec<&str> = words_and_numbers(text).collect();
        let lower: Vec<String> = written.iter().map(|word| word.to_lowercase()).collect();
        let mut names = self.names.find_in(&lower);
        names.retain(|&FoundPhrase { place, phrase }| {
            self.has_lower_case_names
                || written[place] != lower[place]
                || self.vocabulary.names[phrase].contains(written[place])
        });
        let before_names = &lower[..names.first().map_or(lower.len(), |name| name.place)];
        let mut attributes = self.attributes.find_in(before_names).into_iter().map(|found| found.phrase);
        let is_own = |word: &&str| !self.table_words.contains(*word) && word.contains(char::is_alphabetic);
        let own_words = lower.iter().map(String::as_str).filter(is_own).collect::<Vec<_>>().join(" ");
        // Most lines have only words of the table, and need not be searched for phrases.
        let own_text = if own_words.is_empty() { "" } else { text };
        let said = statements(own_text, |word| self.table_words.contains(word));
        let prompts = [Topic::Press, Topic::Key, Topic::TypeIn, Topic::Goodbye];
        let line = OutputLine {
            number,
            attribute: attributes.next().filter(|first| attributes.all(|other| other == *first)),
            statement: said.into_iter().min_by_key(|said| said.certainty == Certainty::Hint),
            is_prompt: text.contains('?') || Words::of(&own_words).mention_any(&prompts),
            own_words,
        };
        (line, names.iter().map(|name| name.phrase).collect())
    }
}

/// Whether most of the names in the output are in lower case. If they are not, "max" is an ordinary word.
fn has_lower_case_names(output: &Document, names: &[String]) -> bool {
    let written: FxHashSet<&str> = words_and_numbers(&output.text).collect();
    let in_any_case: FxHashSet<String> = written.iter().map(|word| word.to_lowercase()).collect();
    let first_words = names.iter().filter_map(|name| Some(words_and_numbers(name).next()?.to_lowercase()));
    mostly(first_words.filter(|word| in_any_case.contains(word)), |word| written.contains(word.as_str()))
}

/// Names or attributes, each of which may have several words.
struct Phrases {
    /// By its first word, each phrase's words and index. The longest phrase comes first.
    by_first_word: FxHashMap<String, Vec<(Vec<String>, usize)>>,
    /// A program that uses the wrong encoding damages the `ò` of `Niccolò`, but not the start.
    by_ascii_start: FxHashMap<String, usize>,
}

/// The phrase with the index `phrase` starts at the word with the index `place`.
struct FoundPhrase {
    place: usize,
    phrase: usize,
}

impl Phrases {
    fn new(phrases: &[String]) -> Self {
        const MIN_START_LETTERS: usize = 3;
        let mut known = Self { by_first_word: FxHashMap::default(), by_ascii_start: FxHashMap::default() };
        for (index, phrase) in phrases.iter().enumerate() {
            let words: Vec<String> = words_and_numbers(phrase).map(str::to_lowercase).collect();
            let Some(first) = words.first() else { continue };
            if words.len() == 1 && !first.is_ascii() && ascii_start(first).len() >= MIN_START_LETTERS {
                known.by_ascii_start.insert(ascii_start(first).to_owned(), index);
            }
            known.by_first_word.entry(first.clone()).or_default().push((words, index));
        }
        for same_start in known.by_first_word.values_mut() {
            same_start.sort_by_key(|(words, _)| std::cmp::Reverse(words.len()));
        }
        known
    }

    fn find_in(&self, words: &[String]) -> Vec<FoundPhrase> {
        let (mut found, mut place) = (Vec::new(), 0);
        while let Some(word) = words.get(place) {
            let mut candidates = self.by_first_word.get(word).into_iter().flatten();
            let (phrase, length) = match candidates.find(|(phrase, _)| words[place..].starts_with(phrase)) {
                Some((phrase_words, phrase)) => (Some(phrase), phrase_words.len()),
                None => (self.by_ascii_start.get(ascii_start(word)), 1),
            };
            found.extend(phrase.map(|&phrase| FoundPhrase { place, phrase }));
            place += length;
        }
        found
    }
}

fn ascii_start(word: &str) -> &str {
    word.split(|character: char| !character.is_ascii()).next().unwrap_or(word)
}

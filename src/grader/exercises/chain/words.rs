//! The words that a student's program knows, and which of them may be said next.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use indexmap::IndexMap;

use super::lists::{self, Entries, MAX_WORD_PARTS};
use crate::games::chain::rules::Refusal;
use crate::games::chain::themes;
use crate::grader::engine::SubmittedFile;
use crate::grader::engine::dialogue::{GameEnd, ScreenLine, pattern};
use crate::input::Document;
use crate::input::text::{word_key, words};
use crate::output::{Message, ToMessage, msg, quoted};

/// Final letters with which few words start, and that some programs pass over and others do not.
const SKIPPABLE: &str = "ьъыйёц";

#[derive(Clone, Debug)]
pub struct Word {
    pub spelling: Rc<str>,
    /// Two words are equal if their keys are.
    pub key: Rc<str>,
}

impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

/// A message shows a word in quotation marks.
impl ToMessage for Word {
    fn to_message(&self) -> Message {
        quoted(&self.spelling)
    }
}

impl Word {
    pub fn new(spelling: &str) -> Self {
        Self { spelling: spelling.into(), key: key(spelling).into() }
    }

    /// The first letter in lower case, with its accent.
    pub fn first_letter(&self) -> char {
        self.spelling.chars().flat_map(char::to_lowercase).next().unwrap_or_default()
    }

    pub fn last_letter(&self) -> char {
        self.spelling.chars().flat_map(char::to_lowercase).next_back().unwrap_or_default()
    }

    pub fn quoted_last_letter(&self) -> Message {
        quoted(&self.last_letter().to_string())
    }

    /// The letter that every program requires next. Programs differ after a letter such as `ь`.
    pub fn certain_due_letter(&self) -> Option<char> {
        Some(self.last_letter()).filter(|&letter| letter.is_alphabetic() && !SKIPPABLE.contains(letter))
    }

    /// Whether some right program lets this word follow `previous`.
    pub fn may_follow(&self, previous: &Self) -> bool {
        for letter in previous.key.chars().rev() {
            if self.key.starts_with(letter) || (letter == 'й' && self.key.starts_with('и')) {
                return true;
            }
            if !SKIPPABLE.contains(letter) {
                break;
            }
        }
        false
    }
}

/// The letters of a word, in lower case and without accents.
fn key(spelling: &str) -> String {
    word_key(spelling).replace(char::is_numeric, "")
}

/// Where a list is written. The files are named as in the submission.
#[derive(Clone, PartialEq, Eq)]
enum Origin {
    SourceFile(String),
    DataFile(String),
    /// The teacher's file.
    Case(String),
    /// The list is only assumed.
    OriginalExercise,
}

/// What makes a word of a list hard for a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    /// A name such as "Stoke-on-Trent", which a program that changes the capitals may not find.
    InnerLowerCase,
    /// The comma before it is missing in the source code.
    NoComma,
    /// A program that removes each used word from its list allows this word twice.
    ListedTwice,
}

struct List {
    words: IndexMap<Rc<str>, Word>,
    traps: Vec<(Trap, Word)>,
    origin: Origin,
    /// Whether the list is known to be a whole theme, so that its words are wrong in other themes.
    is_theme: bool,
}

impl List {
    fn new(entries: &[String], origin: Origin, without_comma: &[&str]) -> Self {
        let (mut words, mut traps) = (IndexMap::<Rc<str>, Word>::new(), Vec::new());
        for entry in entries {
            let word = Word::new(entry);
            let has_inner_lower_case = entry.starts_with(char::is_uppercase)
                && entry.split('-').any(|part| part.starts_with(char::is_lowercase));
            let trap = match words.get(&word.key) {
                Some(known) => {
                    (known.spelling.to_lowercase() == entry.to_lowercase()).then_some(Trap::ListedTwice)
                }
                None if without_comma.contains(&entry.as_str()) => Some(Trap::NoComma),
                None => has_inner_lower_case.then_some(Trap::InnerLowerCase),
            };
            let kept = words.entry(word.key.clone()).or_insert(word);
            traps.extend(trap.map(|trap| (trap, kept.clone())));
        }
        // The bot may say the word that two entries have become. That is the same mistake.
        let joined = entries.windows(2).filter(|pair| without_comma.contains(&pair[1].as_str()));
        words.extend(joined.map(|pair| Word::new(&pair.concat())).map(|word| (word.key.clone(), word)));
        let is_theme = matches!(origin, Origin::Case(_) | Origin::OriginalExercise);
        Self { words, traps, origin, is_theme }
    }

    fn holds(&self, word: &Word) -> bool {
        self.words.contains_key(&word.key)
    }
}

#[derive(Default)]
pub struct ProgramWords {
    lists: Vec<List>,
    /// The data files that the program has not opened in any run so far.
    unopened: Vec<SubmittedFile>,
    /// The files that it has opened in this run, if the system shows that.
    opened: Option<Vec<String>>,
    /// The lines of the string literals of the source code.
    literals: HashSet<String>,
    /// The keys of each two words that follow each other in a literal. Before its first word is an empty key.
    neighbours: HashSet<(String, String)>,
}

/// The words of one game. They are the words of the list that holds the opening word.
pub struct ThemeWords {
    /// The lists that hold the opening. There is usually one.
    pub lists: Vec<usize>,
    /// The words that are in all of those lists, by their first letter.
    by_letter: BTreeMap<char, Vec<Word>>,
    traps: Vec<(Trap, Word)>,
    /// Whether the words are those of the original exercise, because the submission showed no list.
    pub is_assumed: bool,
}

impl ThemeWords {
    pub fn with_trap(&self, wanted: Trap) -> impl Iterator<Item = &Word> {
        self.traps.iter().filter(move |(trap, _)| *trap == wanted).map(|(_, word)| word)
    }

    pub fn words(&self) -> impl Iterator<Item = &Word> {
        self.by_letter.values().flatten()
    }

    /// The words that every right program lets follow `previous`, if they are not used yet.
    pub fn words_after(&self, previous: &Word) -> &[Word] {
        let words = previous.certain_due_letter().and_then(|letter| self.by_letter.get(&letter));
        words.map_or(&[], Vec::as_slice)
    }
}

impl ProgramWords {
    /// The words of a program with these files. The teacher's `case` replaces the program's own lists.
    /// Without one, each list of the original exercise is assumed until an own list has a word of it.
    pub fn new(files: Vec<SubmittedFile>, case: Option<&Document>) -> Self {
        let mut found = Self::default();
        match case {
            Some(case) => found.add(lists::in_file(case), &Origin::Case(case.name.clone()), &[]),
            None => found.lists.extend(themes::original().map(|theme| {
                List::new(
                    &theme.words().map(str::to_owned).collect::<Entries>(),
                    Origin::OriginalExercise,
                    &[],
                )
            })),
        }
        for file in files {
            if let Some(source) = file.is_source.then(|| file.document()).flatten() {
                let literals = lists::literals(&source.text);
                literals
                    .iter()
                    .flat_map(|literal| literal.text.lines())
                    .for_each(|line| found.add_literal(line));
                if case.is_none() {
                    let origin = Origin::SourceFile(file.name);
                    found.add(
                        lists::in_source(&source.text, &literals),
                        &origin,
                        &lists::without_comma(&literals),
                    );
                }
            } else if case.is_none() {
                found.unopened.push(file);
            }
        }
        found
    }

    fn add(&mut self, lists: Vec<Entries>, origin: &Origin, without_comma: &[&str]) {
        for entries in lists {
            let list = List::new(&entries, origin.clone(), without_comma);
            for assumed in self.lists.iter_mut().filter(|other| other.origin == Origin::OriginalExercise) {
                // It is emptied and not removed, so that the indices of the lists stay the same.
                if assumed.words.values().any(|word| list.holds(word)) {
                    assumed.words.clear();
                }
            }
            self.lists.push(list);
        }
    }

    fn add_literal(&mut self, line: &str) {
        self.literals.insert(line.trim().to_owned());
        // A literal that is only a word or a name may be an entry of a list.
        if !lists::is_word(line) || line.matches(' ').count() > 1 {
            let keys: Vec<String> =
                [String::new()].into_iter().chain(words(&line.replace("\\n", " ")).map(key)).collect();
            self.neighbours.extend(keys.windows(2).map(|pair| (pair[0].clone(), pair[1].clone())));
        }
    }

    /// Reads the lists in the files that the program has opened in this run. `None` stands for all its files.
    pub fn note_opened(&mut self, opened: Option<Vec<String>>) {
        let is_opened =
            |file: &mut SubmittedFile| opened.as_ref().is_none_or(|names| names.contains(&file.name));
        for file in self.unopened.extract_if(.., is_opened).collect::<Vec<_>>() {
            let lists = file.document().map(|document| lists::in_file(&document)).unwrap_or_default();
            self.add(lists, &Origin::DataFile(file.name), &[]);
        }
        self.opened = opened;
    }

    /// The number of lists that are not only assumed.
    pub fn own_lists(&self) -> usize {
        self.lists.iter().filter(|list| list.origin != Origin::OriginalExercise).count()
    }

    /// The number of data files that the source code names, but that the program has never opened.
    pub fn files_never_opened(&self) -> usize {
        self.unopened.iter().filter(|file| self.has_literal(&file.name)).count()
    }

    pub fn has_literal(&self, text: &str) -> bool {
        self.literals.contains(text)
    }

    /// A sentence that says which list this is.
    pub fn describe(&self, list: usize) -> Message {
        let List { words, origin, .. } = &self.lists[list];
        let (Origin::SourceFile(file) | Origin::DataFile(file) | Origin::Case(file)) = origin else {
            return msg!("chain-exercise-original-lists");
        };
        let first = words.values().next().map(ToMessage::to_message).unwrap_or_default();
        msg!("chain-exercise-list-used", count = words.len(), file = file.as_str(), first = first)
    }

    /// How unlikely it is that this run uses the list.
    fn doubt(&self, list: usize) -> u8 {
        match &self.lists[list].origin {
            Origin::DataFile(name) => match &self.opened {
                Some(names) if names.contains(name) => 0,
                Some(_) => 2,
                None => 1,
            },
            Origin::SourceFile(_) | Origin::Case(_) => 1,
            Origin::OriginalExercise => 3,
        }
    }

    pub fn theme_of(&self, opening: &Word) -> ThemeWords {
        let holding = (0..self.lists.len()).filter(|&index| self.lists[index].holds(opening));
        let least = holding.clone().map(|index| self.doubt(index)).min();
        self.theme_in(holding.filter(|&index| Some(self.doubt(index)) == least).collect())
    }

    /// The indices of the lists, from the one that this run most likely uses.
    pub fn likeliest_lists(&self) -> Vec<usize> {
        let mut indices: Vec<usize> =
            (0..self.lists.len()).filter(|&index| !self.lists[index].words.is_empty()).collect();
        indices.sort_by_key(|&index| (self.doubt(index), Reverse(self.lists[index].words.len())));
        indices
    }

    /// The words that are in all the lists with these indices.
    pub fn theme_in(&self, lists: Vec<usize>) -> ThemeWords {
        let mut by_letter: BTreeMap<char, Vec<Word>> = BTreeMap::new();
        for word in lists.iter().take(1).flat_map(|&index| self.lists[index].words.values()) {
            if lists.iter().all(|&index| self.lists[index].holds(word)) {
                by_letter.entry(word.first_letter()).or_default().push(word.clone());
            }
        }
        let is_assumed = lists.iter().all(|&index| self.lists[index].origin == Origin::OriginalExercise);
        let mut traps = lists.first().map(|&index| self.lists[index].traps.clone()).unwrap_or_default();
        traps.retain(|(_, word)| lists.iter().all(|&index| self.lists[index].holds(word)));
        ThemeWords { lists, by_letter, traps, is_assumed }
    }

    /// Takes note that a menu led to this theme.
    pub fn confirm(&mut self, theme: &ThemeWords) {
        if let [index] = theme.lists[..] {
            self.lists[index].is_theme = true;
        }
    }

    /// Whether the word may belong to the theme. A list that is not known to be a theme of its own
    /// may be a part of this one.
    fn may_hold(&self, theme: &ThemeWords, word: &Word) -> bool {
        theme.lists.iter().any(|&index| self.lists[index].holds(word))
            || (self.find(&word.key).is_some() && !self.is_theme_word(theme, word))
    }

    /// The words that are certainly of other themes.
    pub fn foreign_words<'a>(&'a self, theme: &'a ThemeWords) -> impl Iterator<Item = &'a Word> {
        let lists = self.lists.iter().enumerate();
        let others = lists.filter(|(index, list)| list.is_theme && !theme.lists.contains(index));
        others.flat_map(|(_, list)| list.words.values()).filter(|word| !self.may_hold(theme, word))
    }

    /// Whether the word is in this theme's list or in another theme's, and not just in some list.
    pub fn is_theme_word(&self, theme: &ThemeWords, word: &Word) -> bool {
        let mut lists = self.lists.iter().enumerate();
        lists.any(|(index, list)| (list.is_theme || theme.lists.contains(&index)) && list.holds(word))
    }

    pub fn find(&self, text: &str) -> Option<&Word> {
        let key = key(text);
        self.lists.iter().find_map(|list| list.words.get(key.as_str()))
    }

    /// The listed words in a text, and the text's other words.
    pub fn separate(&self, text: &str) -> (Vec<&Word>, String) {
        let parts: Vec<&str> = words(text).collect();
        let (mut listed, mut others, mut rest) = (Vec::new(), Vec::new(), parts.as_slice());
        while let Some(first) = rest.first() {
            let mut lengths = (1..=rest.len().min(MAX_WORD_PARTS)).rev();
            let longest = lengths.find_map(|length| Some((length, self.find(&rest[..length].concat())?)));
            let longest = longest
                .filter(|&(length, _)| length > 1 || !self.is_in_sentence(&parts, parts.len() - rest.len()));
            match longest {
                Some((_, word)) => listed.push(word),
                None => others.push(*first),
            }
            rest = &rest[longest.map_or(1, |(length, _)| length)..];
        }
        (listed, others.join(" "))
    }

    /// Whether the word with this index belongs to a sentence of the program, because a literal has it
    /// beside the same word. A list of nouns also holds many words of the program's messages.
    fn is_in_sentence(&self, parts: &[&str], index: usize) -> bool {
        let are_neighbours = |left: &str, right: &str| {
            (self.find(left).is_none() || self.find(right).is_none())
                && self.neighbours.contains(&(key(left), key(right)))
        };
        let before = index.checked_sub(1).map_or("", |before| parts[before]);
        parts.len() > 1
            && (are_neighbours(before, parts[index])
                || parts.get(index + 1).is_some_and(|after| are_neighbours(parts[index], after)))
    }

    /// The pattern of a text without its listed words. It is the same whichever words a line names.
    pub fn pattern(&self, text: &str) -> String {
        let (_, others) = self.separate(text);
        pattern(&others)
    }

    pub fn announces(&self, line: &ScreenLine, outcome: GameEnd) -> bool {
        line.announces_apart_from(outcome, |word| self.find(word).is_some())
    }

    /// Whether the line is a fixed sentence of the program, so that no word in it is a move.
    pub fn is_fixed_text(&self, line: &ScreenLine) -> bool {
        self.has_literal(&line.text) && self.find(&line.text).is_none()
    }

    /// The word with which the program opens the game on this line, and the size of its list. A
    /// line with several words of one list is an example or a listing.
    pub fn opening_in(&self, line: &ScreenLine) -> Option<(&Word, usize)> {
        let (listed, _) = self.separate(&line.text);
        let alone_in_list = self.lists.iter().filter_map(|list| {
            let mut held = listed.iter().filter(|word| list.holds(word));
            let word = *held.next()?;
            held.all(|other| *other == word).then_some((word, list.words.len()))
        });
        alone_in_list.max_by_key(|&(_, size)| size).filter(|_| !self.is_fixed_text(line))
    }

    /// The likeliest opening in these lines, and the index of its line.
    pub fn opening(&self, lines: &[ScreenLine]) -> Option<(&Word, usize)> {
        let candidates =
            lines.iter().enumerate().filter_map(|(index, line)| Some((self.opening_in(line)?, index)));
        let ((word, _), _) = candidates.clone().max_by_key(|&((_, size), _)| size)?;
        candidates.map(|((other, _), index)| (other, index)).find(|&(other, _)| other == word)
    }
}

/// The words said so far in one game.
#[derive(Clone)]
pub struct History<'a> {
    pub program_words: &'a ProgramWords,
    pub theme: &'a ThemeWords,
    /// The words before `last`.
    pub earlier: Vec<Word>,
    pub last: Word,
}

impl<'a> History<'a> {
    pub fn new(program_words: &'a ProgramWords, theme: &'a ThemeWords, opening: Word) -> Self {
        Self { program_words, theme, earlier: Vec::new(), last: opening }
    }

    /// Makes the opening an answer to the player's word, if the player has started the game.
    pub fn answering(self, player_word: Option<Word>) -> Self {
        Self { earlier: player_word.into_iter().collect(), ..self }
    }

    pub fn with(&self, word: &Word) -> Self {
        let earlier = self.said().cloned().collect();
        Self { earlier, last: word.clone(), ..*self }
    }

    pub fn said(&self) -> impl Iterator<Item = &Word> {
        self.earlier.iter().chain([&self.last])
    }

    pub fn is_used(&self, word: &Word) -> bool {
        self.said().any(|said| said == word)
    }

    pub fn unused_words(&self) -> impl Iterator<Item = &'a Word> {
        self.theme.words().filter(|word| !self.is_used(word))
    }

    /// The words that every right program allows next.
    pub fn certain_moves(&self) -> impl Iterator<Item = &'a Word> {
        self.theme.words_after(&self.last).iter().filter(|word| !self.is_used(word))
    }

    /// Whether the side whose turn it is has no certain move.
    pub fn is_stuck(&self) -> bool {
        self.certain_moves().next().is_none()
    }

    /// Why no right program allows this word next. Right programs differ on a word that has no refusal and
    /// is not a certain move either, such as `орёл` for `орел`.
    pub fn refusal(&self, word: &Word) -> Option<Refusal> {
        if !self.program_words.may_hold(self.theme, word) {
            Some(Refusal::Unknown)
        } else if self.is_used(word) {
            Some(Refusal::Used)
        } else {
            (!word.may_follow(&self.last)).then_some(Refusal::Letter)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_soft_sign_may_be_passed_over_but_need_not_be() {
        let horse = Word::new("Конь");
        assert_eq!(["носорог", "олень"].map(|word| Word::new(word).may_follow(&horse)), [true, false]);
        assert_eq!([horse.certain_due_letter(), Word::new("КОТ").certain_due_letter()], [None, Some('т')]);
    }
}

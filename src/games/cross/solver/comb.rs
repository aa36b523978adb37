//! A complete search for a comb, the layout of the original exercise.
//!
//! A seed must give the same comb in every release, so the order of the random draws must not change.
//!
//! For an across word and a choice of columns, giving each column a different down word is a
//! bipartite matching. A backtracking search chooses the columns from left to right, and drops a choice
//! as soon as its columns cannot all be matched.

use rustc_hash::FxHashMap;

use crate::games::budget::{Interrupted, Watcher};
use crate::games::cross::answer::letter_count;
use crate::games::cross::puzzle::{Cell, Direction, Placement};
use crate::games::cross::rules::{MAX_GAP_LETTERS, MIN_ACROSS_LETTERS, MIN_GAP_LETTERS};
use crate::games::random::Random;
use crate::input::text::letters;

#[derive(Debug, PartialEq, Eq)]
pub enum NoComb {
    NoLongWord,
    /// None of these across words can be crossed often enough.
    TooFewCrossings(Vec<usize>),
    Interrupted,
}

pub fn generate(
    words: &[&str],
    random: &mut Random,
    watcher: &dyn Watcher,
) -> Result<Vec<Placement>, NoComb> {
    let mut long_words: Vec<usize> =
        (0..words.len()).filter(|&word| letter_count(words[word]) >= MIN_ACROSS_LETTERS).collect();
    if long_words.is_empty() {
        return Err(NoComb::NoLongWord);
    }
    let mut index = LetterIndex { words, words_by_letter: None };
    for tried in 0..long_words.len() {
        watcher.progress(tried as u64, long_words.len() as u64).map_err(|Interrupted| NoComb::Interrupted)?;
        // This is one step of a Fisher-Yates shuffle.
        let drawn = random.between(tried, long_words.len() - 1);
        long_words.swap(tried, drawn);
        let across = long_words[tried];
        let letters: Vec<&str> = letters(words[across]).collect();
        let options = index.options(across, &letters, random);
        if let Some(crossings) = ColumnSearch::new(&options, random).extend(&[], 0) {
            return Ok(place(words, across, &letters, &crossings, random));
        }
    }
    long_words.sort_unstable();
    Err(NoComb::TooFewCrossings(long_words))
}

/// Finds the words that contain a letter.
struct LetterIndex<'a> {
    words: &'a [&'a str],
    /// Built only when random draws find too few words, which is rare on a long list.
    words_by_letter: Option<FxHashMap<&'a str, Vec<usize>>>,
}

impl LetterIndex<'_> {
    const MAX_DRAWS: usize = 1000;

    /// For each column, random words that could cross there. It is enough to find as many as the comb
    /// can have down words, because the other columns can then never use all of them.
    fn options(&mut self, across: usize, letters: &[&str], random: &mut Random) -> Vec<Vec<usize>> {
        let enough = letters.len().div_ceil(2);
        letters.iter().map(|&letter| self.words_with(letter, across, enough, random)).collect()
    }

    fn words_with(&mut self, letter: &str, across: usize, enough: usize, random: &mut Random) -> Vec<usize> {
        let words = self.words;
        let can_cross = |&word: &usize| {
            let text = words[word];
            // `contains` is only a fast first test. It also finds the letter when that has more marks.
            let has_letter = text.contains(letter) && letters(text).any(|other| other == letter);
            has_letter && word != across && text != letter
        };
        let mut found = Vec::new();
        if self.words_by_letter.is_none() {
            let drawn = (0..Self::MAX_DRAWS).map(|_| random.below(words.len()));
            if fill(&mut found, enough, drawn.filter(can_cross)) {
                return found;
            }
        }
        let index = self.words_by_letter.get_or_insert_with(|| words_by_letter(words));
        let all = index.get(letter).map_or(&[][..], Vec::as_slice);
        let (before, after) = all.split_at(random.below(all.len()));
        fill(&mut found, enough, after.iter().chain(before).copied().filter(can_cross));
        found
    }
}

/// Adds new words to `found` until it has `enough`. Returns whether it has.
fn fill(found: &mut Vec<usize>, enough: usize, mut words: impl Iterator<Item = usize>) -> bool {
    while found.len() < enough {
        let Some(word) = words.find(|word| !found.contains(word)) else { return false };
        found.push(word);
    }
    true
}

fn words_by_letter<'a>(words: &[&'a str]) -> FxHashMap<&'a str, Vec<usize>> {
    let mut words_by_letter: FxHashMap<&'a str, Vec<usize>> = FxHashMap::default();
    for (word, text) in words.iter().enumerate() {
        for letter in letters(text) {
            let list = words_by_letter.entry(letter).or_default();
            if list.last() != Some(&word) {
                list.push(word);
            }
        }
    }
    words_by_letter
}

/// A crossed column and its down word.
#[derive(Clone, Copy)]
struct Crossing {
    column: usize,
    word: usize,
}

/// The search for the crossed columns of one across word.
struct ColumnSearch<'a> {
    options: &'a [Vec<usize>],
    /// For each column: whether a comb with a crossing there could be completed if words could repeat.
    can_finish: Vec<bool>,
    random: &'a mut Random,
}

impl<'a> ColumnSearch<'a> {
    fn new(options: &'a [Vec<usize>], random: &'a mut Random) -> Self {
        let mut can_finish = vec![false; options.len()];
        for column in (0..options.len()).rev() {
            let goes_on = (MIN_GAP_LETTERS..=MAX_GAP_LETTERS)
                .any(|gap| can_finish.get(column + gap + 1) == Some(&true));
            can_finish[column] =
                !options[column].is_empty() && (goes_on || options.len() - column - 1 <= MAX_GAP_LETTERS);
        }
        Self { options, can_finish, random }
    }

    /// Completes `crossings`, after which `from` is the first uncrossed column.
    fn extend(&mut self, crossings: &[Crossing], from: usize) -> Option<Vec<Crossing>> {
        let min_gap = if crossings.is_empty() { 0 } else { MIN_GAP_LETTERS };
        // A column past the end stands for stopping here.
        let mut choices: Vec<usize> =
            (min_gap..=MAX_GAP_LETTERS).map(|gap| (from + gap).min(self.options.len())).collect();
        choices.dedup();
        self.random.shuffle(&mut choices);
        choices.into_iter().find_map(|column| match self.can_finish.get(column) {
            None => Some(crossings.to_vec()),
            Some(false) => None,
            Some(true) => {
                let mut longer = crossings.to_vec();
                let word = self.unused_word(column, &mut longer, &mut Vec::new())?;
                longer.push(Crossing { column, word });
                self.extend(&longer, column + 1)
            }
        })
    }

    /// A word for `column` that no crossing uses. If all are in use, another crossing changes its word.
    /// In the terms of bipartite matching, this finds an augmenting path (Kuhn's algorithm).
    fn unused_word(
        &self,
        column: usize,
        crossings: &mut [Crossing],
        visited: &mut Vec<usize>,
    ) -> Option<usize> {
        let options = &self.options[column];
        let owner =
            |crossings: &[Crossing], word: usize| crossings.iter().position(|crossing| crossing.word == word);
        if let Some(&unused) = options.iter().find(|&&word| owner(crossings, word).is_none()) {
            return Some(unused);
        }
        for &word in options {
            let Some(index) = owner(crossings, word).filter(|index| !visited.contains(index)) else {
                continue;
            };
            visited.push(index);
            if let Some(other) = self.unused_word(crossings[index].column, crossings, visited) {
                crossings[index].word = other;
                return Some(word);
            }
        }
        None
    }
}

/// Each down word crosses at a random one of its fitting letters.
fn place(
    words: &[&str],
    across: usize,
    across_letters: &[&str],
    crossings: &[Crossing],
    random: &mut Random,
) -> Vec<Placement> {
    let mut letters_above = |crossing: &Crossing| {
        let crossed = across_letters[crossing.column];
        let fitting = letters(words[crossing.word]).enumerate().filter(|&(_, letter)| letter == crossed);
        random.pick(&fitting.map(|(above, _)| above).collect::<Vec<_>>()).copied().unwrap_or(0)
    };
    let heights: Vec<usize> = crossings.iter().map(&mut letters_above).collect();
    let row = heights.iter().copied().max().unwrap_or(0);
    let down = |(crossing, above): (&Crossing, &usize)| Placement {
        word: crossing.word,
        start: Cell { row: row - above, col: crossing.column },
        direction: Direction::Down,
    };
    let across = Placement { word: across, start: Cell { row, col: 0 }, direction: Direction::Across };
    std::iter::once(across).chain(crossings.iter().zip(&heights).map(down)).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::budget::Unwatched;
    use crate::games::cross::solver::validator;

    fn spacing_holds(length: usize, crossed: impl Fn(usize) -> bool) -> bool {
        let marks: String = (0..length).map(|column| if crossed(column) { 'x' } else { '.' }).collect();
        length >= 8 && !marks.contains("xx") && !marks.contains("...")
    }

    fn can_fill(letters: &[char], free: &[&str]) -> bool {
        let without = |word: &str| free.iter().copied().filter(|&other| other != word).collect::<Vec<_>>();
        letters.split_first().is_none_or(|(&letter, rest)| {
            free.iter().any(|word| word.contains(letter) && can_fill(rest, &without(word)))
        })
    }

    fn exists_by_brute_force(words: &[&str]) -> bool {
        words.iter().any(|across| {
            let others: Vec<&str> =
                words.iter().copied().filter(|word| word != across && word.chars().count() > 1).collect();
            let length = across.chars().count();
            let is_crossed = |mask: u32, column: usize| mask >> column & 1 == 1;
            let mut masks =
                (0..1 << length).filter(|&mask| spacing_holds(length, |column| is_crossed(mask, column)));
            masks.any(|mask| {
                let crossed = across.chars().enumerate().filter(|&(column, _)| is_crossed(mask, column));
                can_fill(&crossed.map(|(_, letter)| letter).collect::<Vec<_>>(), &others)
            })
        })
    }

    #[test]
    fn a_valid_comb_is_found_whenever_one_exists() {
        let (mut random, alphabet) = (Random::new(1, "lists"), "AÁBCDEÑNOPRS".chars().collect::<Vec<_>>());
        let mut found = 0;
        for _ in 0..400 {
            let lengths = [8, 11, 2, 1, 3, 2, 2];
            let word = |length: usize, random: &mut Random| {
                (0..length).map(|_| *random.pick(&alphabet).unwrap()).collect::<String>()
            };
            let words: BTreeSet<String> =
                lengths[..random.between(2, 7)].iter().map(|&length| word(length, &mut random)).collect();
            let words: Vec<&str> = words.iter().map(String::as_str).collect();
            let comb = generate(&words, &mut random, &Unwatched);
            assert_eq!(comb.is_ok(), exists_by_brute_force(&words), "{words:?}");
            if let Ok(comb) = comb {
                validator::check(&words, &comb).unwrap();
                assert!(comb[1..].iter().all(|down| down.direction == Direction::Down));
                let is_crossed = |column| comb[1..].iter().any(|down| down.start.col == column);
                assert!(spacing_holds(words[comb[0].word].chars().count(), is_crossed));
                found += 1;
            }
        }
        assert!((100..300).contains(&found), "some lists should have a comb, and some not: {found}");
    }

    #[test]
    fn a_letter_with_marks_crosses_only_the_same_letter_with_the_same_marks() {
        let comb = |down| generate(&["ABकिDEFGH", down, "FX"], &mut Random::new(1, ""), &Unwatched);
        assert!(comb("Xकि").is_ok());
        assert!(comb("Xक").is_err() && comb("Xकिं").is_err() && comb("कि").is_err());
    }

    #[test]
    fn a_list_without_a_long_word_is_refused_at_once() {
        let comb = generate(&["GATO", "ÁÉÍÓÚÁÉ"], &mut Random::new(1, ""), &Unwatched);
        assert_eq!(comb, Err(NoComb::NoLongWord));
    }
}

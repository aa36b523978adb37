//! A complete search for a comb, the layout of the original exercise.
//!
//! A seed must give the same comb in every release, so the order of the random draws must not change.
//!
//! For an across word and a choice of columns, giving each column a different down word is a
//! bipartite matching. Columns are chosen from left to right, and a choice is dropped as soon as
//! its columns cannot all be matched.

use rustc_hash::FxHashMap;

use crate::games::budget::{Interrupted, Watcher};
use crate::games::cross::answer::letter_count;
use crate::games::cross::puzzle::{Cell, Direction, Placement};
use crate::games::cross::rules::{GAP, SHORTEST_ACROSS};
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
    let mut candidates: Vec<usize> =
        (0..words.len()).filter(|&word| letter_count(words[word]) >= SHORTEST_ACROSS).collect();
    if candidates.is_empty() {
        return Err(NoComb::NoLongWord);
    }
    let mut index = LetterIndex { words, words_by_letter: None };
    for tried in 0..candidates.len() {
        watcher.progress(tried as u64, candidates.len() as u64).map_err(|Interrupted| NoComb::Interrupted)?;
        let drawn = random.between(tried, candidates.len() - 1);
        candidates.swap(tried, drawn);
        let across = candidates[tried];
        let letters: Vec<&str> = letters(words[across]).collect();
        let options = index.options(across, &letters, random);
        if let Some(crossings) = Columns::new(&options, random).extend(&[], 0) {
            return Ok(place(words, across, &letters, &crossings, random));
        }
    }
    candidates.sort_unstable();
    Err(NoComb::TooFewCrossings(candidates))
}

/// Finds the words that contain a letter.
struct LetterIndex<'a> {
    words: &'a [&'a str],
    /// Built only when random draws find too few words, which is rare on a long list.
    words_by_letter: Option<FxHashMap<&'a str, Vec<usize>>>,
}

impl LetterIndex<'_> {
    const DRAWS: usize = 1000;

    /// For each column, random words that could cross there. It is enough to find as many as the comb
    /// can have down words, because the other columns can then never use all of them.
    fn options(&mut self, across: usize, letters: &[&str], random: &mut Random) -> Vec<Vec<usize>> {
        let enough = letters.len().div_ceil(2);
        letters.iter().map(|&letter| self.words_with(letter, across, enough, random)).collect()
    }

    fn words_with(&mut self, letter: &str, across: usize, enough: usize, random: &mut Random) -> Vec<usize> {
        let words = self.words;
        let mut found = Vec::new();
        let mut is_enough_with = |word: usize| {
            if word != across
                && words[word].contains(letter)
                && !found.contains(&word)
                && letters(words[word]).any(|other| other == letter)
                && words[word] != letter
            {
                found.push(word);
            }
            found.len() == enough
        };
        if self.words_by_letter.is_none()
            && (0..Self::DRAWS).any(|_| is_enough_with(random.below(words.len())))
        {
            return found;
        }
        let words_by_letter = self
            .words_by_letter
            .get_or_insert_with(|| words_by_letter(words))
            .get(letter)
            .map_or(&[][..], Vec::as_slice);
        let (before, after) = words_by_letter.split_at(random.below(words_by_letter.len()));
        after.iter().chain(before).any(|&word| is_enough_with(word));
        found
    }
}

fn words_by_letter<'a>(words: &[&'a str]) -> FxHashMap<&'a str, Vec<usize>> {
    let mut words_by_letter: FxHashMap<&'a str, Vec<usize>> = FxHashMap::default();
    for (word, letter) in
        words.iter().enumerate().flat_map(|(word, text)| letters(text).map(move |letter| (word, letter)))
    {
        let list = words_by_letter.entry(letter).or_default();
        if list.last() != Some(&word) {
            list.push(word);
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
struct Columns<'a> {
    options: &'a [Vec<usize>],
    /// For each column: whether a comb with a crossing there could be completed if words could repeat.
    can_finish: Vec<bool>,
    random: &'a mut Random,
}

impl<'a> Columns<'a> {
    fn new(options: &'a [Vec<usize>], random: &'a mut Random) -> Self {
        let mut can_finish = vec![false; options.len()];
        for column in (0..options.len()).rev() {
            let goes_on = GAP.into_iter().any(|gap| can_finish.get(column + gap + 1) == Some(&true));
            can_finish[column] =
                !options[column].is_empty() && (goes_on || options.len() - column - 1 <= *GAP.end());
        }
        Self { options, can_finish, random }
    }

    /// Completes `crossings`, after which `from` is the first uncrossed column.
    fn extend(&mut self, crossings: &[Crossing], from: usize) -> Option<Vec<Crossing>> {
        let least_gap = if crossings.is_empty() { 0 } else { *GAP.start() };
        // A column past the end stands for stopping here.
        let mut choices: Vec<usize> =
            (least_gap..=*GAP.end()).map(|gap| (from + gap).min(self.options.len())).collect();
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
    /// In the terms of bipartite matching, this finds an augmenting path.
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
        options.iter().copied().find(|&word| {
            let Some(crossing) = owner(crossings, word).filter(|crossing| !visited.contains(crossing)) else {
                return false;
            };
            visited.push(crossing);
            self.unused_word(crossings[crossing].column, crossings, visited)
                .map(|other| crossings[crossing].word = other)
                .is_some()
        })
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
        let fitting = letters(words[crossing.word])
            .enumerate()
            .filter(|&(_, letter)| letter == across_letters[crossing.column]);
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
    use crate::games::cross::solver::free::validator;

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
            (0..1 << length).filter(|mask| spacing_holds(length, |column| mask >> column & 1 == 1)).any(
                |mask| {
                    let crossed = across.chars().enumerate().filter(|(column, _)| mask >> column & 1 == 1);
                    can_fill(&crossed.map(|(_, letter)| letter).collect::<Vec<_>>(), &others)
                },
            )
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
                assert!(spacing_holds(words[comb[0].word].chars().count(), |column| comb[1..]
                    .iter()
                    .any(|down| down.start.col == column)));
                found += 1;
            }
        }
        assert!((100..300).contains(&found), "the lists should fall both ways: {found}");
    }

    #[test]
    fn a_letter_with_marks_crosses_only_the_same_letter_with_the_same_marks() {
        let comb = |down| generate(&["ABकिDEFGH", down, "FX"], &mut Random::new(1, ""), &Unwatched);
        assert!(comb("Xकि").is_ok());
        assert!(comb("Xक").is_err() && comb("Xकिं").is_err() && comb("कि").is_err());
    }

    #[test]
    fn a_list_without_a_long_word_is_refused_at_once() {
        assert_eq!(
            generate(&["GATO", "ÁÉÍÓÚÁÉ"], &mut Random::new(1, ""), &Unwatched),
            Err(NoComb::NoLongWord)
        );
    }
}

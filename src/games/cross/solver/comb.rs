//! A complete search for the sheet's comb. What a seed gives is promised, so its draws never change.
//!
//! For an across word and a choice of columns, giving each column a different down word is a
//! bipartite matching. Columns are chosen from left to right, and a choice is dropped as soon as
//! its columns cannot all be matched.

use rustc_hash::FxHashMap;

use crate::games::budget::{Interrupted, Watcher};
use crate::games::cross::puzzle::{Cell, Direction, Placement};
use crate::games::cross::rules::{GAP, SHORTEST_ACROSS};
use crate::games::random::Random;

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
        (0..words.len()).filter(|&word| words[word].chars().count() >= SHORTEST_ACROSS).collect();
    if candidates.is_empty() {
        return Err(NoComb::NoLongWord);
    }
    let mut index = LetterIndex { words, holders: None };
    for tried in 0..candidates.len() {
        watcher.progress(tried as u64, candidates.len() as u64).map_err(|Interrupted| NoComb::Interrupted)?;
        let drawn = random.between(tried, candidates.len() - 1);
        candidates.swap(tried, drawn);
        let across = candidates[tried];
        let letters: Vec<char> = words[across].chars().collect();
        let options = index.options(across, &letters, random);
        if let Some(teeth) = Columns::new(&options, random).extend(&[], 0) {
            return Ok(place(words, across, &letters, &teeth, random));
        }
    }
    candidates.sort_unstable();
    Err(NoComb::TooFewCrossings(candidates))
}

/// Finds words by a letter that they hold.
struct LetterIndex<'a> {
    words: &'a [&'a str],
    /// Built only when drawing at random fails, which on a long list it seldom does.
    holders: Option<FxHashMap<char, Vec<usize>>>,
}

impl LetterIndex<'_> {
    const DRAWS: usize = 1000;

    /// For each column, random words that could cross there. As many as there can be teeth are as
    /// good as all of them: the other columns can never use them up.
    fn options(&mut self, across: usize, letters: &[char], random: &mut Random) -> Vec<Vec<usize>> {
        let enough = letters.len().div_ceil(2);
        letters.iter().map(|&letter| self.holding(letter, across, enough, random)).collect()
    }

    fn holding(&mut self, letter: char, across: usize, enough: usize, random: &mut Random) -> Vec<usize> {
        let words = self.words;
        let mut found = Vec::new();
        let mut is_enough_with = |word: usize| {
            if word != across
                && words[word].contains(letter)
                && words[word].chars().nth(1).is_some()
                && !found.contains(&word)
            {
                found.push(word);
            }
            found.len() == enough
        };
        if self.holders.is_none() && (0..Self::DRAWS).any(|_| is_enough_with(random.below(words.len()))) {
            return found;
        }
        let holders =
            self.holders.get_or_insert_with(|| holders(words)).get(&letter).map_or(&[][..], Vec::as_slice);
        let (before, after) = holders.split_at(random.below(holders.len()));
        after.iter().chain(before).any(|&word| is_enough_with(word));
        found
    }
}

fn holders(words: &[&str]) -> FxHashMap<char, Vec<usize>> {
    let mut holders: FxHashMap<char, Vec<usize>> = FxHashMap::default();
    for (word, letter) in
        words.iter().enumerate().flat_map(|(word, text)| text.chars().map(move |letter| (word, letter)))
    {
        let list = holders.entry(letter).or_default();
        if list.last() != Some(&word) {
            list.push(word);
        }
    }
    holders
}

/// A crossed column and its down word.
#[derive(Clone, Copy)]
struct Tooth {
    column: usize,
    word: usize,
}

/// The search for the crossed columns of one across word.
struct Columns<'a> {
    options: &'a [Vec<usize>],
    /// Whether the word's end can be reached from a tooth in this column, if words could repeat.
    hopeful: Vec<bool>,
    random: &'a mut Random,
}

impl<'a> Columns<'a> {
    fn new(options: &'a [Vec<usize>], random: &'a mut Random) -> Self {
        let mut hopeful = vec![false; options.len()];
        for column in (0..options.len()).rev() {
            let goes_on = GAP.into_iter().any(|gap| hopeful.get(column + gap + 1) == Some(&true));
            hopeful[column] =
                !options[column].is_empty() && (goes_on || options.len() - column - 1 <= *GAP.end());
        }
        Self { options, hopeful, random }
    }

    /// Completes `teeth`, after which `from` is the first uncrossed column.
    fn extend(&mut self, teeth: &[Tooth], from: usize) -> Option<Vec<Tooth>> {
        let least_gap = if teeth.is_empty() { 0 } else { *GAP.start() };
        // A column past the end stands for stopping here.
        let mut choices: Vec<usize> =
            (least_gap..=*GAP.end()).map(|gap| (from + gap).min(self.options.len())).collect();
        choices.dedup();
        self.random.shuffle(&mut choices);
        choices.into_iter().find_map(|column| match self.hopeful.get(column) {
            None => Some(teeth.to_vec()),
            Some(false) => None,
            Some(true) => {
                let mut longer = teeth.to_vec();
                let word = self.free_word(column, &mut longer, &mut Vec::new())?;
                longer.push(Tooth { column, word });
                self.extend(&longer, column + 1)
            }
        })
    }

    /// A word for `column` that no tooth has, if need be by giving a tooth another: an augmenting path.
    fn free_word(&self, column: usize, teeth: &mut [Tooth], asked: &mut Vec<usize>) -> Option<usize> {
        let options = &self.options[column];
        let owner = |teeth: &[Tooth], word: usize| teeth.iter().position(|tooth| tooth.word == word);
        if let Some(&unused) = options.iter().find(|&&word| owner(teeth, word).is_none()) {
            return Some(unused);
        }
        options.iter().copied().find(|&word| {
            let Some(tooth) = owner(teeth, word).filter(|tooth| !asked.contains(tooth)) else { return false };
            asked.push(tooth);
            self.free_word(teeth[tooth].column, teeth, asked).map(|other| teeth[tooth].word = other).is_some()
        })
    }
}

/// Each down word crosses at a random one of its fitting letters.
fn place(
    words: &[&str],
    across: usize,
    letters: &[char],
    teeth: &[Tooth],
    random: &mut Random,
) -> Vec<Placement> {
    let mut letters_above = |tooth: &Tooth| {
        let fitting =
            words[tooth.word].chars().enumerate().filter(|&(_, letter)| letter == letters[tooth.column]);
        random.pick(&fitting.map(|(above, _)| above).collect::<Vec<_>>()).copied().unwrap_or(0)
    };
    let heights: Vec<usize> = teeth.iter().map(&mut letters_above).collect();
    let row = heights.iter().copied().max().unwrap_or(0);
    let down = |(tooth, above): (&Tooth, &usize)| Placement {
        word: tooth.word,
        start: Cell { row: row - above, col: tooth.column },
        direction: Direction::Down,
    };
    let spine = Placement { word: across, start: Cell { row, col: 0 }, direction: Direction::Across };
    std::iter::once(spine).chain(teeth.iter().zip(&heights).map(down)).collect()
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
    fn a_list_without_a_long_word_is_refused_at_once() {
        assert_eq!(
            generate(&["GATO", "ÁÉÍÓÚÁÉ"], &mut Random::new(1, ""), &Unwatched),
            Err(NoComb::NoLongWord)
        );
    }
}

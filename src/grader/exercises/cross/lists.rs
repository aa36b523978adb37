//! The word lists of `test` and `lab`.
//!
//! In the course's own list of 17,959 lines, every letter can be crossed by many words, so a right
//! program may choose its words at random and never go back. These lists keep that property.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use strum::VariantArray;

use super::judge::ListCase;
use crate::games::budget::Watcher;
use crate::games::cross::answer::letter_count;
use crate::games::cross::clues::ClueList;
use crate::games::cross::lists::BuiltIn;
use crate::games::cross::rules::MIN_ACROSS_LETTERS;
use crate::games::cross::solver::comb;
use crate::games::random::Random;
use crate::grader::engine::batch::{CaseMaker, Titled};
use crate::input::text::Casing;
use crate::output::{Failure, Message, msg};

/// A word and its clue.
type ClueLine<'a> = (&'a str, &'a str);

/// Where the words of the lists come from.
pub enum Lists<'a> {
    BuiltIn,
    /// The user's own list.
    MadeOf(&'a ClueList, &'a dyn Watcher),
}

impl CaseMaker for Lists<'_> {
    type Case = ListCase;

    fn usual_count(&self) -> usize {
        Trap::VARIANTS.len()
    }

    /// If the user's list does not allow the trap, the case is that whole list.
    fn case(&self, number: usize, random: &mut Random) -> Result<Titled<ListCase>, Failure> {
        let trap = Trap::VARIANTS[number % Trap::VARIANTS.len()];
        let titled = |title, words| Titled { title, case: ListCase::of(words) };
        let Self::MadeOf(source, watcher) = *self else {
            return Ok(titled(trap.title(), trap.list(&BuiltIn::Spanish.list(), random)));
        };
        let whole = clue_list(&source.lines().collect::<Vec<_>>(), source.casing());
        let choices =
            [(trap.title(), trap.list(source, random)), (msg!("cross-exercise-check-whole-list"), whole)];
        let possible =
            choices.into_iter().find(|(_, words)| comb::generate(&words.answers(), random, watcher).is_ok());
        let no_puzzle = || {
            Failure::new(msg!("cross-exercise-error-no-puzzle"))
                .fix(msg!("cross-exercise-error-no-puzzle-fix"))
        };
        possible.map(|(title, words)| titled(title, words)).ok_or_else(no_puzzle)
    }
}

/// What makes a list hard for a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Trap {
    Ordinary,
    Accents,
    /// The list has so few words that a program which allows a word twice soon repeats one.
    FewWords,
    /// The course's list has several lines for a word with several meanings.
    RepeatedLines,
}

impl Trap {
    pub fn title(self) -> Message {
        match self {
            Self::Ordinary => msg!("cross-exercise-check-ordinary"),
            Self::Accents => msg!("cross-exercise-check-accents"),
            Self::FewWords => msg!("cross-exercise-check-few-words"),
            Self::RepeatedLines => msg!("cross-exercise-check-repeated-lines"),
        }
    }

    /// A list of this kind, made of the lines of `source`.
    fn list(self, source: &ClueList, random: &mut Random) -> ClueList {
        const MAX_LINES: usize = 2000;
        const ACCENTED_WORDS: usize = 4;
        const COPIES_OF_ACROSS: usize = 4;
        const COPIES_OF_DOWN: usize = 40;
        /// A shorter across word has too few down words for a repeat to be likely.
        const MIN_LETTERS_FOR_REPEAT: usize = 10;
        let mut lines: Vec<ClueLine> = source.lines().collect();
        random.shuffle(&mut lines);
        lines.truncate(MAX_LINES);
        let (mut long, short): (Vec<ClueLine>, Vec<ClueLine>) =
            lines.into_iter().partition(|(word, _)| is_long(word));
        long.retain(|(word, _)| with_crossing_words(word, &short, Vec::new()).is_some());
        match self {
            Self::Ordinary => {}
            Self::Accents => {
                long.retain(|(word, _)| !word.is_ascii());
                long.truncate(ACCENTED_WORDS);
            }
            Self::RepeatedLines => {
                long.sort_by_key(|(word, _)| Reverse(equal_letters(word)));
                long.truncate(1);
            }
            Self::FewWords => {
                long.retain(|(word, _)| letter_count(word) >= MIN_LETTERS_FOR_REPEAT);
                long.truncate(1);
            }
        }
        let needed = || {
            long.iter().try_fold(Vec::new(), |chosen, (word, _)| with_crossing_words(word, &short, chosen))
        };
        let downs = if self == Self::Ordinary { None } else { needed() }.unwrap_or(short);
        let mut chosen = [&long[..], &downs].concat();
        if let (Self::RepeatedLines, [across]) = (self, &long[..]) {
            // Nearly all the lines that fit a repeated letter have the same word.
            let repeated: BTreeSet<char> =
                across.0.chars().filter(|&letter| across.0.matches(letter).count() > 1).collect();
            let fitting = repeated
                .into_iter()
                .filter_map(|letter| downs.iter().find(|line| line.0.starts_with(letter)));
            chosen
                .extend(fitting.flat_map(|&line| [line; COPIES_OF_DOWN]).chain([*across; COPIES_OF_ACROSS]));
        }
        random.shuffle(&mut chosen);
        clue_list(&chosen, source.casing())
    }
}

/// How surely two down words cross equal letters of this across word: the pairs of equal letters in its
/// even or in its odd columns, whichever are fewer, and then all such pairs.
fn equal_letters(word: &str) -> (usize, usize) {
    let pairs = |first: usize| {
        let letters: Vec<char> = word.chars().skip(first).step_by(2).collect();
        (0..letters.len())
            .map(|index| letters[..index].iter().filter(|&&other| other == letters[index]).count())
            .sum()
    };
    let [even, odd]: [usize; 2] = [0, 1].map(pairs);
    (even.min(odd), even + odd)
}

fn is_long(word: &str) -> bool {
    letter_count(word) >= MIN_ACROSS_LETTERS
}

fn clue_list(lines: &[ClueLine], casing: Casing) -> ClueList {
    let mut list = ClueList::with_capacity(0, casing);
    for (word, clue) in lines {
        // The lines come from another list, so every word is valid.
        let _ = list.add(word, clue);
    }
    list
}

/// Adds words of `short` to `chosen` until no way of choosing down words for `across` can get stuck.
/// `None` if `short` has too few words for that.
fn with_crossing_words<'a>(
    across: &str,
    short: &[ClueLine<'a>],
    mut chosen: Vec<ClueLine<'a>>,
) -> Option<Vec<ClueLine<'a>>> {
    let mut require = |count: usize, fits: &dyn Fn(&str) -> bool| {
        while chosen.iter().filter(|(word, _)| fits(word)).count() < count {
            chosen.push(*short.iter().find(|line| fits(line.0) && !chosen.contains(line))?);
        }
        Some(())
    };
    // Some programs use only down words that start on the across word.
    for letter in across.chars() {
        require(across.matches(letter).count(), &|word| word.starts_with(letter))?;
    }
    // Every other down word may have taken one of the words that have this letter.
    for letter in across.chars() {
        require(letter_count(across).div_ceil(2), &|word| word.contains(letter))?;
    }
    Some(chosen)
}

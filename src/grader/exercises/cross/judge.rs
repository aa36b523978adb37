//! Judging the solved grid in an output by the four rules and the word list.

use std::sync::Arc;

use super::grid::{FoundGrid, FoundWord};
use super::{CrossSlip, WORDS};
use crate::games::cross::answer::letter_count;
use crate::games::cross::clues::ClueList;
use crate::games::cross::reader::read_clues;
use crate::games::cross::rules::{BrokenRule, MIN_ACROSS_LETTERS, first_broken_rule};
use crate::grader::engine::batch::{Answer, BatchExercise, Case};
use crate::grader::engine::{Fault, InputFile};
use crate::input::Document;
use crate::input::text::{letters, word_key};
use crate::output::{Failure, Notes, all_of, msg};

/// A list of words, with the text of the file that holds it.
#[derive(Clone)]
pub struct ListCase {
    pub words: Arc<ClueList>,
    text: String,
}

impl ListCase {
    /// The list in the original exercise's format.
    pub fn of(words: ClueList) -> Self {
        let text = words.lines().map(|(word, clue)| format!("{word}|{clue}\n")).collect();
        Self { words: Arc::new(words), text }
    }

    pub fn read(file: &Document) -> Result<Self, Failure> {
        Ok(Self { words: Arc::new(read_clues(file, &mut Notes::default())?), text: file.text.clone() })
    }

    /// The same list, repeated until its file has at least so many lines.
    pub fn repeated(&self, lines: usize) -> Self {
        let copies = lines.div_ceil(self.text.lines().count().max(1));
        Self { words: Arc::clone(&self.words), text: format!("{}\n", self.text.trim_end()).repeat(copies) }
    }
}

/// A list is not shrunk, because a program makes another puzzle in each run.
impl Case for ListCase {
    type Part = ();

    fn files(&self) -> Vec<InputFile> {
        vec![InputFile::new(&WORDS, &*self.text)]
    }

    fn expected(&self) -> Option<String> {
        None
    }

    fn parts(&self) -> Vec<()> {
        Vec::new()
    }

    fn with_parts(&self, _: &[()]) -> Option<Self> {
        None
    }
}

pub struct CrossJudge;

impl BatchExercise for CrossJudge {
    type Case = ListCase;
    type Reading = Option<FoundGrid>;
    type Style = ();
    type Mistake = std::convert::Infallible;

    /// This option asks for the solution.
    const OPTIONS: &[&str] = &["-s"];
    const RUNS_PER_CASE: usize = 6;

    fn read(case: &ListCase, output: &Document) -> Option<FoundGrid> {
        FoundGrid::find(output, Some(&case.words))
    }

    fn faults(Answer { case, output, reading }: &Answer<Self>, (): &()) -> Vec<Fault> {
        grid_faults(reading.as_ref(), output, Some(&case.words))
    }
}

pub fn no_grid() -> Fault {
    Fault::unreadable(CrossSlip::NoGrid, msg!("cross-exercise-no-grid"))
}

/// Checks the rules, and the words if the list is known. A fault quotes the whole grid.
pub fn grid_faults(grid: Option<&FoundGrid>, output: &Document, list: Option<&ClueList>) -> Vec<Fault> {
    let Some(grid) = grid else { return vec![no_grid()] };
    let lines = output.lines().filter(|(number, _)| (grid.first_line..=grid.last_line).contains(number));
    let excerpt = lines.map(|(_, text)| text.trim_end()).collect::<Vec<_>>().join("\n");
    let fault = broken_rule(grid).or_else(|| unlisted_word(grid, list?));
    fault.map(|fault| fault.with_excerpt(excerpt)).into_iter().collect()
}

fn broken_rule(grid: &FoundGrid) -> Option<Fault> {
    let word = &grid.across.text;
    let downs: Vec<(usize, &str)> = grid.downs.iter().map(|down| (down.column, down.text.as_str())).collect();
    let broken = first_broken_rule(word, &downs);
    let has_neighbours = matches!(broken, Some(BrokenRule::Neighbours(_)));
    if let Some((line, letter)) = grid.stray.as_ref().filter(|_| !has_neighbours) {
        let why = msg!("cross-exercise-stray-letter", letter = letter, word = word);
        return Some(Fault::fail(CrossSlip::StrayLetter, why).at_line(*line));
    }
    let (count, least) = (letter_count(word), MIN_ACROSS_LETTERS);
    let some_letters = |start: usize, count: usize| all_of(letters(word).skip(start).take(count), count);
    let (slip, why) = match broken? {
        BrokenRule::TooShort => (
            CrossSlip::ShortAcross,
            msg!("cross-exercise-short-across", word = word, count = count, least = least),
        ),
        BrokenRule::Neighbours(column) => (
            CrossSlip::CrossesNeighbours,
            msg!("cross-exercise-crosses-neighbours", letters = some_letters(column, 2), word = word),
        ),
        BrokenRule::Uncrossed(column) => (
            CrossSlip::ThreeUncrossed,
            msg!("cross-exercise-three-uncrossed", letters = some_letters(column, 3), word = word),
        ),
        BrokenRule::Repeated(twice) => {
            (CrossSlip::RepeatsWord, msg!("cross-exercise-repeats-word", word = twice))
        }
    };
    Some(Fault::fail(slip, why).at_line(grid.across.line))
}

fn unlisted_word(grid: &FoundGrid, list: &ClueList) -> Option<Fault> {
    let FoundWord { text, line, .. } = grid.words().find(|word| !list.contains(&word.text))?;
    let key = word_key(text);
    let fault = match list.answers().into_iter().find(|listed| word_key(listed) == key) {
        Some(listed) => Fault::fail(
            CrossSlip::IgnoresAccents,
            msg!("cross-exercise-ignores-accents", word = text, listed = listed),
        ),
        None => Fault::fail(CrossSlip::WordNotInList, msg!("cross-exercise-word-not-in-list", word = text)),
    };
    Some(fault.at_line(*line))
}

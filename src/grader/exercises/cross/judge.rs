//! Judging the solved grid in an output by the four rules and the word list.

use std::sync::Arc;

use super::grid::{FoundGrid, FoundWord};
use super::{CrossSlip, WORDS};
use crate::games::cross::answer::letter_count;
use crate::games::cross::clues::ClueList;
use crate::games::cross::reader::read_clues;
use crate::games::cross::rules::{BrokenRule, MIN_ACROSS_LETTERS, broken_rules};
use crate::grader::engine::batch::{Answer, BatchExercise, Case};
use crate::grader::engine::{Fault, InputFile, Slip};
use crate::input::Document;
use crate::input::text::{letters, word_key};
use crate::output::{Failure, Message, Notes, all_of, msg};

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

    fn faults(Answer { case, output, reading, .. }: &Answer<Self>, (): &()) -> Vec<Fault> {
        grid_faults(reading.as_ref(), output, Some(&case.words))
    }

    fn general_checks() -> Vec<Message> {
        use CrossSlip::{CrossesNeighbours, ShortAcross, ThreeUncrossed, WordNotInList};
        [ShortAcross, CrossesNeighbours, ThreeUncrossed, WordNotInList]
            .into_iter()
            .filter_map(check_of)
            .collect()
    }

    fn check_for(case: &ListCase, slip: Slip, _: Option<Self::Mistake>) -> Option<Message> {
        // A list that has a word twice has a check of its own.
        let has_word_twice = || case.words.lines().count() > case.words.len();
        check_of(slip.variant()?).filter(|_| slip != CrossSlip::RepeatsWord || !has_word_twice())
    }
}

/// The title of the check that a grid with this slip fails.
fn check_of(slip: CrossSlip) -> Option<Message> {
    Some(match slip {
        CrossSlip::ShortAcross | CrossSlip::StrayLetter => msg!("cross-exercise-check-across"),
        CrossSlip::CrossesNeighbours => msg!("cross-exercise-check-neighbours"),
        CrossSlip::ThreeUncrossed => msg!("cross-exercise-check-uncrossed"),
        CrossSlip::WordNotInList => msg!("cross-exercise-check-listed"),
        CrossSlip::IgnoresAccents => msg!("cross-exercise-check-accents"),
        CrossSlip::RepeatsWord => msg!("cross-exercise-check-few-words"),
        _ => return None,
    })
}

pub fn no_grid() -> Fault {
    Fault::unreadable(CrossSlip::NoGrid, msg!("cross-exercise-no-grid"))
}

/// Checks the rules, and the words if the list is known. A fault quotes the whole grid.
pub fn grid_faults(grid: Option<&FoundGrid>, output: &Document, list: Option<&ClueList>) -> Vec<Fault> {
    let Some(grid) = grid else { return vec![no_grid()] };
    let lines = output.lines().filter(|(number, _)| (grid.first_line..=grid.last_line).contains(number));
    let excerpt = lines.map(|(_, text)| text.trim_end()).collect::<Vec<_>>().join("\n");
    // The words of a grid with a stray letter may have been read wrongly.
    let unlisted = list.filter(|_| grid.stray.is_none()).and_then(|list| unlisted_word(grid, list));
    rule_faults(grid).into_iter().chain(unlisted).map(|fault| fault.with_excerpt(&*excerpt)).collect()
}

fn rule_faults(grid: &FoundGrid) -> Vec<Fault> {
    let word = &grid.across.text;
    let downs: Vec<(usize, &str)> = grid.downs.iter().map(|down| (down.column, down.text.as_str())).collect();
    let broken = broken_rules(word, &downs);
    let has_neighbours = broken.iter().any(|rule| matches!(rule, BrokenRule::Neighbours(_)));
    if let Some((line, letter)) = grid.stray.as_ref().filter(|_| !has_neighbours) {
        let why = msg!("cross-exercise-stray-letter", letter = letter, word = word);
        return vec![Fault::fail(CrossSlip::StrayLetter, why).at_line(*line)];
    }
    let (count, least) = (letter_count(word), MIN_ACROSS_LETTERS);
    let some_letters = |start: usize, count: usize| all_of(letters(word).skip(start).take(count), count);
    let explanation = |rule| match rule {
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
    broken
        .into_iter()
        .map(explanation)
        .map(|(slip, why)| Fault::fail(slip, why).at_line(grid.across.line))
        .collect()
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

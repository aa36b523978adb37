//! Judging the solved grid in a student's output by the four rules and the word list.

mod grid;
pub mod lab;
pub mod lists;
mod row;
mod tester;
#[cfg(test)]
mod tests;

pub use tester::tester;

use grid::{FoundGrid, FoundWord};

use crate::games::Game;
use crate::games::cross::Cross;
use crate::games::cross::answer::letter_count;
use crate::games::cross::clues::ClueList;
use crate::games::cross::reader::read_clues;
use crate::games::cross::rules::{BrokenRule, MIN_ACROSS_LETTERS, first_broken_rule};
use crate::grader::engine::{Exercise, Fault, InputDescription, Judge, MarkOptions, most_lines_have, slips};
use crate::input::Document;
use crate::input::text::{letters, word_key};
use crate::output::{Failure, Notes, all_of, msg};

pub static EXERCISE: Exercise = Exercise {
    game: Cross::PROFILE,
    typical_words: &["palabra", "crucigrama", "horizontal"],
    options: Vec::new,
    test_options: Vec::new,
    judge,
    tester,
    lab: Some(lab::cases),
};

/// The words and their clues.
pub static WORDS: InputDescription = InputDescription {
    file_name: "palabras.csv",
    original_names: &[],
    keywords: &["palabra"],
    is_example: |text| most_lines_have('|', text),
    is_pasted_text: None,
};

slips! {
    pub enum CrossSlip in "cross-exercise-slip-" {
        MissingClue,
        SamePuzzle,
        NoPuzzle,
        ShowsSolution,
        NoGrid,
        StrayLetter,
        ShortAcross,
        CrossesNeighbours,
        ThreeUncrossed,
        RepeatsWord,
        IgnoresAccents,
        WordNotInList,
    }
}

/// The original exercise leaves the layout free, so `strict` adds nothing.
fn judge(MarkOptions { case, .. }: MarkOptions) -> Result<Judge, Failure> {
    let read = |_| read_clues(&case.required_input(&WORDS)?, &mut Notes::default());
    let list = case.folder.as_ref().map(read).transpose()?;
    Ok(Box::new(move |output| check_grid(&find_grid(output, list.as_ref())?, output, list.as_ref())))
}

fn find_grid(output: &Document, list: Option<&ClueList>) -> Result<FoundGrid, Fault> {
    FoundGrid::find(output, list)
        .ok_or_else(|| Fault::unreadable(CrossSlip::NoGrid, msg!("cross-exercise-no-grid")))
}

/// Checks the rules, and the words if the list is known. A fault quotes the whole grid.
fn check_grid(grid: &FoundGrid, output: &Document, list: Option<&ClueList>) -> Result<(), Fault> {
    let Some(fault) = broken_rule(grid).or_else(|| unlisted_word(grid, list?)) else { return Ok(()) };
    let lines = output.lines().filter(|(number, _)| (grid.first_line..=grid.last_line).contains(number));
    Err(fault.with_excerpt(lines.map(|(_, text)| text.trim_end()).collect::<Vec<_>>().join("\n")))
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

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

use crate::games::cross::answer::letter_count;
use crate::games::cross::clues::ClueList;
use crate::games::cross::reader::read_clues;
use crate::games::cross::rules::{BrokenRule, MIN_ACROSS_LETTERS, first_broken_rule};
use crate::grader::engine::{Fault, InputKind, Judge, MarkOptions, Slip};
use crate::input::Document;
use crate::input::text::{letters, word_key};
use crate::output::{Failure, Notes, all_of, msg};

/// The original exercise leaves the layout free, so `strict` adds nothing.
pub fn judge(MarkOptions { case, .. }: MarkOptions) -> Result<Judge, Failure> {
    let read = |_| read_clues(&case.required_input(InputKind::Words)?, &mut Notes::default());
    let list = case.folder.as_ref().map(read).transpose()?;
    Ok(Box::new(move |output| check_grid(&find_grid(output, list.as_ref())?, output, list.as_ref())))
}

fn find_grid(output: &Document, list: Option<&ClueList>) -> Result<FoundGrid, Fault> {
    FoundGrid::find(output, list).ok_or_else(|| {
        let slip = Slip::new("no-grid", msg!("cross-marking-no-grid"));
        Fault::unreadable(slip, msg!("cross-marking-no-grid-why"))
    })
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
        let slip = Slip::new("stray-letter", msg!("cross-marking-stray-letter"));
        let why = msg!("cross-marking-stray-letter-why", letter = letter, word = word);
        return Some(Fault::fail(slip, why).at_line(*line));
    }
    let (count, least) = (letter_count(word), MIN_ACROSS_LETTERS);
    let some_letters = |start: usize, count: usize| all_of(letters(word).skip(start).take(count), count);
    let (slip, why) = match broken? {
        BrokenRule::TooShort => (
            Slip::new("short-across", msg!("cross-marking-short-across")),
            msg!("cross-marking-short-across-why", word = word, count = count, least = least),
        ),
        BrokenRule::Neighbours(column) => (
            Slip::new("crosses-neighbours", msg!("cross-marking-crosses-neighbours")),
            msg!("cross-marking-crosses-neighbours-why", letters = some_letters(column, 2), word = word),
        ),
        BrokenRule::Uncrossed(column) => (
            Slip::new("three-uncrossed", msg!("cross-marking-three-uncrossed")),
            msg!("cross-marking-three-uncrossed-why", letters = some_letters(column, 3), word = word),
        ),
        BrokenRule::Repeated(twice) => (
            Slip::new("repeats-word", msg!("cross-marking-repeats-word")),
            msg!("cross-marking-repeats-word-why", word = twice),
        ),
    };
    Some(Fault::fail(slip, why).at_line(grid.across.line))
}

fn unlisted_word(grid: &FoundGrid, list: &ClueList) -> Option<Fault> {
    let FoundWord { text, line, .. } = grid.words().find(|word| !list.contains(&word.text))?;
    let key = word_key(text);
    let fault = match list.answers().into_iter().find(|listed| word_key(listed) == key) {
        Some(listed) => Fault::fail(
            Slip::new("ignores-accents", msg!("cross-marking-ignores-accents")),
            msg!("cross-marking-ignores-accents-why", word = text, listed = listed),
        ),
        None => Fault::fail(
            Slip::new("word-not-in-list", msg!("cross-marking-word-not-in-list")),
            msg!("cross-marking-word-not-in-list-why", word = text),
        ),
    };
    Some(fault.at_line(*line))
}

//! Crosswords in a save.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Cross;
use super::clues::{self, ClueList, LONGEST_ANSWER};
use super::puzzle::{Cell, Direction, Entry};
use super::rules::{Accents, MOST_WORDS, Play, Style};
use crate::games::ensure;
use crate::input::fold::tidy;
use crate::output::Failure;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    /// Words as written, with their clues.
    loaded: Option<Vec<(String, String)>>,
    play: Option<SavedPlay>,
}

#[derive(Serialize, Deserialize)]
struct SavedPlay {
    style: Style,
    accents: Accents,
    entries: Vec<SavedEntry>,
    known: Vec<[usize; 2]>,
}

#[derive(Serialize, Deserialize)]
struct SavedEntry {
    answer: String,
    lengths: Vec<usize>,
    clue: String,
    row: usize,
    col: usize,
    dir: Direction,
}

pub fn save(cross: &Cross) -> Saved {
    let entry = |Entry { answer, lengths, clue, start, direction }| SavedEntry {
        answer,
        lengths,
        clue,
        row: start.row,
        col: start.col,
        dir: direction,
    };
    let play = |play: &Play| SavedPlay {
        style: play.style,
        accents: play.accents,
        entries: play.puzzle.entries.iter().cloned().map(entry).collect(),
        known: play.known.iter().map(|cell| [cell.row, cell.col]).collect(),
    };
    let lines = |list: &ClueList| {
        list.lines().map(|(word, clue)| (tidy(word).into_owned(), tidy(clue).into_owned())).collect()
    };
    Saved { loaded: cross.loaded.as_deref().map(lines), play: cross.play.as_ref().map(play) }
}

pub fn restore(saved: Saved) -> Result<Cross, Failure> {
    Ok(Cross {
        loaded: saved.loaded.as_deref().map(restore_list).transpose()?,
        play: saved.play.map(restore_play).transpose()?,
    })
}

fn restore_list(lines: &[(String, String)]) -> Result<Arc<ClueList>, Failure> {
    let mut list = ClueList::default();
    ensure(
        lines.iter().all(|(word, clue)| list.add(word, clue).is_ok()) && list.len() > 0,
        "the list holds answers",
    )?;
    Ok(Arc::new(list))
}

fn restore_play(SavedPlay { style, accents, entries, known }: SavedPlay) -> Result<Play, Failure> {
    ensure((1..=MOST_WORDS).contains(&entries.len()), "the puzzle has a possible number of words")?;
    let reach = entries.len() * LONGEST_ANSWER;
    let is_sound = |entry: &SavedEntry| {
        let cells = entry.lengths.iter().try_fold(0_usize, |sum, &length| sum.checked_add(length));
        entry.row.max(entry.col) < reach
            && cells == Some(entry.answer.chars().count())
            && clues::answer(&entry.answer).is_ok_and(|answer| answer == entry.answer)
    };
    ensure(entries.iter().all(is_sound), "every entry is an answer on the grid")?;
    let entry = |SavedEntry { answer, lengths, clue, row, col, dir }| Entry {
        answer,
        lengths,
        clue: tidy(&clue).into_owned(),
        start: Cell { row, col },
        direction: dir,
    };
    let play = Play::new(entries.into_iter().map(entry).collect(), style, accents)
        .revealing(known.into_iter().map(|[row, col]| Cell { row, col }));
    let letters = play.puzzle.letters();
    let agree =
        play.puzzle.entries.iter().flat_map(Entry::cells).all(|(cell, letter)| letters[&cell] == letter);
    ensure(
        agree && play.known.iter().all(|cell| letters.contains_key(cell)),
        "the entries agree where they cross",
    )?;
    Ok(play)
}

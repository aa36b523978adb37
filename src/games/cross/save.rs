//! Crosswords in a save.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Cross;
use super::answer::{answer, is_one_letter};
use super::clues::ClueList;
use super::play::{Accents, MAX_WORDS, Play, PuzzleStyle};
use super::puzzle::{Cell, Direction, Entry, MAX_SIDE};
use crate::games::check_saved;
use crate::input::text::{Casing, letters, tidy};
use crate::output::Failure;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    /// Words as written, with their clues.
    loaded: Option<Vec<(String, String)>>,
    #[serde(default)]
    loaded_casing: Casing,
    play: Option<SavedPlay>,
}

#[derive(Serialize, Deserialize)]
struct SavedPlay {
    style: PuzzleStyle,
    accents: Accents,
    #[serde(default)]
    casing: Casing,
    entries: Vec<SavedEntry>,
    known: Vec<[usize; 2]>,
    /// The row, the column and the letter. Formats 1 and 2 do not have it.
    #[serde(default)]
    written: Vec<(usize, usize, String)>,
}

#[derive(Serialize, Deserialize)]
struct SavedEntry {
    answer: String,
    /// Format 1 does not have it.
    #[serde(default)]
    spelling: Option<String>,
    lengths: Vec<usize>,
    clue: String,
    row: usize,
    col: usize,
    dir: Direction,
}

pub fn save(cross: &Cross) -> Saved {
    let entry = |entry: &Entry| SavedEntry {
        answer: entry.answer(),
        spelling: Some(entry.spelling.clone()),
        lengths: entry.lengths.clone(),
        clue: entry.clue.clone(),
        row: entry.start.row,
        col: entry.start.col,
        dir: entry.direction,
    };
    let play = |play: &Play| SavedPlay {
        style: play.style,
        accents: play.accents,
        casing: play.casing,
        entries: play.puzzle.entries.iter().map(entry).collect(),
        known: play.known.iter().map(|cell| [cell.row, cell.col]).collect(),
        written: play.written.iter().map(|(cell, letter)| (cell.row, cell.col, letter.clone())).collect(),
    };
    let lines = |list: &ClueList| {
        list.lines().map(|(word, clue)| (tidy(word).into_owned(), tidy(clue).into_owned())).collect()
    };
    Saved {
        loaded: cross.loaded.as_deref().map(lines),
        loaded_casing: cross.loaded.as_deref().map(ClueList::casing).unwrap_or_default(),
        play: cross.play.as_ref().map(play),
    }
}

pub fn restore(saved: Saved) -> Result<Cross, Failure> {
    Ok(Cross {
        loaded: saved.loaded.map(|lines| restore_list(&lines, saved.loaded_casing)).transpose()?,
        play: saved.play.map(restore_play).transpose()?,
    })
}

fn restore_list(lines: &[(String, String)], casing: Casing) -> Result<Arc<ClueList>, Failure> {
    let mut list = ClueList::with_capacity(0, casing);
    let are_valid = lines.iter().all(|(word, clue)| list.add(word, clue).is_ok());
    check_saved("loaded", are_valid && !lines.is_empty())?;
    Ok(Arc::new(list))
}

fn restore_play(saved: SavedPlay) -> Result<Play, Failure> {
    let SavedPlay { style, accents, casing, entries, known, written } = saved;
    check_saved("entries", (1..=MAX_WORDS).contains(&entries.len()))?;
    let entries = entries.into_iter().map(|entry| restore_entry(entry, casing)).collect::<Result<_, _>>()?;
    let mut play = Play::new(entries, style, accents, casing)
        .revealing(known.into_iter().map(|[row, col]| Cell { row, col }));
    play.written = written.into_iter().map(|(row, col, letter)| (Cell { row, col }, letter)).collect();

    let letters = play.puzzle.letters();
    let agrees = |(cell, letter): (Cell, &str)| letters[&cell] == letter;
    check_saved("entries", play.puzzle.entries.iter().flat_map(Entry::cells).all(agrees))?;
    check_saved("known", play.known.iter().all(|cell| letters.contains_key(cell)))?;
    check_saved(
        "written",
        play.written.iter().all(|(cell, letter)| letters.contains_key(cell) && is_one_letter(letter)),
    )?;
    Ok(play)
}

fn restore_entry(saved: SavedEntry, casing: Casing) -> Result<Entry, Failure> {
    let gives_answer = |word: &str| answer(word, casing).is_ok_and(|answer| answer == saved.answer);
    check_saved("answer", gives_answer(&saved.answer))?;
    check_saved("spelling", saved.spelling.as_deref().is_none_or(gives_answer))?;

    let length = saved.lengths.iter().try_fold(0_usize, |sum, &length| sum.checked_add(length));
    let mut letters: Vec<String> = letters(&saved.answer).map(String::from).collect();
    if length != Some(letters.len()) {
        // In a save of format 1, a vowel sign has a cell of its own. Such a puzzle keeps its grid.
        letters = saved.answer.chars().map(String::from).collect();
    }
    check_saved("lengths", length == Some(letters.len()))?;

    let (along, aside) =
        if saved.dir == Direction::Across { (saved.col, saved.row) } else { (saved.row, saved.col) };
    check_saved("entries", aside < MAX_SIDE && along.saturating_add(letters.len()) <= MAX_SIDE)?;

    let mut rest = letters.iter().map(String::as_str);
    let parts: Vec<String> =
        saved.lengths.iter().map(|&length| rest.by_ref().take(length).collect()).collect();
    Ok(Entry {
        spelling: saved.spelling.map_or_else(|| parts.join(" "), |spelling| tidy(&spelling).into_owned()),
        letters,
        lengths: saved.lengths,
        clue: tidy(&saved.clue).into_owned(),
        start: Cell { row: saved.row, col: saved.col },
        direction: saved.dir,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn restored(entry: Value) -> Result<Entry, Failure> {
        let play = json!({ "style": "free", "accents": "loose", "entries": [entry], "known": [] });
        let cross = restore(serde_json::from_value(json!({ "loaded": null, "play": play })).unwrap())?;
        let saved_again = restore(save(&cross)).unwrap();
        assert_eq!(saved_again.play.unwrap().puzzle, cross.play.as_ref().unwrap().puzzle);
        Ok(cross.play.unwrap().puzzle.entries[0].clone())
    }

    fn entry(answer: &str, lengths: &[usize]) -> Value {
        json!({ "answer": answer, "lengths": lengths, "clue": "", "row": 0, "col": 0, "dir": "across" })
    }

    #[test]
    fn an_entry_of_format_1_keeps_its_cells() {
        assert_eq!(restored(entry("ICEPACK", &[3, 4])).unwrap().spelling, "ICE PACK");
        assert_eq!(restored(entry("ताला", &[4])).unwrap().letters, ["त", "ा", "ल", "ा"]);
        assert_eq!(restored(entry("ताला", &[2])).unwrap().letters, ["ता", "ला"]);
    }

    #[test]
    fn an_entry_outside_the_largest_grid_is_refused() {
        let is_restored = |(field, place): (&str, usize)| {
            let mut entry = entry("CAT", &[3]);
            entry[field] = json!(place);
            restored(entry).is_ok()
        };
        let places = [("col", MAX_SIDE - 3), ("col", MAX_SIDE - 2), ("row", MAX_SIDE), ("col", usize::MAX)];
        assert_eq!(places.map(is_restored), [true, false, false, false]);
        let one_cell_for_each_mark = entry(&format!("X{}", "\u{301}".repeat(MAX_SIDE)), &[MAX_SIDE + 1]);
        assert!(restored(one_cell_for_each_mark).is_err());
    }

    #[test]
    fn lengths_and_a_spelling_that_do_not_match_the_answer_are_refused() {
        let spelled = |spelling: &str| {
            let mut entry = entry("TSHIRT", &[1, 5]);
            entry["spelling"] = json!(spelling);
            restored(entry)
        };
        assert_eq!(spelled("T-SHIRT").unwrap().spelling, "T-SHIRT");
        assert!(spelled("T-SKIRT").is_err() && restored(entry("ताला", &[3])).is_err());
    }
}

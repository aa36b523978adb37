//! The open `.ipuz` format: JSON, in which titles, notes and clues are HTML.

use serde_json::{Map, Value, json};

use super::{Options, clues};
use crate::games::cross::puzzle::{Cell, Direction, Puzzle};
use crate::output::markup::escape;

const BLOCK: &str = "#";
const UNNUMBERED: usize = 0;

pub fn render(puzzle: &Puzzle, options: &Options) -> String {
    let (letters, numbers) = (puzzle.letters(), puzzle.numbers());
    let number_at =
        |cell| letters.contains_key(&cell).then(|| json!(numbers.get(&cell).unwrap_or(&UNNUMBERED)));
    let letter_at = |cell| letters.get(&cell).map(|letter| json!(letter));
    let mut file = json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": escape(&options.title()),
        "dimensions": { "width": puzzle.width(), "height": puzzle.height() },
        "showenumerations": true,
        "puzzle": rows(puzzle, number_at),
        "solution": rows(puzzle, letter_at),
        "clues": clue_lists(puzzle),
    });
    if options.word_bank {
        // Apps show the introduction before the puzzle is solved. They may keep the notes until afterwards.
        file["intro"] = json!(escape(&clues::word_bank_line(puzzle, options.locale)));
    }
    format!("{file}\n")
}

fn rows(puzzle: &Puzzle, value_at: impl Fn(Cell) -> Option<Value>) -> Vec<Vec<Value>> {
    let square = |row, col| value_at(Cell { row, col }).unwrap_or_else(|| json!(BLOCK));
    (0..puzzle.height()).map(|row| (0..puzzle.width()).map(|col| square(row, col)).collect()).collect()
}

/// The format fixes the two keys. An app shows them in its own language.
fn clue_lists(puzzle: &Puzzle) -> Map<String, Value> {
    let key = |direction| if direction == Direction::Across { "Across" } else { "Down" };
    let lists = clues::by_direction(puzzle);
    lists.map(|(direction, clues)| (key(direction).into(), clues.iter().map(clue_object).collect())).collect()
}

fn clue_object(clue: &clues::Clue) -> Value {
    json!({
        "number": clue.number,
        "clue": escape(&clue.entry.clue),
        "enumeration": clue.entry.enumeration().trim_matches(['(', ')']),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cross::samples;

    fn read_back(puzzle: &Puzzle, options: &Options) -> Value {
        serde_json::from_str(&render(puzzle, options)).unwrap()
    }

    #[test]
    fn the_grid_is_numbered_and_the_key_fills_it() {
        let file = read_back(&samples::ring(), &Options::default());
        assert_eq!(file["dimensions"], json!({ "width": 5, "height": 3 }));
        assert_eq!(file["puzzle"], json!([[1, 0, 2, "#", "#"], [0, "#", 0, "#", "#"], [3, 0, 0, 0, 0]]));
        assert_eq!(file["solution"][1], json!(["O", "#", "O", "#", "#"]));
        assert_eq!(
            file["clues"]["Across"][1],
            json!({ "number": 3, "clue": "Our boast", "enumeration": "2,3" })
        );
    }

    #[test]
    fn the_word_bank_is_the_introduction_and_a_cell_keeps_its_marks() {
        let file =
            read_back(&samples::single("บ้าน-a", ""), &Options { word_bank: true, ..Options::default() });
        assert_eq!(file["intro"], "Word bank: บ้าน-A");
        assert_eq!(file["solution"], json!([["บ้", "า", "น", "A"]]));
    }

    #[test]
    fn clues_and_title_stay_text() {
        let options = Options { title: Some("A & B".into()), ..Options::default() };
        let file = read_back(&samples::single("ЁЖ", "<b>"), &options);
        assert_eq!(file["title"], "A &amp; B");
        assert_eq!(file["clues"]["Across"][0]["clue"], "&lt;b&gt;");
    }
}

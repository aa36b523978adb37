//! Solving a crossword with the arrow keys and the letter keys.

use super::play::Play;
use super::puzzle::{Cell, Direction, Entry};
use super::view::grid::LEFT_TO_RIGHT_MARK;
use crate::games::keys::{Cursor, Key, KeyAction, TakesKeys};
use crate::games::range_around;
use crate::input::text::{is_word_character, word_key};
use crate::output::{Page, Style, Text, msg};

impl TakesKeys for Play {
    fn press(&self, key: Key, cursor: &mut Cursor) -> KeyAction {
        let Some((entry, cell)) = self.place_of(*cursor) else {
            *cursor = Cursor::default();
            return KeyAction::Redraw;
        };
        let forward = if self.puzzle.is_right_to_left() { -1 } else { 1 };
        match key {
            Key::Up => *cursor = self.moved(*cursor, cell, Direction::Down, -1),
            Key::Down => *cursor = self.moved(*cursor, cell, Direction::Down, 1),
            Key::Left => *cursor = self.moved(*cursor, cell, Direction::Across, -forward),
            Key::Right => *cursor = self.moved(*cursor, cell, Direction::Across, forward),
            Key::Next => *cursor = self.next_open_word(*cursor),
            Key::Character(' ') => *cursor = self.cursor_at(cell, entry.direction.other()).unwrap_or(*cursor),
            Key::Escape => return KeyAction::Leave,
            // `q` leaves as it does in a room, unless the puzzle needs that letter.
            Key::Character('q') if !self.needs_q() => return KeyAction::Leave,
            Key::Character(letter) if is_word_character(letter) => {
                let (line, next) = (self.write_command(*cursor, &letter.to_string()), cursor.letter + 1);
                let written = self.writing(cell, Some(&letter.to_string()));
                *cursor = match next < entry.letters.len() {
                    true => Cursor { letter: next, ..*cursor },
                    false if written.knows(entry) => written.next_open_word(*cursor),
                    false => *cursor,
                };
                return if self.known.contains(&cell) { KeyAction::Redraw } else { KeyAction::Run(line) };
            }
            Key::Character(_) => {}
            Key::Backspace => {
                if !self.written.contains_key(&cell) {
                    cursor.letter = cursor.letter.saturating_sub(1);
                }
                if self.place_of(*cursor).is_some_and(|(_, cell)| self.written.contains_key(&cell)) {
                    return KeyAction::Run(self.write_command(*cursor, ""));
                }
            }
        }
        KeyAction::Redraw
    }

    fn draw(&self, cursor: Cursor, page: &mut Page) {
        /// The clue may take this many lines.
        const CLUE_LINES: usize = 3;
        let Some((entry, selected)) = self.place_of(cursor) else { return };
        let label = Text::of(Style::Command, format_args!("{}  ", self.label_of(cursor)));
        let clue = label.and(Style::Plain, entry.clue_with_lengths()).wrapped(page.screen.width);
        let keys = page.text(msg!("play-cross-keys")).in_style(Style::Quiet).wrapped(page.screen.width);

        let letters = self.puzzle.letters();
        let letter_width = letters.values().map(|letter| Text::from(*letter).width()).fold(1, usize::max);
        let height = page.screen.height.saturating_sub(CLUE_LINES + keys.len() + 2);
        let mut cols: Vec<usize> =
            range_around(selected.col, page.screen.width / (letter_width + 2), self.puzzle.width()).collect();
        if self.puzzle.is_right_to_left() {
            cols.reverse();
        }
        let square = |cell: Cell| {
            let Some(letter) = letters.get(&cell) else {
                return Text::of(Style::Quiet, "░".repeat(letter_width + 2));
            };
            let is_in_word = entry.position_of(cell).is_some();
            let content = self.shown_letter(cell, letter).unwrap_or(if is_in_word { "_" } else { "·" });
            let [open, close] = if cell == selected { ["[", "]"] } else { [" ", " "] };
            let square =
                Text::from(open).then(Text::of(Style::Plain, content).padded(letter_width)).then(close);
            square.in_style(if is_in_word { Style::SelectedSquare } else { Style::Square })
        };
        for row in range_around(selected.row, height, self.puzzle.height()) {
            let separator = if self.puzzle.is_right_to_left() { LEFT_TO_RIGHT_MARK } else { "" };
            page.line(Text::join(cols.iter().map(|&col| square(Cell { row, col })), separator));
        }
        page.lines(clue.into_iter().take(CLUE_LINES).chain(keys));
    }
}

impl Play {
    fn place_of(&self, cursor: Cursor) -> Option<(&Entry, Cell)> {
        let entry = self.puzzle.entries.get(cursor.word)?;
        Some((entry, entry.cells().nth(cursor.letter)?.0))
    }

    fn label_of(&self, cursor: Cursor) -> String {
        self.labelled().into_iter().nth(cursor.word).map(|(label, _)| label).unwrap_or_default()
    }

    fn write_command(&self, cursor: Cursor, letter: &str) -> String {
        format!("cross write {} {} {letter}", self.label_of(cursor), cursor.letter + 1).trim_end().to_owned()
    }

    /// The cursor on `cell`, in the word that runs through it in this direction.
    fn cursor_at(&self, cell: Cell, direction: Direction) -> Option<Cursor> {
        let mut entries =
            self.puzzle.entries.iter().enumerate().filter(|(_, entry)| entry.direction == direction);
        entries.find_map(|(word, entry)| Some(Cursor { word, letter: entry.position_of(cell)? }))
    }

    /// The next square along a row or a column. Gaps are jumped over.
    fn moved(&self, cursor: Cursor, from: Cell, direction: Direction, step: isize) -> Cursor {
        let next = |cell: &Cell| match direction {
            Direction::Across => Some(Cell { col: cell.col.checked_add_signed(step)?, ..*cell }),
            Direction::Down => Some(Cell { row: cell.row.checked_add_signed(step)?, ..*cell }),
        };
        let cells =
            std::iter::successors(next(&from), next).take(self.puzzle.width().max(self.puzzle.height()));
        let mut cursors = cells.filter_map(|cell| {
            self.cursor_at(cell, direction).or_else(|| self.cursor_at(cell, direction.other()))
        });
        cursors.next().unwrap_or(cursor)
    }

    fn next_open_word(&self, cursor: Cursor) -> Cursor {
        let entries = &self.puzzle.entries;
        let mut words = (1..=entries.len()).map(|offset| (cursor.word + offset) % entries.len());
        words.find(|&word| !self.knows(&entries[word])).map_or(cursor, |word| Cursor { word, letter: 0 })
    }

    fn needs_q(&self) -> bool {
        self.puzzle.letters().values().any(|letter| word_key(letter) == "q")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cross::samples;
    use crate::output::{Locale, Screen};

    #[test]
    fn arrows_jump_over_gaps_and_stop_at_the_edge() {
        let (play, mut cursor) = (samples::playing(samples::ring()), Cursor::default());
        let cells = [Key::Up, Key::Down, Key::Right, Key::Right, Key::Down].map(|key| {
            assert_eq!(play.press(key, &mut cursor), KeyAction::Redraw);
            play.place_of(cursor).map(|(_, cell)| (cell.row, cell.col)).unwrap()
        });
        assert_eq!(cells, [(0, 0), (1, 0), (1, 2), (1, 2), (2, 2)]);
    }

    #[test]
    fn q_leaves_only_a_puzzle_that_has_no_q() {
        let press = |word| {
            samples::playing(samples::single(word, "")).press(Key::Character('q'), &mut Cursor::default())
        };
        assert_eq!(
            ["CAT", "QUESO"].map(press),
            [KeyAction::Leave, KeyAction::Run("cross write 1a 1 q".into())]
        );
    }

    #[test]
    fn a_large_grid_shows_the_part_around_the_cursor() {
        let play = samples::playing(samples::stripes(30, "A clue"));
        let mut page = Page::new(Screen::terminal(80, 24), Locale::default());
        play.draw(Cursor { word: 29, letter: 0 }, &mut page);
        assert!(page.body.line_count() < 24 && page.body.letters().any(|(_, letter)| letter == '['));
    }
}

//! What the commands of the crossword generator show.

mod arrange;
pub mod grid;
mod original;
pub mod picture;

use serde_json::{Value, json};

use super::answer::letter_count;
use super::play::{Accents, Play};
use super::puzzle::Entry;
use crate::input::text::{is_word_character, tidy, word_key};
use crate::output::{Extent, Locale, Message, Outcome, Page, Screen, Style, msg, quoted};
use arrange::Clues;
use grid::{Numbering, TerminalGrid};

/// The puzzle after a command.
pub struct Shown {
    pub play: Play,
    pub event: Event,
    pub with_solution: bool,
}

pub enum Event {
    Made {
        left_out: Vec<String>,
        /// The size of the list, if a free puzzle would use more of its words.
        short_list: Option<usize>,
        /// How many warnings are printed after the puzzle.
        warnings: usize,
    },
    Asked {
        /// The label of the clue to list first, if not all fit on the screen.
        first: Option<String>,
        extent: Extent,
    },
    Answered {
        label: String,
        answer: String,
    },
    /// A letter was written or erased, and its word is not right yet.
    Written {
        label: String,
    },
    Hinted {
        label: String,
        index: usize,
        letter: String,
    },
    Revealed,
}

impl Shown {
    /// The unsolved clues, and the index of the first one to show. That is the event's word, or the next one.
    fn clues(&self, numbering: Numbering, locale: Locale) -> (Clues<'_>, usize) {
        let wanted = match &self.event {
            Event::Asked { first, .. } => first.as_ref(),
            Event::Answered { label, .. } | Event::Written { label } | Event::Hinted { label, .. } => {
                Some(label)
            }
            Event::Made { .. } | Event::Revealed => None,
        };
        // A finished puzzle is shown with all its clues, except in the reply to its last answer.
        let lists_all = matches!(self.event, Event::Revealed | Event::Asked { .. }) && self.play.is_solved();
        let (mut entries, mut first) = (Vec::new(), 0);
        for (label, entry) in self.play.labelled() {
            if Some(&label) == wanted {
                first = entries.len();
            }
            if lists_all || !self.play.knows(entry) {
                entries.push((label, entry));
            }
        }
        let first = if first < entries.len() { first } else { 0 };
        (Clues { play: &self.play, entries, numbering, locale }, first)
    }

    /// The lines to keep free at the bottom of the screen: one for the prompt, and two for each warning.
    fn lines_after_reply(&self) -> usize {
        if let Event::Made { warnings, .. } = self.event { 1 + 2 * warnings } else { 1 }
    }

    /// The sentences below the puzzle.
    fn report(&self, page: &mut Page) {
        match &self.event {
            Event::Made { short_list, .. } => {
                let first = self.play.labelled().into_iter().next().map(|(label, _)| label);
                page.quiet(msg!("cross-how-to-play", label = first.unwrap_or_default()));
                if let Some(words) = short_list {
                    let used = self.play.puzzle.entries.len();
                    page.quiet(msg!("cross-comb-uses-few", used = used, count = words));
                }
            }
            Event::Answered { label, answer } => {
                page.say(msg!("cross-right", label = label, answer = answer))
            }
            Event::Hinted { label, index, letter } => {
                page.say(msg!("cross-hint", position = index + 1, label = label, letter = letter));
            }
            Event::Revealed => return page.quiet(msg!("cross-revealed")),
            Event::Asked { .. } | Event::Written { .. } => {}
        }
        if self.play.is_solved() {
            page.say(msg!("cross-solved"));
        }
    }
}

impl Outcome for Shown {
    fn json(&self, _: Locale) -> Value {
        let mut json = match &self.event {
            Event::Made { left_out, .. } => {
                json!({ "entries": entries_json(&self.play), "left_out": left_out })
            }
            Event::Asked { .. } | Event::Revealed => json!({ "entries": entries_json(&self.play) }),
            Event::Answered { .. } => json!({ "correct": true }),
            Event::Written { .. } => json!({ "correct": false }),
            Event::Hinted { label, index, letter } => {
                json!({ "label": label, "index": index, "letter": letter })
            }
        };
        json["solved"] = json!(self.play.is_solved());
        json
    }

    fn text(&self, page: &mut Page) {
        let mut report = Page::new(page.screen, page.locale);
        self.report(&mut report);
        let numbering = arrange::numbering(&self.play, page.screen);
        let (grid, (clues, first)) =
            (TerminalGrid::new(&self.play, numbering), self.clues(numbering, page.locale));
        let room = Screen {
            height: page.screen.height.saturating_sub(report.body.line_count() + self.lines_after_reply()),
            ..page.screen
        };
        let lines = match self.event {
            _ if page.screen == Screen::PAPER || self.with_solution => {
                arrange::stacked(&grid, &clues, room.width)
            }
            Event::Asked { extent: Extent::Whole, .. } => arrange::clues_first(&grid, &clues, room.width),
            _ => arrange::fitted(&grid, &clues, first, room),
        };
        page.lines(lines);
        if self.with_solution {
            page.blank();
            page.say_in(Style::Heading, msg!("cross-solution"));
            page.lines(TerminalGrid::new(&self.play.solved(), numbering).lines());
        }
        page.body.append(&report.body);
    }

    fn original(&self, page: &mut Page) {
        match self.event {
            Event::Answered { .. } | Event::Written { .. } | Event::Hinted { .. } => self.text(page),
            Event::Revealed => original::solution(page, &self.play),
            Event::Made { .. } | Event::Asked { .. } => {
                original::puzzle(page, &self.play);
                if self.with_solution {
                    original::solution(page, &self.play);
                }
            }
        }
    }
}

pub fn entries_json(play: &Play) -> Value {
    let entry = |(label, entry): (String, &Entry)| {
        json!({
            "label": label, "answer": entry.answer(), "clue": entry.clue,
            "row": entry.start.row, "col": entry.start.col, "dir": entry.direction,
            "lengths": entry.lengths, "known": known_letters(play, entry, "_"),
        })
    };
    play.labelled().into_iter().map(entry).collect()
}

/// The entry as far as it is known, such as `C__T`.
fn known_letters(play: &Play, entry: &Entry, unknown: &str) -> String {
    entry.cells().map(|(cell, letter)| if play.known.contains(&cell) { letter } else { unknown }).collect()
}

pub struct WrongAnswer {
    pub play: Play,
    pub label: String,
    pub entry: Entry,
    pub typed: String,
}

impl Outcome for WrongAnswer {
    fn json(&self, _: Locale) -> Value {
        json!({ "correct": false, "solved": self.play.is_solved() })
    }

    fn text(&self, page: &mut Page) {
        let Self { play, label, entry, typed } = self;
        let typed_length = letter_count(&tidy(typed).replace(|character| !is_word_character(character), ""));
        let (length, word) = (entry.letters.len(), quoted(typed));
        let verdict = match play.accents {
            Accents::Strict if word_key(typed) == word_key(&entry.answer()) => msg!("cross-wrong-accents"),
            _ if typed_length != length => {
                msg!("cross-wrong-length", label = label, count = length, word = word, typed = typed_length)
            }
            _ => msg!("cross-wrong-word", label = label, word = word),
        };
        let advice = (!play.knows(entry)).then(|| msg!("cross-wrong-advice", label = label));
        page.say(Message::sentences([verdict].into_iter().chain(advice)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cross::puzzle::{Direction, Puzzle};
    use crate::games::cross::samples;
    use crate::output::Colour;

    /// A puzzle of this size with an across word in every row. Clue `n` says "Clue number n".
    fn rows(width: usize, height: usize) -> Play {
        let entry = |row| {
            let clue = format!("Clue number {}, which needs a second line", row + 1);
            samples::entry(&"A".repeat(width), &clue, (row, 0), Direction::Across)
        };
        samples::playing(Puzzle { entries: (0..height).map(entry).collect() })
    }

    fn asked(first: Option<&str>, extent: Extent) -> Event {
        Event::Asked { first: first.map(String::from), extent }
    }

    fn shown(play: &Play, event: Event, screen: Screen) -> String {
        let mut page = Page::new(screen, Locale::default());
        Shown { play: play.clone(), event, with_solution: false }.text(&mut page);
        page.body.paint(Colour::Off)
    }

    #[test]
    fn the_grid_and_some_clues_fit_in_a_small_terminal() {
        for (width, height) in [(5, 4), (15, 15), (20, 21), (24, 20), (26, 10), (28, 20)] {
            let made = Event::Made { left_out: Vec::new(), short_list: None, warnings: 0 };
            let screen = shown(&rows(width, height), made, Screen::terminal(80, 24));
            assert!(screen.lines().count() < 24, "{screen}");
            assert!(screen.lines().all(|line| line.chars().count() <= 80), "{screen}");
            assert_eq!(screen.lines().filter(|line| line.contains('│')).count(), height, "{screen}");
            assert!(screen.contains("Across") && screen.contains("2a "), "{screen}");
        }
    }

    #[test]
    fn a_grid_taller_than_the_terminal_keeps_its_column_numbers_and_clues_in_view() {
        let screen = shown(&rows(26, 30), asked(None, Extent::Fitted), Screen::terminal(80, 24));
        let in_view = screen.lines().rev().take(23).collect::<String>();
        assert!(in_view.contains("20        25") && in_view.contains("Across"), "{screen}");
    }

    #[test]
    fn following_the_last_line_of_the_clues_shows_every_clue() {
        let (play, mut first, mut seen) = (rows(20, 20), "1a".to_owned(), String::new());
        for _ in 0..5 {
            let screen = shown(&play, asked(Some(&first), Extent::Fitted), Screen::terminal(80, 24));
            first = screen.split("`cross show ").nth(1).unwrap().split('`').next().unwrap().to_owned();
            seen += &screen;
        }
        assert!((1..=20).all(|number| seen.contains(&format!(" {number}a "))), "{seen}");
    }

    #[test]
    fn after_an_answer_the_clues_go_on_from_the_next_word() {
        let play = rows(15, 20);
        let play = play.revealing(play.puzzle.entries[11].cells().map(|(cell, _)| cell));
        let answered = Event::Answered { label: "12a".into(), answer: "A".into() };
        let screen = shown(&play, answered, Screen::terminal(80, 24));
        assert!(screen.lines().nth(1).unwrap().contains("13a  Clue number 13"), "{screen}");
    }

    #[test]
    fn a_pipe_and_the_option_all_get_every_clue() {
        for (extent, screen) in [(Extent::Fitted, Screen::PAPER), (Extent::Whole, Screen::terminal(80, 24))] {
            let screen = shown(&rows(20, 70), asked(None, extent), screen);
            assert_eq!(screen.matches("Clue number").count(), 70);
        }
    }
}

//! What the commands of the crossword generator show.

mod grid;

use serde_json::{Value, json};

use super::puzzle::{Direction, Entry};
use super::rules::{self, Accents, Play};
use crate::input::fold::word_key;
use crate::output::wording::{count, quoted};
use crate::output::{Locale, Outcome, Page, Screen, Style, Text};
use grid::{Letters, Look};

/// The sheet's own headings.
pub mod sheet {
    pub const PUZZLE: &str = "CRUCIGRAMA";
    pub const CLUES: &str = "DEFINICIONES";
    pub const SOLUTION: &str = "SOLUCION";
}

pub struct Shown {
    pub play: Play,
    pub event: Event,
    pub with_solution: bool,
}

pub enum Event {
    Made {
        left_out: Vec<String>,
        /// The size of the list, if a free puzzle would use more of it.
        short_list: Option<usize>,
    },
    Asked,
    Answered {
        label: String,
        answer: String,
    },
    Hinted {
        label: String,
        place: usize,
        letter: char,
    },
    Revealed,
}

impl Shown {
    /// The open clues, each with the letters known so far.
    fn clues(&self, page: &mut Page) {
        let play = &self.play;
        let is_listed = |entry: &Entry| !play.knows(entry) || matches!(self.event, Event::Revealed);
        let open: Vec<_> = play.labelled().into_iter().filter(|(_, entry)| is_listed(entry)).collect();
        let widest = open.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
        let (needs_coordinates, mut heading) = (grid::needs_rulers(play, page), None);
        for (label, entry) in open {
            if play.style == rules::Style::Free && heading.replace(entry.direction) != Some(entry.direction) {
                page.line(Text::of(
                    Style::Heading,
                    if entry.direction == Direction::Across { "Across" } else { "Down" },
                ));
            }
            let mut clue =
                Text::of(Style::Plain, &entry.clue).and(Style::Quiet, format!(" {}", entry.enumeration()));
            if needs_coordinates {
                clue.push(Style::Quiet, format!(" at {},{}", entry.start.row + 1, entry.start.col + 1));
            }
            if entry.cells().any(|(cell, _)| play.known.contains(&cell)) {
                clue.push(Style::Key, format!("  {}", pattern(play, entry).replace('_', "·")));
            }
            page.hanging(Text::of(Style::Command, format!("{label:>widest$}  ")), clue);
        }
    }

    fn news(&self, page: &mut Page) {
        match &self.event {
            Event::Made { short_list, .. } => {
                let first =
                    self.play.labelled().into_iter().next().map(|(label, _)| label).unwrap_or_default();
                page.quiet(format!(
                    "Play with `answer {first} WORD` and `hint`, or print it: `cross export puzzle.pdf`."
                ));
                if let Some(words) = short_list {
                    page.quiet(format!(
                        "A comb uses {} of your {words} words; `cross new style=free` uses them all.",
                        self.play.puzzle.entries.len()
                    ));
                }
            }
            Event::Answered { label, answer } => {
                page.say(Text::of(Style::Good, "Right:").then(format!(" {label} is {answer}.")))
            }
            Event::Hinted { label, place, letter } => page.say(
                Text::from(format!("Letter {} of {label} is ", place + 1)).and(Style::Key, letter).then("."),
            ),
            Event::Asked | Event::Revealed => {}
        }
        match self.event {
            Event::Revealed => page.quiet("`cross new` makes another."),
            _ if self.play.is_solved() => {
                page.say(Text::of(Style::Good, "Solved!").then(" `cross new` makes another."))
            }
            _ => {}
        }
    }
}

impl Outcome for Shown {
    fn json(&self, _: Locale) -> Value {
        let play = &self.play;
        let entry = |(label, entry): (String, &Entry)| {
            json!({
                "label": label, "answer": entry.answer, "clue": entry.clue, "row": entry.start.row, "col": entry.start.col,
                "dir": entry.direction, "lengths": entry.lengths, "known": pattern(play, entry),
            })
        };
        let entries = || play.labelled().into_iter().map(entry).collect::<Value>();
        let mut json = match &self.event {
            Event::Made { left_out, .. } => json!({ "entries": entries(), "left_out": left_out }),
            Event::Asked | Event::Revealed => json!({ "entries": entries() }),
            Event::Answered { .. } => json!({ "correct": true }),
            Event::Hinted { label, place, letter } => {
                json!({ "label": label, "index": place, "letter": letter })
            }
        };
        json["solved"] = json!(play.is_solved());
        json
    }

    fn text(&self, page: &mut Page) {
        let [mut drawn, mut clues] = [(); 2].map(|()| Page::new(page.screen, page.locale));
        grid::draw(&mut drawn, &self.play, Letters::Known, Look::Ours);
        self.clues(&mut clues);
        // What scrolls away should be the clues, not the grid.
        let fits =
            drawn.body.lines() + clues.body.lines() + 3 <= page.screen.height || page.screen == Screen::PAPER;
        let [above, below] = if fits { [drawn, clues] } else { [clues, drawn] };
        page.line(above.body);
        page.body.append(&below.body);
        if self.with_solution {
            page.blank();
            page.line(Text::of(Style::Heading, "Solution"));
            grid::draw(page, &self.play, Letters::All, Look::Ours);
        }
        self.news(page);
    }

    fn original(&self, page: &mut Page) {
        if matches!(self.event, Event::Answered { .. } | Event::Hinted { .. }) {
            return self.text(page);
        }
        let section = |page: &mut Page, heading| {
            page.line(Text::of(Style::Heading, heading));
            page.blank();
        };
        if !matches!(self.event, Event::Revealed) {
            section(page, sheet::PUZZLE);
            grid::draw(page, &self.play, Letters::Known, Look::Sheet);
            page.blank();
            section(page, sheet::CLUES);
            for (label, entry) in self.play.labelled() {
                page.line(Text::of(Style::Plain, format!("{label}. {}", entry.clue)));
            }
        }
        if self.with_solution || matches!(self.event, Event::Revealed) {
            page.blank();
            section(page, sheet::SOLUTION);
            grid::draw(page, &self.play, Letters::All, Look::Sheet);
        }
    }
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
        let (length, typed_length) =
            (entry.answer.chars().count(), typed.chars().filter(|letter| letter.is_alphanumeric()).count());
        let why = match play.accents {
            Accents::Strict if word_key(typed) == word_key(&entry.answer) => "mind the accents".to_owned(),
            _ if typed_length != length => {
                format!("{label} has {}, and {} has {typed_length}", count(length, "letter"), quoted(typed))
            }
            _ => format!("{label} is not {}", quoted(typed)),
        };
        let advice =
            if play.knows(entry) { String::new() } else { format!(" `hint {label}` gives a letter.") };
        page.say(
            Text::of(Style::Bad, "No: ")
                .and(Style::Plain, format!("{why}."))
                .then(Text::prose(Style::Quiet, &advice)),
        );
    }
}

/// The entry as far as it is known: `C__T`.
fn pattern(play: &Play, entry: &Entry) -> String {
    entry.cells().map(|(cell, letter)| if play.known.contains(&cell) { letter } else { '_' }).collect()
}

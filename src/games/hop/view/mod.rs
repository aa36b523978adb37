//! What the commands of Texthopsen show.

pub mod starts;
pub mod trace;

use std::ops::Range;
use std::sync::Arc;

use serde_json::{Value, json};

use super::rules::{ALPHABET, Finish, Player, Race, Rules};
use crate::command::Choice;
use crate::output::{Locale, Message, Outcome, Page, Style, Text, msg};

/// The line that the original exercise prints. It writes "runden" with a small r when Bella wins.
pub fn original_result(Finish { winner, rounds }: Finish) -> String {
    let word = if winner == Player::Bella { "runden" } else { "Runden" };
    format!("{winner} hat nach {rounds} {word} gewonnen!")
}

/// The result of a race.
pub struct RaceReport {
    pub finish: Finish,
    pub letters: u64,
    /// The text of the race, on which the other rule sets are tried.
    pub text: Option<Arc<str>>,
}

impl RaceReport {
    /// For a short text, names the rule sets that give another result.
    fn other_rules(&self, page: &mut Page) {
        const MAX_COMPARED_BYTES: usize = 64 << 10;
        let Some(text) = self.text.as_ref().filter(|text| text.len() < MAX_COMPARED_BYTES) else { return };
        for &rules in Rules::ALL {
            if let Some(other) = Race::over(text, rules).finish().filter(|other| *other != self.finish) {
                let (rules, winner) = (rules.name(), other.winner.name());
                page.quiet(msg!("hop-other-rules", rules = rules, winner = winner, rounds = other.rounds));
            }
        }
    }
}

impl Outcome for RaceReport {
    fn json(&self, _: Locale) -> Value {
        result_json(Some(self.finish), self.letters)
    }

    fn text(&self, page: &mut Page) {
        page.say(result(self.finish, self.letters));
        self.other_rules(page);
    }

    fn original(&self, page: &mut Page) {
        page.line(Text::of(style(self.finish.winner), original_result(self.finish)));
        page.aside(|aside| self.other_rules(aside));
    }
}

/// Any view of a race over a part of the text.
pub struct Excerpt {
    /// Counted from 0.
    pub letters: Range<usize>,
    /// The number of letters in the whole text.
    pub total: usize,
    pub outcome: Box<dyn Outcome>,
}

impl Excerpt {
    fn place(&self, page: &mut Page) {
        let Range { start, end } = self.letters;
        page.quiet(msg!("hop-excerpt", first = start + 1, last = end, total = self.total));
    }
}

impl Outcome for Excerpt {
    fn json(&self, locale: Locale) -> Value {
        let mut json = self.outcome.json(locale);
        json["from"] = json!(self.letters.start + 1);
        json
    }

    fn text(&self, page: &mut Page) {
        self.place(page);
        self.outcome.text(page);
    }

    fn original(&self, page: &mut Page) {
        page.aside(|aside| self.place(aside));
        self.outcome.original(page);
    }
}

/// The text itself.
pub struct ShownText(pub Arc<str>);

impl Outcome for ShownText {
    fn json(&self, _: Locale) -> Value {
        json!({ "text": *self.0 })
    }

    fn text(&self, page: &mut Page) {
        /// The lines beside the text: the count of further lines, two prompts and a spare line.
        const OTHER_LINES: usize = 4;
        let lines = trace::text_lines(&self.0, page.screen.width);
        let shown = lines.len().min(page.screen.height - OTHER_LINES);
        for line in &lines[..shown] {
            page.line(Text::of(Style::Plain, self.0[line.clone()].trim_end().replace(char::is_control, " ")));
        }
        if shown < lines.len() {
            page.quiet(msg!("hop-more-lines", count = lines.len() - shown));
        }
    }
}

fn result_json(finish: Option<Finish>, letters: u64) -> Value {
    let (winner, rounds) = finish.map(|finish| (finish.winner, finish.rounds)).unzip();
    json!({ "winner": winner, "rounds": rounds, "letters": letters })
}

fn result(Finish { winner, rounds }: Finish, letters: u64) -> Message {
    msg!("hop-result", winner = name(winner), rounds = rounds, letters = letters)
}

fn style(player: Player) -> Style {
    if player == Player::Bella { Style::First } else { Style::Second }
}

fn name(player: Player) -> Text {
    Text::of(style(player), player.name())
}

/// The letter that has this value.
fn letter(value: u8) -> char {
    ALPHABET.chars().nth(usize::from(value) - 1).unwrap_or('?')
}

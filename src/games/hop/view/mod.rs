//! What the commands of Texthopsen show.

mod landings;
pub mod starts;
pub mod trace;

use std::sync::Arc;

use serde_json::{Value, json};

use super::rules::{ALPHABET, Finish, Player, Rules};
use crate::command::Choice;
use crate::output::wording::count;
use crate::output::{Locale, Outcome, Page, Style, Text};

/// The sheet's own wording, with its small r for Bella.
pub fn sheet_result(Finish { winner, rounds }: Finish) -> String {
    format!(
        "{} hat nach {rounds} {} gewonnen!",
        winner.name(),
        if winner == Player::Bella { "runden" } else { "Runden" }
    )
}

pub struct Raced {
    pub finish: Finish,
    pub letters: u64,
    /// The other rule sets whose results differ.
    pub others: Vec<(Rules, Finish)>,
}

impl Raced {
    fn other_rules(&self, page: &mut Page) {
        let result = |(rules, finish): &(Rules, Finish)| {
            format!("rules={} gives {} after {}", rules.name(), finish.winner.name(), finish.rounds)
        };
        if !self.others.is_empty() {
            page.quiet(format!("({})", self.others.iter().map(result).collect::<Vec<_>>().join("; ")));
        }
    }
}

impl Outcome for Raced {
    fn json(&self, _: Locale) -> Value {
        result_json(Some(self.finish), self.letters)
    }

    fn text(&self, page: &mut Page) {
        page.say(result(self.finish, self.letters));
        self.other_rules(page);
    }

    fn original(&self, page: &mut Page) {
        page.line(Text::of(style(self.finish.winner), sheet_result(self.finish)));
        page.aside(|margin| self.other_rules(margin));
    }
}

/// A text by itself.
pub struct Written(pub Arc<str>);

impl Outcome for Written {
    fn json(&self, _: Locale) -> Value {
        json!({ "text": *self.0 })
    }

    fn text(&self, page: &mut Page) {
        let lines = landings::lines(&self.0, page.screen.width);
        let shown = lines.len().min(page.screen.height - 4);
        for line in &lines[..shown] {
            page.line(Text::of(Style::Plain, self.0[line.clone()].trim_end().replace(char::is_control, " ")));
        }
        if shown < lines.len() {
            page.quiet(format!("… and {}", count(lines.len() - shown, "more line")));
        }
    }
}

fn result_json(finish: Option<Finish>, letters: u64) -> Value {
    json!({ "winner": finish.map(|finish| finish.winner), "rounds": finish.map(|finish| finish.rounds), "letters": letters })
}

fn result(Finish { winner, rounds }: Finish, letters: u64) -> Text {
    name(winner).then(format!(
        " wins after {}, on a text of {}.",
        count(rounds, "round"),
        count(letters, "letter")
    ))
}

fn style(player: Player) -> Style {
    if player == Player::Bella { Style::First } else { Style::Second }
}

fn name(player: Player) -> Text {
    Text::of(style(player), player.name())
}

fn letter(value: u8) -> char {
    ALPHABET.chars().nth(usize::from(value) - 1).unwrap_or('?')
}

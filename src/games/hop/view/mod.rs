//! What the commands of Texthopsen show.

pub(super) mod picture;
pub(super) mod starts;
pub(super) mod trace;

use std::ops::Range;
use std::sync::Arc;

use serde_json::{Value, json};

use super::course::Letters;
use super::rules::{Finish, Player, Race, Rules, letter};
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

/// Any view of a race, after a line that says where its letters come from if they are not the whole text.
pub struct OnCourse {
    pub letters: Letters,
    /// The number of letters in the whole text.
    pub total: usize,
    pub outcome: Box<dyn Outcome>,
}

impl OnCourse {
    fn origin(&self, page: &mut Page) {
        match self.letters {
            Letters::All => {}
            Letters::Excerpt(Range { start, end }) => {
                page.quiet(msg!("hop-excerpt", first = start + 1, last = end, total = self.total))
            }
            Letters::Random { .. } => page.quiet(msg!("hop-random")),
        }
    }
}

impl Outcome for OnCourse {
    fn json(&self, locale: Locale) -> Value {
        let mut json = self.outcome.json(locale);
        if let Letters::Excerpt(letters) = &self.letters {
            json["from"] = json!(letters.start + 1);
        }
        json
    }

    fn text(&self, page: &mut Page) {
        self.origin(page);
        self.outcome.text(page);
    }

    fn original(&self, page: &mut Page) {
        page.aside(|aside| self.origin(aside));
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

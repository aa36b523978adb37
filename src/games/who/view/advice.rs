//! Hints, isolating questions and the odds of a duel.

use std::sync::Arc;

use serde_json::{Value, json};

use super::average;
use crate::games::who::rules::{Play, Query};
use crate::games::who::solver::{Isolation, Odds, Rated, Turn};
use crate::games::who::table::Table;
use crate::output::wording::{all_of, count, grouped, one_of};
use crate::output::{self, Column, Locale, Outcome, Page, Style, Text};

pub struct Hint {
    pub table: Arc<Table>,
    pub standing: Arc<[usize]>,
    /// Best first.
    pub rated: Vec<Rated>,
}

impl Outcome for Hint {
    fn json(&self, _: Locale) -> Value {
        let candidate = |rated: &Rated| json!({ "question": self.table.spell(rated.question), "yes": rated.yes, "no": rated.no, "total": rated.total, "exact": rated.exact });
        json!({
            "question": self.rated.first().map(|best| self.table.spell(best.question)),
            "exact": self.rated.first().is_none_or(|best| best.exact),
            "candidates": self.rated.iter().map(candidate).collect::<Value>(),
        })
    }

    fn text(&self, page: &mut Page) {
        let Some(best) = self.rated.first() else {
            let names = all_of(self.table.names_of(&self.standing), 8);
            return page.say(match self.standing.len() {
                0 => "Nobody is left, so no question helps. `undo` takes one back.".to_owned(),
                1 => format!("No question is needed: only {names} is left."),
                _ => format!("No question helps: {names} are twins."),
            });
        };
        let headings = [
            Column::left("Question"),
            Column::right("Yes"),
            Column::right("No"),
            Column::optional("Bits"),
            Column::optional(""),
            Column::right("To go"),
        ];
        let mut table = output::Table::new(headings);
        for rated in &self.rated {
            let style = if rated.total == best.total { Style::Good } else { Style::Plain };
            let to_go = format!(
                "{}{}",
                if rated.exact { "" } else { "≤ " },
                average(rated.total, self.standing.len())
            );
            let bits = bits(rated.yes, rated.no);
            let figures = [grouped(rated.yes), grouped(rated.no), format!("{bits:.2}")].map(Text::from);
            table.row(
                [Text::of(style, self.table.spell(rated.question))]
                    .into_iter()
                    .chain(figures)
                    .chain([bar(bits), Text::of(style, to_go)]),
            );
        }
        page.table(table);
        page.quiet("Bits: what the answer tells you. To go: questions on average, this one included.");
        let certainty = if best.exact { "Best" } else { "Best found (too many characters for a proof)" };
        page.say(format!("{certainty}: `ask {}`", self.table.spell(best.question)));
    }
}

/// The entropy of the answer: 1 for an even split.
fn bits(yes: usize, no: usize) -> f64 {
    [yes, no].into_iter().map(|side| side as f64 / (yes + no) as f64).map(|share| -share * share.log2()).sum()
}

/// A share from 0 to 1.
fn bar(share: f64) -> Text {
    const WIDTH: usize = 10;
    let filled = ((share * WIDTH as f64).round() as usize).min(WIDTH);
    Text::of(Style::First, "█".repeat(filled)).and(Style::Quiet, "░".repeat(WIDTH - filled))
}

pub struct Isolated {
    pub table: Arc<Table>,
    pub person: usize,
    pub isolation: Isolation,
    pub file: Option<String>,
}

impl Outcome for Isolated {
    fn json(&self, _: Locale) -> Value {
        let questions: Vec<String> =
            self.isolation.questions.iter().map(|&question| self.table.spell(question)).collect();
        json!({ "questions": questions, "exact": self.isolation.exact })
    }

    fn text(&self, page: &mut Page) {
        let mut play = Play::filter(Arc::clone(&self.table));
        let mut table = output::Table::new([Column::left(""), Column::right("")]);
        for &question in &self.isolation.questions {
            play = play.asking(&Query::from(question));
            let left = Text::of(Style::Quiet, format!("{} left", grouped(play.player.standing.len())));
            table.row([Text::of(Style::Command, format!("ask {}", self.table.spell(question))), left]);
        }
        page.table(table);
        let twins = play
            .player
            .standing
            .iter()
            .filter(|&&other| other != self.person)
            .map(|&twin| &self.table.names[twin]);
        let company = if play.player.is_won() {
            String::new()
        } else {
            format!(", along with the inseparable {}", all_of(twins, 6))
        };
        let proof = if self.isolation.exact {
            "No fewer will do."
        } else {
            "Fewer might do: the search ran out of budget."
        };
        let (name, questions) =
            (&self.table.names[self.person], count(self.isolation.questions.len(), "question"));
        page.say(format!("It takes {questions} to isolate {name}{company}. {proof}"));
        if let Some(file) = &self.file {
            page.say(format!("Wrote {file}."));
        }
    }
}

pub struct DuelOdds {
    pub table: Arc<Table>,
    pub odds: Odds,
    /// Whether this is the whole game, or a hint in the middle of one.
    pub from_start: bool,
}

impl DuelOdds {
    fn best(&self) -> impl Iterator<Item = Turn> {
        self.odds.turns.iter().filter(|(_, wins)| *wins == self.odds.wins).map(|(turn, _)| *turn)
    }

    fn command(&self, turn: Turn) -> String {
        match turn {
            Turn::Ask(question) => format!("ask {}", self.table.spell(question)),
            Turn::Guess(person) => format!("guess {}", self.table.names[person]),
        }
    }
}

impl Outcome for DuelOdds {
    fn json(&self, _: Locale) -> Value {
        let spelt = |turn| match turn {
            Turn::Ask(question) => self.table.spell(question),
            Turn::Guess(_) => self.command(turn),
        };
        let question = self.best().next().filter(|turn| matches!(turn, Turn::Ask(_))).map(spelt);
        json!({ "wins": self.odds.wins, "of": self.odds.of, "best": self.best().map(spelt).collect::<Value>(), "question": question })
    }

    fn text(&self, page: &mut Page) {
        let Odds { wins, of, turns } = &self.odds;
        let share = |wins: u64| wins as f64 / (*of).max(1) as f64;
        let percent = |wins: u64| format!("{:.1}%", 100.0 * share(wins));
        let mut table = output::Table::new([
            Column::left("Turn"),
            Column::right("Wins"),
            Column::right(""),
            Column::optional(""),
        ]);
        for &(turn, won) in turns.iter().take(14) {
            let style = if won == *wins { Style::Good } else { Style::Plain };
            table.row([
                Text::of(style, self.command(turn)),
                grouped(won).into(),
                percent(won).into(),
                bar(share(won)),
            ]);
        }
        page.table(table);
        let who = if self.from_start { "the first player wins" } else { "you win" };
        page.say(format!(
            "With perfect play on both sides, {who} {} of {} of secrets ({}).",
            grouped(wins),
            count(of, "pair"),
            percent(*wins)
        ));
        page.say(format!(
            "Best: {}",
            one_of(self.best().take(4).map(|turn| format!("`{}`", self.command(turn))))
        ));
    }
}

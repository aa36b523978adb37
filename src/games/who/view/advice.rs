//! Hints, the questions that isolate a character, and the odds of a duel.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{average, command_for, name_list};
use crate::games::who::rules::Board;
use crate::games::who::solver::{Isolation, Odds, RatedQuestion, Turn};
use crate::games::who::table::Table;
use crate::output::{self, Column, Locale, Message, Outcome, Page, Style, Text, code, decimal, msg, one_of};

pub struct Hint {
    pub table: Arc<Table>,
    pub remaining: Arc<[usize]>,
    /// The best question is first.
    pub rated: Vec<RatedQuestion>,
}

impl Outcome for Hint {
    fn json(&self, _: Locale) -> Value {
        let candidate = |&RatedQuestion { question, yes, no, total, exact, .. }: &RatedQuestion| {
            let question = self.table.spell(question);
            json!({ "question": question, "yes": yes, "no": no, "total": total, "exact": exact })
        };
        json!({
            "question": self.rated.first().map(|best| self.table.spell(best.question)),
            "exact": self.rated.first().is_none_or(|best| best.exact),
            "candidates": self.rated.iter().map(candidate).collect::<Value>(),
        })
    }

    fn text(&self, page: &mut Page) {
        let Some(best) = self.rated.first() else {
            let names = name_list(&self.table, &self.remaining);
            return page.say(match self.remaining.len() {
                0 => msg!("who-solver-hint-nobody"),
                1 => msg!("who-solver-hint-one", name = names),
                _ => msg!("who-solver-hint-twins", names = names),
            });
        };
        let mut table = output::Table::new([
            Column::wrapped(msg!("who-solver-heading-question")),
            Column::right(msg!("who-solver-heading-yes")),
            Column::right(msg!("who-solver-heading-no")),
            Column::optional(msg!("who-solver-heading-bits")),
            Column::optional(Message::default()),
            Column::right(msg!("who-solver-heading-needed")),
        ]);
        for rated in &self.rated {
            let style = if rated.total == best.total { Style::Good } else { Style::Plain };
            let needed = page.text(average(rated.total, self.remaining.len()));
            let bits = entropy(rated.yes, rated.no);
            table.row([
                Text::of(style, self.table.spell(rated.question)),
                page.number(rated.yes),
                page.number(rated.no),
                page.text(decimal(bits, 2)),
                bar(bits),
                Text::from(if rated.exact { "" } else { "≤ " }).then(needed).in_style(style),
            ]);
        }
        page.table(table);
        page.quiet(msg!("who-solver-hint-legend"));
        let command = code(command_for(&self.table, Turn::Ask(best.question)));
        page.say(match best.exact {
            true => msg!("who-solver-best", commands = command),
            false => msg!("who-solver-best-found", command = command),
        });
    }
}

/// The information in the answer, in bits. It is 1 for an even split.
fn entropy(yes: usize, no: usize) -> f64 {
    [yes, no].into_iter().map(|side| side as f64 / (yes + no) as f64).map(|share| -share * share.log2()).sum()
}

/// A bar for a share from 0 to 1.
fn bar(share: f64) -> Text {
    const WIDTH: usize = 10;
    let filled = ((share * WIDTH as f64).round() as usize).min(WIDTH);
    Text::of(Style::First, "█".repeat(filled)).and(Style::Quiet, "░".repeat(WIDTH - filled))
}

pub struct IsolationReport {
    pub table: Arc<Table>,
    pub character: usize,
    pub isolation: Isolation,
    /// The file to which the questions were written.
    pub file: Option<String>,
}

impl Outcome for IsolationReport {
    fn json(&self, _: Locale) -> Value {
        let questions = self.isolation.questions.iter().map(|&question| self.table.spell(question));
        json!({ "questions": questions.collect::<Value>(), "exact": self.isolation.exact })
    }

    fn text(&self, page: &mut Page) {
        let Isolation { questions, exact } = &self.isolation;
        let mut board = Board::full(&self.table);
        let mut table =
            output::Table::new([Column::wrapped(Message::default()), Column::right(Message::default())]);
        for &question in questions {
            board = board.after(&self.table, &question.into(), true);
            let left = page.text(msg!("who-solver-left", count = board.remaining.len()));
            table.row([Text::of(Style::Command, command_for(&self.table, Turn::Ask(question))), left]);
        }
        page.table(table);
        let twins: Vec<usize> =
            board.remaining.iter().copied().filter(|&other| other != self.character).collect();
        let (name, count) = (&self.table.names[self.character], questions.len());
        let result = match twins.len() {
            0 => msg!("who-solver-isolated", name = name, count = count),
            _ => Message::sentences([
                msg!(
                    "who-solver-not-isolated",
                    name = name,
                    twins = name_list(&self.table, &twins),
                    count = twins.len()
                ),
                msg!("who-solver-only-twins-left", count = count),
            ]),
        };
        let proof = if *exact { msg!("who-solver-fewest") } else { msg!("who-solver-maybe-fewer") };
        page.say(Message::sentences([result, proof]));
        if let Some(file) = &self.file {
            page.say(msg!("common-wrote-file", file = file));
        }
    }
}

pub struct DuelOdds {
    pub table: Arc<Table>,
    pub odds: Odds,
    /// Whether these are the odds of the whole game. If not, they are a hint during a game.
    pub from_start: bool,
}

impl DuelOdds {
    fn best(&self) -> impl Iterator<Item = Turn> {
        self.odds.turns.iter().filter(|(_, wins)| *wins == self.odds.wins).map(|(turn, _)| *turn)
    }
}

impl Outcome for DuelOdds {
    fn json(&self, _: Locale) -> Value {
        let spell = |turn| match turn {
            Turn::Ask(question) => self.table.spell(question),
            Turn::Guess(character) => format!("guess {}", self.table.names[character]),
        };
        let question = self.best().next().filter(|turn| matches!(turn, Turn::Ask(_))).map(spell);
        let best: Value = self.best().map(spell).collect();
        json!({ "wins": self.odds.wins, "of": self.odds.of, "best": best, "question": question })
    }

    fn text(&self, page: &mut Page) {
        const MAX_TURNS_IN_TABLE: usize = 14;
        const MAX_TURNS_SUGGESTED: usize = 4;
        let Odds { wins, of, turns } = &self.odds;
        let share = |wins: u64| wins as f64 / (*of).max(1) as f64;
        let percent = |wins: u64| msg!("who-solver-percent", number = decimal(100.0 * share(wins), 1));
        let mut table = output::Table::new([
            Column::wrapped(msg!("who-heading-turn")),
            Column::right(msg!("who-solver-heading-wins")),
            Column::right(Message::default()),
            Column::optional(Message::default()),
        ]);
        for &(turn, won) in turns.iter().take(MAX_TURNS_IN_TABLE) {
            let style = if won == *wins { Style::Good } else { Style::Plain };
            let command = Text::of(style, command_for(&self.table, turn));
            table.row([command, page.number(won), page.text(percent(won)), bar(share(won))]);
        }
        page.table(table);
        page.say(match self.from_start {
            true => msg!("who-solver-odds-of-first", wins = wins, pairs = of, percent = percent(*wins)),
            false => msg!("who-solver-your-odds", wins = wins, pairs = of, percent = percent(*wins)),
        });
        let commands = self.best().take(MAX_TURNS_SUGGESTED).map(|turn| code(command_for(&self.table, turn)));
        page.say(msg!("who-solver-best", commands = one_of(commands)));
    }
}

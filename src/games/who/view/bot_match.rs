//! A duel between two bots, turn by turn.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{answer_word, command_for};
use crate::command::Choice;
use crate::games::who::bot::{Bot, Match, Side};
use crate::games::who::solver::Turn;
use crate::games::who::table::Table;
use crate::output::{self, Column, Locale, Message, Outcome, Page, Style, Text, msg};

pub struct MatchReport {
    pub table: Arc<Table>,
    pub bots: [Bot; 2],
    pub played: Match,
}

impl Outcome for MatchReport {
    fn json(&self, _: Locale) -> Value {
        json!({ "winner": self.played.winner, "turns": self.played.turns.len() })
    }

    fn text(&self, page: &mut Page) {
        /// The lines beside the table: the headings, the sentences around it, and the prompt.
        const OTHER_LINES: usize = 6;
        let Match { turns, winner, .. } = &self.played;
        let skipped = turns.len().saturating_sub(page.screen.height - OTHER_LINES);
        if skipped > 0 {
            page.quiet(msg!("who-match-turns-not-shown", count = skipped));
        }
        let mut table = output::Table::new([
            Column::right(Message::default()),
            Column::left(msg!("who-heading-bot")),
            Column::wrapped(msg!("who-heading-turn")),
            Column::left(msg!("who-heading-answer")),
            Column::right(msg!("who-heading-left")),
        ]);
        for (index, played) in turns.iter().enumerate().skip(skipped) {
            let style = if played.side == Side::First { Style::First } else { Style::Second };
            table.row([
                page.number(index + 1),
                Text::of(style, self.bots[played.side as usize].name()),
                Text::of(Style::Plain, command_for(&self.table, played.turn)),
                page.text(answer_word(played.answer)),
                if let Turn::Ask(_) = played.turn { page.number(played.remaining) } else { Text::new() },
            ]);
        }
        page.table(table);
        let (bot, count) = (self.bots[*winner as usize].name(), turns.len());
        page.say(match winner {
            Side::First => msg!("who-match-first-wins", bot = bot, count = count),
            Side::Second => msg!("who-match-second-wins", bot = bot, count = count),
        });
    }
}

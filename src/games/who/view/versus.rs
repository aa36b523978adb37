//! Games against the bot, and between two bots: answers, turns and endings.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{
    MAX_NAMES_IN_SENTENCE, answer_word, average, characters, command_for, name_list, names_json, overview,
};
use crate::games::own_bot::AnyBot;
use crate::games::who::bot::{Match, Side};
use crate::games::who::query::Query;
use crate::games::who::rules::Bot;
use crate::games::who::rules::{Mode, Phase, Play};
use crate::games::who::solver::{Question, Tree, Turn};
use crate::games::who::table::Table;
use crate::output::{self, Column, Locale, Message, Outcome, Page, Style, Text, code, msg, one_of};

pub fn state_json(play: &Play) -> Value {
    let table = &play.table;
    let mut json = json!({ "mode": play.mode, "remaining": names_json(table, &play.board().remaining) });
    match &play.phase {
        Phase::PlayersTurn => {}
        Phase::BotAsks(question) => json["question"] = json!(table.spell(*question)),
        Phase::BotGuesses(guessed) => json["guess"] = names_json(table, guessed),
        Phase::Over { won } => {
            json["won"] = json!(won);
            json["secret"] = json!(play.secret.map(|secret| &table.names[secret]));
        }
    }
    json
}

/// Says what the game is waiting for.
pub fn whose_turn(page: &mut Page, play: &Play) {
    let table = &play.table;
    let is_new = play.player.asked == 0 && play.bot.asked == 0;
    if is_new && matches!(play.mode, Mode::Think | Mode::Duel) {
        page.say(msg!("who-choose-character"));
    }
    match &play.phase {
        Phase::PlayersTurn if play.mode == Mode::Filter => {
            if is_new && !table.attributes.is_empty() {
                let example = command_for(table, Turn::Ask(Question { attribute: 0, value: 0 }));
                page.quiet(msg!("who-filter-start", example = code(example)));
            }
        }
        Phase::PlayersTurn if is_new => page.say(msg!("who-secret-start")),
        Phase::PlayersTurn => page.quiet(msg!("who-your-turn")),
        Phase::BotAsks(question) => page.say(msg!("who-bot-asks", question = table.sentence(*question))),
        Phase::BotGuesses(guessed) => {
            if table.are_all_twins(&play.bot.remaining) {
                page.quiet(msg!("who-only-twins"));
            }
            page.say(match guessed.len() {
                ..=MAX_NAMES_IN_SENTENCE => msg!("who-bot-guesses", names = one_of(table.names_of(guessed))),
                _ => msg!("who-bot-guesses-many", names = name_list(table, guessed)),
            });
        }
        Phase::Over { .. } => page.quiet(msg!("who-over")),
    }
}

/// The game after a question or an answer of the player.
pub struct Exchange {
    pub play: Play,
    /// The player's question, with the bot's answer.
    pub asked: Option<(Query, bool)>,
}

impl Outcome for Exchange {
    fn json(&self, _: Locale) -> Value {
        let mut json = state_json(&self.play);
        if let Some((_, answer)) = self.asked {
            json["answer"] = json!(answer);
        }
        json
    }

    fn text(&self, page: &mut Page) {
        /// The lines beside the table: the answer, the sentences below it, and the prompt.
        const OTHER_LINES: usize = 7;
        let Play { table, player, bot, .. } = &self.play;
        let total = table.names.len();
        if let Some((query, answer)) = &self.asked {
            let (number, question, left) = (player.asked, query.spell(table), player.remaining.len());
            page.say(match answer {
                true => {
                    msg!("who-answer-yes", number = number, question = question, left = left, total = total)
                }
                false => {
                    msg!("who-answer-no", number = number, question = question, left = left, total = total)
                }
            });
            characters::draw_with_board(page, table, &player.remaining, page.screen.height - OTHER_LINES);
        } else {
            page.say(msg!("who-bot-has-left", left = bot.remaining.len(), total = total));
            // The player must be able to look up their own character.
            match overview::lines(page, table, &bot.remaining, page.screen.height - OTHER_LINES) {
                Some(lines) => page.lines(lines),
                None => _ = characters::draw_board(page, table, &bot.remaining),
            }
        }
        whose_turn(page, &self.play);
    }
}

pub struct Ending {
    pub play: Play,
    /// The player's guess, if that ended the game.
    pub guessed: Option<usize>,
    /// The best strategy for the whole table, to compare the game with.
    pub best_tree: Option<Tree>,
}

impl Ending {
    fn result(&self) -> Message {
        let Play { table, secret, phase, bot, .. } = &self.play;
        let won = *phase == Phase::Over { won: true };
        match (*secret, self.guessed) {
            (None, _) if won => msg!("who-bot-failed"),
            (None, _) if bot.remaining.len() == 1 => msg!("who-bot-found"),
            (None, _) => msg!("who-bot-stopped", left = bot.remaining.len(), total = table.names.len()),
            (Some(secret), _) if won => msg!("who-won", secret = table.names[secret]),
            (Some(secret), Some(guessed)) if table.are_twins(secret, guessed) => {
                msg!("who-lost-to-twin", secret = table.names[secret], guessed = table.names[guessed])
            }
            (Some(secret), _) => msg!("who-lost", secret = table.names[secret]),
        }
    }

    fn comparison(&self, tree: &Tree) -> Message {
        let (table, asked) = (&self.play.table, self.play.board().asked);
        let (average, worst) = (average(tree.total, table.names.len()), tree.worst);
        let strategy = match tree.exact {
            true => msg!("who-best-strategy", average = average, worst = worst),
            false => msg!("who-best-strategy-found", average = average, worst = worst),
        };
        Message::sentences(match self.play.secret {
            Some(secret) => {
                let needed =
                    msg!("who-needed-for-secret", count = tree.questions_for(&table.columns, secret));
                vec![msg!("who-you-asked", count = asked), strategy, needed]
            }
            None => vec![msg!("who-bot-asked", count = asked), strategy],
        })
    }
}

impl Outcome for Ending {
    fn json(&self, _: Locale) -> Value {
        let mut json = state_json(&self.play);
        json["asked"] = json!(self.play.board().asked);
        json
    }

    fn text(&self, page: &mut Page) {
        page.say(self.result());
        if let Some(tree) = &self.best_tree {
            page.say(self.comparison(tree));
        }
    }
}

pub struct MatchReport {
    pub table: Arc<Table>,
    pub bots: [AnyBot<Bot>; 2],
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

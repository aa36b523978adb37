//! Games against the bot: answers, turns and endings.

use serde_json::{Value, json};

use super::{average, roster, spell};
use crate::games::who::rules::{Mode, Phase, Play, Query};
use crate::games::who::solver::{Node, Tree};
use crate::output::wording::{all_of, count, one_of};
use crate::output::{Locale, Outcome, Page, Style, Text};

pub fn state_json(play: &Play) -> Value {
    let table = &play.table;
    let mut json = json!({ "mode": play.mode, "remaining": table.names_of(&play.board().standing) });
    match &play.phase {
        Phase::PlayersTurn => {}
        Phase::BotAsks(question) => json["question"] = json!(table.spell(*question)),
        Phase::BotGuesses(people) => json["guess"] = json!(table.names_of(people)),
        Phase::Over { won } => {
            json["won"] = json!(won);
            json["secret"] = json!(play.secret.map(|secret| &table.names[secret]));
        }
    }
    json
}

/// What the game waits for.
pub fn whose_turn(page: &mut Page, play: &Play) {
    let table = &play.table;
    let bot = |words: String| Text::of(Style::Second, "Bot: ").and(Style::Heading, words);
    let reply = || Text::prose(Style::Quiet, "  `yes` or `no`");
    let is_new = play.player.asked == 0 && play.bot.asked == 0;
    if is_new && matches!(play.mode, Mode::Think | Mode::Duel) {
        page.say("Think of one of them, and keep it to yourself.");
    }
    match &play.phase {
        Phase::PlayersTurn if play.mode == Mode::Filter && is_new => {
            let example = table
                .attributes
                .first()
                .map(|attribute| format!("{}={}", attribute.name, attribute.values[0]));
            page.quiet(format!("Leave exactly one standing. Try `ask {}`.", example.unwrap_or_default()));
        }
        Phase::PlayersTurn if play.mode == Mode::Filter => {}
        Phase::PlayersTurn if is_new => {
            page.say("The bot holds a secret. `ask` about it, then `guess` it; a wrong guess loses.")
        }
        Phase::PlayersTurn => page.quiet("Your turn: `ask`, `guess` or `hint`."),
        Phase::BotAsks(question) => page.say(bot(format!("{}?", table.spell(*question))).then(reply())),
        Phase::BotGuesses(people) => {
            let names = table.names_of(people);
            let guess = if names.len() > 8 { format!("one of {}", all_of(names, 8)) } else { one_of(names) };
            let candidates = &play.bot.standing;
            let only_twins =
                candidates.len() > 1 && candidates.iter().all(|&other| table.are_twins(candidates[0], other));
            let admission =
                if only_twins { "Only twins remain, and no question tells them apart. " } else { "" };
            page.say(bot(format!("{admission}Is it {guess}?")).then(reply()));
        }
        Phase::Over { .. } => page.quiet("The game is over; `who new` starts another."),
    }
}

/// The game after a question or an answer of the player's.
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
        let Play { table, player, bot, .. } = &self.play;
        if let Some((query, answer)) = &self.asked {
            let answer = if *answer { Text::of(Style::Good, "Yes.") } else { Text::of(Style::Bad, "No.") };
            let question = Text::of(Style::Heading, format!("{}. {}? ", player.asked, spell(table, query)));
            page.say(
                question
                    .then(answer)
                    .and(Style::Plain, format!(" {}.", roster::standing(table, &player.standing))),
            );
            let used = roster::tray(page, table, &player.standing);
            roster::people(page, table, &player.standing, page.screen.height - 8 - used);
        } else {
            page.say(format!("The bot has {}.", roster::standing(table, &bot.standing)));
            roster::tray(page, table, &bot.standing);
        }
        whose_turn(page, &self.play);
    }
}

/// What the best strategy needs, to hold a finished game against.
pub struct Par {
    for_secret: Option<usize>,
    total: u64,
    worst: usize,
    exact: bool,
}

impl Par {
    pub fn of(tree: &Tree, play: &Play) -> Self {
        let depth = |secret: usize| {
            let next = |node: &&Node| match node {
                Node::Ask { question, yes, no } => {
                    tree.nodes.get(if Query::from(*question).holds(&play.table, secret) { *yes } else { *no })
                }
                Node::Found(_) => None,
            };
            std::iter::successors(tree.nodes.first(), next).skip(1).count()
        };
        Self { for_secret: play.secret.map(depth), total: tree.total, worst: tree.worst, exact: tree.exact }
    }
}

pub struct Ending {
    pub play: Play,
    /// The player's guess, if that ended the game.
    pub guessed: Option<usize>,
    pub par: Option<Par>,
}

impl Outcome for Ending {
    fn json(&self, _: Locale) -> Value {
        let mut json = state_json(&self.play);
        json["asked"] = json!(self.play.board().asked);
        json
    }

    fn text(&self, page: &mut Page) {
        let Play { table, secret, phase, .. } = &self.play;
        let won = *phase == Phase::Over { won: true };
        let verdict = match (self.play.mode, won) {
            (Mode::Think, true) => Text::of(Style::Warning, "The bot is stumped."),
            (Mode::Think, false) if self.play.bot.standing.len() == 1 => {
                Text::of(Style::Second, "The bot has found your character.")
            }
            (Mode::Think, false) => Text::of(
                Style::Second,
                format!("The bot stops with {}.", roster::standing(table, &self.play.bot.standing)),
            ),
            (_, true) => Text::of(Style::Good, "You win."),
            (_, false) => Text::of(Style::Bad, "You lose."),
        };
        let reason = match (*secret, self.guessed) {
            (Some(secret), Some(guessed)) if !won && table.are_twins(secret, guessed) => {
                format!(
                    " The bot's character was {}, the twin of {}.",
                    table.names[secret], table.names[guessed]
                )
            }
            (Some(secret), _) => format!(" The bot's character was {}.", table.names[secret]),
            (None, _) if won => " Nobody else fits your answers: `undo` goes back over them.".to_owned(),
            (None, _) => String::new(),
        };
        page.say(verdict.then(reason));
        if let Some(par) = &self.par {
            let asker = if secret.is_some() { "You" } else { "The bot" };
            let strategy = if par.exact { "The best strategy" } else { "The best strategy found" };
            let for_secret =
                par.for_secret.map(|depth| format!("{depth} for this character, ")).unwrap_or_default();
            let (asked, average) =
                (count(self.play.board().asked, "question"), average(par.total, table.names.len()));
            page.say(format!(
                "{asker} asked {asked}. {strategy} needs {for_secret}{average} on average and {} at worst.",
                par.worst
            ));
        }
    }
}

//! The game after a word was accepted or refused: what happened, and whose turn it is.

use serde_json::{Map, Value, json};

use super::{capital, original, show_chain, title, word_command};
use crate::games::State;
use crate::games::chain::list::can_be_word;
use crate::games::chain::play::{Play, Players, Side, Solo};
use crate::games::chain::rules::Refusal;
use crate::games::chain::teams::{Team, Teams};
use crate::games::chain::vocabulary::{self, Form};
use crate::input::text::tidy;
use crate::output::{Extent, Locale, Message, Outcome, Page, Style, Text, all_of, msg, quoted};

pub struct Turn {
    pub play: Play,
    pub event: Event,
}

#[derive(PartialEq, Eq)]
pub enum Event {
    Opened,
    Accepted,
    Refused {
        typed: String,
        reason: Refusal,
    },
    /// `team` is `None` in a game against the bot.
    Resigned {
        team: Option<String>,
    },
    Passed {
        team: String,
    },
    Shown,
}

impl Turn {
    /// The word that the program has said in this turn: the bot's word, or the `start=` word for teams.
    fn reply(&self) -> Option<&str> {
        let is_reply = match (&self.event, self.play.solo()) {
            (Event::Opened, _) => true,
            (Event::Accepted | Event::Shown, Some(solo)) => {
                solo.speaker(self.play.chain.len()) == Side::Player
            }
            _ => false,
        };
        self.play.chain.last().filter(|_| is_reply).map(|said| said.form.spelling.as_str())
    }

    /// A word that may be said now, and that the player probably meant.
    fn suggestion(&self) -> Option<String> {
        let Event::Refused { typed, reason } = &self.event else { return None };
        let (list, is_allowed) = (&self.play.list, |form: &Form| self.play.refusal(form).is_none());
        let meant = match reason {
            Refusal::Unknown => vocabulary::likely_meant(list, typed, self.play.due_letter(), is_allowed),
            Refusal::Letter => {
                vocabulary::exact(list, &vocabulary::look_up(list, typed)?.headword).filter(is_allowed)
            }
            Refusal::Used => None,
        };
        meant.map(|form| form.spelling)
    }

    fn refusal(&self, typed: &str, reason: Refusal) -> Message {
        let word = quoted(typed);
        let cause = match reason {
            Refusal::Unknown => msg!("chain-refused-unknown", word = word),
            Refusal::Letter => msg!("chain-refused-letter", word = word),
            Refusal::Used => {
                let form = vocabulary::look_up(&self.play.list, typed);
                match form.and_then(|form| self.play.said_as(&form).filter(|said| said.key != form.key)) {
                    Some(said) => msg!("chain-refused-used-as", word = word, said = quoted(&said.spelling)),
                    None => msg!("chain-refused-used", word = word),
                }
            }
        };
        let suggestion =
            self.suggestion().map(|meant| msg!("chain-did-you-mean", command = word_command("say", &meant)));
        let addition = (reason == Refusal::Unknown && can_be_word(&tidy(typed)))
            .then(|| msg!("chain-may-add", command = word_command("chain add", &tidy(typed))));
        Message::sentences([cause].into_iter().chain(suggestion).chain(addition))
    }

    fn heading(&self) -> Message {
        let (list, count) = (title(&self.play.list), self.play.list.len());
        match &self.play.players {
            Players::Solo(solo) => msg!("chain-heading", list = list, count = count, bot = solo.bot.name()),
            Players::Teams(_) => msg!("chain-heading-teams", list = list, count = count),
        }
    }

    fn words(&self) -> impl ExactSizeIterator<Item = Text> {
        self.play.chain.iter().enumerate().map(|(index, said)| {
            let style = match self.play.solo().map(|solo| solo.speaker(index)) {
                Some(Side::Player) => Style::First,
                Some(Side::Bot) => Style::Second,
                None => Style::Plain,
            };
            Text::of(style, &said.form.spelling)
        })
    }
}

impl Outcome for Turn {
    fn json(&self, _: Locale) -> Value {
        let Self { play, event } = self;
        let mut json = json!({ "word": self.reply(), "letter": play.due_letter(), "state": play.state() });
        match event {
            Event::Accepted => {
                json["accepted"] = json!(true);
                json["reason"] = Value::Null;
            }
            Event::Refused { reason, .. } => {
                json["accepted"] = json!(false);
                json["reason"] = json!(reason);
                json["suggestion"] = json!(self.suggestion());
            }
            Event::Shown => {
                json["chain"] = play.chain.iter().map(|said| said.form.spelling.as_str()).collect()
            }
            Event::Opened | Event::Resigned { .. } | Event::Passed { .. } => {}
        }
        if let Some(teams) = play.teams() {
            let winner = teams.winner(play.has_word());
            let scores: Map<_, _> =
                teams.all().iter().map(|team| (team.name.clone(), json!(team.score))).collect();
            json["turn"] = json!(winner.is_none().then_some(&teams.to_play().name));
            json["scores"] = scores.into();
            json["winner"] = json!(winner.map(|team| &team.name));
        }
        json
    }

    fn text(&self, page: &mut Page) {
        if matches!(self.event, Event::Opened | Event::Shown) {
            page.say(self.heading());
        }
        match (&self.event, self.reply()) {
            (Event::Refused { typed, reason }, _) => page.say(self.refusal(typed, *reason)),
            (Event::Resigned { team: Some(team) }, _) => page.say(msg!("chain-team-resigns", team = team)),
            (Event::Passed { team }, _) => page.say(msg!("chain-team-passes", team = team)),
            (Event::Shown, _) if !self.play.chain.is_empty() => {
                show_chain(page, self.words(), Extent::Fitted)
            }
            (_, Some(word)) if self.play.teams().is_some() => page.say(msg!("chain-first-word", word = word)),
            (_, Some(word)) => page.say(msg!("chain-bot-says", word = word)),
            (_, None) => {}
        }
        show_status(page, &self.play);
    }

    fn original(&self, page: &mut Page) {
        if self.play.teams().is_some() {
            return self.text(page);
        }
        if self.event == Event::Opened && !self.play.chain.is_empty() {
            page.line(original::STARTING);
        }
        if let Some(word) = self.reply() {
            page.line(Text::of(Style::Second, word));
        }
        match (&self.event, self.play.state()) {
            (Event::Refused { .. }, _) => page.line(Text::of(Style::Bad, original::REFUSED)),
            (_, State::Won) => page.line(Text::of(Style::Good, original::BOT_LOST)),
            (Event::Resigned { .. }, _) => {}
            _ => page.line(original::YOUR_WORD),
        }
        if self.play.state() == State::Lost {
            page.aside(|aside| show_status(aside, &self.play));
        }
    }
}

pub fn show_status(page: &mut Page, play: &Play) {
    match &play.players {
        Players::Solo(solo) => page.say(solo_status(play, solo)),
        Players::Teams(teams) => {
            if teams.all().iter().any(|team| team.score > 0) {
                let scores = Message::Joined(teams.all().iter().map(score).collect(), ", ");
                page.say(msg!("chain-scores", scores = scores));
            }
            page.say(team_status(play, teams));
        }
    }
}

fn solo_status(play: &Play, solo: &Solo) -> Message {
    const WORDS_SHOWN: usize = 3;
    let letter = due_letter(play);
    match play.state() {
        State::Playing if play.chain.is_empty() => msg!("chain-you-open"),
        State::Playing => msg!("chain-your-turn", letter = letter, count = play.words_left()),
        State::Won => msg!("chain-you-win", letter = letter, count = play.chain.len()),
        State::Lost if solo.resigned && !play.has_word() => msg!("chain-you-resign"),
        State::Lost if solo.resigned => Message::sentences([
            msg!("chain-you-resign"),
            msg!(
                "chain-words-not-said",
                words = all_of(play.list.spell(&play.position().legal()), WORDS_SHOWN)
            ),
        ]),
        State::Lost => msg!("chain-you-lose", letter = letter),
    }
}

fn team_status(play: &Play, teams: &Teams) -> Message {
    let (count, letter) = (play.words_left(), due_letter(play));
    match teams.winner(count > 0) {
        None if play.chain.is_empty() => msg!("chain-team-opens", team = teams.to_play().name),
        None => msg!("chain-team-turn", team = teams.to_play().name, letter = letter, count = count),
        Some(winner) if teams.have_all_passed() => {
            let is_tie = teams.remaining().filter(|team| team.score == winner.score).count() > 1;
            let why = if is_tie { msg!("chain-all-passed-tie") } else { msg!("chain-all-passed") };
            Message::sentences([why, msg!("chain-team-wins", team = winner.name)])
        }
        Some(winner) => {
            let names = teams.remaining().map(|team| team.name.as_str());
            let out: Vec<&str> = names.filter(|&name| name != winner.name).collect();
            let why = (!out.is_empty()).then(|| {
                msg!("chain-teams-out", letter = letter, teams = all_of(&out, usize::MAX), count = out.len())
            });
            Message::sentences(why.into_iter().chain([msg!("chain-team-wins", team = winner.name)]))
        }
    }
}

fn score(team: &Team) -> Message {
    let points = Text::of(Style::Heading, team.score);
    if team.resigned {
        msg!("chain-score-out", team = team.name, points = points)
    } else {
        Text::of(Style::Plain, format_args!("{} ", team.name)).then(points).into()
    }
}

fn due_letter(play: &Play) -> Text {
    capital(&play.list, play.due_letter().unwrap_or_default())
}

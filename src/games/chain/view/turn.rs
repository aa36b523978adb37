//! The game after a word, or after none.

use serde_json::{Value, json};

use super::{linked, sheet};
use crate::command::Choice;
use crate::games::State;
use crate::games::chain::rules::{Play, Refusal, Side};
use crate::input::fold::nearest;
use crate::output::wording::{all_of, count, grouped, quoted};
use crate::output::{Locale, Outcome, Page, Style, Text};

pub struct Turn {
    pub play: Play,
    pub event: Event,
}

#[derive(PartialEq, Eq)]
pub enum Event {
    Opened,
    Accepted,
    Refused { typed: String, reason: Refusal },
    Resigned,
    Shown,
}

impl Turn {
    /// The last word, if it is the bot's.
    fn bots_word(&self) -> Option<&str> {
        let Play { lexicon, chain, .. } = &self.play;
        chain
            .last()
            .filter(|_| self.play.speaker(chain.len()) == Side::Player)
            .map(|&word| lexicon.spelling(word))
    }

    /// The word that the bot has said in this very turn.
    fn reply(&self) -> Option<&str> {
        self.bots_word().filter(|_| matches!(self.event, Event::Opened | Event::Accepted | Event::Shown))
    }

    fn due(&self) -> Text {
        Text::of(
            Style::Key,
            self.play.due_letter().map(|letter| letter.to_uppercase().to_string()).unwrap_or_default(),
        )
    }

    fn suggestion(&self) -> Option<&str> {
        match &self.event {
            Event::Refused { typed, reason: Refusal::Unknown } => {
                let lexicon = &self.play.lexicon;
                nearest(typed, lexicon.spell(&self.play.legal()))
                    .or_else(|| nearest(typed, lexicon.spellings()))
            }
            _ => None,
        }
    }

    fn refusal(&self, typed: &str, reason: Refusal) -> Text {
        let why = match reason {
            Refusal::Unknown => format!("{} is not in {}.", quoted(typed), self.play.lexicon.title),
            Refusal::Used => format!("{} has been said.", quoted(typed)),
            Refusal::Letter => format!("{} starts with the wrong letter.", quoted(typed)),
        };
        let suggestion = self.suggestion().map(|meant| format!(" Did you mean `{meant}`?"));
        Text::of(Style::Bad, "No: ").and(Style::Plain, why).then(suggestion.unwrap_or_default())
    }

    fn standing(&self, page: &mut Page) {
        let Play { lexicon, chain, resigned, .. } = &self.play;
        let length = count(chain.len(), "word");
        let again = || Text::prose(Style::Quiet, " Try `undo` or `chain new`.");
        page.say(match self.play.state() {
            State::Playing if chain.is_empty() => "You open: `say` any word of the list.".into(),
            State::Playing => Text::from("Your word starts with ")
                .then(self.due())
                .and(Style::Quiet, format!(" ({} left).", count(self.play.legal().len(), "word"))),
            State::Won => Text::of(Style::Good, "You win:")
                .then(" the bot has no word with ")
                .then(self.due())
                .then(format!(". The chain has {length}.")),
            State::Lost if *resigned => {
                let options = all_of(lexicon.spell(&self.play.legal()), 3);
                Text::of(Style::Bad, "You resign.")
                    .and(Style::Plain, format!(" You still had {options}."))
                    .then(again())
            }
            State::Lost => Text::of(Style::Bad, "You lose:")
                .then(" no unused word starts with ")
                .then(self.due())
                .then(".")
                .then(again()),
        });
    }
}

impl Outcome for Turn {
    fn json(&self, _: Locale) -> Value {
        let mut json =
            json!({ "word": self.reply(), "letter": self.play.due_letter(), "state": self.play.state() });
        match &self.event {
            Event::Accepted => (json["accepted"], json["reason"]) = (json!(true), Value::Null),
            Event::Refused { reason, .. } => {
                (json["accepted"], json["reason"], json["suggestion"]) =
                    (json!(false), json!(reason), json!(self.suggestion()));
            }
            Event::Shown => json["chain"] = json!(self.play.lexicon.spell(&self.play.chain)),
            Event::Opened | Event::Resigned => {}
        }
        json
    }

    fn text(&self, page: &mut Page) {
        let Play { lexicon, chain, bot, .. } = &self.play;
        if matches!(self.event, Event::Opened | Event::Shown) {
            let about = format!(" ({} in all, bot={})", grouped(lexicon.len()), bot.name());
            page.say(Text::from("Words: ").and(Style::Heading, &lexicon.title).and(Style::Plain, about));
        }
        match &self.event {
            Event::Refused { typed, reason } => page.say(self.refusal(typed, *reason)),
            Event::Shown if !chain.is_empty() => {
                let style = |place| {
                    if self.play.speaker(place) == Side::Player { Style::First } else { Style::Second }
                };
                page.say(linked(
                    chain
                        .iter()
                        .enumerate()
                        .map(|(place, &word)| Text::of(style(place), lexicon.spelling(word))),
                    60,
                ));
            }
            _ if let Some(word) = self.reply() => {
                page.say(Text::of(Style::Second, "Bot: ").and(Style::Heading, word))
            }
            _ => {}
        }
        self.standing(page);
    }

    fn original(&self, page: &mut Page) {
        if self.event == Event::Opened && !self.play.chain.is_empty() {
            page.line(sheet::STARTING);
        }
        if let Some(word) = self.reply() {
            page.line(Text::of(Style::Second, word));
        }
        match (&self.event, self.play.state()) {
            (Event::Refused { .. }, _) => page.line(Text::of(Style::Bad, sheet::REFUSED)),
            (_, State::Won) => page.line(Text::of(Style::Good, sheet::BOT_LOST)),
            (Event::Resigned, _) => {}
            _ => page.line(sheet::YOUR_WORD),
        }
        if self.play.state() == State::Lost {
            page.aside(|margin| self.standing(margin));
        }
    }
}

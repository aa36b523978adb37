//! The menu of themes, and the replies about a word list.

use std::sync::Arc;

use serde_json::{Value, json};

use super::turn::show_status;
use super::{capital, description, original};
use crate::games::chain::list::WordList;
use crate::games::chain::play::Play;
use crate::games::chain::themes::{self, Theme};
use crate::output::{Column, Locale, Message, Outcome, Page, Style, Table, Text, all_of, msg, quoted};

pub struct Menu;

impl Outcome for Menu {
    fn json(&self, _: Locale) -> Value {
        let theme = |theme: &Theme| json!({ "name": theme.name, "count": theme.words().count() });
        json!({ "themes": themes::ALL.iter().map(theme).collect::<Value>() })
    }

    fn text(&self, page: &mut Page) {
        let mut table = Table::new([
            Column::left(msg!("chain-theme")),
            Column::right(msg!("chain-column-words")),
            Column::wrapped(Message::default()),
        ]);
        for theme in &themes::ALL {
            let name = Text::of(Style::Command, theme.name);
            table.row([name, page.number(theme.words().count()), page.text(description(theme))]);
        }
        page.table(table);
        page.quiet(msg!("chain-choose-theme"));
    }

    fn original(&self, page: &mut Page) {
        page.lines(original::MENU);
    }
}

pub struct Loaded {
    pub list: Arc<WordList>,
}

impl Loaded {
    /// The first words are shown, so that the user sees at once whether the file was read correctly.
    const WORDS_SHOWN: usize = 3;

    fn first_words(&self) -> Vec<&str> {
        self.list.spellings().take(Self::WORDS_SHOWN).collect()
    }
}

impl Outcome for Loaded {
    fn json(&self, _: Locale) -> Value {
        json!({ "count": self.list.len(), "first": self.first_words() })
    }

    fn text(&self, page: &mut Page) {
        let first = all_of(self.first_words().into_iter().map(quoted), Self::WORDS_SHOWN);
        page.say(msg!("chain-loaded", count = self.list.len(), first = first));
        page.quiet(msg!("chain-loaded-next"));
    }

    fn original(&self, _: &mut Page) {}
}

pub struct Edited {
    pub done: Message,
    pub list: Arc<WordList>,
    /// Whether the edit is also in the list on which `chain new` starts the next game.
    pub is_kept: bool,
    pub play: Option<Play>,
}

impl Outcome for Edited {
    fn json(&self, _: Locale) -> Value {
        json!({ "count": self.list.len() })
    }

    fn text(&self, page: &mut Page) {
        page.say(Message::sentences([self.done.clone(), msg!("chain-list-size", count = self.list.len())]));
        if self.list.theme().is_some() {
            page.quiet(if self.is_kept { msg!("chain-edit-kept") } else { msg!("chain-edit-for-this-game") });
        }
        if let Some(play) = &self.play {
            show_status(page, play);
        }
    }

    fn original(&self, _: &mut Page) {}
}

pub struct Unused {
    pub list: Arc<WordList>,
    pub words: Vec<usize>,
    pub letter: Option<String>,
}

impl Outcome for Unused {
    fn json(&self, _: Locale) -> Value {
        json!({ "words": self.list.spell(&self.words) })
    }

    fn text(&self, page: &mut Page) {
        const WORDS_SHOWN: usize = 200;
        let count = self.words.len();
        let heading = match &self.letter {
            Some(letter) => {
                msg!("chain-unused-with-letter", count = count, letter = capital(&self.list, letter))
            }
            None => msg!("chain-unused", count = count),
        };
        page.say_in(Style::Heading, heading);
        if count > 0 {
            page.say(all_of(self.list.spell(&self.words), WORDS_SHOWN));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_has_a_description() {
        for theme in &themes::ALL {
            assert!(Locale::default().find(&description(theme)).is_some(), "{}", theme.name);
        }
    }
}

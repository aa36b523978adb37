//! Guess Who (Indovina Chi).

mod bot;
pub mod cells;
mod commands;
mod meaning;
pub mod query;
pub mod reader;
pub mod rules;
mod save;
pub mod solver;
mod synonyms;
pub mod table;
mod values;
pub mod view;

use query::Query;
use rules::Play;

use super::{
    BareMove, Certainty, Command, Context, Figure, FileKind, Game, Medium, Profile, bytes_unless_shared,
};
use crate::command::ParameterSpec;
use crate::input::text::word_key;
use crate::input::{Document, Files};
use crate::output::{Failure, Lang, Locale, Message, msg};

#[derive(Clone)]
pub struct Who {
    pub play: Play,
    /// Whether the characters have been listed. The original exercise lists them once, before the first
    /// question.
    roster_shown: bool,
}

impl Default for Who {
    fn default() -> Self {
        Self { play: Play::filter(reader::BuiltIn::Italian.table()), roster_shown: false }
    }
}

impl Who {
    /// The state after a command that has shown `play`.
    fn showing(play: &Play) -> Self {
        Self { play: play.clone(), roster_shown: true }
    }
}

impl Game for Who {
    const PROFILE: &Profile = &Profile {
        name: "who",
        help: || msg!("who-help-game"),
        file_kinds: &[
            FileKind { name: "questions", command: "questions", rank: 2, test: reader::holds_questions },
            FileKind { name: "characters", command: "who load", rank: 4, test: reader::holds_characters },
        ],
    };

    type Saved = save::Saved;

    fn commands() -> Vec<Command<Self>> {
        commands::all()
    }

    fn save(&self, _: &Files) -> Result<Self::Saved, Failure> {
        Ok(save::save(self))
    }

    fn restore(saved: Self::Saved) -> Result<Self, Failure> {
        save::restore(saved)
    }

    fn picture(&self, medium: Medium, context: &mut Context) -> Result<Figure, Failure> {
        Ok(view::picture::draw(&self.play, medium, context.lang.locale))
    }

    fn bytes_not_in(&self, next: &Self) -> usize {
        let (old, new) = (&self.play, &next.play);
        bytes_unless_shared(Some(&old.table), Some(&new.table), table::Table::memory_bytes)
            + bytes_unless_shared(Some(&old.player.remaining), Some(&new.player.remaining), size_of_val)
            + bytes_unless_shared(Some(&old.bot.remaining), Some(&new.bot.remaining), size_of_val)
    }

    fn bare_move(&self, line: &str, lang: Lang) -> Option<BareMove> {
        if self.play.is_waiting_for_answer()
            && let Some(yes) = read_answer(line, lang.locale)
        {
            return Some(BareMove::without_argument(if yes { "yes" } else { "no" }));
        }
        Query::parse(&self.play.table, line).ok().map(|_| BareMove::new(Certainty::Suggested, "ask", line))
    }

    fn is_sure_of(&self, kind: &FileKind, document: &Document) -> bool {
        kind.name == "questions" && reader::asks_about(&self.play.table, document)
    }

    fn completions(&self, parameter: &ParameterSpec, typed: &str) -> Vec<String> {
        let table = &self.play.table;
        match (parameter.name, typed.split_once('=')) {
            ("character", _) | ("change", None) => table.names.to_vec(),
            ("addition", Some((start, _))) => {
                table.names.iter().map(|name| format!("{start}={name}")).collect()
            }
            ("addition", None) => {
                typed.rsplit_once(' ').iter().map(|(name, _)| format!("{name} like=")).collect()
            }
            ("question", None) => table.headings().map(|heading| format!("{heading}=")).collect(),
            ("question", Some((heading, _))) => {
                let attribute = table.attribute(heading.trim_end_matches('!'));
                let values =
                    attribute.iter().flat_map(|&attribute| table.attributes[attribute].values.iter());
                values.map(|value| format!("{heading}={value}")).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// A yes or a no, in the language in use or in any word that a table may have for it.
fn read_answer(line: &str, locale: Locale) -> Option<bool> {
    let typed = word_key(line);
    let is_among = |words: &Message| {
        !typed.is_empty() && locale.plain(words).split(',').any(|word| word_key(word) == typed)
    };
    let answers = [(true, msg!("who-words-for-yes")), (false, msg!("who-words-for-no"))];
    answers
        .iter()
        .find(|(_, words)| is_among(words))
        .map(|(answer, _)| *answer)
        .or_else(|| cells::yes_or_no(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_its_own_answers() {
        for locale in Locale::all() {
            let answers =
                [msg!("who-yes"), msg!("who-no")].map(|word| read_answer(&locale.plain(&word), locale));
            assert_eq!(answers, [Some(true), Some(false)], "{}", locale.code());
        }
        let answers = ["Yeah!", "nope", "sì", "JA", "да", "maybe", "?"]
            .map(|line| read_answer(line, Locale::default()));
        assert_eq!(answers, [Some(true), Some(false), Some(true), Some(true), Some(true), None, None]);
    }
}

//! The list of the remaining characters, and the reply to loading or editing a table.

use serde_json::{Map, Value, json};

use super::{characters, names_json, original, versus};
use crate::games::who::rules::{Mode, Play};
use crate::output::{Extent, Locale, Message, Outcome, Page, Style, msg};

pub struct Roster {
    pub play: Play,
    pub extent: Extent,
}

impl Outcome for Roster {
    fn json(&self, _: Locale) -> Value {
        let mut json = versus::state_json(&self.play);
        json["count"] = json!(self.play.table.names.len());
        json
    }

    fn text(&self, page: &mut Page) {
        /// The lines beside the table: the heading, the sentences below it, and the prompt.
        const OTHER_LINES: usize = 7;
        let (table, board) = (&self.play.table, self.play.board());
        let total = table.names.len();
        let heading = match board.asked {
            0 => msg!("who-character-count", count = total),
            asked => msg!("who-left-after", left = board.remaining.len(), total = total, asked = asked),
        };
        page.say_in(Style::Heading, heading);
        match self.extent {
            Extent::Whole => characters::draw_all(page, table, &board.remaining),
            Extent::Fitted => {
                characters::draw(page, table, &board.remaining, page.screen.height - OTHER_LINES)
            }
        }
        versus::whose_turn(page, &self.play);
    }

    fn original(&self, page: &mut Page) {
        let (table, board) = (&self.play.table, self.play.board());
        match board.asked {
            0 => original::roster(page, table),
            _ => original::list(page, original::SELECTED.into(), table, &board.remaining),
        }
        if self.play.mode != Mode::Filter {
            versus::whose_turn(page, &self.play);
        }
    }
}

/// A table that has just been read or edited.
pub struct NewTable {
    pub roster: Roster,
    pub twins: Vec<Vec<usize>>,
    /// What an edit has changed.
    pub edit: Option<Message>,
}

impl Outcome for NewTable {
    fn json(&self, locale: Locale) -> Value {
        const MAX_CHARACTERS_WITH_VALUES: usize = 3;
        let table = &self.roster.play.table;
        let as_read = |character: usize| {
            let cell = |(attribute, heading): (usize, &str)| match table.attributes[attribute].is_yes_no {
                true => (heading.to_owned(), json!(table.has(character, attribute))),
                false => (heading.to_owned(), json!(table.cell(character, attribute))),
            };
            let values: Map<String, Value> = table.headings().enumerate().map(cell).collect();
            json!({ "name": table.names[character], "values": values })
        };
        let mut json = self.roster.json(locale);
        json["twins"] = self.twins.iter().map(|group| names_json(table, group)).collect();
        json["first"] = (0..table.names.len().min(MAX_CHARACTERS_WITH_VALUES)).map(as_read).collect();
        json
    }

    fn text(&self, page: &mut Page) {
        match &self.edit {
            Some(edit) => {
                let new_game = msg!("who-edit-new-game", count = self.roster.play.table.names.len());
                page.say(Message::sentences([edit.clone(), new_game]));
            }
            None => self.roster.text(page),
        }
    }

    fn original(&self, page: &mut Page) {
        self.roster.original(page);
    }
}

//! The remaining characters: as they are, after loading or editing a table, and after questions.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{characters, characters_left, name_list, names_json, original, versus};
use crate::games::who::Who;
use crate::games::who::query::Query;
use crate::games::who::rules::{Board, Mode, Play};
use crate::games::who::table::Table;
use crate::output::{Extent, Locale, Message, Outcome, Page, Style, all_of, msg};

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
        page.say_in(Style::Heading, characters_left(&self.play));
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
        let as_read = |character: usize| json!(table.character_as_value(character));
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

pub struct FilterReport {
    table: Arc<Table>,
    /// Whether the original wording must first list all characters.
    roster_first: bool,
    /// Each question, with the board after it.
    steps: Vec<(Query, Board)>,
    last: Board,
    part: Part,
}

/// How much of a game the reply is about.
#[derive(PartialEq, Eq)]
enum Part {
    OneQuestion,
    WholeGame,
    Verdict,
}

impl FilterReport {
    pub fn whole_game(before: &Who, steps: Vec<(Query, Board)>, last: Board) -> Self {
        let table = Arc::clone(&before.play.table);
        Self { table, roster_first: !before.roster_shown, steps, last, part: Part::WholeGame }
    }

    pub fn one_question(before: &Who, query: Query, board: Board) -> Self {
        Self { part: Part::OneQuestion, ..Self::whole_game(before, vec![(query, board.clone())], board) }
    }

    pub fn verdict(who: &Who) -> Self {
        Self {
            part: Part::Verdict,
            roster_first: false,
            ..Self::whole_game(who, Vec::new(), who.play.player.clone())
        }
    }

    /// A typed question may be the last one, so it gets a verdict as soon as one character or none is left.
    fn has_verdict(&self) -> bool {
        self.part != Part::OneQuestion || self.last.remaining.len() <= 1
    }

    fn verdict_message(&self) -> Message {
        let names = name_list(&self.table, &self.last.remaining);
        match self.last.remaining.len() {
            0 => msg!("who-lost-nobody-left"),
            1 => msg!("who-won-filter", name = names, asked = self.last.asked),
            _ => msg!("who-lost-several-left", names = names),
        }
    }
}

impl Outcome for FilterReport {
    fn json(&self, _: Locale) -> Value {
        let remaining = |board: &Board| names_json(&self.table, &board.remaining);
        let won = self.has_verdict().then(|| self.last.is_won());
        let mut json = json!({ "remaining": remaining(&self.last), "won": won });
        if self.part == Part::WholeGame {
            let step = |(query, board): &(Query, Board)| {
                let question = query.spell(&self.table);
                json!({ "question": question, "remaining": remaining(board) })
            };
            json["steps"] = self.steps.iter().map(step).collect();
        }
        json
    }

    fn text(&self, page: &mut Page) {
        /// The lines beside the table: the question, the sentences below it, and the prompt.
        const OTHER_LINES: usize = 6;
        const MAX_NAMES_IN_STEP: usize = 24;
        let table = &self.table;
        for (query, Board { remaining, asked }) in &self.steps {
            let (question, left, total) = (query.spell(table), remaining.len(), table.names.len());
            page.say(msg!("who-step", number = asked, question = question, left = left, total = total));
            if self.part == Part::OneQuestion {
                characters::draw(page, table, remaining, page.screen.height - OTHER_LINES);
            } else if !remaining.is_empty() {
                let names = page.text(all_of(table.names_of(remaining), MAX_NAMES_IN_STEP));
                page.hanging("   ".into(), names.in_style(Style::Key));
            }
        }
        if self.has_verdict() {
            page.say(self.verdict_message());
        } else if table.are_all_twins(&self.last.remaining) {
            page.quiet(msg!("who-only-twins"));
        }
    }

    fn original(&self, page: &mut Page) {
        if self.roster_first {
            original::roster(page, &self.table);
        }
        for (query, board) in &self.steps {
            original::step(page, &self.table, query, board);
        }
        if self.has_verdict() {
            original::verdict(page, &self.table, &self.last);
        }
    }
}

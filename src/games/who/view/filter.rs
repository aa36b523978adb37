//! The sheet's game: questions that filter, then a verdict.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{roster, sheet, spell};
use crate::games::who::Who;
use crate::games::who::rules::{Board, Query};
use crate::games::who::table::Table;
use crate::output::wording::{all_of, count};
use crate::output::{Locale, Outcome, Page, Style, Text};

pub struct Filtered {
    table: Arc<Table>,
    roster_first: bool,
    steps: Vec<(Query, Board)>,
    last: Board,
    part: Part,
}

#[derive(PartialEq, Eq)]
enum Part {
    OneQuestion,
    WholeGame,
    Verdict,
}

impl Filtered {
    pub fn game(before: &Who, steps: Vec<(Query, Board)>, last: Board) -> Self {
        Self {
            table: Arc::clone(&before.play.table),
            roster_first: !before.roster_shown,
            steps,
            last,
            part: Part::WholeGame,
        }
    }

    pub fn one(before: &Who, query: Query, board: Board) -> Self {
        Self { part: Part::OneQuestion, ..Self::game(before, vec![(query, board.clone())], board) }
    }

    pub fn verdict(who: &Who) -> Self {
        Self {
            part: Part::Verdict,
            roster_first: false,
            ..Self::game(who, Vec::new(), who.play.player.clone())
        }
    }

    fn has_verdict(&self) -> bool {
        self.part != Part::OneQuestion || self.last.standing.len() <= 1
    }

    fn english_verdict(&self) -> Text {
        let names = || all_of(self.table.names_of(&self.last.standing), 8);
        match self.last.standing.len() {
            0 => Text::of(Style::Bad, "You lose:").then(" nobody is left. Go on with `undo` or `who new`."),
            1 => Text::of(Style::Good, "You win:").and(
                Style::Plain,
                format!(" it is {}, after {}.", names(), count(self.last.asked, "question")),
            ),
            _ => Text::of(Style::Bad, "You lose:")
                .and(Style::Plain, format!(" {} are left, and a win needs exactly one.", names())),
        }
    }
}

impl Outcome for Filtered {
    fn json(&self, _: Locale) -> Value {
        let remaining = |board: &Board| self.table.names_of(&board.standing);
        let mut json = json!({ "remaining": remaining(&self.last), "won": self.has_verdict().then(|| self.last.is_won()) });
        if self.part == Part::WholeGame {
            let step = |(query, board): &(Query, Board)| json!({ "question": spell(&self.table, query), "remaining": remaining(board) });
            json["steps"] = self.steps.iter().map(step).collect();
        }
        json
    }

    fn text(&self, page: &mut Page) {
        for (query, board) in &self.steps {
            let heading = Text::of(Style::Heading, format!("{}. {}", board.asked, spell(&self.table, query)));
            page.say(
                heading.and(Style::Plain, format!(": {}", roster::standing(&self.table, &board.standing))),
            );
            if self.part == Part::OneQuestion {
                roster::people(page, &self.table, &board.standing, page.screen.height - 7);
            } else if !board.standing.is_empty() {
                page.hanging(
                    "   ".into(),
                    Text::of(Style::Key, all_of(self.table.names_of(&board.standing), 24)),
                );
            }
        }
        if self.has_verdict() {
            page.say(self.english_verdict());
        } else if self.last.standing.windows(2).all(|pair| self.table.are_twins(pair[0], pair[1])) {
            page.quiet("Only twins are left: no question tells them apart.");
        }
    }

    fn original(&self, page: &mut Page) {
        if self.roster_first {
            sheet::roster(page, &self.table);
        }
        for (query, board) in &self.steps {
            sheet::step(page, &self.table, query, board);
        }
        if self.has_verdict() {
            sheet::verdict(page, &self.table, &self.last);
        }
    }
}

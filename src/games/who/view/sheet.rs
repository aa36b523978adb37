//! The sheet's own wording, odd spaces included.

use crate::games::who::rules::{Board, Query, Wanted};
use crate::games::who::table::{Table, YES};
use crate::output::{Page, Style, Text};

pub const ROSTER: &str = "Personaggi del gioco:";
pub const MOVE: &str = "Mossa";
pub const SELECTED: &str = "Personaggi selezionati:";
pub const WON: &str = "Gioco terminato, hai vinto! E' stato selezionato:";
pub const LOST: &str = "Peccato, hai perso :-(";

pub fn list(page: &mut Page, heading: Text, table: &Table, people: &[usize]) {
    page.line(heading);
    for &person in people {
        page.line(
            Text::of(Style::Key, &table.names[person])
                .and(Style::Plain, " - ")
                .and(Style::Plain, traits(table, person)),
        );
    }
}

pub fn roster(page: &mut Page, table: &Table) {
    list(page, Text::of(Style::Heading, ROSTER), table, &table.everyone());
}

pub fn step(page: &mut Page, table: &Table, query: &Query, board: &Board) {
    let attribute = &table.attributes[query.attribute];
    let value = match query.value {
        Wanted::Known(YES) if attribute.is_yes_no => "True",
        Wanted::Known(_) if attribute.is_yes_no => "False",
        _ => super::value(table, query),
    };
    page.blank();
    page.line(Text::of(
        Style::Heading,
        format!("{MOVE} {} - domanda: {} {}  {value} ", board.asked, attribute.name, super::sign(query)),
    ));
    list(page, SELECTED.into(), table, &board.standing);
}

pub fn verdict(page: &mut Page, table: &Table, board: &Board) {
    page.blank();
    if board.is_won() {
        list(page, Text::of(Style::Good, WON), table, &board.standing);
    } else {
        page.line(Text::of(Style::Bad, LOST));
    }
}

/// A yes/no trait is named only when true.
fn traits(table: &Table, person: usize) -> String {
    let described = table.attributes.iter().enumerate().filter_map(|(index, attribute)| {
        let mut letters = attribute.name.chars();
        let label: String = letters.next().into_iter().chain(letters.flat_map(char::to_lowercase)).collect();
        if attribute.is_yes_no {
            table.has(person, index).then_some(label)
        } else {
            Some(format!("{label}: {}", table.cell(person, index)))
        }
    });
    described.collect::<Vec<_>>().join(", ")
}

//! The output of the original exercise, exactly as it is printed there, with its irregular spaces.

use crate::games::who::query::{Operand, Query};
use crate::games::who::rules::Board;
use crate::games::who::table::{Table, YES};
use crate::output::{Page, Style, Text};

pub const ROSTER: &str = "Personaggi del gioco:";
pub const MOVE: &str = "Mossa";
pub const SELECTED: &str = "Personaggi selezionati:";
pub const WON: &str = "Gioco terminato, hai vinto! E' stato selezionato:";
pub const LOST: &str = "Peccato, hai perso :-(";

pub fn list(page: &mut Page, heading: Text, table: &Table, characters: &[usize]) {
    page.line(heading);
    for &character in characters {
        page.line(
            Text::of(Style::Key, &table.names[character])
                .and(Style::Plain, " - ")
                .and(Style::Plain, description(table, character)),
        );
    }
}

pub fn roster(page: &mut Page, table: &Table) {
    list(page, Text::of(Style::Heading, ROSTER), table, &table.everyone());
}

pub fn step(page: &mut Page, table: &Table, query: &Query, board: &Board) {
    let attribute = &table.attributes[query.attribute];
    let value = match query.operand {
        Operand::Value(YES) if attribute.is_yes_no => "True",
        Operand::Value(_) if attribute.is_yes_no => "False",
        _ => query.operand_text(table),
    };
    page.blank();
    page.line(Text::of(
        Style::Heading,
        format!("{MOVE} {} - domanda: {} {}  {value} ", board.asked, attribute.name, query.operator),
    ));
    list(page, SELECTED.into(), table, &board.remaining);
}

pub fn verdict(page: &mut Page, table: &Table, board: &Board) {
    page.blank();
    if board.is_won() {
        list(page, Text::of(Style::Good, WON), table, &board.remaining);
    } else {
        page.line(Text::of(Style::Bad, LOST));
    }
}

/// A yes/no attribute is named only if it is true.
fn description(table: &Table, character: usize) -> String {
    let described = table.attributes.iter().enumerate().filter_map(|(index, attribute)| {
        let mut letters = attribute.name.chars();
        let label: String = letters.next().into_iter().chain(letters.flat_map(char::to_lowercase)).collect();
        if attribute.is_yes_no {
            table.has(character, index).then_some(label)
        } else {
            Some(format!("{label}: {}", table.cell(character, index)))
        }
    });
    described.collect::<Vec<_>>().join(", ")
}

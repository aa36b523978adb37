//! What the commands of Guess Who show.

pub mod advice;
pub mod filter;
pub mod roster;
pub mod sheet;
pub mod svg;
pub mod tree;
pub mod versus;

use super::rules::{Query, Wanted};
use super::table::Table;

/// `Barba=SI`, as the table spells it.
fn spell(table: &Table, query: &Query) -> String {
    format!("{}{}{}", table.attributes[query.attribute].name, sign(query), value(table, query))
}

fn sign(query: &Query) -> &'static str {
    if query.negated { "!=" } else { "=" }
}

fn value<'a>(table: &'a Table, query: &'a Query) -> &'a str {
    match &query.value {
        Wanted::Known(value) => &table.attributes[query.attribute].values[*value as usize],
        Wanted::Unheard(value) => value,
    }
}

/// Questions for each character, to two decimals.
fn average(total: u64, people: usize) -> String {
    format!("{:.2}", total as f64 / people.max(1) as f64)
}

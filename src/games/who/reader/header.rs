//! The header row of a table of characters.

use std::collections::HashSet;

use crate::games::who::table::truth;
use crate::input::fold::{name_key, word_key};
use crate::input::{Document, Row};
use crate::output::{Failure, msg, quoted};

const NAME_HEADINGS: [&str; 9] =
    ["name", "character", "nome", "personaggio", "nombre", "personaje", "nom", "имя", "персонаж"];
const NUMBER_HEADINGS: [&str; 7] = ["", "id", "n", "no", "nr", "num", "number"];

pub fn is_name_heading(heading: &str) -> bool {
    NAME_HEADINGS.contains(&word_key(heading).as_str())
}

pub fn is_row_number_heading(heading: &str) -> bool {
    NUMBER_HEADINGS.contains(&word_key(heading).as_str())
}

/// Whether the row is certainly a header, so that any rows above it are titles.
pub fn is_header(row: &Row) -> bool {
    row.filled().count() > 1 && row.filled().take(2).any(|(_, heading)| is_name_heading(heading))
}

pub fn check(document: &Document, header: &Row) -> Result<(), Failure> {
    let attributes = || header.filled().skip(1).map(|(_, heading)| heading);
    let yes_no_words = attributes().filter(|heading| heading.len() > 1 && truth(heading).is_some()).count();
    if yes_no_words * 2 >= attributes().count().max(1) {
        return Err(document
            .fault(header.line, msg!("who-error-no-header"))
            .fix(msg!("who-error-table-form")));
    }
    let mut seen = HashSet::new();
    match header.filled().find(|(_, heading)| !seen.insert(name_key(heading))) {
        Some((_, heading)) => Err(document
            .fault(header.line, msg!("who-error-repeated-heading", heading = quoted(heading)))
            .fix(msg!("who-error-repeated-heading-fix"))),
        None => Ok(()),
    }
}

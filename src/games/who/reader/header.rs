//! The header row of a table of characters.

use std::collections::HashSet;

use crate::games::who::table::yes_or_no;
use crate::input::text::{name_key, word_key};
use crate::input::{ColumnRole, Document, Row};
use crate::output::{Failure, msg, quoted};

pub fn is_name_heading(heading: &str) -> bool {
    ColumnRole::Name.is_heading(heading)
}

/// A heading without letters, such as `#`, counts too.
pub fn is_row_number_heading(heading: &str) -> bool {
    word_key(heading).is_empty() || ColumnRole::RowNumber.is_heading(heading)
}

/// Whether the row is certainly a header, so that any rows above it are titles.
pub fn is_header(row: &Row) -> bool {
    // `person` is also a common value, in a column that says what kind of thing a character is.
    let is_certain = |heading: &str| is_name_heading(heading) && !heading.eq_ignore_ascii_case("person");
    row.filled().count() > 1 && row.filled().take(2).any(|(_, heading)| is_certain(heading))
}

/// Refuses a header that looks like a character, or that has a heading twice.
pub fn check(document: &Document, header: &Row) -> Result<(), Failure> {
    let attributes = || header.filled().skip(1).map(|(_, heading)| heading);
    let yes_no_words =
        attributes().filter(|heading| heading.len() > 1 && yes_or_no(heading).is_some()).count();
    if yes_no_words * 2 >= attributes().count().max(1) {
        return Err(document
            .failure(header.line, msg!("who-error-no-header"))
            .fix(msg!("who-error-table-form")));
    }
    let mut seen = HashSet::new();
    match header.filled().find(|(_, heading)| !seen.insert(name_key(heading))) {
        Some((_, heading)) => Err(document
            .failure(header.line, msg!("who-error-repeated-heading", heading = quoted(heading)))
            .fix(msg!("who-error-repeated-heading-fix"))),
        None => Ok(()),
    }
}

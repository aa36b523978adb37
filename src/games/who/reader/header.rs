//! The header row of a table of characters.

use rustc_hash::FxHashSet;

use crate::games::who::table::truth;
use crate::input::fold::{name_key, word_key};
use crate::input::{Document, Row};
use crate::output::Failure;
use crate::output::wording::quoted;

const NAME_HEADINGS: [&str; 9] =
    ["name", "character", "nome", "personaggio", "nombre", "personaje", "nom", "имя", "персонаж"];
const NUMBER_HEADINGS: [&str; 7] = ["", "id", "n", "no", "nr", "num", "number"];

fn heads_names(heading: &str) -> bool {
    NAME_HEADINGS.contains(&word_key(heading).as_str())
}

/// Surely a header, whatever stands above it.
pub fn is_header(row: &Row) -> bool {
    row.filled().count() > 1 && row.filled().take(2).any(|(_, heading)| heads_names(heading))
}

pub fn check(document: &Document, header: &Row) -> Result<(), Failure> {
    let fault = |cause: String| document.fault(header.line, cause);
    let traits = || header.filled().skip(1).map(|(_, heading)| heading);
    let truths = traits().filter(|heading| heading.len() > 1 && truth(heading).is_some()).count();
    if truths * 2 >= traits().count().max(1) {
        return Err(
            fault("this row holds values, not headings".into()).fix("add a header row such as Name;Hat;Hair")
        );
    }
    let mut seen = FxHashSet::default();
    match header.filled().find(|(_, heading)| !seen.insert(name_key(heading))) {
        Some((_, twice)) => {
            Err(fault(format!("two columns are headed {}", quoted(twice)))
                .fix("rename one, or add a header row"))
        }
        None => Ok(()),
    }
}

/// Names come first, but for empty columns and a column of row numbers.
pub fn name_column(header: &Row, first: &Row) -> usize {
    let is_number = |column: usize| first.cell(column).parse::<u64>().is_ok();
    let start = [header, first]
        .iter()
        .filter_map(|row| row.filled().next())
        .map(|(column, _)| column)
        .min()
        .unwrap_or(0);
    let counts_rows = heads_names(header.cell(start + 1))
        || (NUMBER_HEADINGS.contains(&word_key(header.cell(start)).as_str()) && !is_number(start + 1));
    start + usize::from(is_number(start) && counts_rows)
}

//! Finding the header row of a clue list, if it has one.

use super::Overrides;
use crate::input::{Column, ColumnChoice, ColumnRole, Row, TextTable};

/// The header is among this many first rows.
const FIRST_ROWS: usize = 6;
/// Of a very wide row, only this many cells are looked at.
const MAX_HEADINGS: usize = 100;
const MAX_HEADING_WORDS: usize = 3;

/// Columns with these roles hold neither the words nor the clues.
pub const EXTRA_COLUMNS: [ColumnRole; 4] =
    [ColumnRole::RowNumber, ColumnRole::Count, ColumnRole::Category, ColumnRole::Other];

pub struct Header<'a> {
    pub line: usize,
    pub row: &'a Row<'a>,
    /// If it is not certain, the user is told that the row was skipped.
    pub is_certain: bool,
}

impl<'a> Header<'a> {
    /// `rows` are the table's first rows, without comments.
    pub fn find(table: &TextTable, rows: &[&'a Row<'a>], overrides: &Overrides) -> Option<Self> {
        let header = |row: &'a Row<'a>, is_certain| Self { line: row.line, row, is_certain };
        let names_a_column = |row: &&&Row| {
            let wanted = [&overrides.word, &overrides.clue].into_iter().flatten();
            wanted
                .map(|wanted| row.find_column(&wanted.text))
                .any(|choice| matches!(choice, Some(ColumnChoice::ByHeading(_))))
        };
        if table.document().has_field_names() {
            return rows.first().map(|row| header(row, true));
        }
        let candidates: Vec<&Row> =
            rows.iter().copied().take(FIRST_ROWS).filter(|row| row.filled().count() > 1).collect();
        if let Some(row) = candidates.iter().take(2).find(names_a_column) {
            return Some(header(row, true));
        }
        let (&first, below) = candidates.split_first()?;
        // A title may have two cells too, so the second such row is also a candidate.
        match below.first() {
            Some(second) if names_languages(first) && names_languages(second) => None,
            _ if is_certain(first) => Some(header(first, true)),
            Some(second) if names_word_and_clue(second) => Some(header(second, true)),
            _ => is_likely(first, below).then(|| header(first, false)),
        }
    }

    /// The column that has the role, or else one whose heading mentions it.
    pub fn column(&self, role: ColumnRole) -> Option<usize> {
        let mentions = |(_, heading): &(usize, &str)| {
            role.is_mentioned_in(heading) && !EXTRA_COLUMNS.iter().any(|other| other.is_mentioned_in(heading))
        };
        self.row.column_headed(role).or_else(|| self.row.filled().find(mentions).map(|(column, _)| column))
    }

    pub fn role(&self, column: usize) -> Option<ColumnRole> {
        ColumnRole::of(self.row.cell(column))
    }
}

fn roles<'a>(row: &'a Row) -> impl Iterator<Item = ColumnRole> + 'a {
    row.filled().take(MAX_HEADINGS).filter_map(|(_, heading)| ColumnRole::of(heading))
}

pub fn names_word_and_clue(row: &Row) -> bool {
    row.column_headed(ColumnRole::Word).is_some() && row.column_headed(ColumnRole::Clue).is_some()
}

fn names_languages(row: &Row) -> bool {
    roles(row).filter(|role| *role == ColumnRole::Language).count() > 1
}

/// Two headings are known, and they are not one word in two languages, as `Frage;question` is.
/// Very short cells such as `n` and `de` do not count, because they may be notes on a word.
fn is_certain(row: &Row) -> bool {
    let long = row.filled().take(MAX_HEADINGS).filter(|(_, heading)| heading.len() > 2);
    let roles: Vec<ColumnRole> = long.filter_map(|(_, heading)| ColumnRole::of(heading)).collect();
    names_languages(row) || roles.iter().any(|role| *role != roles[0])
}

fn is_likely(row: &Row, below: &[&Row]) -> bool {
    const TYPICAL_ROLES: [ColumnRole; 3] = [ColumnRole::Word, ColumnRole::Clue, ColumnRole::Language];
    let mentions = |heading: &str| TYPICAL_ROLES.iter().any(|role| role.is_mentioned_in(heading));
    let headings: Vec<&str> = row.filled().map(|(_, heading)| heading).collect();
    let words = headings.iter().map(|heading| heading.split(' ').count()).max().unwrap_or(0);
    let below: Vec<Row> = below.iter().map(|&row| row.clone()).collect();
    let heads_numbers = |column: &Column| {
        column.is_numeric()
            && row.cell(column.index).starts_with(|first: char| first.is_alphabetic() || first == '#')
    };
    match headings[..] {
        _ if words > MAX_HEADING_WORDS => false,
        [word, clue] => {
            (words == 1 && (ColumnRole::Word.is_heading(word) || ColumnRole::Clue.is_heading(clue)))
                || (mentions(word) && mentions(clue))
        }
        _ => {
            roles(row).any(|role| role == ColumnRole::Name || TYPICAL_ROLES.contains(&role))
                || Column::all(&below).iter().any(heads_numbers)
        }
    }
}

//! Finding the column that holds the characters' names.

use std::collections::HashSet;

use super::header::{is_name_heading, is_row_number_heading};
use crate::games::who::table::yes_or_no;
use crate::input::text::name_key;
use crate::input::{ColumnRole, Row, TextTable, mostly};

/// A table is judged by no more than this many of its first columns.
const MAX_COLUMNS: usize = 500;
/// A longer text is a description, not a name or a value.
pub const MAX_WORDS_IN_CELL: usize = 4;

/// The header and the first rows of a table.
pub struct Sample<'a> {
    header: &'a Row<'a>,
    /// Without rows of one cell, which are notes or characters without values.
    rows: Vec<&'a Row<'a>>,
}

impl<'a> Sample<'a> {
    pub fn new<'d: 'a>(header: &'a Row<'a>, table: &'a TextTable<'d>) -> Self {
        let is_character =
            |row: &&Row| row.line > header.line && row.cells.len() > 1 && row.cells != header.cells;
        Self { header, rows: table.sample().iter().filter(is_character).collect() }
    }

    /// The names are in the first column, unless that column clearly holds something else.
    pub fn name_column(&self) -> usize {
        let first = self.first_column();
        if is_name_heading(self.header.cell(first)) {
            return first;
        }
        let holds_names = |&column: &usize| self.is_unique(column) && self.is_text(column);
        let headed = self.column_headed_name();
        if self.is_unique(first) {
            let is_other = !self.is_text(first) || self.holds_codes(first);
            return headed.filter(|headed| is_other && holds_names(headed)).unwrap_or(first);
        }
        // A few repeated names are a mistake in the table, and the reader reports them.
        let repeats_often = self.distinct(first) * 4 <= self.rows.len() * 3;
        let is_short =
            |&column: &usize| mostly(self.cells(column), |cell| cell.split(' ').count() <= MAX_WORDS_IN_CELL);
        let unique = || self.columns().filter(|&column| self.is_unique(column)).filter(is_short);
        headed
            .or_else(|| unique().find(holds_names).or_else(|| unique().next()).filter(|_| repeats_often))
            .unwrap_or(first)
    }

    /// The first column with a heading such as `Name`.
    pub fn column_headed_name(&self) -> Option<usize> {
        self.columns().find(|&column| is_name_heading(self.header.cell(column)) && self.is_text(column))
    }

    /// Whether the column only identifies the rows, by its heading or by counting 1, 2, 3.
    pub fn is_row_number(&self, column: usize) -> bool {
        let numbers: Option<Vec<u32>> = self.cells(column).map(|cell| cell.parse().ok()).collect();
        let counts_up = |numbers: Vec<u32>| numbers.is_sorted_by(|a, b| b.checked_sub(*a) == Some(1));
        let has_digits = mostly(self.cells(column), |cell| cell.contains(|c: char| c.is_ascii_digit()));
        (has_digits && is_row_number_heading(self.header.cell(column))) || numbers.is_some_and(counts_up)
    }

    /// The first column that is not empty, or the next one if the first numbers the rows.
    fn first_column(&self) -> usize {
        let first_row = self.rows.first().copied().unwrap_or(self.header);
        let start_of = |row: &Row| row.filled().next().map(|(column, _)| column);
        let start = [self.header, first_row].into_iter().filter_map(start_of).min().unwrap_or(0);
        let is_number = |column: usize| first_row.cell(column).parse::<u64>().is_ok();
        let names_follow = is_name_heading(self.header.cell(start + 1))
            || (is_row_number_heading(self.header.cell(start)) && !is_number(start + 1));
        start + usize::from(is_number(start) && names_follow)
    }

    fn columns(&self) -> impl Iterator<Item = usize> + use<> {
        0..self.header.extent().min(MAX_COLUMNS)
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column))
    }

    fn distinct(&self, column: usize) -> usize {
        self.cells(column).map(name_key).collect::<HashSet<_>>().len()
    }

    fn is_unique(&self, column: usize) -> bool {
        self.cells(column).all(|cell| !cell.is_empty()) && self.distinct(column) == self.rows.len()
    }

    /// Whether the column holds identifiers, file names or web addresses.
    fn holds_codes(&self, column: usize) -> bool {
        let is_code = |cell: &str| {
            !cell.contains(' ') && cell.contains(|c: char| c.is_ascii_digit() || "./".contains(c))
        };
        ColumnRole::RowNumber.is_heading(self.header.cell(column)) || mostly(self.cells(column), is_code)
    }

    /// Whether the cells are words, and not only yes and no.
    pub fn is_text(&self, column: usize) -> bool {
        mostly(self.cells(column), |cell| cell.contains(char::is_alphabetic)) && !self.is_yes_no(column)
    }

    pub fn is_yes_no(&self, column: usize) -> bool {
        self.cells(column).all(|cell| yes_or_no(cell).is_some())
    }

    /// Whether some column besides `names` is typical of an attribute: it is yes/no, or a value repeats.
    pub fn has_attribute(&self, names: usize) -> bool {
        let is_attribute = |column| self.is_yes_no(column) || self.distinct(column) < self.rows.len();
        self.columns()
            .filter(|&column| column != names && !self.header.cell(column).is_empty())
            .any(is_attribute)
    }
}

#[cfg(test)]
mod tests {
    use crate::games::who::reader::table_of;

    #[test]
    fn the_names_are_found_in_any_column() {
        for (text, headings) in [
            ("Hat;Age;Name\nyes;30;Ann\nno;9;Bob\n", "Name: Hat Age"),
            ("Age;Name;Hat\n30;Ann;y\n9;Bob;n\n", "Name: Age Hat"),
            ("Age;Hat;Name\n30;y;Ann\n9;n;Bob\n", "Name: Age Hat"),
            ("id;sex;name\n4;f;Ann\n9;m;Bob\n12;m;Cy\n", "name: sex"),
            ("ID;Name;Hat\nP1;Ann;y\nP2;Bob;n\n", "Name: Hat"),
            ("Hair;Who;Hat\nred;Ann;y\nred;Bob;n\ngrey;Cy;n\ngrey;Di;y\n", "Who: Hair Hat"),
            ("id;img;name\n1;a.png;Ann\n2;b.png;Bob\n", "name: img"),
            ("Rank;Name\nmajor;Ann\nmajor;Bob\n", "Name: Rank"),
            ("Number;Even\n1;no\n2;yes\n3;no\n4;yes\n", "Number: Even"),
            ("Hero;Name;Cape\nOwl;Ann;y\nFox;Bob;n\n", "Hero: Name Cape"),
            ("Year;Leap\n2000;y\n2001;n\n", "Year: Leap"),
        ] {
            let table = table_of(text);
            assert_eq!(
                format!("{}: {}", table.name_heading, table.headings().collect::<Vec<_>>().join(" ")),
                headings
            );
        }
    }
}

//! Word lists that are a column of a table, or all the cells of one.

use super::entries::{Entries, is_heading, no_words, perhaps_a_heading};
use super::sample_rows;
use crate::command::{Argument, quote};
use crate::input::{Column, ColumnChoice, ColumnRole, Document, Row, TextTable};
use crate::output::{Failure, Message, code, msg, one_of, quoted};

/// The value of `column=` which means that every cell is a word.
pub const EVERY_CELL: &str = "all";

/// Reads the `wanted` column. By default it guesses the column, or reads every cell if there is only one row.
pub fn read(table: &TextTable, wanted: Option<&Argument>, entries: &mut Entries) -> Result<(), Failure> {
    if wanted.map_or(sample_rows(table).len() == 1, |column| column.text.eq_ignore_ascii_case(EVERY_CELL)) {
        read_every_cell(table, entries)
    } else {
        read_column(table, wanted, entries)
    }
}

fn read_every_cell(table: &TextTable, entries: &mut Entries) -> Result<(), Failure> {
    for row in table.rows() {
        let row = row?;
        let mut cells = row.filled().map(|(_, cell)| cell);
        // The row may start with a heading, as in `Animals: cat, dog`.
        if let Some((heading, word)) = row.cell(0).split_once(": ")
            && row.raw.matches(':').count() == 1
        {
            entries.warn(row.line, msg!("chain-file-header-skipped", header = quoted(heading)));
            entries.add(row.line, word);
            cells.next();
        }
        cells.for_each(|cell| entries.add(row.line, cell));
    }
    Ok(())
}

fn read_column(table: &TextTable, wanted: Option<&Argument>, entries: &mut Entries) -> Result<(), Failure> {
    let mut rows = table.rows_below_titles(|_| false, entries.notes).peekable();
    let Some(first) = rows.peek().cloned().transpose()? else { return Ok(()) };
    let below_first = &table.sample()[table.sample().partition_point(|row| row.line <= first.line)..];
    let with_letters = Column::all(below_first).into_iter().filter(|column| column.with_letters > 0);
    let with_letters = with_letters.map(|column| column.index).collect();
    let columns = Columns { document: table.document(), first: &first, with_letters };
    let (chosen, has_header) = match wanted {
        Some(wanted) => columns.named(wanted)?,
        None => columns.guessed()?,
    };
    let heading = first.cell(chosen);
    if columns.with_letters.len() > 1 && !has_header {
        entries.warn(first.line, perhaps_a_heading(heading));
    } else if columns.with_letters.len() > 1 && wanted.is_none() {
        entries.notes.found("column", heading, msg!("chain-file-column", column = quoted(heading)));
    }
    let has_number = first.filled().any(|(_, cell)| cell.parse::<f64>().is_ok());
    if has_header && has_number && wanted.is_none() {
        entries.warn(first.line, msg!("chain-file-header-skipped", header = quoted(heading)));
    }
    for row in rows.skip(usize::from(has_header)) {
        let row = row?;
        entries.add(row.line, row.cell(chosen));
    }
    Ok(())
}

/// The columns among which the words are looked for.
struct Columns<'a> {
    document: &'a Document,
    /// The first row, which may be a header.
    first: &'a Row<'a>,
    /// The columns that have letters below the first row.
    with_letters: Vec<usize>,
}

impl Columns<'_> {
    /// The column of the words, and whether the first row is a header.
    fn named(&self, wanted: &Argument) -> Result<(usize, bool), Failure> {
        match self.first.find_column(&wanted.text) {
            Some(ColumnChoice::ByHeading(column)) => Ok((column, true)),
            Some(ColumnChoice::ByNumber(column)) => Ok((column, self.has_header(column))),
            None => {
                let cause = msg!("chain-file-no-such-column", column = quoted(&wanted.text));
                Err(wanted.blame(self.failure(cause)))
            }
        }
    }

    /// The only column with letters, or else the only one with a heading such as `word`.
    fn guessed(&self) -> Result<(usize, bool), Failure> {
        let is_headed = |&column: &usize| ColumnRole::Word.is_heading(self.first.cell(column));
        let headed: Vec<usize> = self.with_letters.iter().copied().filter(is_headed).collect();
        match (&self.with_letters[..], &headed[..]) {
            (&[only], _) => Ok((only, self.has_header(only))),
            (_, &[only]) => Ok((only, true)),
            ([], _) => Err(no_words(self.document)),
            _ => Err(self.failure(msg!("chain-file-several-columns"))),
        }
    }

    /// A header has a usual heading above the words, or letters above a column of numbers.
    fn has_header(&self, column: usize) -> bool {
        let is_above_numbers = |(other, cell): (usize, &str)| {
            !self.with_letters.contains(&other) && cell.contains(char::is_alphabetic)
        };
        self.document.has_field_names()
            || is_heading(self.first.cell(column))
            || self.first.filled().any(is_above_numbers)
    }

    /// A failure whose fix lists the columns that the user can choose.
    fn failure(&self, cause: Message) -> Failure {
        const COLUMNS_SHOWN: usize = 8;
        let option = |&column: &usize| {
            let heading = self.first.cell(column);
            let selects_it = !heading.eq_ignore_ascii_case(EVERY_CELL)
                && self.first.find_column(heading).is_some_and(|found| found.index() == column);
            let value = if selects_it { quote(heading).to_string() } else { (column + 1).to_string() };
            code(format!("column={value}"))
        };
        let columns = if self.with_letters.is_empty() { &[0][..] } else { &self.with_letters };
        let options = one_of(columns.iter().take(COLUMNS_SHOWN).map(option));
        self.document.failure(self.first.line, cause).fix(msg!("chain-file-choose-column", options = options))
    }
}

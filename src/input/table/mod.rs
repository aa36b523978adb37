//! A document as a table: a separator, rows of cells, and roles for the columns.
//!
//! Tables of characters, word lists and clue lists are all read through [`TextTable`].

mod columns;
mod guess;
mod row;
mod separator;

use std::cell::OnceCell;

pub use columns::{Column, ColumnChoice, ColumnRole};
pub use guess::changes_case_after_first_word;
use row::QuotedRows;
pub use row::Row;
pub use separator::Separator;

use super::Document;
use super::text::tidy;
use crate::output::{Failure, Notes, msg, quoted};

/// How many rows are looked at to judge the columns.
const SAMPLE_ROWS: usize = 200;
/// A list of pairs is judged by fewer rows.
const SAMPLE_PAIRS: usize = 80;
/// An empty cell takes one byte in a file and many in memory, so the cells of a row have a limit.
const MAX_CELLS: usize = 4_000_000;

pub struct TextTable<'a> {
    document: &'a Document,
    separator: Separator<'a>,
    sample_rows: usize,
    sample: OnceCell<Vec<Row<'a>>>,
}

impl<'a> TextTable<'a> {
    pub fn new(document: &'a Document, separator: Separator<'a>) -> Self {
        Self { document, separator, sample_rows: SAMPLE_ROWS, sample: OnceCell::new() }
    }

    /// The table between bars, tabs, semicolons or commas. `None` if no line has any of them.
    pub fn guess(document: &'a Document) -> Option<Self> {
        Self::guess_with(document, guess::table_separator)
    }

    /// As [`guess`](Self::guess), but the separator may also be one that people type between a
    /// word and its explanation: a dash, a colon, an equals sign or spaces.
    pub fn guess_pairs(document: &'a Document) -> Option<Self> {
        Some(Self { sample_rows: SAMPLE_PAIRS, ..Self::guess_with(document, guess::pair_separator)? })
    }

    fn guess_with(
        document: &'a Document,
        guess: fn(&Document) -> Option<Separator<'static>>,
    ) -> Option<Self> {
        let declared = || declared_separator(document.lines().next()?.1);
        let known = if document.has_cells() { Some(Separator::Tab) } else { declared() };
        known.or_else(|| guess(document)).map(|separator| Self::new(document, separator))
    }

    pub fn document(&self) -> &'a Document {
        self.document
    }

    pub fn separator(&self) -> Separator<'a> {
        self.separator
    }

    /// Tells the user the separator, unless it is the one that this kind of file usually has.
    pub fn note_separator(&self, default: Option<Separator>, notes: &mut Notes) {
        if !self.document.has_cells() && Some(self.separator) != default {
            notes.found("separator", self.separator.name(), self.separator.announcement());
        }
    }

    /// The lines that may hold cells, each with its number.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        self.document
            .lines()
            .filter(|(_, line)| declared_separator(line).is_none() && !is_markdown_rule(line))
    }

    /// All rows that are not empty.
    pub fn rows(&self) -> impl Iterator<Item = Result<Row<'a>, Failure>> + use<'a> {
        const MAX_RESERVED_CELLS: usize = 64;
        let (document, separator, mut lines) = (self.document, self.separator, self.lines());
        let mut quoted_rows =
            separator.csv_delimiter().filter(|_| !document.has_cells()).map(QuotedRows::new);
        // A row usually has as many cells as the row before it.
        let mut usual_width = 0;
        let rows = std::iter::from_fn(move || {
            let (line, raw) = lines.next()?;
            if raw.len() > MAX_CELLS && separator.split(raw).count() > MAX_CELLS {
                return Some(
                    Err(document.failure(line, msg!("input-error-row-too-long", limit = MAX_CELLS))),
                );
            }
            let Some(quoted_rows) = quoted_rows.as_mut().filter(|_| raw.contains('"')) else {
                let mut cells = Vec::with_capacity(usual_width);
                cells.extend(separator.split(raw).map(tidy));
                usual_width = cells.len().min(MAX_RESERVED_CELLS);
                return Some(Ok(Row { line, cells, raw }));
            };
            let cells = quoted_rows.cells(raw, lines.by_ref().map(|(_, line)| line));
            Some(cells.map(|cells| Row { line, cells, raw }).ok_or_else(|| {
                let cause = msg!("input-error-open-quote", lines = QuotedRows::MAX_LINES);
                document.failure(line, cause).fix(msg!("input-error-open-quote-fix"))
            }))
        });
        rows.filter(|row| row.as_ref().map_or(true, |row| row.extent() > 0))
    }

    /// The first rows, up to the first that cannot be read.
    pub fn sample(&self) -> &[Row<'a>] {
        self.sample.get_or_init(|| {
            let mut cells = 0;
            let has_room = |row: &Row| {
                cells += row.cells.len();
                cells <= MAX_CELLS
            };
            self.rows().take(self.sample_rows).map_while(Result::ok).take_while(has_room).collect()
        })
    }

    /// The rows from the header down, with a warning for each title above it. If `is_header` accepts
    /// none of the first rows, titles are told by their few cells.
    pub fn rows_below_titles(
        &self,
        is_header: fn(&Row) -> bool,
        notes: &mut Notes,
    ) -> impl Iterator<Item = Result<Row<'a>, Failure>> + use<'a> {
        let titles = self.sample().iter().take(4).position(is_header).unwrap_or_else(|| self.title_rows());
        for title in &self.sample()[..titles] {
            let text = title.filled().next().map_or("", |(_, cell)| cell);
            notes.warn_at(self.document.place(title.line), msg!("input-title-skipped", title = quoted(text)));
        }
        self.rows().skip(titles)
    }

    /// How many rows are titles above the table. A title fills at most half of the usual width.
    fn title_rows(&self) -> usize {
        let sample = self.sample();
        let first_columns = sample.iter().filter_map(|row| row.filled().next()).map(|(column, _)| column);
        let margin = first_columns.min().unwrap_or(0);
        let mut widths: Vec<usize> = sample.iter().map(|row| row.extent() - margin).collect();
        widths.sort_unstable();
        let usual = widths.get(widths.len() * 3 / 4).copied().unwrap_or(0);
        let is_title = |row: &&Row| row.filled().count() * 2 <= usual && row.extent() - margin < usual;
        sample.iter().take_while(|row| is_title(row) || (usual > 1 && row.raw.starts_with("# "))).count()
    }
}

/// The separator of Excel's `sep=;` line.
fn declared_separator(line: &str) -> Option<Separator<'static>> {
    let (prefix, rest) = line.strip_prefix('"').unwrap_or(line).split_at_checked(4)?;
    if !prefix.eq_ignore_ascii_case("sep=") || !rest.chars().all(|padding| "|\t;,\" ".contains(padding)) {
        return None;
    }
    Separator::OF_TABLES.into_iter().find(|separator| rest.starts_with(separator.symbol()))
}

/// The line `|---|---|` under the header of a Markdown table.
fn is_markdown_rule(line: &str) -> bool {
    line.bytes().all(|byte| matches!(byte, b'|' | b'-' | b':' | b' '))
        && line.contains('|')
        && line.contains("--")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(text: &str) -> Vec<(usize, Vec<String>)> {
        let document = Document::new("t", text);
        let rows = TextTable::guess(&document).unwrap().rows().map(Result::unwrap);
        rows.map(|row| (row.line, row.cells.iter().map(ToString::to_string).collect())).collect()
    }

    #[test]
    fn quoted_cells_may_hold_separators_quotes_and_line_breaks() {
        let rows = cells("sep=,\n\na, \"b, \"\"c\"\"\"\n,,\n\"d\ne\",f\ng,5\"\n");
        let expected = [(3, ["a", "b, \"c\""]), (5, ["d e", "f"]), (7, ["g", "5\""])];
        assert_eq!(rows, expected.map(|(line, cells)| (line, cells.map(String::from).to_vec())));
    }

    #[test]
    fn the_rule_of_a_markdown_table_is_no_row() {
        assert_eq!(cells("a|b\n:--|---\nc|d\n").iter().map(|(line, _)| *line).collect::<Vec<_>>(), [1, 3]);
    }

    #[test]
    fn a_quote_that_never_closes_is_an_error() {
        let document = Document::new("t", "a;b\nc;\"d\ne;f\n");
        let failure = TextTable::new(&document, Separator::Semicolon).rows().find_map(Result::err).unwrap();
        assert!(failure.to_string().starts_with("t:2: a quote opens"));
    }
}

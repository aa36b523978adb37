//! Cutting a document into rows of cells.

use std::borrow::Cow;

use super::Separator;
use crate::input::Document;
use crate::input::text::{ESCAPE, is_blank, is_invisible, tidy};
use crate::output::{Failure, msg};

/// An empty cell takes one byte in a file and many in memory, so the cells of a row have a limit.
pub(super) const MAX_CELLS: usize = 4_000_000;
/// A quote that stays open for more line breaks than this is ordinary text.
const MAX_BREAKS_IN_CELL: usize = 20;

#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub line: usize,
    /// The cells without the spaces and the quotes around them.
    pub cells: Vec<Cow<'a, str>>,
    /// The row as it stands in the file.
    pub raw: &'a str,
}

impl Row<'_> {
    /// A cell past the end of the row is empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    /// The cells that are not empty, each with its column.
    pub fn filled(&self) -> impl DoubleEndedIterator<Item = (usize, &str)> + Clone {
        self.cells.iter().map(AsRef::as_ref).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// The number of cells, without the empty ones at the end.
    pub fn extent(&self) -> usize {
        self.filled().next_back().map_or(0, |(column, _)| column + 1)
    }

    /// The row with [`tidy`] cells.
    pub fn tidied(mut self) -> Self {
        for cell in &mut self.cells {
            if let Cow::Owned(changed) = tidy(cell) {
                *cell = changed.into();
            }
        }
        self
    }
}

/// The rows of a document that are not empty.
///
/// People type quotes that a CSV parser would misread, as in `cat;"Puss" in Boots`. So a cell is quoted
/// only if its closing quote stands directly before a separator or at the end of a line.
#[derive(Clone)]
pub(in crate::input) struct Rows<'a> {
    document: &'a Document,
    separator: Separator<'a>,
    /// The character with which a spreadsheet has padded the lines of a list that has another separator.
    pub(super) padding: Option<char>,
    /// Where the next line starts.
    position: usize,
    lines_read: usize,
}

impl<'a> Rows<'a> {
    pub fn new(document: &'a Document, separator: Separator<'a>) -> Self {
        Self { document, separator, padding: None, position: 0, lines_read: 0 }
    }

    /// The next line, which may be empty, and the lines that its quoted cells run on to.
    fn read_row(&mut self) -> Result<Row<'a>, Failure> {
        let (text, line) = (self.document.text.as_str(), self.lines_read + 1);
        let mut start = self.position;
        let mut end = self.pass_line(start);
        let is_csv = self.separator.has_quoted_cells();
        if !is_csv && is_one_quoted_cell(&text[start..end]) {
            (start, end) = (start + 1, end - 1);
        }
        let (raw, mut cells, mut at) = (&text[start..end], Vec::new(), start);
        if is_blank(raw) || Separator::declared_by(raw).is_some() || is_markdown_rule(raw) {
            return Ok(Row { line, cells, raw });
        }
        let may_quote = !self.document.has_cells() && (is_csv || self.separator == Separator::Bar);
        // Beside a bar, people type quotes as a part of the text. A program writes them around several lines.
        let is_meant = |(cell, _): &(String, &str)| {
            is_csv || raw.starts_with('"') || cell.contains('\n') && !cell.contains('|')
        };
        while cells.len() < MAX_CELLS {
            let quoted = may_quote.then(|| self.quoted_cell(&text[at..])).flatten().filter(is_meant);
            if let Some((_, after)) = &quoted {
                at = text.len() - after.len();
                while at > self.position - 1 {
                    end = self.pass_line(self.position);
                }
            }
            let rest = &text[at.min(end)..end];
            let may_split = cells.is_empty() || self.separator != Separator::Space;
            let parts = may_split.then(|| self.separator.split_once(rest)).flatten();
            let cell = parts.map_or(rest, |(cell, _)| cell);
            let is_padding = |character: char| {
                character.is_whitespace() || (is_invisible(character) && character != ESCAPE)
            };
            cells.push(quoted.map_or(cell.trim_matches(is_padding).into(), |(cell, _)| cell.into()));
            match parts {
                Some((_, after)) => at = end - after.len(),
                None => return Ok(Row { line, cells, raw: &text[start..end] }),
            }
        }
        Err(self.document.failure(line, msg!("input-error-row-too-long", limit = MAX_CELLS)))
    }

    /// Moves past the line that starts at `start`. Gives its end, without its padding.
    fn pass_line(&mut self, start: usize) -> usize {
        let rest = &self.document.text[start..];
        let line = &rest[..memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())];
        (self.position, self.lines_read) = (start + line.len() + 1, self.lines_read + 1);
        start + self.padding.map_or(line, |padding| line.trim_end_matches(padding)).len()
    }

    /// The text of the quoted cell with which `text` starts, and what follows its closing quote.
    fn quoted_cell(&self, text: &'a str) -> Option<(String, &'a str)> {
        let inside = text.trim_start_matches(' ').strip_prefix('"')?;
        let (cell, after) = inside.split_at(closing_quote(inside)?);
        let after = &after[1..];
        let next = after.trim_start_matches(' ').chars().next();
        let ends_here = next.is_none_or(|next| {
            next == '\n' || Some(next) == self.padding || self.separator.symbol().starts_with(next)
        });
        (ends_here && cell.matches('\n').count() <= MAX_BREAKS_IN_CELL)
            .then(|| (cell.trim().replace("\"\"", "\""), after))
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.position < self.document.text.len() {
            match self.read_row() {
                Ok(row) if row.extent() == 0 => {}
                row => return Some(row),
            }
        }
        None
    }
}

/// The place of the first quote that is not doubled.
fn closing_quote(text: &str) -> Option<usize> {
    let mut place = text.find('"')?;
    while text[place + 1..].starts_with('"') {
        place += 2 + text[place + 2..].find('"')?;
    }
    Some(place)
}

/// A spreadsheet puts quotes around a whole line if it does not know the line's separator.
fn is_one_quoted_cell(line: &str) -> bool {
    line.strip_prefix('"')
        .is_some_and(|inside| closing_quote(inside).is_some_and(|end| end + 1 == inside.len()))
}

/// The line `|---|---|` under the header of a Markdown table.
fn is_markdown_rule(line: &str) -> bool {
    line.bytes().all(|byte| b"|-: ".contains(&byte)) && line.contains('|') && line.contains("--")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each row as its line and its cells.
    fn rows(text: &str, separator: Separator) -> Vec<String> {
        let document = Document::new("t", text);
        let rows = Rows::new(&document, separator).map(|row| row.unwrap().tidied());
        rows.map(|row| format!("{}:{}", row.line, row.cells.join("¦"))).collect()
    }

    #[test]
    fn quoted_cells_may_hold_separators_quotes_and_line_breaks() {
        assert_eq!(
            rows("sep=,\n\na, \"b, \"\"c\"\"\" \n,,\n\"d\n\ne\",f\ng,5\"\n\"\",\"h\"", Separator::Comma),
            ["3:a¦b, \"c\"", "5:d e¦f", "8:g¦5\"", "9:¦h"]
        );
    }

    #[test]
    fn a_quote_that_closes_no_cell_is_text_and_takes_no_other_line() {
        assert_eq!(
            rows("a;\"b\nc;\"D\" e\nf;\"g\"\n", Separator::Semicolon),
            ["1:a¦\"b", "2:c¦\"D\" e", "3:f¦g"]
        );
    }

    #[test]
    fn a_cell_loses_its_colour_codes_whole() {
        assert_eq!(rows("\x1b[32ma\x1b[0m;\u{feff}b", Separator::Semicolon), ["1:a¦b"]);
    }

    #[test]
    fn beside_a_bar_a_quoted_cell_may_have_several_lines_but_takes_no_other_row() {
        assert_eq!(rows("a|\"b\nc\"\nd|\"e\nf|5\"\n", Separator::Bar), ["1:a¦b c", "3:d¦\"e", "4:f¦5\""]);
    }

    #[test]
    fn beside_a_bar_quotes_are_text_unless_the_line_starts_with_one() {
        assert_eq!(
            rows("a|\"b\"\n:--|---\n\"c\"|\"d\"\n\"e|f, g\"\n", Separator::Bar),
            ["1:a¦\"b\"", "3:c¦d", "4:e¦f, g"]
        );
    }
}

//! A document as rows of cells.

use std::borrow::Cow;

use super::Document;
use super::fold::tidy;
use crate::output::wording::{count, quoted};
use crate::output::{Failure, Notes};

/// Rows that are looked at to tell a file's shape.
const SAMPLE: usize = 200;
/// An empty cell takes one byte in a file and many in memory, so their number has its own bound.
const MOST_CELLS: usize = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// After it, quotes are plain text.
    Bar,
    Tab,
    Semicolon,
    Comma,
}

impl Separator {
    /// The rarer a sign is in ordinary text, the likelier it is meant as the separator.
    const BY_RARITY: [Self; 4] = [Self::Bar, Self::Tab, Self::Semicolon, Self::Comma];

    pub fn sign(self) -> char {
        match self {
            Self::Bar => '|',
            Self::Tab => '\t',
            Self::Semicolon => ';',
            Self::Comma => ',',
        }
    }

    fn of(sign: char) -> Option<Self> {
        Self::BY_RARITY.into_iter().find(|separator| separator.sign() == sign)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Bar => "bar",
            Self::Tab => "tab",
            Self::Semicolon => "semicolon",
            Self::Comma => "comma",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub line: usize,
    /// Unquoted and tidy.
    pub cells: Vec<Cow<'a, str>>,
    /// The row as it stands in the file.
    pub raw: &'a str,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(AsRef::as_ref).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// The number of cells, without the empty ones at the end.
    pub fn extent(&self) -> usize {
        self.filled().last().map_or(0, |(column, _)| column + 1)
    }
}

impl Document {
    /// The separator that stands on most lines, as a table's does.
    pub fn commonest_separator(&self) -> Option<Separator> {
        self.elect_separator(|line, separator| separators(line).any(|found| found == separator))
    }

    /// The separator that comes first on most lines, for lists whose last cell is free text.
    pub fn leading_separator(&self) -> Option<Separator> {
        self.elect_separator(|line, separator| separators(line.trim_start()).next() == Some(separator))
    }

    fn elect_separator(&self, votes_for: impl Fn(&str, Separator) -> bool) -> Option<Separator> {
        if self.is_workbook {
            return Some(Separator::Tab);
        }
        let votes =
            |separator| self.lines().take(SAMPLE).filter(|(_, line)| votes_for(line, separator)).count();
        let elected = || {
            let tally = Separator::BY_RARITY.into_iter().rev().map(|separator| (votes(separator), separator));
            tally
                .filter(|(votes, _)| *votes > 0)
                .max_by_key(|(votes, _)| *votes)
                .map(|(_, separator)| separator)
        };
        self.lines().next().and_then(|(_, line)| declared_separator(line)).or_else(elected)
    }

    /// Mentions the separator, unless it is the one that this kind of file usually has.
    pub fn note_separator(&self, separator: Separator, usual: Option<Separator>, notes: &mut Notes) {
        if !self.is_workbook && Some(separator) != usual {
            notes.found(
                "separator",
                separator.name(),
                format!("Read with separator: {}.", separator.name()).into(),
            );
        }
    }

    /// The rows that hold anything.
    pub fn rows(&self, separator: Separator) -> impl Iterator<Item = Result<Row<'_>, Failure>> {
        let mut lines = self.lines().filter(|(_, line)| declared_separator(line).is_none());
        let quotes_count = separator != Separator::Bar && !self.is_workbook;
        let mut unquoter = Unquoter::new(separator);
        let rows = std::iter::from_fn(move || {
            let (line, raw) = lines.next()?;
            if raw.len() > MOST_CELLS && raw.matches(separator.sign()).count() >= MOST_CELLS {
                return Some(Err(self.fault(
                    line,
                    format!("too large: a row may have at most {}", count(MOST_CELLS, "cell")),
                )));
            }
            if !quotes_count || !raw.contains('"') {
                return Some(Ok(Row { line, cells: raw.split(separator.sign()).map(tidy).collect(), raw }));
            }
            let cells = unquoter.cells(raw, lines.by_ref().map(|(_, line)| line));
            let unclosed = || {
                self.fault(line, "a quote opens here and does not close within 20 more lines")
                    .fix("close it, or remove it")
            };
            Some(cells.map(|cells| Row { line, cells, raw }).ok_or_else(unclosed))
        });
        rows.filter(|row| row.as_ref().map_or(true, |row| row.extent() > 0))
    }

    /// The first rows, to tell the file's shape by.
    pub fn sample(&self, separator: Separator) -> Vec<Row<'_>> {
        let mut cells = 0;
        let has_room = |row: &Row| {
            cells += row.cells.len();
            cells <= MOST_CELLS
        };
        self.rows(separator).take(SAMPLE).map_while(Result::ok).take_while(has_room).collect()
    }

    /// The rows from the header down. `is_header` may know it for sure; else the rows' shapes tell.
    pub fn table(
        &self,
        separator: Separator,
        is_header: fn(&Row) -> bool,
        notes: &mut Notes,
    ) -> impl Iterator<Item = Result<Row<'_>, Failure>> + use<'_> {
        let mut rows = self.rows(separator);
        let known = self.rows(separator).take(4).map_while(Result::ok).position(|row| is_header(&row));
        for title in rows.by_ref().take(known.unwrap_or_else(|| self.title_rows(separator))).flatten() {
            let text = title.filled().next().map_or("", |(_, cell)| cell);
            notes.slip("title rows", || {
                format!("{}: passed over the title {}", self.place(title.line), quoted(text))
            });
        }
        rows
    }

    /// How many rows are titles above the table: they fill at most half of its usual width.
    fn title_rows(&self, separator: Separator) -> usize {
        let sample = self.sample(separator);
        let margin =
            sample.iter().filter_map(|row| row.filled().next()).map(|(column, _)| column).min().unwrap_or(0);
        let mut widths: Vec<usize> = sample.iter().map(|row| row.extent() - margin).collect();
        widths.sort_unstable();
        let usual = widths.get(widths.len() * 3 / 4).copied().unwrap_or(0);
        let is_title = |row: &&Row| row.filled().count() * 2 <= usual && row.extent() - margin < usual;
        sample.iter().take_while(|row| is_title(row) || (usual > 1 && row.raw.starts_with("# "))).count()
    }
}

/// Excel's `sep=;` line.
fn declared_separator(line: &str) -> Option<Separator> {
    let (prefix, rest) = line.trim_start_matches('"').split_at_checked(4)?;
    let is_padding = |sign| Separator::of(sign).is_some() || matches!(sign, '"' | ' ');
    (prefix.eq_ignore_ascii_case("sep=") && rest.chars().all(is_padding))
        .then(|| Separator::of(rest.chars().next()?))?
}

/// The separators of a line, outside quotes.
fn separators(line: &str) -> impl Iterator<Item = Separator> {
    line.split('"').step_by(2).flat_map(str::chars).filter_map(Separator::of)
}

/// Reads rows that hold quotes. The CSV state machine is fed a line at a time, which keeps line
/// numbers exact and shows when a quote runs to the end of the file.
struct Unquoter {
    reader: csv_core::Reader,
    sign: char,
}

impl Unquoter {
    /// A cell of more lines than this is a stray quote that swallows its neighbours.
    const MOST_LINES: usize = 20;

    fn new(separator: Separator) -> Self {
        let sign = separator.sign();
        Self { reader: csv_core::ReaderBuilder::new().delimiter(sign as u8).build(), sign }
    }

    fn cells<'a>(
        &mut self,
        first: &str,
        more: impl Iterator<Item = &'a str>,
    ) -> Option<Vec<Cow<'static, str>>> {
        self.reader.reset();
        let (mut cells, mut cell) = (Vec::new(), Vec::new());
        let mut more = more.take(Self::MOST_LINES);
        let mut line = self.without_padding(first);
        loop {
            let (mut input, mut output) = (line.as_bytes(), vec![0; line.len()]);
            while !input.is_empty() {
                let (result, read, written) = self.reader.read_field(input, &mut output);
                input = &input[read..];
                cell.extend(&output[..written]);
                if let csv_core::ReadFieldResult::Field { record_end } = result {
                    cells
                        .push(tidy(&String::from_utf8_lossy(&std::mem::take(&mut cell))).into_owned().into());
                    if record_end {
                        return Some(cells);
                    }
                }
            }
            line = format!("{}\n", more.next()?);
        }
    }

    /// People type `a, "b"`, but CSV takes a quote as such only straight after the separator.
    fn without_padding(&self, line: &str) -> String {
        let pieces = line.split('"').enumerate().map(|(index, piece)| {
            let bare = piece.trim_end_matches(' ');
            let before_a_cell =
                index % 2 == 0 && (bare.ends_with(self.sign) || (index == 0 && bare.is_empty()));
            if before_a_cell { bare } else { piece }
        });
        pieces.collect::<Vec<_>>().join("\"") + "\n"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(text: &str) -> Vec<(usize, Vec<String>)> {
        let document = Document::new("t", text);
        let rows = document.rows(document.commonest_separator().unwrap());
        rows.map(Result::unwrap)
            .map(|row| (row.line, row.cells.iter().map(ToString::to_string).collect()))
            .collect()
    }

    #[test]
    fn quoted_cells_may_hold_separators_quotes_and_line_breaks() {
        let rows = cells("sep=,\n\na, \"b, \"\"c\"\"\"\n,,\n\"d\ne\",f\ng,5\"\n");
        let expected = [(3, ["a", "b, \"c\""]), (5, ["d e", "f"]), (7, ["g", "5\""])];
        assert_eq!(rows, expected.map(|(line, cells)| (line, cells.map(String::from).to_vec())));
    }

    #[test]
    fn a_stray_quote_is_an_error_and_swallows_nothing() {
        let document = Document::new("t", "a;b\nc;\"d\ne;f\n");
        let failure = document.rows(Separator::Semicolon).find_map(Result::err).unwrap();
        assert!(failure.to_string().starts_with("t:2: a quote opens"));
    }

    #[test]
    fn commas_inside_cells_do_not_win_the_election() {
        assert_eq!(
            Document::new("t", "Name;Hat\nLee, A;yes\nWu, B;no\n").commonest_separator(),
            Some(Separator::Semicolon)
        );
        assert_eq!(
            Document::new("t", "cat,purrs; sleeps\ndog,barks; runs\n").leading_separator(),
            Some(Separator::Comma)
        );
    }
}

//! The one reader of records. Tables of characters, word lists and clue lists are all read through it.
//!
//! The separator is the one that splits the file most evenly. A row is the header if its headings are
//! known. A column is chosen by its heading, and then by its position. If that leaves several, the user
//! is asked.

mod headings;
mod rows;
mod separator;

use std::borrow::Cow;
use std::ops::Range;

pub use headings::ColumnRole;
use headings::{Certainty, is_section_heading};
pub use rows::Row;
pub(super) use rows::Rows;
use rustc_hash::FxHashSet;
pub use separator::Separator;
use strum::{VariantArray, VariantNames};

use super::text::{is_number, name_key, tidy};
use super::{Document, mostly, nearly_all};
use crate::output::{Failure, Message, Notes, code, msg, one_of, quoted};

/// The columns are judged by this many rows.
const SAMPLE_ROWS: usize = 100;
/// The header is among this many first rows.
const HEADER_ROWS: usize = 6;
/// Columns further to the right are read, but never chosen without an option.
const JUDGED_COLUMNS: usize = 500;

/// What a reader expects of its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// It has a header, and a separator that programs write.
    Table,
    /// A person may have typed it. It may have comments and headings, and it needs no header.
    List,
}

/// Whether a list has a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum HasHeader {
    Yes,
    No,
}

/// What the user has said about the file.
#[derive(Clone, Default)]
pub struct Known<'a> {
    pub separator: Option<Separator<'a>>,
    /// The columns that options name. A row that has such a heading is the header.
    pub columns: Vec<&'a str>,
    pub header: Option<HasHeader>,
}

pub struct Records<'a> {
    pub document: &'a Document,
    pub separator: Separator<'a>,
    pub header: Option<Row<'a>>,
    /// The first rows below the header, without comments and headings.
    pub sample: Vec<Row<'a>>,
    /// The number of columns. A row with more cells has the separator inside a text.
    pub width: usize,
    form: Form,
    certainty: Certainty,
    /// Whether tabs only align two columns, so that an empty cell is no column.
    is_aligned: bool,
    is_separator_named: bool,
    rows: Rows<'a>,
}

impl<'a> Records<'a> {
    /// `document` has been through [`Document::as_list`].
    pub fn new(document: &'a Document, form: Form, known: &Known<'a>) -> Self {
        let separator = known.separator.filter(|_| !document.has_cells());
        let is_separator_named = separator.is_some();
        let separator = separator.unwrap_or_else(|| Separator::of(document, form));
        let mut rows = Rows::new(document, separator);
        let pads = |&padding: &char| {
            let lines: Vec<_> = document.lines().take(SAMPLE_ROWS).collect();
            !separator.symbol().contains(padding) && mostly(lines, |(_, line)| line.ends_with(padding))
        };
        rows.padding = [';', ','].into_iter().find(pads);
        let (header, sample, certainty) = (None, Vec::new(), Certainty::Certain);
        let mut records = Self {
            document,
            separator,
            header,
            sample,
            width: 0,
            form,
            certainty,
            is_aligned: false,
            is_separator_named,
            rows,
        };
        records.take_sample();
        records.find_header(known);
        records.measure_width();
        records
    }

    fn take_sample(&mut self) {
        let mut cells = 0;
        let has_room = |row: &Row| {
            let had_room = cells <= rows::MAX_CELLS;
            cells += row.cells.len();
            had_room
        };
        let entries = self.rows.clone().map_while(Result::ok).filter(|row| !self.is_comment_or_heading(row));
        self.sample = entries.take(SAMPLE_ROWS).take_while(has_room).map(Row::tidied).collect();
    }

    fn find_header(&mut self, known: &Known) {
        let rows = &self.sample;
        let is_named = |row: &Row| known.columns.iter().any(|name| column_headed(row, name).is_some());
        let judge = |index: usize| match rows.get(index)? {
            row if is_named(row) || self.document.has_field_names() => Some((index, Certainty::Certain)),
            row => Some((index, headings::as_header(row, &rows[index + 1..])?)),
        };
        // Titles stand above the header, and are narrower than it.
        let is_below_titles =
            |&index: &usize| rows[..index].iter().all(|title| title.extent() < rows[index].extent());
        let is_wide = |&index: &usize| rows[index].extent() > 1 || !self.has_several_cells();
        let mut candidates = (0..rows.len().min(HEADER_ROWS)).filter(is_below_titles).filter(is_wide);
        let header = match self.form {
            Form::List if known.header == Some(HasHeader::No) => None,
            Form::List if known.header == Some(HasHeader::Yes) => Some((self.titles(), Certainty::Certain)),
            Form::List => candidates.filter_map(judge).find(|&(index, certainty)| {
                certainty == Certainty::Certain
                    || rows[..index].iter().all(|title| title.filled().count() == 1)
            }),
            Form::Table => {
                let has_names = |&index: &usize| headings::has_names(&rows[index]);
                Some((candidates.find(has_names).unwrap_or(self.titles()), Certainty::Certain))
            }
        };
        if let Some((index, certainty)) = header {
            (self.header, self.certainty) = (self.sample.get(index).cloned(), certainty);
            self.sample.drain(..self.sample.len().min(index + 1));
        }
        let (header, has_several_cells) = (self.header.as_ref(), self.has_several_cells());
        let is_record = |row: &Row| {
            (row.cells.len() > 1 || !has_several_cells)
                && header.is_none_or(|header| header.cells != row.cells)
        };
        self.sample.retain(is_record);
    }

    /// Whether at least half of the rows have several cells. A row of one cell is then no record.
    fn has_several_cells(&self) -> bool {
        self.sample.iter().filter(|row| row.filled().count() > 1).count() * 2 >= self.sample.len()
    }

    /// How many rows are titles above a table. A title fills at most half of the usual width.
    fn titles(&self) -> usize {
        let starts = self.sample.iter().filter_map(|row| row.filled().next()).map(|(column, _)| column);
        let margin = starts.min().unwrap_or(0);
        let mut widths: Vec<usize> =
            self.sample.iter().map(|row| row.extent().saturating_sub(margin)).collect();
        widths.sort_unstable();
        let usual = widths.get(widths.len() * 3 / 4).copied().unwrap_or(0);
        let is_title = |row: &&Row| row.filled().count() * 2 <= usual && row.extent() < usual + margin;
        self.sample.iter().take_while(|row| is_title(row) || row.raw.starts_with("# ")).count()
    }

    /// Without a header, a third cell is a column only if nearly every row has one, and its separator
    /// is not written as punctuation.
    fn measure_width(&mut self) {
        let (rows, separator) = (&self.sample, self.separator);
        let widest = rows.iter().map(Row::extent).max().unwrap_or(0);
        let is_even = |usual: &Row| nearly_all(rows, |row| row.cells.len() == usual.cells.len());
        let usual = rows.iter().find(|row| is_even(row));
        let has_punctuation = |row: &Row| {
            let mut is_spaced = separator.split(row.raw).skip(1).map(|cell| cell.starts_with(' '));
            !row.raw.contains('"') && is_spaced.next() == Some(false) && is_spaced.next() == Some(true)
        };
        self.is_aligned = separator == Separator::Tab
            && !self.document.has_cells()
            && rows.iter().any(|row| row.filled().count() == 2 && row.extent() < widest)
            && self.header.iter().chain(rows).all(|row| row.filled().count() <= 2);
        self.width = match (&self.header, usual) {
            _ if self.is_aligned => 2,
            (header, _) if separator == Separator::Tab => widest.max(header.as_ref().map_or(0, Row::extent)),
            (Some(header), _) => header.extent(),
            (None, Some(usual)) if !mostly(rows, has_punctuation) => widest.min(usual.cells.len()),
            (None, _) => {
                let has_no_text = |&column: &usize| !mostly(rows, |row| has_letters(row.cell(column)));
                widest.min(2 + (0..widest.min(JUDGED_COLUMNS)).take_while(has_no_text).count())
            }
        };
        if self.is_aligned {
            self.header.iter_mut().chain(&mut self.sample).for_each(drop_empty_cells);
        }
    }

    /// In a list: a comment, or a heading such as `Animals:` and `Lesson 2`.
    fn is_comment_or_heading(&self, row: &Row) -> bool {
        // A `#` that has a cell of its own is the heading of the row numbers.
        let is_comment = row.raw.starts_with("//") || row.raw.starts_with('#') && row.cell(0) != "#";
        let may_be_heading = || !Separator::OF_TABLES.contains(&self.separator) || row.filled().count() == 1;
        let is_heading =
            || row.extent() == 1 && row.raw.trim_end().ends_with(':') || is_section_heading(row.raw);
        self.form == Form::List && (is_comment || may_be_heading() && is_heading())
    }

    /// Calls `visit` for each row below the header. Every other line gets a warning.
    pub fn read(
        &self,
        notes: &mut Notes,
        mut visit: impl FnMut(Row<'a>, &mut Notes) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        for row in self.rows.clone() {
            let mut row = row?;
            if self.is_aligned {
                drop_empty_cells(&mut row);
            }
            let line = || quoted(tidy(row.raw).trim_end_matches([';', ',']));
            let warning = match &self.header {
                Some(header) if row.line == header.line && self.certainty == Certainty::Certain => continue,
                Some(header) if row.line == header.line => msg!("input-header-skipped", line = line()),
                _ if self.is_comment_or_heading(&row) => msg!("input-heading-skipped", line = line()),
                Some(header) if row.line < header.line => msg!("input-title-skipped", title = line()),
                Some(header) if row.cells == header.cells => msg!("input-heading-skipped", line = line()),
                _ if !self.is_separator_named && self.separator.may_cut_a_term(&row) => {
                    msg!("input-unclear-space", line = line())
                }
                _ => {
                    visit(row, notes)?;
                    continue;
                }
            };
            notes.warn_at(self.document.place(row.line), warning);
        }
        Ok(())
    }

    /// Tells the user the separator, unless it is the one that this kind of file usually has.
    pub fn note_separator(&self, usual: Separator, notes: &mut Notes) {
        if !self.document.has_cells() && ![usual, Separator::Nothing].contains(&self.separator) {
            notes.found("separator", self.separator.name(), self.separator.announcement());
        }
    }

    /// Several cells of a row as one text, with the separators between them.
    pub fn text_of(&self, row: &Row<'a>, columns: Range<usize>) -> Cow<'a, str> {
        let separator = self.separator;
        // Only a quoted cell can contain the separator. The line then does not show where the cells are.
        if row.cells.iter().any(|cell| separator.split_once(cell).is_some()) {
            return row.cells[columns].join(&format!("{} ", separator.symbol())).into();
        }
        let from = |column| {
            (0..column).try_fold(row.raw, |rest, _| Some(separator.split_once(rest)?.1)).unwrap_or_default()
        };
        let (text, last) = (from(columns.start), from(columns.end - 1));
        let after = separator.split_once(last).map_or(0, |(cell, _)| last.len() - cell.len());
        text[..text.len() - after].trim().into()
    }

    pub fn heading(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |header| header.cell(column))
    }

    pub fn role(&self, column: usize) -> Option<ColumnRole> {
        ColumnRole::mentioned_in(self.heading(column))
    }

    pub fn columns(&self) -> Range<usize> {
        0..self.width.min(JUDGED_COLUMNS)
    }

    /// The columns whose heading has the role. Those that only mention it, as `word type` does, come last.
    pub fn headed(&self, role: ColumnRole) -> impl Iterator<Item = usize> {
        let mut columns: Vec<usize> =
            self.columns().filter(|&column| self.role(column) == Some(role)).collect();
        columns.sort_by_key(|&column| ColumnRole::of(self.heading(column)).is_none());
        columns.into_iter()
    }

    /// The cells of a column in the sample.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.sample.iter().map(move |row| row.cell(column))
    }

    /// How many different values the column has in the sample.
    pub fn distinct(&self, column: usize) -> usize {
        self.cells(column).collect::<FxHashSet<_>>().len()
    }

    /// Whether most of the column's filled cells have letters.
    pub fn is_text(&self, column: usize) -> bool {
        mostly(self.cells(column).filter(|cell| !cell.is_empty()), has_letters)
    }

    /// The column that has the heading `wanted`, or that number. `option` is the option that named it.
    pub fn column_named(&self, option: &str, wanted: &str) -> Result<usize, Failure> {
        let widest = self.sample.iter().map(Row::extent).fold(self.width, usize::max);
        let by_number = wanted.parse::<usize>().ok().filter(|number| (1..=widest).contains(number));
        let column =
            by_number.map(|number| number - 1).or_else(|| column_headed(self.header.as_ref()?, wanted));
        column.ok_or_else(|| {
            let cause = Failure::new(msg!("input-error-no-column", column = quoted(wanted)));
            let choices = self.choices(option, &self.columns().collect::<Vec<_>>());
            cause.about(&self.document.name).fix(msg!("input-error-no-column-fix", choices = choices))
        })
    }

    /// The options that choose one of these columns, each with its cell in one row.
    pub fn choices(&self, option: &str, columns: &[usize]) -> Message {
        const MAX_SHOWN: usize = 8;
        let is_full = |row: &&Row| columns.iter().all(|&column| !row.cell(column).is_empty());
        let row = self.header.iter().chain(&self.sample).find(is_full).or(self.sample.first());
        one_of(columns.iter().take(MAX_SHOWN).map(|&column| {
            let cell = quoted(row.map_or("", |row| row.cell(column)));
            msg!("input-error-column-choice", option = code(format!("{option}={}", column + 1)), cell = cell)
        }))
    }
}

/// A small number is the number of a column, and never a heading.
fn column_headed(row: &Row, heading: &str) -> Option<usize> {
    let is_column_number = heading.parse::<usize>().is_ok_and(|number| number <= row.cells.len());
    let key = name_key(heading);
    row.filled().find(|(_, cell)| !is_column_number && name_key(cell) == key).map(|(column, _)| column)
}

fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !is_number(cell)
}

fn drop_empty_cells(row: &mut Row) {
    row.cells.retain(|cell| !cell.is_empty());
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The line of the header, and the number of columns.
    fn shape(text: &str) -> (Option<usize>, usize) {
        let document = Document::new("t", text);
        let records = Records::new(&document, Form::List, &Known::default());
        (records.header.as_ref().map(|header| header.line), records.width)
    }

    #[test]
    fn a_list_has_a_header_only_if_its_headings_show_it() {
        for (text, header) in [
            ("word,clue\ncat,Purrs\n", Some(1)),
            ("Pets\n# easy\nEnglish;Deutsch\ncat;Katze\n", Some(3)),
            ("Tier;Beine\nKatze;4\nHuhn;2\n", Some(1)),
            (",city\n0,Oslo\n1,Rome\n", Some(1)),
            ("mot\nchat\ntigre\n", Some(1)),
            ("cat;Katze\nEnglish;Englisch\n", None),
            ("ANSWER|What follows a question\ncat|Purrs\n", None),
            ("cat|animal\nrose|plant\n", None),
            ("casa de campo;maison de campagne\ngato;chat\n", None),
            ("Frage;question\nHaus;house\n", None),
            ("name,12\ncat,3\n", None),
            ("de\nla\nque\n", None),
        ] {
            assert_eq!(shape(text).0, header, "{text}");
        }
    }

    #[test]
    fn the_user_can_say_whether_there_is_a_header() {
        for (text, header, line) in
            [("Pets\nKlein;Gross\ncat;lion\n", HasHeader::Yes, Some(2)), ("word;Wort\n", HasHeader::No, None)]
        {
            let document = Document::new("t", text);
            let records =
                Records::new(&document, Form::List, &Known { header: Some(header), ..Known::default() });
            assert_eq!(records.header.map(|header| header.line), line);
        }
    }

    #[test]
    fn a_separator_inside_a_text_starts_no_column() {
        for (text, width) in [
            ("cat;pet;noun\ndog;barks;noun\n", 3),
            ("cat,purrs, sleeps\ndog,barks, runs\n", 2),
            ("1;cat;purrs;sleeps\n2;dog;barks\n", 3),
            ("a\t\tu\nbbbb\tv\ncccc\tw\ndddd\tx\neeee\ty\nffff\tz\n", 2),
            ("cat\t\tpurrs\nelephant\ttrumpets\n", 2),
        ] {
            assert_eq!(shape(text).1, width, "{text}");
        }
    }

    #[test]
    fn a_column_is_named_by_its_heading_or_its_number() {
        let document = Document::new("t", "2;Città;2024\n1;San Remo;a\n");
        let records = Records::new(&document, Form::Table, &Known::default());
        let column = |wanted| records.column_named("name", wanted).map_err(|failure| failure.to_string());
        assert_eq!(["citta", "2", "2024"].map(column), [Ok(1), Ok(1), Ok(2)]);
        assert!(column("4").unwrap_err().contains("`name=2` for \"Città\""));
    }
}

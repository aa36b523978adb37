//! Where the word and the clue stand in the rows of a list.

use super::columns::Columns;
use super::header::Header;
use super::{Overrides, entry, pairs};
use crate::command::{Argument, quote};
use crate::input::{ColumnRole, Row, Separator, TextTable, mostly, nearly_all};
use crate::output::{Failure, Message, Notes, code, msg, one_of, quoted};

/// One line of the list, cut into its two parts.
pub struct ListLine<'a> {
    pub line: usize,
    pub word: &'a str,
    pub clue: &'a str,
    pub raw: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The word, and then the clue, which may contain the separator.
    WordFirst,
    /// The clue, which may contain the separator, and then the word.
    ClueFirst,
    /// Two of several columns, counted from 0.
    Columns { word: usize, clue: usize },
}

pub struct Layout<'a> {
    pub table: &'a TextTable<'a>,
    pub header: Option<Header<'a>>,
    pub shape: Shape,
    /// The first rows below the header that have more than one cell.
    pub body: Vec<Row<'a>>,
    splitter: pairs::Splitter<'a>,
    /// Whether the words have a bare number before them, as in `1 cat`.
    is_numbered: bool,
    /// The character with which a spreadsheet has padded the lines of a list with another separator.
    padding: Option<char>,
}

impl<'a> Layout<'a> {
    pub fn of(table: &'a TextTable<'a>, overrides: &Overrides) -> Result<Self, Failure> {
        const ROWS_JUDGED: usize = 60;
        let rows: Vec<&Row> =
            table.sample().iter().filter(|row| !is_comment(row.raw, table.separator())).collect();
        let header = Header::find(table, &rows, overrides);
        let is_entry = |row: &&Row| {
            header.as_ref().is_none_or(|header| row.line > header.line) && row.filled().count() > 1
        };
        let body: Vec<Row> = rows.iter().copied().filter(is_entry).take(ROWS_JUDGED).cloned().collect();
        let is_numbered = body.len() > 1
            && nearly_all(&body, |row| {
                row.filled().next().is_some_and(|(_, cell)| after_number(cell).is_some())
            });
        let padding = [';', ',']
            .into_iter()
            .find(|&padding| body.len() > 1 && nearly_all(&body, |row| row.raw.ends_with(padding)));
        let splitter = pairs::Splitter::new(table.separator(), &body);
        let mut layout =
            Self { table, header, shape: Shape::WordFirst, body, splitter, is_numbered, padding };
        layout.shape = layout.choose_shape(overrides)?;
        Ok(layout)
    }

    fn choose_shape(&self, overrides: &Overrides) -> Result<Shape, Failure> {
        let [word, clue] = [("word", &overrides.word), ("clue", &overrides.clue)]
            .map(|(name, wanted)| wanted.as_ref().map(|wanted| self.find_column(name, wanted)).transpose());
        let (word, clue) = (word?, clue?);
        if let Some(wanted) = overrides.clue.as_ref().filter(|_| word == clue) {
            return Err(wanted.blame(
                Failure::new(msg!("cross-list-same-column")).fix(msg!("cross-list-same-column-fix")),
            ));
        }
        let chosen = || {
            let columns = Columns::new(&self.body, self.header.as_ref());
            let word = word.or_else(|| columns.word(clue))?;
            // A column of numbers or labels is the clue only if there is no other.
            let any_other =
                || self.body.first()?.filled().map(|(column, _)| column).find(|&column| column > word);
            let is_given = overrides.word.is_some() || self.header.is_some();
            Some((word, clue.or_else(|| columns.clue(word)).or_else(|| any_other().filter(|_| is_given))?))
        };
        let is_wide = clue.is_some() || word.is_some_and(|word| word > 1) || self.has_columns();
        let is_named = word.is_some()
            || self.header.as_ref().is_some_and(|header| {
                [ColumnRole::Word, ColumnRole::Clue].iter().any(|&role| header.column(role).is_some())
            });
        Ok(match (is_wide || is_named).then(chosen).flatten() {
            Some((word, clue)) if is_wide => Shape::Columns { word, clue },
            Some((word, clue)) if clue < word => Shape::ClueFirst,
            Some(_) => Shape::WordFirst,
            None if word == Some(1) || pairs::clues_come_first(&self.body) => Shape::ClueFirst,
            None => Shape::WordFirst,
        })
    }

    /// Whether a second separator in a row starts a third column, and is not part of the clue.
    fn has_columns(&self) -> bool {
        let (separator, rows) = (self.table.separator(), &self.body);
        let is_wide = |row: &Row| pairs::without_row_number(row).count() > 2;
        let is_usual = |row: &Row| row.cells.len() == rows[rows.len() / 2].cells.len();
        let has_no_spaces = |row: &Row| {
            let outside_quotes: String = row.raw.split('"').step_by(2).collect();
            !separator.split(&outside_quotes).skip(2).any(|cell| cell.starts_with(' '))
        };
        match separator {
            _ if self.header.as_ref().is_some_and(|header| is_wide(header.row)) => true,
            _ if !rows.iter().any(is_wide) => false,
            // Tabs that only align two columns leave the second in different places.
            Separator::Tab => {
                self.table.document().has_cells()
                    || nearly_all(rows, is_usual)
                    || mostly(rows, is_wide)
                    || nearly_all(rows, |row| !row.cell(1).is_empty())
            }
            Separator::Bar if rows.iter().all(|row| row.raw.starts_with('|')) => true,
            Separator::Bar => rows.len() > 1 && rows.iter().all(|row| is_usual(row) && has_no_spaces(row)),
            Separator::Semicolon | Separator::Comma | Separator::Colon | Separator::Text(_) => {
                nearly_all(rows, is_usual) && mostly(rows.iter().filter(|row| is_wide(row)), has_no_spaces)
            }
            Separator::Spaces => rows.len() > 2 && nearly_all(rows, |row| is_usual(row) && is_wide(row)),
            _ => false,
        }
    }

    /// The column that `name=wanted` stands for.
    fn find_column(&self, name: &str, wanted: &Argument) -> Result<usize, Failure> {
        let widest = self.body.iter().max_by_key(|row| row.extent());
        let header = self.header.as_ref().map(|header| header.row);
        let found = header.into_iter().chain(widest).find_map(|row| row.find_column(&wanted.text));
        found.map(|choice| choice.index()).ok_or_else(|| {
            let cause = Failure::new(msg!("cross-list-no-such-column", column = quoted(&wanted.text)));
            // The first row may be a header with headings that are not known.
            let fix = match header.or(self.body.first()) {
                Some(header) => {
                    let choices = header
                        .filled()
                        .take(8)
                        .map(|(_, heading)| code(format!("{name}={}", quote(heading))));
                    msg!("cross-list-choose-column-fix", choices = one_of(choices), count = header.extent())
                }
                None => msg!("cross-list-no-clues-fix"),
            };
            wanted.blame(cause.about(&self.table.document().name).fix(fix))
        })
    }

    /// Tells the user which columns are read, unless they are simply the first and the second.
    pub fn announce(&self, notes: &mut Notes) {
        let filled: Vec<usize> =
            self.header.iter().flat_map(|header| header.row.filled()).map(|(column, _)| column).collect();
        let (word, clue) = match (self.shape, &filled[..]) {
            (Shape::Columns { word, clue }, _) => (word, clue),
            (Shape::WordFirst, &[word, clue]) | (Shape::ClueFirst, &[clue, word]) => (word, clue),
            (Shape::ClueFirst, _) => (1, 0),
            (Shape::WordFirst, _) => {
                if pairs::clues_may_come_first(&self.body) {
                    notes.warn_at(&self.table.document().name, msg!("cross-list-clues-may-come-first"));
                }
                return;
            }
        };
        notes.found("word_column", word + 1, msg!("cross-list-word-column", column = self.column_name(word)));
        notes.found("clue_column", clue + 1, msg!("cross-list-clue-column", column = self.column_name(clue)));
    }

    fn column_name(&self, column: usize) -> Message {
        match self.header.as_ref().map(|header| header.row.cell(column)).filter(|heading| !heading.is_empty())
        {
            Some(heading) => msg!("cross-list-headed-column", number = column + 1, heading = quoted(heading)),
            None => msg!("cross-list-column", number = column + 1),
        }
    }

    /// Calls `visit` for every line of the file, including its header and its titles.
    pub fn for_each_entry(&self, mut visit: impl FnMut(ListLine)) -> Result<(), Failure> {
        let starts_with_word = |row: &Row| row.cell(0).contains(char::is_alphabetic);
        // The longest lists have this form, and it is faster to read without making rows.
        if (self.table.separator(), self.shape) == (Separator::Bar, Shape::WordFirst)
            && mostly(&self.body, starts_with_word)
        {
            for (line, raw) in self.table.lines() {
                let (word, clue) = pairs::split_at_bar(self.without_padding(raw));
                visit(ListLine { line, word, clue: clue.trim_start(), raw });
            }
            return Ok(());
        }
        for row in self.table.rows() {
            let row = row?;
            self.check_width(&row)?;
            self.visit_row(&row, &mut visit);
        }
        Ok(())
    }

    pub fn visit_row(&self, row: &Row, visit: impl FnOnce(ListLine)) {
        let (word, clue) = match self.shape {
            Shape::Columns { word, clue } if row.filled().count() > 1 => {
                (row.cell(word), row.cell(clue).into())
            }
            Shape::ClueFirst => self.splitter.clue_first(row),
            Shape::WordFirst | Shape::Columns { .. } => self.splitter.word_first(row),
        };
        visit(ListLine { line: row.line, word, clue: self.without_padding(&clue).trim(), raw: row.raw });
    }

    /// In a row that is too wide, a clue was probably cut at a separator of its own.
    fn check_width(&self, row: &Row) -> Result<(), Failure> {
        let document = self.table.document();
        let is_too_wide = |header: &Header| row.line > header.line && row.extent() > header.row.cells.len();
        let has_columns = matches!(self.shape, Shape::Columns { .. });
        if has_columns
            && self.header.as_ref().is_some_and(is_too_wide)
            && self.table.separator() != Separator::Tab
            && !is_comment(row.raw, self.table.separator())
        {
            return Err(document
                .failure(row.line, msg!("cross-list-row-too-wide"))
                .fix(msg!("cross-list-row-too-wide-fix")));
        }
        Ok(())
    }

    fn without_padding<'t>(&self, text: &'t str) -> &'t str {
        self.padding.map_or(text, |padding| text.trim_end_matches(padding))
    }

    pub fn without_number<'t>(&self, word: &'t str) -> &'t str {
        self.is_numbered.then(|| after_number(word)).flatten().unwrap_or(word)
    }

    /// Whether the line is a comment, or a heading between the entries.
    pub fn is_heading(&self, &ListLine { raw, clue, .. }: &ListLine) -> bool {
        let separator = self.table.separator();
        let is_typed = !Separator::OF_TABLES.contains(&separator);
        let is_title = || separator == Separator::Space && pairs::is_title_among(raw, &self.body);
        let ends_with_colon =
            || raw.trim_end().ends_with(':') && (clue.is_empty() || raw.split_whitespace().count() <= 4);
        is_comment(raw, separator)
            || ((is_typed || clue.is_empty())
                && (entry::is_lesson_heading(raw) || ends_with_colon() || is_title()))
    }
}

/// A `#` that is followed by the separator is not a comment, but the heading of the row numbers.
fn is_comment(line: &str, separator: Separator) -> bool {
    line.starts_with("//")
        || line
            .strip_prefix('#')
            .is_some_and(|rest| !rest.starts_with(separator.symbol()) || separator == Separator::Space)
}

fn after_number(word: &str) -> Option<&str> {
    let rest = word.trim_start_matches(|digit: char| digit.is_ascii_digit());
    rest.strip_prefix(' ').filter(|_| rest.len() < word.len())
}

//! Writes rows as a CSV file or as an Excel workbook.

use std::path::Path;

use rust_xlsxwriter::{Workbook, XlsxError};

use super::{Failure, Locale, msg};

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Empty,
    Text(String),
    Number(f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Csv,
    Xlsx,
}

impl Format {
    /// The format that a file's extension names.
    pub fn of(file_name: &str) -> Option<Self> {
        match Path::new(file_name).extension()?.to_ascii_lowercase().to_str()? {
            "csv" => Some(Self::Csv),
            "xlsx" => Some(Self::Xlsx),
            _ => None,
        }
    }

    /// The content of a file with these rows. The first row holds the headings.
    pub fn write(
        self,
        rows: impl IntoIterator<Item = Vec<Cell>>,
        locale: Locale,
    ) -> Result<Vec<u8>, Failure> {
        match self {
            Self::Csv => csv(rows, &locale.plain(&msg!("common-decimal-mark"))).map_err(Failure::technical),
            Self::Xlsx => xlsx(rows).map_err(Failure::technical),
        }
    }
}

/// Where the decimal mark is a comma, spreadsheets expect a semicolon between the cells.
fn csv(rows: impl IntoIterator<Item = Vec<Cell>>, decimal_mark: &str) -> csv::Result<Vec<u8>> {
    // The byte-order mark tells Excel that the file is in UTF-8.
    let mut bytes = Vec::from("\u{feff}");
    let mut writer = csv::WriterBuilder::new()
        .delimiter(if decimal_mark == "," { b';' } else { b',' })
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .flexible(true)
        .from_writer(&mut bytes);
    for row in rows {
        writer.write_record(row.into_iter().map(|cell| match cell {
            Cell::Empty => String::new(),
            Cell::Text(text) => not_a_formula(on_one_line(&text)),
            Cell::Number(number) => number.to_string().replace('.', decimal_mark),
        }))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(bytes)
}

fn xlsx(rows: impl IntoIterator<Item = Vec<Cell>>) -> Result<Vec<u8>, XlsxError> {
    const MAX_COLUMN_PIXELS: u32 = 300;
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.set_row_format(0, &rust_xlsxwriter::Format::new().set_bold().set_text_wrap())?;
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..=u16::MAX).zip(cells) {
            match cell {
                Cell::Empty => continue,
                // A workbook stores the type of each cell, so text is never run as a formula.
                Cell::Text(text) => sheet.write_string(row, column, on_one_line(&text))?,
                Cell::Number(number) => sheet.write_number(row, column, number)?,
            };
        }
    }
    sheet.set_freeze_panes(1, 1)?.set_autofit_max_width(MAX_COLUMN_PIXELS).autofit();
    workbook.save_to_buffer()
}

/// Replaces control characters by spaces, and cuts a text that is too long for a cell.
fn on_one_line(text: &str) -> String {
    const MAX_CHARACTERS: usize = 16_000;
    let printable = |character: char| if character.is_control() { ' ' } else { character };
    text.chars().take(MAX_CHARACTERS).map(printable).collect()
}

/// A leading apostrophe keeps a spreadsheet from running a cell as a formula.
fn not_a_formula(text: String) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<usize> for Cell {
    fn from(number: usize) -> Self {
        Self::Number(number as f64)
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

#[cfg(test)]
mod tests {
    use calamine::{Data, Reader, Xlsx};

    use super::*;

    fn rows() -> [Vec<Cell>; 1] {
        [vec!["=1+1".into(), "é,\x07".into(), Cell::Empty, Cell::Number(-2.5), 3.into()]]
    }

    #[test]
    fn csv_keeps_a_formula_as_text_and_follows_the_decimal_mark() {
        let written = |mark| String::from_utf8(csv(rows(), mark).unwrap()).unwrap();
        assert_eq!(written("."), "\u{feff}\"'=1+1\",\"é, \",\"\",-2.5,3\r\n");
        assert_eq!(written(","), "\u{feff}\"'=1+1\";\"é, \";\"\";\"-2,5\";3\r\n");
    }

    #[test]
    fn a_workbook_keeps_the_type_of_each_cell() {
        let mut workbook = Xlsx::new(std::io::Cursor::new(xlsx(rows()).unwrap())).unwrap();
        let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();
        let text = |text: &str| Data::String(text.to_owned());
        assert_eq!(sheet[0], [text("=1+1"), text("é, "), Data::Empty, Data::Float(-2.5), Data::Float(3.0)]);
    }
}

//! One row of a table, and how a line with quotes becomes one.

use std::borrow::Cow;

use csv_core::ReadFieldResult;

use crate::input::text::tidy;

#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub line: usize,
    /// The cells without their quotes, and tidied.
    pub cells: Vec<Cow<'a, str>>,
    /// The row's first line, as it stands in the file.
    pub raw: &'a str,
}

impl Row<'_> {
    /// A cell past the end of the row is empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    /// The cells that are not empty, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        self.cells.iter().map(AsRef::as_ref).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// The number of cells, without the empty ones at the end.
    pub fn extent(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |column| column + 1)
    }
}

/// Reads rows that have quotes. The CSV parser gets one line at a time, which keeps the line
/// numbers exact and shows when a quote is never closed.
pub struct QuotedRows {
    /// Made for the first row with quotes, because making it takes as long as reading a small table.
    reader: Option<csv_core::Reader>,
    delimiter: u8,
}

impl QuotedRows {
    /// A quote that stays open for more lines than this is taken as a mistake.
    pub const MAX_LINES: usize = 20;

    pub fn new(delimiter: u8) -> Self {
        Self { reader: None, delimiter }
    }

    /// The cells of the row that starts with the line `first`, or `None` if a quote stays open.
    pub fn cells<'a>(
        &mut self,
        first: &str,
        more: impl Iterator<Item = &'a str>,
    ) -> Option<Vec<Cow<'static, str>>> {
        let (mut cells, mut cell) = (Vec::new(), Vec::new());
        let mut more = more.take(Self::MAX_LINES);
        let mut line = self.without_padding(first);
        let reader = self
            .reader
            .get_or_insert_with(|| csv_core::ReaderBuilder::new().delimiter(self.delimiter).build());
        reader.reset();
        loop {
            let (mut input, mut output) = (line.as_bytes(), vec![0; line.len()]);
            while !input.is_empty() {
                let (result, read, written) = reader.read_field(input, &mut output);
                input = &input[read..];
                cell.extend(&output[..written]);
                if let ReadFieldResult::Field { record_end } = result {
                    cells.push(tidy(&String::from_utf8_lossy(&cell)).into_owned().into());
                    cell.clear();
                    if record_end {
                        return Some(cells);
                    }
                }
            }
            line = format!("{}\n", more.next()?);
        }
    }

    /// Removes the spaces before a quoted cell. People type `a, "b"`, but in CSV a quote only opens
    /// a cell directly after the delimiter.
    fn without_padding(&self, line: &str) -> String {
        let pieces = line.split('"').enumerate().map(|(index, piece)| {
            let trimmed = piece.trim_end_matches(' ');
            let is_before_a_cell = index % 2 == 0
                && (trimmed.ends_with(char::from(self.delimiter)) || (index == 0 && trimmed.is_empty()));
            if is_before_a_cell { trimmed } else { piece }
        });
        pieces.collect::<Vec<_>>().join("\"") + "\n"
    }
}

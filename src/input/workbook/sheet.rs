//! One sheet of a workbook, collected cell by cell.

use std::collections::{BTreeMap, BTreeSet};

use crate::input::limits::WORKBOOK;
use crate::input::text::tidy;
use crate::output::{Failure, msg};

/// Counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub row: u32,
    pub column: u32,
}

impl Position {
    /// As a spreadsheet writes it: `B3`.
    pub fn name(self) -> String {
        let column = rust_xlsxwriter::utility::column_number_to_name(
            u16::try_from(self.column).unwrap_or(u16::MAX - 1),
        );
        format!("{column}{}", u64::from(self.row) + 1)
    }
}

/// Cells that are merged into one. Only the first has a value in the file.
pub struct MergedCells {
    pub first: Position,
    pub last: Position,
}

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    pub merged: Vec<MergedCells>,
    pub formulas_without_value: Vec<Position>,
    /// Only the rows that have cells are kept, because one cell may be a million rows from the next.
    rows: BTreeMap<u32, RowText>,
    used_columns: BTreeSet<u32>,
    /// The bytes written so far. They count against the size limit of a workbook.
    size: usize,
}

/// A row as tab-separated text.
#[derive(Default)]
struct RowText {
    text: String,
    last_column: u32,
    cells: usize,
}

impl Sheet {
    pub fn new(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.formulas_without_value.is_empty()
    }

    /// The cells of each row must be added from left to right.
    pub fn add(&mut self, Position { row, column }: Position, text: &str) -> Result<(), Failure> {
        let text = tidy(text);
        if text.is_empty() {
            return Ok(());
        }
        let is_new_row = !self.rows.contains_key(&row);
        let line = self.rows.entry(row).or_default();
        if !is_new_row && column <= line.last_column {
            return Err(Failure::new(msg!("input-error-cells-out-of-order"))
                .fix(msg!("input-error-damaged-workbook-fix")));
        }
        let tabs = (column - line.last_column) as usize;
        self.size = self
            .size
            .saturating_add(tabs)
            .saturating_add(text.len() + usize::from(is_new_row) * size_of::<RowText>());
        WORKBOOK.check(self.size)?;
        line.text.extend(std::iter::repeat_n('\t', tabs));
        line.text += &text;
        (line.last_column, line.cells) = (column, line.cells + 1);
        self.used_columns.insert(column);
        Ok(())
    }

    /// Line `n` of the text is row `n` of the sheet.
    pub fn into_text(mut self) -> Result<String, Failure> {
        for merged in std::mem::take(&mut self.merged) {
            self.fill(&merged)?;
        }
        WORKBOOK.check(self.rows.last_key_value().map_or(0, |(&row, _)| row as usize))?;
        let (mut text, mut previous) = (String::new(), 0);
        for (row, line) in self.rows {
            text.extend(std::iter::repeat_n('\n', (row - previous) as usize));
            text += &line.text;
            previous = row;
        }
        Ok(text)
    }

    /// Copies the first cell's value to the other merged cells. Rows and columns that have no other
    /// cells are left alone: there the merge is only layout, such as a title across the table.
    fn fill(&mut self, &MergedCells { first, last }: &MergedCells) -> Result<(), Failure> {
        let Some(top) =
            self.rows.get(&first.row).filter(|_| first.row <= last.row && first.column <= last.column)
        else {
            return Ok(());
        };
        let value = top.text.split('\t').nth(first.column as usize).unwrap_or_default().to_owned();
        // One character, such as a wall of a map, is not a title.
        let is_title = top.cells == 1 && first.row == last.row && value.chars().count() > 1;
        self.size += top.text.len();
        if value.is_empty() || is_title {
            return WORKBOOK.check(self.size);
        }
        for (_, line) in self.rows.range_mut(first.row..=last.row) {
            let mut cells: Vec<&str> = line.text.split('\t').collect();
            for column in self.used_columns.range(first.column..=last.column).map(|&column| column as usize) {
                self.size += value.len() + column.saturating_sub(cells.len());
                WORKBOOK.check(self.size)?;
                cells.resize(cells.len().max(column + 1), "");
                cells[column] = &value;
            }
            self.size += line.text.len();
            line.text = cells.join("\t");
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `merged` holds the first row, first column, last row and last column.
    fn filled(text: &str, merged: [u32; 4]) -> String {
        let mut sheet = Sheet::default();
        for (row, line) in (0..).zip(text.lines()) {
            (0..)
                .zip(line.split('|'))
                .for_each(|(column, cell)| sheet.add(Position { row, column }, cell).unwrap());
        }
        let [first, last] = [0, 2].map(|index| Position { row: merged[index], column: merged[index + 1] });
        sheet.merged.push(MergedCells { first, last });
        sheet.into_text().unwrap().replace('\t', "|")
    }

    #[test]
    fn a_merge_that_is_only_layout_is_not_filled() {
        assert_eq!(filled("Ann|no|\nBob|no|yes", [0, 1, 0, 2]), "Ann|no|no\nBob|no|yes");
        assert_eq!(filled("#\nG|U", [0, 0, 0, 1]), "#|#\nG|U");
        for (text, merged) in [
            ("Title\nAnn|no", [0, 0, 0, 1]),
            ("Ann||no\nBob||no", [0, 0, 0, 1]),
            ("Ann|no\n\nBob|no", [0, 0, 1, 0]),
        ] {
            assert_eq!(filled(text, merged), text);
        }
    }
}

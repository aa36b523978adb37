//! Aligned columns that fit a given width.

use super::{Style, Text};

const GAP: usize = 2;
const NARROWEST: usize = 6;

/// A column's heading, and what to do with its cells.
pub enum Column<'a> {
    /// Shortened when space runs out.
    Left(&'a str),
    /// Aligned on the right, for numbers.
    Right(&'a str),
    /// On the right like a number, and left out when space runs out.
    Optional(&'a str),
    /// Continued on further lines when space runs out.
    Wrapped(&'a str),
}

pub struct Table<'a> {
    columns: Vec<Column<'a>>,
    rows: Vec<Vec<Text>>,
}

impl<'a> Table<'a> {
    /// If all the headings are empty, the table has no heading row.
    pub fn new(columns: impl IntoIterator<Item = Column<'a>>) -> Self {
        let columns: Vec<Column> = columns.into_iter().collect();
        let headings: Vec<Text> = columns
            .iter()
            .map(
                |(Column::Left(name)
                 | Column::Right(name)
                 | Column::Optional(name)
                 | Column::Wrapped(name))| { Text::of(Style::Heading, name) },
            )
            .collect();
        let rows = if headings.iter().all(Text::is_empty) { Vec::new() } else { vec![headings] };
        Self { columns, rows }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = Text>) {
        self.rows.push(cells.into_iter().collect());
    }

    pub fn lines(mut self, room: usize) -> Vec<Text> {
        if needed(&self.natural_widths(room)) > room {
            self.drop_optional_columns();
        }
        let widths = self.widths(room);
        let mut lines = Vec::new();
        for row in self.rows {
            let cells: Vec<Vec<Text>> = row
                .into_iter()
                .zip(&self.columns)
                .zip(&widths)
                .map(|((cell, column), &width)| fit(cell, column, width))
                .collect();
            for depth in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
                let pieces = cells
                    .iter()
                    .zip(&widths)
                    .map(|(cell, &width)| cell.get(depth).cloned().unwrap_or_default().padded(width));
                lines.push(Text::join(pieces, &" ".repeat(GAP)).without_trailing_spaces().shortened(room));
            }
        }
        lines
    }

    fn drop_optional_columns(&mut self) {
        let is_kept = |column: &Column| !matches!(column, Column::Optional(_));
        for row in &mut self.rows {
            let mut columns = self.columns.iter();
            row.retain(|_| columns.next().is_some_and(is_kept));
        }
        self.columns.retain(is_kept);
    }

    fn natural_widths(&self, room: usize) -> Vec<usize> {
        let widest =
            |column| self.rows.iter().filter_map(|row| row.get(column)).map(Text::width).max().unwrap_or(0);
        (0..self.columns.len()).map(|column| widest(column).min(room)).collect()
    }

    /// Narrows the widest column until all fit. Wrapping loses nothing, so a wrapped column gives way first.
    fn widths(&self, room: usize) -> Vec<usize> {
        let mut widths = self.natural_widths(room);
        for _ in room..needed(&widths) {
            let roomy_wrap = |column: usize| {
                matches!(self.columns[column], Column::Wrapped(_)) && widths[column] > room / 3
            };
            let narrowable = (0..widths.len()).filter(|&column| widths[column] > NARROWEST);
            let Some(column) = narrowable.max_by_key(|&column| (roomy_wrap(column), widths[column])) else {
                break;
            };
            widths[column] -= 1;
        }
        widths
    }
}

fn needed(widths: &[usize]) -> usize {
    widths.iter().sum::<usize>() + GAP * widths.len().saturating_sub(1)
}

fn fit(cell: Text, column: &Column, width: usize) -> Vec<Text> {
    match column {
        Column::Left(_) => vec![cell.shortened(width)],
        Column::Right(_) | Column::Optional(_) => {
            vec![Text::new().padded(width.saturating_sub(cell.width())).then(cell.shortened(width))]
        }
        Column::Wrapped(_) => cell.wrapped(width),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::Colour;

    fn drawn(room: usize) -> Vec<String> {
        let mut table = Table::new([Column::Left("Name"), Column::Right("Age"), Column::Wrapped("Notes")]);
        table.row(["Bartholomew", "7", "likes long walks"].map(Text::from));
        table.lines(room).iter().map(|line| line.paint(Colour::Off)).collect()
    }

    #[test]
    fn columns_align() {
        assert_eq!(drawn(80), ["Name         Age  Notes", "Bartholomew    7  likes long walks"]);
    }

    #[test]
    fn a_narrow_table_wraps_before_it_shortens() {
        assert_eq!(drawn(28)[1..], ["Bartholomew    7  likes long", "                  walks"]);
        assert!(drawn(20).iter().all(|line| line.chars().count() <= 20));
    }
}

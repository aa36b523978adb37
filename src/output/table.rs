//! Aligned columns that fit a given width.

use super::{Locale, Message, Style, Text};

const GAP: usize = 2;
const NARROWEST: usize = 6;

/// A column's heading, and what to do with its cells.
pub struct Column {
    heading: Message,
    layout: Layout,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Left,
    Right,
    Optional,
    Wrapped,
}

impl Column {
    /// Shortened when space runs out.
    pub fn left(heading: impl Into<Message>) -> Self {
        Self { heading: heading.into(), layout: Layout::Left }
    }

    /// Aligned on the right, for numbers.
    pub fn right(heading: impl Into<Message>) -> Self {
        Self { heading: heading.into(), layout: Layout::Right }
    }

    /// Aligned on the right, and left out when space runs out.
    pub fn optional(heading: impl Into<Message>) -> Self {
        Self { heading: heading.into(), layout: Layout::Optional }
    }

    /// Continued on further lines when space runs out.
    pub fn wrapped(heading: impl Into<Message>) -> Self {
        Self { heading: heading.into(), layout: Layout::Wrapped }
    }
}

pub struct Table {
    columns: Vec<Column>,
    rows: Vec<Vec<Text>>,
}

impl Table {
    /// If all the headings are `Message::default()`, the table has no heading row.
    pub fn new(columns: impl IntoIterator<Item = Column>) -> Self {
        Self { columns: columns.into_iter().collect(), rows: Vec::new() }
    }

    /// Two columns without headings: a term, and what it means.
    pub fn of_terms() -> Self {
        Self::new([Column::left(Message::default()), Column::wrapped(Message::default())])
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = Text>) {
        self.rows.push(cells.into_iter().collect());
    }

    pub fn lines(mut self, room: usize, locale: Locale) -> Vec<Text> {
        let heading = |column: &Column| locale.text(&column.heading).in_style(Style::Heading);
        let headings: Vec<Text> = self.columns.iter().map(heading).collect();
        if !headings.iter().all(Text::is_empty) {
            self.rows.insert(0, headings);
        }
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
        let is_kept = |column: &Column| column.layout != Layout::Optional;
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

    /// Narrows the widest column until all fit. Wrapping loses nothing, so a wrapped column is narrowed first.
    fn widths(&self, room: usize) -> Vec<usize> {
        let mut widths = self.natural_widths(room);
        for _ in room..needed(&widths) {
            let roomy_wrap =
                |column: usize| self.columns[column].layout == Layout::Wrapped && widths[column] > room / 3;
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
    match column.layout {
        Layout::Left => vec![cell.shortened(width)],
        Layout::Right | Layout::Optional => {
            vec![Text::new().padded(width.saturating_sub(cell.width())).then(cell.shortened(width))]
        }
        Layout::Wrapped => cell.wrapped(width),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::Colour;

    fn drawn(room: usize) -> Vec<String> {
        let [name, age, notes] = ["Name", "Age", "Notes"].map(Text::from);
        let mut table = Table::new([Column::left(name), Column::right(age), Column::wrapped(notes)]);
        table.row(["Bartholomew", "7", "likes long walks"].map(Text::from));
        table.lines(room, Locale::default()).iter().map(|line| line.paint(Colour::Off)).collect()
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

//! Aligned columns that fit a given width.

use super::{Locale, Message, Style, Text};

/// The number of spaces between two columns.
const GAP: usize = 2;
const MIN_COLUMN_WIDTH: usize = 6;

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

    /// Aligned on the right, for numbers. It is never shortened, because a part of a number would mislead.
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
        if total_width(&self.natural_widths(room)) > room {
            self.drop_optional_columns();
        }
        let mut widths = self.widths(room);
        // If no column can become narrower, the last columns are left out.
        while widths.len() > 1
            && total_width(&widths) > room
            && self.columns.pop_if(|last| last.layout != Layout::Wrapped).is_some()
        {
            widths = self.widths(room);
        }
        let lines = self.rows.into_iter().flat_map(|row| lines_of_row(row, &self.columns, &widths));
        lines.map(|line| line.without_trailing_spaces().shortened(room)).collect()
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
        for _ in room..total_width(&widths) {
            let is_wide_and_wrapped =
                |column: usize| self.columns[column].layout == Layout::Wrapped && widths[column] > room / 3;
            let narrowable = (0..widths.len()).filter(|&column| {
                self.columns[column].layout != Layout::Right && widths[column] > MIN_COLUMN_WIDTH
            });
            let Some(column) = narrowable.max_by_key(|&column| (is_wide_and_wrapped(column), widths[column]))
            else {
                break;
            };
            widths[column] -= 1;
        }
        widths
    }
}

fn total_width(widths: &[usize]) -> usize {
    widths.iter().sum::<usize>() + GAP * widths.len().saturating_sub(1)
}

/// A row has further lines if one of its cells is wrapped.
fn lines_of_row(row: Vec<Text>, columns: &[Column], widths: &[usize]) -> impl Iterator<Item = Text> + use<> {
    let (mut line, mut further_lines) = (Text::new(), Vec::<Text>::new());
    let mut column_start = 0;
    for ((mut cell, column), &width) in row.into_iter().zip(columns).zip(widths) {
        if column.layout == Layout::Wrapped {
            let mut pieces = cell.wrapped(width).into_iter();
            cell = pieces.next().unwrap_or_default();
            further_lines.resize(further_lines.len().max(pieces.len()), Text::new());
            for (further, piece) in further_lines.iter_mut().zip(pieces) {
                *further = std::mem::take(further).padded(column_start).then(piece);
            }
        } else {
            cell = cell.shortened(width);
        }
        let spare = width.saturating_sub(cell.width());
        let indent = if matches!(column.layout, Layout::Right | Layout::Optional) { spare } else { 0 };
        line = line.then(Text::spaces(indent)).then(cell).then(Text::spaces(spare - indent + GAP));
        column_start += width + GAP;
    }
    std::iter::once(line).chain(further_lines)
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
    fn a_number_is_shown_whole_or_not_at_all() {
        let mut table = Table::new([(); 3].map(|()| Column::right(Message::default())));
        table.row(["1,234,567", "34.1 to 36.8", "209"].map(Text::from));
        assert_eq!(table.lines(26, Locale::default()), [Text::from("1,234,567  34.1 to 36.8")]);
    }

    #[test]
    fn a_narrow_table_wraps_before_it_shortens() {
        assert_eq!(drawn(28)[1..], ["Bartholomew    7  likes long", "                  walks"]);
        assert!(drawn(20).iter().all(|line| line.chars().count() <= 20));
    }
}

//! All remaining characters on one screen: as small faces, or as a compact table.

use std::collections::BTreeSet;

use unicode_width::UnicodeWidthStr;

use super::face::Face;
use super::face::pixels::{PIXEL_COLUMNS, PIXEL_LINES};
use crate::games::who::table::Table;
use crate::output::{Colour, Message, Page, Screen, Style, Text, msg};

/// `None` if the ordinary table is better, or if neither form can show all values in about `max_lines`.
pub fn lines(page: &Page, table: &Table, characters: &[usize], max_lines: usize) -> Option<Vec<Text>> {
    /// More characters than this on one line would have no room for their names.
    const MAX_CHARACTERS_IN_LINE: usize = 8;
    if page.screen == Screen::PAPER || !(1..=MAX_CHARACTERS_IN_LINE * max_lines).contains(&characters.len()) {
        return None;
    }
    let (mut lines, attributes) = match faces(page.screen, table, characters, max_lines) {
        Some(faces) => (faces, table.headings().map(Text::from).collect()),
        None if characters.len() < max_lines => return None,
        None => compact_table(page.screen, table, characters, max_lines)?,
    };
    let attributes = attributes.into_iter().map(|attribute: Text| attribute.in_style(Style::Command).into());
    let legend = page.text(msg!("who-ask-about", attributes = Message::Joined(attributes.collect(), ", ")));
    lines.extend(legend.wrapped(page.screen.width));
    Some(lines)
}

/// A face stands for a row of the table only if it shows all attributes.
fn faces(screen: Screen, table: &Table, characters: &[usize], max_lines: usize) -> Option<Vec<Text>> {
    let shows_all = (0..table.attributes.len()).all(|attribute| table.feature(attribute).is_some());
    let width = 1 + table.names_of(characters).map(str::width).fold(PIXEL_COLUMNS, usize::max);
    let most_in_row = (screen.width + 1) / width;
    // The last line of names may take the place of a sentence, since the faces say more than a heading.
    let max_rows = (max_lines + 1) / (PIXEL_LINES + 1);
    if screen.colour == Colour::Off || !shows_all || characters.len() > most_in_row * max_rows {
        return None;
    }
    let card = |&character: &usize| {
        let name = &table.names[character];
        let mut lines = Face::new(name, table.appearance(character)?).pixels();
        lines.push(Text::spaces(PIXEL_COLUMNS.saturating_sub(name.width()) / 2).and(Style::Heading, name));
        Some(lines)
    };
    let cards: Vec<Vec<Text>> = characters.iter().map(card).collect::<Option<_>>()?;
    let in_row = cards.len().div_ceil(cards.len().div_ceil(most_in_row));
    Some(cards.chunks(in_row).flat_map(|row| Text::side_by_side(row, width)).collect())
}

/// Several narrow tables side by side, in which each yes/no attribute is one letter. The second result names
/// the attributes, each with its letter.
fn compact_table(
    screen: Screen,
    table: &Table,
    characters: &[usize],
    max_lines: usize,
) -> Option<(Vec<Text>, Vec<Text>)> {
    const GAP: usize = 2;
    let marks = marks(table)?;
    let column = |heading: &str, cell: &dyn Fn(usize) -> Text| Column {
        heading: heading.to_owned(),
        cells: characters.iter().map(|&character| cell(character)).collect(),
    };
    let mut columns =
        vec![column(&table.name_heading, &|character| Text::of(Style::Key, &table.names[character]))];
    for (attribute, heading) in
        table.headings().enumerate().filter(|&(attribute, _)| marks[attribute].is_none())
    {
        columns.push(column(heading, &|character| table.cell(character, attribute).into()));
    }
    columns.push(column(&String::from_iter(marks.iter().flatten()), &|character| {
        let mark = |(attribute, mark): (usize, &Option<char>)| {
            mark.map(|mark| {
                if table.has(character, attribute) { (Style::Plain, mark) } else { (Style::Quiet, '·') }
            })
        };
        marks.iter().enumerate().filter_map(mark).collect()
    }));

    let tables = characters.len().div_ceil(max_lines - 1);
    let table_width = (screen.width + GAP) / tables;
    let widths = narrowed_widths(&columns, table_width.checked_sub(GAP)?)?;
    let line = |cell: &dyn Fn(&Column) -> Text| {
        let cells =
            columns.iter().zip(&widths).map(|(column, &width)| cell(column).shortened(width).padded(width));
        Text::join(cells, " ").without_trailing_spaces()
    };
    let heading = line(&|column| Text::of(Style::Heading, &column.heading));
    let rows: Vec<Text> =
        (0..characters.len()).map(|row| line(&|column| column.cells[row].clone())).collect();
    let parts =
        rows.chunks(rows.len().div_ceil(tables)).map(|rows| [std::slice::from_ref(&heading), rows].concat());
    let attribute = |(heading, mark): (&str, &Option<char>)| {
        Text::from(mark.map_or(heading.to_owned(), |mark| format!("{heading} ({mark})")))
    };
    Some((
        Text::side_by_side(&Vec::from_iter(parts), table_width),
        table.headings().zip(&marks).map(attribute).collect(),
    ))
}

struct Column {
    heading: String,
    cells: Vec<Text>,
}

/// Cuts the widest values until the columns fit into `room`. Names and marks are never cut, and values that
/// differ must still look different.
fn narrowed_widths(columns: &[Column], room: usize) -> Option<Vec<usize>> {
    const MIN_WIDTH: usize = 4;
    let widest = |column: &Column| column.cells.iter().map(Text::width).max().unwrap_or(0);
    let natural: Vec<usize> = columns.iter().map(widest).collect();
    let count_different = |column: &Column, width: usize| {
        BTreeSet::from_iter(column.cells.iter().map(|cell| cell.clone().shortened(width).paint(Colour::Off)))
            .len()
    };
    let (mut widths, values) = (natural.clone(), 1..columns.len() - 1);
    widths[values.clone()].iter_mut().for_each(|width| *width = room.min(*width).max(MIN_WIDTH));
    while widths.iter().sum::<usize>() + widths.len() - 1 > room {
        let widest = values.clone().filter(|&at| widths[at] > MIN_WIDTH).max_by_key(|&at| widths[at])?;
        widths[widest] -= 1;
    }
    let is_clear =
        |at: usize| count_different(&columns[at], widths[at]) == count_different(&columns[at], natural[at]);
    values.into_iter().all(is_clear).then_some(widths)
}

/// For each yes/no attribute, the first letter of its heading that no earlier attribute has taken.
fn marks(table: &Table) -> Option<Vec<Option<char>>> {
    let mut marks = Vec::new();
    for attribute in &table.attributes {
        let letters = attribute.name.to_uppercase() + "123456789";
        let mut free =
            letters.chars().filter(|&letter| letter.is_alphanumeric() && !marks.contains(&Some(letter)));
        let mark = if attribute.is_yes_no { Some(free.next()?) } else { None };
        marks.push(mark);
    }
    Some(marks)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::Choice;
    use crate::games::who::reader::{BuiltIn, table_of};
    use crate::output::Locale;

    fn shown(table: &Table, screen: Screen) -> Option<Vec<String>> {
        let lines = lines(&Page::new(screen, Locale::default()), table, &table.everyone(), 17)?;
        Some(lines.iter().map(|line| line.paint(Colour::Off)).collect())
    }

    #[test]
    fn every_built_in_table_fits_a_small_terminal_with_and_without_colour() {
        for table in BuiltIn::ALL.iter().map(|built_in| built_in.table()) {
            for colour in [Colour::On, Colour::Off] {
                let lines = shown(&table, Screen { colour, ..Screen::terminal(80, 24) }).unwrap();
                assert!(lines.len() <= 20 && lines.iter().all(|line| line.width() <= 80), "{lines:#?}");
                let text = lines.join(" ");
                assert!(
                    table
                        .names
                        .iter()
                        .map(String::as_str)
                        .chain(table.headings())
                        .all(|word| text.contains(word))
                );
                assert_eq!(text.contains('▀'), colour == Colour::On);
            }
            assert_eq!(shown(&table, Screen::PAPER), None);
        }
    }

    #[test]
    fn a_letter_stands_for_each_true_attribute() {
        let lines = shown(&BuiltIn::English.table(), Screen::terminal(80, 24)).unwrap();
        assert!(lines[8].starts_with("Claire  Woman Red   Short GH···"), "{lines:#?}");
        assert!(lines[13..].join(" ").ends_with("Glasses (G), Hat (H), Moustache (M), Beard (B), Bald (A)"));
    }

    #[test]
    fn no_overview_hides_a_value() {
        let screen = Screen { colour: Colour::On, ..Screen::terminal(80, 24) };
        assert_eq!(shown(&table_of("Name;Hat;Beard;Bald;Age\nAl;y;n;n;30\nBo;n;y;y;40\n"), screen), None);
        let rows: String = (0..24).map(|row| format!("P{row};{}{row}\n", "long ".repeat(9))).collect();
        assert_eq!(shown(&table_of(&format!("Name;Motto\n{rows}")), screen), None);
    }
}

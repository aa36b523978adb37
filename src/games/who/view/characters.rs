//! Characters with their values, laid out to fit the screen.
//!
//! All yes/no attributes share one column, which names those that are true. If the columns do not fit side
//! by side, they are divided into blocks below each other, and each block repeats the names.

use unicode_width::UnicodeWidthStr;

use super::overview;
use crate::games::who::table::Table;
use crate::output::{self, Column, Extent, Message, Page, Style, Text, all_of, msg};

/// The space between two columns.
const GAP: usize = 2;
/// A further block is shown only if every block still has about this many characters.
const MIN_ROWS: usize = 4;
/// How many of the characters, and of the attributes, that are left out are named.
const MAX_HIDDEN_NAMES: usize = 5;
const MAX_HIDDEN_HEADINGS: usize = 4;

const MAX_BOARD_LINES: usize = 5;

/// A column beside the names.
#[derive(Clone, Copy)]
enum ValueColumn {
    Value { attribute: usize },
    TrueAttributes,
}

/// Draws `characters` in about `max_lines`: in an overview, or else as a table.
pub fn draw(page: &mut Page, table: &Table, characters: &[usize], max_lines: usize) {
    match overview::lines(page, table, characters, max_lines) {
        Some(lines) => page.lines(lines),
        None => draw_table(page, table, characters, max_lines),
    }
}

/// As [`draw`], but the board stands above a table, unless that would cut a table that fits.
pub fn draw_with_board(page: &mut Page, table: &Table, remaining: &[usize], max_lines: usize) {
    if let Some(lines) = overview::lines(page, table, remaining, max_lines) {
        return page.lines(lines);
    }
    let fits_only_alone = (max_lines - MAX_BOARD_LINES - 1..max_lines).contains(&remaining.len());
    let used = if fits_only_alone { 0 } else { draw_board(page, table, remaining) };
    draw_table(page, table, remaining, max_lines - used);
}

/// Draws as many of `characters` as fit into `max_lines`, and names what is left out.
fn draw_table(page: &mut Page, table: &Table, characters: &[usize], max_lines: usize) {
    if characters.is_empty() {
        return;
    }
    let layout = Layout { table, page, extent: Extent::Fitted };
    let mut blocks = layout.blocks(&characters[..characters.len().min(max_lines)]);
    // Each block has a line of headings, and an empty line stands between two blocks.
    let max_blocks = (max_lines + 1) / (characters.len().min(MIN_ROWS) + 2);
    let hidden = blocks.split_off(blocks.len().min(max_blocks.max(1))).concat();
    let mut rows = characters.len().min(max_lines);
    let mut lines = layout.lines(&blocks, &characters[..rows]);
    while lines.len() > max_lines && rows > 1 {
        rows = (rows * max_lines).div_ceil(lines.len()).min(rows - 1);
        lines = layout.lines(&blocks, &characters[..rows]);
    }
    let hidden: Vec<&str> = hidden.into_iter().flat_map(|column| layout.headings_in(column)).collect();
    page.lines(lines);
    if rows < characters.len() {
        page.quiet(msg!(
            "who-more-characters",
            names = all_of(table.names_of(&characters[rows..]), MAX_HIDDEN_NAMES)
        ));
    }
    if !hidden.is_empty() {
        page.quiet(msg!("who-more-attributes", attributes = all_of(hidden, MAX_HIDDEN_HEADINGS)));
    }
}

/// Draws all of `characters`, with all their values.
pub fn draw_all(page: &mut Page, table: &Table, characters: &[usize]) {
    if !characters.is_empty() {
        let layout = Layout { table, page, extent: Extent::Whole };
        page.lines(layout.lines(&layout.blocks(characters), characters));
    }
}

struct Layout<'t, 'p> {
    table: &'t Table,
    page: &'p Page,
    extent: Extent,
}

impl<'t> Layout<'t, '_> {
    /// Fills each block with as many columns as fit beside the names.
    fn blocks(&self, characters: &[usize]) -> Vec<Vec<ValueColumn>> {
        let screen = self.page.screen.width;
        // A wide column can be wrapped, but it should keep a third of the screen and half of its width.
        let width_of = |heading: Message, widest_cell: Option<usize>| {
            let natural = widest_cell.unwrap_or(0).max(self.page.text(heading).width());
            natural.min((screen / 3).max(natural / 2))
        };
        let names = width_of(self.name_heading(), self.table.names_of(characters).map(str::width).max());
        let (mut blocks, mut block, mut used) = (Vec::new(), Vec::new(), names);
        for column in self.columns() {
            let widest = characters.iter().map(|&character| self.cell(column, character).width()).max();
            let width = GAP + width_of(self.heading(column), widest);
            if used + width > screen && !block.is_empty() {
                blocks.push(std::mem::take(&mut block));
                used = names;
            }
            used += width;
            block.push(column);
        }
        blocks.push(block);
        blocks
    }

    fn lines(&self, blocks: &[Vec<ValueColumn>], characters: &[usize]) -> Vec<Text> {
        let block_lines = |columns: &Vec<ValueColumn>| {
            let headings =
                [self.name_heading()].into_iter().chain(columns.iter().map(|&column| self.heading(column)));
            let mut block = output::Table::new(headings.map(Column::wrapped));
            for &character in characters {
                let name = self.limited(Text::of(Style::Key, &self.table.names[character]));
                block.row(
                    [name].into_iter().chain(columns.iter().map(|&column| self.cell(column, character))),
                );
            }
            block.lines(self.page.screen.width, self.page.locale)
        };
        blocks.iter().map(block_lines).collect::<Vec<_>>().join(&Text::new())
    }

    fn columns(&self) -> impl Iterator<Item = ValueColumn> {
        let attributes = &self.table.attributes;
        let with_own_column = (0..attributes.len()).filter(|&attribute| !attributes[attribute].is_yes_no);
        let shared_column =
            attributes.iter().any(|attribute| attribute.is_yes_no).then_some(ValueColumn::TrueAttributes);
        with_own_column.map(|attribute| ValueColumn::Value { attribute }).chain(shared_column)
    }

    fn name_heading(&self) -> Message {
        match self.table.name_heading.as_str() {
            "" => msg!("who-heading-name"),
            heading => Message::verbatim(heading),
        }
    }

    fn heading(&self, column: ValueColumn) -> Message {
        match column {
            ValueColumn::Value { attribute } => {
                self.limited(Text::of(Style::Plain, &self.table.attributes[attribute].name)).into()
            }
            ValueColumn::TrueAttributes => msg!("who-heading-has"),
        }
    }

    /// The attributes that a column shows.
    fn headings_in(&self, column: ValueColumn) -> Vec<&'t str> {
        let attributes = &self.table.attributes;
        match column {
            ValueColumn::Value { attribute } => vec![&attributes[attribute].name],
            ValueColumn::TrueAttributes => {
                let yes_no = attributes.iter().filter(|attribute| attribute.is_yes_no);
                yes_no.map(|attribute| attribute.name.as_str()).collect()
            }
        }
    }

    fn cell(&self, column: ValueColumn, character: usize) -> Text {
        self.limited(match column {
            ValueColumn::Value { attribute } => Text::of(Style::Plain, self.table.cell(character, attribute)),
            ValueColumn::TrueAttributes => {
                let headings = self.table.headings().enumerate();
                let true_ones = headings.filter(|&(attribute, _)| self.table.has(character, attribute));
                Text::of(Style::Plain, true_ones.map(|(_, heading)| heading).collect::<Vec<_>>().join(", "))
            }
        })
    }

    /// Unless everything is shown, one cell may not fill the screen.
    fn limited(&self, cell: Text) -> Text {
        if self.extent == Extent::Whole { cell } else { cell.shortened(2 * self.page.screen.width) }
    }
}

/// Draws every name in a fixed place, as on the board of the real game, with a dot for each character that
/// is ruled out. It draws nothing for a large table. The result is the number of lines that were drawn.
pub fn draw_board(page: &mut Page, table: &Table, remaining: &[usize]) -> usize {
    let max_names = MAX_BOARD_LINES * page.screen.width / GAP;
    let width = GAP + table.names.iter().take(max_names).map(|name| name.width()).max().unwrap_or(0);
    let lines = table.names.len().div_ceil((page.screen.width / width).max(1));
    if !(1..=MAX_BOARD_LINES).contains(&lines) || width > page.screen.width {
        return 0;
    }
    for row in table.everyone().chunks(table.names.len().div_ceil(lines)) {
        let card = |character: &usize| match remaining.binary_search(character) {
            Ok(_) => Text::of(Style::Key, &table.names[*character]).padded(width),
            Err(_) => Text::of(Style::Quiet, "·").padded(width),
        };
        page.line(Text::join(row.iter().map(card), "").without_trailing_spaces());
    }
    page.blank();
    lines + 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::who::reader::table_of;
    use crate::output::{Colour, Locale, Screen};

    /// Twenty characters with fourteen attributes, whose values all differ.
    fn wide_table() -> Table {
        let line = |first: String, cell: &dyn Fn(usize) -> String| {
            (0..14).fold(first, |line, n| line + ";" + &cell(n)) + "\n"
        };
        let rows = (0..20).map(|row| line(format!("Person{row}"), &|column| format!("value{row}x{column}.")));
        table_of(
            &(line("Name".into(), &|column| format!("long_heading_{column}.")) + &rows.collect::<String>()),
        )
    }

    fn drawn(draw: impl Fn(&mut Page)) -> String {
        let mut page = Page::new(Screen::terminal(80, 24), Locale::default());
        draw(&mut page);
        let text = page.body.paint(Colour::Off);
        assert!(text.lines().all(|line| line.width() <= 80), "{text}");
        text
    }

    #[test]
    fn a_wide_table_is_shown_whole_in_blocks() {
        let table = wide_table();
        let text = drawn(|page| draw_all(page, &table, &table.everyone()));
        let values =
            table.attributes.iter().flat_map(|attribute| attribute.values.iter().map(String::as_str));
        assert!(values.chain(table.headings()).all(|word| text.contains(word)), "{text}");
    }

    #[test]
    fn a_wide_table_keeps_to_its_lines_and_names_what_is_missing() {
        let table = wide_table();
        let text = drawn(|page| draw(page, &table, &table.everyone(), 17));
        assert!(
            text.lines().count() <= 21
                && text.contains("value3x11.")
                && text.contains("also shows long_heading_12."),
            "{text}"
        );
        assert!(drawn(|page| draw(page, &table, &[7], 17)).contains("value7x13."));
    }
}

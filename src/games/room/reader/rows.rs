//! The lines of a map file as rows of symbols, with one character for each cell.

use std::borrow::Cow;

use crate::games::room::map::MAX_SIDE;
use crate::input::text::{is_invisible, unquoted};
use crate::input::{Document, mostly};
use crate::output::{Failure, Message};

/// It stands for a cell that has several characters.
pub const NO_SYMBOL: char = char::REPLACEMENT_CHARACTER;

pub struct Row<'a> {
    pub line: usize,
    /// The row as the file has it.
    written: &'a str,
    /// The number of characters before `written` in its line.
    columns_before: usize,
    /// It has no spaces at its end.
    pub symbols: String,
    /// Whether the file has a separator such as a comma between the cells.
    pub has_separators: bool,
}

impl Row<'_> {
    pub fn width(&self) -> usize {
        self.symbols.chars().count()
    }

    /// A failure that gives the line and the column of the symbol at `index`.
    pub fn failure(&self, document: &Document, index: usize, cause: Message) -> Failure {
        let symbol = self.symbols.chars().nth(index);
        let earlier = self.symbols.chars().take(index).filter(|&other| Some(other) == symbol).count();
        let mut places = (1..).zip(self.written.chars()).filter(|&(_, other)| Some(other) == symbol);
        let column = self.columns_before + places.nth(earlier).map_or(index + 1, |(column, _)| column);
        Failure::new(cause).about(format_args!("{}:{column}", document.place(self.line)))
    }
}

/// Every line that has a symbol. A line such as `[[0, 1], [1, 0]]` gives a row for each inner list.
pub fn rows(document: &Document) -> impl Iterator<Item = Row<'_>> {
    /// The rest of a longer line cannot be part of a map, however its cells are written.
    const MAX_LINE_BYTES: usize = 32 * MAX_SIDE;
    let rows = document.lines().flat_map(|(line, text)| {
        let is_list = list_start(text).is_some();
        let mut columns = 0;
        let inner_lists = is_list.then(|| text.split_inclusive(']')).into_iter().flatten();
        inner_lists.chain((!is_list).then_some(text)).map(move |written| {
            let written = &written[..written.floor_char_boundary(MAX_LINE_BYTES)];
            let columns_before = columns;
            columns += written.chars().count();
            let (symbols, has_separators) = symbols(written);
            Row { line, written, columns_before, symbols, has_separators }
        })
    });
    rows.filter(|row| !row.symbols.is_empty())
}

/// Where the list begins in a line of a program, such as `maze = [[0, 1],`.
fn list_start(line: &str) -> Option<usize> {
    let start = line.find('[')?;
    let before = line[..start].trim();
    (before.is_empty() || before.ends_with(['=', ':'])).then_some(start)
}

/// The symbols of a row, and whether they had separators between them.
fn symbols(written: &str) -> (String, bool) {
    const EMOJI_STYLE: char = '\u{fe0f}';
    let mut text = Cow::from(&written[list_start(written).unwrap_or(0)..]);
    let is_hidden = |character| is_invisible(character) || character == EMOJI_STYLE;
    if text.contains(|symbol: char| {
        !matches!(symbol, ' '..='~') && (is_hidden(symbol) || symbol.is_whitespace())
    }) {
        let visible = text.chars().filter(|&character| !is_hidden(character));
        text = visible
            .map(|symbol| if symbol.is_whitespace() && symbol != '\t' { ' ' } else { symbol })
            .collect();
    }
    let inner = without_brackets(&text);
    match separated_symbols(inner) {
        Some(symbols) => (symbols.trim_end().to_owned(), true),
        // A program may write a whole row as one string: `"# #",`.
        None => (
            unquoted(inner.trim().trim_end_matches([',', ';'])).unwrap_or(inner).trim_end().to_owned(),
            false,
        ),
    }
}

/// The symbols of a row from a spreadsheet or from a program: `0,1,0` or `"#", " "`.
/// `None` if each character of the text is a cell.
fn separated_symbols(text: &str) -> Option<String> {
    let separator = [',', ';', '\t'].into_iter().find(|&separator| text.contains(separator));
    match separator {
        Some(separator) => cell_symbols(text.split(separator)),
        // Between bars, an empty cell is more likely the passage of a drawing.
        None if text.contains('|') => cell_symbols(text.trim_matches('|').split('|')).filter(|symbols| {
            symbols.len() > 2 && !symbols.contains([' ', '_', NO_SYMBOL]) && !text.contains(' ')
        }),
        None if text.get(1..3) == Some(".0") => cell_symbols(text.split_whitespace()),
        None => None,
    }
}

fn without_brackets(text: &str) -> &str {
    let is_bracket = |character| matches!(character, '[' | ']' | '{' | '}' | '(' | ')');
    let is_punctuation = |character| matches!(character, ' ' | ',' | ';');
    let trimmed = text.trim_matches(is_punctuation);
    if trimmed.starts_with(is_bracket) || trimmed.ends_with(is_bracket) {
        trimmed.trim_matches(|character| is_bracket(character) || is_punctuation(character))
    } else {
        text
    }
}

/// `None` if the cells are text. A row with a few wrong cells is still a row.
fn cell_symbols<'a>(cells: impl Iterator<Item = &'a str>) -> Option<String> {
    let symbols: String = cells.map(cell_symbol).collect();
    let is_row =
        !symbols.contains(NO_SYMBOL) || mostly(symbols.chars(), |symbol| ![' ', NO_SYMBOL].contains(&symbol));
    is_row.then_some(symbols)
}

/// The one character of the cell, or the digit of a number such as `1.0`. An empty cell is a space.
fn cell_symbol(cell: &str) -> char {
    let cell = cell.trim();
    let cell = unquoted(cell).unwrap_or(cell);
    let mut characters = cell.chars();
    let first = characters.next().unwrap_or(' ');
    if characters.next().is_none() {
        return first;
    }
    let may_be_decimal = !first.is_alphabetic() && cell.contains(['.', 'e', 'E']);
    let Some(Ok(number)) = may_be_decimal.then(|| cell.parse::<f64>()) else { return NO_SYMBOL };
    ('0'..='9').find(|digit| digit.to_digit(10).map(f64::from) == Some(number)).unwrap_or(NO_SYMBOL)
}

pub fn remove_spaces(rows: &mut [Row]) {
    rows.iter_mut().for_each(|row| row.symbols.retain(|symbol| !matches!(symbol, ' ' | '\t')));
}

/// Whether all rows have the same number of symbols that are not spaces.
pub fn is_rectangle(rows: &[Row]) -> bool {
    let spaces = |row: &Row| row.symbols.bytes().filter(|byte| matches!(byte, b' ' | b'\t')).count();
    let mut widths = rows.iter().map(|row| row.width() - spaces(row));
    let first = widths.next();
    widths.all(|width| Some(width) == first)
}

pub fn visible(symbols: &str) -> impl Iterator<Item = char> + Clone {
    symbols.chars().filter(|symbol| !symbol.is_whitespace())
}

/// Removes the spaces that only indent the map or separate its cells. The remaining spaces are cells.
pub fn remove_layout(rows: &mut [Row]) {
    let indent = |row: &Row| row.symbols.len() - row.symbols.trim_start_matches([' ', '\t']).len();
    let common_indent = rows.iter().map(indent).min().unwrap_or(0);
    let has_neighbours = |row: &Row| row.symbols.split(' ').any(|run| run.chars().nth(1).is_some());
    let is_spaced = !rows.iter().any(|row| row.has_separators || has_neighbours(row));
    let has_inner_spaces = rows.iter().any(|row| row.symbols.trim_start().contains(' '));
    if (is_spaced || !has_inner_spaces) && is_rectangle(rows) {
        return remove_spaces(rows);
    }
    rows.iter_mut().for_each(|row| drop(row.symbols.drain(..common_indent)));
    if is_spaced && rows.iter().all(|row| row.symbols.chars().skip(1).step_by(2).all(|symbol| symbol == ' '))
    {
        rows.iter_mut().for_each(|row| row.symbols = row.symbols.chars().step_by(2).collect());
    }
}

pub const OWN_SYMBOLS: &str = "GU.#O";
pub const FROZEN_LAKE_SYMBOLS: &str = "SFHG";
/// Berkeley's layouts also have ghosts (`G`) and capsules (`o`).
pub const PAC_MAN_SYMBOLS: &str = "%P.GO";

/// Whether one format has all the symbols of this line.
pub fn is_written_in_a_format(line: &str) -> bool {
    [OWN_SYMBOLS, FROZEN_LAKE_SYMBOLS, PAC_MAN_SYMBOLS]
        .iter()
        .any(|symbols| uses_only(symbols, visible(line)))
}

pub fn uses_only(allowed: &str, mut symbols: impl Iterator<Item = char>) -> bool {
    symbols.all(|symbol| symbol.is_whitespace() || allowed.contains(symbol.to_ascii_uppercase()))
}

/// `#`, `%`, blocks, and the lines of box drawings.
pub fn is_always_wall(symbol: char) -> bool {
    matches!(symbol, '#' | '%' | '─'..='▐' | '▒' | '▓' | '■' | '⬛')
}

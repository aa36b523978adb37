//! The lines of a map file as rows of symbols, with one character for each cell.

use crate::games::room::map::LARGEST;
use crate::input::Document;
use crate::input::fold::is_invisible;
use crate::output::{Failure, Message};

pub struct Row<'a> {
    pub line: usize,
    /// The row as the file has it.
    written: &'a str,
    /// The number of characters before `written` in its line.
    columns_before: usize,
    /// It has no spaces at its end.
    pub symbols: String,
}

impl Row<'_> {
    pub fn width(&self) -> usize {
        self.symbols.chars().count()
    }

    /// A failure that gives the line and the column of the symbol at `index`.
    pub fn fault(&self, document: &Document, index: usize, cause: Message) -> Failure {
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
    const LONGEST_LINE: usize = 32 * LARGEST;
    let rows = document.lines().flat_map(|(line, text)| {
        let is_list = list_start(text).is_some();
        let mut columns = 0;
        text.split_inclusive(move |character| is_list && character == ']').map(move |written| {
            let written = &written[..written.floor_char_boundary(LONGEST_LINE)];
            let columns_before = columns;
            columns += written.chars().count();
            Row { line, written, columns_before, symbols: symbols(written) }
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

fn symbols(written: &str) -> String {
    const EMOJI_STYLE: char = '\u{fe0f}';
    let mut text = written[list_start(written).unwrap_or(0)..].to_owned();
    if !text.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic()) {
        let visible = text.chars().filter(|&character| !is_invisible(character) && character != EMOJI_STYLE);
        text = visible
            .map(|symbol| if symbol.is_whitespace() && symbol != '\t' { ' ' } else { symbol })
            .collect();
    }
    let mut symbols = separated_symbols(&text).unwrap_or(text);
    symbols.truncate(symbols.trim_end().len());
    symbols
}

/// The symbols of a row from a spreadsheet or from a program: `0,1,0`, `["#", " "],` or `"# #",`.
/// An empty cell becomes a space.
fn separated_symbols(text: &str) -> Option<String> {
    let is_wrapping = |character| matches!(character, '[' | ']' | '{' | '}' | '(' | ')');
    let inner = match text.trim_matches([' ', ',', ';']) {
        wrapped if wrapped.starts_with(is_wrapping) || wrapped.ends_with(is_wrapping) => {
            wrapped.trim_matches(|character| is_wrapping(character) || matches!(character, ' ' | ',' | ';'))
        }
        _ => text,
    };
    if let Some(separator) = [',', ';', '\t'].into_iter().find(|&separator| inner.contains(separator)) {
        let whole_row = || unquoted(inner.trim().strip_suffix(separator)?).map(str::to_owned);
        return inner.split(separator).map(cell_symbol).collect::<Option<_>>().or_else(whole_row);
    }
    if let Some(row) = unquoted(inner.trim()) {
        return Some(row.to_owned());
    }
    let between_bars = || inner.trim_matches('|').split('|');
    if inner.contains('|')
        && between_bars().count() > 2
        && between_bars().all(|cell| cell.len() == 1 && cell != " " && cell != "_")
    {
        return Some(between_bars().collect());
    }
    if inner.split(' ').next().is_some_and(|first| first.len() > 2 && first.get(1..3) == Some(".0")) {
        return inner.split_whitespace().map(cell_symbol).collect();
    }
    (inner.len() < text.len()).then(|| inner.to_owned())
}

fn unquoted(text: &str) -> Option<&str> {
    ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
}

/// One character, or a digit that is written as `1.0`.
fn cell_symbol(cell: &str) -> Option<char> {
    let cell = unquoted(cell.trim()).unwrap_or(cell.trim());
    let mut characters = cell.chars();
    let first = characters.next().unwrap_or(' ');
    let is_same_digit =
        || first.to_digit(10).is_some_and(|digit| cell.contains('.') && cell.parse() == Ok(f64::from(digit)));
    (characters.next().is_none() || is_same_digit()).then_some(first)
}

pub fn remove_spaces(rows: &mut [Row]) {
    rows.iter_mut().for_each(|row| row.symbols.retain(|symbol| !symbol.is_whitespace()));
}

/// Whether all rows have the same width when each is cut down to these symbols.
pub fn is_rectangle<'a, S: Iterator<Item = char>>(rows: &'a [Row], symbols: impl Fn(&'a str) -> S) -> bool {
    let mut widths = rows.iter().map(|row| symbols(&row.symbols).count());
    let first = widths.next();
    widths.all(|width| Some(width) == first)
}

pub fn visible(symbols: &str) -> impl Iterator<Item = char> + Clone {
    symbols.chars().filter(|symbol| !symbol.is_whitespace())
}

/// Removes the spaces that only indent the map or separate its cells. The remaining spaces are cells.
pub fn remove_layout(rows: &mut [Row]) {
    let indent = |row: &Row| row.symbols.len() - row.symbols.trim_start_matches(' ').len();
    let common_indent = rows.iter().map(indent).min().unwrap_or(0);
    let has_neighbours = |row: &Row| row.symbols.split(' ').any(|run| run.chars().nth(1).is_some());
    let is_spaced = !rows.iter().any(has_neighbours);
    let has_inner_spaces = rows.iter().any(|row| row.symbols.trim_start().contains(' '));
    if (is_spaced || !has_inner_spaces) && is_rectangle(rows, visible) {
        return remove_spaces(rows);
    }
    rows.iter_mut().for_each(|row| drop(row.symbols.drain(..common_indent)));
    if is_spaced && rows.iter().all(|row| row.symbols.chars().skip(1).step_by(2).all(|symbol| symbol == ' '))
    {
        rows.iter_mut().for_each(|row| row.symbols = row.symbols.chars().step_by(2).collect());
    }
}

//! The lines of a map file as rows of symbols, with one character for each cell, and without the lines
//! around the map: titles, comments, sizes and coordinates.

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::games::room::map::MAX_SIDE;
use crate::input::text::{is_digits, is_invisible, unquoted};
use crate::input::{Document, mostly};
use crate::output::{Failure, Message, msg};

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
fn is_written_in_a_format(line: &str) -> bool {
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

/// The rows of a map that has a Moving AI header, which begins with `type` and ends with `map`.
pub fn find_moving_ai_map(lines: &[Row]) -> Option<Range<usize>> {
    const MAX_HEADER_LINES: usize = 8;
    let start = lines.iter().take(MAX_HEADER_LINES).position(|line| line.symbols.trim() == "map")? + 1;
    let field = |name| lines[..start].iter().find_map(|line| line.symbols.trim().strip_prefix(name));
    field("type")?;
    // A note may follow the rows. The header's height tells it from a last row with a mistake.
    let height = field("height").and_then(|height| height.trim().parse().ok()).unwrap_or(0);
    let rows = &lines[start..];
    let last_clean = rows
        .iter()
        .rposition(|row| uses_only(".GS@OTW", visible(&row.symbols)) && row.width() == rows[0].width());
    let count = last_clean.map_or(0, |last| last + 1).max(height).min(rows.len());
    (count > 0).then_some(start..start + count)
}

/// The start of a line is enough to tell whether it is a row.
const JUDGED_BYTES: usize = 200;

/// Which of these lines are the rows of the map. `walls` are the symbols that the user has named.
pub fn find_map(document: &Document, lines: &[Row], walls: Option<&str>) -> Result<Range<usize>, Failure> {
    let usual = UsualRow::of(lines);
    let is_wall =
        |line: &Row| walls.is_some_and(|walls| visible(&line.symbols).all(|symbol| walls.contains(symbol)));
    let is_row: Vec<bool> = lines.iter().map(|line| usual.is_like(line) || is_wall(line)).collect();
    // Between two rows, a line of the usual width is a row, whatever its symbols are.
    let may_be_row = |index: &usize| is_row[*index] || width(&lines[*index]) == usual.width;
    let indices: Vec<usize> = (0..lines.len()).collect();
    let blocks = indices.split(|index| !may_be_row(index)).filter_map(|block| {
        let mut rows = block.iter().copied().filter(|&index| is_row[index]);
        let first = rows.next()?;
        Some(first..rows.next_back().unwrap_or(first) + 1)
    });
    let blocks: Vec<Range<usize>> = blocks.collect();
    let mut tall_blocks = blocks.iter().filter(|block| block.len() > 1);
    match (tall_blocks.next(), tall_blocks.next()) {
        (Some(first), Some(_)) => Err(document
            .failure(lines[first.end].line, msg!("room-map-interrupted"))
            .fix(msg!("room-map-interrupted-fix"))),
        (tall, _) => {
            let missing = || document.lacks(msg!("room-map-missing")).fix(msg!("room-map-missing-fix"));
            tall.or(blocks.last()).cloned().ok_or_else(missing)
        }
    }
}

fn width(line: &Row) -> usize {
    line.symbols.trim_start().chars().count()
}

fn start_of<'a>(line: &'a Row) -> &'a str {
    &line.symbols[..line.symbols.floor_char_boundary(JUDGED_BYTES)]
}

/// The symbol that makes up most of the file. A map without a wall around it may have rows of any
/// width, but it has such a symbol.
fn dominant_symbol(lines: &[Row]) -> Option<char> {
    let symbols = || lines.iter().flat_map(|line| visible(start_of(line)));
    // Boyer and Moore's majority vote finds the only symbol that can have a majority.
    let (candidate, _) = symbols().fold((' ', 0_usize), |(candidate, lead), symbol| match lead {
        0 => (symbol, 1),
        _ if symbol == candidate => (candidate, lead + 1),
        _ => (candidate, lead - 1),
    });
    mostly(symbols(), |symbol| symbol == candidate).then_some(candidate)
}

/// What most lines of the file have in common.
struct UsualRow {
    width: usize,
    symbols: FxHashSet<char>,
}

impl UsualRow {
    fn of(lines: &[Row]) -> Self {
        let mut by_width: FxHashMap<usize, Vec<&Row>> = FxHashMap::default();
        lines.iter().for_each(|line| by_width.entry(width(line)).or_default().push(line));
        let (width, rows) =
            by_width.into_iter().max_by_key(|(width, rows)| (rows.len(), *width)).unwrap_or_default();
        let mut rows_with: FxHashMap<char, usize> = FxHashMap::default();
        let mut symbols_of_row = FxHashSet::default();
        for row in &rows {
            symbols_of_row.extend(visible(start_of(row)));
            for symbol in symbols_of_row.drain() {
                *rows_with.entry(symbol).or_default() += 1;
            }
        }
        let in_many_rows = rows_with.into_iter().filter(|&(_, count)| count >= 2 && 3 * count >= rows.len());
        let symbols = in_many_rows.map(|(symbol, _)| symbol).chain(dominant_symbol(lines)).collect();
        Self { width, symbols }
    }

    /// A row consists of the usual symbols, except for a few such as the start and the exit.
    fn is_like(&self, line: &Row) -> bool {
        let (text, has_usual_width) = (start_of(line), width(line) == self.width);
        if is_written_in_a_format(text) {
            return true;
        }
        let is_rare = |symbol: char| {
            !(self.symbols.contains(&symbol)
                || symbol.is_whitespace()
                || symbol == '.'
                || is_always_wall(symbol))
        };
        let has_word =
            text.split(|symbol: char| !(symbol.is_alphabetic() && is_rare(symbol))).any(has_three_kinds);
        if has_word || numbers_columns(text) {
            return false;
        }
        let rare: String = text.chars().filter(|&symbol| is_rare(symbol)).collect();
        let rare_count = rare.chars().count();
        let length = visible(text).count();
        let is_size =
            is_a_few_numbers(text) && (!has_usual_width || text.trim().contains(' ') && rare_count == length);
        let is_mostly_usual = rare_count < length && rare_count <= (length / 2).max(2);
        !is_size && (is_mostly_usual || has_usual_width && !has_three_kinds(&rare))
    }
}

/// Whether the text has at least three different characters.
fn has_three_kinds(text: &str) -> bool {
    let first = text.chars().next();
    let mut others = text.chars().filter(|&other| Some(other) != first);
    let second = others.next();
    others.any(|other| Some(other) != second)
}

/// Such as a size (`10 12`) or a cell (`1 1`).
fn is_a_few_numbers(text: &str) -> bool {
    let is_number = |word: &str| word.len() <= 4 && is_digits(word);
    text.trim().split(' ').all(is_number) && text.split_whitespace().count() <= 4
}

/// Whether the line is a heading that counts the columns: `0 1 2 3`.
fn numbers_columns(text: &str) -> bool {
    ["0123", "1234"].iter().any(|numbers| visible(text).take(numbers.len()).eq(numbers.chars()))
}

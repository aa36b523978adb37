//! Which lines of a file are the map. The lines around it may be titles, comments, sizes and coordinates.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::rows::{Row, is_always_wall, is_written_in_a_format, uses_only, visible};
use crate::input::text::is_digits;
use crate::input::{Document, mostly};
use crate::output::{Failure, msg};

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

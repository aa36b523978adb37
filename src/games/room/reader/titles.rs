//! Telling the rows of a map from the lines around it: titles, comments, sizes and coordinates.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::format::is_written_in_a_format;
use super::guess::is_always_wall;
use super::rows::{Row, visible};
use crate::input::text::is_digits;
use crate::input::{Document, mostly};
use crate::output::{Failure, msg};

/// The start of a line is enough to tell whether it is a row.
const JUDGED_BYTES: usize = 200;

/// Which of these lines are the rows of the map.
pub fn find_map(document: &Document, lines: &[Row]) -> Result<Range<usize>, Failure> {
    let usual = UsualRow::of(lines);
    let is_row: Vec<bool> = lines.iter().map(|line| usual.is_like(line)).collect();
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
    let longest = lines.iter().max_by_key(|line| visible(start_of(line)).count())?;
    let candidates: FxHashSet<char> = visible(start_of(longest)).take(4).collect();
    candidates.into_iter().find(|&candidate| mostly(symbols(), |symbol| symbol == candidate))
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
        for row in &rows {
            for symbol in visible(start_of(row)).collect::<FxHashSet<char>>() {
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
        let rare: Vec<char> = text.chars().filter(|&symbol| is_rare(symbol)).collect();
        let length = visible(text).count();
        let is_size =
            is_a_few_numbers(text) && (!has_usual_width || text.trim().contains(' ') && rare.len() == length);
        let has_word = text
            .split(|symbol: char| !(is_rare(symbol) && symbol.is_alphabetic()))
            .any(|run| run.chars().collect::<FxHashSet<char>>().len() >= 3);
        let is_mostly_usual = rare.len() < length && rare.len() <= (length / 2).max(2);
        let has_few_kinds = has_usual_width && rare.iter().collect::<FxHashSet<_>>().len() <= 2;
        !is_size && !has_word && !numbers_columns(text) && (is_mostly_usual || has_few_kinds)
    }
}

/// Such as a size (`10 12`) or a cell (`1 1`).
fn is_a_few_numbers(text: &str) -> bool {
    let is_number = |word: &str| word.len() <= 4 && is_digits(word);
    text.split_whitespace().all(is_number) && text.split_whitespace().count() <= 4
}

/// Whether the line is a heading that counts the columns: `0 1 2 3`.
fn numbers_columns(text: &str) -> bool {
    let start: String = visible(text).take(4).collect();
    start == "0123" || start == "1234"
}

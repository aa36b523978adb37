//! The clues and the word bank, as blocks. A block is a piece that stays together in one column.

use super::super::clues::{self, Clue};
use super::drawing::{Anchor, Drawing, Point};
use super::font::{NO_BREAK_SPACE, Style};
use crate::games::cross::puzzle::{Direction, Puzzle};
use crate::output::{Locale, msg};

/// A longer clue may go on in the next column, so no block is ever taller than a page.
const LINES_KEPT_TOGETHER: usize = 6;

/// The blocks of the across clues, and those of the down clues.
pub fn clue_lists(puzzle: &Puzzle, locale: Locale, style: Style, width: f32) -> Vec<Vec<Drawing>> {
    let widest_number = Style::bold(style.size).width(&puzzle.numbers().len().to_string());
    let list = |(direction, clues): (Direction, Vec<Clue>)| {
        let blocks = clues.iter().flat_map(|clue| clue_blocks(clue, widest_number, style, width));
        with_space_below(under_heading(&locale.plain(&direction.heading()), blocks, style, width), style)
    };
    clues::by_direction(puzzle).map(list).collect()
}

fn with_space_below(mut list: Vec<Drawing>, style: Style) -> Vec<Drawing> {
    // Space goes below blocks, never above, so that the tops of the columns line up.
    if let Some(last) = list.last_mut() {
        last.height += 0.7 * style.size;
    }
    list
}

fn clue_blocks(clue: &Clue, number_width: f32, style: Style, width: f32) -> Vec<Drawing> {
    let indent = number_width + 0.6 * style.size;
    let text = format!("{}{NO_BREAK_SPACE}{}", clue.entry.clue, clue.entry.enumeration());
    let lines = style.wrap(&text, width - indent);
    let last_index = lines.len().saturating_sub(1) / LINES_KEPT_TOGETHER;
    let mut blocks = Vec::new();
    for (index, lines) in lines.chunks(LINES_KEPT_TOGETHER).enumerate() {
        let mut block = Drawing::default();
        if index == 0 {
            let position = Point::new(number_width, style.size);
            block.write(clue.number.to_string(), Style::bold(style.size), Anchor::End, position);
        }
        for line in lines {
            block.write_line(line, style, indent);
        }
        if index == last_index {
            block.height += 0.35 * style.size;
        }
        blocks.push(block);
    }
    blocks
}

/// Rows of words, in as many equal columns as the longest word allows.
pub fn word_bank(puzzle: &Puzzle, locale: Locale, clue_style: Style, width: f32) -> Vec<Drawing> {
    let style = Style::regular(0.9 * clue_style.size);
    let words = clues::word_bank(puzzle);
    let longest = words.iter().map(|word| style.width(word)).fold(0.0, f32::max);
    let words_in_a_row = (width / (longest + 1.5 * style.size)).floor().max(1.0);
    let rows = words.chunks(words_in_a_row as usize).map(|words| {
        let mut row = Drawing { height: 1.7 * style.size, ..Drawing::default() };
        for (index, word) in words.iter().enumerate() {
            let position = Point::new(index as f32 * width / words_in_a_row, 1.1 * style.size);
            row.write(*word, style, Anchor::Start, position);
        }
        row
    });
    under_heading(&locale.plain(&msg!("cross-export-word-bank")), rows, clue_style, width)
}

/// The heading joins the first block, so that it never stands alone at the foot of a column.
fn under_heading(
    heading: &str,
    mut blocks: impl Iterator<Item = Drawing>,
    style: Style,
    width: f32,
) -> Vec<Drawing> {
    let Some(first) = blocks.next() else { return Vec::new() };
    let mut headed = Drawing::default();
    headed.write_line(heading, Style::bold(1.2 * style.size), 0.0);
    headed.draw(0.6, [[Point::new(0.0, headed.height), Point::new(width, headed.height)]]);
    headed.height += 0.5 * style.size;
    headed.append(first);
    std::iter::once(headed).chain(blocks).collect()
}

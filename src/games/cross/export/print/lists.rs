//! The clues and the word bank, as blocks. A block is a piece that stays together in one column.

use super::drawing::{Anchor, Drawing, Point};
use super::font::{NO_BREAK_SPACE, TextStyle};
use crate::games::cross::export::clues::{self, Clue};
use crate::games::cross::puzzle::{Direction, Puzzle};
use crate::output::{Locale, msg};

/// A longer clue may go on in the next column, so no block is ever taller than a page.
const MAX_LINES_IN_BLOCK: usize = 6;

// These lengths are fractions of the font's size. Space goes below blocks and never above them, so that the
// tops of the columns line up.
const SPACE_AFTER_NUMBER: f32 = 0.6;
const SPACE_BELOW_CLUE: f32 = 0.35;
const SPACE_BELOW_LIST: f32 = 0.7;
const SPACE_BELOW_HEADING: f32 = 0.5;
const HEADING_SIZE: f32 = 1.2;
const BANK_WORD_SIZE: f32 = 0.9;
const BANK_WORD_GAP: f32 = 1.5;
const BANK_ROW_HEIGHT: f32 = 1.7;
const BANK_BASELINE: f32 = 1.1;

/// The blocks of the across clues, and those of the down clues.
pub fn clue_lists(puzzle: &Puzzle, locale: Locale, style: TextStyle, width: f32) -> Vec<Vec<Drawing>> {
    let widest_number = TextStyle::bold(style.size).width(&puzzle.numbers().len().to_string());
    let list = |(direction, clues): (Direction, Vec<Clue>)| {
        let blocks = clues.iter().flat_map(|clue| clue_blocks(clue, widest_number, style, width));
        let mut list = under_heading(&locale.plain(&direction.heading()), blocks, style, width);
        add_space_below(&mut list, SPACE_BELOW_LIST * style.size);
        list
    };
    clues::by_direction(puzzle).map(list).collect()
}

fn add_space_below(blocks: &mut [Drawing], space: f32) {
    if let Some(last) = blocks.last_mut() {
        last.height += space;
    }
}

fn clue_blocks(clue: &Clue, number_width: f32, style: TextStyle, width: f32) -> Vec<Drawing> {
    let indent = number_width + SPACE_AFTER_NUMBER * style.size;
    let text = format!("{}{NO_BREAK_SPACE}{}", clue.entry.clue, clue.entry.enumeration());
    let lines = style.wrap(&text, width - indent);
    let mut blocks = Vec::new();
    for (index, lines) in lines.chunks(MAX_LINES_IN_BLOCK).enumerate() {
        let mut block = Drawing::default();
        if index == 0 {
            let position = Point::new(number_width, style.size);
            block.write(clue.number.to_string(), TextStyle::bold(style.size), Anchor::End, position);
        }
        for line in lines {
            block.write_line(line, style, indent);
        }
        blocks.push(block);
    }
    add_space_below(&mut blocks, SPACE_BELOW_CLUE * style.size);
    blocks
}

/// Rows of words, in as many equal columns as the longest word allows.
pub fn word_bank(puzzle: &Puzzle, locale: Locale, clue_style: TextStyle, width: f32) -> Vec<Drawing> {
    let style = TextStyle::regular(BANK_WORD_SIZE * clue_style.size);
    let words = clues::word_bank(puzzle);
    let longest = words.iter().map(|word| style.width(word)).fold(0.0, f32::max);
    let words_in_a_row = (width / (longest + BANK_WORD_GAP * style.size)).floor().max(1.0);
    let rows = words.chunks(words_in_a_row as usize).map(|words| {
        let mut row = Drawing { height: BANK_ROW_HEIGHT * style.size, ..Drawing::default() };
        for (index, word) in words.iter().enumerate() {
            let position = Point::new(index as f32 * width / words_in_a_row, BANK_BASELINE * style.size);
            row.write(*word, style, Anchor::Start, position);
        }
        row
    });
    under_heading(&locale.plain(&msg!("cross-export-word-bank")), rows, clue_style, width)
}

/// The heading joins the first block, so that it never stands alone at the bottom of a column.
fn under_heading(
    heading: &str,
    mut blocks: impl Iterator<Item = Drawing>,
    style: TextStyle,
    width: f32,
) -> Vec<Drawing> {
    const UNDERLINE_THICKNESS: f32 = 0.6;
    let Some(first) = blocks.next() else { return Vec::new() };
    let mut headed = Drawing::default();
    headed.write_line(heading, TextStyle::bold(HEADING_SIZE * style.size), 0.0);
    headed.draw(UNDERLINE_THICKNESS, [[Point::new(0.0, headed.height), Point::new(width, headed.height)]]);
    headed.height += SPACE_BELOW_HEADING * style.size;
    headed.append(first);
    std::iter::once(headed).chain(blocks).collect()
}

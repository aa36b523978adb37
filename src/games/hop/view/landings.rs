//! The text as written, with a mark beneath each landing.

use std::ops::Range;

use super::style;
use crate::games::hop::rules::Player;
use crate::games::hop::solver::Track;
use crate::output::{Page, Style, Text, columns};

pub const BOTH: (Style, char) = (Style::Key, '*');

/// The byte ranges of the text's lines on a screen. Each keeps its line break.
pub fn lines(text: &str, width: usize) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let (mut start, mut used, mut after_space) = (0, 0, None);
    for (offset, character) in text.char_indices() {
        let end = offset + character.len_utf8();
        used += columns(character);
        if character == ' ' {
            after_space = Some((end, used));
        }
        let cut = match character {
            '\r' if text[end..].starts_with('\n') => None,
            '\r' | '\n' => Some((end, used)),
            _ if used + 2 > width => after_space.or(Some((end, used))),
            _ => None,
        };
        if let Some((cut, columns)) = cut {
            lines.push(start..cut);
            (start, used, after_space) = (cut, used - columns, None);
        }
    }
    lines.extend((start < text.len()).then_some(start..text.len()));
    lines
}

/// Draws one line of the text, and below it a line of marks. `paths` are Bella's and Amira's.
pub fn draw(page: &mut Page, track: &Track, paths: &[Vec<usize>; 2], line: Range<usize>) {
    let (mut text, mut marks, mut column) = (Text::new(), Text::new(), 0);
    for (offset, character) in track.text[line.clone()].char_indices() {
        let offset = (line.start + offset) as u32;
        let letters = track.offsets.partition_point(|&other| other < offset)
            ..track.offsets.partition_point(|&other| other <= offset);
        // An umlaut is two letters, so it may get two marks.
        let landings: Vec<(Style, char)> = letters.filter_map(|letter| mark(paths, letter)).collect();
        let shown = match landings.first() {
            Some(_) if character.is_control() => '¶',
            _ if character.is_control() => ' ',
            _ => character,
        };
        text.push(landings.first().map_or(Style::Plain, |&(style, _)| style), shown);
        if !landings.is_empty() {
            marks = marks.padded(column).then(Text::from_iter(landings));
        }
        column += columns(character);
    }
    page.line(text.without_trailing_spaces());
    page.line(marks);
}

fn mark(paths: &[Vec<usize>; 2], letter: usize) -> Option<(Style, char)> {
    match paths.each_ref().map(|path| path.binary_search(&letter).is_ok()) {
        [true, true] => Some(BOTH),
        [true, false] => Some((style(Player::Bella), 'B')),
        [false, true] => Some((style(Player::Amira), 'A')),
        [false, false] => None,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn lines_break_at_spaces_and_keep_every_byte() {
        let text = "ab cd äöü\r\nabcdefghij\n\nx";
        let lines: Vec<&str> = super::lines(text, 8).into_iter().map(|line| &text[line]).collect();
        assert_eq!(lines, ["ab cd ", "äöü\r\n", "abcdefg", "hij\n", "\n", "x"]);
    }
}

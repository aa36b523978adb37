//! A face as a few coloured pixels, for the terminal.

use super::{DARK, Face, LIPS, WHITE};
use crate::games::who::meaning::Appearance;
use crate::output::drawing::Ink;
use crate::output::{Style, Text};

/// The size of a face in the terminal.
pub const PIXEL_COLUMNS: usize = 9;
pub const PIXEL_LINES: usize = 5;
/// Hair of every colour can be seen against this.
const PIXEL_BACKDROP: Ink = Ink::rgb(0x87afd7);

/// The left half of each row of pixels, from the top. A dot lets the layers below show. The letters stand for
/// skin, eye, mouth, lips, hair, clothes, the hat's top, frames and white.
type Layer = [&'static str; 2 * PIXEL_LINES];

const PIXEL_HEAD: Layer =
    [".....", "..sss", ".ssss", ".ssss", ".sses", ".ssss", ".smss", ".ssmm", "..sss", ".cccs"];
const PIXEL_HAIR: Layer =
    ["..hhh", ".hhhh", ".hhh.", ".h...", ".....", ".....", ".....", ".....", ".....", "....."];
const PIXEL_BALD: Layer =
    [".....", ".....", "h....", "hh...", "h....", ".....", ".....", ".....", ".....", "....."];
const PIXEL_WOMAN: Layer =
    [".....", ".....", "h....", "h....", "h....", "h....", "..l..", "...ll", ".....", "....."];
const PIXEL_LONG_HAIR: Layer =
    [".....", ".....", "h....", "h....", "h....", "h....", "h....", "h....", "hh...", "h...."];
const PIXEL_BEARD: Layer =
    [".....", ".....", ".....", ".....", ".....", ".....", ".h...", ".hh..", ".hhhh", "...hh"];
const PIXEL_MOUSTACHE: Layer =
    [".....", ".....", ".....", ".....", ".....", ".....", "..hhh", ".....", ".....", "....."];
const PIXEL_GLASSES: Layer =
    [".....", ".....", ".....", ".fff.", ".fwff", ".fff.", ".....", ".....", ".....", "....."];
const PIXEL_HAT: Layer =
    ["..ttt", "ttttt", ".....", ".....", ".....", ".....", ".....", ".....", ".....", "....."];

impl Face {
    /// Each character of the lines shows two pixels, one above the other.
    pub fn pixels(&self) -> Vec<Text> {
        let Appearance { glasses, hat, moustache, beard, bald, .. } = self.appearance;
        let is_woman = self.is_woman();
        let layers = [
            (true, &PIXEL_HEAD),
            (true, if bald { &PIXEL_BALD } else { &PIXEL_HAIR }),
            (is_woman, &PIXEL_WOMAN),
            (self.has_long_hair(), &PIXEL_LONG_HAIR),
            (beard, &PIXEL_BEARD),
            (moustache, &PIXEL_MOUSTACHE),
            (glasses, &PIXEL_GLASSES),
            (hat, &PIXEL_HAT),
        ];
        let colour = |row: usize, column: usize| {
            let column = column.min(PIXEL_COLUMNS - 1 - column);
            let shown = layers.iter().filter(|(is_shown, _)| *is_shown);
            let ink =
                match shown.map(|(_, layer)| layer[row].as_bytes()[column]).rfind(|&pixel| pixel != b'.') {
                    Some(b's') => self.skin,
                    Some(b'e') => DARK,
                    Some(b'm') => self.skin.mixed(LIPS, 0.4).mixed(DARK, 0.3),
                    Some(b'l') => LIPS,
                    Some(b'h') => self.hair(),
                    Some(b'c') => self.shirt,
                    Some(b't') => self.hat,
                    Some(b'f') => self.frames,
                    Some(b'w') => WHITE,
                    _ => PIXEL_BACKDROP,
                };
            ink.terminal_colour()
        };
        let line = |line: usize| {
            let style = |column| Style::Pixels(colour(2 * line, column), colour(2 * line + 1, column));
            (0..PIXEL_COLUMNS).map(|column| (style(column), '▀')).collect()
        };
        (0..PIXEL_LINES).map(line).collect()
    }
}

//! What the commands of word chain show.

pub mod analysis;
pub mod lists;
pub mod turn;

/// The sheet's own wording.
pub mod sheet {
    pub const MENU: [&str; 5] =
        ["Hello, let's go play!", "Choose theme:", "1. Animal.", "2. Country.", "3. Plant."];
    pub const STARTING: &str = "I'm starting!";
    pub const YOUR_WORD: &str = "Your word!";
    pub const REFUSED: &str = "No! This word isn't true.";
    pub const BOT_LOST: &str = "Ohh... I'm lose... By!";
}

use crate::output::wording::grouped;
use crate::output::{Style, Text};

/// Words linked by arrows, with the middle left out of a long chain.
fn linked(words: impl ExactSizeIterator<Item = Text>, most: usize) -> Text {
    let (length, half) = (words.len(), most / 2);
    let shown = words.enumerate().filter_map(|(place, word)| match place {
        _ if length <= most + 5 || place < half || place >= length - half => Some(word),
        _ if place == half => {
            Some(Text::of(Style::Quiet, format!("… {} more …", grouped(length - 2 * half))))
        }
        _ => None,
    });
    Text::join(shown, " → ")
}

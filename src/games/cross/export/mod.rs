//! A crossword as a file to print, play or share.
//!
//! Exporters only return bytes, and always the same bytes for the same puzzle and options.

mod clues;
mod gaps;
mod html;
mod ipuz;
mod pdf;
mod print;
mod puz;
#[cfg(test)]
mod samples;
mod svg;

use std::fmt;

use super::puzzle::{Direction, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Html,
    Svg,
    Ipuz,
    Puz,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub title: Option<String>,
    /// Adds the key, on a page of its own. `.ipuz` and `.puz` hold it in any case.
    pub solution: bool,
    pub word_bank: bool,
    pub paper: Paper,
    /// The HTML page takes N for Ñ and Е for Ё, but never И for Й.
    pub loose_accents: bool,
}

impl Options {
    fn title(&self) -> &str {
        self.title.as_deref().unwrap_or("Crossword")
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error(
        "the PDF's font lacks '{letter}' (U+{:04X}), which is in {place}; export to .html instead",
        u32::from(*letter)
    )]
    MissingLetter { letter: char, place: Place },
    #[error("the PDF cannot set right-to-left text, which is in {place}; export to .html instead")]
    RightToLeft { place: Place },
    #[error("the title is too long for the top of a page; shorten it")]
    TitleTooLong,
    #[error("the PDF could not be written ({cause}); export to .html instead")]
    Pdf { cause: String },
    #[error("a .puz grid holds only Latin-1 letters, and {place} has '{letter}'; export to .ipuz instead")]
    PuzLetter { letter: char, place: Place },
    #[error(
        "a .puz file cannot hold both '{accented}' in its grid and '{letter}' in {place}; \
         export to .ipuz instead"
    )]
    PuzMixture { accented: char, letter: char, place: Place },
    #[error(
        "a .puz grid is at most 255 cells a side, and this is {width} by {height}; export to .ipuz instead"
    )]
    PuzTooLarge { width: usize, height: usize },
}

/// Where a piece of text stands, so that an error can point to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Title,
    Clue(usize, Direction),
    Answer(usize, Direction),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Place::Title => write!(f, "the title"),
            Place::Clue(number, direction) => write!(f, "the clue of {number} {}", clues::heading(direction)),
            Place::Answer(number, direction) => {
                write!(f, "the answer to {number} {}", clues::heading(direction))
            }
        }
    }
}

pub fn render(puzzle: &Puzzle, format: Format, options: &Options) -> Result<Vec<u8>, ExportError> {
    match format {
        Format::Pdf => pdf::render(puzzle, options),
        Format::Html => Ok(html::render(puzzle, options).into_bytes()),
        Format::Svg => svg::render(puzzle, options).map(String::into_bytes),
        Format::Ipuz => Ok(ipuz::render(puzzle, options).into_bytes()),
        Format::Puz => puz::render(puzzle, options),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMATS: [Format; 5] = [Format::Pdf, Format::Html, Format::Svg, Format::Ipuz, Format::Puz];

    fn everything() -> Options {
        Options { solution: true, word_bank: true, ..Options::default() }
    }

    #[test]
    fn the_same_puzzle_gives_the_same_bytes_whatever_the_order_of_its_entries() {
        let mut reversed = samples::ring();
        reversed.entries.reverse();
        for format in FORMATS {
            let bytes = render(&samples::ring(), format, &everything()).unwrap();
            assert_eq!(render(&reversed, format, &everything()), Ok(bytes), "{format:?}");
        }
    }

    #[test]
    fn next_to_nothing_can_be_exported() {
        let untitled = Options { title: Some(String::new()), ..everything() };
        for puzzle in [Puzzle { entries: Vec::new() }, samples::single("OX", "")] {
            for format in FORMATS {
                assert!(render(&puzzle, format, &untitled).is_ok(), "{format:?}");
            }
        }
    }
}

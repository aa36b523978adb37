//! A crossword as a file to print, play or share.
//!
//! Exporters only return bytes, and always the same bytes for the same puzzle and options.

mod clues;
mod columns;
mod grid;
mod html;
mod ipuz;
mod puz;
mod worksheet;

use strum::{Display, VariantArray, VariantNames};

use super::play::Accents;
use super::puzzle::Puzzle;
use crate::command::Choice;
use crate::input::text::Casing;
use crate::output::{Failure, Locale, Message, msg};

/// Each format is named by the ending of its files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Pdf,
    Html,
    Svg,
    Ipuz,
    Puz,
}

impl Format {
    /// Whether one file can hold several versions of a puzzle.
    pub fn holds_versions(self) -> bool {
        matches!(self, Self::Pdf | Self::Svg)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub title: Option<String>,
    /// Adds the key, on a page of its own. `.ipuz` and `.puz` always hold the solution.
    pub solution: bool,
    pub word_bank: bool,
    pub paper: Paper,
    /// The language of the headings and of the web page's buttons.
    pub locale: Locale,
    /// With `casing`, this decides which typed letters the web page accepts.
    pub accents: Accents,
    pub casing: Casing,
}

impl Options {
    fn title(&self) -> String {
        self.title_in(self.locale)
    }

    fn title_in(&self, locale: Locale) -> String {
        self.title.clone().unwrap_or_else(|| locale.plain(&msg!("cross-export-title")))
    }
}

/// A format that cannot hold several versions gets only the first.
pub fn render(versions: &[Puzzle], format: Format, options: &Options) -> Result<Vec<u8>, Failure> {
    let empty = Puzzle { entries: Vec::new() };
    let first = versions.first().unwrap_or(&empty);
    match format {
        Format::Pdf => {
            worksheet::document(versions, options)?.pdf().map_err(|failure| failure.fix(use_format(".html")))
        }
        Format::Svg => Ok(worksheet::document(versions, options)?.svg().into_bytes()),
        Format::Html => html::render(first, options).map(String::into_bytes),
        Format::Ipuz | Format::Puz if first.is_right_to_left() => Err(use_instead(
            ".html",
            msg!("cross-error-right-to-left", ending = format!(".{}", format.name())),
        )),
        Format::Ipuz => Ok(ipuz::render(first, options).into_bytes()),
        Format::Puz => puz::render(first, options),
    }
}

/// A failure whose fix is to use the format that has this ending.
fn use_instead(ending: &str, cause: Message) -> Failure {
    Failure::new(cause).fix(use_format(ending))
}

fn use_format(ending: &str) -> Message {
    msg!("cross-error-format-fix", ending = ending)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cross::samples;

    fn everything() -> Options {
        Options { solution: true, word_bank: true, ..Options::default() }
    }

    #[test]
    fn the_same_puzzle_gives_the_same_bytes_whatever_the_order_of_its_entries() {
        let mut reversed = samples::ring();
        reversed.entries.reverse();
        for &format in Format::ALL {
            let bytes = render(&[samples::ring()], format, &everything()).unwrap();
            assert_eq!(render(&[reversed.clone()], format, &everything()).unwrap(), bytes, "{format:?}");
        }
    }

    #[test]
    fn the_font_of_the_pdf_has_the_headings_of_every_language() {
        for locale in Locale::all() {
            let versions = [samples::ring(), samples::ring()];
            let options = Options { locale, ..everything() };
            assert!(render(&versions, Format::Pdf, &options).is_ok(), "{locale:?}");
        }
    }

    #[test]
    fn an_answer_needs_the_font_of_the_pdf_only_if_it_is_printed() {
        let puzzle = [samples::single("ねこ", "Cat")];
        assert!(render(&puzzle, Format::Pdf, &Options::default()).is_ok());
        let error = render(&puzzle, Format::Pdf, &everything()).unwrap_err().to_string();
        assert!(error.ends_with("in \"ねこ\"; export to .html instead"), "{error}");
    }

    #[test]
    fn a_format_that_has_no_direction_refuses_a_hebrew_puzzle() {
        let puzzle = [samples::single("שלום", "Peace")];
        let options = Options { solution: true, ..Options::default() };
        let refusing = Format::ALL.iter().filter(|&&format| render(&puzzle, format, &options).is_err());
        assert_eq!(Vec::from_iter(refusing), [&Format::Ipuz, &Format::Puz]);
    }

    #[test]
    fn an_empty_puzzle_and_an_empty_clue_can_be_exported() {
        let untitled = Options { title: Some(String::new()), ..everything() };
        for puzzle in [Puzzle { entries: Vec::new() }, samples::single("OX", "")] {
            for &format in Format::ALL {
                assert!(render(std::slice::from_ref(&puzzle), format, &untitled).is_ok(), "{format:?}");
            }
        }
    }
}

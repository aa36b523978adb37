//! Why a puzzle cannot be written in a format, and what the user can do about it.

use super::clues;
use crate::games::cross::puzzle::Direction;
use crate::output::{Failure, Message, ToMessage, msg, quoted};

#[derive(Debug, PartialEq, Eq)]
pub enum ExportError {
    /// The font of the PDF does not have this character.
    MissingCharacter {
        character: char,
        place: Place,
    },
    RightToLeft {
        place: Place,
    },
    TitleTooLong,
    /// The PDF library or the template engine failed.
    Library {
        cause: String,
    },
    PuzLetter {
        letter: String,
        place: Place,
    },
    /// The grid needs the old version of the format, and a text needs the new one.
    PuzMixture {
        accented: String,
        letter: String,
        place: Place,
    },
    PuzTooLarge {
        width: usize,
        height: usize,
    },
}

/// The text that an error is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Title,
    Headings,
    Clue(usize, Direction),
    Answer(usize, Direction),
}

impl ToMessage for Place {
    fn to_message(&self) -> Message {
        match *self {
            Self::Title => msg!("cross-error-place-title"),
            Self::Headings => msg!("cross-error-place-headings"),
            Self::Clue(number, direction) => {
                msg!("cross-error-place-clue", entry = clues::name(number, direction))
            }
            Self::Answer(number, direction) => {
                msg!("cross-error-place-answer", entry = clues::name(number, direction))
            }
        }
    }
}

impl From<ExportError> for Failure {
    fn from(error: ExportError) -> Self {
        let [use_html, use_ipuz] =
            [".html", ".ipuz"].map(|ending| msg!("cross-error-format-fix", ending = ending));
        let (cause, fix) = match error {
            ExportError::MissingCharacter { character, place } => {
                let (code, character) =
                    (format!("U+{:04X}", u32::from(character)), quoted(&character.to_string()));
                (
                    msg!("cross-error-pdf-character", place = place, character = character, code = code),
                    use_html,
                )
            }
            ExportError::RightToLeft { place } => {
                (msg!("cross-error-pdf-right-to-left", place = place), use_html)
            }
            ExportError::TitleTooLong => (msg!("cross-error-long-title"), msg!("cross-error-long-title-fix")),
            ExportError::Library { cause } => (msg!("common-technical-error", error = cause), use_ipuz),
            ExportError::PuzLetter { letter, place } => {
                (msg!("cross-error-puz-letter", place = place, letter = quoted(&letter)), use_ipuz)
            }
            ExportError::PuzMixture { accented, letter, place } => {
                let (accented, letter) = (quoted(&accented), quoted(&letter));
                (
                    msg!("cross-error-puz-mixture", accented = accented, letter = letter, place = place),
                    use_ipuz,
                )
            }
            ExportError::PuzTooLarge { width, height } => {
                (msg!("cross-error-puz-size", width = width, height = height), use_ipuz)
            }
        };
        Self::new(cause).fix(fix)
    }
}

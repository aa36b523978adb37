//! Across Lite's `.puz` format: a header of checksums, two grids with one byte for each cell, and the texts.

use encoding_rs::{UTF_8, WINDOWS_1252};

use super::clues::{self, Clue};
use super::{Options, use_instead};
use crate::games::cross::puzzle::{Entry, Puzzle};
use crate::input::text;
use crate::output::{Failure, Locale, msg, quoted};

const MAGIC: &[u8] = b"ACROSS&DOWN\0";
/// The format hides the checksums of its four parts by XOR with these bytes.
const MASK: &[u8; 8] = b"ICHEATED";
const BLOCK: u8 = b'.';
const EMPTY: u8 = b'-';
const ORDINARY_PUZZLE: u16 = 1;
const NOT_SCRAMBLED: u16 = 0;

/// The version of the format decides how its text is encoded.
#[derive(Clone, Copy)]
enum Encoding {
    Windows1252,
    Utf8,
}

impl Encoding {
    /// Windows-1252 if it can hold the text, because some apps misread the version that has UTF-8.
    /// A cell is one byte, so with UTF-8 the grid can hold only ASCII.
    fn choose(title: Option<&str>, clues: &[Clue]) -> Result<Self, Failure> {
        let letters =
            || clues.iter().flat_map(|clue| clue.entry.cells().map(move |(_, letter)| (letter, clue)));
        if let Some((letter, clue)) = letters().find(|(letter, _)| byte_of(letter).is_none()) {
            let cause = msg!("cross-error-puz-letter", place = clue.answer_place(), letter = quoted(letter));
            return Err(use_instead(".ipuz", cause));
        }
        let first_missing =
            |text| text::letters(text).find(|letter| Self::Windows1252.encode(letter).is_none());
        let in_clue = clues.iter().find_map(|clue| Some((first_missing(&clue.entry.clue)?, clue.place())));
        let in_title = || Some((first_missing(title?)?, msg!("cross-error-place-title")));
        let Some((letter, place)) = in_clue.or_else(in_title) else { return Ok(Self::Windows1252) };
        let Some((accented, _)) = letters().find(|(letter, _)| !letter.is_ascii()) else {
            return Ok(Self::Utf8);
        };
        let (accented, letter) = (quoted(accented), quoted(letter));
        let cause = msg!("cross-error-puz-mixture", accented = accented, letter = letter, place = place);
        Err(use_instead(".ipuz", cause))
    }

    fn version(self) -> &'static [u8; 4] {
        match self {
            Self::Windows1252 => b"1.3\0",
            Self::Utf8 => b"2.0\0",
        }
    }

    fn encode(self, text: &str) -> Option<Vec<u8>> {
        let (bytes, _, lacks_character) = match self {
            Self::Windows1252 => WINDOWS_1252.encode(text),
            Self::Utf8 => UTF_8.encode(text),
        };
        (!lacks_character).then(|| bytes.into_owned())
    }

    /// A heading in the user's language, or in English if this encoding cannot hold that language.
    fn encode_wording(self, locale: Locale, wording: impl Fn(Locale) -> String) -> Vec<u8> {
        self.encode(&wording(locale)).or_else(|| self.encode(&wording(Locale::default()))).unwrap_or_default()
    }
}

fn byte_of(letter: &str) -> Option<u8> {
    match Encoding::Windows1252.encode(letter)?[..] {
        [byte] => Some(byte),
        _ => None,
    }
}

struct Texts {
    title: Vec<u8>,
    clues: Vec<Vec<u8>>,
    notes: Vec<u8>,
}

impl Texts {
    /// Each text ends in NUL. The two empty ones are the author and the copyright.
    fn as_stored(&self) -> Vec<u8> {
        let empty = Vec::new();
        let texts = [&self.title, &empty, &empty].into_iter().chain(&self.clues).chain([&self.notes]);
        texts.flat_map(|text| text.iter().copied().chain([0])).collect()
    }

    /// Checksums leave out the NUL of a clue, and that of an empty text.
    fn as_checksummed(&self) -> Vec<u8> {
        let terminated = |text: &[u8]| if text.is_empty() { Vec::new() } else { [text, &[0]].concat() };
        [terminated(&self.title), self.clues.concat(), terminated(&self.notes)].concat()
    }
}

pub fn render(puzzle: &Puzzle, options: &Options) -> Result<Vec<u8>, Failure> {
    let clues = clues::all(puzzle);
    let encoding = Encoding::choose(options.title.as_deref(), &clues)?;
    let shape = shape(puzzle)?;
    let solution = solution(puzzle);
    let blank: Vec<u8> = solution.iter().map(|&byte| if byte == BLOCK { BLOCK } else { EMPTY }).collect();
    let word_bank =
        || encoding.encode_wording(options.locale, |locale| clues::word_bank_line(puzzle, locale));
    let texts = Texts {
        title: encoding.encode_wording(options.locale, |locale| options.title_in(locale)),
        clues: clues.iter().map(|clue| encoding.encode(&clue_text(clue.entry)).unwrap_or_default()).collect(),
        notes: if options.word_bank { word_bank() } else { Vec::new() },
    };

    let parts: [&[u8]; 4] = [&shape, &solution, &blank, &texts.as_checksummed()];
    let reserved = [0; 16];
    let file: [&[u8]; 10] = [
        &checksum(&parts.concat()),
        MAGIC,
        &checksum(&shape),
        &masked_checksums(parts),
        encoding.version(),
        &reserved,
        &shape,
        &solution,
        &blank,
        &texts.as_stored(),
    ];
    Ok(file.concat())
}

/// The end of the header: width, height, number of clues and kind of puzzle.
fn shape(puzzle: &Puzzle) -> Result<Vec<u8>, Failure> {
    let (width, height) = (puzzle.width(), puzzle.height());
    match (u8::try_from(width), u8::try_from(height), u16::try_from(puzzle.entries.len())) {
        (Ok(width), Ok(height), Ok(clue_count)) => {
            let kind = [clue_count, ORDINARY_PUZZLE, NOT_SCRAMBLED].map(u16::to_le_bytes);
            Ok([&[width, height], kind.as_flattened()].concat())
        }
        _ => Err(use_instead(".ipuz", msg!("cross-error-puz-size", width = width, height = height))),
    }
}

fn solution(puzzle: &Puzzle) -> Vec<u8> {
    let letters = puzzle.letters();
    let byte_at = |cell| letters.get(&cell).and_then(|letter| byte_of(letter)).unwrap_or(BLOCK);
    puzzle.rectangle().map(byte_at).collect()
}

/// The format has no field for lengths, so the clue of an answer with several parts ends with them.
fn clue_text(entry: &Entry) -> String {
    if entry.lengths.len() > 1 {
        format!("{} {}", entry.clue, entry.enumeration())
    } else {
        entry.clue.clone()
    }
}

fn checksum(bytes: &[u8]) -> [u8; 2] {
    bytes.iter().fold(0_u16, |sum, &byte| sum.rotate_right(1).wrapping_add(byte.into())).to_le_bytes()
}

/// The checksums of the parts as the header holds them: the four low bytes, and then the four high bytes.
fn masked_checksums(parts: [&[u8]; 4]) -> Vec<u8> {
    let sums = parts.map(checksum);
    let bytes = sums.map(|[low, _]| low).into_iter().chain(sums.map(|[_, high]| high));
    bytes.zip(MASK).map(|(byte, mask)| byte ^ mask).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cross::samples;

    const VERSION: std::ops::Range<usize> = 24..28;
    const HEADER_LENGTH: usize = 52;

    fn export(puzzle: &Puzzle) -> Result<Vec<u8>, Failure> {
        render(puzzle, &Options::default())
    }

    #[test]
    fn grids_and_texts_follow_the_header() {
        let body = b"CAT..O.O..WETOP---..-.-..-----\
            Crossword\0\0\0It purrs\0It moos\0Small child\0Our boast (2,3)\0\0";
        assert_eq!(export(&samples::ring()).unwrap()[HEADER_LENGTH..], *body);
    }

    #[test]
    fn the_checksums_are_those_that_puzpy_computes() {
        let expected = b"\xF0\x4CACROSS&DOWN\0\x00\x56\x49\xF2\x4E\xA7\x17\x91\x48\xAA";
        assert_eq!(export(&samples::ring()).unwrap()[..VERSION.start], *expected);
    }

    #[test]
    fn the_version_follows_the_text() {
        let old = export(&samples::single("ÑŒŠ", "It’s 5 €…")).unwrap();
        assert_eq!((&old[VERSION], &old[HEADER_LENGTH..][..3]), (&b"1.3\0"[..], &b"\xD1\x8C\x8A"[..]));
        assert!(old.ends_with(b"It\x92s 5 \x80\x85\0\0"));
        let utf8 = export(&samples::single("CAT", "Кошка")).unwrap();
        assert_eq!(&utf8[VERSION], b"2.0\0");
        assert!(utf8.ends_with("Кошка\0\0".as_bytes()));
    }

    #[test]
    fn the_language_does_not_change_the_version() {
        for locale in Locale::all() {
            let options = Options { locale, word_bank: true, ..Options::default() };
            let file = render(&samples::single("AÑO", "Doce meses"), &options).unwrap();
            assert!(file[VERSION] == *b"1.3\0" && file.ends_with(b"A\xD1O\0"), "{locale:?}");
        }
    }

    #[test]
    fn what_the_format_cannot_hold_is_refused() {
        let refusals = [
            (samples::single("КОТ", ""), "the answer to 1 Across has \"К\""),
            (samples::single("Q\u{301}A", ""), "has \"Q\u{301}\""),
            (samples::single("AÑO", "≈ 365 días"), "\"Ñ\" in its grid and \"≈\" in the clue of 1 Across"),
            (samples::stripes(129, ""), "6 by 257"),
        ];
        for (puzzle, cause) in refusals {
            let message = export(&puzzle).unwrap_err().to_string();
            assert!(message.contains(cause) && message.contains(".ipuz"), "{message}");
        }
    }
}

//! Across Lite's `.puz` format: a header of checksums, two grids of one byte a cell, then the texts.

use super::clues::{self, Clue};
use super::{ExportError, Options, Place};
use crate::games::cross::puzzle::{Cell, Entry, Puzzle};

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
    Latin1,
    Utf8,
}

impl Encoding {
    /// Latin-1 if that will do, since more programs read it. UTF-8 leaves only ASCII for the grid.
    fn choose(title: &str, clues: &[Clue]) -> Result<Self, ExportError> {
        let answers = || clues.iter().map(|clue| (clue.entry.answer.as_str(), clue.answer_place()));
        let texts = clues.iter().map(|clue| (clue.entry.clue.as_str(), clue.place()));
        if let Some((letter, place)) = first_above('\u{FF}', answers()) {
            return Err(ExportError::PuzLetter { letter, place });
        }
        let beyond_latin1 = first_above('\u{FF}', texts.chain([(title, Place::Title)]));
        match (beyond_latin1, first_above('\u{7F}', answers())) {
            (None, _) => Ok(Encoding::Latin1),
            (Some(_), None) => Ok(Encoding::Utf8),
            (Some((letter, place)), Some((accented, _))) => {
                Err(ExportError::PuzMixture { accented, letter, place })
            }
        }
    }

    fn version(self) -> &'static [u8; 4] {
        match self {
            Encoding::Latin1 => b"1.3\0",
            Encoding::Utf8 => b"2.0\0",
        }
    }

    fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Encoding::Latin1 => text.chars().filter_map(|letter| u8::try_from(letter).ok()).collect(),
            Encoding::Utf8 => text.into(),
        }
    }
}

fn first_above<'a>(last: char, mut texts: impl Iterator<Item = (&'a str, Place)>) -> Option<(char, Place)> {
    texts.find_map(|(text, place)| Some((text.chars().find(|&letter| letter > last)?, place)))
}

struct Texts {
    title: Vec<u8>,
    clues: Vec<Vec<u8>>,
    notes: Vec<u8>,
}

impl Texts {
    /// Each text ends in NUL. The two empty ones are the author and the copyright.
    fn as_stored(&self) -> Vec<u8> {
        let nobody = Vec::new();
        let texts = [&self.title, &nobody, &nobody].into_iter().chain(&self.clues).chain([&self.notes]);
        texts.flat_map(|text| text.iter().copied().chain([0])).collect()
    }

    /// Checksums leave out the NUL of a clue, and that of an empty text.
    fn as_summed(&self) -> Vec<u8> {
        let terminated = |text: &[u8]| if text.is_empty() { Vec::new() } else { [text, &[0]].concat() };
        [terminated(&self.title), self.clues.concat(), terminated(&self.notes)].concat()
    }
}

pub fn render(puzzle: &Puzzle, options: &Options) -> Result<Vec<u8>, ExportError> {
    let clues = clues::all(puzzle);
    let encoding = Encoding::choose(options.title(), &clues)?;
    let shape = shape(puzzle)?;
    let solution = solution(puzzle);
    let blank: Vec<u8> = solution.iter().map(|&byte| if byte == BLOCK { BLOCK } else { EMPTY }).collect();
    let texts = Texts {
        title: encoding.encode(options.title()),
        clues: clues.iter().map(|clue| encoding.encode(&clue_text(clue.entry))).collect(),
        notes: if options.word_bank { encoding.encode(&clues::word_bank_note(puzzle)) } else { Vec::new() },
    };

    let parts: [&[u8]; 4] = [&shape, &solution, &blank, &texts.as_summed()];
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
fn shape(puzzle: &Puzzle) -> Result<Vec<u8>, ExportError> {
    let (width, height) = (puzzle.width(), puzzle.height());
    match (u8::try_from(width), u8::try_from(height), u16::try_from(puzzle.entries.len())) {
        (Ok(width), Ok(height), Ok(clue_count)) => {
            let kind = [clue_count, ORDINARY_PUZZLE, NOT_SCRAMBLED].map(u16::to_le_bytes);
            Ok([&[width, height], kind.as_flattened()].concat())
        }
        _ => Err(ExportError::PuzTooLarge { width, height }),
    }
}

fn solution(puzzle: &Puzzle) -> Vec<u8> {
    let (letters, width) = (puzzle.letters(), puzzle.width());
    let cells = (0..puzzle.height()).flat_map(|row| (0..width).map(move |col| Cell { row, col }));
    cells
        .map(|cell| letters.get(&cell).and_then(|&letter| u8::try_from(letter).ok()).unwrap_or(BLOCK))
        .collect()
}

/// The format has no field for lengths, so a clue tells them where the grid cannot.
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

/// The four low bytes, then the four high bytes.
fn masked_checksums(parts: [&[u8]; 4]) -> Vec<u8> {
    let sums = parts.map(checksum);
    let bytes = sums.map(|[low, _]| low).into_iter().chain(sums.map(|[_, high]| high));
    bytes.zip(MASK).map(|(byte, mask)| byte ^ mask).collect()
}

#[cfg(test)]
mod tests {
    use super::super::samples;
    use super::*;

    const VERSION: std::ops::Range<usize> = 24..28;
    const HEADER_LENGTH: usize = 52;

    fn export(puzzle: &Puzzle) -> Result<Vec<u8>, String> {
        render(puzzle, &Options::default()).map_err(|error| error.to_string())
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
        let latin1 = export(&samples::single("AÑO", "Doce meses")).unwrap();
        assert_eq!((&latin1[VERSION], &latin1[HEADER_LENGTH..][..3]), (&b"1.3\0"[..], &b"A\xD1O"[..]));
        let utf8 = export(&samples::single("CAT", "Кошка")).unwrap();
        assert_eq!(&utf8[VERSION], b"2.0\0");
        assert!(utf8.ends_with("Кошка\0\0".as_bytes()));
    }

    #[test]
    fn what_the_format_cannot_hold_is_refused() {
        let refusals = [
            (samples::single("КОТ", ""), "the answer to 1 Across has 'К'"),
            (samples::single("AÑO", "365 días — o 366"), "'Ñ' in its grid and '—' in the clue of 1 Across"),
            (samples::stripes(129, ""), "6 by 257"),
        ];
        for (puzzle, cause) in refusals {
            let message = export(&puzzle).unwrap_err();
            assert!(message.contains(cause) && message.contains(".ipuz"), "{message}");
        }
    }
}

//! A line of output, seen as letters at fixed places. Everything else in a grid is free: dots,
//! borders, brackets and numbers only take up room.

use unicode_normalization::UnicodeNormalization;

use crate::input::text::{Casing, letters, word_key};

/// Words that stand above or below a grid. Some programs write them with spaces between the letters.
const HEADINGS: &str = "crucigrama definiciones solucion soluciones respuesta respuestas resultado resuelto \
                        tablero grilla fin gracias solution";
const LONGEST_ROW: usize = 400;
const TAB_STOP: usize = 8;

pub struct Row {
    /// The number of the line.
    pub line: usize,
    /// Each letter in capitals, with its column on the screen, from left to right.
    pub letters: Vec<(usize, String)>,
    /// Whether the line is a known heading, or the coordinates A, B, C… above a grid.
    is_heading: bool,
    /// Whether a small letter follows a capital directly, as in a sentence.
    has_capitalised_word: bool,
}

impl Row {
    /// `None` if the line has no letters, or is too long for a grid.
    pub fn read(line: usize, text: &str, casing: Casing) -> Option<Self> {
        let (mut found, mut column) = (Vec::new(), 0);
        for letter in letters(&text.nfc().take(LONGEST_ROW + 1).collect::<String>()) {
            if letter.starts_with(char::is_alphabetic) {
                found.push((column, letter.chars().map(|character| casing.upper(character)).collect()));
            }
            column += if letter == "\t" { TAB_STOP - column % TAB_STOP } else { 1 };
        }
        let key = word_key(text);
        let is_heading = HEADINGS
            .split_whitespace()
            .any(|heading| heading == key && (key.len() > 3 || !text.trim().contains(' ')))
            || is_alphabet(found.iter().map(|(_, letter): &(usize, String)| letter.as_str()));
        let mut pairs = text.chars().zip(text.chars().skip(1));
        let has_capitalised_word =
            pairs.any(|(first, second)| first.is_uppercase() && second.is_lowercase() && second != 'ß');
        (!found.is_empty() && column <= LONGEST_ROW).then_some(Self {
            line,
            letters: found,
            is_heading,
            has_capitalised_word,
        })
    }

    pub fn letter_at(&self, column: usize) -> Option<&str> {
        let index = self.letters.binary_search_by_key(&column, |(place, _)| *place).ok()?;
        Some(&self.letters[index].1)
    }

    /// The commonest distance between neighbouring letters, and the columns of the longest run of
    /// letters at that distance.
    pub fn longest_run(&self) -> Option<(usize, Vec<usize>)> {
        let columns: Vec<usize> = self.letters.iter().map(|(column, _)| *column).collect();
        let gaps = || columns.windows(2).map(|pair| pair[1] - pair[0]);
        let pitch = gaps()
            .max_by_key(|&gap| (gaps().filter(|&other| other == gap).count(), std::cmp::Reverse(gap)))?;
        let run = columns.chunk_by(|left, right| right - left == pitch).max_by_key(|run| run.len())?;
        Some((pitch, run.to_vec()))
    }

    /// The most letters that touch each other.
    pub fn longest_word(&self) -> usize {
        self.letters.chunk_by(|left, right| left.0 + 1 == right.0).map(<[_]>::len).max().unwrap_or(0)
    }

    /// Whether this can be a row above or below the across word, in a grid whose cells are `pitch` apart.
    pub fn fits_grid(&self, pitch: usize) -> bool {
        // Three or four letters of a grid may spell a heading or A, B, C by chance.
        let is_heading = self.is_heading && (self.letters.len() > 4 || self.longest_word() > 1);
        !is_heading && !self.has_capitalised_word && (pitch == 1 || self.longest_word() == 1)
    }

    /// Whether the letters stand mostly alone, as those of down words do.
    pub fn is_sparse(&self) -> bool {
        self.longest_word() == 1 || (self.longest_word() == 2 && self.letters.len() > 2)
    }

    /// Whether the row looks like a heading or a sentence.
    pub fn is_text(&self) -> bool {
        self.is_heading || self.has_capitalised_word
    }
}

/// Whether these are the first letters of the alphabet, in order.
pub fn is_alphabet<'a>(letters: impl Iterator<Item = &'a str>) -> bool {
    let letters: String = letters.collect();
    letters.len() >= 3 && letters.chars().zip('A'..).all(|(letter, expected)| letter == expected)
}

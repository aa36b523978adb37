//! A line of output, seen as letters at fixed places. Dots, borders, brackets and numbers are ignored,
//! except that they take up room.

use unicode_normalization::UnicodeNormalization;

use crate::input::text::{self, Casing, has_word, word_key};

/// Words that stand above or below a grid. Some programs write them with spaces between the letters.
const HEADINGS: &str = "crucigrama definiciones solucion soluciones respuesta respuestas resultado resuelto \
                        tablero grilla fin gracias solution";
const MAX_COLUMNS: usize = 400;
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
        let (mut letters, mut column) = (Vec::<(usize, String)>::new(), 0);
        for letter in text::letters(&text.nfc().take(MAX_COLUMNS + 1).collect::<String>()) {
            if letter.starts_with(char::is_alphabetic) {
                letters.push((column, letter.chars().map(|character| casing.upper(character)).collect()));
            }
            column += if letter == "\t" { TAB_STOP - column % TAB_STOP } else { 1 };
        }
        if letters.is_empty() || column > MAX_COLUMNS {
            return None;
        }
        let joined: String = letters.iter().map(|(_, letter)| letter.as_str()).collect();
        let is_heading = is_known_heading(text) || is_alphabet(&joined);
        Some(Self { line, letters, is_heading, has_capitalised_word: has_capitalised_word(text) })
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
        let spacing = gaps()
            .max_by_key(|&gap| (gaps().filter(|&other| other == gap).count(), std::cmp::Reverse(gap)))?;
        let run = columns.chunk_by(|left, right| right - left == spacing).max_by_key(|run| run.len())?;
        Some((spacing, run.to_vec()))
    }

    /// The most letters that touch each other.
    pub fn longest_word(&self) -> usize {
        self.letters.chunk_by(|left, right| left.0 + 1 == right.0).map(<[_]>::len).max().unwrap_or(0)
    }

    /// Whether this can be a row above or below the across word, in a grid whose cells are `spacing` apart.
    pub fn fits_grid(&self, spacing: usize) -> bool {
        /// So few letters of a grid may spell a heading or A, B, C by chance.
        const MAX_CHANCE_LETTERS: usize = 4;
        let is_heading =
            self.is_heading && (self.letters.len() > MAX_CHANCE_LETTERS || self.longest_word() > 1);
        !is_heading && !self.has_capitalised_word && (spacing == 1 || self.longest_word() == 1)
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

fn is_known_heading(text: &str) -> bool {
    let key = word_key(text);
    // Three down words may have the letters F, I and N in one row.
    has_word(HEADINGS, &key) && !(key == "fin" && text.trim().contains(' '))
}

fn has_capitalised_word(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    pairs.any(|(first, second)| first.is_uppercase() && second.is_lowercase() && second != 'ß')
}

/// Whether these are the first three or more letters of the alphabet, in order.
pub fn is_alphabet(letters: &str) -> bool {
    letters.starts_with("ABC") && letters.chars().zip('A'..).all(|(letter, expected)| letter == expected)
}

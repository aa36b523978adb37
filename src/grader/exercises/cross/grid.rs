//! Finding the solved grid in an output whose layout is free.
//!
//! Every line with a run of evenly spaced letters is tried as the across word, together with the
//! rows above and below it. Of these readings, one whose across word is in the list is preferred. Then the
//! last grid in the output is preferred, and then the reading with the most letters.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use crate::games::cross::answer::MAX_ANSWER_LETTERS;
use crate::games::cross::clues::ClueList;
use crate::games::cross::rules::MIN_ACROSS_LETTERS;
use crate::input::Document;
use crate::input::text::{self, Casing, has_word, word_key};

/// The grid is searched for in this many lines at the end of the output.
const MAX_LINES: usize = 2000;
/// At least this many touching letters in the first or last row of a grid are a heading.
const MIN_HEADING_LETTERS: usize = 5;

/// A word of the grid.
pub struct FoundWord {
    pub text: String,
    /// The line of the output on which it starts.
    pub line: usize,
    /// The index of the across word's letter that it crosses.
    pub column: usize,
}

pub struct FoundGrid {
    pub across: FoundWord,
    pub downs: Vec<FoundWord>,
    /// The line and the letter of the first cell that is in none of the words.
    pub stray: Option<(usize, String)>,
    pub first_line: usize,
    pub last_line: usize,
}

impl FoundGrid {
    pub fn find(output: &Document, list: Option<&ClueList>) -> Option<Self> {
        let casing = list.map(ClueList::casing).unwrap_or_default();
        let lines = output.lines().skip(output.lines().count().saturating_sub(MAX_LINES));
        let rows: Vec<LetterRow> =
            lines.filter_map(|(line, text)| LetterRow::read(line, text, casing)).collect();
        // An `H` beside the empty grid shows that the across word has this label.
        let has_label_h = rows.iter().any(|row| matches!(&row.letters[..], [(0, letter)] if letter == "H"));
        let mut readings = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let Some(candidate) = Candidate::around(&rows, index) else { continue };
            // The letters of several down words may spell a word by chance, but then others are left over.
            let is_listed = |grid: &Self| {
                grid.stray.is_none() && list.is_some_and(|list| list.contains(&grid.across.text))
            };
            let ranked = |grid: Self, has_label: bool| {
                let letters: usize = grid.words().map(|word| word.text.chars().count()).sum();
                let rank = (is_listed(&grid), !row.is_text(), grid.last_line, has_label, letters);
                (rank, grid)
            };
            readings.extend(candidate.grid(0).map(|grid| ranked(grid, false)));
            // A label that stands one cell before the across word looks like its first letter.
            let margin = candidate.letters_in(candidate.columns[0], 0..candidate.rows.len());
            let is_coordinates = is_alphabet(&margin) && margin.len() == candidate.rows.len();
            if is_coordinates || margin == "H" {
                readings.extend(candidate.grid(1).map(|grid| ranked(grid, is_coordinates || has_label_h)));
            }
        }
        readings.into_iter().max_by_key(|(rank, _)| *rank).map(|(_, grid)| grid)
    }

    pub fn words(&self) -> impl Iterator<Item = &FoundWord> {
        std::iter::once(&self.across).chain(&self.downs)
    }
}

/// The rows that belong to a grid, if one of them is taken as its across word.
struct Candidate<'a> {
    rows: Vec<&'a LetterRow>,
    /// The index in `rows` of the across word's row.
    across: usize,
    /// The columns on the screen of the across word's letters.
    columns: Vec<usize>,
}

impl<'a> Candidate<'a> {
    fn around(all: &'a [LetterRow], across: usize) -> Option<Self> {
        let (spacing, columns) =
            all[across].longest_run().filter(|(_, run)| run.len() >= MIN_ACROSS_LETTERS / 2)?;
        let span = columns[0]..=*columns.last()?;
        let belongs = |row: &LetterRow| {
            row.fits_grid(spacing) && row.letters.iter().any(|(column, _)| span.contains(column))
        };
        // The rows follow each other directly, or have a border or an empty line between them.
        [1, 2].into_iter().find_map(|line_step| {
            let side = |rows: &mut dyn Iterator<Item = &'a LetterRow>| {
                let is_next = |&(row, distance): &(&LetterRow, usize)| {
                    row.line.abs_diff(all[across].line) == distance * line_step && belongs(row)
                };
                let mut rows: Vec<&LetterRow> =
                    rows.zip(1..MAX_ANSWER_LETTERS).take_while(is_next).map(|(row, _)| row).collect();
                while rows.pop_if(|outermost| outermost.longest_word() >= MIN_HEADING_LETTERS).is_some() {}
                rows
            };
            let (above, below) = (side(&mut all[..across].iter().rev()), side(&mut all[across + 1..].iter()));
            // Otherwise these lines are a list of words, or a heading one empty line away from a grid.
            let is_grid = above.iter().chain(&below).filter(|row| row.is_sparse()).count() >= line_step;
            let rows = above.iter().rev().copied().chain([&all[across]]).chain(below).collect();
            is_grid.then(|| Self { rows, across: above.len(), columns: columns.clone() })
        })
    }

    /// The grid whose across word starts after this many letters of the run.
    fn grid(&self, label_letters: usize) -> Option<FoundGrid> {
        let (row, columns) = (self.rows[self.across], &self.columns[label_letters..]);
        let text = columns.iter().filter_map(|&column| row.letter_at(column)).collect();
        let extents: Vec<Range<usize>> = columns.iter().map(|&column| self.extent(column)).collect();
        let downs = extents.iter().enumerate().filter(|(_, extent)| extent.len() > 1);
        let down = |(index, extent): (usize, &Range<usize>)| {
            let text = self.letters_in(columns[index], extent.clone());
            FoundWord { text, line: self.rows[extent.start].line, column: index }
        };
        Some(FoundGrid {
            across: FoundWord { text, line: row.line, column: 0 },
            downs: downs.map(down).collect(),
            stray: self.first_stray(columns, &extents),
            first_line: self.rows.first()?.line,
            last_line: self.rows.last()?.line,
        })
    }

    /// The indices of the rows that the down word in this column passes through.
    fn extent(&self, column: usize) -> Range<usize> {
        let has_letter = |row: &&&LetterRow| row.letter_at(column).is_some();
        let (above, below) = self.rows.split_at(self.across);
        let start = self.across - above.iter().rev().take_while(has_letter).count();
        start..self.across + below.iter().take_while(has_letter).count()
    }

    fn letters_in(&self, column: usize, rows: Range<usize>) -> String {
        self.rows[rows].iter().filter_map(|row| row.letter_at(column)).collect()
    }

    fn first_stray(&self, columns: &[usize], extents: &[Range<usize>]) -> Option<(usize, String)> {
        let span = *columns.first()?..=*columns.last()?;
        self.rows.iter().enumerate().find_map(|(index, row)| {
            let is_in_word =
                |column| columns.binary_search(column).is_ok_and(|word| extents[word].contains(&index));
            let (_, letter) =
                row.letters.iter().find(|(column, _)| span.contains(column) && !is_in_word(column))?;
            Some((row.line, letter.clone()))
        })
    }
}

/// Words that stand above or below a grid. Some programs write them with spaces between the letters.
const HEADINGS: &str = "crucigrama definiciones solucion soluciones respuesta respuestas resultado resuelto \
                        tablero grilla fin gracias solution";
const MAX_COLUMNS: usize = 400;
const TAB_STOP: usize = 8;

/// A line of output, seen as letters at fixed places. Dots, borders, brackets and numbers are ignored,
/// except that they take up room.
struct LetterRow {
    /// The number of the line.
    line: usize,
    /// Each letter in capitals, with its column on the screen, from left to right.
    letters: Vec<(usize, String)>,
    /// Whether the line is a known heading, or the coordinates A, B, C… above a grid.
    is_heading: bool,
    /// Whether a small letter follows a capital directly, as in a sentence.
    has_capitalised_word: bool,
}

impl LetterRow {
    /// `None` if the line has no letters, or is too long for a grid.
    fn read(line: usize, text: &str, casing: Casing) -> Option<Self> {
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

    fn letter_at(&self, column: usize) -> Option<&str> {
        let index = self.letters.binary_search_by_key(&column, |(place, _)| *place).ok()?;
        Some(&self.letters[index].1)
    }

    /// The commonest distance between neighbouring letters, and the columns of the longest run of
    /// letters at that distance.
    fn longest_run(&self) -> Option<(usize, Vec<usize>)> {
        let columns: Vec<usize> = self.letters.iter().map(|(column, _)| *column).collect();
        let gaps = || columns.windows(2).map(|pair| pair[1] - pair[0]);
        let spacing = gaps()
            .max_by_key(|&gap| (gaps().filter(|&other| other == gap).count(), std::cmp::Reverse(gap)))?;
        let run = columns.chunk_by(|left, right| right - left == spacing).max_by_key(|run| run.len())?;
        Some((spacing, run.to_vec()))
    }

    /// The most letters that touch each other.
    fn longest_word(&self) -> usize {
        self.letters.chunk_by(|left, right| left.0 + 1 == right.0).map(<[_]>::len).max().unwrap_or(0)
    }

    /// Whether this can be a row above or below the across word, in a grid whose cells are `spacing` apart.
    fn fits_grid(&self, spacing: usize) -> bool {
        /// So few letters of a grid may spell a heading or A, B, C by chance.
        const MAX_CHANCE_LETTERS: usize = 4;
        let is_heading =
            self.is_heading && (self.letters.len() > MAX_CHANCE_LETTERS || self.longest_word() > 1);
        !is_heading && !self.has_capitalised_word && (spacing == 1 || self.longest_word() == 1)
    }

    /// Whether the letters stand mostly alone, as those of down words do.
    fn is_sparse(&self) -> bool {
        self.longest_word() == 1 || (self.longest_word() == 2 && self.letters.len() > 2)
    }

    /// Whether the row looks like a heading or a sentence.
    fn is_text(&self) -> bool {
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
fn is_alphabet(letters: &str) -> bool {
    letters.starts_with("ABC") && letters.chars().zip('A'..).all(|(letter, expected)| letter == expected)
}

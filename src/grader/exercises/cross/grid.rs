//! Finding the solved grid in an output whose layout is free.
//!
//! Every line with a run of evenly spaced letters is tried as the across word, together with the
//! rows above and below it. Of these readings, one whose across word is in the list is preferred. Then the
//! last grid in the output is preferred, and then the reading with the most letters.

use std::ops::Range;

use super::row::{Row, is_alphabet};
use crate::games::cross::answer::MAX_ANSWER_LETTERS;
use crate::games::cross::clues::ClueList;
use crate::games::cross::rules::MIN_ACROSS_LETTERS;
use crate::input::Document;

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
        let rows: Vec<Row> = lines.filter_map(|(line, text)| Row::read(line, text, casing)).collect();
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
    rows: Vec<&'a Row>,
    /// The index in `rows` of the across word's row.
    across: usize,
    /// The columns on the screen of the across word's letters.
    columns: Vec<usize>,
}

impl<'a> Candidate<'a> {
    fn around(all: &'a [Row], across: usize) -> Option<Self> {
        let (spacing, columns) =
            all[across].longest_run().filter(|(_, run)| run.len() >= MIN_ACROSS_LETTERS / 2)?;
        let span = columns[0]..=*columns.last()?;
        let belongs =
            |row: &Row| row.fits_grid(spacing) && row.letters.iter().any(|(column, _)| span.contains(column));
        // The rows follow each other directly, or have a border or an empty line between them.
        [1, 2].into_iter().find_map(|line_step| {
            let side = |rows: &mut dyn Iterator<Item = &'a Row>| {
                let is_next = |&(row, distance): &(&Row, usize)| {
                    row.line.abs_diff(all[across].line) == distance * line_step && belongs(row)
                };
                let mut rows: Vec<&Row> =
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
        let has_letter = |row: &&&Row| row.letter_at(column).is_some();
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

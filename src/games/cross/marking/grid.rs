//! Finding the solved grid in an output whose layout is free.
//!
//! Every line with a run of evenly spaced letters is tried as the across word, together with the
//! rows above and below it. The reading that explains the most letters of the last grid is taken.

use super::row::{Row, is_alphabet};
use crate::games::cross::answer::LONGEST_ANSWER;
use crate::games::cross::clues::ClueList;
use crate::games::cross::rules::SHORTEST_ACROSS;
use crate::input::Document;

/// The grid is searched for in so many lines at the end of the output.
const MAX_LINES: usize = 2000;
/// So many touching letters in the first or last row of a grid are a heading.
const SHORTEST_HEADING: usize = 5;

/// A word of the grid.
pub struct Word {
    pub text: String,
    /// The line of the output on which it starts.
    pub line: usize,
    /// The index of the across word's letter that it crosses.
    pub column: usize,
}

pub struct Grid {
    pub across: Word,
    pub downs: Vec<Word>,
    /// The line and the letter of the first cell that is in none of the words.
    pub stray: Option<(usize, String)>,
    pub first_line: usize,
    pub last_line: usize,
}

impl Grid {
    pub fn find(output: &Document, list: Option<&ClueList>) -> Option<Self> {
        let casing = list.map(ClueList::casing).unwrap_or_default();
        let lines = output.lines().skip(output.lines().count().saturating_sub(MAX_LINES));
        let rows: Vec<Row> = lines.filter_map(|(line, text)| Row::read(line, text, casing)).collect();
        // An `H` beside the empty grid shows that the across word has this label.
        let has_label_h = rows.iter().any(|row| matches!(&row.letters[..], [(0, letter)] if letter == "H"));
        let mut readings = Vec::new();
        for across in 0..rows.len() {
            let Some(layout) = Layout::around(&rows, across) else { continue };
            let rank = |grid: Self, has_label: bool| {
                // The letters of several down words may spell a word by chance, but then others are left over.
                let is_in_list =
                    grid.stray.is_none() && list.is_some_and(|list| list.contains(&grid.across.text));
                let letters = grid.words().map(|word| word.text.chars().count()).sum::<usize>();
                ((is_in_list, !rows[across].is_text(), grid.last_line, has_label, letters), grid)
            };
            readings.extend(layout.grid(0).map(|grid| rank(grid, false)));
            // A label that stands one cell before the across word looks like its first letter.
            let margin: Vec<&str> =
                layout.rows.iter().filter_map(|row| row.letter_at(layout.columns[0])).collect();
            let is_coordinates = is_alphabet(margin.iter().copied()) && margin.len() == layout.rows.len();
            if is_coordinates || margin == ["H"] {
                readings.extend(layout.grid(1).map(|grid| rank(grid, is_coordinates || has_label_h)));
            }
        }
        readings.into_iter().max_by_key(|(rank, _)| *rank).map(|(_, grid)| grid)
    }

    pub fn words(&self) -> impl Iterator<Item = &Word> {
        std::iter::once(&self.across).chain(&self.downs)
    }
}

/// The rows that belong to a grid, if one of them is taken as its across word.
struct Layout<'a> {
    rows: Vec<&'a Row>,
    /// The index in `rows` of the across word's row.
    across: usize,
    /// The columns on the screen of the across word's letters.
    columns: Vec<usize>,
}

impl<'a> Layout<'a> {
    fn around(all: &'a [Row], across: usize) -> Option<Self> {
        let (pitch, columns) =
            all[across].longest_run().filter(|(_, run)| run.len() >= SHORTEST_ACROSS / 2)?;
        let span = columns[0]..=*columns.last()?;
        let belongs =
            |row: &Row| row.fits_grid(pitch) && row.letters.iter().any(|(column, _)| span.contains(column));
        // The rows follow each other directly, or have a border or an empty line between them.
        [1, 2].into_iter().find_map(|step| {
            let side = |rows: &mut dyn Iterator<Item = &'a Row>| {
                let is_next = |&(row, distance): &(&Row, usize)| {
                    row.line.abs_diff(all[across].line) == distance * step && belongs(row)
                };
                let mut rows: Vec<&Row> =
                    rows.zip(1..LONGEST_ANSWER).take_while(is_next).map(|(row, _)| row).collect();
                while rows.pop_if(|outermost| outermost.longest_word() >= SHORTEST_HEADING).is_some() {}
                rows
            };
            let (above, below) = (side(&mut all[..across].iter().rev()), side(&mut all[across + 1..].iter()));
            // Otherwise these lines are a list of words, or a heading one empty line away from a grid.
            let is_grid = above.iter().chain(&below).filter(|row| row.is_sparse()).count() >= step;
            let rows = above.iter().rev().copied().chain([&all[across]]).chain(below).collect();
            is_grid.then(|| Self { rows, across: above.len(), columns: columns.clone() })
        })
    }

    /// The grid whose across word starts after so many letters of the run.
    fn grid(&self, label_letters: usize) -> Option<Grid> {
        let columns = &self.columns[label_letters..];
        // The indices of the rows that each down word passes through.
        let extents: Vec<std::ops::Range<usize>> = (columns.iter())
            .map(|&column| {
                let has_letter = |row: &&&Row| row.letter_at(column).is_some();
                let above = self.rows[..self.across].iter().rev().take_while(has_letter).count();
                self.across - above
                    ..self.across + self.rows[self.across..].iter().take_while(has_letter).count()
            })
            .collect();
        let downs =
            extents.iter().enumerate().filter(|(_, extent)| extent.len() > 1).map(|(index, extent)| Word {
                text: self.rows[extent.clone()]
                    .iter()
                    .filter_map(|row| row.letter_at(columns[index]))
                    .collect(),
                line: self.rows[extent.start].line,
                column: index,
            });
        let span = columns[0]..=*columns.last()?;
        let stray = self.rows.iter().enumerate().find_map(|(index, row)| {
            let is_in_word =
                |column| columns.binary_search(column).is_ok_and(|word| extents[word].contains(&index));
            let (_, letter) =
                row.letters.iter().find(|(column, _)| span.contains(column) && !is_in_word(column))?;
            Some((row.line, letter.clone()))
        });
        let row = self.rows[self.across];
        let text = columns.iter().filter_map(|&column| row.letter_at(column)).collect();
        Some(Grid {
            across: Word { text, line: row.line, column: 0 },
            downs: downs.collect(),
            stray,
            first_line: self.rows.first()?.line,
            last_line: self.rows.last()?.line,
        })
    }
}

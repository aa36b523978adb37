//! Whether a file holds a map, for `load`.

use super::Options;
use super::drawing::Drawing;
use super::guess::is_always_wall;
use super::legend::{Meaning, count_symbols};
use super::rows::{is_rectangle, rows, visible};
use crate::games::Fit;
use crate::input::{Document, nearly_all};

const SAMPLED_LINES: usize = 100;
/// A smaller grid of digits or letters may as well be a short list.
const MIN_CLEAR_SIDE: usize = 3;

pub fn holds_map(document: &Document) -> Fit {
    let sample = rows(document).take(SAMPLED_LINES).collect();
    match Drawing::new(document, sample, &Options::default()) {
        Ok(drawing) if !has_column_headings(&drawing) => fit(&drawing),
        _ => Fit::No,
    }
}

fn fit(drawing: &Drawing) -> Fit {
    let Drawing { rows, legend, format, skipped_lines, .. } = drawing;
    let is_most_of_file = rows.len() >= skipped_lines.len();
    let has_ground = legend.has(Meaning::FLOOR) && legend.has(Meaning::WALL);
    let has_ends = legend.has(Meaning::Start) && legend.has(Meaning::EXIT);
    let has_usual_symbols = format.is_some()
        || legend.symbols(Meaning::WALL).contains(is_always_wall)
        || legend.symbols(Meaning::FLOOR) == ".";
    let is_readable = drawing.to_map(&Options::default()).is_ok();
    let is_grid = has_ground && rows.len() > 1 && rows.iter().any(|row| row.width() >= MIN_CLEAR_SIDE);
    let symbols = rows.iter().flat_map(|row| visible(&row.symbols));
    let is_nearly_known = nearly_all(symbols, |symbol| legend.meanings.contains_key(&symbol));

    let is_clear = has_ends && (has_ground || has_usual_symbols || skipped_lines.is_empty())
        || is_grid
            && (is_most_of_file || rows.len() >= MIN_CLEAR_SIDE && skipped_lines.len() <= 2 * rows.len());
    // A map with a mistake or with unclear symbols is still a map. `room load` then says what to do.
    let has_two_other_symbols =
        has_ends && count_symbols(rows).len() == 4 && rows.len() > MIN_CLEAR_SIDE && is_rectangle(rows);
    let is_clear_with_mistake =
        is_most_of_file && (has_usual_symbols && is_nearly_known || has_two_other_symbols);
    if is_readable && is_clear || is_clear_with_mistake {
        Fit::Yes
    } else if is_readable || is_grid && is_nearly_known {
        Fit::Maybe
    } else {
        Fit::No
    }
}

/// A table of characters may have cells of 0 and 1 too, but it has a word above each column.
fn has_column_headings(Drawing { document, rows, .. }: &Drawing) -> bool {
    let above = document.lines().take_while(|&(line, _)| line < rows[0].line).last();
    above.is_some_and(|(_, line)| {
        let headings = line.split([',', ';', '\t']).filter(|cell| cell.contains(char::is_alphabetic));
        headings.count() == rows[0].width()
    })
}

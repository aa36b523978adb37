//! Reading a map from a file.
//!
//! Each line becomes a row of symbols (`rows`), and the lines around the map are left out (`titles`).
//! The symbols get their meanings from a known format (`format`) or from their custom and their
//! places (`guess`). Last, the start and the exit are placed.

mod drawing;
mod format;
mod guess;
mod legend;
mod recognise;
mod rows;
#[cfg(test)]
mod tests;
mod titles;

use drawing::Drawing;
use format::Format;
use guess::surrounds;
use legend::Meaning;
pub use recognise::holds_map;
use rows::{Row, rows};
use serde_json::json;

use super::map::{Cell, MAX_SIDE, Map, Tile};
use super::solver::{Algorithm, search};
use crate::command::Spanned;
use crate::games::budget::Watcher;
use crate::input::Document;
use crate::output::{Failure, Notes, all_of, msg};

/// What the user has said about the map.
#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    pub start: Option<&'a Spanned<Cell>>,
    pub exit: Option<&'a Spanned<Cell>>,
    /// The symbols of the walls. Every other symbol is then floor, the start or the exit.
    pub walls: Option<&'a str>,
}

/// The map and its start. `notes` gets everything that was guessed.
pub fn read_map(
    document: &Document,
    options: &Options,
    watcher: &dyn Watcher,
    notes: &mut Notes,
) -> Result<(Map, Cell), Failure> {
    let drawing = read_drawing(document, options)?;
    if drawing.format != Some(Format::Own) {
        drawing.legend.note(notes);
    }
    if let lines @ [_, ..] = &drawing.skipped_lines[..] {
        let sentence = msg!("room-map-skipped", count = lines.len(), lines = all_of(lines, 5));
        notes.found("skipped_lines", lines, sentence);
    }
    let (map, start) = place_ends(&drawing, options, notes)?;
    if drawing.format.is_none() {
        if let Some(line) = drawing.empty_line() {
            notes.warn_at(document.place(line), msg!("room-map-empty-line"));
        }
        let has_way_out = search(&map, start, Algorithm::BreadthFirst, watcher)?.path.is_some();
        if options.walls.is_none() && may_have_walls_of_zeros(&drawing, has_way_out, options, watcher)? {
            notes.warn(msg!("room-map-zeros-may-be-walls"));
        } else if !has_way_out {
            notes.warn(msg!("room-map-no-way-out"));
        }
    }
    Ok((map, start))
}

/// The tile in a cell that the user has named.
pub fn tile_at(map: &Map, cell: &Spanned<Cell>) -> Result<Tile, Failure> {
    map.get(cell.value).copied().ok_or_else(|| {
        let fix = msg!("room-error-outside-fix", last_row = map.height - 1, last_column = map.width - 1);
        cell.failure(msg!("room-error-outside")).fix(fix)
    })
}

fn read_drawing<'a>(document: &'a Document, options: &Options) -> Result<Drawing<'a>, Failure> {
    const MAX_LINES: usize = 2 * MAX_SIDE;
    let lines: Vec<Row> = rows(document).take(MAX_LINES).collect();
    if lines.len() == MAX_LINES {
        return Err(Failure::new(msg!("room-map-too-large", most = MAX_SIDE)).about(&document.name));
    }
    Drawing::new(document, lines, options)
}

/// The map with its exit, and its start. A map that marks neither has them on its first and its last
/// floor cell, unless the user has placed them.
fn place_ends(drawing: &Drawing, options: &Options, notes: &mut Notes) -> Result<(Map, Cell), Failure> {
    let (mut map, marked_start) = drawing.to_map(options)?;
    let on_floor = |cell: &Spanned<Cell>| match tile_at(&map, cell)? {
        Tile::Floor => Ok(cell.value),
        Tile::Exit => {
            Err(cell.failure(msg!("room-error-start-on-exit")).fix(msg!("room-error-start-on-exit-fix")))
        }
        Tile::Wall | Tile::Hole => {
            Err(cell.failure(msg!("room-map-not-floor")).fix(msg!("room-map-not-floor-fix")))
        }
    };
    let mut start = options.start.map(on_floor).transpose()?.or(marked_start);
    let mut exit = options.exit.map(on_floor).transpose()?;
    if let Some(cell) = options.exit.filter(|_| exit == start) {
        return Err(cell.failure(msg!("room-map-exit-on-start")).fix(msg!("room-map-exit-on-start-fix")));
    }
    let is_marked = |meaning| drawing.legend.has(meaning);
    if !is_marked(Meaning::Start) && !is_marked(Meaning::EXIT) {
        let taken = [start, exit];
        let mut floor = map.cells().filter(|&cell| map[cell] == Tile::Floor && !taken.contains(&Some(cell)));
        let written = |Cell { row, col }| format!("{row},{col}");
        if start.is_none()
            && let Some(cell) = floor.next()
        {
            let sentence = msg!("room-map-first-floor", cell = written(cell));
            notes.found("guessed_start", json!([cell.row, cell.col]), sentence);
            start = Some(cell);
        }
        if exit.is_none()
            && let Some(cell) = floor.next_back()
        {
            let sentence = msg!("room-map-last-floor", cell = written(cell));
            notes.found("guessed_exit", json!([cell.row, cell.col]), sentence);
            exit = Some(cell);
        }
    }
    let lacks = |cause, fix| drawing.document.lacks(cause).fix(fix);
    let start = start.ok_or_else(|| lacks(msg!("room-map-no-start"), msg!("room-map-no-start-fix")))?;
    match exit {
        Some(exit) => map[exit] = Tile::Exit,
        None if is_marked(Meaning::EXIT) => {}
        None => return Err(lacks(msg!("room-map-no-exit"), msg!("room-map-no-exit-fix"))),
    }
    Ok((map, start))
}

/// Most grids have 1 for a wall, but some have 0. That is likely if the grid can be solved with walls
/// of 0, and it either cannot be solved with walls of 1 or its edge looks wrong for them.
fn may_have_walls_of_zeros(
    drawing: &Drawing,
    has_way_out: bool,
    options: &Options,
    watcher: &dyn Watcher,
) -> Result<bool, Failure> {
    let Drawing { rows, legend, .. } = drawing;
    if legend.symbols(Meaning::WALL) != "1" || legend.symbols(Meaning::FLOOR) != "0" || surrounds('1', rows) {
        return Ok(false);
    }
    let has_ones_in_corners = rows[0].symbols.starts_with('1') && rows[rows.len() - 1].symbols.ends_with('1');
    if has_way_out && !has_ones_in_corners && !surrounds('0', rows) {
        return Ok(false);
    }
    let swapped = Options { walls: Some("0"), ..*options };
    let read = read_drawing(drawing.document, &swapped)
        .and_then(|drawing| place_ends(&drawing, &swapped, &mut Notes::default()));
    let Ok((map, start)) = read else { return Ok(false) };
    Ok(search(&map, start, Algorithm::BreadthFirst, watcher)?.path.is_some())
}

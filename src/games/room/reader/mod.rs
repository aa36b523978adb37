//! Reading a map from a file.
//!
//! Each line becomes a row of symbols (`rows`). The rows of the map are found among them (`bounds`), and the
//! symbols get their meanings (`legend`). Last, the start and the exit are placed.

mod bounds;
mod legend;
mod rows;
#[cfg(test)]
mod tests;

use bounds::{find_map, find_moving_ai_map};
use legend::{Format, Legend, Meaning, count_symbols, guess, surrounds};
use rows::{NO_SYMBOL, Row, is_always_wall, is_rectangle, remove_layout, remove_spaces, rows, visible};
use serde_json::json;

use super::map::{Cell, MAX_SIDE, Map, Tile};
use super::solver::{Algorithm, search};
use crate::command::Spanned;
use crate::games::Fit;
use crate::games::budget::Watcher;
use crate::input::{Document, nearly_all};
use crate::output::{Failure, Notes, all_of, msg, quoted};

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
    let written = read_written_map(document, options)?;
    if written.format != Some(Format::Own) {
        written.legend.note(notes);
    }
    if let lines @ [_, ..] = &written.skipped_lines[..] {
        let sentence = msg!("room-map-skipped", count = lines.len(), lines = all_of(lines, 5));
        notes.found("skipped_lines", lines, sentence);
    }
    let (map, start) = place_ends(&written, options, notes)?;
    if written.format.is_none() {
        if let Some(line) = written.empty_line() {
            notes.warn_at(document.place(line), msg!("room-map-empty-line"));
        }
        let has_way_out = search(&map, start, Algorithm::BreadthFirst, watcher)?.path.is_some();
        if options.walls.is_none() && may_have_walls_of_zeros(&written, has_way_out) {
            let failure = Failure::new(msg!("room-map-zero-or-one")).about(&document.name);
            return Err(failure.fix(msg!("room-map-zero-or-one-fix")));
        }
        if !has_way_out {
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

fn read_written_map<'a>(document: &'a Document, options: &Options) -> Result<WrittenMap<'a>, Failure> {
    const MAX_LINES: usize = 2 * MAX_SIDE;
    let lines: Vec<Row> = rows(document).take(MAX_LINES).collect();
    if lines.len() == MAX_LINES {
        return Err(Failure::new(msg!("room-map-too-large", most = MAX_SIDE)).about(&document.name));
    }
    WrittenMap::new(document, lines, options)
}

/// The map with its exit, and its start. A map that marks neither has them on its first and its last
/// floor cell, unless the user has placed them.
fn place_ends(written: &WrittenMap, options: &Options, notes: &mut Notes) -> Result<(Map, Cell), Failure> {
    let (mut map, marked_start) = written.to_map(options)?;
    let on_floor = |cell: &Spanned<Cell>| match tile_at(&map, cell)? {
        Tile::Floor => Ok(cell.value),
        Tile::Exit => {
            Err(cell.failure(msg!("room-error-start-on-exit")).fix(msg!("room-error-start-on-exit-fix")))
        }
        Tile::Wall | Tile::Hole => Err(cell
            .failure(msg!("room-map-not-floor"))
            .fix(written.legend.explain(msg!("room-map-not-floor-fix")))),
    };
    let mut start = options.start.map(on_floor).transpose()?.or(marked_start);
    let mut exit = options.exit.map(on_floor).transpose()?;
    if let Some(cell) = options.exit.filter(|_| exit == start) {
        return Err(cell.failure(msg!("room-map-exit-on-start")).fix(msg!("room-map-exit-on-start-fix")));
    }
    let is_marked = |meaning| written.legend.has(meaning);
    if !is_marked(Meaning::Start) && !is_marked(Meaning::EXIT) {
        let taken = [start, exit];
        let mut floor = map.cells().filter(|&cell| map[cell] == Tile::Floor && !taken.contains(&Some(cell)));
        let as_typed = |Cell { row, col }| format!("{row},{col}");
        if start.is_none()
            && let Some(cell) = floor.next()
        {
            let sentence = msg!("room-map-first-floor", cell = as_typed(cell));
            notes.found("guessed_start", json!([cell.row, cell.col]), sentence);
            start = Some(cell);
        }
        if exit.is_none()
            && let Some(cell) = floor.next_back()
        {
            let sentence = msg!("room-map-last-floor", cell = as_typed(cell));
            notes.found("guessed_exit", json!([cell.row, cell.col]), sentence);
            exit = Some(cell);
        }
    }
    let lacks = |cause, fix| written.document.lacks(cause).fix(written.legend.explain(fix));
    let start = start.ok_or_else(|| lacks(msg!("room-map-no-start"), msg!("room-map-no-start-fix")))?;
    match exit {
        Some(exit) => map[exit] = Tile::Exit,
        None if is_marked(Meaning::EXIT) => {}
        None => return Err(lacks(msg!("room-map-no-exit"), msg!("room-map-no-exit-fix"))),
    }
    Ok((map, start))
}

/// Most grids of 0 and 1 have 1 for a wall, but some have 0. Which it is, is not clear if the map has no
/// way out, if 0 surrounds many 1, or if 1 stands in the first and the last corner. But a map with a
/// marked start that 1 surrounds is clear.
fn may_have_walls_of_zeros(WrittenMap { rows, legend, .. }: &WrittenMap, has_way_out: bool) -> bool {
    if legend.symbols(Meaning::WALL) != "1" || legend.symbols(Meaning::FLOOR) != "0" {
        return false;
    }
    if surrounds('1', rows) {
        return !has_way_out && !legend.has(Meaning::Start);
    }
    let counts = count_symbols(rows);
    let has_many_ones = counts.get(&'1').is_some_and(|ones| ones * 6 > counts.values().sum());
    let has_ones_in_corners = rows[0].symbols.starts_with('1') && rows[rows.len() - 1].symbols.ends_with('1');
    !has_way_out || has_ones_in_corners || (rows.len() > 3 && has_many_ones && surrounds('0', rows))
}

/// The rows of a map file together with the meaning of their symbols.
struct WrittenMap<'a> {
    document: &'a Document,
    /// There is at least one.
    rows: Vec<Row<'a>>,
    /// The numbers of the lines around the map.
    skipped_lines: Vec<usize>,
    /// `None` if the legend was guessed.
    format: Option<Format>,
    legend: Legend,
}

impl<'a> WrittenMap<'a> {
    fn new(document: &'a Document, mut lines: Vec<Row<'a>>, options: &Options) -> Result<Self, Failure> {
        let moving_ai = find_moving_ai_map(&lines);
        let map = moving_ai.clone().map_or_else(|| find_map(document, &lines, options.walls), Ok)?;
        let mut rows: Vec<Row> = lines.drain(map).collect();
        // The header does not count as skipped lines.
        lines.drain(..moving_ai.as_ref().map_or(0, |map| map.start));
        let counts = count_symbols(&rows);
        let format = moving_ai.map(|_| Format::MovingAi).or_else(|| Format::of(&rows, &counts));
        let format = format.filter(|_| options.walls.is_none());
        let legend = match format {
            Some(format) => {
                if !format.has_space_as_cell() {
                    remove_spaces(&mut rows);
                }
                format.legend(&counts)
            }
            None => {
                remove_layout(&mut rows);
                guess(&rows, count_symbols(&rows), options)
            }
        };
        if let Some(walls) = options.walls.filter(|_| !legend.has(Meaning::WALL)) {
            let cause = msg!("room-map-no-such-wall", symbols = quoted(walls));
            return Err(Failure::new(cause).about(&document.name).fix(msg!("room-map-no-such-wall-fix")));
        }
        Ok(Self { document, rows, skipped_lines: lines.iter().map(|row| row.line).collect(), format, legend })
    }

    /// The map, and the cell that has the symbol of the start. If the user has placed the start or
    /// the exit, the cells that have its symbol become floor.
    fn to_map(&self, options: &Options) -> Result<(Map, Option<Cell>), Failure> {
        let meaning = |symbol| self.legend.meanings.get(&symbol);
        let ascii_meanings: Vec<Option<&Meaning>> = ('\0'..='\x7f').map(meaning).collect();
        let mut start = None;
        let mut tile_rows: Vec<Vec<Tile>> = Vec::with_capacity(self.rows.len());
        let mut empty_rows = self.empty_rows().peekable();
        for row in &self.rows {
            while empty_rows.next_if(|&line| line < row.line).is_some() && tile_rows.len() < MAX_SIDE {
                tile_rows.push(Vec::new());
            }
            let row_index = tile_rows.len();
            let mut tiles = Vec::with_capacity(row.symbols.len());
            for (col, symbol) in row.symbols.chars().enumerate() {
                let failure = |cause| row.failure(self.document, col, cause);
                if row_index.max(col) >= MAX_SIDE {
                    return Err(failure(msg!("room-map-too-large", most = MAX_SIDE)));
                }
                if symbol == NO_SYMBOL {
                    let failure = self.document.failure(row.line, msg!("room-map-long-cell", cell = col + 1));
                    return Err(failure.fix(msg!("room-map-long-cell-fix")));
                }
                tiles.push(
                    match ascii_meanings.get(symbol as usize).copied().unwrap_or_else(|| meaning(symbol)) {
                        None => {
                            let cause = msg!("room-map-unknown-symbol", symbol = quoted(&symbol.to_string()));
                            return Err(
                                failure(cause).fix(self.legend.explain(msg!("room-map-unknown-symbol-fix")))
                            );
                        }
                        Some(Meaning::Start) if options.start.is_some() => Tile::Floor,
                        Some(Meaning::Start) if start.replace(Cell { row: row_index, col }).is_some() => {
                            return Err(failure(msg!("room-map-second-start"))
                                .fix(self.legend.explain(msg!("room-map-second-start-fix"))));
                        }
                        Some(Meaning::Start) => Tile::Floor,
                        Some(Meaning::Tile(Tile::Exit)) if options.exit.is_some() => Tile::Floor,
                        Some(&Meaning::Tile(tile)) => tile,
                    },
                );
            }
            let (width, first) = (tiles.len(), tile_rows.first().map_or(tiles.len(), Vec::len));
            if width != first && !self.legend.fills_short_rows {
                let cause = msg!("room-map-uneven", count = width, first = first);
                return Err(row
                    .failure(self.document, width - 1, cause)
                    .fix(self.legend.explain(msg!("room-map-uneven-fix"))));
            }
            tile_rows.push(tiles);
        }
        Ok((Map::from_rows(&tile_rows), start))
    }

    /// The numbers of the lines inside a table that have only empty cells. Such a line is a row of floor
    /// if the floor is written as an empty cell.
    fn empty_rows(&self) -> impl Iterator<Item = usize> {
        let inside = self.rows[0].line..self.rows[self.rows.len() - 1].line;
        let is_empty_row = |text: &str| {
            text.chars().all(|character| matches!(character, ',' | ';' | '\t' | ' ' | '"'))
                && (self.document.has_cells() || text.contains([',', ';', '\t']))
        };
        let is_table = self.legend.fills_short_rows && self.rows.iter().any(|row| row.has_separators);
        let lines = (1..).zip(self.document.text.lines()).take(if is_table { inside.end } else { 0 });
        lines.filter(move |(line, text)| inside.contains(line) && is_empty_row(text)).map(|(line, _)| line)
    }

    /// The first empty line between two rows that is left out, unless all the rows have such lines
    /// between them.
    fn empty_line(&self) -> Option<usize> {
        let has_gap = |pair: &&[Row]| pair[1].line > pair[0].line + 1;
        let gap = self.rows.windows(2).find(has_gap)?;
        let is_expected =
            self.rows.windows(2).all(|pair| has_gap(&pair)) || self.empty_rows().next().is_some();
        (!is_expected).then(|| gap[0].line + 1)
    }
}

const SAMPLED_LINES: usize = 100;
/// A smaller grid of digits or letters may as well be a short list.
const MIN_CLEAR_SIDE: usize = 3;

/// Whether `load` should take the file for a map.
pub fn holds_map(document: &Document) -> Fit {
    let sample = rows(document).take(SAMPLED_LINES).collect();
    match WrittenMap::new(document, sample, &Options::default()) {
        Ok(written) if !has_column_headings(&written) => fit(&written),
        _ => Fit::No,
    }
}

fn fit(written: &WrittenMap) -> Fit {
    let WrittenMap { rows, legend, format, skipped_lines, .. } = written;
    let is_most_of_file = rows.len() >= skipped_lines.len();
    let has_ground = legend.has(Meaning::FLOOR) && legend.has(Meaning::WALL);
    let has_ends = legend.has(Meaning::Start) && legend.has(Meaning::EXIT);
    let has_usual_symbols = format.is_some()
        || legend.symbols(Meaning::WALL).contains(is_always_wall)
        || legend.symbols(Meaning::FLOOR) == ".";
    let is_readable = written.to_map(&Options::default()).is_ok();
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
    if *format == Some(Format::MovingAi) || is_readable && is_clear || is_clear_with_mistake {
        Fit::Yes
    } else if is_readable
        || is_grid && is_nearly_known
        || is_most_of_file && rows.len() > 1 && is_rectangle(rows)
    {
        Fit::Maybe
    } else {
        Fit::No
    }
}

/// A table of characters may have cells of 0 and 1 too, but it has a word above each column.
fn has_column_headings(WrittenMap { document, rows, .. }: &WrittenMap) -> bool {
    let above = document.lines().take_while(|&(line, _)| line < rows[0].line).last();
    above.is_some_and(|(_, line)| {
        let headings = line.split([',', ';', '\t']).filter(|cell| cell.contains(char::is_alphabetic));
        headings.count() == rows[0].width()
    })
}

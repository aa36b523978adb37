//! The rows of a map file together with the meaning of their symbols.

use super::Options;
use super::format::{Format, moving_ai_header};
use super::guess::guess;
use super::legend::{Legend, Meaning, count_symbols};
use super::rows::{NO_SYMBOL, Row, remove_layout, remove_spaces};
use super::titles::find_map;
use crate::games::room::map::{Cell, MAX_SIDE, Map, Tile};
use crate::input::Document;
use crate::output::{Failure, msg, quoted};

pub struct Drawing<'a> {
    pub document: &'a Document,
    /// There is at least one.
    pub rows: Vec<Row<'a>>,
    /// The numbers of the lines around the map.
    pub skipped_lines: Vec<usize>,
    /// `None` if the legend was guessed.
    pub format: Option<Format>,
    pub legend: Legend,
}

impl<'a> Drawing<'a> {
    pub fn new(document: &'a Document, mut lines: Vec<Row<'a>>, options: &Options) -> Result<Self, Failure> {
        let header = moving_ai_header(&lines).filter(|&header| header < lines.len());
        let mut rows: Vec<Row> = match header {
            Some(header) => std::mem::take(&mut lines).split_off(header),
            None => lines.drain(find_map(document, &lines)?).collect(),
        };
        let counts = count_symbols(&rows);
        let format = header.map(|_| Format::MovingAi).or_else(|| Format::of(&rows, &counts));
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
    pub fn to_map(&self, options: &Options) -> Result<(Map, Option<Cell>), Failure> {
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
                            return Err(failure(cause).fix(msg!("room-map-unknown-symbol-fix")));
                        }
                        Some(Meaning::Start) if options.start.is_some() => Tile::Floor,
                        Some(Meaning::Start) if start.replace(Cell { row: row_index, col }).is_some() => {
                            return Err(
                                failure(msg!("room-map-second-start")).fix(msg!("room-map-second-start-fix"))
                            );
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
                return Err(row.failure(self.document, width - 1, cause).fix(msg!("room-map-uneven-fix")));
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
    pub fn empty_line(&self) -> Option<usize> {
        let has_gap = |pair: &&[Row]| pair[1].line > pair[0].line + 1;
        let gap = self.rows.windows(2).find(has_gap)?;
        let is_expected =
            self.rows.windows(2).all(|pair| has_gap(&pair)) || self.empty_rows().next().is_some();
        (!is_expected).then(|| gap[0].line + 1)
    }
}

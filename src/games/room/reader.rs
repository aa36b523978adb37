//! Maps in our own symbols, as Berkeley Pac-Man layouts, or as FrozenLake grids.

use super::map::{Cell, LARGEST, Map, PLAYER, Tile};
use crate::games::{Fit, mostly};
use crate::input::Document;
use crate::input::fold::is_invisible;
use crate::output::Failure;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Ours,
    PacMan,
    FrozenLake,
}

enum Symbol {
    Start,
    Tile(Tile),
    /// Between cells, and no cell itself.
    Spacing,
}

impl Format {
    /// The format that explains most of the first lines.
    fn of(document: &Document) -> Self {
        let among =
            |own: &str| sample(document).filter(|&symbol| own.contains(symbol.to_ascii_uppercase())).count();
        match (among("%P"), among("SFH"), among("U.#O")) {
            (pac_man, lake, _) if pac_man > lake && pac_man >= among("U#") => Self::PacMan,
            (_, lake, ours) if lake > ours => Self::FrozenLake,
            _ => Self::Ours,
        }
    }

    fn read(self, symbol: char) -> Option<Symbol> {
        Some(match (self, symbol.to_ascii_uppercase()) {
            (Self::PacMan, '%') => Symbol::Tile(Tile::Wall),
            (Self::PacMan, _) if symbol == 'P' => Symbol::Start,
            (Self::PacMan, '.') | (Self::FrozenLake, 'G') => Symbol::Tile(Tile::Exit),
            (Self::PacMan, _) | (Self::FrozenLake, 'F') => Symbol::Tile(Tile::Floor),
            (Self::FrozenLake, 'H') => Symbol::Tile(Tile::Hole),
            (Self::FrozenLake, 'S') | (Self::Ours, PLAYER) => Symbol::Start,
            _ if symbol.is_whitespace() || is_invisible(symbol) => Symbol::Spacing,
            (Self::Ours, symbol) => Symbol::Tile(Tile::of(symbol)?),
            (Self::FrozenLake, _) => return None,
        })
    }

    fn legend(self) -> &'static str {
        match self {
            Self::Ours => "a map has G (start), U (exit), . (floor), # (wall) and O (hole)",
            Self::PacMan => "a Pac-Man layout has P (start), . (exit) and % (wall)",
            Self::FrozenLake => "a FrozenLake map has S (start), G (exit), F (floor) and H (hole)",
        }
    }
}

fn sample(document: &Document) -> impl Iterator<Item = char> {
    document
        .lines()
        .take(100)
        .flat_map(|(_, line)| line.chars().take(1000))
        .filter(|symbol| !symbol.is_whitespace())
}

/// The map and its start.
pub fn read_map(document: &Document) -> Result<(Map, Cell), Failure> {
    let format = Format::of(document);
    let mut rows: Vec<Vec<Tile>> = Vec::new();
    let mut start = None;
    for (line, text) in document.lines() {
        let fault = |column: usize, cause: String| {
            Failure::new(cause).about(format_args!("{}:{column}", document.place(line)))
        };
        let mut tiles = Vec::new();
        for (column, symbol) in (1..).zip(text.trim_end().chars()) {
            let cell = Cell { row: rows.len(), col: tiles.len() };
            if cell.row.max(cell.col) >= LARGEST {
                return Err(fault(
                    column,
                    format!("too large: a room may have at most {LARGEST} cells a side"),
                ));
            }
            match format
                .read(symbol)
                .ok_or_else(|| fault(column, format!("unknown symbol '{symbol}'")).fix(format.legend()))?
            {
                Symbol::Start if start.replace(cell).is_some() => {
                    return Err(fault(column, "a second start".into()).fix("a map has exactly one"));
                }
                Symbol::Start => tiles.push(Tile::Floor),
                Symbol::Tile(tile) => tiles.push(tile),
                Symbol::Spacing => {}
            }
        }
        // A Pac-Man row may end in floor, which is spaces, and those mean nothing at a line's end.
        if let Some(first) =
            rows.first().filter(|first| first.len() != tiles.len() && format != Format::PacMan)
        {
            let cause = format!("this row has {} cells, and the first has {}", tiles.len(), first.len());
            return Err(fault(text.trim_end().chars().count(), cause).fix("make the map a rectangle"));
        }
        rows.push(tiles);
    }
    let start = start.ok_or_else(|| document.lacks("start").fix(format.legend()))?;
    if !rows.iter().any(|row| row.contains(&Tile::Exit)) {
        return Err(document.lacks("exit").fix(format.legend()));
    }
    Ok((Map::from_rows(&rows), start))
}

/// Nearly nothing but the symbols of one format, with floor or walls among them.
pub fn holds_map(document: &Document) -> Fit {
    let share = |own: &str| {
        sample(document).filter(|&symbol| own.contains(symbol)).count() * 10 / sample(document).count().max(1)
    };
    let is_walled = mostly(document.lines().take(100), |(_, line)| {
        line.starts_with('%') && line.trim_end().ends_with('%')
    });
    if is_walled || ["GU.#O", "SFHG", "%P."].iter().any(|own| share(own) >= 8) { Fit::Yes } else { Fit::No }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<String>, String> {
        let (map, start) = read_map(&Document::new("m", text)).map_err(|failure| failure.to_string())?;
        Ok(map.rows(Some(start)))
    }

    #[test]
    fn the_three_formats_give_our_symbols() {
        assert_eq!(read("G # .  \r\n\r\n. O U\r\n").unwrap(), ["G#.", ".OU"]);
        assert_eq!(read("SFF\nFHG\n").unwrap(), ["G..", ".OU"]);
        assert_eq!(read("%%%%\n PGo\n%.\n").unwrap(), ["####", ".G..", "#U.."]);
    }

    #[test]
    fn a_bad_map_gives_line_and_column() {
        for (text, start) in [
            ("G .\n\n. x", "m:3:3: unknown"),
            ("GG\n.U", "m:1:2: a second"),
            ("G..\n.U", "m:2:2: this row"),
            ("..\n.U", "m: no start"),
            ("G.", "m: no exit"),
        ] {
            assert!(read(text).unwrap_err().starts_with(start), "{text}");
        }
    }
}

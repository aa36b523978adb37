//! The map formats whose symbols have fixed meanings.

use super::legend::{BySymbol, Legend, Meaning};
use super::rows::{Row, is_rectangle, visible};
use crate::games::room::map::{PLAYER, Tile};

const OWN_SYMBOLS: &str = "GU.#O";
const FROZEN_LAKE_SYMBOLS: &str = "SFHG";
/// Berkeley's layouts also have ghosts (`G`) and capsules (`o`).
const PAC_MAN_SYMBOLS: &str = "%P.GO";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The symbols that Ludoteca prints.
    Own,
    PacMan,
    FrozenLake,
    /// The maps of Moving AI Lab's benchmarks for path finding.
    MovingAi,
}

/// Whether one format has all the symbols of this line.
pub fn is_written_in_a_format(line: &str) -> bool {
    [OWN_SYMBOLS, FROZEN_LAKE_SYMBOLS, PAC_MAN_SYMBOLS]
        .iter()
        .any(|symbols| uses_only(symbols, visible(line)))
}

fn uses_only(allowed: &str, mut symbols: impl Iterator<Item = char>) -> bool {
    symbols.all(|symbol| symbol.is_whitespace() || allowed.contains(symbol.to_ascii_uppercase()))
}

/// The number of lines in a Moving AI header, which begins with `type` and ends with `map`.
pub fn moving_ai_header(lines: &[Row]) -> Option<usize> {
    const MAX_LINES: usize = 8;
    let header = &lines[..lines.len().min(MAX_LINES)];
    let end = header.iter().position(|line| line.symbols.trim() == "map")?;
    header[..end].iter().any(|line| line.symbols.trim_start().starts_with("type")).then_some(end + 1)
}

impl Format {
    /// The format of a map without a header, if it has one.
    pub fn of(rows: &[Row], counts: &BySymbol<usize>) -> Option<Self> {
        let count = |symbol: char| -> usize {
            counts
                .iter()
                .filter(|(other, _)| other.eq_ignore_ascii_case(&symbol))
                .map(|(_, count)| count)
                .sum()
        };
        let has_all = |symbols: &str| symbols.chars().all(|symbol| count(symbol) > 0);
        let has_any = |symbols: &str| symbols.chars().any(|symbol| count(symbol) > 0);
        let has_only = |symbols| uses_only(symbols, counts.keys().copied());

        // A maze of `#` without any `.` has another floor: its spaces, or its many `O`.
        let has_own_floor = has_all(".") || has_all("O") && (count('#') == 0 || count('O') < 3);
        let spaces_only_separate = || !has_any(" \t") || is_rectangle(rows);
        // A layout may have other symbols, but not many. If one of them is a usual letter for the exit,
        // the many `.` are floor.
        let others = counts.iter().filter(|&(&symbol, _)| !" -%P.".contains(symbol)).map(|(_, count)| count);
        let has_other_exit = count('.') > 1 && has_any("EFUX");
        let is_pac_man = has_only(PAC_MAN_SYMBOLS) || count('%') > others.sum() && !has_other_exit;
        if has_only(OWN_SYMBOLS) && has_all("GU") && has_own_floor && spaces_only_separate() {
            Some(Self::Own)
        } else if counts.contains_key(&'P') && has_all(".") && is_pac_man {
            Some(Self::PacMan)
        } else {
            (has_only(FROZEN_LAKE_SYMBOLS) && has_any("FH")).then_some(Self::FrozenLake)
        }
    }

    /// Whether a space is a cell. Otherwise spaces only separate the cells.
    pub fn has_space_as_cell(self) -> bool {
        self == Self::PacMan
    }

    pub fn legend(self, counts: &BySymbol<usize>) -> Legend {
        let symbols = counts.keys().filter(|symbol| self.has_space_as_cell() || !symbol.is_whitespace());
        Legend {
            meanings: symbols.filter_map(|&symbol| Some((symbol, self.meaning(symbol)?))).collect(),
            fills_short_rows: self.has_space_as_cell(),
        }
    }

    fn meaning(self, symbol: char) -> Option<Meaning> {
        Some(match (self, symbol.to_ascii_uppercase()) {
            (Self::Own, PLAYER) | (Self::FrozenLake, 'S') => Meaning::Start,
            (Self::Own, symbol) => Meaning::Tile(Tile::from_symbol(symbol)?),
            (Self::PacMan, _) if symbol == 'P' => Meaning::Start,
            (Self::PacMan, '.') | (Self::FrozenLake, 'G') => Meaning::EXIT,
            // Moving AI has `T` for trees, `W` for water, `G` for ground and `S` for swamp.
            (Self::PacMan, '%') | (Self::MovingAi, '@' | 'O' | 'T' | 'W') => Meaning::WALL,
            (Self::PacMan, _) | (Self::FrozenLake, 'F') | (Self::MovingAi, '.' | 'G' | 'S') => Meaning::FLOOR,
            (Self::FrozenLake, 'H') => Meaning::HOLE,
            (Self::FrozenLake | Self::MovingAi, _) => return None,
        })
    }
}

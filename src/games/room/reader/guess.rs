//! Working out the symbols of a map that has no known format.
//!
//! A symbol gets a meaning only if custom or the shape of the map makes that meaning clear. Any
//! other symbol stays unknown, and the reader then refuses the map.

use super::Options;
use super::legend::{BySymbol, Legend, Meaning};
use super::rows::Row;

/// Symbols for the start and for the exit, the most usual first. Case does not matter.
const STARTS: &str = "SAPI@MR2GBOEX";
const EXITS: &str = "UEGBFTDZCXYM$O*.39S";
/// These are a start also on a map that has no exit.
const CLEAR_STARTS: &str = "SAPI@MR2";
const FLOORS: &str = " .0Oo-_·□░⬜";
/// These are walls unless another symbol is.
const LIKELY_WALLS: &str = "1XxW*@";

/// `#`, `%`, blocks, and the lines of box drawings.
pub fn is_always_wall(symbol: char) -> bool {
    matches!(symbol, '#' | '%' | '─'..='▐' | '▒' | '▓' | '■' | '⬛')
}

pub fn guess(rows: &[Row], counts: BySymbol<usize>, options: &Options) -> Legend {
    let mut guess = Guess { area: counts.values().sum(), unknown: counts, legend: Legend::default() };
    if let Some(walls) = options.walls {
        guess.assign_all(Meaning::WALL, |symbol| walls.contains(symbol));
        guess.start_and_exit(options);
        guess.legend.fills_short_rows = guess.commonest(|_| true).is_none_or(|floor| floor == ' ');
        guess.assign_all(Meaning::FLOOR, |_| true);
    } else {
        guess.start_and_exit(options);
        guess.walls(rows);
        guess.floor();
    }
    guess.legend
}

struct Guess {
    area: usize,
    /// How often each symbol appears that has no meaning yet.
    unknown: BySymbol<usize>,
    legend: Legend,
}

impl Guess {
    fn assign_all(&mut self, meaning: Meaning, test: impl Fn(char) -> bool) {
        self.legend
            .meanings
            .extend(self.unknown.keys().filter(|&&symbol| test(symbol)).map(|&symbol| (symbol, meaning)));
        self.unknown.retain(|&symbol, _| !test(symbol));
    }

    fn assign(&mut self, meaning: Meaning, symbol: Option<char>) {
        self.assign_all(meaning, |other| Some(other) == symbol);
    }

    fn commonest(&self, test: impl Fn(char) -> bool) -> Option<char> {
        let symbols = self.unknown.iter().filter(|(symbol, _)| test(**symbol));
        symbols.max_by_key(|(_, count)| **count).map(|(&symbol, _)| symbol)
    }

    /// Those of `candidates` that are rare enough to mark single cells. The clearest letters may
    /// appear several times: a map can have several exits, and a second start must be reported.
    fn markers(&self, candidates: &str) -> Vec<char> {
        let is_rare = |letter: char, count: usize| {
            count == 1 || "SAGEU".contains(letter) && count <= (self.area / 10).max(2)
        };
        let as_written = |letter: char| {
            let forms = [letter, letter.to_ascii_lowercase()];
            forms.into_iter().find(|form| self.unknown.get(form).is_some_and(|&count| is_rare(letter, count)))
        };
        candidates.chars().filter_map(as_written).collect()
    }

    fn start_and_exit(&mut self, options: &Options) {
        let exits = self.markers(EXITS);
        let with_exit = |start| {
            Some((start, *exits.iter().find(|&&exit| exit != start && (exit != '.' || start == 'P'))?))
        };
        if let Some((start, exit)) = self.markers(STARTS).into_iter().find_map(with_exit) {
            self.assign(Meaning::Start, Some(start));
            return self.assign(Meaning::EXIT, Some(exit));
        }
        // A `G` alone is our player, unless the user has placed the start. Then it is the goal.
        let own_start = if options.start.is_none() { self.markers("G") } else { Vec::new() };
        match self.markers(CLEAR_STARTS).into_iter().chain(own_start).next() {
            Some(start) => self.assign(Meaning::Start, Some(start)),
            None => self.assign(Meaning::EXIT, exits.into_iter().find(|&exit| !FLOORS.contains(exit))),
        }
    }

    fn walls(&mut self, rows: &[Row]) {
        let has = |symbols: &str| symbols.chars().all(|symbol| self.unknown.contains_key(&symbol));
        if let Some(wall) = self.commonest(is_always_wall) {
            // A drawing uses many characters for its walls, but `#` and `%` are not used together.
            self.assign_all(Meaning::WALL, |symbol| {
                symbol == wall || is_always_wall(symbol) && !symbol.is_ascii()
            });
        } else if has("+-|") || has("+- ") || has("-|") && rows.iter().any(|row| row.symbols.contains("--")) {
            self.assign_all(Meaning::WALL, |symbol| "+-|".contains(symbol));
        } else {
            self.assign(Meaning::WALL, self.likely_wall(rows));
        }
    }

    /// The only symbol that is not a floor, or else the symbol that surrounds the map.
    fn likely_wall(&self, rows: &[Row]) -> Option<char> {
        let has_floor = self.commonest(|symbol| FLOORS.contains(symbol)).is_some();
        // A `|` alone belongs to a drawing whose walls are lines between the cells.
        let may_be_wall = |&symbol: &char| {
            !FLOORS.contains(symbol)
                && symbol != '|'
                && (self.unknown[&symbol] > 1 || LIKELY_WALLS.contains(symbol))
        };
        let candidates: Vec<char> = self.unknown.keys().copied().filter(may_be_wall).collect();
        match candidates[..] {
            [only] if has_floor => Some(only),
            _ if candidates.contains(&'1') && self.unknown.contains_key(&'0') => Some('1'),
            _ => candidates.into_iter().find(|&symbol| surrounds(symbol, rows)),
        }
    }

    fn floor(&mut self) {
        let only_symbol = self.commonest(|_| self.unknown.len() == 1 && self.legend.has(Meaning::WALL));
        let floor = self.commonest(|symbol| FLOORS.contains(symbol));
        let floor = floor.or(only_symbol.filter(|symbol| self.unknown[symbol] > 1));
        self.legend.fills_short_rows = floor.is_none_or(|floor| floor == ' ');
        self.assign(Meaning::FLOOR, floor);
        if matches!(floor, Some(' ' | '.')) && self.legend.has(Meaning::WALL) {
            self.assign_all(Meaning::FLOOR, |symbol| matches!(symbol, ' ' | '.'));
        }
        if floor == Some('.') {
            self.assign_all(Meaning::HOLE, |symbol| symbol == 'O');
        }
    }
}

/// Whether at least four fifths of the edge of the map is this symbol.
pub fn surrounds(symbol: char, rows: &[Row]) -> bool {
    let [first, middle @ .., last] = rows else { return false };
    let sides = middle.iter().flat_map(|row| [row.symbols.chars().next(), row.symbols.chars().next_back()]);
    let edge = first.symbols.chars().chain(last.symbols.chars()).chain(sides.flatten());
    edge.map(|other| if other == symbol { 1 } else { -4 }).sum::<isize>() >= 0
}

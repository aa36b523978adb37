//! What each symbol of a map means: in a known format, or by custom and by its places.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde_json::{Map, Value};

use super::Options;
use super::rows::{
    FROZEN_LAKE_SYMBOLS, OWN_SYMBOLS, PAC_MAN_SYMBOLS, Row, is_always_wall, is_rectangle, uses_only,
};
use crate::command::Choice;
use crate::games::room::map::{PLAYER, Tile};
use crate::output::{Message, Notes, Style, Text, msg};

/// A value for each symbol, in the order in which the symbols first appear.
pub type BySymbol<T> = IndexMap<char, T, FxBuildHasher>;

pub fn count_symbols(rows: &[Row]) -> BySymbol<usize> {
    // A map may have millions of cells, so ASCII symbols are counted in an array and not by hashing.
    let (mut counts, mut ascii_counts) = (BySymbol::default(), [0; 128]);
    for row in rows {
        for symbol in row.symbols.chars() {
            match ascii_counts.get_mut(symbol as usize) {
                Some(count) if *count > 0 => *count += 1,
                first => {
                    first.into_iter().for_each(|count| *count = 1);
                    *counts.entry(symbol).or_default() += 1;
                }
            }
        }
    }
    for (symbol, count) in &mut counts {
        *count = ascii_counts.get(*symbol as usize).copied().unwrap_or(*count);
    }
    counts
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Start,
    Tile(Tile),
}

impl Meaning {
    pub const WALL: Self = Self::Tile(Tile::Wall);
    pub const FLOOR: Self = Self::Tile(Tile::Floor);
    pub const HOLE: Self = Self::Tile(Tile::Hole);
    pub const EXIT: Self = Self::Tile(Tile::Exit);

    fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Tile(tile) => tile.name(),
        }
    }
}

#[derive(Default)]
pub struct Legend {
    /// A symbol whose meaning is not known is missing.
    pub meanings: BySymbol<Meaning>,
    /// Whether a short row is filled up with floor. This is so when the floor is written as spaces,
    /// since editors remove the spaces at the end of a line.
    pub fills_short_rows: bool,
}

impl Legend {
    pub fn symbols(&self, meaning: Meaning) -> String {
        self.meanings.iter().filter(|(_, other)| **other == meaning).map(|(symbol, _)| symbol).collect()
    }

    pub fn has(&self, meaning: Meaning) -> bool {
        self.meanings.values().any(|&other| other == meaning)
    }

    /// Tells the user how the symbols were read.
    pub fn note(&self, notes: &mut Notes) {
        let (json, list) = self.describe();
        notes.found("symbols", json, msg!("room-map-symbols", list = list));
    }

    /// The advice of an error, with what was taken as wall, start and exit.
    pub fn explain(&self, fix: Message) -> Message {
        if self.meanings.is_empty() {
            fix
        } else {
            msg!("room-map-fix-with-symbols", fix = fix, list = self.describe().1)
        }
    }

    /// As a JSON object, and as a list such as `# = wall, space = floor`.
    fn describe(&self) -> (Map<String, Value>, Message) {
        let shown = |symbol| match symbol {
            ' ' => msg!("room-map-space"),
            _ => Text::of(Style::Key, symbol).into(),
        };
        let (mut json, mut items) = (Map::new(), Vec::new());
        for meaning in [Meaning::WALL, Meaning::FLOOR, Meaning::HOLE, Meaning::Start, Meaning::EXIT] {
            let symbols = self.symbols(meaning);
            if !symbols.is_empty() {
                let listed = Message::Joined(symbols.chars().map(shown).collect(), " ");
                items.push(msg!("room-map-meaning", symbols = listed, meaning = meaning.name()));
                json.insert(meaning.name().to_owned(), symbols.into());
            }
        }
        (json, Message::Joined(items, ", "))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The symbols that Ludoteca prints.
    Own,
    PacMan,
    FrozenLake,
    /// The maps of Moving AI Lab's benchmarks for path finding.
    MovingAi,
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

/// Symbols for the start and for the exit, the most usual first. Case does not matter.
const STARTS: &str = "SAPI@MR2GBOEX";
const EXITS: &str = "UEGBFTDZCXYM$O*.39S";
/// These are a start also on a map that has no exit.
const CLEAR_STARTS: &str = "SAPI@MR2";
const FLOORS: &str = " .0Oo-_·□░⬜";
/// These are walls unless another symbol is.
const LIKELY_WALLS: &str = "1XxW*@";

/// Works out the symbols of a map that has no known format. A symbol gets a meaning only if custom or
/// the shape of the map makes that meaning clear. Any other stays unknown, and the map is then refused.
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
        // A `G` alone is the player, unless the user has placed the start. Then it is the goal.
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

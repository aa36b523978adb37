//! What each symbol of a map means.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde_json::{Map, Value};

use super::rows::Row;
use crate::command::Choice;
use crate::games::room::map::Tile;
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

//! The save file: JSON with a version and a checksum. `docs/compatibility.md` describes the format.
//!
//! A game's state is handled as JSON text and never as a tree of values, which would need many times
//! the memory.

mod checksum;
mod migration;

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use self::checksum::checksum;
use super::registry::{GAMES, GameId, parse_saved};
use super::snapshot::{GameSlot, Snapshot};
use crate::command::syntax::{Function, Source};
use crate::command::value::{Field, Size};
use crate::command::{SyntaxTree, Value};
use crate::games::invalid_saved;
use crate::input::{Document, Files, limits};
use crate::output::{Failure, Lang, LangChoice, Locale, Message, msg, quoted};

const FORMAT: &str = "ludoteca-save";
const VERSION: u64 = 3;
/// The name of the format is within this many bytes from the start of a save.
pub const HEAD_BYTES: usize = 100;

/// The fields that every version has, so that an old program can recognise a newer save.
#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    format: String,
    version: u64,
    #[serde(borrow)]
    checksum: Option<&'a RawValue>,
    #[serde(borrow)]
    session: Option<&'a RawValue>,
}

#[derive(Serialize, Deserialize)]
struct SavedSession {
    /// As text, because many JSON tools round large numbers.
    seed: String,
    seed_chosen: bool,
    /// The code of the language, such as `it`.
    lang: String,
    /// Whether `lang original` is on.
    original: bool,
    current: Option<String>,
    variables: SavedVariables,
    /// Each function's `def`, as it was written.
    functions: Vec<String>,
    /// How far `random` and `choice` have drawn.
    drawn: u64,
    games: SavedGames,
}

/// Each value by its name.
type SavedVariables = BTreeMap<String, Box<RawValue>>;

/// Each game by its name.
type SavedGames = BTreeMap<String, SavedGame>;

#[derive(Serialize, Deserialize)]
struct SavedGame {
    drawn: u64,
    state: Box<RawValue>,
}

pub fn is_save(start: &[u8]) -> bool {
    let head = &start[..start.len().min(HEAD_BYTES)];
    head.trim_ascii_start().starts_with(b"{") && memchr::memmem::find(head, FORMAT.as_bytes()).is_some()
}

pub fn to_bytes(snapshot: &Snapshot, files: &Files) -> Result<Vec<u8>, Failure> {
    let session = to_raw_value(&SavedSession::of(snapshot, files)?).map_err(Failure::technical)?;
    let checksum = checksum(&session).and_then(|sum| to_raw_value(&sum)).map_err(Failure::technical)?;
    let envelope = Envelope {
        format: FORMAT.to_owned(),
        version: VERSION,
        checksum: Some(&checksum),
        session: Some(&session),
    };
    let mut bytes = serde_json::to_vec(&envelope).map_err(Failure::technical)?;
    bytes.push(b'\n');
    if bytes.len() > limits::FILE.bytes {
        let cause = msg!("save-too-large", mebibytes = limits::FILE.bytes >> 20);
        return Err(Failure::new(cause).fix(msg!("save-too-large-fix")));
    }
    Ok(bytes)
}

pub fn from_document(document: &Document) -> Result<Snapshot, Failure> {
    read(&document.text).map_err(|failure| failure.about(&document.name))
}

fn read(text: &str) -> Result<Snapshot, Failure> {
    let not_a_save = || Failure::new(msg!("save-not-a-save")).fix(msg!("save-not-a-save-fix"));
    let envelope: Envelope = serde_json::from_str(text).map_err(|error| match error {
        _ if error.is_eof() => damaged(msg!("save-cut-short")),
        _ if is_save(text.as_bytes()) => {
            damaged(msg!("save-not-json", line = error.line(), column = error.column()))
        }
        _ => not_a_save(),
    })?;
    if envelope.format != FORMAT {
        return Err(not_a_save());
    }
    if envelope.version > VERSION {
        let cause = msg!("save-newer", version = envelope.version, newest = VERSION);
        return Err(Failure::new(cause).fix(msg!("save-newer-fix")));
    }
    let session = envelope.checked_session().ok_or_else(|| damaged(msg!("save-wrong-checksum")))?;
    let saved = match envelope.version {
        1 => migration::from_version_1(session),
        2 => migration::from_version_2(session),
        VERSION => parse_saved(session),
        _ => Err(invalid_saved("version")),
    };
    saved
        .and_then(SavedSession::restore)
        .map_err(|failure| damaged(msg!("save-invalid", reason = failure.message())))
}

impl<'a> Envelope<'a> {
    /// The session, if the checksum is right.
    fn checked_session(&self) -> Option<&'a RawValue> {
        let written: String = parse_saved(self.checksum?).ok()?;
        self.session.filter(|session| checksum(session).is_ok_and(|computed| computed == written))
    }
}

impl SavedSession {
    fn of(snapshot: &Snapshot, files: &Files) -> Result<Self, Failure> {
        let game = |(id, slot): (GameId, &GameSlot)| {
            Ok((
                id.profile().name.to_owned(),
                SavedGame { drawn: slot.drawn, state: snapshot.game(id).save(files)? },
            ))
        };
        let variable =
            |(name, value): (&str, &Value)| to_raw_value(value).map(|json| (name.to_owned(), json));
        Ok(Self {
            seed: snapshot.seed.to_string(),
            seed_chosen: snapshot.is_seed_chosen,
            lang: snapshot.lang.locale.code().to_owned(),
            original: snapshot.lang.is_original(),
            current: snapshot.current.map(|game| game.profile().name.to_owned()),
            variables: snapshot
                .variables
                .iter()
                .map(variable)
                .collect::<Result<_, _>>()
                .map_err(Failure::technical)?,
            functions: snapshot.functions.values().map(|function| function.source.text.clone()).collect(),
            drawn: snapshot.drawn,
            games: GameId::all().zip(&snapshot.slots).map(game).collect::<Result<_, Failure>>()?,
        })
    }

    /// A game that is not in the save, because the game is newer, is in its starting state.
    fn restore(self) -> Result<Snapshot, Failure> {
        let game_named = |name: &str| {
            GameId::named(name).ok_or_else(|| Failure::new(msg!("save-unknown-game", name = quoted(name))))
        };
        // A save from a copy of the program with a further language must still open.
        let lang = Lang::default().with(LangChoice::Language(Locale::named(&self.lang).unwrap_or_default()));
        let lang = if self.original { lang.with(LangChoice::Original) } else { lang };
        let mut snapshot = Snapshot::new(self.seed.parse().map_err(|_| invalid_saved("seed"))?, lang);
        snapshot.current = self.current.as_deref().map(game_named).transpose()?;
        (snapshot.is_seed_chosen, snapshot.drawn) = (self.seed_chosen, self.drawn);
        for (name, json) in self.variables {
            snapshot.variables.set(&name, restore_value(&json, &mut 0)?);
            snapshot.variables.check_size()?;
        }
        for text in self.functions {
            let function = restore_function(text).ok_or_else(|| invalid_saved("functions"))?;
            snapshot.functions.insert_mut(function.name.as_str().into(), Arc::new(function));
        }
        for (name, SavedGame { drawn, state }) in self.games {
            let id = game_named(&name)?;
            let game = (GAMES[id.0].restore)(&state).map_err(|failure| failure.about(&name))?;
            snapshot.slots[id.0] = GameSlot { game: Some(game), drawn };
        }
        Ok(snapshot)
    }
}

/// Reads a number from its digits, because `serde_json` may change the last digit of a real number.
/// `bytes` counts the size so far, so that a value that is too large is refused before it is built.
fn restore_value(json: &RawValue, bytes: &mut usize) -> Result<Value, Failure> {
    *bytes += size_of::<Value>();
    Size::check_total(*bytes)?;
    match json.get().as_bytes().first() {
        Some(b'[') => {
            parse_saved::<Vec<&RawValue>>(json)?.into_iter().map(|item| restore_value(item, bytes)).collect()
        }
        Some(b'{') => {
            let field =
                |(name, value): (String, &RawValue)| Ok((name, Field::Ready(restore_value(value, bytes)?)));
            let fields = parse_saved::<IndexMap<String, &RawValue>>(json)?.into_iter().map(field);
            fields.collect::<Result<Vec<_>, _>>().map(Value::object)
        }
        Some(b'-' | b'0'..=b'9') => Value::number(json.get()).ok_or_else(|| invalid_saved("variables")),
        _ => parse_saved::<serde_json::Value>(json).map(Value::from),
    }
}

fn restore_function(text: String) -> Option<Function> {
    limits::COMMAND_LINE.check(text.len()).ok()?;
    let source = Arc::new(Source { text, place: None, is_from_file: true });
    let tree = SyntaxTree::parse(&source.text);
    Function::defined_by(&tree.statement, &source).filter(|_| tree.error.is_none())
}

fn damaged(cause: Message) -> Failure {
    Failure::new(cause).fix(msg!("save-damaged-fix"))
}

//! The save file: versioned JSON with a checksum. `docs/compatibility.md` describes the format.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::registry::{GAMES, GameId};
use super::snapshot::{Slot, Snapshot};
use crate::input::{Document, Files, limits};
use crate::output::{Failure, Lang};

const FORMAT: &str = "ludoteca-save";
const VERSION: u64 = 1;
/// The format's name stands within so many bytes of a save's start.
pub const HEAD: usize = 100;

/// The part that every version keeps, so that an old program can name a newer save as such.
#[derive(Serialize, Deserialize)]
struct Envelope {
    format: String,
    version: u64,
    #[serde(default)]
    checksum: Value,
    #[serde(default)]
    session: Value,
}

#[derive(Serialize, Deserialize)]
struct SavedSession {
    /// As digits, since many JSON tools round large numbers.
    seed: String,
    lang: Lang,
    current: Option<String>,
    games: Map<String, Value>,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    drawn: u64,
    state: Value,
}

pub fn is_save(start: &[u8]) -> bool {
    let head = &start[..start.len().min(HEAD)];
    head.trim_ascii_start().starts_with(b"{") && memchr::memmem::find(head, FORMAT.as_bytes()).is_some()
}

pub fn to_bytes(snapshot: &Snapshot, files: &Files) -> Result<Vec<u8>, Failure> {
    let game = |(id, slot): (GameId, &Slot)| {
        Ok((
            id.profile().name.to_owned(),
            to_value(SavedGame { drawn: slot.drawn, state: slot.game.save(files)? })?,
        ))
    };
    let mut session = to_value(SavedSession {
        seed: snapshot.seed.to_string(),
        lang: snapshot.lang,
        current: snapshot.current.map(|game| game.profile().name.to_owned()),
        games: GameId::all().zip(&snapshot.slots).map(game).collect::<Result<_, Failure>>()?,
    })?;
    let envelope =
        Envelope { format: FORMAT.to_owned(), version: VERSION, checksum: checksum(&mut session), session };
    let mut bytes = serde_json::to_vec(&envelope).map_err(Failure::technical)?;
    bytes.push(b'\n');
    limits::FILE
        .check(bytes.len())
        .map_err(|failure| failure.about("the session cannot be saved").fix("load smaller lists first"))?;
    Ok(bytes)
}

pub fn from_document(document: &Document) -> Result<Snapshot, Failure> {
    let refuse = |cause: String, fix: &str| Failure::new(cause).about(&document.name).fix(fix);
    let damaged = |cause: String| refuse(cause, "load an undamaged copy; the session is as it was");
    let mut envelope: Envelope = serde_json::from_str(&document.text).map_err(|error| match error {
        _ if error.is_eof() => damaged("the save is cut short".into()),
        _ if is_save(document.text.as_bytes()) => damaged(format!("the save is damaged ({error})")),
        _ => refuse("this JSON is no ludoteca save".into(), "save tables and lists as CSV or plain text"),
    })?;
    if envelope.format == FORMAT && envelope.version > VERSION {
        return Err(refuse(
            format!("the save is of format {}, and this ludoteca reads up to {VERSION}", envelope.version),
            "open it with a newer ludoteca",
        ));
    }
    if (envelope.format.as_str(), envelope.version) != (FORMAT, VERSION)
        || envelope.checksum != checksum(&mut envelope.session)
    {
        return Err(damaged("the save has been edited or damaged (its checksum is wrong)".into()));
    }
    restore(envelope.session).map_err(|failure| damaged(format!("the save is damaged ({failure})")))
}

/// A game that the save lacks, because it is newer than the save, starts fresh.
fn restore(session: Value) -> Result<Snapshot, Failure> {
    let SavedSession { seed, lang, current, games } =
        serde_json::from_value(session).map_err(Failure::technical)?;
    let known = |name: &str| {
        GameId::named(name).ok_or_else(|| Failure::new(format!("it holds an unknown game, {name}")))
    };
    let mut snapshot = Snapshot::new(seed.parse().map_err(Failure::technical)?, lang);
    snapshot.current = current.as_deref().map(known).transpose()?;
    for (name, saved) in games {
        let (id, SavedGame { drawn, state }) =
            (known(&name)?, serde_json::from_value(saved).map_err(Failure::technical)?);
        snapshot.slots[id.0] =
            Slot { game: (GAMES[id.0].restore)(state).map_err(|failure| failure.about(&name))?, drawn };
    }
    Ok(snapshot)
}

fn to_value(saved: impl Serialize) -> Result<Value, Failure> {
    serde_json::to_value(saved).map_err(Failure::technical)
}

/// Of the compact text with sorted keys, so that a tool that only reformats a save does no harm.
fn checksum(session: &mut Value) -> Value {
    session.sort_all_objects();
    format!("{:08x}", crc32fast::hash(session.to_string().as_bytes())).into()
}

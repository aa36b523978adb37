//! The last text, as the session remembers it.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::reader::{Fingerprint, Input, ReadContext, race_while_reading};
use super::rules::{Race, Rules};
use super::solver::{Scanner, Track};
use crate::command::{Choice, quote};
use crate::games::budget::Unwatched;
use crate::games::bytes_unless_shared;
use crate::games::jobs::Cores;
use crate::input::Files;
use crate::input::limits::{self, Limit};
use crate::output::{Failure, Notes, msg};

/// A race keeps its text in memory if the text has at most this many bytes.
const MAX_KEPT_BYTES: usize = 1 << 20;

/// A text that never changes. Copies share it, together with all that was computed from it.
#[derive(Clone)]
pub struct Source(Arc<Shared>);

struct Shared {
    storage: Storage,
    values: Cache<Vec<u8>>,
    tracks: Cache<Track>,
}

enum Storage {
    Memory(Arc<str>),
    /// A long file is read again when it is needed. It must then have the same fingerprint.
    LongFile(Input, Fingerprint),
    /// A long text that came through a pipe cannot be read again.
    LongPipe,
}

/// The built-in text. It is German in every language, so that no result depends on the language.
impl Default for Source {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Source> = LazyLock::new(|| Source::of(include_str!("data/text.txt")));
        BUILT_IN.clone()
    }
}

impl Source {
    pub fn of(text: impl Into<Arc<str>>) -> Self {
        Self::stored(Storage::Memory(text.into()))
    }

    fn stored(storage: Storage) -> Self {
        Self(Arc::new(Shared { storage, values: Cache::default(), tracks: Cache::default() }))
    }

    /// Reads the whole text into memory.
    pub fn read(input: &Input, limit: Limit, reading: &mut ReadContext) -> Result<Self, Failure> {
        let mut text = String::new();
        input.read(Some(limit), reading, &mut |piece| text += piece)?;
        Ok(Self::of(text))
    }

    /// Races a text of any length while it is read, in constant memory.
    pub fn read_and_race(
        input: &Input,
        rules: Rules,
        reading: &mut ReadContext,
    ) -> Result<(Self, Race), Failure> {
        let size = input.size(reading.files);
        let may_be_short = size.is_none_or(|size| size <= MAX_KEPT_BYTES as u64);
        let mut kept = may_be_short.then(String::new);
        let (race, fingerprint) = race_while_reading(rules, reading.cores, |feed| {
            input.read(None, reading, &mut |piece| {
                feed(piece);
                kept = kept.take().map(|text| text + piece).filter(|text| text.len() <= MAX_KEPT_BYTES);
            })
        })?;
        let storage = match (kept, size) {
            (Some(text), _) => Storage::Memory(text.into()),
            (None, Some(_)) => Storage::LongFile(input.clone(), fingerprint),
            (None, None) => Storage::LongPipe,
        };
        Ok((Self::stored(storage), race))
    }

    /// The text, if it is in memory.
    pub fn kept(&self) -> Option<&Arc<str>> {
        if let Storage::Memory(text) = &self.0.storage { Some(text) } else { None }
    }

    pub fn race(&self, rules: Rules, reading: &mut ReadContext) -> Result<Race, Failure> {
        if self.kept().is_none() {
            return Ok(race_while_reading(rules, reading.cores, |feed| self.pieces(None, reading, feed))?.0);
        }
        let mut race = Race::default();
        self.scan(rules, None, reading, |values| race.feed(values))?;
        Ok(race)
    }

    /// The whole text at once.
    pub fn text(&self, limit: Limit, files: &Files, notes: &mut Notes) -> Result<Arc<str>, Failure> {
        if let Some(text) = self.kept() {
            return limit.check(text.len()).map(|()| Arc::clone(text));
        }
        let mut text = String::new();
        self.pieces(
            Some(limit),
            &mut ReadContext { files, watcher: &Unwatched, cores: Cores::default(), notes },
            &mut |piece| text += piece,
        )?;
        Ok(text.into())
    }

    /// The first `bytes` of the text, up to the end of a character.
    pub fn beginning(&self, bytes: usize, reading: &mut ReadContext) -> Result<String, Failure> {
        let mut text = String::new();
        self.pieces(None, reading, &mut |piece| {
            text += &piece[..piece.ceil_char_boundary(bytes.saturating_sub(text.len()))];
        })?;
        Ok(text)
    }

    /// The value of each letter. Only the first call for a rule set reads the text.
    pub fn values(&self, rules: Rules, reading: &mut ReadContext) -> Result<Arc<Vec<u8>>, Failure> {
        self.0.values.get_or_make(rules, || {
            let mut all = Vec::new();
            self.scan(rules, Some(limits::FILE), reading, |values| all.extend_from_slice(values))?;
            Ok(all)
        })
    }

    /// Only the first call for a rule set reads the text.
    pub fn track(&self, rules: Rules, reading: &mut ReadContext) -> Result<Arc<Track>, Failure> {
        let make = || Ok(Track::new(&self.text(limits::TRACED_TEXT, reading.files, reading.notes)?, rules));
        self.0.tracks.get_or_make(rules, make)
    }

    /// Roughly the bytes that this text holds and does not share with `next`.
    pub fn bytes_not_in(&self, next: &Self) -> usize {
        bytes_unless_shared(Some(&self.0), Some(&next.0), |shared| {
            let track = |track: &Track| track.text.len() + track.values.len() + size_of_val(&*track.offsets);
            self.kept().map_or(0, |text| text.len()) + shared.values.sum(Vec::len) + shared.tracks.sum(track)
        })
    }

    fn scan(
        &self,
        rules: Rules,
        limit: Option<Limit>,
        reading: &mut ReadContext,
        receive: impl FnMut(&[u8]),
    ) -> Result<(), Failure> {
        let mut scanner = Scanner::new(rules, receive);
        self.pieces(limit, reading, &mut |piece| scanner.feed(piece))?;
        scanner.finish();
        Ok(())
    }

    /// Calls `receive` with each piece of the text. After a failure, the pieces must not be used.
    fn pieces(
        &self,
        limit: Option<Limit>,
        reading: &mut ReadContext,
        receive: &mut dyn FnMut(&str),
    ) -> Result<(), Failure> {
        /// The buffers of a scanner grow to the size of a piece.
        const PIECE_BYTES: usize = 64 << 10;
        match &self.0.storage {
            Storage::Memory(text) => {
                let mut rest = &**text;
                while !rest.is_empty() {
                    let piece;
                    (piece, rest) = rest.split_at(rest.ceil_char_boundary(PIECE_BYTES));
                    receive(piece);
                    reading.watcher.progress((text.len() - rest.len()) as u64, text.len() as u64)?;
                }
                Ok(())
            }
            Storage::LongFile(input, expected) if input.read(limit, reading, receive)? == *expected => Ok(()),
            Storage::LongFile(input, _) => Err(Failure::new(msg!("hop-error-file-changed"))
                .about(input.name())
                .fix(msg!("hop-error-file-changed-fix", file = quote(input.name())))),
            Storage::LongPipe => {
                Err(Failure::new(msg!("hop-error-long-pipe")).fix(msg!("hop-error-long-pipe-fix")))
            }
        }
    }
}

/// One value for each rule set, which is made when it is first needed.
struct Cache<T>(Mutex<[Option<Arc<T>>; Rules::ALL.len()]>);

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Cache<T> {
    /// While one thread makes the value, the other threads wait for it.
    fn get_or_make(
        &self,
        rules: Rules,
        make: impl FnOnce() -> Result<T, Failure>,
    ) -> Result<Arc<T>, Failure> {
        let mut values = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(Arc::clone(match &mut values[rules as usize] {
            Some(value) => value,
            empty => empty.insert(Arc::new(make()?)),
        }))
    }

    fn sum(&self, size: impl Fn(&T) -> usize) -> usize {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).iter().flatten().map(|value| size(value)).sum()
    }
}

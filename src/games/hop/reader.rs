//! Reading a text from a file or from standard input.

use std::cell::RefCell;
use std::io::Read;
use std::sync::{Mutex, PoisonError};

use super::rules::{Race, Rules};
use super::solver::Scanner;
use crate::games::Fit;
use crate::games::budget::{Unwatched, Watcher};
use crate::games::jobs::{Cores, Jobs, Submit};
use crate::input::limits::Limit;
use crate::input::text::is_word_character;
use crate::input::{
    Decoding, Document, Files, Form, Known, Location, PathKind, Records, TextStream, mostly, nearly_all,
};
use crate::output::{Failure, Notes};

/// Where a text is read from.
#[derive(Clone, Debug)]
pub struct Input {
    /// `None` is standard input.
    pub file: Option<Location>,
    pub decoding: Decoding,
}

/// Tells whether two texts are the same without keeping either of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint {
    pub bytes: usize,
    checksum: u32,
}

/// The parts of a command's context that reading needs.
pub struct ReadContext<'a> {
    pub files: &'a Files,
    pub watcher: &'a dyn Watcher,
    pub cores: Cores,
    pub notes: &'a mut Notes,
}

impl Input {
    /// As the user wrote it.
    pub fn name(&self) -> &str {
        self.file.as_ref().map_or("-", |file| &file.name)
    }

    /// The size in bytes of an ordinary file. `None` for a pipe, which can be read only once.
    pub fn size(&self, files: &Files) -> Option<u64> {
        match files.kind(self.file.as_ref()?)? {
            PathKind::File { size, .. } => Some(size),
            PathKind::Folder | PathKind::Special => None,
        }
    }

    /// Calls `receive` with each piece of the text. It stops when the text is longer than `limit`.
    pub fn read(
        &self,
        limit: Option<Limit>,
        reading: &mut ReadContext,
        receive: &mut dyn FnMut(&str),
    ) -> Result<Fingerprint, Failure> {
        let check =
            |size| limit.map_or(Ok(()), |limit| limit.check(size).map_err(|over| over.about(self.name())));
        let (source, size): (Box<dyn Read>, usize) = match &self.file {
            Some(file) => reading.files.open(file)?,
            None => (reading.files.stdin()?, 0),
        };
        check(size)?;
        let mut stream = TextStream::new(self.name(), source, self.decoding)?;
        let (mut bytes, mut checksum) = (0, crc32fast::Hasher::new());
        while let Some(piece) = stream.next_piece()? {
            bytes += piece.len();
            check(bytes)?;
            checksum.update(piece.as_bytes());
            receive(piece);
            reading.watcher.progress(bytes as u64, size as u64)?;
        }
        stream.note_encoding(reading.notes);
        Ok(Fingerprint { bytes, checksum: checksum.finalize() })
    }
}

/// Races on a second thread while `read` feeds it from this one, since each takes about as long as the
/// other. It also returns the result of `read`.
pub fn race_while_reading<T>(
    rules: Rules,
    cores: Cores,
    read: impl FnOnce(&mut dyn FnMut(&str)) -> Result<T, Failure>,
) -> Result<(Race, T), Failure> {
    let mut race = Race::default();
    let scanner = Mutex::new(Scanner::new(rules, |values| race.feed(values)));
    // The buffers are used again. New ones would cost more in page faults than the thread saves.
    let buffers: RefCell<Vec<String>> = RefCell::default();
    let pieces = |submit: &mut Submit<String>| {
        read(&mut |piece| {
            let mut buffer = buffers.borrow_mut().pop().unwrap_or_default();
            piece.clone_into(&mut buffer);
            // Nothing watches these jobs and none can fail, so each is accepted.
            let _ = submit(buffer);
        })
    };
    let scan = |piece: String, _: &dyn Watcher| {
        scanner.lock().unwrap_or_else(PoisonError::into_inner).feed(&piece);
        piece
    };
    let keep = |buffer| {
        buffers.borrow_mut().push(buffer);
        Ok(())
    };
    let result =
        Jobs { cores, threads: 1, watcher: &Unwatched, total: 0 }.run_in_order(pieces, scan, keep)?;
    scanner.into_inner().unwrap_or_else(PoisonError::into_inner).finish();
    Ok((race, result))
}

/// A file is certainly a text if it is made of sentences, and its lines do not start with different
/// short terms as the entries of a list do. Any other file with letters can be hopped over too.
pub fn holds_prose(document: &Document) -> Fit {
    let lines = document.spread_lines();
    let count = |test: fn(char) -> bool| {
        lines.iter().flat_map(|line| line.chars()).filter(|&character| test(character)).count()
    };
    let letters = count(|character| is_word_character(character) && !character.is_numeric());
    if document.has_cells() || letters == 0 {
        return Fit::No;
    }
    // Short headings and the names of speakers count little beside long paragraphs.
    let sentences = || lines.iter().filter(|line| line.split_whitespace().count() > 3);
    let in_sentences: usize = sentences().map(|line| line.len()).sum();
    let has_sentences = in_sentences * 2 > lines.iter().map(|line| line.len()).sum()
        && sentences().flat_map(|line| line.matches(['.', '!', '?', '…'])).count() * 500 >= letters
        && !nearly_all(&lines, |line| line.starts_with(char::is_lowercase))
        && letters * 10 > count(|character| !character.is_whitespace()) * 7
        && count(|character| "{}[]<>=_|\\".contains(character)) * 50 <= letters;
    let records = Records::new(document, Form::List, &Known::default());
    let has_entries = records.width > 1
        && records.sample.len() > 1
        && records.distinct(0) * 4 > records.sample.len() * 3
        && mostly(&records.sample, |row| row.filled().any(|(_, cell)| cell.split(' ').count() <= 2));
    if has_sentences && !has_entries { Fit::Yes } else { Fit::Maybe }
}

//! Reading a text from a file or from standard input.

mod parallel;

use std::io::Read;

pub use parallel::race_while_reading;

use crate::games::Fit;
use crate::games::budget::Watcher;
use crate::input::limits::Limit;
use crate::input::{Decoding, Document, Files, Location, PathKind, TextStream, mostly};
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
            None => (Box::new(reading.files.stdin()?), 0),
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

/// Sentences that are not the entries of a list.
pub fn holds_prose(document: &Document) -> Fit {
    if document.has_sentences() {
        return if document.has_entries() { Fit::Maybe } else { Fit::Yes };
    }
    // A chat or a recipe is not prose, but it has letters to hop over.
    let has_long_lines = mostly(document.spread_lines(), |line| line.split_whitespace().count() > 3);
    if has_long_lines && !document.has_cells() { Fit::Maybe } else { Fit::No }
}

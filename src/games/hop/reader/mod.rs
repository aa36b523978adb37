//! Where a text comes from, and how it is read.

mod relay;

use std::io::Read;
use std::sync::Arc;

use relay::race_beside;

use super::rules::{Race, Rules};
use super::solver::Scanner;
use crate::games::budget::Watcher;
use crate::games::{Fit, mostly};
use crate::input::limits::Limit;
use crate::input::{Document, Encoding, Files, Location, TextStream};
use crate::output::{Failure, Notes};

/// A text up to this size stays in memory. A longer one is read again when it is needed.
const MOST_KEPT: usize = 1 << 20;

#[derive(Clone, Debug)]
pub enum Source {
    Kept(Arc<str>),
    File(Location, Option<Encoding>),
    Stdin(Option<Encoding>),
    /// It came through a pipe, and was too long to keep.
    Gone,
}

impl Default for Source {
    fn default() -> Self {
        Self::Kept(include_str!("../data/text.txt").into())
    }
}

impl Source {
    pub fn kept(&self) -> Option<&Arc<str>> {
        if let Self::Kept(text) = self { Some(text) } else { None }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::File(file, _) => &file.name,
            Self::Stdin(_) => "standard input",
            Self::Kept(_) | Self::Gone => "the text",
        }
    }

    /// Streams the race. Also gives the source as the session should remember it.
    pub fn race(
        &self,
        rules: Rules,
        files: &Files,
        watcher: &dyn Watcher,
        notes: &mut Notes,
    ) -> Result<(Race, Self), Failure> {
        if let Self::Kept(text) = self {
            let mut scanner = Scanner::new(rules);
            pieces(text).for_each(|piece| scanner.feed(piece));
            return Ok((scanner.finish(), self.clone()));
        }
        let (mut stream, size) = self.open(files)?;
        let (mut start, mut read) = (String::new(), 0);
        let race = race_beside(rules, |feed| {
            while let Some(piece) = stream.next_piece()? {
                feed(piece);
                read += piece.len();
                if read <= MOST_KEPT && size <= MOST_KEPT {
                    start += piece;
                }
                watcher.progress(read as u64, size as u64)?;
            }
            Ok(())
        })?;
        stream.note_encoding(notes);
        let remembered = match self {
            _ if start.len() == read => Self::Kept(start.into()),
            Self::File(..) if size > 0 => self.clone(),
            _ => Self::Gone,
        };
        Ok((race, remembered))
    }

    /// The whole text at once.
    pub fn text(&self, limit: Limit, files: &Files, notes: &mut Notes) -> Result<Arc<str>, Failure> {
        let check = |size| limit.check(size).map_err(|failure| failure.about(self.name()));
        if let Self::Kept(text) = self {
            return check(text.len()).map(|()| Arc::clone(text));
        }
        let (mut stream, size) = self.open(files)?;
        check(size)?;
        let mut text = String::with_capacity(size);
        while let Some(piece) = stream.next_piece()? {
            text += piece;
            check(text.len())?;
        }
        stream.note_encoding(notes);
        Ok(text.into())
    }

    fn open(&self, files: &Files) -> Result<(TextStream<'_>, usize), Failure> {
        let ((bytes, size), encoding): ((Box<dyn Read>, usize), _) = match self {
            Self::File(file, encoding) => (files.open(file)?, *encoding),
            Self::Stdin(encoding) => ((Box::new(files.stdin()?), 0), *encoding),
            Self::Kept(_) | Self::Gone => {
                return Err(Failure::new("the last text came through a pipe and was too long to keep")
                    .fix("race a file, or go back to the built-in text with `hop new`"));
            }
        };
        Ok((TextStream::new(self.name(), bytes, encoding)?, size))
    }
}

/// A kept text may be long too, and the scanner's buffers grow to the size of a piece.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (piece, rest) = text.split_at(text.ceil_char_boundary(64 << 10));
        text = rest;
        (!piece.is_empty()).then_some(piece)
    })
}

/// Sentences: lines of several words, or with full stops.
pub fn holds_prose(document: &Document) -> Fit {
    let is_prose = |(_, line): (usize, &str)| {
        line.split(' ').take(5).count() >= 4 || line.trim_end().ends_with(['.', '!', '?'])
    };
    let is_table = document.commonest_separator().is_some_and(|separator| {
        let rows = document.sample(separator);
        let is_regular = rows.len() > 1 && rows.iter().all(|row| row.cells.len() == rows[0].cells.len());
        is_regular && mostly(&rows, |row| row.cell(0).split(' ').count() <= 2)
    });
    match (document.is_workbook, mostly(document.lines().take(200), is_prose), is_table) {
        (false, true, false) => Fit::Yes,
        (false, true, true) => Fit::Maybe,
        _ => Fit::No,
    }
}

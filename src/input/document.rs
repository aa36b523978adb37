//! A whole file as text, whatever form it was saved in.

use std::io::Read;

use super::files::{Files, Location, unreadable};
use super::fold::{is_invisible, mixes_alphabets};
use super::limits::Limit;
use super::{Encoding, TextStream, workbook};
use crate::output::wording::quoted;
use crate::output::{Failure, Message, Notes};

#[derive(Debug)]
pub struct Document {
    /// The file as the user named it.
    pub name: String,
    /// Lines end in `\n`. A workbook's rows are lines of tab-separated cells.
    pub text: String,
    pub is_workbook: bool,
}

impl Document {
    pub fn new(name: &str, text: impl Into<String>) -> Self {
        let mut text = text.into();
        if memchr::memchr(b'\r', text.as_bytes()).is_some() {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        Self { name: name.to_owned(), text, is_workbook: false }
    }

    pub fn open(
        files: &Files,
        file: &Location,
        encoding: Option<Encoding>,
        limit: Limit,
        notes: &mut Notes,
    ) -> Result<Self, Failure> {
        let (source, size) = files.open(file)?;
        limit.check(size).map_err(|failure| failure.about(&file.name))?;
        Self::read(&file.name, source, size, encoding, limit, notes)
    }

    /// `size` is only a hint: a pipe does not know its own.
    pub fn read(
        name: &str,
        mut source: impl Read,
        size: usize,
        encoding: Option<Encoding>,
        limit: Limit,
        notes: &mut Notes,
    ) -> Result<Self, Failure> {
        let too_large = || limit.refusal().about(name);
        let mut start = Vec::new();
        source.by_ref().take(8).read_to_end(&mut start).map_err(|error| unreadable(name, &error))?;
        let mut source = start.as_slice().chain(source).take(limit.bytes as u64 + 1);
        if start.starts_with(b"PK\x03\x04") {
            let mut bytes = Vec::new();
            source.read_to_end(&mut bytes).map_err(|error| unreadable(name, &error))?;
            limit.check(bytes.len()).map_err(|_| too_large())?;
            let text = workbook::as_text(name, &bytes, notes).map_err(|failure| failure.about(name))?;
            return Ok(Self { name: name.to_owned(), text, is_workbook: true });
        }
        let decoded = decode(name, &mut source, size, encoding, notes);
        if source.limit() == 0 { Err(too_large()) } else { Ok(Self::new(name, decoded?)) }
    }

    /// The lines that hold anything, each with its number.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        let mut start = 0;
        let ends = memchr::memchr_iter(b'\n', self.text.as_bytes()).chain([self.text.len()]);
        let lines = ends.map(move |end| &self.text[std::mem::replace(&mut start, end + 1)..end]);
        (1..).zip(lines).filter(|(_, line)| !is_blank(line))
    }

    /// The name without its folders, which is the same from wherever the file was loaded.
    pub fn file_name(&self) -> &str {
        self.name.rsplit(std::path::is_separator).next().unwrap_or(&self.name)
    }

    /// `file:line`.
    pub fn place(&self, line: usize) -> String {
        format!("{}:{line}", self.name)
    }

    pub fn fault(&self, line: usize, cause: impl Into<Message>) -> Failure {
        Failure::new(cause).about(self.place(line))
    }

    /// Warns of Latin and Cyrillic letters in one word, which is nearly always a typing slip.
    pub fn check_alphabets(&self, line: usize, word: &str, notes: &mut Notes) {
        if mixes_alphabets(word) {
            notes.slip("words of mixed alphabets", || {
                format!("{}: {} mixes Cyrillic and Latin letters", self.place(line), quoted(word))
            });
        }
    }

    /// The failure of a reader that found none of its `items`.
    pub fn lacks(&self, items: &str) -> Failure {
        let cause = if self.lines().next().is_none() {
            "the file is empty".to_owned()
        } else {
            format!("no {items} found")
        };
        Failure::new(cause).about(&self.name)
    }
}

fn decode(
    name: &str,
    source: impl Read,
    size: usize,
    encoding: Option<Encoding>,
    notes: &mut Notes,
) -> Result<String, Failure> {
    let mut stream = TextStream::new(name, source, encoding)?;
    let mut text = String::with_capacity(size);
    while let Some(piece) = stream.next_piece()? {
        text += piece;
    }
    stream.note_encoding(notes);
    Ok(text)
}

/// DOS editors end a file with Ctrl-Z, and joined files keep their byte-order marks.
fn is_blank(line: &str) -> bool {
    line.chars().all(|letter| letter.is_whitespace() || is_invisible(letter))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::limits;

    #[test]
    fn lines_keep_their_numbers_under_every_line_ending() {
        let document = Document::new("t", "a\r\n\r\n b\rc\n\x1a");
        assert_eq!(document.lines().collect::<Vec<_>>(), [(1, "a"), (3, " b"), (4, "c")]);
    }

    #[test]
    fn an_endless_source_is_refused_at_the_limit() {
        let read = Document::read(
            "t",
            std::io::repeat(b'a'),
            0,
            None,
            limits::STUDENT_OUTPUT,
            &mut Notes::default(),
        );
        assert!(read.unwrap_err().to_string().contains("4 MiB"));
    }
}

//! A whole file as text, whatever form it was saved in.

use std::io::Read;

use super::files::{Files, Location, unreadable};
use super::formats::ZIP_SIGNATURE;
use super::limits::Limit;
use super::text::{is_blank, mixes_alphabets};
use super::{Decoding, TextStream, workbook};
use crate::output::{Failure, Message, Notes, msg, quoted};

#[derive(Clone, Debug)]
pub struct Document {
    /// The file as the user named it.
    pub name: String,
    /// Lines end in `\n`. If the document [has cells](Self::has_cells), tabs separate them.
    pub text: String,
    /// The line and the name of a workbook's first cell that has a formula but no value.
    pub uncomputed_cell: Option<(usize, String)>,
    pub(super) format: SourceFormat,
}

/// What the text of a document was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SourceFormat {
    Text,
    Workbook,
    /// An export of flash cards.
    Cards,
    /// With a header, the first line holds the names of the fields.
    Json {
        has_header: bool,
    },
}

impl Document {
    pub fn new(name: &str, text: impl Into<String>) -> Self {
        let mut text = text.into();
        if memchr::memchr(b'\r', text.as_bytes()).is_some() {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        Self::with_format(name, text, SourceFormat::Text)
    }

    pub(super) fn with_format(name: &str, text: String, format: SourceFormat) -> Self {
        Self { name: name.to_owned(), text, uncomputed_cell: None, format }
    }

    pub fn open(
        files: &Files,
        file: &Location,
        decoding: Decoding,
        limit: Limit,
        notes: &mut Notes,
    ) -> Result<Self, Failure> {
        let (source, size) = files.open(file)?;
        limit.check(size).map_err(|failure| failure.about(&file.name))?;
        Self::read_until(&|| files.is_interrupted(), &file.name, source, size, decoding, limit, notes)
    }

    /// `size` is only a hint, because the size of a pipe is not known.
    pub fn read(
        name: &str,
        source: impl Read,
        size: usize,
        decoding: Decoding,
        limit: Limit,
        notes: &mut Notes,
    ) -> Result<Self, Failure> {
        Self::read_until(&|| false, name, source, size, decoding, limit, notes)
    }

    fn read_until(
        is_interrupted: &dyn Fn() -> bool,
        name: &str,
        mut source: impl Read,
        size: usize,
        decoding: Decoding,
        limit: Limit,
        notes: &mut Notes,
    ) -> Result<Self, Failure> {
        let too_large = || limit.refusal().about(name);
        let mut start = Vec::new();
        source.by_ref().take(8).read_to_end(&mut start).map_err(|error| unreadable(name, &error))?;
        let mut source = start.as_slice().chain(source).take(limit.bytes as u64 + 1);
        if start.starts_with(ZIP_SIGNATURE) {
            let mut bytes = Vec::new();
            source.read_to_end(&mut bytes).map_err(|error| unreadable(name, &error))?;
            limit.check(bytes.len()).map_err(|_| too_large())?;
            let sheet = workbook::read(name, &bytes, is_interrupted, notes);
            if is_interrupted() {
                return Err(Failure::interrupted());
            }
            let workbook::SheetText { text, uncomputed_cell } =
                sheet.map_err(|failure| failure.about(name))?;
            return Ok(Self { uncomputed_cell, ..Self::with_format(name, text, SourceFormat::Workbook) });
        }
        let decoded = decode(name, &mut source, size, decoding, notes);
        if source.limit() == 0 { Err(too_large()) } else { Ok(Self::new(name, decoded?)) }
    }

    /// Whether the file itself marks its cells, as a workbook or a JSON list does. Then quotes are
    /// ordinary text, and a row may end before its last empty cells.
    pub fn has_cells(&self) -> bool {
        self.format != SourceFormat::Text
    }

    pub fn is_flash_cards(&self) -> bool {
        self.format == SourceFormat::Cards
    }

    /// Whether the first line is certain to be a header, because it holds the field names of JSON objects.
    pub fn has_field_names(&self) -> bool {
        self.format == SourceFormat::Json { has_header: true }
    }

    /// The lines that are not blank, each with its number.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        let mut start = 0;
        let ends = memchr::memchr_iter(b'\n', self.text.as_bytes()).chain([self.text.len()]);
        let lines = ends.map(move |end| &self.text[std::mem::replace(&mut start, end + 1)..end]);
        (1..).zip(lines).filter(|(_, line)| !is_blank(line))
    }

    pub fn is_blank(&self) -> bool {
        self.lines().next().is_none()
    }

    /// Some lines to judge the whole file by: the first ones, and others at even distances.
    /// Very long lines are cut.
    pub fn spread_lines(&self) -> Vec<&str> {
        const FIRST_LINES: usize = 20;
        const LATER_LINES: usize = 60;
        const MAX_LINE_BYTES: usize = 2000;
        let mut lines: Vec<&str> =
            self.lines().map(|(_, line)| line).take(FIRST_LINES + LATER_LINES + 1).collect();
        if lines.len() > FIRST_LINES + LATER_LINES {
            lines.truncate(FIRST_LINES);
            let step = self.text.len() / LATER_LINES;
            let line_after = |offset: usize| {
                self.text[self.text.floor_char_boundary(offset)..]
                    .split('\n')
                    .skip(1)
                    .take(4)
                    .find(|line| !is_blank(line))
            };
            lines.extend((1..LATER_LINES).filter_map(|index| line_after(index * step)));
        }
        lines.into_iter().map(|line| &line[..line.floor_char_boundary(MAX_LINE_BYTES)]).collect()
    }

    /// The name without its folders, which is the same from wherever the file was loaded.
    pub fn file_name(&self) -> &str {
        self.name.rsplit(std::path::is_separator).next().unwrap_or(&self.name)
    }

    /// `file:line`, or for JSON `file#entry` with the number of the entry.
    pub fn place(&self, line: usize) -> String {
        match self.format {
            SourceFormat::Json { has_header } => match line.saturating_sub(has_header.into()) {
                0 => self.name.clone(),
                entry => format!("{}#{entry}", self.name),
            },
            _ => format!("{}:{line}", self.name),
        }
    }

    pub fn failure(&self, line: usize, cause: Message) -> Failure {
        Failure::new(cause).about(self.place(line))
    }

    /// Warns of Latin and Cyrillic letters in one word, which is nearly always a typing mistake.
    pub fn check_alphabets(&self, line: usize, word: &str, notes: &mut Notes) {
        if mixes_alphabets(word) {
            notes.warn_at(self.place(line), msg!("input-mixed-alphabets", word = quoted(word)));
        }
    }

    /// The failure of a reader that found nothing. It has this cause, unless the file is empty.
    pub fn lacks(&self, cause: Message) -> Failure {
        Failure::new(if self.is_blank() { msg!("input-error-empty") } else { cause }).about(&self.name)
    }
}

fn decode(
    name: &str,
    source: impl Read,
    size: usize,
    decoding: Decoding,
    notes: &mut Notes,
) -> Result<String, Failure> {
    let mut stream = TextStream::new(name, source, decoding)?;
    let mut text = String::with_capacity(size);
    while let Some(piece) = stream.next_piece()? {
        text += piece;
    }
    stream.note_encoding(notes);
    Ok(text)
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
            Decoding::default(),
            limits::STUDENT_OUTPUT,
            &mut Notes::default(),
        );
        assert!(read.unwrap_err().to_string().contains("4 MiB"));
    }
}

//! Text that is read a piece at a time: a file of any size, or command lines from a pipe.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};

use super::Decoding;
use super::encoding::{DETECTED_BYTES, Decoder};
use super::files::unreadable;
use super::formats::ForeignFormat;
use super::limits::COMMAND_LINE;
use crate::output::{Failure, Locale, Notes};

/// A block is small enough to stay in the processor's cache while several passes go over it.
const BLOCK_BYTES: usize = 64 << 10;

/// A file's text in constant memory.
pub struct TextStream<'a> {
    name: &'a str,
    source: Box<dyn Read + 'a>,
    decoder: Decoder,
    /// The bytes of the next piece.
    block: Vec<u8>,
    piece: String,
    has_ended: bool,
}

impl<'a> TextStream<'a> {
    pub fn new(name: &'a str, source: impl Read + 'a, decoding: Decoding) -> Result<Self, Failure> {
        let (source, decoder) = (Box::new(source), Decoder::new(decoding));
        let block = Vec::with_capacity(BLOCK_BYTES);
        let mut stream = Self { name, source, decoder, block, piece: String::new(), has_ended: false };
        stream.read(BLOCK_BYTES)?;
        ForeignFormat::of(&stream.block).map_or(Ok(stream), |format| Err(format.refusal().about(name)))
    }

    /// The next piece of the text, which may be empty, or `None` at its end.
    pub fn next_piece(&mut self) -> Result<Option<&str>, Failure> {
        if self.has_ended {
            return Ok(None);
        }
        self.has_ended = self.block.len() < BLOCK_BYTES;
        if !self.has_ended && self.decoder.is_undecided() && !self.block.is_ascii() {
            // The first accent may be the last byte of the block.
            self.read(DETECTED_BYTES)?;
        }
        self.piece.clear();
        self.decoder.decode(self.name, &self.block, self.has_ended, &mut self.piece)?;
        self.block.clear();
        if !self.has_ended {
            self.read(BLOCK_BYTES)?;
        }
        Ok(Some(&self.piece))
    }

    pub fn note_encoding(&self, notes: &mut Notes) {
        self.decoder.note_encoding(notes);
    }

    fn read(&mut self, bytes: usize) -> Result<(), Failure> {
        let read = self.source.by_ref().take(bytes as u64).read_to_end(&mut self.block);
        read.map(drop).map_err(|error| unreadable(self.name, &error))
    }
}

/// Command lines from a pipe, each as soon as it arrives, so that another program can wait for each reply.
pub struct PipedLines<R> {
    source: BufReader<R>,
    decoder: Decoder,
    /// The lines that have arrived whole, and the failure that ended the input.
    lines: VecDeque<Result<String, Failure>>,
    unfinished: String,
    is_after_carriage_return: bool,
    has_ended: bool,
}

impl<R: Read> PipedLines<R> {
    pub const NAME: &str = "stdin";

    pub fn new(source: R, locale: Locale) -> Self {
        Self {
            source: BufReader::new(source),
            decoder: Decoder::new(Decoding::detect(locale)),
            lines: VecDeque::new(),
            unfinished: String::new(),
            is_after_carriage_return: false,
            has_ended: false,
        }
    }

    /// Whether reading the next line may have to wait for the writer.
    pub fn would_wait(&self) -> bool {
        self.lines.is_empty()
    }

    fn read_what_has_arrived(&mut self) -> Result<(), Failure> {
        let bytes = self.source.fill_buf().map_err(|error| unreadable(Self::NAME, &error))?;
        let (count, mut text) = (bytes.len(), String::new());
        self.has_ended = count == 0;
        let decoded = self.decoder.decode(Self::NAME, bytes, self.has_ended, &mut text);
        self.source.consume(count);
        text.chars().take_while(|&character| character != '\0').for_each(|character| self.add(character));
        decoded?;
        if self.has_ended && !self.unfinished.is_empty() {
            self.add('\n');
        }
        Ok(())
    }

    fn add(&mut self, character: char) {
        match character {
            '\n' if self.is_after_carriage_return => {}
            '\n' | '\r' => self.lines.push_back(Ok(std::mem::take(&mut self.unfinished))),
            // A line is cut just after the limit, so that it is still refused as too long.
            _ if self.unfinished.len() > COMMAND_LINE.bytes => {}
            _ => self.unfinished.push(character),
        }
        self.is_after_carriage_return = character == '\r';
    }
}

impl<R: Read> Iterator for PipedLines<R> {
    type Item = Result<String, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.lines.is_empty() && !self.has_ended {
            if let Err(failure) = self.read_what_has_arrived() {
                self.has_ended = true;
                self.lines.push_back(Err(failure));
            }
        }
        self.lines.pop_front()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> String {
        let (mut stream, mut text) =
            (TextStream::new("t", bytes, Decoding::default()).unwrap(), String::new());
        while let Some(piece) = stream.next_piece().unwrap() {
            text += piece;
        }
        text
    }

    fn lines(bytes: &[u8]) -> Vec<String> {
        PipedLines::new(bytes, Locale::default()).map(Result::unwrap).collect()
    }

    #[test]
    fn an_accent_is_read_wherever_it_meets_a_blocks_end() {
        for offset in BLOCK_BYTES - 3..BLOCK_BYTES + 2 {
            let text = "a".repeat(offset) + "ße über 😀" + &"ä".repeat(BLOCK_BYTES);
            assert_eq!(read(text.as_bytes()), text);
            let text = "a".repeat(offset) + "ße über Äpfel";
            assert_eq!(read(&encoding_rs::WINDOWS_1252.encode(&text).0), text);
        }
    }

    #[test]
    fn a_piped_script_may_be_saved_in_any_way() {
        let text = "seed 1\r\n\r\nsay Москва\rsay Орёл";
        let marked = format!("\u{feff}{text}");
        let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [marked.as_bytes(), &utf16, &encoding_rs::WINDOWS_1251.encode(text).0] {
            assert_eq!(lines(bytes), ["seed 1", "", "say Москва", "say Орёл"]);
        }
    }

    #[test]
    fn an_overlong_line_is_cut_but_stays_too_long() {
        let read = lines(format!("{}\nhop\n", "é".repeat(COMMAND_LINE.bytes)).as_bytes());
        assert!((COMMAND_LINE.bytes + 1..COMMAND_LINE.bytes + 5).contains(&read[0].len()));
        assert_eq!(read[1..], ["hop"]);
    }
}

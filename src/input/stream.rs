//! Any file's text, a piece at a time, in constant memory.

use std::io::Read;

use super::buffer::Buffer;
use super::encoding::Decoder;
use super::formats::ForeignFormat;
use super::{Encoding, detect};
use crate::output::{Failure, Notes, msg};

/// A block is small enough to stay in the processor's cache while several passes go over it.
const BLOCK_BYTES: usize = 64 << 10;

enum Mode {
    /// The text has had only ASCII so far, which is the same in every code page.
    Undecided,
    /// The bytes need no decoding. They are only checked.
    Utf8,
    Decoding(Encoding, Decoder),
}

pub struct TextStream<'a> {
    name: &'a str,
    source: Box<dyn Read + 'a>,
    mode: Mode,
    block: Buffer,
    /// How much of `block` has been handed out. The rest starts the next piece.
    consumed: usize,
    decoded: String,
    has_ended: bool,
    /// Lines before the current block, for error messages.
    lines: usize,
}

impl<'a> TextStream<'a> {
    /// A byte-order mark decides the encoding. Without one, `encoding` does, or else it is guessed.
    pub fn new(name: &'a str, source: impl Read + 'a, encoding: Option<Encoding>) -> Result<Self, Failure> {
        let mut stream = Self {
            name,
            source: Box::new(source),
            mode: Mode::Undecided,
            block: Buffer::default(),
            consumed: 0,
            decoded: String::new(),
            has_ended: false,
            lines: 0,
        };
        stream.refill()?;
        if let Some(format) = ForeignFormat::of(&stream.block) {
            return Err(format.refusal().about(name));
        }
        let start = detect::from_start(&stream.block);
        stream.consumed = start.map_or(0, |(_, mark)| mark);
        let detected = start.map(|(encoding, _)| encoding);
        if let Some(encoding) = if stream.consumed > 0 { detected } else { encoding.or(detected) } {
            stream.use_encoding(encoding);
        }
        Ok(stream)
    }

    /// The next piece of the text, which may be empty, or `None` at its end.
    pub fn next_piece(&mut self) -> Result<Option<&str>, Failure> {
        self.refill()?;
        if self.block.is_empty() {
            return Ok(None);
        }
        if matches!(self.mode, Mode::Undecided) {
            self.decide()?;
        }
        let (piece, is_valid) = if let Mode::Decoding(_, decoder) = &mut self.mode {
            self.decoded.clear();
            self.consumed = self.block.len();
            let is_valid = decoder.decode(&self.block, self.has_ended, &mut self.decoded).is_ok();
            (self.decoded.as_str(), is_valid)
        } else {
            let (piece, is_valid) = utf8_prefix(&self.block, self.has_ended);
            self.consumed = piece.len();
            (piece, is_valid)
        };
        if memchr::memchr(0, piece.as_bytes()).is_some() {
            return Err(binary_file_failure(self.name));
        }
        self.lines += memchr::memchr_iter(b'\n', piece.as_bytes()).count();
        if !is_valid {
            let failure = Failure::new(msg!("input-error-encoding", encoding = self.encoding().to_string()));
            let place = format!("{}:{}", self.name, self.lines + 1);
            return Err(failure.about(place).fix(msg!("input-error-encoding-fix")));
        }
        Ok(Some(piece))
    }

    pub fn encoding(&self) -> Encoding {
        match self.mode {
            Mode::Decoding(encoding, _) => encoding,
            Mode::Undecided | Mode::Utf8 => Encoding::UTF_8,
        }
    }

    pub fn note_encoding(&self, notes: &mut Notes) {
        if self.encoding() != Encoding::UTF_8 {
            let name = self.encoding().to_string();
            notes.found("encoding", name.as_str(), msg!("input-encoding", encoding = name));
        }
    }

    /// Chooses the encoding at the first byte beyond ASCII, after reading one more block to judge by.
    fn decide(&mut self) -> Result<(), Failure> {
        if self.block.is_ascii() {
            return Ok(());
        }
        self.read(BLOCK_BYTES)?;
        if memchr::memchr(0, &self.block).is_some() {
            return Err(binary_file_failure(self.name));
        }
        let (text, is_valid) = utf8_prefix(&self.block, self.has_ended);
        let is_utf8 = is_valid
            && !text.chars().find(|letter| !letter.is_ascii()).is_some_and(detect::is_utf8_by_chance);
        self.use_encoding(if is_utf8 { Encoding::UTF_8 } else { detect::from_content(&self.block) });
        Ok(())
    }

    fn use_encoding(&mut self, encoding: Encoding) {
        self.mode = if encoding == Encoding::UTF_8 {
            Mode::Utf8
        } else {
            Mode::Decoding(encoding, encoding.decoder())
        };
    }

    fn refill(&mut self) -> Result<(), Failure> {
        self.block.remove_first(std::mem::take(&mut self.consumed));
        self.read(BLOCK_BYTES.saturating_sub(self.block.len()))
    }

    fn read(&mut self, wanted: usize) -> Result<(), Failure> {
        if !self.has_ended {
            let read = self.block.read_from(&mut self.source, wanted);
            self.has_ended = read.map_err(|error| super::files::unreadable(self.name, &error))? < wanted;
        }
        Ok(())
    }
}

/// The valid start of `bytes`, and whether the rest is empty or only a character that the block's end has cut.
fn utf8_prefix(bytes: &[u8], is_last_block: bool) -> (&str, bool) {
    // A character has at most four bytes, and all but its first have the form 0b10xxxxxx.
    let last_start = (bytes.len().saturating_sub(4)..bytes.len()).rfind(|&index| bytes[index] >> 6 != 0b10);
    let is_cut =
        |&start: &usize| str::from_utf8(&bytes[start..]).is_err_and(|error| error.error_len().is_none());
    let whole =
        last_start.filter(|start| !is_last_block && is_cut(start)).map_or(bytes, |start| &bytes[..start]);
    match simdutf8::basic::from_utf8(whole) {
        Ok(text) => (text, true),
        Err(_) => (whole.utf8_chunks().next().map_or("", |chunk| chunk.valid()), false),
    }
}

fn binary_file_failure(name: &str) -> Failure {
    Failure::new(msg!("input-error-binary")).about(name).fix(msg!("input-error-save-as-text-fix"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<String, String> {
        let mut stream = TextStream::new("t.txt", bytes, None).map_err(|failure| failure.to_string())?;
        let mut text = String::new();
        while let Some(piece) = stream.next_piece().map_err(|failure| failure.to_string())? {
            text += piece;
        }
        Ok(text)
    }

    #[test]
    fn an_accent_is_read_wherever_it_meets_a_blocks_end() {
        for offset in BLOCK_BYTES - 3..BLOCK_BYTES + 2 {
            let text = "a".repeat(offset) + "ße über 😀" + &"ä".repeat(BLOCK_BYTES);
            assert_eq!(read(text.as_bytes()), Ok(text));
            let text = "a".repeat(offset) + "ße über Äpfel";
            assert_eq!(read(&encoding_rs::WINDOWS_1252.encode(&text).0), Ok(text));
        }
    }

    #[test]
    fn utf16_is_read_with_and_without_its_mark() {
        for text in ["\u{feff}кот\nтигр", "кот\nтигр", "cat\ntiger"] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
                assert_eq!(read(&bytes).unwrap(), text.trim_start_matches('\u{feff}'));
            }
        }
    }

    #[test]
    fn damage_is_refused_with_its_line() {
        let error = read(&["città\npiù\n".as_bytes(), b"\xe8\n"].concat()).unwrap_err();
        assert!(error.starts_with("t.txt:3: this line is not valid UTF-8"), "{error}");
        assert!(read(&[0; 64]).unwrap_err().contains("NUL"));
    }
}

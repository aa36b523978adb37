//! Any file's text, a piece at a time, in constant memory.

use std::io::Read;

use super::encoding::Decoder;
use super::formats::ForeignFormat;
use super::{Encoding, detect};
use crate::output::{Failure, Notes, msg};

/// Small enough to stay in the processor's cache while several passes go over it.
const BLOCK: usize = 64 << 10;

enum Mode {
    /// Nothing but ASCII so far, which every code page shares.
    Undecided,
    /// Needs no decoding, only checking.
    Utf8,
    Decoding(Encoding, Decoder),
}

pub struct TextStream<'a> {
    name: &'a str,
    source: Box<dyn Read + 'a>,
    mode: Mode,
    block: Vec<u8>,
    /// How much of `block` has been handed out. The rest starts the next piece.
    consumed: usize,
    decoded: String,
    ended: bool,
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
            block: Vec::with_capacity(BLOCK),
            consumed: 0,
            decoded: String::new(),
            ended: false,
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
            let is_valid = decoder.decode(&self.block, self.ended, &mut self.decoded).is_ok();
            (self.decoded.as_str(), is_valid)
        } else {
            let (piece, is_valid) = utf8_prefix(&self.block, self.ended);
            self.consumed = piece.len();
            (piece, is_valid)
        };
        if memchr::memchr(0, piece.as_bytes()).is_some() {
            return Err(binary(self.name));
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
        self.read(BLOCK)?;
        if memchr::memchr(0, &self.block).is_some() {
            return Err(binary(self.name));
        }
        let (text, is_valid) = utf8_prefix(&self.block, self.ended);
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
        self.block.drain(..std::mem::take(&mut self.consumed));
        self.read(BLOCK.saturating_sub(self.block.len()))
    }

    fn read(&mut self, wanted: usize) -> Result<(), Failure> {
        if !self.ended {
            let read = self.source.by_ref().take(wanted as u64).read_to_end(&mut self.block);
            self.ended = read.map_err(|error| super::files::unreadable(self.name, &error))? < wanted;
        }
        Ok(())
    }
}

/// The valid start of `bytes`, and whether the rest is empty or only a character that the block's end has cut.
fn utf8_prefix(bytes: &[u8], last: bool) -> (&str, bool) {
    match simdutf8::compat::from_utf8(bytes) {
        Ok(text) => (text, true),
        Err(error) => {
            let valid = simdutf8::basic::from_utf8(&bytes[..error.valid_up_to()]).unwrap_or_default();
            (valid, error.error_len().is_none() && !last)
        }
    }
}

fn binary(name: &str) -> Failure {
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
        for offset in BLOCK - 3..BLOCK + 2 {
            let text = "a".repeat(offset) + "ße über 😀" + &"ä".repeat(BLOCK);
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

//! Command lines from a pipe, each as soon as it arrives, so that another program can wait for each reply.

use std::io::{BufRead, BufReader, Read};

use super::Document;
use super::files::unreadable;
use super::limits::{self, COMMAND_LINE};
use crate::output::{Failure, Notes};

pub struct PipedLines<R> {
    source: BufReader<R>,
    /// Lines that have been read and not yet handed out.
    pending: std::vec::IntoIter<String>,
    /// Whether the rest of an overlong line still has to be skipped.
    mid_line: bool,
    ended: bool,
}

impl<R: Read> PipedLines<R> {
    pub const NAME: &str = "stdin";

    pub fn new(source: R) -> Self {
        Self {
            source: BufReader::new(source),
            pending: Vec::new().into_iter(),
            mid_line: false,
            ended: false,
        }
    }

    /// Whether reading the next line may have to wait for the writer.
    pub fn would_wait(&self) -> bool {
        self.pending.len() == 0 && !self.source.buffer().contains(&b'\n')
    }

    fn read_more(&mut self) -> Result<Vec<String>, Failure> {
        let failed = |error| unreadable(Self::NAME, &error);
        if std::mem::take(&mut self.mid_line) {
            self.source.skip_until(b'\n').map_err(failed)?;
        }
        let mut bytes = Vec::new();
        // A line is cut a little after the limit, so that it is still refused as too long.
        let most = COMMAND_LINE.bytes + 8;
        self.source.by_ref().take(most as u64).read_until(b'\n', &mut bytes).map_err(failed)?;
        let is_cut = bytes.len() == most && !bytes.ends_with(b"\n");
        let text = match str::from_utf8(&bytes) {
            _ if is_cut && !bytes.contains(&0) && !bytes.contains(&b'\r') => {
                self.mid_line = true;
                String::from_utf8_lossy(&bytes).into_owned()
            }
            Ok(text) if !is_cut && !text.contains('\0') => {
                Document::new(Self::NAME, text.trim_start_matches('\u{feff}')).text
            }
            // Input in another encoding comes from a file and not from a person, so it can be read whole.
            _ => {
                Document::read(
                    Self::NAME,
                    bytes.as_slice().chain(&mut self.source),
                    0,
                    None,
                    limits::FILE,
                    &mut Notes::default(),
                )?
                .text
            }
        };
        Ok(text.lines().map(str::to_owned).collect())
    }
}

impl<R: Read> Iterator for PipedLines<R> {
    type Item = Result<String, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.pending.len() == 0 && !self.ended {
            match self.read_more() {
                Ok(lines) => self.pending = lines.into_iter(),
                Err(failure) => {
                    self.ended = true;
                    return Some(Err(failure));
                }
            }
        }
        self.pending.next().map(Ok)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8]) -> Vec<String> {
        PipedLines::new(bytes).map(Result::unwrap).collect()
    }

    #[test]
    fn a_piped_script_may_be_saved_in_any_way() {
        let text = "seed 1\r\n\r\nsay Москва\rsay Орёл";
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [format!("\u{feff}{text}").as_bytes(), &utf16, &encoding_rs::WINDOWS_1251.encode(text).0]
        {
            assert_eq!(lines(bytes), ["seed 1", "", "say Москва", "say Орёл"]);
        }
    }

    #[test]
    fn an_overlong_line_is_cut_but_stays_too_long() {
        let read = lines(format!("{}\nhop\n", "é".repeat(1 << 20)).as_bytes());
        assert!((COMMAND_LINE.bytes + 1..COMMAND_LINE.bytes + 20).contains(&read[0].len()));
        assert_eq!(read[1..], ["hop"]);
    }
}

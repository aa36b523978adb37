//! A buffer for reading a file block by block.

use std::io::{self, Read};
use std::ops::Deref;

/// Bytes that have been read. Unlike `Read::read_to_end`, it fills its memory with zeros only once, and
/// not before every read.
#[derive(Default)]
pub struct Buffer {
    memory: Vec<u8>,
    length: usize,
}

impl Buffer {
    /// Adds `wanted` bytes, or fewer if the source ends. Gives their number.
    pub fn read_from(&mut self, source: &mut dyn Read, wanted: usize) -> io::Result<usize> {
        const FIRST_SIZE: usize = 4096;
        let (start, end) = (self.length, self.length + wanted);
        while self.length < end {
            if self.length == self.memory.len() {
                self.memory.resize((4 * self.length).max(FIRST_SIZE).min(end), 0);
            }
            let free = self.length..end.min(self.memory.len());
            match source.read(&mut self.memory[free]) {
                Ok(0) => break,
                Ok(count) => self.length += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(self.length - start)
    }

    pub fn remove_first(&mut self, count: usize) {
        self.memory.copy_within(count..self.length, 0);
        self.length -= count;
    }
}

impl Deref for Buffer {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.memory[..self.length]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reads_what_is_wanted_from_a_source_that_gives_less_at_a_time() {
        let long = vec![b'x'; 20_000];
        let (mut buffer, mut source) = (Buffer::default(), b"ab".chain(&b"cd"[..]).chain(&long[..]));
        assert_eq!((buffer.read_from(&mut source, 3).unwrap(), &*buffer), (3, &b"abc"[..]));
        buffer.remove_first(2);
        assert_eq!(buffer.read_from(&mut source, 30_000).unwrap(), 20_001);
        assert_eq!(*buffer, [b"cd", &long[..]].concat());
    }
}

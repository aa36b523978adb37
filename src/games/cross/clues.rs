//! A list of answers with their clues.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::answer::{BadAnswer, answer};
use super::puzzle::{Entry, Placement};
use crate::games::random::Random;
use crate::input::text::Casing;

/// One line of the list. Its numbers are small, because a list may have millions of lines.
#[derive(Debug)]
struct StoredLine {
    /// The index of the answer.
    answer: u32,
    /// Where the word starts, where the clue starts, and where the clue ends, in the list's text.
    offsets: [u32; 3],
}

/// Lists are long and puzzles use few of their lines, so all lines are kept in one string as they
/// were read. A line is tidied only when a puzzle uses it.
#[derive(Debug, Default)]
pub struct ClueList {
    answers: IndexSet<Box<str>, FxBuildHasher>,
    clues: Vec<StoredLine>,
    text: String,
    casing: Casing,
}

impl ClueList {
    /// An empty list with room for a file of this many bytes.
    pub fn with_capacity(bytes: usize, casing: Casing) -> Self {
        const USUAL_LINE: usize = 60;
        let lines = bytes / USUAL_LINE;
        Self {
            answers: IndexSet::with_capacity_and_hasher(lines, FxBuildHasher),
            clues: Vec::with_capacity(lines),
            text: String::with_capacity(bytes),
            casing,
        }
    }

    pub fn casing(&self) -> Casing {
        self.casing
    }

    /// A repeated word is one answer with several clues.
    pub fn add(&mut self, written: &str, clue: &str) -> Result<(), BadAnswer> {
        let (answer, _) = self.answers.insert_full(answer(written, self.casing)?.into());
        let offsets = ["", written, clue].map(|piece| {
            self.text += piece;
            self.text.len() as u32
        });
        self.clues.push(StoredLine { answer: answer as u32, offsets });
        Ok(())
    }

    /// The number of distinct answers.
    pub fn len(&self) -> usize {
        self.answers.len()
    }

    pub fn answers(&self) -> Vec<&str> {
        self.answers.iter().map(AsRef::as_ref).collect()
    }

    pub fn contains(&self, answer: &str) -> bool {
        self.answers.contains(answer)
    }

    /// Each word as written, with its clue.
    pub fn lines(&self) -> impl Iterator<Item = (&str, &str)> {
        self.clues.iter().map(|line| self.line(line))
    }

    /// A placed answer, with one of its clues.
    pub fn entry(&self, placement: Placement, random: &mut Random) -> Entry {
        let lines: Vec<&StoredLine> =
            self.clues.iter().filter(|line| line.answer as usize == placement.word).collect();
        let (written, clue) = random.pick(&lines).map(|line| self.line(line)).unwrap_or_default();
        Entry::new(written, clue, self.casing, placement)
    }

    /// About how many bytes of memory the list takes.
    pub fn memory_bytes(&self) -> usize {
        self.text.len() + self.clues.len() * size_of::<StoredLine>() + self.answers.len() * 64
    }

    fn line(&self, line: &StoredLine) -> (&str, &str) {
        let [word, clue, end] = line.offsets.map(|offset| offset as usize);
        (&self.text[word..clue], &self.text[clue..end])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cross::puzzle::{Cell, Direction};

    #[test]
    fn a_repeated_word_is_one_answer_and_gaps_show_in_its_length() {
        let mut list = ClueList::default();
        ["ice-pack", "ICE PACK"].into_iter().try_for_each(|word| list.add(word, " Cold\x07 ")).unwrap();
        let entry = list.entry(
            Placement { word: 0, start: Cell { row: 0, col: 0 }, direction: Direction::Down },
            &mut Random::new(1, ""),
        );
        assert_eq!((list.len(), entry.enumeration(), entry.clue), (1, "(3,4)".into(), "Cold".into()));
    }
}

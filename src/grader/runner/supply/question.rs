//! The question that a program asks, as far as its last lines show it.

use crate::grader::engine::phrases::Topic;

/// Parts of the words with which a program speaks of a file.
pub const FILE: &[&str] = &["file", "path", "datei", "pfad", "percorso", "archivo", "ruta", ".txt", ".csv"];

pub struct Question<'a> {
    /// The last lines that the program printed, from the prompt backwards.
    lines: Vec<&'a str>,
    /// The last line that has words, in lower case.
    pub prompt: String,
}

impl<'a> Question<'a> {
    pub fn new(printed: &'a str) -> Self {
        const MAX_LINES: usize = 12;
        let lines: Vec<&str> =
            printed.lines().rev().map(str::trim).filter(|line| !line.is_empty()).take(MAX_LINES).collect();
        // A prompt such as `>` says nothing, so the line before it is taken instead.
        let worded = lines.iter().position(|line| line.contains(char::is_alphabetic)).unwrap_or(0);
        Self {
            prompt: lines.get(worded).map(|line| line.to_lowercase()).unwrap_or_default(),
            lines: lines[worded..].to_vec(),
        }
    }

    pub fn mentions(&self, parts: &[&str]) -> bool {
        parts.iter().any(|part| self.prompt.contains(part))
    }

    /// The two answers that the prompt offers, as it spells them.
    pub fn yes_and_no(&self) -> Option<(&'a str, &'a str)> {
        // The answers stand near the end of the line.
        const MAX_PIECES: usize = 12;
        let line = self.lines.first()?;
        let last_pieces = || line.rsplit(|character: char| !character.is_alphabetic()).take(MAX_PIECES);
        last_pieces().find(|word| Topic::Yes.is(word)).zip(last_pieces().find(|word| Topic::No.is(word)))
    }

    /// In a numbered menu, the number of the first entry that is about a file, or else of the first entry.
    pub fn menu_entry(&self) -> Option<&'a str> {
        let entry = |line: &&'a str| {
            let (number, text) = line.trim_start_matches(['[', '(']).split_once([')', ']', '.', ':', ' '])?;
            matches!(number.as_bytes(), [b'1'..=b'9']).then(|| (number, text.to_lowercase()))
        };
        let entries: Vec<_> = self.lines.iter().rev().filter_map(entry).collect();
        let about_a_file = entries.iter().find(|(_, text)| FILE.iter().any(|part| text.contains(part)));
        about_a_file.or(entries.first()).filter(|_| entries.len() > 1).map(|(number, _)| *number)
    }
}

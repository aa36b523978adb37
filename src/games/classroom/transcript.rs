//! A student's output as lines to hold against a sheet's wording.

use super::LegacyFault;
use crate::input::Document;
use crate::input::fold::tidy;
use crate::output::wording::quoted;

/// Text without what never matters: case, spacing, and the shape of an apostrophe or ellipsis.
pub fn key(text: &str) -> String {
    tidy(text).to_lowercase().replace(' ', "").replace('’', "'").replace('…', "...")
}

/// The first or the last line of a Python traceback.
pub fn is_crash(line: &str) -> bool {
    line.contains("Traceback")
        || line
            .split(':')
            .next()
            .is_some_and(|name| name.ends_with("Error") && name != "Error" && !name.contains(' '))
}

/// A line of a student's output.
#[derive(Clone, Debug)]
pub struct Printed<'a> {
    pub number: usize,
    pub text: &'a str,
    /// The text without what never matters: case and spacing.
    pub key: String,
}

impl Printed<'_> {
    pub fn is(&self, wording: &str) -> bool {
        self.key == key(wording)
    }

    /// Whether the line has one of these words, and nothing that denies it.
    pub fn affirms(&self, words: &[&str]) -> bool {
        let has = |wanted: &[&str]| {
            self.text
                .split(|sign: char| !sign.is_alphabetic())
                .any(|word| wanted.contains(&word.to_lowercase().as_str()))
        };
        has(words) && !has(&["non", "not"])
    }

    /// Whether any of these pieces, given as keys, is in the line.
    pub fn mentions(&self, pieces: &[&str]) -> bool {
        pieces.iter().any(|piece| self.key.contains(piece))
    }
}

/// A student's output, read from top to bottom.
pub struct Transcript<'a> {
    lines: Vec<Printed<'a>>,
    next: usize,
}

impl<'a> Transcript<'a> {
    pub fn new(output: &'a Document) -> Self {
        let lines =
            output.lines().map(|(number, text)| Printed { number, text: text.trim(), key: key(text) });
        Self { lines: lines.collect(), next: 0 }
    }

    pub fn rest(&self) -> &[Printed<'a>] {
        &self.lines[self.next..]
    }

    pub fn peek(&self) -> Option<&Printed<'a>> {
        self.lines.get(self.next)
    }

    pub fn follows_blank_line(&self) -> bool {
        matches!(self.lines.get(self.next.wrapping_sub(1)..=self.next), Some([last, next]) if next.number > last.number + 1)
    }

    pub fn take_if(&mut self, wanted: impl FnOnce(&Printed) -> bool) -> Option<Printed<'a>> {
        let line = self.peek().filter(|line| wanted(line)).cloned();
        self.next += usize::from(line.is_some());
        line
    }

    pub fn take(&mut self) -> Option<Printed<'a>> {
        self.take_if(|_| true)
    }

    /// Takes the next line if it has this wording.
    pub fn accept(&mut self, wording: &str) -> bool {
        self.take_if(|line| line.is(wording)).is_some()
    }

    /// Takes a line that must have this wording, for this reason.
    pub fn expect(&mut self, wording: &str, reason: &str) -> Result<(), LegacyFault> {
        if self.accept(wording) { Ok(()) } else { Err(self.instead_of(wording, reason)) }
    }

    /// The fault of a next line that is not `wording`.
    pub fn instead_of(&self, wording: &str, reason: &str) -> LegacyFault {
        let found = match self.peek() {
            Some(line) if is_crash(line.text) => "the program crashed".to_owned(),
            Some(line) => format!("found {}", quoted(line.text)),
            None => "the output ends".to_owned(),
        };
        self.fault(format!("{reason}: expected \"{}\", but {found}", wording.trim()))
    }

    /// A fault on the next line, or just past the last.
    pub fn fault(&self, why: impl Into<String>) -> LegacyFault {
        let past_the_end = self.lines.last().map_or(1, |line| line.number + 1);
        LegacyFault::wrong(self.peek().map_or(past_the_end, |line| line.number), why)
    }
}

//! How a line is changed for a recording: what is left out, and which words are paths.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::{Piece, on_one_line};
use crate::command::syntax::{Name, Span, Statement, StatementKind};
use crate::command::{Line, Word};
use crate::games::FilesTouched;
use crate::input::Files;
use crate::interpreter::resolve::Shorthand;

/// What running a line has shown about how to record it. The keys are offsets in the line.
#[derive(Default)]
pub struct Edits {
    omitted: BTreeSet<usize>,
    shorthand: Option<Shorthand>,
    /// For a word: its end, and what is recorded for it.
    words: BTreeMap<usize, (usize, WordEdit)>,
    /// For a word with `$`: the name with which it starts, if it starts with one.
    with_references: BTreeMap<usize, Option<String>>,
    /// The variables that hold the results of a file pattern.
    pattern_variables: BTreeSet<String>,
}

enum WordEdit {
    Omit,
    /// With the option's name, if it is an option.
    File(Option<&'static str>, PathBuf),
    Folder(Option<&'static str>, PathBuf),
}

impl Edits {
    pub fn omit_statement(&mut self, span: &Span) {
        self.omitted.insert(span.start);
    }

    pub fn omit_word(&mut self, span: &Span) {
        self.words.insert(span.start, (span.end, WordEdit::Omit));
    }

    /// Remembers which of a command's words contain a variable.
    pub fn note_references(&mut self, words: &[Word]) {
        for (word, first) in words.iter().filter_map(|word| Some((word, word.references.first()?))) {
            let starts_value =
                word.text[..first.in_text.start].chars().next_back().is_none_or(|before| before == '=');
            self.with_references
                .entry(word.span.start)
                .or_insert_with(|| starts_value.then(|| first.name.text.clone()));
        }
    }

    /// Remembers that `for` gave `variable` the names of the files that match `pattern`.
    pub fn note_pattern(&mut self, variable: &Name, pattern: &Word, files: &Files) {
        self.pattern_variables.insert(variable.text.clone());
        self.put_folder_before(&pattern.span, None, &pattern.text, files);
    }

    /// A command that writes files is left out, so that a replay does not write them again.
    pub fn note_command(
        &mut self,
        span: &Span,
        touched: &FilesTouched,
        shorthand: Option<Shorthand>,
        files: &Files,
    ) {
        if touched.is_unrecorded || !touched.written.is_empty() {
            self.omit_statement(span);
        }
        self.shorthand = shorthand;
        for (argument, path) in &touched.paths {
            let (span, option) = (&argument.span, argument.is_option.then_some(argument.name));
            match self.with_references.get(&span.start) {
                None => _ = self.words.insert(span.start, (span.end, WordEdit::File(option, path.clone()))),
                // The pattern is recorded with the right folder, and so its results have it too.
                Some(Some(name)) if self.pattern_variables.contains(name) => {}
                Some(_) => self.put_folder_before(span, option, &argument.text, files),
            }
        }
    }

    /// A relative path that is only known when the line runs is recorded with its folder before it.
    fn put_folder_before(&mut self, span: &Span, option: Option<&'static str>, path: &str, files: &Files) {
        let folder = files.locate("").path;
        let file = files.locate(path);
        if Path::new(path).is_relative()
            && !path.starts_with(Files::BUILT_IN_FOLDER)
            && file.path == folder.join(path)
        {
            self.words.insert(span.start, (span.end, WordEdit::Folder(option, folder)));
        }
    }

    /// Adds what another thread has learnt about the same line.
    pub fn merge(&mut self, other: Self) {
        self.words.extend(other.words);
    }

    /// The line as it is recorded, without its comment. Empty if all of it is left out.
    pub(super) fn apply(&self, line: &Line) -> Vec<Piece> {
        let mut pieces = self.statement(&line.statement, line.source);
        match &self.shorthand {
            _ if pieces.is_empty() => {}
            Some(Shorthand::BareVerb(game)) => pieces.insert(0, Piece::Text(format!("{game} "))),
            Some(Shorthand::BareMove(command)) => pieces = vec![Piece::Text(command.clone())],
            None => {}
        }
        pieces
    }

    fn statement(&self, statement: &Statement, source: &str) -> Vec<Piece> {
        let StatementKind::Block(_, body) = &statement.kind else {
            let is_omitted = statement.is_empty() || self.omitted.contains(&statement.span.start);
            return if is_omitted { Vec::new() } else { self.words(statement.span.clone(), source) };
        };
        let head_end = body.first().map_or(statement.span.end, |first| first.span.start);
        let kept = body.iter().map(|inner| self.statement(inner, source)).filter(|pieces| !pieces.is_empty());
        let body = kept.collect::<Vec<_>>().join(&Piece::Text("; ".to_owned()));
        if body.is_empty() {
            body
        } else {
            [self.words(statement.span.start..head_end, source), body].concat()
        }
    }

    fn words(&self, span: Span, source: &str) -> Vec<Piece> {
        let text = |text: &str| Piece::Text(on_one_line(text));
        let prefix = |option: &Option<&str>| option.map(|name| format!("{name}=")).unwrap_or_default();
        let (mut pieces, mut copied) = (Vec::new(), span.start);
        for (&start, (end, edit)) in self.words.range(span.clone()) {
            let before = &source[copied..start];
            copied = *end;
            match edit {
                WordEdit::Omit => pieces.push(text(before.trim_end())),
                WordEdit::File(option, path) => {
                    pieces.extend([text(before), text(&prefix(option)), Piece::File(path.clone())])
                }
                WordEdit::Folder(option, folder) => {
                    let word = &source[start..*end];
                    let value =
                        word.split_once('=').filter(|_| option.is_some()).map_or(word, |(_, value)| value);
                    let quote = if option.is_some() && word.starts_with('"') { "\"" } else { "" };
                    pieces.extend([
                        text(before),
                        text(&prefix(option)),
                        Piece::Folder(folder.clone()),
                        text(quote),
                        text(value),
                    ]);
                }
            }
        }
        pieces.push(text(&source[copied..span.end]));
        pieces
    }
}

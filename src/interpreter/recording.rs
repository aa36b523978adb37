//! The lines that a session has run, kept so that `record` can write them as a script.
//!
//! While a line runs, [`Edits`] learns what must be left out of it, and which of its words are paths.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use crate::command::syntax::{Clause, Name, Span, Statement};
use crate::command::{SyntaxTree, Word, always_quote, quote};
use crate::games::FilesTouched;
use crate::input::{Files, limits, portable_name};
use crate::interpreter::resolve::Shorthand;
use crate::output::{Failure, Lang, Message, msg};

#[derive(Clone, Default)]
pub struct Recording {
    /// Empty if nothing is recorded, as in a trial or after the recording has grown too large.
    pieces: Vec<Piece>,
    bytes: usize,
    /// The real paths of the files that were read.
    read: BTreeSet<PathBuf>,
    /// The names of the files that were read and later replaced.
    replaced: BTreeSet<String>,
    has_read_stdin: bool,
    /// A function is recorded as it was defined, with its paths and with the commands that write.
    has_function_used_files: bool,
}

/// A path is kept apart from the text, because it depends on the folder in which the script is written.
#[derive(Clone)]
enum Piece {
    Text(String),
    File(PathBuf),
    /// The folder at which the text after this starts, when that text holds a variable or a pattern.
    Folder(PathBuf),
}

impl Recording {
    pub(super) fn new(seed: u64, lang: Lang) -> Self {
        let langs = lang.choices().map(|choice| format!("lang {}\n", choice.name()));
        let start = [format!("seed {seed}\n")].into_iter().chain(langs).collect();
        Self::of_script(start)
    }

    pub(super) fn of_script(script: String) -> Self {
        Self { pieces: vec![Piece::Text(script)], ..Self::default() }
    }

    #[cfg(any(target_family = "wasm", test))]
    pub fn files_read(&self) -> impl Iterator<Item = String> {
        self.read.iter().map(|path| portable_name(path))
    }

    pub(super) fn note_files(&mut self, touched: &FilesTouched, files: &Files) {
        if self.pieces.is_empty() {
            return;
        }
        let was_read = |path: &&PathBuf| !self.read.is_empty() && self.read.contains(&files.real_path(path));
        let replaced = touched.written.iter().filter(was_read);
        self.replaced.extend(replaced.map(|path| portable_name(path)));
        self.has_read_stdin |= touched.read_stdin;
        if touched.written.is_empty() && !touched.is_unrecorded {
            self.read.extend(touched.paths.iter().map(|(_, path)| files.real_path(path)));
        }
    }

    /// `edits` are those of a command that a function has run.
    pub(super) fn note_function(&mut self, edits: &Edits) {
        self.has_function_used_files |= !edits.words.is_empty() || !edits.omitted.is_empty();
    }

    pub(super) fn add(&mut self, line: &SyntaxTree, edits: &Edits, keeps_comment: bool) {
        if self.pieces.is_empty() {
            return;
        }
        let mut pieces = edits.apply(line);
        if let Some(comment) = line.comment().filter(|comment| keeps_comment && !comment.starts_with('!')) {
            let space = if pieces.is_empty() { "" } else { " " };
            pieces.push(Piece::Text(format!("{space}#{}", on_one_line(comment.trim_end()))));
        }
        if !pieces.is_empty() {
            pieces.into_iter().for_each(|piece| self.push(piece));
            self.push(Piece::Text("\n".to_owned()));
        }
        if self.bytes > limits::RECORDING.bytes {
            *self = Self::default();
        }
    }

    /// Text is added to the text before it, so a million commands need little memory.
    fn push(&mut self, piece: Piece) {
        self.bytes += match &piece {
            Piece::Text(text) => text.len(),
            Piece::File(path) | Piece::Folder(path) => path.as_os_str().len() + 2 * size_of::<Piece>(),
        };
        match (self.pieces.last_mut(), piece) {
            (Some(Piece::Text(last)), Piece::Text(text)) => *last += &text,
            (_, piece) => self.pieces.push(piece),
        }
    }

    /// The script, for a file in `folder`.
    pub fn script(&self, folder: &Path, files: &Files) -> Result<String, Failure> {
        if self.pieces.is_empty() {
            return Err(limits::RECORDING.refusal().fix(msg!("session-error-recording-too-large-fix")));
        }
        let folder = files.real_path(folder);
        let text = |piece: &Piece| match piece {
            Piece::Text(text) => text.clone(),
            Piece::File(path) => {
                let real_folder = files.real_path(path.parent().unwrap_or(path));
                let real =
                    path.file_name().map_or_else(|| files.real_path(path), |name| real_folder.join(name));
                as_word(&as_file_name(relative_path(&folder, &real)))
            }
            Piece::Folder(path) => match relative_path(&folder, &files.real_path(path)) {
                path if path.is_empty() => path,
                path => as_word(&path) + "/",
            },
        };
        Ok(self.pieces.iter().map(text).collect())
    }

    /// The reasons why a replay may give other results.
    pub fn warnings(&self) -> impl Iterator<Item = Message> {
        let replaced = self.replaced.iter().map(|file| msg!("session-recorded-file-replaced", file = file));
        replaced
            .chain(self.has_read_stdin.then(|| msg!("session-recorded-stdin")))
            .chain(self.has_function_used_files.then(|| msg!("session-recorded-function")))
    }
}

/// The line breaks, comments and indentation between two parts of a block. The block's own indentation goes,
/// because its head is recorded without it.
fn between_lines(span: Span, source: &str) -> Piece {
    let own = source.chars().take_while(|character| character.is_whitespace()).count();
    let unindented = |line: &str| {
        let cut = line.chars().take(own).take_while(|character| character.is_whitespace()).count();
        line.chars().skip(cut).filter(|character| *character != '\r').collect::<String>()
    };
    let mut lines = source[span].split('\n');
    let first = on_one_line(lines.next().unwrap_or_default());
    Piece::Text(lines.fold(first, |text, line| text + "\n" + &unindented(line)))
}

fn on_one_line(text: &str) -> String {
    let has_line_break = memchr::memchr2(b'\n', b'\r', text.as_bytes()).is_some();
    if has_line_break { text.replace(['\n', '\r'], " ") } else { text.to_owned() }
}

/// The path from `folder` to `path`. It stays absolute if the two share no folder.
fn relative_path(folder: &Path, path: &Path) -> String {
    let shared = folder.components().zip(path.components()).take_while(|(one, other)| one == other).count();
    if folder != path && !folder.components().take(shared).any(|part| matches!(part, Component::Normal(_))) {
        return portable_name(path);
    }
    let up = folder.components().skip(shared).map(|_| "..".into());
    up.chain(path.components().skip(shared).map(|part| part.as_os_str().to_string_lossy()))
        .collect::<Vec<_>>()
        .join("/")
}

/// Adds `./` to a name that could be taken for an option or for the number of a text.
fn as_file_name(path: String) -> String {
    let is_clear = path.contains(['.', '/']) && !path.contains(['=', '~']);
    if is_clear || Path::new(&path).is_absolute() { path } else { format!("./{path}") }
}

/// A `;` needs quotes in the body of a block.
fn as_word(text: &str) -> String {
    if text.contains(';') { always_quote(text) } else { quote(text).into_owned() }
}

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

    /// The line is a bare expression whose value has been shown.
    pub fn note_printed(&mut self) {
        self.shorthand = Some(Shorthand::BareExpression);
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
        self.shorthand = shorthand.or(self.shorthand.take());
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
    fn apply(&self, line: &SyntaxTree) -> Vec<Piece> {
        let mut pieces = self.statement(&line.statement, line.source);
        match &self.shorthand {
            _ if pieces.is_empty() => {}
            Some(Shorthand::BareVerb(game)) => pieces.insert(0, Piece::Text(format!("{game} "))),
            Some(Shorthand::Replaced(command)) => pieces = vec![Piece::Text(command.clone())],
            Some(Shorthand::BareExpression) => pieces.insert(0, Piece::Text("print ".to_owned())),
            None => {}
        }
        pieces
    }

    fn statement(&self, statement: &Statement, source: &str) -> Vec<Piece> {
        match statement.clauses() {
            [] if statement.is_empty() || self.omitted.contains(&statement.span.start) => Vec::new(),
            [] => self.words(statement.span.clone(), source),
            clauses => self.block(clauses, source),
        }
    }

    /// A block is left out if all that it holds is left out.
    fn block(&self, clauses: &[Clause], source: &str) -> Vec<Piece> {
        let bodies: Vec<Vec<Piece>> = clauses.iter().map(|clause| self.body(clause, source)).collect();
        if bodies.iter().all(Vec::is_empty) {
            return Vec::new();
        }
        let (mut pieces, mut copied) = (Vec::new(), clauses[0].span.start);
        for (clause, body) in clauses.iter().zip(bodies) {
            pieces.push(between_lines(copied..clause.span.start, source));
            pieces.extend(self.words(clause.span.clone(), source));
            let first = clause.body.first().map_or(clause.span.end, |first| first.span.start);
            // The other clauses of an `if` depend on this one, so it stays with a body that does nothing.
            let filler =
                [between_lines(clause.span.end..first, source), Piece::Text("assert true".to_owned())];
            pieces.extend(if body.is_empty() { filler.to_vec() } else { body });
            copied = clause.body.last().map_or(clause.span.end, |last| last.span.end);
        }
        pieces
    }

    /// Each statement that is kept, with what separates it from the text before it.
    fn body(&self, clause: &Clause, source: &str) -> Vec<Piece> {
        let (mut pieces, mut copied, mut is_empty) = (Vec::new(), clause.span.end, true);
        for statement in &clause.body {
            let kept = self.statement(statement, source);
            if clause.is_indented {
                // The comments above a line stay, even if the line is left out.
                let line_start = source[..statement.span.start].rfind('\n').filter(|_| kept.is_empty());
                pieces.push(between_lines(
                    copied..line_start.unwrap_or(statement.span.start).max(copied),
                    source,
                ));
            } else if !kept.is_empty() {
                pieces.push(Piece::Text(if is_empty { " " } else { "; " }.to_owned()));
            }
            is_empty &= kept.is_empty();
            pieces.extend(kept);
            copied = statement.span.end;
        }
        if is_empty { Vec::new() } else { pieces }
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

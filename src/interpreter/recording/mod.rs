//! The lines that a session has run, kept so that `record` can write them as a script.

mod edits;

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

pub use edits::Edits;

use crate::command::{Line, always_quote, quote};
use crate::games::FilesTouched;
use crate::input::{Files, limits, portable_name};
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
        Self { pieces: vec![Piece::Text(start)], ..Self::default() }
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

    pub(super) fn add(&mut self, line: &Line, edits: &Edits, keeps_comment: bool) {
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
        replaced.chain(self.has_read_stdin.then(|| msg!("session-recorded-stdin")))
    }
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

//! Reading a line: with rustyline on a terminal, and plainly elsewhere.

use std::borrow::Cow;
use std::env;
use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};
use std::path::PathBuf;

use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hinter, HistoryHinter};
use rustyline::history::FileHistory;
use rustyline::validate::Validator;
use rustyline::{ColorMode, CompletionType, Config, Context, Editor};

use super::keyboard::{forget_typed_keys, is_ctrl_c_pressed};
use crate::input::limits::COMMAND_LINE;
use crate::interpreter::{
    CONTINUATION, Candidate, View, aligned, complete, highlight, joined, next_indentation,
};
use crate::native::becomes_readable;
use crate::output::{Colour, Style, Text, rewind};

pub enum Input {
    /// One line, or several if they were pasted.
    Lines(String),
    /// Ctrl-C, or keystrokes that are not text.
    Cancelled,
    Ended,
}

pub struct LineReader {
    editor: Option<Editor<EditorHelper, FileHistory>>,
    history: Option<PathBuf>,
    colour: Colour,
}

impl LineReader {
    pub fn new(has_screen: bool, colour: Colour) -> Self {
        let history = env::var_os("LUDOTECA_HISTORY")
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(".ludoteca_history")));
        let mut editor = (has_screen && io::stdin().is_terminal()).then(|| editor(colour).ok()).flatten();
        // Reading a pipe or a device as the history could wait for ever.
        if let (Some(editor), Some(history)) =
            (&mut editor, history.as_deref().filter(|history| history.is_file()))
        {
            // The shell works as well without its history.
            let _ = editor.load_history(history);
        }
        Self { editor, history, colour }
    }

    /// Reads a line. If that opens a block, it goes on until an empty line.
    pub fn read(&mut self, prompt: &Text, view: &View, upcoming: &str) -> Input {
        let helper = EditorHelper {
            view: view.clone(),
            earlier_lines: String::new(),
            upcoming: Text::of(Style::Plain, upcoming).paint(Colour::Off),
            colour: self.colour,
        };
        let first = match self.read_line(prompt, "", helper.clone()) {
            Input::Lines(first) => first,
            other => return other,
        };
        let Some(text) = self.read_block(first, helper) else { return Input::Cancelled };
        self.remember(&text);
        Input::Lines(text)
    }

    /// Adds the further lines of the block that `text` leaves open, if it does. `None` after Ctrl-C.
    fn read_block(&mut self, mut text: String, helper: EditorHelper) -> Option<String> {
        let (prompt, mut indents) = (Text::of(Style::Quiet, CONTINUATION), self.editor.is_some());
        while let Some(indentation) = next_indentation(&text) {
            let offered = if indents { indentation.as_str() } else { "" };
            let helper = EditorHelper {
                earlier_lines: format!("{text}\n"),
                upcoming: String::new(),
                ..helper.clone()
            };
            let typed = match self.read_line(&prompt, offered, helper.clone()) {
                Input::Lines(typed) => typed,
                Input::Cancelled => return None,
                Input::Ended => break,
            };
            // Lines that bring their own indentation get none from us. Some terminals paste key by key.
            let own = typed
                .strip_prefix(offered)
                .filter(|own| own.starts_with([' ', '\t']) && !text.contains('\n'));
            indents &= own.is_none() && !typed.contains('\n');
            text = [&helper.earlier_lines, own.unwrap_or(&typed)].concat();
            if indents {
                text = aligned(&text);
            }
            let kept = &text[helper.earlier_lines.len()..];
            if kept != typed && !kept.contains('\n') {
                let shown = prompt.clone().then(highlight(kept, &helper.view)).then("\n");
                let _ = write!(io::stdout(), "{}{}", rewind(&shown), shown.paint(self.colour));
            }
        }
        Some(text)
    }

    /// A block is one entry of the history.
    fn remember(&mut self, text: &str) {
        let Some(editor) = &mut self.editor else { return };
        for entry in joined([text.into()]).into_iter().filter(|entry| !entry.text.trim().is_empty()) {
            let _ = editor.add_history_entry(entry.text);
        }
        // Appending after each line keeps the entries of another shell that shares the file.
        if let Some(history) = &self.history {
            let _ = editor.append_history(history);
        }
    }

    /// The line starts with `offered`, as if that had been typed.
    fn read_line(&mut self, prompt: &Text, offered: &str, helper: EditorHelper) -> Input {
        let Some(editor) = &mut self.editor else { return read_plainly(prompt, &helper.upcoming) };
        editor.set_helper(Some(helper));
        match editor
            .readline_with_initial(&(prompt.paint(Colour::Off), prompt.paint(self.colour)), (offered, ""))
        {
            Ok(lines) => Input::Lines(lines.replace("\r\n", "\n").replace('\r', "\n")),
            Err(ReadlineError::Interrupted) => Input::Cancelled,
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => Input::Cancelled,
            Err(_) => Input::Ended,
        }
    }
}

fn editor(colour: Colour) -> rustyline::Result<Editor<EditorHelper, FileHistory>> {
    let mode = if colour == Colour::On { ColorMode::Forced } else { ColorMode::Disabled };
    Editor::with_config(
        Config::builder()
            .max_history_size(2000)?
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .color_mode(mode)
            .build(),
    )
}

/// Asks a question that needs a yes. Without a terminal the answer is no.
pub fn ask(question: &Text) -> bool {
    const YES: [&str; 9] = ["y", "yes", "j", "ja", "s", "si", "sí", "sì", "да"];
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return false;
    }
    // Keys that were typed before the question are no answer to it.
    forget_typed_keys();
    let prompt = question.clone().then("\n[y/N] ");
    matches!(read_plainly(&prompt, ""), Input::Lines(answer) if YES.contains(&answer.trim().to_lowercase().as_str()))
}

/// The prompt goes to standard error, which keeps it out of redirected results.
fn read_plainly(prompt: &Text, upcoming: &str) -> Input {
    if io::stdin().is_terminal() {
        let next = if upcoming.is_empty() { String::new() } else { format!("[{upcoming}] ") };
        let _ = io::stderr().write_all(prompt.clone().and(Style::Plain, next).paint(Colour::Off).as_bytes());
        while !becomes_readable(&io::stdin()) {
            if is_ctrl_c_pressed() {
                let _ = io::stderr().write_all(b"\n");
                return Input::Cancelled;
            }
        }
    }
    let mut bytes = Vec::new();
    let most = COMMAND_LINE.bytes as u64 + 2;
    match io::stdin().lock().take(most).read_until(b'\n', &mut bytes) {
        Ok(0) | Err(_) => Input::Ended,
        Ok(_) if !bytes.ends_with(b"\n") && io::stdin().lock().skip_until(b'\n').is_err() => Input::Ended,
        Ok(_) => Input::Lines(String::from_utf8_lossy(&bytes).trim_end_matches(['\r', '\n']).to_owned()),
    }
}

/// Joins rustyline to the interpreter's completion and highlighting.
#[derive(Clone)]
struct EditorHelper {
    view: View,
    /// The lines so far of the block that is being typed.
    earlier_lines: String,
    /// A lesson's next command.
    upcoming: String,
    colour: Colour,
}

impl rustyline::Helper for EditorHelper {}

impl Validator for EditorHelper {}

impl Completer for EditorHelper {
    type Candidate = Pair;

    fn complete(&self, line: &str, position: usize, _: &Context) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (start, candidates) = complete(&[&self.earlier_lines, &line[..position]].concat(), &self.view);
        Ok((
            start.saturating_sub(self.earlier_lines.len()),
            candidates
                .into_iter()
                .map(|Candidate { shown, replacement }| Pair { display: shown, replacement })
                .collect(),
        ))
    }
}

impl Hinter for EditorHelper {
    type Hint = String;

    /// Without colour, a hint from the history could not be told from what was typed.
    fn hint(&self, line: &str, position: usize, context: &Context) -> Option<String> {
        match (line, self.colour) {
            _ if !self.earlier_lines.is_empty() => None,
            ("", _) => Some(self.upcoming.clone()).filter(|upcoming| !upcoming.is_empty()),
            (_, Colour::On) => HistoryHinter::new()
                .hint(line, position, context)
                .filter(|hint| !hint.contains(char::is_control)),
            (_, Colour::Off) => None,
        }
    }
}

impl Highlighter for EditorHelper {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        const MAX_HIGHLIGHTED_BYTES: usize = 2000;
        // Painting would change the width of a tab, and a long pasted text would take too long.
        if line.len() > MAX_HIGHLIGHTED_BYTES
            || line.contains(|letter: char| letter.is_control() && letter != '\n')
        {
            line.into()
        } else {
            highlight(line, &self.view).paint(self.colour).into()
        }
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        Text::of(Style::Quiet, hint).paint(self.colour).into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor
    }
}

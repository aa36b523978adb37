//! The host for a real process: standard output, standard error and the keyboard.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Stdout, Write};
use std::sync::Arc;

use super::device::{ColourChoice, Device};
use super::editor::{Input, LineReader};
use super::keyboard::{Keyboard, catch_ctrl_c, forget_ctrl_c, is_ctrl_c_pressed};
use super::progress::Progress;
use crate::games::budget::{Interrupted, Watcher};
use crate::interpreter::{Host, KeyInput, LecturerInput, Pause, View, highlight, highlight_block, prompt};
use crate::output::{Colour, Failure, Frame, Locale, Reply, Screen, Text, json_line, rewind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Text,
    Json,
}

pub struct Console {
    out: BufWriter<Stdout>,
    device: Device,
    colour: Colour,
    error_colour: Colour,
    format: Format,
    progress: Progress,
    reader: Option<LineReader>,
    /// A line that was typed during an animation.
    typed_ahead: Option<String>,
    /// During `play`: the keyboard, and the escapes that erase the screen that is shown.
    keys: Option<(Keyboard, String)>,
    has_failed: bool,
    has_failed_program: bool,
    /// Once standard output refuses a write, everything stops.
    write_error: Option<ErrorKind>,
}

impl Console {
    pub fn new(colour: ColourChoice, format: Format) -> Self {
        let (device, error_device) = (Device::of(&io::stdout()), Device::of(&io::stderr()));
        Self {
            out: BufWriter::with_capacity(1 << 16, io::stdout()),
            device,
            colour: device.colour(colour),
            error_colour: error_device.colour(colour),
            format,
            progress: Progress::new(error_device == Device::Screen && format == Format::Text),
            reader: None,
            typed_ahead: None,
            keys: None,
            has_failed: false,
            has_failed_program: false,
            write_error: None,
        }
    }

    /// Reads at the prompt, which in a lesson also shows the step and the next command.
    pub(super) fn read(&mut self, view: &View, pause: Option<Pause>) -> Input {
        self.flush();
        if self.write_error.is_some() {
            return Input::Ended;
        }
        let (prompt, hint) = view.prompt_and_hint(pause);
        if let Some(line) = self.typed_ahead.take() {
            self.show(prompt.then(highlight(&line, view)).then("\n"));
            return Input::Lines(line);
        }
        let reader =
            self.reader.get_or_insert_with(|| LineReader::new(self.device == Device::Screen, self.colour));
        forget_ctrl_c();
        let input = reader.read(&prompt, view, &hint);
        forget_ctrl_c();
        input
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Whether `test` has found a program that does not pass.
    pub fn has_failed_program(&self) -> bool {
        self.has_failed_program
    }

    /// Flushes. It is not an error if the reader has closed its pipe, as `head` does.
    pub fn finish(mut self) -> Result<(), ErrorKind> {
        self.progress.clear();
        self.flush();
        self.write_error.filter(|&kind| kind != ErrorKind::BrokenPipe).map_or(Ok(()), Err)
    }

    /// Ctrl-C cuts a long text short.
    pub fn print(&mut self, mut text: &str) {
        const PIECE: usize = 4096;
        self.progress.clear();
        while !text.is_empty() {
            let (piece, rest) = text.split_at(text.ceil_char_boundary(PIECE));
            let is_cut = !rest.is_empty() && self.device != Device::Pipe && is_ctrl_c_pressed();
            let end = if self.colour == Colour::On { "\x1b[0m…\n" } else { "…\n" };
            let written = self.out.write_all(if is_cut { end } else { piece }.as_bytes());
            self.keep_first_error(written);
            if self.device != Device::Pipe {
                self.flush();
            }
            text = if is_cut { "" } else { rest };
        }
    }

    pub fn print_error(&mut self, text: &Text) {
        if !text.is_empty() {
            self.progress.clear();
            self.flush();
            // There is nowhere left to report that standard error is closed.
            let _ = io::stderr().write_all(text.paint(self.error_colour).as_bytes());
        }
    }

    fn keep_first_error(&mut self, result: io::Result<()>) {
        self.write_error = self.write_error.or(result.err().map(|error| error.kind()));
    }

    /// Shows each frame for its time, until Enter or Ctrl-C. With `erase`, each one replaces the last.
    fn animate(&mut self, frames: Vec<Frame>, erase: Erase) {
        let keyboard = Keyboard::without_echo();
        for Frame { text, wait } in frames {
            let eraser = if erase == Erase::Yes { rewind(&text) } else { String::new() };
            self.show(text);
            let line = keyboard.wait_for_line(wait);
            // This is flushed only with the next picture, so that the screen does not flicker.
            let written = self.out.write_all(eraser.as_bytes());
            self.keep_first_error(written);
            if line.is_some() || is_ctrl_c_pressed() {
                self.typed_ahead = line.filter(|line| !line.is_empty()).or(self.typed_ahead.take());
                break;
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Erase {
    Yes,
    No,
}

impl Watcher for Console {
    fn progress(&self, done: u64, total: u64) -> Result<(), Interrupted> {
        self.progress.update(done, total);
        if self.write_error.is_some() || is_ctrl_c_pressed() { Err(Interrupted) } else { Ok(()) }
    }
}

impl Host for Console {
    fn reply(&mut self, reply: Arc<Reply>) {
        self.has_failed_program |= reply.outcome.has_failed_program();
        if self.format == Format::Json {
            return self.print(&format!("{}\n", json_line(&reply.json())));
        }
        let screen = self.screen();
        let frames = if self.device == Device::Screen {
            reply.outcome.animation(screen, reply.lang.locale)
        } else {
            Vec::new()
        };
        if !frames.is_empty() {
            self.animate(frames, Erase::Yes);
        }
        let page = reply.page(screen);
        self.show(page.body);
        self.print_error(&page.aside);
    }

    fn hidden_reply(&mut self, reply: &Reply) {
        self.has_failed_program |= reply.outcome.has_failed_program();
    }

    fn wants_silent_replies(&self) -> bool {
        self.format == Format::Json
    }

    fn failure(&mut self, failure: Failure, locale: Locale) {
        if self.write_error.is_none() {
            self.has_failed = true;
            match self.format {
                Format::Json => self.print(&format!("{}\n", json_line(&failure.json(locale)))),
                Format::Text => self.print_error(&failure.text(self.screen(), locale)),
            }
        }
    }

    fn show(&mut self, text: Text) {
        if self.format == Format::Text {
            self.print(&text.paint(self.colour));
        }
    }

    fn play(&mut self, frame: Frame) {
        if frame.wait.is_zero() || self.device == Device::Pipe || self.format == Format::Json {
            self.show(frame.text);
        } else {
            self.animate(vec![frame], Erase::No);
        }
    }

    fn key(&mut self, screen: Text) -> KeyInput {
        if self.device != Device::Screen || self.format == Format::Json || !io::stdin().is_terminal() {
            return KeyInput::NoKeyboard;
        }
        let (keyboard, eraser) =
            self.keys.take().unwrap_or_else(|| (Keyboard::without_echo(), String::new()));
        // One write replaces the old screen with the new one, so that it does not flicker.
        self.print(&(eraser + &screen.paint(self.colour)));
        let key = keyboard.key();
        self.keys = Some((keyboard, rewind(&screen)));
        KeyInput::Key(key)
    }

    fn end_keys(&mut self) {
        if let Some((_, eraser)) = self.keys.take() {
            self.print(&eraser);
        }
    }

    fn clear(&mut self) {
        if self.device == Device::Screen && self.format == Format::Text {
            self.print("\x1b[H\x1b[2J");
        }
    }

    fn flush(&mut self) {
        let flushed = self.out.flush();
        self.keep_first_error(flushed);
    }

    fn screen(&self) -> Screen {
        let size = (self.device != Device::Pipe).then(terminal_size::terminal_size).flatten();
        size.map_or(Screen::PAPER, |(width, height)| Screen {
            colour: self.colour,
            ..Screen::terminal(width.0.into(), height.0.into())
        })
    }

    fn pause(&mut self, pause: Pause, view: &View) -> LecturerInput {
        if self.device == Device::Pipe || !io::stdin().is_terminal() {
            return LecturerInput::Unattended;
        }
        catch_ctrl_c();
        match self.read(view, Some(pause)) {
            Input::Lines(lines) if !lines.trim().is_empty() => LecturerInput::Typed(lines),
            Input::Lines(_) if self.device == Device::Screen => {
                // The empty line that Enter left becomes the command, as if it had been typed.
                self.print(&rewind(&"\n".into()));
                if let Some(upcoming) = pause.upcoming {
                    self.show(prompt(&view.now).then(highlight_block(upcoming, view)).then("\n"));
                }
                LecturerInput::Next
            }
            Input::Lines(_) => LecturerInput::Next,
            Input::Cancelled | Input::Ended => LecturerInput::Leave,
        }
    }
}

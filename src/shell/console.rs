//! The host for a real process: standard output, standard error and the keyboard.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Stdout, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::ctrl_c;
use super::device::{ColourChoice, Device};
use super::editor::{Input, LineReader};
use super::progress::Progress;
use crate::games::budget::{Interrupted, Watcher};
use crate::interpreter::{Cue, Host, View, highlight, prompt};
use crate::output::{Colour, Failure, Frame, Locale, Reply, Screen, Text, json_line, msg, rewind};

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
            has_failed: false,
            has_failed_program: false,
            write_error: None,
        }
    }

    /// Reads at the prompt. `upcoming` is shown faintly while the line is empty.
    pub(super) fn read(&mut self, view: &View, upcoming: &str) -> Input {
        let now = &view.now;
        self.flush();
        if self.write_error.is_some() {
            return Input::Ended;
        }
        let prompt =
            now.original_prompt().filter(|_| upcoming.is_empty()).map_or_else(|| prompt(now), Text::from);
        let reader =
            self.reader.get_or_insert_with(|| LineReader::new(self.device == Device::Screen, self.colour));
        ctrl_c::take();
        let input = reader.read(&prompt, view, upcoming);
        ctrl_c::take();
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
            let is_cut = !rest.is_empty() && self.device != Device::Pipe && ctrl_c::is_pressed();
            let end = if self.colour == Colour::On { "\x1b[0m…\n" } else { "…\n" };
            let written = self.out.write_all(if is_cut { end } else { piece }.as_bytes());
            self.note(written);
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

    fn note(&mut self, result: io::Result<()>) {
        self.write_error = self.write_error.or(result.err().map(|error| error.kind()));
    }

    /// Sleeps in short steps, so that Ctrl-C can end the wait.
    fn wait(&self, duration: Duration) {
        let start = Instant::now();
        while self.device != Device::Pipe
            && self.format == Format::Text
            && start.elapsed() < duration
            && !ctrl_c::is_pressed()
        {
            std::thread::sleep(duration.min(Duration::from_millis(15)));
        }
    }
}

impl Watcher for Console {
    fn progress(&self, done: u64, total: u64) -> Result<(), Interrupted> {
        self.progress.update(done, total);
        if self.write_error.is_some() || ctrl_c::is_pressed() { Err(Interrupted) } else { Ok(()) }
    }
}

impl Host for Console {
    fn reply(&mut self, reply: Arc<Reply>) {
        self.has_failed_program |= reply.outcome.has_failed_program();
        if self.format == Format::Json {
            return self.print(&format!("{}\n", json_line(&reply.json())));
        }
        let screen = self.screen();
        for frame in if self.device == Device::Screen {
            reply.outcome.animation(screen, reply.lang.locale)
        } else {
            Vec::new()
        } {
            let erase = rewind(&frame.text);
            self.play(frame);
            // Not flushed: it goes out with the next picture, so nothing flickers.
            let written = self.out.write_all(erase.as_bytes());
            self.note(written);
        }
        let page = reply.page(screen);
        self.show(page.body);
        self.print_error(&page.aside);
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
        self.show(frame.text);
        self.wait(frame.wait);
    }

    fn flush(&mut self) {
        let flushed = self.out.flush();
        self.note(flushed);
    }

    fn screen(&self) -> Screen {
        let size = (self.device != Device::Pipe).then(terminal_size::terminal_size).flatten();
        size.map_or(Screen::PAPER, |(width, height)| Screen::terminal(width.0.into(), height.0.into()))
    }

    fn pause(&mut self, upcoming: &str, view: &View) -> Cue {
        if self.device == Device::Pipe || !io::stdin().is_terminal() {
            return Cue::Unattended;
        }
        ctrl_c::catch();
        let press_enter = view.now.lang.locale.plain(&msg!("shell-press-enter"));
        match self.read(view, if upcoming.is_empty() { &press_enter } else { upcoming }) {
            Input::Lines(lines) if !lines.trim().is_empty() => Cue::Typed(lines),
            Input::Lines(_) if self.device == Device::Screen => {
                // The empty line that Enter left becomes the command, as if it had been typed.
                self.print(&rewind(&"\n".into()));
                if !upcoming.is_empty() {
                    self.show(prompt(&view.now).then(highlight(upcoming, view)).then("\n"));
                }
                Cue::Next
            }
            Input::Lines(_) => Cue::Next,
            Input::Cancelled | Input::Ended => Cue::Leave,
        }
    }
}

//! The host for a real process: standard output, standard error and the keyboard.

use std::env;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Stdout, Write};
use std::time::{Duration, Instant};

use super::ctrl_c;
use super::editor::{Input, LineReader};
use super::progress::Progress;
use crate::command::legacy::choices;
use crate::games::budget::{Interrupted, Watcher};
use crate::interpreter::{Cue, Host, highlight, prompt};
use crate::output::{Colour, Failure, Frame, Reply, Screen, Text, json_line, rewind};
use crate::session::Snapshot;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColourChoice {
    #[default]
    Auto,
    Always,
    Never,
}

choices!(ColourChoice { Auto = "auto", Always = "always", Never = "never" });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Text,
    Json,
}

/// What an output stream is connected to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Device {
    /// A terminal that understands escapes.
    Screen,
    DumbTerminal,
    Pipe,
}

impl Device {
    fn of(stream: &impl IsTerminal) -> Self {
        match (stream.is_terminal(), env::var_os("TERM").is_some_and(|term| term == "dumb")) {
            (false, _) => Self::Pipe,
            (true, true) => Self::DumbTerminal,
            (true, false) => Self::Screen,
        }
    }

    fn colour(self, choice: ColourChoice) -> Colour {
        let suits = self == Self::Screen && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        if choice == ColourChoice::Always || (choice == ColourChoice::Auto && suits) {
            Colour::On
        } else {
            Colour::Off
        }
    }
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
            write_error: None,
        }
    }

    /// Reads at the prompt. `upcoming` is shown faintly while the line is empty.
    pub(super) fn read(&mut self, now: &Snapshot, upcoming: &str) -> Input {
        self.flush();
        if self.write_error.is_some() {
            return Input::Ended;
        }
        let prompt =
            now.sheet_prompt().filter(|_| upcoming.is_empty()).map_or_else(|| prompt(now), Text::from);
        let reader =
            self.reader.get_or_insert_with(|| LineReader::new(self.device == Device::Screen, self.colour));
        ctrl_c::take();
        match (reader.read(&prompt, now, upcoming), ctrl_c::take()) {
            // Without the editor, Ctrl-C is noticed only after Enter.
            (Input::Lines(lines), true) if lines.trim().is_empty() => Input::Cancelled,
            (input, _) => input,
        }
    }

    pub fn flush(&mut self) {
        let flushed = self.out.flush();
        self.note(flushed);
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Flushes. A reader that has closed its pipe has simply seen enough, so that is no error.
    pub fn finish(mut self) -> Result<(), ErrorKind> {
        self.progress.clear();
        self.flush();
        self.write_error.filter(|&kind| kind != ErrorKind::BrokenPipe).map_or(Ok(()), Err)
    }

    pub fn print(&mut self, text: &str) {
        self.progress.clear();
        let written = self.out.write_all(text.as_bytes());
        self.note(written);
        if self.device != Device::Pipe {
            self.flush();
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

    /// In short naps, so that Ctrl-C cuts it short.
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
    fn reply(&mut self, reply: Reply) {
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

    fn failure(&mut self, failure: Failure) {
        if self.write_error.is_none() {
            self.has_failed = true;
            match self.format {
                Format::Json => self.print(&format!("{}\n", json_line(&failure.json(Default::default())))),
                Format::Text => self.print_error(&failure.text(self.screen(), Default::default())),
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

    fn screen(&self) -> Screen {
        let size = (self.device != Device::Pipe).then(terminal_size::terminal_size).flatten();
        size.map_or(Screen::PAPER, |(width, height)| Screen::terminal(width.0.into(), height.0.into()))
    }

    fn pause(&mut self, upcoming: &str, now: &Snapshot) -> Cue {
        if self.device == Device::Pipe || !io::stdin().is_terminal() {
            return Cue::Unattended;
        }
        ctrl_c::catch();
        match self.read(now, if upcoming.is_empty() { "(Enter goes on)" } else { upcoming }) {
            Input::Lines(lines) if !lines.trim().is_empty() => Cue::Typed(lines),
            Input::Lines(_) if self.device == Device::Screen => {
                // The empty line that Enter left becomes the command, as if it had been typed.
                self.print(&rewind(&"\n".into()));
                if !upcoming.is_empty() {
                    self.show(prompt(now).then(highlight(upcoming, now)).then("\n"));
                }
                Cue::Next
            }
            Input::Lines(_) => Cue::Next,
            Input::Cancelled | Input::Ended => Cue::Leave,
        }
    }
}

//! What an output stream is connected to, whether it gets colour, and the progress bar on a screen.

use std::cell::Cell;
use std::env;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use strum::{Display, VariantArray, VariantNames};

use crate::output::{Colour, Text, rewind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum ColourChoice {
    Auto,
    Always,
    Never,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Device {
    /// A terminal that understands escape sequences.
    Screen,
    DumbTerminal,
    Pipe,
}

impl Device {
    pub fn of(stream: &impl IsTerminal) -> Self {
        if !stream.is_terminal() {
            Self::Pipe
        } else if env::var_os("TERM").is_some_and(|term| term == "dumb") || !enable_escapes() {
            Self::DumbTerminal
        } else {
            Self::Screen
        }
    }

    pub fn colour(self, choice: ColourChoice) -> Colour {
        let is_wanted = match choice {
            ColourChoice::Auto => {
                self == Self::Screen && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
            }
            ColourChoice::Always => true,
            ColourChoice::Never => false,
        };
        if is_wanted { Colour::On } else { Colour::Off }
    }
}

/// A Windows console understands escape sequences only after it is told to. A terminal such as
/// Git Bash's is no console, but sets `TERM` and understands them anyway.
#[cfg(windows)]
fn enable_escapes() -> bool {
    anstyle_query::windows::enable_ansi_colors().unwrap_or(true) || env::var_os("TERM").is_some()
}

#[cfg(not(windows))]
fn enable_escapes() -> bool {
    true
}

/// A job that ends sooner than this needs no bar.
const DELAY: Duration = Duration::from_millis(300);
const REDRAW: Duration = Duration::from_millis(80);
const WIDTH: u64 = 16;

pub struct Progress {
    is_visible: bool,
    next_draw: Cell<Option<Instant>>,
    is_drawn: Cell<bool>,
}

impl Progress {
    pub fn new(is_visible: bool) -> Self {
        Self { is_visible, next_draw: Cell::new(None), is_drawn: Cell::new(false) }
    }

    /// A total of 0 means that none is known.
    pub fn update(&self, done: u64, total: u64) {
        if self.is_visible && total > 0 {
            let now = Instant::now();
            match self.next_draw.get() {
                None => self.next_draw.set(Some(now + DELAY)),
                Some(due) if now >= due => {
                    self.next_draw.set(Some(now + REDRAW));
                    self.draw((u128::from(done.min(total)) * 100 / u128::from(total)) as u64);
                }
                Some(_) => {}
            }
        }
    }

    pub fn clear(&self) {
        self.next_draw.set(None);
        if self.is_drawn.replace(false) {
            let _ = io::stderr().write_all(rewind(&Text::new()).as_bytes());
        }
    }

    fn draw(&self, percent: u64) {
        let bar: String =
            (0..WIDTH).map(|cell| if cell < percent * WIDTH / 100 { '█' } else { '░' }).collect();
        self.is_drawn.set(true);
        let _ = io::stderr().write_all(format!("\r{bar} {percent:>3}% ").as_bytes());
    }
}

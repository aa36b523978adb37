//! What an output stream is connected to, and whether it gets colour.

use std::env;
use std::io::IsTerminal;

use strum::{Display, VariantArray, VariantNames};

use crate::output::Colour;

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

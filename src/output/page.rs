//! The surface that a view writes on.

use super::{Style, Table, Text};

/// The wording of the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    English,
    /// Each exercise sheet's own words, with nothing added on standard output.
    Original,
}

/// The room that a view has, in terminal cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub width: usize,
    pub height: usize,
}

impl Screen {
    /// For pipes, files and handouts, which must not depend on anybody's window.
    pub const PAPER: Self = Self { width: 80, height: 66 };

    /// A smaller terminal scrolls and wraps by itself, which lets views subtract freely.
    pub fn terminal(width: usize, height: usize) -> Self {
        Self { width: width.max(24), height: height.max(16) }
    }
}

/// Whether a long view is cut to the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Fitted,
    Whole,
}

pub struct Page {
    pub screen: Screen,
    /// Whether the shell has already shown the sheet's own prompt and the answer to it.
    pub prompted: bool,
    /// For standard output.
    pub body: Text,
    /// For standard error.
    pub aside: Text,
}

impl Page {
    /// Sentences longer than this are hard to read, however wide the terminal.
    const MEASURE: usize = 100;

    pub fn new(screen: Screen) -> Self {
        Self { screen, prompted: false, body: Text::new(), aside: Text::new() }
    }

    /// One line, as it is.
    pub fn line(&mut self, line: impl Into<Text>) {
        self.body.append(&line.into());
        self.blank();
    }

    pub fn blank(&mut self) {
        self.body.push(Style::Plain, '\n');
    }

    /// A sentence, wrapped to the screen.
    pub fn say(&mut self, sentence: impl Into<Text>) {
        self.hanging(Text::new(), sentence);
    }

    pub fn say_in(&mut self, style: Style, sentence: impl AsRef<str>) {
        self.say(Text::prose(style, sentence.as_ref()));
    }

    pub fn quiet(&mut self, sentence: impl AsRef<str>) {
        self.say_in(Style::Quiet, sentence);
    }

    /// A sentence wrapped beside its label.
    pub fn hanging(&mut self, mut label: Text, sentence: impl Into<Text>) {
        let indent = label.width();
        let room = self.screen.width.min(Self::MEASURE).saturating_sub(indent).max(10);
        for line in sentence.into().wrapped(room) {
            self.line(label.then(line).without_trailing_spaces());
            label = Text::new().padded(indent);
        }
    }

    pub fn table(&mut self, table: Table) {
        for line in table.lines(self.screen.width) {
            self.line(line);
        }
    }

    /// Sends whatever `write` says to standard error.
    pub fn aside(&mut self, write: impl FnOnce(&mut Self)) {
        let mut margin = Self::new(self.screen);
        write(&mut margin);
        self.aside.append(&margin.body);
    }
}

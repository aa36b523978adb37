//! The page on which an outcome writes its text.

use super::{Colour, Locale, Message, Style, Table, Text, ToMessage};

/// The space that a view has, in terminal cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub width: usize,
    pub height: usize,
    pub colour: Colour,
}

impl Screen {
    /// For pipes, files and handouts, which must not depend on anybody's window.
    pub const PAPER: Self = Self { width: 80, height: 66, colour: Colour::Off };

    /// The size is never less than 24 by 16, so a view can subtract from it without checking.
    pub fn terminal(width: usize, height: usize) -> Self {
        Self { width: width.max(24), height: height.max(16), colour: Colour::Off }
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
    pub locale: Locale,
    /// Whether the shell has already shown the original exercise's prompt and the answer to it.
    pub prompted: bool,
    /// For standard output.
    pub body: Text,
    /// For standard error.
    pub aside: Text,
}

impl Page {
    /// Sentences longer than this are hard to read, however wide the terminal.
    const MAX_SENTENCE_WIDTH: usize = 100;
    const MIN_SENTENCE_WIDTH: usize = 10;

    pub fn new(screen: Screen, locale: Locale) -> Self {
        Self { screen, locale, prompted: false, body: Text::new(), aside: Text::new() }
    }

    /// One line, as it is.
    pub fn line(&mut self, line: impl Into<Text>) {
        self.body.append(&line.into());
        self.blank();
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item: Into<Text>>) {
        lines.into_iter().for_each(|line| self.line(line));
    }

    pub fn blank(&mut self) {
        self.body.push(Style::Plain, '\n');
    }

    /// The message in the page's language.
    pub fn text(&self, message: impl Into<Message>) -> Text {
        match message.into() {
            Message::Verbatim(text) => text,
            message => self.locale.text(&message),
        }
    }

    /// A number, written as the page's language writes it.
    pub fn number(&self, number: impl ToMessage) -> Text {
        self.text(number.to_message())
    }

    /// A message, wrapped to the screen.
    pub fn say(&mut self, message: impl Into<Message>) {
        self.hanging(Text::new(), message);
    }

    pub fn say_in(&mut self, style: Style, message: impl Into<Message>) {
        self.say(self.text(message).in_style(style));
    }

    pub fn quiet(&mut self, message: impl Into<Message>) {
        self.say_in(Style::Quiet, message);
    }

    /// A message that is wrapped beside its label.
    pub fn hanging(&mut self, mut label: Text, message: impl Into<Message>) {
        let indent = label.width();
        let width = self.screen.width.min(Self::MAX_SENTENCE_WIDTH);
        let room = width.saturating_sub(indent).max(Self::MIN_SENTENCE_WIDTH);
        for line in self.text(message).wrapped(room) {
            self.line(label.then(line).without_trailing_spaces());
            label = Text::spaces(indent);
        }
    }

    pub fn table(&mut self, table: Table) {
        self.lines(table.lines(self.screen.width, self.locale));
    }

    /// Sends the text that `write` adds to standard error.
    pub fn aside(&mut self, write: impl FnOnce(&mut Self)) {
        let mut aside = Self::new(self.screen, self.locale);
        write(&mut aside);
        self.aside.append(&aside.body);
    }
}

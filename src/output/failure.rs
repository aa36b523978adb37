//! How a failed command is reported: the cause, the fix, and where it happened.

use std::fmt::{self, Display};
use std::ops::Range;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::{Colour, Page, Screen, Style, Text};

/// A line of a script.
#[derive(Clone, Debug)]
pub struct Place {
    pub file: String,
    pub line: usize,
}

/// Boxed, so that a `Result` stays small on the path where nothing fails.
#[derive(Clone, Debug)]
pub struct Failure(Box<Report>);

#[derive(Clone, Debug, Default)]
struct Report {
    cause: String,
    fix: Option<String>,
    detail: Text,
    span: Option<Range<usize>>,
    command: Option<String>,
    place: Option<Place>,
    fatal: bool,
}

impl Failure {
    pub fn new(cause: impl Display) -> Self {
        Self(Box::new(Report { cause: cause.to_string(), ..Report::default() }))
    }

    pub fn fix(mut self, fix: impl Display) -> Self {
        self.0.fix = Some(fix.to_string());
        self
    }

    /// Lines that follow the message, such as a diff.
    pub fn detail(mut self, detail: Text) -> Self {
        self.0.detail = detail;
        self
    }

    /// Blames these bytes of the command line.
    pub fn at(mut self, span: Range<usize>) -> Self {
        self.0.span = Some(span);
        self
    }

    /// Says which file, or which `file:line`, the cause is about.
    pub fn about(mut self, source: impl Display) -> Self {
        self.0.cause = format!("{source}: {}", self.0.cause);
        self
    }

    pub fn in_command(mut self, command: &str) -> Self {
        self.0.command.get_or_insert_with(|| command.to_owned());
        self
    }

    /// The innermost script is the one to look at, so an earlier place stays.
    pub fn in_script(mut self, place: Option<Place>) -> Self {
        self.0.place = self.0.place.take().or(place);
        self
    }

    pub fn without_place(mut self) -> Self {
        self.0.place = None;
        self
    }

    /// Stops every running script, even one that keeps going after other failures.
    pub fn fatal(mut self) -> Self {
        self.0.fatal = true;
        self
    }

    pub fn is_fatal(&self) -> bool {
        self.0.fatal
    }

    pub fn json(&self) -> Value {
        let mut error = json!({ "message": self.to_string() });
        if let Some(Place { file, line }) = &self.0.place {
            error["file"] = json!(file);
            error["line"] = json!(line);
        }
        json!({ "ok": false, "error": error })
    }

    pub fn text(&self, screen: Screen) -> Text {
        let Report { cause, fix, detail, span, command, place, .. } = &*self.0;
        let place = place.as_ref().map(|place| format!("{}:{}: ", place.file, place.line));
        let mut page = Page::new(screen);
        let message = Text::of(Style::Heading, place.as_deref().unwrap_or_default()).then(cause.as_str());
        page.hanging(Text::of(Style::Bad, "error: "), message);
        if let Some(command) = command.as_ref().filter(|_| span.is_some() || place.is_some()) {
            underline(&mut page, command, span.clone().unwrap_or(0..command.len()));
        }
        page.body.append(detail);
        if let Some(fix) = fix {
            page.hanging(Text::of(Style::Good, " help: "), fix.as_str());
        }
        page.body
    }
}

/// The command, cut to the screen around `span`, with carets beneath that span.
fn underline(page: &mut Page, command: &str, span: Range<usize>) {
    const INDENT: usize = 7;
    let (Some(before), Some(blamed), Some(after)) =
        (command.get(..span.start), command.get(span.clone()), command.get(span.end..))
    else {
        return;
    };
    let room = page.screen.width - INDENT;
    let before = match before.char_indices().nth_back(room / 2) {
        Some((cut, _)) if cut > 0 => format!("…{}", &before[cut..]),
        _ => before.to_owned(),
    };
    let margin = || Text::new().padded(INDENT);
    let shown = Text::of(Style::Plain, &before).and(Style::Key, blamed).and(Style::Plain, after);
    let carets = blamed.width().min(room.saturating_sub(before.width())).max(1);
    page.line(margin().then(shown.shortened(room)));
    page.line(margin().padded(INDENT + before.width()).and(Style::Bad, "^".repeat(carets)));
}

impl Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.cause)?;
        if let Some(fix) = &self.0.fix {
            write!(formatter, "{} {fix}", if self.0.cause.ends_with('?') { "" } else { ";" })?;
        }
        if !self.0.detail.is_empty() {
            write!(formatter, "\n{}", self.0.detail.paint(Colour::Off))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_stands_under_the_word_at_fault() {
        let place = Place { file: "a.ludo".into(), line: 3 };
        let failure = Failure::new("no such word")
            .fix("try x")
            .at(9..11)
            .in_command("say ёж zz")
            .in_script(Some(place));
        let expected = "error: a.ludo:3: no such word\n       say ёж zz\n              ^^\n help: try x\n";
        assert_eq!(failure.text(Screen::PAPER).paint(Colour::Off), expected);
    }
}

//! How a failed command is reported: the cause, the fix, and where it happened.

use std::fmt::Display;
use std::ops::Range;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::{Locale, Message, Page, Screen, Style, Text, msg};

/// A line of a script.
#[derive(Clone, Debug)]
pub struct Place {
    pub file: String,
    pub line: usize,
}

/// The content is in a box, which keeps every `Result` small.
#[derive(Clone, Debug)]
pub struct Failure(Box<Report>);

#[derive(Clone, Debug, Default)]
struct Report {
    /// What the cause is about, such as `words.txt:3: `. It stands before the cause.
    subject: String,
    cause: Message,
    fix: Option<Message>,
    detail: Text,
    span: Option<Range<usize>>,
    command: Option<String>,
    place: Option<Place>,
    is_fatal: bool,
}

impl Failure {
    pub fn new(cause: Message) -> Self {
        Self(Box::new(Report { cause, ..Report::default() }))
    }

    /// For an error of a library or of the operating system, whose own text cannot be translated.
    pub fn technical(error: impl Display) -> Self {
        Self::new(msg!("common-technical-error", error = error.to_string()))
    }

    /// The user pressed Ctrl-C.
    pub fn interrupted() -> Self {
        Self::new(msg!("common-interrupted")).fatal()
    }

    /// What the user can do about it.
    pub fn fix(mut self, fix: Message) -> Self {
        self.0.fix = Some(fix);
        self
    }

    /// Lines that follow the cause, such as a diff.
    pub fn detail(mut self, detail: Text) -> Self {
        self.0.detail.append(&detail);
        self
    }

    /// Marks these bytes of the command line.
    pub fn at(mut self, span: Range<usize>) -> Self {
        self.0.span = Some(span);
        self
    }

    /// Marks these bytes, unless the failure already has a more exact place.
    pub fn or_at(mut self, span: Range<usize>) -> Self {
        self.0.span.get_or_insert(span);
        self
    }

    /// Says which file, or which `file:line`, the cause is about.
    pub fn about(mut self, file: impl Display) -> Self {
        self.0.subject = format!("{file}: {}", self.0.subject);
        self
    }

    /// Names the line of `source` in which the marked bytes are. `start` is the place of its first line.
    /// A line that is already named stays, because the innermost function or script is the one to look at.
    pub fn in_source(mut self, source: &str, start: Option<&Place>) -> Self {
        if self.0.command.is_some() {
            return self;
        }
        let before = self.0.span.as_ref().and_then(|span| source.get(..span.start)).unwrap_or_default();
        let offset = before.rfind('\n').map_or(0, |end| end + 1);
        let line = source[offset..].split('\n').next().unwrap_or_default();
        let in_line = |position: usize| position.saturating_sub(offset).min(line.len());
        self.0.span = self.0.span.take().map(|span| in_line(span.start)..in_line(span.end));
        self.0.command = Some(line.replace('\t', " "));
        self.0.place =
            start.map(|start| Place { line: start.line + before.matches('\n').count(), ..start.clone() });
        self
    }

    pub fn without_place(mut self) -> Self {
        self.0.place = None;
        self
    }

    /// Stops every running script, even one that keeps going after other failures.
    pub fn fatal(mut self) -> Self {
        self.0.is_fatal = true;
        self
    }

    pub fn is_fatal(&self) -> bool {
        self.0.is_fatal
    }

    /// The cause alone, without the file that it is about.
    pub fn cause(&self) -> &Message {
        &self.0.cause
    }

    /// The cause and the fix on one line, without the file that they are about.
    pub fn cause_and_fix(&self) -> Message {
        Message::Joined([&self.0.cause].into_iter().chain(&self.0.fix).cloned().collect(), "; ")
    }

    /// The whole failure as one message.
    pub fn message(&self) -> Message {
        let Report { subject, detail, .. } = &*self.0;
        let detail = if detail.is_empty() { Text::new() } else { Text::from("\n").then(detail.clone()) };
        Message::Joined(vec![Message::verbatim(subject), self.cause_and_fix(), detail.into()], "")
    }

    pub fn json(&self, locale: Locale) -> Value {
        let mut error = json!({ "message": locale.plain(&self.message()) });
        if let Some(Place { file, line }) = &self.0.place {
            error["file"] = json!(file);
            error["line"] = json!(line);
        }
        json!({ "ok": false, "error": error })
    }

    pub fn text(&self, screen: Screen, locale: Locale) -> Text {
        let Report { subject, cause, fix, detail, span, command, place, .. } = &*self.0;
        let mut page = Page::new(screen, locale);
        let labels = [msg!("common-error-label"), msg!("common-fix-label")].map(|label| page.text(label));
        let indent = labels.iter().map(Text::width).max().unwrap_or(0) + 1;
        let [error_label, fix_label] =
            labels.map(|label| Text::spaces(indent - 1 - label.width()).then(label).then(" "));

        let location = place.as_ref().map(|place| format!("{}:{}: ", place.file, place.line));
        let start = Text::of(Style::Heading, location.unwrap_or_default()).and(Style::Plain, subject);
        page.hanging(error_label, start.then(locale.text(cause)));
        if let Some(command) = command.as_ref().filter(|_| span.is_some() || place.is_some()) {
            underline(&mut page, indent, command, span.clone().unwrap_or(0..command.len()));
        }
        page.body.append(detail);
        if let Some(fix) = fix {
            page.hanging(fix_label, fix.clone());
        }
        page.body
    }
}

/// Shows the command, cut to the screen around `span`, with carets below that span.
fn underline(page: &mut Page, indent: usize, command: &str, span: Range<usize>) {
    let (Some(before), Some(marked), Some(after)) =
        (command.get(..span.start), command.get(span.clone()), command.get(span.end..))
    else {
        return;
    };
    let room = page.screen.width.saturating_sub(indent);
    let before = match before.char_indices().nth_back(room / 2) {
        Some((cut, _)) if cut > 0 && command.width() > room => format!("…{}", &before[cut..]),
        _ => before.to_owned(),
    };
    let shown = Text::of(Style::Plain, &before).and(Style::Key, marked).and(Style::Plain, after);
    let carets = marked.width().min(room.saturating_sub(before.width())).max(1);
    page.line(Text::spaces(indent).then(shown.shortened(room)));
    page.line(Text::spaces(indent + before.width()).and(Style::Bad, "^".repeat(carets)));
}

/// In English. Tests compare this text.
#[cfg(test)]
impl Display for Failure {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&Locale::default().plain(&self.message()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::Colour;

    #[test]
    fn the_caret_stands_under_the_wrong_word() {
        let failure = Failure::new(Message::verbatim("no such word"))
            .fix(Message::verbatim("try x"))
            .at(13..15)
            .in_source("hop\nsay ёж zz\nhop", Some(&Place { file: "a.ludo".into(), line: 2 }));
        let expected = "error: a.ludo:3: no such word\n       say ёж zz\n              ^^\n help: try x\n";
        assert_eq!(failure.text(Screen::PAPER, Locale::default()).paint(Colour::Off), expected);
    }
}

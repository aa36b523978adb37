//! What a successful command gives back, and its two forms: text and JSON.

use std::time::Duration;

use rustc_hash::FxHashMap;
use serde_json::{Map, Value, json};

use super::drawing::Picture;
use super::{Lang, Locale, Message, Page, Screen, Text, msg};

/// A command's typed result. Only the form that is needed is made.
pub trait Outcome: Send + Sync {
    /// An object with the command's own fields. `locale` is for fields that hold a sentence.
    fn json(&self, locale: Locale) -> Value;

    fn text(&self, page: &mut Page);

    /// The text in the original exercise's own words, where it has any.
    fn original(&self, page: &mut Page) {
        self.text(page);
    }

    /// Pictures that a terminal shows before the text. Each replaces the one before it.
    fn animation(&self, _screen: Screen, _locale: Locale) -> Vec<Frame> {
        Vec::new()
    }

    /// A chart that the web page shows beside the text.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    fn chart(&self, _locale: Locale) -> Option<Picture> {
        None
    }

    /// Whether this reports a student's program that did not pass, which sets the exit status.
    fn has_failed_program(&self) -> bool {
        false
    }

    /// The size of the language's values in it, for a host that keeps every reply.
    fn held_bytes(&self) -> usize {
        0
    }
}

/// A piece of text, and how long to wait after showing it.
pub struct Frame {
    pub text: Text,
    pub wait: Duration,
}

/// An outcome that is one message. No original exercise has words for it, so under `lang original`
/// it is not on standard output.
pub struct Notice {
    message: Message,
    json: Value,
    is_information: bool,
}

impl Notice {
    /// A confirmation. `lang original` leaves it out.
    pub fn done(message: Message, json: Value) -> Self {
        Self { message, json, is_information: false }
    }

    /// Information that the user needs. `lang original` moves it to standard error.
    pub fn information(message: Message, json: Value) -> Self {
        Self { is_information: true, ..Self::done(message, json) }
    }
}

impl Outcome for Notice {
    fn json(&self, _: Locale) -> Value {
        self.json.clone()
    }

    fn text(&self, page: &mut Page) {
        if self.message != Message::default() {
            page.say(self.message.clone());
        }
    }

    fn original(&self, page: &mut Page) {
        if self.is_information {
            page.aside(|aside| self.text(aside));
        }
    }
}

/// The warnings of a command, and what it found out about the files that it read.
#[derive(Debug, Default)]
pub struct Notes {
    warnings: Vec<Message>,
    /// How often each message was given as a warning, by its id.
    counts: FxHashMap<&'static str, usize>,
    findings: Vec<Finding>,
}

#[derive(Debug)]
struct Finding {
    field: &'static str,
    value: Value,
    sentence: Message,
}

impl Notes {
    const MAX_OF_A_KIND: usize = 8;

    /// Of many warnings with the same id, the first few are kept and the others are counted.
    pub fn warn(&mut self, warning: Message) {
        if self.count(&warning) <= Self::MAX_OF_A_KIND {
            self.warnings.push(warning);
        }
    }

    /// As `warn`, for a warning about a line of a file. `place` is `file:line`.
    pub fn warn_at(&mut self, place: impl std::fmt::Display, warning: Message) {
        if self.count(&warning) <= Self::MAX_OF_A_KIND {
            self.warnings.push(Message::Joined(vec![Message::verbatim(place), warning], ": "));
        }
    }

    /// Counts one more warning with this message's id, and gives the new count.
    fn count(&mut self, warning: &Message) -> usize {
        let Some(id) = warning.id() else { return 1 };
        let count = self.counts.entry(id).or_default();
        *count += 1;
        *count
    }

    /// Says how a file was read: as a JSON field, and as a sentence before the reply.
    pub fn found(&mut self, field: &'static str, value: impl Into<Value>, sentence: Message) {
        self.findings.retain(|finding| finding.field != field);
        self.findings.push(Finding { field, value: value.into(), sentence });
    }

    fn all_warnings(&self) -> impl Iterator<Item = Message> {
        let left_out: usize =
            self.counts.values().map(|count| count.saturating_sub(Self::MAX_OF_A_KIND)).sum();
        let summary = (left_out > 0).then(|| msg!("common-more-warnings", count = left_out));
        self.warnings.iter().cloned().chain(summary)
    }

    pub fn warnings(&self, locale: Locale) -> Vec<String> {
        self.all_warnings().map(|warning| locale.plain(&warning)).collect()
    }
}

pub struct Reply {
    pub outcome: Box<dyn Outcome>,
    pub notes: Notes,
    pub lang: Lang,
    /// See [`Page::prompted`].
    pub prompted: bool,
    /// The kind of file that `load` found.
    pub kind: Option<&'static str>,
}

impl Reply {
    pub fn json(&self) -> Value {
        Value::Object(self.fields())
    }

    pub fn fields(&self) -> Map<String, Value> {
        let mut object = Map::from_iter([("ok".to_owned(), json!(true))]);
        object.extend(self.kind.map(|kind| ("kind".to_owned(), json!(kind))));
        if let Value::Object(fields) = self.outcome.json(self.lang.locale) {
            object.extend(fields);
        }
        object.extend(self.notes.findings.iter().map(|found| (found.field.to_owned(), found.value.clone())));
        let warnings = self.notes.warnings(self.lang.locale);
        if !warnings.is_empty() {
            object.insert("warnings".to_owned(), json!(warnings));
        }
        object
    }

    pub fn page(&self, screen: Screen) -> Page {
        let mut page = Page { prompted: self.prompted, ..Page::new(screen, self.lang.locale) };
        if self.lang.is_original() {
            page.aside(|aside| self.findings(aside));
            self.outcome.original(&mut page);
        } else {
            self.findings(&mut page);
            self.outcome.text(&mut page);
        }
        for warning in self.notes.all_warnings() {
            page.aside(|aside| aside.hanging(aside.text(msg!("common-warning-label")).then(" "), warning));
        }
        page
    }

    fn findings(&self, page: &mut Page) {
        if !self.notes.findings.is_empty() {
            page.quiet(Message::sentences(self.notes.findings.iter().map(|found| found.sentence.clone())));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::quoted;

    #[test]
    fn many_warnings_of_a_kind_are_counted() {
        let mut notes = Notes::default();
        (1..=20).for_each(|line| notes.warn_at(line, quoted("odd")));
        let expected = ["8: \"odd\"", "12 more warnings like these are not shown"];
        assert_eq!(notes.warnings(Locale::default())[7..], expected);
    }
}

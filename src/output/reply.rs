//! What a successful command gives back, and its two renderings: text and JSON.

use std::time::Duration;

use serde_json::{Map, Value, json};

use super::{Lang, Page, Screen, Style, Text};

/// A command's typed result. Only the rendering that somebody asks for is ever made.
pub trait Outcome: Send + Sync {
    /// An object with the command's own fields.
    fn json(&self) -> Value;

    fn english(&self, page: &mut Page);

    /// The sheet's own wording, where it has any.
    fn original(&self, page: &mut Page) {
        self.english(page);
    }

    /// Pictures that a terminal shows, each over the last, before the text.
    fn animation(&self, _screen: Screen) -> Vec<Frame> {
        Vec::new()
    }
}

/// A piece of text, and how long to wait after showing it.
pub struct Frame {
    pub text: Text,
    pub wait: Duration,
}

/// An outcome that is one sentence. No sheet has words for it, so under `original` it is not
/// on standard output.
pub struct Message {
    sentence: String,
    json: Value,
    kept_as_aside: bool,
}

impl Message {
    /// A confirmation, which `original` drops.
    pub fn done(sentence: impl Into<String>, json: Value) -> Self {
        Self { sentence: sentence.into(), json, kept_as_aside: false }
    }

    /// News, which `original` moves to standard error.
    pub fn news(sentence: impl Into<String>, json: Value) -> Self {
        Self { kept_as_aside: true, ..Self::done(sentence, json) }
    }
}

impl Outcome for Message {
    fn json(&self) -> Value {
        self.json.clone()
    }

    fn english(&self, page: &mut Page) {
        if !self.sentence.is_empty() {
            page.say(self.sentence.as_str());
        }
    }

    fn original(&self, page: &mut Page) {
        if self.kept_as_aside {
            page.aside(|margin| self.english(margin));
        }
    }
}

/// What a command noticed on its way.
#[derive(Debug, Default)]
pub struct Notes {
    warnings: Vec<String>,
    /// For each kind of slip in a file, how often it was met.
    slips: Vec<(&'static str, usize)>,
    /// How a file was read, where that is not the plain way: `("encoding", "windows-1251")`.
    findings: Vec<(&'static str, String)>,
}

impl Notes {
    const SLIPS_NAMED: usize = 8;

    pub fn warn(&mut self, warning: impl Into<String>) {
        self.warnings.push(warning.into());
    }

    /// A warning that a file may earn many times. After the first few, `kind` sums up the rest.
    pub fn slip(&mut self, kind: &'static str, warning: impl FnOnce() -> String) {
        let index = self.slips.iter().position(|(known, _)| *known == kind).unwrap_or_else(|| {
            self.slips.push((kind, 0));
            self.slips.len() - 1
        });
        self.slips[index].1 += 1;
        if self.slips[index].1 <= Self::SLIPS_NAMED {
            self.warn(warning());
        }
    }

    pub fn found(&mut self, what: &'static str, value: impl Into<String>) {
        self.findings.retain(|(known, _)| *known != what);
        self.findings.push((what, value.into()));
    }

    pub fn warnings(&self) -> Vec<String> {
        let many = self.slips.iter().filter(|(_, times)| *times > Self::SLIPS_NAMED);
        let sums = many
            .map(|(kind, times)| format!("{times} {kind} in all; the first {} are named", Self::SLIPS_NAMED));
        self.warnings.iter().cloned().chain(sums).collect()
    }
}

pub struct Reply {
    pub outcome: Box<dyn Outcome>,
    pub notes: Notes,
    pub lang: Lang,
    /// See [`Page::prompted`].
    pub prompted: bool,
    /// What `load` took the file for.
    pub kind: Option<&'static str>,
}

impl Reply {
    pub fn json(&self) -> Value {
        let mut object = Map::from_iter([("ok".to_owned(), json!(true))]);
        object.extend(self.kind.map(|kind| ("kind".to_owned(), json!(kind))));
        if let Value::Object(fields) = self.outcome.json() {
            object.extend(fields);
        }
        object.extend(self.notes.findings.iter().map(|(what, value)| ((*what).to_owned(), json!(value))));
        let warnings = self.notes.warnings();
        if !warnings.is_empty() {
            object.insert("warnings".to_owned(), json!(warnings));
        }
        Value::Object(object)
    }

    pub fn page(&self, screen: Screen) -> Page {
        let mut page = Page { prompted: self.prompted, ..Page::new(screen) };
        match self.lang {
            Lang::English => {
                self.findings(&mut page);
                self.outcome.english(&mut page);
            }
            Lang::Original => {
                page.aside(|margin| self.findings(margin));
                self.outcome.original(&mut page);
            }
        }
        for warning in self.notes.warnings() {
            page.aside(|margin| margin.hanging(Text::of(Style::Warning, "warning: "), warning));
        }
        page
    }

    fn findings(&self, page: &mut Page) {
        let findings: Vec<String> =
            self.notes.findings.iter().map(|(what, value)| format!("{what}: {value}")).collect();
        if !findings.is_empty() {
            page.quiet(format!("Read with {}.", findings.join(", ")));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_slips_of_a_kind_are_summed_up() {
        let mut notes = Notes::default();
        (1..=20).for_each(|line| notes.slip("odd lines", || format!("line {line} is odd")));
        let warnings = notes.warnings();
        assert_eq!(warnings[7..], ["line 8 is odd", "20 odd lines in all; the first 8 are named"]);
    }
}

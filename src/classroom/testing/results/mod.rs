//! What `test` found: as JSON, on the screen, in a report and on feedback pages.

pub mod feedback;
pub mod report;
mod view;

use std::collections::HashSet;

use serde_json::{Map, Value, json};

use crate::games::marking::{Check, Fault, Findings, Slip, Verdict};
use crate::output::{Locale, Message, Outcome, Page, msg};

/// The result for one submission.
pub struct Tested {
    pub name: String,
    /// The file that was taken for the program's main file.
    pub main_file: Option<String>,
    pub findings: Findings,
}

impl Tested {
    pub fn fault(&self) -> Option<&Fault> {
        self.findings.fault()
    }

    pub fn verdict(&self) -> Verdict {
        self.fault().map_or(Verdict::Pass, |fault| fault.verdict)
    }

    /// A sentence with the verdict and the number of checks that passed.
    pub fn summary(&self) -> Message {
        let (passed, count) = (self.findings.passed(), self.findings.checks.len());
        match self.verdict() {
            Verdict::Pass => msg!("test-summary-pass", count = count),
            Verdict::Fail | Verdict::Unreadable => msg!("test-summary-fail", passed = passed, count = count),
            Verdict::Broken => msg!("test-summary-broken"),
        }
    }

    /// Each check, with its fault if that is the first one of a slip other than the main slip.
    fn checks_with_new_faults(&self) -> impl Iterator<Item = (&Check, Option<&Fault>)> {
        let mut explained: HashSet<&str> = self.fault().map(|fault| fault.slip.id).into_iter().collect();
        let checks = self.findings.checks.iter();
        checks.map(move |check| (check, check.fault().filter(|fault| explained.insert(fault.slip.id))))
    }

    fn json(&self, titles: &[Message], locale: Locale) -> Value {
        let check = |(title, check): (&Message, &Check)| {
            let mut object = Map::from_iter([
                ("name".into(), json!(locale.plain(title))),
                ("result".into(), json!(check_id(check))),
            ]);
            object.extend(check.fault().into_iter().flat_map(|fault| fault_fields(fault, locale)));
            Value::Object(object)
        };
        let fields = [
            ("name", json!(self.name)),
            ("verdict", json!(self.verdict().id())),
            ("passed", json!(self.findings.passed())),
            ("of", json!(self.findings.checks.len())),
            ("program", json!(self.main_file)),
        ];
        let mut object: Map<String, Value> = present(fields).collect();
        object.extend(self.fault().into_iter().flat_map(|fault| fault_fields(fault, locale)));
        object.insert("checks".into(), titles.iter().zip(&self.findings.checks).map(check).collect());
        Value::Object(object)
    }
}

fn fault_fields(fault: &Fault, locale: Locale) -> impl Iterator<Item = (String, Value)> + use<> {
    let input = fault.input.iter().map(|file| (file.kind.file_name(), json!(file.text)));
    present([
        ("why", json!(locale.plain(&fault.why))),
        ("slip", json!(fault.slip.id)),
        ("line", json!(fault.line)),
        ("excerpt", json!(fault.excerpt)),
        ("input", if fault.input.is_empty() { Value::Null } else { input.collect() }),
    ])
}

fn present(fields: [(&'static str, Value); 5]) -> impl Iterator<Item = (String, Value)> {
    fields.into_iter().filter(|(_, value)| !value.is_null()).map(|(name, value)| (name.to_owned(), value))
}

fn check_id(check: &Check) -> &'static str {
    match check {
        Check::Passed => "pass",
        Check::Failed(_) => "fail",
        Check::Skipped => "skipped",
    }
}

/// The mark before a check in a tick list.
fn tick(check: &Check) -> char {
    match check {
        Check::Passed => '✓',
        Check::Failed(_) => '✗',
        Check::Skipped => '-',
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// A tick list for each program.
    TickLists,
    /// One row for each student, and the commonest slips.
    Table,
}

pub struct Results {
    /// The title of the game.
    pub game: Message,
    /// The title of each check.
    pub checks: Vec<Message>,
    pub tested: Vec<Tested>,
    pub layout: Layout,
    /// The report and the folder of feedback pages, as the user named them, if they were written.
    pub report: Option<String>,
    pub feedback: Option<String>,
}

impl Results {
    /// Each slip that decided a verdict, with the number of such programs. The commonest is first.
    fn slips(&self) -> Vec<(&Slip, usize)> {
        let mut slips: Vec<(&Slip, usize)> = Vec::new();
        for fault in self.tested.iter().filter_map(Tested::fault) {
            match slips.iter_mut().find(|(slip, _)| slip.id == fault.slip.id) {
                Some((_, count)) => *count += 1,
                None => slips.push((&fault.slip, 1)),
            }
        }
        slips.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        slips
    }
}

impl Outcome for Results {
    fn json(&self, locale: Locale) -> Value {
        json!({
            "results": self.tested.iter().map(|tested| tested.json(&self.checks, locale)).collect::<Value>(),
            "slips": self.slips().iter().map(|(slip, count)| json!({ "slip": slip.id, "count": count })).collect::<Value>(),
        })
    }

    fn text(&self, page: &mut Page) {
        view::show(self, page);
    }

    fn has_failed_program(&self) -> bool {
        self.tested.iter().any(|tested| tested.verdict() != Verdict::Pass)
    }
}

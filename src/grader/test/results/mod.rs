//! What `test` found: as JSON, on the screen, in a report and on feedback pages.

pub mod feedback;
mod view;

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::grader::engine::{Check, Fault, Findings, Slip, Verdict};
use crate::grader::report::{Row, without_nulls};
use crate::output::{Locale, Message, Outcome, Page, msg};

/// The result for one submission.
pub struct Tested {
    pub name: String,
    /// The number that Moodle or Canvas gives the student.
    pub id: Option<String>,
    /// The file that was taken for the program's main file.
    pub main_file: Option<String>,
    pub findings: Findings,
}

impl Tested {
    pub fn fault(&self) -> Option<&Fault> {
        self.findings.fault()
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.fault())
    }

    /// The share of the checks that passed, from 0 to 100. There is none if `test` cannot tell.
    pub fn score(&self) -> Option<usize> {
        let is_undecided = self.fault().is_some_and(|fault| fault.is_undecided);
        (self.findings.passed() * 100).checked_div(self.findings.checks.len()).filter(|_| !is_undecided)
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

    /// Each check, with its fault if neither the main fault nor an earlier check has the same slip.
    fn checks_with_new_faults(&self) -> impl Iterator<Item = (&Check, Option<&Fault>)> {
        let mut explained: HashSet<&str> = self.fault().map(|fault| fault.slip.id()).into_iter().collect();
        let checks = self.findings.checks.iter();
        checks.map(move |check| (check, check.fault().filter(|fault| explained.insert(fault.slip.id()))))
    }

    fn json(&self, titles: &[Message], locale: Locale) -> Value {
        let check = |(title, check): (&Message, &Check)| {
            let fields = [("name", json!(locale.plain(title))), ("result", json!(check_id(check)))];
            without_nulls(fields.into_iter().chain(fault_fields(check.fault(), locale)))
        };
        let mut fields = vec![
            ("name", json!(self.name)),
            ("id", json!(self.id)),
            ("verdict", json!(self.verdict().id())),
            ("passed", json!(self.findings.passed())),
            ("of", json!(self.findings.checks.len())),
            ("program", json!(self.main_file)),
        ];
        fields.extend(fault_fields(self.fault(), locale));
        fields.push(("checks", titles.iter().zip(&self.findings.checks).map(check).collect()));
        without_nulls(fields)
    }

    pub fn report_row(&self, titles: &[Message], locale: Locale) -> Row<'_> {
        let (passed, count) = (self.findings.passed(), self.findings.checks.len());
        let mut row = Row::new(self.fault(), locale)
            .field("name", self.name.as_str())
            .verdict()
            .field("score", (passed * 100).checked_div(count))
            .field("passed", passed)
            .field("of", count);
        for (title, check) in titles.iter().zip(&self.findings.checks) {
            let points = match check {
                Check::Passed => Some(1),
                Check::Failed(_) => Some(0),
                Check::Skipped => None,
            };
            row = row.cell(title.clone(), points);
        }
        row.slip().why()
    }
}

fn fault_fields(fault: Option<&Fault>, locale: Locale) -> Vec<(&'static str, Value)> {
    let Some(fault) = fault else { return Vec::new() };
    let input = fault.input.iter().map(|file| (file.kind.file_name, json!(file.text)));
    vec![
        ("why", json!(locale.plain(&fault.why))),
        ("slip", json!(fault.slip.id())),
        ("line", json!(fault.line)),
        ("excerpt", json!(fault.excerpt)),
        ("input", if fault.input.is_empty() { Value::Null } else { input.collect() }),
    ]
}

fn check_id(check: &Check) -> &'static str {
    match check {
        Check::Passed => "pass",
        Check::Failed(_) => "fail",
        Check::Skipped => "skipped",
    }
}

/// The mark before a check in a checklist.
fn tick(check: &Check) -> char {
    match check {
        Check::Passed => '✓',
        Check::Failed(_) => '✗',
        Check::Skipped => '-',
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// A checklist for each program.
    Checklists,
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
            match slips.iter_mut().find(|(slip, _)| slip.id() == fault.slip.id()) {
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
        let results = self.tested.iter().map(|tested| tested.json(&self.checks, locale));
        let slips =
            self.slips().into_iter().map(|(slip, count)| json!({ "slip": slip.id(), "count": count }));
        json!({ "results": results.collect::<Value>(), "slips": slips.collect::<Value>() })
    }

    fn text(&self, page: &mut Page) {
        view::show(self, page);
    }

    fn has_failed_program(&self) -> bool {
        self.tested.iter().any(|tested| tested.verdict() != Verdict::Pass)
    }
}

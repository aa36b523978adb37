//! What `test` found: as JSON, on the screen, in a report and on feedback pages.

pub mod feedback;
mod view;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;
use serde_json::{Value, json};

use crate::grader::engine::{Check, Fault, Findings, Slip, Verdict};
use crate::grader::report::{Row, without_nulls};
use crate::output::{Locale, Message, Outcome, Page, msg};

pub struct Results {
    /// The title of the game.
    pub game: Message,
    /// The seed of the cases and of the programs' random numbers.
    pub seed: u64,
    /// The title of each check.
    pub checks: Vec<Message>,
    pub tested: Vec<Tested>,
    pub layout: Layout,
    /// The report and the folder of feedback pages, as the user named them, if they were written.
    pub report: Option<String>,
    pub feedback: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// A checklist for each program.
    Checklists,
    /// One row for each student, and the commonest slips.
    Table,
}

/// The result for one submission.
pub struct Tested {
    pub name: String,
    /// The number that Moodle or Canvas gives the student.
    pub id: Option<String>,
    /// The file that was taken for the program's main file.
    pub main_file: Option<String>,
    /// The source files as they were run, the main file first.
    pub sources: Vec<SourceFile>,
    pub findings: Findings,
}

pub struct SourceFile {
    pub name: String,
    pub text: String,
}

/// How a check is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CheckState {
    Passed,
    Failed,
    /// It failed with the same slip as an earlier check.
    FailedAgain,
    /// `test` cannot tell whether it passed.
    Undecided,
    Skipped,
}

impl CheckState {
    /// The `result` in JSON.
    fn id(self) -> &'static str {
        match self {
            Self::Passed => "pass",
            Self::Failed | Self::FailedAgain => "fail",
            Self::Undecided | Self::Skipped => "skipped",
        }
    }

    /// The sign before the check in a checklist.
    fn tick(self) -> char {
        match self {
            Self::Passed => '✓',
            Self::Failed | Self::FailedAgain => '✗',
            Self::Undecided => '?',
            Self::Skipped => '-',
        }
    }

    /// The words after the check's title.
    fn note(self) -> Option<Message> {
        match self {
            Self::FailedAgain => Some(msg!("test-result-same-slip")),
            Self::Skipped => Some(msg!("test-result-skipped")),
            Self::Passed | Self::Failed | Self::Undecided => None,
        }
    }

    /// The cell in a report.
    fn points(self) -> Option<usize> {
        match self {
            Self::Passed => Some(1),
            Self::Failed | Self::FailedAgain => Some(0),
            Self::Undecided | Self::Skipped => None,
        }
    }
}

impl Tested {
    pub fn fault(&self) -> Option<&Fault> {
        self.findings.fault()
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.fault())
    }

    /// A sentence with the number of checks that passed.
    pub fn summary(&self) -> Message {
        let (passed, count) = (self.findings.passed(), self.findings.checks.len());
        match self.verdict() {
            _ if self.findings.score().is_none() => msg!("test-result-no-score"),
            Verdict::Pass => msg!("test-summary-pass", count = count),
            Verdict::Fail | Verdict::Unreadable => msg!("test-summary-fail", passed = passed, count = count),
            Verdict::Broken => msg!("test-summary-broken"),
        }
    }

    /// The explanations of all the different faults.
    pub fn reasons(&self) -> Message {
        Message::sentences(self.findings.different_faults().into_iter().map(|fault| fault.why.clone()))
    }

    /// The state of each check.
    fn states(&self) -> impl Iterator<Item = CheckState> {
        let checks = &self.findings.checks;
        checks.iter().enumerate().map(|(index, check)| match check {
            Check::Passed => CheckState::Passed,
            Check::Skipped => CheckState::Skipped,
            Check::Failed(fault) if fault.is_undecided => CheckState::Undecided,
            Check::Failed(fault) => {
                let mut earlier = checks[..index].iter().filter_map(Check::fault);
                if earlier.any(|other| other.has_same_cause(fault)) {
                    CheckState::FailedAgain
                } else {
                    CheckState::Failed
                }
            }
        })
    }

    /// Whether any check was made.
    fn was_run(&self) -> bool {
        self.states().any(|state| state != CheckState::Skipped)
    }

    fn json(&self, titles: &[Message], locale: Locale) -> Value {
        let check = |((title, check), state): ((&Message, &Check), CheckState)| {
            let fields = [
                ("name", json!(locale.plain(title))),
                ("result", json!(state.id())),
                ("same_slip", json!((state == CheckState::FailedAgain).then_some(true))),
            ];
            without_nulls(fields.into_iter().chain(fault_fields(check.fault(), locale)))
        };
        let remarks: Vec<String> = self.findings.remarks.iter().map(|remark| locale.plain(remark)).collect();
        let mut fields = vec![
            ("name", json!(self.name)),
            ("id", json!(self.id)),
            ("verdict", json!(self.verdict().id())),
            ("passed", json!(self.findings.passed())),
            ("of", json!(self.findings.checks.len())),
            ("program", json!(self.main_file)),
            ("remarks", json!((!remarks.is_empty()).then_some(remarks))),
        ];
        fields.extend(fault_fields(self.fault(), locale));
        fields.push((
            "checks",
            titles.iter().zip(&self.findings.checks).zip(self.states()).map(check).collect(),
        ));
        let mut object = without_nulls(fields);
        object["score"] = json!(self.findings.score());
        object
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

/// Marks the end of a line in a file that is shown, since a program may fail because of a line break.
const LINE_BREAK: &str = "↵";

/// The lines of a file, each with [`LINE_BREAK`] if it has one, and else with an empty text.
fn lines_with_breaks(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split_inclusive('\n')
        .map(|line| line.strip_suffix('\n').map_or((line, ""), |line| (line, LINE_BREAK)))
}

impl Results {
    pub fn seed_sentence(&self) -> Message {
        msg!("test-result-seed", seed = self.seed.to_string())
    }

    pub fn report_rows(&self, locale: Locale) -> Vec<Row<'_>> {
        self.tested.iter().map(|tested| self.report_row(tested, locale)).collect()
    }

    fn report_row<'a>(&self, tested: &'a Tested, locale: Locale) -> Row<'a> {
        let Findings { checks, remarks, .. } = &tested.findings;
        let score = tested.findings.score();
        let mut row = Row::new(tested.fault(), locale)
            .field("name", tested.name.as_str())
            .verdict()
            .field("score", score)
            .field("passed", score.map(|_| tested.findings.passed()))
            .field("of", checks.len());
        for (title, state) in self.checks.iter().zip(tested.states()) {
            row = row.cell(title.clone(), state.points());
        }
        row.slip()
            .field("why", locale.plain(&tested.reasons()))
            .field("remarks", locale.plain(&Message::sentences(remarks.clone())))
            .field("id", tested.id.as_deref())
            // A spreadsheet would round a large number.
            .field("seed", self.seed.to_string())
    }

    /// Each slip, with the number of programs that have it. The commonest is first.
    fn slips(&self) -> Vec<(Slip, usize)> {
        let mut counts: IndexMap<Slip, usize, FxBuildHasher> = IndexMap::default();
        for tested in &self.tested {
            let faults = tested.findings.different_faults();
            let slips: IndexSet<Slip, FxBuildHasher> = faults.iter().map(|fault| fault.slip).collect();
            slips.into_iter().for_each(|slip| *counts.entry(slip).or_default() += 1);
        }
        counts.sorted_by(|_, one, _, other| other.cmp(one)).collect()
    }
}

impl Outcome for Results {
    fn json(&self, locale: Locale) -> Value {
        let results = self.tested.iter().map(|tested| tested.json(&self.checks, locale));
        let slips =
            self.slips().into_iter().map(|(slip, count)| json!({ "slip": slip.id(), "count": count }));
        json!({ "seed": self.seed, "results": results.collect::<Value>(), "slips": slips.collect::<Value>() })
    }

    fn text(&self, page: &mut Page) {
        view::show(self, page);
    }

    fn has_failed_program(&self) -> bool {
        self.tested.iter().any(|tested| tested.verdict() != Verdict::Pass)
    }
}

//! How an exercise tests a student's program.

use super::{Fault, Program};
use crate::games::budget::Interrupted;
use crate::output::Message;

/// Several threads share one tester, and each of them tests a different program.
pub trait Tester: Sync {
    /// The title of each check, such as "Stops at the north wall". They are the lines of the
    /// checklist and the columns of the report.
    fn checks(&self) -> Vec<Message>;

    fn test(&self, program: &mut dyn Program) -> Result<Findings, Interrupted>;
}

/// What a tester found out about one program.
#[derive(Clone, Debug)]
pub struct Findings {
    /// One result for each of [`Tester::checks`], in the same order.
    pub checks: Vec<Check>,
    /// The fault to report first, if that is not simply the fault of the first failed check:
    /// for example "the program is right by the rule set `bwinf`", or a fault on a shrunk case.
    pub main_fault: Option<Fault>,
    /// Whole sentences about how the program was tested, such as which of its lists was used.
    pub remarks: Vec<Message>,
}

#[derive(Clone, Debug)]
pub enum Check {
    Passed,
    Failed(Fault),
    /// An earlier fault, such as a timeout, kept the check from being made. It earns no point.
    Skipped,
}

impl Findings {
    pub fn new(checks: Vec<Check>) -> Self {
        Self { checks, main_fault: None, remarks: Vec::new() }
    }

    /// The fault that decides the verdict. A program without one passes.
    pub fn fault(&self) -> Option<&Fault> {
        self.faults().min_by_key(|fault| !fault.is_undecided)
    }

    /// One fault for each cause, the deciding one first. Of several, the one with the smallest input is taken.
    pub fn different_faults(&self) -> Vec<&Fault> {
        let size = |fault: &Fault| fault.input.iter().map(|file| file.text.len()).sum::<usize>();
        let mut different: Vec<&Fault> = self.fault().into_iter().collect();
        for fault in self.faults() {
            match different.iter().position(|known| known.has_same_cause(fault)) {
                None => different.push(fault),
                Some(index @ 1..) if size(fault) < size(different[index]) => different[index] = fault,
                Some(_) => {}
            }
        }
        different
    }

    fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.main_fault.iter().chain(self.checks.iter().filter_map(Check::fault))
    }

    /// The percentage of checks that passed, rounded down. `None` if `test` cannot tell whether the program is right.
    pub fn score(&self) -> Option<usize> {
        let is_decided = self.faults().all(|fault| !fault.is_undecided);
        (self.passed() * 100).checked_div(self.checks.len()).filter(|_| is_decided)
    }

    pub fn passed(&self) -> usize {
        self.checks.iter().filter(|check| matches!(check, Check::Passed)).count()
    }
}

impl Check {
    pub fn fault(&self) -> Option<&Fault> {
        match self {
            Self::Failed(fault) => Some(fault),
            Self::Passed | Self::Skipped => None,
        }
    }
}

impl From<Result<(), Fault>> for Check {
    fn from(result: Result<(), Fault>) -> Self {
        result.map_or_else(Self::Failed, |()| Self::Passed)
    }
}

//! Collecting the results of many games with one program.

use super::Conversation;
use crate::grader::engine::{Check, Fault, Findings};

/// The result so far of each check of a game. `Name` is the game's list of checks.
pub struct Scorecard<Name> {
    results: Vec<(Name, Check)>,
    first_fault: Option<Fault>,
}

impl<Name: Copy + PartialEq> Scorecard<Name> {
    pub fn new(names: impl IntoIterator<Item = Name>) -> Self {
        Self { results: names.into_iter().map(|name| (name, Check::Skipped)).collect(), first_fault: None }
    }

    /// A check that has failed before stays failed.
    pub fn pass(&mut self, name: Name) {
        self.record(name, Check::Passed);
    }

    /// A check keeps its first fault.
    pub fn fail(&mut self, name: Name, fault: Fault) {
        self.first_fault.get_or_insert_with(|| fault.clone());
        self.record(name, Check::Failed(fault));
    }

    /// A fault of the wording decides the verdict only if there is no other fault.
    pub fn record_wording(&mut self, name: Name, result: Result<(), Fault>, conversation: &Conversation) {
        self.record(name, result.map_err(|fault| conversation.illustrate(fault)).into());
    }

    pub fn has_failed(&self, name: Name) -> bool {
        self.results.iter().any(|(other, check)| *other == name && check.fault().is_some())
    }

    pub fn findings(self) -> Findings {
        let checks = self.results.into_iter().map(|(_, check)| check).collect();
        Findings { checks, main_fault: self.first_fault, remarks: Vec::new() }
    }

    fn record(&mut self, name: Name, result: Check) {
        let open = self.results.iter_mut().find(|(other, check)| *other == name && check.fault().is_none());
        if let Some((_, check)) = open {
            *check = result;
        }
    }
}

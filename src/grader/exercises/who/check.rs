//! Checking one output, and finding the mistake that explains a program's outputs.

use strum::VariantArray;

use super::case::TableCase;
use super::list_faults::Comparison;
use super::lists::{ListFinder, Mismatch, Playthrough};
use super::mistakes::Mistake;
use super::reading::Reading;
use super::solution::{Solution, Vocabulary};
use super::verdict::ClosingLines;
use crate::grader::engine::Fault;
use crate::input::Document;

/// An output that has been read with the words of its table.
pub struct StudentOutput<'a> {
    pub document: &'a Document,
    vocabulary: &'a Vocabulary,
    reading: Reading,
}

/// A case, and what a program printed for it.
pub type Attempt<'a> = (&'a TableCase, &'a StudentOutput<'a>);

impl<'a> StudentOutput<'a> {
    pub fn new(document: &'a Document, vocabulary: &'a Vocabulary) -> Self {
        Self { document, vocabulary, reading: Reading::new(document, vocabulary) }
    }

    /// Checks the roster, the list after each question, and the verdict.
    pub fn check(&self, solution: &Solution, closings: &ClosingLines) -> Result<(), Fault> {
        let comparison = self.comparison(solution);
        let games = self.playthroughs(solution);
        comparison.check_verdicts(&games.map_err(|mismatch| comparison.fault(mismatch))?, closings)
    }

    fn playthroughs(&self, solution: &Solution) -> Result<Vec<Playthrough>, Mismatch> {
        ListFinder { solution, reading: &self.reading }.playthroughs()
    }

    fn comparison<'b>(&'b self, solution: &'b Solution) -> Comparison<'b> {
        Comparison { vocabulary: self.vocabulary, solution, reading: &self.reading, output: self.document }
    }
}

/// The closing lines of those outputs whose lists are the ones that `solve` gives for their cases.
pub fn closing_lines(attempts: &[Attempt], solve: impl Fn(&TableCase) -> Solution) -> ClosingLines {
    let mut closings = ClosingLines::default();
    for (case, output) in attempts {
        let solution = solve(case);
        if let Some(game) = output.playthroughs(&solution).unwrap_or_default().first() {
            closings.learn(&output.comparison(&solution), game);
        }
    }
    closings
}

/// The first mistake that predicts all these outputs of a program, of which at least one is wrong.
pub fn diagnose(attempts: &[Attempt]) -> Option<Mistake> {
    let changes_a_case =
        |mistake: &Mistake| attempts.iter().any(|(case, _)| mistake.predict(case) != case.solution());
    let predicts_all = |mistake: &Mistake| {
        let closings = closing_lines(attempts, |case| mistake.predict(case));
        attempts.iter().all(|(case, output)| output.check(&mistake.predict(case), &closings).is_ok())
    };
    let are_lists_right = attempts.iter().all(|(case, output)| output.playthroughs(&case.solution()).is_ok());
    let is_possible = |mistake: &Mistake| !are_lists_right || mistake.is_about_verdict();
    Mistake::VARIANTS.iter().copied().filter(is_possible).filter(changes_a_case).find(predicts_all)
}

/// Adds the mistake's id and advice to a fault.
pub fn with_mistake(fault: Fault, mistake: Option<Mistake>) -> Fault {
    match mistake {
        Some(mistake) => fault.caused_by(mistake),
        None => fault,
    }
}

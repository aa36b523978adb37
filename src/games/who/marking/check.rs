//! Checking one output, and finding the mistake that explains a program's outputs.

use strum::VariantArray;

use super::game::TableCase;
use super::list_faults::Comparison;
use super::lists::{Follower, Mismatch, Playthrough};
use super::mistakes::Mistake;
use super::reading::Reading;
use super::solution::{Solution, Vocabulary};
use super::verdict::Closings;
use crate::games::marking::Fault;
use crate::input::Document;

/// An output that has been read with the words of its table.
pub struct Answer<'a> {
    pub output: &'a Document,
    vocabulary: &'a Vocabulary,
    reading: Reading,
}

impl<'a> Answer<'a> {
    pub fn new(output: &'a Document, vocabulary: &'a Vocabulary) -> Self {
        Self { output, vocabulary, reading: Reading::new(output, vocabulary) }
    }

    /// Checks the roster, the list after each question, and the verdict.
    pub fn check(&self, solution: &Solution, closings: &Closings) -> Result<(), Fault> {
        let comparison = self.comparison(solution);
        let games = self.playthroughs(solution);
        comparison.check_verdicts(&games.map_err(|mismatch| comparison.fault(mismatch))?, closings)
    }

    /// Adds the closing lines of this output to `closings`, if its lists are right.
    pub fn teach(&self, solution: &Solution, closings: &mut Closings) {
        let games = self.playthroughs(solution).unwrap_or_default();
        if let Some(game) = games.first() {
            closings.learn(&self.comparison(solution), game);
        }
    }

    fn playthroughs(&self, solution: &Solution) -> Result<Vec<Playthrough>, Mismatch> {
        Follower { solution, reading: &self.reading }.playthroughs()
    }

    fn comparison<'b>(&'b self, solution: &'b Solution) -> Comparison<'b> {
        Comparison { vocabulary: self.vocabulary, solution, reading: &self.reading, output: self.output }
    }
}

/// The first mistake that predicts all these answers of a program, of which at least one is wrong.
pub fn diagnose(answers: &[(&TableCase, &Answer)]) -> Option<Mistake> {
    let explains = |mistake: &Mistake| {
        let predictions: Vec<Solution> = answers.iter().map(|(game, _)| mistake.predict(game)).collect();
        let with_predictions = || answers.iter().zip(&predictions);
        let mut closings = Closings::default();
        with_predictions().for_each(|((_, answer), predicted)| answer.teach(predicted, &mut closings));
        with_predictions().any(|((game, _), predicted)| game.solution() != *predicted)
            && with_predictions().all(|((_, answer), predicted)| answer.check(predicted, &closings).is_ok())
    };
    let are_lists_right = answers.iter().all(|(game, answer)| answer.playthroughs(&game.solution()).is_ok());
    let is_possible = |mistake: &Mistake| !are_lists_right || mistake.is_about_verdict();
    Mistake::VARIANTS.iter().copied().filter(is_possible).find(explains)
}

/// Adds the mistake's id and advice to a fault.
pub fn with_mistake(fault: Fault, mistake: Option<Mistake>) -> Fault {
    mistake.map(Mistake::slip).into_iter().fold(fault, Fault::caused_by)
}

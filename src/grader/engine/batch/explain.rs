//! Finding the causes of a program's faults, and a small case that shows each cause.

use std::cmp::Reverse;

use super::shrink::{self, AttemptResult};
use super::{Answer, BatchExercise, Cause, Difference, Found, run};
use crate::games::budget::Interrupted;
use crate::grader::engine::{Fault, Program, Verdict};

/// The most runs of the program that shrinking may take for one fault, and for all faults together.
const MAX_RUNS_PER_FAULT: usize = 80;
const MAX_RUNS: usize = 160;

/// The one known mistake, or else the two, that predict all the answers and change one of the `wrong` cases.
pub fn diagnose<E: BatchExercise>(
    answers: &[Answer<E>],
    wrong: &[&E::Case],
    style: &E::Style,
) -> Vec<E::Mistake> {
    let known = E::mistakes();
    let singles = known.iter().map(|&mistake| vec![mistake]);
    let pairs = (0..known.len()).flat_map(|last| (0..last).map(move |first| [first, last]));
    let explains = |mistakes: &Vec<E::Mistake>| {
        wrong.iter().any(|case| E::difference(case, mistakes, &[]) != Difference::None)
            && E::predicts(mistakes, answers, style)
    };
    singles
        .chain(pairs.map(|pair| pair.map(|index| known[index]).to_vec()))
        .find(explains)
        .unwrap_or_default()
}

/// Further runs of a program that has faults.
pub struct Inquiry<'a, E: BatchExercise> {
    program: &'a mut dyn Program,
    style: &'a E::Style,
    strict: bool,
    runs_left: usize,
}

impl<'a, E: BatchExercise> Inquiry<'a, E> {
    pub(super) fn new(program: &'a mut dyn Program, style: &'a E::Style, strict: bool) -> Self {
        Self { program, style, strict, runs_left: MAX_RUNS }
    }

    /// Runs the program on the case.
    pub fn faults_on(&mut self, case: &E::Case) -> Result<Vec<Fault>, Interrupted> {
        Ok(match run::<E>(self.program, case, E::OPTIONS)? {
            Ok(answer) => answer.faults(self.style, self.strict),
            Err(fault) => vec![fault],
        })
    }

    /// Replaces the faults by ones that name their causes and have small cases. Returns the known
    /// mistakes that the program has.
    pub(super) fn explain_all(
        mut self,
        found: &mut [Found<E>],
        answers: &[Answer<E>],
    ) -> Result<Vec<E::Mistake>, Interrupted> {
        if answers.is_empty() {
            // No run came to its end, so the input does not matter, unless the program is still busy with it.
            for Found { fault, .. } in found.iter_mut().filter(|found| !found.fault.is_limit()) {
                *fault = fault.clone().with_input(Vec::new());
            }
            return Ok(Vec::new());
        }
        let examples = self.known_mistakes(found, answers)?;
        let mistakes: Vec<E::Mistake> = examples.iter().map(|(mistake, _)| *mistake).collect();
        let mut shown: Vec<Fault> = Vec::new();
        for Found { on, fault, cause } in found.iter_mut() {
            let possible = examples.iter().filter(|(mistake, _)| E::explain(fault, *mistake).is_some());
            let likeliest =
                possible.min_by_key(|(mistake, _)| Reverse(effect::<E>(&on.case, *mistake, &mistakes)));
            if let Some((mistake, example)) = likeliest {
                (*fault, *cause) = (example.clone(), Cause::Mistake(*mistake));
            } else if let Some(named) = E::investigate(&on.case, fault, &mut self)? {
                (*fault, *cause) = (named, Cause::Investigated);
            } else if !shown.iter().any(|earlier| earlier.has_same_cause(fault)) {
                *fault = self.shrink(&on.case, fault)?;
                shown.push(fault.clone());
            }
        }
        Ok(mistakes)
    }

    /// The known mistakes that explain the answers, each with a fault that shows it.
    fn known_mistakes(
        &mut self,
        found: &[Found<E>],
        answers: &[Answer<E>],
    ) -> Result<Vec<(E::Mistake, Fault)>, Interrupted> {
        let known = E::mistakes();
        let is_explainable = |fault| known.iter().any(|&mistake| E::explain(fault, mistake).is_some());
        let wrong = found.iter().filter(|found| is_explainable(&found.fault)).map(|found| &found.on.case);
        let mistakes = diagnose(answers, &wrong.collect::<Vec<_>>(), self.style);
        let mut examples = Vec::new();
        for &mistake in &mistakes {
            match self.example(mistake, &mistakes, found)? {
                Some(fault) => examples.push((mistake, fault)),
                None => return Ok(Vec::new()),
            }
        }
        Ok(examples)
    }

    /// The fault that shows one of the `mistakes` on a small case. `None` if the program is right on
    /// that case, so that the mistakes fitted its other answers only by chance.
    fn example(
        &mut self,
        mistake: E::Mistake,
        mistakes: &[E::Mistake],
        found: &[Found<E>],
    ) -> Result<Option<Fault>, Interrupted> {
        let shown =
            |case: &E::Case| effect::<E>(case, mistake, mistakes).min(E::difference(case, mistakes, &[]));
        let possible = found.iter().filter(|found| E::explain(&found.fault, mistake).is_some());
        let Some(Found { on, fault, .. }) = possible.min_by_key(|found| Reverse(shown(&found.on.case)))
        else {
            return Ok(None);
        };
        // The small case must show the mistake as clearly as the large one does.
        let wanted = shown(&on.case).max(Difference::InDetail);
        if let Some(small) = shrink::by_prediction(&on.case, |case| shown(case) >= wanted)?
            && let Ok(answer) = run::<E>(self.program, &small, E::OPTIONS)?
        {
            let faults = answer.faults(self.style, false);
            if let Some(explained) = faults.iter().find_map(|fault| E::explain(fault, mistake)) {
                return Ok(Some(explained));
            } else if faults.is_empty() && E::MAY_FIT_BY_CHANCE {
                return Ok(None);
            }
        }
        // A program may rely on the size of the original exercise's files.
        Ok(E::explain(&self.shrink(&on.case, fault)?, mistake))
    }

    /// A fault with the same cause on the smallest case that is found by running the program.
    fn shrink(&mut self, case: &E::Case, fault: &Fault) -> Result<Fault, Interrupted> {
        let mut smallest = fault.clone();
        // A run that passes a limit takes too long to repeat it many times.
        if fault.verdict != Verdict::Fail || fault.is_limit() {
            return Ok(smallest);
        }
        let runs_to_keep = self.runs_left.saturating_sub(MAX_RUNS_PER_FAULT);
        shrink::by_running(case, |smaller| {
            if self.runs_left == runs_to_keep {
                return Ok(AttemptResult::Stop);
            }
            self.runs_left -= 1;
            let faults = self.faults_on(smaller)?;
            Ok(match faults.iter().find(|other| other.has_same_cause(fault)) {
                Some(same) => {
                    smallest = same.clone();
                    AttemptResult::StillFails
                }
                None if faults.iter().any(Fault::is_limit) => AttemptResult::Stop,
                None => AttemptResult::Rejected,
            })
        })?;
        Ok(smallest)
    }
}

/// How much one of a program's `mistakes` changes its answer.
fn effect<E: BatchExercise>(case: &E::Case, mistake: E::Mistake, mistakes: &[E::Mistake]) -> Difference {
    let others: Vec<E::Mistake> = mistakes.iter().copied().filter(|&other| other != mistake).collect();
    E::difference(case, mistakes, &others)
}

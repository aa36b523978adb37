//! The driver for batch programs, which read their files, print a result and end.
//!
//! It runs a program on every case, finds the known mistakes that explain all the answers, and shows
//! each fault on a case that is as small as possible. A [`BatchExercise`] supplies the rules.

mod explain;
mod shrink;
#[cfg(test)]
pub mod simulated;

use std::ops::Range;

pub use explain::{Inquiry, diagnose};

use super::{Check, Fault, Findings, InputFile, LabCase, LabOptions, Program, Status, TestOptions, Tester};
use crate::games::budget::Interrupted;
use crate::games::random::Random;
use crate::input::Document;
use crate::output::{Failure, Message, msg};

/// The input of one run. It is made of parts, such as lines, which shrinking can leave out.
pub trait Case: Sized + Sync {
    type Part: Clone;

    fn files(&self) -> Vec<InputFile>;

    /// What the original exercise prints for this case, if only one output is right.
    fn expected(&self) -> Option<String>;

    fn parts(&self) -> Vec<Self::Part>;

    /// The case that has only these parts, if they are a valid case.
    fn with_parts(&self, parts: &[Self::Part]) -> Option<Self>;
}

/// A case, with the title of the check that it is made for.
pub struct Titled<C> {
    pub title: Message,
    pub case: C,
}

impl<C> Titled<C> {
    /// A case that the teacher made, and that is in the file with this name.
    pub fn own(file: &str, case: C) -> Self {
        Self { title: msg!("grader-check-own-case", file = file), case }
    }
}

/// Makes the cases of an exercise. `test` and `lab` get the same cases from the same seed.
pub trait CaseMaker {
    type Case: Case;

    /// So many cases test every requirement once.
    fn usual_count(&self) -> usize;

    /// The case with this number, counted from 0.
    fn case(&self, number: usize, random: &mut Random) -> Result<Titled<Self::Case>, Failure>;

    /// The teacher's `own` cases, and then as many new ones as the options ask for.
    fn for_test(
        &self,
        mut own: Vec<Titled<Self::Case>>,
        options: &TestOptions,
    ) -> Result<Vec<Titled<Self::Case>>, Failure> {
        let mut random = options.random.clone();
        for number in 0..options.cases.unwrap_or(if own.is_empty() { self.usual_count() } else { 0 }) {
            own.push(self.case(number, &mut random)?);
        }
        Ok(own)
    }

    fn for_lab(&self, options: &LabOptions) -> Result<Vec<LabCase>, Failure> {
        let mut random = options.random.clone();
        let lab_case = |number| {
            options.watcher.progress(number as u64, options.cases as u64)?;
            let Titled { title, case } = self.case(number, &mut random)?;
            Ok(LabCase { purpose: title, input: case.files(), expected: case.expected() })
        };
        (0..options.cases).map(lab_case).collect()
    }
}

/// How an exercise judges the outputs of a batch program, and which mistakes it knows.
pub trait BatchExercise: Sized + Sync {
    type Case: Case;
    /// What is found in one output, before it is judged.
    type Reading;
    /// What all the outputs of a program show about its wording.
    type Style: Default;
    /// A mistake whose effect on a case can be predicted.
    type Mistake: Copy + PartialEq;

    /// The options on the program's command line.
    const OPTIONS: &[&str] = &[];
    /// A program whose output is random runs several times on each case.
    const RUNS_PER_CASE: usize = 1;
    /// Whether an answer says so little that a mistake can fit all the answers by chance. Such a
    /// mistake is not named if the program is right on a new case on which the mistake would show.
    const MAY_FIT_BY_CHANCE: bool = false;

    fn read(case: &Self::Case, output: &Document) -> Self::Reading;

    fn style(_answers: &[Answer<Self>]) -> Self::Style {
        Self::Style::default()
    }

    /// What is wrong with the logic of an answer.
    fn faults(answer: &Answer<Self>, style: &Self::Style) -> Vec<Fault>;

    /// Checks that a right answer has the wording of the original exercise.
    fn check_wording(_answer: &Answer<Self>) -> Result<(), Fault> {
        Ok(())
    }

    /// The known mistakes, the most common ones first.
    fn mistakes() -> Vec<Self::Mistake> {
        Vec::new()
    }

    /// Whether a program with exactly these mistakes gives all these answers.
    fn predicts(_mistakes: &[Self::Mistake], _answers: &[Answer<Self>], _style: &Self::Style) -> bool {
        false
    }

    /// How much the answers differ that two programs with these mistakes give for the case.
    fn difference(_case: &Self::Case, _one: &[Self::Mistake], _other: &[Self::Mistake]) -> Difference {
        Difference::None
    }

    /// The fault with the name of the mistake and with advice, if the mistake can cause such a fault.
    fn explain(_fault: &Fault, _mistake: Self::Mistake) -> Option<Fault> {
        None
    }

    /// Looks for the cause of a fault that no known mistake explains, by running the program on further cases.
    fn investigate(
        _case: &Self::Case,
        _fault: &Fault,
        _inquiry: &mut Inquiry<Self>,
    ) -> Result<Option<Fault>, Interrupted> {
        Ok(None)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difference {
    None,
    /// Only a part differs that a program need not print, such as the number of rounds.
    InDetail,
    InResult,
}

/// What a program printed for a case.
pub struct Answer<'a, E: BatchExercise> {
    pub case: &'a E::Case,
    pub output: Document,
    pub reading: E::Reading,
}

impl<'a, E: BatchExercise> Answer<'a, E> {
    pub fn new(case: &'a E::Case, output: Document) -> Self {
        Self { case, reading: E::read(case, &output), output }
    }

    /// The faults of logic. If there are none and `strict` is on, the fault of wording.
    fn faults(&self, style: &E::Style, strict: bool) -> Vec<Fault> {
        let mut faults = E::faults(self, style);
        if strict && faults.is_empty() {
            faults.extend(E::check_wording(self).err());
        }
        faults.into_iter().map(|fault| fault.with_input(self.case.files())).collect()
    }
}

/// Runs the program once. The result is a fault if the program crashes or passes a limit.
pub fn run<'a, E: BatchExercise>(
    program: &mut dyn Program,
    case: &'a E::Case,
    options: &[&str],
) -> Result<Result<Answer<'a, E>, Fault>, Interrupted> {
    let files = case.files();
    let response = program.run(&files, options)?;
    Ok(match response.status {
        Status::Failed(fault) => Err(fault.with_input(files)),
        Status::Finished | Status::Waiting => Ok(Answer::new(case, Document::new("", response.output))),
    })
}

pub struct BatchTester<E: BatchExercise> {
    pub cases: Vec<Titled<E::Case>>,
    pub strict: bool,
}

/// A fault, and the case on which it was found.
struct Found<'a, C> {
    on: &'a Titled<C>,
    fault: Fault,
}

/// The runs of one program on all the cases.
struct Runs<'a, E: BatchExercise> {
    answers: Vec<Answer<'a, E>>,
    /// Each case that was run.
    cases: Vec<CaseRuns<'a, E::Case>>,
}

struct CaseRuns<'a, C> {
    on: &'a Titled<C>,
    /// Indices of [`Runs::answers`].
    answers: Range<usize>,
    /// The crash or the limit that ended the last run.
    failure: Option<Fault>,
}

impl<E: BatchExercise> BatchTester<E> {
    /// The findings, and the known mistakes that explain them.
    pub fn examine(&self, program: &mut dyn Program) -> Result<(Findings, Vec<E::Mistake>), Interrupted> {
        let Runs { answers, cases } = self.run_all(program)?;
        let style = E::style(&answers);
        let mut found = Vec::new();
        for CaseRuns { on, answers: own, failure } in &cases {
            let faults = answers[own.clone()].iter().flat_map(|answer| answer.faults(&style, self.strict));
            found.extend(faults.chain(failure.clone()).map(|fault| Found { on, fault }));
        }
        let mistakes = Inquiry::new(program, &style, self.strict).explain_all(&mut found, &answers)?;

        let mut checks = vec![Check::Skipped; self.cases.len()];
        for (check, CaseRuns { on, .. }) in checks.iter_mut().zip(&cases) {
            let own = found.iter().find(|found| std::ptr::eq(found.on, *on));
            *check = own.map_or(Check::Passed, |found| Check::Failed(found.fault.clone()));
        }
        Ok((Findings::new(checks), mistakes))
    }

    /// Stops after a timeout.
    fn run_all(&self, program: &mut dyn Program) -> Result<Runs<'_, E>, Interrupted> {
        let mut runs = Runs { answers: Vec::new(), cases: Vec::new() };
        for on in &self.cases {
            let (start, mut failure) = (runs.answers.len(), None);
            while failure.is_none() && runs.answers.len() < start + E::RUNS_PER_CASE {
                match run(program, &on.case, E::OPTIONS)? {
                    Ok(answer) => runs.answers.push(answer),
                    Err(fault) => failure = Some(fault),
                }
            }
            let is_timeout = failure.as_ref().is_some_and(Fault::is_timeout);
            runs.cases.push(CaseRuns { on, answers: start..runs.answers.len(), failure });
            if is_timeout {
                break;
            }
        }
        Ok(runs)
    }
}

impl<E: BatchExercise> Tester for BatchTester<E> {
    fn checks(&self) -> Vec<Message> {
        self.cases.iter().map(|case| case.title.clone()).collect()
    }

    fn test(&self, program: &mut dyn Program) -> Result<Findings, Interrupted> {
        Ok(self.examine(program)?.0)
    }
}

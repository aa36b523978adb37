//! The driver for batch programs, which read their files, print a result and end.
//!
//! It runs a program on every case, finds the known mistakes that explain all the answers, and shows
//! each fault on a case that is as small as possible. A [`BatchExercise`] supplies the rules.

mod explain;
mod shrink;
#[cfg(test)]
pub mod simulated;

pub use explain::{Inquiry, diagnose};

use super::{
    Check, CommonSlip, Fault, Findings, InputFile, LabCase, LabOptions, Program, Response, Slip, Status,
    TestOptions, Tester, Verdict, wording_check,
};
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
        options: &mut TestOptions,
    ) -> Result<Vec<Titled<Self::Case>>, Failure> {
        let (mut random, usual) =
            (options.random.clone(), if own.is_empty() { self.usual_count() } else { 0 });
        let count = options.cases.unwrap_or(usual);
        if count < usual {
            options.warnings.push(msg!("grader-too-few-cases", usual = usual));
        }
        for number in 0..count {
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

    /// The titles of the checks that have no cases of their own, because every answer is held to them.
    fn general_checks() -> Vec<Message>;

    /// The title of the check whose requirement is broken by this slip, which the `mistake` may have
    /// caused. `None` stands for the check that the case was made for.
    fn check_for(case: &Self::Case, slip: Slip, mistake: Option<Self::Mistake>) -> Option<Message>;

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
    /// The files of the case, with the names under which the program opened them.
    input: Vec<InputFile>,
}

impl<'a, E: BatchExercise> Answer<'a, E> {
    pub fn new(case: &'a E::Case, output: Document) -> Self {
        Self { case, reading: E::read(case, &output), output, input: Vec::new() }
    }

    /// The faults of logic. With `strict`, the wording decides about an answer that is right or unreadable.
    pub fn judged(&self, style: &E::Style, strict: bool) -> Vec<Fault> {
        let faults = E::faults(self, style);
        if !strict || faults.iter().any(|fault| fault.verdict != Verdict::Unreadable) {
            return faults;
        }
        match E::check_wording(self) {
            Ok(()) => Vec::new(),
            Err(wording) if faults.is_empty() => vec![wording],
            Err(_) => faults,
        }
    }

    /// The faults as `test` reports them.
    fn faults(&self, style: &E::Style, strict: bool) -> Vec<Fault> {
        // An output that cannot be read may be right in words or in a layout that are not known.
        let may_be_right =
            |fault: &Fault| fault.verdict == Verdict::Unreadable && !strict && !self.output.is_blank();
        let faults = self.judged(style, strict).into_iter().map(|fault| self.showing(fault));
        faults
            .map(|fault| {
                if may_be_right(&fault) {
                    fault.followed_by(msg!("grader-cannot-tell")).undecided()
                } else {
                    fault
                }
            })
            .collect()
    }

    /// Adds the input and the whole output of this run to a fault.
    pub fn showing(&self, fault: Fault) -> Fault {
        fault.with_input(self.input.clone()).with_output(&*self.output.text)
    }
}

/// One run of a program.
struct CaseRun<'a, E: BatchExercise> {
    answer: Answer<'a, E>,
    /// The crash or the limit that ended the run.
    failure: Option<Fault>,
    /// Whether the program passed a limit, or kept asking questions without giving a result.
    has_stalled: bool,
}

impl<'a, E: BatchExercise> CaseRun<'a, E> {
    fn of(program: &mut dyn Program, case: &'a E::Case, options: &[&str]) -> Result<Self, Interrupted> {
        let mut input = case.files();
        let Response { output, status } = program.run(&input, options)?;
        for file in &mut input {
            file.name = program.opened_name(file.kind).unwrap_or_else(|| file.kind.file_name.to_owned());
        }
        let keeps_asking = matches!(status, Status::Waiting);
        let failure = match status {
            Status::Failed(fault) if fault.output.is_some() => Some(fault.with_input(input.clone())),
            Status::Failed(fault) => Some(fault.with_input(input.clone()).with_output(&*output)),
            Status::Finished | Status::Waiting => None,
        };
        let is_over_limit = failure.as_ref().is_some_and(Fault::is_limit);
        // A flood of output is not worth reading.
        let output = Document::new("", if is_over_limit { String::new() } else { output });
        let answer = Answer { input, ..Answer::new(case, output) };
        let is_unreadable = || {
            E::faults(&answer, &E::Style::default()).iter().any(|fault| fault.verdict == Verdict::Unreadable)
        };
        Ok(Self { has_stalled: is_over_limit || (keeps_asking && is_unreadable()), answer, failure })
    }

    fn has_crashed(&self) -> bool {
        self.failure.as_ref().is_some_and(|fault| fault.slip == CommonSlip::Crash)
    }
}

/// Runs the program once. The result is a fault if the program crashes or passes a limit.
pub fn run<'a, E: BatchExercise>(
    program: &mut dyn Program,
    case: &'a E::Case,
    options: &[&str],
) -> Result<Result<Answer<'a, E>, Fault>, Interrupted> {
    let CaseRun { answer, failure, .. } = CaseRun::of(program, case, options)?;
    Ok(failure.map_or(Ok(answer), Err))
}

/// A check is one requirement of the exercise. Cases with the same title make one check.
pub struct BatchTester<E: BatchExercise> {
    pub cases: Vec<Titled<E::Case>>,
    pub strict: bool,
}

/// A fault, and the case on which it was found.
struct Found<'a, E: BatchExercise> {
    on: &'a Titled<E::Case>,
    fault: Fault,
    cause: Cause<E::Mistake>,
}

#[derive(Clone, Copy, PartialEq)]
enum Cause<M> {
    Unknown,
    Mistake(M),
    /// [`BatchExercise::investigate`] has found it.
    Investigated,
    /// The program crashes after it has printed the right result.
    LateCrash,
}

type TitledRun<'a, E> = (&'a Titled<<E as BatchExercise>::Case>, CaseRun<'a, E>);

impl<E: BatchExercise> BatchTester<E> {
    /// The findings, and the known mistakes that explain them.
    pub fn examine(&self, program: &mut dyn Program) -> Result<(Findings, Vec<E::Mistake>), Interrupted> {
        let runs = self.run_all(program)?;
        let is_right = |run: &CaseRun<E>| E::faults(&run.answer, &E::Style::default()).is_empty();
        let crashes_late = runs.iter().all(|(_, run)| !run.has_crashed() || is_right(run));
        let (mut answers, mut answered, mut found) = (Vec::new(), Vec::new(), Vec::new());
        for (on, run) in runs {
            let is_late = crashes_late && run.has_crashed();
            if is_late || run.failure.is_none() {
                answers.push(run.answer);
                answered.push(on);
            }
            let cause = if is_late { Cause::LateCrash } else { Cause::Unknown };
            found.extend(run.failure.map(|fault| Found { on, fault, cause }));
        }

        let (style, mut judged) = (E::style(&answers), Vec::new());
        for (answer, on) in answers.iter().zip(answered) {
            let faults = answer.faults(&style, self.strict);
            judged.push(on.title.clone());
            if faults.iter().all(|fault| fault.verdict != Verdict::Unreadable) {
                judged.extend(E::general_checks().into_iter().chain([ending_check()]));
            }
            judged.extend(faults.is_empty().then(wording_check));
            found.extend(faults.into_iter().map(|fault| Found { on, fault, cause: Cause::Unknown }));
        }
        let mistakes = Inquiry::new(program, &style, self.strict).explain_all(&mut found, &answers)?;
        Ok((self.findings(&judged, &found), mistakes))
    }

    /// Goes on after a run that stalls, until such runs are two more than the others.
    fn run_all(&self, program: &mut dyn Program) -> Result<Vec<TitledRun<'_, E>>, Interrupted> {
        let (mut runs, mut stalled) = (Vec::new(), Vec::new());
        for on in &self.cases {
            if stalled.len() >= runs.len() - stalled.len() + 2 {
                break;
            }
            // Another case of a check that has already failed in this way would only cost time.
            let is_decided = stalled.contains(&&on.title) && stalled.len() < runs.len();
            for _ in 0..if is_decided { 0 } else { E::RUNS_PER_CASE } {
                let run = CaseRun::of(program, &on.case, E::OPTIONS)?;
                let is_last = run.has_stalled || run.failure.is_some();
                stalled.extend(run.has_stalled.then_some(&on.title));
                runs.push((on, run));
                if is_last {
                    break;
                }
            }
        }
        Ok(runs)
    }

    /// Counts each fault against the one check whose requirement it breaks. Any other check passes if
    /// its title is among those that were `judged`.
    fn findings(&self, judged: &[Message], found: &[Found<E>]) -> Findings {
        let titles = self.checks();
        let check = |title| if judged.contains(title) { Check::Passed } else { Check::Skipped };
        let mut findings = Findings::new(titles.iter().map(check).collect());
        let index_of = |wanted: &Message| titles.iter().position(|title| title == wanted);
        // A fault whose cause is known says most, so it comes first.
        let (unknown, known): (Vec<&Found<E>>, Vec<_>) =
            found.iter().partition(|found| found.cause == Cause::Unknown);
        for Found { on, fault, cause } in known.into_iter().chain(unknown) {
            let requirement = match *cause {
                Cause::LateCrash => Some(ending_check()),
                _ if fault.slip == CommonSlip::Wording => Some(wording_check()),
                Cause::Mistake(mistake) => E::check_for(&on.case, fault.slip, Some(mistake)),
                Cause::Unknown | Cause::Investigated => E::check_for(&on.case, fault.slip, None),
            };
            if let Some(index) = requirement.as_ref().and_then(index_of).or_else(|| index_of(&on.title))
                && findings.checks[index]
                    .fault()
                    .is_none_or(|first| fault.is_undecided && !first.is_undecided)
            {
                findings.checks[index] = Check::Failed(fault.clone());
            }
            findings.main_fault.get_or_insert_with(|| fault.clone());
        }
        findings
    }
}

fn ending_check() -> Message {
    msg!("grader-check-ending")
}

impl<E: BatchExercise> Tester for BatchTester<E> {
    fn checks(&self) -> Vec<Message> {
        let mut titles = E::general_checks();
        for Titled { title, .. } in &self.cases {
            titles.extend((!titles.contains(title)).then(|| title.clone()));
        }
        titles.into_iter().chain([ending_check()]).chain(self.strict.then(wording_check)).collect()
    }

    fn test(&self, program: &mut dyn Program) -> Result<Findings, Interrupted> {
        Ok(self.examine(program)?.0)
    }
}

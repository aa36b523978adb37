//! Gives a case to a program in the way that the program expects.
//!
//! Programs open a file of a fixed name, take its path as an argument, ask for it, or ask for the
//! text itself. The first run tries these methods in turn until the program has read the case. All
//! later runs use the method that worked.

mod attempt;
mod input_method;
mod missing;
mod places;
mod prompts;

use std::path::Path;

use attempt::Attempt;
pub use attempt::ProgramAndCase;
use input_method::{Delivery, InputMethod};
use places::Places;
use prompts::Patience;

use crate::grader::engine::{InputKind, Response, Verdict};
use crate::output::Failure;

/// How often one method is tried again after an error has named a missing file.
const MAX_CORRECTIONS: usize = 6;
/// After so many endless runs, with no run that ended by itself, the program is not started again.
const MAX_ENDLESS_RUNS: usize = 2;

#[derive(Default)]
pub struct Supplier {
    chosen: Option<TriedMethod>,
    kinds: Vec<InputKind>,
    patience: Patience,
    /// The responses of the runs so far, as long as all of them have been endless.
    endless: Vec<Response>,
    has_ended: bool,
}

impl Supplier {
    /// Whether it is certain that the program read none of the files, whatever the method was.
    pub fn was_ignored(&self) -> bool {
        self.chosen
            .as_ref()
            .is_some_and(|chosen| chosen.attempt.is_certain && chosen.attempt.received.is_empty())
    }

    /// The name of the file of this kind that the program read in its first run.
    pub fn opened_name(&self, kind: InputKind) -> Option<String> {
        let TriedMethod { places, attempt, .. } = self.chosen.as_ref()?;
        let is_opened = |&(path, placed): &(&Path, InputKind)| {
            placed == kind && attempt.files_read.iter().any(|read| read == path)
        };
        Some(places.iter().find(is_opened)?.0.file_name()?.to_string_lossy().into_owned())
    }

    /// Whether the case would take the place of this file of the student.
    pub fn replaces(&self, path: &Path, content: &[u8]) -> bool {
        places::kind_of_example(path, content, &self.kinds).is_some()
    }

    pub fn run(&mut self, case: &ProgramAndCase) -> Result<Response, Failure> {
        let Some(chosen) = &self.chosen else {
            self.kinds = case.input.iter().map(|file| file.kind).collect();
            let best = self.best_method(case)?;
            return Ok(self.chosen.insert(best).attempt.response.clone());
        };
        if let Some(response) = self.endless.get(MAX_ENDLESS_RUNS - 1).filter(|_| !self.has_ended) {
            return Ok(response.clone());
        }
        let attempt = case.attempt(&chosen.method, &chosen.places, self.patience)?;
        self.note(&attempt);
        Ok(attempt.response)
    }

    fn note(&mut self, attempt: &Attempt) {
        if attempt.kept_asking && !attempt.received.is_empty() {
            self.patience = Patience::Short;
        }
        self.has_ended |= !attempt.is_endless() && !attempt.received.is_empty();
        if attempt.is_endless() && !self.has_ended {
            self.endless.push(attempt.response.clone());
        }
    }

    /// Tries the methods in turn.
    fn best_method(&mut self, case: &ProgramAndCase) -> Result<TriedMethod, Failure> {
        let kinds = self.kinds.clone();
        let (first, others) = InputMethod::to_try(case.project, &kinds, case.options);
        let (mut learned, mut search) = (Places::default(), Search::default());
        let mut try_next = |method, search: &mut Search| {
            let tried = try_method(case, method, &kinds, &mut learned, self.patience)?;
            self.note(&tried.attempt);
            search.note(&tried.attempt, &kinds);
            Ok::<_, Failure>(tried)
        };
        let mut best = try_next(first, &mut search)?;
        // More files are better. With equally many, a run without a fault is better.
        let rank =
            |tried: &TriedMethod| (tried.attempt.received.len(), tried.attempt.response.fault().is_none());
        for method in others {
            if search.is_worth_trying(&method) {
                let tried = try_next(method, &mut search)?;
                if rank(&tried) > rank(&best) && !tried.attempt.received.is_empty() {
                    best = tried;
                }
            }
        }
        // A wrong way to name the file may have caused the endless runs.
        if !best.attempt.is_endless() {
            self.has_ended = true;
        }
        Ok(best)
    }
}

/// What the tries so far have shown.
#[derive(Default)]
struct Search {
    was_asked: bool,
    has_read_a_file: bool,
    endless_runs: usize,
    is_over: bool,
}

impl Search {
    fn note(&mut self, attempt: &Attempt, kinds: &[InputKind]) {
        let fault = attempt.response.fault();
        self.was_asked |= attempt.was_asked;
        self.has_read_a_file |= !attempt.received.is_empty();
        self.endless_runs += usize::from(attempt.is_endless());
        // With two files, a crash may only mean that they were given in the wrong order.
        let has_worked = attempt.received.len() == kinds.len() && (fault.is_none() || kinds.len() == 1);
        let is_broken = Verdict::of(fault) == Verdict::Broken;
        // An answer that the program did not expect can send it into an endless loop.
        let max_endless_runs = if self.was_asked { MAX_ENDLESS_RUNS } else { 1 };
        self.is_over = has_worked || self.endless_runs >= max_endless_runs || is_broken;
    }

    fn is_worth_trying(&self, method: &InputMethod) -> bool {
        let needs_files = !matches!(method.delivery, Delivery::Typed | Delivery::Embedded);
        !self.is_over
            && (self.was_asked || !method.needs_a_prompt())
            && (needs_files || !self.has_read_a_file)
    }
}

struct TriedMethod {
    method: InputMethod,
    places: Places,
    attempt: Attempt,
}

/// Runs the program, and runs it again as long as its errors name files that are missing.
fn try_method(
    case: &ProgramAndCase,
    method: InputMethod,
    kinds: &[InputKind],
    learned: &mut Places,
    patience: Patience,
) -> Result<TriedMethod, Failure> {
    let project = case.project;
    let mut places = Places::from_source(project, kinds, &method);
    let mut corrections = 0;
    loop {
        places.extend(learned);
        let attempt = case.attempt(&method, &places, patience)?;
        let wanted = Places::from_errors(project, kinds, &attempt.missing_file_errors, &attempt.received);
        let has_no_use_for_files = method.delivery == Delivery::Typed || attempt.is_endless();
        if corrections == MAX_CORRECTIONS || places.includes(&wanted) || has_no_use_for_files {
            return Ok(TriedMethod { method, places, attempt });
        }
        learned.extend(&wanted);
        corrections += 1;
    }
}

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

use attempt::Attempt;
pub use attempt::ProgramAndCase;
use input_method::{Delivery, InputMethod};
use places::Places;

use crate::grader::engine::{InputKind, Response, Verdict};
use crate::output::Failure;

/// How often one method is tried again after an error has named a missing file.
const MAX_CORRECTIONS: usize = 6;
/// After so many timeouts, no further method is tried.
const MAX_TIMEOUTS: usize = 5;

#[derive(Default)]
pub struct Supplier {
    chosen: Option<TriedMethod>,
}

impl Supplier {
    /// Whether it is certain that the program read none of the files, whatever the method was.
    pub fn was_ignored(&self) -> bool {
        self.chosen
            .as_ref()
            .is_some_and(|chosen| chosen.attempt.is_certain && chosen.attempt.received.is_empty())
    }

    pub fn run(&mut self, case: &ProgramAndCase) -> Result<Response, Failure> {
        Ok(match &self.chosen {
            Some(chosen) => case.attempt(&chosen.method, &chosen.places)?.response,
            None => self.chosen.insert(best_method(case)?).attempt.response.clone(),
        })
    }
}

/// Tries the methods in turn.
fn best_method(case: &ProgramAndCase) -> Result<TriedMethod, Failure> {
    let kinds: Vec<InputKind> = case.input.iter().map(|file| file.kind).collect();
    let (first, others) = InputMethod::to_try(case.project, &kinds, case.options);
    let (mut learned, mut search) = (Places::default(), Search::default());
    let mut best = try_method(case, first, &kinds, &mut learned)?;
    search.note(&best.attempt, &kinds);
    // More files are better. With equally many, a run without a fault is better.
    let rank = |tried: &TriedMethod| (tried.attempt.received.len(), tried.attempt.response.fault().is_none());
    for method in others {
        if search.is_worth_trying(&method) {
            let tried = try_method(case, method, &kinds, &mut learned)?;
            search.note(&tried.attempt, &kinds);
            if rank(&tried) > rank(&best) && !tried.attempt.received.is_empty() {
                best = tried;
            }
        }
    }
    Ok(best)
}

/// What the tries so far have shown.
#[derive(Default)]
struct Search {
    was_asked: bool,
    has_read_a_file: bool,
    timeouts: usize,
    is_over: bool,
}

impl Search {
    fn note(&mut self, attempt: &Attempt, kinds: &[InputKind]) {
        let fault = attempt.response.fault();
        self.was_asked |= attempt.was_asked;
        self.has_read_a_file |= !attempt.received.is_empty();
        self.timeouts += usize::from(attempt.response.is_timeout());
        // With two files, a crash may only mean that they were given in the wrong order.
        let has_worked = attempt.received.len() == kinds.len() && (fault.is_none() || kinds.len() == 1);
        let is_broken = Verdict::of(fault) == Verdict::Broken;
        // An answer that the program did not expect can send it into an endless loop.
        let max_timeouts = if self.was_asked { MAX_TIMEOUTS } else { 1 };
        self.is_over = has_worked || self.timeouts >= max_timeouts || is_broken;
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
) -> Result<TriedMethod, Failure> {
    let project = case.project;
    let mut places = Places::from_source(project, kinds, &method);
    let mut corrections = 0;
    loop {
        places.extend(learned);
        let attempt = case.attempt(&method, &places)?;
        let wanted = Places::from_errors(project, kinds, &attempt.missing_file_errors, &attempt.received);
        let has_no_use_for_files = method.delivery == Delivery::Typed || attempt.response.is_timeout();
        if corrections == MAX_CORRECTIONS || places.includes(&wanted) || has_no_use_for_files {
            return Ok(TriedMethod { method, places, attempt });
        }
        learned.extend(&wanted);
        corrections += 1;
    }
}

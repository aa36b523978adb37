//! Gives a case to a program in the way that the program expects.
//!
//! Programs open a file of a fixed name, take its path as an argument, ask for it, or ask for the
//! text itself. The first run tries these ways in turn until the program has read the case. All
//! later runs use the way that worked.

mod attempt;
mod embedded;
mod habits;
mod kinds;
mod missing;
mod places;
mod prompts;

use attempt::Attempt;
use habits::{Delivery, Habits};
use places::Places;

use super::launcher::Launcher;
use crate::games::budget::Interrupted;
use crate::games::classroom::{InputFile, InputKind, Response, Status};

/// How often one way is tried again after an error has named a missing file.
const MOST_CORRECTIONS: usize = 6;

pub struct Supplier {
    /// Whether the file system shows which files a program has read.
    sees_reading: bool,
    settled: Option<Settled>,
}

struct Settled {
    habits: Habits,
    places: Places,
    was_ignored: bool,
}

/// How well an attempt went. A greater value is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Success {
    kinds_received: usize,
    did_not_fail: bool,
}

impl Supplier {
    pub fn new(sees_reading: bool) -> Self {
        Self { sees_reading, settled: None }
    }

    pub fn was_ignored(&self) -> bool {
        self.sees_reading && self.settled.as_ref().is_some_and(|settled| settled.was_ignored)
    }

    pub fn run(
        &mut self,
        launcher: &Launcher,
        input: &[InputFile],
        options: &[&str],
    ) -> Result<Response, Interrupted> {
        let case = attempt::Case { launcher, input, options, sees_reading: self.sees_reading };
        if let Some(Settled { habits, places, .. }) = &self.settled {
            return Ok(case.attempt(habits, places)?.response);
        }
        let (settled, response) = discover(&case)?;
        self.settled = Some(settled);
        Ok(response)
    }
}

/// Tries the ways in turn, and returns the best one with the program's response to it.
fn discover(case: &attempt::Case) -> Result<(Settled, Response), Interrupted> {
    let project = &case.launcher.project;
    let kinds: Vec<InputKind> = case.input.iter().map(|file| file.kind).collect();
    let (first, others) = Habits::to_try(project, &kinds, case.options);
    let mut learned = Places::default();
    let mut best = try_habits(case, first, &kinds, &mut learned)?;
    let (mut was_asked, mut is_over) = (best.attempt.was_asked, best.ends_the_search(&kinds));
    for habits in others {
        if is_over {
            break;
        }
        let is_without_files = matches!(habits.delivery, Delivery::Typed | Delivery::Embedded);
        let is_worth_trying = (was_asked || !habits.needs_a_prompt())
            && (!is_without_files || best.success().kinds_received == 0);
        if is_worth_trying {
            let trial = try_habits(case, habits, &kinds, &mut learned)?;
            was_asked |= trial.attempt.was_asked;
            is_over = trial.ends_the_search(&kinds);
            if trial.success() > best.success() && (trial.success().kinds_received > 0 || is_over) {
                best = trial;
            }
        }
    }
    let was_ignored = best.attempt.received.is_empty();
    Ok((Settled { habits: best.habits, places: best.places, was_ignored }, best.attempt.response))
}

struct Trial {
    habits: Habits,
    places: Places,
    attempt: Attempt,
}

/// Runs the program, and runs it again as long as its errors name files that are missing.
fn try_habits(
    case: &attempt::Case,
    habits: Habits,
    kinds: &[InputKind],
    learned: &mut Places,
) -> Result<Trial, Interrupted> {
    let project = &case.launcher.project;
    let mut places = Places::from_source(project, kinds, &habits);
    let mut corrections = 0;
    loop {
        places.extend(learned);
        let attempt = case.attempt(&habits, &places)?;
        let wanted = Places::from_errors(project, kinds, &attempt);
        if corrections == MOST_CORRECTIONS || places.includes(&wanted) || attempt.timed_out() {
            return Ok(Trial { habits, places, attempt });
        }
        learned.extend(&wanted);
        corrections += 1;
    }
}

impl Trial {
    fn success(&self) -> Success {
        Success {
            kinds_received: self.attempt.received.len(),
            did_not_fail: !matches!(self.attempt.response.status, Status::Failed(_)),
        }
    }

    /// With two files, a crash may only mean that they were given in the wrong order.
    fn ends_the_search(&self, kinds: &[InputKind]) -> bool {
        let Success { kinds_received, did_not_fail } = self.success();
        (kinds_received == kinds.len() && (did_not_fail || kinds.len() == 1)) || self.attempt.is_hopeless()
    }
}

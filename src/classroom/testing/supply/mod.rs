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
use crate::games::marking::{InputFile, InputKind, Response, Status};

/// How often one way is tried again after an error has named a missing file.
const MAX_CORRECTIONS: usize = 6;
/// After so many timeouts, no further way is tried.
const MAX_TIMEOUTS: usize = 5;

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
    let mut search = Search::default();
    search.note(&best, &kinds);
    for habits in others {
        if search.is_worth_trying(&habits) {
            let tried = try_habits(case, habits, &kinds, &mut learned)?;
            search.note(&tried, &kinds);
            if tried.success() > best.success() && !tried.attempt.received.is_empty() {
                best = tried;
            }
        }
    }
    let was_ignored = best.attempt.received.is_empty();
    Ok((Settled { habits: best.habits, places: best.places, was_ignored }, best.attempt.response))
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
    fn note(&mut self, tried: &TriedWay, kinds: &[InputKind]) {
        let Success { kinds_received, did_not_fail } = tried.success();
        self.was_asked |= tried.attempt.was_asked;
        self.has_read_a_file |= kinds_received > 0;
        self.timeouts += usize::from(tried.attempt.timed_out());
        // With two files, a crash may only mean that they were given in the wrong order.
        let has_worked = kinds_received == kinds.len() && (did_not_fail || kinds.len() == 1);
        // An answer that the program did not expect can send it into an endless loop.
        let most_timeouts = if self.was_asked { MAX_TIMEOUTS } else { 1 };
        self.is_over = has_worked || self.timeouts >= most_timeouts || tried.attempt.is_broken();
    }

    fn is_worth_trying(&self, habits: &Habits) -> bool {
        let needs_files = !matches!(habits.delivery, Delivery::Typed | Delivery::Embedded);
        !self.is_over
            && (self.was_asked || !habits.needs_a_prompt())
            && (needs_files || !self.has_read_a_file)
    }
}

struct TriedWay {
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
) -> Result<TriedWay, Interrupted> {
    let project = &case.launcher.project;
    let mut places = Places::from_source(project, kinds, &habits);
    let mut corrections = 0;
    loop {
        places.extend(learned);
        let attempt = case.attempt(&habits, &places)?;
        let wanted = Places::from_errors(project, kinds, &attempt);
        let has_no_use_for_files = habits.delivery == Delivery::Typed || attempt.timed_out();
        if corrections == MAX_CORRECTIONS || places.includes(&wanted) || has_no_use_for_files {
            return Ok(TriedWay { habits, places, attempt });
        }
        learned.extend(&wanted);
        corrections += 1;
    }
}

impl TriedWay {
    fn success(&self) -> Success {
        Success {
            kinds_received: self.attempt.received.len(),
            did_not_fail: !matches!(self.attempt.response.status, Status::Failed(_)),
        }
    }
}

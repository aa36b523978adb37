//! Dividing one budget between an exact search and the quick method that stands in when it gives up.

use crate::games::budget::{Budget, Interrupted, Stop};

/// What it costs to look up one person's value and count it.
pub const CELL_WORK: usize = 3;

/// The part of a budget that an exact search may use.
pub struct Share<'b, 'w> {
    budget: &'b mut Budget<'w>,
    reserve: u64,
}

impl<'b, 'w> Share<'b, 'w> {
    /// Keeps some back, because a spent budget no longer hears Ctrl-C.
    pub fn most_of(budget: &'b mut Budget<'w>) -> Self {
        let reserve = budget.left() / 8;
        Self { budget, reserve }
    }

    /// For a first step that, if it is long, shows the rest to be hopeless.
    pub fn quarter_of(budget: &'b mut Budget<'w>) -> Self {
        let reserve = budget.left() / 4 * 3;
        Self { budget, reserve }
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.budget.spend(work as u64)?;
        if self.budget.left() < self.reserve { Err(Stop::Exhausted) } else { Ok(()) }
    }
}

/// What a search found, or `None` if it ran out of budget.
pub fn if_finished<T>(outcome: Result<T, Stop>) -> Result<Option<T>, Interrupted> {
    match outcome {
        Ok(found) => Ok(Some(found)),
        Err(Stop::Exhausted) => Ok(None),
        Err(Stop::Interrupted) => Err(Interrupted),
    }
}

/// Counts work that has to be done whether or not the budget covers it.
pub fn spend_anyway(budget: &mut Budget, work: usize) -> Result<(), Interrupted> {
    if_finished(budget.spend(work as u64)).map(drop)
}

//! Dividing one budget between an exact search and the greedy method that is used if the search does not
//! finish.

use crate::games::budget::{Budget, Interrupted, Stop};

/// The work that is counted for looking up one character's value and counting it.
pub const CELL_WORK: usize = 3;

/// The part of a budget that an exact search may use.
pub struct BudgetShare<'b, 'w> {
    budget: &'b mut Budget<'w>,
    reserve: u64,
}

impl<'b, 'w> BudgetShare<'b, 'w> {
    /// Seven eighths of the budget. The rest is for the greedy method.
    pub fn most_of(budget: &'b mut Budget<'w>) -> Self {
        let reserve = budget.left() / 8;
        Self { budget, reserve }
    }

    /// A quarter of the budget, for a first step. If that step needs more, the later steps cannot finish.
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

/// Counts work that must be done even if the budget has run out. Only Ctrl-C stops it.
pub fn spend_anyway(budget: &mut Budget, work: usize) -> Result<(), Interrupted> {
    if_finished(budget.spend(work as u64)).map(drop)
}

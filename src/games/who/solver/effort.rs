//! Dividing one budget between an exact search and the quick method that stands in when it gives up.

use crate::games::budget::{Budget, Interrupted, Stop};

/// The part of a budget that an exact search may use.
pub struct Share<'b, 'w> {
    budget: &'b mut Budget<'w>,
    reserve: u64,
}

impl<'b, 'w> Share<'b, 'w> {
    pub fn whole(budget: &'b mut Budget<'w>) -> Self {
        Self { budget, reserve: 0 }
    }

    /// Keeps some back, because a spent budget no longer hears Ctrl-C.
    pub fn most_of(budget: &'b mut Budget<'w>) -> Self {
        let reserve = budget.left() / 8;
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

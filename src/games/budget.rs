//! Budgets for searches, counted in work and never in seconds, so that results do not depend on the machine.

/// The user pressed Ctrl-C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interrupted;

/// Is told the progress of a long job, and may stop the job.
pub trait Watcher {
    fn progress(&self, done: u64, total: u64) -> Result<(), Interrupted>;
}

/// The watcher of a job that nobody waits for.
pub struct Unwatched;

impl Watcher for Unwatched {
    fn progress(&self, _done: u64, _total: u64) -> Result<(), Interrupted> {
        Ok(())
    }
}

/// Why a search must stop before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Exhausted,
    Interrupted,
}

/// What a search found, or `None` if it ran out of budget.
pub fn if_finished<T>(outcome: Result<T, Stop>) -> Result<Option<T>, Interrupted> {
    match outcome {
        Ok(found) => Ok(Some(found)),
        Err(Stop::Exhausted) => Ok(None),
        Err(Stop::Interrupted) => Err(Interrupted),
    }
}

/// The work that a search may still do.
pub struct Budget<'a> {
    limit: u64,
    spent: u64,
    next_report: u64,
    watcher: &'a dyn Watcher,
}

impl<'a> Budget<'a> {
    /// How often the progress is reported. Ctrl-C is noticed at each report.
    const REPORTS: u64 = 1000;
    const MAX_WORK_BETWEEN_REPORTS: u64 = 1 << 14;

    pub fn new(limit: u64, watcher: &'a dyn Watcher) -> Self {
        Self { limit, spent: 0, next_report: 0, watcher }
    }

    /// This is fast enough for an inner loop. An exhausted budget still checks for Ctrl-C.
    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<(), Stop> {
        self.spent = self.spent.saturating_add(work);
        if self.spent >= self.next_report {
            self.report()?;
        }
        if self.spent > self.limit { Err(Stop::Exhausted) } else { Ok(()) }
    }

    /// Counts work that is done even if the budget has run out. Only Ctrl-C stops it.
    pub fn spend_anyway(&mut self, work: u64) -> Result<(), Interrupted> {
        if_finished(self.spend(work)).map(drop)
    }

    pub fn spent(&self) -> u64 {
        self.spent.min(self.limit)
    }

    pub fn left(&self) -> u64 {
        self.limit - self.spent()
    }

    #[cold]
    fn report(&mut self) -> Result<(), Stop> {
        self.watcher.progress(self.spent(), self.limit).map_err(|Interrupted| Stop::Interrupted)?;
        let interval = (self.limit / Self::REPORTS).min(Self::MAX_WORK_BETWEEN_REPORTS);
        self.next_report = self.spent.saturating_add(interval);
        Ok(())
    }
}

/// Budgets for the solvers' tests.
#[cfg(test)]
pub mod samples {
    use super::{Budget, Interrupted, Unwatched, Watcher};

    pub fn budget(limit: u64) -> Budget<'static> {
        Budget::new(limit, &Unwatched)
    }

    /// A budget whose watcher has pressed Ctrl-C.
    pub fn interrupted(limit: u64) -> Budget<'static> {
        struct CtrlC;
        impl Watcher for CtrlC {
            fn progress(&self, _done: u64, _total: u64) -> Result<(), Interrupted> {
                Err(Interrupted)
            }
        }
        Budget::new(limit, &CtrlC)
    }
}

//! How much one line or one trial may do, so that an endless loop ends. The limits count work and not
//! seconds, so a script ends in the same way on every computer.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use crate::command::value::Size;
use crate::output::{Failure, Message, msg};

const MAX_LINE_COMMANDS: u64 = 10_000_000;
const MAX_LINE_STEPS: u64 = 500_000_000;
const MAX_TRIAL_COMMANDS: u64 = 200_000;
const MAX_TRIAL_STEPS: u64 = 50_000_000;
/// An experiment inside a trial uses Rust's stack.
const MAX_TRIAL_DEPTH: usize = 16;

/// What has been used so far, with all loops, functions and scripts.
#[derive(Default)]
pub struct Allowance {
    commands: AtomicU64,
    /// A step is a round of a loop, a call, or the work on a few items of a list.
    steps: AtomicU64,
    /// How many experiments are running around this one. It is 0 for a line.
    trial_depth: usize,
    /// The local values of the statements that wait for a script or an experiment to end.
    held_bytes: AtomicUsize,
}

/// Its bytes count against the allowance until it is dropped.
pub struct Held<'a> {
    allowance: &'a Allowance,
    bytes: usize,
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        self.allowance.held_bytes.fetch_sub(self.bytes, Ordering::Relaxed);
    }
}

impl Allowance {
    /// A new allowance for the trials of an experiment that starts here.
    pub fn for_trials(&self) -> Self {
        let held_bytes = self.held_bytes.load(Ordering::Relaxed).into();
        Self { trial_depth: self.trial_depth + 1, held_bytes, ..Self::default() }
    }

    /// Counts the values of a statement that waits. Each statement checks only its own values, so without this a
    /// recursion through scripts could hold the whole limit at every level.
    pub fn hold(&self, bytes: usize) -> Result<Held<'_>, Failure> {
        Size::check_total(self.held_bytes.load(Ordering::Relaxed).saturating_add(bytes))?;
        self.held_bytes.fetch_add(bytes, Ordering::Relaxed);
        Ok(Held { allowance: self, bytes })
    }

    /// Fails if an experiment of so many trials cannot start here.
    pub fn check_experiment(&self, trials: u64) -> Result<(), Failure> {
        if self.trial_depth == MAX_TRIAL_DEPTH {
            return Err(Failure::new(msg!("trials-too-deep", most = MAX_TRIAL_DEPTH)).fatal());
        }
        self.check_commands(trials)
    }

    /// Counts from zero again, and gives the number of commands so far.
    pub fn renew(&self) -> u64 {
        self.steps.store(0, Ordering::Relaxed);
        self.commands.swap(0, Ordering::Relaxed)
    }

    pub fn spend_commands(&self, count: u64) -> Result<(), Failure> {
        self.check_commands(self.commands.fetch_add(count, Ordering::Relaxed) + count)
    }

    fn check_commands(&self, total: u64) -> Result<(), Failure> {
        match self.trial_depth {
            0 if total > MAX_LINE_COMMANDS => {
                endless(msg!("session-error-too-many-commands", most = MAX_LINE_COMMANDS))
            }
            1.. if total > MAX_TRIAL_COMMANDS => {
                endless(msg!("trials-too-many-commands", most = MAX_TRIAL_COMMANDS))
            }
            _ => Ok(()),
        }
    }

    pub fn spend_steps(&self, count: u64) -> Result<(), Failure> {
        let total = self.steps.fetch_add(count, Ordering::Relaxed) + count;
        match self.trial_depth {
            0 if total > MAX_LINE_STEPS => endless(msg!("value-too-many-steps", most = MAX_LINE_STEPS)),
            1.. if total > MAX_TRIAL_STEPS => endless(msg!("trials-too-many-steps", most = MAX_TRIAL_STEPS)),
            _ => Ok(()),
        }
    }
}

fn endless(cause: Message) -> Result<(), Failure> {
    Err(Failure::new(cause).fix(msg!("session-error-too-many-commands-fix")).fatal())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trial_may_do_less_than_a_line_and_the_next_one_starts_afresh() {
        let line = Allowance::default();
        let trial = line.for_trials();
        assert!(
            line.spend_steps(MAX_TRIAL_STEPS + 1).is_ok() && trial.spend_steps(MAX_TRIAL_STEPS + 1).is_err()
        );
        assert!(trial.spend_commands(MAX_TRIAL_COMMANDS + 1).is_err());
        assert_eq!(trial.renew(), MAX_TRIAL_COMMANDS + 1);
        assert!(trial.spend_steps(1).is_ok() && line.spend_steps(MAX_LINE_STEPS).is_err());
    }
}

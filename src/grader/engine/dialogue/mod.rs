//! The parts that the judges of `room` and `chain` share.
//!
//! Both games are dialogues, and a dialogue is a list of [`Turn`]s. `test` gets the turns from a
//! running program through a [`Conversation`], and `mark` finds them in a transcript. Each game has
//! one referee, which judges the turns from either source.

mod conversation;
pub mod questions;
mod scorecard;
#[cfg(test)]
pub mod simulated;
mod turn;
mod usual_output;
mod wording;

pub use conversation::Conversation;
pub use scorecard::Scorecard;
pub use turn::{Entry, Line, Next, Outcome, Turn, pattern, with_excerpt};
pub use usual_output::UsualOutput;
pub use wording::{WordingReader, extra_line};

pub use super::Stop;
use super::TestOptions;
use crate::output::{Failure, msg};

/// Refuses `cases=`. A dialogue game is played as often as its random starts require.
pub fn refuse_cases(options: &TestOptions) -> Result<(), Failure> {
    let failure = || Failure::new(msg!("dialogue-cases-unneeded")).fix(msg!("dialogue-cases-unneeded-fix"));
    if options.cases.is_some() { Err(failure()) } else { Ok(()) }
}

//! Judging programs that hold a dialogue with a player.
//!
//! A dialogue is a list of [`Turn`]s. `test` gets them from a running program, in the many games of a
//! [`Driver`], and `mark` finds them in a transcript. An exercise has one referee, which judges the turns
//! from either source.

mod conversation;
mod driver;
pub mod questions;
#[cfg(test)]
pub mod simulated;
mod transcript;
mod turn;
mod wording;

pub use conversation::Conversation;
pub use driver::{Driver, GameResult, Requirement, TestGame};
pub use questions::UsualOutput;
pub use transcript::{PROMPT_ENDS, TypedLine, judge_transcript, split_into_turns};
pub use turn::{GameEnd, Next, ScreenLine, Turn, pattern};
pub use wording::{WordingReader, extra_line};

use super::TestOptions;
use crate::output::{Failure, msg};

/// Refuses `cases=`. A dialogue game is played as often as its random starts require.
pub fn refuse_cases(options: &TestOptions) -> Result<(), Failure> {
    let failure = || Failure::new(msg!("dialogue-cases-unneeded")).fix(msg!("dialogue-cases-unneeded-fix"));
    if options.cases.is_some() { Err(failure()) } else { Ok(()) }
}

//! The exercises, one for each game. Each folder describes its exercise with one [`Exercise`].

mod chain;
mod cross;
mod hop;
mod room;
mod who;

use super::engine::Exercise;

/// A new exercise must be added here.
pub static EXERCISES: [&Exercise; 5] =
    [&who::EXERCISE, &chain::EXERCISE, &room::EXERCISE, &cross::EXERCISE, &hop::EXERCISE];

/// The files of the exercises, for the runner's unit tests.
#[cfg(test)]
pub use {hop::TEXT, who::CHARACTERS, who::QUESTIONS};

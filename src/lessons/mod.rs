//! Demos, handouts and recordings.

mod check;
mod demo;
mod handout;
mod record;
mod replay;

#[cfg(test)]
pub use replay::Replay;

use crate::interpreter::Command;

pub fn commands() -> [Command; 3] {
    [demo::command(), record::command(), check::command()]
}

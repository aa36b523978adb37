//! Demos, handouts and recordings.

mod demo;
mod handout;

#[cfg(test)]
pub use handout::Replay;

use crate::interpreter::Command;

pub fn commands() -> [Command; 3] {
    [demo::command(), handout::record::command(), handout::check::command()]
}

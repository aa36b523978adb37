//! `test`, `lab` and `mark`: the commands that judge students' programs. No game knows them.

pub mod engine;
mod exercises;
mod lab;
mod mark;
mod options;
mod report;
#[cfg(not(target_arch = "wasm32"))]
mod runner;
pub mod test;

#[cfg(not(target_arch = "wasm32"))]
pub use runner::NativeRunner;
#[cfg(feature = "terminal")]
pub use runner::clean_up_on_signals;
pub use test::running::Runner;

use crate::interpreter::Command;

/// `R` is the host's way to run programs.
pub fn commands<R: Runner + Default>() -> [Command; 3] {
    [test::command::<R>().ordinary_word(), lab::command(), mark::command()]
}

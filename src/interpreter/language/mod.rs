//! Runs statements and expressions in three stages.
//!
//! 1. `command/grammar` parses the text into a syntax tree.
//! 2. `compile.rs` turns the tree into a list of simple instructions (`code.rs`). It resolves each name to a
//!    numbered slot, so that no name is looked up while a loop runs.
//! 3. `machine.rs` runs the instructions on the slots (`memory.rs`). It knows no commands: it stops with a
//!    request, and goes on when the interpreter has served it.
//!
//! The machine keeps its own list of calls, so recursion in the language does not use Rust's stack.

mod allowance;
mod built_in;
mod code;
mod compile;
mod loop_values;
mod machine;
mod memory;
mod names;
mod operator;

pub use allowance::Allowance;
pub use built_in::BuiltIn;
pub use code::{Code, Request};
pub use compile::{Compiler, Level};
pub use loop_values::Loop;
pub use machine::{Machine, Stop, Surroundings};
pub use names::{LastReply, Names, WordEnvironment};

//! The teacher's tools. Their commands go down to the interpreter as a table.

mod lab;
mod mark;
mod options;
mod testing;

use crate::interpreter::Command;

pub fn commands() -> Vec<Command> {
    vec![
        // Exercises
        lab::command(),
        mark::command(),
        testing::command(),
    ]
}

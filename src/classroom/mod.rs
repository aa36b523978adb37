//! The teacher's tools. Their commands go down to the interpreter as a table.

mod cast;
mod check;
mod demo;
mod handout;
mod lab;
mod lessons;
mod mark;
mod options;
mod record;
mod rehearsal;
mod testing;

use std::sync::LazyLock;

#[cfg(test)]
pub use rehearsal::Rehearsal;

use crate::interpreter::CommandTable;

/// Every command of the program.
pub static COMMANDS: LazyLock<CommandTable> = LazyLock::new(|| {
    CommandTable::new(vec![
        testing::command().ordinary_word(),
        lab::command(),
        mark::command(),
        demo::command(),
        record::command(),
        check::command(),
    ])
});

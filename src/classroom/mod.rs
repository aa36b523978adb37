//! The teacher's tools. The interpreter gets their commands as a table, so it need not import them.

mod demo;
mod handout;
mod lab;
mod mark;
mod options;
mod report;
mod testing;

use std::sync::LazyLock;

#[cfg(test)]
pub use handout::Replay;

use crate::interpreter::CommandTable;

/// Every command of the program.
pub static COMMANDS: LazyLock<CommandTable> = LazyLock::new(|| {
    CommandTable::new(vec![
        testing::command().ordinary_word(),
        lab::command(),
        mark::command(),
        demo::command(),
        handout::record::command(),
        handout::check::command(),
    ])
});

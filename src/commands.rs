//! Every command of the product. The interpreter gets the table, so it need not import the layers above it.

use crate::interpreter::CommandTable;
use crate::{grader, interpreter, lessons};

/// The commands of the terminal and of the Rust API.
#[cfg(not(target_arch = "wasm32"))]
pub static COMMANDS: std::sync::LazyLock<CommandTable> =
    std::sync::LazyLock::new(table::<grader::NativeRunner>);

/// `R` is the host's way to run programs.
pub fn table<R: grader::Runner + Default>() -> CommandTable {
    let tools = grader::commands::<R>().into_iter().chain(lessons::commands());
    CommandTable::new(tools.chain(interpreter::commands::all()).collect())
}

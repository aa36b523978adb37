//! Every command of the product. The interpreter gets the table, so it need not import the layers above it.

use std::sync::LazyLock;

use crate::interpreter::CommandTable;
use crate::{grader, interpreter, lessons};

pub static COMMANDS: LazyLock<CommandTable> = LazyLock::new(|| {
    CommandTable::new(
        grader::commands()
            .into_iter()
            .chain(lessons::commands())
            .chain(interpreter::commands::all())
            .collect(),
    )
});

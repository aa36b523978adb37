//! The command language: its grammar, and how a command describes itself to the parser, to help
//! and to completion.

mod args;
mod choice;
mod spec;
mod words;

pub use args::{Args, Value};
pub use choice::Choice;
pub(crate) use choice::choices;
pub use spec::{ENCODING, FILE, FORCE, Kind, Param, Role, Spec, WHOLE};
pub use words::{Line, Word, quote};

//! The command language: its grammar, and how a command describes its parameters.

mod args;
mod choice;
pub mod legacy;
pub mod parameter;
mod spec;
mod typed;
mod words;

pub use args::{Args, Argument};
pub use choice::Choice;
pub use spec::{Kind, Param, Role, Spec};
pub(crate) use typed::parameters;
pub use typed::{Parameters, Spanned};
pub use words::{Line, Word, quote};

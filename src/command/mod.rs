//! The command language: its grammar, its syntax tree, and how a command describes its parameters.

mod args;
mod choice;
mod grammar;
pub mod parameter;
mod spec;
pub mod syntax;
mod typed;

pub use args::{Args, Argument, Environment};
pub use choice::Choice;
pub use grammar::{always_quote, is_name_character, quote};
pub use spec::{CommandSpec, ParameterSpec, Role, ValueKind};
pub use syntax::{Line, Word};
pub(crate) use typed::parameters;
pub use typed::{Parameters, Spanned};

//! The command language: its grammar, its syntax tree, and how a command describes its parameters.

mod args;
mod grammar;
pub mod parameter;
mod spec;
pub mod syntax;

pub use args::{Args, Argument, Environment};
pub use grammar::{always_quote, is_name_character, quote};
pub(crate) use parameter::parameters;
pub use parameter::{Parameters, Spanned};
pub use spec::{Choice, CommandSpec, ParameterSpec, Role, ValueKind};
pub use syntax::{SyntaxTree, Word};

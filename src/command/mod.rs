//! The command language: its grammar, its syntax tree, and how a command describes its parameters.

mod args;
mod grammar;
pub mod parameter;
mod spec;
pub mod syntax;
pub mod value;

pub use args::{Args, Argument, Environment};
pub use grammar::{Indentation, always_quote, first_keyword, is_name_character, opens_block, quote};
pub(crate) use parameter::parameters;
pub use parameter::{Parameters, Spanned};
pub use spec::{Choice, CommandSpec, ParameterSpec, Role, ValueKind};
pub use syntax::{SyntaxTree, Word};
pub use value::Value;

//! A command's parameters as a struct, so that a handler can use only the parameters that it has.

use std::ops::{Deref, Range};

use super::{Args, ParameterSpec};
use crate::output::{Failure, Message};

/// Declares a struct whose fields are a command's parameters. A field's name is the parameter's name.
///
/// ```text
/// parameters! {
///     struct Solve {
///         search: Algorithm = optional(choice()).default(Algorithm::BreadthFirst),
///         watch: bool = flag(),
///     }
/// }
/// ```
macro_rules! parameters {
    (
        $(#[$about:meta])* $visibility:vis struct $name:ident {
            $($(#[$field_about:meta])* $field:ident: $type:ty = $parameter:expr),+ $(,)?
        }
    ) => {
        $(#[$about])*
        $visibility struct $name {
            $($(#[$field_about])* pub $field: $type),+
        }

        impl $crate::command::Parameters for $name {
            fn describe() -> Vec<$crate::command::ParameterSpec> {
                use $crate::command::parameter::*;
                vec![$(Parameter::<$type>::describe($parameter, stringify!($field))),+]
            }

            fn read(args: &$crate::command::Args) -> Result<Self, $crate::output::Failure> {
                use $crate::command::parameter::*;
                Ok(Self { $($field: Parameter::<$type>::read($parameter, args.of(stringify!($field)))?),+ })
            }
        }
    };
}

pub(crate) use parameters;

/// Implemented by [`parameters!`].
pub trait Parameters: Sized + 'static {
    fn describe() -> Vec<ParameterSpec>;

    fn read(args: &Args) -> Result<Self, Failure>;
}

/// For a command without parameters.
impl Parameters for () {
    fn describe() -> Vec<ParameterSpec> {
        Vec::new()
    }

    fn read(_: &Args) -> Result<Self, Failure> {
        Ok(())
    }
}

/// A parameter's value with its place in the line, for a handler that may have to refuse it.
#[derive(Clone, Debug)]
pub struct Spanned<T> {
    pub value: T,
    /// `None` if the user did not give the parameter.
    pub span: Option<Range<usize>>,
}

impl<T> Spanned<T> {
    pub fn is_given(&self) -> bool {
        self.span.is_some()
    }

    /// A failure that points at this parameter.
    pub fn failure(&self, cause: Message) -> Failure {
        self.span.iter().cloned().fold(Failure::new(cause), Failure::at)
    }

    /// Fails if the user gave this parameter.
    pub fn refuse(&self, cause: Message, fix: Message) -> Result<(), Failure> {
        if self.is_given() { Err(self.failure(cause).fix(fix)) } else { Ok(()) }
    }
}

impl<T> Deref for Spanned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

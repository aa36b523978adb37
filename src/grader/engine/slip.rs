//! The kinds of mistake that the grader names.

use strum::VariantArray;

use crate::output::Message;

/// A kind of mistake. It is made from a variant of an enum that [`slips!`] declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slip {
    /// The id of the title's message, such as `hop-exercise-slip-drops-umlauts`.
    message: &'static str,
}

impl Slip {
    /// Only [`slips!`] calls this.
    pub fn with_title(message: &'static str) -> Self {
        Self { message }
    }

    /// The name in JSON, such as `drops-umlauts`. It never changes once it is released.
    pub fn id(self) -> &'static str {
        self.message.split_once("-slip-").map_or(self.message, |(_, id)| id)
    }

    /// A few words, for the list of the commonest slips of a class.
    pub fn title(self) -> Message {
        Message::Catalogued { id: self.message, attribute: None, arguments: Vec::new() }
    }

    /// The variant of `S` that this slip is, if it is one.
    pub fn variant<S: VariantArray + Copy + Into<Self>>(self) -> Option<S> {
        S::VARIANTS.iter().copied().find(|&variant| self == variant.into())
    }
}

/// Declares an enum of slips.
///
/// The id of a slip is its variant's name in kebab case. Its title is the message whose id is the
/// given prefix and then the slip's id. A test checks that the catalogues have each of these messages.
macro_rules! slips {
    (
        $(#[$about:meta])* $visibility:vis enum $name:ident in $prefix:literal {
            $($(#[$variant_about:meta])* $variant:ident),+ $(,)?
        }
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
        #[strum(serialize_all = "kebab-case", prefix = $prefix)]
        $visibility enum $name {
            $($(#[$variant_about])* $variant),+
        }

        impl From<$name> for $crate::grader::engine::Slip {
            fn from(variant: $name) -> Self {
                Self::with_title(variant.into())
            }
        }

        impl PartialEq<$name> for $crate::grader::engine::Slip {
            fn eq(&self, variant: &$name) -> bool {
                *self == Self::from(*variant)
            }
        }
    };
}

pub(crate) use slips;

slips! {
    /// The slips that a program of any exercise can have.
    pub enum CommonSlip in "grader-slip-" {
        Crash,
        Timeout,
        OutputLimit,
        MemoryLimit,
        ProcessLimit,
        DiskLimit,
        Wording,
    }
}

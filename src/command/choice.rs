//! Enums whose variants a user can name.

/// A closed set of values, each with the word that commands, JSON and saves use for it.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &[Self];
    /// In the order of `ALL`.
    const NAMES: &[&str];

    fn name(self) -> &'static str {
        Self::ALL.iter().zip(Self::NAMES).find(|(choice, _)| **choice == self).map_or("", |(_, name)| name)
    }

    fn named(name: &str) -> Option<Self> {
        Self::NAMES
            .iter()
            .zip(Self::ALL)
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|(_, choice)| *choice)
    }
}

/// Names the variants of an enum: `choices!(Bot { First = "first", Random = "random" })`.
/// It also becomes serialisable, as those names.
macro_rules! choices {
    ($type:ty { $($variant:ident = $name:literal),+ $(,)? }) => {
        impl $crate::command::Choice for $type {
            const ALL: &[Self] = &[$(Self::$variant),+];
            const NAMES: &[&str] = &[$($name),+];
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::command::Choice::name(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                use $crate::command::Choice;
                let name = String::deserialize(deserializer)?;
                Self::named(&name).ok_or_else(|| serde::de::Error::unknown_variant(&name, Self::NAMES))
            }
        }
    };
}

pub(crate) use choices;

choices!(crate::output::Lang { English = "en", Original = "original" });

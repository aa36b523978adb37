//! Enums whose variants a user can name.

use strum::{VariantArray, VariantNames};

/// A closed set of values, each with the word that commands use for it. An enum gets this by
/// deriving `strum::VariantArray` and `strum::VariantNames`.
pub trait Choice: VariantArray + VariantNames + Copy + PartialEq {
    const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    /// In the order of `ALL`.
    const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;

    fn name(self) -> &'static str {
        Self::ALL.iter().position(|choice| *choice == self).map_or("", |index| Self::NAMES[index])
    }

    fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)).map(|index| Self::ALL[index])
    }
}

impl<T: VariantArray + VariantNames + Copy + PartialEq> Choice for T {}

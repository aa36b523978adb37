//! The two settings of `lang`: the language, and whether the games use the original exercises' words.

use super::Locale;

const ORIGINAL: &str = "original";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lang {
    pub locale: Locale,
    pub wording: Wording,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wording {
    /// The messages of the catalogue.
    #[default]
    Translated,
    /// The words of each original exercise, with nothing added on standard output.
    Original,
}

/// A value of `lang` or `--lang`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LangChoice {
    Language(Locale),
    Original,
}

impl LangChoice {
    pub fn all() -> impl Iterator<Item = Self> {
        Locale::all().map(Self::Language).chain([Self::Original])
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|choice| choice.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Language(locale) => locale.code(),
            Self::Original => ORIGINAL,
        }
    }
}

impl Lang {
    /// `original` keeps the language, for all that the exercises have no words for.
    pub fn with(self, choice: LangChoice) -> Self {
        match choice {
            LangChoice::Language(locale) => Self { locale, wording: Wording::Translated },
            LangChoice::Original => Self { wording: Wording::Original, ..self },
        }
    }

    pub fn is_original(self) -> bool {
        self.wording == Wording::Original
    }

    /// The choices that lead from the default to this.
    pub fn choices(self) -> impl Iterator<Item = LangChoice> {
        let language = (self.locale != Locale::default()).then_some(LangChoice::Language(self.locale));
        language.into_iter().chain(self.is_original().then_some(LangChoice::Original))
    }

    /// The name of the last choice.
    pub fn name(self) -> &'static str {
        if self.is_original() { ORIGINAL } else { self.locale.code() }
    }
}

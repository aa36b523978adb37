//! The two settings of `lang`: the language, and whether the games use the original exercises' words.

use serde::{Deserialize, Serialize};

use super::Locale;

const ORIGINAL: &str = "original";

/// In a save it is `it`, `original`, or `original:it` for both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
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

impl From<Lang> for String {
    fn from(lang: Lang) -> Self {
        let has_both = lang.choices().count() == 2;
        if has_both { format!("{ORIGINAL}:{}", lang.locale.code()) } else { lang.name().to_owned() }
    }
}

impl TryFrom<String> for Lang {
    type Error = String;

    fn try_from(saved: String) -> Result<Self, String> {
        let choice = |name: &str| LangChoice::all().find(|choice| choice.name() == name);
        let lang = saved.rsplit(':').try_fold(Self::default(), |lang, name| Some(lang.with(choice(name)?)));
        lang.ok_or(saved)
    }
}

//! The migration from version 1 of the save format.
//!
//! Version 1 had no variables, only English, and one field for both the language and `lang original`. A game's state
//! needs no migration, because every field that a game has gained since then has a default.

use serde::Deserialize;

use super::SavedGames;

#[derive(Deserialize)]
pub struct SavedSession {
    seed: String,
    lang: Lang,
    current: Option<String>,
    games: SavedGames,
}

#[derive(Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
enum Lang {
    En,
    Original,
}

impl From<SavedSession> for super::SavedSession {
    fn from(SavedSession { seed, lang, current, games }: SavedSession) -> Self {
        Self {
            seed,
            lang: "en".to_owned(),
            original: lang == Lang::Original,
            current,
            variables: Default::default(),
            games,
        }
    }
}

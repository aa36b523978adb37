//! Brings a save of an older version into today's form.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::{SavedGames, SavedSession, SavedVariables};
use crate::games::who::table::ColumnBuilder;
use crate::output::Failure;
use crate::session::registry::parse_saved;

/// Version 1 had no variables, only English, and one field for both the language and `lang original`.
pub fn from_version_1(session: &RawValue) -> Result<SavedSession, Failure> {
    #[derive(Deserialize)]
    struct Version1 {
        seed: String,
        lang: Wording,
        current: Option<String>,
        games: SavedGames,
    }

    #[derive(Deserialize, PartialEq, Eq)]
    #[serde(rename_all = "lowercase")]
    enum Wording {
        En,
        Original,
    }

    let Version1 { seed, lang, current, games } = parse_saved(session)?;
    let (original, variables) = (lang == Wording::Original, SavedVariables::new());
    Version2 { seed, lang: "en".to_owned(), original, current, variables, games }.migrate()
}

pub fn from_version_2(session: &RawValue) -> Result<SavedSession, Failure> {
    parse_saved::<Version2>(session)?.migrate()
}

/// Version 2 had no functions, no expression drew random numbers, and it did not say who chose the seed.
#[derive(Deserialize)]
struct Version2 {
    seed: String,
    lang: String,
    original: bool,
    current: Option<String>,
    variables: SavedVariables,
    games: SavedGames,
}

impl Version2 {
    /// It may still hold a table that was read by the first release.
    fn migrate(self) -> Result<SavedSession, Failure> {
        let Self { seed, lang, original, current, variables, games } = self;
        let functions = Vec::new();
        with_equal_numbers_joined(SavedSession {
            seed,
            seed_chosen: false,
            lang,
            original,
            current,
            variables,
            functions,
            drawn: 0,
            games,
        })
    }
}

/// An attribute of Guess Who, as versions 1 and 2 wrote it.
#[derive(Serialize, Deserialize)]
struct WhoAttribute {
    name: String,
    yes_no: bool,
    values: Vec<String>,
    cells: Vec<u32>,
}

/// The first release took `30` and `30.0` in a table of characters for two values. Now they are one.
fn with_equal_numbers_joined(mut session: SavedSession) -> Result<SavedSession, Failure> {
    let Some(who) = session.games.get_mut("who") else { return Ok(session) };
    let mut state: BTreeMap<String, Box<RawValue>> = parse_saved(&who.state)?;
    let (Some(attributes), Some(phase)) = (state.get("attributes"), state.get("phase")) else {
        return Ok(session);
    };
    let (mut attributes, mut phase): (Vec<WhoAttribute>, Value) =
        (parse_saved(attributes)?, parse_saved(phase)?);
    for (index, attribute) in attributes.iter_mut().enumerate().filter(|(_, attribute)| !attribute.yes_no) {
        let new_places = attribute.join_equal_values();
        if phase["bot_asks"]["attribute"] == index {
            let asked = &mut phase["bot_asks"]["value"];
            *asked = asked.as_u64().and_then(|old| new_places.get(old as usize)).copied().into();
        }
    }
    state.insert("attributes".to_owned(), to_raw_value(&attributes).map_err(Failure::technical)?);
    state.insert("phase".to_owned(), to_raw_value(&phase).map_err(Failure::technical)?);
    who.state = to_raw_value(&state).map_err(Failure::technical)?;
    Ok(session)
}

impl WhoAttribute {
    /// Gives the new place of each old value. A cell that is out of range stays so, and the game refuses it.
    fn join_equal_values(&mut self) -> Vec<u32> {
        let mut column = ColumnBuilder::default();
        self.values.iter().for_each(|value| column.push(value));
        let (joined, new_places) = column.finish(String::new());
        if joined.values.len() >= self.values.len() {
            return (0..).take(self.values.len()).collect();
        }
        (self.values, self.yes_no) = (joined.values.to_vec(), joined.is_yes_no);
        for cell in &mut self.cells {
            *cell = new_places.get(*cell as usize).copied().unwrap_or(*cell);
        }
        new_places
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn equal_numbers_in_an_old_table_become_one_value() {
        let age =
            json!({ "name": "Age", "yes_no": false, "values": ["30.0", "30", "9"], "cells": [0, 1, 2] });
        let state = json!({ "attributes": [age], "phase": { "bot_asks": { "attribute": 0, "value": 2 } } });
        let old = json!({ "seed": "1", "lang": "en", "games": { "who": { "drawn": 0, "state": state } } });
        let new = from_version_1(&to_raw_value(&old).unwrap()).unwrap();
        let state: Value = parse_saved(&new.games["who"].state).unwrap();
        assert_eq!(state["attributes"][0]["values"], json!(["30.0", "9"]));
        assert_eq!(state["attributes"][0]["cells"], json!([0, 0, 1]));
        assert_eq!(state["phase"]["bot_asks"]["value"], 1);
    }
}

//! Guess Who in a save.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Who;
use super::cells::Labels;
use super::rules::{Board, Bot, Mode, Phase, Play};
use super::solver::Question;
use super::table::{Attribute, Table};
use crate::games::check_saved;
use crate::games::own_bot::AnyBot;
use crate::input::limits;
use crate::output::Failure;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    name_heading: String,
    names: Vec<String>,
    attributes: Vec<SavedAttribute>,
    roster_shown: bool,
    mode: Mode,
    secret: Option<usize>,
    player: SavedBoard,
    bot: SavedBoard,
    phase: SavedPhase,
    /// It is left out for the perfect bot.
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<AnyBot<Bot>>,
}

#[derive(Serialize, Deserialize)]
struct SavedAttribute {
    name: String,
    yes_no: bool,
    values: Vec<String>,
    cells: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
struct SavedBoard {
    #[serde(rename = "standing")]
    remaining: Vec<usize>,
    asked: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedPhase {
    PlayersTurn,
    BotAsks { attribute: usize, value: u32 },
    BotGuesses(Vec<usize>),
    Over { won: bool },
}

pub fn save(who: &Who) -> Saved {
    let Play { table, mode, secret, player, bot, phase, opponent } = &who.play;
    let attribute = |(attribute, cells): (&Attribute, &Vec<u32>)| SavedAttribute {
        name: attribute.name.clone(),
        yes_no: attribute.is_yes_no,
        values: attribute.values.to_vec(),
        cells: cells.clone(),
    };
    let board = |board: &Board| SavedBoard { remaining: board.remaining.to_vec(), asked: board.asked };
    Saved {
        name_heading: table.name_heading.clone(),
        names: table.names.to_vec(),
        attributes: table.attributes.iter().zip(&table.columns).map(attribute).collect(),
        roster_shown: who.roster_shown,
        mode: *mode,
        secret: *secret,
        player: board(player),
        bot: board(bot),
        opponent: Some(opponent.clone()).filter(|bot| *bot != AnyBot::BuiltIn(Bot::Perfect)),
        phase: match phase.clone() {
            Phase::PlayersTurn => SavedPhase::PlayersTurn,
            Phase::BotAsks(Question { attribute, value }) => SavedPhase::BotAsks { attribute, value },
            Phase::BotGuesses(characters) => SavedPhase::BotGuesses(characters),
            Phase::Over { won } => SavedPhase::Over { won },
        },
    }
}

pub fn restore(mut saved: Saved) -> Result<Who, Failure> {
    check(&saved)?;
    join_equal_values(&mut saved);
    let Saved { name_heading, names, attributes, roster_shown, mode, secret, player, bot, phase, opponent } =
        saved;
    let opponent = opponent.unwrap_or(AnyBot::BuiltIn(Bot::Perfect));
    let column =
        |SavedAttribute { name, yes_no, values, cells }| (Attribute::new(name, values, yes_no), cells);
    let board = |SavedBoard { remaining, asked }| Board { remaining: remaining.into(), asked };
    let phase = match phase {
        SavedPhase::PlayersTurn => Phase::PlayersTurn,
        SavedPhase::BotAsks { attribute, value } => Phase::BotAsks(Question { attribute, value }),
        SavedPhase::BotGuesses(characters) => Phase::BotGuesses(characters),
        SavedPhase::Over { won } => Phase::Over { won },
    };
    let table = Arc::new(Table::new(name_heading, names, attributes.into_iter().map(column)));
    Ok(Who {
        play: Play { table, mode, secret, player: board(player), bot: board(bot), phase, opponent },
        roster_shown,
    })
}

/// A save of format 1 may hold `30.0` and `30` as two values of one attribute. They become the first one.
fn join_equal_values(saved: &mut Saved) {
    for (index, attribute) in
        saved.attributes.iter_mut().enumerate().filter(|(_, attribute)| !attribute.yes_no)
    {
        let labels = Labels::from(attribute.values.clone());
        let first_equal: Vec<usize> = labels.iter().filter_map(|value| labels.find(value)).collect();
        let asked = match &mut saved.phase {
            SavedPhase::BotAsks { attribute, value } if *attribute == index => Some(value),
            _ => None,
        };
        attribute
            .cells
            .iter_mut()
            .chain(asked)
            .for_each(|value| *value = first_equal[*value as usize] as u32);
    }
}

fn check(saved: &Saved) -> Result<(), Failure> {
    let count = saved.names.len();
    let are_characters =
        |list: &[usize]| list.is_sorted_by(|a, b| a < b) && list.last().is_none_or(|&last| last < count);
    let is_complete = |attribute: &SavedAttribute| {
        let values = attribute.values.len();
        attribute.cells.len() == count
            && attribute.cells.iter().all(|&cell| (cell as usize) < values)
            && (!attribute.yes_no || values == 2)
    };
    check_saved("names", count > 0)?;
    check_saved("attributes", saved.attributes.iter().all(is_complete))?;
    // A save holds each value once, so a small save could stand for a table that no file could hold.
    let text_bytes = |attribute: &SavedAttribute| -> u64 {
        attribute.cells.iter().map(|&cell| attribute.values[cell as usize].len() as u64).sum()
    };
    let written_out =
        saved.attributes.iter().filter(|attribute| !attribute.yes_no).map(text_bytes).sum::<u64>();
    check_saved("attributes", written_out <= limits::FILE.bytes as u64)?;
    check_saved("player", are_characters(&saved.player.remaining))?;
    check_saved("bot", are_characters(&saved.bot.remaining) && !saved.bot.remaining.is_empty())?;
    check_saved("mode", saved.secret.is_some() == saved.mode.has_secret())?;
    check_saved("secret", saved.secret.is_none_or(|secret| saved.player.remaining.contains(&secret)))?;
    let phase_fits = match &saved.phase {
        SavedPhase::BotAsks { attribute, value } => saved
            .attributes
            .get(*attribute)
            .is_some_and(|attribute| (*value as usize) < attribute.values.len()),
        SavedPhase::BotGuesses(guessed) => are_characters(guessed),
        SavedPhase::PlayersTurn | SavedPhase::Over { .. } => true,
    };
    check_saved("phase", phase_fits)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::who::reader::table_of;

    #[test]
    fn a_table_that_would_be_larger_than_any_file_is_refused() {
        let rows: String = (0..300).map(|number| format!("P{number};red\n")).collect();
        let mut saved = save(&Who::showing(&Play::filter(Arc::new(table_of(&format!("Name;Hair\n{rows}"))))));
        saved.attributes[0].values[0] = "r".repeat(1 << 20);
        assert!(restore(saved).is_err());
    }

    #[test]
    fn two_spellings_of_one_number_become_one_value() {
        let table = Arc::new(table_of("Name;Age\nAl;30.0\nBo;31\nCy;9\n"));
        let mut saved = save(&Who::showing(&Play::filter(table)));
        saved.attributes[0].values[1] = "30".to_owned();
        assert_eq!(restore(saved).unwrap().play.table.columns, [[0, 0, 2]]);
    }
}

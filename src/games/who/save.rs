//! Guess Who in a save.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Who;
use super::rules::{Board, Mode, Phase, Play};
use super::solver::Question;
use super::table::{Attribute, Table};
use crate::games::ensure;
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
    standing: Vec<usize>,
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
    let Play { table, mode, secret, player, bot, phase } = &who.play;
    let attribute = |(attribute, cells): (&Attribute, &Vec<u32>)| SavedAttribute {
        name: attribute.name.clone(),
        yes_no: attribute.is_yes_no,
        values: attribute.values.clone(),
        cells: cells.clone(),
    };
    let board = |board: &Board| SavedBoard { standing: board.standing.to_vec(), asked: board.asked };
    Saved {
        name_heading: table.name_heading.clone(),
        names: table.names.clone(),
        attributes: table.attributes.iter().zip(&table.columns).map(attribute).collect(),
        roster_shown: who.roster_shown,
        mode: *mode,
        secret: *secret,
        player: board(player),
        bot: board(bot),
        phase: match phase.clone() {
            Phase::PlayersTurn => SavedPhase::PlayersTurn,
            Phase::BotAsks(Question { attribute, value }) => SavedPhase::BotAsks { attribute, value },
            Phase::BotGuesses(people) => SavedPhase::BotGuesses(people),
            Phase::Over { won } => SavedPhase::Over { won },
        },
    }
}

pub fn restore(saved: Saved) -> Result<Who, Failure> {
    check(&saved)?;
    let Saved { name_heading, names, attributes, roster_shown, mode, secret, player, bot, phase } = saved;
    let split = |SavedAttribute { name, yes_no, values, cells }| {
        (Attribute { name, values, is_yes_no: yes_no }, cells)
    };
    let (attributes, columns) = attributes.into_iter().map(split).unzip();
    let board = |SavedBoard { standing, asked }| Board { standing: standing.into(), asked };
    let phase = match phase {
        SavedPhase::PlayersTurn => Phase::PlayersTurn,
        SavedPhase::BotAsks { attribute, value } => Phase::BotAsks(Question { attribute, value }),
        SavedPhase::BotGuesses(people) => Phase::BotGuesses(people),
        SavedPhase::Over { won } => Phase::Over { won },
    };
    let table = Arc::new(Table { name_heading, names, attributes, columns });
    Ok(Who {
        play: Play { table, mode, secret, player: board(player), bot: board(bot), phase },
        roster_shown,
    })
}

fn check(saved: &Saved) -> Result<(), Failure> {
    let people = saved.names.len();
    let are_people =
        |list: &[usize]| list.is_sorted_by(|a, b| a < b) && list.last().is_none_or(|&last| last < people);
    let is_whole = |attribute: &SavedAttribute| {
        let values = attribute.values.len();
        attribute.cells.len() == people
            && attribute.cells.iter().all(|&cell| (cell as usize) < values)
            && (!attribute.yes_no || values == 2)
    };
    ensure(
        people > 0 && saved.attributes.iter().all(is_whole),
        "every character has a value of every attribute",
    )?;
    ensure(
        are_people(&saved.player.standing) && are_people(&saved.bot.standing),
        "the boards hold characters of the table",
    )?;
    ensure(
        saved.secret.is_some() == matches!(saved.mode, Mode::Secret | Mode::Duel),
        "the secret suits the mode",
    )?;
    ensure(
        saved.secret.is_none_or(|secret| saved.player.standing.contains(&secret)),
        "the secret is standing",
    )?;
    let turn_is_sound = match &saved.phase {
        SavedPhase::BotAsks { attribute, value } => saved
            .attributes
            .get(*attribute)
            .is_some_and(|attribute| (*value as usize) < attribute.values.len()),
        SavedPhase::BotGuesses(guessed) => are_people(guessed),
        SavedPhase::PlayersTurn | SavedPhase::Over { .. } => true,
    };
    ensure(turn_is_sound && !saved.bot.standing.is_empty(), "the bot's turn fits the table")
}

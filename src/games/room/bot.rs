//! Lets the user's function walk a room.

use std::sync::Arc;

use super::map::{Cell, Direction, Tile};
use super::rules::{Landing, Play};
use crate::command::Value;
use crate::command::value::{Field, List};
use crate::games::own_bot::OwnBot;
use crate::games::{Context, State};
use crate::output::{Failure, msg};

pub struct BotWalk {
    /// Each step with the cell from which it was taken. A step into a wall counts, but moves nobody.
    pub steps: Vec<(Cell, Direction)>,
    pub end: Cell,
    /// `Won` at any exit, and `Playing` if the limit has ended the walk.
    pub state: State,
}

/// Asks the function for one step after another, at most `limit` times. `exit` is the one that it is told.
pub fn walk(
    bot: &OwnBot,
    start: &Play,
    exit: Option<Cell>,
    limit: usize,
    context: &mut Context,
) -> Result<BotWalk, Failure> {
    let as_value = |cell: Cell| Value::from_iter([cell.row, cell.col]);
    let (mut play, mut steps, mut state) = (start.clone(), Vec::new(), State::Playing);
    // The turn shares the path. It is gone before the next step is added, so the path is not copied.
    let (mut path, exit) = (Arc::<List>::default(), exit.map(as_value).unwrap_or_default());
    while state == State::Playing && steps.len() < limit {
        let (map, player) = (Arc::clone(&play.map), play.player);
        let is_open =
            move |step: &Direction| matches!(map.get(player.next(*step)), Some(Tile::Floor | Tile::Exit));
        let turn = Value::object([
            ("player", Field::lazy(move || as_value(player))),
            ("exit", Field::Ready(exit.clone())),
            (
                "open",
                Field::lazy(|| Direction::ALL.into_iter().filter(is_open).map(Direction::letter).collect()),
            ),
            ("path", Field::Ready(Value::List(Arc::clone(&path)))),
        ]);
        let read = |text: &str| Direction::in_any_language(text).ok_or_else(|| msg!("bot-step-unknown"));
        let step = bot.choose(turn, context.functions, &mut context.random, read, msg!("bot-step-fix"))?;
        steps.push((player, step));
        Arc::make_mut(&mut path).push(step.letter().into())?;
        let (next, landing) = play.step(step);
        state = if landing == Landing::Exit { State::Won } else { next.state };
        play.player = next.player;
    }
    Ok(BotWalk { steps, end: play.player, state })
}

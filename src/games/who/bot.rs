//! The bot's turns. They are chosen from the two boards, which both sides can see.

use super::rules::{Mode, Phase, Play};
use super::solver::{self, DUEL_EFFORT, Node, TREE_EFFORT, Turn};
use crate::games::budget::{Budget, Interrupted, Stop, Watcher};

pub struct BotTurn {
    pub phase: Phase,
    /// Whether the turn is proven best.
    pub exact: bool,
}

pub fn turn(play: &Play, watcher: &dyn Watcher) -> Result<BotTurn, Interrupted> {
    if play.mode == Mode::Duel { duel_turn(play, watcher) } else { tree_turn(play, TREE_EFFORT, watcher) }
}

fn tree_turn(play: &Play, effort: u64, watcher: &dyn Watcher) -> Result<BotTurn, Interrupted> {
    let tree = solver::best_tree(&play.table.columns, &play.bot.standing, &mut Budget::new(effort, watcher))?;
    let phase = match tree.nodes.first() {
        Some(&Node::Ask { question, .. }) => Phase::BotAsks(question),
        _ => Phase::BotGuesses(play.bot.standing.to_vec()),
    };
    Ok(BotTurn { phase, exact: tree.exact })
}

fn duel_turn(play: &Play, watcher: &dyn Watcher) -> Result<BotTurn, Interrupted> {
    let (mine, theirs) = (&play.bot.standing, &play.player.standing);
    let guess = |person: &usize| Phase::BotGuesses(vec![*person]);
    let phase =
        match solver::duel_odds(&play.table.columns, mine, theirs, &mut Budget::new(DUEL_EFFORT, watcher)) {
            Ok(odds) => odds.turns.first().map(|(turn, _)| match turn {
                Turn::Ask(question) => Phase::BotAsks(*question),
                Turn::Guess(person) => guess(person),
            }),
            Err(Stop::Exhausted) => None,
            Err(Stop::Interrupted) => return Err(Interrupted),
        };
    if let Some(phase) = phase {
        return Ok(BotTurn { phase, exact: true });
    }
    // Too large to solve: follow the tree, but gamble when the player is about to win.
    let phase = match tree_turn(play, TREE_EFFORT / 4, watcher)?.phase {
        asking @ Phase::BotAsks(_) if theirs.len() > 1 => asking,
        _ => mine.first().map_or(Phase::PlayersTurn, guess),
    };
    Ok(BotTurn { phase, exact: false })
}

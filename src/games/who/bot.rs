//! The turns of the bot that plays against a person. It uses only the two boards, which both sides can see.

use super::rules::{Mode, Phase, Play};
use super::solver::{self, DUEL_BUDGET, Node, TREE_BUDGET, Turn, if_finished};
use crate::games::budget::{Budget, Interrupted, Watcher};

pub struct BotTurn {
    pub phase: Phase,
    /// Whether the turn is proven best.
    pub exact: bool,
}

pub fn turn(play: &Play, watcher: &dyn Watcher) -> Result<BotTurn, Interrupted> {
    if play.mode == Mode::Duel { duel_turn(play, watcher) } else { tree_turn(play, TREE_BUDGET, watcher) }
}

/// The first question of the best tree that `work` allows, or a guess if no question is left.
fn tree_turn(play: &Play, work: u64, watcher: &dyn Watcher) -> Result<BotTurn, Interrupted> {
    let tree = solver::best_tree(&play.table.columns, &play.bot.remaining, &mut Budget::new(work, watcher))?;
    let phase = match tree.nodes.first() {
        Some(&Node::Ask { question, .. }) => Phase::BotAsks(question),
        _ => Phase::BotGuesses(play.bot.remaining.to_vec()),
    };
    Ok(BotTurn { phase, exact: tree.exact })
}

fn duel_turn(play: &Play, watcher: &dyn Watcher) -> Result<BotTurn, Interrupted> {
    let (mine, theirs) = (&play.bot.remaining, &play.player.remaining);
    let guess = |character: usize| Phase::BotGuesses(vec![character]);
    let budget = &mut Budget::new(DUEL_BUDGET, watcher);
    let odds = if_finished(solver::duel_odds(&play.table.columns, mine, theirs, budget))?;
    Ok(match odds.and_then(|odds| odds.best_turn()) {
        Some(Turn::Ask(question)) => BotTurn { phase: Phase::BotAsks(question), exact: true },
        Some(Turn::Guess(character)) => BotTurn { phase: guess(character), exact: true },
        // The duel is too large to solve. Follow the tree, but guess if the player would win in the next
        // turn.
        None => {
            let phase = match tree_turn(play, TREE_BUDGET / 4, watcher)?.phase {
                asking @ Phase::BotAsks(_) if theirs.len() > 1 => asking,
                _ => mine.first().copied().map_or(Phase::PlayersTurn, guess),
            };
            BotTurn { phase, exact: false }
        }
    })
}

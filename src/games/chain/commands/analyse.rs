//! The commands that use the solvers and the bots: `chain hint`, `solve`, `longest` and `match`.

use std::sync::Arc;

use super::{current, in_progress};
use crate::command::{Argument, Choice, parameters};
use crate::games::chain::Chain;
use crate::games::chain::bot::{self, Bot, Move};
use crate::games::chain::explain::explain;
use crate::games::chain::play::Play;
use crate::games::chain::rules::Position;
use crate::games::chain::solver::{self, DEFAULT_EFFORT, MAX_EXAMINED_ARCS, MOVE_EFFORT, Verdict};
use crate::games::chain::view::analysis::{LongestChain, Match, Solved};
use crate::games::chain::view::hint::Hint;
use crate::games::{Context, Played, State, Step, game_over};
use crate::output::{Extent, Failure, msg};

const MAX_EFFORT: u64 = 1_000_000_000_000_000;

parameters! {
    pub struct AskHint {
        why: bool = flag(),
    }
}

pub fn hint(chain: &Chain, args: AskHint, context: &mut Context) -> Played<Chain> {
    let play = in_progress(chain)?;
    let position = play.position();
    let mut best = bot::best_move(&position, MOVE_EFFORT, context.watcher)?.ok_or_else(game_over::<Chain>)?;
    if has_many_teams(&play) {
        // With more than two teams, only a word that ends the game is sure to win.
        best = match position.legal().iter().find(|&&word| !position.leaves_reply(word)) {
            Some(&word) => Move { word, verdict: Verdict::Wins },
            None => Move { verdict: Verdict::Unproven, ..best },
        };
    }
    let opponent_has_more_words = play.teams().is_some()
        && play.list.theme().is_some_and(|theme| !theme.is_original())
        && position.leaves_reply(best.word);
    let explanation = args.why.then(|| explain(&position, best, context.watcher)).transpose()?;
    Step::stay(Hint { list: play.list, best, explanation, opponent_has_more_words })
}

parameters! {
    pub struct Solve {
        effort: u64 = named(number(1..=MAX_EFFORT)).default(DEFAULT_EFFORT),
        all: Extent = all(),
    }
}

pub fn solve(chain: &Chain, args: Solve, context: &mut Context) -> Played<Chain> {
    let play = current(chain)?;
    if has_many_teams(&play) {
        context.notes.warn(msg!("chain-error-solve-many-teams"));
    }
    let position = if play.state() == State::Playing { play.position() } else { Position::new(play.list) };
    let (words, links) = position.unused_links();
    let mut analysis = solver::solve(&links, position.due(), &mut context.budget(args.effort))?;
    analysis.verdicts.iter_mut().for_each(|(link, _)| *link = words[*link]);
    let next_effort = args.effort.saturating_mul(10).min(MAX_EFFORT);
    Step::stay(Solved { position, analysis, next_effort, extent: args.all })
}

/// The solvers know only games of two players.
fn has_many_teams(play: &Play) -> bool {
    play.teams().is_some_and(|teams| teams.remaining().count() > 2)
}

parameters! {
    pub struct FindLongest {
        all: Extent = all(),
    }
}

pub fn longest(chain: &Chain, args: FindLongest, context: &mut Context) -> Played<Chain> {
    let list = current(chain)?.list;
    let longest = solver::longest(&list.links, &mut context.budget(MAX_EXAMINED_ARCS))?;
    Step::stay(LongestChain { list, longest, extent: args.all })
}

parameters! {
    pub struct PlayMatch {
        first: Bot = required(text("A").suggesting(bot_names()).parse_with(read_bot)),
        second: Bot = required(text("B").suggesting(bot_names()).parse_with(read_bot)),
    }
}

fn bot_names() -> impl Iterator<Item = &'static str> + Clone {
    Bot::NAMES.iter().copied()
}

fn read_bot(name: Argument) -> Result<Bot, Failure> {
    Bot::named(&name.text).ok_or_else(|| name.none_of(bot_names()))
}

pub fn play_match(chain: &Chain, args: PlayMatch, context: &mut Context) -> Played<Chain> {
    let (list, bots) = (current(chain)?.list, [args.first, args.second]);
    let words = bot::play_match(Arc::clone(&list), bots, &mut context.random, context.watcher)?;
    // Returning the unchanged state keeps the random draws, so that the next match is a different one.
    Step::to(chain.clone(), Match { list, bots, words })
}

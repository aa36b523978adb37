//! The commands that play a game.

use std::sync::Arc;

use super::character_named;
use crate::command::{Argument, parameters};
use crate::games::who::rules::{Mode, Phase, Play};
use crate::games::who::solver::{self, TREE_BUDGET};
use crate::games::who::view::filter::FilterReport;
use crate::games::who::view::roster::Roster;
use crate::games::who::view::versus::{Ending, Exchange};
use crate::games::who::{Who, bot, reader};
use crate::games::{Context, Played, Step, game_over};
use crate::input::Encoding;
use crate::output::{Extent, Failure, msg};

parameters! {
    pub struct Show {
        all: Extent = all(),
    }
}

pub fn show(who: &Who, args: Show, _: &mut Context) -> Played<Who> {
    Step::stay(Roster { play: who.play.clone(), extent: args.all })
}

parameters! {
    pub struct Ask {
        question: Argument = rest(text("QUESTION")),
    }
}

pub fn ask(who: &Who, Ask { question }: Ask, context: &mut Context) -> Played<Who> {
    check_players_turn(&who.play)?;
    let query = reader::read_question(&who.play.table, &question.text, |warning| context.notes.warn(warning))
        .map_err(|failure| question.blame_before(&['=', '!'], failure))?;
    let mut play = who.play.asking(&query);
    if play.mode == Mode::Filter {
        return Step::to(Who::showing(&play), FilterReport::one_question(who, query, play.player));
    }
    if play.mode == Mode::Duel {
        play = with_bots_turn(&play, context)?;
    }
    let answer = who.play.answer_to(&query);
    Step::to(Who::showing(&play), Exchange { play, asked: Some((query, answer)) })
}

parameters! {
    pub struct Questions {
        file: Argument = file(),
        encoding: Option<Encoding> = encoding(),
    }
}

pub fn questions(who: &Who, args: Questions, context: &mut Context) -> Played<Who> {
    /// The reply lists the remaining names after every question, so its size needs a limit.
    const MAX_NAMES: usize = 10_000_000;
    /// A question without any names still takes as much memory as this many names.
    const NAMES_PER_QUESTION: usize = 10;
    let document = context.open(&args.file, args.encoding)?;
    let mut play = Play::filter(Arc::clone(&who.play.table));
    let queries = reader::read_questions(&document, &play.table, context.watcher, &mut context.notes)?;
    let (mut steps, mut names, count) = (Vec::new(), 0, queries.len());
    for query in queries {
        context.watcher.progress(steps.len() as u64, count as u64)?;
        play = play.asking(&query);
        names += play.player.remaining.len() + NAMES_PER_QUESTION;
        if names > MAX_NAMES {
            let failure = Failure::new(msg!("who-error-too-many-names", count = MAX_NAMES));
            return Err(failure.about(&document.name).fix(msg!("who-error-too-many-names-fix")));
        }
        steps.push((query, play.player.clone()));
    }
    Step::to(Who::showing(&play), FilterReport::whole_game(who, steps, play.player))
}

parameters! {
    pub struct Guess {
        character: Argument = rest(text("NAME")),
    }
}

pub fn guess(who: &Who, args: Guess, context: &mut Context) -> Played<Who> {
    check_players_turn(&who.play)?;
    if who.play.secret.is_none() {
        return Err(Failure::new(msg!("who-error-no-secret")).fix(msg!("who-error-no-secret-fix")));
    }
    let character = character_named(&who.play.table, &args.character)?;
    finish(who.play.guessing(character), Some(character), context)
}

pub fn yes(who: &Who, (): (), context: &mut Context) -> Played<Who> {
    answer(who, true, context)
}

pub fn no(who: &Who, (): (), context: &mut Context) -> Played<Who> {
    answer(who, false, context)
}

fn answer(who: &Who, yes: bool, context: &mut Context) -> Played<Who> {
    let not_asked = || Failure::new(msg!("who-error-not-asked")).fix(msg!("who-error-not-asked-fix"));
    let mut play = who.play.answering(yes).ok_or_else(not_asked)?;
    if matches!(play.phase, Phase::Over { .. }) {
        return finish(play, None, context);
    }
    if play.mode == Mode::Think {
        play = with_bots_turn(&play, context)?;
    }
    Step::to(Who::showing(&play), Exchange { play, asked: None })
}

pub fn end(who: &Who, (): (), context: &mut Context) -> Played<Who> {
    match (who.play.mode, &who.play.phase) {
        (Mode::Filter, _) => Step::stay(FilterReport::verdict(who)),
        (_, Phase::Over { .. }) => {
            Step::stay(Ending { play: who.play.clone(), guessed: None, best_tree: None })
        }
        _ => finish(who.play.in_phase(Phase::Over { won: false }), None, context),
    }
}

/// Ends a game against the bot, and compares it with the best strategy.
fn finish(play: Play, guessed: Option<usize>, context: &mut Context) -> Played<Who> {
    let tree =
        solver::best_tree(&play.table.columns, &play.table.everyone(), &mut context.budget(TREE_BUDGET))?;
    Step::to(Who::showing(&play), Ending { play, guessed, best_tree: Some(tree) })
}

fn check_players_turn(play: &Play) -> Result<(), Failure> {
    match play.phase {
        Phase::PlayersTurn => Ok(()),
        Phase::Over { .. } => Err(game_over::<Who>()),
        Phase::BotAsks(_) | Phase::BotGuesses(_) => {
            Err(Failure::new(msg!("who-error-bot-waits")).fix(msg!("who-error-bot-waits-fix")))
        }
    }
}

pub fn with_bots_turn(play: &Play, context: &mut Context) -> Result<Play, Failure> {
    let turn = bot::turn(play, context.watcher)?;
    if !turn.exact {
        context.notes.warn(msg!("who-warning-inexact-bot"));
    }
    Ok(play.in_phase(turn.phase))
}

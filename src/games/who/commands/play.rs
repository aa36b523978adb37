//! The commands that play.

use std::sync::Arc;

use super::named_person;
use crate::command::legacy::Args;
use crate::games::who::reader::{self, BuiltIn};
use crate::games::who::rules::{Mode, Phase, Play};
use crate::games::who::solver::{self, TREE_EFFORT};
use crate::games::who::view::filter::Filtered;
use crate::games::who::view::roster::Roster;
use crate::games::who::view::versus::{Ending, Exchange, Par};
use crate::games::who::{Who, bot};
use crate::games::{Context, Played, Step, game_over};
use crate::output::wording::{all_of, count};
use crate::output::{Extent, Failure};

pub fn load(_: &Who, args: &Args, context: &mut Context) -> Played<Who> {
    let table = reader::read_table(&context.open_legacy(args)?, &mut context.notes)?;
    let play = Play::filter(Arc::new(table));
    let twins = play.table.twins();
    for group in &twins {
        let warning =
            || format!("{} are twins: no question tells them apart", all_of(play.table.names_of(group), 6));
        context.notes.slip("groups of twins", warning);
    }
    Step::to(shown(&play), Roster { play, twins: Some(twins), extent: Extent::Fitted })
}

pub fn new(who: &Who, args: &Args, context: &mut Context) -> Played<Who> {
    let table = args
        .choice("table")
        .map_or_else(|| Arc::clone(&who.play.table), |built_in: BuiltIn| Arc::new(built_in.table()));
    let mode = args.choice("MODE").unwrap_or(Mode::Filter);
    let secret = matches!(mode, Mode::Secret | Mode::Duel).then(|| context.random.below(table.names.len()));
    let mut play = Play { mode, secret, ..Play::filter(table) };
    if mode == Mode::Think {
        play = with_bots_turn(&play, context)?;
    }
    Step::to(shown(&play), Roster { play, twins: None, extent: Extent::Fitted })
}

pub fn show(who: &Who, args: &Args, _: &mut Context) -> Played<Who> {
    Step::stay(Roster { play: who.play.clone(), twins: None, extent: args.extent() })
}

pub fn ask(who: &Who, args: &Args, context: &mut Context) -> Played<Who> {
    players_turn(&who.play)?;
    let question = args.required("QUESTION")?;
    let query = reader::read_question(&who.play.table, &question.text, |warning| context.notes.warn(warning))
        .map_err(|failure| question.blame_before(&['=', '!'], failure))?;
    let mut play = who.play.asking(&query);
    if play.mode == Mode::Filter {
        return Step::to(shown(&play), Filtered::one(who, query, play.player));
    }
    if play.mode == Mode::Duel {
        play = with_bots_turn(&play, context)?;
    }
    let answer = who.play.answer_to(&query);
    Step::to(shown(&play), Exchange { play, asked: Some((query, answer)) })
}

pub fn questions(who: &Who, args: &Args, context: &mut Context) -> Played<Who> {
    /// Each step lists those remaining, so a long file on a large table is a very long answer.
    const MOST_LISTED: usize = 10_000_000;
    let document = context.open_legacy(args)?;
    let mut play = Play::filter(Arc::clone(&who.play.table));
    let (mut steps, mut listed) = (Vec::new(), 0);
    for query in reader::read_questions(&document, &play.table, &mut context.notes)? {
        play = play.asking(&query);
        listed += play.player.standing.len() + 10;
        if listed > MOST_LISTED {
            return Err(Failure::new(format!(
                "too large: the answers would list over {}",
                count(MOST_LISTED, "name")
            ))
            .about(&document.name));
        }
        steps.push((query, play.player.clone()));
    }
    Step::to(shown(&play), Filtered::game(who, steps, play.player))
}

pub fn guess(who: &Who, args: &Args, context: &mut Context) -> Played<Who> {
    players_turn(&who.play)?;
    if who.play.secret.is_none() {
        return Err(Failure::new("there is no secret to guess in the filter game")
            .fix("start one with `who new secret`"));
    }
    let person = named_person(&who.play.table, args)?;
    finish(who.play.guessing(person), Some(person), context)
}

pub fn answer(who: &Who, yes: bool, context: &mut Context) -> Played<Who> {
    let unasked = || {
        Failure::new("the bot has asked nothing")
            .fix("it asks after `who new think`, and after your `ask` in `who new duel`")
    };
    let mut play = who.play.answering(yes).ok_or_else(unasked)?;
    if matches!(play.phase, Phase::Over { .. }) {
        return finish(play, None, context);
    }
    if play.mode == Mode::Think {
        play = with_bots_turn(&play, context)?;
    }
    Step::to(shown(&play), Exchange { play, asked: None })
}

pub fn end(who: &Who, _: &Args, context: &mut Context) -> Played<Who> {
    match (who.play.mode, &who.play.phase) {
        (Mode::Filter, _) => Step::stay(Filtered::verdict(who)),
        (_, Phase::Over { .. }) => Step::stay(Ending { play: who.play.clone(), guessed: None, par: None }),
        _ => finish(who.play.in_phase(Phase::Over { won: false }), None, context),
    }
}

fn finish(play: Play, guessed: Option<usize>, context: &mut Context) -> Played<Who> {
    let tree =
        solver::best_tree(&play.table.columns, &play.table.everyone(), &mut context.budget(TREE_EFFORT))?;
    let par = Some(Par::of(&tree, &play));
    Step::to(shown(&play), Ending { play, guessed, par })
}

fn players_turn(play: &Play) -> Result<(), Failure> {
    match play.phase {
        Phase::PlayersTurn => Ok(()),
        Phase::Over { .. } => Err(game_over::<Who>()),
        Phase::BotAsks(_) | Phase::BotGuesses(_) => Err(Failure::new("the bot is waiting for your answer")
            .fix("say `yes` or `no`, or start again with `who new`")),
    }
}

fn with_bots_turn(play: &Play, context: &mut Context) -> Result<Play, Failure> {
    let turn = bot::turn(play, context.watcher)?;
    if !turn.exact {
        context.notes.warn(
            "too many characters are standing for exact play: the bot's turn is good, but not proven best",
        );
    }
    Ok(play.in_phase(turn.phase))
}

fn shown(play: &Play) -> Who {
    Who { play: play.clone(), roster_shown: true }
}

//! The commands that use a solver and leave the game as it is.

use std::sync::Arc;

use super::character_named;
use crate::command::{Argument, parameters};
use crate::games::budget::Interrupted;
use crate::games::who::Who;
use crate::games::who::bot_match::{self, Bot};
use crate::games::who::rules::{Mode, Phase};
use crate::games::who::solver::{
    self, DUEL_BUDGET, ISOLATE_BUDGET, Odds, Question, TREE_BUDGET, if_finished,
};
use crate::games::who::table::Table;
use crate::games::who::view::advice::{DuelOdds, Hint, IsolationReport};
use crate::games::who::view::bot_match::MatchReport;
use crate::games::who::view::svg;
use crate::games::who::view::tree::TreeReport;
use crate::games::{Context, Played, Step};
use crate::input::Replace;
use crate::output::{Failure, msg};

pub fn hint(who: &Who, (): (), context: &mut Context) -> Played<Who> {
    const MAX_QUESTIONS_SHOWN: usize = 12;
    let play = &who.play;
    let table = Arc::clone(&play.table);
    if play.mode == Mode::Duel
        && play.phase == Phase::PlayersTurn
        && let Some(odds) = duel_odds(&table, &play.player.remaining, &play.bot.remaining, context)?
    {
        return Step::stay(DuelOdds { table, odds, from_start: false });
    }
    let remaining = Arc::clone(&play.board().remaining);
    let rated = solver::rate_questions(
        &table.columns,
        &remaining,
        MAX_QUESTIONS_SHOWN,
        &mut context.budget(TREE_BUDGET),
    )?;
    Step::stay(Hint { table, remaining, rated })
}

parameters! {
    pub struct DrawTree {
        file: Option<Argument> = optional(path("FILE.svg")).help(msg!("who-help-tree-file")),
        force: Replace = force(),
    }
}

pub fn tree(who: &Who, DrawTree { file, force }: DrawTree, context: &mut Context) -> Played<Who> {
    let (table, remaining) = (Arc::clone(&who.play.table), &who.play.board().remaining);
    if remaining.is_empty() {
        return Err(Failure::new(msg!("who-error-nobody-left")).fix(msg!("who-error-nobody-left-fix")));
    }
    if let Some(file) = file.as_ref().filter(|file| context.files.locate(&file.text).extension() != "svg") {
        return Err(file.failure(msg!("who-error-not-svg")).fix(msg!("who-error-not-svg-fix")));
    }
    let tree = solver::best_tree(&table.columns, remaining, &mut context.budget(TREE_BUDGET))?;
    if let Some(file) = &file {
        context.write(file, svg::draw(&table, &tree, context.lang.locale).as_bytes(), force)?;
    }
    Step::stay(TreeReport { table, tree, character_count: remaining.len(), file: file.map(|file| file.text) })
}

parameters! {
    pub struct Isolate {
        character: Argument = rest(text("NAME")),
        out: Option<Argument> = named(path("FILE")),
        force: Replace = force(),
    }
}

pub fn isolate(who: &Who, args: Isolate, context: &mut Context) -> Played<Who> {
    let table = Arc::clone(&who.play.table);
    let character = character_named(&table, &args.character)?;
    let isolation = solver::isolate(&table.columns, character, &mut context.budget(ISOLATE_BUDGET))?;
    if let Some(file) = &args.out {
        // `questions` refuses an empty file. If no question is needed, any true question gives the same
        // result.
        let any_true =
            table.columns.first().map(|column| Question { attribute: 0, value: column[character] });
        let questions =
            if isolation.questions.is_empty() { any_true.as_slice() } else { &isolation.questions };
        context.write(file, table.file_of_questions(questions).as_bytes(), args.force)?;
    }
    Step::stay(IsolationReport { table, character, isolation, file: args.out.map(|file| file.text) })
}

pub fn odds(who: &Who, (): (), context: &mut Context) -> Played<Who> {
    let table = Arc::clone(&who.play.table);
    let everyone = table.everyone();
    let too_large =
        || Failure::new(msg!("who-error-duel-too-large")).fix(msg!("who-error-duel-too-large-fix"));
    let odds = duel_odds(&table, &everyone, &everyone, context)?.ok_or_else(too_large)?;
    Step::stay(DuelOdds { table, odds, from_start: true })
}

/// `None` if the duel is too large to solve.
fn duel_odds(
    table: &Table,
    mine: &[usize],
    theirs: &[usize],
    context: &Context,
) -> Result<Option<Odds>, Interrupted> {
    if_finished(solver::duel_odds(&table.columns, mine, theirs, &mut context.budget(DUEL_BUDGET)))
}

parameters! {
    pub struct Bots {
        first: Bot = required(choice()),
        second: Bot = required(choice()),
    }
}

pub fn bot_match(who: &Who, Bots { first, second }: Bots, context: &mut Context) -> Played<Who> {
    let (table, bots) = (Arc::clone(&who.play.table), [first, second]);
    let played = bot_match::play(&table, bots, &mut context.random, context.watcher)?;
    if !played.exact {
        context.notes.warn(msg!("who-warning-inexact-bot"));
    }
    // The game stays the same, but the random draws must count, so that the next match is a different one.
    Step::to(who.clone(), MatchReport { table, bots, played })
}

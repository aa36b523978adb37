//! The commands that ask a solver and change nothing.

use std::sync::Arc;

use super::named_person;
use crate::command::legacy::Args;
use crate::games::budget::{Interrupted, Stop};
use crate::games::who::Who;
use crate::games::who::rules::{Mode, Phase};
use crate::games::who::solver::{self, DUEL_EFFORT, ISOLATE_EFFORT, Odds, TREE_EFFORT};
use crate::games::who::view::advice::{DuelOdds, Hint, Isolated};
use crate::games::who::view::svg;
use crate::games::who::view::tree::Strategy;
use crate::games::{Context, Played, Step};
use crate::output::Failure;
use crate::output::wording::count;

pub fn hint(who: &Who, _: &Args, context: &mut Context) -> Played<Who> {
    const QUESTIONS_SHOWN: usize = 12;
    let play = &who.play;
    let table = Arc::clone(&play.table);
    if play.mode == Mode::Duel
        && play.phase == Phase::PlayersTurn
        && let Some(odds) = duel(who, &play.player.standing, &play.bot.standing, context)?
    {
        return Step::stay(DuelOdds { table, odds, from_start: false });
    }
    let standing = Arc::clone(&play.board().standing);
    let rated =
        solver::rate_questions(&table.columns, &standing, QUESTIONS_SHOWN, &mut context.budget(TREE_EFFORT))?;
    Step::stay(Hint { table, standing, rated })
}

pub fn tree(who: &Who, args: &Args, context: &mut Context) -> Played<Who> {
    let (table, standing) = (Arc::clone(&who.play.table), &who.play.board().standing);
    if standing.is_empty() {
        return Err(Failure::new("nobody is left to tell apart")
            .fix("go back with `undo`, or start again with `who new`"));
    }
    let target = args.get("FILE");
    if let Some(target) = target.filter(|target| context.files.locate(&target.text).extension() != "svg") {
        return Err(target.fault("the tree is written as SVG").fix("end the name in .svg"));
    }
    let tree = solver::best_tree(&table.columns, standing, &mut context.budget(TREE_EFFORT))?;
    if let Some(target) = target {
        context.write(target, svg::draw(&table, &tree).as_bytes(), args.replace())?;
    }
    Step::stay(Strategy {
        table,
        tree,
        people: standing.len(),
        file: target.map(|target| target.text.clone()),
    })
}

pub fn isolate(who: &Who, args: &Args, context: &mut Context) -> Played<Who> {
    let table = Arc::clone(&who.play.table);
    let person = named_person(&table, args)?;
    let isolation = solver::isolate(&table.columns, person, &mut context.budget(ISOLATE_EFFORT))?;
    if let Some(target) = args.get("out") {
        let lines: String =
            isolation.questions.iter().map(|&question| table.spell(question) + "\n").collect();
        context.write(target, lines.as_bytes(), args.replace())?;
    }
    Step::stay(Isolated { table, person, isolation, file: args.text("out").map(str::to_owned) })
}

pub fn odds(who: &Who, _: &Args, context: &mut Context) -> Played<Who> {
    let table = Arc::clone(&who.play.table);
    let everyone = table.everyone();
    let odds = duel(who, &everyone, &everyone, context)?.ok_or_else(|| {
        let size =
            format!("{} with {}", count(everyone.len(), "character"), count(table.attributes.len(), "trait"));
        Failure::new(format!("the exact duel on {size} is beyond the search's budget"))
            .fix("try a table with fewer traits, or `who tree`")
    })?;
    Step::stay(DuelOdds { table, odds, from_start: true })
}

/// `None` if the duel is too large to solve.
fn duel(who: &Who, mine: &[usize], theirs: &[usize], context: &Context) -> Result<Option<Odds>, Interrupted> {
    match solver::duel_odds(&who.play.table.columns, mine, theirs, &mut context.budget(DUEL_EFFORT)) {
        Ok(odds) => Ok(Some(odds)),
        Err(Stop::Exhausted) => Ok(None),
        Err(Stop::Interrupted) => Err(Interrupted),
    }
}

//! From a list to a puzzle, and from a puzzle to a file.

use std::sync::Arc;

use serde_json::json;

use super::{SOLUTION, puzzle};
use crate::command::Choice;
use crate::command::legacy::{Args, FILE};
use crate::games::budget::Interrupted;
use crate::games::cross::Cross;
use crate::games::cross::export::{self, Format, Options};
use crate::games::cross::puzzle::Placement;
use crate::games::cross::reader::{self, BuiltIn};
use crate::games::cross::rules::{Accents, MOST_WORDS, Play, SHORTEST_ACROSS, Style};
use crate::games::cross::solver::comb::{self, NoComb};
use crate::games::cross::solver::free::{self, Layout, LeftOut};
use crate::games::cross::view::{Event, Shown};
use crate::games::random::Random;
use crate::games::{Context, Played, Step};
use crate::input::fold::tidy;
use crate::output::wording::{all_of, count, one_of};
use crate::output::{Failure, Notice};

/// A free puzzle takes a list of up to this many words whole.
const WHOLE_LIST: usize = 100;
const USUAL_DRAW: usize = 30;

pub fn load(cross: &Cross, args: &Args, context: &mut Context) -> Played<Cross> {
    let list = reader::read_clues(&context.open_legacy(args)?, &mut context.notes)?;
    let sentence = format!(
        "Loaded {} with clues. Try `cross new`, or `cross new style=free`.",
        count(list.len(), "word")
    );
    let message = Notice::done(sentence, json!({ "count": list.len() }));
    Step::to(Cross { loaded: Some(Arc::new(list)), ..cross.clone() }, message)
}

pub fn new(cross: &Cross, args: &Args, context: &mut Context) -> Played<Cross> {
    let usual = if context.lang.is_original() { BuiltIn::Spanish } else { BuiltIn::English };
    let list = args
        .choice("list")
        .map(BuiltIn::list)
        .or_else(|| cross.loaded.clone())
        .unwrap_or_else(|| usual.list());
    let (answers, style) = (list.answers(), args.choice("style").unwrap_or(Style::Comb));
    let mut random = context.random.fork();
    let Layout { placements, left_out } = match (style, args.get("words")) {
        (Style::Comb, Some(words)) => {
            return Err(words.fault("a comb's words follow from its rules").fix("add `style=free`"));
        }
        (Style::Comb, None) => {
            Layout { placements: lay_comb(&answers, &mut random, context)?, left_out: Vec::new() }
        }
        (Style::Free, _) => lay_free(&answers, args, &mut random, context)?,
    };
    warn_of_left_out(&answers, &left_out, context);
    let entries = placements.iter().map(|&placement| list.entry(placement, &mut random)).collect();
    let play = Play::new(entries, style, args.choice("accents").unwrap_or(Accents::Loose));
    let event = Event::Made {
        left_out: left_out.iter().map(|&(word, _)| answers[word].to_owned()).collect(),
        short_list: Some(list.len())
            .filter(|&words| style == Style::Comb && words <= WHOLE_LIST && words > placements.len()),
    };
    Step::to(
        Cross { play: Some(play.clone()), ..cross.clone() },
        Shown { play, event, with_solution: args.has(SOLUTION.name) },
    )
}

fn lay_comb(answers: &[&str], random: &mut Random, context: &Context) -> Result<Vec<Placement>, Failure> {
    comb::generate(answers, random, context.watcher).map_err(|why| match why {
        NoComb::Interrupted => Interrupted.into(),
        NoComb::NoLongWord => Failure::new(format!("a comb needs an across word of {SHORTEST_ACROSS} letters or more, and the list has none"))
            .fix("add one, or use `cross new style=free`"),
        NoComb::TooFewCrossings(long) => {
            let long = all_of(long.iter().map(|&word| answers[word]), 4);
            Failure::new(format!("the list allows no comb: too few different words can cross {long} at every second or third letter"))
                .fix("add words that share their letters, or use `cross new style=free`")
        }
    })
}

/// A word that was drawn from a longer list and does not fit is exchanged for another, a few times.
fn lay_free(
    answers: &[&str],
    args: &Args,
    random: &mut Random,
    context: &mut Context,
) -> Result<Layout, Failure> {
    const EXCHANGES: usize = 3;
    let usual = if answers.len() <= WHOLE_LIST { answers.len() } else { USUAL_DRAW };
    let wanted = args.number("words", 1..=MOST_WORDS)?.unwrap_or(usual);
    if wanted > answers.len() {
        context.notes.warn(format!("the list has only {}", count(answers.len(), "word")));
    }
    let mut drawn: Vec<usize> = (0..answers.len()).collect();
    random.shuffle(&mut drawn);
    let mut spare = drawn.split_off(wanted.min(answers.len()));
    let mut exchanges = 0;
    loop {
        drawn.sort_unstable();
        let words: Vec<&str> = drawn.iter().map(|&word| answers[word]).collect();
        let mut layout = free::lay_out(&words, random, &mut context.budget(free::effort(words.len())))?;
        if (1..=spare.len()).contains(&layout.left_out.len()) && exchanges < EXCHANGES {
            layout.left_out.iter().for_each(|&(word, _)| drawn[word] = spare.pop().unwrap_or_default());
            exchanges += 1;
            continue;
        }
        if layout.placements.is_empty() {
            return Err(
                Failure::new("no word of the list has two letters").fix("load a list of longer words")
            );
        }
        layout.placements.iter_mut().for_each(|placement| placement.word = drawn[placement.word]);
        layout.left_out.iter_mut().for_each(|(word, _)| *word = drawn[*word]);
        return Ok(layout);
    }
}

fn warn_of_left_out(answers: &[&str], left_out: &[(usize, LeftOut)], context: &mut Context) {
    for (reason, why) in [
        (LeftOut::TooShort, "only one letter"),
        (LeftOut::NoSharedLetter, "no letter in common with the grid"),
        (LeftOut::NoRoom, "every crossing would run into another word"),
    ] {
        let words: Vec<&str> =
            left_out.iter().filter(|(_, other)| *other == reason).map(|&(word, _)| answers[word]).collect();
        if !words.is_empty() {
            context.notes.warn(format!("left out {}: {why}", all_of(words, MOST_WORDS)));
        }
    }
}

pub fn export(cross: &Cross, args: &Args, context: &mut Context) -> Played<Cross> {
    let (play, target) = (puzzle(cross)?, args.required(FILE.name)?);
    let format = Format::named(&context.files.locate(&target.text).extension()).ok_or_else(|| {
        target
            .fault("the name's ending chooses the format")
            .fix(format!("end it in {}", one_of(Format::NAMES.iter().map(|name| format!(".{name}")))))
    })?;
    let options = Options {
        title: args.text("title").map(|title| tidy(title).into_owned()),
        solution: args.has(SOLUTION.name),
        word_bank: args.has("wordbank"),
        paper: args.choice("paper").unwrap_or_default(),
        loose_accents: play.accents == Accents::Loose,
    };
    context.write(
        target,
        &export::render(&play.puzzle, format, &options).map_err(Failure::technical)?,
        args.replace(),
    )?;
    Step::stay(Notice::done(format!("Wrote {}.", target.text), json!({ "file": target.text })))
}

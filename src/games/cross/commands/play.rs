//! Solving a puzzle.

use serde_json::json;

use super::{SOLUTION, puzzle};
use crate::command::legacy::{Args, Value};
use crate::games::cross::Cross;
use crate::games::cross::puzzle::Entry;
use crate::games::cross::rules::Play;
use crate::games::cross::view::{Event, Shown, WrongAnswer};
use crate::games::{Context, Played, Step};
use crate::output::wording::{all_of, one_of, quoted};
use crate::output::{Failure, Notice};

pub fn show(cross: &Cross, args: &Args, _: &mut Context) -> Played<Cross> {
    match &cross.play {
        Some(play) => Step::stay(Shown {
            play: play.clone(),
            event: Event::Asked,
            with_solution: args.has(SOLUTION.name),
        }),
        None => Step::stay(Notice::news("No puzzle yet: `cross new` makes one.", json!({ "entries": [] }))),
    }
}

pub fn answer(cross: &Cross, args: &Args, _: &mut Context) -> Played<Cross> {
    let (play, typed) = (puzzle(cross)?, &args.required("WORD")?.text);
    let (label, entry) = labelled(play, args.required("LABEL")?)?;
    if !play.accepts(entry, typed) {
        return Step::stay(WrongAnswer {
            play: play.clone(),
            label,
            entry: entry.clone(),
            typed: typed.clone(),
        });
    }
    advance(
        cross,
        play.revealing(entry.cells().map(|(cell, _)| cell)),
        Event::Answered { label, answer: entry.answer.clone() },
    )
}

pub fn hint(cross: &Cross, args: &Args, _: &mut Context) -> Played<Cross> {
    let play = puzzle(cross)?;
    let entries = match args.get("LABEL") {
        Some(label) => vec![labelled(play, label)?],
        None => play.labelled(),
    };
    let first_hidden = |(label, entry): (String, &Entry)| {
        let (place, (cell, letter)) =
            entry.cells().enumerate().find(|(_, (cell, _))| !play.known.contains(cell))?;
        Some((cell, Event::Hinted { label, place, letter }))
    };
    let nothing_hidden = || {
        Failure::new("there is no letter left to reveal")
            .fix("`cross show` lists the open clues; `cross new` makes a new puzzle")
    };
    let (cell, event) = entries.into_iter().find_map(first_hidden).ok_or_else(nothing_hidden)?;
    advance(cross, play.revealing([cell]), event)
}

pub fn solve(cross: &Cross, _: &Args, _: &mut Context) -> Played<Cross> {
    let play = puzzle(cross)?;
    advance(cross, play.revealing(play.puzzle.letters().into_keys()), Event::Revealed)
}

/// Letters that were known already change nothing, and leave nothing to undo.
fn advance(cross: &Cross, play: Play, event: Event) -> Played<Cross> {
    let is_progress = cross.play.as_ref().is_some_and(|before| before.known != play.known);
    let next = Cross { play: Some(play.clone()), ..cross.clone() };
    let shown = Shown { play, event, with_solution: false };
    if is_progress { Step::to(next, shown) } else { Step::stay(shown) }
}

fn labelled<'a>(play: &'a Play, label: &Value) -> Result<(String, &'a Entry), Failure> {
    let mut meant = play.entries_called(&label.text);
    let labels =
        |entries: Vec<(String, &Entry)>| entries.into_iter().map(|(label, _)| label).collect::<Vec<_>>();
    match meant.len() {
        0 => Err(label
            .fault(format!("no word is labelled {}", quoted(&label.text)))
            .fix(format!("the labels are {}", all_of(labels(play.labelled()), 15)))),
        1 => Ok(meant.swap_remove(0)),
        _ => Err(label.fault("two words start there").fix(format!("say {}", one_of(labels(meant))))),
    }
}

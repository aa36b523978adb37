//! The commands that solve a puzzle: `answer`, `cross show`, `cross hint` and `cross solve`.

use serde_json::json;

use super::{current_puzzle, solution};
use crate::command::{Argument, parameters};
use crate::games::cross::Cross;
use crate::games::cross::play::Play;
use crate::games::cross::puzzle::Entry;
use crate::games::cross::view::{Event, Shown, WrongAnswer};
use crate::games::{Context, Played, Step};
use crate::output::{Extent, Failure, Notice, all_of, msg, one_of, quoted};

parameters! {
    pub struct Show {
        label: Option<Argument> = optional(text("LABEL")),
        all: Extent = all(),
        solution: bool = solution(),
    }
}

pub fn show(cross: &Cross, args: Show, _: &mut Context) -> Played<Cross> {
    let Some(play) = &cross.play else {
        return Step::stay(Notice::information(msg!("cross-no-puzzle"), json!({ "entries": [] })));
    };
    let first = args.label.map(|label| find_entry(play, &label)).transpose()?.map(|(label, _)| label);
    let event = Event::Asked { first, extent: args.all };
    Step::stay(Shown { play: play.clone(), event, with_solution: args.solution })
}

parameters! {
    pub struct Answer {
        label: Argument = required(text("LABEL")),
        word: Argument = rest(text("WORD")),
    }
}

pub fn answer(cross: &Cross, args: Answer, _: &mut Context) -> Played<Cross> {
    let (play, typed) = (current_puzzle(cross)?, args.word.text);
    let (label, entry) = find_entry(play, &args.label)?;
    if !play.accepts(entry, &typed) {
        return Step::stay(WrongAnswer { play: play.clone(), label, entry: entry.clone(), typed });
    }
    let event = Event::Answered { label, answer: entry.spelling.clone() };
    advance(cross, play.revealing(entry.cells().map(|(cell, _)| cell)), event)
}

parameters! {
    pub struct Hint {
        label: Option<Argument> = optional(text("LABEL")),
    }
}

pub fn hint(cross: &Cross, args: Hint, _: &mut Context) -> Played<Cross> {
    let play = current_puzzle(cross)?;
    let entries = match &args.label {
        Some(label) => vec![find_entry(play, label)?],
        None => play.labelled(),
    };
    let first_hidden = |(label, entry): (String, &Entry)| {
        let (index, (cell, letter)) =
            entry.cells().enumerate().find(|(_, (cell, _))| !play.known.contains(cell))?;
        Some((cell, Event::Hinted { label, index, letter: letter.to_owned() }))
    };
    let nothing_hidden =
        || Failure::new(msg!("cross-error-nothing-hidden")).fix(msg!("cross-error-nothing-hidden-fix"));
    let (cell, event) = entries.into_iter().find_map(first_hidden).ok_or_else(nothing_hidden)?;
    advance(cross, play.revealing([cell]), event)
}

pub fn solve(cross: &Cross, (): (), _: &mut Context) -> Played<Cross> {
    advance(cross, current_puzzle(cross)?.solved(), Event::Revealed)
}

/// If every letter was known already, the game does not change and there is nothing to undo.
fn advance(cross: &Cross, play: Play, event: Event) -> Played<Cross> {
    let is_progress = cross.play.as_ref().is_some_and(|before| before.known != play.known);
    let next = Cross { play: Some(play.clone()), ..cross.clone() };
    let shown = Shown { play, event, with_solution: false };
    if is_progress { Step::to(next, shown) } else { Step::stay(shown) }
}

/// The entry that the user means, with its full label.
fn find_entry<'a>(play: &'a Play, label: &Argument) -> Result<(String, &'a Entry), Failure> {
    const LABELS_SHOWN: usize = 15;
    let mut meant = play.entries_called(&label.text);
    let labels = |entries: Vec<(String, &'a Entry)>| entries.into_iter().map(|(label, _)| label);
    let (cause, fix) = match meant.len() {
        1 => return Ok(meant.swap_remove(0)),
        0 => (
            msg!("cross-error-unknown-label", label = quoted(&label.text)),
            msg!("cross-error-unknown-label-fix", labels = all_of(labels(play.labelled()), LABELS_SHOWN)),
        ),
        _ => {
            (msg!("cross-error-two-words"), msg!("cross-error-two-words-fix", labels = one_of(labels(meant))))
        }
    };
    Err(label.failure(cause).fix(fix))
}

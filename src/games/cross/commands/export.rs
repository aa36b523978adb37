//! `cross export`: from a puzzle to a file.

use serde_json::{Value, json};

use super::{current_puzzle, solution};
use crate::command::{Argument, Choice, Spanned, parameters};
use crate::games::cross::export::{self, Format, Options, Paper};
use crate::games::cross::play::{Play, PuzzleStyle};
use crate::games::cross::puzzle::Puzzle;
use crate::games::cross::versions::{self, MAX_VERSIONS};
use crate::games::cross::{Cross, view};
use crate::games::{Context, Played, Step};
use crate::input::Replace;
use crate::input::text::tidy;
use crate::output::{Failure, Notice, all_of, msg, one_of};

parameters! {
    pub struct Export {
        file: Argument = file(),
        solution: bool = solution(),
        wordbank: bool = flag(),
        title: Option<Argument> = named(text("TEXT")),
        paper: Paper = named(choice()).default(Paper::A4),
        versions: Spanned<usize> = named(number(1..=MAX_VERSIONS)).default(1).spanned(),
        force: Replace = force(),
    }
}

pub fn export(cross: &Cross, args: Export, context: &mut Context) -> Played<Cross> {
    let (play, file) = (current_puzzle(cross)?, &args.file);
    let format = Format::named(&context.files.locate(&file.text).extension()).ok_or_else(|| {
        let endings = one_of(Format::NAMES.iter().map(|name| format!(".{name}")));
        file.failure(msg!("cross-error-ending")).fix(msg!("cross-error-ending-fix", endings = endings))
    })?;
    let versions = make_versions(&play.puzzle, &args.versions, format, context)?;
    let options = Options {
        title: args.title.map(|title| tidy(&title.text).into_owned()),
        // The new layouts exist only in this file, so the teacher needs their keys.
        solution: args.solution || versions.len() > 1,
        word_bank: args.wordbank,
        paper: args.paper,
        locale: context.lang.locale,
        accents: play.accents,
        casing: play.casing,
    };
    context.write(file, &export::render(&versions, format, &options)?, args.force)?;

    let message = match versions.len() {
        1 => msg!("common-wrote-file", file = file.text),
        count => msg!("cross-wrote-versions", file = file.text, letters = all_of(('A'..).take(count), count)),
    };
    let mut json = json!({ "file": file.text });
    if args.versions.is_given() {
        // On paper every puzzle is numbered as a free one is.
        let numbered =
            |puzzle: Puzzle| Play::new(puzzle.entries, PuzzleStyle::Free, play.accents, play.casing);
        json["versions"] =
            versions.into_iter().map(|puzzle| view::entries_json(&numbered(puzzle))).collect::<Value>();
    }
    Step::stay(Notice::done(message, json))
}

fn make_versions(
    puzzle: &Puzzle,
    wanted: &Spanned<usize>,
    format: Format,
    context: &mut Context,
) -> Result<Vec<Puzzle>, Failure> {
    if wanted.value > 1 && !format.holds_versions() {
        let cause = msg!("cross-error-versions-format", ending = format!(".{}", format.name()));
        return Err(wanted.failure(cause).fix(msg!("cross-error-versions-format-fix")));
    }
    let versions = versions::lay_out(puzzle, wanted.value, &mut context.random, context.watcher)?;
    if versions.len() < wanted.value {
        let cause = msg!("cross-error-few-versions", count = versions.len());
        return Err(wanted.failure(cause).fix(msg!("cross-error-few-versions-fix", count = versions.len())));
    }
    Ok(versions)
}

//! The commands of the crossword generator.

use serde_json::{Value, json};

use super::Cross;
use super::answer::{MAX_ANSWER_LETTERS, is_one_letter};
use super::export::{self, Format, Options, Paper};
use super::list_commands;
use super::lists::BuiltIn;
use super::play::{Accents, MAX_WORDS, Play, PuzzleStyle};
use super::puzzle::{Entry, Puzzle};
use super::rules::MIN_ACROSS_LETTERS;
use super::solver::comb::{self, NoComb};
use super::solver::free::{self, Layout, LeftOut, Word};
use super::versions::{self, MAX_VERSIONS};
use super::view::{self, Event, Shown, WrongAnswer};
use crate::command::parameter::{Parameter, flag};
use crate::command::{Argument, Choice, Spanned, parameters};
use crate::games::random::Random;
use crate::games::{Command, Context, Played, Step};
use crate::input::Replace;
use crate::input::text::{letters, tidy};
use crate::output::{Extent, Failure, Notes, Notice, all_of, msg, one_of, quoted};

pub fn all() -> Vec<Command<Cross>> {
    vec![
        Command::new("cross new", msg!("cross-help-new"), new)
            .example(&["cross new -s", "cross new style=free words=8 list=es"]),
        Command::new("cross load", msg!("cross-help-load"), list_commands::load)
            .example(&["cross load examples:/cross/planets.txt", "cross new style=free"]),
        Command::new("cross list", msg!("cross-help-list"), list_commands::list)
            .example(&["cross load examples:/cross/planets.txt", "cross list"]),
        Command::new("answer", msg!("cross-help-answer"), answer)
            .example(&["cross new", "answer H elephant"]),
        Command::new("cross write", msg!("play-help-write"), write)
            .example(&["cross new", "cross write H 1 e"]),
        Command::new("cross show", msg!("cross-help-show"), show).example(&["cross new", "cross show"]),
        Command::new("cross hint", msg!("cross-help-hint"), hint).example(&["cross new", "cross hint 2"]),
        Command::new("cross solve", msg!("cross-help-solve"), solve).example(&["cross new", "cross solve"]),
        Command::new("cross export", msg!("cross-help-export"), export).example(&[
            "cross new style=free words=8",
            "cross export week3.pdf solution title=\"Week 3\"",
            "cross export test.pdf versions=2",
        ]),
    ]
}

/// The flag `solution`, which also has the two names that the original exercise gives it.
fn solution() -> Parameter<bool> {
    flag().aliases(&["-s", "--solucion"])
}

fn current_puzzle(cross: &Cross) -> Result<&Play, Failure> {
    let no_puzzle = || Failure::new(msg!("cross-error-no-puzzle")).fix(msg!("cross-error-no-puzzle-fix"));
    cross.play.as_ref().ok_or_else(no_puzzle)
}

/// By default a free puzzle uses all of a list that has at most this many words.
const MAX_WORDS_IN_WHOLE_LIST: usize = 100;
/// By default it draws this many words from a longer list.
const DEFAULT_WORDS: usize = 30;

parameters! {
    struct New {
        solution: bool = solution(),
        style: PuzzleStyle = named(choice()).default(PuzzleStyle::Comb),
        words: Spanned<Option<usize>> = named(number(1..=MAX_WORDS)).spanned(),
        accents: Accents = named(choice()).default(Accents::Loose),
        list: Option<BuiltIn> = named(choice()),
    }
}

fn new(cross: &Cross, args: New, context: &mut Context) -> Played<Cross> {
    let list = match (args.list, &cross.loaded) {
        (Some(built_in), _) => built_in.list(),
        (None, Some(loaded)) => loaded.clone(),
        (None, None) => BuiltIn::default_for(context.lang).list(),
    };
    let (answers, mut random) = (list.answers(), context.random.fork());
    let Layout { placements, left_out } = match args.style {
        PuzzleStyle::Comb => {
            args.words.refuse(msg!("cross-error-comb-words"), msg!("cross-error-comb-words-fix"))?;
            lay_out_comb(&answers, &mut random, context)?
        }
        PuzzleStyle::Free => lay_out_free(&answers, args.words.value, &mut random, context)?,
    };
    warn_of_left_out(&answers, &left_out, &mut context.notes);
    let entries = placements.iter().map(|&placement| list.entry(placement, &mut random)).collect();
    let play = Play::new(entries, args.style, args.accents, list.casing());
    let free_uses_more = args.style == PuzzleStyle::Comb
        && (placements.len() + 1..=MAX_WORDS_IN_WHOLE_LIST).contains(&list.len());
    let event = Event::Made {
        left_out: left_out.iter().map(|&(word, _)| answers[word].to_owned()).collect(),
        short_list: free_uses_more.then_some(list.len()),
        warnings: context.notes.warnings(context.lang.locale).len(),
    };
    let next = Cross { play: Some(play.clone()), ..cross.clone() };
    Step::to(next, Shown { play, event, with_solution: args.solution })
}

fn lay_out_comb(answers: &[&str], random: &mut Random, context: &Context) -> Result<Layout, Failure> {
    const WORDS_SHOWN: usize = 4;
    let placements = comb::generate(answers, random, context.watcher).map_err(|why| match why {
        NoComb::Interrupted => Failure::interrupted(),
        NoComb::NoLongWord => Failure::new(msg!("cross-error-no-long-word", count = MIN_ACROSS_LETTERS))
            .fix(msg!("cross-error-no-long-word-fix")),
        NoComb::TooFewCrossings(long_words) => {
            let words = all_of(long_words.iter().map(|&word| answers[word]), WORDS_SHOWN);
            Failure::new(msg!("cross-error-no-comb", words = words)).fix(msg!("cross-error-no-comb-fix"))
        }
    })?;
    Ok(Layout { placements, left_out: Vec::new() })
}

/// If a word was drawn from a longer list and does not fit, another is drawn in its place.
fn lay_out_free(
    answers: &[&str],
    wanted: Option<usize>,
    random: &mut Random,
    context: &mut Context,
) -> Result<Layout, Failure> {
    const MAX_REDRAWS: usize = 3;
    let wanted = wanted.unwrap_or(if answers.len() <= MAX_WORDS_IN_WHOLE_LIST {
        answers.len()
    } else {
        DEFAULT_WORDS
    });
    if wanted > answers.len() {
        context.notes.warn(msg!("cross-error-short-list", count = answers.len()));
    }
    let mut drawn: Vec<usize> = (0..answers.len()).collect();
    random.shuffle(&mut drawn);
    let mut spare = drawn.split_off(wanted.min(answers.len()));
    let mut redraws = 0;
    loop {
        drawn.sort_unstable();
        let words: Vec<Word> = drawn.iter().map(|&word| letters(answers[word]).collect()).collect();
        let mut layout = free::lay_out(&words, random, &mut context.budget(free::effort(words.len())))?;
        if (1..=spare.len()).contains(&layout.left_out.len()) && redraws < MAX_REDRAWS {
            layout.left_out.iter().for_each(|&(word, _)| drawn[word] = spare.pop().unwrap_or_default());
            redraws += 1;
            continue;
        }
        if layout.placements.is_empty() {
            let cause = msg!("cross-error-short-words");
            return Err(Failure::new(cause).fix(msg!("cross-error-short-words-fix")));
        }
        layout.placements.iter_mut().for_each(|placement| placement.word = drawn[placement.word]);
        layout.left_out.iter_mut().for_each(|(word, _)| *word = drawn[*word]);
        return Ok(layout);
    }
}

fn warn_of_left_out(answers: &[&str], left_out: &[(usize, LeftOut)], notes: &mut Notes) {
    for reason in [LeftOut::TooShort, LeftOut::NoSharedLetter, LeftOut::NoRoom] {
        let words = left_out.iter().filter(|(_, other)| *other == reason).map(|&(word, _)| answers[word]);
        let (count, words) = (words.clone().count(), all_of(words, MAX_WORDS));
        notes.warn(match reason {
            _ if count == 0 => continue,
            LeftOut::TooShort => msg!("cross-error-left-out-short", count = count, words = words),
            LeftOut::NoSharedLetter => msg!("cross-error-left-out-unshared", count = count, words = words),
            LeftOut::NoRoom => msg!("cross-error-left-out-no-room", count = count, words = words),
        });
    }
}

parameters! {
    struct Show {
        label: Option<Argument> = optional(text("LABEL")),
        all: Extent = all(),
        solution: bool = solution(),
    }
}

fn show(cross: &Cross, args: Show, _: &mut Context) -> Played<Cross> {
    let Some(play) = &cross.play else {
        return Step::stay(Notice::information(msg!("cross-no-puzzle"), json!({ "entries": [] })));
    };
    let first = args.label.map(|label| find_entry(play, &label)).transpose()?.map(|(label, _)| label);
    let event = Event::Asked { first, extent: args.all };
    Step::stay(Shown { play: play.clone(), event, with_solution: args.solution })
}

parameters! {
    struct Answer {
        label: Argument = required(text("LABEL")),
        word: Argument = rest(text("WORD")),
    }
}

fn answer(cross: &Cross, args: Answer, _: &mut Context) -> Played<Cross> {
    let (play, typed) = (current_puzzle(cross)?, args.word.text);
    let (label, entry) = find_entry(play, &args.label)?;
    if !play.accepts(entry, &typed) {
        return Step::stay(WrongAnswer { play: play.clone(), label, entry: entry.clone(), typed });
    }
    let event = Event::Answered { label, answer: entry.spelling.clone() };
    advance(cross, play.revealing(entry.cells().map(|(cell, _)| cell)), event)
}

parameters! {
    struct Write {
        label: Argument = required(text("LABEL")),
        position: Spanned<usize> = required(number(1..=MAX_ANSWER_LETTERS)).spanned(),
        letter: Option<Argument> = optional(text("LETTER")),
    }
}

fn write(cross: &Cross, args: Write, _: &mut Context) -> Played<Cross> {
    let play = current_puzzle(cross)?;
    let (label, entry) = find_entry(play, &args.label)?;
    let too_far = || args.position.failure(msg!("play-no-such-square", count = entry.letters.len()));
    let (cell, _) = entry.cells().nth(*args.position - 1).ok_or_else(too_far)?;
    if let Some(letter) = args.letter.as_ref().filter(|letter| !is_one_letter(&letter.text)) {
        return Err(letter.failure(msg!("play-not-one-letter")));
    }
    let next = play.writing(cell, args.letter.as_ref().map(|letter| letter.text.as_str()));
    let event = match next.knows(entry) {
        true => Event::Answered { label, answer: entry.spelling.clone() },
        false => Event::Written { label },
    };
    advance(cross, next, event)
}

parameters! {
    struct Hint {
        label: Option<Argument> = optional(text("LABEL")),
    }
}

fn hint(cross: &Cross, args: Hint, _: &mut Context) -> Played<Cross> {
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

fn solve(cross: &Cross, (): (), _: &mut Context) -> Played<Cross> {
    advance(cross, current_puzzle(cross)?.solved(), Event::Revealed)
}

/// If no square changes, there is nothing to undo.
fn advance(cross: &Cross, play: Play, event: Event) -> Played<Cross> {
    let is_progress = cross
        .play
        .as_ref()
        .is_some_and(|before| before.known != play.known || before.written != play.written);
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

parameters! {
    struct Export {
        file: Argument = file(),
        solution: bool = solution(),
        wordbank: bool = flag(),
        title: Option<Argument> = named(text("TEXT")),
        paper: Paper = named(choice()).default(Paper::A4),
        versions: Spanned<usize> = named(number(1..=MAX_VERSIONS)).default(1).spanned(),
        force: Replace = force(),
    }
}

fn export(cross: &Cross, args: Export, context: &mut Context) -> Played<Cross> {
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
    let versions =
        versions::lay_out(puzzle, wanted.value, &mut context.random, context.cores, context.watcher)?;
    if versions.len() < wanted.value {
        let cause = msg!("cross-error-few-versions", count = versions.len());
        return Err(wanted.failure(cause).fix(msg!("cross-error-few-versions-fix", count = versions.len())));
    }
    Ok(versions)
}

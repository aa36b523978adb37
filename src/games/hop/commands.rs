//! The commands of Texthopsen.

use std::sync::Arc;

use serde_json::json;

use super::Hop;
use super::course::{Course, Letters};
use super::reader::{Input, ReadContext};
use super::rules::{Finish, MIN_LETTERS, Race, Rules};
use super::solver::Track;
use super::source::Source;
use super::view::starts::Starts;
use super::view::trace::Trace;
use super::view::{OnCourse, RaceReport, ShownText};
use crate::command::parameter::{Parameter, choice, named};
use crate::command::{Argument, Spanned, parameters};
use crate::games::{Command, Context, Next, Played, Step};
use crate::input::{Encoding, limits};
use crate::output::{Extent, Failure, Notice, Outcome, msg};

const MAX_LETTERS_IN_WHOLE_TRACE: usize = 100_000;

pub fn all() -> Vec<Command<Hop>> {
    vec![
        Command::new("hop", msg!("hop-help-hop"), hop).example(&[
            "hop",
            "hop text=\"Über sieben Brücken\" rules=bwinf trace",
            "hop examples:/hop/regen.txt starts",
            "hop random=50",
        ]),
        Command::new("hop load", msg!("hop-help-load"), load)
            .example(&["hop load examples:/hop/regen.txt", "hop"]),
        Command::new("hop new", msg!("hop-help-new"), new).example(&["hop new"]),
        Command::new("hop show", msg!("hop-help-show"), show).example(&["hop show"]),
        Command::new("hop hint", msg!("hop-help-hint"), hint).example(&["hop hint"]),
        Command::new("hop solve", msg!("hop-help-solve"), solve).example(&["hop solve"]),
    ]
}

fn rule_set() -> Parameter<Rules> {
    named(choice()).default(Rules::Latin).help(msg!("hop-help-rules"))
}

parameters! {
    struct RaceOptions {
        file: Option<Argument> = optional(path("FILE|N|-")),
        text: Option<Argument> = named(text("\"…\"")),
        excerpt: Spanned<Option<usize>> = named(number(MIN_LETTERS..=limits::FILE.bytes)).spanned(),
        random: Spanned<Option<usize>> = named(number(MIN_LETTERS..=limits::FILE.bytes)).spanned(),
        rules: Rules = rule_set(),
        trace: bool = flag(),
        starts: Spanned<bool> = flag().spanned(),
        all: Spanned<Extent> = all().spanned(),
        encoding: Option<Encoding> = encoding(),
    }
}

impl RaceOptions {
    /// Whether the reply shows single hops, and not only the result.
    fn shows_hops(&self) -> bool {
        self.trace || *self.starts || self.all.is_given()
    }

    /// The number of letters to draw from the text, unless the whole text is raced.
    fn letters_drawn(&self) -> Option<usize> {
        self.excerpt.or(*self.random)
    }

    /// Makes a failure of reading point at the file, if one is named.
    fn blame_file(&self, failure: Failure) -> Failure {
        match &self.file {
            Some(file) => file.blame(failure),
            None => failure,
        }
    }
}

fn hop(hop: &Hop, args: RaceOptions, context: &mut Context) -> Played<Hop> {
    if args.trace {
        args.starts.refuse(msg!("hop-error-two-views"), msg!("hop-error-two-views-fix"))?;
    }
    if args.excerpt.is_some() {
        args.random.refuse(msg!("hop-error-excerpt-and-random"), msg!("hop-error-excerpt-and-random-fix"))?;
    }
    let new_source = match (&args.file, &args.text) {
        (Some(_), Some(text)) => {
            return Err(text.failure(msg!("hop-error-two-texts")).fix(msg!("hop-error-two-texts-fix")));
        }
        (Some(file), None) => {
            let input = input(file, args.encoding, context);
            if !args.shows_hops() && args.letters_drawn().is_none() {
                return race_input(&input, args.rules, context).map_err(|failure| file.blame(failure));
            }
            let limit = if args.shows_hops() { limits::TRACED_TEXT } else { limits::FILE };
            Some(Source::read(&input, limit, &mut reading(context)).map_err(|failure| file.blame(failure))?)
        }
        (None, text) => text.as_ref().map(|text| Source::of(text.text.as_str())),
    };
    let source = new_source.as_ref().unwrap_or(&hop.source);
    let (letters, total) = draw_letters(source, &args, context)?;
    let next = Hop { source: source.clone(), course: Course { rules: args.rules, letters: letters.clone() } };
    let outcome = Box::new(OnCourse { letters, total, outcome: view(&next, &args, context)? });
    // The random draws count only if the game changes.
    let is_change = new_source.is_some() || args.letters_drawn().is_some();
    Ok(Step { next: if is_change { Next::Changed(next) } else { Next::Noted(next) }, outcome })
}

/// `1` to `5` stand for the files of the competition, and `-` for standard input.
fn input(file: &Argument, encoding: Option<Encoding>, context: &mut Context) -> Input {
    let decoding = context.decoding(encoding);
    let name = match file.text.as_str() {
        "-" => {
            context.touched.read_stdin = true;
            return Input { file: None, decoding };
        }
        number @ ("1" | "2" | "3" | "4" | "5") => format!("hopsen{number}.txt"),
        name => name.to_owned(),
    };
    Input { file: Some(context.locate(&Argument { text: name, ..file.clone() })), decoding }
}

fn race_input(input: &Input, rules: Rules, context: &mut Context) -> Played<Hop> {
    let (source, race) = Source::read_and_race(input, rules, &mut reading(context))?;
    let outcome = report(&race, Some(&source)).map_err(|failure| failure.about(input.name()))?;
    Step::to(Hop { source, course: Course::whole_text(rules) }, outcome)
}

/// The letters to race. If they are drawn, it also gives the number of letters in the text.
fn draw_letters(
    source: &Source,
    args: &RaceOptions,
    context: &mut Context,
) -> Result<(Letters, usize), Failure> {
    let Some(count) = args.letters_drawn() else { return Ok((Letters::All, 0)) };
    let total = source.values(args.rules, &mut reading(context))?.len();
    if args.random.is_some() {
        let letters = Letters::Random { count, seed: context.random.next_seed() };
        return if total < MIN_LETTERS { Err(args.blame_file(too_short())) } else { Ok((letters, total)) };
    }
    let Some(last_start) = total.checked_sub(count) else {
        let failure = args.excerpt.failure(msg!("hop-error-excerpt-too-long", count = total));
        return Err(failure.fix(msg!("hop-error-excerpt-too-long-fix")));
    };
    let start = context.random.between(0, last_start);
    Ok((Letters::Excerpt(start..start + count), total))
}

fn view(hop: &Hop, args: &RaceOptions, context: &mut Context) -> Result<Box<dyn Outcome>, Failure> {
    if !args.shows_hops() {
        let whole = (hop.course.letters == Letters::All).then_some(&hop.source);
        return Ok(Box::new(report(&hop.course.race(&hop.source, &mut reading(context))?, whole)?));
    }
    let track = track(hop, context).map_err(|failure| args.blame_file(failure))?;
    if track.values.len() > MAX_LETTERS_IN_WHOLE_TRACE {
        let cause = msg!("hop-error-trace-too-long", most = MAX_LETTERS_IN_WHOLE_TRACE);
        args.all.refuse(cause, msg!("hop-error-trace-too-long-fix"))?;
    }
    Ok(if *args.starts { Box::new(Starts::new(track)) } else { Box::new(Trace::new(track, *args.all)) })
}

parameters! {
    struct Load {
        file: Argument = file(),
        encoding: Option<Encoding> = encoding(),
    }
}

fn load(_: &Hop, args: Load, context: &mut Context) -> Played<Hop> {
    let document = context.open(&args.file, args.encoding)?;
    let source = Source::of(document.text);
    let race = source.race(Rules::Latin, &mut reading(context))?;
    finish(&race).map_err(|failure| failure.about(&document.name))?;
    let loaded = Notice::done(msg!("hop-loaded", count = race.letters), json!({ "letters": race.letters }));
    Step::to(Hop { source, course: Course::default() }, loaded)
}

parameters! {
    struct OnlyRules {
        rules: Rules = rule_set(),
    }
}

fn new(_: &Hop, args: OnlyRules, context: &mut Context) -> Played<Hop> {
    let source = Source::default();
    let outcome = report(&source.race(args.rules, &mut reading(context))?, Some(&source))?;
    Step::to(Hop { source, course: Course::whole_text(args.rules) }, outcome)
}

fn show(hop: &Hop, (): (), context: &mut Context) -> Played<Hop> {
    Step::stay(ShownText(hop.source.text(limits::TRACED_TEXT, context.files, &mut context.notes)?))
}

fn hint(hop: &Hop, args: OnlyRules, context: &mut Context) -> Played<Hop> {
    let next = Hop { course: Course::whole_text(args.rules), ..hop.clone() };
    let starts = Starts::new(track(&next, context)?);
    Step::noting(next, starts)
}

fn solve(hop: &Hop, args: OnlyRules, context: &mut Context) -> Played<Hop> {
    let next = Hop { course: Course::whole_text(args.rules), ..hop.clone() };
    let trace = Trace::new(track(&next, context)?, Extent::Fitted);
    Step::noting(next, trace)
}

pub fn reading<'a>(context: &'a mut Context) -> ReadContext<'a> {
    ReadContext {
        files: context.files,
        watcher: context.watcher,
        cores: context.cores,
        notes: &mut context.notes,
    }
}

fn track(hop: &Hop, context: &mut Context) -> Result<Arc<Track>, Failure> {
    let track = hop.course.track(&hop.source, &mut reading(context))?;
    if track.values.len() < MIN_LETTERS { Err(too_short()) } else { Ok(track) }
}

/// The result of `race`. If it was over a `whole` text, the reply compares the rule sets on that text.
fn report(race: &Race, whole: Option<&Source>) -> Result<RaceReport, Failure> {
    Ok(RaceReport {
        finish: finish(race)?,
        letters: race.letters,
        text: whole.and_then(Source::kept).cloned(),
    })
}

fn finish(race: &Race) -> Result<Finish, Failure> {
    race.finish().ok_or_else(too_short)
}

fn too_short() -> Failure {
    Failure::new(msg!("hop-error-too-short")).fix(msg!("hop-error-too-short-fix"))
}

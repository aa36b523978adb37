//! The commands of Texthopsen.

use std::sync::Arc;

use serde_json::json;

use super::Hop;
use super::reader::Source;
use super::rules::{Finish, Player, Race, Rules};
use super::solver::Course;
use super::view::starts::Starts;
use super::view::trace::Trace;
use super::view::{Raced, Written};
use crate::command::Choice;
use crate::command::legacy::{Args, ENCODING, FILE, Kind, Param, Role, Spec, Value, WHOLE, choices};
use crate::games::{Context, LegacyCommand, Played, Step};
use crate::input::limits;
use crate::output::wording::count;
use crate::output::{Extent, Failure, Notice, Outcome};

choices!(Rules { Latin = "latin", Legacy = "legacy", Bwinf = "bwinf" });
choices!(Player { Bella = "Bella", Amira = "Amira" });

const RULES: Param =
    Param::named("rules", Kind::Choice(Rules::NAMES), "the sheet's rule; its program's; the competition's");
/// Under this size, a result also says what the other rules give.
const SHORT_TEXT: usize = 64 << 10;

const MOST_TRACED_WHOLE: usize = 100_000;

pub const ALL: &[LegacyCommand<Hop>] = &[
    LegacyCommand {
        spec: Spec {
            name: "hop",
            params: &[
                Param::new(
                    "FILE",
                    Role::Optional,
                    Kind::Path("FILE|N|-"),
                    "1 to 5 mean hopsen1.txt and so on; - is standard input; without one, the last text",
                ),
                Param::named("text", Kind::Text("\"…\""), "race this text"),
                RULES,
                Param::flag("trace", "mark each landing, and list the rounds"),
                Param::flag("starts", "race from each of the first letters"),
                WHOLE,
                ENCODING,
            ],
            summary: "Race Bella and Amira through a text",
            example: &[
                "hop",
                "hop text=\"Über sieben Brücken\" rules=bwinf trace",
                "hop examples:/hop/regen.txt starts",
            ],
        },
        run: hop,
    },
    LegacyCommand {
        spec: Spec {
            name: "hop load",
            params: &[FILE, ENCODING],
            summary: "Read a text for `hop` to race",
            example: &["hop load examples:/hop/regen.txt", "hop"],
        },
        run: load,
    },
    LegacyCommand {
        spec: Spec {
            name: "hop new",
            params: &[RULES],
            summary: "Race the built-in text",
            example: &["hop new"],
        },
        run: |_, args, context| race(&Source::default(), true, args, context),
    },
    LegacyCommand {
        spec: Spec { name: "hop show", params: &[], summary: "Show the last text", example: &["hop show"] },
        run: show,
    },
    LegacyCommand {
        spec: Spec {
            name: "hop hint",
            params: &[RULES],
            summary: "The same as `hop starts`",
            example: &["hop hint"],
        },
        run: |hop, args, context| Step::stay(Starts::new(course(&hop.source, args, context)?.0)),
    },
    LegacyCommand {
        spec: Spec {
            name: "hop solve",
            params: &[RULES],
            summary: "The same as `hop trace`",
            example: &["hop solve"],
        },
        run: |hop, args, context| {
            Step::stay(Trace::new(course(&hop.source, args, context)?.0, Extent::Fitted))
        },
    },
];

fn hop(hop: &Hop, args: &Args, context: &mut Context) -> Played<Hop> {
    let named = match (args.get(FILE.name), args.get("text")) {
        (Some(_), Some(text)) => {
            return Err(text.fault("this is a second text").fix("give either a file or text="));
        }
        (Some(file), None) => Some(file_source(file, args, context)?),
        (None, text) => text.map(|text| Source::Kept(text.text.as_str().into())),
    };
    let source = named.as_ref().unwrap_or(&hop.source);
    if !args.has("trace") && !args.has("starts") && !args.has(WHOLE.name) {
        return race(source, named.is_some(), args, context);
    }
    if let Some(starts) = args.get("starts").filter(|_| args.has("trace")) {
        return Err(starts.fault("`trace` and `starts` are two views").fix("ask for one at a time"));
    }
    let (course, text) = course(source, args, context)?;
    if let Some(all) = args.get(WHOLE.name).filter(|_| course.values.len() > MOST_TRACED_WHOLE) {
        return Err(all
            .fault(format!(
                "too large: a whole trace may have at most {}",
                count(MOST_TRACED_WHOLE, "letter")
            ))
            .fix("leave out `all`"));
    }

    let outcome: Box<dyn Outcome> = if args.has("starts") {
        Box::new(Starts::new(course))
    } else {
        Box::new(Trace::new(course, args.extent()))
    };
    Ok(Step { next: named.map(|_| Hop { source: Source::Kept(text) }), outcome })
}

fn file_source(file: &Value, args: &Args, context: &mut Context) -> Result<Source, Failure> {
    let name = match file.text.as_str() {
        "-" => {
            context.touched.read_stdin = true;
            return Ok(Source::Stdin(args.encoding()?));
        }
        number @ ("1" | "2" | "3" | "4" | "5") => format!("hopsen{number}.txt"),
        name => name.to_owned(),
    };
    Ok(Source::File(context.locate(&Value { text: name, ..file.clone() }), args.encoding()?))
}

fn race(source: &Source, is_new: bool, args: &Args, context: &mut Context) -> Played<Hop> {
    let rules = rules(args);
    let (race, remembered) = source
        .race(rules, context.files, context.watcher, &mut context.notes)
        .map_err(|failure| blame_file(args, failure))?;
    let finish = finish(&race, source)?;
    let differing = |text: &Arc<str>| {
        let results = Rules::ALL.iter().filter_map(|&other| Some((other, Race::over(text, other).finish()?)));
        results.filter(|(_, other)| *other != finish).collect()
    };
    let others = remembered.kept().filter(|text| text.len() < SHORT_TEXT).map(differing).unwrap_or_default();
    Ok(Step {
        next: is_new.then_some(Hop { source: remembered }),
        outcome: Box::new(Raced { finish, letters: race.letters, others }),
    })
}

fn load(_: &Hop, args: &Args, context: &mut Context) -> Played<Hop> {
    let document = context.open_legacy(args)?;
    let source = Source::Kept(document.text.as_str().into());
    let (race, _) = source.race(Rules::Latin, context.files, context.watcher, &mut context.notes)?;
    race.finish().ok_or_else(|| too_short(&document.name))?;
    let sentence =
        format!("Loaded a text of {}. `hop` races it; `hop trace` shows how.", count(race.letters, "letter"));
    Step::to(Hop { source }, Notice::done(sentence, json!({ "letters": race.letters })))
}

fn show(hop: &Hop, _: &Args, context: &mut Context) -> Played<Hop> {
    Step::stay(Written(hop.source.text(limits::TRACED_TEXT, context.files, &mut context.notes)?))
}

/// The text laid out hop by hop, and the text as it was read.
fn course(source: &Source, args: &Args, context: &mut Context) -> Result<(Course, Arc<str>), Failure> {
    let text = source
        .text(limits::TRACED_TEXT, context.files, &mut context.notes)
        .map_err(|failure| blame_file(args, failure))?;
    let course = Course::new(&text, rules(args));
    finish(&course.race(), source)?;
    Ok((course, text))
}

fn rules(args: &Args) -> Rules {
    args.choice(RULES.name).unwrap_or(Rules::Latin)
}

fn blame_file(args: &Args, failure: Failure) -> Failure {
    match args.get(FILE.name) {
        Some(file) => file.blame(failure),
        None => failure,
    }
}

fn finish(race: &Race, source: &Source) -> Result<Finish, Failure> {
    race.finish().ok_or_else(|| too_short(source.name()))
}

fn too_short(name: &str) -> Failure {
    Failure::new(format!("{name} has fewer than two letters to start on"))
        .fix("only a to z, ä, ö, ü and ß count")
}

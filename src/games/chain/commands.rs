//! The commands of word chain.

use std::sync::Arc;

use serde_json::json;

use super::lexicon::{DEFAULT_SKIP, Lexicon};
use super::rules::{Bot, Play, Refusal, Side};
use super::solver::{self, DEFAULT_EFFORT, LONGEST_EFFORT, MOVE_EFFORT};
use super::themes::{self, Theme};
use super::view::analysis::{Hint, LongestChain, Solved};
use super::view::lists::{Menu, Unused};
use super::view::turn::{Event, Turn};
use super::{Chain, bot, reader};
use crate::command::Choice;
use crate::command::legacy::{Args, ENCODING, FILE, Kind, Param, Role, Spec, Value, choices};
use crate::games::{Context, LegacyCommand, Played, State, Step, game_over};
use crate::input::fold::{nearest, word_key};
use crate::output::wording::{count, quoted};
use crate::output::{Failure, Notice};

choices!(Bot { First = "first", Random = "random", Perfect = "perfect" });
choices!(Side { Player = "player", Bot = "bot" });
choices!(Refusal { Unknown = "unknown", Used = "used", Letter = "letter" });

const SKIP: Param = Param::named("skip", Kind::Text("LETTERS"), "final letters to pass over (ьъы)");
const ANIMALS: &str = "chain new en-animals start=tiger";

pub const ALL: &[LegacyCommand<Chain>] = &[
    LegacyCommand {
        spec: Spec {
            name: "chain new",
            params: &[
                Param::text(
                    "THEME",
                    Role::Optional,
                    "a theme; without one, the loaded list or else the menu",
                ),
                Param::named("bot", Kind::Choice(Bot::NAMES), "`first` on themes 1 to 3, `random` elsewhere"),
                Param::named(
                    "start",
                    Kind::Suggested("WORD|me", &["me"]),
                    "the bot's opening, or `me` to open yourself",
                ),
                SKIP,
            ],
            summary: "Start a game, or list the themes",
            example: &["chain new", "chain new en-countries bot=perfect start=me"],
        },
        run: new,
    },
    LegacyCommand {
        spec: Spec {
            name: "chain load",
            params: &[
                FILE,
                Param::named(
                    "column",
                    Kind::Text("NAME"),
                    "a table's column, by heading or number, or `all`",
                ),
                SKIP,
                ENCODING,
            ],
            summary: "Read a word list",
            example: &["chain load examples:/chain/fruit.txt", "chain new"],
        },
        run: load,
    },
    LegacyCommand {
        spec: Spec {
            name: "say",
            params: &[Param::text("WORD", Role::Rest, "")],
            summary: "Play a word; the bot replies",
            example: &[ANIMALS, "say rabbit"],
        },
        run: say,
    },
    LegacyCommand {
        spec: Spec {
            name: "chain show",
            params: &[],
            summary: "Show the chain so far",
            example: &[ANIMALS, "chain show"],
        },
        run: show,
    },
    LegacyCommand {
        spec: Spec {
            name: "chain words",
            params: &[Param::text("LETTER", Role::Optional, "only those that start with it")],
            summary: "List the unused words",
            example: &[ANIMALS, "chain words r"],
        },
        run: words,
    },
    LegacyCommand {
        spec: Spec {
            name: "chain hint",
            params: &[],
            summary: "Suggest the best word",
            example: &[ANIMALS, "chain hint"],
        },
        run: hint,
    },
    LegacyCommand {
        spec: Spec {
            name: "chain resign",
            params: &[],
            summary: "Give up",
            example: &[ANIMALS, "chain resign"],
        },
        run: resign,
    },
    LegacyCommand {
        spec: Spec {
            name: "chain solve",
            params: &[Param::named("effort", Kind::Number, "the budget, in search nodes")],
            summary: "Prove which words win, and which letters are traps",
            example: &["chain new en-countries start=me", "chain solve"],
        },
        run: solve,
    },
    LegacyCommand {
        spec: Spec {
            name: "chain longest",
            params: &[],
            summary: "Find the longest chain that the list allows",
            example: &["chain new 1", "chain longest"],
        },
        run: longest,
    },
];

fn load(_: &Chain, args: &Args, context: &mut Context) -> Played<Chain> {
    let document = context.open_legacy(args)?;
    let words = reader::read_words(&document, args.get("column"), &mut context.notes)?;
    let lexicon = Lexicon::new(document.file_name(), words, args.text(SKIP.name).unwrap_or(DEFAULT_SKIP));
    let message = Notice::done(
        format!("Loaded {}. `chain new` starts a game.", count(lexicon.len(), "word")),
        json!({ "count": lexicon.len() }),
    );
    Step::to(Chain { loaded: Some(Arc::new(lexicon)), ..Chain::default() }, message)
}

fn new(chain: &Chain, args: &Args, context: &mut Context) -> Played<Chain> {
    let named = |value: &Value| {
        Theme::named(&value.text)
            .ok_or_else(|| value.unknown("theme", themes::ALL.iter().map(|theme| theme.name)))
    };
    let theme = args.get("THEME").map(named).transpose()?;
    let lexicon = match (theme, &chain.loaded, args.text(SKIP.name)) {
        (Some(theme), _, skip) => Arc::new(theme.lexicon(skip.unwrap_or(DEFAULT_SKIP))),
        (None, Some(loaded), Some(skip)) => Arc::new(loaded.skipping(skip)),
        (None, Some(loaded), None) => Arc::clone(loaded),
        (None, None, _) => return menu(chain, args, context),
    };
    let usual_bot = if theme.is_some_and(Theme::is_from_the_sheet) { Bot::First } else { Bot::Random };
    let play = Play::new(lexicon, args.choice("bot").unwrap_or(usual_bot), Side::Bot);
    let play = match args.get("start") {
        Some(start) if start.text.eq_ignore_ascii_case("me") => Play { opener: Side::Player, ..play },
        Some(start) => {
            let word = play.lexicon.find(&start.text).ok_or_else(|| unlisted(&play.lexicon, start))?;
            play.saying(word)
        }
        None => bot::open(play, &mut context.random, context.watcher)?,
    };
    Step::to(chain.playing(play.clone()), Turn { play, event: Event::Opened })
}

fn menu(chain: &Chain, args: &Args, context: &mut Context) -> Played<Chain> {
    if ["bot", "start", SKIP.name].iter().any(|option| args.has(option)) {
        context.notes.warn("options need a theme beside them, as in `chain new en-animals bot=perfect`");
    }
    Step::to(Chain { at_menu: true, ..chain.clone() }, Menu)
}

fn say(chain: &Chain, args: &Args, context: &mut Context) -> Played<Chain> {
    let play = under_way(chain)?;
    let typed = &args.required("WORD")?.text;
    let word = match play.judge(typed) {
        Ok(word) => word,
        Err(reason) => {
            return Step::stay(Turn { play, event: Event::Refused { typed: typed.clone(), reason } });
        }
    };
    let play = bot::reply(play.saying(word), &mut context.random, context.watcher)?;
    Step::to(chain.playing(play.clone()), Turn { play, event: Event::Accepted })
}

fn show(chain: &Chain, _: &Args, _: &mut Context) -> Played<Chain> {
    match position(chain) {
        Ok(play) => Step::stay(Turn { play, event: Event::Shown }),
        Err(_) => Step::stay(Menu),
    }
}

fn words(chain: &Chain, args: &Args, _: &mut Context) -> Played<Chain> {
    let play = position(chain)?;
    let single = |value: &Value| {
        word_key(&value.text)
            .parse::<char>()
            .map_err(|_| value.fault("this is not one letter").fix("write, say, `chain words a`"))
    };
    let letter = args.get("LETTER").map(single).transpose()?;
    let starts_right = |&word: &usize| {
        letter.is_none_or(|letter| play.lexicon.letter(play.lexicon.links[word].first) == letter)
    };
    let words = play.unused().into_iter().filter(starts_right).collect();
    Step::stay(Unused { lexicon: play.lexicon, words, letter })
}

fn hint(chain: &Chain, _: &Args, context: &mut Context) -> Played<Chain> {
    let play = under_way(chain)?;
    let (word, verdict) = bot::best(&play, MOVE_EFFORT, context.watcher)?.ok_or_else(game_over::<Chain>)?;
    Step::stay(Hint { play, word, verdict })
}

fn resign(chain: &Chain, _: &Args, _: &mut Context) -> Played<Chain> {
    let play = Play { resigned: true, ..under_way(chain)? };
    Step::to(chain.playing(play.clone()), Turn { play, event: Event::Resigned })
}

fn solve(chain: &Chain, args: &Args, context: &mut Context) -> Played<Chain> {
    let effort = args.number("effort", 1..=1_000_000_000_000_000)?.unwrap_or(DEFAULT_EFFORT);
    let play = position(chain)?;
    let play =
        if play.state() == State::Playing { play } else { Play::new(play.lexicon, play.bot, Side::Player) };
    let unused = play.unused();
    let mut analysis = solver::solve(&play.links(&unused), play.due(), &mut context.budget(effort))?;
    analysis.verdicts.iter_mut().for_each(|(link, _)| *link = unused[*link]);
    Step::stay(Solved { play, analysis, effort })
}

fn longest(chain: &Chain, _: &Args, context: &mut Context) -> Played<Chain> {
    let lexicon = position(chain)?.lexicon;
    let longest = solver::longest(&lexicon.links, &mut context.budget(LONGEST_EFFORT))?;
    Step::stay(LongestChain { lexicon, longest })
}

/// The game, or a loaded list waiting for the player to open.
fn position(chain: &Chain) -> Result<Play, Failure> {
    let unopened = || chain.loaded.clone().map(|lexicon| Play::new(lexicon, Bot::Random, Side::Player));
    let no_list = || {
        Failure::new("no word list is in play")
            .fix("start with `chain new en-animals`, or see the themes with `chain new`")
    };
    chain.play.clone().or_else(unopened).ok_or_else(no_list)
}

fn under_way(chain: &Chain) -> Result<Play, Failure> {
    Some(position(chain)?).filter(|play| play.state() == State::Playing).ok_or_else(game_over::<Chain>)
}

fn unlisted(lexicon: &Lexicon, word: &Value) -> Failure {
    let fix = nearest(&word.text, lexicon.spellings())
        .map_or("leave out start=, or say `start=me`".to_owned(), |meant| format!("did you mean `{meant}`?"));
    word.fault(format!("{} is not in {}", quoted(&word.text), lexicon.title)).fix(fix)
}

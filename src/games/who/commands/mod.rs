//! The commands of Guess Who.

mod analyse;
mod play;

use super::Who;
use super::reader::BuiltIn;
use super::rules::Mode;
use super::table::Table;
use crate::command::Choice;
use crate::command::legacy::{Args, ENCODING, FILE, FORCE, Kind, Param, Role, Spec, WHOLE, choices};
use crate::games::LegacyCommand;
use crate::input::fold::nearest;
use crate::output::Failure;
use crate::output::wording::quoted;

choices!(Mode { Filter = "filter", Secret = "secret", Think = "think", Duel = "duel" });

const NAME: Param = Param::text("NAME", Role::Rest, "a character");
const TREE: &[Param] =
    &[Param::new("FILE", Role::Optional, Kind::Path("FILE.svg"), "draw it into this file"), FORCE];

pub const ALL: &[LegacyCommand<Who>] = &[
    LegacyCommand {
        spec: Spec {
            name: "who new",
            params: &[
                Param::new(
                    "MODE",
                    Role::Optional,
                    Kind::Choice(Mode::NAMES),
                    "the sheet's game; the bot holds a secret; the bot finds yours; both in turn",
                ),
                Param::named(
                    "table",
                    Kind::Choice(BuiltIn::NAMES),
                    "a built-in table, in place of the one in play",
                ),
            ],
            summary: "Start a game",
            example: &["who new secret table=en"],
        },
        run: play::new,
    },
    LegacyCommand {
        spec: Spec {
            name: "who load",
            params: &[FILE, ENCODING],
            summary: "Read a table of characters",
            example: &["who load examples:/who/pets.csv"],
        },
        run: play::load,
    },
    LegacyCommand {
        spec: Spec {
            name: "who show",
            params: &[WHOLE],
            summary: "Show who is still standing",
            example: &["who show"],
        },
        run: play::show,
    },
    LegacyCommand {
        spec: Spec {
            name: "ask",
            params: &[Param::text(
                "QUESTION",
                Role::Rest,
                "Attribute=Value, Attribute!=Value, or a bare yes/no trait",
            )],
            summary: "Ask a question",
            example: &["ask Barba=SI", "ask Colore Capelli != Rosso", "ask pelato"],
        },
        run: play::ask,
    },
    LegacyCommand {
        spec: Spec {
            name: "questions",
            params: &[FILE, ENCODING],
            summary: "Play a file of questions to its verdict",
            example: &["questions examples:/who/domande.txt"],
        },
        run: play::questions,
    },
    LegacyCommand {
        spec: Spec {
            name: "guess",
            params: &[NAME],
            summary: "Name the bot's secret, which ends the game",
            example: &["who new secret", "guess Joe"],
        },
        run: play::guess,
    },
    LegacyCommand {
        spec: Spec {
            name: "yes",
            params: &[],
            summary: "Answer the bot",
            example: &["who new think", "yes"],
        },
        run: |who, _, context| play::answer(who, true, context),
    },
    LegacyCommand {
        spec: Spec {
            name: "si",
            params: &[],
            summary: "The same as `yes`",
            example: &["who new think", "si"],
        },
        run: |who, _, context| play::answer(who, true, context),
    },
    LegacyCommand {
        spec: Spec { name: "no", params: &[], summary: "Answer the bot", example: &["who new think", "no"] },
        run: |who, _, context| play::answer(who, false, context),
    },
    LegacyCommand {
        spec: Spec {
            name: "who end",
            params: &[],
            summary: "Give the verdict now, or give up",
            example: &["ask Barba=SI", "who end"],
        },
        run: play::end,
    },
    LegacyCommand {
        spec: Spec {
            name: "who hint",
            params: &[],
            summary: "Show the best next question, and why",
            example: &["who hint"],
        },
        run: analyse::hint,
    },
    LegacyCommand {
        spec: Spec {
            name: "who tree",
            params: TREE,
            summary: "Draw the best strategy for those remaining",
            example: &["who tree", "who tree tree.svg"],
        },
        run: analyse::tree,
    },
    LegacyCommand {
        spec: Spec {
            name: "who solve",
            params: TREE,
            summary: "The same as `who tree`",
            example: &["who solve"],
        },
        run: analyse::tree,
    },
    LegacyCommand {
        spec: Spec {
            name: "who isolate",
            params: &[
                NAME,
                Param::named("out", Kind::Path("FILE"), "write them as a file of questions"),
                FORCE,
            ],
            summary: "Find the fewest questions that leave only NAME",
            example: &["who isolate Peter out=peter.txt", "questions peter.txt"],
        },
        run: analyse::isolate,
    },
    LegacyCommand {
        spec: Spec {
            name: "who odds",
            params: &[],
            summary: "Solve the duel: how often the first player wins",
            example: &["who odds"],
        },
        run: analyse::odds,
    },
];

fn named_person(table: &Table, args: &Args) -> Result<usize, Failure> {
    let name = args.required(NAME.name)?;
    table.person(&name.text).ok_or_else(|| {
        let meant = nearest(&name.text, table.names.iter().map(String::as_str));
        let fix = meant.map_or("`who show all` lists those still standing".to_owned(), |meant| {
            format!("did you mean `{meant}`?")
        });
        name.fault(format!("nobody is called {}", quoted(&name.text))).fix(fix)
    })
}

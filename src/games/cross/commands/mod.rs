//! The commands of the crossword generator.

mod make;
mod play;

use super::Cross;
use super::export::{Format, Paper};
use super::reader::BuiltIn;
use super::rules::{Accents, Play, Style};
use crate::command::Choice;
use crate::command::legacy::{ENCODING, FILE, FORCE, Kind, Param, Role, Spec, choices};
use crate::games::LegacyCommand;
use crate::games::cross::puzzle::Direction;
use crate::output::Failure;

choices!(Style { Comb = "comb", Free = "free" });
choices!(Accents { Loose = "loose", Strict = "strict" });
choices!(Direction { Across = "across", Down = "down" });
choices!(Paper { A4 = "a4", Letter = "letter" });
choices!(Format { Pdf = "pdf", Html = "html", Svg = "svg", Ipuz = "ipuz", Puz = "puz" });

const SOLUTION: Param = Param::text("solution", Role::Flag(&["-s", "--solucion"]), "with the solution");
const PLANETS: &str = "cross load examples:/cross/planets.txt";

pub const ALL: &[LegacyCommand<Cross>] = &[
    LegacyCommand {
        spec: Spec {
            name: "cross new",
            params: &[
                SOLUTION,
                Param::named(
                    "style",
                    Kind::Choice(Style::NAMES),
                    "the sheet's comb, or a whole list interlocked",
                ),
                Param::named(
                    "words",
                    Kind::Number,
                    "how many a free puzzle draws: all of up to 100, else 30",
                ),
                Param::named("accents", Kind::Choice(Accents::NAMES), "whether an answer may have n for Ñ"),
                Param::named(
                    "list",
                    Kind::Choice(BuiltIn::NAMES),
                    "a built-in list, in place of the loaded one",
                ),
            ],
            summary: "Make a puzzle",
            example: &["cross new -s", "cross new style=free words=8 list=es"],
        },
        run: make::new,
    },
    LegacyCommand {
        spec: Spec {
            name: "cross load",
            params: &[FILE, ENCODING],
            summary: "Read words and clues",
            example: &[PLANETS, "cross new style=free"],
        },
        run: make::load,
    },
    LegacyCommand {
        spec: Spec {
            name: "answer",
            params: &[
                Param::text("LABEL", Role::Required, "H, 1, 2… or 1a, 2d…"),
                Param::text("WORD", Role::Rest, ""),
            ],
            summary: "Fill in a word",
            example: &["cross new", "answer H elephant"],
        },
        run: play::answer,
    },
    LegacyCommand {
        spec: Spec {
            name: "cross show",
            params: &[SOLUTION],
            summary: "Show the grid and the open clues",
            example: &["cross new", "cross show"],
        },
        run: play::show,
    },
    LegacyCommand {
        spec: Spec {
            name: "cross hint",
            params: &[Param::text("LABEL", Role::Optional, "the word to help with")],
            summary: "Reveal one letter",
            example: &["cross new", "cross hint 2"],
        },
        run: play::hint,
    },
    LegacyCommand {
        spec: Spec {
            name: "cross solve",
            params: &[],
            summary: "Reveal everything",
            example: &["cross new", "cross solve"],
        },
        run: play::solve,
    },
    LegacyCommand {
        spec: Spec {
            name: "cross export",
            params: &[
                Param { about: "ends in .pdf, .html, .svg, .ipuz or .puz", ..FILE },
                Param { about: "add the key, on a page of its own", ..SOLUTION },
                Param::flag("wordbank", "list the answers to choose from"),
                Param::named("title", Kind::Text("TEXT"), "in quotes, if it has spaces"),
                Param::named("paper", Kind::Choice(Paper::NAMES), ""),
                FORCE,
            ],
            summary: "Write the puzzle to print, play or share",
            example: &["cross new", "cross export week3.pdf solution title=\"Week 3\""],
        },
        run: make::export,
    },
];

fn puzzle(cross: &Cross) -> Result<&Play, Failure> {
    cross.play.as_ref().ok_or_else(|| Failure::new("there is no puzzle yet").fix("make one with `cross new`"))
}

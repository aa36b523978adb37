//! The commands of the crossword generator.

mod export;
mod load;
mod new;
mod play;

use super::Cross;
use super::play::Play;
use crate::command::parameter::{Parameter, flag};
use crate::games::Command;
use crate::output::{Failure, msg};

pub fn all() -> Vec<Command<Cross>> {
    vec![
        Command::new("cross new", msg!("cross-help-new"), new::new)
            .example(&["cross new -s", "cross new style=free words=8 list=es"]),
        Command::new("cross load", msg!("cross-help-load"), load::load)
            .example(&["cross load examples:/cross/planets.txt", "cross new style=free"]),
        Command::new("answer", msg!("cross-help-answer"), play::answer)
            .example(&["cross new", "answer H elephant"]),
        Command::new("cross show", msg!("cross-help-show"), play::show).example(&["cross new", "cross show"]),
        Command::new("cross hint", msg!("cross-help-hint"), play::hint)
            .example(&["cross new", "cross hint 2"]),
        Command::new("cross solve", msg!("cross-help-solve"), play::solve)
            .example(&["cross new", "cross solve"]),
        Command::new("cross export", msg!("cross-help-export"), export::export).example(&[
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

//! The commands of word chain.

mod analyse;
mod lists;
mod start;
mod turns;

use super::Chain;
use super::bot::Bot;
use super::list::WordList;
use super::play::{Play, Players, Side, Solo};
use super::vocabulary::{self, Form};
use crate::command::{Argument, quote};
use crate::games::{Command, State, game_over};
use crate::output::{Failure, Message, code, msg, quoted};

pub fn all() -> Vec<Command<Chain>> {
    const ANIMALS: &str = "chain new en-animals start=tiger";
    const FRUIT: &str = "chain load examples:/chain/fruit.txt";
    vec![
        Command::new("chain new", msg!("chain-help-new"), start::new).example(&[
            "chain new en-countries bot=perfect start=me",
            "chain new en-animals players=Red,Blue",
        ]),
        Command::new("chain load", msg!("chain-help-load"), lists::load).example(&[FRUIT, "chain new"]),
        Command::new("say", msg!("chain-help-say"), turns::say).example(&[ANIMALS, "say rabbit"]),
        Command::new("chain show", msg!("chain-help-show"), turns::show).example(&[ANIMALS, "chain show"]),
        Command::new("chain words", msg!("chain-help-words"), lists::words)
            .example(&[ANIMALS, "chain words r"]),
        Command::new("chain add", msg!("chain-help-add"), lists::add)
            .example(&[FRUIT, "chain add ugli fruit"]),
        Command::new("chain remove", msg!("chain-help-remove"), lists::remove)
            .example(&[FRUIT, "chain remove yuzu"]),
        Command::new("chain hint", msg!("chain-help-hint"), analyse::hint).example(&[
            FRUIT,
            "chain new start=banana",
            "chain hint why",
        ]),
        Command::new("chain resign", msg!("chain-help-resign"), turns::resign)
            .example(&[ANIMALS, "chain resign"]),
        Command::new("chain solve", msg!("chain-help-solve"), analyse::solve)
            .example(&["chain new en-countries start=me", "chain solve"]),
        Command::new("chain longest", msg!("chain-help-longest"), analyse::longest)
            .example(&["chain new 1", "chain longest"]),
        Command::new("chain match", msg!("chain-help-match"), analyse::play_match)
            .example(&[FRUIT, "chain match perfect random"]),
    ]
}

/// The current game. A list that has just been loaded counts as a game that the player opens.
fn current(chain: &Chain) -> Result<Play, Failure> {
    let unopened = |list| Play::new(list, Players::Solo(Solo::new(Bot::Random, Side::Player)));
    let no_list = || Failure::new(msg!("chain-error-no-list")).fix(msg!("chain-error-no-list-fix"));
    chain.play.clone().or_else(|| chain.loaded.clone().map(unopened)).ok_or_else(no_list)
}

/// The current game, if it is not over.
fn in_progress(chain: &Chain) -> Result<Play, Failure> {
    Some(current(chain)?).filter(|play| play.state() == State::Playing).ok_or_else(game_over::<Chain>)
}

/// The word that an argument names. A failure suggests a similar word, written after `prefix`. If no word is
/// similar, it gives `fix`.
fn find_word(list: &WordList, word: &Argument, prefix: &str, fix: Message) -> Result<Form, Failure> {
    vocabulary::look_up(list, &word.text).ok_or_else(|| {
        let meant = vocabulary::likely_meant(list, &word.text, None, |_| true);
        let corrected = meant.map(|meant| code(format!("{prefix}{}", quote(&meant.spelling))));
        let fix = corrected.map_or(fix, |corrected| msg!("common-did-you-mean", meant = corrected));
        word.failure(msg!("chain-error-not-listed", word = quoted(&word.text))).fix(fix)
    })
}

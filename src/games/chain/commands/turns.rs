//! The commands that play a game: `say`, `chain resign` and `chain show`.

use super::{current, in_progress};
use crate::command::{Argument, parameters};
use crate::games::chain::Chain;
use crate::games::chain::bot::Move;
use crate::games::chain::play::{Play, Players};
use crate::games::chain::solver::Verdict;
use crate::games::chain::view::lists::Menu;
use crate::games::chain::view::turn::{Event, Turn};
use crate::games::chain::vocabulary::Form;
use crate::games::{Context, Played, Step};

parameters! {
    pub struct Say {
        word: Argument = rest(text("WORD")),
    }
}

pub fn say(chain: &Chain, Say { word }: Say, context: &mut Context) -> Played<Chain> {
    let mut play = in_progress(chain)?;
    let form = match play.judge(&word.text) {
        Ok(form) => form,
        Err(reason) => return Step::stay(Turn { play, event: Event::Refused { typed: word.text, reason } }),
    };
    // The bot's proof covers only the listed words.
    let is_listed = play.list.find_key(&form.key).is_some();
    play.append(form);
    match play.players {
        Players::Teams(ref mut teams) => teams.score_word(),
        Players::Solo(solo) => {
            let has_proof = solo.bot_has_proof && is_listed;
            let choice =
                solo.bot.choose(&play.position(), has_proof, &mut context.random, context.watcher)?;
            append_bot_word(&mut play, choice);
        }
    }
    Step::to(chain.with_play(play.clone()), Turn { play, event: Event::Accepted })
}

pub fn append_bot_word(play: &mut Play, choice: Option<Move>) {
    if let (Some(Move { word, verdict }), Players::Solo(solo)) = (choice, &mut play.players) {
        solo.bot_has_proof = verdict == Verdict::Wins;
        play.append(Form::listed(&play.list, word));
    }
}

pub fn resign(chain: &Chain, (): (), _: &mut Context) -> Played<Chain> {
    let mut play = in_progress(chain)?;
    let team = play.teams().map(|teams| teams.to_play().name.clone());
    play.resign();
    Step::to(chain.with_play(play.clone()), Turn { play, event: Event::Resigned { team } })
}

pub fn show(chain: &Chain, (): (), _: &mut Context) -> Played<Chain> {
    match current(chain) {
        Ok(play) => Step::stay(Turn { play, event: Event::Shown }),
        Err(_) => Step::stay(Menu),
    }
}

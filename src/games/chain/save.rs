//! Word chain in a save.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Chain;
use super::lexicon::Lexicon;
use super::rules::{Bot, Play, Side};
use crate::games::{State, ensure};
use crate::output::Failure;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    loaded: Option<SavedList>,
    play: Option<SavedPlay>,
    at_menu: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedList {
    title: String,
    skip: String,
    words: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct SavedPlay {
    /// `None` for the loaded list.
    list: Option<SavedList>,
    bot: Bot,
    opener: Side,
    chain: Vec<String>,
    resigned: bool,
    bot_has_proof: bool,
}

pub fn save(chain: &Chain) -> Saved {
    let list = |lexicon: &Lexicon| SavedList {
        title: lexicon.title.clone(),
        skip: lexicon.skip.clone(),
        words: lexicon.spellings().map(String::from).collect(),
    };
    let play = |play: &Play| SavedPlay {
        list: (!chain.loaded.as_ref().is_some_and(|loaded| Arc::ptr_eq(loaded, &play.lexicon)))
            .then(|| list(&play.lexicon)),
        bot: play.bot,
        opener: play.opener,
        chain: play.lexicon.spell(&play.chain).into_iter().map(String::from).collect(),
        resigned: play.resigned,
        bot_has_proof: play.bot_has_proof,
    };
    Saved {
        loaded: chain.loaded.as_deref().map(list),
        play: chain.play.as_ref().map(play),
        at_menu: chain.at_menu,
    }
}

pub fn restore(saved: Saved) -> Result<Chain, Failure> {
    let loaded = saved.loaded.map(restore_list).transpose()?;
    let play = saved.play.map(|play| restore_play(play, loaded.clone())).transpose()?;
    Ok(Chain { loaded, play, at_menu: saved.at_menu })
}

fn restore_list(SavedList { title, skip, words }: SavedList) -> Result<Arc<Lexicon>, Failure> {
    let lexicon = Lexicon::new(&title, words.iter().map(String::as_str).collect(), &skip);
    ensure(lexicon.len() > 0, "a list has words")?;
    Ok(Arc::new(lexicon))
}

/// The chain is said again, so the rules check it.
fn restore_play(saved: SavedPlay, loaded: Option<Arc<Lexicon>>) -> Result<Play, Failure> {
    let lexicon = saved
        .list
        .map(restore_list)
        .transpose()?
        .or(loaded)
        .ok_or_else(|| Failure::new("the game has no word list"))?;
    let mut play = Play::new(lexicon, saved.bot, saved.opener);
    for spelling in &saved.chain {
        let word = play.judge(spelling).map_err(|_| Failure::new("the chain breaks the rules"))?;
        play = play.saying(word);
    }
    ensure(
        play.speaker(play.chain.len()) == Side::Player || play.state() == State::Won,
        "the bot has replied",
    )?;
    Ok(Play { resigned: saved.resigned, bot_has_proof: saved.bot_has_proof, ..play })
}

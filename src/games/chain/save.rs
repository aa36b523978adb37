//! Word chain in a save. A field with `#[serde(default)]` is absent from saves of format 1.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::Chain;
use super::bot::Bot;
use super::list::{Source, WordList, Words};
use super::play::{Play, Players, Said, Side, Solo};
use super::spelling::{Endings, SpellingRules, first_letter};
use super::teams::Teams;
use super::themes::{self, Theme};
use super::vocabulary::Form;
use crate::games::own_bot::AnyBot;
use crate::games::{check_saved, invalid_saved};
use crate::input::limits;
use crate::output::Failure;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    loaded: Option<SavedList>,
    play: Option<SavedPlay>,
    at_menu: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedList {
    /// The name of the theme or the file.
    title: String,
    skip: String,
    words: Vec<String>,
    #[serde(default)]
    is_theme: bool,
    #[serde(default)]
    lenient: bool,
    #[serde(default)]
    spelling: Option<SpellingRules>,
    #[serde(default)]
    removed: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct SavedPlay {
    /// `None` for the loaded list.
    list: Option<SavedList>,
    /// The words as they were said.
    chain: Vec<String>,
    /// For each word of the chain, the key of the word that it used up and the letter that was due after it.
    #[serde(default)]
    effects: Option<Vec<(String, String)>>,
    /// For each word of the chain, the team that said it. Format 2 does not have it either.
    #[serde(default)]
    speakers: Vec<Option<usize>>,
    #[serde(default)]
    teams: Option<Teams>,
    // These four are for a game without teams.
    bot: Option<AnyBot<Bot>>,
    opener: Option<Side>,
    resigned: bool,
    bot_has_proof: bool,
}

pub fn save(chain: &Chain) -> Saved {
    Saved {
        loaded: chain.loaded.as_deref().map(save_list),
        play: chain.play.as_ref().map(|play| save_play(play, chain.is_loaded(&play.list))),
        at_menu: chain.at_menu,
    }
}

fn save_list(list: &WordList) -> SavedList {
    SavedList {
        title: list.name().to_owned(),
        skip: list.endings.skip.clone(),
        words: list.spellings().map(String::from).collect(),
        is_theme: list.theme().is_some(),
        lenient: list.endings.lenient,
        spelling: Some(list.rules()),
        removed: list.removed.iter().cloned().collect(),
    }
}

fn save_play(play: &Play, is_on_loaded_list: bool) -> SavedPlay {
    let solo = play.solo();
    let effects = play.chain.iter().map(|said| (said.form.headword.clone(), said.letter.clone()));
    SavedPlay {
        list: (!is_on_loaded_list).then(|| save_list(&play.list)),
        chain: play.chain.iter().map(|said| said.form.spelling.clone()).collect(),
        effects: Some(effects.collect()),
        speakers: play.chain.iter().map(|said| said.team).collect(),
        teams: play.teams().cloned(),
        bot: solo.map(|solo| solo.bot.clone()),
        opener: solo.map(|solo| solo.opener),
        resigned: solo.is_some_and(|solo| solo.resigned),
        bot_has_proof: solo.is_some_and(|solo| solo.bot_has_proof),
    }
}

pub fn restore(saved: Saved) -> Result<Chain, Failure> {
    let loaded = saved.loaded.map(|list| restore_list(list, None)).transpose()?;
    let play = saved.play.map(|play| restore_play(play, loaded.clone())).transpose()?;
    Ok(Chain { loaded, play, at_menu: saved.at_menu })
}

fn restore_list(saved: SavedList, inferred_theme: Option<&'static Theme>) -> Result<Arc<WordList>, Failure> {
    let theme = if saved.is_theme {
        Some(Theme::named(&saved.title).ok_or_else(|| invalid_saved("title"))?)
    } else {
        inferred_theme
    };
    check_saved("skip", saved.skip.len() <= limits::COMMAND_LINE.bytes)?;
    let words = Words::new(saved.spelling.unwrap_or(SpellingRules::FORMAT_1), saved.words.into_iter());
    check_saved("words", !words.is_empty())?;
    let source = theme.map_or(Source::File(saved.title), Source::Theme);
    let endings = Endings { skip: saved.skip, lenient: saved.lenient };
    Ok(Arc::new(WordList::new(source, words, endings, saved.removed)))
}

fn restore_play(saved: SavedPlay, loaded: Option<Arc<WordList>>) -> Result<Play, Failure> {
    let list = match saved.list {
        Some(list) => {
            // Format 1 does not say whether a list is a theme, so its words must show that.
            let is_file = loaded.is_some_and(|loaded| loaded.name() == list.title);
            let theme = themes::ALL.iter().find(|theme| !is_file && theme.words().eq(&list.words));
            restore_list(list, theme)?
        }
        None => loaded.ok_or_else(|| invalid_saved("list"))?,
    };
    let players = match (saved.teams, saved.bot.zip(saved.opener)) {
        (Some(teams), _) if teams.is_valid() => Players::Teams(teams),
        (Some(_), _) => return Err(invalid_saved("teams")),
        (None, Some((bot, opener))) => {
            Players::Solo(Solo { bot, opener, resigned: saved.resigned, bot_has_proof: saved.bot_has_proof })
        }
        (None, None) => return Err(invalid_saved("bot")),
    };
    let mut seen = FxHashSet::default();
    check_saved("chain", saved.chain.iter().all(|word| seen.insert(word)))?;
    let mut play = Play::new(list, players);
    match saved.effects {
        Some(effects) => restore_chain(&mut play, saved.chain, effects, &saved.speakers)?,
        None => restore_format_1_chain(&mut play, saved.chain)?,
    }
    Ok(play)
}

/// The words need not be in the list, because they may have been removed after they were said.
fn restore_chain(
    play: &mut Play,
    words: Vec<String>,
    effects: Vec<(String, String)>,
    speakers: &[Option<usize>],
) -> Result<(), Failure> {
    check_saved("effects", effects.len() == words.len())?;
    let team_count = play.teams().map_or(0, |teams| teams.all().len());
    check_saved("speakers", speakers.iter().flatten().all(|&team| team < team_count))?;
    for (spelling, (headword, letter)) in words.into_iter().zip(effects) {
        let team = speakers.get(play.chain.len()).copied().flatten();
        let key = play.list.rules().key(&spelling);
        check_saved("chain", play.due_letter().is_none_or(|due| due == first_letter(&key)))?;
        play.chain.push(Arc::new(Said { form: Form { spelling, key, headword }, letter, team }));
    }
    Ok(())
}

fn restore_format_1_chain(play: &mut Play, words: Vec<String>) -> Result<(), Failure> {
    for spelling in words {
        let word = play.list.find(&spelling).ok_or_else(|| invalid_saved("chain"))?;
        let form = Form { spelling, ..Form::listed(&play.list, word) };
        let follows = |last: &Arc<Said>| {
            last.letter == first_letter(&form.key)
                || links_by_characters(&play.list, &last.form.key, &form.key)
        };
        check_saved("chain", play.chain.last().is_none_or(follows))?;
        play.append(form);
    }
    Ok(())
}

/// The rule of format 1, in which a letter was one character without its marks.
fn links_by_characters(list: &WordList, before: &str, after: &str) -> bool {
    let is_kept = |&character: &char| character.is_alphabetic() && !list.endings.skip.contains(character);
    before.chars().rfind(is_kept) == after.chars().find(|character| character.is_alphabetic())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn format_1(words: &[&str], chain: &[&str]) -> Result<Play, Failure> {
        let play = json!({
            "list": null, "bot": "first", "opener": "bot", "chain": chain,
            "resigned": false, "bot_has_proof": false,
        });
        let saved =
            json!({ "loaded": { "title": "t", "skip": "", "words": words }, "play": play, "at_menu": false });
        restore(serde_json::from_value(saved).unwrap()).map(|chain| chain.play.unwrap())
    }

    #[test]
    fn a_save_of_format_1_keeps_words_and_chains_that_the_newer_rules_would_not_allow() {
        assert_eq!(format_1(&["カメ", "かめ"], &["カメ"]).unwrap().list.len(), 2);
        for words in [["Ağrı", "İzmir", "Rize"], ["นกบ", "บ้าน", "นก"]] {
            assert_eq!(format_1(&words, &words).unwrap().chain.len(), 3);
        }
    }

    #[test]
    fn a_chain_that_breaks_the_rules_is_refused() {
        for chain in [["cat", "rat"], ["cat", "toad"], ["tit", "tit"]] {
            assert!(format_1(&["cat", "rat", "tit"], &chain).is_err(), "{chain:?}");
        }
    }
}

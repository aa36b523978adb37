//! How the bots choose their words.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::list::WordList;
use super::rules::Position;
use super::solver::cache::MoveKey;
use super::solver::{self, DEFAULT_EFFORT, MOVE_EFFORT, Move, Verdict};
use crate::command::Value;
use crate::command::value::Field;
use crate::games::budget::{Budget, Interrupted, Watcher};
use crate::games::own_bot::{AnyBot, OwnBot, OwnFunctions};
use crate::games::random::Random;
use crate::output::{Failure, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Bot {
    /// Plays the first legal word in list order, as in the original exercise.
    First,
    Random,
    Perfect,
}

/// What the perfect bot's searches have found so far in a game. It decides how long the next one is.
#[derive(Clone, Copy, Debug, Default)]
pub struct EarlierSearches {
    /// Whether its previous word was proven to win.
    pub has_proof: bool,
    /// The number of its last turns in a row on which nothing was proven.
    pub unproven_turns: usize,
}

impl EarlierSearches {
    pub fn after(self, verdict: Verdict) -> Self {
        let unproven_turns = if verdict == Verdict::Unproven { self.unproven_turns + 1 } else { 0 };
        Self { has_proof: verdict == Verdict::Wins, unproven_turns }
    }

    /// A hard list stays unproven for hundreds of turns. After several such turns most searches are short.
    /// They still find most wins that an opponent's mistake allows, because those are quick to prove.
    fn next_effort(self) -> u64 {
        const TURNS_PER_FULL_SEARCH: usize = 5;
        const SHORT_SEARCH_DIVISOR: u64 = 16;
        let turns = self.unproven_turns;
        let is_full = turns < TURNS_PER_FULL_SEARCH || turns.is_multiple_of(TURNS_PER_FULL_SEARCH);
        if is_full { MOVE_EFFORT } else { MOVE_EFFORT / SHORT_SEARCH_DIVISOR }
    }
}

impl Bot {
    /// The opening against a person: a random word that leaves a reply, if the list has such a word.
    pub fn open(
        self,
        position: &Position,
        random: &mut Random,
        watcher: &dyn Watcher,
    ) -> Result<Option<Move>, Interrupted> {
        let candidates = prefer(position.unused(), |word| position.leaves_reply(word));
        self.draw_opening(&position.list, candidates, random, watcher)
    }

    /// The bot's word, if it has one.
    pub fn choose(
        self,
        position: &Position,
        earlier: EarlierSearches,
        random: &mut Random,
        watcher: &dyn Watcher,
    ) -> Result<Option<Move>, Interrupted> {
        let unproven = |&word: &usize| Move { word, verdict: Verdict::Unproven };
        match self {
            Self::First => Ok(position.legal().first().map(unproven)),
            Self::Random => Ok(random.pick(&position.legal()).map(unproven)),
            Self::Perfect if position.due().is_none() => {
                self.draw_opening(&position.list, position.unused(), random, watcher)
            }
            Self::Perfect => match best_move(position, earlier.next_effort(), watcher)? {
                // A winning word is known to exist, so a longer search is worth its time.
                Some(Move { verdict: Verdict::Unproven, .. }) if earlier.has_proof => {
                    best_move(position, DEFAULT_EFFORT, watcher)
                }
                choice => Ok(choice),
            },
        }
    }

    /// A random one of the candidates. The perfect bot draws only among those with the best verdict.
    fn draw_opening(
        self,
        list: &WordList,
        candidates: Vec<usize>,
        random: &mut Random,
        watcher: &dyn Watcher,
    ) -> Result<Option<Move>, Interrupted> {
        let search =
            || Ok(solver::judge_openings(&list.links, &mut Budget::new(MOVE_EFFORT, watcher))?.into());
        let verdicts = (self == Self::Perfect).then(|| list.cache.openings(search)).transpose()?;
        let verdict = |word: usize| verdicts.as_ref().map_or(Verdict::Unproven, |verdicts| verdicts[word]);
        let candidates = prefer(candidates, |word| verdict(word) != Verdict::Loses);
        let candidates = prefer(candidates, |word| verdict(word) == Verdict::Wins);
        Ok(random.pick(&candidates).map(|&word| Move { word, verdict: verdict(word) }))
    }
}

/// The word of the user's function, if there is a word to say. `said` makes the list of the words so far.
pub fn own_word(
    bot: &OwnBot,
    position: &Arc<Position>,
    said: impl FnOnce() -> Value + Send + 'static,
    functions: &dyn OwnFunctions,
    random: &mut Random,
) -> Result<Option<Move>, Failure> {
    let (list, legal) = (&position.list, position.legal());
    if legal.is_empty() {
        return Ok(None);
    }
    let words = |of: fn(&Position) -> Vec<usize>| {
        let position = Arc::clone(position);
        Field::lazy(move || position.list.spell(&of(&position)).into_iter().collect())
    };
    let turn = [
        ("words", words(|now| now.legal().into())),
        ("unused", words(Position::unused)),
        ("said", Field::lazy(said)),
    ];
    let read = |text: &str| match list.find(text) {
        Some(word) if legal.binary_search(&word).is_ok() => {
            Ok(Some(Move { word, verdict: Verdict::Unproven }))
        }
        Some(word) if position.used().contains(&word) => Err(msg!("bot-word-used")),
        Some(_) => Err(msg!("bot-word-wrong-letter", letter = position.due_letter().unwrap_or_default())),
        None => Err(msg!("bot-word-unknown")),
    };
    bot.choose(Value::object(turn), functions, random, read, msg!("bot-word-fix"))
}

/// The best word for the player to move.
pub fn best_move(
    position: &Position,
    effort: u64,
    watcher: &dyn Watcher,
) -> Result<Option<Move>, Interrupted> {
    let key = MoveKey { used: position.used(), due: position.due(), effort };
    position.list.cache.best_move(key, || {
        let (words, links) = position.unused_links();
        let best = solver::best_move(&links, position.due(), &mut Budget::new(effort, watcher))?;
        Ok(best.map(|(link, verdict)| Move { word: words[link], verdict }))
    })
}

/// Plays one whole game between two bots, and returns its words. The bot that says the last word wins.
pub fn play_match(
    list: Arc<WordList>,
    bots: &[AnyBot<Bot>; 2],
    functions: &dyn OwnFunctions,
    random: &mut Random,
    watcher: &dyn Watcher,
) -> Result<Vec<usize>, Failure> {
    const WORDS_PER_REPORT: usize = 256;
    // A function's turn shares these two. It is gone before they change, so they are not copied.
    let (mut position, mut words) = (Arc::new(Position::new(list)), Arc::new(Vec::new()));
    let mut earlier = [EarlierSearches::default(); 2];
    loop {
        let side = words.len() % 2;
        let chosen = match &bots[side] {
            AnyBot::BuiltIn(bot) => bot.choose(&position, earlier[side], random, watcher)?,
            AnyBot::Own(bot) => {
                let (list, said) = (Arc::clone(&position.list), Arc::clone(&words));
                own_word(bot, &position, move || list.spell(&said).into_iter().collect(), functions, random)?
            }
        };
        let Some(chosen) = chosen else { return Ok(Arc::unwrap_or_clone(words)) };
        earlier[side] = earlier[side].after(chosen.verdict);
        Arc::make_mut(&mut position).play(chosen.word);
        Arc::make_mut(&mut words).push(chosen.word);
        if words.len().is_multiple_of(WORDS_PER_REPORT) {
            watcher.progress(words.len() as u64, position.list.len() as u64)?;
        }
    }
}

/// The words that pass `test`, or all of them if none does.
fn prefer(words: Vec<usize>, test: impl Fn(usize) -> bool) -> Vec<usize> {
    let passing: Vec<usize> = words.iter().copied().filter(|&word| test(word)).collect();
    if passing.is_empty() { words } else { passing }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::Choice;
    use crate::games::budget::Unwatched;

    const WORDS: &str = "ab, axb, ba, bc, ca, cd, da, db, dc, aa, bd, cb, ac";

    fn played(list: &Arc<WordList>, bots: [Bot; 2], seed: u64) -> Vec<usize> {
        play_match(
            Arc::clone(list),
            &bots.map(AnyBot::BuiltIn),
            &(),
            &mut Random::new(seed, "match"),
            &Unwatched,
        )
        .unwrap()
    }

    #[test]
    fn a_match_follows_the_rules_until_no_word_is_left() {
        let list = WordList::of(WORDS);
        for (seed, &first) in (0..60).zip(Bot::ALL.iter().cycle()) {
            let mut position = Position::new(Arc::clone(&list));
            for word in played(&list, [first, Bot::Random], seed) {
                assert!(position.legal().contains(&word));
                position.play(word);
            }
            assert!(position.legal().is_empty());
        }
    }

    #[test]
    fn the_perfect_bot_opens_a_match_with_a_win_even_if_that_leaves_no_reply() {
        let list = WordList::of("ab, bz");
        assert!((0..20).all(|seed| played(&list, [Bot::Perfect, Bot::First], seed) == [1]));
    }

    #[test]
    fn searches_become_short_while_nothing_is_proven_and_full_again_after_a_proof() {
        let unproven = |earlier: &EarlierSearches| Some(earlier.after(Verdict::Unproven));
        let turns: Vec<_> =
            std::iter::successors(Some(EarlierSearches::default()), unproven).take(12).collect();
        let full = (0..turns.len()).filter(|&turn| turns[turn].next_effort() == MOVE_EFFORT);
        assert_eq!(full.collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5, 10]);
        assert_eq!(turns[11].after(Verdict::Loses).next_effort(), MOVE_EFFORT);
    }

    #[test]
    fn a_match_does_not_depend_on_the_cache() {
        let shared = WordList::of(WORDS);
        let pairings = [[Bot::Perfect, Bot::Random], [Bot::Random, Bot::Perfect]];
        for (seed, bots) in (0..100).zip(pairings.iter().cycle()) {
            assert_eq!(played(&shared, *bots, seed), played(&WordList::of(WORDS), *bots, seed));
        }
    }
}

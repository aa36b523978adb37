//! How the bots choose their words.

use super::rules::{Bot, Play};
use super::solver::{self, DEFAULT_EFFORT, MOVE_EFFORT, Verdict};
use crate::games::budget::{Budget, Interrupted, Watcher};
use crate::games::random::Random;

/// A random word that leaves the player a reply, if there is any. The perfect bot draws among the
/// best of those.
pub fn open(play: Play, random: &mut Random, watcher: &dyn Watcher) -> Result<Play, Interrupted> {
    let links = &play.lexicon.links;
    let mut starting = vec![0; play.lexicon.alphabet_size()];
    links.iter().for_each(|link| starting[link.first] += 1);
    let leaves_reply =
        |word: usize| starting[links[word].last] > usize::from(links[word].first == links[word].last);
    let verdicts = match play.bot {
        Bot::Perfect => solver::solve(links, None, &mut Budget::new(MOVE_EFFORT, watcher))?.verdicts,
        Bot::First | Bot::Random => Vec::new(),
    };
    let verdict = |word: usize| verdicts.get(word).map_or(Verdict::Unproven, |&(_, verdict)| verdict);
    let candidates = narrowed(play.legal(), leaves_reply);
    let candidates = narrowed(candidates, |word| verdict(word) != Verdict::Loses);
    let candidates = narrowed(candidates, |word| verdict(word) == Verdict::Wins);
    Ok(saying(play, random.pick(&candidates).map(|&word| (word, verdict(word)))))
}

/// The game after the bot's word, or as it is if the bot has none.
pub fn reply(play: Play, random: &mut Random, watcher: &dyn Watcher) -> Result<Play, Interrupted> {
    let unproven = |word: &usize| (*word, Verdict::Unproven);
    let choice = match play.bot {
        Bot::First => play.legal().first().map(unproven),
        Bot::Random => random.pick(&play.legal()).map(unproven),
        Bot::Perfect => match best(&play, MOVE_EFFORT, watcher)? {
            // A win is known to be there, so it is worth a longer search.
            Some((_, Verdict::Unproven)) if play.bot_has_proof => best(&play, DEFAULT_EFFORT, watcher)?,
            choice => choice,
        },
    };
    Ok(saying(play, choice))
}

/// The best word for whoever is to play, and what is proven of it.
pub fn best(
    play: &Play,
    effort: u64,
    watcher: &dyn Watcher,
) -> Result<Option<(usize, Verdict)>, Interrupted> {
    let unused = play.unused();
    let best = solver::best_move(&play.links(&unused), play.due(), &mut Budget::new(effort, watcher))?;
    Ok(best.map(|(link, verdict)| (unused[link], verdict)))
}

fn saying(play: Play, choice: Option<(usize, Verdict)>) -> Play {
    match choice {
        Some((word, verdict)) => Play { bot_has_proof: verdict == Verdict::Wins, ..play.saying(word) },
        None => play,
    }
}

/// The words that pass `test`, or all of them if none does.
fn narrowed(words: Vec<usize>, test: impl Fn(usize) -> bool) -> Vec<usize> {
    let passing: Vec<usize> = words.iter().copied().filter(|&word| test(word)).collect();
    if passing.is_empty() { words } else { passing }
}

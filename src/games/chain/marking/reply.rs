//! Reading what a program did with the player's word, whatever its wording is.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::chain::Chain;
use super::vocabulary::Vocabulary;
use super::word::Word;
use crate::games::classroom::dialogue::phrases::{GAME_OVER, PLAYER_LOST, PLAYER_WON, Phrases};
use crate::games::classroom::dialogue::{Line, Next, Routine, Turn, pattern, words};

/// Common words of a refusal. A program's own refusal is learned from a nonsense word.
pub const REFUSAL: Phrases = Phrases(
    "isn t true|not true|wrong|invalid|incorrect|try again|already|not in |unknown|must start|no such|\
     нельзя|не подходит|неверн|не верн|неправильн|ошибк|уже |нет в |нет такого|такого |попробуй|должн|\
     non valid|sbagliat|riprova|già ",
);

/// A line with this many unused words lists the program's words, and is not a move.
const WORDS_IN_LISTING: usize = 3;

/// What has been learned about a program's wording.
#[derive(Clone, Default)]
pub struct Habits {
    routine: Routine,
    /// The patterns of the lines on which the bot has said a word.
    move_patterns: Vec<String>,
    /// The patterns of the lines with which the program refuses an unknown word and asks again.
    refusal: Option<Vec<String>>,
    /// The last line before the first input, if that was a menu.
    menu_prompt: Option<String>,
}

/// A word that the bot says.
pub struct BotMove {
    pub word: Word,
    pub line: usize,
    pattern: String,
}

/// What a turn shows.
pub struct Reply {
    pub bot_move: Option<BotMove>,
    /// The lines on which the program says that the player has won, or lost.
    pub victory: Option<Line>,
    pub defeat: Option<Line>,
    /// Whether the program has ended, offers or starts a new game, or is back at its menu.
    pub stops: bool,
    pub asks_for_word: bool,
    /// Whether the program refuses the word and goes on.
    pub is_refusal: bool,
    /// Whether the reply has a common word of a refusal, even if the game ends with it.
    pub names_mistake: bool,
    /// The patterns of the lines that are not printed in every turn.
    news: Vec<String>,
    /// The turn without the game's words, so that its lines look the same for any word.
    masked: Turn,
}

impl Habits {
    /// Starts a new game, in which the bot opens on the line with this index.
    pub fn learn_opening(&mut self, vocabulary: &Vocabulary, turn: &Turn, index: usize) {
        let masked = masked(vocabulary, turn);
        self.routine.learn(&masked.lines);
        self.move_patterns = vec![pattern(&masked.lines[index].text)];
    }

    pub fn learn_menu(&mut self, menu: &[Line]) {
        self.menu_prompt = menu.last().map(|line| pattern(&line.text)).filter(|prompt| !prompt.is_empty());
    }

    /// Takes note of a turn in which the bot said a word and the game went on.
    pub fn learn_move(&mut self, reply: &Reply) {
        self.move_patterns.extend(reply.bot_move.iter().map(|bot_move| bot_move.pattern.clone()));
        if reply.masked.next == Next::Waits {
            self.routine.learn(&reply.masked.lines);
        }
    }

    pub fn learn_refusal(&mut self, reply: &Reply) {
        if reply.masked.next == Next::Waits && !reply.stops {
            self.refusal.get_or_insert_with(|| reply.news.clone());
        }
    }

    /// Whether the program is known to ask again after it refuses a word.
    pub fn asks_again(&self) -> bool {
        self.refusal.is_some()
    }

    pub fn read(&self, chain: &Chain, turn: &Turn) -> Reply {
        let masked = masked(chain.vocabulary, turn);
        let news = self.routine.news(&masked.lines);
        let stated = |phrases: Phrases| {
            let mut lines = turn.lines.iter().zip(&masked.lines);
            lines
                .find(|(line, masked)| self.routine.is_news(masked) && phrases.stated_in(line))
                .map(|(line, _)| line.clone())
        };
        let (victory, defeat) = (stated(PLAYER_WON), stated(PLAYER_LOST));
        // A word after the result belongs to a hint or to the next game.
        let result_line =
            [&victory, &defeat, &stated(GAME_OVER)].into_iter().flatten().map(|line| line.number).min();
        let end = turn.lines.partition_point(|line| result_line.is_none_or(|last| line.number <= last));
        let restarts = chain.vocabulary.opening(&turn.lines[end..]).is_some();
        let is_at_menu = self.menu_prompt.is_some()
            && turn.lines.len() > 1
            && turn.lines.last().map(|line| pattern(&line.text)) == self.menu_prompt;
        let asks_for_word = self.routine.asks_for_move(&masked) && !restarts;
        let stops = turn.next == Next::Ends
            || restarts
            || self.routine.offers_more(&masked)
            || (is_at_menu && !asks_for_word);
        let names_mistake = news.iter().any(|line| REFUSAL.occur_in(&line.text));
        let news: Vec<String> = news.iter().map(|line| pattern(&line.text)).collect();
        let is_own_refusal = self.refusal.as_ref().is_some_and(|refusal| {
            if refusal.is_empty() {
                news.is_empty() && asks_for_word
            } else {
                refusal.iter().all(|known| masked.lines.iter().any(|line| pattern(&line.text) == *known))
                    && refusal.iter().any(|known| news.contains(known))
            }
        });
        let is_refusal = is_own_refusal || (!stops && victory.is_none() && names_mistake);
        let bot_move = self.bot_move(
            chain,
            &Word::new(&turn.typed.text),
            &turn.lines[..end],
            is_refusal || stops || victory.is_some(),
        );
        Reply { bot_move, victory, defeat, stops, asks_for_word, is_refusal, names_mistake, news, masked }
    }

    /// The likeliest move of the bot in these lines. They may also echo the player's word, list the
    /// used words, or give a hint. `is_doubtful` says that the turn looks like one without a move.
    fn bot_move(&self, chain: &Chain, typed: &Word, lines: &[Line], is_doubtful: bool) -> Option<BotMove> {
        let is_new = |word: &Word| word != typed && !chain.is_used(word);
        let mut mentions = Vec::new();
        for line in lines.iter().filter(|line| !chain.vocabulary.is_fixed_text(line)) {
            let (listed, others) = chain.vocabulary.separate(&line.text);
            if listed.iter().filter(|word| is_new(word)).count() < WORDS_IN_LISTING {
                mentions.extend(listed.into_iter().map(|word| BotMove {
                    word: word.clone(),
                    line: line.number,
                    pattern: pattern(&others),
                }));
            }
        }
        // Several used words in lines of the same pattern are a listing.
        let mut used_by_pattern: HashMap<String, usize> = HashMap::new();
        for mention in mentions.iter().filter(|mention| chain.is_used(&mention.word)) {
            *used_by_pattern.entry(mention.pattern.clone()).or_default() += 1;
        }
        let is_accepted = chain.refusal(typed).is_none();
        let ranked = mentions.into_iter().enumerate().filter_map(|(index, mention)| {
            let fits = mention.word.may_follow(typed);
            let has_usual_form = self.move_patterns.contains(&mention.pattern);
            let is_listing = used_by_pattern.get(&mention.pattern).is_some_and(|&count| count > 1);
            let is_move = if is_new(&mention.word) {
                let is_theme_word = chain.vocabulary.is_theme_word(chain.theme, &mention.word);
                (fits && (has_usual_form || !is_doubtful || is_accepted))
                    || (is_theme_word && (has_usual_form || (is_accepted && !is_doubtful)))
            } else if mention.word == chain.last || mention.word == *typed {
                is_accepted && has_usual_form && !is_doubtful && !is_listing
            } else {
                !is_listing
                    && fits
                    && (has_usual_form || (is_accepted && !is_doubtful && used_by_pattern.len() == 1))
            };
            let rank = (is_new(&mention.word), has_usual_form, fits, Reverse(index));
            is_move.then_some((rank, mention))
        });
        ranked.max_by_key(|(rank, _)| *rank).map(|(_, mention)| mention)
    }
}

fn masked(vocabulary: &Vocabulary, turn: &Turn) -> Turn {
    let typed = turn.typed.text.to_lowercase();
    let mask = |line: &Line| {
        let (_, others) = vocabulary.separate(&line.text);
        let kept: Vec<&str> = words(&others).filter(|word| word.to_lowercase() != typed).collect();
        Line::new(line.number, &kept.join(" "))
    };
    Turn { lines: turn.lines.iter().map(mask).collect(), ..turn.clone() }
}

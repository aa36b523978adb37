//! Reading what a program did with the player's word, whatever its wording is.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::words::{History, ProgramWords, Word};
use crate::grader::engine::dialogue::{GameEnd, Next, ScreenLine, Turn, UsualOutput, pattern};
use crate::grader::engine::phrases::Topic;
use crate::input::text::words;

/// Reads a program's replies, with the help of the wording that it has learned from the earlier ones.
#[derive(Clone, Default)]
pub struct ReactionReader {
    usual_output: UsualOutput,
    /// The patterns of the lines on which the bot has said a word.
    move_patterns: Vec<String>,
    /// The patterns of the lines with which the program refuses an unknown word and asks again.
    refusal: Option<Vec<String>>,
    /// The last line before the first input, if that was a menu.
    menu_prompt: Option<String>,
}

/// What a turn shows.
pub struct Reaction {
    pub bot_move: Option<BotMove>,
    /// The lines on which the program says that the player has won, or lost.
    pub victory: Option<ScreenLine>,
    pub defeat: Option<ScreenLine>,
    /// Whether the program has ended, offers or starts a new game, or is back at its menu.
    pub stops: bool,
    pub asks_for_word: bool,
    /// Whether the program refuses the word and goes on.
    pub is_refusal: bool,
    /// Whether the reply has a common word of a refusal, even if the game ends with it.
    pub names_mistake: bool,
    /// The patterns of the lines that are not printed in every turn.
    unusual: Vec<String>,
    /// The turn without the game's words, so that its lines look the same for any word.
    masked: Turn,
}

impl Reaction {
    /// Whether the program says who has won.
    pub fn has_result(&self) -> bool {
        self.victory.is_some() || self.defeat.is_some()
    }
}

impl ReactionReader {
    /// Starts a new game, in which the bot opens on the line with this index.
    pub fn learn_opening(&mut self, program_words: &ProgramWords, turn: &Turn, index: usize) {
        let masked = masked(program_words, turn);
        self.usual_output.learn(&masked.lines);
        self.move_patterns = vec![pattern(&masked.lines[index].text)];
    }

    pub fn learn_menu(&mut self, menu: &[ScreenLine]) {
        self.menu_prompt = menu.last().map(|line| pattern(&line.text)).filter(|prompt| !prompt.is_empty());
    }

    /// Takes note of a turn in which the bot said a word and the game went on.
    pub fn learn_move(&mut self, reaction: &Reaction) {
        self.move_patterns.extend(reaction.bot_move.iter().map(|bot_move| bot_move.pattern.clone()));
        if reaction.masked.next == Next::Waits {
            self.usual_output.learn(&reaction.masked.lines);
        }
    }

    pub fn learn_refusal(&mut self, reaction: &Reaction) {
        if reaction.masked.next == Next::Waits && !reaction.stops {
            self.refusal.get_or_insert_with(|| reaction.unusual.clone());
        }
    }

    /// Whether the program is known to ask again after it refuses a word.
    pub fn asks_again(&self) -> bool {
        self.refusal.is_some()
    }

    pub fn read(&self, history: &History, turn: &Turn) -> Reaction {
        let masked = masked(history.program_words, turn);
        let unusual = self.usual_output.unusual_lines(&masked.lines);
        let stated = |outcome: GameEnd| {
            let mut lines = turn.lines.iter().zip(&masked.lines);
            let found = lines.find(|(line, masked)| {
                self.usual_output.is_unusual(masked) && history.program_words.announces(line, outcome)
            });
            found.map(|(line, _)| line.clone())
        };
        let (victory, defeat) = (stated(GameEnd::Won), stated(GameEnd::Lost));

        // A word after the result belongs to a hint or to the next game.
        let result_line =
            [&victory, &defeat, &stated(GameEnd::Over)].into_iter().flatten().map(|line| line.number).min();
        let end = turn.lines.partition_point(|line| result_line.is_none_or(|last| line.number <= last));
        let restarts = history.program_words.opening(&turn.lines[end..]).is_some();
        let asks_for_word = self.usual_output.asks_for_move(&masked) && !restarts;
        let offers_new_game =
            self.usual_output.offers_more(&masked) || (self.is_at_menu(turn) && !asks_for_word);
        let stops = turn.next == Next::Ends || restarts || offers_new_game;

        let names_mistake = unusual.iter().any(|line| Topic::Refusal.occurs_in(&line.text));
        let unusual: Vec<String> = unusual.iter().map(|line| pattern(&line.text)).collect();
        let is_refusal =
            self.is_learned_refusal(&masked, &unusual) || (!stops && victory.is_none() && names_mistake);
        let finder = MoveFinder {
            history,
            typed: Word::new(&turn.typed.text),
            move_patterns: &self.move_patterns,
            expects_move: !is_refusal && !stops && victory.is_none(),
        };
        let bot_move = finder.find(&turn.lines[..end]);
        Reaction {
            bot_move,
            victory,
            defeat,
            stops,
            asks_for_word,
            is_refusal,
            names_mistake,
            unusual,
            masked,
        }
    }

    fn is_at_menu(&self, turn: &Turn) -> bool {
        let [_, .., last] = &turn.lines[..] else { return false };
        self.menu_prompt.as_ref().is_some_and(|prompt| *prompt == pattern(&last.text))
    }

    /// Whether the turn has every line with which the program refused an unknown word. A program
    /// may also refuse in silence, by only asking again.
    fn is_learned_refusal(&self, masked: &Turn, unusual: &[String]) -> bool {
        let is_printed = |known: &String| masked.lines.iter().any(|line| pattern(&line.text) == *known);
        match self.refusal.as_deref() {
            None => false,
            Some([]) => unusual.is_empty() && self.usual_output.asks_for_move(masked),
            Some(refusal) => {
                refusal.iter().all(is_printed) && refusal.iter().any(|known| unusual.contains(known))
            }
        }
    }
}

/// The turn without the listed words and the typed word.
fn masked(program_words: &ProgramWords, turn: &Turn) -> Turn {
    let typed = turn.typed.text.to_lowercase();
    let mask = |line: &ScreenLine| {
        let (_, others) = program_words.separate(&line.text);
        let kept: Vec<&str> = words(&others).filter(|word| word.to_lowercase() != typed).collect();
        ScreenLine::new(line.number, &kept.join(" "))
    };
    Turn { lines: turn.lines.iter().map(mask).collect(), ..turn.clone() }
}

/// A line with at least this many unused words lists the program's words, and is not a move.
const MIN_WORDS_IN_LISTING: usize = 3;

/// A listed word on a line that the program printed.
pub struct BotMove {
    pub word: Word,
    pub line: usize,
    /// The pattern of the rest of the line.
    pub pattern: String,
}

/// Finds the bot's word in a reply, which may also echo the player's word, list the used words, or give a hint.
struct MoveFinder<'a> {
    /// The game before the player's word.
    history: &'a History<'a>,
    typed: Word,
    /// The patterns of the lines on which the bot has said its earlier words.
    move_patterns: &'a [String],
    /// False if the reply looks like a refusal, or like the end of the game.
    expects_move: bool,
}

impl MoveFinder<'_> {
    /// The likeliest move of the bot in these lines. The move may break the rules.
    fn find(&self, lines: &[ScreenLine]) -> Option<BotMove> {
        let mentions: Vec<BotMove> = lines.iter().flat_map(|line| self.mentions(line)).collect();
        let mut used_by_pattern: HashMap<String, usize> = HashMap::new();
        for mention in mentions.iter().filter(|mention| self.history.is_used(&mention.word)) {
            *used_by_pattern.entry(mention.pattern.clone()).or_default() += 1;
        }
        let moves = mentions.into_iter().filter(|mention| {
            if self.is_new(&mention.word) {
                self.is_new_move(mention)
            } else {
                self.is_repeat(mention, &used_by_pattern)
            }
        });
        let likelihood = |mention: &BotMove| {
            (
                self.is_new(&mention.word),
                self.has_usual_pattern(mention),
                mention.word.may_follow(&self.typed),
            )
        };
        moves.min_by_key(|mention| Reverse(likelihood(mention)))
    }

    fn mentions(&self, line: &ScreenLine) -> Vec<BotMove> {
        let (listed, others) = self.history.program_words.separate(&line.text);
        let is_listing = listed.iter().filter(|word| self.is_new(word)).count() >= MIN_WORDS_IN_LISTING;
        if is_listing || self.history.program_words.is_fixed_text(line) {
            return Vec::new();
        }
        let pattern = pattern(&others);
        let mention =
            |word: &Word| BotMove { word: word.clone(), line: line.number, pattern: pattern.clone() };
        listed.into_iter().map(mention).collect()
    }

    /// Whether an unused word is a move, and not a hint.
    fn is_new_move(&self, mention: &BotMove) -> bool {
        if mention.word.may_follow(&self.typed) {
            self.has_usual_pattern(mention) || self.expects_move || self.is_typed_allowed()
        } else {
            self.history.program_words.is_theme_word(self.history.theme, &mention.word)
                && (self.has_usual_pattern(mention) || self.is_move_due())
        }
    }

    /// Whether the bot says a used word again, and does not just mention it.
    fn is_repeat(&self, mention: &BotMove, used_by_pattern: &HashMap<String, usize>) -> bool {
        if used_by_pattern.get(&mention.pattern).is_some_and(|&count| count > 1) {
            // Several used words in lines of the same pattern are a list of the game so far.
            false
        } else if mention.word == self.history.last || mention.word == self.typed {
            // Programs often echo these two words, also in a refusal.
            self.is_move_due() && self.has_usual_pattern(mention)
        } else {
            let is_only_used_word = used_by_pattern.len() == 1;
            mention.word.may_follow(&self.typed)
                && (self.has_usual_pattern(mention) || (self.is_move_due() && is_only_used_word))
        }
    }

    fn is_new(&self, word: &Word) -> bool {
        *word != self.typed && !self.history.is_used(word)
    }

    fn is_move_due(&self) -> bool {
        self.expects_move && self.is_typed_allowed()
    }

    fn is_typed_allowed(&self) -> bool {
        self.history.refusal(&self.typed).is_none()
    }

    fn has_usual_pattern(&self, mention: &BotMove) -> bool {
        self.move_patterns.contains(&mention.pattern)
    }
}

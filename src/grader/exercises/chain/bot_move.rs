//! Finding the bot's word in a reply, which may also echo the player's word, list the used words,
//! or give a hint.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::history::History;
use super::word::Word;
use crate::grader::engine::dialogue::{Line, pattern};

/// A line with at least this many unused words lists the program's words, and is not a move.
const MIN_WORDS_IN_LISTING: usize = 3;

/// A listed word on a line that the program printed.
pub struct BotMove {
    pub word: Word,
    pub line: usize,
    /// The pattern of the rest of the line.
    pub pattern: String,
}

pub struct MoveFinder<'a> {
    /// The game before the player's word.
    pub history: &'a History<'a>,
    pub typed: Word,
    /// The patterns of the lines on which the bot has said its earlier words.
    pub move_patterns: &'a [String],
    /// False if the reply looks like a refusal, or like the end of the game.
    pub expects_move: bool,
}

impl MoveFinder<'_> {
    /// The likeliest move of the bot in these lines. The move may break the rules.
    pub fn find(&self, lines: &[Line]) -> Option<BotMove> {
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

    fn mentions(&self, line: &Line) -> Vec<BotMove> {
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

//! The results of `chain solve`, `chain longest`, `chain match` and `chain hint`.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{capital, letter_after, show_chain, word_command};
use crate::games::chain::bot::Bot;
use crate::games::chain::explain::{Explanation, Replies};
use crate::games::chain::list::WordList;
use crate::games::chain::rules::Position;
use crate::games::chain::solver::{Analysis, Longest, Move, Trap, Verdict};
use crate::games::own_bot::AnyBot;
use crate::output::{
    Column, Extent, Locale, Message, Outcome, Page, Style, Table, Text, all_of, msg, quoted,
};

const INDENT: &str = "  ";
const WINNING_WORDS_SHOWN: usize = 30;
const OTHER_WORDS_SHOWN: usize = 8;
const TRAPS_SHOWN: usize = 30;

pub struct Solved {
    pub position: Position,
    /// Its verdicts name words by their index in the list.
    pub analysis: Analysis,
    /// The budget to suggest if some words are unproven.
    pub next_effort: u64,
    pub extent: Extent,
}

impl Solved {
    fn words(&self, wanted: Verdict) -> Vec<&str> {
        let judged = self.analysis.verdicts.iter().filter(|(_, verdict)| *verdict == wanted);
        judged.map(|&(word, _)| self.position.list.spelling(word)).collect()
    }

    fn shown(&self, when_fitted: usize) -> usize {
        if self.extent == Extent::Whole { usize::MAX } else { when_fitted }
    }

    /// Lists the words that have this verdict. Returns whether any of them was left out.
    fn show_words(&self, page: &mut Page, verdict: Verdict) -> bool {
        let words = self.words(verdict);
        let count = words.len();
        let label = match verdict {
            Verdict::Wins if count == 0 => msg!("chain-solver-none-winning"),
            _ if count == 0 => return false,
            Verdict::Wins => msg!("chain-solver-winning", count = count),
            Verdict::Loses => msg!("chain-solver-losing", count = count),
            Verdict::Unproven => msg!("chain-solver-unproven", count = count),
        };
        let shown =
            self.shown(if verdict == Verdict::Wins { WINNING_WORDS_SHOWN } else { OTHER_WORDS_SHOWN });
        page.hanging(Text::from(INDENT).then(page.text(label)).then(" "), all_of(words, shown));
        count > shown
    }

    fn show_traps(&self, page: &mut Page) {
        let list = &self.position.list;
        if !self.analysis.traps.is_empty() {
            page.say_in(Style::Heading, msg!("chain-solver-traps"));
        }
        for kind in [Trap::NoWords, Trap::Answered, Trap::Searched] {
            let traps = self.analysis.traps.iter().filter(|(_, trap)| *trap == kind);
            let mut letters: Vec<&str> = traps.filter_map(|&(letter, _)| list.letter(letter)).collect();
            letters.sort_unstable();
            let count = letters.len();
            let letters = all_of(letters.iter().map(|letter| capital(list, letter)), self.shown(TRAPS_SHOWN));
            let line = match kind {
                _ if count == 0 => continue,
                Trap::NoWords => msg!("chain-solver-trap-no-words", letters = letters, count = count),
                Trap::Answered => msg!("chain-solver-trap-answered", letters = letters),
                Trap::Searched => msg!("chain-solver-trap-searched", letters = letters),
            };
            page.hanging(INDENT.into(), line);
        }
    }
}

impl Outcome for Solved {
    fn json(&self, _: Locale) -> Value {
        let list = &self.position.list;
        let trap = |&(letter, why): &(usize, Trap)| json!({ "letter": list.letter(letter), "why": why });
        json!({
            "winning": self.words(Verdict::Wins),
            "losing": self.words(Verdict::Loses),
            "unproven": self.words(Verdict::Unproven),
            "traps": self.analysis.traps.iter().map(trap).collect::<Value>(),
        })
    }

    fn text(&self, page: &mut Page) {
        let count = self.analysis.verdicts.len();
        let heading = match self.position.due_letter() {
            Some(due) => {
                msg!("chain-solver-words", count = count, letter = capital(&self.position.list, due))
            }
            None => msg!("chain-solver-openings", count = count),
        };
        page.say_in(Style::Heading, heading);
        let left_out =
            [Verdict::Wins, Verdict::Loses, Verdict::Unproven].map(|verdict| self.show_words(page, verdict));
        self.show_traps(page);
        if left_out.contains(&true) {
            page.quiet(msg!("chain-solver-see-all"));
        }
        if !self.words(Verdict::Unproven).is_empty() {
            page.quiet(msg!("chain-solver-more-effort", effort = self.next_effort));
        }
    }
}

pub struct LongestChain {
    pub list: Arc<WordList>,
    pub longest: Longest,
    pub extent: Extent,
}

impl Outcome for LongestChain {
    fn json(&self, _: Locale) -> Value {
        json!({ "words": self.list.spell(&self.longest.links), "exact": self.longest.exact })
    }

    fn text(&self, page: &mut Page) {
        let (words, total) = (self.list.spell(&self.longest.links), self.list.len());
        show_chain(page, words.iter().map(|word| Text::of(Style::Plain, word)), self.extent);
        page.say(if self.longest.exact {
            msg!("chain-solver-longest", count = words.len(), total = total)
        } else {
            msg!("chain-solver-longest-inexact", count = words.len(), total = total)
        });
    }
}

pub struct Match {
    pub list: Arc<WordList>,
    pub bots: [AnyBot<Bot>; 2],
    pub words: Vec<usize>,
}

impl Match {
    fn first_wins(&self) -> bool {
        !self.words.len().is_multiple_of(2)
    }

    fn result(&self, last_word: usize) -> Message {
        let (letter, count) = (letter_after(&self.list, last_word), self.words.len());
        let winner = if self.first_wins() {
            msg!("chain-solver-first-bot-wins", bot = self.bots[0].name())
        } else {
            msg!("chain-solver-second-bot-wins", bot = self.bots[1].name())
        };
        Message::sentences([winner, msg!("chain-solver-match-end", count = count, letter = letter)])
    }
}

impl Outcome for Match {
    fn json(&self, _: Locale) -> Value {
        let winner = if self.first_wins() { "first" } else { "second" };
        json!({ "winner": winner, "length": self.words.len(), "words": self.list.spell(&self.words) })
    }

    fn text(&self, page: &mut Page) {
        let word = |(index, &word): (usize, &usize)| {
            Text::of([Style::First, Style::Second][index % 2], self.list.spelling(word))
        };
        show_chain(page, self.words.iter().enumerate().map(word), Extent::Fitted);
        if let Some(&last_word) = self.words.last() {
            page.say(self.result(last_word));
        }
    }
}

pub struct Hint {
    pub list: Arc<WordList>,
    pub best: Move,
    pub explanation: Option<Explanation>,
    /// Whether the opponent may reply with a word that the theme knows but does not list.
    pub opponent_has_more_words: bool,
}

impl Hint {
    fn explain(&self, page: &mut Page, explanation: &Explanation) {
        let letter = letter_after(&self.list, self.best.word);
        match explanation {
            Explanation::Answered(all) if all.is_empty() => {
                page.say(msg!("chain-solver-no-reply", letter = letter))
            }
            Explanation::Answered(all) => {
                page.say(msg!("chain-solver-all-answered", letter = letter));
                page.table(self.answers(page, all));
            }
            Explanation::Refuted(Some(reply)) => {
                page.say(msg!("chain-solver-refuted", reply = quoted(self.list.spelling(*reply))));
            }
            Explanation::Refuted(None) | Explanation::Unproven => {
                page.say(msg!("chain-solver-no-explanation"))
            }
        }
    }

    fn answers(&self, page: &Page, all: &[Replies]) -> Table {
        const REPLIES_SHOWN: usize = 4;
        let mut table = Table::new([
            Column::wrapped(msg!("chain-solver-column-reply")),
            Column::wrapped(msg!("chain-solver-column-answer")),
        ]);
        for Replies { words, answer } in all {
            let answer = match answer {
                Some(answer) => Text::of(Style::Good, self.list.spelling(*answer)),
                None => page.text(msg!("chain-solver-answer-not-found")).in_style(Style::Quiet),
            };
            table.row([page.text(all_of(self.list.spell(words), REPLIES_SHOWN)), answer]);
        }
        table
    }
}

impl Outcome for Hint {
    fn json(&self, _: Locale) -> Value {
        let spelling = |word: &Option<usize>| word.map(|word| self.list.spelling(word));
        let replies = |Replies { words, answer }: &Replies| {
            let words = self.list.spell(words);
            json!({ "words": words, "answer": spelling(answer) })
        };
        let mut json = json!({ "word": self.list.spelling(self.best.word), "verdict": self.best.verdict });
        match &self.explanation {
            Some(Explanation::Answered(all)) => json["replies"] = all.iter().map(replies).collect(),
            Some(Explanation::Refuted(reply)) => json["refutation"] = json!(spelling(reply)),
            Some(Explanation::Unproven) | None => {}
        }
        json
    }

    fn text(&self, page: &mut Page) {
        let command = word_command("say", self.list.spelling(self.best.word));
        page.say(match self.best.verdict {
            Verdict::Wins => msg!("chain-solver-hint-wins", command = command),
            Verdict::Loses => msg!("chain-solver-hint-loses", command = command),
            Verdict::Unproven => msg!("chain-solver-hint-unproven", command = command),
        });
        if self.best.verdict == Verdict::Wins && self.opponent_has_more_words {
            page.say(msg!("chain-solver-listed-words-only"));
        }
        match &self.explanation {
            Some(explanation) => self.explain(page, explanation),
            None if self.best.verdict == Verdict::Wins => page.quiet(msg!("chain-solver-ask-why")),
            None => {}
        }
    }
}

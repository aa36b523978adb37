//! A suggested word, and why it wins or loses.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{letter_after, word_command};
use crate::games::chain::explain::{Explanation, Replies};
use crate::games::chain::list::WordList;
use crate::games::chain::solver::{Move, Verdict};
use crate::output::{Column, Locale, Outcome, Page, Style, Table, Text, all_of, msg, quoted};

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

//! What the solvers found.

use std::sync::Arc;

use serde_json::{Value, json};

use super::linked;
use crate::command::legacy::choices;
use crate::games::chain::lexicon::Lexicon;
use crate::games::chain::rules::Play;
use crate::games::chain::solver::{Analysis, Longest, Trap, Verdict};
use crate::output::wording::{all_of, count, grouped};
use crate::output::{Locale, Outcome, Page, Style, Text};

choices!(Verdict { Wins = "wins", Loses = "loses", Unproven = "unproven" });
choices!(Trap { NoWords = "no-words", OnlyToWinners = "answered", Searched = "searched" });

pub struct Hint {
    pub play: Play,
    pub word: usize,
    pub verdict: Verdict,
}

impl Outcome for Hint {
    fn json(&self, _: Locale) -> Value {
        json!({ "word": self.play.lexicon.spelling(self.word), "verdict": self.verdict })
    }

    fn text(&self, page: &mut Page) {
        let outlook = match self.verdict {
            Verdict::Wins => "It is proven to win.",
            Verdict::Loses => "Every word loses to perfect play, but this one is hard to answer.",
            Verdict::Unproven => "It looks best, though no win is proven.",
        };
        page.say(format!("Try `say {}`. {outlook}", self.play.lexicon.spelling(self.word)));
    }
}

pub struct Solved {
    pub play: Play,
    /// Its verdicts are of the lexicon's words.
    pub analysis: Analysis,
    pub effort: u64,
}

impl Solved {
    fn words(&self, wanted: Verdict) -> Vec<&str> {
        let judged = self.analysis.verdicts.iter().filter(|(_, verdict)| *verdict == wanted);
        judged.map(|&(word, _)| self.play.lexicon.spelling(word)).collect()
    }

    fn traps(&self, page: &mut Page) {
        if !self.analysis.traps.is_empty() {
            page.say_in(Style::Heading, "Traps: whoever must start a word with one of these letters loses.");
        }
        for (kind, why) in [
            (Trap::NoWords, "no unused word starts with it"),
            (Trap::OnlyToWinners, "the opponent has a winning reply to every word"),
            (Trap::Searched, "the same, though it takes a search to see it"),
        ] {
            let trapped = self.analysis.traps.iter().filter(|(_, trap)| *trap == kind);
            let mut letters: Vec<String> = trapped
                .map(|&(letter, _)| self.play.lexicon.letter(letter).to_uppercase().to_string())
                .collect();
            letters.sort();
            if !letters.is_empty() {
                page.hanging("  ".into(), Text::of(Style::Key, all_of(letters, 30)).then(format!(": {why}")));
            }
        }
    }
}

impl Outcome for Solved {
    fn json(&self, _: Locale) -> Value {
        let trap = |&(letter, why): &(usize, Trap)| json!({ "letter": self.play.lexicon.letter(letter), "why": why });
        json!({
            "winning": self.words(Verdict::Wins),
            "unproven": self.words(Verdict::Unproven),
            "traps": self.analysis.traps.iter().map(trap).collect::<Value>(),
        })
    }

    fn text(&self, page: &mut Page) {
        let choices = self.analysis.verdicts.len();
        page.say_in(
            Style::Heading,
            match self.play.due_letter() {
                Some(due) => format!("{} with {}", count(choices, "word"), due.to_uppercase()),
                None => count(choices, "opening"),
            },
        );
        for (verdict, style, label, most) in [
            (Verdict::Wins, Style::Good, "winning", 30),
            (Verdict::Loses, Style::Bad, "losing", 8),
            (Verdict::Unproven, Style::Warning, "unproven", 8),
        ] {
            let words = self.words(verdict);
            if !words.is_empty() || verdict == Verdict::Wins {
                let label = Text::of(
                    style,
                    format!("  {} {label}{}", grouped(words.len()), if words.is_empty() { "" } else { ": " }),
                );
                page.hanging(label, Text::of(Style::Plain, all_of(words, most)));
            }
        }
        self.traps(page);
        if !self.words(Verdict::Unproven).is_empty() {
            page.quiet(format!(
                "The budget ran out; `chain solve effort={}` searches ten times as long.",
                self.effort.saturating_mul(10)
            ));
        }
    }
}

pub struct LongestChain {
    pub lexicon: Arc<Lexicon>,
    pub longest: Longest,
}

impl Outcome for LongestChain {
    fn json(&self, _: Locale) -> Value {
        json!({ "words": self.lexicon.spell(&self.longest.links), "exact": self.longest.exact })
    }

    fn text(&self, page: &mut Page) {
        let words = self.lexicon.spell(&self.longest.links);
        page.say(linked(words.iter().map(|word| Text::of(Style::Plain, word)), 60));
        let verdict = if self.longest.exact {
            Text::of(Style::Good, "Proven longest:")
        } else {
            Text::of(Style::Warning, "Inexact, the longest found:")
        };
        page.say(verdict.then(format!(
            " {} of the list's {}.",
            count(words.len(), "word"),
            grouped(self.lexicon.len())
        )));
    }
}

//! Checking the verdict at the end of a game, also when it is in words that are not known.

use rustc_hash::FxHashSet;

use super::WhoSlip;
use super::list_faults::Comparison;
use super::lists::Playthrough;
use super::reading::Line;
use crate::grader::engine::Fault;
use crate::output::{Message, msg};

/// The closing lines that one program printed for the games that are won, and for those that are
/// lost. A line that is printed for only one of the two is a verdict, whatever its words are.
#[derive(Default)]
pub struct ClosingLines {
    won: Option<FxHashSet<String>>,
    lost: Option<FxHashSet<String>>,
}

impl ClosingLines {
    pub fn learn(&mut self, comparison: &Comparison, game: &Playthrough) {
        let known = if comparison.solution.is_won { &mut self.won } else { &mut self.lost };
        let lines = comparison.closing_lines(game).into_iter().map(|(_, line)| line.own_words.clone());
        known.get_or_insert_default().extend(lines);
    }

    fn of_other_outcome(&self, is_won: bool) -> Option<&FxHashSet<String>> {
        if is_won { self.lost.as_ref() } else { self.won.as_ref() }
    }
}

impl Comparison<'_> {
    pub fn check_verdicts(&self, games: &[Playthrough], closings: &ClosingLines) -> Result<(), Fault> {
        for (index, game) in games.iter().enumerate() {
            // Unknown words are looked for only in the first game, since they must be new.
            if !self.has_known_verdict(game)? && index == 0 {
                self.check_unknown_verdict(game, closings)?;
            }
        }
        Ok(())
    }

    /// Whether the game ends with the right verdict in known words. A wrong one is a fault.
    fn has_known_verdict(&self, game: &Playthrough) -> Result<bool, Fault> {
        let (reading, is_won) = (self.reading, self.solution.is_won);
        let last_question = reading.line_after_previous(game.last_list.start);
        let certain = |line: usize| {
            reading.lines[line].statement.filter(|said| said.is_certain).map(|said| (line, said.is_won))
        };
        let early_win = (reading.line_after_previous(game.start)..last_question)
            .filter_map(certain)
            .find(|&(_, says_won)| says_won);
        if let Some((line, _)) = early_win.filter(|_| !is_won) {
            return Err(
                self.placed(Fault::fail(WhoSlip::EarlyVerdict, msg!("who-exercise-early-verdict")), line)
            );
        }
        let end = reading.line_of(game.end);
        let verdicts: Vec<(usize, bool)> = (last_question..end).filter_map(certain).collect();
        match verdicts.iter().find(|&&(_, says_won)| says_won != is_won) {
            Some(&(line, _)) => Err(self.wrong_verdict(line)),
            None => Ok(!verdicts.is_empty()),
        }
    }

    fn check_unknown_verdict(&self, game: &Playthrough, closings: &ClosingLines) -> Result<(), Fault> {
        let is_won = self.solution.is_won;
        let other_outcome = closings.of_other_outcome(is_won);
        let mut lines = self.closing_lines(game);
        lines.retain(|(_, line)| match other_outcome {
            Some(others) => !others.contains(&line.own_words),
            None => !line.is_prompt || line.statement.is_some(),
        });
        let suggests =
            |won: bool| lines.iter().find(|(_, line)| line.statement.is_some_and(|said| said.is_won == won));
        let names_winner_again = game.end > game.last_list.end;
        match (suggests(is_won), suggests(!is_won)) {
            (Some(_), _) => Ok(()),
            (None, Some((line, _))) => Err(self.wrong_verdict(*line)),
            // Without other games to compare with, unknown words are a win only if the winner follows.
            _ if !lines.is_empty() && (other_outcome.is_some() || !is_won || names_winner_again) => Ok(()),
            _ => {
                let why = Message::sentences([self.right_verdict(), msg!("who-exercise-no-verdict")]);
                let fault = Fault::fail(WhoSlip::NoVerdict, why);
                Err(self.placed(fault, self.reading.line_of(game.end)))
            }
        }
    }

    /// The lines after the game's last list that have new words, each with its index.
    fn closing_lines(&self, game: &Playthrough) -> Vec<(usize, &Line)> {
        let reading = self.reading;
        let first = game.last_list.end.checked_sub(1).map_or(0, |last| reading.line_of(last));
        let earlier: FxHashSet<&str> =
            reading.lines[..first].iter().map(|line| line.own_words.as_str()).collect();
        let is_new = |line: &Line| !line.own_words.is_empty() && !earlier.contains(line.own_words.as_str());
        let lines = (first..reading.line_of(game.end)).map(|index| (index, &reading.lines[index]));
        lines.filter(|(_, line)| line.attribute.is_none() && is_new(line)).collect()
    }

    fn wrong_verdict(&self, line: usize) -> Fault {
        let said =
            if self.solution.is_won { msg!("who-exercise-says-lost") } else { msg!("who-exercise-says-won") };
        self.placed(
            Fault::fail(WhoSlip::WrongVerdict, Message::sentences([self.right_verdict(), said])),
            line,
        )
    }

    fn right_verdict(&self) -> Message {
        match self.solution.last_list() {
            [] => msg!("who-exercise-nobody-left"),
            [winner] => msg!("who-exercise-one-left", name = self.vocabulary.names[*winner]),
            several => msg!("who-exercise-several-left", count = several.len()),
        }
    }
}

//! The mistakes that students make, each as a model that predicts what the program will print.

use super::case::TableCase;
use super::solution::Solution;
use crate::games::who::query::Query;
use crate::grader::engine::slips;

slips! {
    /// The title of each has the attribute `.advice`, which says what is right.
    pub enum Mistake in "who-exercise-slip-" {
        NobodyLeftWins,
        SeveralLeftWin,
        ForgetsEarlierQuestions,
        KeepsListIfEmpty,
        StopsAtOne,
        SkipsLastQuestion,
        SkipsFirstQuestion,
        LineBreakInLastColumn,
        LosesFirstCharacter,
        LosesLastCharacter,
        RemovesWhileLooping,
    }
}

impl Mistake {
    /// What a program with this mistake prints for `case`.
    pub fn predict(self, case: &TableCase) -> Solution {
        let mut roster = case.table.everyone();
        match self {
            Self::LosesFirstCharacter => roster = roster.into_iter().skip(1).collect(),
            Self::LosesLastCharacter => roster.truncate(roster.len().saturating_sub(1)),
            _ => {}
        }
        let Solution { roster, mut steps, .. } =
            case.solution_by(roster, |query, remaining| self.remaining_after(case, query, remaining));
        match self {
            Self::SkipsFirstQuestion => steps = steps.into_iter().skip(1).collect(),
            Self::SkipsLastQuestion => steps.truncate(steps.len().saturating_sub(1)),
            Self::StopsAtOne => {
                steps.truncate(steps.iter().take_while(|step| step.remaining.len() != 1).count() + 1);
            }
            _ => {}
        }
        let mut solution = Solution::new(roster, steps);
        let left = solution.last_list().len();
        solution.is_won |=
            (self == Self::NobodyLeftWins && left == 0) || (self == Self::SeveralLeftWin && left > 1);
        solution
    }

    /// The characters that a program with this mistake keeps for one of the queries of `case`.
    fn remaining_after(self, case: &TableCase, query: &Query, remaining: &[usize]) -> Vec<usize> {
        match self {
            Self::ForgetsEarlierQuestions => case.matching(query, &case.table.everyone()),
            Self::LineBreakInLastColumn if query.attribute + 1 == case.table.attributes.len() => Vec::new(),
            Self::SkipsFirstQuestion if std::ptr::eq(query, &case.queries[0]) => remaining.to_vec(),
            Self::KeepsListIfEmpty if case.matching(query, remaining).is_empty() => remaining.to_vec(),
            Self::RemovesWhileLooping => {
                // After each removal, the loop misses the next character.
                let mut is_removed = false;
                let stays = |character: &usize| {
                    is_removed = !is_removed && !query.is_true_of(&case.table, *character);
                    !is_removed
                };
                remaining.iter().copied().filter(stays).collect()
            }
            _ => case.matching(query, remaining),
        }
    }

    pub fn is_about_verdict(self) -> bool {
        matches!(self, Self::NobodyLeftWins | Self::SeveralLeftWin)
    }
}

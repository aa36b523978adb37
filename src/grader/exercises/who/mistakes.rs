//! The mistakes that students make, each as a model that predicts what the program will print.

use super::case::{Solution, TableCase};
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

use Mistake::*;

impl Mistake {
    pub fn is_about_roster(self) -> bool {
        matches!(self, LosesFirstCharacter | LosesLastCharacter)
    }

    pub fn is_about_verdict(self) -> bool {
        matches!(self, NobodyLeftWins | SeveralLeftWin)
    }
}

/// What a program with these mistakes prints for `case`.
pub fn predict(case: &TableCase, mistakes: &[Mistake]) -> Solution {
    let has = |mistake| mistakes.contains(&mistake);
    let roster = without_ends(case.table.everyone(), has(LosesFirstCharacter), has(LosesLastCharacter));
    let Solution { roster, steps, .. } = case.solution_by(roster.clone(), |query, remaining| {
        remaining_after(case, query, if has(ForgetsEarlierQuestions) { &roster } else { remaining }, mistakes)
    });
    let mut steps = without_ends(steps, has(SkipsFirstQuestion), has(SkipsLastQuestion));
    if has(StopsAtOne) {
        steps.truncate(steps.iter().take_while(|step| step.remaining.len() != 1).count() + 1);
    }
    let mut solution = Solution::new(roster, steps);
    let left = solution.last_list().len();
    solution.is_won |= (has(NobodyLeftWins) && left == 0) || (has(SeveralLeftWin) && left > 1);
    solution
}

fn without_ends<T>(mut items: Vec<T>, drops_first: bool, drops_last: bool) -> Vec<T> {
    items.truncate(items.len().saturating_sub(usize::from(drops_last)));
    items.into_iter().skip(usize::from(drops_first)).collect()
}

/// The characters that a program with these mistakes keeps for one of the queries of `case`.
fn remaining_after(case: &TableCase, query: &Query, remaining: &[usize], mistakes: &[Mistake]) -> Vec<usize> {
    let has = |mistake| mistakes.contains(&mistake);
    let never_matches = has(LineBreakInLastColumn) && query.attribute + 1 == case.table.attributes.len();
    let matches = |character: usize| !never_matches && query.is_true_of(&case.table, character);
    let is_ignored = (has(SkipsFirstQuestion) && std::ptr::eq(query, &case.queries[0]))
        || (has(KeepsListIfEmpty) && !remaining.iter().copied().any(matches));
    let mut is_removed = false;
    let stays = |character: &usize| {
        // After each removal from the list that it loops over, the loop misses the next character.
        let is_missed = has(RemovesWhileLooping) && is_removed;
        is_removed = !is_ignored && !is_missed && !matches(*character);
        !is_removed
    };
    remaining.iter().copied().filter(stays).collect()
}

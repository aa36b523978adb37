//! Planning which goals to reach in which theme, and when to give one up.

use super::goals::Goal;
use super::slips::ChainCheck;
use super::words::{History, ProgramWords, ThemeWords, Word};

/// The most openings that are examined to see whether a theme allows a goal.
const MAX_OPENINGS_EXAMINED: usize = 30;
/// The bot's answers may make a goal impossible. The goal is given up after this many games, if each opening
/// that allows it has been tried.
const MIN_ATTEMPTS: usize = 3;
/// A goal is always given up after this many games.
const MAX_ATTEMPTS: usize = 20;

struct Task {
    goal: Goal,
    /// The index in the menu of a theme that allows the goal.
    choice: usize,
    untried_openings: Vec<Word>,
    attempts: usize,
}

impl Task {
    /// The bot must answer in every theme. For the other goals, any theme will do.
    fn is_for(&self, choice: usize) -> bool {
        self.goal != Goal::Continue || self.choice == choice
    }
}

/// The goals that are still to be reached with one program.
pub struct Tasks(Vec<Task>);

impl Tasks {
    /// The only task while the themes are not known yet.
    pub fn first() -> Self {
        Self(vec![Task { goal: Goal::Nonsense, choice: 0, untried_openings: Vec::new(), attempts: 0 }])
    }

    /// The goals that these themes allow. Each theme comes with its index in the menu.
    pub fn plan(program_words: &ProgramWords, themes: &[(usize, &ThemeWords)], player_starts: bool) -> Self {
        let task = |goal: Goal, (choice, theme): (usize, &ThemeWords)| {
            let allows_goal = |&opening: &&Word| {
                let history = History::new(program_words, theme, opening.clone());
                if player_starts {
                    history.certain_moves().any(|answer| goal.is_within_reach(&history.with(answer)))
                } else {
                    goal.is_within_reach(&history)
                }
            };
            let untried_openings: Vec<Word> =
                theme.words().take(MAX_OPENINGS_EXAMINED).filter(allows_goal).cloned().collect();
            (!untried_openings.is_empty()).then_some(Task { goal, choice, untried_openings, attempts: 0 })
        };
        let tasks = Goal::ALL.into_iter().flat_map(|goal| {
            let wanted = if goal == Goal::Continue { themes.len() } else { 1 };
            themes.iter().filter_map(move |&theme| task(goal, theme)).take(wanted)
        });
        Self(tasks.collect())
    }

    /// The theme to play next.
    pub fn next_choice(&self) -> Option<usize> {
        self.0.first().map(|task| task.choice)
    }

    pub fn goals(&self, choice: usize) -> Vec<Goal> {
        self.0.iter().filter(|task| task.is_for(choice)).map(|task| task.goal).collect()
    }

    /// Takes note of a game that started with `history` and reached these goals.
    pub fn update(&mut self, choice: usize, history: &History, reached: &[Goal]) {
        self.0.retain(|task| !(task.is_for(choice) && reached.contains(&task.goal)));
        // A game that reached no goal was an attempt at the first goal that was within reach.
        let is_missed =
            |task: &Task| reached.is_empty() && task.is_for(choice) && task.goal.is_within_reach(history);
        if let Some(index) = self.0.iter().position(is_missed) {
            let task = &mut self.0[index];
            task.attempts += 1;
            task.untried_openings.retain(|opening| Some(opening) != history.said().next());
            let limit = if task.untried_openings.is_empty() { MIN_ATTEMPTS } else { MAX_ATTEMPTS };
            if task.attempts >= limit {
                self.0.remove(index);
            }
        }
    }

    pub fn drop_check(&mut self, check: ChainCheck) {
        self.0.retain(|task| task.goal.check() != check);
    }

    pub fn has_check(&self, check: ChainCheck) -> bool {
        self.0.iter().any(|task| task.goal.check() == check)
    }
}

//! Playing many games with one program: which check a fault counts against, when to try again, when to
//! wait for the clock, and when to give up.

use std::time::Duration;

use super::conversation::Conversation;
use crate::games::budget::Interrupted;
use crate::grader::engine::{Check, Fault, Findings, Program, Stop};

/// The test ends after this many games in a row that stop at a fault and show nothing new.
const MAX_FRUITLESS_GAMES: usize = 30;
/// A run that passes a limit may take the whole time limit, so the test ends after this many.
const MAX_RUNS_OVER_LIMIT: usize = 2;
/// How often a goal is tried if faults of other checks keep the game from it.
const MAX_ATTEMPTS: usize = 8;
/// Halfway through these attempts the test waits for a new seed, but not if it has already waited this long.
const MAX_SECONDS_FOR_ATTEMPTS: usize = 4;

/// One of an exercise's checks.
pub trait Requirement: Copy + PartialEq {
    /// The check that only `strict` has.
    const WORDING: Self;

    /// The check that a fault counts against, if its slip shows that. Any other fault, such as a
    /// crash, counts against the check that the last input was for.
    fn blamed_for(fault: &Fault) -> Option<Self>;
}

/// One run of the program.
pub struct TestGame<R> {
    pub conversation: Conversation,
    /// The check that the last input was for.
    pub current: R,
    is_strict: bool,
    results: Vec<(R, Check)>,
}

impl<R: Requirement> TestGame<R> {
    pub fn pass(&mut self, check: R) {
        self.results.push((check, Check::Passed));
    }

    /// Records a fault after which the game goes on.
    pub fn fail(&mut self, check: R, fault: Fault) {
        self.results.push((check, Check::Failed(self.conversation.illustrate(fault))));
    }

    /// Wrong wording does not stop the game, so the logic is still checked.
    pub fn check_wording(&mut self, check: impl FnOnce() -> Result<(), Fault>) {
        if self.is_strict {
            self.results
                .push((R::WORDING, check().map_err(|fault| self.conversation.illustrate(fault)).into()));
        }
    }
}

/// What one game has shown.
pub struct GameResult<R> {
    results: Vec<(R, Check)>,
    /// The fault that stopped the game, and the check that it counts against.
    pub stop: Option<(R, Fault)>,
}

pub struct Driver<'a, R> {
    program: &'a mut dyn Program,
    before: &'a [String],
    checks: Vec<(R, Check)>,
    first_fault: Option<Fault>,
    fruitless_games: usize,
    runs_over_limit: usize,
    seconds_waited: usize,
}

impl<'a, R: Requirement> Driver<'a, R> {
    pub fn new(program: &'a mut dyn Program, checks: &[R], before: &'a [String]) -> Self {
        let checks = checks.iter().map(|&check| (check, Check::Skipped)).collect();
        Self {
            program,
            before,
            checks,
            first_fault: None,
            fruitless_games: 0,
            runs_over_limit: 0,
            seconds_waited: 0,
        }
    }

    /// Plays one game, which counts only if its result is recorded. It starts with the first check.
    pub fn try_game(
        &mut self,
        play: impl FnOnce(&mut TestGame<R>) -> Result<(), Stop>,
    ) -> Result<GameResult<R>, Interrupted> {
        let conversation = Conversation::new(self.program.start()?, self.before);
        self.play(conversation, play)
    }

    /// As [`Self::try_game`], with a script in place of the main file. It gives `None` for a program that
    /// is not written in Python.
    pub fn try_python_script(
        &mut self,
        script: &'static str,
        play: impl FnOnce(&mut TestGame<R>) -> Result<(), Stop>,
    ) -> Result<Option<GameResult<R>>, Interrupted> {
        let dialogue = self.program.start_python_script(script)?;
        dialogue.map(|dialogue| self.play(Conversation::new(dialogue, &[]), play)).transpose()
    }

    fn play(
        &mut self,
        conversation: Conversation,
        play: impl FnOnce(&mut TestGame<R>) -> Result<(), Stop>,
    ) -> Result<GameResult<R>, Interrupted> {
        let mut game = TestGame {
            conversation,
            current: self.checks[0].0,
            is_strict: self.checks.iter().any(|(check, _)| *check == R::WORDING),
            results: Vec::new(),
        };
        let stop = match play(&mut game) {
            Ok(()) => None,
            Err(Stop::Interrupted(interrupted)) => return Err(interrupted),
            Err(Stop::Fault(fault)) => {
                self.runs_over_limit += usize::from(fault.is_limit());
                Some((R::blamed_for(&fault).unwrap_or(game.current), game.conversation.illustrate(fault)))
            }
        };
        Ok(GameResult { results: game.results, stop })
    }

    /// Counts a game, and gives the check whose fault stopped it.
    pub fn record(&mut self, game: GameResult<R>) -> Option<R> {
        let stopped_by = game.stop.as_ref().map(|(check, _)| *check);
        self.fruitless_games = if stopped_by.is_some() { self.fruitless_games + 1 } else { 0 };
        let stop = game.stop.map(|(check, fault)| (check, Check::Failed(fault)));
        game.results.into_iter().chain(stop).for_each(|(check, result)| self.update(check, result));
        stopped_by
    }

    /// Plays for the check `goal`, and plays again as long as faults of other checks stop the game.
    pub fn pursue(
        &mut self,
        goal: R,
        mut play: impl FnMut(&mut TestGame<R>) -> Result<(), Stop>,
    ) -> Result<(), Interrupted> {
        for attempt in 1..=MAX_ATTEMPTS {
            if self.has_given_up() {
                break;
            }
            let game = self.try_game(&mut play)?;
            if self.record(game).is_none_or(|check| check == goal) {
                break;
            }
            if attempt == MAX_ATTEMPTS / 2 && self.seconds_waited < MAX_SECONDS_FOR_ATTEMPTS {
                self.wait_for_new_seed()?;
            }
        }
        Ok(())
    }

    /// A program that takes its seed from the clock has only one seed in each second.
    pub fn wait_for_new_seed(&mut self) -> Result<(), Interrupted> {
        self.seconds_waited += 1;
        self.program.pause(Duration::from_secs(1))
    }

    pub fn seconds_waited(&self) -> usize {
        self.seconds_waited
    }

    /// Whether no more games should be played. The checks that have no result by then are skipped.
    pub fn has_given_up(&self) -> bool {
        self.first_fault.as_ref().is_some_and(|fault| fault.is_undecided)
            || self.fruitless_games >= MAX_FRUITLESS_GAMES
            || self.runs_over_limit >= MAX_RUNS_OVER_LIMIT
    }

    pub fn pass(&mut self, check: R) {
        self.update(check, Check::Passed);
    }

    pub fn fail(&mut self, check: R, fault: Fault) {
        self.update(check, Check::Failed(fault));
    }

    pub fn has_failed(&self, check: R) -> bool {
        self.checks.iter().any(|(other, result)| *other == check && result.fault().is_some())
    }

    pub fn findings(self) -> Findings {
        let checks = self.checks.into_iter().map(|(_, result)| result).collect();
        Findings { main_fault: self.first_fault, ..Findings::new(checks) }
    }

    /// A check keeps its first fault. The first fault of all decides the verdict, unless it is only one of
    /// the wording, or a later one shows that the program cannot be judged.
    fn update(&mut self, check: R, result: Check) {
        let Some((_, known)) = self.checks.iter_mut().find(|(other, _)| *other == check) else { return };
        if matches!((&*known, &result), (Check::Failed(_), _) | (Check::Passed, Check::Passed)) {
            return;
        }
        let is_undecided = |fault: Option<&Fault>| fault.is_some_and(|fault| fault.is_undecided);
        let takes_score_away = is_undecided(result.fault()) && !is_undecided(self.first_fault.as_ref());
        if takes_score_away || (self.first_fault.is_none() && check != R::WORDING) {
            self.first_fault = result.fault().cloned();
        }
        *known = result;
        self.fruitless_games = 0;
    }
}

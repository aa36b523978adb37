//! `test chain`: restarting a program until its random openings have allowed every goal.

use std::time::Duration;

use super::game::TestGame;
use super::history::History;
use super::opening::{Opening, StartAttempt, Starter, Starters};
use super::program_words::{ProgramWords, ThemeWords};
use super::reply::ReplyReader;
use super::slips::{ChainCheck, ChainSlip};
use super::tasks::Tasks;
use super::word::Word;
use crate::games::budget::Interrupted;
use crate::grader::engine::dialogue::{Conversation, Scorecard, Stop};
use crate::grader::engine::{Fault, Findings, Program, Tester};
use crate::output::{Message, msg, quoted};

/// On the original exercise's lists, the rarest goal needs one opening of eleven. This many games
/// miss it less than once in 1,000 tests.
const MAX_GAMES: usize = 100;
/// After this many faults, the remaining checks are skipped.
const MAX_FAULTS: usize = 12;
/// After this many equal openings in a row, the program probably takes its seed from the clock. The test then
/// waits for one second, and does so again whenever two openings in a row are equal.
const MAX_EQUAL_OPENINGS: usize = 5;
/// An opening that has not changed after so many seconds of waiting is not random.
const MAX_SECONDS_WITH_ONE_OPENING: usize = 6;
const MAX_SECONDS_WAITED: usize = 25;

pub struct ChainTester {
    pub strict: bool,
    /// The teacher's word lists, which replace the search for lists in each submission.
    pub words: Option<String>,
}

impl Tester for ChainTester {
    fn checks(&self) -> Vec<Message> {
        ChainCheck::all(self.strict).map(ChainCheck::title).collect()
    }

    fn test(&self, program: &mut dyn Program) -> Result<Findings, Interrupted> {
        let mut test = ProgramTest {
            program_words: match &self.words {
                Some(words) => ProgramWords::of_themes(Some(words)),
                None => ProgramWords::of(&program.texts()),
            },
            program,
            strict: self.strict,
            scorecard: Scorecard::new(ChainCheck::all(self.strict)),
            reader: ReplyReader::default(),
            starters: Starters::default(),
            choices: Vec::new(),
            games: Vec::new(),
            tasks: Tasks::first(),
            faults: 0,
            seconds: 0,
        };
        test.visit_themes()?;
        test.complete_tasks()?;
        Ok(test.conclude())
    }
}

struct PlayedGame {
    /// The index of the theme in the menu.
    choice: usize,
    opening: Word,
    theme: ThemeWords,
}

struct ProgramTest<'a> {
    program: &'a mut dyn Program,
    strict: bool,
    scorecard: Scorecard<ChainCheck>,
    program_words: ProgramWords,
    reader: ReplyReader,
    starters: Starters,
    /// The themes of the program's menu, as they are typed.
    choices: Vec<String>,
    games: Vec<PlayedGame>,
    tasks: Tasks,
    faults: usize,
    /// How long the test has waited for the clock to change.
    seconds: usize,
}

impl ProgramTest<'_> {
    /// Plays once in each theme, and then plans which goals to reach in which theme.
    fn visit_themes(&mut self) -> Result<(), Interrupted> {
        self.play(0)?;
        for choice in 1..self.choices.len() {
            self.play(choice)?;
        }
        self.check_themes_differ();
        let themes: Vec<_> = self.games.iter().map(|game| (game.choice, &game.theme)).collect();
        self.tasks = Tasks::plan(&self.program_words, &themes, self.starters.player_starts());
        Ok(())
    }

    /// Two choices of the menu must not lead to the same list, if the program has a list for each.
    fn check_themes_differ(&mut self) {
        let has_list_for_each = self.program_words.own_lists() >= self.choices.len()
            || self.games.iter().all(|game| game.theme.is_assumed);
        let same_theme = self.games.iter().enumerate().find_map(|(index, second)| {
            let has_same_list = |first: &&PlayedGame| first.theme.lists == second.theme.lists;
            let first = self.games[..index].iter().find(has_same_list)?;
            (first.theme.lists.len() == 1).then_some((first, second))
        });
        if let Some((first, second)) = same_theme.filter(|_| has_list_for_each) {
            let why = msg!(
                "chain-exercise-same-theme",
                first = quoted(&self.choices[first.choice]),
                second = quoted(&self.choices[second.choice]),
                first_word = first.opening,
                second_word = second.opening,
            );
            self.scorecard.fail(ChainCheck::Opening, ChainSlip::ThemeIgnored.fault(why));
        }
    }

    /// Plays until no task is left, and until the opening has been seen to change.
    fn complete_tasks(&mut self) -> Result<(), Interrupted> {
        while self.games.len() < MAX_GAMES && self.faults < MAX_FAULTS && self.seconds < MAX_SECONDS_WAITED {
            let unvaried = self.games.first().filter(|_| !self.has_varied()).map(|game| game.choice);
            let Some(choice) = self.tasks.next_choice().or(unvaried) else { break };
            if let Some(opening) = self.repeated_opening(choice).filter(|_| !self.starters.player_starts()) {
                if !self.has_varied() && self.seconds == MAX_SECONDS_WITH_ONE_OPENING {
                    let why = msg!("chain-exercise-fixed-opening", word = opening);
                    self.scorecard.fail(ChainCheck::RandomOpening, ChainSlip::FixedOpening.fault(why));
                    break;
                }
                self.program.pause(Duration::from_secs(1))?;
                self.seconds += 1;
            }
            self.play(choice)?;
        }
        Ok(())
    }

    /// The opening of the last few games in this theme, if they all had the same one.
    fn repeated_opening(&self, choice: usize) -> Option<&Word> {
        let needed = if self.seconds == 0 { MAX_EQUAL_OPENINGS } else { 2 };
        let mut latest_first = self.games.iter().rev().filter(|game| game.choice == choice);
        let opening = &latest_first.next()?.opening;
        let repeats = latest_first.take_while(|game| game.opening == *opening).count();
        (repeats + 1 >= needed).then_some(opening)
    }

    /// Whether some theme has had two different openings. A player who starts chooses the first word.
    fn has_varied(&self) -> bool {
        let has_other_opening = |game: &PlayedGame| {
            self.games.iter().any(|other| other.choice == game.choice && other.opening != game.opening)
        };
        self.starters.player_starts() || self.games.iter().any(has_other_opening)
    }

    /// Plays one game in this theme, and records its fault if it has one.
    fn play(&mut self, choice: usize) -> Result<(), Interrupted> {
        if self.faults >= MAX_FAULTS {
            return Ok(());
        }
        let Some((opening, mut conversation)) = self.open(choice)? else { return Ok(()) };
        let theme = self.program_words.theme_of(&opening.word);
        if !opening.choices.is_empty() {
            self.program_words.confirm(&theme);
        }
        let history = History::new(&self.program_words, &theme, opening.word.clone())
            .answering(opening.player_word.clone());
        let mut game = TestGame {
            conversation: &mut conversation,
            scorecard: &mut self.scorecard,
            strict: self.strict,
            current: ChainCheck::Opening,
            reached: Vec::new(),
        };
        let result = game.play(&opening, history.clone(), &mut self.reader, &self.tasks.goals(choice));
        let TestGame { current, reached, .. } = game;
        self.tasks.update(choice, &history, &reached);
        if self.games.is_empty() {
            self.choices = opening.choices;
        }
        self.games.push(PlayedGame { choice, opening: opening.word, theme });
        match result {
            Ok(()) => {}
            Err(Stop::Fault(fault)) => self.record(conversation.illustrate(fault), current),
            Err(Stop::Interrupted(interrupted)) => return Err(interrupted),
        }
        Ok(())
    }

    /// Starts the program until the bot says a word. If it never does, the first fault is recorded,
    /// because the later attempts are only guesses.
    fn open(&mut self, choice: usize) -> Result<Option<(Opening, Conversation)>, Interrupted> {
        let mut first_fault = None;
        for starter in self.starters.candidates(choice, &self.program_words) {
            let mut conversation = Conversation::start(self.program)?;
            let mut reader = self.reader.clone();
            let start = StartAttempt {
                conversation: &mut conversation,
                program_words: &self.program_words,
                reader: &mut reader,
                choice,
                games: self.games.len(),
            };
            let fault = match start.reach_opening(starter) {
                Ok(opening) => {
                    self.reader = reader;
                    self.starters.learn(choice, starter);
                    return Ok(Some((opening, conversation)));
                }
                Err(Stop::Fault(fault)) => fault,
                Err(Stop::Interrupted(interrupted)) => return Err(interrupted),
            };
            let has_crashed = starter == Starter::Bot && ChainSlip::of(&fault) != Some(ChainSlip::NoOpening);
            let is_hopeless = has_crashed || fault.is_timeout();
            first_fault.get_or_insert_with(|| conversation.illustrate(fault));
            if is_hopeless {
                break;
            }
        }
        if let Some(fault) = first_fault {
            if ChainSlip::of(&fault) == Some(ChainSlip::NoOpening) {
                // The guesses have failed, so they are not tried again.
                self.starters.learn(choice, Starter::Bot);
            }
            self.record(fault, ChainCheck::Opening);
        }
        Ok(None)
    }

    fn record(&mut self, fault: Fault, current: ChainCheck) {
        // After a timeout, another game would probably take the whole time limit again.
        self.faults += if fault.is_timeout() { MAX_FAULTS } else { 1 };
        let check = ChainCheck::blamed_for(&fault, current);
        self.tasks.drop_check(check);
        self.scorecard.fail(check, fault);
    }

    /// A check passes if its situation cannot come up with the program's words. It is skipped if
    /// a fault kept the situation from coming up.
    fn conclude(mut self) -> Findings {
        if self.has_varied() {
            self.scorecard.pass(ChainCheck::RandomOpening);
        }
        let checks = || ChainCheck::all(self.strict).filter(|&check| check != ChainCheck::Wording);
        let is_faultless = checks().all(|check| !self.scorecard.has_failed(check));
        for check in checks().filter(|_| !self.games.is_empty()) {
            let is_pending = self.faults >= MAX_FAULTS || self.tasks.has_check(check);
            if is_faultless || !is_pending {
                self.scorecard.pass(check);
            }
        }
        self.scorecard.findings()
    }
}

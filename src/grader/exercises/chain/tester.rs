//! `test chain`: restarting a program until its random openings have allowed every goal, and choosing the
//! words that lead to the goals.

use super::goals::Goal;
use super::opening::{Opening, StartAttempt, Starter, Starters};
use super::reaction::ReactionReader;
use super::referee::{Referee, TurnKind};
use super::slips::{ChainCheck, ChainSlip};
use super::tasks::Tasks;
use super::wording::check_wording;
use super::words::{History, ProgramWords, ThemeWords, Word};
use crate::games::budget::Interrupted;
use crate::grader::engine::dialogue::{Driver, GameResult, TestGame};
use crate::grader::engine::{Fault, Findings, Program, Stop, Tester};
use crate::input::Document;
use crate::output::{Message, msg, quoted};

/// On the original exercise's lists, the rarest goal needs one opening of eleven. This many games
/// miss it less than once in 1,000 tests.
const MAX_GAMES: usize = 100;
/// After this many equal openings in a row, the program probably takes its seed from the clock. The test then
/// waits for one second, and does so again whenever two openings in a row are equal.
const MAX_EQUAL_OPENINGS: usize = 5;
/// An opening that has not changed after so many seconds of waiting is not random.
const MAX_SECONDS_WITH_ONE_OPENING: usize = 6;
const MAX_SECONDS_WAITED: usize = 25;
/// The test leaves a game after the player has said this many words.
const MAX_MOVES: usize = 30;

pub struct ChainTester {
    pub strict: bool,
    /// The teacher's word lists, which replace the search for lists in each submission.
    pub case: Option<Document>,
    pub before: Vec<String>,
}

impl Tester for ChainTester {
    fn checks(&self) -> Vec<Message> {
        ChainCheck::all(self.strict).map(ChainCheck::title).collect()
    }

    fn test(&self, program: &mut dyn Program) -> Result<Findings, Interrupted> {
        let checks: Vec<_> = ChainCheck::all(self.strict).collect();
        let mut test = ProgramTest {
            program_words: ProgramWords::new(program.files(), self.case.as_ref()),
            driver: Driver::new(program, &checks, &self.before),
            reader: ReactionReader::default(),
            starters: Starters::default(),
            choices: Vec::new(),
            games: Vec::new(),
            tasks: Tasks::first(),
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
    driver: Driver<'a, ChainCheck>,
    program_words: ProgramWords,
    reader: ReactionReader,
    starters: Starters,
    /// The themes of the program's menu, as they are typed.
    choices: Vec<String>,
    games: Vec<PlayedGame>,
    tasks: Tasks,
}

impl ProgramTest<'_> {
    /// Plays once in each theme, and then plans which goals to reach in which theme.
    fn visit_themes(&mut self) -> Result<(), Interrupted> {
        self.play(0)?;
        for choice in 1..self.choices.len() {
            self.play(choice)?;
        }
        self.check_themes_differ();
        // If the choice of a theme does not work, the other checks are made in the first one.
        let usable = if self.driver.has_failed(ChainCheck::Opening) { 1 } else { self.games.len() };
        let themes: Vec<_> = self.games.iter().take(usable).map(|game| (game.choice, &game.theme)).collect();
        self.tasks = Tasks::plan(&self.program_words, &themes, self.starters.player_starts());
        Ok(())
    }

    /// Two choices of the menu must not lead to the same list, if the program has a list for each.
    fn check_themes_differ(&mut self) {
        let has_list_for_each = self.program_words.own_lists() + self.program_words.files_never_opened()
            >= self.choices.len()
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
            self.driver.fail(ChainCheck::Opening, ChainSlip::ThemeIgnored.fault(why));
        }
    }

    /// Plays until no task is left, and until the opening has been seen to change.
    fn complete_tasks(&mut self) -> Result<(), Interrupted> {
        while self.games.len() < MAX_GAMES
            && !self.driver.has_given_up()
            && self.driver.seconds_waited() < MAX_SECONDS_WAITED
        {
            let unvaried = self.games.first().filter(|_| !self.has_varied()).map(|game| game.choice);
            let Some(choice) = self.tasks.next_choice().or(unvaried) else { break };
            if let Some(opening) = self.repeated_opening(choice).filter(|_| !self.starters.player_starts()) {
                if !self.has_varied() && self.driver.seconds_waited() == MAX_SECONDS_WITH_ONE_OPENING {
                    let why = msg!("chain-exercise-fixed-opening", word = opening);
                    self.driver.fail(ChainCheck::RandomOpening, ChainSlip::FixedOpening.fault(why));
                    break;
                }
                self.driver.wait_for_new_seed()?;
            }
            self.play(choice)?;
        }
        Ok(())
    }

    /// The opening of the last few games in this theme, if they all had the same one.
    fn repeated_opening(&self, choice: usize) -> Option<&Word> {
        let needed = if self.driver.seconds_waited() == 0 { MAX_EQUAL_OPENINGS } else { 2 };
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

    /// Plays one game in this theme. The program is started again until the bot says a word. If it never
    /// does, only the first attempt counts, because the later ones are guesses.
    fn play(&mut self, choice: usize) -> Result<(), Interrupted> {
        let (games_before, mut counted) = (self.games.len(), None);
        for starter in self.starters.candidates(choice) {
            if self.driver.has_given_up() {
                break;
            }
            let result = self.try_game(choice, starter)?;
            if self.games.len() > games_before {
                counted = Some(result);
                break;
            }
            let fault = result.stop.as_ref().map(|(_, fault)| fault);
            let has_crashed = counted.is_none() && fault.is_some_and(Fault::is_crash_or_limit);
            counted.get_or_insert(result);
            if has_crashed {
                break;
            }
        }
        let Some(result) = counted else { return Ok(()) };
        if let Some(check) = self.driver.record(result) {
            self.tasks.drop_check(check);
        }
        Ok(())
    }

    /// The game is added to `games` if it gets as far as the opening.
    fn try_game(&mut self, choice: usize, starter: Starter) -> Result<GameResult<ChainCheck>, Interrupted> {
        self.driver.try_game(|game| {
            let mut reader = self.reader.clone();
            let start = StartAttempt {
                conversation: &mut game.conversation,
                program_words: &mut self.program_words,
                reader: &mut reader,
                choice,
                games: self.games.len(),
            };
            let opening = start.reach_opening(starter)?;
            self.reader = reader;
            if opening.player_word.is_some() {
                self.starters.learn(choice, starter);
            }
            let theme = self.program_words.theme_of(&opening.word);
            if !opening.choices.is_empty() {
                self.program_words.confirm(&theme);
            }
            let history = History::new(&self.program_words, &theme, opening.word.clone())
                .answering(opening.player_word.clone());
            let mut player = Player { game, reached: Vec::new() };
            let result = player.play(&opening, history.clone(), &mut self.reader, &self.tasks.goals(choice));
            self.tasks.update(choice, &history, &player.reached);
            if self.games.is_empty() {
                self.choices = opening.choices;
            }
            let is_assumed = theme.is_assumed;
            self.games.push(PlayedGame { choice, opening: opening.word, theme });
            match result {
                Err(Stop::Fault(fault)) if is_assumed && ChainSlip::depends_on_list(&fault) => {
                    let why = Message::sentences([msg!("chain-exercise-no-own-list"), fault.why.clone()]);
                    Err(Fault::unreadable(ChainSlip::NoList, why).undecided().into())
                }
                result => result,
            }
        })
    }

    /// A check passes if its situation cannot come up with the program's words. It is skipped if
    /// a fault kept the situation from coming up.
    fn conclude(mut self) -> Findings {
        if self.has_varied() {
            self.driver.pass(ChainCheck::RandomOpening);
        }
        let checks = || ChainCheck::all(false);
        let is_faultless =
            checks().all(|check| check == ChainCheck::RandomOpening || !self.driver.has_failed(check));
        for check in checks().filter(|_| !self.games.is_empty()) {
            let is_pending = self.driver.has_given_up() || self.tasks.has_check(check);
            if is_faultless || !is_pending {
                self.driver.pass(check);
            }
        }
        let mut themes: Vec<&ThemeWords> = self.games.iter().map(|game| &game.theme).collect();
        // One sentence says that the lists of the original exercise were assumed.
        themes.sort_by_key(|theme| theme.lists.first());
        themes.dedup_by_key(|theme| theme.lists.first().filter(|_| !theme.is_assumed));
        let remarks = themes
            .iter()
            .flat_map(|theme| theme.lists.first())
            .map(|&list| self.program_words.describe(list))
            .collect();
        Findings { remarks, ..self.driver.findings() }
    }
}

/// The test's player in one game, after the opening.
struct Player<'a> {
    game: &'a mut TestGame<ChainCheck>,
    /// The goals that this game has reached, whether the program passed them or not.
    reached: Vec<Goal>,
}

impl Player<'_> {
    /// Plays to the end. It reaches each of the `goals` when it can, and otherwise moves towards one of them.
    fn play<'a>(
        &mut self,
        opening: &Opening,
        history: History<'a>,
        reader: &'a mut ReactionReader,
        goals: &[Goal],
    ) -> Result<(), Stop> {
        let mut referee = Referee::start(history, reader, &opening.turn, opening.line_index)?;
        self.game.check_wording(|| check_wording(TurnKind::Opened, &referee, &opening.turn));
        self.game.pass(ChainCheck::Opening);
        for _ in 0..MAX_MOVES {
            let Some((word, goal)) = self.next_word(&referee.history, goals).filter(|_| !referee.is_over)
            else {
                break;
            };
            let check = goal.map_or(ChainCheck::RightWords, Goal::check);
            // A program often crashes because its bot has no answer.
            let wins = !goal.is_some_and(Goal::offers_wrong_word)
                && word.certain_due_letter().is_some()
                && referee.history.with(&word).is_stuck();
            self.game.current = if wins { ChainCheck::Ending } else { check };
            self.reached.extend(goal);
            let mut turn = self.game.conversation.say(&word.spelling)?;
            if referee.is_interrupted(&turn) {
                turn = self.game.conversation.go_on(turn)?;
            }
            let kind = referee.judge(&turn)?;
            self.game.check_wording(|| check_wording(kind, &referee, &turn));
            self.game.pass(check);
            if kind == TurnKind::Answered {
                self.game.pass(ChainCheck::RightWords);
                self.game.pass(ChainCheck::BotWords);
            }
            // The program has refused a word on which right programs differ.
            if kind == TurnKind::Refused && goal.is_none() {
                break;
            }
        }
        Ok(())
    }

    /// The word to type, and the goal that it reaches.
    fn next_word(&self, history: &History, goals: &[Goal]) -> Option<(Word, Option<Goal>)> {
        // A program may end the game after a few mistakes, so each game has only one.
        let has_made_mistake = self.reached.iter().any(|goal| goal.offers_wrong_word());
        let is_open =
            |goal: &Goal| !(self.reached.contains(goal) || (has_made_mistake && goal.offers_wrong_word()));
        let mut open = goals.iter().copied().filter(is_open);
        if let Some((word, goal)) = open.clone().find_map(|goal| Some((goal.word(history)?, goal))) {
            return Some((word, Some(goal)));
        }
        let first = open.clone().next();
        let seeks_win = first == Some(Goal::Win);
        let step = open.find_map(|goal| goal.first_step(history)).or_else(|| first?.likeliest_step(history));
        let step = step.or_else(|| move_ending_in_short_i(history).filter(|_| seeks_win));
        let possible_move = || history.unused_words().find(|word| word.may_follow(&history.last)).cloned();
        Some((step.or_else(|| move_with_fewest_answers(history)).or_else(possible_move)?, None))
    }
}

/// The word after which the bot has the fewest words to choose from, counting the used ones. Saying
/// such words again and again uses up a rare letter, which shows a bot that repeats or gives up.
fn move_with_fewest_answers(history: &History) -> Option<Word> {
    let choices = |word: &&Word| Some(history.theme.words_after(word).len()).filter(|&count| count > 0);
    history.certain_moves().min_by_key(|word| choices(word).unwrap_or(usize::MAX)).cloned()
}

/// A word that ends in `й`. Even a long list has few words that start with that letter, so a bot
/// that does not pass over it soon has no answer.
fn move_ending_in_short_i(history: &History) -> Option<Word> {
    history.certain_moves().find(|word| word.last_letter() == 'й').cloned()
}

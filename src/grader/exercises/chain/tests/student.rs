//! A simulated word chain program, with the habits and the bugs of real ones.

use crate::games::chain::themes;
use crate::grader::engine::CommonSlip;
use crate::grader::engine::dialogue::simulated::{Console, Seed, Simulated, file};

const OWN_LISTS: [&str; 3] = [
    "Toad Dog Goat Tiger Rat Trout Deer Gnu Rhino Otter Eagle Eel Lynx Llama Ant",
    "Oslo Ottawa Athens Sofia Seoul Lima London Nairobi Aix-en-Provence Ankara Rome",
    "Kale Endive Leek Kiwi Basil Lemon Nettle Melon Yam Celery",
];

/// Ways in which right programs differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Habit {
    OriginalWording,
    /// The program is an executable, so its word lists cannot be read.
    NoSource,
    InlinePrompt,
    /// None of the program's sentences is in a language that the judge has phrases of.
    GermanWording,
    EchoesAndListsUsedWords,
    OwnLists,
    /// A long list of towns, of which the bot picks one at random.
    LongList,
    NoMenu,
    RandomAnswers,
    ClockSeed,
    MistakeLosesTheGame,
    MistakeLosesAndSaysSo,
    TellsStuckPlayer,
    AsksToPlayAgain,
    RestartsUnasked,
    AsksToContinueAfterBot,
    AsksToContinueAfterPlayer,
    PlayerStarts,
    EitherSideStarts,
    /// It opens only the file of the chosen theme, and never a file that holds all the words together.
    ListsInFiles,
    /// Its lists also hold words of its own messages.
    ListOfNouns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    AcceptsAnyWord,
    AcceptsWordsOfAllThemes,
    AcceptsAnyLetter,
    AcceptsUsedWords,
    ForgetsOpening,
    /// A loop that decides at the first used word compares the player's word only with the opening.
    RemembersOnlyOpening,
    RefusesSecondWord,
    /// It starts every part of a name with a capital before it looks the name up.
    CapitalisesEveryPart,
    BotRepeats,
    BotUsesFirstLetter,
    BotGivesUp,
    CrashesWithoutAnswer,
    IgnoresTheme,
    FixedOpening,
    /// Its list has one word twice, and it removes each used word from the list once.
    RemovesUsedWords,
}

#[derive(Clone, Copy)]
struct Student {
    habit: Habit,
    bug: Option<Bug>,
}

#[derive(Clone, Copy)]
enum Sentence {
    BotWord,
    Prompt,
    Refusal,
    BotLost,
}

pub fn program(habit: Habit, bug: Option<Bug>, number: u64) -> Simulated {
    let student = Student { habit, bug };
    let seed = if habit == Habit::ClockSeed { Seed::Clock } else { Seed::System };
    let mut program = Simulated::new(seed, number, move |console| student.main(console));
    let (lists, messages) =
        (student.lists(), [Sentence::BotWord, Sentence::Prompt, Sentence::Refusal, Sentence::BotLost]);
    let prints = messages.map(|sentence| format!("print({:?})\n", student.text(sentence))).concat();
    program.files = match habit {
        Habit::NoSource => Vec::new(),
        Habit::ListsInFiles => {
            let themes = lists
                .iter()
                .enumerate()
                .map(|(index, list)| file(&format!("theme{index}"), &list.join("\n")));
            themes.chain([file("all.txt", &lists.concat().join("\n"))]).collect()
        }
        _ => vec![file("game.py", &format!("themes = {lists:?}\n{prints}"))],
    };
    program
}

fn letters(word: &str) -> [Option<char>; 2] {
    let word = word.to_lowercase();
    [word.chars().next(), word.chars().next_back()]
}

fn follows(word: &str, previous: &str) -> bool {
    letters(word)[0] == letters(previous)[1]
}

impl Student {
    fn has(self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    fn lists(self) -> Vec<Vec<&'static str>> {
        let mut lists: Vec<Vec<&str>> = match self.habit {
            Habit::OwnLists | Habit::ListsInFiles => {
                OWN_LISTS.iter().map(|list| list.split(' ').collect()).collect()
            }
            Habit::LongList => vec![themes::Theme::named("ru-cities").unwrap().words().step_by(6).collect()],
            _ => themes::original().map(|theme| theme.words().collect()).collect(),
        };
        match (self.habit, self.bug) {
            (Habit::ListOfNouns, _) => lists[0].extend(["слово", "бот", "лось"]),
            (Habit::ListsInFiles, _) => lists[0].push("Cat & Mouse"),
            _ => {}
        }
        if self.has(Bug::RemovesUsedWords) {
            let again = lists[0].iter().copied().find(|word| word.to_lowercase().starts_with('а')).unwrap();
            lists[0].push(again);
        }
        lists
    }

    fn text(self, sentence: Sentence) -> &'static str {
        let texts = match self.habit {
            Habit::OriginalWording | Habit::NoSource => {
                ["", "", "No! This word isn't true.", "Ohh... I'm lose... By!"]
            }
            Habit::GermanWording => ["Ich sage ", "Du: ", "Das geht so nicht.", "Mir fällt nichts ein."],
            Habit::MistakeLosesAndSaysSo => ["Me: ", "You: ", "No such word. You lose!", "You win!"],
            Habit::OwnLists => ["My word is ", "Your turn\n", "Nope.", "I give up."],
            _ => ["Бот: ", "Ваше слово? ", "Это слово не годится.", "У меня нет слов. Вы победили!"],
        };
        texts[sentence as usize]
    }

    fn main(self, console: &mut Console) -> Option<()> {
        loop {
            let choice = match self.habit {
                Habit::NoMenu | Habit::RestartsUnasked | Habit::LongList => {
                    console.print("Тема: любая\n1. Слова не повторяются\n2. Буквы совпадают");
                    "1".to_owned()
                }
                Habit::OriginalWording | Habit::NoSource => {
                    let choice = console.input(
                        "Hello, let's go play!\nChoose theme:\n1. Animal.\n2. Country.\n3. Plant.\n",
                    )?;
                    console.print("I'm starting!");
                    choice
                }
                _ => console.input("Темы: 1 - звери, 2 - города, 3 - растения\nНомер: ")?,
            };
            let index = if self.has(Bug::IgnoresTheme) { 0 } else { choice.parse::<usize>().ok()? - 1 };
            if self.habit == Habit::ListsInFiles {
                console.open(&format!("theme{index}"));
            }
            self.game(console, &self.lists()[index])?;
            match self.habit {
                Habit::RestartsUnasked => {}
                Habit::AsksToPlayAgain if console.input("Ещё раз? (да/нет) ")? == "да" => {}
                _ => return Some(()),
            }
        }
    }

    fn game(self, console: &mut Console, list: &[&'static str]) -> Option<()> {
        let opening = if self.has(Bug::FixedOpening) { list[0] } else { *console.random.pick(list)? };
        let player_starts = self.habit == Habit::PlayerStarts
            || (self.habit == Habit::EitherSideStarts && console.random.below(2) == 0);
        let mut said = if player_starts { Vec::new() } else { vec![opening.to_owned()] };
        loop {
            let last = said.last().cloned().unwrap_or_default();
            if !said.is_empty() {
                console.print(&format!("{}{last}", self.text(Sentence::BotWord)));
            }
            if self.habit == Habit::AsksToContinueAfterBot && console.input("Continue? (y/n) ")? != "y" {
                return Some(());
            }
            let is_unused = |word: &str, said: &[String]| !said.iter().any(|other| other == word);
            if self.habit == Habit::TellsStuckPlayer
                && !list.iter().any(|word| follows(word, &last) && is_unused(word, &said))
            {
                console.print("Для вас слов не осталось.");
                return Some(());
            }
            if self.text(Sentence::Prompt).is_empty() {
                console.print("Your word!");
            }
            let word = loop {
                let word = console.input(self.text(Sentence::Prompt))?;
                if self.habit == Habit::EchoesAndListsUsedWords {
                    console.print(&format!("Вы ввели: {word}\nБыло: {}", said.join(", ")));
                }
                if self.accepts(&word, list, &said) {
                    break word;
                }
                console.print(self.text(Sentence::Refusal));
                if matches!(self.habit, Habit::MistakeLosesTheGame | Habit::MistakeLosesAndSaysSo) {
                    return Some(());
                }
            };
            said.push(word.clone());
            if self.habit == Habit::AsksToContinueAfterPlayer && console.input("Продолжим? ")? != "да"
            {
                return Some(());
            }
            let fits = |answer: &str| {
                if self.has(Bug::BotUsesFirstLetter) {
                    letters(answer)[0] == letters(&word)[0]
                } else {
                    follows(answer, &word)
                }
            };
            let is_allowed =
                |answer: &&str| fits(answer) && (self.has(Bug::BotRepeats) || is_unused(answer, &said));
            let answers: Vec<&str> = list.iter().copied().filter(is_allowed).collect();
            let answer = if matches!(self.habit, Habit::RandomAnswers | Habit::LongList) {
                console.random.pick(&answers)
            } else {
                answers.first()
            };
            match answer.filter(|_| !self.has(Bug::BotGivesUp)) {
                Some(&answer) => said.push(answer.to_owned()),
                None if self.has(Bug::CrashesWithoutAnswer) => console.fail(CommonSlip::Crash)?,
                None => {
                    console.print(self.text(Sentence::BotLost));
                    return Some(());
                }
            }
        }
    }

    fn accepts(self, word: &str, list: &[&str], said: &[String]) -> bool {
        let is_known = match self.bug {
            Some(Bug::AcceptsAnyWord) => true,
            Some(Bug::AcceptsWordsOfAllThemes) => self.lists().concat().contains(&word),
            Some(Bug::RefusesSecondWord) if said.len() > 1 => false,
            Some(Bug::CapitalisesEveryPart) if word.contains("-en-") => false,
            _ => list.contains(&word),
        };
        let remembered = match self.bug {
            Some(Bug::AcceptsUsedWords) => &[],
            Some(Bug::ForgetsOpening) => &said[said.len().min(1)..],
            Some(Bug::RemembersOnlyOpening) => &said[..said.len().min(1)],
            _ => said,
        };
        let fits = self.has(Bug::AcceptsAnyLetter) || said.last().is_none_or(|last| follows(word, last));
        let copies = if self.has(Bug::RemovesUsedWords) {
            list.iter().filter(|other| **other == word).count()
        } else {
            1
        };
        is_known && fits && remembered.iter().filter(|other| *other == word).count() < copies
    }
}

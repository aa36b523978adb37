//! Right programs must pass and each bug must be named, in `test` and in `mark`.

mod student;

use proptest::test_runner::{Config, RngSeed};
use strum::VariantArray;
use student::{Bug, Habit, program};

use super::tester::ChainTester;
use super::transcript::mark;
use super::words::ProgramWords;
use crate::games::chain::view::original::{BOT_LOST, REFUSED, STARTING, YOUR_WORD};
use crate::grader::engine::dialogue::simulated::{Seed, Simulated, file, slip_of};
use crate::grader::engine::{Check, Fault, Findings, SubmittedFile, Tester, Verdict};
use crate::input::Document;
use crate::output::Locale;

fn test(program: &mut Simulated, strict: bool) -> Findings {
    ChainTester { strict, case: None, before: Vec::new() }.test(program).unwrap()
}

fn marked(lines: &[&str], strict: bool) -> Result<(), Fault> {
    mark(&ProgramWords::new(Vec::new(), None), &Document::new("t", lines.join("\n")), strict)
}

#[test]
fn right_programs_pass_and_so_do_their_transcripts() {
    for (&habit, number) in Habit::VARIANTS.iter().zip(0..) {
        let mut program = program(habit, None, number);
        let findings = test(&mut program, false);
        assert_eq!(slip_of(&findings), None, "{habit:?}: {:#?}", findings.fault());
        if matches!(habit, Habit::ListsInFiles | Habit::ListOfNouns) {
            // A transcript shows neither which files were opened, nor which words are only messages.
            continue;
        }
        let case = program.files.first().and_then(SubmittedFile::document);
        let program_words = ProgramWords::new(Vec::new(), case.as_ref());
        // The runs that find out who starts are not games.
        let is_game = |transcript: &String| {
            !matches!(habit, Habit::PlayerStarts | Habit::EitherSideStarts) || transcript.contains("Бот:")
        };
        for transcript in program.transcripts().into_iter().filter(is_game).take(20) {
            let result = mark(&program_words, &Document::new("t", &transcript), false);
            assert!(result.is_ok(), "{habit:?}: {result:#?}\n{transcript}");
        }
    }
}

const BUGS: [(Bug, &[&str]); 13] = [
    (Bug::AcceptsAnyWord, &["accepts-unknown-word"]),
    (Bug::AcceptsWordsOfAllThemes, &["accepts-unknown-word"]),
    (Bug::AcceptsAnyLetter, &["accepts-wrong-letter"]),
    (Bug::AcceptsUsedWords, &["accepts-used-word"]),
    (Bug::ForgetsOpening, &["accepts-used-word"]),
    (Bug::RemembersOnlyOpening, &["accepts-used-word"]),
    (Bug::RefusesSecondWord, &["refuses-right-word", "bot-gives-up"]),
    (Bug::BotRepeats, &["bot-repeats"]),
    (Bug::BotUsesFirstLetter, &["bot-wrong-letter", "bot-gives-up"]),
    (Bug::BotGivesUp, &["bot-gives-up"]),
    (Bug::CrashesWithoutAnswer, &["crash"]),
    (Bug::IgnoresTheme, &["theme-ignored"]),
    (Bug::FixedOpening, &["fixed-opening"]),
];

fn assert_named(bug: Bug, slips: &[&str], habit: Habit) {
    let findings = test(&mut program(habit, Some(bug), 0), false);
    let why = findings.fault().map(|fault| Locale::default().plain(&fault.why));
    assert!(slip_of(&findings).is_some_and(|slip| slips.contains(&slip)), "{bug:?}, {habit:?}: {why:?}");
}

#[test]
fn every_bug_is_named_whatever_the_wording() {
    let habits = [Habit::OriginalWording, Habit::GermanWording, Habit::OwnLists, Habit::MistakeLosesTheGame];
    for (bug, slips) in BUGS {
        for habit in habits {
            assert_named(bug, slips, habit);
        }
    }
}

#[test]
fn a_habit_does_not_hide_a_bug() {
    for (bug, slip, habit) in [
        (Bug::RemembersOnlyOpening, "accepts-used-word", Habit::ClockSeed),
        (Bug::ForgetsOpening, "accepts-used-word", Habit::TellsStuckPlayer),
        (Bug::AcceptsUsedWords, "accepts-used-word", Habit::RestartsUnasked),
        (Bug::AcceptsAnyWord, "accepts-unknown-word", Habit::AsksToPlayAgain),
        (Bug::BotRepeats, "bot-repeats", Habit::EchoesAndListsUsedWords),
        (Bug::RefusesSecondWord, "refuses-right-word", Habit::EchoesAndListsUsedWords),
        (Bug::BotRepeats, "bot-repeats", Habit::LongList),
        (Bug::AcceptsUsedWords, "accepts-used-word", Habit::AsksToContinueAfterBot),
        (Bug::AcceptsAnyLetter, "accepts-wrong-letter", Habit::AsksToContinueAfterPlayer),
        (Bug::AcceptsAnyWord, "accepts-unknown-word", Habit::PlayerStarts),
        (Bug::AcceptsAnyLetter, "accepts-wrong-letter", Habit::PlayerStarts),
        (Bug::RemembersOnlyOpening, "accepts-used-word", Habit::PlayerStarts),
        (Bug::CrashesWithoutAnswer, "crash", Habit::PlayerStarts),
        (Bug::CapitalisesEveryPart, "refuses-right-word", Habit::OwnLists),
        (Bug::RefusesSecondWord, "refuses-right-word", Habit::MistakeLosesAndSaysSo),
        (Bug::BotRepeats, "bot-repeats", Habit::PlayerStarts),
        (Bug::CrashesWithoutAnswer, "crash", Habit::LongList),
    ] {
        assert_named(bug, &[slip], habit);
    }
}

#[test]
fn one_bug_fails_one_check_and_shows_the_game() {
    let findings = test(&mut program(Habit::OriginalWording, Some(Bug::RemembersOnlyOpening), 0), false);
    let why = Locale::default().plain(&findings.fault().unwrap().why);
    assert_eq!(findings.passed(), findings.checks.len() - 1);
    assert!(why.contains("already been used") && why.contains(" → тигр"), "{why}");
}

#[test]
fn one_mistake_costs_only_its_own_check() {
    for bug in [
        Bug::AcceptsAnyWord,
        Bug::AcceptsAnyLetter,
        Bug::AcceptsUsedWords,
        Bug::BotRepeats,
        Bug::CrashesWithoutAnswer,
        Bug::IgnoresTheme,
        Bug::FixedOpening,
    ] {
        let findings = test(&mut program(Habit::OriginalWording, Some(bug), 0), false);
        assert_eq!(findings.passed(), findings.checks.len() - 1, "{bug:?}");
    }
}

#[test]
fn a_word_that_the_list_has_twice_is_refused_the_second_time_with_any_seed() {
    for (habit, number) in
        (0..3).flat_map(|number| [(Habit::RandomAnswers, number), (Habit::LongList, number)])
    {
        let findings = test(&mut program(habit, Some(Bug::RemovesUsedWords), number), false);
        let why = findings.fault().map(|fault| Locale::default().plain(&fault.why)).unwrap_or_default();
        assert!(why.contains("has this word twice"), "{habit:?}, {number}: {why}");
    }
}

#[test]
fn the_lists_are_those_of_the_files_that_the_program_opens() {
    let findings = test(&mut program(Habit::ListsInFiles, None, 0), false);
    let remarks: Vec<String> =
        findings.remarks.iter().map(|remark| Locale::default().plain(remark)).collect();
    assert!(remarks.len() == 3 && remarks[0].contains("theme0") && remarks[0].contains("16"), "{remarks:?}");
    assert_named(Bug::AcceptsWordsOfAllThemes, &["accepts-unknown-word"], Habit::ListsInFiles);
}

#[test]
fn a_program_whose_list_is_not_found_gets_no_score() {
    let mut hidden = program(Habit::OwnLists, None, 0);
    hidden.files.clear();
    for mut program in [hidden, program(Habit::NoSource, Some(Bug::AcceptsAnyWord), 0)] {
        let findings = test(&mut program, false);
        let fault = findings.fault().unwrap();
        assert!(fault.is_undecided && fault.verdict == Verdict::Unreadable, "{fault:?}");
        assert!(Locale::default().plain(&fault.why).contains("case="));
    }
}

#[test]
fn before_types_the_commands_that_a_program_waits_for() {
    let mut program = Simulated::new(Seed::System, 0, |console| {
        while console.input("> ")? != "/go" || console.input("Sure? ")? != "quite" {}
        console.print("Me: toad");
        console.input("You: ").map(drop)
    });
    program.files.push(file("game.py", "words = ['cat', 'tiger', 'rat', 'toad', 'dog']"));
    let why = Locale::default().plain(&test(&mut program, false).fault().unwrap().why);
    assert!(why.contains("before="), "{why}");
    let tester = ChainTester { strict: false, case: None, before: vec!["/go".into(), "quite".into()] };
    assert!(matches!(tester.test(&mut program).unwrap().checks[0], Check::Passed));
}

#[test]
fn strict_adds_the_original_wording() {
    let mut original = program(Habit::OriginalWording, None, 0);
    assert_eq!(slip_of(&test(&mut original, true)), None);
    assert!(original.transcripts().iter().all(|transcript| marked(&[transcript], true).is_ok()));
    let findings = test(&mut program(Habit::InlinePrompt, None, 0), true);
    assert_eq!((slip_of(&findings), findings.passed()), (Some("wording"), findings.checks.len() - 1));
    assert_eq!(marked(&[STARTING, "['кот']", YOUR_WORD, "зебра", REFUSED], true).unwrap_err().line, Some(2));
}

#[test]
fn what_the_original_exercise_leaves_open_is_free_even_when_strict() {
    for lines in [
        &[STARTING, "кот", YOUR_WORD, "зебра", REFUSED, "ТИГР", "рыба", YOUR_WORD, "аист", BOT_LOST][..],
        &[STARTING, "жираф", "You lose!"],
        &[STARTING, "кот", YOUR_WORD, "", REFUSED, "тигр.", REFUSED, YOUR_WORD],
        &[STARTING, "кот", YOUR_WORD, "12 34", REFUSED, "тигр", "рыба", YOUR_WORD],
    ] {
        let result = marked(lines, true);
        assert!(result.is_ok(), "{lines:?}: {result:?}");
    }
}

#[test]
fn a_transcript_fails_at_the_line_that_breaks_a_rule() {
    for (lines, line, slip) in [
        (
            &[STARTING, "аист", YOUR_WORD, "тигр", "рыба", YOUR_WORD, "аист", BOT_LOST][..],
            8,
            "accepts-used-word",
        ),
        (&[STARTING, "кот", YOUR_WORD, "трактор", "рыба", YOUR_WORD], 5, "accepts-unknown-word"),
        (&[STARTING, "кот", YOUR_WORD, "зубр", "рыба", YOUR_WORD], 5, "accepts-wrong-letter"),
        (&[STARTING, "кот", YOUR_WORD, "тигр", BOT_LOST], 5, "bot-gives-up"),
        (&[STARTING, "кот", YOUR_WORD, "тигр", "собака", YOUR_WORD], 5, "bot-wrong-letter"),
        (&[STARTING, "кот", YOUR_WORD, "тигр", "ростов", YOUR_WORD], 5, "bot-unknown-word"),
        (&[STARTING, "кот", YOUR_WORD, "тигр", "рысь", YOUR_WORD], 5, "bot-unknown-word"),
        (&[STARTING, "кот", YOUR_WORD, "Тигр", REFUSED], 5, "refuses-right-word"),
        (&[STARTING, "кот", YOUR_WORD, REFUSED], 4, "no-typed-words"),
        (&[STARTING, "зубр", YOUR_WORD, "рыба", "аист", "You lose!"], 6, "game-ends-early"),
        (&[STARTING, "рыба", YOUR_WORD, "аист", "тигр", YOUR_WORD, BOT_LOST], 7, "wrong-winner"),
        (&["3. Plant.", "3", STARTING, "кот", YOUR_WORD], 4, "theme-ignored"),
    ] {
        let fault = marked(lines, false).unwrap_err();
        assert_eq!((fault.line, fault.slip.id()), (Some(line), slip), "{lines:?}");
    }
    assert_eq!(marked(&["hello"], false).unwrap_err().verdict, Verdict::Unreadable);
}

proptest::proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), ..Config::default() })]

    #[test]
    fn a_fault_in_any_transcript_names_a_line_of_it(
        text in "((кот|тигр|рыба|аист|ыы|Your word!|Нельзя|You win|Бот: |> |: |й|1)\n?){0,30}",
        strict: bool,
    ) {
        let line = marked(&[&text], strict).err().and_then(|fault| fault.line);
        assert!(line <= Some(text.lines().count() + 1));
    }
}

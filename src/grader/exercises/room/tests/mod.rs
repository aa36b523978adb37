//! Right programs must pass and each bug must be named, in `test` and in `mark`.

mod student;

use strum::VariantArray;
use student::{Bug, Habit, program};

use super::slips::RoomCheck;
use super::tester::RoomTester;
use super::transcript::mark;
use crate::games::room::map::Direction;
use crate::games::room::view::original::{OFF_GRID, PROMPT};
use crate::grader::engine::dialogue::simulated::{Seed, Simulated, slip_of};
use crate::grader::engine::{Check, Fault, Findings, Tester, Verdict};
use crate::input::Document;
use crate::output::Locale;

fn test(program: &mut Simulated, strict: bool) -> Findings {
    RoomTester { checks: RoomCheck::all(strict, false), before: Vec::new() }.test(program).unwrap()
}

fn marked(transcript: &str, strict: bool) -> Result<(), Fault> {
    mark(&Document::new("t", transcript), strict)
}

#[test]
fn right_programs_pass_and_so_do_their_transcripts() {
    for (&habit, number) in Habit::VARIANTS.iter().zip(0..) {
        let mut program = program(habit, None, number);
        let findings = test(&mut program, false);
        assert_eq!(slip_of(&findings), None, "{habit:?}: {:#?}", findings.fault());
        for transcript in program.transcripts() {
            let result = marked(&transcript, false);
            assert!(result.is_ok(), "{habit:?}: {result:#?}\n{transcript}");
        }
    }
}

#[test]
fn a_right_program_needs_few_runs_and_no_waiting() {
    let mut program = program(Habit::OriginalWording, None, 0);
    test(&mut program, false);
    assert_eq!((program.runs, program.seconds), (25, 0));
}

const BUGS: [(Bug, &[&str]); 20] = [
    (Bug::NoWall("n"), &["wall-ignored"]),
    (Bug::NoWall("s"), &["wall-ignored"]),
    (Bug::NoWall("e"), &["wall-ignored"]),
    (Bug::NoWall("o"), &["wall-ignored"]),
    (Bug::SideWallsOnlyInTopRow, &["wall-ignored"]),
    (Bug::FixedLimit, &["wall-ignored"]),
    (Bug::CrashesAtSouthWall, &["crash"]),
    (Bug::WallBlocks, &["wall-ignored"]),
    (Bug::WallCompletesLevel, &["wall-wins"]),
    (Bug::SwappedAxes, &["swapped-axes", "game-ends-early", "level-ends-early"]),
    (Bug::NorthGoesSouth, &["reversed-move", "game-ends-early", "level-ends-early"]),
    (Bug::WholeLastRowIsExit, &["level-ends-early"]),
    (Bug::ExitIgnored, &["exit-ignored"]),
    (Bug::RoomsDoNotGrow, &["wrong-size", "starts-on-exit"]),
    (Bug::OneLevel, &["only-one-level", "wrong-size"]),
    (Bug::EndlessLevels, &["endless-levels"]),
    (Bug::StartsOnExit, &["starts-on-exit"]),
    (Bug::FixedStart, &["fixed-start"]),
    (Bug::FixedSeed, &["fixed-start"]),
    (Bug::LeavesTrail, &["wrong-grid"]),
];

#[test]
fn every_bug_is_named_whatever_the_habits() {
    // Each bug meets three habits, and each habit meets several bugs.
    let mut habits = Habit::VARIANTS.iter().cycle().zip(0..);
    for (bug, slips) in BUGS {
        for (&habit, number) in habits.by_ref().take(3) {
            let findings = test(&mut program(habit, Some(bug), number), false);
            let why = findings.fault().map(|fault| Locale::default().plain(&fault.why));
            assert!(
                slip_of(&findings).is_some_and(|slip| slips.contains(&slip)),
                "{bug:?}, {habit:?}: {why:?}"
            );
        }
    }
}

#[test]
fn one_missing_wall_fails_one_check_and_shows_the_place() {
    let findings = test(&mut program(Habit::OriginalWording, Some(Bug::NoWall("o")), 0), false);
    let fault = findings.fault().unwrap();
    assert_eq!(findings.passed(), findings.checks.len() - 1);
    assert!(Locale::default().plain(&fault.why).contains("4×4 room, the move o from [0,0] leaves the grid"));
    assert!(fault.excerpt.as_ref().unwrap().contains("Mossa (n/s/e/o): o\n. . . .\n"));
}

/// The checks that do not pass, whether they fail or are skipped.
fn lost_checks(findings: &Findings) -> Vec<RoomCheck> {
    let checks = RoomCheck::all(false, false).into_iter().zip(&findings.checks);
    checks.filter(|(_, result)| !matches!(result, Check::Passed)).map(|(check, _)| check).collect()
}

#[test]
fn one_mistake_costs_only_its_own_check() {
    for (bug, check) in [
        (Bug::SwappedAxes, RoomCheck::Moves),
        (Bug::NorthAndSouthSwapped, RoomCheck::Moves),
        (Bug::LeavesTrail, RoomCheck::Grid),
        (Bug::DrawsNoExit, RoomCheck::Grid),
        (Bug::StartsAtLevelOne, RoomCheck::Levels),
        (Bug::OneLevel, RoomCheck::Levels),
        (Bug::RoomsDoNotGrow, RoomCheck::Levels),
        (Bug::ExitIgnored, RoomCheck::Levels),
        (Bug::AlwaysCongratulates, RoomCheck::Outcome),
        (Bug::StartsOnExit, RoomCheck::StartOffExit),
        (Bug::FixedStart, RoomCheck::RandomStart),
        (Bug::HangsAt("n"), RoomCheck::Wall(Direction::North)),
    ] {
        let findings = test(&mut program(Habit::OriginalWording, Some(bug), 0), false);
        assert_eq!(lost_checks(&findings), [check], "{bug:?}");
    }
}

#[test]
fn a_program_that_hangs_at_every_wall_costs_two_timeouts() {
    let findings = test(&mut program(Habit::OriginalWording, Some(Bug::HangsAt("nseo")), 0), false);
    let faults: Vec<_> = findings.checks.iter().filter_map(Check::fault).collect();
    assert_eq!(faults.iter().map(|fault| fault.slip.id()).collect::<Vec<_>>(), ["timeout"; 2]);
    assert!(faults[0].output.as_ref().unwrap().starts_with("=== Benvenuto"));
}

#[test]
fn a_program_that_keeps_asking_is_started_once_and_gets_no_score() {
    let mut asking = Simulated::new(Seed::System, 0, |console| {
        loop {
            console.input("Parola d'ordine? ")?;
        }
    });
    let findings = test(&mut asking, false);
    let fault = findings.fault().unwrap();
    assert!(
        fault.is_undecided && Locale::default().plain(&fault.why).contains("before=") && asking.runs == 1
    );
    assert!(!test(&mut Simulated::new(Seed::System, 0, |_| None), false).fault().unwrap().is_undecided);
}

#[test]
fn strict_adds_the_original_wording() {
    let mut original = program(Habit::OriginalWording, None, 0);
    assert_eq!(slip_of(&test(&mut original, true)), None);
    assert!(original.transcripts().iter().all(|transcript| marked(transcript, true).is_ok()));
    let findings = test(&mut program(Habit::Terse, None, 0), true);
    assert_eq!((slip_of(&findings), findings.passed()), (Some("wording"), findings.checks.len() - 1));
}

fn after_first_grid(rest: &str) -> String {
    "=== Benvenuto in Room Escape ===\nLivello 0) Griglia 2x2\nG .\n. U\n".to_owned()
        + &rest.replace('>', PROMPT)
}

#[test]
fn what_the_original_exercise_leaves_open_is_free_even_when_strict() {
    let first = ">w\nMossa non valida\n>s\n..\nGU\n>e\nHai raggiunto l'uscita!\n";
    let second = "Livello 1) Griglia 3x3\n...\n..G\n..U\n>s\nHai raggiunto l'uscita!\nBravo!\nHai vinto!\n";
    for rest in [
        &format!("{first}{second}Press Enter to close"),
        &format!(">n\n{OFF_GRID}\nNon hai vinto\nClose this window"),
        ">\ns\n. .\nG U\n>",
        ">SUD\n. .\nG U\n",
    ] {
        let result = marked(&after_first_grid(rest), true);
        assert!(result.is_ok(), "{rest}: {result:?}");
    }
}

#[test]
fn the_empty_room_may_be_drawn_before_the_player_is_placed() {
    assert!(marked(". .\n. U\nEccoti:\nG .\n. U\n> s\n. .\nG U\n", false).is_ok());
}

#[test]
fn a_transcript_fails_at_the_line_that_breaks_a_rule() {
    for (rest, line, slip) in [
        (">s\n. G\n. U\n", 6, "swapped-axes"),
        (">s\n. .\nG U\nHai raggiunto l’uscita!\n", 8, "level-ends-early"),
        (">s\n", 6, "game-ends-early"),
        (">n\n. .\nG U\n", 6, "wall-ignored"),
        (">. .\nG U\n", 3, "no-typed-moves"),
        (">x\n. G\n. U\n>s\n", 6, "wrong-move"),
        (">s\n. .\nG U\n>e\nHai raggiunto l’uscita!\n", 9, "only-one-level"),
        (">s\n. .\nG U\n>e\nHai perso\n", 9, "exit-loses"),
        (">n\nGAMEOVER: Sei uscito dalla griglia!\nHai vinto!\n", 7, "wall-wins"),
        (">n\nDu hast gewonnen!\n", 6, "wall-wins"),
    ] {
        let fault = marked(&after_first_grid(rest), false).unwrap_err();
        assert_eq!((fault.line, fault.slip.id()), (Some(line), slip), "{rest}");
    }
    assert_eq!(marked("hello\n", false).unwrap_err().verdict, Verdict::Unreadable);
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_fault_in_any_transcript_names_a_line_of_it(
        rest in "((G|U|[.]|[.]{2}|>|>[nseo]\n|è|s|Hai vinto|[(]s/n[)]|\\[)\n?){0,40}",
        strict: bool,
    ) {
        let text = after_first_grid(&rest);
        let line = marked(&text, strict).err().and_then(|fault| fault.line);
        assert!(line <= Some(text.lines().count() + 1));
    }
}

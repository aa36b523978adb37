//! Right outputs in many wordings, and programs with one mistake each.

use strum::VariantArray;

use super::judge::mark;
use super::mistakes::Mistake;
use super::*;
use crate::games::hop::rules::{Finish, Player, Race, Rules};
use crate::grader::engine::Slip;
use crate::grader::engine::batch::simulated::{CRASH, HANG, Tested, test_function, why};
use crate::grader::engine::batch::{Answer, BatchExercise};
use crate::input::Document;
use crate::output::Locale;

/// The slip of an output for a race that Amira wins in round 82, or `pass`.
fn slip(output: &str) -> &'static str {
    let text = "Die Schnecke hat das Rennen gegen Bela nach 3 Runden gewonnen.\n".to_owned();
    let case = TextCase {
        text,
        rules: Rules::Latin,
        right: Finish { winner: Player::Amira, rounds: 82 },
        trap: None,
    };
    let answer = Answer::<HopJudge>::new(&case, Document::new("t", output));
    HopJudge::faults(&answer, &Default::default()).first().map_or("pass", |fault| fault.slip.id())
}

#[test]
fn the_right_result_passes_in_any_wording_and_wrong_rounds_do_not() {
    for output in [
        "AMIRAHATNACH82RUNDENGEWONNEN!",
        "Datei: hopsen4.txt\nRunde 1: Bella 5, Amira 9\nGegen Bela gewinnt Amira nach 82.0 Runden.",
        "Buchstaben: 850, Runden: 82, Verlierer: Bella, Gewinner: Amira",
        "Text 1 - Runden: 82\nWinner:\nAmira",
        "Amira: 82 Sprünge\nBella: 84 Sprünge\nAmira gewinnt!",
        "Amira won!\nAmira:\t 82 moves\nBela:\t 81 moves",
        "Bella beginnt. Gewonnen hat Amira in der 82. Runde",
        "Amira beats Bella in the 82nd round (not a tie)",
        "Amira hat gewonnen!\nText: hopsen1.txt\nSie brauchte 82 Schritte.",
        "Amira\n82",
        "Amira(2) hat mit 82 Hüpfern gewonnen.\nBella(1) war auf Position 845",
        "Amira gewinnt, denn sie braucht 82 viele Sprünge und Bela 84.",
        "hopsen2.txt: Bela 84 Sprünge, Amira 82 Sprünge. Gewonnen hat Amira",
        "Sprünge von Bela: 84 Sprünge von Amira: 82 Siegerin: Amira",
        "{ bellaTurns: 84, amiraTurns: 82, winner: 'Amira' }",
        "The winner is player number 2 with 82 jumps",
        "Welche Datei? Spieler 2 (Amira) siegt in Runde 82\nNoch einmal? (j/n)",
        "Ha vinto Amira dopo 82 turni",
        "Amira: 82 Runden\nBela und Amira sind fertig, und weil Amira vorn lag, hat sie gewonnen!",
        "Die Schnecke hat das Rennen gegen Bela nach 3 Runden gewonnen.\nAmira gewinnt nach 82 Zügen",
    ] {
        assert_eq!([slip(output), slip(&output.replace("82", "79"))], ["pass", "wrong-rounds"], "{output}");
    }
}

#[test]
fn the_winner_alone_is_enough_and_other_numbers_are_not_rounds() {
    for output in [
        "Amira",
        "Ergebnis für 'texte/hopsen1.txt': Amira",
        "Bela: 84\nAmira: 82\nAmira",
        "Der Gewinner ist... Amira!",
        "Bela hat leider verloren.",
        "Bela gewinnt nicht",
        "Glückwunsch Amira, du hast gewonnen",
        "Amira ist zuerst aus dem Text gesprungen.\nBela steht auf Position 840",
        "Amira war schneller als Bela",
        "Bela braucht 84, Amira nur 82. Also ist Amira schneller.",
        "Amira springt 20 Schritte\nAmira gewinnt",
        "Wer gewinnt, Bela oder Amira?\nBei Gleichstand gewinnt Bela.\nAmira gewinnt",
        "Amira wins by 2 jumps!",
        "Amira gewinnt mit 2 Sprüngen Vorsprung",
        "Amira gewinnt nach 164 Zügen",
        "Amira gewinnt in 0.02 Sekunden auf Position 853",
        "Runde 79\nRunde 80\nRunde 81\nAmira gewinnt",
        "Amira springt 5 Schritte\nAmira springt 9 Schritte\nAmira springt 14 Schritte\nAmira gewinnt",
        "Sprünge Amira: [5, 9, 14]\nAmira gewinnt",
    ] {
        let swapped = output.replace("Amira", "#").replace("Bela", "Amira").replace('#', "Bela");
        assert_eq!([slip(output), slip(&swapped)], ["pass", "wrong-winner"], "{output}");
    }
    for output in [
        "Es gewinnt Spieler 2",
        "Player2 wins!",
        "Gewinner: 2",
        "Datei: 2",
        "Spieler B hat gewonnen",
        "Der zweite Spieler gewinnt",
    ] {
        let swapped = output.replace('2', "1").replace(" B ", " A ").replace("zweite", "erste");
        assert_eq!([slip(output), slip(&swapped)], ["pass", "wrong-winner"], "{output}");
    }
}

#[test]
fn the_right_name_and_number_are_not_enough() {
    for (output, expected) in [
        ("Bella: 84 Sprünge\nAmira: 82 Sprünge", "no-winner"),
        ("Amira und Bella: unentschieden nach 82 Runden", "no-single-winner"),
        ("Bella und Amira haben nach 82 Runden gewonnen!", "no-single-winner"),
        ("It's a tie!", "no-single-winner"),
        ("Amira: 82 Runden, Gewinner: Bella", "wrong-winner"),
        ("Amira loses after 82 rounds", "wrong-winner"),
        ("Amira hat nach 82 Runden nicht gewonnen", "wrong-winner"),
        ("Amira wins after 82 rounds\nFertig\nBella hat gewonnen!", "two-winners"),
        ("Bela: 82 Sprünge\nAmira: 80 Sprünge\nAmira gewinnt", "wrong-rounds"),
        ("Amira wins after -82 rounds", "wrong-rounds"),
        ("Amira wins after 41.82 rounds", "wrong-rounds"),
        ("Amira hat nach 1.082 Runden gewonnen", "wrong-rounds"),
        ("Amira hat nach 164 Runden gewonnen", "wrong-rounds"),
    ] {
        assert_eq!(slip(output), expected, "{output}");
    }
}

#[test]
fn one_output_can_show_another_rule_set_or_a_mistake() {
    let fault = |text: &str, output| {
        let fault =
            mark(&TextCase::new(text.into(), Rules::Latin).unwrap(), &Document::new("t", output), false)
                .unwrap_err();
        (fault.slip.id(), why(&fault))
    };
    let text = include_str!("../../../games/hop/data/text.txt");
    assert!(fault(text, "Bella 45").1.starts_with("This result is right by the rule set legacy."));
    assert!(fault(text, "Bela 39").1.starts_with("This result is right by the rule set bwinf."));
    assert_eq!(fault("zz", "Amira 1").0, "tie-to-amira");
    assert_eq!(fault("zz", "Amira").0, "wrong-winner");
}

/// A program that changes the text, races it, and says who wins by the hops of Bella and Amira.
fn tested(seed: u64, rules: [Rules; 2], change: fn(&str) -> String, say: fn([u64; 2]) -> String) -> Tested {
    let [wanted, followed] = rules;
    test_function(tester, seed, &[("rules", wanted.name())], |files, _| {
        Some(say(Race::over(&change(files[0]), followed).hops()))
    })
}

fn winner_only([bella, amira]: [u64; 2]) -> String {
    format!("Es gewinnt Spieler {}", if bella <= amira { 1 } else { 2 })
}

#[test]
fn a_right_program_passes_with_one_run_for_each_case() {
    for (seed, &rules) in (0..).zip(Rules::ALL) {
        let by_index = |[bella, amira]: [u64; 2]| format!("Winner: player {}", u8::from(bella > amira));
        for say in [winner_only, by_index] {
            let tested = tested(seed, [rules; 2], str::to_owned, say);
            assert_eq!(
                (tested.slip(), tested.runs),
                ("pass", Texts::built_in(rules).usual_count()),
                "{}",
                tested.why()
            );
        }
    }
}

#[test]
fn each_mistake_is_named_from_the_winner_alone_and_shrunk() {
    type Program = (&'static str, fn(&str) -> String, fn([u64; 2]) -> String);
    let programs: [Program; 9] = [
        ("drops-umlauts", |text| text.replace(['ä', 'ö', 'ü', 'Ä', 'Ö', 'Ü', 'ß'], ""), winner_only),
        ("drops-capitals", |text| text.replace(char::is_uppercase, ""), winner_only),
        ("drops-capital-umlauts", |text| text.replace(['Ä', 'Ö', 'Ü'], ""), winner_only),
        ("drops-sharp-s", |text| text.replace('ß', ""), winner_only),
        ("reads-first-line", |text| text.lines().take(1).collect(), winner_only),
        ("tie-to-amira", str::to_owned, |[bella, amira]| winner_only([bella + 1, amira])),
        ("names-loser", str::to_owned, |[bella, amira]| winner_only([amira + 1, bella])),
        ("tie-is-draw", str::to_owned, |hops| {
            if hops[0] == hops[1] { "Unentschieden".into() } else { winner_only(hops) }
        }),
        ("one-round-short", str::to_owned, |hops| {
            format!("{} nach {} Runden", winner_only(hops), hops[0].min(hops[1]) - 1)
        }),
    ];
    for (seed, (slip, change, say)) in (0..).zip(programs) {
        let rules = if seed % 2 == 0 { Rules::Latin } else { Rules::Bwinf };
        let tested = tested(seed, [rules; 2], change, say);
        let why = tested.why();
        assert_eq!(tested.slip(), slip, "{why}");
        assert_eq!(tested.lost_checks().len(), 1, "{slip}: {:?}", tested.lost_checks());
        assert!(tested.input()[0].chars().count() <= 30, "{slip}: {:?}", tested.input());
    }
}

fn right_answer(text: &str) -> String {
    winner_only(Race::over(text, Rules::Latin).hops())
}

#[test]
fn a_program_that_reads_only_the_start_of_a_long_text_is_wrong_with_every_seed() {
    for (seed, &rules) in (0..9).zip(Rules::ALL.iter().cycle()) {
        let (texts, mut random) = (Texts::built_in(rules), Random::new(seed, ""));
        let mut cases = (0..texts.usual_count()).map(|number| texts.case(number, &mut random).unwrap().case);
        let long = cases.find(|case| case.trap == Some(case::Trap::Long)).unwrap();
        let values = mistakes::values(&long.text, rules);
        // Python allows a function to call itself 1,000 times.
        assert!(
            long.text.len() < 13_800 && long.right.rounds < 950,
            "{seed}: {} {:?}",
            long.text.len(),
            long.right
        );
        for letters in [1000, 1024, 2048, 4000, 4096, 5000, 8192] {
            let winner = Race::over_values(&values[..letters]).finish().unwrap().winner;
            assert_ne!(winner, long.right.winner, "{seed}: {letters}");
        }
    }
}

#[test]
fn pushing_amira_off_bellas_letter_is_named_with_every_seed() {
    let program = |files: &[&str], _: &[&str]| {
        let (values, mut places) = (mistakes::values(files[0], Rules::Latin), [0, 1]);
        let winner = [0, 1].into_iter().cycle().find(|&player| {
            places[1] += usize::from(player == 0 && places[0] == places[1]);
            places[player] += values.get(places[player]).map_or(0, |&value| usize::from(value));
            places[player] >= values.len()
        });
        Some(format!("{} gewinnt", ["Bela", "Amira"][winner?]))
    };
    for seed in 0..4 {
        let tested = test_function(tester, seed, &[], program);
        assert_eq!(tested.slips(), ["pushes-amira"], "{seed}");
        assert_eq!(tested.lost_checks(), ["Lets both players stand on one letter"]);
    }
}

#[test]
fn two_mistakes_cost_two_checks_and_each_has_its_own_input() {
    let tested = tested(
        1,
        [Rules::Latin; 2],
        |text| text.replace(char::is_uppercase, ""),
        |hops| format!("{} nach {} Runden", winner_only(hops), hops[0].min(hops[1]) + 1),
    );
    assert_eq!((tested.slips(), tested.lost_checks().len()), (vec!["drops-capitals", "one-round-over"], 2));
    let faults = tested.findings.different_faults();
    assert!(faults[0].input != faults[1].input && faults.iter().all(|fault| fault.output.is_some()));
}

#[test]
fn a_program_that_always_names_one_player_gets_no_point_by_chance() {
    let tested = test_function(tester, 1, &[], |_, _| Some("Amira gewinnt".into()));
    assert_eq!((tested.slip(), tested.findings.score()), ("always-amira", Some(0)));
}

#[test]
fn the_test_goes_on_after_a_timeout_unless_the_program_never_ends() {
    let on_one_letter = test_function(tester, 1, &[], |files, _| {
        Some(if files[0].contains('Q') { HANG.into() } else { right_answer(files[0]) })
    });
    assert!(on_one_letter.slip() == "timeout" && on_one_letter.input()[0].contains('Q'));
    assert!(on_one_letter.lost_checks().len() <= 2, "{:?}", on_one_letter.lost_checks());
    let always = test_function(tester, 1, &[], |_, _| Some(HANG.into()));
    assert_eq!((always.runs, always.findings.score(), always.input().len()), (2, Some(0), 1));
}

#[test]
fn a_crash_after_the_right_result_costs_one_check() {
    let tested = test_function(tester, 1, &[], |files, _| Some(right_answer(files[0]) + CRASH));
    assert_eq!((tested.slip(), tested.lost_checks().len()), ("crash", 1));
}

#[test]
fn an_output_that_cannot_be_judged_gets_no_score_and_an_empty_one_gets_0() {
    let outcome = |say: fn([u64; 2]) -> String| {
        let tested = tested(1, [Rules::Latin; 2], str::to_owned, say);
        (tested.slip(), tested.findings.score())
    };
    assert_eq!(
        outcome(|hops| winner_only(hops)
            + "
Amira gewinnt nächstes Mal"),
        ("two-winners", None)
    );
    assert_eq!(outcome(|_| "La course est finie".into()), ("no-winner", None));
    assert_eq!(outcome(|_| String::new()), ("no-winner", Some(0)));
    let both_in_a_tie = |hops: [u64; 2]| {
        if hops[0] == hops[1] {
            "Bela gewinnt
Amira gewinnt"
                .into()
        } else {
            winner_only(hops)
        }
    };
    assert_eq!(outcome(both_in_a_tie), ("tie-is-draw", Some(92)));
}

#[test]
fn a_value_that_is_off_by_one_changes_a_winner() {
    let traps =
        [Player::Bella, Player::Amira].map(|winner| case::Trap::Letters(case::Letters::Small, winner));
    let cases = traps.map(|trap| trap.with_letters(&trap.letters(Rules::Bwinf), Rules::Bwinf).unwrap());
    let alphabet: Vec<char> = ('a'..='z').collect();
    let confusions = alphabet.windows(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]);
    for (letter, wrong) in confusions.filter(|&(letter, _)| letter != 'a') {
        let is_caught = |case: &TextCase| {
            let race = Race::over(&case.text.replace(letter, &wrong.to_string()), Rules::Bwinf);
            race.finish().unwrap().winner != case.right.winner
        };
        assert!(cases.iter().any(is_caught), "{letter} as {wrong}");
    }
}

#[test]
fn a_letter_with_a_wrong_value_is_named() {
    let tested = tested(1, [Rules::Bwinf; 2], |text| text.replace('q', "r"), winner_only);
    assert!(tested.slip() == "wrong-letter-value" && tested.why().contains("letter q"), "{}", tested.why());
}

#[test]
fn a_capital_whose_value_is_too_high_or_too_low_is_found() {
    let changes: [fn(&str) -> String; 2] = [|text| text.replace('Q', "R"), |text| text.replace('Q', "P")];
    for change in changes {
        let tested = tested(1, [Rules::Latin; 2], change, winner_only);
        assert!(
            tested.slip() == "wrong-letter-value" && tested.why().contains("letter Q"),
            "{}",
            tested.why()
        );
    }
}

#[test]
fn the_trace_of_a_short_race_is_not_taken_for_its_rounds() {
    let with_trace = |hops: [u64; 2]| {
        let trace = (0..hops[0].min(hops[1])).map(|round| format!("Weiter: {} Schritte\n", round + 20));
        trace.chain([winner_only(hops)]).collect()
    };
    for seed in 0..2 {
        assert_eq!(tested(seed, [Rules::Latin; 2], str::to_owned, with_trace).slip(), "pass");
    }
}

#[test]
fn a_tie_to_the_further_player_and_a_wrong_end_are_told_apart() {
    for (slip, end_shift, further_wins) in [("tie-to-further", 0, true), ("last-letter-is-out", 1, false)] {
        let program = |files: &[&str], _: &[&str]| {
            let values: Vec<usize> = Rules::Latin.values(files[0]).map(|(_, value)| value.into()).collect();
            let hop = |place: &usize| (place + end_shift < values.len()).then(|| place + values[*place]);
            let [bella, amira] =
                [0, 1].map(|start| std::iter::successors(Some(start), hop).collect::<Vec<_>>());
            let bella_loses_tie = further_wins && bella.last() <= amira.last();
            Some(winner_only([bella.len() as u64 + u64::from(bella_loses_tie), amira.len() as u64]))
        };
        for seed in 0..2 {
            assert_eq!(test_function(tester, seed, &[], program).slip(), slip, "{seed}");
        }
    }
}

#[test]
fn another_rule_set_is_named_first() {
    for followed in [Rules::Bwinf, Rules::Legacy] {
        let right = tested(1, [Rules::Latin, followed], str::to_owned, winner_only);
        assert_eq!(right.slip(), "other-rules");
        assert!(
            right.why().starts_with(&format!("The program is right by the rule set {followed}")),
            "{}",
            right.why()
        );
    }
    let wrong = tested(1, [Rules::Latin, Rules::Bwinf], str::to_owned, |[bella, amira]| {
        winner_only([bella + 1, amira])
    });
    assert!(wrong.slip() == "tie-to-amira" && wrong.why().contains("wrong by bwinf too"), "{}", wrong.why());
}

#[test]
fn a_crash_is_shrunk_only_if_it_depends_on_the_text() {
    let on_digits =
        test_function(tester, 1, &[], |files, _| (!files[0].contains('4')).then(|| right_answer(files[0])));
    assert!(on_digits.slip() == "crash" && on_digits.input()[0].len() <= 8, "{:?}", on_digits.input());
    assert!(test_function(tester, 1, &[], |_, _| None).input().is_empty());
}

#[test]
fn every_mistake_has_advice() {
    for &mistake in Mistake::VARIANTS {
        assert!(
            Locale::default().find(&Slip::from(mistake).title().attribute("advice")).is_some(),
            "{mistake:?}"
        );
    }
}

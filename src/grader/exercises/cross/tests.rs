//! Right grids in many layouts, and programs with one mistake each.

use super::*;
use crate::games::random::Random;
use crate::grader::engine::batch::simulated::{test_function, why};
use crate::input::Document;

/// The slip of an output, with its line and its explanation.
fn marked(text: &str) -> (&'static str, Option<usize>, String) {
    let output = Document::new("t", text);
    match grid_faults(FoundGrid::find(&output, None).as_ref(), &output, None).first() {
        None => ("pass", None, String::new()),
        Some(fault) => (fault.slip.id(), fault.line, why(fault)),
    }
}

#[test]
fn labels_headings_and_clues_around_the_grid_are_free() {
    for text in [
        "SOLUCION\n        1     2\n\n        O\nH   M A R I P O S A\n        O     S\nGracias por jugar\n",
        "H. Una pista\n1. Otra\n\n..o.....\nmariposa\n..o..s..\n\nFin del programa\n",
        "H . . . . . . . .\n\n      1     2\nH M A R I P O S A\n      O     S\n",
        "1.   O\n2. MARIPOSA\n3.   O  S\n\nPalabras\nMARIPOSA\nORO\n",
        "SOLUCIONES\nMARIPOSA\n@@O@@S@@\nFIN\n\nG R A C I A S\n",
        "SOLUCION:\n \t  1  2\n \t  O\nH\tMARIPOSA\n \t  O  S\nH.Insecto\n1.Metal\n",
        "  A B C D E F G H\nA     O\nB M A R I P O S A\nC     O     S\n",
        "1      O\n2  H O R M I G A S\n3      O     A\n",
    ] {
        assert_eq!(marked(text).0, "pass", "{text}{:?}", marked(text));
    }
    let unsolved = "CRUCIGRAMA\n    1\nH   . . . .\n    .\nDEFINICIONES\nH. Gato\n1. Perro\n";
    assert_eq!(marked(unsolved).0, "no-grid");
}

#[test]
fn the_rule_and_the_letters_at_fault_are_named() {
    for (text, slip, line, words) in [
        ("H E R R A M I E N T A\n      A     E     E\n", "three-uncrossed", 1, "H, E and R of HERRAMIENTA"),
        ("CAMINOS\n  I  S\n", "short-across", 1, "Its length is 7"),
        ("MARIPOSA\n  I  S\n  OLLA\n", "stray-letter", 3, "The letter L"),
        ("MARIPOSA\n  OR S\n", "crosses-neighbours", 1, "R and I of MARIPOSA"),
        ("M A R I P O S A\n    O\n", "three-uncrossed", 1, "I, P and O of MARIPOSA"),
        ("ABANICAR\nS S R L\n", "repeats-word", 1, "AS is in the puzzle twice"),
    ] {
        let (found_slip, found_line, why) = marked(text);
        assert!((found_slip, found_line) == (slip, Some(line)) && why.contains(words), "{text}{why}");
    }
}

type DrawRow = fn(&[char]) -> String;

/// A student's program that chooses every word at random and never goes back.
fn greedy(
    list: &str,
    options: &[&str],
    draw_row: DrawRow,
    mistake: &str,
    random: &mut Random,
) -> Option<String> {
    let list = if mistake == "ignores-accents" {
        list.replace('Á', "A").replace('Ó', "O").replace('É', "E")
    } else {
        list.to_owned()
    };
    let lines = list.lines().filter_map(|line| line.split_once('|'));
    type Entry<'a> = (Vec<char>, &'a str);
    let lines: Vec<Entry> = lines.map(|(word, clue)| (word.chars().collect(), clue)).collect();
    let mut pick = |fits: &dyn Fn(&Entry) -> bool| {
        random.pick(&lines.iter().filter(|line| fits(line)).collect::<Vec<_>>()).copied()
    };
    let across = pick(&|(word, _)| word.len() >= if mistake == "short-across" { 7 } else { 8 })?;
    let mut used = vec![across];
    let mut cells = vec![vec![' '; across.0.len()]; 40];
    let (first, step) = match mistake {
        "crosses-neighbours" => (0, 1),
        "three-uncrossed" => (3, 2),
        _ => (0, 2),
    };
    for (column, letter) in across.0.iter().enumerate().skip(first).step_by(step) {
        let is_used = |line: &(Vec<char>, &str)| match mistake {
            "repeats-word" => false,
            "repeats-listed-word" => {
                line.0 == across.0 || used.iter().any(|other| std::ptr::eq(*other, line))
            }
            _ => used.iter().any(|other| other.0 == line.0),
        };
        let down = pick(&|line| line.0.contains(letter) && !is_used(line))?;
        let top = 20 - down.0.iter().position(|other| other == letter)?;
        down.0.iter().enumerate().for_each(|(row, &letter)| cells[top + row][column] = letter);
        used.push(down);
    }
    cells[20].clone_from(&across.0);
    cells.retain(|row| row.iter().any(|&cell| cell != ' '));
    let draw = |hide: fn(char) -> char| {
        let rows = cells.iter().map(|row| row.iter().copied().map(hide).collect::<Vec<_>>());
        rows.map(|row| draw_row(&row) + "\n").collect::<String>()
    };
    let with_clues = &used[usize::from(mistake == "missing-clue")..];
    let clues: String = with_clues.iter().map(|(_, clue)| format!("- {clue}\n")).collect();
    let solution =
        if options == ["-s"] || mistake == "shows-solution" { draw(|cell| cell) } else { String::new() };
    Some(format!("{}{clues}Solución\n{solution}", draw(|cell| if cell == ' ' { ' ' } else { 'X' })))
}

const ROW_STYLES: [DrawRow; 6] = [
    |row| row.iter().collect(),
    |row| row.iter().flat_map(|&cell| [cell, ' ']).collect(),
    |row| row.iter().flat_map(|&cell| [cell, '\t']).collect::<String>().to_lowercase(),
    |row| format!("{row:?}"),
    |row| row.iter().map(|cell| format!("│ {cell} ")).collect::<String>() + "│\n" + &"┼───".repeat(row.len()),
    |row| row.iter().map(|cell| format!("{cell}  ")).collect::<String>() + "\n",
];

#[test]
fn a_right_program_passes_in_any_layout() {
    for (seed, draw_row) in (0..).zip(ROW_STYLES) {
        let mut random = Random::new(seed, "program");
        let tested = test_function(tester, seed, &[], |files, options| {
            greedy(files[0], options, draw_row, "", &mut random)
        });
        assert_eq!(tested.slip(), "pass", "{seed}: {:?}", tested.findings.fault());
    }
}

#[test]
fn each_mistake_is_named() {
    for (seed, draw_row) in (0..).zip(ROW_STYLES).step_by(2) {
        for mistake in [
            "short-across",
            "crosses-neighbours",
            "three-uncrossed",
            "repeats-word",
            "ignores-accents",
            "missing-clue",
            "shows-solution",
            "same-puzzle",
        ] {
            let mut random = Random::new(seed, "program");
            let tested = test_function(tester, seed, &[], |files, options| {
                if mistake == "same-puzzle" {
                    random = Random::new(seed, "program");
                }
                greedy(files[0], options, draw_row, mistake, &mut random)
            });
            assert!(tested.slips().contains(&mistake), "{seed}, {mistake}: {}", tested.why());
            // This program can get stuck on a word that is too short or that has too many down words.
            if tested.slips().contains(&"crash") {
                continue;
            }
            // A word that is used twice fails both checks about repeats.
            assert_eq!(tested.lost_checks().len(), 1 + usize::from(mistake == "repeats-word"), "{mistake}");
        }
    }
}

#[test]
fn using_a_word_twice_because_the_list_has_it_twice_fails_with_every_seed() {
    for seed in 0..8 {
        let mut random = Random::new(seed, "program");
        let tested = test_function(tester, seed, &[], |files, options| {
            greedy(files[0], options, ROW_STYLES[1], "repeats-listed-word", &mut random)
        });
        assert_eq!(tested.lost_checks(), ["Uses no word twice when the list repeats it"], "{seed}");
    }
}

//! Judging the last grid of letters in a student's output by the four rules.

mod grid;

use super::clues::ClueList;
use super::reader;
use super::rules::{self, Breach, SHORTEST_ACROSS};
use crate::games::classroom::{Case, Judge, LegacyFault};
use crate::input::Document;
use crate::output::{Failure, Notes};
use grid::PrintedGrid;

pub const LIST: &str = "palabras.csv";

pub fn judge(case: &Case) -> Result<Judge, Failure> {
    let read = |_| reader::read_clues(&case.required(LIST)?, &mut Notes::default());
    let list = case.folder.as_ref().map(read).transpose()?;
    Ok(Box::new(move |output| mark(output, list.as_ref())))
}

fn mark(output: &Document, list: Option<&ClueList>) -> Result<(), LegacyFault> {
    let no_grid = || {
        LegacyFault::Unreadable(
            "no grid of letters was found: it needs -s, and cells that touch or are one space apart".into(),
        )
    };
    let grid = PrintedGrid::last_in(output).ok_or_else(no_grid)?;
    let is_label = |unlabelled: &PrintedGrid| match list
        .map(|list| [&grid, unlabelled].map(|reading| list.contains(&reading.across().word)))
    {
        Some([with_h, without_h]) if with_h != without_h => without_h,
        _ => grid::labels_with_h(output),
    };
    check(grid.without_close_label().filter(is_label).as_ref().unwrap_or(&grid), list)
}

fn check(grid: &PrintedGrid, list: Option<&ClueList>) -> Result<(), LegacyFault> {
    let (across, downs) = (grid.across(), grid.downs());
    let letters = |from: usize, count: usize| {
        across.word.chars().skip(from).take(count).map(String::from).collect::<Vec<_>>().join(", ")
    };
    let teeth: Vec<(usize, &str)> = downs.iter().map(|down| (down.column, down.word.as_str())).collect();
    let (word, breach) = (&across.word, rules::breach(&across.word, &teeth));
    if let Some((line, stray)) = grid.stray().filter(|_| !matches!(breach, Some(Breach::Neighbours(_)))) {
        let why = format!(
            "rule 1, one across word with down words through it: {stray} is part of neither {word} nor a word that crosses it"
        );
        return Err(LegacyFault::wrong(line, why));
    }
    if let Some(breach) = breach {
        return Err(LegacyFault::wrong(
            across.line,
            match breach {
                Breach::TooShort => format!(
                    "rule 1, the across word has {SHORTEST_ACROSS} letters or more: {word} has {}",
                    word.chars().count()
                ),
                Breach::Neighbours(column) => format!(
                    "rule 2, no two neighbouring letters are both crossed: {} of {word} are",
                    letters(column, 2)
                ),
                Breach::Uncrossed(column) => format!(
                    "rule 3, no three neighbouring letters are all uncrossed: {} of {word} are",
                    letters(column, 3)
                ),
                Breach::Repeated(twice) => format!("rule 4, all words differ: {twice} is there twice"),
            },
        ));
    }
    match std::iter::once(&across)
        .chain(&downs)
        .find(|found| list.is_some_and(|list| !list.contains(&found.word)))
    {
        Some(found) => Err(LegacyFault::wrong(
            found.line,
            format!("every word comes from {LIST}, accents included: {} is not in it", found.word),
        )),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn why(text: &str) -> String {
        match mark(&Document::new("t", text), None) {
            Ok(()) => "pass".into(),
            Err(LegacyFault::Wrong { line, why }) => format!("{line}: {why}"),
            Err(LegacyFault::Unreadable(_)) => "unreadable".into(),
        }
    }

    #[test]
    fn the_layout_is_free() {
        for text in [
            "SOLUCION\n        1     2\n\n        O\nH   A B C D E F G H\n        A     E\nGracias\n",
            "H. Una pista\n1. Otra\n\n..o.....\nabcdefgh\n..a..e..\n\nFin del programa\n",
            "H . . . . . . . .\n\n      1     2\nH A B C D E F G H\n      A     E\n",
            "1.   O\n2. ZBCDEFGH\n3.   A  E\n\nPalabras\nZBCDEFGH\nOCA\n",
            "SOLUCIONES\nZBCDEFGH\n@@A@@E@@\nFIN\n\nG R A C I A S\n",
            "  A B C D E F G H\nA     O\nB Z B C D E F G H\nC     A     E\n",
            "1      O\n2  H B C D E F G H\n3      A     E\n",
        ] {
            assert_eq!(why(text), "pass", "{text}");
        }
        assert_eq!(
            why("CRUCIGRAMA\n    1\nH   . . . .\n    .\nDEFINICIONES\nH. Gato\n1. Perro\n"),
            "unreadable"
        );
    }

    #[test]
    fn the_rule_and_the_letters_at_fault_are_named() {
        for (text, start, end) in [
            ("H E R R A M I E N T A\n      A     E     E\n", "1: rule 3", "H, E, R of HERRAMIENTA are"),
            ("ABCDEFG\n  A  E\n", "1: rule 1", "ABCDEFG has 7"),
            ("ABCDEFGH\n  A  E\n  BIGE\n", "3: rule 1", "crosses it"),
            ("ABCDEFGH\n  AE E\n", "1: rule 2", "C, D of ABCDEFGH are"),
            ("A B C D E F G H\n    A\n", "1: rule 3", "D, E, F of ABCDEFGH are"),
            ("ABACADEF\nS S R L\n", "1: rule 4", "AS is there twice"),
        ] {
            assert!(why(text).starts_with(start) && why(text).ends_with(end), "{}", why(text));
        }
    }
}

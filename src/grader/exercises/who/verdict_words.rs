//! The words with which a program says that the player has won or lost, or that a character is out.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::input::text::{folded, words};

/// What a line says about the end of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statement {
    pub is_won: bool,
    /// "You win" is certain. "Congratulations" is not.
    pub is_certain: bool,
}

const STATEMENTS: [(Statement, &str); 4] = [
    (
        Statement { is_won: true, is_certain: true },
        "vinto vinta vittoria vincita vincitore indovinato win wins won winner victory gewonnen ganaste ganado \
         victoria победа выиграл выиграли",
    ),
    (
        Statement { is_won: false, is_certain: true },
        "perso persa perduto perdita perdente sconfitta sconfitto lose loses lost loser loss defeat verloren \
         perdiste perdido derrota поражение проиграл проиграли",
    ),
    (
        Statement { is_won: true, is_certain: false },
        "complimenti congratulazioni congratulations congrats bravo brava",
    ),
    (Statement { is_won: false, is_certain: false }, "peccato spiace dispiace purtroppo ritenta sorry"),
];

const NOT: [&str; 8] = ["non", "not", "didn", "don", "haven", "nicht", "не", "never"];
/// These deny a win. Before a word for losing they are an exclamation, as in "oh no you lose".
const NO: [&str; 6] = ["no", "nessun", "nessuna", "nessuno", "niente", "nobody"];
const IF: [&str; 4] = ["se", "if", "quando", "when"];
const OPPONENT: [&str; 5] = ["avversario", "computer", "pc", "cpu", "opponent"];
const PLAYER: [&str; 6] = ["hai", "sei", "you", "giocatore", "contro", "against"];
const PROMPT: [&str; 7] = ["premi", "premere", "invio", "inserisci", "inserire", "press", "enter"];
const GOODBYE: [&str; 7] = ["fine", "terminato", "terminata", "grazie", "arrivederci", "ciao", "bye"];

static MEANINGS: LazyLock<FxHashMap<String, Statement>> = LazyLock::new(|| {
    let meanings = STATEMENTS.iter().flat_map(|(statement, words)| {
        words.split_whitespace().map(|word| (without_repeated_letters(word), *statement))
    });
    meanings.collect()
});

/// Questions, conditions and words of the table do not count. A certain statement is preferred.
pub fn statement(line: &str, table_words: &FxHashSet<String>) -> Option<Statement> {
    let line = folded(line, |_| true);
    let (mut statements, mut is_conditional) = (Vec::new(), false);
    for clause in line.split_inclusive([',', ';', '.', '!', '?']).filter(|clause| !clause.ends_with('?')) {
        let words: Vec<&str> = words(clause).collect();
        for (place, word) in words.iter().enumerate() {
            is_conditional |= IF.contains(word);
            let meaning = MEANINGS.get(&without_repeated_letters(word));
            if let Some(&meaning) = meaning.filter(|_| !is_conditional && !table_words.contains(*word)) {
                statements.push(in_context(meaning, &words, place));
            }
        }
    }
    statements.into_iter().min_by_key(|statement| !statement.is_certain)
}

/// Reverses a statement if it is denied, or if it is about the opponent.
fn in_context(statement: Statement, clause: &[&str], place: usize) -> Statement {
    const MAX_WORDS_AFTER_NOT: usize = 3;
    let has_any = |words: &[&str], wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
    let before = &clause[place.saturating_sub(MAX_WORDS_AFTER_NOT)..place];
    let is_denied = has_any(before, &NOT)
        || (statement.is_won && has_any(before, &NO))
        || matches!(clause[place + 1..], ["no" | "false"]);
    let is_about_opponent = has_any(clause, &OPPONENT) && !has_any(clause, &PLAYER);
    let is_reversed = statement.is_certain && is_denied != is_about_opponent;
    Statement { is_won: statement.is_won != is_reversed, ..statement }
}

/// Whether these words introduce characters who are ruled out, and not those who are left.
pub fn rules_out(own_words: &str) -> bool {
    const OUT: [&str; 8] =
        ["elimin", "scartat", "esclus", "rimoss", "rimuov", "removed", "discard", "excluded"];
    has_word_starting_with(own_words, &OUT) && !says_left(own_words)
}

/// Whether these words introduce the characters who are left.
pub fn says_left(own_words: &str) -> bool {
    has_word_starting_with(own_words, &["rimast", "riman", "resta", "selezionat", "dopo", "left", "remain"])
}

fn has_word_starting_with(text: &str, starts: &[&str]) -> bool {
    words(text).any(|word| starts.iter().any(|start| word.starts_with(start)))
}

/// Whether the line asks for input or says goodbye.
pub fn is_prompt(line: &str) -> bool {
    line.contains('?')
        || words(&line.to_lowercase()).any(|word| PROMPT.contains(&word) || GOODBYE.contains(&word))
}

/// `vintooooo` is `vinto`.
fn without_repeated_letters(word: &str) -> String {
    let mut letters: Vec<char> = word.chars().collect();
    letters.dedup();
    letters.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_won(line: &str) -> Option<bool> {
        statement(line, &FxHashSet::default()).map(|statement| statement.is_won)
    }

    #[test]
    fn wins_and_losses_are_told_apart() {
        for line in [
            "HAI VINTOOOO",
            "Non hai perso!",
            "Peccato per me, hai vinto",
            "You won against the computer",
            "Bravo",
        ] {
            assert_eq!(is_won(line), Some(true), "{line}");
        }
        for line in [
            "Non hai vinto.",
            "Complimenti, hai perso",
            "oh no you loose",
            "Ha vinto l'avversario",
            "Nessun vincitore",
            "Vittoria: False",
            "Hai perso, un vincitore deve restare da solo",
            "You didn't win",
        ] {
            assert_eq!(is_won(line), Some(false), "{line}");
        }
    }

    #[test]
    fn rules_and_questions_say_nothing() {
        for line in ["Se resta un solo personaggio, hai vinto", "Hai vinto?", "Personaggi selezionati:"] {
            assert_eq!(is_won(line), None, "{line}");
        }
    }
}

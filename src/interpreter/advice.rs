//! Advice for a line that starts with no known command.

use super::table::{BARE_VERBS, CommandTable};
use crate::command::Word;
use crate::input::text::nearest;
use crate::output::{Failure, Message, code, msg, one_of, quoted};
use crate::session::GameId;

/// Words that people try, and the command that they want.
const GUESSES: &[(&str, &str)] = &[
    ("crossword crosswords crucigrama puzzle", "cross new"),
    ("restart reset start again begin", "new"),
    ("list ls look board roster status", "show"),
    ("commands man rules games hilfe aiuto ayuda помощь справка", "help"),
    ("open read import", "load FILE"),
    ("source exec", "run FILE"),
    ("go walk n s e o w north south east west", "move n"),
    ("maze escape", "room new"),
    ("word themes theme", "chain new"),
    ("race texthopsen", "hop"),
    ("back", "undo"),
    ("q bye stop ende beenden esci salir выход", "quit"),
    ("cls", "clear"),
    ("tip tipp pista suggerimento подсказка", "hint"),
    ("y", "yes"),
    ("language sprache lingua idioma язык", "lang"),
    ("lesson lessons tutorial", "demo"),
    ("grade", "test"),
    ("var", "let"),
    ("function fn", "def"),
    ("echo", "print"),
];

pub fn unknown(commands: &CommandTable, words: &[Word]) -> Failure {
    let empty = Word::default();
    let first = words.first().unwrap_or(&empty);
    if let Some(game) = GameId::named(&first.text) {
        return unknown_second_word(commands, game, first, words.get(1));
    }
    if let Some(verb) = BARE_VERBS.iter().find(|verb| first.is(verb)) {
        let choices = one_of(GameId::all().map(|game| code(format_args!("{} {verb}", game.profile().name))));
        let fix = msg!("session-error-write-one-of", choices = choices);
        return Failure::new(msg!("session-error-no-current-game")).at(first.span.clone()).fix(fix);
    }
    let did_you_mean = |meant: Message| msg!("common-did-you-mean", meant = meant);
    let fix = match suggestion(commands, &first.text) {
        _ if first.text.contains(' ') => msg!("session-error-without-quotes-fix", command = first.text),
        Some(meant) => did_you_mean(meant),
        None if words.iter().take(3).any(|word| word.text.contains('=')) => {
            msg!("session-error-ask-or-let-fix")
        }
        None if first.text.contains('.') => did_you_mean(code(format_args!("load {}", first.text))),
        None => msg!("session-error-see-help-fix"),
    };
    Failure::new(msg!("session-error-unknown-command", word = quoted(&first.text)))
        .at(first.span.clone())
        .fix(fix)
}

fn unknown_second_word(
    commands: &CommandTable,
    game: GameId,
    first: &Word,
    second: Option<&Word>,
) -> Failure {
    let name = game.profile().name;
    let known = commands.second_words(name);
    let choices = || msg!("session-error-second-word-fix", game = name, choices = one_of(&known));
    let Some(second) = second else {
        return Failure::new(msg!("session-error-second-word-missing", game = name))
            .at(first.span.clone())
            .fix(choices());
    };
    let own_verb = commands.named(&second.text).filter(|command| command.game() == Some(game));
    let likely = known.iter().copied().filter(|name| is_likely(&second.text.to_lowercase(), name));
    let meant = own_verb
        .map(|command| command.spec.name.to_owned())
        .or_else(|| Some(format!("{name} {}", nearest(&second.text, likely)?)));
    Failure::new(msg!("session-error-second-word-unknown", game = name, word = quoted(&second.text)))
        .at(second.span.clone())
        .fix(meant.map_or_else(choices, |meant| msg!("common-did-you-mean", meant = code(meant))))
}

/// For `"print" 1`, which the grammar does not read as a statement.
pub fn quoted_keyword(keyword: &Word) -> Failure {
    Failure::new(msg!("session-error-unknown-command", word = quoted(&keyword.text)))
        .at(keyword.span.clone())
        .fix(msg!("session-error-without-quotes-fix", command = keyword.text))
}

/// The commands that the user may have meant by `word`.
pub fn suggestion(commands: &CommandTable, word: &str) -> Option<Message> {
    let word = word.to_lowercase();
    let is_word = |other: &str| other == word;
    if let Some((_, meant)) = GUESSES.iter().find(|(tries, _)| tries.split(' ').any(is_word)) {
        return Some(code(meant));
    }
    let with_this_verb = commands.specs().filter(|spec| spec.name.split(' ').nth(1).is_some_and(is_word));
    let with_this_verb: Vec<Message> = with_this_verb.map(|spec| code(spec.name)).collect();
    if with_this_verb.is_empty() {
        nearest(&word, commands.first_words().into_iter().filter(|name| is_likely(&word, name))).map(code)
    } else {
        Some(one_of(with_this_verb))
    }
}

/// Whether `typed` is the start of a command's name, or that name with a typing mistake. The names are
/// short, so with more mistakes most words would be near one of them.
fn is_likely(typed: &str, name: &str) -> bool {
    const LETTERS_FOR_TWO_MISTAKES: usize = 6;
    let mistakes = if name.len() >= LETTERS_FOR_TWO_MISTAKES { 2 } else { 1 };
    typed.len() <= 2 * name.len()
        && (name.starts_with(typed) || strsim::osa_distance(typed, name) <= mistakes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::commands::COMMANDS;
    use crate::output::Locale;

    #[test]
    fn only_a_likely_command_is_suggested() {
        let suggested = |word| suggestion(&COMMANDS, word).map(|meant| Locale::default().plain(&meant));
        for (typed, meant) in [("hilfe", "help"), ("Помощь", "help"), ("hlep", "help"), ("anser", "answer")]
        {
            assert_eq!(suggested(typed), Some(format!("`{meant}`")), "{typed}");
        }
        assert_eq!(["hallo", "house", "ear", "smile"].map(suggested), [None, None, None, None]);
    }
}

//! Finding the themes that a program's menu offers.

use super::program_words::ProgramWords;
use crate::grader::engine::dialogue::Line;
use crate::grader::engine::phrases::Topic;
use crate::input::text::words;

/// The original exercise has three themes. A later choice is often a mixture of them.
const MAX_THEMES: usize = 3;
const MIN_THEMES: usize = 2;
const MIN_NAME_LETTERS: usize = 4;

/// What to type for each theme. It is empty if these lines are not a menu of themes.
pub fn choices(program_words: &ProgramWords, lines: &[Line]) -> Vec<String> {
    if !lines.iter().any(|line| Topic::Theme.occurs_in(&line.text)) {
        return Vec::new();
    }
    let mut choices: Vec<&str> = lines.iter().flat_map(|line| numbers(&line.text)).collect();
    if choices.len() < MIN_THEMES {
        let all_words = lines.iter().flat_map(|line| words(&line.text));
        choices = all_words.filter(|word| is_theme_name(program_words, word)).collect();
    }
    let mut distinct: Vec<String> = Vec::new();
    for choice in choices {
        let typed = if program_words.has_literal(choice) { choice.to_owned() } else { choice.to_lowercase() };
        if !distinct.contains(&typed) && distinct.len() < MAX_THEMES {
            distinct.push(typed);
        }
    }
    if distinct.len() < MIN_THEMES { Vec::new() } else { distinct }
}

/// Whether the line of a menu offers a theme by its number.
pub fn is_choice(line: &Line) -> bool {
    line.text.starts_with(|character: char| !character.is_alphabetic())
        && numbers(&line.text).next().is_some()
}

/// The digits that are followed by the name of a theme, as in `1. Animals` or `1 - города, 2 - реки`.
fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices(|character: char| character.is_ascii_digit()).filter_map(|(start, digit)| {
        let label = text[start + 1..].split(|character: char| character.is_ascii_digit()).next()?;
        let is_alone = !text[..start].ends_with(|character: char| character.is_ascii_digit());
        (is_alone && words(label).next().is_some() && !Topic::MenuAction.occurs_in(label)).then_some(digit)
    })
}

/// A program that is told the theme by name compares the answer with a literal.
fn is_theme_name(program_words: &ProgramWords, word: &str) -> bool {
    let is_literal = program_words.has_literal(word) || program_words.has_literal(&word.to_lowercase());
    is_literal && word.chars().count() >= MIN_NAME_LETTERS && !Topic::MenuAction.occurs_in(word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Document;

    #[test]
    fn themes_are_chosen_by_number_or_by_name() {
        let program_words = ProgramWords::of(&["themes = {'реки': rivers, 'горы': mountains}"]);
        for (menu, expected) in [
            ("Choose theme:\n1. Animal.\n2. Country.\n3. Plant.\n4. Fish.", &["1", "2", "3"][..]),
            ("Тема (0 - реки, 1 - горы, 2 - выход):", &["0", "1"]),
            ("Выберите тему: Реки или Горы?", &["реки", "горы"]),
            ("Слова на любую тему\n1. Играть\n2. Правила\n3. Выход", &[]),
            ("What is your name?", &[]),
        ] {
            assert_eq!(choices(&program_words, &Line::all_in(&Document::new("t", menu))), expected, "{menu}");
        }
    }
}

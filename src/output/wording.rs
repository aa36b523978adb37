//! Small pieces of English that every view needs.

use std::fmt::Display;

/// `12,345`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// `1 word`, `2 words`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// `a, b and c`, or `a, b and 5 more` past `most` items.
pub fn all_of(items: impl IntoIterator<Item: Display>, most: usize) -> String {
    listed(items, most, "and")
}

/// `a, b or c`.
pub fn one_of(items: impl IntoIterator<Item: Display>) -> String {
    listed(items, usize::MAX, "or")
}

fn listed(items: impl IntoIterator<Item: Display>, most: usize, conjunction: &str) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    match items.count() {
        0 => {}
        more => shown.push(format!("{} more", grouped(more))),
    }
    match shown.split_last() {
        Some((last, before)) if !before.is_empty() => format!("{} {conjunction} {last}", before.join(", ")),
        _ => shown.concat(),
    }
}

/// Somebody's text inside a message: quoted, and cut if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("\"{}…\"", &text[..cut]),
        None => format!("\"{text}\""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_read_as_english() {
        assert_eq!([count(1, "word"), count(1_234_567, "word")], ["1 word", "1,234,567 words"]);
        assert_eq!(
            [all_of(["a"], 2), all_of(["a", "b"], 2), all_of(1..=9, 2)],
            ["a", "a and b", "1, 2 and 7 more"]
        );
    }
}

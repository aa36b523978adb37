//! Values that are numbers.

use crate::input::text::{is_digits, name_key};

/// What tables write for a number that is not known.
const MISSING: [&str; 8] = ["", "-", "?", "na", "n/a", "nan", "null", "unknown"];

/// `30.0` and `30,00` become `30`, because programs often export whole numbers in that form. Nothing else
/// changes: `007` may be a code, `1.10` a version, and `1.000` a thousand.
pub fn without_zero_fraction(text: &str) -> &str {
    let whole = [".0", ",0", ".00", ",00"].into_iter().find_map(|fraction| text.strip_suffix(fraction));
    whole.filter(|whole| is_digits(whole.strip_prefix('-').unwrap_or(whole))).unwrap_or(text)
}

/// Reads a number with a decimal point or a decimal comma, and perhaps a `%` after it. `1,250` is refused,
/// because it means 1250 in some countries and 1.25 in others.
pub fn read_number(text: &str) -> Option<f64> {
    let text = name_key(text).replace('−', "-");
    let text = text.strip_suffix('%').unwrap_or(&text);
    let is_ambiguous = text
        .trim_start_matches(['-', '+'])
        .split_once(',')
        .is_some_and(|(whole, fraction)| fraction.len() == 3 && whole.len() <= 3 && !whole.starts_with('0'));
    text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite() && !is_ambiguous)
}

/// The number of each value. The error is the place of the first value that is neither a number nor missing.
pub fn read_column(values: &[String]) -> Result<Vec<Option<f64>>, usize> {
    let read = |(place, value): (usize, &String)| match read_number(value) {
        None if !MISSING.contains(&name_key(value).as_str()) => Err(place),
        number => Ok(number),
    };
    values.iter().enumerate().map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_fraction_of_zeros_is_removed() {
        let texts = ["30.0", "-4,00", "007", "1.10", "1.000", "v1.0", "1.2.0", ".0"];
        let expected = ["30", "-4", "007", "1.10", "1.000", "v1.0", "1.2.0", ".0"];
        assert_eq!(texts.map(without_zero_fraction), expected);
    }

    #[test]
    fn numbers_are_read_unless_they_are_ambiguous() {
        let numbers = ["1,5", "-2.25", "50 %", "0,125", "1 200"].map(read_number);
        assert_eq!(numbers, [1.5, -2.25, 50.0, 0.125, 1200.0].map(Some));
        assert_eq!(["1,250", "1,234,567", "inf", "NaN", "", "<18"].map(read_number), [None; 6]);
    }
}

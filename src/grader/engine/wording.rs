//! Comparing a line with the wording of the original exercise, and showing where they differ.

use super::{CommonSlip, Fault};
use crate::input::text::tidy;
use crate::output::{Message, msg, quoted};

/// How many characters are quoted before the first difference.
const CONTEXT_CHARACTERS: usize = 20;

/// Two texts have the same wording if their keys are equal. The key ignores case, spacing, and the
/// shape of an apostrophe or an ellipsis.
pub fn wording_key(text: &str) -> String {
    tidy(text).to_lowercase().replace(' ', "").replace('’', "'").replace('…', "...")
}

pub fn has_wording(text: &str, wording: &str) -> bool {
    wording_key(text) == wording_key(wording)
}

/// The title of the check that `strict` adds.
pub fn wording_check() -> Message {
    msg!("grader-check-wording")
}

/// The fault of printing the line `found` where the original exercise prints `expected`.
pub fn wording_fault(expected: &str, found: &str) -> Fault {
    let [expected, found] = from_difference(expected.trim(), found.trim());
    let why = msg!("grader-wording-differs", expected = quoted(&expected), found = quoted(&found));
    Fault::fail(CommonSlip::Wording, why)
}

/// Both lines, from a little before their first difference. Case and spacing are no difference.
fn from_difference(one: &str, other: &str) -> [String; 2] {
    let visible = |line: &str| -> Vec<(usize, char)> {
        line.chars().enumerate().filter(|(_, character)| !character.is_whitespace()).collect()
    };
    let is_same = |((_, left), (_, right)): &((usize, char), (usize, char))| {
        left.to_lowercase().eq(right.to_lowercase())
    };
    let same = visible(one).into_iter().zip(visible(other)).take_while(is_same).count();
    [one, other].map(|line| match same.checked_sub(CONTEXT_CHARACTERS).filter(|&hidden| hidden > 0) {
        Some(hidden) => std::iter::once('…').chain(line.chars().skip(visible(line)[hidden].0)).collect(),
        None => line.to_owned(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_late_in_a_line_is_shown() {
        let start = "Ada - Sesso: Donna, Colore capelli: Nero, Lunghezza capelli: Corti";
        let shown = from_difference(&format!("{start}, Baffi"), &format!("{}, Barba", start.to_uppercase()));
        assert_eq!(shown, ["…ezza capelli: Corti, Baffi", "…EZZA CAPELLI: CORTI, Barba"]);
        assert_eq!(from_difference("Mossa 1", "Mossa 0"), ["Mossa 1", "Mossa 0"]);
    }
}

//! The four rules of a comb, the layout of the original exercise.

use std::collections::BTreeSet;

use super::answer::letter_count;

/// Rule 1: the fewest letters in the across word.
pub const MIN_ACROSS_LETTERS: usize = 8;
/// Rule 2: the fewest uncrossed letters between two crossed ones.
pub const MIN_GAP_LETTERS: usize = 1;
/// Rule 3: the most uncrossed letters in a row.
pub const MAX_GAP_LETTERS: usize = 2;

/// A way in which an across word and its down words fail to be a comb.
#[derive(Debug, PartialEq, Eq)]
pub enum BrokenRule<'a> {
    TooShort,
    /// This column and the next are both crossed.
    Neighbours(usize),
    /// This column and the next two are all uncrossed.
    Uncrossed(usize),
    Repeated(&'a str),
}

/// The first place at which each rule is broken. `downs` gives each down word with its column, from left to right.
pub fn broken_rules<'a>(across: &'a str, downs: &[(usize, &'a str)]) -> Vec<BrokenRule<'a>> {
    let length = letter_count(across);
    let is_crossed = |column: usize| downs.iter().any(|&(crossed, _)| crossed == column);
    let starts_long_gap = |&column: &usize| !(column..=column + MAX_GAP_LETTERS).any(is_crossed);
    let mut seen = BTreeSet::from([across]);
    let broken = [
        (length < MIN_ACROSS_LETTERS).then_some(BrokenRule::TooShort),
        (0..length).find(|&column| is_crossed(column) && is_crossed(column + 1)).map(BrokenRule::Neighbours),
        (0..length.saturating_sub(MAX_GAP_LETTERS)).find(starts_long_gap).map(BrokenRule::Uncrossed),
        downs.iter().find(|(_, word)| !seen.insert(word)).map(|(_, word)| BrokenRule::Repeated(word)),
    ];
    broken.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_broken_rule_is_found() {
        let comb = |across, columns: &[usize]| {
            broken_rules(across, &columns.iter().copied().zip(["A", "B", "C", "A"]).collect::<Vec<_>>())
                .into_iter()
                .next()
        };
        assert_eq!(comb("ÁÉÍÓÚÁÉÑ", &[2, 5]), None);
        assert_eq!(comb("ÁÉÍÓÚÁÉ", &[2, 5]), Some(BrokenRule::TooShort));
        assert_eq!(comb("ABCDEFGH", &[2, 5, 6]), Some(BrokenRule::Neighbours(5)));
        assert_eq!(
            [comb("ABCDEFGH", &[3, 5]), comb("ABCDEFGH", &[2, 4])],
            [0, 5].map(|column| Some(BrokenRule::Uncrossed(column)))
        );
        assert_eq!(comb("ABCDEFGH", &[0, 2, 4, 6]), Some(BrokenRule::Repeated("A")));
    }
}

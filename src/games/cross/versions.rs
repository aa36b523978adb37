//! More layouts of one puzzle, so that students who sit side by side get different grids.

use super::puzzle::{Cell, Entry, Placement, Puzzle};
use super::solver::free::{self, Layout, Word};
use crate::games::budget::{Budget, Watcher};
use crate::games::jobs::{Cores, Jobs, Submit};
use crate::games::random::Random;
use crate::output::Failure;

/// The versions are labelled from A to Z.
pub const MAX_VERSIONS: usize = 26;

/// The search for one more version ends after this many layouts that are incomplete or not new.
const MAX_FAILURES: u32 = 200;
/// After this many failures, each try gets half the effort of the one before.
const TRIES_AT_FULL_EFFORT: u32 = 3;

/// Up to `wanted` different layouts of the same words and clues. The first is `puzzle` itself.
pub fn lay_out(
    puzzle: &Puzzle,
    wanted: usize,
    random: &mut Random,
    cores: Cores,
    watcher: &dyn Watcher,
) -> Result<Vec<Puzzle>, Failure> {
    let words: Vec<Word> =
        puzzle.entries.iter().map(|entry| entry.letters.iter().map(String::as_str).collect()).collect();
    let (mut versions, effort) = (vec![puzzle.clone()], free::effort(words.len()));
    // One search for each further version is usually enough, and these searches can run at the same time.
    let searches = wanted.saturating_sub(1);
    Jobs { cores, threads: searches.min(cores.count()), watcher, total: searches as u64 }.run_in_order(
        |submit: &mut Submit<Random>| (0..searches).try_for_each(|_| submit(random.fork())),
        |mut random, watcher| free::lay_out(&words, &mut random, &mut Budget::new(effort, watcher)),
        |layout| {
            versions.extend(new_version(puzzle, &layout?, &versions));
            Ok(())
        },
    )?;
    let mut failures = 0_u32;
    while versions.len() < wanted && failures < MAX_FAILURES {
        // A short list has few best layouts. A search with less effort finds the other ones too.
        let halvings = failures.saturating_sub(TRIES_AT_FULL_EFFORT - 1);
        let mut budget = Budget::new(effort.checked_shr(halvings).unwrap_or(0), watcher);
        let found = new_version(puzzle, &free::lay_out(&words, random, &mut budget)?, &versions);
        failures = if found.is_some() { 0 } else { failures + 1 };
        versions.extend(found);
    }
    Ok(versions)
}

/// The puzzle in this layout or in its mirror image, if that has all the words and is not `known` yet.
fn new_version(puzzle: &Puzzle, layout: &Layout, known: &[Puzzle]) -> Option<Puzzle> {
    let moved = |&Placement { word, start, direction }: &Placement| Entry {
        start,
        direction,
        ..puzzle.entries[word].clone()
    };
    let version = Puzzle { entries: layout.placements.iter().map(moved).collect() };
    let is_new = |version: &Puzzle| known.iter().all(|other| other.letters() != version.letters());
    let transposed = transposed(&version);
    [version, transposed].into_iter().find(is_new).filter(|_| layout.left_out.is_empty())
}

/// The same crossword with rows and columns exchanged.
fn transposed(puzzle: &Puzzle) -> Puzzle {
    let exchanged = |entry: &Entry| Entry {
        start: Cell { row: entry.start.col, col: entry.start.row },
        direction: entry.direction.other(),
        ..entry.clone()
    };
    Puzzle { entries: puzzle.entries.iter().map(exchanged).collect() }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::budget::Unwatched;
    use crate::games::cross::samples;
    use crate::games::cross::solver::validator;

    fn versions(puzzle: &Puzzle, wanted: usize) -> Vec<Puzzle> {
        lay_out(puzzle, wanted, &mut Random::new(1, "test"), Cores::default(), &Unwatched).unwrap()
    }

    #[test]
    fn every_version_is_a_different_crossword_of_the_same_words_and_clues() {
        let (puzzle, words) = (samples::ring(), ["WETOP", "TOT", "COW", "CAT"]);
        let versions = versions(&puzzle, 8);
        assert_eq!((versions.len(), &versions[0]), (8, &puzzle));
        assert_eq!(versions.iter().map(Puzzle::letters).collect::<BTreeSet<_>>().len(), 8);
        for version in &versions {
            let placement = |entry: &Entry| {
                let word = words.iter().position(|word| *word == entry.answer()).unwrap();
                assert_eq!(entry.clue, puzzle.entries[word].clue);
                Placement { word, start: entry.start, direction: entry.direction }
            };
            let placements: Vec<Placement> = version.entries.iter().map(placement).collect();
            assert_eq!((placements.len(), validator::check(&words, &placements)), (4, Ok(())));
        }
    }

    #[test]
    fn the_search_ends_when_there_are_no_more_layouts() {
        assert_eq!(versions(&samples::single("OX", ""), 3).len(), 2);
    }
}

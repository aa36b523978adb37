use std::cell::RefCell;

use proptest::collection::btree_set;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::games::budget::{Unwatched, Watcher};
use crate::games::cross::puzzle::{Cell, Direction};
use crate::games::cross::solver::validator;
use crate::input::text::letters;

const KITCHEN: &str = "KETTLE SAUCEPAN LADLE WHISK GRATER COLANDER TEAPOT OVEN SPATULA TOASTER \
                       BLENDER FREEZER APRON PLATE SPOON NAPKIN SIEVE CUPBOARD RECIPE SKILLET";

fn split(list: &str) -> Vec<&str> {
    list.split_whitespace().collect()
}

fn spelled<'a>(words: &[&'a str]) -> Vec<Word<'a>> {
    words.iter().map(|word| letters(word).collect()).collect()
}

/// Every layout in these tests comes from here, and so passes the validator.
fn checked(words: &[&str], seed: u64, work: u64) -> Layout {
    let layout =
        lay_out(&spelled(words), &mut Random::new(seed, "test"), &mut Budget::new(work, &Unwatched)).unwrap();
    assert_eq!(validator::check(words, &layout.placements), Ok(()), "{words:?}, seed {seed}");
    let placed = layout.placements.iter().map(|placement| placement.word);
    let mut accounted: Vec<usize> = placed.chain(layout.left_out.iter().map(|&(word, _)| word)).collect();
    accounted.sort_unstable();
    assert_eq!(accounted, Vec::from_iter(0..words.len()));
    layout
}

/// The cells of all the words, so a crossed cell comes twice.
fn cells(words: &[&str], layout: &Layout) -> Vec<Cell> {
    let cells_of = |&Placement { word, start, direction }: &Placement| {
        (0..words[word].chars().count()).map(move |offset| start.moved(direction, offset))
    };
    layout.placements.iter().flat_map(cells_of).collect()
}

fn crossings(words: &[&str], layout: &Layout) -> usize {
    let cells = cells(words, layout);
    cells.len() - BTreeSet::from_iter(&cells).len()
}

/// Tries `word` on every slot in and around the grid, with only the validator to judge.
fn has_room_for(word: usize, words: &[&str], layout: &Layout) -> bool {
    let reach = words[word].chars().count();
    let far = cells(words, layout).iter().map(|cell| cell.row.max(cell.col)).max().unwrap_or(0);
    let range = 0..=far + reach;
    let starts = range.clone().flat_map(|row| range.clone().map(move |col| Cell { row, col }));
    let mut slots = starts.flat_map(|start| [(start, Direction::Across), (start, Direction::Down)]);
    slots.any(|(start, direction)| {
        let (top, left) = (start.row.min(reach), start.col.min(reach));
        let shift = |cell: Cell, by: usize| Cell { row: cell.row + by - top, col: cell.col + by - left };
        let old = layout.placements.iter().map(|&old| Placement { start: shift(old.start, reach), ..old });
        let new = Placement { word, start: shift(start, 0), direction };
        validator::check(words, &Vec::from_iter(old.chain([new]))).is_ok()
    })
}

#[test]
fn twenty_words_interlock_in_a_small_square() {
    let words = split(KITCHEN);
    for seed in 0..3 {
        let layout = checked(&words, seed, 5_000_000);
        assert_eq!(layout.left_out, []);
        assert!(crossings(&words, &layout) >= 23, "{}", crossings(&words, &layout));
        assert!(cells(&words, &layout).iter().all(|cell| cell.row < 16 && cell.col < 16));
    }
}

#[test]
fn four_words_close_a_ring() {
    let words = split("ДОМ ДУБ БЫК МАК");
    assert_eq!(crossings(&words, &checked(&words, 1, effort(4))), 4);
}

#[test]
fn the_seed_decides_the_layout() {
    let words = split(KITCHEN);
    assert_eq!(checked(&words, 1, 100_000), checked(&words, 1, 100_000));
    assert_ne!(checked(&words, 1, 100_000), checked(&words, 2, 100_000));
}

#[test]
fn every_word_left_out_has_its_reason() {
    use LeftOut::{NoRoom, NoSharedLetter, TooShort};
    for (list, left_out) in [
        ("", vec![]),
        ("A", vec![(0, TooShort)]),
        ("ALONE", vec![]),
        ("HOUSE E LYNX MOUSE", vec![(1, TooShort), (2, NoSharedLetter)]),
        ("ÑU NO", vec![(1, NoSharedLetter)]),
        ("КОТ ТОК CAT ACT TAB", vec![(0, NoSharedLetter), (1, NoSharedLetter)]),
    ] {
        assert_eq!(checked(&split(list), 1, 20_000).left_out, left_out, "{list}");
    }
    // Only two words can pass through the one A.
    assert!(matches!(checked(&split("AB AC AD"), 1, 20_000).left_out[..], [(_, NoRoom)]));
}

#[test]
fn words_inside_other_words_stay_apart() {
    let words = split("CAR CART CARTS ART ARTS AT TAR STAR START");
    for seed in 0..10 {
        assert_eq!(checked(&words, seed, 50_000).left_out, []);
    }
}

#[test]
fn a_word_that_takes_the_only_room_of_another_is_moved() {
    // BXY must leave the B to BZ, and cross at its own X.
    let words = split("ABCDEFX BXY BZ");
    for seed in 0..20 {
        assert_eq!(checked(&words, seed, 20_000).left_out, []);
    }
}

#[test]
fn the_grid_grows_for_a_chain_of_long_words() {
    let alphabet: Vec<char> = ('一'..).take(20 * 29 + 1).collect();
    let chain: Vec<String> = alphabet.windows(30).step_by(29).map(String::from_iter).collect();
    let words: Vec<&str> = chain.iter().map(String::as_str).collect();
    assert_eq!(checked(&words, 1, 100_000).left_out, []);
}

#[test]
fn five_hundred_words_are_placed_even_with_no_budget() {
    let mut random = Random::new(1, "words");
    let mut letter = || char::from(b'A' + random.below(26) as u8);
    let list: BTreeSet<String> =
        (0..500).map(|word| (0..5 + word % 26).map(|_| letter()).collect()).collect();
    let words: Vec<&str> = list.iter().map(String::as_str).collect();
    assert_eq!(checked(&words, 1, 0).left_out, []);
}

/// Notes each report, and interrupts the search once it has gone far enough.
struct Interrupter {
    stop_at: u64,
    reports: RefCell<Vec<u64>>,
}

impl Watcher for Interrupter {
    fn progress(&self, done: u64, _total: u64) -> Result<(), Interrupted> {
        self.reports.borrow_mut().push(done);
        if done < self.stop_at { Ok(()) } else { Err(Interrupted) }
    }
}

#[test]
fn progress_is_steady_and_can_be_interrupted() {
    let watcher = Interrupter { stop_at: 900_000, reports: RefCell::default() };
    let mut budget = Budget::new(1_000_000, &watcher);
    let result = lay_out(&spelled(&split(KITCHEN)), &mut Random::new(1, "test"), &mut budget);
    assert_eq!(result, Err(Interrupted));
    assert!(watcher.reports.borrow().windows(2).all(|pair| pair[1] - pair[0] < 20_000));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Few letters make words overlap and touch in every way.
    #[test]
    fn any_list_gives_a_crossword(list in btree_set("[ABÑЖ]{1,7}", 0..30), seed: u64, work in 0..100_000u64) {
        checked(&Vec::from_iter(list.iter().map(String::as_str)), seed, work);
    }

    #[test]
    fn a_left_out_word_has_no_room(list in btree_set("[A-K]{2,3}", 2..9), seed: u64, work in 0..5_000u64) {
        let words = Vec::from_iter(list.iter().map(String::as_str));
        let layout = checked(&words, seed, work);
        for &(word, _) in &layout.left_out {
            prop_assert!(!has_room_for(word, &words, &layout));
        }
    }
}

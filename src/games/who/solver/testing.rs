//! Tables for the tests, and slow, plain statements of the rules to hold the solvers against.

use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Node, Question};
use crate::games::budget::{Budget, Interrupted, Unwatched, Watcher};

pub type Columns = Vec<Vec<u32>>;

pub fn budget(limit: u64) -> Budget<'static> {
    Budget::new(limit, &Unwatched)
}

/// A budget whose watcher has pressed Ctrl-C.
pub fn interrupted() -> Budget<'static> {
    struct Impatient;
    impl Watcher for Impatient {
        fn progress(&self, _done: u64, _total: u64) -> Result<(), Interrupted> {
            Err(Interrupted)
        }
    }
    Budget::new(u64::MAX, &Impatient)
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

pub fn everybody(columns: &[Vec<u32>]) -> Vec<usize> {
    (0..columns[0].len()).collect()
}

/// One string for each column, with one digit for each person.
pub fn table(columns: &[&str]) -> Columns {
    columns.iter().map(|column| column.chars().filter_map(|digit| digit.to_digit(10)).collect()).collect()
}

/// The sheet's 24 characters, from Alex to Tom. Hair is black, red, blond, brown or white.
pub fn sheet() -> Columns {
    table(&[
        "001100010000001000000010",
        "012031212214123044033440",
        "011000000000001000000010",
        "111111101111101101111010",
        "111101101010110111111111",
        "001111011111111011101111",
        "111110110111111111001111",
        "111110111111011111101010",
    ])
}

/// Tables of even, lopsided and many-valued columns, few enough that twins are common.
pub fn tables(most_people: usize, most_columns: usize) -> impl Strategy<Value = Columns> {
    (1..=most_people).prop_flat_map(move |people| {
        let rare = |one_in: u32| vec((0..one_in).prop_map(|draw| draw.min(1)), people);
        let column =
            prop_oneof![rare(2), rare(4), rare(16), vec(0..3_u32, people), vec(0..people as u32, people)];
        vec(column, 1..=most_columns)
    })
}

/// A table, and some of its people.
pub fn positions(most_people: usize, most_columns: usize) -> impl Strategy<Value = (Columns, Vec<usize>)> {
    (tables(most_people, most_columns), vec(prop::bool::weighted(0.8), most_people)).prop_map(
        |(columns, kept)| {
            let people = everybody(&columns).into_iter().filter(|&person| kept[person]).collect();
            (columns, people)
        },
    )
}

/// Every distinct way to split `people`, in list order: the question, its yes side and its no side.
pub fn splits(columns: &[Vec<u32>], people: &[usize]) -> Vec<(Question, Vec<usize>, Vec<usize>)> {
    let mut splits: Vec<(Question, Vec<usize>, Vec<usize>)> = Vec::new();
    for (attribute, column) in columns.iter().enumerate() {
        for value in people.iter().map(|&person| column[person]).collect::<BTreeSet<_>>() {
            let question = Question { attribute, value };
            let (yes, no) = question.divide(columns, people);
            if !no.is_empty() && !splits.iter().any(|(_, side, _)| *side == yes || *side == no) {
                splits.push((question, yes, no));
            }
        }
    }
    splits
}

/// The total and worst case of each distinct first question, best first, by trying every tree.
pub fn openings(columns: &[Vec<u32>], people: &[usize]) -> Vec<(u64, usize, Question)> {
    type Solved = BTreeMap<Vec<usize>, Vec<(u64, usize, Question)>>;
    fn solve(columns: &[Vec<u32>], people: &[usize], solved: &mut Solved) -> (u64, usize) {
        if !solved.contains_key(people) {
            let mut openings = Vec::new();
            for (question, yes, no) in splits(columns, people) {
                let (yes, no) = (solve(columns, &yes, solved), solve(columns, &no, solved));
                openings.push((people.len() as u64 + yes.0 + no.0, 1 + yes.1.max(no.1), question));
            }
            openings.sort();
            solved.insert(people.to_vec(), openings);
        }
        solved[people].first().map_or((0, 0), |&(total, worst, _)| (total, worst))
    }
    let mut solved = Solved::new();
    solve(columns, people, &mut solved);
    solved[people].clone()
}

/// Each question of a tree with the people who reach it, after checking that every question
/// splits them and that every leaf holds just the twins who reach it.
pub fn walk(columns: &[Vec<u32>], people: &[usize], nodes: &[Node]) -> Vec<(Question, Vec<usize>)> {
    let mut asked = Vec::new();
    let mut unvisited = vec![(0, people.to_vec())];
    while let Some((node, people)) = unvisited.pop() {
        match nodes[node] {
            Node::Found(ref found) => assert!(*found == people && splits(columns, found).is_empty()),
            Node::Ask { question, yes, no } => {
                let (yes_side, no_side) = question.divide(columns, &people);
                assert!(!yes_side.is_empty() && !no_side.is_empty());
                unvisited.extend([(yes, yes_side), (no, no_side)]);
                asked.push((question, people));
            }
        }
    }
    assert_eq!(nodes.len(), 2 * asked.len() + 1);
    asked
}

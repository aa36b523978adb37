//! Tables for the tests, and slow, simple solvers to compare the real ones with.

pub use crate::games::budget::samples::{budget, interrupted};

use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Node, Question};
use crate::games::who::reader::BuiltIn;

pub type Columns = Vec<Vec<u32>>;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

pub fn everyone(columns: &[Vec<u32>]) -> Vec<usize> {
    (0..columns[0].len()).collect()
}

/// One string for each column, with one digit for each character.
pub fn table(columns: &[&str]) -> Columns {
    columns.iter().map(|column| column.chars().filter_map(|digit| digit.to_digit(10)).collect()).collect()
}

/// The 24 characters of the original exercise, from Alex to Tom. Hair is black, red, blond, brown or white.
pub fn original_table() -> Columns {
    BuiltIn::Italian.table().columns.clone()
}

/// Tables of even, uneven and many-valued columns, few enough that twins are common.
pub fn tables(max_characters: usize, max_columns: usize) -> impl Strategy<Value = Columns> {
    (1..=max_characters).prop_flat_map(move |characters| {
        let rare = |one_in: u32| vec((0..one_in).prop_map(|draw| draw.min(1)), characters);
        let column = prop_oneof![
            rare(2),
            rare(4),
            rare(16),
            vec(0..3_u32, characters),
            vec(0..characters as u32, characters)
        ];
        vec(column, 1..=max_columns)
    })
}

/// A table, and some of its characters.
pub fn positions(max_characters: usize, max_columns: usize) -> impl Strategy<Value = (Columns, Vec<usize>)> {
    (tables(max_characters, max_columns), vec(prop::bool::weighted(0.8), max_characters)).prop_map(
        |(columns, kept)| {
            let characters = everyone(&columns).into_iter().filter(|&character| kept[character]).collect();
            (columns, characters)
        },
    )
}

/// Every distinct way to split `characters`, in table order: the question, its yes side and its no side.
pub fn splits(columns: &[Vec<u32>], characters: &[usize]) -> Vec<(Question, Vec<usize>, Vec<usize>)> {
    let mut splits: Vec<(Question, Vec<usize>, Vec<usize>)> = Vec::new();
    for (attribute, column) in columns.iter().enumerate() {
        for value in characters.iter().map(|&character| column[character]).collect::<BTreeSet<_>>() {
            let question = Question { attribute, value };
            let (yes, no) = question.divide(columns, characters);
            if !no.is_empty() && !splits.iter().any(|(_, side, _)| *side == yes || *side == no) {
                splits.push((question, yes, no));
            }
        }
    }
    splits
}

/// The total and worst case of each distinct first question, best first, by trying every tree.
pub fn openings(columns: &[Vec<u32>], characters: &[usize]) -> Vec<(u64, usize, Question)> {
    type Solved = BTreeMap<Vec<usize>, Vec<(u64, usize, Question)>>;
    fn solve(columns: &[Vec<u32>], characters: &[usize], solved: &mut Solved) -> (u64, usize) {
        if !solved.contains_key(characters) {
            let mut openings = Vec::new();
            for (question, yes, no) in splits(columns, characters) {
                let (yes, no) = (solve(columns, &yes, solved), solve(columns, &no, solved));
                openings.push((characters.len() as u64 + yes.0 + no.0, 1 + yes.1.max(no.1), question));
            }
            openings.sort();
            solved.insert(characters.to_vec(), openings);
        }
        solved[characters].first().map_or((0, 0), |&(total, worst, _)| (total, worst))
    }
    let mut solved = Solved::new();
    solve(columns, characters, &mut solved);
    solved[characters].clone()
}

/// Each question of a tree with the characters that reach it, after checking that every question
/// splits them and that every leaf holds just the twins who reach it.
pub fn walk(columns: &[Vec<u32>], characters: &[usize], nodes: &[Node]) -> Vec<(Question, Vec<usize>)> {
    let mut asked = Vec::new();
    let mut unvisited = vec![(0, characters.to_vec())];
    while let Some((node, characters)) = unvisited.pop() {
        match nodes[node] {
            Node::Found(ref found) => assert!(*found == characters && splits(columns, found).is_empty()),
            Node::Ask { question, yes, no } => {
                let (yes_side, no_side) = question.divide(columns, &characters);
                assert!(!yes_side.is_empty() && !no_side.is_empty());
                unvisited.extend([(yes, yes_side), (no, no_side)]);
                asked.push((question, characters));
            }
        }
    }
    assert_eq!(nodes.len(), 2 * asked.len() + 1);
    asked
}

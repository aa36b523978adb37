//! Fresh lists in the sheet's format, each of which allows a comb.

use super::lists::BuiltIn;
use super::marking::LIST;
use super::reader;
use super::rules::SHORTEST_ACROSS;
use super::solver::comb;
use crate::games::budget::Unwatched;
use crate::games::classroom::LabCase;
use crate::games::random::Random;
use crate::input::Document;
use crate::output::{Failure, Notes};

type Line<'a> = (&'a str, &'a str);

struct Trap {
    purpose: &'static str,
    /// Chooses from the shuffled built-in list.
    choose: for<'a> fn(&[Line<'a>]) -> Vec<Line<'a>>,
}

const TRAPS: [Trap; 5] = [
    Trap { purpose: "accents: Á is not A, Ñ is not N, and letters are not bytes", choose: accented },
    Trap { purpose: "repeated words: a word listed twice may be used only once", choose: repeated },
    Trap {
        purpose: "a letter that cannot be crossed: the only long word holds one that no other word has",
        choose: uncrossable,
    },
    Trap {
        purpose: "a short list: choosing at random until it works may never end",
        choose: |lines| lines[..10].to_vec(),
    },
    Trap { purpose: "an ordinary list", choose: |lines| lines[..150].to_vec() },
];

pub fn case(number: usize, random: &mut Random) -> Result<LabCase, Failure> {
    let (trap, spanish) = (&TRAPS[number % TRAPS.len()], BuiltIn::Spanish.list());
    let mut lines: Vec<Line> = spanish.lines().collect();
    loop {
        random.shuffle(&mut lines);
        let mut chosen = (trap.choose)(&lines);
        random.shuffle(&mut chosen);
        let text: String = chosen.iter().map(|(word, clue)| format!("{word}|{clue}\n")).collect();
        let list = reader::read_clues(&Document::new(LIST, &*text), &mut Notes::default())?;
        if comb::generate(&list.answers(), random, &Unwatched).is_ok() {
            return Ok(LabCase { purpose: trap.purpose, files: vec![(LIST, text)] });
        }
    }
}

fn is_long(word: &str) -> bool {
    word.chars().count() >= SHORTEST_ACROSS
}

fn accented<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let some = |with_accents: bool, most| {
        lines.iter().copied().filter(move |(word, _)| word.is_ascii() != with_accents).take(most)
    };
    some(true, 30).chain(some(false, 8)).collect()
}

fn repeated<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    [&lines[..14], &lines[..10], &lines[..6]].concat()
}

fn uncrossable<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let across = lines.iter().copied().find(|(word, _)| is_long(word) && !word.is_ascii());
    let lone_letter =
        across.and_then(|(word, _)| word.chars().find(|letter| !letter.is_ascii())).unwrap_or_default();
    lines
        .iter()
        .copied()
        .filter(|(word, _)| !is_long(word) && !word.contains(lone_letter))
        .take(24)
        .chain(across)
        .collect()
}

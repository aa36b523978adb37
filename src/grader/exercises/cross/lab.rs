//! The word lists of a lab. Each of them allows a puzzle by the four rules.

use std::sync::Arc;

use strum::VariantArray;

use super::WORDS;
use super::lists::{Line, clue_list, is_long, list_file};
use crate::games::budget::Watcher;
use crate::games::cross::Cross;
use crate::games::cross::clues::ClueList;
use crate::games::cross::lists::BuiltIn;
use crate::games::cross::solver::comb;
use crate::games::random::Random;
use crate::grader::engine::{InputFile, LabCase, LabOptions};
use crate::output::{Failure, Message, msg};

/// How many choices of lines are tried for one trap. The built-in list needs far fewer.
const MAX_TRIES: usize = 200;

pub fn cases(mut options: LabOptions) -> Result<Vec<LabCase>, Failure> {
    let cross = options.current.map(|now| now.state::<Cross>()).transpose()?;
    let list =
        cross.and_then(|cross| cross.loaded.as_ref()).map_or_else(|| BuiltIn::Spanish.list(), Arc::clone);
    let traps = Trap::VARIANTS.iter().cycle().take(options.cases);
    traps.map(|&trap| case(trap, &list, &mut options.random, options.watcher)).collect()
}

/// What a seed gives from the built-in list never changes. If a list does not allow the trap, the
/// case is the whole list.
fn case(trap: Trap, list: &ClueList, random: &mut Random, watcher: &dyn Watcher) -> Result<LabCase, Failure> {
    let mut lines: Vec<Line> = list.lines().collect();
    let attempt = |purpose: Message, lines: &[Line], random: &mut Random| {
        let words = clue_list(lines, list.casing());
        comb::generate(&words.answers(), random, watcher).ok()?;
        let input = vec![InputFile::new(&WORDS, list_file(&words))];
        Some(LabCase { purpose, input, expected: None })
    };
    for tried in 0..MAX_TRIES {
        watcher.progress(tried as u64, MAX_TRIES as u64)?;
        random.shuffle(&mut lines);
        let mut chosen = trap.choose(&lines);
        random.shuffle(&mut chosen);
        if let Some(case) = attempt(trap.purpose(), &chosen, random) {
            return Ok(case);
        }
    }
    attempt(msg!("lab-cross-whole-list"), &lines, random)
        .ok_or_else(|| Failure::new(msg!("lab-cross-no-puzzle")).fix(msg!("lab-cross-no-puzzle-fix")))
}

/// What makes a list hard for a program.
#[derive(Clone, Copy, VariantArray)]
enum Trap {
    Accents,
    RepeatedWords,
    UncrossableLetter,
    ShortList,
    Ordinary,
}

impl Trap {
    fn purpose(self) -> Message {
        match self {
            Self::Accents => msg!("lab-cross-accents"),
            Self::RepeatedWords => msg!("lab-cross-repeated-words"),
            Self::UncrossableLetter => msg!("lab-cross-uncrossable-letter"),
            Self::ShortList => msg!("lab-cross-short-list"),
            Self::Ordinary => msg!("lab-cross-ordinary"),
        }
    }

    /// Chooses from shuffled lines, or chooses none if they cannot have this trap. The numbers count lines.
    fn choose<'a>(self, lines: &[Line<'a>]) -> Vec<Line<'a>> {
        let first = |count: usize| &lines[..count.min(lines.len())];
        let matching = |test: &dyn Fn(&str) -> bool, count: usize| -> Vec<Line<'a>> {
            lines.iter().copied().filter(|(word, _)| test(word)).take(count).collect()
        };
        match self {
            Self::Accents => match matching(&|word| !word.is_ascii(), 30) {
                accented if accented.is_empty() => accented,
                accented => [accented, matching(&str::is_ascii, 8)].concat(),
            },
            Self::RepeatedWords => [first(14), first(10), first(6)].concat(),
            Self::UncrossableLetter => {
                let across = matching(&|word| is_long(word) && !word.is_ascii(), 1);
                let lone_letter =
                    across.first().and_then(|(word, _)| word.chars().find(|letter| !letter.is_ascii()));
                let downs = |letter| matching(&|word| !is_long(word) && !word.contains(letter), 24);
                [lone_letter.map(downs).unwrap_or_default(), across].concat()
            }
            Self::ShortList => first(10).to_vec(),
            Self::Ordinary => first(150).to_vec(),
        }
    }
}

//! The exercise of generating crosswords. A program must print a puzzle that follows the four rules,
//! and its solution if it gets the option `-s`. The layout is free, so `strict` adds nothing.

mod grid;
mod judge;
mod lists;
mod tester;
#[cfg(test)]
mod tests;

use grid::FoundGrid;
use judge::{ListCase, grid_faults};
use lists::Lists;
use tester::CrossTester;

use crate::games::Game;
use crate::games::cross::Cross;
use crate::grader::engine::batch::{BatchTester, CaseMaker, Titled};
use crate::grader::engine::{
    Exercise, InputDescription, Judge, LabCase, LabOptions, MarkOptions, TestOptions, Tester,
    most_lines_have, slips,
};
use crate::output::Failure;

pub static EXERCISE: Exercise = Exercise {
    game: Cross::PROFILE,
    typical_words: &["palabra", "crucigrama", "horizontal"],
    options: Vec::new,
    test_options: Vec::new,
    judge,
    tester,
    lab: Some(lab),
};

/// The words and their clues.
pub static WORDS: InputDescription = InputDescription {
    file_name: "palabras.csv",
    original_names: &[],
    keywords: &["palabra"],
    is_example: |text| most_lines_have('|', text),
    is_pasted_text: None,
};

slips! {
    pub enum CrossSlip in "cross-exercise-slip-" {
        MissingClue,
        SamePuzzle,
        NoPuzzle,
        ShowsSolution,
        NoGrid,
        StrayLetter,
        ShortAcross,
        CrossesNeighbours,
        ThreeUncrossed,
        RepeatsWord,
        IgnoresAccents,
        WordNotInList,
    }
}

fn judge(MarkOptions { case, .. }: MarkOptions) -> Result<Judge, Failure> {
    let list = case.folder.as_ref().map(|_| ListCase::read(&case.required_input(&WORDS)?)).transpose()?;
    Ok(Box::new(move |output| {
        let words = list.as_ref().map(|list| &*list.words);
        grid_faults(FoundGrid::find(output, words).as_ref(), output, words)
            .into_iter()
            .next()
            .map_or(Ok(()), Err)
    }))
}

fn tester(mut options: TestOptions) -> Result<Box<dyn Tester>, Failure> {
    let mut own = Vec::new();
    for folder in options.case.each(&WORDS)? {
        let file = folder.required_input(&WORDS)?;
        own.push(Titled::own(&file.name, ListCase::read(&file)?));
    }
    let grids = BatchTester { cases: Lists::BuiltIn.for_test(own, &mut options)?, strict: false };
    Ok(Box::new(CrossTester { grids, ordinary: Lists::BuiltIn.case(0, &mut options.random.clone())?.case }))
}

fn lab(options: LabOptions) -> Result<Vec<LabCase>, Failure> {
    let game = options.current.map(|session| session.state::<Cross>()).transpose()?;
    match game.and_then(|game| game.loaded.as_deref()) {
        Some(list) => Lists::MadeOf(list, options.watcher).for_lab(&options),
        None => Lists::BuiltIn.for_lab(&options),
    }
}

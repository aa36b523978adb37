//! Judging students' word chain programs: `mark` reads a transcript, and `test` plays the program.
//! Both hand each turn to the same [`Referee`].

mod bot_move;
mod chain;
mod game;
mod goals;
mod menu;
mod opening;
mod referee;
mod reply;
mod slips;
mod sources;
mod tasks;
mod tester;
#[cfg(test)]
mod tests;
mod transcript;
mod vocabulary;
mod word;
mod wording;

use chain::Chain;
use referee::{Event, Referee};
use reply::Habits;
use slips::ChainSlip;
use tester::ChainTester;
use vocabulary::Vocabulary;

use crate::games::marking::dialogue::{Line, extra_line, refuse_cases, with_excerpt};
use crate::games::marking::{Case, Fault, Judge, MarkOptions, TestOptions, Tester};
use crate::input::Document;
use crate::output::{Failure, msg};

/// The file of a case that holds the word lists, if they are not those of the original exercise.
const WORDS_FILE: &str = "words.txt";

pub fn judge(options: MarkOptions) -> Result<Judge, Failure> {
    let words = words_of(&options.case)?;
    let vocabulary = Vocabulary::of_themes(words.as_deref());
    let strict = options.strict;
    Ok(Box::new(move |output| mark(&vocabulary, output, strict)))
}

pub fn tester(options: TestOptions) -> Result<Box<dyn Tester>, Failure> {
    refuse_cases(&options)?;

    Ok(Box::new(ChainTester { strict: options.strict, words: words_of(&options.case)? }))
}

/// The text of the teacher's word lists, if there is a case.
fn words_of(case: &Case) -> Result<Option<String>, Failure> {
    if case.folder.is_none() {
        return Ok(None);
    }
    let words = case.required(WORDS_FILE)?;
    if Vocabulary::of(&[&words.text]).own_lists() == 0 {
        let fix = msg!("chain-marking-no-list-fix", count = sources::SHORTEST_LIST);
        return Err(words.lacks(msg!("chain-marking-no-list")).fix(fix));
    }
    Ok(Some(words.text))
}

fn mark(vocabulary: &Vocabulary, output: &Document, strict: bool) -> Result<(), Fault> {
    let lines = Line::all_in(output);
    replay(vocabulary, &lines, strict).map_err(|fault| with_excerpt(fault, &lines))
}

fn replay(vocabulary: &Vocabulary, lines: &[Line], strict: bool) -> Result<(), Fault> {
    let lines = transcript::without_interruptions(vocabulary, lines);
    let (player_word, lines) = transcript::after_player_opening(vocabulary, &lines);
    let (first, turns) = transcript::turns(vocabulary, lines);
    let no_opening = || ChainSlip::NoOpening.fault(msg!("chain-marking-no-opening-in-transcript"));
    let (opening, index) = vocabulary.opening(&first.lines).ok_or_else(no_opening)?;
    let (theme, mut habits) = (vocabulary.theme_of(opening), Habits::default());
    let chain = Chain::new(vocabulary, &theme, opening.clone()).answering(player_word.cloned());
    let mut referee = Referee::start(chain, &mut habits, &first, index)?;
    if turns.is_empty() {
        transcript::check_nothing_was_typed(&referee.chain, &first.lines[index + 1..])?;
    }
    let check_wording =
        |event, referee: &Referee, turn| if strict { wording::check(event, referee, turn) } else { Ok(()) };
    check_wording(Event::Opened, &referee, &first)?;
    for turn in &turns {
        // What follows the first game is free, but the original exercise has nothing there.
        if referee.is_over {
            return if strict { Err(extra_line(&turn.typed)) } else { Ok(()) };
        }
        let event = referee.judge(turn)?;
        check_wording(event, &referee, turn)?;
    }
    Ok(())
}

//! Judging students' word chain programs: `mark` reads a transcript, and `test` plays the program.
//! Both give each turn to the same [`Referee`].

mod bot_move;
mod game;
mod goals;
mod history;
mod menu;
mod opening;
mod program_words;
mod referee;
mod reply;
mod slips;
mod sources;
mod tasks;
mod tester;
#[cfg(test)]
mod tests;
mod transcript;
mod word;
mod wording;

use history::History;
use program_words::ProgramWords;
use referee::{Referee, TurnKind};
use reply::ReplyReader;
use slips::ChainSlip;
use tester::ChainTester;

use crate::games::Game;
use crate::games::chain::Chain;
use crate::grader::engine::dialogue::{Line, extra_line, refuse_cases, with_excerpt};
use crate::grader::engine::{CaseFolder, Exercise, Fault, Judge, MarkOptions, TestOptions, Tester};
use crate::input::Document;
use crate::output::{Failure, msg};

/// The file of a case that holds the word lists, if they are not those of the original exercise.
const WORDS_FILE: &str = "words.txt";

pub static EXERCISE: Exercise = Exercise {
    game: Chain::PROFILE,
    typical_words: &["слов", "город", "word"],
    options: Vec::new,
    test_options: Vec::new,
    judge,
    tester,
    lab: None,
};

fn judge(options: MarkOptions) -> Result<Judge, Failure> {
    let words = words_of(&options.case)?;
    let program_words = ProgramWords::of_themes(words.as_deref());
    let strict = options.strict;
    Ok(Box::new(move |output| mark(&program_words, output, strict)))
}

pub fn tester(options: TestOptions) -> Result<Box<dyn Tester>, Failure> {
    refuse_cases(&options)?;
    Ok(Box::new(ChainTester { strict: options.strict, words: words_of(&options.case)? }))
}

/// The text of the teacher's word lists, if there is a case.
fn words_of(case: &CaseFolder) -> Result<Option<String>, Failure> {
    if case.folder.is_none() {
        return Ok(None);
    }
    let words = case.required(WORDS_FILE)?;
    if ProgramWords::of(&[&words.text]).own_lists() == 0 {
        let fix = msg!("chain-exercise-no-list-fix", count = sources::MIN_LIST_WORDS);
        return Err(words.lacks(msg!("chain-exercise-no-list")).fix(fix));
    }
    Ok(Some(words.text))
}

fn mark(program_words: &ProgramWords, output: &Document, strict: bool) -> Result<(), Fault> {
    let lines = Line::all_in(output);
    replay(program_words, &lines, strict).map_err(|fault| with_excerpt(fault, &lines))
}

fn replay(program_words: &ProgramWords, lines: &[Line], strict: bool) -> Result<(), Fault> {
    let lines = transcript::without_interruptions(program_words, lines);
    let (player_word, lines) = transcript::after_player_opening(program_words, &lines);
    let (first, turns) = transcript::turns(program_words, lines);
    let no_opening = || ChainSlip::NoOpening.fault(msg!("chain-exercise-no-opening-in-transcript"));
    let (opening, index) = program_words.opening(&first.lines).ok_or_else(no_opening)?;
    let (theme, mut reader) = (program_words.theme_of(opening), ReplyReader::default());
    let history = History::new(program_words, &theme, opening.clone()).answering(player_word.cloned());
    let mut referee = Referee::start(history, &mut reader, &first, index)?;
    if turns.is_empty() {
        transcript::check_nothing_was_typed(&referee.history, &first.lines[index + 1..])?;
    }
    let check_wording =
        |kind, referee: &Referee, turn| if strict { wording::check(kind, referee, turn) } else { Ok(()) };
    check_wording(TurnKind::Opened, &referee, &first)?;
    for turn in &turns {
        // Anything may follow the first game, but the original exercise prints nothing more.
        if referee.is_over {
            return if strict { Err(extra_line(&turn.typed)) } else { Ok(()) };
        }
        let kind = referee.judge(turn)?;
        check_wording(kind, &referee, turn)?;
    }
    Ok(())
}

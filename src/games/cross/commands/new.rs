//! `cross new`: from a list to a puzzle.

use super::solution;
use crate::command::{Spanned, parameters};
use crate::games::cross::Cross;
use crate::games::cross::lists::BuiltIn;
use crate::games::cross::play::{Accents, MAX_WORDS, Play, PuzzleStyle};
use crate::games::cross::rules::MIN_ACROSS_LETTERS;
use crate::games::cross::solver::comb::{self, NoComb};
use crate::games::cross::solver::free::{self, Layout, LeftOut, Word};
use crate::games::cross::view::{Event, Shown};
use crate::games::random::Random;
use crate::games::{Context, Played, Step};
use crate::input::text::{is_right_to_left, letters};
use crate::output::{Failure, Notes, all_of, msg};

/// By default a free puzzle uses all of a list that has at most this many words.
const MAX_WORDS_IN_WHOLE_LIST: usize = 100;
/// By default it draws this many words from a longer list.
const DEFAULT_WORDS: usize = 30;

parameters! {
    pub struct New {
        solution: bool = solution(),
        style: PuzzleStyle = named(choice()).default(PuzzleStyle::Comb),
        words: Spanned<Option<usize>> = named(number(1..=MAX_WORDS)).spanned(),
        accents: Accents = named(choice()).default(Accents::Loose),
        list: Option<BuiltIn> = named(choice()),
    }
}

pub fn new(cross: &Cross, args: New, context: &mut Context) -> Played<Cross> {
    let list = match (args.list, &cross.loaded) {
        (Some(built_in), _) => built_in.list(),
        (None, Some(loaded)) => loaded.clone(),
        (None, None) => BuiltIn::default_for(context.lang).list(),
    };
    let (answers, mut random) = (list.answers(), context.random.fork());
    let Layout { placements, left_out } = match args.style {
        PuzzleStyle::Comb => {
            args.words.refuse(msg!("cross-error-comb-words"), msg!("cross-error-comb-words-fix"))?;
            lay_out_comb(&answers, &mut random, context)?
        }
        PuzzleStyle::Free => lay_out_free(&answers, args.words.value, &mut random, context)?,
    };
    warn_of_left_out(&answers, &left_out, &mut context.notes);
    if placements.iter().any(|placement| is_right_to_left(answers[placement.word])) {
        context.notes.warn(msg!("cross-error-right-to-left"));
    }
    let entries = placements.iter().map(|&placement| list.entry(placement, &mut random)).collect();
    let play = Play::new(entries, args.style, args.accents, list.casing());
    let free_uses_more = args.style == PuzzleStyle::Comb
        && (placements.len() + 1..=MAX_WORDS_IN_WHOLE_LIST).contains(&list.len());
    let event = Event::Made {
        left_out: left_out.iter().map(|&(word, _)| answers[word].to_owned()).collect(),
        short_list: free_uses_more.then_some(list.len()),
        warnings: context.notes.warnings(context.lang.locale).len(),
    };
    let next = Cross { play: Some(play.clone()), ..cross.clone() };
    Step::to(next, Shown { play, event, with_solution: args.solution })
}

fn lay_out_comb(answers: &[&str], random: &mut Random, context: &Context) -> Result<Layout, Failure> {
    const WORDS_SHOWN: usize = 4;
    let placements = comb::generate(answers, random, context.watcher).map_err(|why| match why {
        NoComb::Interrupted => Failure::interrupted(),
        NoComb::NoLongWord => Failure::new(msg!("cross-error-no-long-word", count = MIN_ACROSS_LETTERS))
            .fix(msg!("cross-error-no-long-word-fix")),
        NoComb::TooFewCrossings(long_words) => {
            let words = all_of(long_words.iter().map(|&word| answers[word]), WORDS_SHOWN);
            Failure::new(msg!("cross-error-no-comb", words = words)).fix(msg!("cross-error-no-comb-fix"))
        }
    })?;
    Ok(Layout { placements, left_out: Vec::new() })
}

/// If a word was drawn from a longer list and does not fit, another is drawn in its place.
fn lay_out_free(
    answers: &[&str],
    wanted: Option<usize>,
    random: &mut Random,
    context: &mut Context,
) -> Result<Layout, Failure> {
    const MAX_REDRAWS: usize = 3;
    let wanted = wanted.unwrap_or(if answers.len() <= MAX_WORDS_IN_WHOLE_LIST {
        answers.len()
    } else {
        DEFAULT_WORDS
    });
    if wanted > answers.len() {
        context.notes.warn(msg!("cross-error-short-list", count = answers.len()));
    }
    let mut drawn: Vec<usize> = (0..answers.len()).collect();
    random.shuffle(&mut drawn);
    let mut spare = drawn.split_off(wanted.min(answers.len()));
    let mut redraws = 0;
    loop {
        drawn.sort_unstable();
        let words: Vec<Word> = drawn.iter().map(|&word| letters(answers[word]).collect()).collect();
        let mut layout = free::lay_out(&words, random, &mut context.budget(free::effort(words.len())))?;
        if (1..=spare.len()).contains(&layout.left_out.len()) && redraws < MAX_REDRAWS {
            layout.left_out.iter().for_each(|&(word, _)| drawn[word] = spare.pop().unwrap_or_default());
            redraws += 1;
            continue;
        }
        if layout.placements.is_empty() {
            let cause = msg!("cross-error-short-words");
            return Err(Failure::new(cause).fix(msg!("cross-error-short-words-fix")));
        }
        layout.placements.iter_mut().for_each(|placement| placement.word = drawn[placement.word]);
        layout.left_out.iter_mut().for_each(|(word, _)| *word = drawn[*word]);
        return Ok(layout);
    }
}

fn warn_of_left_out(answers: &[&str], left_out: &[(usize, LeftOut)], notes: &mut Notes) {
    for reason in [LeftOut::TooShort, LeftOut::NoSharedLetter, LeftOut::NoRoom] {
        let words = left_out.iter().filter(|(_, other)| *other == reason).map(|&(word, _)| answers[word]);
        let (count, words) = (words.clone().count(), all_of(words, MAX_WORDS));
        notes.warn(match reason {
            _ if count == 0 => continue,
            LeftOut::TooShort => msg!("cross-error-left-out-short", count = count, words = words),
            LeftOut::NoSharedLetter => msg!("cross-error-left-out-unshared", count = count, words = words),
            LeftOut::NoRoom => msg!("cross-error-left-out-no-room", count = count, words = words),
        });
    }
}

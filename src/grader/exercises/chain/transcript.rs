//! `mark chain`: finding what the player typed in a transcript, whatever the prompt is, and replaying it.

use std::collections::HashSet;

use super::lists::MAX_WORD_PARTS;
use super::reaction::ReactionReader;
use super::referee::{Referee, TurnKind};
use super::slips::ChainSlip;
use super::wording;
use super::words::{History, ProgramWords, Word};
use crate::grader::engine::Fault;
use crate::grader::engine::dialogue::{
    GameEnd, PROMPT_ENDS, ScreenLine, Turn, TypedLine, extra_line, judge_transcript, questions,
    split_into_turns,
};
use crate::grader::engine::phrases::Topic;
use crate::input::Document;
use crate::input::text::words;
use crate::output::msg;

/// The player's first word is searched for in this many lines after the opening.
const MAX_LINES_SEARCHED: usize = 100;
/// The most lines before a word that are read to decide who said it.
const MAX_LINES_BEFORE_WORD: usize = 8;
/// The most characters of [`PROMPT_ENDS`] that a prompt may have.
const MAX_MARKS_IN_PROMPT: usize = 8;

/// A line that is split before its last word, which the player or the bot may have said.
struct SplitLine<'a> {
    entry: TypedLine<'a>,
    /// The pattern of the text before the word. It is empty if the word stands alone.
    prefix: String,
    /// The word, if it is in a list.
    listed: Option<&'a Word>,
}

/// The player's last word and the index of its line, while the bot has not answered it.
struct Unanswered {
    index: usize,
    typed: Word,
}

/// Tells the lines on which the player typed from those that the program printed.
struct InputFinder<'a> {
    program_words: &'a ProgramWords,
    /// The prefix of the line with the bot's opening.
    bot_prefix: String,
    /// The prefix of the lines on which the player types.
    player_prefix: String,
    /// The pattern of the line before the player's first word, if that is not the bot's word.
    request: Option<String>,
}

pub fn mark(program_words: &ProgramWords, output: &Document, strict: bool) -> Result<(), Fault> {
    judge_transcript(output, |lines| replay(program_words, lines, strict))
}

fn replay(program_words: &ProgramWords, lines: &[ScreenLine], strict: bool) -> Result<(), Fault> {
    let lines = without_interruptions(program_words, lines);
    let (player_word, lines) = after_player_opening(program_words, &lines);
    let (first, turns) = find_turns(program_words, lines);
    let no_opening = || ChainSlip::NoOpening.fault(msg!("chain-exercise-no-opening-in-transcript"));
    let (opening, index) = program_words.opening(&first.lines).ok_or_else(no_opening)?;
    let (theme, mut reader) = (program_words.theme_of(opening), ReactionReader::default());
    let history = History::new(program_words, &theme, opening.clone()).answering(player_word.cloned());
    let mut referee = Referee::start(history, &mut reader, &first, index)?;
    if turns.is_empty() {
        check_nothing_was_typed(&referee.history, &first.lines[index + 1..])?;
    }
    let check_wording = |kind, referee: &Referee, turn| {
        if strict { wording::check_wording(kind, referee, turn) } else { Ok(()) }
    };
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

/// The transcript without the question "Continue?" and its answers, if the program asks it after
/// every word. The transcript ends where the player says no.
fn without_interruptions(program_words: &ProgramWords, lines: &[ScreenLine]) -> Vec<ScreenLine> {
    /// The bot's opening, the player's word, and the bot's answer.
    const WORDS_IN_FIRST_ROUND: usize = 3;
    let first_round = &lines[..lines.iter().position(questions::asks_to_go_on).unwrap_or(0)];
    let said = first_round.iter().filter_map(|line| program_words.opening_in(line));
    let said: HashSet<&str> = said.map(|(word, _)| &*word.key).collect();
    if first_round.is_empty() || said.len() > WORDS_IN_FIRST_ROUND {
        return lines.to_vec();
    }
    let (mut kept, mut rest) = (Vec::<ScreenLine>::new(), lines.iter().peekable());
    while let Some(line) = rest.next() {
        kept.extend(questions::without_go_on(line.clone()));
        if questions::asks_to_go_on(line) {
            let has_result =
                kept.iter().rev().take(2).any(|line| program_words.announces(line, GameEnd::Won));
            let says_yes = rest.next_if(|next| Topic::Yes.is(&next.text)).is_some()
                || line.text.rsplit([' ', '?', ':', ')', ']']).next().is_some_and(|word| Topic::Yes.is(word));
            if has_result || !says_yes {
                break;
            }
        }
    }
    kept
}

/// If the player says the first word, that word and the lines from the bot's answer on.
fn after_player_opening<'a>(
    program_words: &'a ProgramWords,
    lines: &'a [ScreenLine],
) -> (Option<&'a Word>, &'a [ScreenLine]) {
    let mut typed = None;
    for (index, line) in lines.iter().enumerate() {
        let Some((word, _)) = program_words.opening_in(line) else { continue };
        let is_request =
            |text| is_prompt(text) && Topic::Yours.occurs_in(text) && !Topic::Mine.occurs_in(text);
        if split_line(program_words, line).is_some_and(|split| is_request(split.entry.prompt)) {
            typed = Some(word);
        } else if typed.is_none() {
            break;
        } else if typed != Some(word) {
            return (typed, &lines[index..]);
        }
    }
    (None, lines)
}

/// The first turn, and the turns that start with an input.
fn find_turns(program_words: &ProgramWords, lines: &[ScreenLine]) -> (Turn, Vec<Turn>) {
    let mut entries = vec![None; lines.len()];
    if let Some(opening) = lines.iter().position(|line| program_words.opening_in(line).is_some())
        && let Some(finder) = InputFinder::learn(program_words, &lines[opening..])
    {
        finder.find_all(&lines[opening..], &mut entries[opening..]);
    }
    split_into_turns(lines, entries)
}

/// Checks the lines after the opening, in a transcript in which no input was found. That is a fault,
/// unless the player had no word to say.
fn check_nothing_was_typed(history: &History, lines: &[ScreenLine]) -> Result<(), Fault> {
    let answer = lines.iter().find(|line| {
        Topic::Refusal.occurs_in(&line.text) || history.program_words.announces(line, GameEnd::Won)
    });
    if answer.is_none() && history.is_stuck() {
        return Ok(());
    }
    let line = answer.or(lines.last()).map_or(1, |line| line.number);
    Err(ChainSlip::NoTypedWords.at(line, msg!("chain-exercise-no-typed-words")))
}

impl<'a> InputFinder<'a> {
    /// Learns from the player's first word. `lines` starts with the bot's opening.
    fn learn(program_words: &'a ProgramWords, lines: &'a [ScreenLine]) -> Option<Self> {
        let splits: Vec<Option<SplitLine>> =
            lines.iter().take(MAX_LINES_SEARCHED).map(|line| split_line(program_words, line)).collect();
        let (opening, _) = program_words.opening_in(&lines[0])?;
        let bot_prefix =
            splits[0].as_ref().map_or_else(|| lines[0].text.clone(), |split| split.prefix.clone());
        let is_clearly_typed = |split: &SplitLine| {
            let is_repeated =
                || splits.iter().flatten().filter(|other| other.prefix == split.prefix).count() > 1;
            let looks_typed = split.prefix.is_empty() || split.prefix.ends_with('>');
            looks_typed || split.listed.is_some_and(|word| word != opening) || is_repeated()
        };
        let later =
            splits.iter().enumerate().skip(1).filter_map(|(index, split)| Some((index, split.as_ref()?)));
        let mut candidates = later.filter(|(_, split)| split.prefix.is_empty() || split.prefix != bot_prefix);
        let (index, first) =
            candidates.clone().find(|(_, split)| is_clearly_typed(split)).or_else(|| candidates.next())?;
        let request = (index > 1).then(|| program_words.pattern(&lines[index - 1].text));
        Some(Self { program_words, bot_prefix, player_prefix: first.prefix.clone(), request })
    }

    /// Fills in what the player typed on each line. `lines` starts with the bot's opening.
    fn find_all(&self, lines: &'a [ScreenLine], entries: &mut [Option<TypedLine<'a>>]) {
        let mut unanswered = None;
        for (index, line) in lines.iter().enumerate().skip(1) {
            entries[index] = self.entry(lines, index, unanswered.as_ref());
            let has_other_word =
                |typed: &Word| self.program_words.separate(&line.text).0.iter().any(|word| *word != typed);
            unanswered = match entries[index] {
                Some(entry) => Some(Unanswered { index, typed: Word::new(entry.typed.trim()) }),
                None => unanswered.filter(|unanswered| !has_other_word(&unanswered.typed)),
            };
        }
    }

    /// What the player typed on the line with this index, if anything.
    fn entry(
        &self,
        lines: &'a [ScreenLine],
        index: usize,
        unanswered: Option<&Unanswered>,
    ) -> Option<TypedLine<'a>> {
        let (line, next) = (&lines[index], lines.get(index + 1));
        if let Some(entry) = self.after_prompt(line) {
            return (next.is_some() || !entry.typed.is_empty()).then_some(entry);
        }
        let split = split_line(self.program_words, line)?;
        let Some(Unanswered { index: typed_at, typed }) = unanswered else {
            return (split.prefix == self.player_prefix).then_some(split.entry);
        };
        let since = &lines[index.saturating_sub(MAX_LINES_BEFORE_WORD).max(typed_at + 1)..index];
        let says_refusal = since.iter().any(|line| Topic::Refusal.occurs_in(&line.text))
            || Topic::Refusal.occurs_in(split.entry.prompt);
        let is_request = |line: &ScreenLine| self.request == Some(self.program_words.pattern(&line.text));
        let is_typed = if !split.prefix.is_empty() {
            // The program may have another prompt for a second try.
            says_refusal && split.prefix != self.bot_prefix && split.listed.is_some_and(|word| word != typed)
        } else if !self.player_prefix.is_empty() {
            false
        } else if !self.bot_prefix.is_empty() {
            !since.is_empty() || split.listed.is_some()
        } else {
            // Both sides' words stand alone. The bot's word is followed by the request for the next one.
            let is_answer = match self.request {
                Some(_) => next.is_some_and(is_request),
                None => split.listed.is_some_and(|word| word.may_follow(typed)),
            };
            since.last().is_some_and(|previous| says_refusal || is_request(previous) || !is_answer)
        };
        is_typed.then_some(split.entry)
    }

    /// Splits a line that starts with the program's prompt. Anything may follow it.
    fn after_prompt(&self, line: &'a ScreenLine) -> Option<TypedLine<'a>> {
        let ends =
            line.text.match_indices(PROMPT_ENDS).map(|(start, end)| line.text.split_at(start + end.len()));
        let mut entries = ends.take(MAX_MARKS_IN_PROMPT).map(|(prompt, typed)| TypedLine { prompt, typed });
        entries.find(|entry| prefix(self.program_words, entry.prompt) == self.player_prefix)
    }
}

/// Splits a line before the listed word at its end, or before a last word that looks typed.
fn split_line<'a>(program_words: &'a ProgramWords, line: &'a ScreenLine) -> Option<SplitLine<'a>> {
    let text = line.text.as_str();
    let separators = text.match_indices(|character: char| !character.is_alphabetic());
    let starts = std::iter::once(0).chain(separators.map(|(start, separator)| start + separator.len()));
    let is_listed = |&start: &usize| {
        text[start..].starts_with(char::is_alphabetic) && program_words.find(&text[start..]).is_some()
    };
    let listed_start = starts.clone().rev().take(2 * MAX_WORD_PARTS).filter(is_listed).last();
    let is_typed_word = |&start: &usize| {
        let (prompt, word) = text.split_at(start);
        let is_in_place = if start == 0 { !word.starts_with(char::is_uppercase) } else { is_prompt(prompt) };
        is_in_place && word.chars().nth(1).is_some() && words(word).eq([word])
    };
    let start = listed_start.or_else(|| starts.clone().next_back().filter(is_typed_word))?;
    let (prompt, typed) = text.split_at(start);
    let (prefix, listed) = (prefix(program_words, prompt), program_words.find(typed));
    Some(SplitLine { entry: TypedLine { prompt, typed }, prefix, listed })
}

fn is_prompt(text: &str) -> bool {
    text.trim_end().ends_with(PROMPT_ENDS)
}

/// The pattern of the text before a word, with its last punctuation mark.
fn prefix(program_words: &ProgramWords, before_word: &str) -> String {
    let mark = before_word.trim_end().chars().next_back().filter(|character| !character.is_alphanumeric());
    program_words.pattern(before_word).chars().chain(mark).collect()
}

//! Answers the questions of a program that reads files: "Which file?", "Press Enter", "Again?".

use std::collections::{HashMap, HashSet};

use super::input_method::{Delivery, InputMethod, Naming, kind_mentioned_in};
use crate::grader::engine::phrases::{Topic, Words};
use crate::grader::engine::{InputFile, InputKind};
use crate::input::text::words;

/// Signs with which a prompt offers numbers.
const NUMBER_SIGNS: [&str; 6] = ["(1)", "1-", "1 -", "1/", "1 bis", "1 o 2"];
/// Signs with which a prompt names the Enter key.
const ENTER_SIGNS: [&str; 2] = ["[enter]", "<enter>"];
/// After the case has been read, only a question about these is answered with "yes".
const GOING_ON: [Topic; 3] = [Topic::GoOn, Topic::Start, Topic::Result];

/// How many questions are answered in one run.
#[derive(Clone, Copy, Default)]
pub enum Patience {
    /// Enough for a program that has read its case, and then waits for Enter after each step.
    #[default]
    Long = 3000,
    /// For a program that has not read its case yet, or that never stops asking.
    Short = 30,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Answer {
    Line(String),
    /// An answer to a question that was not understood, after the program has read the case.
    Guess(String),
    EndOfInput,
    /// The program has done what it is going to do with the case.
    Stop,
}

pub struct Answerer<'a> {
    input: &'a [InputFile],
    method: &'a InputMethod,
    patience: Patience,
    answers_given: usize,
    has_given_up: bool,
    /// How often each prompt has been answered.
    asked: HashMap<String, usize>,
    /// What the program has printed between two answers, to notice that it starts over.
    seen: HashSet<String>,
    named: Vec<InputKind>,
    typing: Typing,
}

/// What comes next when the text itself is typed in.
enum Typing {
    Text,
    /// The line that ends the text. It is a word such as `END` if the prompt names one, and else empty.
    EndLine(String),
    EndOfInput,
    Nothing,
}

impl<'a> Answerer<'a> {
    pub fn new(input: &'a [InputFile], method: &'a InputMethod, patience: Patience) -> Self {
        let (asked, seen, named) = Default::default();
        Self {
            input,
            method,
            patience,
            answers_given: 0,
            has_given_up: false,
            asked,
            seen,
            named,
            typing: Typing::Text,
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.has_given_up
    }

    pub fn not_yet_named(&self) -> Vec<InputKind> {
        self.method.order.iter().copied().filter(|kind| !self.named.contains(kind)).collect()
    }

    /// The answer to a program that has `printed` this since the last answer.
    pub fn answer(&mut self, printed: &str, unread: &[InputKind]) -> Answer {
        let question = Question::new(printed);
        let times_asked = self.asked.entry(question.prompt.clone()).or_default();
        let times_before = std::mem::replace(times_asked, *times_asked + 1);
        let starts_over = printed.trim().contains('\n') && !self.seen.insert(printed.to_owned());
        let is_typed = self.method.delivery == Delivery::Typed;
        let has_case = if is_typed { !matches!(self.typing, Typing::Text) } else { unread.is_empty() };
        let asks_for_case = question.mentions(Topic::File) || (!has_case && question.mentions(Topic::Text));
        self.answers_given += 1;
        self.has_given_up =
            self.answers_given > if has_case { self.patience } else { Patience::Short } as usize;
        if self.has_given_up || (has_case && (starts_over || question.mentions(Topic::Again))) {
            Answer::Stop
        } else if let Some((yes, no)) = question.yes_and_no() {
            let agrees = if has_case {
                question.words.mention_any(&GOING_ON)
            } else {
                !question.mentions(Topic::Details)
            };
            let word = if agrees { yes } else { no };
            if times_before > 1 && !has_case { Answer::Stop } else { Answer::Line(word.to_owned()) }
        } else if question.asks_for_enter() && !asks_for_case {
            Answer::Line(String::new())
        } else if is_typed {
            self.type_text(printed)
        } else if has_case {
            self.answer_after_reading(&question, times_before)
        } else {
            self.name_a_file(&question, times_before, unread)
        }
    }

    fn type_text(&mut self, printed: &str) -> Answer {
        match (std::mem::replace(&mut self.typing, Typing::Nothing), self.input) {
            (Typing::Text, [file]) => {
                let is_end_word =
                    |word: &&str| Topic::EndOfText.is(word) && !word.contains(char::is_lowercase);
                self.typing =
                    Typing::EndLine(words(printed).rfind(is_end_word).unwrap_or_default().to_owned());
                // Most programs read one line, so the text is typed without its line breaks.
                Answer::Line(file.text.replace(char::is_control, " "))
            }
            _ if printed.trim().contains('\n') => Answer::Stop,
            (Typing::EndLine(line), _) => {
                self.typing = Typing::EndOfInput;
                Answer::Guess(line)
            }
            (Typing::EndOfInput, _) => Answer::EndOfInput,
            _ => Answer::Stop,
        }
    }

    fn answer_after_reading(&mut self, question: &Question, times_before: usize) -> Answer {
        let is_choice = question.menu_entry().is_some() || question.asks_for_number();
        if !is_choice && !question.mentions(Topic::File) {
            // A program may pause at a bare `input()` after each step.
            let may_be_pause = times_before == 0 || self.named.is_empty();
            return if may_be_pause { Answer::Guess(String::new()) } else { Answer::Stop };
        }
        if times_before > 0 || (!self.named.is_empty() && question.menu_entry().is_none()) {
            return Answer::Stop;
        }
        // The program has read all its files first, and only now asks which one to use.
        let last_kind: Vec<InputKind> = self.input.last().map(|file| file.kind).into_iter().collect();
        match self.name_a_file(question, 0, &last_kind) {
            Answer::Line(line) => Answer::Guess(line),
            other => other,
        }
    }

    /// Each time that the same question comes again, the file is named in another way.
    fn name_a_file(&mut self, question: &Question, times_before: usize, unread: &[InputKind]) -> Answer {
        let wanted = || self.method.order.iter().copied().filter(|kind| unread.contains(kind));
        let kind = kind_mentioned_in(&question.prompt, unread)
            .or_else(|| wanted().find(|kind| !self.named.contains(kind)))
            .or_else(|| wanted().next_back())
            .or(unread.first().copied());
        let Some(kind) = kind else { return Answer::Stop };
        let likely = match self.method.naming {
            Naming::Path if question.asks_for_number() => Naming::Number,
            naming => naming,
        };
        let others =
            [Naming::Path, Naming::Number, Naming::Stem].into_iter().filter(|&other| other != likely);
        let namings = [likely].into_iter().chain(others);
        let menu_entry = question.menu_entry().filter(|_| self.method.naming == Naming::Path);
        if menu_entry.is_none() {
            self.named.push(kind);
        }
        let mut answers = menu_entry.into_iter().chain(namings.map(|naming| naming.name(kind))).chain([""]);
        answers.nth(times_before).map_or(Answer::Stop, |answer| Answer::Line(answer.to_owned()))
    }
}

/// The question that a program asks, as far as its last lines show it.
struct Question<'a> {
    /// The last lines that the program printed, from the prompt backwards.
    lines: Vec<&'a str>,
    /// The last line that has words, in lower case.
    prompt: String,
    words: Words,
}

impl<'a> Question<'a> {
    fn new(printed: &'a str) -> Self {
        const MAX_LINES: usize = 12;
        let lines: Vec<&str> =
            printed.lines().rev().map(str::trim).filter(|line| !line.is_empty()).take(MAX_LINES).collect();
        // A prompt such as `>` says nothing, so the line before it is taken instead.
        let worded = lines.iter().position(|line| line.contains(char::is_alphabetic)).unwrap_or(0);
        let prompt = lines.get(worded).map(|line| line.to_lowercase()).unwrap_or_default();
        Self { words: Words::of(&prompt), prompt, lines: lines[worded..].to_vec() }
    }

    fn mentions(&self, topic: Topic) -> bool {
        self.words.mention(topic)
    }

    fn asks_for_number(&self) -> bool {
        self.mentions(Topic::Number) || NUMBER_SIGNS.iter().any(|sign| self.prompt.contains(sign))
    }

    fn asks_for_enter(&self) -> bool {
        self.mentions(Topic::Press) || ENTER_SIGNS.iter().any(|sign| self.prompt.contains(sign))
    }

    /// The two answers that the prompt offers, as it spells them.
    fn yes_and_no(&self) -> Option<(&'a str, &'a str)> {
        // The answers stand near the end of the line.
        const MAX_PIECES: usize = 12;
        let line = self.lines.first()?;
        let last_pieces = || line.rsplit(|character: char| !character.is_alphabetic()).take(MAX_PIECES);
        last_pieces().find(|word| Topic::Yes.is(word)).zip(last_pieces().find(|word| Topic::No.is(word)))
    }

    /// In a numbered menu, the number of the first entry that is about a file, or else of the first entry.
    fn menu_entry(&self) -> Option<&'a str> {
        let entry = |line: &&'a str| {
            let (number, text) = line.trim_start_matches(['[', '(']).split_once([')', ']', '.', ':', ' '])?;
            matches!(number.as_bytes(), [b'1'..=b'9']).then(|| (number, text.to_lowercase()))
        };
        let entries: Vec<_> = self.lines.iter().rev().filter_map(entry).collect();
        let about_a_file = entries.iter().find(|(_, text)| Topic::File.occurs_in(text));
        about_a_file.or(entries.first()).filter(|_| entries.len() > 1).map(|(number, _)| *number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grader::exercises::{CHARACTERS, QUESTIONS, TEXT};

    /// The answers to prompts, each of which comes with the kinds that are still unread.
    fn answers(kinds: &[InputKind], delivery: Delivery, prompts: &[(&str, &[InputKind])]) -> Vec<String> {
        let input: Vec<InputFile> = kinds.iter().map(|&kind| InputFile::new(kind, "Ein\nHase")).collect();
        let method = InputMethod::plain(delivery, kinds);
        let mut answerer = Answerer::new(&input, &method, Patience::Long);
        let answer = |(printed, unread): &(&str, &[InputKind])| match answerer.answer(printed, unread) {
            Answer::Line(line) | Answer::Guess(line) => line,
            other => format!("{other:?}"),
        };
        prompts.iter().map(answer).collect()
    }

    #[test]
    fn each_file_is_named_once_and_a_second_round_is_not_started() {
        let both: &[InputKind] = &[&CHARACTERS, &QUESTIONS];
        let prompts = [("Quale file contiene le mosse?", both), ("File?", both), ("Hai vinto\nFile?", &[])];
        assert_eq!(answers(both, Delivery::Files, &prompts), ["domande1.txt", "personaggi.txt", "Stop"]);
    }

    #[test]
    fn menus_numbers_and_pauses_are_understood() {
        let prompts: [(&str, &[InputKind]); 6] = [
            ("1) Text eingeben\n2) Datei laden\n> ", &[&TEXT]),
            ("Ausführliche Ausgabe? (J/N) ", &[&TEXT]),
            ("Beispiel (1-5): ", &[&TEXT]),
            ("Beispiel (1-5): ", &[&TEXT]),
            ("Enter drücken", &[]),
            ("Amira gewinnt.\nNochmal? Yes[Y], No[N]: ", &[]),
        ];
        assert_eq!(answers(&[&TEXT], Delivery::Files, &prompts), ["2", "N", "1", "hopsen1.txt", "", "Stop"]);
    }

    #[test]
    fn a_typed_text_is_ended_in_every_usual_way() {
        let prompts: [(&str, &[InputKind]); 3] = [("Text: ", &[&TEXT]), ("", &[&TEXT]), ("", &[&TEXT])];
        assert_eq!(answers(&[&TEXT], Delivery::Typed, &prompts), ["Ein Hase", "", "EndOfInput"]);
    }
}

//! Answers the questions of a program that reads files: "Which file?", "Press Enter", "Again?".
//!
//! The word lists hold parts of words in lower case, in English, German, Italian and Spanish.

use std::collections::{HashMap, HashSet};

use super::habits::{Delivery, Habits, Naming};
use super::kinds;
use crate::games::marking::dialogue::phrases::{is_no, is_yes};
use crate::games::marking::{InputFile, InputKind};
use crate::input::text::words;

const FILE: &[&str] = &["file", "path", "datei", "pfad", "percorso", "archivo", "ruta", ".txt", ".csv"];
const NUMBER: &[&str] =
    &["number", "nummer", "zahl", "numero", "número", "(1)", "1-", "1 -", "1/", "1 bis", "1 o 2"];
const ENTER: &[&str] =
    &["press", "premi", "premere", "drück", "taste", "presion", "puls", "[enter]", "<enter>", "hit enter"];
const AGAIN: &[&str] = &[
    "again", "another", "nochmal", "noch ein", "erneut", "weitere", "ancora", "rigioc", "altra", "otra",
    "otro",
];
/// After the case has been read, only a question about these is answered with "yes".
const GOING_ON: &[&str] =
    &["soluc", "result", "ergebnis", "risultat", "continu", "prosegu", "start", "inizia"];
const DETAILS: &[&str] =
    &["verbose", "debug", "detail", "ausführlich", "schritt", "step", "visualis", "anim"];
/// Whole words that end a typed text, if the prompt has them in capitals.
const END_WORDS: &[&str] = &["end", "ende", "stop", "stopp", "fertig", "done", "eof"];

/// Enough for a program that waits for Enter after each hop.
const MAX_ANSWERS: usize = 3000;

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
    habits: &'a Habits,
    answers_given: usize,
    /// How often each prompt has been answered.
    asked: HashMap<String, usize>,
    /// What the program has printed between two answers, to notice that it starts over.
    seen: HashSet<String>,
    named: Vec<InputKind>,
    /// How many steps of typing the text are done: the text, its end line, the end of input.
    typing_steps: usize,
    /// The line that ends a typed text: a word such as `END` if the prompt names one, else empty.
    end_line: String,
}

impl<'a> Answerer<'a> {
    pub fn new(input: &'a [InputFile], habits: &'a Habits) -> Self {
        let (asked, seen) = Default::default();
        Self {
            input,
            habits,
            answers_given: 0,
            asked,
            seen,
            named: Vec::new(),
            typing_steps: 0,
            end_line: String::new(),
        }
    }

    pub fn not_yet_named(&self) -> Vec<InputKind> {
        self.habits.order.iter().copied().filter(|kind| !self.named.contains(kind)).collect()
    }

    /// The answer to a program that has `printed` this since the last answer.
    pub fn answer(&mut self, printed: &str, unread: &[InputKind]) -> Answer {
        let question = Question::new(printed);
        let times_asked = self.asked.entry(question.prompt.clone()).or_default();
        let earlier = std::mem::replace(times_asked, *times_asked + 1);
        let starts_over = printed.trim().contains('\n') && !self.seen.insert(printed.to_owned());
        let is_typed = self.habits.delivery == Delivery::Typed;
        let has_case = if is_typed { self.typing_steps > 0 } else { unread.is_empty() };
        self.answers_given += 1;
        if self.answers_given > MAX_ANSWERS || (has_case && (starts_over || question.mentions(AGAIN))) {
            Answer::Stop
        } else if let Some((yes, no)) = question.yes_and_no() {
            let agrees = if has_case { question.mentions(GOING_ON) } else { !question.mentions(DETAILS) };
            if earlier > 1 && !has_case {
                Answer::Stop
            } else {
                Answer::Line(if agrees { yes } else { no }.to_owned())
            }
        } else if question.mentions(ENTER)
            && !question.mentions(FILE)
            && (has_case || !question.mentions(&["text"]))
        {
            Answer::Line(String::new())
        } else if is_typed {
            self.type_text(printed)
        } else if has_case {
            self.answer_after_reading(&question, earlier)
        } else {
            self.name_a_file(&question, earlier, unread)
        }
    }

    fn type_text(&mut self, printed: &str) -> Answer {
        self.typing_steps += 1;
        match (self.typing_steps, self.input) {
            // Most programs read one line, so the text is typed without its line breaks.
            (1, [file]) => {
                self.end_line = words(printed)
                    .rfind(|word| {
                        END_WORDS.contains(&word.to_lowercase().as_str()) && word.to_uppercase() == *word
                    })
                    .unwrap_or_default()
                    .to_owned();
                Answer::Line(file.text.replace(char::is_control, " "))
            }
            _ if printed.trim().contains('\n') => Answer::Stop,
            (2, _) => Answer::Guess(self.end_line.clone()),
            (3, _) => Answer::EndOfInput,
            _ => Answer::Stop,
        }
    }

    fn answer_after_reading(&mut self, question: &Question, earlier: usize) -> Answer {
        let is_choice = question.menu_entry().is_some() || question.mentions(NUMBER);
        if !is_choice && !question.mentions(FILE) {
            // A program may pause at a bare `input()` after each step.
            return if earlier == 0 || self.named.is_empty() {
                Answer::Guess(String::new())
            } else {
                Answer::Stop
            };
        }
        if earlier > 0 || (!self.named.is_empty() && question.menu_entry().is_none()) {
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
    fn name_a_file(&mut self, question: &Question, earlier: usize, unread: &[InputKind]) -> Answer {
        let wanted = || self.habits.order.iter().copied().filter(|kind| unread.contains(kind));
        let kind = kinds::mentioned_in(&question.prompt, unread)
            .or_else(|| wanted().find(|kind| !self.named.contains(kind)))
            .or_else(|| wanted().next_back())
            .or(unread.first().copied());
        let Some(kind) = kind else { return Answer::Stop };
        let likely = match self.habits.naming {
            Naming::Path if question.mentions(NUMBER) => Naming::Number,
            naming => naming,
        };
        let namings = [likely]
            .into_iter()
            .chain([Naming::Path, Naming::Number, Naming::Stem].into_iter().filter(|&other| other != likely));
        let menu_entry = question.menu_entry().filter(|_| self.habits.naming == Naming::Path);
        if menu_entry.is_none() {
            self.named.push(kind);
        }
        let mut answers = menu_entry.into_iter().chain(namings.map(|naming| naming.name(kind))).chain([""]);
        answers.nth(earlier).map_or(Answer::Stop, |answer| Answer::Line(answer.to_owned()))
    }
}

struct Question<'a> {
    /// The last lines that the program printed, the very last one first.
    lines: Vec<&'a str>,
    /// The very last line in lower case.
    prompt: String,
}

impl<'a> Question<'a> {
    fn new(printed: &'a str) -> Self {
        const MAX_LINES: usize = 12;
        let lines: Vec<&str> =
            printed.lines().rev().map(str::trim).filter(|line| !line.is_empty()).take(MAX_LINES).collect();
        // A prompt such as `>` says nothing, so the line before it counts too.
        let worded = lines.iter().position(|line| line.contains(char::is_alphabetic)).unwrap_or(0);
        Self {
            prompt: lines.get(worded).map(|line| line.to_lowercase()).unwrap_or_default(),
            lines: lines[worded..].to_vec(),
        }
    }

    fn mentions(&self, parts: &[&str]) -> bool {
        parts.iter().any(|part| self.prompt.contains(part))
    }

    /// The two answers that the prompt offers, as it spells them.
    fn yes_and_no(&self) -> Option<(&'a str, &'a str)> {
        // The answers stand near the end of the line.
        const MAX_PIECES: usize = 12;
        let line = self.lines.first()?;
        let last_pieces = || line.rsplit(|character: char| !character.is_alphabetic()).take(MAX_PIECES);
        last_pieces().find(|word| is_yes(word)).zip(last_pieces().find(|word| is_no(word)))
    }

    /// In a numbered menu, the number of the first entry that is about a file, or else of the first entry.
    fn menu_entry(&self) -> Option<&'a str> {
        let entry = |line: &&'a str| {
            let (number, text) = line.trim_start_matches(['[', '(']).split_once([')', ']', '.', ':', ' '])?;
            matches!(number.as_bytes(), [b'1'..=b'9']).then(|| (number, text.to_lowercase()))
        };
        let entries: Vec<_> = self.lines.iter().rev().filter_map(entry).collect();
        let about_a_file = entries.iter().find(|(_, text)| FILE.iter().any(|part| text.contains(part)));
        about_a_file.or(entries.first()).filter(|_| entries.len() > 1).map(|(number, _)| *number)
    }
}

#[cfg(test)]
mod tests {
    use InputKind::{Characters, Questions, Text};

    use super::*;

    /// The answers to prompts, each of which comes with the kinds that are still unread.
    fn answers(kinds: &[InputKind], delivery: Delivery, prompts: &[(&str, &[InputKind])]) -> Vec<String> {
        let input: Vec<InputFile> = kinds.iter().map(|&kind| InputFile::new(kind, "Ein\nHase")).collect();
        let habits = Habits { delivery, naming: Naming::Path, order: kinds.to_vec(), is_everywhere: false };
        let mut answerer = Answerer::new(&input, &habits);
        let answer = |(printed, unread): &(&str, &[InputKind])| match answerer.answer(printed, unread) {
            Answer::Line(line) | Answer::Guess(line) => line,
            other => format!("{other:?}"),
        };
        prompts.iter().map(answer).collect()
    }

    #[test]
    fn each_file_is_named_once_and_a_second_round_is_not_started() {
        let both: &[InputKind] = &[Characters, Questions];
        let prompts = [("Quale file contiene le mosse?", both), ("File?", both), ("Hai vinto\nFile?", &[])];
        assert_eq!(answers(both, Delivery::Files, &prompts), ["domande1.txt", "personaggi.txt", "Stop"]);
    }

    #[test]
    fn menus_numbers_and_pauses_are_understood() {
        let prompts: [(&str, &[InputKind]); 6] = [
            ("1) Text eingeben\n2) Datei laden\n> ", &[Text]),
            ("Ausführliche Ausgabe? (J/N) ", &[Text]),
            ("Beispiel (1-5): ", &[Text]),
            ("Beispiel (1-5): ", &[Text]),
            ("Enter drücken", &[]),
            ("Amira gewinnt.\nNochmal? Yes[Y], No[N]: ", &[]),
        ];
        assert_eq!(answers(&[Text], Delivery::Files, &prompts), ["2", "N", "1", "hopsen1.txt", "", "Stop"]);
    }

    #[test]
    fn a_typed_text_is_ended_in_every_usual_way() {
        let prompts: [(&str, &[InputKind]); 3] = [("Text: ", &[Text]), ("", &[Text]), ("", &[Text])];
        assert_eq!(answers(&[Text], Delivery::Typed, &prompts), ["Ein Hase", "", "EndOfInput"]);
    }
}

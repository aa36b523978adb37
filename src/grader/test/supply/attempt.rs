//! One run of a program on a case, from the fresh copy to the end.

use std::path::PathBuf;
use std::time::Duration;

use super::input_method::{Delivery, InputMethod, main_file_with};
use super::missing;
use super::places::Places;
use super::prompts::{Answer, Answerer, Patience};
use crate::grader::engine::{CommonSlip, InputFile, InputKind, Response, Status};
use crate::grader::test::ending;
use crate::grader::test::project::Project;
use crate::grader::test::running::{BuiltProgram, Event, Exit, Launch, Resource, Run, in_copy};
use crate::output::Failure;

pub struct ProgramAndCase<'a> {
    pub built: &'a dyn BuiltProgram,
    pub project: &'a Project,
    pub time_limit: Duration,
    pub input: &'a [InputFile],
    pub options: &'a [&'a str],
    pub before: &'a [String],
    pub seed: u32,
}

pub struct Attempt {
    pub response: Response,
    /// The kinds of file that reached the program.
    pub received: Vec<InputKind>,
    /// Whether the system showed which files the program read.
    pub is_certain: bool,
    /// Whether the program waited for an answer.
    pub was_asked: bool,
    /// Whether it asked more questions than are answered in one run.
    pub kept_asking: bool,
    /// The paths start at the root of the copy.
    pub files_read: Vec<PathBuf>,
    /// The lines of the output that say that a file is missing.
    pub missing_file_errors: Vec<String>,
}

impl Attempt {
    /// Whether the run went on until its time or its output was used up.
    pub fn is_endless(&self) -> bool {
        self.response.fault().is_some_and(|fault| fault.is_timeout() || fault.slip == CommonSlip::OutputLimit)
    }
}

/// All that a program printed in one run, and how the run ended.
struct Printed {
    output: String,
    event: Event,
    was_asked: bool,
    kept_asking: bool,
    /// If the last answer was a guess, the length of the output before it.
    bytes_before_guess: Option<usize>,
}

impl ProgramAndCase<'_> {
    pub(super) fn attempt(
        &self,
        method: &InputMethod,
        places: &Places,
        patience: Patience,
    ) -> Result<Attempt, Failure> {
        let mut run = self.built.start(&self.launch(method, places))?;
        let printed = self.answer_questions(&mut *run, method, places, patience)?;
        let attempt = self.evaluate(printed, method, self.unread(&*run, places).as_deref());
        Ok(Attempt { files_read: run.files_read().unwrap_or_default(), ..attempt })
    }

    fn launch(&self, method: &InputMethod, places: &Places) -> Launch {
        let mut launch =
            Launch { arguments: method.arguments(self.options), seed: self.seed, ..Launch::default() };
        for (path, kind) in places.iter() {
            let file = self.input.iter().find(|file| file.kind == kind);
            launch.files.extend(file.map(|file| (path.to_owned(), file.text.clone().into_bytes())));
        }
        if let (Delivery::Embedded, [file]) = (&method.delivery, self.input) {
            launch.files.insert(in_copy(&self.project.main_file), main_file_with(self.project, file));
        }
        launch
    }

    /// Answers the program's questions until it ends or has nothing new to ask.
    fn answer_questions(
        &self,
        run: &mut dyn Run,
        method: &InputMethod,
        places: &Places,
        patience: Patience,
    ) -> Result<Printed, Failure> {
        let mut answerer = Answerer::new(self.input, method, patience);
        let (mut output, mut bytes_before_guess, mut was_asked) = (String::new(), None, false);
        let mut before = self.before.iter();
        let event = loop {
            let (question, event) = run.read()?;
            output += &question;
            let Event::Waiting = event else { break event };
            was_asked = true;
            let unread = self.unread(run, places).unwrap_or_else(|| answerer.not_yet_named());
            let answer =
                before.next().cloned().map_or_else(|| answerer.answer(&question, &unread), Answer::Line);
            bytes_before_guess =
                matches!(answer, Answer::Guess(_) | Answer::EndOfInput).then_some(output.len());
            match answer {
                Answer::Line(line) | Answer::Guess(line) => run.send(&line),
                Answer::EndOfInput => run.end_input(),
                Answer::Stop => break event,
            }
            // On a screen, the Enter key would end the line of the prompt.
            if !output.is_empty() && !output.ends_with('\n') {
                output.push('\n');
            }
        };
        Ok(Printed { output, event, was_asked, kept_asking: answerer.has_given_up(), bytes_before_guess })
    }

    /// Works out whether the program failed, and which files reached it.
    fn evaluate(&self, printed: Printed, method: &InputMethod, unread: Option<&[InputKind]>) -> Attempt {
        let Printed { output, event, was_asked, kept_asking, bytes_before_guess } = printed;
        let missing_file_errors: Vec<String> = missing::errors(&output).map(str::to_owned).collect();
        let has_error_status = matches!(event, Event::Exited(Exit { is_error: true, .. }));
        let is_timeout = matches!(event, Event::OverLimit(Resource::Time));
        let mut response = ending::response(output, event, self.time_limit);
        // Where silence counts as waiting, a program in an endless loop gets guessed answers too.
        let hangs_silently = is_timeout && response.output.trim().is_empty();
        if let Some(length) = bytes_before_guess.filter(|_| response.fault().is_some() && !hangs_silently) {
            // The program has already played the case, and the guessed answer may have caused the fault.
            response.output.truncate(length);
            response.status = Status::Waiting;
        }
        let misses_no_file = missing_file_errors.is_empty();
        let ends_well = !has_error_status && !response.output.trim().is_empty() && response.fault().is_none();
        let has_received = |kind: &InputKind| match (&method.delivery, unread) {
            (Delivery::Typed, _) => misses_no_file && was_asked,
            (Delivery::Embedded, _) => misses_no_file,
            (_, Some(unread)) => !unread.contains(kind),
            // Where reading cannot be seen, a program that prints something and reports no error has read the case.
            (_, None) => misses_no_file && ends_well,
        };
        let received = self.input.iter().map(|file| file.kind).filter(has_received).collect();
        Attempt {
            response,
            received,
            is_certain: unread.is_some(),
            was_asked,
            kept_asking,
            files_read: Vec::new(),
            missing_file_errors,
        }
    }

    /// The kinds of file that the program has not read, or `None` if the system does not show that.
    fn unread(&self, run: &dyn Run, places: &Places) -> Option<Vec<InputKind>> {
        let files_read = run.files_read()?;
        let was_read = |path| files_read.iter().any(|read| read == path);
        let is_unread =
            |kind: &InputKind| !places.iter().any(|(path, placed)| placed == *kind && was_read(path));
        Some(self.input.iter().map(|file| file.kind).filter(is_unread).collect())
    }
}

//! One run of a program on a case, from the fresh copy to the end.

use std::io;
use std::path::Path;

use super::super::copy::{FreshCopy, SUBMISSION_FOLDER};
use super::super::ending;
use super::super::launcher::{Launcher, RunningProgram};
use super::super::process::{Event, Resource};
use super::input_method::{Delivery, InputMethod};
use super::places::Places;
use super::prompts::{Answer, Answerer};
use super::{embedded, missing};
use crate::games::budget::Interrupted;
use crate::grader::engine::{InputFile, InputKind, Response, Status};

pub struct ProgramAndCase<'a> {
    pub launcher: &'a Launcher,
    pub input: &'a [InputFile],
    pub options: &'a [&'a str],
    pub can_see_reads: bool,
}

pub struct Attempt {
    pub response: Response,
    /// The kinds of file that reached the program.
    pub received: Vec<InputKind>,
    /// Whether the program waited for an answer.
    pub was_asked: bool,
    /// The lines of the output that say that a file is missing.
    pub missing_file_errors: Vec<String>,
}

/// All that a program printed in one run, and how the run ended.
struct Printed {
    output: String,
    event: Event,
    was_asked: bool,
    /// If the last answer was a guess, the length of the output before it.
    bytes_before_guess: Option<usize>,
}

impl ProgramAndCase<'_> {
    pub fn attempt(&self, method: &InputMethod, places: &Places) -> Result<Attempt, Interrupted> {
        match self.start(method, places) {
            Ok(mut run) => {
                let printed = self.answer_questions(&mut run, method, places)?;
                Ok(self.evaluate(printed, method, &self.unread(&run.copy, places)))
            }
            Err(error) => Ok(Attempt {
                response: Response::failed(ending::cannot_start(error)),
                received: Vec::new(),
                was_asked: false,
                missing_file_errors: Vec::new(),
            }),
        }
    }

    fn start(&self, method: &InputMethod, places: &Places) -> io::Result<RunningProgram> {
        let (copy, project) = (self.launcher.fresh_copy()?, &self.launcher.project);
        for (path, kind) in places.iter() {
            if let Some(file) = self.input.iter().find(|file| file.kind == kind) {
                // Most places are guesses, and a guess may be impossible, such as a folder inside a file.
                let _ = copy.write_watched(path, file.text.as_bytes());
            }
        }
        if let (Delivery::Embedded, [file]) = (&method.delivery, self.input) {
            let main_file = Path::new(SUBMISSION_FOLDER).join(&project.main_file);
            copy.write(&main_file, &embedded::main_file_with(project, file))?;
        }
        self.launcher.launch(copy, &method.arguments(self.options))
    }

    /// Answers the program's questions until it ends or has nothing new to ask.
    fn answer_questions(
        &self,
        run: &mut RunningProgram,
        method: &InputMethod,
        places: &Places,
    ) -> Result<Printed, Interrupted> {
        let mut answerer = Answerer::new(self.input, method);
        let (mut output, mut bytes_before_guess, mut was_asked) = (String::new(), None, false);
        let event = loop {
            let (question, event) = run.read_output()?;
            output += &question;
            let Event::Waiting = event else { break event };
            was_asked = true;
            let unread =
                if self.can_see_reads { self.unread(&run.copy, places) } else { answerer.not_yet_named() };
            let answer = answerer.answer(&question, &unread);
            bytes_before_guess =
                matches!(answer, Answer::Guess(_) | Answer::EndOfInput).then_some(output.len());
            match answer {
                Answer::Line(line) | Answer::Guess(line) => run.process.send(&line),
                Answer::EndOfInput => run.process.end_input(),
                Answer::Stop => break event,
            }
            // On a screen, the Enter key would end the line of the prompt.
            if !output.is_empty() && !output.ends_with('\n') {
                output.push('\n');
            }
        };
        Ok(Printed { output, event, was_asked, bytes_before_guess })
    }

    /// Works out whether the program failed, and which files reached it.
    fn evaluate(&self, printed: Printed, method: &InputMethod, unread: &[InputKind]) -> Attempt {
        let Printed { output, event, was_asked, bytes_before_guess } = printed;
        let missing_file_errors: Vec<String> = missing::errors(&output).map(str::to_owned).collect();
        let mut response = ending::response(output, event, self.launcher.time_limit);
        // Where silence counts as waiting, a program in an endless loop gets guessed answers too.
        let hangs_silently =
            matches!(event, Event::OverLimit(Resource::Time)) && response.output.trim().is_empty();
        if let Some(length) = bytes_before_guess.filter(|_| response.fault().is_some() && !hangs_silently) {
            // The program has already played the case, and the guessed answer may have caused the fault.
            response.output.truncate(length);
            response.status = Status::Waiting;
        }
        let misses_no_file = missing_file_errors.is_empty();
        let has_received = |kind: &InputKind| match method.delivery {
            Delivery::Typed => misses_no_file && was_asked,
            Delivery::Embedded => misses_no_file,
            _ if self.can_see_reads => !unread.contains(kind),
            _ => misses_no_file && ends_well(event, &response),
        };
        let received = self.input.iter().map(|file| file.kind).filter(has_received).collect();
        Attempt { response, received, was_asked, missing_file_errors }
    }

    fn unread(&self, copy: &FreshCopy, places: &Places) -> Vec<InputKind> {
        let is_unread =
            |kind: &InputKind| !places.iter().any(|(path, placed)| placed == *kind && copy.was_read(path));
        self.input.iter().map(|file| file.kind).filter(is_unread).collect()
    }
}

/// Where reading cannot be seen, a program that prints something and reports no error has read the case.
fn ends_well(event: Event, response: &Response) -> bool {
    let has_error_status = matches!(event, Event::Exited(status) if !status.success());
    !has_error_status && !response.output.trim().is_empty() && response.fault().is_none()
}

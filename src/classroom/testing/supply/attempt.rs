//! One run of a program on a case, from the fresh copy to the end.

use std::io;
use std::path::Path;

use super::super::copy::{FreshCopy, SUBMISSION_FOLDER};
use super::super::ending;
use super::super::launcher::{Launcher, Run};
use super::super::process::{Event, Resource};
use super::habits::{Delivery, Habits};
use super::places::Places;
use super::prompts::{Answer, Answerer};
use super::{embedded, missing};
use crate::games::budget::Interrupted;
use crate::games::marking::{Fault, InputFile, InputKind, Response, Status, Verdict};

/// A case, and the program that it is for.
pub struct Case<'a> {
    pub launcher: &'a Launcher,
    pub input: &'a [InputFile],
    pub options: &'a [&'a str],
    pub sees_reading: bool,
}

pub struct Attempt {
    pub response: Response,
    /// The kinds of file that reached the program.
    pub received: Vec<InputKind>,
    /// Whether the program waited for an answer.
    pub was_asked: bool,
    /// The lines of the output that say that a file is missing.
    pub complaints: Vec<String>,
}

impl Attempt {
    pub fn timed_out(&self) -> bool {
        self.fault().is_some_and(Fault::is_timeout)
    }

    pub fn is_broken(&self) -> bool {
        self.fault().is_some_and(|fault| fault.verdict == Verdict::Broken)
    }

    fn fault(&self) -> Option<&Fault> {
        if let Status::Failed(fault) = &self.response.status { Some(fault) } else { None }
    }
}

impl Case<'_> {
    pub fn attempt(&self, habits: &Habits, places: &Places) -> Result<Attempt, Interrupted> {
        match self.start(habits, places) {
            Ok(run) => self.converse(run, habits, places),
            Err(error) => Ok(Attempt {
                response: Response {
                    output: String::new(),
                    status: Status::Failed(ending::cannot_start(error)),
                },
                received: Vec::new(),
                was_asked: false,
                complaints: Vec::new(),
            }),
        }
    }

    fn start(&self, habits: &Habits, places: &Places) -> io::Result<Run> {
        let (copy, project) = (self.launcher.fresh_copy()?, &self.launcher.project);
        for (path, kind) in places.iter() {
            if let Some(file) = self.input.iter().find(|file| file.kind == kind) {
                // Most places are guesses, and a guess may be impossible, such as a folder inside a file.
                let _ = copy.write_watched(path, file.text.as_bytes());
            }
        }
        if let (Delivery::Embedded, [file]) = (&habits.delivery, self.input) {
            let main_file = Path::new(SUBMISSION_FOLDER).join(&project.main_file);
            copy.write(&main_file, &embedded::main_file_with(project, &file.text))?;
        }
        self.launcher.launch(copy, &habits.arguments(self.options))
    }

    /// Answers the program's questions until it ends or has nothing new to ask.
    fn converse(&self, mut run: Run, habits: &Habits, places: &Places) -> Result<Attempt, Interrupted> {
        let mut answerer = Answerer::new(self.input, habits);
        let (mut output, mut before_guess, mut was_asked) = (String::new(), None, false);
        let event = loop {
            let (printed, event) = run.read_output()?;
            output += &printed;
            let Event::Waiting = event else { break event };
            was_asked = true;
            let unread =
                if self.sees_reading { self.unread(&run.copy, places) } else { answerer.not_yet_named() };
            before_guess = None;
            match answerer.answer(&printed, &unread) {
                Answer::Line(line) => run.process.send(&line),
                Answer::Guess(line) => {
                    before_guess = Some(output.len());
                    run.process.send(&line);
                }
                Answer::EndOfInput => {
                    before_guess = Some(output.len());
                    run.process.end_input();
                }
                Answer::Stop => break event,
            }
            // On a screen, the Enter key would end the line of the prompt.
            if !output.is_empty() && !output.ends_with('\n') {
                output.push('\n');
            }
        };
        let complaints: Vec<String> = missing::complaints(&output).map(str::to_owned).collect();
        let mut response = ending::response(output, event, self.launcher.time_limit);
        // Where silence counts as waiting, a program in an endless loop gets guessed answers too.
        let hangs_silently =
            matches!(event, Event::OverLimit(Resource::Time)) && response.output.trim().is_empty();
        if let (Some(length), Status::Failed(_)) = (before_guess, &response.status)
            && !hangs_silently
        {
            // The program has already played the case, and our answer may be what it could not take.
            response.output.truncate(length);
            response.status = Status::Waiting;
        }
        let seems_to_have_read = complaints.is_empty() && ends_well(event, &response);
        let unread = self.unread(&run.copy, places);
        let has_received = |kind: &InputKind| match habits.delivery {
            Delivery::Typed => complaints.is_empty() && was_asked,
            Delivery::Embedded => complaints.is_empty(),
            _ if self.sees_reading => !unread.contains(kind),
            _ => seems_to_have_read,
        };
        let received = self.input.iter().map(|file| file.kind).filter(has_received).collect();
        Ok(Attempt { response, received, was_asked, complaints })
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
    !has_error_status && !response.output.trim().is_empty() && !matches!(response.status, Status::Failed(_))
}

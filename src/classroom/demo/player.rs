//! Plays a lesson, one step at a time.

use std::sync::Arc;
use std::time::Duration;

use super::outline::{LessonCommand, MARGIN, Narration, Outline, Step};
use crate::games::budget::{Interrupted, Watcher};
use crate::interpreter::{
    Halt, Host, Interpreter, LecturerInput, Origin, Pause, Scope, SourceLine, highlight, prompt,
};
use crate::output::{Failure, Frame, Locale, Message, Reply, Style, Text, msg};

/// What the lecturer types to take back a step.
const BACK: &str = "back";

const KEYSTROKE: Duration = Duration::from_millis(45);
const READING_A_LETTER: Duration = Duration::from_millis(45);
const LOOKING_AT_OUTPUT: Duration = Duration::from_millis(2500);

pub struct Demo {
    /// The name of the lesson's file.
    pub name: String,
    pub outline: Outline,
    pub scope: Scope,
    pub pace: Pace,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Lecturer,
    Automatic,
}

/// What happens after the wait in a step.
#[derive(PartialEq, Eq)]
enum Decision {
    Forward,
    /// Forward, with no lecturer.
    Unattended,
    Back,
    Leave,
}

impl Demo {
    pub fn play(&self, interpreter: &mut Interpreter, host: &mut dyn Host) -> Result<(), Halt> {
        if let Some(line) = self.outline.preparation {
            interpreter.run_line(line.into(), &self.scope.shown(), host)?;
        }
        let (steps, ending) = self.outline.steps(host.screen());
        let (mut next, mut checkpoints, mut result) = (0, Vec::new(), Ok(()));
        while let Some(step) = steps.get(next) {
            let position = (next + 1, steps.len());
            self.narrate(&step.narration, position, interpreter.locale(), host);
            let decision = self.wait(step, position, interpreter, host);
            // Ctrl-C is the usual way to leave a lesson, so it is not an error.
            if decision == Decision::Leave || host.progress(0, 0).is_err() {
                return result;
            }
            if decision == Decision::Back {
                if let Some(checkpoint) = checkpoints.pop() {
                    interpreter.go_back_to(checkpoint);
                    next -= 1;
                }
                self.remark(msg!("demo-went-back", step = next + 1), interpreter.locale(), host);
                continue;
            }
            if decision == Decision::Forward {
                checkpoints.push(interpreter.checkpoint());
            }
            match step
                .command
                .as_ref()
                .map_or(Ok(()), |command| self.run(command, &decision, interpreter, host))
            {
                // The lecturer's own commands may be the cause, and the lecturer can repair it.
                Err(Halt::Failed) if decision == Decision::Forward => {}
                Err(Halt::Failed) if interpreter.settings().keep_going => result = Err(Halt::Failed),
                other => other?,
            }
            self.show("\n".into(), LOOKING_AT_OUTPUT, host);
            next += 1;
        }
        self.narrate(&ending, (steps.len(), steps.len()), interpreter.locale(), host);
        self.remark(msg!("demo-end"), interpreter.locale(), host);
        result
    }

    /// Runs the lecturer's own commands until Enter or `back`.
    fn wait(
        &self,
        step: &Step,
        position: (usize, usize),
        interpreter: &mut Interpreter,
        host: &mut dyn Host,
    ) -> Decision {
        let pause = Pause { upcoming: step.command.as_ref().map(|command| command.text.as_str()), position };
        let typed = interpreter.scope(Origin::Typed);
        if self.pace == Pace::Automatic {
            return Decision::Unattended;
        }
        loop {
            match host.pause(pause, &interpreter.view()) {
                LecturerInput::Next => return Decision::Forward,
                LecturerInput::Unattended => return Decision::Unattended,
                LecturerInput::Leave => return Decision::Leave,
                LecturerInput::Typed(lines) if lines.trim().eq_ignore_ascii_case(BACK) => {
                    return Decision::Back;
                }
                LecturerInput::Typed(lines) => {
                    if interpreter.run_lines(lines.lines().map(Into::into), &typed, host) == Err(Halt::Quit) {
                        return Decision::Leave;
                    }
                }
            }
        }
    }

    fn run(
        &self,
        command: &LessonCommand,
        decision: &Decision,
        interpreter: &mut Interpreter,
        host: &mut dyn Host,
    ) -> Result<(), Halt> {
        if *decision == Decision::Unattended {
            self.show(prompt(interpreter.snapshot()), KEYSTROKE * 8, host);
            for (style, letter) in highlight(&command.text, &interpreter.view()).letters() {
                self.show(Text::of(style, letter), KEYSTROKE, host);
            }
            self.show("\n".into(), KEYSTROKE * 4, host);
        }
        let line = SourceLine::from(command.text.as_str());
        let error_label = interpreter.locale().plain(&msg!("common-error-label"));
        if command.written_output.iter().any(|line| line.trim_start().starts_with(&error_label)) {
            let result = interpreter.run_line(line, &self.scope.shown(), &mut ExpectingFailure(host));
            return if result == Err(Halt::Failed) { Ok(()) } else { result };
        }
        interpreter.run_line(
            SourceLine { place: Some((&self.name, command.line)), ..line },
            &self.scope.shown(),
            host,
        )
    }

    fn narrate(
        &self,
        narration: &[Narration],
        (step, steps): (usize, usize),
        locale: Locale,
        host: &mut dyn Host,
    ) {
        for part in narration {
            let part = match part {
                Narration::Heading(title) if steps > 0 => {
                    let progress = locale
                        .text(&msg!("demo-progress", step = step, steps = steps))
                        .in_style(Style::Quiet);
                    &Narration::Heading(title.clone().in_style(Style::Heading).then("  ").then(progress))
                }
                _ => part,
            };
            for line in part.lines(host.screen()) {
                let reading = READING_A_LETTER * line.width() as u32;
                self.show(
                    Text::of(Style::Second, MARGIN).then(line).without_trailing_spaces().then("\n"),
                    reading,
                    host,
                );
            }
        }
    }

    fn remark(&self, message: Message, locale: Locale, host: &mut dyn Host) {
        self.narrate(&[Narration::Prose(locale.text(&message).in_style(Style::Quiet))], (0, 0), locale, host);
    }

    /// Only an automatic demo waits after showing something.
    fn show(&self, text: Text, wait: Duration, host: &mut dyn Host) {
        host.play(Frame { text, wait: if self.pace == Pace::Automatic { wait } else { Duration::ZERO } });
    }
}

/// A host for a command whose error a handout shows on purpose. The error is shown as ordinary output.
struct ExpectingFailure<'a>(&'a mut dyn Host);

impl Watcher for ExpectingFailure<'_> {
    fn progress(&self, done: u64, total: u64) -> Result<(), Interrupted> {
        self.0.progress(done, total)
    }
}

impl Host for ExpectingFailure<'_> {
    fn reply(&mut self, reply: Arc<Reply>) {
        self.0.reply(reply);
    }

    fn failure(&mut self, failure: Failure, locale: Locale) {
        self.0.show(failure.text(self.0.screen(), locale));
    }
}

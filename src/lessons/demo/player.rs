//! Plays a lesson, one step at a time.

use std::rc::Rc;
use std::time::Duration;

use super::outline::{LessonCommand, MARGIN, Narration, Outline, Step};
use crate::interpreter::{
    Checkpoint, Halt, Host, Interpreter, LecturerInput, Origin, Pause, Relay, Scope, SourceLine,
    highlight_block, prompt,
};
use crate::output::{Frame, Message, Style, Text, msg};

/// What the lecturer types to take back a step.
const BACK: &str = "back";
/// What the lecturer types to go to the next heading.
const SKIP: &str = "skip";

// How long an automatic demo waits.
const TIME_PER_KEY: Duration = Duration::from_millis(45);
const TIME_BEFORE_TYPING: Duration = Duration::from_millis(360);
const TIME_AFTER_TYPING: Duration = Duration::from_millis(180);
const TIME_TO_READ_A_LETTER: Duration = Duration::from_millis(45);
const TIME_TO_READ_OUTPUT: Duration = Duration::from_millis(2500);

pub struct Demo {
    /// The name of the lesson's file.
    pub name: String,
    pub outline: Outline,
    pub scope: Scope,
    pub pace: Pace,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Each step waits for Enter.
    Lecturer,
    Automatic,
}

/// What happens after the wait in a step.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Decision {
    Forward,
    /// The step runs, but no lecturer is there to see a prompt or to repair a failure.
    Unattended,
    Back,
    Skip,
    Leave,
    /// The host cannot wait, and goes on with the lesson when the lecturer has decided.
    Later,
}

impl Demo {
    pub fn play(self, interpreter: &mut Interpreter, host: &mut dyn Host) -> Result<(), Halt> {
        if let Some(line) = self.outline.preparation {
            interpreter.run_line(line.into(), &self.scope.shown(), host)?;
        }
        let (steps, ending) = self.outline.steps(host.screen());
        let (demo, steps, ending) = (Rc::new(self), steps.into(), ending.into());
        let mut player =
            Player { demo, steps, ending, current: 0, checkpoints: Vec::new(), interpreter, host };
        player.narrate_step();
        player.play()
    }
}

struct Player<'a> {
    demo: Rc<Demo>,
    steps: Rc<[Step]>,
    ending: Rc<[Narration]>,
    /// The index of the step that is shown.
    current: usize,
    /// The session before each earlier step.
    checkpoints: Vec<Checkpoint>,
    interpreter: &'a mut Interpreter,
    host: &'a mut dyn Host,
}

impl Player<'_> {
    /// Goes on from the current step, whose narration has been shown.
    fn play(mut self) -> Result<(), Halt> {
        let (steps, mut result) = (Rc::clone(&self.steps), Ok(()));
        while let Some(step) = steps.get(self.current) {
            let decision = self.wait(step);
            if decision == Decision::Later {
                return self.suspend(|player, _| player.play());
            }
            // Ctrl-C is the usual way to leave a lesson, so it is not an error.
            if decision == Decision::Leave || self.host.progress(0, 0).is_err() {
                return result;
            }
            if decision == Decision::Back {
                if let Some(checkpoint) = self.checkpoints.pop() {
                    self.interpreter.go_back_to(checkpoint);
                    self.current -= 1;
                }
                self.remark(msg!("demo-went-back", step = self.current + 1));
                self.narrate_step();
                continue;
            }
            if decision == Decision::Skip {
                self.skip()?;
                self.narrate_step();
                continue;
            }
            if decision == Decision::Forward {
                self.checkpoints.push(self.interpreter.checkpoint());
            }
            let ended = step.command.as_ref().map_or(Ok(()), |command| self.run(command, decision));
            if ended == Err(Halt::Suspended) {
                return self.suspend(move |mut player, ended| {
                    player.end_step(ended, decision)?;
                    player.play()
                });
            }
            self.end_step(ended, decision)?;
            if decision == Decision::Unattended {
                result = result.and(ended);
            }
        }
        self.remark(msg!("demo-end"));
        result
    }

    /// Goes to the next step, unless the way in which this step's command has ended also ends the lesson.
    fn end_step(&mut self, ended: Result<(), Halt>, decision: Decision) -> Result<(), Halt> {
        // The lecturer's own commands may be the cause of a failure, and the lecturer can repair it.
        let passes_failures = decision == Decision::Forward || self.interpreter.settings().keep_going;
        if ended != Err(Halt::Failed) || !passes_failures {
            ended?;
        }
        if self.demo.pace == Pace::Automatic {
            self.host.show_game(self.interpreter.snapshot());
        }
        self.show("\n".into(), TIME_TO_READ_OUTPUT);
        self.current += 1;
        self.narrate_step();
        Ok(())
    }

    /// Goes to the next step with a heading. The commands on the way run unseen, since later ones need them.
    fn skip(&mut self) -> Result<(), Halt> {
        let (steps, scope) = (Rc::clone(&self.steps), self.demo.scope.shown());
        let has_heading =
            |step: &Step| step.narration.iter().any(|part| matches!(part, Narration::Heading(_)));
        let later = steps[self.current + 1..].iter().take_while(|step| !has_heading(step));
        for step in [&steps[self.current]].into_iter().chain(later) {
            self.checkpoints.push(self.interpreter.checkpoint());
            self.current += 1;
            let Some(command) = &step.command else { continue };
            match self.interpreter.run_line(
                command.text.as_str().into(),
                &scope,
                &mut Relay::only_failures(self.host),
            ) {
                Err(Halt::Failed) => {}
                other => other?,
            }
        }
        Ok(())
    }

    /// Shows the narration of the current step, or after the last step the ending.
    fn narrate_step(&mut self) {
        let (steps, ending) = (Rc::clone(&self.steps), Rc::clone(&self.ending));
        self.narrate(steps.get(self.current).map_or(&ending, |step| &step.narration));
    }

    /// Hands the rest of the lesson to the host.
    fn suspend(
        self,
        go_on: impl Fn(Player, Result<(), Halt>) -> Result<(), Halt> + 'static,
    ) -> Result<(), Halt> {
        let Self { demo, steps, ending, current, checkpoints, host, .. } = self;
        host.suspend(Rc::new(move |interpreter, host, ended| {
            let (demo, steps, ending) = (Rc::clone(&demo), Rc::clone(&steps), Rc::clone(&ending));
            let checkpoints = checkpoints.clone();
            go_on(Player { demo, steps, ending, current, checkpoints, interpreter, host }, ended)
        }));
        Err(Halt::Suspended)
    }

    /// Runs the lecturer's own commands until Enter, `back` or `skip`.
    fn wait(&mut self, step: &Step) -> Decision {
        if self.demo.pace == Pace::Automatic {
            return Decision::Unattended;
        }
        let upcoming = step.command.as_ref().map(|command| command.text.as_str());
        let pause = Pause { upcoming, position: (self.current + 1, self.steps.len()) };
        let scope = self.interpreter.scope(Origin::Typed);
        loop {
            let typed = match self.host.pause(pause, &self.interpreter.view()) {
                LecturerInput::Next => return Decision::Forward,
                LecturerInput::Unattended => return Decision::Unattended,
                LecturerInput::Leave => return Decision::Leave,
                LecturerInput::Later => return Decision::Later,
                LecturerInput::Typed(lines) => lines,
            };
            if typed.trim().eq_ignore_ascii_case(BACK) {
                return Decision::Back;
            }
            if typed.trim().eq_ignore_ascii_case(SKIP) {
                return Decision::Skip;
            }
            match self.interpreter.run_lines(typed.lines().map(Into::into), &scope, self.host) {
                Err(Halt::Quit) => return Decision::Leave,
                Err(Halt::Suspended) => return Decision::Later,
                _ => {}
            }
        }
    }

    fn run(&mut self, command: &LessonCommand, decision: Decision) -> Result<(), Halt> {
        if decision == Decision::Unattended {
            self.show_typing(&command.text);
        }
        let (line, scope) = (SourceLine::from(command.text.as_str()), self.demo.scope.shown());
        let error_label = self.interpreter.locale().plain(&msg!("common-error-label"));
        if command.written_output.iter().any(|line| line.trim_start().starts_with(&error_label)) {
            let result =
                self.interpreter.run_lines([line], &scope, &mut Relay::failures_as_output(self.host));
            return if result == Err(Halt::Failed) { Ok(()) } else { result };
        }
        let line = SourceLine { place: Some((&self.demo.name, command.line)), ..line };
        self.interpreter.run_lines([line], &scope, self.host)
    }

    /// Shows the prompt, and then the command letter by letter.
    fn show_typing(&mut self, command: &str) {
        self.show(prompt(self.interpreter.snapshot()), TIME_BEFORE_TYPING);
        let highlighted = highlight_block(command, &self.interpreter.view());
        for (style, letter) in highlighted.letters() {
            self.show(Text::of(style, letter), TIME_PER_KEY);
        }
        self.show("\n".into(), TIME_AFTER_TYPING);
    }

    fn narrate(&mut self, narration: &[Narration]) {
        for part in narration {
            let part = match part {
                Narration::Heading(title) if !self.steps.is_empty() => &self.with_progress(title),
                _ => part,
            };
            for line in part.lines(self.host.screen()) {
                let time = TIME_TO_READ_A_LETTER * line.width() as u32;
                self.show(
                    Text::of(Style::Second, MARGIN).then(line).without_trailing_spaces().then("\n"),
                    time,
                );
            }
        }
    }

    fn with_progress(&self, title: &Text) -> Narration {
        let steps = self.steps.len();
        let progress = self.quiet(msg!("demo-progress", step = steps.min(self.current + 1), steps = steps));
        Narration::Heading(title.clone().in_style(Style::Heading).then("  ").then(progress))
    }

    fn remark(&mut self, message: Message) {
        self.narrate(&[Narration::Prose(self.quiet(message))]);
    }

    fn quiet(&self, message: Message) -> Text {
        self.interpreter.locale().text(&message).in_style(Style::Quiet)
    }

    /// Only an automatic demo waits after showing something.
    fn show(&mut self, text: Text, wait: Duration) {
        let wait = if self.demo.pace == Pace::Automatic { wait } else { Duration::ZERO };
        self.host.play(Frame { text, wait });
    }
}

//! Why a program, or its output, does not pass.

use std::sync::Arc;

use super::{CommonSlip, CrashPlace, InputFile, Slip};
use crate::games::budget::Interrupted;
use crate::input::Document;
use crate::output::{Message, msg};

const QUOTED_LINES: usize = 4;
const MAX_LINE_CHARACTERS: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Pass,
    /// The program breaks a rule, crashes, or passes a limit.
    Fail,
    /// The output holds no name, winner or grid to judge.
    Unreadable,
    /// There is no program, or it does not build.
    Broken,
}

impl Verdict {
    pub fn of(fault: Option<&Fault>) -> Self {
        fault.map_or(Self::Pass, |fault| fault.verdict)
    }

    /// The name in JSON, which is the same in every language.
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> Message {
        match self {
            Self::Pass => msg!("grader-verdict-pass"),
            Self::Fail => msg!("grader-verdict-fail"),
            Self::Unreadable => msg!("grader-verdict-unreadable"),
            Self::Broken => msg!("grader-verdict-broken"),
        }
    }
}

/// The reason why one program does not pass, or fails one check.
#[derive(Clone, Debug)]
pub struct Fault(Box<Details>);

/// The parts of a [`Fault`], which boxes them to keep a `Result` small.
#[derive(Clone, Debug)]
pub struct Details {
    /// Never [`Verdict::Pass`].
    pub verdict: Verdict,
    pub slip: Slip,
    /// Whole sentences that say what was expected and what was found.
    pub why: Message,
    /// The line of the output where it first goes wrong, counted from 1.
    pub line: Option<usize>,
    /// The files of a case on which the program fails. There are none if the fault does not depend on them.
    pub input: Vec<InputFile>,
    /// The few lines of the output or the dialogue that show the fault.
    pub excerpt: Option<String>,
    /// Where the program crashed.
    pub crash_place: Option<CrashPlace>,
    /// The whole output or dialogue of the run that failed.
    pub output: Option<Arc<str>>,
    /// Whether `test` cannot tell if the program is right. Such a program gets no score.
    pub is_undecided: bool,
}

impl Fault {
    pub fn fail(slip: impl Into<Slip>, why: Message) -> Self {
        Self::new(Verdict::Fail, slip, why)
    }

    pub fn unreadable(slip: impl Into<Slip>, why: Message) -> Self {
        Self::new(Verdict::Unreadable, slip, why)
    }

    pub fn broken(slip: impl Into<Slip>, why: Message) -> Self {
        Self::new(Verdict::Broken, slip, why)
    }

    fn new(verdict: Verdict, slip: impl Into<Slip>, why: Message) -> Self {
        Self(Box::new(Details {
            verdict,
            slip: slip.into(),
            why,
            line: None,
            input: Vec::new(),
            excerpt: None,
            crash_place: None,
            output: None,
            is_undecided: false,
        }))
    }

    pub fn at_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    pub fn with_input(mut self, input: Vec<InputFile>) -> Self {
        self.0.input = input;
        self
    }

    pub fn with_excerpt(mut self, excerpt: impl Into<String>) -> Self {
        self.0.excerpt = Some(excerpt.into());
        self
    }

    /// Places the fault on this line, and quotes the line together with the lines before it.
    pub fn quoting(self, output: &Document, line: usize) -> Self {
        let shorten = |text: &str| match text.char_indices().nth(MAX_LINE_CHARACTERS) {
            Some((cut, _)) => format!("{}…", &text[..cut]),
            None => text.trim_end().to_owned(),
        };
        let lines: Vec<&str> =
            output.lines().take_while(|(number, _)| *number <= line).map(|(_, text)| text).collect();
        let quoted: Vec<String> =
            lines[lines.len().saturating_sub(QUOTED_LINES)..].iter().copied().map(shorten).collect();
        let fault = self.at_line(line);
        if quoted.is_empty() { fault } else { fault.with_excerpt(quoted.join("\n")) }
    }

    /// Quotes the last lines of the output, for a fault that is about something missing.
    pub fn quoting_end(self, output: &Document) -> Self {
        self.quoting(output, output.lines().last().map_or(1, |(number, _)| number + 1))
    }

    pub fn crashed_at(mut self, place: Option<CrashPlace>) -> Self {
        self.0.crash_place = place;
        self
    }

    /// The middle of a flood of output is left out.
    pub fn with_output(mut self, output: impl Into<String>) -> Self {
        const KEPT_BYTES: usize = 100_000;
        let mut output = output.into();
        if output.len() > 2 * KEPT_BYTES {
            let middle =
                output.floor_char_boundary(KEPT_BYTES)..output.ceil_char_boundary(output.len() - KEPT_BYTES);
            output.replace_range(middle, "\n…\n");
        }
        self.0.output = Some(output.into());
        self
    }

    /// Says that `test` cannot tell whether the program is right. The explanation should say what helps.
    pub fn undecided(mut self) -> Self {
        self.0.is_undecided = true;
        self
    }

    /// Replaces the slip by one that names the cause.
    pub fn with_slip(mut self, slip: impl Into<Slip>) -> Self {
        self.0.slip = slip.into();
        self
    }

    /// Names the mistake behind the fault, and adds the attribute `.advice` of its title to the explanation.
    pub fn caused_by(self, slip: impl Into<Slip>) -> Self {
        let slip = slip.into();
        self.followed_by(slip.title().attribute("advice")).with_slip(slip)
    }

    /// Puts a sentence before the explanation.
    pub fn preceded_by(mut self, sentence: Message) -> Self {
        self.0.why = Message::sentences([sentence, self.0.why]);
        self
    }

    /// Puts a sentence after the explanation.
    pub fn followed_by(mut self, sentence: Message) -> Self {
        self.0.why = Message::sentences([self.0.why, sentence]);
        self
    }

    /// Whether one explanation serves both faults: they have the same slip, and crashes have the same place.
    pub fn has_same_cause(&self, other: &Self) -> bool {
        self.slip == other.slip && self.crash_place == other.crash_place
    }

    pub fn is_timeout(&self) -> bool {
        self.slip == CommonSlip::Timeout
    }

    /// Whether the program was ended because it passed a limit.
    pub fn is_limit(&self) -> bool {
        self.is_crash_or_limit() && self.slip != CommonSlip::Crash
    }

    /// Whether the run itself failed, so that there is no output to judge.
    pub fn is_crash_or_limit(&self) -> bool {
        self.slip.variant().is_some_and(|slip: CommonSlip| slip != CommonSlip::Wording)
    }
}

impl std::ops::Deref for Fault {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

/// Why the work on a program cannot go on.
#[derive(Debug)]
pub enum Stop {
    Fault(Fault),
    Interrupted(Interrupted),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<Interrupted> for Stop {
    fn from(interrupted: Interrupted) -> Self {
        Self::Interrupted(interrupted)
    }
}

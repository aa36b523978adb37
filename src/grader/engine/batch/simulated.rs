//! A Rust function in place of a student's program, for the tests of the exercises that read files.

use std::time::Duration;

use crate::command::{Args, Argument};
use crate::games::budget::Interrupted;
use crate::games::random::Random;
use crate::grader::engine::exercise::MakeTester;
use crate::grader::engine::{
    CaseFolder, Check, CommonSlip, Crash, Dialogue, Fault, Findings, InputFile, Program, Response, Status,
    TestOptions,
};
use crate::input::Files;
use crate::output::{Locale, Message};

pub const CRASH: &str = "<crash>";
pub const HANG: &str = "<hang>";

/// The function gets the text of each input file and the options. It returns `None` to crash.
/// It also crashes after an output that ends with [`CRASH`], and never ends after one that is [`HANG`].
struct FunctionProgram<F> {
    function: F,
    runs: usize,
}

impl<F: FnMut(&[&str], &[&str]) -> Option<String>> Program for FunctionProgram<F> {
    fn run(&mut self, input: &[InputFile], options: &[&str]) -> Result<Response, Interrupted> {
        self.runs += 1;
        let texts: Vec<&str> = input.iter().map(|file| file.text.as_str()).collect();
        let crash = Crash { start: 0, error: "IndexError".into(), place: None };
        let output = (self.function)(&texts, options).unwrap_or(CRASH.into());
        let (output, status) = match output.strip_suffix(CRASH) {
            Some(before) => (before, Status::Failed(crash.fault())),
            None if output == HANG => {
                ("", Status::Failed(Fault::fail(CommonSlip::Timeout, Message::default())))
            }
            None => (output.as_str(), Status::Finished),
        };
        Ok(Response { output: output.to_owned(), status })
    }

    fn start(&mut self) -> Result<Box<dyn Dialogue>, Interrupted> {
        Err(Interrupted)
    }

    fn pause(&mut self, _: Duration) -> Result<(), Interrupted> {
        Ok(())
    }
}

pub struct Tested {
    pub findings: Findings,
    pub runs: usize,
    titles: Vec<Message>,
}

impl Tested {
    /// The id of the slip, or `pass`.
    pub fn slip(&self) -> &'static str {
        self.findings.fault().map_or("pass", |fault| fault.slip.id())
    }

    /// The id of each different slip, in alphabetical order.
    pub fn slips(&self) -> Vec<&'static str> {
        let mut slips: Vec<_> =
            self.findings.different_faults().iter().map(|fault| fault.slip.id()).collect();
        slips.sort_unstable();
        slips
    }

    /// The English title of each check that did not pass.
    pub fn lost_checks(&self) -> Vec<String> {
        let checks = self.titles.iter().zip(&self.findings.checks);
        checks
            .filter(|(_, check)| !matches!(check, Check::Passed))
            .map(|(title, _)| Locale::default().plain(title))
            .collect()
    }

    pub fn why(&self) -> String {
        self.findings.fault().map(why).unwrap_or_default()
    }

    /// The text of each file of the shrunk case.
    pub fn input(&self) -> Vec<&str> {
        self.findings.fault().iter().flat_map(|fault| &fault.input).map(|file| file.text.as_str()).collect()
    }
}

/// The explanation in English. It must not use a message that the catalogue lacks.
pub fn why(fault: &Fault) -> String {
    let why = Locale::default().plain(&fault.why);
    assert!(!why.contains("-exercise-"), "{why}");
    why
}

/// Tests `function` on the cases that `seed` gives.
pub fn test_function(
    make_tester: MakeTester,
    seed: u64,
    own: &[(&'static str, &str)],
    function: impl FnMut(&[&str], &[&str]) -> Option<String>,
) -> Tested {
    let case = CaseFolder { files: &Files::default(), folder: None };
    let mut args = Args::default();
    for &(name, value) in own {
        args.push(Argument { text: value.to_owned(), span: 0..0, name, is_option: true });
    }
    let options = TestOptions {
        warnings: &mut Vec::new(),
        cases: None,
        case,
        own: &args,
        strict: false,
        before: &[],
        random: Random::new(seed, ""),
    };
    let tester = make_tester(options).unwrap();
    assert!(tester.checks().iter().all(|title| Locale::default().find(title).is_some()));
    let mut program = FunctionProgram { function, runs: 0 };
    let findings = tester.test(&mut program).unwrap();
    assert_eq!(findings.checks.len(), tester.checks().len());
    Tested { findings, runs: program.runs, titles: tester.checks() }
}

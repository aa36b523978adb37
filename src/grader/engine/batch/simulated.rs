//! A Rust function in place of a student's program, for the tests of the exercises that read files.

use std::time::Duration;

use crate::command::{Args, Argument};
use crate::games::budget::Interrupted;
use crate::games::random::Random;
use crate::grader::engine::exercise::MakeTester;
use crate::grader::engine::{
    CaseFolder, Crash, Dialogue, Fault, Findings, InputFile, Program, Response, Status, TestOptions,
};
use crate::input::Files;
use crate::output::Locale;

/// The function gets the text of each input file and the options. It returns `None` to crash.
struct FunctionProgram<F> {
    function: F,
    runs: usize,
}

impl<F: FnMut(&[&str], &[&str]) -> Option<String>> Program for FunctionProgram<F> {
    fn run(&mut self, input: &[InputFile], options: &[&str]) -> Result<Response, Interrupted> {
        self.runs += 1;
        let texts: Vec<&str> = input.iter().map(|file| file.text.as_str()).collect();
        let crash = Crash { start: 0, error: "IndexError".into(), place: None };
        Ok(match (self.function)(&texts, options) {
            Some(output) => Response { output, status: Status::Finished },
            None => Response { output: String::new(), status: Status::Failed(crash.fault()) },
        })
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
}

impl Tested {
    /// The id of the slip, or `pass`.
    pub fn slip(&self) -> &'static str {
        self.findings.fault().map_or("pass", |fault| fault.slip.id())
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
    Tested { findings, runs: program.runs }
}

//! The page's way to run programs.

use crate::grader::Runner;
use crate::grader::test::project::Project;
use crate::grader::test::running::{BuiltProgram, NotBuilt, Setup};
use crate::output::Failure;

#[derive(Default)]
pub struct PythonRunner;

impl Runner for PythonRunner {
    fn can_confine(&self) -> bool {
        true
    }

    fn version_of(&self, _: crate::grader::test::source::Language) -> Option<String> {
        None
    }

    fn build(&self, _: &mut Project, _: &str, _: &Setup) -> Result<Box<dyn BuiltProgram>, NotBuilt> {
        Err(Failure::technical("this page cannot run Python").into())
    }
}

/// For the end of a line.
pub fn forget() {}

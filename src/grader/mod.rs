//! `test`, `lab` and `mark`: the commands that judge students' programs. No game knows them.

mod engine;
mod exercises;
mod lab;
mod mark;
mod options;
mod report;
mod runner;

use crate::interpreter::Command;

pub fn commands() -> [Command; 3] {
    [runner::command().ordinary_word(), lab::command(), mark::command()]
}

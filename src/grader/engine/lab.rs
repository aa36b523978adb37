//! How a game makes the cases of a lab.

use super::InputFile;
use crate::games::budget::Watcher;
use crate::games::hop::Rules;
use crate::games::random::Random;
use crate::input::Files;
use crate::output::{Failure, Message};

/// Makes the case with the given number, counted from 0.
pub type MakeCase<'a> = Box<dyn Fn(usize, &mut Random) -> Result<LabCase, Failure> + 'a>;

/// The options of `lab` that belong to the game.
pub struct LabOptions<'a> {
    pub files: &'a Files,
    pub watcher: &'a dyn Watcher,
    pub material: Material,
    /// `rules=`: the rule set of `hop`.
    pub rules: Option<Rules>,
}

/// What the cases are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    /// New tables, texts and lists. What a seed gives from these never changes.
    BuiltIn,
    /// The table, text or list that the game uses now.
    InPlay,
}

pub struct LabCase {
    /// What the case tests.
    pub purpose: Message,
    pub input: Vec<InputFile>,
    /// The right output, if there is only one.
    pub expected: Option<String>,
}

//! How a game judges the saved output of a student's program.

use super::{Case, Fault};
use crate::games::hop::Rules;
use crate::input::Document;
use crate::output::Failure;

/// Makes the judge once for all the outputs.
pub type MakeJudge = fn(MarkOptions) -> Result<Judge, Failure>;

/// The output that it gets has neither the terminal's own lines nor the error report of a crash.
pub type Judge = Box<dyn Fn(&Document) -> Result<(), Fault>>;

/// The options of `mark` that belong to the game.
pub struct MarkOptions<'a> {
    pub case: Case<'a>,
    /// `rules=`: the rule set of `hop`.
    pub rules: Option<Rules>,
    /// `strict`: the wording of the original exercise is required too.
    pub strict: bool,
}

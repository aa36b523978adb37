//! How a game tells `load` which files are for it.

use crate::input::Document;

/// A kind of file that `load` can recognise and give to a game's command.
pub struct FileKind {
    pub name: &'static str,
    pub command: &'static str,
    /// Kinds are tested from the lowest rank up: the most distinctive first.
    pub rank: u8,
    pub test: fn(&Document) -> Fit,
}

/// How well a file fits a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    No,
    /// The command could read the file. It is offered if no kind is certain.
    Maybe,
    /// Not certain, but so likely that no kind of a later rank can be certain either.
    Likely,
    Yes,
}

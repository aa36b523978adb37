//! Texthopsen.

mod commands;
mod course;
mod reader;
pub mod rules;
mod save;
mod solver;
mod source;
pub mod view;

use course::Course;
use source::Source;

use super::{Command, Context, Figure, FileKind, Game, Medium, Profile};
use crate::input::Files;
use crate::output::{Failure, msg};

#[derive(Clone, Default)]
pub struct Hop {
    /// The last text, which `hop` races when it is given no other.
    pub source: Source,
    /// What was raced last. The picture shows it.
    course: Course,
}

impl Game for Hop {
    const PROFILE: &Profile = &Profile {
        name: "hop",
        help: || msg!("hop-help-game"),
        file_kinds: &[FileKind { name: "text", command: "hop load", rank: 6, test: reader::holds_prose }],
    };

    type Saved = save::Saved;

    fn commands() -> Vec<Command<Self>> {
        commands::all()
    }

    fn save(&self, files: &Files) -> Result<Self::Saved, Failure> {
        save::save(self, files)
    }

    fn restore(saved: Self::Saved) -> Result<Self, Failure> {
        Ok(save::restore(saved))
    }

    fn picture(&self, medium: Medium, context: &mut Context) -> Result<Figure, Failure> {
        let reading = &mut commands::reading(context);
        let (track, race) =
            (self.course.beginning(&self.source, reading)?, self.course.race(&self.source, reading)?);
        Ok(view::picture::draw(&track, &race, medium, context.lang.locale))
    }

    fn bytes_not_in(&self, next: &Self) -> usize {
        self.source.bytes_not_in(&next.source)
    }
}

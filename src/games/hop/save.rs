//! Texthopsen in a save.

use serde::{Deserialize, Serialize};

use super::Hop;
use super::course::Course;
use super::source::Source;
use crate::input::{Files, limits};
use crate::output::{Failure, Notes, msg};

#[derive(Serialize, Deserialize)]
pub struct Saved {
    text: String,
    /// Formats 1 and 2 do not have it.
    #[serde(default)]
    course: Course,
}

pub fn save(hop: &Hop, files: &Files) -> Result<Saved, Failure> {
    match hop.source.text(limits::FILE, files, &mut Notes::default()) {
        Ok(text) => Ok(Saved { text: text.to_string(), course: hop.course.clone() }),
        Err(failure) if failure.is_fatal() => Err(failure),
        Err(failure) => Err(Failure::new(msg!("hop-error-not-saved", cause = failure.cause()))
            .fix(msg!("hop-error-not-saved-fix"))),
    }
}

pub fn restore(saved: Saved) -> Hop {
    Hop { source: Source::of(saved.text), course: saved.course }
}

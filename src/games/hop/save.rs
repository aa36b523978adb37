//! Texthopsen in a save.

use serde::{Deserialize, Serialize};

use super::Hop;
use super::reader::Source;
use crate::input::{Files, limits};
use crate::output::{Failure, Notes};

#[derive(Serialize, Deserialize)]
pub struct Saved {
    text: String,
}

pub fn save(hop: &Hop, files: &Files) -> Result<Saved, Failure> {
    let unsaved = |failure: Failure| {
        failure.about("the last text raced cannot be saved").fix("drop it with `hop new`, then save again")
    };
    Ok(Saved {
        text: hop.source.text(limits::FILE, files, &mut Notes::default()).map_err(unsaved)?.to_string(),
    })
}

pub fn restore(saved: Saved) -> Hop {
    Hop { source: Source::Kept(saved.text.into()) }
}

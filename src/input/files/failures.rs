//! The failures of reading and writing a file, each with its cause and its fix.

use std::io::{self, ErrorKind};

use super::interruptible;
use crate::output::{Failure, msg};

pub fn is_a_folder() -> Failure {
    Failure::new(msg!("files-is-folder")).fix(msg!("files-is-folder-fix"))
}

/// The failure for an error while reading the file `name`.
pub fn unreadable(name: &str, error: &io::Error) -> Failure {
    match error.kind() {
        _ if interruptible::was_interrupted(error) => return Failure::interrupted(),
        ErrorKind::NotFound => Failure::new(msg!("files-missing")),
        ErrorKind::PermissionDenied => Failure::new(msg!("files-no-permission-to-read")),
        _ => Failure::new(msg!("files-unreadable", error = error.to_string())),
    }
    .about(name)
}

/// The failure for an error while writing the file `name`.
pub fn unwritable(name: &str, error: &io::Error) -> Failure {
    let elsewhere = |cause| Failure::new(cause).fix(msg!("files-other-place-fix"));
    match error.kind() {
        _ if interruptible::was_interrupted(error) => return Failure::interrupted(),
        ErrorKind::NotFound => Failure::new(msg!("files-no-folder")).fix(msg!("files-no-folder-fix")),
        ErrorKind::PermissionDenied => elsewhere(msg!("files-no-permission-to-write")),
        ErrorKind::StorageFull => elsewhere(msg!("files-disk-full")),
        kind => elsewhere(msg!("files-unwritable", error = kind.to_string())),
    }
    .about(name)
}

//! Takes the place of the sandbox on systems without Landlock. It confines nothing, and says so.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Child;

#[cfg(unix)]
type Terminal<'a> = std::os::fd::BorrowedFd<'a>;
#[cfg(not(unix))]
type Terminal<'a> = &'a std::convert::Infallible;

pub struct Sandbox;

impl Sandbox {
    pub fn new(_tools: &[PathBuf], _private: &[PathBuf]) -> Self {
        Self
    }

    pub fn allow_reading(&mut self, _path: PathBuf) {}

    pub fn can_confine() -> bool {
        false
    }

    pub fn spawn(
        &self,
        _writable: &Path,
        _terminal: Option<Terminal>,
        spawn: impl FnOnce() -> io::Result<Child>,
    ) -> io::Result<Child> {
        spawn()
    }
}

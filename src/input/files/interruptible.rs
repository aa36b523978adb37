//! Reading that Ctrl-C can stop, even while it waits for a pipe.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Tells whether the user has pressed Ctrl-C.
pub type IsInterrupted = fn() -> bool;

/// The cause of an I/O error after Ctrl-C. `ErrorKind::Interrupted` would make readers try again.
#[derive(Debug, thiserror::Error)]
#[error("Ctrl-C")]
struct CtrlCPressed;

pub fn check(is_interrupted: IsInterrupted) -> io::Result<()> {
    if is_interrupted() { Err(io::Error::other(CtrlCPressed)) } else { Ok(()) }
}

pub fn was_interrupted(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|cause| cause.is::<CtrlCPressed>())
}

pub fn open(path: &Path, may_wait: bool, is_interrupted: IsInterrupted) -> io::Result<Box<dyn Read + Send>> {
    let file = if may_wait { waiting::open(path) } else { File::open(path) }?;
    Ok(Box::new(Reader { file, may_wait, is_interrupted }))
}

/// Waits until a line has been typed on standard input, or fails at Ctrl-C.
pub fn wait_for_terminal(is_interrupted: IsInterrupted) -> io::Result<()> {
    while !waiting::becomes_readable(&io::stdin()) {
        check(is_interrupted)?;
    }
    Ok(())
}

struct Reader {
    file: File,
    may_wait: bool,
    is_interrupted: IsInterrupted,
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            check(self.is_interrupted)?;
            if !self.may_wait || waiting::becomes_readable(&self.file) {
                match self.file.read(buffer) {
                    Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                    result => return result,
                }
            }
        }
    }
}

#[cfg(unix)]
mod waiting {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::fs::{Mode, OFlags};

    use super::{File, Path, io};

    /// Opens a pipe without waiting for its writer.
    pub fn open(path: &Path) -> io::Result<File> {
        Ok(rustix::fs::open(path, OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC, Mode::empty())?.into())
    }

    /// Waits for at most 50 milliseconds.
    pub fn becomes_readable(file: &impl std::os::fd::AsFd) -> bool {
        let timeout = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };
        poll(&mut [PollFd::new(file, PollFlags::IN)], Some(&timeout)).is_ok_and(|ready| ready > 0)
    }
}

/// Here Ctrl-C is noticed only between two reads.
#[cfg(not(unix))]
mod waiting {
    use super::{File, Path, io};

    pub fn open(path: &Path) -> io::Result<File> {
        File::open(path)
    }

    pub fn becomes_readable<T>(_: &T) -> bool {
        true
    }
}

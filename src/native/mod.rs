//! What a computer's operating system offers to the core: its disk, its threads and a random seed.
//! The terminal and the Rust API both use this. The web page has its own.

mod disk;

use std::num::NonZero;
use std::sync::Arc;
use std::{env, io, thread};

use disk::Disk;
#[cfg(feature = "terminal")]
pub use disk::becomes_readable;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::games::jobs::{Cores, Threads};
use crate::input::{Files, IsInterrupted};
use crate::interpreter::Platform;

pub const CORES: Cores = Cores(Some(&SystemThreads));

/// The computer, for a host in which nobody can press Ctrl-C or answer a question.
pub const PLATFORM: Platform =
    Platform { files: || files(|| false), cores: CORES, catch_ctrl_c: || {}, ask: |_| false };

/// The disk, the home folder and the built-in files.
pub fn files(is_interrupted: IsInterrupted) -> Files {
    Files::new(Arc::new(Disk { is_interrupted }), env::home_dir(), is_interrupted)
}

/// A random seed that is short enough to copy from a projector.
pub fn fresh_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or(std::process::id().into()) % 1_000_000_000
}

struct SystemThreads;

impl Threads for SystemThreads {
    fn cores(&self) -> usize {
        thread::available_parallelism().map_or(1, NonZero::get)
    }

    fn run(
        &self,
        count: usize,
        work: &(dyn Fn() + Sync),
        meanwhile: Box<dyn FnOnce() + '_>,
    ) -> io::Result<()> {
        /// As large as the stack of the main thread, so that a trial can do all that a typed command can.
        const STACK_BYTES: usize = 8 << 20;
        thread::scope(|scope| {
            let start = || thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
            start()?;
            // If the system refuses further threads, the others do their jobs.
            (1..count).for_each(|_| _ = start());
            meanwhile();
            Ok(())
        })
    }
}

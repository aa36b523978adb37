//! Lets SIGTERM and SIGHUP wait until the students' programs and their temporary folders are gone.
//!
//! Only the `ludoteca` program turns this on. A program that uses the library keeps its own signals.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, Once, PoisonError};

use crate::games::budget::Interrupted;
use crate::input::Files;

static IS_WANTED: AtomicBool = AtomicBool::new(false);
/// The number of the signal that has arrived, or 0.
static ARRIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// While this is set, a signal ends the process at once.
static IS_IDLE: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// How many [`Delay`]s exist.
static DELAYS: Mutex<usize> = Mutex::new(0);

#[cfg(feature = "terminal")]
pub fn clean_up_on_signals() {
    IS_WANTED.store(true, Ordering::SeqCst);
}

/// Fails if Ctrl-C was pressed or a signal has arrived.
pub fn check_interruption(files: &Files) -> Result<(), Interrupted> {
    if files.is_interrupted() || has_arrived() { Err(Interrupted) } else { Ok(()) }
}

fn has_arrived() -> bool {
    ARRIVED.load(Ordering::SeqCst) != 0
}

/// A signal that arrives while this exists ends the process when this is dropped.
pub struct Delay(());

impl Default for Delay {
    fn default() -> Self {
        static HANDLERS: Once = Once::new();
        let mut delays = DELAYS.lock().unwrap_or_else(PoisonError::into_inner);
        *delays += 1;
        IS_IDLE.store(false, Ordering::SeqCst);
        if IS_WANTED.load(Ordering::SeqCst) {
            HANDLERS.call_once(install_handlers);
        }
        Self(())
    }
}

impl Drop for Delay {
    fn drop(&mut self) {
        let mut delays = DELAYS.lock().unwrap_or_else(PoisonError::into_inner);
        *delays -= 1;
        IS_IDLE.store(*delays == 0, Ordering::SeqCst);
        #[cfg(unix)]
        if *delays == 0 && has_arrived() {
            // This fails only for a number that is no signal.
            let _ = signal_hook::low_level::emulate_default_handler(ARRIVED.load(Ordering::SeqCst) as i32);
        }
    }
}

#[cfg(unix)]
fn install_handlers() {
    use signal_hook::consts::{SIGHUP, SIGTERM};
    use signal_hook::flag::{register_conditional_default, register_usize};
    // Under `nohup`, SIGHUP must stay ignored. Linux shows that, with one bit for each signal.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    for signal in [SIGTERM, SIGHUP].into_iter().filter(|signal| ignored.unwrap_or(0) >> (signal - 1) & 1 == 0)
    {
        // Without a handler the signal ends the process at once, which is acceptable.
        let _ = register_conditional_default(signal, Arc::clone(&IS_IDLE))
            .and_then(|_| register_usize(signal, Arc::clone(&ARRIVED), signal as usize));
    }
}

#[cfg(not(unix))]
fn install_handlers() {}

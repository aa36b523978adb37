//! Ctrl-C as a flag that long jobs check regularly.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::interpreter::CtrlC;

pub const CTRL_C: CtrlC = CtrlC { is_pressed, catch };

static PRESSED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C fails the running command, and no longer ends the process.
pub fn catch() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // Without a handler Ctrl-C ends the process, which is acceptable.
        let _ = ctrlc::set_handler(|| PRESSED.store(true, Ordering::Relaxed));
    });
}

pub fn is_pressed() -> bool {
    PRESSED.load(Ordering::Relaxed)
}

/// As `is_pressed`, but it also resets the flag.
pub fn take() -> bool {
    PRESSED.swap(false, Ordering::Relaxed)
}

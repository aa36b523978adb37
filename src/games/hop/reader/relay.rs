//! Reading and racing at once, since each takes about as long as the other.

use std::sync::mpsc;
use std::thread;

use crate::games::hop::rules::{Race, Rules};
use crate::games::hop::solver::Scanner;
use crate::output::Failure;

const PIECES_IN_FLIGHT: usize = 16;

/// Races on a second thread while `read` feeds it from this one. The pieces arrive in order, so
/// timing cannot change the result.
pub fn race_beside(
    rules: Rules,
    read: impl FnOnce(&mut dyn FnMut(&str)) -> Result<(), Failure>,
) -> Result<Race, Failure> {
    let (send_full, full) = mpsc::sync_channel::<String>(PIECES_IN_FLIGHT);
    // Buffers go back for reuse: fresh ones would cost more in page faults than the thread saves.
    let (send_used, used) = mpsc::channel();
    let scan = move || {
        let mut scanner = Scanner::new(rules);
        for piece in full {
            scanner.feed(&piece);
            let _ = send_used.send(piece);
        }
        scanner.finish()
    };
    thread::scope(|scope| {
        let racer = thread::Builder::new().spawn_scoped(scope, scan).map_err(Failure::technical)?;
        let mut feed = move |piece: &str| {
            let mut buffer: String = used.try_recv().unwrap_or_default();
            piece.clone_into(&mut buffer);
            // This fails only if the racer has died, which joining it reports.
            let _ = send_full.send(buffer);
        };
        read(&mut feed)?;
        drop(feed);
        racer.join().map_err(|_| Failure::new("the race broke off"))
    })
}

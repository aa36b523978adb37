//! Reading a text and racing it at the same time, since each takes about as long as the other.

use std::sync::mpsc;
use std::thread;

use crate::games::hop::rules::{Race, Rules};
use crate::games::hop::solver::Scanner;
use crate::output::Failure;

const MAX_WAITING_PIECES: usize = 16;

/// Races on a second thread while `read` feeds it from this one. The pieces arrive in order, so
/// timing cannot change the result. Also gives the result of `read`.
pub fn race_while_reading<T>(
    rules: Rules,
    read: impl FnOnce(&mut dyn FnMut(&str)) -> Result<T, Failure>,
) -> Result<(Race, T), Failure> {
    let (send_full, full) = mpsc::sync_channel::<String>(MAX_WAITING_PIECES);
    // The buffers are used again. New ones would cost more in page faults than the thread saves.
    let (send_used, used) = mpsc::channel();
    let scan = move || {
        let mut race = Race::default();
        let mut scanner = Scanner::new(rules, |values| race.feed(values));
        for piece in full {
            scanner.feed(&piece);
            let _ = send_used.send(piece);
        }
        scanner.finish();
        race
    };
    thread::scope(|scope| {
        let racer = thread::Builder::new().spawn_scoped(scope, scan).map_err(Failure::technical)?;
        let mut feed = move |piece: &str| {
            let mut buffer: String = used.try_recv().unwrap_or_default();
            piece.clone_into(&mut buffer);
            // Sending fails only if the other thread has panicked, and `join` reports that.
            let _ = send_full.send(buffer);
        };
        let result = read(&mut feed)?;
        drop(feed);
        Ok((racer.join().map_err(|_| Failure::technical("panic"))?, result))
    })
}

//! Results of searches on one list. All games on the list share them, also between threads.
//!
//! Each entry is the result of a deterministic search, and its key holds all the inputs of that search.
//! So the cache changes only how long a command takes.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::{Move, Verdict};
use crate::games::budget::Interrupted;

/// New moves are not stored once the stored ones take about this many bytes.
const MAX_BYTES: usize = 16 << 20;
const BYTES_PER_ENTRY: usize = 160;

/// The inputs of one search for the best move.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct MoveKey {
    /// The used words, in list order.
    pub used: Vec<usize>,
    pub due: Option<usize>,
    pub effort: u64,
}

#[derive(Debug, Default)]
pub struct SearchCache {
    openings: Mutex<Option<Arc<[Verdict]>>>,
    moves: Mutex<Moves>,
}

#[derive(Debug, Default)]
struct Moves {
    best: FxHashMap<MoveKey, Option<Move>>,
    bytes: usize,
}

impl SearchCache {
    /// The verdict on each word as an opening. One thread searches, and the others wait for its result.
    pub fn openings(
        &self,
        search: impl FnOnce() -> Result<Arc<[Verdict]>, Interrupted>,
    ) -> Result<Arc<[Verdict]>, Interrupted> {
        let mut stored = lock(&self.openings);
        let verdicts = stored.take().map_or_else(search, Ok)?;
        Ok(Arc::clone(stored.insert(verdicts)))
    }

    pub fn best_move(
        &self,
        key: MoveKey,
        search: impl FnOnce() -> Result<Option<Move>, Interrupted>,
    ) -> Result<Option<Move>, Interrupted> {
        if let Some(&best) = lock(&self.moves).best.get(&key) {
            return Ok(best);
        }
        let best = search()?;
        let mut moves = lock(&self.moves);
        if moves.bytes < MAX_BYTES {
            moves.bytes += size_of_val(key.used.as_slice()) + BYTES_PER_ENTRY;
            moves.best.insert(key, best);
        }
        Ok(best)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

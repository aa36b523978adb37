//! Undo and redo, in bounded memory.

use std::collections::VecDeque;

use super::Snapshot;

const MAX_STEPS: usize = 1000;
const MAX_BYTES: usize = 256 << 20;

/// One undo step: a command, and the state to restore when it is undone or redone.
#[derive(Clone)]
pub struct Change {
    line: String,
    state_to_restore: Snapshot,
    /// Whether undoing this also restores the language, as it does after loading a save.
    sets_lang: bool,
    bytes: usize,
}

impl Change {
    pub fn new(line: &str, before: Snapshot, after: &Snapshot) -> Self {
        Self {
            line: line.to_owned(),
            sets_lang: before.lang != after.lang,
            bytes: before.bytes_not_in(after) + line.len(),
            state_to_restore: before,
        }
    }

    /// Undoes the change, or redoes it.
    fn swap(&mut self, now: &mut Snapshot) -> String {
        if !self.sets_lang {
            self.state_to_restore.lang = now.lang;
        }
        std::mem::swap(&mut self.state_to_restore, now);
        self.line.clone()
    }
}

#[derive(Clone, Default)]
pub struct History {
    /// Oldest first. Those from `done` on have been undone.
    changes: VecDeque<Change>,
    done: usize,
    bytes: usize,
}

impl History {
    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    pub fn append(&mut self, later: Self) {
        later.changes.into_iter().for_each(|change| self.push(change));
    }

    pub fn push(&mut self, change: Change) {
        self.bytes -= self.changes.drain(self.done..).map(|undone| undone.bytes).sum::<usize>();
        self.bytes += change.bytes;
        self.changes.push_back(change);
        while self.changes.len() > MAX_STEPS || self.bytes > MAX_BYTES {
            self.bytes -= self.changes.pop_front().map_or(0, |oldest| oldest.bytes);
        }
        self.done = self.changes.len();
    }

    pub fn undo(&mut self, now: &mut Snapshot) -> Option<String> {
        self.done = self.done.checked_sub(1)?;
        Some(self.changes[self.done].swap(now))
    }

    pub fn redo(&mut self, now: &mut Snapshot) -> Option<String> {
        let line = self.changes.get_mut(self.done)?.swap(now);
        self.done += 1;
        Some(line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::Lang;

    /// How many of `pushed` changes of this size can be undone.
    fn undoable(pushed: usize, bytes: usize) -> usize {
        let (mut history, mut now) = (History::default(), Snapshot::new(0, Lang::default()));
        (0..pushed).for_each(|_| history.push(Change { bytes, ..Change::new("", now.clone(), &now) }));
        std::iter::from_fn(|| history.undo(&mut now)).count()
    }

    #[test]
    fn the_oldest_steps_are_forgotten_past_either_bound() {
        assert_eq!([undoable(5, 1), undoable(1500, 1), undoable(9, 100 << 20)], [5, 1000, 2]);
    }
}

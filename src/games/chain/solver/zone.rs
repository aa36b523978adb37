//! The relevance zone of a proof: the conditions that a position must meet for the proof to be valid in it.
//!
//! A proof needs only two things: the winner has the words that the proof uses, and the loser has no words
//! that the proof does not refute. Most of the list does not matter, so one proof decides many positions.

use super::graph::{Count, Graph, GroupId};

/// A group must have from `min` to `max` words left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition {
    group: u32,
    min: Count,
    max: Count,
}

impl Condition {
    fn any(group: GroupId) -> Self {
        Self { group: group as u32, min: 0, max: Count::MAX }
    }

    pub fn holds(self, counts: &[Count]) -> bool {
        (self.min..=self.max).contains(&counts[self.group as usize])
    }
}

/// Calculates the zone of a position from the zones of the positions after its moves.
pub struct ZoneBuilder<'a> {
    graph: &'a Graph,
    /// The condition on each group so far.
    conditions: Vec<Condition>,
    /// The groups that have a condition.
    touched: Vec<GroupId>,
    /// For each letter, the number of words that start with it and are not cancelled by an opposite word.
    uncancelled_words: Vec<usize>,
}

impl<'a> ZoneBuilder<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let mut uncancelled_words = vec![0; graph.letters().len()];
        for group in &graph.groups {
            uncancelled_words[group.first] += group.size().saturating_sub(group.opposite_words);
        }
        let conditions = (0..graph.groups.len()).map(Condition::any).collect();
        Self { graph, conditions, touched: Vec::new(), uncancelled_words }
    }

    /// The winner needs a word of this group.
    pub fn require_word(&mut self, group: GroupId) {
        self.require(Condition { min: 1, ..Condition::any(group) });
    }

    /// The loser must have no word of this group.
    pub fn forbid_words(&mut self, id: GroupId) {
        if self.graph.groups[id].may_remain_after_cancelling() {
            self.require(Condition { max: 0, ..Condition::any(id) });
        }
    }

    /// Requires that playing a word of `played`, if there is one, gives a position in `zone`.
    pub fn require_after(&mut self, played: GroupId, zone: &[Condition]) {
        for &(mut condition) in zone {
            if condition.group as GroupId == played {
                condition.min += Count::from(condition.min > 0);
                condition.max = condition.max.saturating_add(1);
            }
            self.require(condition);
        }
    }

    fn require(&mut self, new: Condition) {
        let id = new.group as GroupId;
        let condition = &mut self.conditions[id];
        if *condition == Condition::any(id) {
            self.touched.push(id);
        }
        condition.min = condition.min.max(new.min);
        condition.max = condition.max.min(new.max);
    }

    /// Returns the zone and resets the builder.
    pub fn finish(&mut self) -> Vec<Condition> {
        let take = |id| std::mem::replace(&mut self.conditions[id], Condition::any(id));
        let mut zone: Vec<Condition> = self.touched.drain(..).map(take).collect();
        // A look-up ends sooner if the conditions that are most likely to fail come first. Those are the
        // conditions that limit the loser's words between the letters with the fewest words.
        zone.sort_by_cached_key(|condition| {
            let group = &self.graph.groups[condition.group as GroupId];
            let is_cancelled = group.size() == group.opposite_words && !group.is_loop();
            let limits_loser = condition.max < Count::MAX;
            let words = self.uncancelled_words[group.first] + self.uncancelled_words[group.last];
            (is_cancelled, !limits_loser, words, condition.group)
        });
        zone
    }
}

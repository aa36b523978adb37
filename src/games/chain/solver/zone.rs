//! The zone of a proof: all the positions for which it holds.
//!
//! A proof needs only that the winner's words are there, and that the loser has no others than it refutes.
//! Most of the list does not matter to it, so one proof settles a great many positions.

use super::graph::{BundleId, Count, Graph};

/// A bundle must have from `least` to `most` words left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition {
    bundle: u32,
    least: Count,
    most: Count,
}

impl Condition {
    fn any(bundle: BundleId) -> Self {
        Self { bundle: bundle as u32, least: 0, most: Count::MAX }
    }

    pub fn holds(self, counts: &[Count]) -> bool {
        (self.least..=self.most).contains(&counts[self.bundle as usize])
    }
}

/// Works out the zone of a position from the zones that its moves lead to.
pub struct ZoneBuilder<'a> {
    graph: &'a Graph,
    /// For each bundle, what is asked of it so far.
    conditions: Vec<Condition>,
    /// The bundles of which anything is asked.
    touched: Vec<BundleId>,
    /// For each letter, the words that start with it and have no answer.
    exits: Vec<usize>,
}

impl<'a> ZoneBuilder<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let mut exits = vec![0; graph.letters().len()];
        for bundle in &graph.bundles {
            exits[bundle.first] += bundle.size().saturating_sub(bundle.answers);
        }
        let conditions = (0..graph.bundles.len()).map(Condition::any).collect();
        Self { graph, conditions, touched: Vec::new(), exits }
    }

    /// The winner needs a word of this bundle.
    pub fn require_word(&mut self, bundle: BundleId) {
        self.require(Condition { least: 1, ..Condition::any(bundle) });
    }

    /// The loser must have no word of this bundle.
    pub fn forbid_words(&mut self, id: BundleId) {
        if self.graph.bundles[id].may_survive() {
            self.require(Condition { most: 0, ..Condition::any(id) });
        }
    }

    /// A word of `played`, if there is one, must lead into `zone`.
    pub fn require_after(&mut self, played: BundleId, zone: &[Condition]) {
        for &(mut condition) in zone {
            if condition.bundle as BundleId == played {
                condition.least += Count::from(condition.least > 0);
                condition.most = condition.most.saturating_add(1);
            }
            self.require(condition);
        }
    }

    fn require(&mut self, new: Condition) {
        let id = new.bundle as BundleId;
        let condition = &mut self.conditions[id];
        if *condition == Condition::any(id) {
            self.touched.push(id);
        }
        condition.least = condition.least.max(new.least);
        condition.most = condition.most.min(new.most);
    }

    /// Hands over the zone, and starts afresh.
    pub fn finish(&mut self) -> Vec<Condition> {
        let take = |id| std::mem::replace(&mut self.conditions[id], Condition::any(id));
        let mut zone: Vec<Condition> = self.touched.drain(..).map(take).collect();
        // Look-ups end sooner if the conditions likeliest to fail come first: those that limit the loser,
        // between the scarcest letters.
        zone.sort_by_cached_key(|condition| {
            let bundle = &self.graph.bundles[condition.bundle as BundleId];
            let mostly_empty = bundle.size() == bundle.answers && !bundle.is_loop();
            let limits_loser = condition.most < Count::MAX;
            (
                mostly_empty,
                !limits_loser,
                self.exits[bundle.first] + self.exits[bundle.last],
                condition.bundle,
            )
        });
        zone
    }
}

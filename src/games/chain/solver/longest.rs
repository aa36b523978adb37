//! The longest chain, by branch and bound.
//!
//! Words form a chain if they are balanced (each letter is entered as often as it is left, the ends aside)
//! and connected. A flow finds the most words that are balanced; branching connects them.

use std::cmp::Reverse;

use super::flow::{ArcId, Bounds, Network};
use super::graph::{Graph, Letter};
use super::trail::{Islands, chain_through};
use super::{Link, Longest};
use crate::games::budget::{Budget, Interrupted, Stop};

/// The most tasks that may wait in memory.
const MOST_TASKS: usize = 1 << 23;
const FORBIDDEN: Bounds = Bounds { least: 0, most: 0 };

/// The longest chain that the links allow or, if the budget ends first, the longest found.
pub fn longest(links: &[Link], budget: &mut Budget) -> Result<Longest, Interrupted> {
    let graph = Graph::new(links);
    let mut search = Search::new(&graph);
    match search.run(budget) {
        Err(Stop::Interrupted) => Err(Interrupted),
        outcome => Ok(Longest { links: search.best, exact: outcome.is_ok() }),
    }
}

#[derive(Clone, Copy)]
enum Task {
    Bound(ArcId, Bounds),
    /// Study the chains within the bounds now set, none of which has more words than this.
    Explore(usize),
}

struct Search<'a> {
    graph: &'a Graph,
    /// Its first arcs are the graph's bundles, under the same numbers.
    network: Network,
    /// An explicit stack, since branching may go as deep as the list is long.
    tasks: Vec<Task>,
    best: Vec<usize>,
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph) -> Self {
        // One unit may flow from the chain's last letter back to its first, which closes it into a cycle.
        let (after_end, before_start) = (graph.letters().end, graph.letters().end + 1);
        let mut network = Network::new(before_start + 1);
        for bundle in &graph.bundles {
            network.add_arc(bundle.first, bundle.last, bundle.size(), 1);
        }
        network.add_arc(after_end, before_start, 1, 0);
        for letter in graph.letters() {
            network.add_arc(letter, after_end, 1, 0);
            network.add_arc(before_start, letter, 1, 0);
        }
        let sizes: Vec<usize> = graph.bundles.iter().map(|bundle| bundle.size()).collect();
        let tasks = vec![Task::Explore(sizes.iter().sum())];
        Self { graph, network, tasks, best: chain_through(graph, &sizes) }
    }

    fn run(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        while let Some(task) = self.tasks.pop() {
            match task {
                Task::Bound(arc, bounds) => self.network.set_bounds(arc, bounds),
                Task::Explore(ceiling) if ceiling <= self.best.len() => {}
                Task::Explore(_) if self.tasks.len() > MOST_TASKS => return Err(Stop::Exhausted),
                Task::Explore(_) => self.explore(budget)?,
            }
        }
        Ok(())
    }

    fn explore(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        budget.spend(self.network.arcs().len() as u64)?;
        if !self.network.balance(budget)? {
            return Ok(());
        }
        let arcs = &self.network.arcs()[..self.graph.bundles.len()];
        let counts: Vec<usize> = arcs.iter().map(|arc| arc.flow).collect();
        let ceiling = counts.iter().sum();
        if ceiling <= self.best.len() {
            return Ok(());
        }
        let islands = Islands::new(self.graph, &counts);
        let size = |&island: &Letter| islands.words[island];
        if let Some(largest) = islands.inhabited().max_by_key(size)
            && islands.words[largest] > self.best.len()
        {
            let on_it = arcs.iter().map(|arc| if islands.leader[arc.from] == largest { arc.flow } else { 0 });
            self.best = chain_through(self.graph, &on_it.collect::<Vec<_>>());
        }
        if let Some(smallest) = islands.inhabited().min_by_key(size)
            && ceiling > self.best.len()
        {
            let plan = self.branches(|letter| islands.leader[letter] == smallest, ceiling);
            self.tasks.extend(plan.into_iter().rev());
        }
        Ok(())
    }

    /// A chain crosses the island's shore by some bridge, or stays off the island, or stays on it.
    /// The tasks explore each case and then restore the bounds.
    fn branches(&self, on_island: impl Fn(Letter) -> bool, ceiling: usize) -> Vec<Task> {
        let arcs = &self.network.arcs()[..self.graph.bundles.len()];
        let (mut bridges, mut inside, mut outside) = (Vec::new(), Vec::new(), Vec::new());
        for (id, arc) in arcs.iter().enumerate().filter(|(_, arc)| arc.bounds != FORBIDDEN) {
            match (on_island(arc.from), on_island(arc.to)) {
                (true, true) => inside.push(id),
                (false, false) => outside.push(id),
                _ => bridges.push(id),
            }
        }
        let forbid = |&id: &ArcId| Task::Bound(id, FORBIDDEN);
        let restore = |&id: &ArcId| Task::Bound(id, arcs[id].bounds);

        let mut plan = Vec::new();
        bridges.sort_by_key(|&id| Reverse(self.network.gain(id)));
        for bridge in &bridges {
            // An unused arc never gains, and using it costs the flow at least what it loses.
            let loss = self.network.gain(*bridge).unsigned_abs() as usize;
            let required = Task::Bound(*bridge, Bounds { least: 1, ..arcs[*bridge].bounds });
            plan.extend([required, Task::Explore(ceiling.saturating_sub(loss)), forbid(bridge)]);
        }
        for (kept, dropped) in [(&outside, &inside), (&inside, &outside)] {
            let room: usize = kept.iter().map(|&id| arcs[id].bounds.most).sum();
            if room > self.best.len() && dropped.iter().all(|&id| arcs[id].bounds.least == 0) {
                plan.extend(dropped.iter().map(forbid));
                plan.push(Task::Explore(ceiling.min(room)));
                plan.extend(dropped.iter().map(restore));
            }
        }
        plan.extend(bridges.iter().map(restore));
        plan
    }
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashSet;

    use super::super::LONGEST_EFFORT;
    use super::super::brute_force::{BruteForce, called_off, effort, random_list, ring, small_lists, spelt};
    use super::*;
    use crate::games::random::Random;

    /// The length and exactness of the answer, once it is checked to be a chain.
    fn measure(links: &[Link], limit: u64) -> (usize, bool) {
        let Longest { links: chain, exact } = longest(links, &mut effort(limit)).unwrap();
        assert!(chain.windows(2).all(|pair| links[pair[0]].last == links[pair[1]].first), "{links:?}");
        assert_eq!(chain.iter().collect::<FxHashSet<_>>().len(), chain.len(), "{links:?}");
        (chain.len(), exact)
    }

    #[test]
    fn lengths_match_brute_force() {
        let mut random = Random::new(0, "islands");
        let sparse = (0..1500).map(|_| random_list(&mut random, 14, 20));
        for links in small_lists(1000).chain(sparse) {
            assert_eq!(
                measure(&links, LONGEST_EFFORT),
                (BruteForce::new(&links).longest(), true),
                "{links:?}"
            );
        }
    }

    #[test]
    fn a_short_budget_still_gives_a_chain_and_claims_no_more() {
        for (links, limit) in small_lists(600).zip(0..) {
            let (length, exact) = measure(&links, limit);
            assert_eq!(length == 0, links.is_empty());
            assert!(!exact || length == BruteForce::new(&links).longest(), "{links:?}");
        }
    }

    #[test]
    fn separate_cycles_do_not_add_up() {
        assert_eq!(measure(&spelt("ab ba cd de ec ff"), LONGEST_EFFORT), (3, true));
    }

    #[test]
    fn large_lists_are_proven() {
        assert_eq!(measure(&ring(50_000, 50_000), LONGEST_EFFORT), (50_000, true));
        assert!(measure(&random_list(&mut Random::new(0, "large"), 300, 20_000), LONGEST_EFFORT).1);
    }

    #[test]
    fn it_can_be_called_off() {
        assert_eq!(longest(&spelt("ab cd"), &mut called_off()), Err(Interrupted));
    }
}

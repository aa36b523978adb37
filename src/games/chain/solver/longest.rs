//! Finds the longest chain by branch and bound.
//!
//! Words form a chain if they are balanced and connected. Balanced means that as many words start with each
//! letter as end in it, except at the two ends of the chain. A flow finds the largest balanced set of words,
//! and branching makes the set connected.

use std::cmp::Reverse;

use super::flow::{ArcId, Bounds, Network};
use super::graph::{Graph, Letter};
use super::{Link, Longest};
use crate::games::budget::{Budget, Interrupted, Stop, if_finished};

/// The largest number of tasks that may wait in memory.
const MAX_TASKS: usize = 1 << 23;
const FORBIDDEN: Bounds = Bounds { min: 0, max: 0 };

/// The longest chain that the links allow or, if the budget ends first, the longest found.
pub fn longest(links: &[Link], budget: &mut Budget) -> Result<Longest, Interrupted> {
    let graph = Graph::new(links);
    let mut search = BranchAndBound::new(&graph);
    let exact = if_finished(search.run(budget))?.is_some();
    Ok(Longest { links: search.best, exact })
}

#[derive(Clone, Copy)]
enum Task {
    SetBounds(ArcId, Bounds),
    /// Search the chains within the current bounds. The number is an upper bound on their length.
    Explore(usize),
}

struct BranchAndBound<'a> {
    graph: &'a Graph,
    /// Its first arcs are the graph's groups, under the same numbers.
    network: Network,
    /// The search does not recurse, because the branching may be as deep as the list is long.
    tasks: Vec<Task>,
    best: Vec<usize>,
}

impl<'a> BranchAndBound<'a> {
    fn new(graph: &'a Graph) -> Self {
        // One unit may flow from the chain's last letter back to its first, which closes it into a cycle.
        let (after_end, before_start) = (graph.letters().end, graph.letters().end + 1);
        let mut network = Network::new(before_start + 1);
        // A word gives a profit of 1, and the other arcs give none.
        for group in &graph.groups {
            network.add_arc(group.first, group.last, group.size(), 1);
        }
        network.add_arc(after_end, before_start, 1, 0);
        for letter in graph.letters() {
            network.add_arc(letter, after_end, 1, 0);
            network.add_arc(before_start, letter, 1, 0);
        }
        let sizes: Vec<usize> = graph.groups.iter().map(|group| group.size()).collect();
        let tasks = vec![Task::Explore(sizes.iter().sum())];
        Self { graph, network, tasks, best: euler_trail(graph, &sizes) }
    }

    fn run(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        while let Some(task) = self.tasks.pop() {
            match task {
                Task::SetBounds(arc, bounds) => self.network.set_bounds(arc, bounds),
                Task::Explore(upper_bound) if upper_bound <= self.best.len() => {}
                Task::Explore(_) if self.tasks.len() > MAX_TASKS => return Err(Stop::Exhausted),
                Task::Explore(_) => self.explore(budget)?,
            }
        }
        Ok(())
    }

    /// Finds the largest balanced set within the bounds, keeps its largest component, and branches.
    fn explore(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        budget.spend(self.network.arcs().len() as u64)?;
        if !self.network.balance(budget)? {
            return Ok(());
        }
        let arcs = &self.network.arcs()[..self.graph.groups.len()];
        let counts: Vec<usize> = arcs.iter().map(|arc| arc.flow).collect();
        let upper_bound = counts.iter().sum();
        if upper_bound <= self.best.len() {
            return Ok(());
        }
        let components = Components::new(self.graph, &counts);
        let size = |&component: &Letter| components.words[component];
        if let Some(largest) = components.with_words().max_by_key(size)
            && components.words[largest] > self.best.len()
        {
            let chosen = arcs.iter().map(|arc| if components.has(largest, arc.from) { arc.flow } else { 0 });
            self.best = euler_trail(self.graph, &chosen.collect::<Vec<_>>());
        }
        if let Some(smallest) = components.with_words().min_by_key(size)
            && upper_bound > self.best.len()
        {
            let plan = self.branches(|letter| components.has(smallest, letter), upper_bound);
            self.tasks.extend(plan.into_iter().rev());
        }
        Ok(())
    }

    /// There are three cases: a chain uses an arc that enters or leaves the component, or it is wholly
    /// outside the component, or it is wholly inside. The tasks explore each case and then restore the
    /// bounds.
    fn branches(&self, in_component: impl Fn(Letter) -> bool, upper_bound: usize) -> Vec<Task> {
        let arcs = &self.network.arcs()[..self.graph.groups.len()];
        let (mut crossing, mut inside, mut outside) = (Vec::new(), Vec::new(), Vec::new());
        for (id, arc) in arcs.iter().enumerate().filter(|(_, arc)| arc.bounds != FORBIDDEN) {
            match (in_component(arc.from), in_component(arc.to)) {
                (true, true) => inside.push(id),
                (false, false) => outside.push(id),
                _ => crossing.push(id),
            }
        }
        let forbid = |&id: &ArcId| Task::SetBounds(id, FORBIDDEN);
        let restore = |&id: &ArcId| Task::SetBounds(id, arcs[id].bounds);

        let mut plan = Vec::new();
        crossing.sort_by_key(|&id| Reverse(self.network.reduced_profit(id)));
        for arc in &crossing {
            // The reduced profit of an unused arc is at most 0, and using the arc lowers the optimum by at
            // least that much.
            let loss = self.network.reduced_profit(*arc).unsigned_abs() as usize;
            let required = Task::SetBounds(*arc, Bounds { min: 1, ..arcs[*arc].bounds });
            plan.extend([required, Task::Explore(upper_bound.saturating_sub(loss)), forbid(arc)]);
        }
        for (kept, dropped) in [(&outside, &inside), (&inside, &outside)] {
            let capacity: usize = kept.iter().map(|&id| arcs[id].bounds.max).sum();
            if capacity > self.best.len() && dropped.iter().all(|&id| arcs[id].bounds.min == 0) {
                plan.extend(dropped.iter().map(forbid));
                plan.push(Task::Explore(upper_bound.min(capacity)));
                plan.extend(dropped.iter().map(restore));
            }
        }
        plan.extend(crossing.iter().map(restore));
        plan
    }
}

/// The connected components that a set of words forms on the letters.
struct Components {
    /// For each letter, the letter that represents its component.
    representative: Vec<Letter>,
    /// For each representative, the number of words in its component. It is 0 for the other letters.
    words: Vec<usize>,
}

impl Components {
    /// Finds the components by union-find. `counts` says how many words of each group are chosen.
    fn new(graph: &Graph, counts: &[usize]) -> Self {
        let mut parents: Vec<Letter> = graph.letters().collect();
        for (group, _) in graph.groups.iter().zip(counts).filter(|&(_, &count)| count > 0) {
            let (first, last) = (root(&mut parents, group.first), root(&mut parents, group.last));
            parents[first.max(last)] = first.min(last);
        }
        let representative: Vec<Letter> = graph.letters().map(|letter| root(&mut parents, letter)).collect();
        let mut words = vec![0; representative.len()];
        for (group, count) in graph.groups.iter().zip(counts) {
            words[representative[group.first]] += count;
        }
        Self { representative, words }
    }

    /// Whether the letter is in the component that has this representative.
    fn has(&self, component: Letter, letter: Letter) -> bool {
        self.representative[letter] == component
    }

    /// The representatives of the components that have words.
    fn with_words(&self) -> impl Iterator<Item = Letter> {
        (0..self.words.len()).filter(|&letter| self.words[letter] > 0)
    }
}

fn root(parents: &mut [Letter], mut letter: Letter) -> Letter {
    while parents[letter] != letter {
        parents[letter] = parents[parents[letter]];
        letter = parents[letter];
    }
    letter
}

/// A chain through the chosen words, as link indices (Hierholzer's algorithm). It contains all of them if
/// that is possible. Otherwise it is a chain that cannot be continued.
fn euler_trail(graph: &Graph, counts: &[usize]) -> Vec<usize> {
    let mut degree_difference = vec![0; graph.letters().len()];
    for (group, count) in graph.groups.iter().zip(counts) {
        degree_difference[group.first] += count.cast_signed();
        degree_difference[group.last] -= count.cast_signed();
    }
    // The trail starts at the letter whose out-degree is furthest above its in-degree.
    let chosen_groups = graph.groups.iter().zip(counts).filter(|&(_, &count)| count > 0);
    let start = chosen_groups.map(|(group, _)| group.first).min_by_key(|&first| -degree_difference[first]);
    let Some(mut letter) = start else { return Vec::new() };

    let unused_from = |letter| {
        let chosen =
            move |id| graph.links(id)[..counts[id]].iter().map(move |&link| (link, &graph.groups[id]));
        graph.groups_from(letter).flat_map(chosen)
    };
    let mut unused: Vec<_> = graph.letters().map(unused_from).collect();
    let (mut walk, mut chain) = (Vec::new(), Vec::new());
    // The chain is built from its end. This is the first letter of the part that is built so far.
    let mut tail_start = None;
    loop {
        if let Some((link, group)) = unused[letter].next() {
            walk.push((link, group));
            letter = group.last;
        } else if let Some((link, group)) = walk.pop() {
            if tail_start.is_none_or(|start| start == group.last) {
                chain.push(link);
                tail_start = Some(group.first);
            }
            letter = group.first;
        } else {
            chain.reverse();
            return chain;
        }
    }
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashSet;

    use super::super::MAX_EXAMINED_ARCS;
    use super::super::brute_force::*;
    use super::*;
    use crate::games::random::Random;

    /// Checks that the answer is a chain, and returns its length and whether it is exact.
    fn measure(links: &[Link], limit: u64) -> (usize, bool) {
        let Longest { links: chain, exact } = longest(links, &mut budget(limit)).unwrap();
        assert!(chain.windows(2).all(|pair| links[pair[0]].last == links[pair[1]].first), "{links:?}");
        assert_eq!(chain.iter().collect::<FxHashSet<_>>().len(), chain.len(), "{links:?}");
        (chain.len(), exact)
    }

    #[test]
    fn lengths_match_brute_force() {
        let mut random = Random::new(0, "islands");
        let sparse = (0..1500).map(|_| random_list(&mut random, 14, 20));
        for links in small_lists(1000).chain(sparse) {
            let length = BruteForce::new(&links).longest();
            assert_eq!(measure(&links, MAX_EXAMINED_ARCS), (length, true), "{links:?}");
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
        assert_eq!(measure(&links_of("ab ba cd de ec ff"), MAX_EXAMINED_ARCS), (3, true));
    }

    #[test]
    fn large_lists_are_proven() {
        assert_eq!(measure(&ring(50_000, 50_000), MAX_EXAMINED_ARCS), (50_000, true));
        assert!(measure(&random_list(&mut Random::new(0, "large"), 300, 20_000), MAX_EXAMINED_ARCS).1);
    }

    #[test]
    fn it_can_be_interrupted() {
        assert_eq!(longest(&links_of("ab cd"), &mut interrupted(u64::MAX)), Err(Interrupted));
    }
}

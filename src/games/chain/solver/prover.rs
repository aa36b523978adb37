//! Depth-first proof-number search (df-pn). It estimates the work that each sequence of moves needs for a
//! proof, and always expands the cheapest one.

use rustc_hash::FxHashMap;

use super::graph::{Count, Graph, GroupId, Letter};
use super::proofs::{ProofId, ProofStore, ZoneBuilder};
use crate::games::budget::{Budget, Stop};

/// A slow node costs one more unit of the budget for each this many steps, so that the budget limits the time
/// on any list.
const STEPS_PER_NODE: usize = 64;
/// The steps needed to sort and store one condition of a new proof.
const STEPS_PER_CONDITION: usize = 8;

// These limits keep the memory under 1 GiB for any budget.
const MAX_CHILDREN: usize = 1 << 20;
const MAX_ESTIMATES: usize = 3_500_000;
const MAX_PROOF_BYTES: usize = 384 << 20;

/// Estimates of the work needed to prove that the player to move wins (the proof number) and loses (the
/// disproof number).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProofNumbers {
    pub win: u64,
    pub loss: u64,
}

/// What is known about a position, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluation {
    Won { proof: ProofId, winning_move: GroupId },
    Lost(ProofId),
    Unproven(ProofNumbers),
}

/// A position in the search tree: the move that leads to it, and its evaluation for the opponent.
#[derive(Clone, Copy)]
struct Child {
    group: GroupId,
    result: Evaluation,
}

/// A position on the path that is being searched.
struct StackFrame {
    /// The search returns to the parent position when either number reaches its limit.
    limits: ProofNumbers,
    /// The index of its first child in [`Prover::children`].
    first_child: usize,
    /// The index in [`Prover::children`] of the child that is being searched.
    chosen: usize,
}

pub struct Prover<'a> {
    graph: &'a Graph,
    proofs: ProofStore,
    zone: ZoneBuilder<'a>,
    /// The proof numbers of the positions that were searched but not proven.
    estimates: FxHashMap<PositionHash, ProofNumbers>,
    /// The search does not recurse, because a game may be as long as the list.
    stack: Vec<StackFrame>,
    children: Vec<Child>,
}

impl<'a> Prover<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            proofs: ProofStore::new(graph.letters().len()),
            zone: ZoneBuilder::new(graph),
            estimates: FxHashMap::default(),
            stack: Vec::new(),
            children: Vec::new(),
        }
    }

    /// Searches until the position is proven or about `node_limit` nodes are spent. Later calls reuse the
    /// proofs, which are deleted only when they reach the memory limit.
    pub fn prove(
        &mut self,
        mut state: SearchState,
        node_limit: u64,
        budget: &mut Budget,
    ) -> Result<Evaluation, Stop> {
        let deadline = budget.spent().saturating_add(node_limit);
        self.stack.clear();
        self.children.clear();
        let initial = self.look_up(&state);
        if let Evaluation::Unproven(_) = initial {
            self.expand(&mut state, ProofNumbers { win: u64::MAX, loss: u64::MAX }, budget)?;
        }
        let mut evaluation = initial;
        while let Some(frame) = self.stack.last_mut() {
            if self.children.len() > MAX_CHILDREN || self.proofs.bytes() > MAX_PROOF_BYTES {
                self.proofs = ProofStore::new(self.graph.letters().len());
                return Ok(initial);
            }
            let (first_child, limits) = (frame.first_child, frame.limits);
            evaluation = match ChildSummary::of(&self.children[first_child..]) {
                Some(summary) if summary.is_within(limits) && budget.spent() < deadline => {
                    frame.chosen = first_child + summary.best;
                    state.play(self.children[frame.chosen].group);
                    self.expand(&mut state, summary.limits_for_best(limits), budget)?;
                    continue;
                }
                Some(summary) => self.store_estimate(&state, summary.numbers),
                None => self.store_proof(&state, first_child, budget)?,
            };
            self.children.truncate(first_child);
            self.stack.pop();
            if let Some(parent) = self.stack.last() {
                self.children[parent.chosen].result = evaluation;
                state.take_back(self.children[parent.chosen].group);
            }
        }
        Ok(evaluation)
    }

    /// Pushes the position on the stack and evaluates its moves. It stops at the first move that is known to
    /// win.
    fn expand(
        &mut self,
        state: &mut SearchState,
        limits: ProofNumbers,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        self.stack.push(StackFrame { limits, first_child: self.children.len(), chosen: self.children.len() });
        let groups = self.graph.groups_from(state.due);
        self.spend(groups.len(), budget)?;
        for group in groups {
            if state.counts[group] == 0 {
                continue;
            }
            state.play(group);
            let result = self.look_up(state);
            state.take_back(group);
            self.children.push(Child { group, result });
            self.spend(0, budget)?;
            if let Evaluation::Lost(_) = result {
                break;
            }
        }
        Ok(())
    }

    fn look_up(&mut self, state: &SearchState) -> Evaluation {
        match self.proofs.find(&state.counts, state.due) {
            Some(proof) => self.proven(proof),
            None => {
                // The more moves a player has, the more work it takes to refute them all.
                let first_guess = ProofNumbers { win: 2, loss: 1 + u64::from(state.choices()) };
                Evaluation::Unproven(self.estimates.get(&state.hash()).copied().unwrap_or(first_guess))
            }
        }
    }

    fn proven(&self, proof: ProofId) -> Evaluation {
        let won = |winning_move| Evaluation::Won { proof, winning_move };
        self.proofs.winning_move(proof).map_or(Evaluation::Lost(proof), won)
    }

    fn store_estimate(&mut self, state: &SearchState, numbers: ProofNumbers) -> Evaluation {
        if self.estimates.len() >= MAX_ESTIMATES {
            self.estimates.clear();
        }
        self.estimates.insert(state.hash(), numbers);
        Evaluation::Unproven(numbers)
    }

    /// Stores the proof of a position in which one move wins or all moves lose.
    fn store_proof(
        &mut self,
        state: &SearchState,
        first_child: usize,
        budget: &mut Budget,
    ) -> Result<Evaluation, Stop> {
        let children = &self.children[first_child..];
        let winning = children.iter().find(|child| matches!(child.result, Evaluation::Lost(_)));
        let mut steps = 0;
        for child in winning.map_or(children, std::slice::from_ref) {
            if let Evaluation::Won { proof, .. } | Evaluation::Lost(proof) = child.result {
                self.zone.require_after(child.group, self.proofs.zone(proof));
                steps += self.proofs.zone(proof).len();
            }
        }
        if let Some(child) = winning {
            self.zone.require_word(child.group);
        } else {
            let used_up = self.graph.groups_from(state.due).filter(|&group| state.counts[group] == 0);
            used_up.for_each(|group| self.zone.forbid_words(group));
        }
        let zone = self.zone.finish();
        let proof = self.proofs.add(state.due, winning.map(|child| child.group), &zone);
        self.spend(steps + STEPS_PER_CONDITION * zone.len(), budget)?;
        Ok(self.proven(proof))
    }

    /// Spends the budget for one node, which took `steps` in addition to the steps of the proof store.
    fn spend(&mut self, steps: usize, budget: &mut Budget) -> Result<(), Stop> {
        budget.spend(1 + ((steps + self.proofs.take_steps()) / STEPS_PER_NODE) as u64)
    }
}

/// The proof numbers of an unproven position, calculated from its children.
struct ChildSummary {
    numbers: ProofNumbers,
    /// The move whose win looks easiest to prove.
    best: usize,
    /// The work needed to prove the second easiest move.
    second_best: u64,
    /// The work needed to refute all moves except the best.
    other_refutations: u64,
}

impl ChildSummary {
    /// One winning move proves a win, and refuting every move proves a loss. Returns `None` in both cases.
    fn of(children: &[Child]) -> Option<Self> {
        let mut best: Option<(usize, ProofNumbers)> = None;
        let (mut second_best, mut refutations) = (u64::MAX, 0_u64);
        for (index, child) in children.iter().enumerate() {
            let reply = match child.result {
                Evaluation::Lost(_) => return None,
                Evaluation::Won { .. } => continue,
                Evaluation::Unproven(reply) => reply,
            };
            refutations = refutations.saturating_add(reply.win);
            match best {
                Some((_, previous)) if previous.loss <= reply.loss => {
                    second_best = second_best.min(reply.loss)
                }
                _ => {
                    second_best = best.map_or(u64::MAX, |(_, previous)| previous.loss);
                    best = Some((index, reply));
                }
            }
        }
        let (best, reply) = best?;
        let numbers = ProofNumbers { win: reply.loss, loss: refutations };
        Some(Self { numbers, best, second_best, other_refutations: refutations - reply.win })
    }

    fn is_within(&self, limits: ProofNumbers) -> bool {
        self.numbers.win < limits.win && self.numbers.loss < limits.loss
    }

    /// The limits for searching the best move. The search stays with it until it looks twice as hard as the
    /// second best move, so that it does not switch between the two too often.
    fn limits_for_best(&self, limits: ProofNumbers) -> ProofNumbers {
        let twice_second_best = self.second_best.saturating_mul(2).saturating_add(1);
        ProofNumbers { win: limits.loss - self.other_refutations, loss: limits.win.min(twice_second_best) }
    }
}

/// Only estimates are stored by hash, so a collision cannot make a proof wrong.
type PositionHash = u64;

pub struct SearchState<'a> {
    graph: &'a Graph,
    counts: Vec<Count>,
    due: Letter,
    /// For each letter, how many of its groups have a word left.
    choices: Vec<u32>,
    /// The sum of a random number for each word left. This is Zobrist hashing, with a sum in place of XOR.
    words_hash: PositionHash,
}

impl<'a> SearchState<'a> {
    pub fn new(graph: &'a Graph, counts: Vec<Count>, due: Letter) -> Self {
        let mut choices = vec![0; graph.letters().len()];
        let mut words_hash: PositionHash = 0;
        for (id, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
            choices[graph.groups[id].first] += 1;
            words_hash = words_hash.wrapping_add(word_hash(id).wrapping_mul(count.into()));
        }
        Self { graph, counts, due, choices, words_hash }
    }

    /// How many different moves the player has.
    fn choices(&self) -> u32 {
        self.choices[self.due]
    }

    fn hash(&self) -> PositionHash {
        self.words_hash.wrapping_add(self.due as PositionHash)
    }

    fn play(&mut self, id: GroupId) {
        self.counts[id] -= 1;
        self.choices[self.due] -= u32::from(self.counts[id] == 0);
        self.words_hash = self.words_hash.wrapping_sub(word_hash(id));
        self.due = self.graph.groups[id].last;
    }

    fn take_back(&mut self, id: GroupId) {
        self.due = self.graph.groups[id].first;
        self.words_hash = self.words_hash.wrapping_add(word_hash(id));
        self.choices[self.due] += u32::from(self.counts[id] == 0);
        self.counts[id] += 1;
    }
}

/// A fixed pseudo-random number for each group, from the SplitMix64 generator.
fn word_hash(id: GroupId) -> PositionHash {
    let mut bits = (id as PositionHash + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    use super::super::brute_force::{BruteForce, budget, random_list};
    use super::super::{Link, Verdict};
    use super::*;
    use crate::games::random::Random;

    /// One prover gets many similar positions, so a zone that is too large gives a wrong answer here.
    #[test]
    fn proofs_hold_wherever_they_are_reused() {
        let mut random = Random::new(0, "zones");
        for _ in 0..30 {
            let graph = Graph::new(&random_list(&mut random, 7, 17));
            let mut prover = Prover::new(&graph);
            for _ in 0..100 {
                let (mut counts, mut links) = (Vec::new(), Vec::new());
                for group in &graph.groups {
                    let count = if group.may_remain_after_cancelling() { random.below(3) } else { 0 };
                    counts.push(count as u32);
                    links.extend(vec![Link { first: group.first, last: group.last }; count]);
                }
                let due = random.below(graph.letters().len());
                let evaluation =
                    prover.prove(SearchState::new(&graph, counts, due), u64::MAX, &mut budget(u64::MAX));
                let truth = BruteForce::new(&links).verdicts(Some(due));
                let wins = truth.iter().any(|&(_, verdict)| verdict == Verdict::Wins);
                assert_eq!(matches!(evaluation, Ok(Evaluation::Won { .. })), wins, "{links:?} from {due}");
            }
        }
    }
}

//! Depth-first proof-number search: always work on the line that looks closest to a proof.

use rustc_hash::FxHashMap;

use super::board::{Board, Key};
use super::graph::{BundleId, Graph};
use super::library::{Library, ProofId};
use super::zone::ZoneBuilder;
use crate::games::budget::{Budget, Stop};

/// A node that takes long counts once more for each so many steps, so that effort bounds time on any list.
const STEPS_PER_NODE: usize = 64;
/// What it takes to sort and file one condition of a new proof.
const STEPS_PER_CONDITION: usize = 8;

// These keep the memory under 1 GiB, whatever the effort.
const MOST_MOVES: usize = 1 << 20;
const MOST_ESTIMATES: usize = 3_500_000;
const MOST_LIBRARY_BYTES: usize = 384 << 20;

/// Estimates of the work left to prove that the player to move wins, and that they lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbers {
    pub win: u64,
    pub loss: u64,
}

/// What is known of a position, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Won { proof: ProofId, by: BundleId },
    Lost(ProofId),
    Open(Numbers),
}

/// A move, and the outlook that it leaves to the opponent.
#[derive(Clone, Copy)]
struct Move {
    bundle: BundleId,
    leaves: Outlook,
}

/// A position on the line under study.
struct Frame {
    /// The search turns back when either number reaches its limit.
    limits: Numbers,
    /// Where its moves begin in [`Prover::moves`].
    first_move: usize,
    /// The move being studied, as an index into the same.
    chosen: usize,
}

pub struct Prover<'a> {
    graph: &'a Graph,
    library: Library,
    zone: ZoneBuilder<'a>,
    /// The numbers of positions that were studied and left open.
    estimates: FxHashMap<Key, Numbers>,
    /// An explicit stack, since a game may be as long as the list.
    line: Vec<Frame>,
    moves: Vec<Move>,
}

impl<'a> Prover<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            library: Library::new(graph.letters().len()),
            zone: ZoneBuilder::new(graph),
            estimates: FxHashMap::default(),
            line: Vec::new(),
            moves: Vec::new(),
        }
    }

    /// Searches until the position is proven or about `allowance` nodes are spent. A later call builds on
    /// what this one learns, unless memory runs short: then the proofs are forgotten.
    pub fn prove(&mut self, mut board: Board, allowance: u64, budget: &mut Budget) -> Result<Outlook, Stop> {
        let deadline = budget.spent().saturating_add(allowance);
        self.line.clear();
        self.moves.clear();
        let at_first = self.look_up(&board);
        if let Outlook::Open(_) = at_first {
            self.enter(&mut board, Numbers { win: u64::MAX, loss: u64::MAX }, budget)?;
        }
        let mut outlook = at_first;
        while let Some(frame) = self.line.last_mut() {
            if self.moves.len() > MOST_MOVES || self.library.bytes() > MOST_LIBRARY_BYTES {
                self.library = Library::new(self.graph.letters().len());
                return Ok(at_first);
            }
            let (first_move, limits) = (frame.first_move, frame.limits);
            outlook = match Survey::of(&self.moves[first_move..]) {
                Some(survey) if survey.is_within(limits) && budget.spent() < deadline => {
                    frame.chosen = first_move + survey.best;
                    board.play(self.moves[frame.chosen].bundle);
                    self.enter(&mut board, survey.limits_for_best(limits), budget)?;
                    continue;
                }
                Some(survey) => self.leave_open(&board, survey.numbers),
                None => self.conclude(&board, first_move, budget)?,
            };
            self.moves.truncate(first_move);
            self.line.pop();
            if let Some(parent) = self.line.last() {
                self.moves[parent.chosen].leaves = outlook;
                board.take_back(self.moves[parent.chosen].bundle);
            }
        }
        Ok(outlook)
    }

    /// Puts the board's position on the line, with its moves up to the first that is known to win.
    fn enter(&mut self, board: &mut Board, limits: Numbers, budget: &mut Budget) -> Result<(), Stop> {
        self.line.push(Frame { limits, first_move: self.moves.len(), chosen: self.moves.len() });
        let bundles = self.graph.bundles_from(board.due());
        self.charge(bundles.len(), budget)?;
        for bundle in bundles {
            if board.counts()[bundle] == 0 {
                continue;
            }
            board.play(bundle);
            let leaves = self.look_up(board);
            board.take_back(bundle);
            self.moves.push(Move { bundle, leaves });
            self.charge(0, budget)?;
            if let Outlook::Lost(_) = leaves {
                break;
            }
        }
        Ok(())
    }

    fn look_up(&mut self, board: &Board) -> Outlook {
        match self.library.find(board) {
            Some(proof) => self.proven(proof),
            None => {
                // The more moves a player has, the more work it takes to refute them all.
                let first_guess = Numbers { win: 2, loss: 1 + u64::from(board.choices()) };
                Outlook::Open(self.estimates.get(&board.key()).copied().unwrap_or(first_guess))
            }
        }
    }

    fn proven(&self, proof: ProofId) -> Outlook {
        self.library.winning_move(proof).map_or(Outlook::Lost(proof), |by| Outlook::Won { proof, by })
    }

    fn leave_open(&mut self, board: &Board, numbers: Numbers) -> Outlook {
        if self.estimates.len() >= MOST_ESTIMATES {
            self.estimates.clear();
        }
        self.estimates.insert(board.key(), numbers);
        Outlook::Open(numbers)
    }

    /// Files the proof of a position that has a winning move, or no move that is not refuted.
    fn conclude(&mut self, board: &Board, first_move: usize, budget: &mut Budget) -> Result<Outlook, Stop> {
        let moves = &self.moves[first_move..];
        let winning = moves.iter().find(|step| matches!(step.leaves, Outlook::Lost(_)));
        let mut steps = 0;
        for step in winning.map_or(moves, std::slice::from_ref) {
            if let Outlook::Won { proof, .. } | Outlook::Lost(proof) = step.leaves {
                self.zone.require_after(step.bundle, self.library.zone(proof));
                steps += self.library.zone(proof).len();
            }
        }
        if let Some(step) = winning {
            self.zone.require_word(step.bundle);
        } else {
            let used_up = self.graph.bundles_from(board.due()).filter(|&bundle| board.counts()[bundle] == 0);
            used_up.for_each(|bundle| self.zone.forbid_words(bundle));
        }
        let zone = self.zone.finish();
        let proof = self.library.add(board.due(), winning.map(|step| step.bundle), &zone);
        self.charge(steps + STEPS_PER_CONDITION * zone.len(), budget)?;
        Ok(self.proven(proof))
    }

    /// Pays for a node that took `steps` beside those of the library.
    fn charge(&mut self, steps: usize, budget: &mut Budget) -> Result<(), Stop> {
        budget.spend(1 + ((steps + self.library.take_steps()) / STEPS_PER_NODE) as u64)
    }
}

/// An open position, as its moves show it.
struct Survey {
    numbers: Numbers,
    /// The move whose win looks easiest to prove.
    best: usize,
    /// What proving the next easiest would take.
    runner_up: u64,
    /// What refuting all moves but the best would take.
    other_refutations: u64,
}

impl Survey {
    /// One winning move proves a win, while a loss needs every move refuted. `None` if either has happened.
    fn of(moves: &[Move]) -> Option<Self> {
        let mut best: Option<(usize, Numbers)> = None;
        let (mut runner_up, mut refutations) = (u64::MAX, 0_u64);
        for (index, step) in moves.iter().enumerate() {
            let reply = match step.leaves {
                Outlook::Lost(_) => return None,
                Outlook::Won { .. } => continue,
                Outlook::Open(reply) => reply,
            };
            refutations = refutations.saturating_add(reply.win);
            match best {
                Some((_, leader)) if leader.loss <= reply.loss => runner_up = runner_up.min(reply.loss),
                _ => runner_up = best.replace((index, reply)).map_or(u64::MAX, |(_, leader)| leader.loss),
            }
        }
        let (best, reply) = best?;
        let numbers = Numbers { win: reply.loss, loss: refutations };
        Some(Self { numbers, best, runner_up, other_refutations: refutations - reply.win })
    }

    fn is_within(&self, limits: Numbers) -> bool {
        self.numbers.win < limits.win && self.numbers.loss < limits.loss
    }

    /// How long the best move stays worth studying. It may look twice as hard as the runner-up, or the search
    /// would spend its time switching between the two.
    fn limits_for_best(&self, limits: Numbers) -> Numbers {
        let overtaken = self.runner_up.saturating_mul(2).saturating_add(1);
        Numbers { win: limits.loss - self.other_refutations, loss: limits.win.min(overtaken) }
    }
}

#[cfg(test)]
mod tests {
    use super::super::brute_force::{BruteForce, effort, random_list};
    use super::super::{Link, Verdict};
    use super::*;
    use crate::games::random::Random;

    /// A zone that is too wide would show here, as one prover meets many positions that differ a little.
    #[test]
    fn proofs_hold_wherever_they_are_reused() {
        let mut random = Random::new(0, "zones");
        for _ in 0..30 {
            let graph = Graph::new(&random_list(&mut random, 7, 17));
            let mut prover = Prover::new(&graph);
            for _ in 0..100 {
                let (mut counts, mut links) = (Vec::new(), Vec::new());
                for bundle in &graph.bundles {
                    let count = if bundle.may_survive() { random.below(3) } else { 0 };
                    counts.push(count as u32);
                    links.extend(vec![Link { first: bundle.first, last: bundle.last }; count]);
                }
                let due = random.below(graph.letters().len());
                let outlook = prover.prove(Board::new(&graph, counts, due), u64::MAX, &mut effort(u64::MAX));
                let truth = BruteForce::new(&links).verdicts(Some(due));
                let wins = truth.iter().any(|&(_, verdict)| verdict == Verdict::Wins);
                assert_eq!(matches!(outlook, Ok(Outlook::Won { .. })), wins, "{links:?} from {due}");
            }
        }
    }
}

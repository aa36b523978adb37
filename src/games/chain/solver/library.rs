//! The proofs found so far, filed so that one that covers a position is quickly found.

use std::ops::Range;

use super::board::Board;
use super::graph::{BundleId, Letter};
use super::zone::Condition;

/// Fetching a shelf from memory takes about as long as checking so many conditions.
const STEPS_PER_SHELF: usize = 8;

pub type ProofId = usize;
type ShelfId = usize;

struct Proof {
    /// `None` if the player to move loses.
    winning_move: Option<BundleId>,
    /// Its part of [`Library::conditions`].
    zone: Range<usize>,
}

/// A node of a radix tree. It holds the proofs whose zones begin with the conditions on the way to it.
#[derive(Default)]
struct Shelf {
    /// The conditions after the one that leads here, as a part of [`Library::conditions`].
    label: Range<usize>,
    /// The proof whose zone ends here.
    proof: Option<ProofId>,
    branches: Vec<(Condition, ShelfId)>,
}

pub struct Library {
    proofs: Vec<Proof>,
    conditions: Vec<Condition>,
    /// The first shelves are the roots, one for each letter due.
    shelves: Vec<Shelf>,
    /// The shelves that a look-up has yet to visit, kept to spare it an allocation.
    pending: Vec<ShelfId>,
    steps: usize,
}

impl Library {
    pub fn new(letters: usize) -> Self {
        let shelves = std::iter::repeat_with(Shelf::default).take(letters).collect();
        Self { proofs: Vec::new(), conditions: Vec::new(), shelves, pending: Vec::new(), steps: 0 }
    }

    pub fn winning_move(&self, proof: ProofId) -> Option<BundleId> {
        self.proofs[proof].winning_move
    }

    pub fn zone(&self, proof: ProofId) -> &[Condition] {
        &self.conditions[self.proofs[proof].zone.clone()]
    }

    /// Roughly the memory in use.
    pub fn bytes(&self) -> usize {
        const BYTES_PER_PROOF: usize = 256;
        size_of_val(self.conditions.as_slice()) + self.proofs.len() * BYTES_PER_PROOF
    }

    /// How many conditions were looked at since the last call.
    pub fn take_steps(&mut self) -> usize {
        std::mem::take(&mut self.steps)
    }

    /// A proof whose zone holds the position.
    pub fn find(&mut self, board: &Board) -> Option<ProofId> {
        let counts = board.counts();
        self.pending.clear();
        self.pending.push(board.due());
        while let Some(shelf) = self.pending.pop() {
            let Shelf { label, proof, branches } = &self.shelves[shelf];
            let label = &self.conditions[label.clone()];
            let held = label.iter().take_while(|condition| condition.holds(counts)).count();
            self.steps += STEPS_PER_SHELF + held;
            if held < label.len() {
                continue;
            }
            if proof.is_some() {
                return *proof;
            }
            self.steps += branches.len();
            let open = branches.iter().filter(|(condition, _)| condition.holds(counts));
            self.pending.extend(open.map(|&(_, next)| next));
        }
        None
    }

    pub fn add(&mut self, due: Letter, winning_move: Option<BundleId>, zone: &[Condition]) -> ProofId {
        let (proof, end) = (self.proofs.len(), self.conditions.len() + zone.len());
        let mut unfiled = self.conditions.len()..end;
        self.proofs.push(Proof { winning_move, zone: unfiled.clone() });
        self.conditions.extend(zone);

        let mut shelf = due;
        while let Some(index) = unfiled.next() {
            let (condition, branches) = (self.conditions[index], &self.shelves[shelf].branches);
            self.steps += branches.len();
            shelf = match branches.iter().find(|branch| branch.0 == condition) {
                Some(&(_, next)) => next,
                None => self.branch(shelf, condition, Shelf { label: unfiled.clone(), ..Shelf::default() }),
            };
            let pairs = self.shelves[shelf].label.clone().zip(unfiled.clone());
            let shared = pairs.take_while(|&(old, new)| self.conditions[old] == self.conditions[new]).count();
            self.split(shelf, shared);
            unfiled.start += shared;
        }
        self.shelves[shelf].proof = Some(proof);
        proof
    }

    /// Cuts a shelf's label down to `length`, moving the rest and all that it holds to a new shelf below.
    fn split(&mut self, shelf: ShelfId, length: usize) {
        let Range { start, end } = self.shelves[shelf].label;
        let cut = start + length;
        if cut < end {
            let upper = Shelf { label: start..cut, ..Shelf::default() };
            let lower = Shelf { label: cut + 1..end, ..std::mem::replace(&mut self.shelves[shelf], upper) };
            self.branch(shelf, self.conditions[cut], lower);
        }
    }

    fn branch(&mut self, parent: ShelfId, condition: Condition, shelf: Shelf) -> ShelfId {
        let id = self.shelves.len();
        self.shelves.push(shelf);
        self.shelves[parent].branches.push((condition, id));
        id
    }
}

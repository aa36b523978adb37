//! A position reduced to the words that matter, and kept so as moves are made and taken back.
//!
//! Three reductions keep who wins:
//! 1. A word and its answer (`a…b`, `b…a`) cancel, as do two loops (`a…a`): the winner meets one with
//!    the other.
//! 2. A letter whose fate is plain leaves the board with its words.
//! 3. So does a letter that no word leads to.

use std::ops::Range;

use super::Verdict;
use super::graph::{BundleId, Graph, Letter};

/// What the reductions say of having to play from a letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fate {
    #[default]
    Open,
    /// A word leads to a losing letter.
    WinsByExit,
    /// Every exit leads to a winning letter, but a loop passes that trouble on.
    WinsByLoop,
    /// Every exit leads to a winning letter.
    Loses,
}

impl Fate {
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Open => Verdict::Unproven,
            Self::WinsByExit | Self::WinsByLoop => Verdict::Wins,
            Self::Loses => Verdict::Loses,
        }
    }
}

/// A fingerprint of a position: the sum of a random number for each word left and for the letter due.
pub type Key = u128;
pub type EdgeId = usize;

/// What cancelling leaves of a bundle.
#[derive(Clone, Copy)]
struct Edge {
    from: Letter,
    to: Letter,
    words: usize,
    key: Key,
}

#[derive(Clone, Default)]
pub struct Node {
    fate: Fate,
    /// Words to other letters.
    pub exits: usize,
    /// Words from other letters.
    pub entries: usize,
    pub loops: usize,
    outgoing: Range<EdgeId>,
    incoming: Vec<EdgeId>,
}

/// A moment to which the board can be taken back.
#[derive(Clone, Copy)]
pub struct Mark {
    removals: usize,
    decided: usize,
    due: Letter,
    key: Key,
}

pub struct Board {
    edges: Vec<Edge>,
    pub nodes: Vec<Node>,
    pub due: Letter,
    words_key: Key,
    /// Words taken off each edge, oldest first.
    removals: Vec<(EdgeId, usize)>,
    /// Letters whose fate is known, oldest first.
    decided: Vec<Letter>,
    /// Letters that have lost their last entry and still have their words.
    stranded: Vec<Letter>,
    steps: usize,
}

impl Board {
    /// The board after a word of `played`, if any, with every letter decided that can be.
    pub fn new(graph: &Graph, played: Option<BundleId>) -> Self {
        let played = played.map(|id| (graph.bundles[id].first, graph.bundles[id].last));
        let mut board = Self {
            edges: Vec::new(),
            nodes: vec![Node::default(); graph.letters().len()],
            due: 0,
            words_key: 0,
            removals: Vec::new(),
            decided: Vec::new(),
            stranded: Vec::new(),
            steps: 0,
        };
        for from in graph.letters() {
            let begin = board.edges.len();
            for id in graph.bundles_from(from) {
                let bundle = &graph.bundles[id];
                let to = bundle.last;
                let size = bundle.size() - usize::from(played == Some((from, to)));
                let answers = bundle.answers - usize::from(played == Some((to, from)));
                let words = if from == to { size % 2 } else { size.saturating_sub(answers) };
                if words > 0 {
                    board.add_edge(Edge { from, to, words: 0, key: random_key(2 * id) }, words);
                }
            }
            board.nodes[from].outgoing = begin..board.edges.len();
        }
        graph.letters().for_each(|letter| board.decide_if_cornered(letter));
        board.spread_fates(0, None);
        board
    }

    fn add_edge(&mut self, edge: Edge, words: usize) {
        let id = self.edges.len();
        self.edges.push(edge);
        if edge.from != edge.to {
            self.nodes[edge.to].incoming.push(id);
        }
        self.put_back(id, words);
        self.words_key = self.words_key.wrapping_add(edge.key.wrapping_mul(words as Key));
    }

    /// Makes `due` the letter to play from, and drops what it cannot reach.
    pub fn start_at(&mut self, due: Letter) {
        self.due = due;
        self.stranded.clear();
        self.stranded.extend((0..self.nodes.len()).filter(|&letter| self.nodes[letter].entries == 0));
        self.steps += self.nodes.len();
        self.drop_stranded();
    }

    pub fn fate(&self, letter: Letter) -> Fate {
        self.nodes[letter].fate
    }

    /// What the reductions prove for the player to move.
    pub fn verdict(&self) -> Verdict {
        self.fate(self.due).verdict()
    }

    pub fn key(&self) -> Key {
        self.words_key.wrapping_add(random_key(2 * self.due + 1))
    }

    /// The edges from the letter due, used up or not.
    pub fn edges_due(&self) -> Range<EdgeId> {
        self.nodes[self.due].outgoing.clone()
    }

    pub fn words_on(&self, edge: EdgeId) -> usize {
        self.edges[edge].words
    }

    /// How many edges the reductions have looked at since the last call.
    pub fn take_steps(&mut self) -> usize {
        std::mem::take(&mut self.steps)
    }

    pub fn mark(&self) -> Mark {
        Mark {
            removals: self.removals.len(),
            decided: self.decided.len(),
            due: self.due,
            key: self.words_key,
        }
    }

    /// Plays a word of `edge`. If that settles the game, the board is fit only to be taken back.
    pub fn play(&mut self, edge: EdgeId) {
        let Edge { from, to, .. } = self.edges[edge];
        let known = self.decided.len();
        self.due = to;
        self.stranded.clear();
        self.remove(edge, 1);
        self.decide_if_cornered(from);
        self.spread_fates(known, Some(to));
        if self.fate(to) == Fate::Open {
            if self.nodes[from].entries == 0 {
                self.stranded.push(from);
            }
            self.drop_stranded();
        }
    }

    pub fn take_back(&mut self, mark: Mark) {
        while self.removals.len() > mark.removals
            && let Some((edge, words)) = self.removals.pop()
        {
            self.put_back(edge, words);
        }
        for letter in self.decided.drain(mark.decided..) {
            self.nodes[letter].fate = Fate::Open;
        }
        self.due = mark.due;
        self.words_key = mark.key;
    }

    fn decide(&mut self, letter: Letter, fate: Fate) {
        if self.fate(letter) == Fate::Open {
            self.nodes[letter].fate = fate;
            self.decided.push(letter);
        }
    }

    fn decide_if_cornered(&mut self, letter: Letter) {
        let Node { exits, loops, .. } = self.nodes[letter];
        if exits == 0 {
            self.decide(letter, if loops == 0 { Fate::Loses } else { Fate::WinsByLoop });
        }
    }

    /// Works back from `decided[next..]` until nothing more follows, or `goal` is decided.
    fn spread_fates(&mut self, mut next: usize, goal: Option<Letter>) {
        while let Some(&letter) = self.decided.get(next)
            && goal.is_none_or(|goal| self.fate(goal) == Fate::Open)
        {
            next += 1;
            self.steps += self.nodes[letter].incoming.len();
            for index in 0..self.nodes[letter].incoming.len() {
                let edge = self.nodes[letter].incoming[index];
                let Edge { from, words, .. } = self.edges[edge];
                if words > 0 {
                    self.remove(edge, words);
                    match self.fate(letter) {
                        Fate::Loses => self.decide(from, Fate::WinsByExit),
                        _ => self.decide_if_cornered(from),
                    }
                }
            }
            self.stranded.push(letter);
        }
    }

    fn drop_stranded(&mut self) {
        while let Some(letter) = self.stranded.pop() {
            let node = &self.nodes[letter];
            if letter == self.due || node.exits + node.loops == 0 {
                continue;
            }
            self.steps += node.outgoing.len();
            for edge in node.outgoing.clone() {
                let Edge { to, words, .. } = self.edges[edge];
                if words > 0 {
                    self.remove(edge, words);
                    if self.nodes[to].entries == 0 {
                        self.stranded.push(to);
                    }
                }
            }
        }
    }

    fn remove(&mut self, id: EdgeId, words: usize) {
        let edge = &mut self.edges[id];
        edge.words -= words;
        if edge.from == edge.to {
            self.nodes[edge.from].loops -= words;
        } else {
            self.nodes[edge.from].exits -= words;
            self.nodes[edge.to].entries -= words;
        }
        self.words_key = self.words_key.wrapping_sub(edge.key.wrapping_mul(words as Key));
        self.removals.push((id, words));
    }

    fn put_back(&mut self, id: EdgeId, words: usize) {
        let edge = &mut self.edges[id];
        edge.words += words;
        if edge.from == edge.to {
            self.nodes[edge.from].loops += words;
        } else {
            self.nodes[edge.from].exits += words;
            self.nodes[edge.to].entries += words;
        }
    }
}

/// A fixed number for each `index` that looks random: two draws of the SplitMix64 generator.
fn random_key(index: usize) -> Key {
    let draw = |position: u64| {
        let mut bits = position.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Key::from(bits ^ (bits >> 31))
    };
    draw(2 * index as u64 + 1) << 64 | draw(2 * index as u64 + 2)
}

//! Depth-first proof-number search: always work on the line that looks closest to a proof.

use super::Verdict;
use super::board::{Board, EdgeId, Key, Mark};
use super::table::Table;
use crate::games::budget::{Budget, Stop};

/// Reducing a large board counts as a node for each so many steps, so that effort bounds time on any list.
const STEPS_PER_NODE: usize = 32;
/// The most moves that the line under study may hold in memory.
const MOST_MOVES: usize = 1 << 20;

/// Estimates of the work left to prove that the player to move wins, and that they lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbers {
    pub win: u32,
    pub loss: u32,
}

const NEVER: u32 = u32::MAX;

impl Numbers {
    const WON: Self = Self { win: 0, loss: NEVER };
    const LOST: Self = Self { win: NEVER, loss: 0 };
    const UNLIMITED: Self = Self { win: NEVER, loss: NEVER };

    pub fn verdict(self) -> Verdict {
        match self {
            Self::WON => Verdict::Wins,
            Self::LOST => Verdict::Loses,
            _ => Verdict::Unproven,
        }
    }
}

/// A move, with the numbers of the position that it leaves to the opponent.
#[derive(Clone, Copy)]
struct Move {
    edge: EdgeId,
    reply: Numbers,
}

/// A position on the line under study.
struct Frame {
    mark: Mark,
    key: Key,
    /// The search turns back when either number reaches its limit.
    limits: Numbers,
    /// Where its moves begin in [`Prover::moves`].
    first_move: usize,
    /// The move being studied, as an index into the same.
    chosen: usize,
    spent_before: u64,
}

pub struct Prover {
    table: Table,
    /// An explicit stack, since a game may last millions of moves.
    line: Vec<Frame>,
    moves: Vec<Move>,
}

impl Prover {
    pub fn new(table: Table) -> Self {
        Self { table, line: Vec::new(), moves: Vec::new() }
    }

    /// Searches until the position is proven or about `allowance` nodes are spent. A later call resumes
    /// from the table. Unless the budget stops it, the board is left as it was.
    pub fn prove(&mut self, board: &mut Board, allowance: u64, budget: &mut Budget) -> Result<Numbers, Stop> {
        let deadline = budget.spent().saturating_add(allowance);
        let mut numbers = self.estimate(board);
        self.line.clear();
        self.moves.clear();
        if numbers.verdict() == Verdict::Unproven {
            self.enter(board, Numbers::UNLIMITED, budget)?;
        }
        while let Some(frame) = self.line.last_mut() {
            board.take_back(frame.mark);
            let moves = &self.moves[frame.first_move..];
            let survey = Survey::of(moves);
            numbers = survey.numbers;
            let promising = numbers.win < frame.limits.win && numbers.loss < frame.limits.loss;
            if promising && budget.spent() < deadline && self.moves.len() < MOST_MOVES {
                frame.chosen = frame.first_move + survey.best;
                let limits = survey.limits_for(moves[survey.best], frame.limits);
                board.play(moves[survey.best].edge);
                self.enter(board, limits, budget)?;
            } else {
                self.table.put(frame.key, numbers, budget.spent() - frame.spent_before);
                self.moves.truncate(frame.first_move);
                self.line.pop();
                if let Some(parent) = self.line.last() {
                    self.moves[parent.chosen].reply = numbers;
                }
            }
        }
        Ok(numbers)
    }

    /// Puts the board's position on the line, and estimates each of its moves.
    fn enter(&mut self, board: &mut Board, limits: Numbers, budget: &mut Budget) -> Result<(), Stop> {
        let (mark, first_move, spent_before) = (board.mark(), self.moves.len(), budget.spent());
        self.line.push(Frame {
            mark,
            key: board.key(),
            limits,
            first_move,
            chosen: first_move,
            spent_before,
        });
        for edge in board.edges_due() {
            if board.words_on(edge) == 0 {
                continue;
            }
            board.play(edge);
            let reply = self.estimate(board);
            board.take_back(mark);
            self.moves.push(Move { edge, reply });
            budget.spend(1 + (board.take_steps() / STEPS_PER_NODE) as u64)?;
            if reply == Numbers::LOST {
                break;
            }
        }
        Ok(())
    }

    /// The best that is known without searching.
    pub fn estimate(&self, board: &Board) -> Numbers {
        match board.verdict() {
            Verdict::Wins => Numbers::WON,
            Verdict::Loses => Numbers::LOST,
            Verdict::Unproven => self.table.get(board.key()).unwrap_or_else(|| {
                let n = &board.nodes[board.due];
                Numbers { win: 1, loss: (n.exits + n.loops) as u32 }
            }),
        }
    }
}

/// A position's numbers, as its moves give them.
struct Survey {
    numbers: Numbers,
    /// The move whose win looks easiest to prove.
    best: usize,
    /// What proving the next easiest would take.
    runner_up: u32,
}

impl Survey {
    /// One winning move proves a win, while a loss needs every move refuted.
    fn of(moves: &[Move]) -> Self {
        let mut survey = Self { numbers: Numbers::LOST, best: 0, runner_up: NEVER };
        for (index, Move { reply, .. }) in moves.iter().enumerate() {
            if reply.loss < survey.numbers.win {
                survey.runner_up = survey.numbers.win;
                survey.numbers.win = reply.loss;
                survey.best = index;
            } else {
                survey.runner_up = survey.runner_up.min(reply.loss);
            }
            survey.numbers.loss = survey.numbers.loss.saturating_add(reply.win).min(NEVER - 1);
        }
        if survey.numbers.win == 0 {
            survey.numbers = Numbers::WON;
        }
        survey
    }

    /// How long `best` stays worth studying. It may overtake the runner-up by a margin, or the search
    /// would spend its time switching between the two.
    fn limits_for(&self, best: Move, limits: Numbers) -> Numbers {
        Numbers {
            win: limits.loss - (self.numbers.loss - best.reply.win),
            loss: limits.win.min(self.runner_up.saturating_add(self.runner_up / 2 + 1)),
        }
    }
}

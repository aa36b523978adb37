//! The duel on a whole table, solved once and then shared by any number of games and threads.
//!
//! What is stored never changes a result. Only the first search of a table has a budget, and it always
//! starts with nothing stored. Every later search runs to its end, so it finds the exact answer.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::DUEL_BUDGET;
use super::duel::{Duel, KnownWins, MAX_CHARACTERS, SetShapes, Shape, Shapes, Turn};
use super::grouping::{BudgetShare, GroupSet, Grouping, splits_within};
use crate::games::budget::{Budget, Interrupted, Stop, Watcher, if_finished};

/// How many tables keep their solutions.
const MAX_TABLES_KEPT: usize = 4;
/// With more stored positions or turns than these, a solution forgets them, which limits its memory.
const MAX_POSITIONS: usize = 7_000_000;
const MAX_TURNS: usize = 100_000;

/// The tables that were solved last, the newest first. They are found by their content, so a table that
/// every trial loads or edits again is also solved only once.
static RECENT_TABLES: Mutex<VecDeque<Arc<RecentTable>>> = Mutex::new(VecDeque::new());

#[derive(Default)]
struct RecentTable {
    columns: Vec<Vec<u32>>,
    /// It stays locked while one thread solves the table, so the other threads wait for the result.
    solution: Mutex<Solution>,
}

#[derive(Default)]
enum Solution {
    #[default]
    NotSearched,
    TooLarge,
    Found(Arc<SolvedDuel>),
}

impl RecentTable {
    fn find_or_add(columns: &[Vec<u32>]) -> Arc<Self> {
        let mut tables = RECENT_TABLES.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(table) = tables.iter().find(|table| table.columns == columns) {
            return Arc::clone(table);
        }
        let table = Arc::new(Self { columns: columns.to_vec(), ..Self::default() });
        tables.truncate(MAX_TABLES_KEPT - 1);
        tables.push_front(Arc::clone(&table));
        table
    }
}

pub struct SolvedDuel {
    grouping: Grouping,
    shapes: Shapes,
    set_shapes: SetShapes,
    known_wins: Mutex<KnownWins>,
    /// The best turn, by the candidates of the side to move and the shape of its opponent's candidates.
    best_turns: RwLock<FxHashMap<(GroupSet, Shape), Turn>>,
}

impl SolvedDuel {
    /// The solution for a table, or `None` if the table is too large to solve.
    pub fn of(columns: &[Vec<u32>], watcher: &dyn Watcher) -> Result<Option<Arc<Self>>, Interrupted> {
        let size = columns.first().map_or(0, Vec::len);
        if !(1..=MAX_CHARACTERS).contains(&size) {
            return Ok(None);
        }
        let table = RecentTable::find_or_add(columns);
        let mut solution = table.solution.lock().unwrap_or_else(PoisonError::into_inner);
        if let Solution::NotSearched = *solution {
            let solved = if_finished(Self::solve(columns, size, &mut Budget::new(DUEL_BUDGET, watcher)))?;
            *solution = solved.map_or(Solution::TooLarge, |solved| Solution::Found(Arc::new(solved)));
        }
        Ok(if let Solution::Found(solved) = &*solution { Some(Arc::clone(solved)) } else { None })
    }

    fn solve(columns: &[Vec<u32>], size: usize, budget: &mut Budget) -> Result<Self, Stop> {
        let everyone: Vec<usize> = (0..size).collect();
        let mut share = BudgetShare::quarter_of(budget);
        let grouping = Grouping::new(columns, &everyone, &mut share)?;
        let mut shapes = Shapes::up_to(size as u32);
        let set_shapes = shapes.classify(&grouping, &mut share)?;
        let solved = Self {
            grouping,
            shapes,
            set_shapes,
            known_wins: Mutex::default(),
            best_turns: RwLock::default(),
        };
        solved.search(&everyone, &everyone, budget)?;
        Ok(solved)
    }

    /// The turn that [`duel_odds`](super::duel_odds) ranks first. `mine` and `theirs` must be what
    /// questions about this table have left.
    pub fn best_turn(
        &self,
        mine: &[usize],
        theirs: &[usize],
        watcher: &dyn Watcher,
    ) -> Result<Turn, Interrupted> {
        // This budget cannot run out, so only Ctrl-C stops the search.
        self.search(mine, theirs, &mut Budget::new(u64::MAX, watcher)).map_err(|_| Interrupted)
    }

    fn search(&self, mine: &[usize], theirs: &[usize], budget: &mut Budget) -> Result<Turn, Stop> {
        let my_set = self.grouping.set_of(mine);
        let their_shape = self.set_shapes.of(self.grouping.set_of(theirs));
        let position = (my_set, their_shape);
        if let Some(&turn) = self.best_turns.read().unwrap_or_else(PoisonError::into_inner).get(&position) {
            return Ok(turn);
        }
        let splits = splits_within(&self.grouping.splits, my_set, &mut BudgetShare::most_of(budget))?;
        let mut known = self.known_wins.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() > MAX_POSITIONS {
            known.clear();
        }
        let mut duel = Duel { shapes: &self.shapes, budget, known: &mut known };
        let (turn, _) = duel.rank_turns(&splits, &self.set_shapes, mine[0], their_shape)?[0];
        let mut best_turns = self.best_turns.write().unwrap_or_else(PoisonError::into_inner);
        if best_turns.len() > MAX_TURNS {
            best_turns.clear();
        }
        best_turns.insert(position, turn);
        Ok(turn)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::duel_odds;
    use super::super::tests::*;
    use super::*;
    use crate::games::budget::Unwatched;

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn a_stored_solution_gives_the_turns_of_a_new_search(columns in tables(9, 4)) {
            let all = everyone(&columns);
            let solved = SolvedDuel::of(&columns, &Unwatched).unwrap().unwrap();
            let mut sets: Vec<_> = splits(&columns, &all).into_iter().flat_map(|(_, yes, no)| [yes, no]).collect();
            sets.truncate(6);
            sets.push(all);
            for (mine, theirs) in sets.iter().flat_map(|mine| sets.iter().map(move |theirs| (mine, theirs))) {
                let expected = duel_odds(&columns, mine, theirs, &mut budget(DUEL_BUDGET)).unwrap().turns[0].0;
                prop_assert_eq!(solved.best_turn(mine, theirs, &Unwatched), Ok(expected));
            }
        }
    }
}

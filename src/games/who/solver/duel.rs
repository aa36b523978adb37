//! The duel when both sides play perfectly, solved by minimax with memoization.
//!
//! A turn is a question that splits the player's candidates, or a guess. A wrong guess loses. Chances are
//! counted in pairs of secrets, so nothing is rounded. If the side to move has the candidates `A`, and its
//! opponent has `B`:
//!
//! ```text
//! wins(A, B) = max( |B|,                                           for a guess
//!                   |A|·|B| − wins(B, A_yes) − wins(B, A_no) )     for each question that splits A
//! ```
//!
//! Two ideas keep the number of positions small:
//! - Two sets have the same *shape* if they have the same size and can be split into the same pairs of
//!   shapes. The odds depend only on the shapes, so a position is a pair of shapes.
//! - An *ideal* shape can be split in every way. A question is skipped if it would not beat the best turn
//!   so far even if it left ideal shapes.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::Question;
use super::grouping::{BudgetShare, GroupSet, Grouping, Split, splits_within};
use crate::games::budget::{Budget, Stop};

/// The most candidates on one side. Each turn removes at least one, so this limits the depth of recursion.
pub const MAX_CHARACTERS: usize = 256;

/// The work that is counted for storing one position. Through this, the budget also limits the memory.
const POSITION_WORK: u64 = 60;
/// The work that is counted for looking up one split of a position.
const LOOKUP_WORK: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Ask(Question),
    Guess(usize),
}

/// The chances of the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    pub wins: u64,
    /// The pairs of secrets, all equally likely.
    pub of: u64,
    /// Each distinct turn with the pairs that it wins, best first. Ties are in table order, with
    /// questions before the guess. All guesses are equally good, so only the first is listed.
    pub turns: Vec<(Turn, u64)>,
}

impl Odds {
    pub fn best_turn(&self) -> Option<Turn> {
        self.turns.first().map(|&(turn, _)| turn)
    }
}

/// The odds of the side to move. Its candidates are `mine`, and those of its opponent are `theirs`.
pub fn duel_odds(
    columns: &[Vec<u32>],
    mine: &[usize],
    theirs: &[usize],
    budget: &mut Budget,
) -> Result<Odds, Stop> {
    let of = mine.len() as u64 * theirs.len() as u64;
    if of == 0 {
        return Ok(Odds { wins: 0, of, turns: Vec::new() });
    }
    let max_characters = mine.len().max(theirs.len());
    if max_characters > MAX_CHARACTERS {
        return Err(Stop::Exhausted);
    }
    let mut share = BudgetShare::quarter_of(budget);
    let mut shapes = Shapes::up_to(max_characters as u32);
    let my_grouping = Grouping::new(columns, mine, &mut share)?;
    let my_shapes = shapes.classify(&my_grouping, &mut share)?;
    let their_grouping = Grouping::new(columns, theirs, &mut share)?;
    let their_shape = shapes.classify(&their_grouping, &mut share)?.of(their_grouping.everyone());

    let mut duel = Duel { shapes: &shapes, budget, known: &mut KnownWins::default() };
    let turns = duel.rank_turns(&my_grouping.splits, &my_shapes, mine[0], their_shape)?;
    Ok(Odds { wins: turns[0].1, of, turns })
}

/// For the shapes of the side to move and of its opponent, the pairs of secrets that the side to move wins.
pub type KnownWins = FxHashMap<(Shape, Shape), u32>;

/// The minimax search.
pub struct Duel<'s, 'b, 'w> {
    pub shapes: &'s Shapes,
    pub budget: &'b mut Budget<'w>,
    pub known: &'s mut KnownWins,
}

impl Duel<'_, '_, '_> {
    /// Each of `splits` and the guess of `first_candidate`, with the pairs that it wins, best first.
    pub fn rank_turns(
        &mut self,
        splits: &[Split],
        set_shapes: &SetShapes,
        first_candidate: usize,
        opponent: Shape,
    ) -> Result<Vec<(Turn, u64)>, Stop> {
        let mut turns = Vec::new();
        for split in splits {
            let wins = self.wins_by_asking(set_shapes.parts(split), opponent)?;
            turns.push((Turn::Ask(split.question), wins.into()));
        }
        turns.push((Turn::Guess(first_candidate), self.shapes.size(opponent).into()));
        turns.sort_by_key(|&(_, wins)| Reverse(wins));
        Ok(turns)
    }

    /// The pairs of secrets that the side to move wins.
    fn wins(&mut self, mover: Shape, opponent: Shape) -> Result<u32, Stop> {
        if let Some(&wins) = self.known.get(&(mover, opponent)) {
            return Ok(wins);
        }
        let shapes = self.shapes;
        let splits = shapes.splits(mover);
        self.budget.spend(POSITION_WORK + LOOKUP_WORK * splits.len() as u64)?;
        // A question wins at most what it would win if it left ideal shapes. There are few ideal shapes,
        // so this upper bound is quick to compute.
        let mut upper_bounds = Vec::with_capacity(splits.len());
        for &parts in splits {
            upper_bounds.push((self.wins_by_asking(parts.map(|part| shapes.ideal(part)), opponent)?, parts));
        }
        upper_bounds.sort_by_key(|&(upper_bound, _)| Reverse(upper_bound));
        // A guess is right for one of the mover's candidates, whatever the other secret is.
        let mut best = shapes.size(opponent);
        for (upper_bound, parts) in upper_bounds {
            if upper_bound <= best {
                break;
            }
            best = best.max(self.wins_by_asking(parts, opponent)?);
        }
        self.known.insert((mover, opponent), best);
        Ok(best)
    }

    /// After either answer the opponent moves. The side that asked wins the pairs that the opponent loses.
    fn wins_by_asking(&mut self, parts: Parts, opponent: Shape) -> Result<u32, Stop> {
        let mut wins = 0;
        for part in parts {
            wins += self.shapes.size(part) * self.shapes.size(opponent) - self.wins(opponent, part)?;
        }
        Ok(wins)
    }
}

/// An index into [`Shapes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(u32);

/// The two shapes that a question leaves, the lower first.
type Parts = [Shape; 2];

/// What makes a shape different from every other shape.
#[derive(Clone, PartialEq, Eq, Hash)]
struct ShapeDefinition {
    size: u32,
    splits: Vec<Parts>,
}

/// All the shapes that have been found, each with its number.
#[derive(Default)]
pub struct Shapes {
    definitions: Vec<ShapeDefinition>,
    by_definition: FxHashMap<ShapeDefinition, Shape>,
}

impl Shapes {
    /// Starts with the ideal shapes, whose numbers are their sizes.
    pub fn up_to(max_characters: u32) -> Self {
        let mut shapes = Self::default();
        for size in 0..=max_characters {
            let splits = (1..=size / 2).map(|few| [Shape(few), Shape(size - few)]).collect();
            shapes.find_or_add(ShapeDefinition { size, splits });
        }
        shapes
    }

    pub fn size(&self, shape: Shape) -> u32 {
        self.definitions[shape.0 as usize].size
    }

    fn splits(&self, shape: Shape) -> &[Parts] {
        &self.definitions[shape.0 as usize].splits
    }

    /// The shape of the same size that can be split in every way. No set of that size has better odds.
    fn ideal(&self, shape: Shape) -> Shape {
        Shape(self.size(shape))
    }

    /// Finds the shape of every set that questions can leave in `grouping`.
    pub fn classify(&mut self, grouping: &Grouping, share: &mut BudgetShare) -> Result<SetShapes, Stop> {
        let mut found = SetShapes::default();
        self.visit(grouping, grouping.everyone(), &grouping.splits, &mut found, share)?;
        Ok(found)
    }

    /// Adds `groups` to `found`, after every set that questions can leave of it.
    fn visit(
        &mut self,
        grouping: &Grouping,
        groups: GroupSet,
        outer_splits: &[Split],
        found: &mut SetShapes,
        share: &mut BudgetShare,
    ) -> Result<(), Stop> {
        if found.0.contains_key(&groups) {
            return Ok(());
        }
        let splits = splits_within(outer_splits, groups, share)?;
        for side in splits.iter().flat_map(|split| [split.yes, split.no]) {
            self.visit(grouping, side, &splits, found, share)?;
        }
        let mut splits: Vec<Parts> = splits.iter().map(|split| found.parts(split)).collect();
        splits.sort_unstable();
        splits.dedup();
        let shape = self.find_or_add(ShapeDefinition { size: grouping.size(groups) as u32, splits });
        found.0.insert(groups, shape);
        Ok(())
    }

    /// The shape with this definition. A new one gets the next number.
    fn find_or_add(&mut self, definition: ShapeDefinition) -> Shape {
        *self.by_definition.entry(definition).or_insert_with_key(|definition| {
            self.definitions.push(definition.clone());
            Shape(self.definitions.len() as u32 - 1)
        })
    }
}

/// The shape of every set that questions can leave in one grouping.
#[derive(Default)]
pub struct SetShapes(FxHashMap<GroupSet, Shape>);

impl SetShapes {
    pub fn of(&self, groups: GroupSet) -> Shape {
        self.0[&groups]
    }

    fn parts(&self, split: &Split) -> Parts {
        let (yes, no) = (self.of(split.yes), self.of(split.no));
        [yes.min(no), yes.max(no)]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::super::DUEL_BUDGET;
    use super::super::tests::*;
    use super::*;

    type Solved = BTreeMap<(Vec<usize>, Vec<usize>), u64>;

    /// Every turn, best first, by playing out every game.
    fn play_out(
        columns: &[Vec<u32>],
        mine: &[usize],
        theirs: &[usize],
        solved: &mut Solved,
    ) -> Vec<(Turn, u64)> {
        let mut turns = Vec::new();
        for (question, yes, no) in splits(columns, mine) {
            let mut wins = (mine.len() * theirs.len()) as u64;
            for part in [yes, no] {
                let position = (theirs.to_vec(), part);
                if !solved.contains_key(&position) {
                    let reply = play_out(columns, theirs, &position.1, solved)[0].1;
                    solved.insert(position.clone(), reply);
                }
                wins -= solved[&position];
            }
            turns.push((Turn::Ask(question), wins));
        }
        turns.push((Turn::Guess(mine[0]), theirs.len() as u64));
        turns.sort_by_key(|&(_, wins)| Reverse(wins));
        turns
    }

    #[test]
    fn only_red_or_white_hair_wins_324_of_576_on_the_original_table() {
        let all = everyone(&original_table());
        let odds = duel_odds(&original_table(), &all, &all, &mut budget(DUEL_BUDGET)).unwrap();
        assert_eq!((odds.wins, odds.of), (324, 576));
        let hair = |value| (Turn::Ask(Question { attribute: 1, value }), 324);
        assert_eq!(odds.turns[..2], [hair(1), hair(4)]);
        assert!(odds.turns[2].1 < 324);
    }

    #[test]
    fn an_empty_side_has_no_turns() {
        for (mine, theirs) in [(&[][..], &[0][..]), (&[0, 1], &[])] {
            let odds = duel_odds(&original_table(), mine, theirs, &mut budget(DUEL_BUDGET));
            assert_eq!(odds, Ok(Odds { wins: 0, of: 0, turns: vec![] }));
        }
    }

    #[test]
    fn it_says_why_it_stops() {
        let all = everyone(&original_table());
        assert_eq!(duel_odds(&original_table(), &all, &all, &mut budget(1000)), Err(Stop::Exhausted));
        assert_eq!(
            duel_odds(&original_table(), &all, &all, &mut interrupted(u64::MAX)),
            Err(Stop::Interrupted)
        );
        let crowd: Vec<usize> = (0..=MAX_CHARACTERS).collect();
        assert_eq!(duel_odds(&[], &crowd, &crowd, &mut budget(DUEL_BUDGET)), Err(Stop::Exhausted));
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn every_turn_matches_brute_force((columns, some) in positions(8, 4), behind: bool) {
            prop_assume!(!some.is_empty());
            let all = everyone(&columns);
            let (mine, theirs) = if behind { (&all, &some) } else { (&some, &all) };
            let odds = duel_odds(&columns, mine, theirs, &mut budget(DUEL_BUDGET)).unwrap();
            prop_assert_eq!(odds.turns, play_out(&columns, mine, theirs, &mut Solved::new()));
        }
    }
}

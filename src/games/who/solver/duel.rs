//! The duel under perfect play, counted in pairs of secrets so that no fraction is ever rounded.
//!
//! A turn is a question that splits one's candidates, or a guess. A wrong guess loses.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::Question;
use super::board::Board;
use super::effort::Share;
use super::shapes::{Parts, Shape, Shapes};
use crate::games::budget::{Budget, Stop};

/// The most candidates on one side. It bounds the recursion, as each turn removes at least one.
const MOST_PEOPLE: usize = 256;

/// What it costs to remember a position. It is this charge that bounds the memory.
const POSITION_WORK: u64 = 60;
/// What it costs to weigh one split of a position.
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
    /// Each distinct turn with the pairs that it wins, best first. Ties are in list order, with
    /// questions before the guess, and one guess stands for all.
    pub turns: Vec<(Turn, u64)>,
}

/// The odds of the side to move, which still considers `mine` while the other considers `theirs`.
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
    let most_people = mine.len().max(theirs.len());
    if most_people > MOST_PEOPLE {
        return Err(Stop::Exhausted);
    }
    let mut share = Share::quarter_of(budget);
    let mut shapes = Shapes::up_to(most_people as u32);
    let my_board = Board::new(columns, mine, &mut share)?;
    let (_, my_parts) = shapes.survey(&my_board, &mut share)?;
    let (their_shape, _) = shapes.survey(&Board::new(columns, theirs, &mut share)?, &mut share)?;

    let mut duel = Duel { shapes: &shapes, budget, known: FxHashMap::default() };
    let mut turns = Vec::new();
    for (split, parts) in my_board.splits.iter().zip(my_parts) {
        turns.push((Turn::Ask(split.question), duel.wins_by_asking(parts, their_shape)?.into()));
    }
    turns.push((Turn::Guess(mine[0]), theirs.len() as u64));
    turns.sort_by_key(|&(_, wins)| Reverse(wins));
    Ok(Odds { wins: turns[0].1, of, turns })
}

struct Duel<'s, 'b, 'w> {
    shapes: &'s Shapes,
    budget: &'b mut Budget<'w>,
    known: FxHashMap<(Shape, Shape), u32>,
}

impl Duel<'_, '_, '_> {
    /// The pairs of secrets that the side to move wins.
    fn wins(&mut self, mover: Shape, waiter: Shape) -> Result<u32, Stop> {
        if let Some(&wins) = self.known.get(&(mover, waiter)) {
            return Ok(wins);
        }
        let shapes = self.shapes;
        let splits = shapes.splits(mover);
        self.budget.spend(POSITION_WORK + LOOKUP_WORK * splits.len() as u64)?;
        // A question wins no more than it would if it left ideal shapes, and those are few.
        let mut hopes = Vec::with_capacity(splits.len());
        for &parts in splits {
            hopes.push((self.wins_by_asking(parts.map(|part| shapes.ideal(part)), waiter)?, parts));
        }
        hopes.sort_by_key(|&(hope, _)| Reverse(hope));
        // A guess is right for one of the mover's candidates, whatever the other secret is.
        let mut best = shapes.headcount(waiter);
        for (hope, parts) in hopes {
            if hope <= best {
                break;
            }
            best = best.max(self.wins_by_asking(parts, waiter)?);
        }
        self.known.insert((mover, waiter), best);
        Ok(best)
    }

    /// After either answer the turn passes, and the asker wins the pairs that the other does not.
    fn wins_by_asking(&mut self, parts: Parts, waiter: Shape) -> Result<u32, Stop> {
        let mut wins = 0;
        for part in parts {
            wins += self.shapes.headcount(part) * self.shapes.headcount(waiter) - self.wins(waiter, part)?;
        }
        Ok(wins)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::super::DUEL_EFFORT;
    use super::super::testing::*;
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
    fn only_red_or_white_hair_wins_324_of_576_on_the_sheet() {
        let all = everybody(&sheet());
        let odds = duel_odds(&sheet(), &all, &all, &mut budget(DUEL_EFFORT)).unwrap();
        assert_eq!((odds.wins, odds.of), (324, 576));
        let hair = |value| (Turn::Ask(Question { attribute: 1, value }), 324);
        assert_eq!(odds.turns[..2], [hair(1), hair(4)]);
        assert!(odds.turns[2].1 < 324);
    }

    #[test]
    fn an_empty_side_has_no_turns() {
        for (mine, theirs) in [(&[][..], &[0][..]), (&[0, 1], &[])] {
            let odds = duel_odds(&sheet(), mine, theirs, &mut budget(DUEL_EFFORT));
            assert_eq!(odds, Ok(Odds { wins: 0, of: 0, turns: vec![] }));
        }
    }

    #[test]
    fn it_says_why_it_stops() {
        let all = everybody(&sheet());
        assert_eq!(duel_odds(&sheet(), &all, &all, &mut budget(1000)), Err(Stop::Exhausted));
        assert_eq!(duel_odds(&sheet(), &all, &all, &mut interrupted()), Err(Stop::Interrupted));
        let crowd: Vec<usize> = (0..=MOST_PEOPLE).collect();
        assert_eq!(duel_odds(&[], &crowd, &crowd, &mut budget(DUEL_EFFORT)), Err(Stop::Exhausted));
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn every_turn_matches_brute_force((columns, some) in positions(8, 4), behind: bool) {
            prop_assume!(!some.is_empty());
            let all = everybody(&columns);
            let (mine, theirs) = if behind { (&all, &some) } else { (&some, &all) };
            let odds = duel_odds(&columns, mine, theirs, &mut budget(DUEL_EFFORT)).unwrap();
            prop_assert_eq!(odds.turns, play_out(&columns, mine, theirs, &mut Solved::new()));
        }
    }
}

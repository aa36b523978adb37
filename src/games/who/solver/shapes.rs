//! Shapes of candidate sets. Two sets have the same shape if they have the same size and can be split
//! into the same pairs of shapes. The odds of a duel depend only on the shapes of the two sides.

use rustc_hash::FxHashMap;

use super::budget_share::BudgetShare;
use super::group_set::GroupSet;
use super::grouping::{Grouping, Split, splits_within};
use crate::games::budget::Stop;

/// An index into [`Shapes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(u32);

/// The two shapes that a question leaves, the lower first.
pub type Parts = [Shape; 2];

/// What makes a shape different from every other shape.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Definition {
    size: u32,
    splits: Vec<Parts>,
}

/// All the shapes that have been found, each with its number.
#[derive(Default)]
pub struct Shapes {
    definitions: Vec<Definition>,
    by_definition: FxHashMap<Definition, Shape>,
}

impl Shapes {
    /// Starts with the ideal shapes, whose numbers are their sizes.
    pub fn up_to(max_characters: u32) -> Self {
        let mut shapes = Self::default();
        for size in 0..=max_characters {
            let splits = (1..=size / 2).map(|few| [Shape(few), Shape(size - few)]).collect();
            shapes.find_or_add(Definition { size, splits });
        }
        shapes
    }

    pub fn size(&self, shape: Shape) -> u32 {
        self.definitions[shape.0 as usize].size
    }

    pub fn splits(&self, shape: Shape) -> &[Parts] {
        &self.definitions[shape.0 as usize].splits
    }

    /// The shape of the same size that can be split in every way. No set of that size has better odds.
    pub fn ideal(&self, shape: Shape) -> Shape {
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
        let shape = self.find_or_add(Definition { size: grouping.size(groups) as u32, splits });
        found.0.insert(groups, shape);
        Ok(())
    }

    /// The shape with this definition. A new one gets the next number.
    fn find_or_add(&mut self, definition: Definition) -> Shape {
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

    pub fn parts(&self, split: &Split) -> Parts {
        let (yes, no) = (self.of(split.yes), self.of(split.no));
        [yes.min(no), yes.max(no)]
    }
}

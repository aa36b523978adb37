//! Finding twins, which have the same value in every column, by partition refinement.

use rustc_hash::FxHashMap;

/// The groups of two or more twins among `characters`, in table order.
pub fn twins(columns: &[Vec<u32>], characters: &[usize]) -> Vec<Vec<usize>> {
    let mut partition = Partition::new(characters);
    columns.iter().for_each(|column| partition.refine(column));
    partition.groups_of_at_least(2)
}

/// Characters in groups. The groups are numbered in the order of their first members.
pub struct Partition<'c> {
    characters: &'c [usize],
    /// The group of each of `characters`.
    group_of: Vec<u32>,
    group_count: usize,
}

impl<'c> Partition<'c> {
    /// All characters start in one group.
    pub fn new(characters: &'c [usize]) -> Self {
        Self { characters, group_of: vec![0; characters.len()], group_count: characters.len().min(1) }
    }

    pub fn group_count(&self) -> usize {
        self.group_count
    }

    /// Divides each group so that its members also have the same value in `column`.
    pub fn refine(&mut self, column: &[u32]) {
        if self.group_count == self.characters.len() {
            return;
        }
        let mut new_groups = FxHashMap::default();
        for (group, &character) in self.group_of.iter_mut().zip(self.characters) {
            let next_number = new_groups.len() as u32;
            *group = *new_groups.entry((*group, column[character])).or_insert(next_number);
        }
        self.group_count = new_groups.len();
    }

    pub fn groups_of_at_least(&self, least: usize) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.group_count];
        for (&group, &character) in self.group_of.iter().zip(self.characters) {
            groups[group as usize].push(character);
        }
        groups.retain(|group| group.len() >= least);
        groups
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;
    use super::*;

    #[test]
    fn twins_agree_in_every_column() {
        let columns = table(&["010101", "001000"]);
        assert_eq!(twins(&columns, &everyone(&columns)), [vec![0, 4], vec![1, 3, 5]]);
    }
}

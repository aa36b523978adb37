//! Distributes blocks over columns, and columns over pages.

use crate::output::drawing::{Drawing, Point};

const COLUMN_GAP: f64 = 18.0;
const SPACE_ABOVE_COLUMNS: f64 = 16.0;

/// The pages so far. All are `width` by `height` inside their margins.
pub struct ColumnFlow {
    width: f64,
    height: f64,
    full_pages: Vec<Drawing>,
    page: Drawing,
}

impl ColumnFlow {
    pub fn new(first_page: Drawing, width: f64, height: f64) -> Self {
        ColumnFlow { width, height, full_pages: Vec::new(), page: first_page }
    }

    pub fn column_width(&self, columns: usize) -> f64 {
        (self.width + COLUMN_GAP) / columns as f64 - COLUMN_GAP
    }

    pub fn fits(&self, blocks: &[Drawing]) -> bool {
        blocks.iter().map(|block| block.height).sum::<f64>() <= self.room()
    }

    /// Adds columns side by side, beneath all that the page holds.
    pub fn add_columns(&mut self, columns: Vec<Vec<Drawing>>) {
        let (top, step) = (self.top(), self.column_width(columns.len()) + COLUMN_GAP);
        for (index, blocks) in columns.into_iter().filter(|blocks| !blocks.is_empty()).enumerate() {
            let mut column = Drawing::default();
            blocks.into_iter().for_each(|block| column.append(block));
            self.page.place(column, Point::new(step * index as f64, top));
        }
    }

    /// Fills page after page, and makes the columns of the last page about equally long.
    pub fn add_blocks(&mut self, blocks: Vec<Drawing>, columns: usize) {
        let heights: Vec<f64> = blocks.iter().map(|block| block.height).collect();
        let (mut blocks, mut heights) = (blocks.into_iter(), heights.as_slice());
        while !heights.is_empty() {
            let counts = balance(heights, columns, self.room());
            heights = &heights[counts.iter().sum()..];
            self.add_columns(counts.into_iter().map(|count| blocks.by_ref().take(count).collect()).collect());
            if !heights.is_empty() {
                self.full_pages.push(std::mem::take(&mut self.page));
            }
        }
    }

    pub fn into_pages(mut self) -> Vec<Drawing> {
        self.full_pages.push(self.page);
        self.full_pages
    }

    fn top(&self) -> f64 {
        if self.page.height > 0.0 { self.page.height + SPACE_ABOVE_COLUMNS } else { 0.0 }
    }

    fn room(&self) -> f64 {
        self.height - self.top()
    }
}

/// How many blocks go in each column. They are as many as `room` allows, in the shortest possible columns.
fn balance(heights: &[f64], columns: usize, room: f64) -> Vec<usize> {
    let fullest = fill(heights, columns, room);
    let most: usize = fullest.iter().sum();
    let takes_as_many = |counts: &Vec<usize>| counts.iter().sum::<usize>() == most;
    let shorter = (0..room as u16).map(|limit| fill(heights, columns, limit.into())).find(takes_as_many);
    shorter.unwrap_or(fullest)
}

/// How many blocks go in each column if each in turn takes all that it can.
fn fill(mut heights: &[f64], columns: usize, limit: f64) -> Vec<usize> {
    let fill_column = |_| {
        let bottoms = heights.iter().scan(0.0, |bottom, height| {
            *bottom += height;
            Some(*bottom)
        });
        let count = bottoms.take_while(|&bottom| bottom <= limit).count();
        heights = &heights[count..];
        count
    };
    (0..columns).map(fill_column).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blocks(count: usize, height: f64) -> Vec<Drawing> {
        (0..count).map(|_| Drawing::new(0.0, height)).collect()
    }

    #[test]
    fn columns_come_out_even() {
        assert_eq!(balance(&[10.0; 9], 3, 100.0), [3, 3, 3]);
        assert_eq!(balance(&[30.0, 10.0, 10.0, 10.0], 2, 100.0), [1, 3]);
    }

    #[test]
    fn what_does_not_fit_goes_on_to_further_pages() {
        let mut flow = ColumnFlow::new(Drawing::new(0.0, 95.0), 200.0, 100.0);
        flow.add_blocks(blocks(26, 10.0), 2);
        let heights: Vec<f64> = flow.into_pages().iter().map(|page| page.height).collect();
        assert_eq!(heights, [95.0, 100.0, 30.0]);
    }
}

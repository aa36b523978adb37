//! Histograms that are drawn with block characters.

use super::rounding::rounded;
use super::statistics::{Bins, Numbers};
use crate::output::{Page, Style, Text};

const HISTOGRAM_HEIGHT: usize = 4;
const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Draws the histograms side by side, each with its name above and its range below.
pub fn histograms<'a>(page: &mut Page, columns: impl Iterator<Item = (&'a str, &'a Numbers)>) {
    const WIDTH: usize = Bins::MAX_COUNT + 6;
    let picture = |page: &Page, name: &str, numbers: &Numbers| {
        let bar_width = Bins::MAX_COUNT / numbers.histogram.len();
        let [least, most] =
            [numbers.min, numbers.max].map(|number| page.text(rounded(number)).in_style(Style::Quiet));
        let start_of_most = (bar_width * numbers.histogram.len()).saturating_sub(most.width());
        let range = least.then(" ").padded(start_of_most).then(most);
        [vec![Text::of(Style::Key, name)], bars(&numbers.histogram, bar_width, HISTOGRAM_HEIGHT), vec![range]]
            .concat()
    };
    let pictures: Vec<Vec<Text>> = columns.map(|(name, numbers)| picture(page, name, numbers)).collect();
    for side_by_side in pictures.chunks((page.screen.width / WIDTH).max(1)) {
        page.blank();
        for row in 0..side_by_side[0].len() {
            let cells =
                side_by_side.iter().map(|picture| picture[row].clone().shortened(WIDTH - 1).padded(WIDTH));
            page.line(Text::join(cells, "").without_trailing_spaces());
        }
    }
}

/// The lines of a bar chart, from the top. A count above zero always shows.
pub fn bars(counts: &[usize], bar_width: usize, height: usize) -> Vec<Text> {
    let (highest, steps) = (counts.iter().copied().max().unwrap_or(0).max(1), BLOCKS.len() - 1);
    let block = |count: usize, line: usize| {
        BLOCKS[(count * height * steps).div_ceil(highest).saturating_sub(line * steps).min(steps)]
    };
    let line = |line| {
        counts
            .iter()
            .flat_map(|&count| std::iter::repeat_n((Style::First, block(count, line)), bar_width))
            .collect()
    };
    (0..height).rev().map(line).collect()
}

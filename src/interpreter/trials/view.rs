//! The summary of an experiment as tables and histograms for a terminal.

use indexmap::IndexMap;
use serde_json::Value;

use super::statistics::{Bins, Interval, Numbers, share_interval};
use super::statistics::{decimal_places, rounded};
use super::summary::{Statistics, Summary, commonest_words};
use crate::games::Medium;
use crate::output::drawing::Picture;
use crate::output::{Column, Locale, Message, Outcome, Page, Style, Table, Text, all_of, decimal, msg};

const MAX_WORDS: usize = 6;

impl Outcome for Summary {
    fn chart(&self, locale: Locale) -> Option<Picture> {
        (!self.columns.is_empty()).then(|| super::chart::draw(self, Medium::DEFAULT_PANEL, locale))
    }

    fn json(&self, _: Locale) -> Value {
        self.to_json()
    }

    fn text(&self, page: &mut Page) {
        page.say_in(Style::Heading, self.title());
        let (mut numbers, mut counts, mut constant, mut too_varied) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (name, statistics) in &self.columns {
            match (self.only_value(statistics), statistics) {
                (Some(value), _) => {
                    constant.push(Message::Joined(vec![Message::verbatim(name), value], " = "))
                }
                (_, Statistics::Numbers { groups, .. }) => numbers.push((name.as_str(), groups.as_slice())),
                (_, Statistics::Counts(groups)) if self.has_too_many_words(groups) => too_varied.push(name),
                (_, Statistics::Counts(groups)) => counts.push((name.as_str(), groups.as_slice())),
            }
        }
        if !counts.is_empty() {
            page.blank();
            page.table(self.share_table(&counts, page));
        }
        if !numbers.is_empty() {
            page.blank();
            page.table(self.number_table(&numbers, page));
        }
        if self.variables.is_empty() && self.times > 1 {
            histograms(
                page,
                numbers.iter().filter_map(|(name, groups)| Some((*name, groups.first()?.as_ref()?))),
            );
        }
        let notes = [
            self.columns.is_empty().then(|| msg!("trials-no-results")),
            (!constant.is_empty()).then(|| msg!("trials-constant", values = all_of(constant, 8))),
            (!too_varied.is_empty()).then(|| msg!("trials-scattered", names = all_of(too_varied, 8))),
        ];
        notes.into_iter().flatten().chain(self.missing_values()).for_each(|note| page.quiet(note));
        if let Some(file) = &self.file {
            page.say(msg!("common-wrote-file", file = file));
        }
    }
}

/// A column's name, and its statistics in each group.
type NumberColumn<'a> = (&'a str, &'a [Option<Numbers>]);

impl Summary {
    pub fn title(&self) -> Message {
        match &self.variables[..] {
            [] => msg!("trials-title", count = self.times),
            names => msg!("trials-title-for", count = self.times, name = all_of(names, names.len())),
        }
    }

    /// The value that a column has in every trial, if there are several trials.
    fn only_value(&self, statistics: &Statistics) -> Option<Message> {
        let of_groups: Vec<Option<Message>> = match statistics {
            Statistics::Numbers { groups, .. } => {
                let is_constant =
                    |numbers: &&Numbers| numbers.count == self.times && numbers.min == numbers.max;
                groups
                    .iter()
                    .map(|group| group.as_ref().filter(is_constant).map(|numbers| rounded(numbers.min)))
                    .collect()
            }
            Statistics::Counts(groups) => {
                let only = |counts: &IndexMap<String, usize>| {
                    counts
                        .first()
                        .filter(|(_, count)| **count == self.times)
                        .map(|(word, _)| Message::verbatim(word))
                };
                groups.iter().map(only).collect()
            }
        };
        let first = of_groups.first()?.clone().filter(|_| self.times * self.groups.len() > 1);
        first.filter(|first| of_groups.iter().all(|value| value.as_ref() == Some(first)))
    }

    /// Whether most trials have a word of their own, so that shares would say nothing.
    fn has_too_many_words(&self, groups: &[IndexMap<String, usize>]) -> bool {
        groups.iter().any(|counts| counts.len() > MAX_WORDS.max(self.times / 2))
    }

    fn missing_values(&self) -> impl Iterator<Item = Message> {
        self.columns.iter().filter_map(|(name, statistics)| {
            let present: usize = match statistics {
                Statistics::Numbers { groups, .. } => {
                    groups.iter().flatten().map(|numbers| numbers.count).sum()
                }
                Statistics::Counts(groups) => groups.iter().flat_map(IndexMap::values).sum(),
            };
            let missing = self.times * self.groups.len() - present;
            (missing > 0).then(|| msg!("trials-missing", name = name, count = missing))
        })
    }

    /// A table whose rows start with a column's name and, after `for`, with the group's values.
    fn table(&self, columns: impl IntoIterator<Item = Column>) -> Table {
        let variable = self.variables.iter().map(|name| Column::left(Message::verbatim(name)));
        Table::new([Column::left(Message::default())].into_iter().chain(variable).chain(columns))
    }

    /// The first cells of a row. `name` and `group` are left out where they repeat the row above.
    fn labels(&self, name: Option<&str>, group: Option<usize>) -> impl Iterator<Item = Text> + use<> {
        let value = |index: usize| group.map(|group| Text::from(self.groups[group][index].to_string()));
        let values: Vec<Text> =
            (0..self.variables.len()).map(|index| value(index).unwrap_or_default()).collect();
        [Text::of(Style::Key, name.unwrap_or_default())].into_iter().chain(values)
    }

    fn number_table(&self, columns: &[NumberColumn], page: &Page) -> Table {
        let has_spread = self.times > 1;
        let spread = [
            Column::right(msg!("trials-interval")),
            Column::right(msg!("trials-least")),
            Column::right(msg!("trials-median")),
            Column::right(msg!("trials-most")),
        ];
        let histogram = self.variables.first().map(|_| Column::left(msg!("trials-histogram")));
        let first = Column::right(if has_spread { msg!("trials-mean") } else { msg!("trials-value") });
        let mut table =
            self.table([first].into_iter().chain(spread.into_iter().chain(histogram).filter(|_| has_spread)));
        for (name, groups) in columns {
            let mut name = Some(*name);
            for (group, numbers) in groups.iter().enumerate() {
                let Some(numbers) = numbers else { continue };
                table.row(self.labels(name.take(), Some(group)).chain(number_cells(numbers, page)));
            }
        }
        table
    }

    fn share_table(&self, columns: &[(&str, &[IndexMap<String, usize>])], page: &Page) -> Table {
        const MAX_BAR_WIDTH: usize = 20;
        let mut table = self.table([
            Column::left(msg!("trials-value")),
            Column::optional(msg!("trials-count")),
            Column::right(msg!("trials-share")),
            Column::right(msg!("trials-interval")),
            Column::left(Message::default()),
        ]);
        let percent = |share: f64| decimal(share * 100.0, 1);
        for (name, groups) in columns {
            let (words, mut name) = (commonest_words(groups, MAX_WORDS), Some(*name));
            for (group, counts) in groups.iter().enumerate() {
                let mut group = Some(group);
                let listed = words.iter().filter_map(|word| Some((Text::from(*word), *counts.get(*word)?)));
                let others: usize = counts
                    .iter()
                    .filter(|(word, _)| !words.contains(&word.as_str()))
                    .map(|(_, count)| count)
                    .sum();
                for (word, count) in
                    listed.chain((others > 0).then(|| (page.text(msg!("trials-others")), others)))
                {
                    let (share, Interval { low, high }) =
                        (count as f64 / self.times as f64, share_interval(count, self.times));
                    table.row(self.labels(name.take(), group.take()).chain([
                        word,
                        page.number(count),
                        page.text(msg!("trials-percent", share = percent(share))).in_style(Style::Heading),
                        page.text(msg!("trials-percent-range", low = percent(low), high = percent(high))),
                        Text::of(Style::First, "█".repeat((count * MAX_BAR_WIDTH).div_ceil(self.times))),
                    ]));
                }
            }
        }
        table
    }
}

/// The mean, its confidence interval, the minimum, the median, the maximum and a small histogram.
fn number_cells(numbers: &Numbers, page: &Page) -> impl Iterator<Item = Text> + use<> {
    let (mean, interval) = match numbers.interval {
        None => (rounded(numbers.mean), Message::default()),
        Some(interval) => {
            let written = |number| decimal(number, decimal_places(interval));
            (
                written(numbers.mean),
                msg!("trials-range", low = written(interval.low), high = written(interval.high)),
            )
        }
    };
    let figures = [interval, rounded(numbers.min), rounded(numbers.median), rounded(numbers.max)];
    let merged_bins: Vec<usize> = numbers.histogram.chunks(2).map(|pair| pair.iter().sum()).collect();
    std::iter::once(page.text(mean).in_style(Style::Heading))
        .chain(figures.map(|figure| page.text(figure)))
        .chain(bars(&merged_bins, 1, 1))
}

const HISTOGRAM_HEIGHT: usize = 4;
const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Draws the histograms side by side, each with its name above and its range below.
fn histograms<'a>(page: &mut Page, columns: impl Iterator<Item = (&'a str, &'a Numbers)>) {
    const WIDTH: usize = Bins::MAX_COUNT + 6;
    let picture = |page: &Page, name: &str, numbers: &Numbers| {
        let bar_width = Bins::MAX_COUNT / numbers.histogram.len();
        let [least, most] =
            [numbers.min, numbers.max].map(|number| page.text(rounded(number)).in_style(Style::Quiet));
        let start_of_most = (bar_width * numbers.histogram.len()).saturating_sub(most.width());
        let range = least.then(" ").padded(start_of_most).then(most);
        let [name, range] = [Text::of(Style::Key, name), range].map(|line| vec![line.shortened(WIDTH - 1)]);
        [name, bars(&numbers.histogram, bar_width, HISTOGRAM_HEIGHT), range].concat()
    };
    let pictures: Vec<Vec<Text>> = columns.map(|(name, numbers)| picture(page, name, numbers)).collect();
    for row in pictures.chunks((page.screen.width / WIDTH).max(1)) {
        page.blank();
        page.lines(Text::side_by_side(row, WIDTH));
    }
}

/// The lines of a bar chart, from the top. A count above zero always shows.
fn bars(counts: &[usize], bar_width: usize, height: usize) -> Vec<Text> {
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

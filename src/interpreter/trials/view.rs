//! The summary of an experiment as tables for a terminal.

use indexmap::IndexMap;
use serde_json::Value;

use super::statistics::{Bins, Interval, Numbers, share_interval};
use super::summary::{Statistics, Summary, commonest_words};
use crate::interpreter::language::shown;
use crate::output::{Column, Locale, Message, Outcome, Page, Style, Table, Text, all_of, decimal, msg};

const MAX_WORDS: usize = 6;
const HISTOGRAM_HEIGHT: usize = 4;
const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

impl Outcome for Summary {
    fn json(&self, _: Locale) -> Value {
        self.to_json()
    }

    fn text(&self, page: &mut Page) {
        page.say_in(Style::Heading, self.title());
        let (mut numbers, mut counts, mut constant, mut scattered) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (name, statistics) in &self.columns {
            match (self.only_value(statistics), statistics) {
                (Some(value), _) => {
                    constant.push(Message::Joined(vec![Message::verbatim(name), value], " = "))
                }
                (_, Statistics::Numbers { bins, groups }) => {
                    numbers.push((name.as_str(), *bins, groups.as_slice()))
                }
                (_, Statistics::Counts(groups)) if self.is_scattered(groups) => scattered.push(name),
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
        if self.variable.is_none() && self.times > 1 {
            histograms(page, &numbers);
        }
        let notes = [
            self.columns.is_empty().then(|| msg!("trials-no-results")),
            (!constant.is_empty()).then(|| msg!("trials-constant", values = all_of(constant, 8))),
            (!scattered.is_empty()).then(|| msg!("trials-scattered", names = all_of(scattered, 8))),
        ];
        notes.into_iter().flatten().chain(self.missing_values()).for_each(|note| page.quiet(note));
        if let Some(file) = &self.file {
            page.say(msg!("common-wrote-file", file = file));
        }
    }
}

type NumberColumn<'a> = (&'a str, Bins, &'a [Option<Numbers>]);

impl Summary {
    pub fn title(&self) -> Message {
        match &self.variable {
            None => msg!("trials-title", count = self.times),
            Some(name) => msg!("trials-title-for", count = self.times, name = name),
        }
    }

    /// The value that a column has in every trial, if there are several trials.
    fn only_value(&self, statistics: &Statistics) -> Option<Message> {
        let of_groups: Vec<Option<Message>> = match statistics {
            Statistics::Numbers { groups, .. } => {
                let is_constant =
                    |numbers: &&Numbers| numbers.count == self.times && numbers.least == numbers.most;
                groups
                    .iter()
                    .map(|group| group.as_ref().filter(is_constant).map(|numbers| short(numbers.least)))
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
        let first = of_groups.first()?.clone().filter(|_| self.times * self.values.len() > 1);
        first.filter(|first| of_groups.iter().all(|value| value.as_ref() == Some(first)))
    }

    /// Whether most trials have a word of their own, so that shares would say nothing.
    fn is_scattered(&self, groups: &[IndexMap<String, usize>]) -> bool {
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
            let missing = self.times * self.values.len() - present;
            (missing > 0).then(|| msg!("trials-missing", name = name, count = missing))
        })
    }

    /// A table whose rows start with a column's name and, after `for`, with the group's value.
    fn table(&self, columns: impl IntoIterator<Item = Column>) -> Table {
        let variable = self.variable.iter().map(|name| Column::left(Message::verbatim(name)));
        Table::new([Column::left(Message::default())].into_iter().chain(variable).chain(columns))
    }

    /// The first cells of a row. `name` and `group` are left out where they repeat the row above.
    fn labels(&self, name: Option<&str>, group: Option<usize>) -> impl Iterator<Item = Text> + use<> {
        let value = group.map(|group| Text::from(shown(&self.values[group]))).unwrap_or_default();
        [Text::of(Style::Key, name.unwrap_or_default())]
            .into_iter()
            .chain(self.variable.as_ref().map(|_| value))
    }

    fn number_table(&self, columns: &[NumberColumn], page: &Page) -> Table {
        let has_spread = self.times > 1;
        let spread = [
            Column::right(msg!("trials-interval")),
            Column::right(msg!("trials-least")),
            Column::right(msg!("trials-median")),
            Column::right(msg!("trials-most")),
        ];
        let histogram = self.variable.as_ref().map(|_| Column::left(msg!("trials-histogram")));
        let first = Column::right(if has_spread { msg!("trials-mean") } else { msg!("trials-value") });
        let mut table =
            self.table([first].into_iter().chain(spread.into_iter().chain(histogram).filter(|_| has_spread)));
        for (name, _, groups) in columns {
            for (row, (group, numbers)) in groups
                .iter()
                .enumerate()
                .filter_map(|(group, numbers)| Some((group, numbers.as_ref()?)))
                .enumerate()
            {
                let places = numbers.interval.map(decimal_places);
                let mean = places.map_or_else(|| short(numbers.mean), |places| decimal(numbers.mean, places));
                let interval = numbers.interval.zip(places).map(|(Interval { low, high }, places)| {
                    msg!("trials-range", low = decimal(low, places), high = decimal(high, places))
                });
                let figures = [
                    interval.unwrap_or_default(),
                    short(numbers.least),
                    short(numbers.median),
                    short(numbers.most),
                ];
                let pairs: Vec<usize> = numbers.histogram.chunks(2).map(|pair| pair.iter().sum()).collect();
                let cells = [page.text(mean).in_style(Style::Heading)]
                    .into_iter()
                    .chain(figures.map(|figure| page.text(figure)));
                table.row(
                    self.labels((row == 0).then_some(name), Some(group))
                        .chain(cells)
                        .chain(bars(&pairs, 1, 1)),
                );
            }
        }
        table
    }

    fn share_table(&self, columns: &[(&str, &[IndexMap<String, usize>])], page: &Page) -> Table {
        const LONGEST_BAR: usize = 20;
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
                        Text::of(Style::First, "█".repeat((count * LONGEST_BAR).div_ceil(self.times))),
                    ]));
                }
            }
        }
        table
    }
}

/// Draws the histograms side by side, each with its name above and its range below.
fn histograms(page: &mut Page, columns: &[NumberColumn]) {
    const WIDTH: usize = Bins::MAX_COUNT + 6;
    let picture = |page: &Page, name: &str, numbers: &Numbers| {
        let bar_width = Bins::MAX_COUNT / numbers.histogram.len();
        let [least, most] =
            [numbers.least, numbers.most].map(|number| page.text(short(number)).in_style(Style::Quiet));
        let start_of_most = (bar_width * numbers.histogram.len()).saturating_sub(most.width());
        let range = least.then(" ").padded(start_of_most).then(most);
        [vec![Text::of(Style::Key, name)], bars(&numbers.histogram, bar_width, HISTOGRAM_HEIGHT), vec![range]]
            .concat()
    };
    let pictures: Vec<Vec<Text>> = columns
        .iter()
        .filter_map(|(name, _, groups)| Some(picture(page, name, groups.first()?.as_ref()?)))
        .collect();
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

/// Enough decimal places to show two digits of the interval's width.
fn decimal_places(Interval { low, high }: Interval) -> usize {
    if low == high {
        usize::from(low.fract() != 0.0) * 2
    } else {
        (1.0 - (high - low).log10().floor()).clamp(0.0, 6.0) as usize
    }
}

/// A number with two decimal places or, below 1, with three significant digits. Zeros at the end are left out.
pub fn short(number: f64) -> Message {
    let places = (2.0 - number.abs().log10().floor()).clamp(2.0, 12.0) as usize;
    let digits = format!("{number:.places$}");
    Message::Number(digits.trim_end_matches('0').trim_end_matches('.').to_owned())
}

//! The summary of an experiment as an SVG picture, with one chart for each column.
//!
//! Without `for`, numbers get a histogram and words get a bar each. With `for`, the horizontal axis
//! has the variable's values: numbers get a line through their means, and words get a bar each in
//! every group. Every mean and every share has its 95% interval.

use indexmap::IndexMap;

use super::plot::{COLOURS, Plot, Scale};
use super::statistics::{Bins, Numbers, extremes, rounded, share_interval};
use super::summary::{Statistics, Summary, commonest_words};
use crate::command::Value;
use crate::games::Medium;
use crate::output::drawing::{Anchor, Drawing, Font, Ink, Picture, Point};
use crate::output::{Locale, Message, Text, decimal, msg};

const TITLE_HEIGHT: f64 = 70.0;
const CHARTS_IN_A_ROW: usize = 2;

type Counts = IndexMap<String, usize>;

pub fn draw(summary: &Summary, medium: Medium, locale: Locale) -> Picture {
    // These fields of `hop` describe the text, and are no results of the race.
    let is_result = |name: &str| {
        summary.body.names_set.iter().any(|set| set == name) || !["from", "letters"].contains(&name)
    };
    let columns: Vec<_> = summary.columns.iter().filter(|(name, _)| is_result(name)).collect();
    let variable = Some(summary.variables.join(", ")).filter(|names| !names.is_empty());
    // The panel of the web page is about as high as it is wide.
    let is_stacked = medium.is_panel() && columns.len() <= CHARTS_IN_A_ROW;
    let across = if is_stacked { 1 } else { columns.len().clamp(1, CHARTS_IN_A_ROW) };
    let width = Plot::WIDTH * across as f64;
    let height = TITLE_HEIGHT + Plot::HEIGHT * columns.len().div_ceil(across) as f64;
    let title = locale.plain(&summary.title());
    let subtitle = locale.plain(&Text::from(summary.body.text.as_str()).shortened(65 * across).into());
    let mut drawing = Drawing::new(width, height);
    drawing.write(&title, Font::bold(20.0), Anchor::Middle, Point::new(width / 2.0, 30.0));
    drawing.write(
        &subtitle,
        Font::regular(13.0).with_ink(Ink::QUIET),
        Anchor::Middle,
        Point::new(width / 2.0, 54.0),
    );
    for (index, (name, statistics)) in columns.iter().enumerate() {
        let chart = Chart { summary, columns: &columns, name, locale };
        let plot = match (statistics, &variable) {
            (Statistics::Numbers { bins, groups }, None) => {
                groups.iter().flatten().next().map(|numbers| chart.histogram(*bins, numbers))
            }
            (Statistics::Numbers { groups, .. }, Some(variable)) => Some(chart.means(variable, groups)),
            (Statistics::Counts(groups), None) => Some(chart.shares(groups)),
            (Statistics::Counts(groups), Some(variable)) => Some(chart.grouped_shares(variable, groups)),
        };
        let corner = Point::new(
            Plot::WIDTH * (index % across) as f64,
            TITLE_HEIGHT + Plot::HEIGHT * (index / across) as f64,
        );
        if let Some(plot) = plot {
            drawing.place(plot.drawing, corner);
        }
    }
    Picture { title, locale, pages: vec![drawing] }
}

struct Chart<'a> {
    summary: &'a Summary,
    /// All that are drawn.
    columns: &'a [(&'a String, &'a Statistics)],
    name: &'a str,
    locale: Locale,
}

impl Chart<'_> {
    fn plot(&self, x: (Scale, &str), y: (Scale, Message), caption: Message) -> Plot {
        let [y_name, caption] = [y.1, caption].map(|message| self.locale.plain(&message));
        Plot::new(self.name, &caption, x, (y.0, &y_name))
    }

    fn numeric_scale(&self, least: f64, most: f64) -> Scale {
        Scale::numeric(least, most, |number| self.locale.plain(&rounded(number)))
    }

    fn percent_scale(&self) -> (Scale, Message) {
        (self.numeric_scale(0.0, 100.0), msg!("trials-chart-share-axis"))
    }

    fn percent(&self, count: usize) -> f64 {
        100.0 * count as f64 / self.summary.times as f64
    }

    fn histogram(&self, bins: Bins, numbers: &Numbers) -> Plot {
        // A bin of whole numbers reaches half a unit beyond them, so that its bar stands above its labels.
        let start = if bins.width.fract() == 0.0 && bins.start.fract() == 0.0 {
            bins.start - 0.5
        } else {
            bins.start
        };
        let edge = |bin: usize| start + bins.width * bin as f64;
        let highest = numbers.histogram.iter().copied().max().unwrap_or(0);
        // Empty space on both sides keeps a few bars from filling the whole chart.
        let margin = if bins.count < 5 { 2.0 * bins.width } else { 0.0 };
        let x = self.numeric_scale(start - margin, edge(bins.count) + margin);
        let y = (self.numeric_scale(0.0, highest as f64), msg!("trials-count"));
        let mut plot =
            self.plot((x, self.name), y, msg!("trials-chart-histogram", mean = rounded(numbers.mean)));
        for (bin, &count) in numbers.histogram.iter().enumerate() {
            plot.bar((edge(bin), edge(bin + 1)), (0.0, count as f64), COLOURS[0]);
        }
        plot.line(&[(numbers.mean, 0.0), (numbers.mean, highest as f64)], COLOURS[1]);
        plot
    }

    fn means(&self, variable: &str, groups: &[Option<Numbers>]) -> Plot {
        let number = |values: &Vec<Value>| if let [only] = &values[..] { only.as_real() } else { None };
        let values: Option<Vec<f64>> = self.summary.groups.iter().map(number).collect();
        let (x, positions) = match &values {
            Some(values) => {
                let (least, most) = extremes(values.iter().copied());
                let margin = (most - least) / 20.0;
                (self.numeric_scale(least - margin, most + margin), values.clone())
            }
            None => (self.group_scale(), (0..groups.len()).map(|group| group as f64).collect()),
        };
        let mut points: Vec<(f64, &Numbers)> =
            positions.into_iter().zip(groups).filter_map(|(x, group)| Some((x, group.as_ref()?))).collect();
        points.sort_by(|one, other| one.0.total_cmp(&other.0));
        let (least, most) = extremes(points.iter().flat_map(|(_, numbers)| [numbers.min, numbers.max, 0.0]));
        let y = (self.numeric_scale(least, self.shared_top(most)), Message::verbatim(self.name));
        let mut plot = self.plot((x, variable), y, msg!("trials-chart-means"));
        for (x, numbers) in &points {
            plot.band(*x, (numbers.min, numbers.max));
        }
        if values.is_some() {
            plot.line(&points.iter().map(|(x, numbers)| (*x, numbers.mean)).collect::<Vec<_>>(), COLOURS[0]);
        }
        for (x, numbers) in points {
            plot.dot((x, numbers.mean), COLOURS[0]);
            numbers.interval.iter().for_each(|interval| plot.error_bar(x, (interval.low, interval.high)));
        }
        plot
    }

    /// Columns of a similar size get the same vertical axis, so that their charts can be compared.
    fn shared_top(&self, own: f64) -> f64 {
        let all = self.columns.iter().flat_map(|(_, statistics)| match statistics {
            Statistics::Numbers { groups, .. } => {
                groups.iter().flatten().map(|numbers| numbers.max).reduce(f64::max)
            }
            Statistics::Counts(_) => None,
        });
        all.filter(|top| *top <= 3.0 * own).fold(own, f64::max)
    }

    fn shares(&self, groups: &[Counts]) -> Plot {
        let words = commonest_words(groups, COLOURS.len());
        let x = Scale::named(words.iter().map(|word| (*word).to_owned()).collect());
        let mut plot = self.plot((x, self.name), self.percent_scale(), msg!("trials-chart-shares"));
        for (index, count) in groups.iter().flat_map(|counts| counts.values().take(words.len())).enumerate() {
            let (x, interval) = (index as f64, share_interval(*count, self.summary.times));
            plot.bar((x - 0.35, x + 0.35), (0.0, self.percent(*count)), COLOURS[0]);
            plot.error_bar(x, (100.0 * interval.low, 100.0 * interval.high));
            let share = self.locale.plain(&msg!("trials-percent", share = decimal(self.percent(*count), 1)));
            plot.label_above((x, 100.0 * interval.high), &share);
        }
        plot
    }

    fn grouped_shares(&self, variable: &str, groups: &[Counts]) -> Plot {
        let words = commonest_words(groups, 4);
        let mut plot = self.plot((self.group_scale(), variable), self.percent_scale(), Message::default());
        for (group, counts) in groups.iter().enumerate() {
            let width = 0.8 / words.len() as f64;
            for (index, (word, colour)) in words.iter().zip(COLOURS).enumerate() {
                let (left, count) =
                    (group as f64 - 0.4 + width * index as f64, counts.get(*word).copied().unwrap_or(0));
                let interval = share_interval(count, self.summary.times);
                plot.bar((left, left + width), (0.0, self.percent(count)), colour);
                plot.error_bar(left + width / 2.0, (100.0 * interval.low, 100.0 * interval.high));
            }
        }
        plot.legend(&words);
        plot
    }

    fn group_scale(&self) -> Scale {
        let label = |values: &Vec<Value>| {
            values.iter().map(Value::to_string).collect::<Vec<_>>().join(", ").replacen(", ", ",\n", 1)
        };
        Scale::named(self.summary.groups.iter().map(label).collect())
    }
}

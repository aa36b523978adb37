//! Means, medians, 95% confidence intervals, histograms, and how many of their digits are shown.

use crate::output::Message;

/// The normal distribution has 95% of its weight within this many standard deviations of its mean.
const Z: f64 = 1.959_964;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

pub struct Numbers {
    pub count: usize,
    pub mean: f64,
    /// For the mean, by Student's t distribution. One number has none.
    pub interval: Option<Interval>,
    pub min: f64,
    pub median: f64,
    pub max: f64,
    /// How many numbers are in each of the bins.
    pub histogram: Vec<usize>,
}

impl Numbers {
    /// `None` without any numbers.
    pub fn of(mut numbers: Vec<f64>, bins: Bins) -> Option<Self> {
        numbers.sort_unstable_by(f64::total_cmp);
        let (count, min, max) = (numbers.len(), *numbers.first()?, *numbers.last()?);
        let mean = (numbers.iter().sum::<f64>() / count as f64).clamp(min, max);
        let interval = (count > 1).then(|| {
            let variance =
                numbers.iter().map(|number| (number - mean).powi(2)).sum::<f64>() / (count - 1) as f64;
            let margin = student_t(count - 1) * (variance / count as f64).sqrt();
            Interval { low: mean - margin, high: mean + margin }
        });
        let median = numbers[(count - 1) / 2].midpoint(numbers[count / 2]);
        let mut histogram = vec![0; bins.count];
        numbers.iter().for_each(|&number| histogram[bins.index(number)] += 1);
        Some(Self { count, mean, interval, min, median, max, histogram })
    }
}

/// The counterpart of [`Z`] for a mean with so many degrees of freedom. After the table, it is the
/// Cornish-Fisher expansion.
fn student_t(degrees: usize) -> f64 {
    const TABLE: [f64; 6] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447];
    let inverse = 1.0 / degrees as f64;
    let expansion = Z + inverse * (2.372_3 + inverse * (2.822_5 + inverse * 2.555_9));
    TABLE.get(degrees - 1).copied().unwrap_or(expansion)
}

/// Wilson's interval for a share. It stays between 0 and 1, even for few trials.
pub fn share_interval(count: usize, total: usize) -> Interval {
    let (count, total) = (count as f64, total as f64);
    let middle = (count + Z * Z / 2.0) / (total + Z * Z);
    let margin = Z / (total + Z * Z) * (count * (total - count) / total + Z * Z / 4.0).sqrt();
    Interval { low: (middle - margin).max(0.0), high: (middle + margin).min(1.0) }
}

/// Ranges of equal width that cover a column's numbers.
#[derive(Clone, Copy)]
pub struct Bins {
    pub start: f64,
    pub width: f64,
    pub count: usize,
}

impl Bins {
    pub const MAX_COUNT: usize = 20;

    /// For whole numbers every bin holds equally many of them, or some bins would look too full.
    pub fn covering((min, max): (f64, f64), are_whole: bool) -> Self {
        let span = max - min + if are_whole { 1.0 } else { 0.0 };
        let width = span / Self::MAX_COUNT as f64;
        let width = if are_whole { width.ceil() } else { width.max(f64::MIN_POSITIVE) };
        Self { start: min, width, count: ((span / width).ceil() as usize).clamp(1, Self::MAX_COUNT) }
    }

    fn index(self, number: f64) -> usize {
        (((number - self.start) / self.width) as usize).min(self.count - 1)
    }
}

/// The least and the greatest number. `NaN` is skipped.
pub fn extremes(numbers: impl Iterator<Item = f64>) -> (f64, f64) {
    numbers.fold((f64::NAN, f64::NAN), |(least, most), number| (least.min(number), most.max(number)))
}

/// Enough decimal places to show two digits of the interval's width.
pub fn decimal_places(Interval { low, high }: Interval) -> usize {
    if low == high {
        usize::from(low.fract() != 0.0) * 2
    } else {
        (1.0 - (high - low).log10().floor()).clamp(0.0, 6.0) as usize
    }
}

/// A number with two decimal places or, below 1, with three significant digits. Zeros at the end are left out.
pub fn rounded(number: f64) -> Message {
    let places = (2.0 - number.abs().log10().floor()).clamp(2.0, 12.0) as usize;
    let digits = format!("{number:.places$}");
    Message::Number(digits.trim_end_matches('0').trim_end_matches('.').to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(Interval { low, high }: Interval) -> String {
        format!("{low:.3} {high:.3}")
    }

    #[test]
    fn numbers_are_summed_up_as_a_textbook_does() {
        let bins = Bins::covering((2.0, 9.0), true);
        let numbers = Numbers::of(vec![9.0, 2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0], bins).unwrap();
        assert_eq!([numbers.min, numbers.median, numbers.mean, numbers.max], [2.0, 4.5, 5.0, 9.0]);
        assert_eq!(written(numbers.interval.unwrap()), "3.213 6.787");
        assert_eq!(numbers.histogram, [1, 0, 3, 2, 0, 1, 0, 1]);
    }

    #[test]
    fn the_t_values_agree_with_the_printed_tables() {
        for (degrees, expected) in [(7, 2.365), (10, 2.228), (30, 2.042), (1000, 1.962)] {
            assert!((student_t(degrees) - expected).abs() < 0.002, "{degrees}");
        }
    }

    #[test]
    fn a_share_has_wilsons_interval() {
        assert_eq!(
            [share_interval(50, 100), share_interval(0, 10)].map(written),
            ["0.404 0.596", "0.000 0.278"]
        );
    }
}

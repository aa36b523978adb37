//! How many digits of a number are shown.

use super::statistics::Interval;
use crate::output::Message;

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

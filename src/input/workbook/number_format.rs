//! How Excel shows a number: as a percentage, a date, a time, or with a fixed number of digits.

use std::ops::Range;

use calamine::Style;
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

pub enum CellFormat {
    General,
    /// Numbers outside `range` are shown in the general format.
    Coded {
        format: NumberFormat,
        options: Box<FormatOptions>,
        range: Range<f64>,
    },
}

impl CellFormat {
    pub fn of(style: &Style, date_system: DateSystem) -> Self {
        let code = style.number_format.as_ref().map_or("", |format| match format.format_id {
            // Excel shows these built-in formats in the reader's local form, which the file does not store.
            Some(14 | 27..=31 | 34..=36 | 50..=58) => "yyyy-mm-dd",
            Some(22) => "yyyy-mm-dd h:mm",
            _ => &format.format_code,
        });
        Self::coded(code, date_system).unwrap_or(Self::General)
    }

    /// `ssfmt` panics on `General` beside a letter outside ASCII, and on too many digits. Such a
    /// format is not used.
    fn coded(code: &str, date_system: DateSystem) -> Option<Self> {
        const LONGEST_CODE: usize = 255;
        const DAYS_UNTIL_YEAR_10000: f64 = 2_958_466.0;
        let small = code.to_lowercase();
        let is_general =
            matches!(small.as_str(), "" | "@" | "general") || (small.contains("general") && !code.is_ascii());
        if is_general || code.len() > LONGEST_CODE {
            return None;
        }
        let format = NumberFormat::parse(code).ok()?;
        let (range, most_digits) = match code {
            _ if format.is_date_format() => (0.0..DAYS_UNTIL_YEAR_10000, 9),
            fraction if fraction.contains('/') => (-1e9..1e9, 9),
            _ => (-1e15..1e15, 15),
        };
        let has_few_digits =
            code.split(';').all(|section| section.matches(['0', '#', '?']).count() <= most_digits);
        let options = Box::new(FormatOptions { date_system, ..FormatOptions::default() });
        has_few_digits.then_some(Self::Coded { format, options, range })
    }

    pub fn show(&self, number: f64) -> String {
        let coded = match self {
            Self::Coded { format, options, range } if range.contains(&number) => {
                format.try_format(number, options).ok()
            }
            _ => None,
        };
        // A spreadsheet shows 15 significant digits, so 0.1 + 0.2 is 0.3.
        coded.unwrap_or_else(|| format!("{number:.14e}").parse().unwrap_or(number).to_string())
    }
}

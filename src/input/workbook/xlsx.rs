//! The sheets of an Excel workbook, with each number as Excel shows it.

use std::ops::Range;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use super::sheet::{MergedCells, Position, Sheet};
use super::{ArchiveBytes, Sheets, damaged};
use crate::input::text::unquoted;
use crate::output::Failure;

pub fn read(source: ArchiveBytes) -> Result<Sheets, Failure> {
    let mut workbook: Xlsx<ArchiveBytes> = Xlsx::new(source).map_err(damaged)?;
    let visible = workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let worksheets = visible.filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let mut sheets = Sheets::default();
    for name in worksheets.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        if sheets.first.is_none() {
            sheets.add(read_sheet(&mut workbook, &name)?);
        } else if has_cells(&mut workbook, &name) {
            sheets.others.push(name);
        }
    }
    Ok(sheets)
}

/// Reads one cell at a time. As a whole range, a sheet with one distant cell would fill the memory.
fn read_sheet(workbook: &mut Xlsx<ArchiveBytes>, name: &str) -> Result<Sheet, Failure> {
    let position = |(row, column)| Position { row, column };
    let date_system = if workbook.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };

    let (mut sheet, mut has_empty_cells) = (Sheet::new(name.to_owned()), false);
    let general = CellFormat::GENERAL;
    {
        let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        let formats: Vec<CellFormat> =
            cells.styles().iter().map(|style| CellFormat::of(style, date_system)).collect();
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            has_empty_cells |= *cell.get_value() == DataRef::Empty;
            let format = formats.get(style).unwrap_or(&general);
            sheet.add(position(cell.get_position()), &shown(cell.get_value(), format))?;
        }
    }
    if has_empty_cells {
        let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            if cell.formula.is_some() && cell.value == DataRef::Empty {
                sheet.formulas_without_value.push(position(cell.pos));
            }
        }
    }
    let merged = workbook.merge_cells_by_sheet_name(name).map_err(damaged)?;
    sheet.merged.extend(
        merged.iter().map(|cells| MergedCells { first: position(cells.start), last: position(cells.end) }),
    );
    Ok(sheet)
}

fn has_cells(workbook: &mut Xlsx<ArchiveBytes>, name: &str) -> bool {
    workbook.worksheet_cells_reader(name).is_ok_and(|mut cells| {
        std::iter::from_fn(|| cells.next_cell().ok()?).any(|cell| *cell.get_value() != DataRef::Empty)
    })
}

/// The text that a spreadsheet shows in the cell.
fn shown(value: &DataRef, format: &CellFormat) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::Int(value) => format.show(*value as f64),
        DataRef::Float(value) => format.show(*value),
        DataRef::DateTime(moment) => format.show(moment.as_f64()),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::Error(error) => error.to_string(),
    }
}

/// The numbers that stand for the days from the year 1900 to the year 9999.
const DATES: Range<f64> = 0.0..2_958_466.0;

enum CellFormat {
    /// The number with all its digits, and then a unit, which is usually empty.
    General { unit: String },
    /// Numbers outside `range` are shown in the general format.
    Coded { format: NumberFormat, options: Box<FormatOptions>, range: Range<f64> },
}

impl CellFormat {
    const GENERAL: Self = Self::General { unit: String::new() };

    fn of(style: &Style, date_system: DateSystem) -> Self {
        let code = style.number_format.as_ref().map_or("", |format| match format.format_id {
            // Excel shows these built-in formats in the reader's local form, which the file does not store.
            Some(14 | 27..=31 | 34..=36 | 50..=58) => "yyyy-mm-dd",
            Some(22) => "yyyy-mm-dd h:mm",
            _ => &format.format_code,
        });
        match code.strip_prefix("General").and_then(unquoted).filter(|unit| !unit.contains('"')) {
            Some(unit) => Self::General { unit: unit.to_owned() },
            None => Self::coded(code, date_system).unwrap_or(Self::GENERAL),
        }
    }

    /// `ssfmt` panics on `General` beside a letter outside ASCII, and on too many digits. Such a
    /// format is not used.
    fn coded(code: &str, date_system: DateSystem) -> Option<Self> {
        const MAX_CODE_BYTES: usize = 255;
        let small = code.to_lowercase();
        let is_general =
            matches!(small.as_str(), "" | "@" | "general") || (small.contains("general") && !code.is_ascii());
        if is_general || code.len() > MAX_CODE_BYTES {
            return None;
        }
        let format = NumberFormat::parse(code).ok()?;
        let (range, max_digits) = match code {
            _ if format.is_date_format() => (DATES, 9),
            fraction if fraction.contains('/') => (-1e9..1e9, 9),
            _ => (-1e15..1e15, 15),
        };
        let has_few_digits =
            code.split(';').all(|section| section.matches(['0', '#', '?']).count() <= max_digits);
        let options = Box::new(FormatOptions { date_system, ..FormatOptions::default() });
        has_few_digits.then_some(Self::Coded { format, options, range })
    }

    fn show(&self, number: f64) -> String {
        match self {
            Self::General { unit } => in_general_format(number) + unit,
            Self::Coded { format, options, range } if range.contains(&number) => {
                format.try_format(number, options).unwrap_or_else(|_| in_general_format(number))
            }
            Self::Coded { format, options, .. } => {
                date_before_1900(number, format, options).unwrap_or_else(|| in_general_format(number))
            }
        }
    }
}

/// A spreadsheet shows 15 significant digits, so 0.1 + 0.2 is 0.3.
fn in_general_format(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

/// LibreOffice stores such a date as a negative number, which `ssfmt` cannot show. The calendar
/// repeats every 400 years, so the same day 2,000 years later is shown, and its year is corrected.
fn date_before_1900(number: f64, format: &NumberFormat, options: &FormatOptions) -> Option<String> {
    const YEARS: u32 = 2000;
    const DAYS: f64 = 730_485.0;
    let is_duration = format.sections().iter().any(|section| section.metadata.has_elapsed_time);
    if !format.is_date_format() || is_duration || !(-DAYS..0.0).contains(&number) {
        return None;
    }
    let later_year = NumberFormat::parse("yyyy").ok()?.try_format(number + DAYS, options).ok()?;
    let year = later_year.parse::<u32>().ok()?.checked_sub(YEARS)?;
    let later = format.try_format(number + DAYS, options).ok()?;
    Some(later.replace(&later_year, &format!("{year:04}")))
}

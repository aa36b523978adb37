//! The sheets of an Excel workbook.

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use super::sheet::{MergedCells, Position, Sheet};
use super::{Sheets, Source, damaged};
use crate::output::Failure;

pub fn read(source: Source) -> Result<Sheets, Failure> {
    let mut workbook: Xlsx<Source> = Xlsx::new(source).map_err(damaged)?;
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
fn read_sheet(workbook: &mut Xlsx<Source>, name: &str) -> Result<Sheet, Failure> {
    let position = |(row, column)| Position { row, column };
    let date_system = if workbook.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    let (mut sheet, mut has_empty_cells) = (Sheet::new(name.to_owned()), false);
    {
        let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        let formats: Vec<Option<NumberFormat>> = cells.styles().iter().map(number_format).collect();
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            has_empty_cells |= *cell.get_value() == DataRef::Empty;
            let format = formats.get(style).and_then(Option::as_ref);
            sheet.add(position(cell.get_position()), &shown(cell.get_value(), format, &options))?;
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

fn has_cells(workbook: &mut Xlsx<Source>, name: &str) -> bool {
    workbook.worksheet_cells_reader(name).is_ok_and(|mut cells| {
        std::iter::from_fn(|| cells.next_cell().ok()?).any(|cell| *cell.get_value() != DataRef::Empty)
    })
}

/// The style's format for numbers, unless it is the general one.
fn number_format(style: &Style) -> Option<NumberFormat> {
    const LONGEST_CODE: usize = 255;
    let format = style.number_format.as_ref()?;
    let code = match format.format_id {
        // Excel shows these built-in formats in the reader's local form, which the file does not store.
        Some(14 | 27..=31 | 34..=36 | 50..=58) => "yyyy-mm-dd",
        Some(22) => "yyyy-mm-dd h:mm",
        _ => &format.format_code,
    };
    let is_general = code.is_empty() || code == "@" || code.eq_ignore_ascii_case("general");
    (!is_general && code.len() <= LONGEST_CODE).then(|| NumberFormat::parse(code).ok())?
}

/// The text that a spreadsheet shows in the cell.
fn shown(value: &DataRef, format: Option<&NumberFormat>, options: &FormatOptions) -> String {
    let number = |number: f64| {
        const LAST_DAY: f64 = 2_958_465.0;
        let fits = |format: &&NumberFormat| {
            if format.is_date_format() { (0.0..=LAST_DAY).contains(&number) } else { number.abs() < 1e15 }
        };
        let formatted = format.filter(fits).and_then(|format| format.try_format(number, options).ok());
        formatted.unwrap_or_else(|| in_general_format(number))
    };
    match value {
        DataRef::Empty => String::new(),
        DataRef::Int(value) => number(*value as f64),
        DataRef::Float(value) => number(*value),
        DataRef::DateTime(moment) => number(moment.as_f64()),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::Error(error) => error.to_string(),
    }
}

/// A spreadsheet shows 15 significant digits, so 0.1 + 0.2 is 0.3.
fn in_general_format(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

//! The sheets of an Excel workbook.

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use ssfmt::DateSystem;

use super::number_format::CellFormat;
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

fn has_cells(workbook: &mut Xlsx<Source>, name: &str) -> bool {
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

//! An `.xlsx` workbook as tab-separated text, one line a row, so that the text readers serve it too.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetVisible, Xlsx};

use super::fold::tidy;
use super::limits::WORKBOOK;
use crate::output::wording::{all_of, quoted};
use crate::output::{Failure, Notes};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// The first visible sheet that holds anything.
pub fn as_text(name: &str, bytes: &[u8], notes: &mut Notes) -> Result<String, Failure> {
    check_unpacked_size(bytes)?;
    let mut workbook = Workbook::new(Cursor::new(bytes)).map_err(damaged)?;
    let visible = workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let sheets: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();
    for (index, sheet) in sheets.iter().enumerate() {
        let text = sheet_text(&mut workbook, sheet)?;
        if text.is_empty() {
            continue;
        }
        let filled = |other: &&String| sheet_text(&mut workbook, other).is_ok_and(|text| !text.is_empty());
        let others: Vec<String> =
            sheets[index + 1..].iter().filter(filled).map(|other| quoted(other)).collect();
        if !others.is_empty() {
            notes.warn(format!(
                "{name}: only the sheet {} is read, not {}",
                quoted(sheet),
                all_of(others, 5)
            ));
        }
        return Ok(text);
    }
    Ok(String::new())
}

/// An archive's own account of its size may lie, so it is also unpacked, into nothing.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Failure> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    WORKBOOK.check(usize::try_from(archive.decompressed_size().unwrap_or(0)).unwrap_or(usize::MAX))?;
    let mut room = WORKBOOK.bytes as u64;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or_else(|| WORKBOOK.refusal())?;
    }
    Ok(())
}

/// Cell by cell: as a range, a sheet with one far cell would fill the memory.
fn sheet_text(workbook: &mut Workbook, sheet: &str) -> Result<String, Failure> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut text = String::new();
    let (mut row, mut column) = (0, 0);
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let content = content(cell.get_value());
        if content.is_empty() {
            continue;
        }
        let (cell_row, cell_column) = cell.get_position();
        if !text.is_empty() && (cell_row, cell_column) <= (row, column) {
            return Err(damaged("its cells are out of order"));
        }
        let (breaks, tabs) =
            (cell_row - row, if cell_row > row { cell_column } else { cell_column - column });
        WORKBOOK.check(text.len() + breaks as usize + tabs as usize + content.len())?;
        text += &"\n".repeat(breaks as usize);
        text += &"\t".repeat(tabs as usize);
        text += &content;
        (row, column) = (cell_row, cell_column);
    }
    Ok(text)
}

fn content(cell: &DataRef) -> String {
    match cell {
        DataRef::Empty => String::new(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::SharedString(text) => tidy(text).into_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            tidy(text).into_owned()
        }
        DataRef::DateTime(moment) if (1.0..3e6).contains(&moment.as_f64()) && moment.is_datetime() => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        DataRef::DateTime(moment) => moment.as_f64().to_string(),
        DataRef::Error(error) => error.to_string(),
    }
}

fn damaged(cause: impl Display) -> Failure {
    Failure::new(format!("this is no readable .xlsx workbook ({cause})"))
        .fix("save it as plain text, CSV or .xlsx")
}

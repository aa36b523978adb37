//! A workbook as tab-separated text with one line for each row, so that the readers of text can
//! read it too. Each cell has the text that a spreadsheet shows, as in its CSV export.

mod ods;
mod sheet;
mod xlsx;

use std::io::{self, Cursor, Read, Seek, SeekFrom};

use sheet::Sheet;
use zip::ZipArchive;

use super::formats::ForeignFormat;
use super::limits::WORKBOOK;
use crate::output::{Failure, Notes, all_of, msg, quoted};

const MAX_NAMED_SHEETS: usize = 5;
const MAX_MEDIA_TYPE_BYTES: u64 = 100;

/// The first visible sheet that has any cells, and the names of the later ones that have.
#[derive(Default)]
struct Sheets {
    first: Option<Sheet>,
    others: Vec<String>,
}

impl Sheets {
    fn add(&mut self, sheet: Sheet) {
        match self.first {
            _ if sheet.is_empty() => {}
            None => self.first = Some(sheet),
            Some(_) => self.others.push(sheet.name),
        }
    }
}

/// The sheet that is read.
#[derive(Default)]
pub struct SheetText {
    /// Tabs separate the cells.
    pub text: String,
    /// The line and the name of the first cell that has a formula but no value.
    pub uncomputed_cell: Option<(usize, String)>,
}

/// Reads the ZIP archive `bytes` as an `.xlsx` or `.ods` workbook.
pub fn read(
    name: &str,
    bytes: &[u8],
    is_interrupted: &dyn Fn() -> bool,
    notes: &mut Notes,
) -> Result<SheetText, Failure> {
    let source = ArchiveBytes { bytes: Cursor::new(bytes), is_interrupted };
    let Sheets { first: Some(sheet), others } = read_sheets(source)? else {
        return Ok(SheetText::default());
    };
    if !others.is_empty() {
        let (count, others) =
            (others.len(), all_of(others.iter().map(|other| quoted(other)), MAX_NAMED_SHEETS));
        notes.warn_at(
            name,
            msg!("input-sheets-not-read", sheet = quoted(&sheet.name), others = others, count = count),
        );
    }
    for cell in &sheet.formulas_without_value {
        let place = format_args!("{name}:{}", u64::from(cell.row) + 1);
        notes.warn_at(place, msg!("input-formula-without-value", cell = cell.name()));
    }
    let uncomputed_cell =
        sheet.formulas_without_value.first().map(|cell| (cell.row as usize + 1, cell.name()));
    Ok(SheetText { text: sheet.into_text()?, uncomputed_cell })
}

fn read_sheets(source: ArchiveBytes) -> Result<Sheets, Failure> {
    let mut archive = ZipArchive::new(source.clone()).map_err(damaged)?;
    let mut media_type = String::new();
    if let Ok(part) = archive.by_name("mimetype") {
        part.take(MAX_MEDIA_TYPE_BYTES).read_to_string(&mut media_type).map_err(damaged)?;
    }
    let is_ods = media_type.contains("opendocument.spreadsheet");
    let is_xlsx = archive.file_names().flatten().any(|part| {
        let part = part.to_lowercase();
        part.contains("workbook") && part.ends_with(".xml")
    });
    if !is_ods && !is_xlsx {
        return Err(ForeignFormat::of_archive(source.bytes.get_ref()).refusal());
    }
    check_unpacked_size(&mut archive)?;
    if is_ods { ods::read(archive.by_name("content.xml").map_err(damaged)?) } else { xlsx::read(source) }
}

/// The size that an archive states may be wrong, so it is also unpacked and counted.
fn check_unpacked_size(archive: &mut ZipArchive<ArchiveBytes>) -> Result<(), Failure> {
    WORKBOOK.check(usize::try_from(archive.decompressed_size().unwrap_or(0)).unwrap_or(usize::MAX))?;
    let mut bytes_left = WORKBOOK.bytes as u64;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(bytes_left + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        bytes_left = bytes_left.checked_sub(size).ok_or_else(|| WORKBOOK.refusal())?;
    }
    Ok(())
}

fn damaged(error: impl ToString) -> Failure {
    Failure::new(msg!("input-error-damaged-workbook", error = error.to_string()))
        .fix(msg!("input-error-damaged-workbook-fix"))
}

/// The archive's bytes. Reading fails after Ctrl-C, which stops whichever parser is at work.
#[derive(Clone)]
struct ArchiveBytes<'a> {
    bytes: Cursor<&'a [u8]>,
    is_interrupted: &'a dyn Fn() -> bool,
}

impl Read for ArchiveBytes<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A few bytes can unpack to very many, so only few are handed out between two checks.
        const MAX_BYTES: usize = 4096;
        let length = buffer.len().min(MAX_BYTES);
        if (self.is_interrupted)() {
            Err(io::ErrorKind::Other.into())
        } else {
            self.bytes.read(&mut buffer[..length])
        }
    }
}

impl Seek for ArchiveBytes<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(position)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use rust_xlsxwriter::{Chart, ChartType, ExcelDateTime, Format, Workbook, XlsxError};

    use super::*;

    fn text_of(mut workbook: Workbook) -> String {
        read("t", &workbook.save_to_buffer().unwrap(), &|| false, &mut Notes::default()).unwrap().text
    }

    #[test]
    fn a_number_reads_as_the_spreadsheet_shows_it() -> Result<(), XlsxError> {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        let cells = [
            (0.5, "0%"),
            (8.5 / 24.0, "h:mm:ss"),
            (7.0, "000"),
            (0.1 + 0.2, ""),
            (1.1, "0.00"),
            (4_912_345_678_901.0, ""),
        ];
        for (column, (number, format)) in (0..).zip(cells) {
            sheet.write_number_with_format(0, column, number, &Format::new().set_num_format(format))?;
        }
        let day = ExcelDateTime::from_ymd(2024, 3, 1)?;
        sheet.write_datetime_with_format(1, 0, &day, &Format::new().set_num_format("dd.mm.yyyy"))?;
        sheet.write_datetime_with_format(1, 1, &day, &Format::new().set_num_format_index(14))?;
        assert_eq!(text_of(workbook), "50%\t8:30:00\t007\t0.3\t1.10\t4912345678901\n01.03.2024\t2024-03-01");
        Ok(())
    }

    #[test]
    fn an_early_date_and_a_unit_read_as_libreoffice_shows_them() -> Result<(), XlsxError> {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        let cells = [(-30_701.0, "ddd d mmm yyyy"), (7.0, "General\" м\""), (-0.5, "[h]:mm")];
        for (column, (number, format)) in (0..).zip(cells) {
            sheet.write_number_with_format(0, column, number, &Format::new().set_num_format(format))?;
        }
        assert_eq!(text_of(workbook), "Sun 10 Dec 1815\t7 м\t-0.5");
        Ok(())
    }

    #[test]
    fn a_chart_sheet_is_passed_over_and_merged_cells_are_filled() -> Result<(), XlsxError> {
        let (mut workbook, mut chart) = (Workbook::new(), Chart::new(ChartType::Bar));
        chart.add_series().set_values("Sheet1!$A$1:$A$2");
        workbook.add_chartsheet().insert_chart(0, 0, &chart)?;
        let sheet = workbook.add_worksheet();
        sheet.write_column(0, 0, ["Ann", "Bob"])?.merge_range(0, 1, 1, 1, "Red", &Format::new())?;
        assert_eq!(text_of(workbook), "Ann\tRed\nBob\tRed");
        Ok(())
    }

    #[test]
    fn reading_stops_soon_after_an_interruption() -> Result<(), XlsxError> {
        let mut workbook = Workbook::new();
        workbook.add_worksheet().write_column(0, 0, 0..20_000)?;
        let bytes = workbook.save_to_buffer()?;
        let checks_until = |interruption: usize| {
            let checks = Cell::new(0);
            let is_interrupted = || checks.replace(checks.get() + 1) >= interruption;
            let result = read("t", &bytes, &is_interrupted, &mut Notes::default());
            (checks.get(), result.is_err())
        };
        let (all, _) = checks_until(usize::MAX);
        let (checks, has_stopped) = checks_until(all - 20);
        assert!(has_stopped && checks < all - 10, "{checks} of {all}");
        Ok(())
    }
}

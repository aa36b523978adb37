//! CSV that a spreadsheet opens as it is meant.

/// The byte-order mark tells Excel that this is UTF-8.
pub fn csv<const N: usize>(rows: impl IntoIterator<Item = [String; N]>) -> csv::Result<Vec<u8>> {
    let mut bytes = Vec::from("\u{feff}");
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(&mut bytes);
    for row in rows {
        writer.write_record(row.iter().map(|cell| inert(cell)))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(bytes)
}

/// A leading apostrophe keeps a spreadsheet from running a cell as a formula.
fn inert(cell: &str) -> String {
    let cell = cell.replace(char::is_control, " ");
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_formula_stays_text() {
        let bytes = super::csv([["=1+1".to_owned(), "é,\x07".to_owned(), "3".to_owned()]]).unwrap();
        assert_eq!(String::from_utf8(bytes).unwrap(), "\u{feff}\"'=1+1\",\"é, \",3\r\n");
    }
}

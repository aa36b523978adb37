//! The sheets of an OpenDocument workbook, as LibreOffice saves it.
//!
//! The file stores the text that each cell shows, so no number has to be formatted. `calamine`
//! gives only the values of this format, and not their text or the merged cells.

use std::io::{BufRead, BufReader, Read};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::sheet::{MergedCells, Position, Sheet};
use super::{Sheets, damaged};
use crate::input::text::tidy;
use crate::output::Failure;

/// Reads the archive's `content.xml`.
pub fn read(content: impl Read) -> Result<Sheets, Failure> {
    let mut xml = Xml { reader: Reader::from_reader(BufReader::new(content)), buffer: Vec::new() };
    xml.reader.config_mut().expand_empty_elements = true;
    let (mut sheets, mut hidden_styles, mut style) = (Sheets::default(), Vec::new(), None);
    while let Some(element) = xml.next_element_before("document-content")? {
        let is_hidden =
            || attribute(&element, "style-name").is_some_and(|name| hidden_styles.contains(&name));
        match element.local_name().as_ref() {
            "style" => style = attribute(&element, "name"),
            "table-properties" if attribute(&element, "display").as_deref() == Some("false") => {
                hidden_styles.extend(style.take());
            }
            "table" if !is_hidden() => {
                sheets.add(read_sheet(&mut xml, attribute(&element, "name").unwrap_or_default())?);
            }
            _ => {}
        }
    }
    Ok(sheets)
}

fn read_sheet(xml: &mut Xml<impl BufRead>, name: String) -> Result<Sheet, Failure> {
    let (mut sheet, mut row) = (Sheet::new(name), 0_u32);
    while let Some(element) = xml.next_element_before("table")? {
        if element.local_name().as_ref() == "table-row" {
            let end = row.saturating_add(count(&element, "number-rows-repeated"));
            read_row(xml, &mut sheet, row..end)?;
            row = end;
        }
    }
    Ok(sheet)
}

/// The file stores equal rows only once, so this row stands for all `rows`. Equal cells are stored once too.
fn read_row(
    xml: &mut Xml<impl BufRead>,
    sheet: &mut Sheet,
    rows: std::ops::Range<u32>,
) -> Result<(), Failure> {
    let mut column = 0_u32;
    while let Some(cell) = xml.next_element_before("table-row")? {
        let first = Position { row: rows.start, column };
        let columns = column..column.saturating_add(count(&cell, "number-columns-repeated"));
        let last = Position {
            row: first.row.saturating_add(count(&cell, "number-rows-spanned") - 1),
            column: column.saturating_add(count(&cell, "number-columns-spanned") - 1),
        };
        column = columns.end;
        let stored = || {
            ["string-value", "date-value", "boolean-value", "value"]
                .iter()
                .find_map(|name| attribute(&cell, name))
        };
        match xml.paragraphs()?.or_else(stored) {
            None if attribute(&cell, "formula").is_some() => sheet.formulas_without_value.push(first),
            Some(text) if !tidy(&text).is_empty() && !columns.is_empty() => {
                for row in rows.clone() {
                    columns.clone().try_for_each(|column| sheet.add(Position { row, column }, &text))?;
                }
                sheet.merged.extend((last != first).then_some(MergedCells { first, last }));
            }
            _ => {}
        }
    }
    Ok(())
}

struct Xml<R> {
    reader: Reader<R>,
    buffer: Vec<u8>,
}

impl<R: BufRead> Xml<R> {
    fn next_event(&mut self) -> Result<Event<'_>, Failure> {
        self.buffer.clear();
        self.reader.read_event_into(&mut self.buffer).map_err(damaged)
    }

    /// The next element that starts, or `None` at the end of the element named `parent`.
    fn next_element_before(&mut self, parent: &str) -> Result<Option<BytesStart<'static>>, Failure> {
        loop {
            match self.next_event()? {
                Event::Start(element) => return Ok(Some(element.into_owned())),
                Event::End(element) if element.local_name().as_ref() == parent => return Ok(None),
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }

    /// Reads to the end of the cell that has just started, and gives the text of its own
    /// paragraphs. Comments and drawings have paragraphs too, but deeper inside.
    fn paragraphs(&mut self) -> Result<Option<String>, Failure> {
        let (mut text, mut depth, mut is_in_paragraph) = (None::<String>, 0_usize, false);
        loop {
            let piece = match self.next_event()? {
                Event::Start(element) => {
                    let name = element.local_name();
                    is_in_paragraph |= depth == 0 && name.as_ref() == "p";
                    depth += 1;
                    let is_space = matches!(name.as_ref(), "p" | "s" | "tab" | "line-break");
                    String::from(if is_space { " " } else { "" })
                }
                Event::End(_) if depth > 0 => {
                    depth -= 1;
                    is_in_paragraph &= depth > 0;
                    continue;
                }
                Event::End(_) | Event::Eof => return Ok(text),
                Event::Text(piece) => piece.xml10_content().into_owned(),
                Event::GeneralRef(entity) => {
                    html_escape::decode_html_entities(&format!("&{};", entity.xml10_content())).into_owned()
                }
                _ => continue,
            };
            if is_in_paragraph {
                text.get_or_insert_default().push_str(&piece);
            }
        }
    }
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let found =
        element.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name)?;
    found.normalized_value(XmlVersion::Implicit1_0).ok().map(Into::into)
}

/// An attribute that counts cells or rows. It is at least 1.
fn count(element: &BytesStart, name: &str) -> u32 {
    attribute(element, name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_read_as_they_are_shown() {
        let content = r#"<o:document-content>
            <s:style s:name="secret"><s:table-properties t:display="false"/></s:style>
            <t:table t:style-name="secret"><t:table-row><t:table-cell><x:p>key</x:p></t:table-cell></t:table-row></t:table>
            <t:table t:name="Class">
              <t:table-row>
                <t:table-cell><o:annotation><x:p>a comment</x:p></o:annotation><x:p>A<x:s/>&amp;<x:span>B</x:span></x:p></t:table-cell>
                <t:table-cell t:number-rows-spanned="2" o:value="0.5"><x:p>50%</x:p></t:table-cell>
                <t:table-cell t:number-columns-repeated="2"><x:p>no</x:p></t:table-cell>
                <t:table-cell t:number-columns-repeated="16000"/>
              </t:table-row>
              <t:table-row><t:table-cell o:value="7"/><t:covered-table-cell/><t:table-cell t:formula="of:=1"/></t:table-row>
              <t:table-row t:number-rows-repeated="1048000"><t:table-cell t:number-columns-repeated="16000"/></t:table-row>
            </t:table></o:document-content>"#;
        let sheet = read(content.as_bytes()).unwrap().first.unwrap();
        assert_eq!(sheet.formulas_without_value.iter().map(|cell| cell.name()).collect::<Vec<_>>(), ["C2"]);
        assert_eq!(sheet.into_text().unwrap(), "A &B\t50%\tno\tno\n7\t50%");
    }
}

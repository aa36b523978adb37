//! Lists that are not written as lines of cells. Each is converted to tab-separated cells, so the
//! reader of records does not need to know about them.

mod cards;
mod json;

use std::borrow::Cow;

use super::Document;
use super::document::SourceFormat;
use super::text::tidy;
use crate::output::Failure;

impl Document {
    /// The cells of a JSON list or an Anki export. Any other document stays as it is, but loses a
    /// Markdown code fence around it. It fails if the document starts like JSON but is damaged.
    pub fn as_list(&self) -> Result<Cow<'_, Self>, Failure> {
        if self.has_cells() {
            return Ok(Cow::Borrowed(self));
        }
        let text = self.without_fence();
        match json::to_cells(&text).or_else(|| cards::anki_to_cells(&text)) {
            Some(cells) => Ok(Cow::Owned(cells)),
            None => json::check(&text).map(|()| text),
        }
    }

    /// As [`as_list`](Self::as_list), and also the cells of flash cards that are written on two
    /// lines each, or all on one line.
    pub fn as_cards(&self) -> Result<Cow<'_, Self>, Failure> {
        let list = self.as_list()?;
        Ok((!list.has_cells()).then(|| cards::typed_to_cells(&list)).flatten().map_or(list, Cow::Owned))
    }

    /// A list that was copied from a chat or a web page often stands between two lines of ` ``` `.
    fn without_fence(&self) -> Cow<'_, Self> {
        let inside = self.text.trim_end().strip_suffix("```").and_then(|text| text.strip_prefix("```"));
        let lines = inside.and_then(|inside| Some(&inside[inside.find('\n')?..]));
        lines.map_or(Cow::Borrowed(self), |lines| Cow::Owned(Self::new(&self.name, lines)))
    }
}

/// Collects rows as tab-separated text, in which each row keeps the number of its line.
#[derive(Default)]
struct CellWriter {
    text: String,
    line_breaks: usize,
}

impl CellWriter {
    /// A row whose line is already taken goes on the next line.
    fn add(&mut self, line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let missing = line.saturating_sub(self.line_breaks + 1);
        self.text.extend(std::iter::repeat_n('\n', missing));
        for (column, cell) in cells.into_iter().enumerate() {
            self.text += if column > 0 { "\t" } else { "" };
            self.text += &tidy(cell.as_ref());
        }
        self.text.push('\n');
        self.line_breaks += missing + 1;
    }

    fn finish(self, source: &Document, format: SourceFormat) -> Document {
        Document::with_format(&source.name, self.text, format)
    }
}

#[cfg(test)]
fn converted(text: &str) -> String {
    Document::new("t", text).as_cards().unwrap().text.replace('\t', "|")
}

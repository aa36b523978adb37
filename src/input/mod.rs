//! Reading files: from bytes to text, and from text to rows. Every game's reader uses this.

mod buffer;
mod captured;
mod detect;
mod document;
mod encoding;
mod files;
mod formats;
pub mod limits;
mod list;
mod piped;
mod prose;
mod stream;
mod table;
pub mod text;
mod workbook;

pub use document::Document;
pub use encoding::Encoding;
pub use files::{
    EXAMPLES, Files, IsInterrupted, Location, PathKind, Replace, portable_name, wait_for_terminal,
};
pub use piped::PipedLines;
pub use stream::TextStream;
pub use table::{Column, ColumnChoice, ColumnRole, Row, Separator, TextTable, changes_case_after_first_word};

/// Whether more than half of `items` pass `test`.
pub fn mostly<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}

/// Whether more than four fifths of `items` pass `test`.
pub fn nearly_all<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -4 }).sum::<isize>() > 0
}

/// The item, if there is exactly one.
pub fn only<T>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = items.into_iter();
    items.next().filter(|_| items.next().is_none())
}

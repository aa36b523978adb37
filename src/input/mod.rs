//! Bytes to text to rows: the one way in that every reader shares.

mod captured;
mod detect;
mod document;
mod encoding;
mod files;
pub mod fold;
pub mod limits;
mod piped;
mod rows;
mod stream;
mod workbook;

pub use document::Document;
pub use encoding::Encoding;
pub use files::{EXAMPLES, Files, IsInterrupted, Location, PathKind, Replace};
pub use piped::PipedLines;
pub use rows::{Row, Separator};
pub use stream::TextStream;

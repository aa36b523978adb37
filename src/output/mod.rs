//! What leaves the program: styled text, pages, replies, failures and files.

mod failure;
pub mod markup;
mod page;
mod paint;
mod reply;
pub mod spreadsheet;
mod table;
mod text;
pub mod wording;
pub mod write;

pub use failure::{Failure, Place};
pub use page::{Extent, Lang, Page, Screen};
pub use paint::{Colour, json_line, rewind};
pub use reply::{Frame, Message, Notes, Outcome, Reply};
pub use table::{Column, Table};
pub use text::{Style, Text, columns};

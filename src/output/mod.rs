//! All output: messages, styled text, pages, drawings, replies and failures.

mod catalogue;
pub mod drawing;
mod failure;
mod locale;
pub mod markup;
mod message;
mod page;
mod paint;
mod reply;
pub mod spreadsheet;
mod table;
mod text;

pub use failure::{Failure, Place};
pub use locale::{Lang, LangChoice, Locale};
pub(crate) use message::msg;
pub use message::{Message, ToMessage, all_of, code, decimal, one_of, quoted};
pub use page::{Extent, Page, Screen};
pub use paint::{Colour, json_line, rewind};
pub use reply::{Frame, Notes, Notice, Outcome, Reply};
pub use table::{Column, Table};
pub use text::{Style, Text, columns};

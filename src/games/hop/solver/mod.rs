//! Two ways to read a text for a race. A `Scanner` is fast and keeps nothing. A `Track` keeps every
//! letter with its place in the text, so that each hop can be shown.

mod scanner;
mod track;

pub use scanner::Scanner;
pub use track::{Start, Track};

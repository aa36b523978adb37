//! Handouts: Markdown whose `ludoteca` blocks hold commands and what they print.

pub mod blocks;
pub mod check;
pub mod record;
mod replay;
mod write;

#[cfg(test)]
pub use replay::Replay;

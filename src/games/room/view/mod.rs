//! What the commands of Room Escape show.

pub mod original;
pub mod search;
pub mod walk;
mod window;

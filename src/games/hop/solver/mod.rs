//! Two ways to run a race: fast and forgetful, or keeping every hop.

mod paths;
mod scanner;
mod sieve;

pub use paths::{Course, Start};
pub use scanner::Scanner;

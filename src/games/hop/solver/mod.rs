//! Two ways to run a race: fast and forgetful, or keeping every hop.

mod paths;
mod relay;
mod scanner;
mod sieve;

pub use paths::{Course, Start};
pub use relay::race_beside;
pub use scanner::Scanner;

//! The two ways of laying words out.

pub mod comb;
pub mod free;
#[cfg(test)]
pub mod validator;

//! The two ways of laying words out.

pub mod comb;
pub(super) mod free;
#[cfg(test)]
pub mod validator;

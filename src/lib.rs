//! A shell for five classroom games.

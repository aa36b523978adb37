//! Five classroom games behind one command language: Guess Who, word chain, Room Escape, crosswords
//! and Texthopsen.
//!
//! A [`Ludoteca`] runs the same lines as the shell, and gives each result as text or as JSON.
//!
//! ```
//! use ludoteca::{Ludoteca, Options};
//!
//! let mut games = Ludoteca::new(Options::default().seed(7));
//! games.run("ask Barba=SI")?;
//! let replies = games.run("ask Baffi=SI")?;
//! assert!(replies[0].text().contains("You win"));
//! assert_eq!(replies[0].json(), r#"{"ok":true,"remaining":["Richard"],"won":true}"#);
//!
//! let error = games.run("ask Brba=SI").unwrap_err();
//! assert!(error.to_string().contains("did you mean `Barba`?"));
//! # Ok::<(), ludoteca::Error>(())
//! ```

// The core serves all hosts, and only the terminal uses every part of it.
#![cfg_attr(not(feature = "terminal"), allow(dead_code, unused_imports))]

#[cfg(not(target_family = "wasm"))]
mod api;
mod command;
mod commands;
mod games;
mod grader;
mod input;
mod interpreter;
mod lessons;
#[cfg(not(target_family = "wasm"))]
mod native;
mod output;
mod session;
#[cfg(feature = "terminal")]
mod terminal;
// The tests run the page's shell without the code that only a browser calls.
#[cfg(any(target_family = "wasm", test))]
#[cfg_attr(test, allow(dead_code))]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use api::{Error, Ludoteca, Options, Reply};
#[cfg(feature = "terminal")]
pub use terminal::main;

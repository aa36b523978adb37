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

// Each layer imports only from those below it.
mod api;
mod cli;

mod shell;

mod interpreter;

mod session;

mod games;

mod command;

mod input;

mod output;

pub use api::{Error, Ludoteca, Options, Reply};
pub use cli::main;

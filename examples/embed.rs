//! Plays Guess Who from Rust: `cargo run --example embed`.

use ludoteca::{Error, Ludoteca, Options};

fn main() -> Result<(), Error> {
    let mut games = Ludoteca::new(Options::default().seed(7));
    for line in ["who new secret table=en", "ask Hat", "who hint"] {
        println!("> {line}");
        for reply in games.run(line)? {
            print!("{}", reply.text());
        }
    }
    Ok(())
}

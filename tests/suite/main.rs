//! The product from outside: through its public API, and as the real program.

mod blocks;
mod bots;
mod catalogues;
mod chain;
#[cfg(unix)]
mod classes;
mod common;
mod cross;
mod files;
mod games;
mod handouts;
mod labs;
mod layers;
mod lessons;
mod lists;
mod manual;
mod mark_command;
mod permissions;
mod pictures;
mod program;
mod promises;
mod random_play;
mod room_and_hop;
mod saves;
mod scripts;
mod statements;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod test_command;
mod who;

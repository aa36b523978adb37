//! The progress bar of a long job, on standard error.

use std::cell::Cell;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use crate::output::{Text, rewind};

/// A job that ends sooner than this needs no bar.
const DELAY: Duration = Duration::from_millis(300);
const REDRAW: Duration = Duration::from_millis(80);
const WIDTH: u64 = 16;

pub struct Progress {
    is_visible: bool,
    next_draw: Cell<Option<Instant>>,
    is_drawn: Cell<bool>,
}

impl Progress {
    pub fn new(is_visible: bool) -> Self {
        Self { is_visible, next_draw: Cell::new(None), is_drawn: Cell::new(false) }
    }

    /// A total of 0 means that none is known.
    pub fn update(&self, done: u64, total: u64) {
        if self.is_visible && total > 0 {
            let now = Instant::now();
            match self.next_draw.get() {
                None => self.next_draw.set(Some(now + DELAY)),
                Some(due) if now >= due => {
                    self.next_draw.set(Some(now + REDRAW));
                    self.draw((u128::from(done.min(total)) * 100 / u128::from(total)) as u64);
                }
                Some(_) => {}
            }
        }
    }

    pub fn clear(&self) {
        self.next_draw.set(None);
        if self.is_drawn.replace(false) {
            let _ = io::stderr().write_all(rewind(&Text::new()).as_bytes());
        }
    }

    fn draw(&self, percent: u64) {
        let bar: String =
            (0..WIDTH).map(|cell| if cell < percent * WIDTH / 100 { '█' } else { '░' }).collect();
        self.is_drawn.set(true);
        let _ = io::stderr().write_all(format!("\r{bar} {percent:>3}% ").as_bytes());
    }
}

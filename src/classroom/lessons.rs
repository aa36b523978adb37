//! The scripts and data of `examples/`, built in so that an installed program has them.

use crate::input::{EXAMPLES, Files, Location};

pub struct Lesson {
    pub name: &'static str,
    pub title: &'static str,
}

pub fn all() -> impl Iterator<Item = Lesson> {
    EXAMPLES.iter().filter_map(|(path, text)| {
        Some(Lesson {
            name: path.strip_suffix(".ludo")?,
            title: text.lines().find_map(|line| line.strip_prefix("## "))?,
        })
    })
}

pub fn locate(name: &str, files: &Files) -> Option<Location> {
    all()
        .find(|lesson| lesson.name.eq_ignore_ascii_case(name))
        .map(|lesson| files.locate(&format!("{}/{}.ludo", Files::BUNDLE, lesson.name)))
}

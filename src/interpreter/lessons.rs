//! The scripts and data of `examples/`, built in so that an installed program has them.

use crate::input::{Bundle, Files, Location};

macro_rules! bundle {
    ($($path:literal),+ $(,)?) => {
        &[$(($path, include_str!(concat!("../../examples/", $path)))),+]
    };
}

pub const BUNDLE: Bundle = bundle![
    "who.ludo",
    "who/domande.txt",
    "who/pelati.txt",
    "who/pets.csv",
    "who/troppe.txt",
    "chain.ludo",
    "chain/fruit.txt",
    "room.ludo",
    "room/cellar.txt",
    "cross.ludo",
    "cross/animales.txt",
    "cross/cortas.txt",
    "cross/planets.txt",
    "hop.ludo",
    "hop/regen.txt",
];

pub struct Lesson {
    pub name: &'static str,
    pub title: &'static str,
}

pub fn all() -> impl Iterator<Item = Lesson> {
    BUNDLE.iter().filter_map(|(path, text)| {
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

//! Seeded inputs in a temporary folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tempfile::TempDir;

use crate::timing::Job;

const SENTENCES: &str = include_str!("../../src/games/hop/data/sentences.txt");
const SPANISH: &str = include_str!("../../src/games/cross/data/es.txt");
const WHO_PROGRAM: &str = include_str!("../programs/who.py");

/// The path as one word of a command.
pub fn quoted(path: &Path) -> String {
    format!("\"{}\"", path.display())
}

pub struct Inputs {
    folder: TempDir,
    random: ChaCha8Rng,
    files: usize,
}

impl Inputs {
    pub fn new() -> io::Result<Self> {
        Ok(Self { folder: TempDir::new()?, random: ChaCha8Rng::seed_from_u64(1), files: 0 })
    }

    pub fn file(&mut self, content: String) -> io::Result<PathBuf> {
        self.files += 1;
        let path = self.folder.path().join(format!("{}.txt", self.files));
        fs::write(&path, content)?;
        Ok(path)
    }

    /// Sentences in random order, so that the processor cannot learn the text.
    pub fn german_text(&mut self, bytes: usize) -> io::Result<PathBuf> {
        let sentences: Vec<&str> = SENTENCES.lines().collect();
        let mut text = String::new();
        while text.len() < bytes {
            text.extend([self.pick(&sentences), "\n"]);
        }
        self.file(text)
    }

    /// One trait of three values, and the others true of one character in four.
    pub fn characters(&mut self, people: usize, traits: usize) -> io::Result<PathBuf> {
        let mut text = (0..traits).fold("Name".to_owned(), |header, column| format!("{header};T{column}"));
        for person in 0..people {
            text += &format!("\nP{person};{}", self.pick(&["red", "grey", "black"]));
            (1..traits).for_each(|_| text += self.pick(&[";yes", ";no", ";no", ";no"]));
        }
        self.file(text)
    }

    pub fn words(&mut self, count: usize) -> io::Result<PathBuf> {
        let mut word = self.word_maker();
        let text = (0..count).map(|_| word() + "\n").collect();
        self.file(text)
    }

    /// Lines of about 60 bytes with Spanish accents, as in the course's own list.
    pub fn clues(&mut self, count: usize) -> io::Result<PathBuf> {
        let clues: Vec<&str> = SPANISH.lines().filter_map(|line| Some(line.split_once('|')?.1)).collect();
        let mut word = self.word_maker();
        let text = (0..count)
            .map(|_| format!("{}|{}; {}\n", word(), self.pick(&clues), self.pick(&clues)))
            .collect();
        self.file(text)
    }

    /// A folder with cases of Guess Who.
    pub fn lab(&self, cases: usize) -> crate::Result<PathBuf> {
        let lab = self.folder.path().join(format!("lab-{cases}"));
        Job::ludoteca(&[&format!("lab who {} cases={cases}", quoted(&lab))])?.time().ok_or("`lab` failed")?;
        Ok(lab)
    }

    /// A folder with the right output of a case for each student.
    pub fn right_outputs(&self, case: &Path, students: usize) -> io::Result<PathBuf> {
        let outputs = self.folder.path().join("outputs");
        fs::create_dir(&outputs)?;
        for student in 0..students {
            fs::copy(case.join("expected.txt"), outputs.join(format!("{student}.txt")))?;
        }
        Ok(outputs)
    }

    /// A folder with a right program of Guess Who for each student. No two files are the same.
    pub fn class(&self, students: usize) -> io::Result<PathBuf> {
        let class = self.folder.path().join("class");
        fs::create_dir(&class)?;
        for student in 0..students {
            fs::write(class.join(format!("{student}.py")), format!("# Student {student}\n{WHO_PROGRAM}"))?;
        }
        Ok(class)
    }

    /// Makes words of 5 to 12 letters, each letter as common as in Spanish.
    fn word_maker(&mut self) -> impl FnMut() -> String + use<> {
        let letters: Vec<char> =
            SPANISH.lines().flat_map(|line| line.chars().take_while(|&letter| letter != '|')).collect();
        let mut random = ChaCha8Rng::from_rng(&mut self.random);
        move || {
            (0..random.random_range(5..=12)).map(|_| letters[random.random_range(0..letters.len())]).collect()
        }
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.random.random_range(0..choices.len())]
    }
}

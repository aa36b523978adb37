//! Lists of names, headings or values, in which a typed word is found quickly.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::OnceLock;

use super::number::without_zero_fraction;
use crate::input::text::name_key;

#[derive(Clone, Debug, Default)]
pub struct Labels {
    written: Vec<String>,
    /// The place of each key. It is built at the first search, because most long lists are never searched.
    places: OnceLock<HashMap<String, usize>>,
}

impl Labels {
    /// Case, accents and spacing do not matter. `30` also finds `30.0`, and `30.0` finds `30`.
    pub fn find(&self, word: &str) -> Option<usize> {
        let places = self.places.get_or_init(|| self.index());
        let key = name_key(word);
        places.get(&key).or_else(|| places.get(without_zero_fraction(&key))).copied()
    }

    fn index(&self) -> HashMap<String, usize> {
        let mut places = HashMap::with_capacity(self.written.len());
        for (place, label) in self.written.iter().enumerate() {
            let key = name_key(label);
            let shorter = without_zero_fraction(&key);
            if shorter != key {
                places.entry(shorter.to_owned()).or_insert(place);
            }
            // An older save may hold both `30.0` and `30`. Then each of them finds itself.
            places.insert(key, place);
        }
        places
    }
}

impl From<Vec<String>> for Labels {
    fn from(written: Vec<String>) -> Self {
        Self { written, places: OnceLock::new() }
    }
}

impl Deref for Labels {
    type Target = [String];

    fn deref(&self) -> &[String] {
        &self.written
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exact_label_wins_over_an_equal_number() {
        let labels = Labels::from(["30.0", "30", "9.0", "007", "1.10"].map(String::from).to_vec());
        let found = ["30", "30.0", "9", "9,00", "7", "1.1"].map(|word| labels.find(word));
        assert_eq!(found, [Some(1), Some(0), Some(2), Some(2), None, None]);
    }
}

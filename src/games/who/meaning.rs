//! What the attributes of a table mean, in whichever of the five languages the table is written.
//!
//! The bot's sentences and the faces on the board both come from here.

use std::str::FromStr;

use strum::EnumString;

use super::solver::Question;
use super::synonyms::{standard_word, standard_words};
use super::table::{Table, YES};
use crate::output::{Message, msg, quoted};

/// An attribute that a face can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Sex,
    HairColour,
    HairLength,
    Glasses,
    Hat,
    Moustache,
    Beard,
    Bald,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Sex {
    Man,
    Woman,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum HairColour {
    Black,
    Red,
    Blond,
    Brown,
    White,
    Grey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum HairLength {
    Short,
    Long,
}

/// What a character looks like. A feature that the table does not have is `None` or false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Appearance {
    pub sex: Option<Sex>,
    pub hair_colour: Option<HairColour>,
    pub hair_length: Option<HairLength>,
    pub glasses: bool,
    pub hat: bool,
    pub moustache: bool,
    pub beard: bool,
    pub bald: bool,
}

impl Table {
    /// The feature that an attribute stands for. Its heading and all of its values must be understood.
    pub fn feature(&self, attribute: usize) -> Option<Feature> {
        let attribute = &self.attributes[attribute];
        Some(match (standard_words(&attribute.name).join(" ").as_str(), attribute.is_yes_no) {
            ("sex", false) if all_differ_as::<Sex>(&attribute.values) => Feature::Sex,
            ("color hair" | "hair", false) if all_differ_as::<HairColour>(&attribute.values) => {
                Feature::HairColour
            }
            ("hair length" | "hair", false) if all_differ_as::<HairLength>(&attribute.values) => {
                Feature::HairLength
            }
            ("glasses", true) => Feature::Glasses,
            ("hat", true) => Feature::Hat,
            ("moustache", true) => Feature::Moustache,
            ("beard", true) => Feature::Beard,
            ("bald", true) => Feature::Bald,
            _ => return None,
        })
    }

    /// `None` if the table has too few features for a face.
    pub fn appearance(&self, character: usize) -> Option<Appearance> {
        const MIN_FEATURES: usize = 3;
        let (mut appearance, mut features) = (Appearance::default(), 0);
        for attribute in 0..self.attributes.len() {
            let (value, has) = (self.cell(character, attribute), self.has(character, attribute));
            match self.feature(attribute) {
                Some(Feature::Sex) => appearance.sex = meaning(value),
                Some(Feature::HairColour) => appearance.hair_colour = meaning(value),
                Some(Feature::HairLength) => appearance.hair_length = meaning(value),
                Some(Feature::Glasses) => appearance.glasses = has,
                Some(Feature::Hat) => appearance.hat = has,
                Some(Feature::Moustache) => appearance.moustache = has,
                Some(Feature::Beard) => appearance.beard = has,
                Some(Feature::Bald) => appearance.bald = has,
                None => continue,
            }
            features += 1;
        }
        (features >= MIN_FEATURES).then_some(appearance)
    }

    /// The question as a whole sentence to the player: "Does your character have a beard?"
    pub fn sentence(&self, question: Question) -> Message {
        let attribute = &self.attributes[question.attribute];
        let value = &attribute.values[question.value as usize];
        let asks_for_yes = attribute.is_yes_no && question.value == YES;
        let subject = standard_word(if asks_for_yes { &attribute.name } else { value });
        match self.feature(question.attribute).and(subject) {
            Some(subject) => msg!("who-question-about").attribute(subject),
            None if asks_for_yes => msg!("who-question-yes-no", attribute = quoted(&attribute.name)),
            None => msg!("who-question-value", attribute = quoted(&attribute.name), value = quoted(value)),
        }
    }
}

fn meaning<T: FromStr>(value: &str) -> Option<T> {
    standard_word(value)?.parse().ok()
}

/// Whether each value means a `T`, and no two values mean the same.
fn all_differ_as<T: FromStr + PartialEq>(values: &[String]) -> bool {
    let Some(meanings) = values.iter().map(|value| meaning(value)).collect::<Option<Vec<T>>>() else {
        return false;
    };
    meanings.iter().enumerate().all(|(index, meaning)| !meanings[..index].contains(meaning))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::Choice;
    use crate::games::who::query::Query;
    use crate::games::who::reader::{BuiltIn, table_of};
    use crate::output::Locale;

    #[test]
    fn the_built_in_tables_show_the_same_faces() {
        let faces = |table: &Table| Vec::from_iter((0..24).map(|character| table.appearance(character)));
        let italian = BuiltIn::Italian.table();
        let claire = Appearance {
            sex: Some(Sex::Woman),
            hair_colour: Some(HairColour::Red),
            hair_length: Some(HairLength::Short),
            glasses: true,
            hat: true,
            ..Appearance::default()
        };
        assert_eq!(italian.appearance(italian.character("Claire").unwrap()), Some(claire));
        for table in BuiltIn::ALL.iter().map(|built_in| built_in.table()) {
            assert_eq!((faces(&table), &table.columns), (faces(&italian), &italian.columns));
        }
    }

    #[test]
    fn an_attribute_is_a_feature_only_if_all_its_values_are_understood() {
        let table =
            table_of("Name;Hair;Hair Colour;Sex;Hat;Beard\nAl;long;green;man;cap;y\nBo;short;red;boy;no;n\n");
        let features = [0, 1, 2, 3, 4].map(|attribute| table.feature(attribute));
        assert_eq!(features, [Some(Feature::HairLength), None, None, None, Some(Feature::Beard)]);
        assert_eq!(table.appearance(0), None);
    }

    #[test]
    fn each_table_understands_the_bots_sentences_in_each_language() {
        for table in BuiltIn::ALL.iter().map(|built_in| built_in.table()) {
            for (attribute, column) in table.attributes.iter().enumerate() {
                for value in 0..if column.is_yes_no { 1 } else { column.values.len() as u32 } {
                    let question = Question { attribute, value };
                    for locale in Locale::all() {
                        let sentence = locale.plain(&table.sentence(question));
                        assert_eq!(Query::parse(&table, &sentence), Ok(question.into()), "{sentence}");
                    }
                }
            }
        }
    }

    #[test]
    fn other_attributes_are_asked_about_by_name() {
        let table = table_of("Name;Legs;Barks\nRex;4;yes\nTweety;2;no\n");
        let sentence = |attribute| Locale::default().plain(&table.sentence(Question { attribute, value: 0 }));
        assert_eq!(sentence(0), "Does your character have the value \"4\" for \"Legs\"?");
        assert_eq!(sentence(1), "Is \"Barks\" true of your character?");
    }
}

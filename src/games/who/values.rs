//! The table as values of the language.

use super::table::Table;
use crate::command::Value;
use crate::command::value::{Field, List};
use crate::output::Failure;

impl Table {
    /// Its `name`, and its `values` by attribute. A yes/no attribute is true or false.
    pub fn character_as_value(&self, character: usize) -> Value {
        let cell = |(attribute, heading)| {
            let attribute: usize = attribute;
            if self.attributes[attribute].is_yes_no {
                (heading, Field::ready(self.has(character, attribute)))
            } else {
                (heading, Field::ready(self.cell(character, attribute)))
            }
        };
        let values = Value::object::<&str>(self.headings().enumerate().map(cell));
        Value::object([
            ("name", Field::ready(self.names[character].as_str())),
            ("values", Field::Ready(values)),
        ])
    }

    /// What `characters()` gives.
    pub fn as_value(&self) -> Result<Value, Failure> {
        let mut all = List::default();
        (0..self.names.len()).try_for_each(|character| all.push(self.character_as_value(character)))?;
        Ok(Value::List(all.into()))
    }
}

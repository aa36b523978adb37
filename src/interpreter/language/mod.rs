//! Values and expressions. A value is a JSON value, because the fields of replies are values too.

mod expression;
mod loop_values;
mod names;
mod operator;

pub use loop_values::{LoopValues, loop_values};
pub use names::{LastReply, Names, WordEnvironment};
pub use operator::real;
use serde_json::{Value, json};

use crate::output::{Locale, Outcome, Page, Text};

/// A value as it is written in an expression: a text has quotes. Numbers look the same in every
/// language, so that they can be typed again.
pub fn literal(value: &Value) -> String {
    let joined = |items: Vec<String>| items.join(", ");
    match value {
        Value::String(text) => crate::command::always_quote(text),
        Value::Array(items) => format!("[{}]", joined(items.iter().map(literal).collect())),
        Value::Object(fields) => {
            format!(
                "{{{}}}",
                joined(fields.iter().map(|(name, value)| format!("{name}: {}", literal(value))).collect())
            )
        }
        _ => value.to_string(),
    }
}

/// A value as `print` shows it: a text has no quotes.
pub fn shown(value: &Value) -> String {
    value.as_str().map_or_else(|| literal(value), str::to_owned)
}

/// The outcome of `print`.
pub struct Printed(pub Vec<Value>);

impl Outcome for Printed {
    fn json(&self, _: Locale) -> Value {
        json!({ "values": self.0 })
    }

    fn text(&self, page: &mut Page) {
        page.line(Text::join(self.0.iter().map(|value| shown(value).into()), " "));
    }
}

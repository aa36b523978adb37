//! The variables that `let` and `for` set.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Names and values are shared, so the copy that each undo step keeps is cheap.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "BTreeMap<String, Value>", into = "BTreeMap<String, Value>")]
pub struct Variables(Arc<BTreeMap<Arc<str>, Arc<Value>>>);

impl Variables {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name).map(Arc::as_ref)
    }

    pub fn set(&mut self, name: &str, value: Value) {
        Arc::make_mut(&mut self.0).insert(name.into(), Arc::new(value));
    }

    /// In the order of the alphabet.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(Arc::as_ref)
    }

    /// Roughly the bytes that these hold and `next` does not.
    pub(super) fn bytes_not_in(&self, next: &Self) -> usize {
        if Arc::ptr_eq(&self.0, &next.0) {
            return 0;
        }
        let is_shared = |name, value| next.0.get(name).is_some_and(|other| Arc::ptr_eq(value, other));
        let replaced = self.0.iter().filter(|(name, value)| !is_shared(*name, value));
        self.0.len() * size_of::<Value>() + replaced.map(|(_, value)| memory_bytes(value)).sum::<usize>()
    }
}

fn memory_bytes(value: &Value) -> usize {
    size_of::<Value>()
        + match value {
            Value::String(text) => text.len(),
            Value::Array(items) => items.iter().map(memory_bytes).sum(),
            Value::Object(fields) => fields.values().map(memory_bytes).sum(),
            _ => 0,
        }
}

impl From<BTreeMap<String, Value>> for Variables {
    fn from(saved: BTreeMap<String, Value>) -> Self {
        Self(Arc::new(saved.into_iter().map(|(name, value)| (name.into(), Arc::new(value))).collect()))
    }
}

impl From<Variables> for BTreeMap<String, Value> {
    fn from(variables: Variables) -> Self {
        variables.0.iter().map(|(name, value)| (name.to_string(), Value::clone(value))).collect()
    }
}

//! A list in JSON, as rows of cells.

use indexmap::IndexSet;
use serde_json::{Deserializer, Map, Value};

use super::CellWriter;
use crate::input::document::SourceFormat;
use crate::input::{ColumnRole, Document};
use crate::output::{Failure, msg};

/// Fields beyond this many different names are left out.
const MAX_FIELDS: usize = 200;

pub fn to_cells(document: &Document) -> Option<Document> {
    if !document.text.trim_start().starts_with(['[', '{']) {
        return None;
    }
    let root = parse(document).ok()?;
    let mut list = Entries::default();
    match &root {
        Value::Object(object) if is_dictionary(object) => {
            for (key, value) in object {
                let meanings = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
                list.rows.extend(meanings.iter().map(|meaning| vec![key.clone(), cell(meaning)]));
            }
        }
        _ => list.add_entries(&root),
    }
    let has_header = !list.fields.is_empty();
    let mut cells = CellWriter::default();
    if has_header {
        cells.add(0, &list.fields);
    }
    list.rows.iter().for_each(|row| cells.add(0, row));
    Some(cells.finish(document, SourceFormat::Json { has_header }))
}

pub fn check(document: &Document) -> Result<(), Failure> {
    let start: String =
        document.text.chars().filter(|character| !character.is_whitespace()).take(3).collect();
    // A list of strings may have been copied from a program, so only a missing end counts as damage.
    let is_cut_off = start.starts_with("[\"") && !document.text.contains(']');
    if !start.starts_with("{\"") && start != "[{\"" && !is_cut_off {
        return Ok(());
    }
    parse(document).map(drop).map_err(|error| {
        let cause = msg!("input-error-json", column = error.column());
        document.failure(error.line(), cause).fix(msg!("input-error-json-fix"))
    })
}

/// Several values in a row (JSON Lines) count as an array.
fn parse(document: &Document) -> serde_json::Result<Value> {
    let values = Deserializer::from_str(&document.text).into_iter().collect::<Result<Vec<Value>, _>>()?;
    Ok(<[Value; 1]>::try_from(values).map_or_else(Value::Array, |[only]| only))
}

/// Whether the keys are the words, as in `{"cat": "It purrs", "dog": ["It barks", "A pet"]}`.
/// In `{"pets": ["cat", "dog", "fish", "rat"]}` the key is only the name of a list.
fn is_dictionary(object: &Map<String, Value>) -> bool {
    const MAX_MEANINGS: usize = 3;
    let lists: Vec<&Vec<Value>> = object.values().filter_map(Value::as_array).collect();
    let items: usize = lists.iter().map(|list| list.len()).sum();
    !object.values().any(|value| value.is_object() || has_entries(value))
        && (lists.is_empty() || (lists.len() > 1 && items <= lists.len() * MAX_MEANINGS))
}

/// Whether the value is a collection of objects or arrays.
fn has_entries(value: &Value) -> bool {
    let is_entry = |value: &Value| value.is_object() || value.is_array();
    match value {
        Value::Array(items) => items.iter().any(is_entry),
        Value::Object(object) => !object.is_empty() && object.values().all(Value::is_object),
        _ => false,
    }
}

#[derive(Default)]
struct Entries<'a> {
    /// The names of the objects' fields, which become the header.
    fields: IndexSet<&'a str>,
    rows: Vec<Vec<String>>,
}

impl<'a> Entries<'a> {
    /// Adds the entries of a collection, however deeply they are grouped.
    fn add_entries(&mut self, collection: &'a Value) {
        match collection {
            Value::Array(items) => items.iter().for_each(|item| self.add_entry(None, item)),
            Value::Object(object) if object.values().all(Value::is_object) => {
                object.iter().for_each(|(key, value)| self.add_entry(Some(key), value));
            }
            Value::Object(object) => {
                // Beside a list of entries, a list of plain values is only information about the file.
                let has_deep_list = object.values().any(has_entries);
                for value in object.values() {
                    match value {
                        _ if has_entries(value) || (value.is_array() && !has_deep_list) => {
                            self.add_entries(value)
                        }
                        Value::Object(inner) if inner.values().any(has_entries) => self.add_entries(value),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }

    fn add_entry(&mut self, key: Option<&str>, entry: &'a Value) {
        match entry {
            Value::Object(object) if is_group(object) || has_entries(entry) => self.add_entries(entry),
            Value::Object(object) => {
                let mut row = Vec::new();
                if let Some(key) = key {
                    self.set(&mut row, "key", key.to_owned());
                }
                self.set_fields(&mut row, object);
                self.rows.push(row);
            }
            Value::Array(_) if has_entries(entry) => self.add_entries(entry),
            Value::Array(items) => self.rows.push(items.iter().map(cell).collect()),
            _ => self.rows.push(vec![cell(entry)]),
        }
    }

    /// The fields of an inner object count as the entry's own. Of a list of objects, the first counts.
    fn set_fields(&mut self, row: &mut Vec<String>, object: &'a Map<String, Value>) {
        for (name, value) in object {
            match value.as_object().or_else(|| value.get(0)?.as_object()) {
                Some(inner) => self.set_fields(row, inner),
                None => self.set(row, name, cell(value)),
            }
        }
    }

    /// Of two fields with the same name, the first counts.
    fn set(&mut self, row: &mut Vec<String>, field: &'a str, text: String) {
        if self.fields.len() < MAX_FIELDS {
            self.fields.insert(field);
        }
        if let Some(column) = self.fields.get_index_of(field) {
            row.resize(row.len().max(column + 1), String::new());
            if row[column].is_empty() {
                row[column] = text;
            }
        }
    }
}

/// Whether the object holds entries, as `{"topic": "Pets", "words": [...]}` does, and is not one itself.
fn is_group(object: &Map<String, Value>) -> bool {
    let holds_words =
        |(name, value): (&String, &Value)| value.is_array() && name.eq_ignore_ascii_case("words");
    let is_word = |(name, value): (&String, &Value)| {
        value.is_string() && ColumnRole::of(name) == Some(ColumnRole::Word)
    };
    (object.values().any(has_entries) || object.iter().any(holds_words)) && !object.iter().any(is_word)
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null | Value::Object(_) => String::new(),
        Value::String(text) => text.trim().to_owned(),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(", "),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::super::converted;
    use super::*;

    #[test]
    fn every_shape_of_list_gives_rows() {
        let with_header = "word|clue\ncat|pet\ndog|barks\n";
        for (json, cells) in [
            (r#"["cat", "dog"]"#, "cat\ndog\n"),
            ("```json\n[\"cat\", \"dog\"]\n```\n", "cat\ndog\n"),
            (r#"{"title": "Pets", "list": ["cat", "dog"]}"#, "cat\ndog\n"),
            (r#"[{"topic": "Pets", "words": ["cat", "dog"]}]"#, "cat\ndog\n"),
            (r#"[["cat", "pet"], ["dog", "barks"]]"#, "cat|pet\ndog|barks\n"),
            (r#"{"cat": ["pet", "purrs"], "dog": ["barks"]}"#, "cat|pet\ncat|purrs\ndog|barks\n"),
            (r#"{"cat": {"legs": 4}, "hen": {"legs": 2}}"#, "key|legs\ncat|4\nhen|2\n"),
            (r#"[{"word": "cat", "clue": "pet"}, {"clue": "barks", "word": "dog"}]"#, with_header),
            ("{\"word\": \"cat\", \"clue\": \"pet\"}\n{\"word\": \"dog\", \"clue\": \"barks\"}", with_header),
            (
                r#"{"across": [{"word": "cat", "clue": "pet"}], "down": [{"word": "dog", "clue": "barks"}]}"#,
                with_header,
            ),
            (
                r#"[{"word": "cat", "senses": [{"clue": "pet"}]}, {"word": "dog", "senses": [{"clue": "barks"}]}]"#,
                with_header,
            ),
        ] {
            assert_eq!(converted(json), cells, "{json}");
        }
    }

    #[test]
    fn damaged_json_is_refused_with_its_line() {
        let failure = check(&Document::new("t", "[\n {\"word\": \"cat\",}\n]")).unwrap_err();
        assert!(failure.to_string().starts_with("t:2: this is not valid JSON"), "{failure}");
        assert!(check(&Document::new("t", "[\"cat\", \"dog\",")).is_err());
        assert!(check(&Document::new("t", "[Lesson 1]\ncat|pet\n")).is_ok());
    }
}

//! The checksum of a save: the CRC-32 of its session as compact JSON with sorted keys. A tool that only
//! indents a save or reorders its keys does not change it.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

pub fn checksum(json: &RawValue) -> serde_json::Result<String> {
    let mut compact = Vec::new();
    CompactWriter(&mut compact).deserialize(&mut serde_json::Deserializer::from_str(json.get()))?;
    Ok(format!("{:08x}", crc32fast::hash(&compact)))
}

/// Appends one JSON value to a buffer while it is parsed, without spaces and with sorted keys.
struct CompactWriter<'a>(&'a mut Vec<u8>);

impl CompactWriter<'_> {
    fn write<E: Error>(self, value: impl Serialize) -> Result<(), E> {
        serde_json::to_writer(self.0, &value).map_err(E::custom)
    }

    /// Ends a list or an object. Every item is followed by a comma, and the last of them must go.
    fn close(self, bracket: u8) {
        self.0.pop_if(|last| *last == b',');
        self.0.push(bracket);
    }
}

impl<'de> DeserializeSeed<'de> for CompactWriter<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for CompactWriter<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.write(())
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<(), E> {
        self.write(value)
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<(), E> {
        self.write(value)
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<(), E> {
        self.write(value)
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<(), E> {
        self.write(value)
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<(), E> {
        self.write(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.0.push(b'[');
        while items.next_element_seed(CompactWriter(self.0))?.is_some() {
            self.0.push(b',');
        }
        self.close(b']');
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        let mut sorted = BTreeMap::<String, Vec<u8>>::new();
        while let Some(key) = fields.next_key()? {
            let mut value = Vec::new();
            fields.next_value_seed(CompactWriter(&mut value))?;
            sorted.insert(key, value);
        }
        self.0.push(b'{');
        for (key, value) in sorted {
            CompactWriter(self.0).write(key)?;
            self.0.push(b':');
            self.0.extend(value);
            self.0.push(b',');
        }
        self.close(b'}');
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_the_checksum_of_the_sorted_compact_text() {
        let json = r#"{ "b": [1, -2, 0.50, [], {}, null], "é": {"z": true, "a": "x,\u00e9\n\/"}, "a": [{"y": 1, "x": ","}] }"#;
        let mut value: serde_json::Value = serde_json::from_str(json).unwrap();
        value.sort_all_objects();
        let expected = format!("{:08x}", crc32fast::hash(value.to_string().as_bytes()));
        assert_eq!(checksum(serde_json::from_str(json).unwrap()).unwrap(), expected);
    }

    #[test]
    fn very_deep_nesting_is_an_error() {
        let json = "[".repeat(100_000) + &"]".repeat(100_000);
        assert!(checksum(serde_json::from_str(&json).unwrap()).is_err());
    }
}

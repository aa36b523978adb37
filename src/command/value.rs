//! The values of the language. A value never changes, so a copy shares its parts and is cheap.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, LazyLock, OnceLock};

use serde::{Serialize, Serializer};
use smol_str::SmolStr;

use crate::output::{Failure, Message, Text, msg};

#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Whole(i64),
    /// A whole number above `i64::MAX`, such as a long seed.
    Large(u64),
    /// Always finite.
    Real(f64),
    Text(SharedText),
    List(Arc<List>),
    Object(Arc<Object>),
}

#[derive(Clone, Debug)]
pub enum SharedText {
    /// A letter of a common alphabet, so that `word[0]` needs no new memory.
    Letter(&'static str),
    Other(Arc<str>),
}

/// How large a value is if each shared part is counted every time, as it is when the value is printed.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub bytes: usize,
    /// How many lists and objects are inside each other.
    depth: usize,
}

#[derive(Clone, Debug)]
pub struct List {
    items: Vec<Value>,
    size: Size,
}

/// Values by name: a part of a reply, a character, or a bot's turn.
#[derive(Debug)]
pub struct Object {
    fields: Vec<(SmolStr, Field)>,
    size: OnceLock<Size>,
}

#[derive(Debug)]
pub enum Field {
    Ready(Value),
    /// Made when it is first read.
    Lazy(LazyLock<Value, Box<dyn FnOnce() -> Value + Send>>),
}

impl Value {
    /// `None` if the number needs more than 64 bits.
    pub fn whole(number: i128) -> Option<Self> {
        i64::try_from(number).map(Self::Whole).or_else(|_| u64::try_from(number).map(Self::Large)).ok()
    }

    /// A number without a fraction becomes a whole number, so that `size=$n` takes it. `None` for infinity.
    pub fn real(number: f64) -> Option<Self> {
        const MAX_EXACT: f64 = (1_u64 << 53) as f64;
        if number.fract() == 0.0 && number.abs() <= MAX_EXACT {
            Some(Self::Whole(number as i64))
        } else {
            number.is_finite().then_some(Self::Real(number))
        }
    }

    /// Reads digits, perhaps with a sign, a fraction and an exponent. `None` if the number is too large.
    pub fn number(text: &str) -> Option<Self> {
        if text.contains(['.', 'e', 'E']) {
            text.parse().ok().filter(|number: &f64| number.is_finite()).map(Self::Real)
        } else {
            Self::whole(text.parse().ok()?)
        }
    }

    pub fn object<N: Into<SmolStr>>(fields: impl IntoIterator<Item = (N, Field)>) -> Self {
        let fields = fields.into_iter().map(|(name, field)| (name.into(), field)).collect();
        Self::Object(Arc::new(Object { fields, size: OnceLock::new() }))
    }

    pub fn as_whole(&self) -> Option<i128> {
        match *self {
            Self::Whole(number) => Some(number.into()),
            Self::Large(number) => Some(number.into()),
            _ => None,
        }
    }

    /// Any number, rounded if necessary.
    pub fn as_real(&self) -> Option<f64> {
        match *self {
            Self::Whole(number) => Some(number as f64),
            Self::Large(number) => Some(number as f64),
            Self::Real(number) => Some(number),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Text(text) => Size { bytes: size_of::<Self>() + text.len(), depth: 0 },
            Self::List(list) => list.size,
            Self::Object(object) => *object.size.get_or_init(|| {
                let with_field =
                    |size: Size, (name, value): (&str, &Value)| size.with(&Self::from(name)).with(value);
                object.fields().fold(Size::EMPTY, with_field)
            }),
            _ => Size { bytes: size_of::<Self>(), depth: 0 },
        }
    }

    /// The bytes of a text or a list. An object has none here, so that its lazy fields are not made.
    #[inline]
    pub fn flat_bytes(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::List(list) => list.size.bytes,
            _ => 0,
        }
    }

    /// Where its content lies in memory, if it has any. Copies of a value share it.
    pub fn address(&self) -> Option<*const ()> {
        match self {
            Self::Text(text) => Some(text.as_ptr().cast()),
            Self::List(list) => Some(Arc::as_ptr(list).cast()),
            Self::Object(object) => Some(Arc::as_ptr(object).cast()),
            _ => None,
        }
    }

    /// The items of a list, or the letters of a text.
    pub fn items(&self) -> Option<Box<dyn Iterator<Item = Self>>> {
        match self.clone() {
            Self::List(list) => Some(Box::new((0..list.len()).map(move |index| list[index].clone()))),
            Self::Text(text) => {
                let mut start = 0;
                Some(Box::new(std::iter::from_fn(move || {
                    let letter = text[start..].chars().next()?;
                    start += letter.len_utf8();
                    Some(letter.into())
                })))
            }
            _ => None,
        }
    }

    /// As in Python. `None` if the two cannot be ordered, such as a number and a text.
    pub fn order(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Text(left), Self::Text(right)) => Some(str::cmp(left, right)),
            (Self::Bool(left), Self::Bool(right)) => Some(left.cmp(right)),
            (Self::List(left), Self::List(right)) => {
                match left.iter().zip(right.iter()).find(|(left, right)| left != right) {
                    Some((left, right)) => left.order(right),
                    None => Some(left.len().cmp(&right.len())),
                }
            }
            (Self::Real(left), Self::Real(right)) => left.partial_cmp(right),
            (Self::Real(_), _) => other.order(self).map(Ordering::reverse),
            // The whole number is not rounded to a real one, which could make different numbers equal.
            (_, Self::Real(right)) => {
                Some(self.as_whole()?.cmp(&(*right as i128)).then(0.0.partial_cmp(&right.fract())?))
            }
            _ => Some(self.as_whole()?.cmp(&other.as_whole()?)),
        }
    }

    /// The value as it is written in an expression: a text has quotes.
    pub fn literal(&self) -> impl fmt::Display {
        fmt::from_fn(move |formatter| match self {
            Self::Text(text) => write!(formatter, "\"{}\"", text.replace('"', "\"\"")),
            _ => write!(formatter, "{self}"),
        })
    }

    /// The start of the literal, for a message.
    pub fn shortened(&self) -> Text {
        Text::from(self.literal().to_string()).shortened(60)
    }

    /// The value with its type, for an error: `the text "a"`.
    pub fn described(&self) -> Message {
        let shown = self.shortened();
        match self {
            Self::Null | Self::Bool(_) => shown.into(),
            Self::Whole(_) | Self::Large(_) | Self::Real(_) => msg!("value-the-number", value = shown),
            Self::Text(_) => msg!("value-the-text", value = shown),
            Self::List(_) => msg!("value-the-list", value = shown),
            Self::Object(_) => msg!("value-the-object", value = shown),
        }
    }
}

impl Size {
    /// A list may have this many bytes, which is enough for 1.3 million numbers.
    const MAX_BYTES: usize = 32 << 20;
    /// Printing, comparing and saving a value are recursive, so this keeps them from overflowing the stack.
    const MAX_DEPTH: usize = 100;
    /// All variables together may have this many bytes, and so may the values of a running statement, and those
    /// of all statements that wait for it.
    const MAX_TOTAL_BYTES: usize = 128 << 20;

    const EMPTY: Self = Self { bytes: size_of::<Value>() + size_of::<List>(), depth: 1 };

    fn with(self, item: &Value) -> Self {
        let item = item.size();
        Self { bytes: self.bytes.saturating_add(item.bytes), depth: self.depth.max(item.depth + 1) }
    }

    /// The size of a list of `count` numbers.
    pub fn of_numbers(count: usize) -> Self {
        Self { bytes: count.saturating_mul(size_of::<Value>()), depth: 1 }
    }

    /// Fails if a list of this size is not allowed.
    pub fn check(self) -> Result<(), Failure> {
        if self.bytes > Self::MAX_BYTES {
            let cause = msg!("value-list-too-long", mebibytes = Self::MAX_BYTES >> 20);
            Err(Failure::new(cause).fix(msg!("value-list-too-long-fix")))
        } else if self.depth > Self::MAX_DEPTH {
            Err(Failure::new(msg!("value-list-too-deep", most = Self::MAX_DEPTH)))
        } else {
            Ok(())
        }
    }

    /// Fails if the values of one `print`, taken as a list, are too large. Any single value can be printed.
    pub fn check_printable(self) -> Result<(), Failure> {
        if self.bytes <= 2 * Self::MAX_BYTES {
            return Ok(());
        }
        let cause = msg!("value-print-too-long", mebibytes = (2 * Self::MAX_BYTES) >> 20);
        Err(Failure::new(cause).fix(msg!("value-print-too-long-fix")))
    }

    pub fn check_total(bytes: usize) -> Result<(), Failure> {
        if bytes <= Self::MAX_TOTAL_BYTES {
            return Ok(());
        }
        let cause = msg!("value-too-much-memory", mebibytes = Self::MAX_TOTAL_BYTES >> 20);
        Err(Failure::new(cause).fix(msg!("value-too-much-memory-fix")))
    }
}

impl List {
    /// Fails if the list would become too large.
    pub fn push(&mut self, item: Value) -> Result<(), Failure> {
        let size = self.size.with(&item);
        size.check()?;
        self.size = size;
        self.items.push(item);
        Ok(())
    }

    pub fn extend(&mut self, items: &[Value]) -> Result<(), Failure> {
        let size = items.iter().fold(self.size, Size::with);
        size.check()?;
        self.size = size;
        self.items.extend_from_slice(items);
        Ok(())
    }
}

impl Deref for SharedText {
    type Target = str;

    fn deref(&self) -> &str {
        match self {
            Self::Letter(text) => text,
            Self::Other(text) => text,
        }
    }
}

impl Default for List {
    fn default() -> Self {
        Self { items: Vec::new(), size: Size::EMPTY }
    }
}

impl Deref for List {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.items
    }
}

impl Object {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.fields.iter().find(|(own, _)| own == name).map(|(_, field)| field.value())
    }

    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.fields.iter().map(|(name, _)| name.as_str())
    }

    pub fn fields(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.fields.iter().map(|(name, field)| (name.as_str(), field.value()))
    }
}

impl Field {
    pub fn ready(value: impl Into<Value>) -> Self {
        Self::Ready(value.into())
    }

    pub fn lazy(make: impl FnOnce() -> Value + Send + 'static) -> Self {
        Self::Lazy(LazyLock::new(Box::new(make)))
    }

    pub fn value(&self) -> &Value {
        match self {
            Self::Ready(value) => value,
            Self::Lazy(value) => value,
        }
    }
}

impl PartialEq for Value {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Null, Self::Null) => true,
            // Two letters are the same if they are the same entry of the table of letters.
            (Self::Text(SharedText::Letter(left)), Self::Text(SharedText::Letter(right))) => {
                std::ptr::eq(*left, *right)
            }
            (Self::Text(left), Self::Text(right)) => **left == **right,
            (Self::List(left), Self::List(right)) => left.items == right.items,
            (Self::Object(left), Self::Object(right)) => {
                left.fields.len() == right.fields.len()
                    && left.fields().all(|(name, value)| right.get(name) == Some(value))
            }
            _ => self.order(other) == Some(Ordering::Equal),
        }
    }
}

/// As `print` shows it. Numbers look the same in every language, so that they can be typed again.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let comma = |index| if index == 0 { "" } else { ", " };
        match self {
            Self::Text(text) => formatter.write_str(text),
            Self::List(items) => {
                formatter.write_str("[")?;
                for (index, item) in items.iter().enumerate() {
                    write!(formatter, "{}{}", comma(index), item.literal())?;
                }
                formatter.write_str("]")
            }
            Self::Object(object) => {
                formatter.write_str("{")?;
                for (index, (name, value)) in object.fields().enumerate() {
                    write!(formatter, "{}{name}: {}", comma(index), value.literal())?;
                }
                formatter.write_str("}")
            }
            _ => write!(formatter, "{}", serde_json::json!(self)),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(value) => serializer.serialize_bool(*value),
            Self::Whole(number) => serializer.serialize_i64(*number),
            Self::Large(number) => serializer.serialize_u64(*number),
            Self::Real(number) => serializer.serialize_f64(*number),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items.iter()),
            Self::Object(object) => serializer.collect_map(object.fields()),
        }
    }
}

impl From<serde_json::Value> for Value {
    fn from(json: serde_json::Value) -> Self {
        use serde_json::Value as Json;
        match json {
            Json::Null => Self::Null,
            Json::Bool(value) => Self::Bool(value),
            Json::Number(number) => {
                number.as_i128().and_then(Self::whole).or(number.as_f64().map(Self::Real)).unwrap_or_default()
            }
            Json::String(text) => text.as_str().into(),
            Json::Array(items) => items.into_iter().collect(),
            Json::Object(fields) => {
                Self::object(fields.into_iter().map(|(name, value)| (name, Field::ready(value))))
            }
        }
    }
}

impl From<bool> for Value {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Whole(count as i64)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(SharedText::Other(text.into()))
    }
}

impl From<char> for Value {
    #[inline]
    fn from(letter: char) -> Self {
        /// All letters that have one or two bytes in UTF-8, which includes Latin, Greek and Cyrillic.
        static LETTERS: LazyLock<Vec<String>> =
            LazyLock::new(|| ('\0'..'\u{800}').map(String::from).collect());
        match LETTERS.get(letter as usize) {
            Some(known) => Self::Text(SharedText::Letter(known)),
            None => letter.to_string().as_str().into(),
        }
    }
}

/// A list whose size is not checked, for items that are in memory already.
impl<T: Into<Self>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let items: Vec<Self> = items.into_iter().map(T::into).collect();
        Self::List(Arc::new(List { size: items.iter().fold(Size::EMPTY, Size::with), items }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_number_and_a_real_one_are_compared_exactly() {
        let power = 1_i64 << 53;
        assert_eq!(Value::Whole(power), Value::Real(power as f64));
        assert_eq!(Value::Whole(power + 1).order(&Value::Real(power as f64)), Some(Ordering::Greater));
        assert_eq!(Value::Real(-0.5).order(&Value::Whole(0)), Some(Ordering::Less));
        assert_eq!(Value::Large(u64::MAX).order(&Value::Real(1e300)), Some(Ordering::Less));
        assert_eq!(Value::from_iter([Value::Real(2.0)]), Value::from_iter([2_usize]));
    }

    #[test]
    fn a_lazy_field_is_made_only_when_it_is_read() {
        let fields = [("cheap", Field::lazy(|| true.into())), ("costly", Field::lazy(|| unreachable!()))];
        let Value::Object(object) = Value::object(fields) else { unreachable!() };
        assert_eq!((object.get("cheap"), object.names().len()), (Some(&Value::Bool(true)), 2));
    }
}

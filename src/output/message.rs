//! Messages: what the program wants to say, before it is put into the words of a language.

use super::{Locale, Style, Text};

/// A message of the catalogues in `src/locales`, with its arguments:
/// `msg!("room-steps-left", count = 3)`. A test checks every id and every argument's name.
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::output::Message::Catalogued {
            id: $id,
            attribute: None,
            arguments: vec![$((stringify!($name), $crate::output::ToMessage::to_message(&$value))),*],
        }
    };
}

pub(crate) use msg;

/// Something to say. [`Locale::text`] puts it into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Catalogued {
        id: &'static str,
        attribute: Option<String>,
        arguments: Vec<(&'static str, Self)>,
    },
    /// Text that is the same in every language, such as a name from the user's file.
    Verbatim(Text),
    /// A number as Rust prints it. The language decides the digit groups and the decimal mark.
    Number(String),
    /// A message that is always in this language.
    In(Locale, Box<Self>),
    /// Messages that follow each other, with this between them.
    Joined(Vec<Self>, &'static str),
}

impl Message {
    pub fn verbatim(text: impl std::fmt::Display) -> Self {
        Self::Verbatim(Text::of(Style::Plain, text))
    }

    /// Whole sentences, one after the other.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::Joined(sentences.into_iter().collect(), " ")
    }

    /// The Fluent attribute `.name` of this message.
    pub fn attribute(&self, name: impl Into<String>) -> Self {
        let mut message = self.clone();
        if let Self::Catalogued { attribute, .. } = &mut message {
            *attribute = Some(name.into());
        }
        message
    }

    pub fn id(&self) -> Option<&'static str> {
        if let Self::Catalogued { id, .. } = self { Some(id) } else { None }
    }
}

/// The message that says nothing.
impl Default for Message {
    fn default() -> Self {
        Self::Verbatim(Text::new())
    }
}

impl From<Text> for Message {
    fn from(text: Text) -> Self {
        Self::Verbatim(text)
    }
}

/// A value that can be an argument of a message.
pub trait ToMessage {
    fn to_message(&self) -> Message;
}

impl<T: ToMessage + ?Sized> ToMessage for &T {
    fn to_message(&self) -> Message {
        T::to_message(self)
    }
}

impl ToMessage for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

impl ToMessage for Text {
    fn to_message(&self) -> Message {
        Message::Verbatim(self.clone())
    }
}

macro_rules! to_message_by {
    ($convert:expr => $($type:ty),+) => {
        $(impl ToMessage for $type {
            fn to_message(&self) -> Message {
                $convert(self.to_string())
            }
        })+
    };
}

to_message_by!(Message::verbatim => str, String, Box<str>, std::borrow::Cow<'_, str>, char);
to_message_by!(Message::Number => u8, u16, u32, u64, u128, usize, i32, i64, isize);

/// A number with exactly so many decimal places.
pub fn decimal(number: f64, places: usize) -> Message {
    Message::Number(format!("{number:.places$}"))
}

/// `a, b and c`. After `most` items it ends with `and 5 more`.
pub fn all_of(items: impl IntoIterator<Item: ToMessage>, most: usize) -> Message {
    let mut items = items.into_iter();
    let shown: Vec<Message> = items.by_ref().take(most).map(|item| item.to_message()).collect();
    match items.count() {
        0 => list(shown, |items, last| msg!("common-list-and", items = items, last = last)),
        more => msg!("common-list-more", items = Message::Joined(shown, ", "), count = more),
    }
}

/// `a, b or c`.
pub fn one_of(items: impl IntoIterator<Item: ToMessage>) -> Message {
    let items = items.into_iter().map(|item| item.to_message()).collect();
    list(items, |items, last| msg!("common-list-or", items = items, last = last))
}

fn list(mut items: Vec<Message>, with_last: fn(Message, Message) -> Message) -> Message {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { with_last(Message::Joined(items, ", "), last) }
}

/// The user's text inside a message. It gets quotation marks, and is cut if it is long.
pub fn quoted(text: &str) -> Message {
    const MAX_CHARACTERS: usize = 60;
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((cut, _)) => msg!("common-quoted", text = format!("{}…", &text[..cut])),
        None => msg!("common-quoted", text = text),
    }
}

/// Something that the user can type, in backticks.
pub fn code(text: impl std::fmt::Display) -> Message {
    Text::of(Style::Command, format_args!("`{text}`")).into()
}

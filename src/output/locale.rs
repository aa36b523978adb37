//! The languages, the choice between them, and putting a message into the words of one.

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Colour, Message, Style, Text, catalogue, msg};

/// One of the languages in `src/locales`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locale(&'static str);

/// English.
impl Default for Locale {
    fn default() -> Self {
        Self("en")
    }
}

/// The tags with which a catalogue styles a part of a message.
const TAGS: [(&str, Style); 8] = [
    ("b", Style::Heading),
    ("quiet", Style::Quiet),
    ("key", Style::Key),
    ("good", Style::Good),
    ("bad", Style::Bad),
    ("warning", Style::Warning),
    ("first", Style::First),
    ("second", Style::Second),
];

impl Locale {
    /// English first.
    pub fn all() -> impl Iterator<Item = Self> {
        let others = catalogue::languages().map(Self).filter(|locale| *locale != Self::default());
        std::iter::once(Self::default()).chain(others)
    }

    pub fn named(code: &str) -> Option<Self> {
        Self::all().find(|locale| locale.0.eq_ignore_ascii_case(code))
    }

    /// The language of a system's setting such as `es-AR` or `it_IT.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        Self::named(tag.split(['-', '_', '.']).next()?)
    }

    /// Such as `it`.
    pub fn code(self) -> &'static str {
        self.0
    }

    pub fn plain(self, message: &Message) -> String {
        self.text(message).paint(Colour::Off)
    }

    pub fn text(self, message: &Message) -> Text {
        match message {
            Message::Catalogued { id, .. } => {
                self.find(message).or_else(|| Self::default().find(message)).unwrap_or_else(|| {
                    // The tests check every id, so this shows only while a message is being written.
                    Text::of(Style::Bad, format_args!("{{{id}}}"))
                })
            }
            Message::In(locale, message) => locale.text(message),
            Message::Verbatim(text) => text.clone(),
            Message::Number(digits) => Text::of(Style::Plain, self.number(digits)),
            Message::Joined(items, separator) => {
                Text::join(items.iter().map(|item| self.text(item)), separator)
            }
        }
    }

    /// The message, if this language's catalogue has it.
    pub fn find(self, message: &Message) -> Option<Text> {
        let Message::Catalogued { id, attribute, arguments } = message else {
            return Some(self.text(message));
        };
        let mut inserts = Vec::new();
        let mut values = FluentArgs::with_capacity(arguments.len());
        for (name, argument) in arguments {
            values.set(*name, self.fluent_value(argument, &mut inserts));
        }
        Some(self.styled(&catalogue::format(self.0, id, attribute.as_deref(), &values)?, &inserts))
    }

    /// Fluent gets numbers and single words, since a message may choose its form by them. Any other
    /// text waits in `inserts` and Fluent gets `<0>`, `<1>` and so on, so it is never read as a tag.
    fn fluent_value(self, argument: &Message, inserts: &mut Vec<Text>) -> FluentValue<'static> {
        const MAX_EXACT_DIGITS: usize = 15;
        if let Message::Number(digits) = argument
            && digits.len() <= MAX_EXACT_DIGITS
            && let Ok(number) = digits.parse()
        {
            return FluentValue::Number(number);
        }
        let text = self.text(argument);
        let is_word_part = |(style, character): (Style, char)| {
            style == Style::Plain && (character.is_ascii_alphanumeric() || character == '-')
        };
        if text.letters().all(is_word_part) {
            return text.paint(Colour::Off).into();
        }
        inserts.push(text);
        format!("<{}>", inserts.len() - 1).into()
    }

    /// Turns tags and backticks into styles.
    fn styled(self, mut markup: &str, inserts: &[Text]) -> Text {
        let (mut text, mut open_styles, mut in_code) = (Text::new(), Vec::new(), false);
        loop {
            let style =
                if in_code { Style::Command } else { open_styles.last().copied().unwrap_or(Style::Plain) };
            let (before, rest) = markup.split_at(markup.find(['<', '`']).unwrap_or(markup.len()));
            text.push(style, before);
            let Some(first) = rest.chars().next() else { return text };
            let (tag, after) =
                if first == '<' { rest[1..].split_once('>').unwrap_or_default() } else { ("", "") };
            markup = after;
            if tag == "n"
                && let Some((digits, after)) = after.split_once('<')
            {
                // A number in a command must be written as the command reads it.
                text.push(style, if in_code { digits.into() } else { self.number(digits) });
                markup = after.strip_prefix("/n>").unwrap_or(after);
            } else if let Some((_, opened)) = TAGS.iter().find(|(name, _)| *name == tag) {
                open_styles.push(*opened);
            } else if TAGS.iter().any(|(name, _)| tag.strip_prefix('/') == Some(name)) {
                open_styles.pop();
            } else if let Some(insert) = tag.parse().ok().and_then(|index: usize| inserts.get(index)) {
                text = text.then(insert.clone().in_style(style));
            } else {
                in_code ^= first == '`';
                text.push(if first == '`' { Style::Command } else { style }, first);
                markup = &rest[1..];
            }
        }
    }

    /// `-1234.5` as `-1,234.5` or `-1.234,5`.
    fn number(self, digits: &str) -> String {
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let mut number = whole.to_owned();
        let sign = usize::from(whole.starts_with('-'));
        for group_start in (sign + 1..whole.len()).rev().skip(2).step_by(3) {
            number.insert_str(group_start, &self.plain(&msg!("common-digit-group-separator")));
        }
        if !fraction.is_empty() {
            number += &self.plain(&msg!("common-decimal-mark"));
        }
        number + fraction
    }
}

const ORIGINAL: &str = "original";

/// The two settings of `lang`: the language, and whether the games use the original exercises' words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lang {
    pub locale: Locale,
    pub wording: Wording,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wording {
    /// The messages of the catalogue.
    #[default]
    Translated,
    /// The words of each original exercise, with nothing added on standard output.
    Original,
}

/// A value of `lang` or `--lang`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LangChoice {
    Language(Locale),
    Original,
}

impl LangChoice {
    pub fn all() -> impl Iterator<Item = Self> {
        Locale::all().map(Self::Language).chain([Self::Original])
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|choice| choice.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Language(locale) => locale.code(),
            Self::Original => ORIGINAL,
        }
    }
}

impl Lang {
    /// `original` keeps the language, for all that the exercises have no words for.
    pub fn with(self, choice: LangChoice) -> Self {
        match choice {
            LangChoice::Language(locale) => Self { locale, wording: Wording::Translated },
            LangChoice::Original => Self { wording: Wording::Original, ..self },
        }
    }

    pub fn is_original(self) -> bool {
        self.wording == Wording::Original
    }

    /// The choices that lead from the default to this.
    pub fn choices(self) -> impl Iterator<Item = LangChoice> {
        let language = (self.locale != Locale::default()).then_some(LangChoice::Language(self.locale));
        language.into_iter().chain(self.is_original().then_some(LangChoice::Original))
    }

    /// The name of the last choice.
    pub fn name(self) -> &'static str {
        if self.is_original() { ORIGINAL } else { self.locale.code() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::{ToMessage, all_of, decimal, one_of, quoted};

    fn english(message: impl ToMessage) -> String {
        Locale::default().plain(&message.to_message())
    }

    #[test]
    fn numbers_are_grouped() {
        let numbers = [english(999), english(-123), english(-1_234_567), english(decimal(1234.5, 2))];
        assert_eq!(numbers, ["999", "-123", "-1,234,567", "1,234.50"]);
        assert_eq!(english(all_of([1, u64::MAX], 2)), "1 and 18,446,744,073,709,551,615");
    }

    #[test]
    fn lists_get_their_conjunction() {
        let lists = [all_of(["a"], 2), one_of(["a", "b", "c"]), all_of(1..=1009, 2)].map(english);
        assert_eq!(lists, ["a", "a, b or c", "1, 2 and 1,007 more"]);
    }

    #[test]
    fn an_argument_is_never_read_as_markup() {
        let text = Locale::default().text(&quoted("<bad>`a`</bad> <0>"));
        assert_eq!(text, Text::of(Style::Plain, "\"<bad>`a`</bad> <0>\""));
    }

    #[test]
    fn tags_and_backticks_become_styles() {
        let text =
            Locale::default().styled("<bad>1 < <0></bad> `x <n>1000</n>`", &[Text::of(Style::Plain, "é")]);
        assert_eq!(
            text,
            Text::of(Style::Bad, "1 < é").and(Style::Plain, ' ').and(Style::Command, "`x 1000`")
        );
    }
}

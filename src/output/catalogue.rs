//! The Fluent files of `src/locales`, which are built into the program.
//!
//! A message's id starts with the name of its file. A file is parsed when one of its messages is
//! first needed, so a command pays only for the language and the files that it uses.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rustc_hash::FxHashMap;

/// Each file's path, such as `en/who.ftl`, and its text.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// The index of each file, by its language and its name.
static INDICES: LazyLock<FxHashMap<(&str, &str), usize>> = LazyLock::new(|| {
    let key = |path: &'static str| path.trim_end_matches(".ftl").split_once('/').unwrap_or_default();
    FILES.iter().map(|(path, _)| key(path)).zip(0..).collect()
});

static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; FILES.len()] =
    [const { OnceLock::new() }; FILES.len()];

/// The code of each language that has a folder.
pub fn languages() -> impl Iterator<Item = &'static str> {
    FILES.iter().filter_map(|(path, _)| path.strip_suffix("/common.ftl"))
}

/// The message with its arguments filled in. A number is marked as `<n>1234.5</n>`.
pub fn format(language: &str, id: &str, attribute: Option<&str>, arguments: &FluentArgs) -> Option<String> {
    let file = file_of(language, id)?;
    let bundle = BUNDLES[file].get_or_init(|| parse(language, FILES[file].1));
    let message = bundle.get_message(id)?;
    let pattern = match attribute {
        Some(name) => message.get_attribute(name)?.value(),
        None => message.value()?,
    };
    Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
}

/// The file with the longest name that `id` starts with.
fn file_of(language: &str, id: &str) -> Option<usize> {
    let indices: &FxHashMap<(&str, &str), usize> = &INDICES;
    id.rmatch_indices('-').find_map(|(end, _)| indices.get(&(language, &id[..end])).copied())
}

/// A message with a syntax error is left out. A test reports such errors.
fn parse(language: &str, text: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![language.parse().unwrap_or_default()]);
    // Terminals show the marks that isolate right-to-left arguments as stray characters.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number)
            if number.value.fract() == 0.0 && number.options.minimum_fraction_digits.is_none() =>
        {
            // Printing a whole number as an integer is several times faster.
            Some(["<n>", &(number.value as i64).to_string(), "</n>"].concat())
        }
        FluentValue::Number(number) => Some(["<n>", &number.as_string(), "</n>"].concat()),
        _ => None,
    }));
    bundle.add_resource_overriding(FluentResource::try_new(text.to_owned()).unwrap_or_else(|(rest, _)| rest));
    bundle
}

//! The Fluent files of `src/locales`, which are built into the program.
//!
//! A message's id starts with the name of its file. A file is parsed when one of its messages is
//! first needed, so a command pays only for the language and the files that it uses.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rustc_hash::FxHashMap;

/// Each file's path, such as `en/who.ftl`, and its text.
static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let codes = FILES.iter().filter_map(|(path, _)| path.strip_suffix("/common.ftl"));
    codes.map(|code| Language { code, files: OnceLock::new() }).collect()
});

struct Language {
    code: &'static str,
    /// By their names, such as `who`.
    files: OnceLock<FxHashMap<&'static str, File>>,
}

struct File {
    text: &'static str,
    bundle: OnceLock<Box<FluentBundle<FluentResource>>>,
}

/// The code of each language that has a folder.
pub fn languages() -> impl Iterator<Item = &'static str> {
    LANGUAGES.iter().map(|language| language.code)
}

/// The message with its arguments filled in. A number is marked as `<n>1234.5</n>`.
pub fn format(language: &str, id: &str, attribute: Option<&str>, arguments: &FluentArgs) -> Option<String> {
    let file = LANGUAGES.iter().find(|known| known.code == language)?.file_of(id)?;
    let bundle = file.bundle.get_or_init(|| Box::new(parse(language, file.text)));
    let message = bundle.get_message(id)?;
    let pattern = match attribute {
        Some(name) => message.get_attribute(name)?.value(),
        None => message.value()?,
    };
    Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
}

impl Language {
    /// The file with the longest name that `id` starts with.
    fn file_of(&self, id: &str) -> Option<&File> {
        let named_file = |&(path, text): &(&'static str, &'static str)| {
            let name = path.strip_prefix(self.code)?.strip_prefix('/')?.strip_suffix(".ftl")?;
            Some((name, File { text, bundle: OnceLock::new() }))
        };
        let files = self.files.get_or_init(|| FILES.iter().filter_map(named_file).collect());
        let mut hyphens = (0..id.len()).rev().filter(|&index| id.as_bytes()[index] == b'-');
        hyphens.find_map(|end| files.get(&id[..end]))
    }
}

/// A message with a syntax error is left out. A test reports such errors.
fn parse(language: &str, text: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![language.parse().unwrap_or_default()]);
    // Terminals show the marks that isolate right-to-left arguments as stray characters.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(format!("<n>{}</n>", number.as_string())),
        _ => None,
    }));
    bundle.add_resource_overriding(FluentResource::try_new(text.to_owned()).unwrap_or_else(|(rest, _)| rest));
    bundle
}

//! The message catalogues, checked against the code and against each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use crate::common::{files_in, project};

type Arguments = BTreeSet<String>;

/// Each message and each attribute (`id.attribute`) of a language, with the arguments that it uses.
fn catalogue(language: &str) -> BTreeMap<String, Arguments> {
    let files = files_in(&project(&format!("src/locales/{language}")), "ftl");
    let names: Vec<String> =
        files.iter().map(|file| file.file_stem().unwrap().display().to_string()).collect();
    let mut messages = BTreeMap::new();
    for (file, name) in files.iter().zip(&names) {
        let text = fs::read_to_string(file).unwrap();
        let resource = fluent_syntax::parser::parse(text.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.display()));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let home =
                names.iter().filter(|name| id.starts_with(&format!("{name}-"))).max_by_key(|name| name.len());
            assert_eq!(home, Some(name), "{language}: {id} is in the wrong file");
            let value = message.value.iter().map(|pattern| (id.to_owned(), pattern));
            let attributes =
                message.attributes.iter().map(|one| (format!("{id}.{}", one.id.name), &one.value));
            for (key, pattern) in value.chain(attributes) {
                assert!(
                    messages.insert(key, arguments_of(pattern)).is_none(),
                    "{language}: {id} stands twice"
                );
            }
        }
    }
    messages
}

fn arguments_of(pattern: &Pattern<&str>) -> Arguments {
    let variable = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
        _ => None,
    };
    let mut arguments = Arguments::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                arguments.extend(variable(inline))
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                arguments.extend(variable(selector));
                arguments.extend(variants.iter().flat_map(|variant| arguments_of(&variant.value)));
            }
        }
    }
    arguments
}

/// The id and the arguments of each `msg!`, and of each slip of a `slips!`, among the tokens.
fn uses(tokens: TokenStream) -> Vec<(String, Arguments)> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut found = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if index >= 2 && tokens[index - 2].to_string() == "msg" && tokens[index - 1].to_string() == "!" {
            let inner: Vec<String> = group.stream().into_iter().map(|token| token.to_string()).collect();
            let names = inner.windows(3).filter(|three| three[0] == "," && three[2] == "=");
            found
                .push((inner[0].trim_matches('"').to_owned(), names.map(|three| three[1].clone()).collect()));
        }
        if index >= 2 && tokens[index - 2].to_string() == "slips" && tokens[index - 1].to_string() == "!" {
            found.extend(slip_titles(group.stream()).into_iter().map(|id| (id, Arguments::new())));
        }
        found.extend(uses(group.stream()));
    }
    found
}

/// The id of each slip's title in the body of a `slips!`, which ends with the prefix and the variants.
fn slip_titles(body: TokenStream) -> Vec<String> {
    let body: Vec<TokenTree> = body.into_iter().collect();
    let [.., prefix, TokenTree::Group(variants)] = &body[..] else { panic!("{body:?}") };
    let title = |variant: String| {
        let hyphenated =
            |letter: char| if letter.is_uppercase() { format!("-{letter}") } else { letter.into() };
        let words = variant.chars().map(hyphenated).collect::<String>().to_lowercase();
        format!("{}{words}", prefix.to_string().trim_matches(['"', '-']))
    };
    let names = variants.stream().into_iter().filter(|token| matches!(token, TokenTree::Ident(_)));
    names.map(|name| title(name.to_string())).collect()
}

#[test]
fn the_code_and_the_english_catalogue_have_the_same_messages() {
    let english = catalogue("en");
    let sources = files_in(&project("src"), "rs").into_iter().map(|file| fs::read_to_string(file).unwrap());
    let used: Vec<(String, Arguments)> = sources.flat_map(|source| uses(source.parse().unwrap())).collect();
    let id_of = |key: &str| key.split('.').next().unwrap().to_owned();
    let mut wanted: BTreeMap<String, Arguments> = BTreeMap::new();
    for (key, arguments) in english {
        wanted.entry(id_of(&key)).or_default().extend(arguments);
    }
    let wrong: Vec<_> = used.iter().filter(|(id, arguments)| wanted.get(id) != Some(arguments)).collect();
    assert!(wrong.is_empty(), "these are not in the catalogue, or have other arguments there: {wrong:#?}");
    let unused: Vec<_> = wanted.keys().filter(|id| used.iter().all(|(used, _)| used != *id)).collect();
    assert!(unused.is_empty(), "no code uses these: {unused:#?}");
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = catalogue("en");
    for folder in fs::read_dir(project("src/locales")).unwrap() {
        let language = folder.unwrap().file_name().display().to_string();
        let translated = catalogue(&language);
        let keys: BTreeSet<&String> = english.keys().chain(translated.keys()).collect();
        let different: Vec<_> =
            keys.into_iter().filter(|key| english.get(*key) != translated.get(*key)).collect();
        assert!(different.is_empty(), "{language} differs from English in {different:#?}");
    }
}

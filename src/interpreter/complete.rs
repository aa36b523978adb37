//! Tab completion, from the command table and the live session.

use super::table::{self, Entry};
use super::{Scope, help, lessons};
use crate::command::{Kind, Line, Param, Role, Spec, Word, quote};
use crate::input::Files;
use crate::input::fold::name_key;
use crate::session::{GameId, Snapshot};

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub shown: String,
    pub replacement: String,
}

impl Candidate {
    /// A space follows a whole word, but not an option's name.
    fn word(text: &str) -> Self {
        Self {
            shown: text.to_owned(),
            replacement: format!("{text}{}", if text.ends_with('=') { "" } else { " " }),
        }
    }
}

/// What could follow `source`, and the offset from which it replaces the line.
pub fn complete(source: &str, now: &Snapshot) -> (usize, Vec<Candidate>) {
    const MOST: usize = 500;
    let line = Line::parse(source);
    let mut words = line.words.clone();
    let typed = words
        .pop_if(|word| word.span.end == source.len())
        .unwrap_or(Word { span: source.len()..source.len(), ..Word::default() });
    let (mut start, mut candidates) = match words.as_slice() {
        _ if line.comment().is_some() => return (0, Vec::new()),
        [] => (typed.span.start, matching(table::first_words(), &typed.text)),
        [first] => (typed.span.start, matching(table::second_words(&first.text), &typed.text)),
        _ => (typed.span.start, Vec::new()),
    };
    if let Some((entry, length)) = table::find(&words, now) {
        let completer = Completer { entry, now, files: Scope::typed().files };
        let (from, arguments) = completer.arguments(source, &words[length..], &typed);
        start = from;
        candidates.extend(arguments);
    }
    candidates.sort();
    candidates.dedup();
    candidates.truncate(MOST);
    (start, candidates)
}

fn matching(choices: impl IntoIterator<Item: AsRef<str>>, typed: &str) -> Vec<Candidate> {
    let typed = name_key(typed);
    choices
        .into_iter()
        .filter(|choice| name_key(choice.as_ref()).starts_with(&typed))
        .map(|choice| Candidate::word(choice.as_ref()))
        .collect()
}

struct Completer<'a> {
    entry: &'static Entry,
    now: &'a Snapshot,
    files: Files,
}

impl Completer<'_> {
    fn arguments(&self, source: &str, before: &[Word], typed: &Word) -> (usize, Vec<Candidate>) {
        let spec: &Spec = &self.entry.spec;
        let given: Vec<&Word> = before.iter().filter(|word| spec.option(&word.text).is_none()).collect();
        if let Some((param, value)) = spec.option(&typed.text).filter(|(param, _)| {
            param.role == Role::Named && source[typed.span.clone()].starts_with(param.name)
        }) {
            return (typed.span.start + param.name.len() + 1, self.values(param, value));
        }
        let open_ended = spec.arguments().enumerate().find(|(place, param)| {
            matches!(param.role, Role::Rest | Role::Repeated) && *place <= given.len()
        });
        let argument = open_ended.map(|(_, param)| param).or_else(|| spec.arguments().nth(given.len()));
        if let Some((place, param)) = open_ended.filter(|(_, param)| param.role == Role::Rest) {
            let start = given.get(place).map_or(typed.span.start, |word| word.span.start);
            let values = self.values(param, &source[start..]);
            if !values.is_empty()
                && (start == typed.span.start
                    || !source.ends_with(' ')
                    || spec.params().iter().all(|param| !param.is_option()))
            {
                return (start, values);
            }
        }
        let mut candidates = argument
            .filter(|param| param.role != Role::Rest)
            .map(|param| self.values(param, &typed.text))
            .unwrap_or_default();
        if spec.arguments().filter(|param| param.is_required()).count() <= given.len() {
            let unused = spec.params().iter().filter(|param| {
                param.is_option() && before.iter().all(|word| param.option_value(&word.text).is_none())
            });
            candidates.extend(matching(
                unused.map(|param| {
                    format!("{}{}", param.name, if param.role == Role::Named { "=" } else { "" })
                }),
                &typed.text,
            ));
        }
        (typed.span.start, candidates)
    }

    fn values(&self, param: &Param, typed: &str) -> Vec<Candidate> {
        let games = || GameId::all().map(|game| game.profile().name);
        match (&param.kind, self.entry.game(), param.name) {
            _ if !param.is_path() && !param.suggestions().is_empty() => matching(param.suggestions(), typed),
            (Kind::Path { .. }, _, "LESSON") => matching(lessons::all().map(|lesson| lesson.name), typed)
                .into_iter()
                .chain(
                    self.paths(typed)
                        .into_iter()
                        .filter(|path| !typed.is_empty() || path.shown.ends_with(".ludo")),
                )
                .collect(),
            (Kind::Path { .. }, ..) => self.paths(typed),
            (_, Some(game), _) => matching(self.now.game(game).completions(param, typed), typed),
            (_, None, "GAME") => matching(games(), typed),
            (_, None, "TOPIC") => {
                matching(table::first_words().into_iter().chain([help::ALL_COMMANDS]), typed)
            }
            _ => Vec::new(),
        }
    }

    /// A name with spaces is quoted. A folder's quote stays open, so that typing can go on.
    fn paths(&self, typed: &str) -> Vec<Candidate> {
        let (folder, start) =
            typed.split_at(typed.rfind(std::path::is_separator).map_or(0, |slash| slash + 1));
        let children = self.files.children(&self.files.locate(folder).path);
        let mut names: Vec<String> =
            children.into_iter().filter_map(|name| name.into_string().ok()).collect();
        names.extend((folder.is_empty() && !start.is_empty()).then(|| Files::BUNDLE.to_owned()));
        names.retain(|name| {
            name.starts_with(start)
                && (!name.starts_with('.') || start.starts_with('.'))
                && !name.contains(char::is_control)
        });
        // If one needs quotes all get them, or they would share no prefix to complete to.
        let needs_quotes = names.iter().any(|name| quote(&format!("{folder}{name}")).starts_with('"'));
        let candidate = |name: String| {
            let path = format!("{folder}{name}");
            let (slash, close) = if self.files.is_folder(&self.files.locate(&path)) {
                ("/", "")
            } else {
                ("", if needs_quotes { "\" " } else { " " })
            };
            let open = if needs_quotes { format!("\"{}", path.replace('"', "\"\"")) } else { path };
            Candidate { shown: format!("{name}{slash}"), replacement: format!("{open}{slash}{close}") }
        };
        names.into_iter().map(candidate).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::interpreter::highlight;
    use crate::output::{Colour, Lang};
    use crate::session::Session;

    fn completed(source: &str) -> Vec<String> {
        let (start, candidates) = complete(source, Session::new(0, Lang::default()).now());
        candidates
            .into_iter()
            .map(|candidate| format!("{}{}", &source[..start], candidate.replacement))
            .collect()
    }

    #[test]
    fn commands_options_and_the_sessions_own_words_complete() {
        for (source, expected) in [
            ("que", &["questions "][..]),
            ("cross e", &["cross export "]),
            ("cross new st", &["cross new style="]),
            ("cross new style=f", &["cross new style=free "]),
            ("ask colore c", &["ask Colore Capelli="]),
            ("ask Colore Capelli!=bi", &["ask Colore Capelli!=Bianco ", "ask Colore Capelli!=Biondo "]),
            ("guess ri", &["guess Richard "]),
            ("who isolate Peter o", &["who isolate Peter out="]),
            ("chain new en-a", &["chain new en-animals "]),
            ("hop tr", &["hop trace "]),
            ("load examples:/who/pet", &["load examples:/who/pets.csv "]),
        ] {
            assert_eq!(completed(source), expected, "{source}");
        }
    }

    #[test]
    fn a_file_name_with_spaces_is_quoted() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("my text.txt"), "").unwrap();
        let folder = folder.path().display();
        for typed in [format!("hop {folder}/my"), format!("hop \"{folder}/my t")] {
            assert_eq!(completed(&typed), [format!("hop \"{folder}/my text.txt\" ")]);
        }
    }

    #[test]
    fn any_half_typed_line_completes_and_highlights_unchanged() {
        let mut random = crate::games::random::Random::new(1, "lines");
        let pieces = [
            "ask", "hop", "who", "isolate", "answer", "mark", "move", "out=", "rules", "=", " ", " ", " ",
            "\"", "#", "é", "\u{212a}", "/",
        ];
        let session = Session::new(0, Lang::default());
        for _ in 0..2000 {
            let source: String = (0..random.below(8)).map(|_| *random.pick(&pieces).unwrap()).collect();
            assert!(source.is_char_boundary(complete(&source, session.now()).0), "{source}");
            assert_eq!(highlight(&source, session.now()).paint(Colour::Off), source);
        }
    }
}

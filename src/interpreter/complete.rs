//! Tab completion, from the command table and the live session.

use super::blocks::INDENT;
use super::language::BuiltIn;
use crate::command::syntax::{Clause, Head, Keyword, Statement, StatementKind};
use crate::command::{Choice, CommandSpec, ParameterSpec, Role, SyntaxTree, Word, is_name_character, quote};
use crate::games::own_bot;
use crate::input::Files;
use crate::input::text::name_key;
use crate::interpreter::View;
use crate::session::GameId;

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

/// The offset from which a candidate replaces the line, and the candidates.
type Completions = (usize, Vec<Candidate>);

/// What could follow `text`, which may be a block. At the start of one of its further lines, that is more
/// indentation.
pub fn complete(text: &str, view: &View) -> Completions {
    const MAX_CANDIDATES: usize = 500;
    let (before, source) = text.split_at(text.rfind('\n').map_or(0, |end| end + 1));
    if !before.is_empty() && source.trim().is_empty() {
        return (text.len(), vec![Candidate { shown: String::new(), replacement: INDENT.to_owned() }]);
    }
    let (line, block) = (SyntaxTree::parse(source), SyntaxTree::parse(text));
    let completer = Completer { source, view, block: &block.statement };
    let (start, mut candidates) =
        if line.comment().is_some() { (0, Vec::new()) } else { completer.statement(line.statement.last()) };
    candidates.sort();
    candidates.dedup();
    candidates.truncate(MAX_CANDIDATES);
    (before.len() + start, candidates)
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
    source: &'a str,
    view: &'a View,
    /// The statement that is being typed, with its earlier lines.
    block: &'a Statement,
}

impl Completer<'_> {
    fn statement(&self, statement: &Statement) -> Completions {
        let before_name = self.source.trim_end_matches(is_name_character);
        if before_name.ends_with('$') {
            return self.names(before_name.len(), false);
        }
        let is_keyword_only =
            |keyword: Keyword| self.source.len() - statement.span.start == keyword.name().len();
        match &statement.kind {
            _ if statement.keyword().is_some_and(is_keyword_only) => (
                statement.span.start,
                matching(self.view.commands.first_words(), &self.source[statement.span.start..]),
            ),
            StatementKind::Command(words) => self.command(words),
            StatementKind::Block(clauses) => match clauses.last().map(|clause| &clause.head) {
                Some(Head::Trials { options, loops }) if loops.is_empty() => {
                    let (before, typed) = self.split_typed(options);
                    let spec = self.view.commands.named(Keyword::Trials.name()).map(|command| &command.spec);
                    spec.map(|spec| self.arguments(spec, None, before, &typed)).unwrap_or_default()
                }
                Some(Head::For(each)) => self.loop_values(&each.words, before_name.len()),
                Some(Head::Trials { loops, .. }) if let Some(each) = loops.last() => {
                    self.loop_values(&each.words, before_name.len())
                }
                _ => self.names(before_name.len(), true),
            },
            _ => self.names(before_name.len(), true),
        }
    }

    /// Files if any fit, and else names.
    fn loop_values(&self, words: &[Word], name_start: usize) -> Completions {
        let (_, typed) = self.split_typed(words);
        if typed.text.is_empty() {
            return Completions::default();
        }
        match self.paths(&typed.text) {
            paths if paths.is_empty() => self.names(name_start, true),
            paths => (typed.span.start, paths),
        }
    }

    /// The variables, the fields of the last reply and perhaps the functions that start with the end of the line.
    fn names(&self, start: usize, with_functions: bool) -> Completions {
        if self.source[..start].ends_with('.') {
            return Completions::default();
        }
        let parameters = self.block.clauses().iter().flat_map(|Clause { head, .. }| match head {
            Head::Def { parameters, .. } => parameters.as_slice(),
            _ => &[],
        });
        let own = parameters.map(|name| name.text.as_str()).chain(self.block.names_set());
        let calls = self.calls().filter(|_| with_functions);
        let names = self.view.names().into_iter().chain(own).map(str::to_owned).chain(calls);
        let names = names.filter(|name| !name.is_empty() && name.starts_with(&self.source[start..]));
        (start, names.map(|name| Candidate { shown: name.clone(), replacement: name }).collect())
    }

    /// Each function's name with its opening bracket.
    fn calls(&self) -> impl Iterator<Item = String> {
        let own = self.view.now.functions.keys().map(|name| name.as_str());
        own.chain(BuiltIn::NAMES.iter().copied()).map(|name| format!("{name}("))
    }

    /// The finished words, and the word that is being typed, which may still be empty.
    fn split_typed<'w>(&self, words: &'w [Word]) -> (&'w [Word], Word) {
        let end = self.source.len();
        match words.split_last() {
            Some((last, before)) if last.span.end == end => (before, last.clone()),
            _ => (words, Word::unparsed("", end..end)),
        }
    }

    fn command(&self, words: &[Word]) -> Completions {
        let (commands, (before, typed)) = (self.view.commands, self.split_typed(words));
        let names = match before {
            [] => commands.first_words(),
            [first] => commands.second_words(&first.text),
            _ => Vec::new(),
        };
        let (start, arguments) = match commands.find(before, self.view.now.current) {
            Some((command, length)) => {
                self.arguments(&command.spec, command.game(), &before[length..], &typed)
            }
            None => (typed.span.start, Vec::new()),
        };
        let functions =
            self.view.now.functions.keys().filter(|name| before.is_empty() && name.starts_with(&typed.text));
        let calls =
            functions.map(|name| Candidate { shown: format!("{name}("), replacement: format!("{name}(") });
        (start, arguments.into_iter().chain(matching(names, &typed.text)).chain(calls).collect())
    }

    fn arguments(
        &self,
        spec: &CommandSpec,
        game: Option<GameId>,
        before: &[Word],
        typed: &Word,
    ) -> Completions {
        let is_typed_option = |(option, _): &(&ParameterSpec, &str)| {
            option.role == Role::Named && self.source[typed.span.clone()].starts_with(option.name)
        };
        if let Some((option, value)) = spec.option(&typed.text).filter(is_typed_option) {
            return (typed.span.start + option.name.len() + "=".len(), self.values(option, game, value));
        }
        let given: Vec<&Word> = before.iter().filter(|word| spec.option(&word.text).is_none()).collect();
        let mut candidates = Vec::new();
        match spec.argument_at(given.len()) {
            Some((place, rest)) if rest.role == Role::Rest => {
                let start = given.get(place).map_or(typed.span.start, |word| word.span.start);
                let values = self.values(rest, game, &self.source[start..]);
                let may_be_finished = start < typed.span.start && self.source.ends_with(' ');
                let option_may_follow = may_be_finished && spec.options().next().is_some();
                if !values.is_empty() && !option_may_follow {
                    return (start, values);
                }
            }
            Some((_, argument)) => candidates = self.values(argument, game, &typed.text),
            None => {}
        }
        if spec.arguments().filter(|argument| argument.is_required()).count() <= given.len() {
            let is_unused =
                |option: &&ParameterSpec| before.iter().all(|word| option.option_value(&word.text).is_none());
            candidates.extend(matching(
                spec.options().filter(is_unused).map(ParameterSpec::typed_name),
                &typed.text,
            ));
        }
        (typed.span.start, candidates)
    }

    fn values(&self, parameter: &ParameterSpec, game: Option<GameId>, typed: &str) -> Vec<Candidate> {
        let mut candidates = matching(parameter.suggestions(), typed);
        // With nothing typed, a folder's many files would hide the few suggestions.
        if parameter.is_path() && (candidates.is_empty() || !typed.is_empty()) {
            candidates.extend(self.paths(typed));
        }
        if parameter.value_form() == own_bot::PLACEHOLDER {
            let bots = self.view.now.functions.values().filter(|function| function.parameters.len() == 1);
            candidates.extend(matching(bots.map(|function| &function.name), typed));
        }
        candidates.extend(match game {
            Some(game) => matching(self.view.now.game(game).completions(parameter, typed), typed),
            None if parameter.name == "topic" => matching(self.view.commands.first_words(), typed),
            None => Vec::new(),
        });
        candidates
    }

    /// A name with spaces is quoted. A folder's quote stays open, so that typing can go on.
    fn paths(&self, typed: &str) -> Vec<Candidate> {
        let (folder, start) =
            typed.split_at(typed.rfind(std::path::is_separator).map_or(0, |slash| slash + 1));
        let children = self.view.files.children(&self.view.files.locate(folder).path);
        let mut names: Vec<String> =
            children.into_iter().filter_map(|name| name.into_string().ok()).collect();
        names.extend((folder.is_empty() && !start.is_empty()).then(|| Files::BUILT_IN_FOLDER.to_owned()));
        names.retain(|name| {
            name.starts_with(start)
                && (!name.starts_with('.') || start.starts_with('.'))
                && !name.contains(char::is_control)
        });
        // If one needs quotes all get them, or they would share no prefix to complete to.
        let needs_quotes = names.iter().any(|name| quote(&format!("{folder}{name}")).starts_with('"'));
        let candidate = |name: String| {
            let path = format!("{folder}{name}");
            let (slash, close) = if self.view.files.is_folder(&self.view.files.locate(&path)) {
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
    use crate::commands::COMMANDS;
    use crate::interpreter::{Interpreter, Settings, highlight};
    use crate::output::Colour;

    fn view() -> View {
        Interpreter::new(&COMMANDS, Settings { platform: crate::native::PLATFORM, ..Settings::default() })
            .view()
    }

    fn completed(source: &str) -> Vec<String> {
        let (start, candidates) = complete(source, &view());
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
            ("repeat 3: move n; room so", &["repeat 3: move n; room solve "]),
            ("if true: whi", &["if true: while "]),
            ("trials 5 o", &["trials 5 out="]),
            ("for f in examples:/who/pet", &["for f in examples:/who/pets.csv "]),
            ("def f(turn):\n    return tu", &["def f(turn):\n    return turn"]),
            ("if true:\n    room so", &["if true:\n    room solve "]),
            ("if true:\n", &["if true:\n    "]),
            ("print 1 + sor", &["print 1 + sorted("]),
            ("for i in rang", &["for i in range("]),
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
            "\"", "#", "é", "if ", "for ", "trials", "let ", "print ", ": ", ";", "$", "(", " in ",
            "\u{212a}", ":\n  ", "\n", "def ", "else", "[", "f(", "/",
        ];
        let view = view();
        for _ in 0..2000 {
            let source: String = (0..random.below(8)).map(|_| *random.pick(&pieces).unwrap()).collect();
            assert!(source.is_char_boundary(complete(&source, &view).0), "{source}");
            assert_eq!(highlight(&source, &view).paint(Colour::Off), source);
        }
    }
}

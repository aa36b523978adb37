//! `record`: the commands so far, as a script or a handout.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Component, Path, PathBuf};

use serde_json::json;

use super::handout;
use super::rehearsal::Rehearsal;
use super::table::{Call, Effect};
use crate::command::legacy::{FILE, Value};
use crate::command::quote;
use crate::games::FilesTouched;
use crate::input::{Files, limits};
use crate::output::wording::{all_of, count};
use crate::output::{Failure, Lang, Notice};

/// One string, since a session may run millions of commands.
pub struct Recording {
    /// `None` once it has passed its limit.
    text: Option<String>,
    paths: Vec<RecordedPath>,
    /// What was read and cannot be read again as it was.
    gone: BTreeSet<String>,
}

/// A word of the text that names a file, and must be written anew for the recording's folder.
struct RecordedPath {
    span: Range<usize>,
    option: Option<&'static str>,
    path: PathBuf,
}

impl Recording {
    pub fn new(seed: u64, lang: Lang) -> Self {
        let lang = if lang == Lang::default() { String::new() } else { format!("lang {}\n", lang.name()) };
        Self { text: Some(format!("seed {seed}\n{lang}")), paths: Vec::new(), gone: BTreeSet::new() }
    }

    pub fn add(&mut self, command: &str, trail: FilesTouched) {
        let FilesTouched { mut paths, written, read_stdin, is_unrecorded } = trail;
        let overwritten = written.iter().filter(|path| self.paths.iter().any(|read| read.path == **path));
        self.gone.extend(
            overwritten
                .map(|path| path.display().to_string())
                .chain(read_stdin.then(|| "standard input".to_owned())),
        );
        let Some(text) = self.text.as_mut().filter(|_| written.is_empty() && !is_unrecorded) else { return };
        let indent = command.len() - command.trim_start().len();
        let in_text = |offset: usize| text.len() + offset - indent;
        paths.sort_by_key(|(value, _)| value.span.start);
        self.paths.extend(paths.into_iter().map(|(Value { span, name, is_option, .. }, path)| {
            RecordedPath {
                span: in_text(span.start)..in_text(span.end),
                option: is_option.then_some(name),
                path,
            }
        }));
        text.extend(
            command
                .trim_start()
                .chars()
                .map(|sign| if matches!(sign, '\n' | '\r') { ' ' } else { sign })
                .chain(['\n']),
        );
        if text.len() > limits::RECORDING.bytes {
            *self = Self { text: None, paths: Vec::new(), gone: BTreeSet::new() };
        }
    }

    fn script(&self, folder: &Path) -> Result<String, Failure> {
        let text = self
            .text
            .as_ref()
            .ok_or_else(|| limits::RECORDING.refusal().fix("use `save` to keep the session"))?;
        let (mut script, mut copied) = (String::new(), 0);
        for RecordedPath { span, option, path } in &self.paths {
            script += &text[copied..span.start];
            script += &option.map(|name| format!("{name}=")).unwrap_or_default();
            script += &quote(&seen_from(folder, path));
            copied = span.end;
        }
        Ok(script + &text[copied..])
    }
}

pub fn record(
    Call { interpreter, scope, context, .. }: Call,
    args: &crate::command::legacy::Args,
) -> Result<Effect, Failure> {
    let target = args.required(FILE.name)?;
    let file = context.files.locate(&target.text);
    let is_handout = match file.extension().as_str() {
        "ludo" => false,
        "md" => true,
        _ => {
            return Err(target
                .fault("the name's ending chooses the form")
                .fix("end it in .ludo for a script, or .md for a handout"));
        }
    };
    context.files.check_write(&file, args.replace()).map_err(|failure| target.blame(failure))?;
    let script = interpreter.recording.script(file.path.parent().unwrap_or(Path::new("")))?;
    let commands = script.lines().count();
    if !interpreter.recording.gone.is_empty() {
        context.notes.warn(format!(
            "the replay may differ: {} no longer holds what was read from it",
            all_of(&interpreter.recording.gone, 5)
        ));
    }
    let (text, replay) = if is_handout {
        // The output is made by replaying, so that it is what `check` will see.
        let mut rehearsal = Rehearsal::new(scope.inside(&file)?, context.watcher);
        let blocks: Vec<String> = script
            .lines()
            .map(|command| Ok(handout::block(command, &rehearsal.output(command)?)))
            .collect::<Result<_, Failure>>()?;
        if rehearsal.failures > 0 {
            context.notes.warn(format!(
                "{} failed in the replay, as the handout shows",
                count(rehearsal.failures, "command")
            ));
        }
        (
            format!("# {}\n\n{}", file.path.file_stem().unwrap_or_default().display(), blocks.join("\n")),
            "check ",
        )
    } else {
        (script, "")
    };
    limits::RECORDING.check(text.len())?;
    context.write(target, text.as_bytes(), args.replace())?;
    let sentence = format!(
        "Recorded {}. `ludoteca {replay}{}` replays it.",
        count(commands, "command"),
        quote(&target.text)
    );
    Effect::reply(Notice::done(sentence, json!({ "file": target.text, "commands": commands })))
}

/// How a script in `folder` names `path`.
fn seen_from(folder: &Path, path: &Path) -> String {
    let resolved = |path: &Path| Ok::<_, ()>(Files::default().real_path(path));
    let real = || Some((resolved(folder).ok()?, resolved(path.parent()?).ok()?.join(path.file_name()?)));
    let Some((folder, path)) = real()
        .or_else(|| resolved(folder).ok().zip(resolved(path).ok()))
        .filter(|_| !path.starts_with(Files::BUNDLE))
    else {
        return path.display().to_string();
    };
    let shared = folder.components().zip(path.components()).take_while(|(one, other)| one == other).count();
    if !folder.components().take(shared).any(|part| matches!(part, Component::Normal(_))) {
        return path.display().to_string();
    }
    let up = folder.components().skip(shared).map(|_| "..".into());
    let relative = up
        .chain(path.components().skip(shared).map(|part| part.as_os_str().to_string_lossy()))
        .collect::<Vec<_>>()
        .join("/");
    // A plain word could be taken for an option or for a text's number.
    if relative.contains(['.', '/']) && !relative.contains(['=', '~']) {
        relative
    } else {
        format!("./{relative}")
    }
}

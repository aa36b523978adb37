//! What the page shows around the transcript: the prompt, the panel, and its own words.
//! `script/types.d.ts` has the same types.

use serde::Deserialize;
use serde_json::{Value, json};

use super::output::{Awaited, Span, spans};
use super::scene::{scene_of_chart, scene_of_game};
use super::{Shell, folder};
use crate::command::quote;
use crate::interpreter::{complete, greeting, highlight};
use crate::output::{Failure, Locale, Message, all_of, code, msg, one_of};
use crate::session::GameId;

/// How many files a sentence names.
const MAX_NAMES: usize = 6;

/// Something that has happened in the page, and that the transcript tells.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum News {
    Started,
    Restored,
    /// The worker had to be ended, and the session was restored in a new one.
    Restarted,
    NotKept,
    Link,
    DamagedLink,
    Course(Vec<String>),
    Added(Vec<String>),
    Replaced(Vec<String>),
    /// These were written by a link, and so were not downloaded.
    Written(Vec<String>),
}

impl Shell {
    pub(super) fn tell(&self, news: News) {
        let (mut output, locale) = (self.output(), self.interpreter.locale());
        let message = match news {
            News::Started => {
                output.text(&greeting(self.layout.transcript, locale).body);
                msg!("web-keys")
            }
            News::Restored => msg!("web-restored"),
            News::Restarted => msg!("web-restarted"),
            News::NotKept => msg!("web-not-kept"),
            News::Link => msg!("web-link"),
            News::DamagedLink => msg!("web-damaged-link"),
            News::Course(names) => with_offers(msg!("web-course", files = all_of(&names, MAX_NAMES)), &names),
            News::Added(names) => with_offers(msg!("web-added", files = all_of(&names, MAX_NAMES)), &names),
            News::Replaced(names) => msg!("web-replaced", files = all_of(&names, MAX_NAMES)),
            News::Written(names) => msg!("web-written", files = all_of(&names, MAX_NAMES)),
        };
        output.say(message, locale);
    }

    pub(super) fn view(&self) -> Value {
        let pause = self.pause();
        let (prompt, hint) = self.interpreter.view().prompt_and_hint(pause);
        let chart = self.last_reply.as_ref().and_then(|reply| reply.outcome.chart(self.interpreter.locale()));
        json!({
            "language": self.interpreter.locale().code(),
            "prompt": spans(&prompt),
            "hint": hint,
            "isPlaying": matches!(self.awaited(), Some(Awaited::Key)),
            "lesson": pause.map(|pause| pause.position),
            "scene": chart.map(scene_of_chart).or_else(|| scene_of_game(self.interpreter.snapshot(), self.layout.panel)),
        })
    }

    /// The page's own words. `labels` are attributes of the message `web-label`.
    pub(super) fn words(&self, labels: &[String]) -> Value {
        let locale = self.interpreter.locale();
        let game = |game: GameId| {
            let profile = game.profile();
            json!({ "name": profile.name, "title": locale.plain(&profile.title()), "command": locale.plain(&profile.invitation()) })
        };
        let language = |own: Locale| json!({ "name": label("own-language", own), "code": own.code() });
        json!({
            "labels": Value::from_iter(labels.iter().map(|name| (name.as_str(), label(name, locale)))),
            "games": Value::from_iter(GameId::all().map(game)),
            "languages": Value::from_iter(Locale::all().map(language)),
        })
    }

    pub(super) fn highlight(&self, text: &str) -> Vec<Span> {
        spans(&highlight(text, &self.interpreter.view()))
    }

    /// Each candidate, with the text that it makes of `start`.
    pub(super) fn complete(&self, start: &str) -> Value {
        let (offset, candidates) = complete(start, &self.interpreter.view());
        let whole = candidates.into_iter().map(|candidate| {
            json!({ "shown": candidate.shown, "text": format!("{}{}", &start[..offset], candidate.replacement) })
        });
        whole.collect()
    }

    /// The script for a link, and why it may give other results there. A link lacks the user's `own` files.
    pub(super) fn share(&self, own: &[String]) -> Result<Value, Failure> {
        let recording = self.interpreter.recording();
        let own_files: Vec<String> = recording.files_read().filter(|name| own.contains(name)).collect();
        let lacking = (!own_files.is_empty())
            .then(|| msg!("web-link-lacks-files", files = all_of(&own_files, MAX_NAMES)));
        let warning = Message::sentences(lacking.into_iter().chain(recording.warnings()));
        Ok(json!({ "script": self.recording()?, "warning": self.interpreter.locale().plain(&warning) }))
    }
}

fn label(name: &str, locale: Locale) -> String {
    locale.plain(&msg!("web-label").attribute(name))
}

/// The usual command for a file.
pub fn command_for(name: &str) -> String {
    let (file, name) = (folder::files().locate(name), quote(name));
    match file.extension().as_str() {
        "py" | "ipynb" | "zip" => "test ".to_owned(),
        "ludo" => format!("demo {name}"),
        _ if file.is_markdown() => format!("demo {name}"),
        _ => format!("load {name}"),
    }
}

/// Adds the commands with which these files can be used.
fn with_offers(news: Message, names: &[String]) -> Message {
    let mut commands: Vec<String> = names.iter().map(|name| command_for(name)).collect();
    commands.sort();
    commands.dedup();
    let offers = one_of(commands.iter().take(MAX_NAMES).map(|command| code(command.trim_end())));
    Message::sentences([news, msg!("web-offers", commands = offers)])
}
